package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.PyString;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Operand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arithmetic on constants. Null means "leave it to run time", as for anything that raises or would be large. */
final class Folding {
    /** CPython's limit. Whether the items of a set display are constant decides the order of the set. */
    private static final int MAX_BITS = 128;

    private static final int EXACT_FLOAT_BITS = 53;

    private Folding() {}

    static @Nullable List<Constant> constants(List<Operand> operands) {
        List<Constant> constants = new ArrayList<>(operands.size());
        for (Operand operand : operands) {
            if (!(operand instanceof Constant constant) || operand instanceof Constant.ModuleObject) {
                return null;
            }
            constants.add(constant);
        }
        return constants;
    }

    static @Nullable BigInteger integer(Operand operand) {
        return operand instanceof Constant.Scalar(Literal.Int number) ? number.value() : null;
    }

    static @Nullable Boolean truth(Operand operand) {
        if (!(operand instanceof Constant.Scalar(Literal literal))) {
            return null;
        }
        return switch (literal) {
            case Literal.Bool bool -> bool.value();
            case Literal.Int number -> number.value().signum() != 0;
            case Literal.None _ -> false;
            case Literal.Ellipsis _ -> true;
            case Literal.Float number -> number.value() != 0;
            case Literal.Complex number -> number.imag() != 0;
            case Literal.Str text -> !text.value().isEmpty();
            case Literal.Bytes bytes -> !bytes.latin1().isEmpty();
        };
    }

    static @Nullable Constant fold(Intrinsic operator, Operand... operands) {
        if (!(operands[0] instanceof Constant.Scalar(Literal left))) {
            return null;
        }
        Literal result = null;
        if (operator == Intrinsic.NOT) {
            result = new Literal.Bool(Boolean.FALSE.equals(truth(operands[0])));
        } else if (operands.length == 1) {
            result = unary(operator, left);
        } else if (operands[1] instanceof Constant.Scalar(Literal right)) {
            result = binary(operator, left, right);
        }
        return result == null ? null : new Constant.Scalar(result);
    }

    private static @Nullable Literal unary(Intrinsic operator, Literal operand) {
        if (operand instanceof Literal.Int(BigInteger value)) {
            return switch (operator) {
                case NEG -> new Literal.Int(value.negate());
                case INVERT -> new Literal.Int(value.not());
                case POS, INDEX -> operand;
                default -> null;
            };
        } else if (operand instanceof Literal.Float(double value)) {
            return operator == Intrinsic.NEG ? new Literal.Float(-value) : operator == Intrinsic.POS ? operand : null;
        }
        return null;
    }

    private static @Nullable Literal binary(Intrinsic operator, Literal left, Literal right) {
        if (left instanceof Literal.Int a && right instanceof Literal.Int b && operator != Intrinsic.TRUEDIV) {
            BigInteger result = integers(operator, a.value(), b.value());
            return result == null ? null : new Literal.Int(result);
        } else if (left instanceof Literal.Str a && right instanceof Literal.Str b && operator == Intrinsic.ADD) {
            return new Literal.Str(
                    new PyString.Builder().append(a.value()).append(b.value()).build());
        }
        double a = exactFloat(left);
        double b = exactFloat(right);
        double result = switch (operator) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case TRUEDIV -> b == 0 ? Double.NaN : a / b;
            default -> Double.NaN;
        };
        return Double.isNaN(result) ? null : new Literal.Float(result);
    }

    /** NaN unless the literal is a number that a float holds exactly. */
    private static double exactFloat(Literal literal) {
        if (literal instanceof Literal.Int(BigInteger value) && value.bitLength() <= EXACT_FLOAT_BITS) {
            return value.doubleValue();
        }
        return literal instanceof Literal.Float(double value) ? value : Double.NaN;
    }

    private static @Nullable BigInteger integers(Intrinsic operator, BigInteger a, BigInteger b) {
        int bits = a.abs().bitLength();
        boolean isCount = b.signum() >= 0 && b.bitLength() < Short.SIZE;
        return switch (operator) {
            case ADD -> a.add(b);
            case SUB -> a.subtract(b);
            case MUL -> bits + b.abs().bitLength() <= MAX_BITS ? a.multiply(b) : null;
            case FLOORDIV -> b.signum() == 0 ? null : a.subtract(floorMod(a, b)).divide(b);
            case MOD -> b.signum() == 0 ? null : floorMod(a, b);
            case POW -> isCount && (long) bits * b.intValue() <= MAX_BITS ? a.pow(b.intValue()) : null;
            case LSHIFT -> isCount && bits + b.intValue() <= MAX_BITS ? a.shiftLeft(b.intValue()) : null;
            case RSHIFT -> isCount ? a.shiftRight(b.intValue()) : null;
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            default -> null;
        };
    }

    private static BigInteger floorMod(BigInteger a, BigInteger b) {
        BigInteger remainder = a.remainder(b);
        return remainder.signum() * b.signum() < 0 ? remainder.add(b) : remainder;
    }
}
