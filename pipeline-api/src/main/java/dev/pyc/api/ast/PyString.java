package dev.pyc.api.ast;

import dev.pyc.api.source.Unicode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A Python string: an immutable sequence of code points. A Java string cannot stand in for one, because Python keeps a
 * high surrogate followed by a low one apart from the astral character that the pair means in UTF-16.
 */
public final class PyString {
    private final int[] codePoints;

    private PyString(int[] codePoints) {
        this.codePoints = codePoints;
    }

    /** Reads each surrogate pair of {@code text} as one character. */
    public static PyString of(String text) {
        return new Builder().append(text).build();
    }

    public int length() {
        return codePoints.length;
    }

    public boolean isEmpty() {
        return codePoints.length == 0;
    }

    public int codePointAt(int index) {
        return codePoints[index];
    }

    public int[] codePoints() {
        return codePoints.clone();
    }

    /** What Python's {@code repr} gives. */
    public String repr() {
        return quoted(/* asciiOnly= */ false);
    }

    /** What Python's {@code ascii} gives. */
    public String ascii() {
        return quoted(/* asciiOnly= */ true);
    }

    private String quoted(boolean asciiOnly) {
        String text = toString();
        char quote = text.contains("'") && !text.contains("\"") ? '"' : '\'';
        StringBuilder out = new StringBuilder().append(quote);
        for (int c : codePoints) {
            int control = "\t\n\r".indexOf(c);
            if (control >= 0) {
                out.append('\\').append("tnr".charAt(control));
            } else if (c == quote || c == '\\') {
                out.append('\\').appendCodePoint(c);
            } else if (Unicode.isPrintable(c) && (c < 0x80 || !asciiOnly)) {
                out.appendCodePoint(c);
            } else {
                out.append(String.format(c <= 0xFF ? "\\x%02x" : c <= 0xFFFF ? "\\u%04x" : "\\U%08x", c));
            }
        }
        return out.append(quote).toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PyString that && Arrays.equals(codePoints, that.codePoints);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(codePoints);
    }

    /** The text as a Java string, which is exact unless it holds a high surrogate followed by a low one. */
    @Override
    public String toString() {
        return new String(codePoints, 0, codePoints.length);
    }

    /** Collects code points. */
    public static final class Builder {
        private int[] buffer = new int[16];
        private int length;

        public Builder append(int codePoint) {
            if (length == buffer.length) {
                buffer = Arrays.copyOf(buffer, 2 * length);
            }
            buffer[length++] = codePoint;
            return this;
        }

        public Builder append(String text) {
            int index = 0;
            while (index < text.length()) {
                int codePoint = text.codePointAt(index);
                append(codePoint);
                index += Character.charCount(codePoint);
            }
            return this;
        }

        public Builder append(PyString text) {
            for (int codePoint : text.codePoints) {
                append(codePoint);
            }
            return this;
        }

        public PyString build() {
            return new PyString(Arrays.copyOf(buffer, length));
        }
    }
}
