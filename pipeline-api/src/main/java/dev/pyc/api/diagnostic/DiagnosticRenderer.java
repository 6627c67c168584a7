package dev.pyc.api.diagnostic;

import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import java.util.Locale;

/**
 * Turns a diagnostic into text. Columns are shown counting from 1, as editors count them.
 *
 * <pre>
 * area.py:3:14: error: expected ':'
 *     if width &gt; 10
 *                  ^
 * </pre>
 */
public final class DiagnosticRenderer {
    private static final String MARGIN = "    ";
    private static final String CUT = "...";

    /** How many characters of a long line are shown on each side of the fault's start. */
    private static final int CONTEXT = 120;

    private DiagnosticRenderer() {}

    /** The whole message, ending in a line break. */
    public static String render(Diagnostic diagnostic) {
        StringBuilder out = new StringBuilder();
        String severity = diagnostic.severity().name().toLowerCase(Locale.ROOT);
        place(out, diagnostic.file(), diagnostic.span(), severity, diagnostic.message());
        for (Diagnostic.Note note : diagnostic.notes()) {
            place(out, note.file(), note.span(), "note", note.message());
        }
        if (diagnostic.hint() != null) {
            out.append("hint: ").append(diagnostic.hint()).append('\n');
        }
        return out.toString();
    }

    private static void place(StringBuilder out, SourceFile file, Span span, String label, String message) {
        out.append(file.path());
        if (!span.isNone()) {
            out.append(':').append(span.line()).append(':').append(span.column() + 1);
        }
        out.append(": ").append(label).append(": ").append(message).append('\n');
        int[] line = file.line(span.line()).codePoints().toArray();
        if (line.length > 0) {
            excerpt(out, line, span.column(), span.endLine() == span.line() ? span.endColumn() : line.length);
        }
    }

    private static void excerpt(StringBuilder out, int[] line, int start, int end) {
        int from = Math.clamp(start - CONTEXT, 0, line.length);
        int to = Math.min(line.length, start + CONTEXT);
        String lead = from > 0 ? MARGIN + CUT : MARGIN;
        int indent = lead.length();
        int carets = 0;
        out.append(lead);
        for (int column = from; column < to; column++) {
            String shown = visible(line[column]);
            int width = isWide(line[column]) ? 2 : shown.codePointCount(0, shown.length());
            out.append(shown);
            if (column < start) {
                indent += width;
            } else if (column < end) {
                carets += width;
            }
        }
        out.append(to < line.length ? CUT : "").append('\n');
        out.repeat(' ', indent).repeat('^', Math.max(1, carets)).append('\n');
    }

    /** Control characters would move the terminal's cursor away from the caret. */
    private static String visible(int c) {
        if (c == '\t') {
            return "    ";
        }
        return Character.isISOControl(c) ? " " : Character.toString(c);
    }

    /** Whether a terminal gives the character two cells: East Asian scripts, full-width forms and emoji. */
    private static boolean isWide(int c) {
        return (c >= 0x2E80 && c <= 0xA4CF)
                || (c >= 0xAC00 && c <= 0xD7A3)
                || (c >= 0xFF01 && c <= 0xFF60)
                || Character.isIdeographic(c)
                || Character.isEmojiPresentation(c);
    }
}
