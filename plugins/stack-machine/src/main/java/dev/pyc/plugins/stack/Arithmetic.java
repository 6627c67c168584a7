package dev.pyc.plugins.stack;

import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.UnaryOperator;
import dev.pyc.plugins.stack.Value.Int;
import dev.pyc.plugins.stack.Value.Real;
import dev.pyc.plugins.stack.Value.Str;
import dev.pyc.plugins.stack.Value.Whole;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** Python's operators on numbers and strings. Whatever is not written here is refused, not guessed. */
final class Arithmetic {
    /** The largest exponent, shift or repeat count. Every result is printed, so larger ones would teach nothing. */
    private static final BigInteger LARGEST_COUNT = BigInteger.valueOf(100_000);

    /** More digits than any tie between two doubles has, so that rounding twice does no harm. */
    private static final MathContext QUOTIENT = new MathContext(1200);

    private Arithmetic() {}

    static Value unary(UnaryOperator operator, Value operand) {
        return switch (operand) {
            case Value any when operator == UnaryOperator.NOT -> new Value.Bool(!any.isTrue());
            case Whole whole
            when operator == UnaryOperator.INVERT -> new Int(whole.number().not());
            case Whole whole ->
                new Int(operator == UnaryOperator.U_SUB ? whole.number().negate() : whole.number());
            case Real(double x)
            when operator != UnaryOperator.INVERT -> new Real(operator == UnaryOperator.U_SUB ? -x : x);
            default ->
                throw Fault.raised(
                        "TypeError", "bad operand type for unary " + operator.symbol() + ": '" + operand.type() + "'");
        };
    }

    static Value binary(Operator operator, Value left, Value right) {
        if (left instanceof Whole a && right instanceof Whole b) {
            return onInts(operator, a, b);
        }
        if (isNumber(left) && isNumber(right)) {
            return new Real(onFloats(operator, left, right));
        }
        if (operator == Operator.ADD && left instanceof Str(String a) && right instanceof Str(String b)) {
            return new Str(a + b);
        }
        if (operator == Operator.MULT && left instanceof Str(String text) && right instanceof Whole times) {
            return new Str(text.repeat(count(times.number().max(BigInteger.ZERO))));
        }
        if (operator == Operator.MULT && left instanceof Whole && right instanceof Str) {
            return binary(operator, right, left);
        }
        throw uncovered(operator, left, right);
    }

    static boolean isNumber(Value value) {
        return value instanceof Whole || value instanceof Real;
    }

    private static Value onInts(Operator operator, Whole left, Whole right) {
        BigInteger a = left.number();
        BigInteger b = right.number();
        boolean bothBool = left instanceof Value.Bool && right instanceof Value.Bool;
        return switch (operator) {
            case ADD -> new Int(a.add(b));
            case SUB -> new Int(a.subtract(b));
            case MULT -> new Int(a.multiply(b));
            case DIV -> new Real(trueDivide(a, b));
            case MOD -> new Int(modulo(a, b, "integer modulo by zero"));
            case FLOOR_DIV ->
                new Int(a.subtract(modulo(a, b, "integer division or modulo by zero"))
                        .divide(b));
            case POW -> b.signum() < 0 ? new Real(onFloats(operator, left, right)) : new Int(a.pow(count(b)));
            case L_SHIFT -> new Int(a.shiftLeft(count(b)));
            case R_SHIFT -> new Int(a.shiftRight(count(b)));
            case BIT_AND -> bits(a.and(b), bothBool);
            case BIT_OR -> bits(a.or(b), bothBool);
            case BIT_XOR -> bits(a.xor(b), bothBool);
            case MAT_MULT -> throw uncovered(operator, left, right);
        };
    }

    private static Value bits(BigInteger result, boolean asBool) {
        return asBool ? new Value.Bool(result.signum() != 0) : new Int(result);
    }

    private static double trueDivide(BigInteger a, BigInteger b) {
        requireDivisor(b.signum() != 0, "division by zero");
        double quotient = new BigDecimal(a).divide(new BigDecimal(b), QUOTIENT).doubleValue();
        if (Double.isInfinite(quotient)) {
            throw Fault.raised("OverflowError", "integer division result too large for a float");
        }
        return a.signum() == 0 ? Math.copySign(0, b.signum()) : quotient;
    }

    /** The remainder has the divisor's sign. */
    private static BigInteger modulo(BigInteger a, BigInteger b, String ifZero) {
        requireDivisor(b.signum() != 0, ifZero);
        BigInteger remainder = a.remainder(b);
        return remainder.signum() == -b.signum() ? remainder.add(b) : remainder;
    }

    private static double onFloats(Operator operator, Value left, Value right) {
        double a = toDouble(left);
        double b = toDouble(right);
        return switch (operator) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MULT -> a * b;
            case DIV -> {
                requireDivisor(b != 0, "float division by zero");
                yield a / b;
            }
            case MOD -> modulo(a, b, "float modulo by zero");
            case FLOOR_DIV -> {
                double quotient = Math.rint((a - modulo(a, b, "float floor division by zero")) / b);
                yield quotient == 0 ? Math.copySign(0, a / b) : quotient;
            }
            case POW -> {
                requireDivisor(a != 0 || b >= 0, "0.0 cannot be raised to a negative power");
                double power = Math.pow(a, b);
                if (!Double.isFinite(power)) {
                    throw Fault.uncovered("a power that is complex or not finite");
                }
                yield power;
            }
            case L_SHIFT, R_SHIFT, BIT_AND, BIT_OR, BIT_XOR, MAT_MULT -> throw uncovered(operator, left, right);
        };
    }

    private static double modulo(double a, double b, String ifZero) {
        requireDivisor(b != 0, ifZero);
        double remainder = a % b;
        if (remainder == 0) {
            return Math.copySign(0, b);
        }
        return (remainder < 0) == (b < 0) ? remainder : remainder + b;
    }

    private static double toDouble(Value number) {
        if (number instanceof Real(double value)) {
            return value;
        }
        double value = ((Whole) number).number().doubleValue();
        if (Double.isInfinite(value)) {
            throw Fault.raised("OverflowError", "int too large to convert to float");
        }
        return value;
    }

    private static int count(BigInteger n) {
        if (n.signum() < 0) {
            throw Fault.raised("ValueError", "negative shift count");
        }
        if (n.compareTo(LARGEST_COUNT) > 0) {
            throw Fault.uncovered("powers, shifts and repeats above " + LARGEST_COUNT);
        }
        return n.intValue();
    }

    private static void requireDivisor(boolean isUsable, String message) {
        if (!isUsable) {
            throw Fault.raised("ZeroDivisionError", message);
        }
    }

    private static Fault uncovered(Operator operator, Value left, Value right) {
        return Fault.uncovered(left.type() + " " + operator.symbol() + " " + right.type());
    }
}
