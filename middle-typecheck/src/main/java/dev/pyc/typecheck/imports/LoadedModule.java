package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.AstRewriter;
import dev.pyc.api.stage.ModuleFinder;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.records.Dataclasses;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.ScopeBuilder;
import java.util.List;

/** A module with its scopes and its imports. */
record LoadedModule(ParsedModule parsed, Scope scope, List<ImportSite> imports) {
    static LoadedModule of(ParsedModule found, ModuleFinder finder) {
        AstRewriter rewriter = found.isLibrary() ? new TypeErasure() : new ShadowedImports(finder);
        ParsedModule parsed = found.withTree(rewriter.module(found.tree()));
        return new LoadedModule(parsed, ScopeBuilder.build(parsed), ImportScanner.scan(parsed));
    }

    boolean mayImport(String module) {
        return imports.stream().anyMatch(site -> site.module().equals(module));
    }

    LoadedModule withDataclassMethods() {
        ParsedModule rewritten = parsed.withTree(Dataclasses.writeMethods(parsed.tree(), scope));
        return new LoadedModule(rewritten, ScopeBuilder.build(rewritten), imports);
    }

    String name() {
        return parsed.name();
    }

    boolean isLibrary() {
        return parsed.isLibrary();
    }
}
