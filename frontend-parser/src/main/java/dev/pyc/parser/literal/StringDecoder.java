package dev.pyc.parser.literal;

import dev.pyc.api.ast.PyString;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.HexFormat;

/** Works out the characters of a string literal, the bytes of a bytes literal, or the text between f-string fields. */
public final class StringDecoder {
    private static final String ESCAPE_LETTERS = "\\'\"abfnrtv";
    private static final String ESCAPE_VALUES = "\\'\"\007\b\f\n\r\t\013";

    private final Token token;
    private final Quoting quoting;
    private final Faults faults;
    private final PyString.Builder out;
    private final String body;
    private int position;
    private int escapeStart;

    private StringDecoder(Token token, Quoting quoting, Faults faults, PyString.Builder out) {
        this.token = token;
        this.quoting = quoting;
        this.faults = faults;
        this.out = out;
        String text = token.text();
        body = token.kind() == TokenKind.STRING
                ? text.substring(quoting.length(), text.length() - quoting.quotes())
                : text;
    }

    /** Appends the value of a {@code STRING} or {@code FSTRING_MIDDLE} token; a byte is a code point below 256. */
    public static void decode(Token token, Quoting quoting, Faults faults, PyString.Builder out) {
        new StringDecoder(token, quoting, faults, out).decode();
    }

    private void decode() {
        while (position < body.length()) {
            int c = body.codePointAt(position);
            position += Character.charCount(c);
            if (c == '\\' && !quoting.raw() && position < body.length()) {
                escape();
                continue;
            }
            if (c > 0x7F && quoting.bytes()) {
                throw faults.error(token.span(), "bytes can only contain ASCII literal characters");
            }
            if ((c == '{' || c == '}') && quoting.formatted()) {
                position++; // The lexer leaves only doubled braces in an f-string's text.
            }
            out.append(c);
        }
    }

    private void escape() {
        escapeStart = position - 1;
        char letter = body.charAt(position++);
        int simple = ESCAPE_LETTERS.indexOf(letter);
        if (simple >= 0) {
            out.append(ESCAPE_VALUES.charAt(simple));
        } else if (isOctal(letter)) {
            out.append(octal());
        } else if (letter == 'x') {
            out.append(hexadecimal(letter, 2));
        } else if ((letter == 'u' || letter == 'U') && !quoting.bytes()) {
            out.append(hexadecimal(letter, letter == 'u' ? 4 : 8));
        } else if (letter == 'N' && !quoting.bytes()) {
            out.append(named());
        } else if (letter != '\n') {
            position--;
            out.append('\\');
            if (letter <= 0x7F) {
                faults.warn(token.span(), "invalid escape sequence '\\" + letter + "'");
            }
        }
    }

    private static boolean isOctal(char c) {
        return c >= '0' && c <= '7';
    }

    private int octal() {
        int first = position - 1;
        while (position < Math.min(first + 3, body.length()) && isOctal(body.charAt(position))) {
            position++;
        }
        int value = Integer.parseInt(body, first, position, 8);
        if (value > 0xFF) {
            faults.warn(token.span(), "invalid octal escape sequence '" + body.substring(escapeStart, position) + "'");
        }
        return quoting.bytes() ? value & 0xFF : value;
    }

    private int hexadecimal(char letter, int digits) {
        int first = position;
        for (; position < first + digits; position++) {
            if (position == body.length() || !HexFormat.isHexDigit(body.charAt(position))) {
                throw quoting.bytes()
                        ? faults.error(token.span(), "(value error) invalid \\x escape at position " + escapeStart)
                        : badEscape("truncated \\" + letter + "X".repeat(digits) + " escape");
            }
        }
        int value = HexFormat.fromHexDigits(body, first, position);
        if (!Character.isValidCodePoint(value)) {
            throw badEscape("illegal Unicode character");
        }
        return value;
    }

    private int named() {
        int close = body.indexOf('}', position);
        if (!body.startsWith("{", position) || close <= position + 1) {
            if (body.startsWith("{", position)) {
                position = close < 0 ? body.length() : close;
            }
            throw badEscape("malformed \\N character escape");
        }
        String name = body.substring(position + 1, close);
        position = close + 1;
        return UnicodeNames.find(name).orElseThrow(() -> badEscape("unknown Unicode character name"));
    }

    private CompileError badEscape(String reason) {
        return faults.error(
                token.span(),
                "(unicode error) 'unicodeescape' codec can't decode bytes in position %d-%d: %s"
                        .formatted(escapeStart, position - 1, reason));
    }
}
