package dev.pyc.lexer;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** Turns the white space at the start of each logical line into {@code INDENT} and {@code DEDENT} tokens. */
final class Indentation {
    private static final int MAX_LEVELS = 100;
    private static final int TAB_STOP = 8;

    /** An indent measured with wide tabs and with tabs of one column. Indents must compare alike in both measures. */
    record Width(int wide, int narrow) {}

    private final Cursor in;
    private final List<Width> levels = new ArrayList<>(List.of(new Width(0, 0)));

    Indentation(Cursor in) {
        this.in = in;
    }

    /** Reads spaces, tabs and form feeds. */
    Width measure() {
        int wide = 0;
        int narrow = 0;
        while (true) {
            switch (in.peek()) {
                case ' ' -> {
                    wide++;
                    narrow++;
                }
                case '\t' -> {
                    wide += TAB_STOP - wide % TAB_STOP;
                    narrow++;
                }
                case '\f' -> {
                    wide = 0;
                    narrow = 0;
                }
                default -> {
                    return new Width(wide, narrow);
                }
            }
            in.skip(1);
        }
    }

    /** Opens or closes blocks for a line of code that starts at the cursor. */
    void moveTo(Width width) {
        if (width.wide() > levels.getLast().wide()) {
            indent(width);
            return;
        }
        while (width.wide() < levels.getLast().wide()) {
            levels.removeLast();
            in.emit(TokenKind.DEDENT, "", new Span(in.line(), in.column(), in.line(), in.column()));
        }
        if (width.wide() != levels.getLast().wide()) {
            in.skipToLineEnd();
            throw in.error(in.here(), "unindent does not match any outer indentation level");
        }
        if (width.narrow() != levels.getLast().narrow()) {
            throw inconsistentTabs();
        }
    }

    private void indent(Width width) {
        if (levels.size() == MAX_LEVELS) {
            throw in.error(in.here(), "too many levels of indentation", "the limit is " + (MAX_LEVELS - 1));
        }
        if (width.narrow() <= levels.getLast().narrow()) {
            throw inconsistentTabs();
        }
        levels.add(width);
        in.emit(TokenKind.INDENT, in.tokenText(), in.tokenSpan());
    }

    private CompileError inconsistentTabs() {
        return in.error(
                new Span(in.line(), 0, in.line(), in.column()), "inconsistent use of tabs and spaces in indentation");
    }
}
