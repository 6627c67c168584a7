package dev.pyc.lowering.specialise;

import static dev.pyc.api.mir.MirType.I128;
import static dev.pyc.api.mir.MirType.I64;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom.Width;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Symbols;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Exact arithmetic on raw ints, in 64 or 128 bits. Every operation {@link Emitter#require}s that its result fits, so an
 * overflow leads to the big-number routines, or back to the baseline.
 */
record Integers(Emitter out) {
    private static final int LARGEST_PENDING = 6;
    /** A shift that might run out of memory has to raise where it stands. */
    private static final int LONGEST_PENDING_SHIFT = 1 << 20;

    private static final int LARGEST_UNROLLED_POWER = 4;

    private MirBuilder code() {
        return out.code;
    }

    /** The operation as a {@link Val.Pending}, if a mask or remainder might yet make it cheaper; otherwise null. */
    @Nullable
    Val defer(Intrinsic operator, Val left, Val right, Width width) {
        if (!Val.isRawInt(left)
                || !Val.isRawInt(right)
                || (Val.knownInt(left) != null && Val.knownInt(right) != null)) {
            return null;
        }
        boolean defers = switch (operator) {
            case MUL -> true;
            case LSHIFT -> right instanceof Val.Int && (Val.knownInt(right) != null || !(left instanceof Val.Int));
            case ADD, SUB, OR, XOR ->
                left instanceof Val.Pending || right instanceof Val.Pending || width != Width.WORD;
            default -> false;
        };
        Val.Pending pending = new Val.Pending(operator, left, right, width);
        if (!defers || pending.size() > LARGEST_PENDING) {
            return null;
        } else if (operator == Intrinsic.LSHIFT) {
            out.guard(code().compute(Opcode.ULE, out.boxing.toInt(right).raw(), Value.i64(LONGEST_PENDING_SHIFT)));
        }
        return pending;
    }

    /** Does the arithmetic that a value has put off, if any. */
    Val force(Val value) {
        if (!(value instanceof Val.Pending(var operator, var left, var right, var width))) {
            return value;
        }
        return out.committed(() -> {
            Val a = force(left);
            Val b = force(right);
            return width != Width.BIG && Val.isRawInt(a) && Val.isRawInt(b)
                    ? raw(operator, a, b, width)
                    : out.attempt(
                            List.of(() -> raw(operator, narrow(a), narrow(b), width), () -> big(operator, a, b)), true);
        });
    }

    private Val narrow(Val number) {
        return Val.isRawInt(number) ? number : out.boxing.toInt(number);
    }

    /** By the runtime's routines, on any two ints. What would raise is left to the baseline. */
    Val big(Intrinsic operator, Val left, Val right) {
        Value result = out.call(
                Hot.BIG_ARITHMETIC, Value.i64(operator.ordinal()), out.boxing.word(left), out.boxing.word(right));
        out.require(out.differ(result, Symbols.NULL));
        return new Val.Word(result);
    }

    /** {@code left & right} or {@code left % right} from the low 64 bits alone; null if that is not enough. */
    @Nullable
    Val masked(Intrinsic operator, Val left, Val right) {
        BigInteger mask = Val.knownInt(right);
        if (mask != null && operator == Intrinsic.MOD) {
            mask = mask.signum() > 0 && mask.bitCount() == 1 ? mask.subtract(BigInteger.ONE) : null;
        }
        if (mask == null || mask.signum() < 0 || mask.bitLength() > Long.SIZE) {
            return operator == Intrinsic.AND && Val.knownInt(right) == null && Val.knownInt(left) != null
                    ? masked(operator, right, left)
                    : null;
        }
        Value bits = code().compute(Opcode.AND, lowBits(left), Value.i64(mask.longValue()));
        return mask.bitLength() < Long.SIZE ? new Val.Int(bits) : new Val.Wide(code().convert(Opcode.ZEXT, bits, I128));
    }

    /** An int modulo 2**64. */
    Value lowBits(Val number) {
        return switch (number) {
            case Val.Int integer -> integer.raw();
            case Val.Wide wide -> code().convert(Opcode.TRUNC, wide.raw(), I64);
            case Val.Huge huge -> Value.i64(huge.number().longValue());
            case Val.Pending(var operator, var left, var right, var _) -> {
                Value a = lowBits(left);
                Value b = lowBits(right);
                if (operator != Intrinsic.LSHIFT) {
                    yield code().compute(Opcode.valueOf(operator.name()), a, b);
                }
                Value shifted = code().compute(Opcode.SHL, a, code().compute(Opcode.AND, b, Value.i64(Long.SIZE - 1)));
                yield code().compute(
                                Opcode.SELECT,
                                code().compute(Opcode.ULT, b, Value.i64(Long.SIZE)),
                                shifted,
                                Value.i64(0));
            }
            default -> {
                Value word = out.boxing.word(number);
                out.require(out.test(Hot.IS_INT, word));
                yield out.call(Hot.LOW_BITS, word);
            }
        };
    }

    /** The operation on raw ints. A divisor is not zero, and the operator is not true division. */
    Val raw(Intrinsic operator, Val leftOperand, Val rightOperand, Width width) {
        Val right = narrow(force(rightOperand));
        if (operator == Intrinsic.MOD
                && right instanceof Val.Int(Value modulus, var _)
                && !(leftOperand instanceof Val.Int)) {
            return remainder(leftOperand, modulus);
        }
        Val left = narrow(force(leftOperand));
        boolean grows = operator == Intrinsic.MUL
                || operator == Intrinsic.LSHIFT
                || operator == Intrinsic.POW
                || operator == Intrinsic.ADD
                || operator == Intrinsic.SUB;
        if (left instanceof Val.Int a && right instanceof Val.Int b && !(grows && width == Width.WIDE)) {
            return new Val.Int(inRegisters(operator, a.raw(), b.raw(), right));
        } else if (operator == Intrinsic.MUL && left instanceof Val.Int && right instanceof Val.Int) {
            return new Val.Wide(code().compute(Opcode.MUL, out.boxing.toWide(left), out.boxing.toWide(right)));
        }
        return new Val.Wide(inRegisters(operator, out.boxing.toWide(left), out.boxing.toWide(right), right));
    }

    /** A product is taken in 128 bits, however small its factors are expected to be: the modulus says little. */
    private Val remainder(Val dividend, Value modulus) {
        Val wide = force(dividend instanceof Val.Pending pending ? widened(pending) : dividend);
        if (!Val.isRawInt(wide)) {
            return big(Intrinsic.MOD, wide, new Val.Int(modulus));
        }
        return new Val.Int(out.call(Hot.WIDE_MODULO, out.boxing.toWide(wide), modulus));
    }

    private static Val widened(Val number) {
        return number instanceof Val.Pending(var operator, var left, var right, var width) && width != Width.BIG
                ? new Val.Pending(operator, widened(left), widened(right), Width.WIDE)
                : number;
    }

    private Value inRegisters(Intrinsic operator, Value a, Value b, Val right) {
        MirType type = a.type();
        BigInteger known = Val.knownInt(right);
        int powerOfTwo = known != null && known.signum() > 0 && known.bitCount() == 1 ? known.getLowestSetBit() : -1;
        return switch (operator) {
            case ADD -> fitting(Opcode.ADD_CHECKED, a, b);
            case SUB -> fitting(Opcode.SUB_CHECKED, a, b);
            case MUL -> multiply(a, b);
            case AND, OR, XOR -> code().compute(Opcode.valueOf(operator.name()), a, b);
            case LSHIFT -> {
                out.require(code().compute(Opcode.ULT, b, new Value.Imm(type, type.bits())));
                Value shifted = code().compute(Opcode.SHL, a, b);
                out.require(out.equal(code().compute(Opcode.ASHR, shifted, b), a));
                yield shifted;
            }
            case RSHIFT -> {
                out.require(code().compute(Opcode.LE, new Value.Imm(type, 0), b));
                Value most = new Value.Imm(type, type.bits() - 1L);
                yield code().compute(
                                Opcode.ASHR,
                                a,
                                code().compute(Opcode.SELECT, code().compute(Opcode.LT, b, most), b, most));
            }
            case FLOORDIV ->
                powerOfTwo >= 0 ? code().compute(Opcode.ASHR, a, new Value.Imm(type, powerOfTwo)) : divide(a, b);
            case MOD ->
                type == I64
                        ? out.call(Hot.MODULO, a, b)
                        : code().compute(Opcode.SUB, a, code().compute(Opcode.MUL, divide(a, b), b));
            case POW -> power(a, known);
            default -> abandon(a);
        };
    }

    private Value abandon(Value placeholder) {
        out.giveUp();
        return placeholder;
    }

    private Value fitting(Opcode checked, Value a, Value b) {
        List<Value> result = code().checked(checked, a, b);
        out.require(code().not(result.get(1)));
        if (out.pure != null
                && checked != Opcode.MUL_CHECKED
                && b instanceof Value.Imm(var _, long amount)
                && a.type() == I64) {
            out.pure.noteSum(result.get(0), a, checked == Opcode.ADD_CHECKED ? amount : -amount);
        }
        return result.get(0);
    }

    private Value multiply(Value a, Value b) {
        if (a.type() == I64) {
            return fitting(Opcode.MUL_CHECKED, a, b);
        }
        out.require(out.test(Hot.PRODUCT_FITS, a, b));
        return code().compute(Opcode.MUL, a, b);
    }

    private Value divide(Value a, Value b) {
        if (a.type() == I64) {
            out.require(
                    code().compute(Opcode.OR, out.differ(b, Value.i64(-1)), out.differ(a, Value.i64(Long.MIN_VALUE))));
            return out.call(Hot.FLOOR_DIVIDE, a, b);
        }
        Value zero = new Value.Imm(I128, 0);
        out.require(code().compute(Opcode.LT, zero, b));
        // For a negative a, a // b is ~(~a // b).
        Value sign = code().compute(Opcode.ASHR, a, new Value.Imm(I128, I128.bits() - 1L));
        return code().compute(Opcode.XOR, code().compute(Opcode.UDIV, code().compute(Opcode.XOR, a, sign), b), sign);
    }

    /** Whether {@link #raw} can raise to this power. */
    static boolean isSmallExponent(Val exponent) {
        BigInteger known = Val.knownInt(exponent);
        return known != null && known.signum() > 0 && known.compareTo(BigInteger.valueOf(LARGEST_UNROLLED_POWER)) <= 0;
    }

    private Value power(Value base, @Nullable BigInteger exponent) {
        if (exponent == null) {
            return abandon(base);
        }
        Value result = base;
        for (int i = 1; i < exponent.intValueExact(); i++) {
            result = multiply(result, base);
        }
        return result;
    }
}
