package dev.pyc.parser.literal;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.Span;

/** Where the faults in a literal are reported. */
public interface Faults {
    /** An error for the caller to throw. */
    CompileError error(Span span, String message);

    void warn(Span span, String message);
}
