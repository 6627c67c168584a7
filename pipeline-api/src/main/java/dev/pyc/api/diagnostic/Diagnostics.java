package dev.pyc.api.diagnostic;

/** Receives warnings. A fault that stops the compilation is thrown as a {@link CompileError} instead. */
@FunctionalInterface
public interface Diagnostics {
    /** Drops everything. */
    Diagnostics IGNORE = _ -> {};

    void report(Diagnostic diagnostic);
}
