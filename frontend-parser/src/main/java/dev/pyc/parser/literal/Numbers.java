package dev.pyc.parser.literal;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.token.Token;
import java.math.BigInteger;
import java.util.Locale;

/** Works out the value of a numeric literal whose form the lexer has checked. */
public final class Numbers {
    /** CPython's default for {@code sys.get_int_max_str_digits()}, which applies to source code too. */
    private static final int MAX_DECIMAL_DIGITS = 4300;

    private Numbers() {}

    public static Literal value(Token token, Faults faults) {
        String text = token.text().replace("_", "").toLowerCase(Locale.ROOT);
        if (text.startsWith("0x")) {
            return new Literal.Int(fromBits(text, 4));
        }
        if (text.startsWith("0o")) {
            return new Literal.Int(fromBits(text, 3));
        }
        if (text.startsWith("0b")) {
            return new Literal.Int(fromBits(text, 1));
        }
        if (text.endsWith("j")) {
            return new Literal.Complex(Double.parseDouble(text.substring(0, text.length() - 1)));
        }
        if (text.contains(".") || text.contains("e")) {
            return new Literal.Float(Double.parseDouble(text));
        }
        if (text.length() > MAX_DECIMAL_DIGITS && !text.startsWith("0")) {
            throw faults.error(
                    token.span(),
                    "Exceeds the limit (%d digits) for integer string conversion: value has %d digits"
                            .formatted(MAX_DECIMAL_DIGITS, text.length()));
        }
        return new Literal.Int(new BigInteger(text));
    }

    private static BigInteger fromBits(String text, int bitsPerDigit) {
        return fromBits(text, "0x".length(), text.length(), bitsPerDigit);
    }

    /** Splits long literals in half, because {@link BigInteger} reads digits in quadratic time. */
    private static BigInteger fromBits(String text, int start, int end, int bitsPerDigit) {
        if (end - start <= MAX_DECIMAL_DIGITS) {
            return new BigInteger(text.substring(start, end), 1 << bitsPerDigit);
        }
        int middle = (start + end) / 2;
        return fromBits(text, start, middle, bitsPerDigit)
                .shiftLeft((end - middle) * bitsPerDigit)
                .or(fromBits(text, middle, end, bitsPerDigit));
    }
}
