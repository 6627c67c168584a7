package dev.pyc.lexer;

import dev.pyc.api.source.Unicode;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** Classes of characters. */
final class Characters {
    /** Java allows this one in identifiers for its own history's sake. */
    private static final int VERTICAL_TILDE = 0x2E2F;

    private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    private Characters() {}

    static boolean isAscii(int c) {
        return c < 128;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isQuote(int c) {
        return c == '"' || c == '\'';
    }

    /** Outside strings and comments, a character beyond ASCII is part of a name or else a fault. */
    static boolean mayBeInName(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || isDigit(c) || !isAscii(c);
    }

    /** Unicode's XID_Start: the characters of ID_Start that still start an identifier after normalisation. */
    static boolean startsName(int c) {
        return Character.isUnicodeIdentifierStart(c)
                && Character.isUnicodeIdentifierStart(normalized(c).codePointAt(0))
                && continuesName(c);
    }

    /** Unicode's XID_Continue, which is to ID_Continue as XID_Start is to ID_Start. */
    static boolean continuesName(int c) {
        return Unicode.isAssigned(c)
                && isIdContinue(c)
                && normalized(c).codePoints().allMatch(Characters::isIdContinue);
    }

    private static boolean isIdContinue(int c) {
        return c == ZERO_WIDTH_JOINER
                || c == ZERO_WIDTH_NON_JOINER
                || (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c) && c != VERTICAL_TILDE);
    }

    private static String normalized(int c) {
        return Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC);
    }

    /** What to do about a character that word processors, web pages and input methods put into code. */
    static @Nullable String advice(int c) {
        if (c == '`') {
            return "Python 3 spells `x` as repr(x)";
        }
        if (isAscii(c) || !Character.isDefined(c)) {
            return null;
        }
        String plain = switch (c) {
            case '‘', '’' -> "'";
            case '“', '”', '„' -> "\"";
            case '‐', '–', '—', '−' -> "-";
            case '×' -> "*";
            case '÷' -> "/";
            case '≤' -> "<=";
            case '≥' -> ">=";
            case '≠' -> "!=";
            default -> normalized(c);
        };
        String name = "this is the character " + Character.getName(c);
        if (Character.getType(c) == Character.FORMAT) {
            return name + ", which is invisible: delete it";
        }
        if (plain.equals(" ")) {
            return name + ": write an ordinary space instead";
        }
        return plain.chars().allMatch(Characters::isAscii) ? name + ": write " + plain + " instead" : name;
    }
}
