package dev.pyc.api.source;

/** A range of source text. Lines count from 1, columns count code points from 0, and the end is exclusive. */
public record Span(int line, int column, int endLine, int endColumn) {
    /** The position of something that no source text produced. */
    public static final Span NONE = new Span(0, 0, 0, 0);

    /** The one character at a position. */
    public static Span at(int line, int column) {
        return new Span(line, column, line, column + 1);
    }

    /** From the start of this span to the end of {@code last}. */
    public Span to(Span last) {
        return new Span(line, column, last.endLine, last.endColumn);
    }

    public boolean isNone() {
        return line == 0;
    }

    @Override
    public String toString() {
        return line + ":" + column + "-" + endLine + ":" + endColumn;
    }
}
