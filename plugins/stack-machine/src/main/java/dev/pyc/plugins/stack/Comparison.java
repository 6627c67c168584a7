package dev.pyc.plugins.stack;

import dev.pyc.api.ast.CompareOperator;
import dev.pyc.plugins.stack.Value.Real;
import dev.pyc.plugins.stack.Value.Str;
import dev.pyc.plugins.stack.Value.Whole;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Python's comparisons of numbers, strings and singletons. */
final class Comparison {
    private Comparison() {}

    static boolean holds(CompareOperator operator, Value left, Value right) {
        return switch (operator) {
            case EQ -> areEqual(left, right);
            case NOT_EQ -> !areEqual(left, right);
            case LT -> isOrdered(operator, left, right, order -> order < 0);
            case LT_E -> isOrdered(operator, left, right, order -> order <= 0);
            case GT -> isOrdered(operator, left, right, order -> order > 0);
            case GT_E -> isOrdered(operator, left, right, order -> order >= 0);
            case IS -> areSame(left, right);
            case IS_NOT -> !areSame(left, right);
            case IN -> contains(right, left);
            case NOT_IN -> !contains(right, left);
        };
    }

    private static boolean areEqual(Value left, Value right) {
        if (Arithmetic.isNumber(left) && Arithmetic.isNumber(right)) {
            return isOrdered(CompareOperator.EQ, left, right, order -> order == 0);
        }
        if (left.type().equals(right.type()) && (left instanceof Value.Sequence || left instanceof Value.Range)) {
            throw Fault.uncovered("comparing one " + left.type() + " with another");
        }
        return left.equals(right);
    }

    private static boolean isOrdered(CompareOperator operator, Value left, Value right, IntPredicate wanted) {
        if (left instanceof Str(String a) && right instanceof Str(String b)) {
            return wanted.test(
                    Arrays.compare(a.codePoints().toArray(), b.codePoints().toArray()));
        }
        if (!Arithmetic.isNumber(left) || !Arithmetic.isNumber(right)) {
            throw Fault.uncovered(left.type() + " " + operator.symbol() + " " + right.type());
        }
        double a = unboundedPart(left);
        double b = unboundedPart(right);
        if (Double.isNaN(a) || Double.isNaN(b)) {
            return false;
        }
        return wanted.test(a == 0 && b == 0 ? exactly(left).compareTo(exactly(right)) : Double.compare(a, b));
    }

    /** An infinity or NaN as it is, and zero for any finite number. */
    private static double unboundedPart(Value number) {
        return number instanceof Real(double value) && !Double.isFinite(value) ? value : 0;
    }

    private static BigDecimal exactly(Value number) {
        return number instanceof Real(double value) ? new BigDecimal(value) : new BigDecimal(((Whole) number).number());
    }

    private static boolean areSame(Value left, Value right) {
        if (!isSingleton(left) && !isSingleton(right)) {
            throw Fault.uncovered("'is' on anything but None, True and False");
        }
        return left.equals(right);
    }

    private static boolean isSingleton(Value value) {
        return value instanceof Value.None || value instanceof Value.Bool;
    }

    private static boolean contains(Value container, Value item) {
        if (!(container instanceof Str(String text))) {
            return container.items().anyMatch(candidate -> areEqual(candidate, item));
        }
        if (item instanceof Str(String part)) {
            return text.contains(part);
        }
        throw Fault.raised("TypeError", "'in <string>' requires string as left operand, not " + item.type());
    }
}
