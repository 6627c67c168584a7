package dev.pyc.api.ast;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes a float as Python's {@code repr} does. */
final class FloatRepr {
    private FloatRepr() {}

    static String of(double value) {
        if (Double.isNaN(value)) {
            return "nan";
        }
        if (Math.copySign(1, value) < 0) {
            return "-" + of(-value);
        }
        if (Double.isInfinite(value)) {
            return "inf";
        }
        BigDecimal decimal = shortest(value);
        int exponent = decimal.precision() - decimal.scale() - 1;
        if (exponent >= -4 && exponent < 16) {
            return decimal.toPlainString() + (decimal.scale() > 0 ? "" : ".0");
        }
        return decimal.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e%+03d".formatted(exponent);
    }

    /** Java's digits are the shortest that read back, except that it never gives fewer than two: 4.9E-324. */
    private static BigDecimal shortest(double value) {
        BigDecimal decimal = BigDecimal.valueOf(value);
        BigDecimal oneDigit = decimal.round(new MathContext(1));
        return (oneDigit.doubleValue() == value ? oneDigit : decimal).stripTrailingZeros();
    }
}
