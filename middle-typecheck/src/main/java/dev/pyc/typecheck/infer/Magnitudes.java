package dev.pyc.typecheck.infer;

import static dev.pyc.api.types.Atom.Int.EVERYDAY_BITS;
import static dev.pyc.api.types.Atom.Int.UNBOUNDED;
import static dev.pyc.api.types.Atom.Int.WORD_BITS;

import dev.pyc.api.core.IntRule;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.types.Atom;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how many bits the result of int arithmetic has. Products and shifts add up, so a loop that keeps multiplying
 * ends as unbounded; a remainder or a mask brings a number back down.
 */
final class Magnitudes {
    /** A few sums of products this large overflow a word. */
    private static final int RISKY_PRODUCT_BITS = 56;

    private Magnitudes() {}

    static Atom of(Intrinsic operator, Atom.Int left, Atom.Int right) {
        BigInteger count = right.known();
        if (operator == Intrinsic.TRUEDIV || (operator == Intrinsic.POW && count != null && count.signum() < 0)) {
            return Atom.FLOAT;
        }
        BigInteger known = left.known() != null && count != null ? fold(operator, left.known(), count) : null;
        return known != null ? Atom.Int.of(known) : new Atom.Int(bits(operator, left, right), null);
    }

    static Atom under(IntRule rule, Atom value) {
        if (!(value instanceof Atom.Int(int bits, var known))) {
            return value;
        }
        return known != null
                ? Atom.Int.of(rule.apply(known))
                : new Atom.Int(Math.min(bits, rule.register().bits()), null);
    }

    private static int bits(Intrinsic operator, Atom.Int left, Atom.Int right) {
        int a = left.bits();
        int b = right.bits();
        int count =
                right.known() != null && b < Byte.SIZE ? Math.abs(right.known().intValue()) : -1;
        boolean isBig = left.width() == Atom.Width.BIG;
        return switch (operator) {
            case ADD, SUB -> Math.max(EVERYDAY_BITS, Math.max(a, b));
            case MUL -> isUnit(left) || isUnit(right) ? Math.max(a, b) : product(a + b);
            case POW -> count >= 0 ? product(a * count) : isUnit(left) ? 1 : UNBOUNDED;
            case LSHIFT -> count >= 0 ? a + count : shifted(left);
            case RSHIFT -> count >= 0 && !isBig ? Math.max(1, a - count) : a;
            case FLOORDIV -> right.known() != null && !isBig ? Math.max(1, a - b + 1) : a;
            case MOD -> b;
            case AND ->
                isMask(right)
                        ? b
                        : isMask(left) ? a : isNegative(left) || isNegative(right) ? Math.max(a, b) : Math.min(a, b);
            default -> Math.max(a, b);
        };
    }

    /** A wide number that is shifted by a variable is being rotated or packed, within twice its width. */
    private static int shifted(Atom.Int number) {
        return number.bits() == Long.SIZE ? Atom.Int.WIDE_BITS : UNBOUNDED;
    }

    private static int product(int bits) {
        return bits >= RISKY_PRODUCT_BITS ? Math.max(bits, WORD_BITS + 1) : bits;
    }

    private static boolean isUnit(Atom.Int number) {
        return number.bits() <= 1;
    }

    private static boolean isMask(Atom.Int number) {
        return number.known() != null && number.known().signum() >= 0;
    }

    private static boolean isNegative(Atom.Int number) {
        return number.known() != null && number.known().signum() < 0;
    }

    private static @Nullable BigInteger fold(Intrinsic operator, BigInteger a, BigInteger b) {
        boolean isCount = b.signum() >= 0 && b.bitLength() <= Byte.SIZE;
        if (a.bitLength() > UNBOUNDED * 2 || b.bitLength() > UNBOUNDED * 2) {
            return null;
        }
        return switch (operator) {
            case ADD -> a.add(b);
            case SUB -> a.subtract(b);
            case MUL -> a.multiply(b);
            case FLOORDIV -> a.signum() >= 0 && b.signum() > 0 ? a.divide(b) : null;
            case POW -> isCount ? a.pow(b.intValue()) : null;
            case LSHIFT -> isCount ? a.shiftLeft(b.intValue()) : null;
            case RSHIFT -> isCount ? a.shiftRight(b.intValue()) : null;
            case AND -> a.and(b);
            case OR -> a.or(b);
            default -> null;
        };
    }
}
