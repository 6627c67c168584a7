package dev.pyc.api.diagnostic;

import java.util.List;
import java.util.stream.Collectors;

/** Stops the compilation because of faults in the user's program. The driver prints them and exits with status 1. */
public final class CompileError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Diagnostic> diagnostics;

    public CompileError(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public CompileError(List<Diagnostic> diagnostics) {
        super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.diagnostics = List.copyOf(diagnostics);
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** The diagnostics as the user sees them. */
    @Override
    public String getMessage() {
        return diagnostics.stream().map(DiagnosticRenderer::render).collect(Collectors.joining());
    }
}
