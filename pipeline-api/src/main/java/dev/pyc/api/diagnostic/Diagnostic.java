package dev.pyc.api.diagnostic;

import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fault in the user's program.
 *
 * @param code a stable name for the kind of fault, such as {@code syntax} or {@code missing-module}
 * @param notes other places that explain the fault
 * @param hint what to try
 */
public record Diagnostic(
        Severity severity,
        String code,
        SourceFile file,
        Span span,
        String message,
        List<Note> notes,
        @Nullable String hint) {

    /** A second place in the source, and what it has to do with the fault. */
    public record Note(SourceFile file, Span span, String message) {}

    public Diagnostic {
        notes = List.copyOf(notes);
    }

    public static Diagnostic error(String code, SourceFile file, Span span, String message) {
        return new Diagnostic(Severity.ERROR, code, file, span, message, List.of(), null);
    }

    public static Diagnostic warning(String code, SourceFile file, Span span, String message) {
        return new Diagnostic(Severity.WARNING, code, file, span, message, List.of(), null);
    }

    /** Adds a note about another place in the same file. */
    public Diagnostic withNote(Span at, String text) {
        List<Note> all = Stream.concat(notes.stream(), Stream.of(new Note(file, at, text)))
                .toList();
        return new Diagnostic(severity, code, file, span, message, all, hint);
    }

    public Diagnostic withHint(String text) {
        return new Diagnostic(severity, code, file, span, message, notes, text);
    }

    /** Without the hint, which is about getting past the error. */
    public Diagnostic asWarning() {
        return new Diagnostic(Severity.WARNING, code, file, span, message, notes, null);
    }

    public Diagnostic withSeverity(Severity newSeverity) {
        return new Diagnostic(newSeverity, code, file, span, message, notes, hint);
    }
}
