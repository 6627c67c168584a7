package dev.pyc.typecheck.scopes;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.stage.ParsedModule;

/** What a module's annotations do when it runs. */
public enum AnnotationMode {
    EVALUATED,
    /** Under {@code from __future__ import annotations}. */
    QUOTED,
    /** The library's are there for its type checker, and CPython's library has none. */
    ERASED;

    public static AnnotationMode of(ParsedModule module) {
        if (module.isLibrary()) {
            return ERASED;
        }
        for (Stmt stmt : module.tree().body()) {
            if (stmt instanceof Stmt.ImportFrom from && "__future__".equals(from.module())) {
                for (Alias alias : from.names()) {
                    if (alias.name().equals("annotations")) {
                        return QUOTED;
                    }
                }
            }
        }
        return EVALUATED;
    }
}
