package dev.pyc.api.source;

import java.util.Arrays;

/** The decoded text of one Python file, in which every line break has become {@code \n}. */
public final class SourceFile {
    private final String path;
    private final String text;
    private final int[] lineStarts;
    private final boolean oneCharPerColumn;

    /** {@code path} is the file's name as the user gave it, for messages. */
    public SourceFile(String path, String text) {
        this.path = path;
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
        this.lineStarts = lineStarts(this.text);
        this.oneCharPerColumn = text.codePointCount(0, text.length()) == text.length();
    }

    private static int[] lineStarts(String text) {
        int[] starts = new int[64];
        int count = 1;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, 2 * count);
            }
            starts[count++] = end + 1;
        }
        return Arrays.copyOf(starts, count);
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    public int lineCount() {
        return text.isEmpty() || text.endsWith("\n") ? lineStarts.length - 1 : lineStarts.length;
    }

    /** The line with this 1-based number, without its line break; empty if there is no such line. */
    public String line(int number) {
        if (number < 1 || number > lineStarts.length) {
            return "";
        }
        int end = number < lineStarts.length ? lineStarts[number] - 1 : text.length();
        return text.substring(lineStarts[number - 1], end);
    }

    /** The text that a span of this file covers. */
    public String text(Span span) {
        return span.isNone()
                ? ""
                : text.substring(offset(span.line(), span.column()), offset(span.endLine(), span.endColumn()));
    }

    private int offset(int line, int column) {
        int start = lineStarts[line - 1];
        return oneCharPerColumn ? start + column : text.offsetByCodePoints(start, column);
    }

    @Override
    public String toString() {
        return path;
    }
}
