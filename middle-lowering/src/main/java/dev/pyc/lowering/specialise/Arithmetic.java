package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Atom.Width;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The binary and unary operators. */
final class Arithmetic {
    private final Step step;
    private final Emitter out;
    private final Integers integers;
    private final Numbers numbers;

    Arithmetic(Step step) {
        this.step = step;
        out = step.out;
        integers = new Integers(out);
        numbers = new Numbers(out);
    }

    Val binary(Intrinsic operator) {
        Intrinsic plain = operator.plain();
        Val left = step.value(0);
        Val right = step.value(1);
        boolean isLogical = plain == Intrinsic.AND || plain == Intrinsic.OR || plain == Intrinsic.XOR;
        if (isLogical && left instanceof Val.Bool a && right instanceof Val.Bool b) {
            return new Val.Bool(step.code.compute(Opcode.valueOf(plain.name()), a.raw(), b.raw()));
        } else if (plain == Intrinsic.MATMUL || (isLogical && mayBeBool(0) && mayBeBool(1))) {
            return overloaded(operator);
        }
        Atom.Int expected = step.resultType().first(Atom.Int.class);
        Width width = expected == null || step.resultType().isOpen() ? Width.BIG : expected.width();
        if (isInt(0) && isInt(1) && plain != Intrinsic.TRUEDIV) {
            return onInts(plain, left, right, width);
        }
        step.values.replaceAll(integers::force);
        if (step.resultType().is(Atom.COMPLEX) && new Complexes(step).binary(plain) instanceof Val complex) {
            return complex;
        }
        if (plain == Intrinsic.ADD
                && mayBeStr(0)
                && mayBeStr(1)
                && step.resultType().first(Atom.Int.class) == null
                && step.types().stream().anyMatch(type -> type.has(Atom.STR))) {
            return new Strings(step).concatenate();
        }
        List<Supplier<Val>> ways = numbers.pairs(
                step.value(0), step.type(0), step.value(1), step.type(1), (a, b) -> onNumbers(plain, a, b, width));
        boolean coverAll = Numbers.coverAll(step.value(0), step.type(0))
                && Numbers.coverAll(step.value(1), step.type(1))
                && (expected == null || width != Width.BIG)
                && (plain != Intrinsic.POW || expected == null);
        return ways.isEmpty() || step.type(0).first(Atom.Instance.class) != null
                ? overloaded(operator)
                : step.attempt(ways, coverAll);
    }

    private Val overloaded(Intrinsic operator) {
        step.values.replaceAll(integers::force);
        return new Overloads(step).operator(operator);
    }

    private boolean mayBeStr(int operand) {
        return step.type(operand).has(Atom.STR) || step.type(operand).isOpen();
    }

    private boolean mayBeBool(int operand) {
        return step.type(operand).first(Atom.Bool.class) != null || step.value(operand) instanceof Val.Bool;
    }

    private boolean isInt(int operand) {
        return Val.isRawInt(step.value(operand))
                || (step.type(operand).only() instanceof Atom.Int && Form.of(step.value(operand)) == Form.Scalar.WORD);
    }

    private Val onInts(Intrinsic operator, Val left, Val right, Width width) {
        Val shortcut = operator == Intrinsic.AND || operator == Intrinsic.MOD
                ? integers.masked(operator, left, right)
                : integers.defer(operator, left, right, step.isAdjustedNext() ? Width.BIG : width);
        if (shortcut != null) {
            return shortcut;
        }
        Val divisor = integers.force(right);
        Val dividend = operator == Intrinsic.MOD && divisor instanceof Val.Int ? left : integers.force(left);
        step.values.set(1, divisor);
        if (operator == Intrinsic.POW && !Integers.isSmallExponent(divisor)) {
            step.values.set(0, dividend);
            return step.generic();
        }
        boolean areRaw = Val.isRawInt(dividend) && Val.isRawInt(divisor);
        if (areRaw && width != Width.BIG) {
            return onNumbers(operator, dividend, divisor, width);
        }
        List<Supplier<Val>> ways = new ArrayList<>();
        if (!(divisor instanceof Val.Huge && !Val.isRawInt(divisor))) {
            ways.add(() -> onNumbers(operator, narrowed(dividend), narrowed(divisor), width));
        }
        ways.add(() -> integers.big(operator, dividend, divisor));
        return out.attempt(ways, true);
    }

    private Val narrowed(Val number) {
        return Val.isRawInt(number) ? number : step.boxing.toInt(number);
    }

    private Val onNumbers(Intrinsic operator, Val left, Val right, Width width) {
        boolean divides = operator == Intrinsic.TRUEDIV || operator == Intrinsic.FLOORDIV || operator == Intrinsic.MOD;
        if (divides) {
            step.check(new Comparisons(step).truth(right, Type.ANY));
        }
        if (left instanceof Val.Real || right instanceof Val.Real) {
            return onReals(operator, numbers.toDouble(left), numbers.toDouble(right));
        } else if (operator == Intrinsic.TRUEDIV) {
            return left instanceof Val.Int a && right instanceof Val.Int b
                    ? new Val.Real(out.call(Hot.TRUE_DIVIDE, a.raw(), b.raw()))
                    : integers.big(operator, left, right);
        }
        return operator == Intrinsic.POW && !Integers.isSmallExponent(right)
                ? step.generic()
                : integers.raw(operator, left, right, width);
    }

    private Val onReals(Intrinsic operator, Value a, Value b) {
        return switch (operator) {
            case ADD, SUB, MUL -> new Val.Real(step.code.compute(Opcode.valueOf("F" + operator.name()), a, b));
            case TRUEDIV -> new Val.Real(step.code.compute(Opcode.FDIV, a, b));
            case FLOORDIV -> new Val.Real(out.call(Hot.FLOAT_FLOOR_DIVIDE, a, b));
            case MOD -> new Val.Real(out.call(Hot.FLOAT_MODULO, a, b));
            case POW -> {
                Value power = b.equals(Value.f64(2))
                        ? out.call(Hot.SQUARE, a)
                        : b.equals(Value.f64(0.5)) ? out.call(Hot.HALF_POWER, a) : out.call(Hot.FLOAT_POWER, a, b);
                step.check(numbers.isFinite(power));
                yield new Val.Real(power);
            }
            default -> out.giveUp();
        };
    }

    /** {@code -x} or {@code ~x}. */
    Val unary(Intrinsic operator) {
        if (step.type(0).first(Atom.Instance.class) != null) {
            return new Overloads(step).special(operator.specialMethod());
        }
        return step.attempt(
                numbers.each(
                        step.value(0),
                        step.type(0),
                        number -> operator == Intrinsic.NEG ? negate(number) : invert(number)),
                Numbers.coverAll(step.value(0), step.type(0)));
    }

    Val negate(Val number) {
        return number instanceof Val.Real real
                ? new Val.Real(step.code.compute(Opcode.FNEG, real.raw()))
                : integers.raw(Intrinsic.SUB, Val.Int.of(0), number, Width.WORD);
    }

    private Val invert(Val number) {
        return number instanceof Val.Real
                ? out.giveUp()
                : integers.raw(Intrinsic.XOR, number, Val.Int.of(-1), Width.WORD);
    }
}
