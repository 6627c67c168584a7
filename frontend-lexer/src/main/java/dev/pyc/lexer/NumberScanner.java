package dev.pyc.lexer;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.token.TokenKind;
import java.util.List;

/** Finds the end of a numeric literal and checks its form. The parser works out its value. */
final class NumberScanner {
    /** The keywords that may touch the end of a number, as in {@code 1if x else 2}. */
    private static final List<String> MAY_FOLLOW = List.of("and", "else", "for", "if", "in", "is", "not", "or");

    private final Cursor in;

    NumberScanner(Cursor in) {
        this.in = in;
    }

    void number() {
        switch (in.peek() == '0' ? in.peek(1) : 0) {
            case 'x', 'X' -> prefixed(16, "hexadecimal");
            case 'o', 'O' -> prefixed(8, "octal");
            case 'b', 'B' -> prefixed(2, "binary");
            default -> decimal();
        }
        in.emit(TokenKind.NUMBER);
    }

    /** {@code '0' ('x' | 'o' | 'b') (['_'] digit)+} */
    private void prefixed(int radix, String kind) {
        in.skip(in.peek(2) == '_' ? 3 : 2);
        boolean complete = digits(radix);
        if (Characters.isDigit(in.peek())) {
            throw in.error(in.here(), "invalid digit '%c' in %s literal".formatted(in.peek(), kind));
        }
        if (!complete) {
            throw invalid(kind);
        }
        end(kind);
    }

    /** {@code [digits] ['.' [digits]] ['e' ['+' | '-'] digits] ['j']} */
    private void decimal() {
        optionalDigits();
        int integerLength = in.tokenLength();
        if (in.peek() == '.') {
            in.skip(1);
            optionalDigits();
        }
        exponent();
        if (in.peek() == 'j' || in.peek() == 'J') {
            in.skip(1);
            end("imaginary");
            return;
        }
        if (in.tokenLength() == integerLength && hasLeadingZero(in.tokenText())) {
            throw in.error(
                    in.tokenSpan(),
                    "leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers");
        }
        end("decimal");
    }

    private static boolean hasLeadingZero(String integer) {
        return integer.length() > 1 && integer.charAt(0) == '0' && !integer.matches("[0_]+");
    }

    private void exponent() {
        boolean signed = in.peek(1) == '+' || in.peek(1) == '-';
        if ((in.peek() == 'e' || in.peek() == 'E') && (signed || Characters.isDigit(in.peek(1)))) {
            in.skip(signed ? 2 : 1);
            if (!digits(10)) {
                throw invalid("decimal");
            }
        }
    }

    private void optionalDigits() {
        if (Characters.isDigit(in.peek()) && !digits(10)) {
            throw invalid("decimal");
        }
    }

    /** {@code digit (['_'] digit)*}; false if it stops where a digit must come. */
    private boolean digits(int radix) {
        boolean afterDigit = false;
        while (true) {
            int c = in.peek();
            if (Characters.isAscii(c) && Character.digit(c, radix) >= 0) {
                afterDigit = true;
            } else if (c == '_' && afterDigit) {
                afterDigit = false;
            } else {
                return afterDigit;
            }
            in.skip(1);
        }
    }

    private void end(String kind) {
        if (!Characters.isAscii(in.peek()) || !Characters.mayBeInName(in.peek())) {
            return;
        }
        for (String keyword : MAY_FOLLOW) {
            if (in.lookingAt(keyword) && !Characters.mayBeInName(in.peek(keyword.length()))) {
                return;
            }
        }
        throw invalid(kind);
    }

    private CompileError invalid(String kind) {
        return in.error(in.previous(), "invalid " + kind + " literal");
    }
}
