package dev.pyc.api.stage;

import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.SourceFile;

/**
 * Finds the syntax errors that the grammar lets through and that need no scope analysis, such as {@code return} outside
 * a function. It runs on every parsed module, so later stages may assume that there are none.
 */
public interface SyntaxValidator {
    /** Throws {@link CompileError} at the first fault. */
    void validate(SourceFile file, ModuleNode module);
}
