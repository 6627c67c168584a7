package dev.pyc.lowering.specialise;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Comparisons, identity and truth. */
final class Comparisons {
    private static final int MOST_TRUTH_TESTS = 3;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Boxing boxing;

    Comparisons(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
        boxing = step.boxing;
    }

    Val compare(Intrinsic operator) {
        Val left = step.value(0);
        Val right = step.value(1);
        boolean isEquality = operator == Intrinsic.EQ || operator == Intrinsic.NE;
        if (isEquality && hasOnlyIdentity(0) && hasOnlyIdentity(1)) {
            return byIdentity(operator);
        } else if (isEquality && right.equals(Val.NONE) && step.type(0).first(Atom.Instance.class) == null) {
            return Form.of(left) == Form.Scalar.WORD
                    ? step.attempt(List.of(() -> plainEquality(operator)), false)
                    : Val.Bool.of(operator == Intrinsic.NE);
        } else if (isEquality
                && step.type(0).isOpen()
                && (step.type(1).isOpen() || step.type(1).is(Atom.STR))) {
            return step.attempt(List.of(() -> plainEquality(operator)), false);
        } else if (step.type(0).first(Atom.Instance.class) != null) {
            return new Overloads(step).operator(operator);
        } else if (intTupleLength(0) > 0 && intTupleLength(0) == intTupleLength(1)) {
            return intTuples(operator, intTupleLength(0));
        } else if (step.type(0).has(Atom.STR) && step.type(1).has(Atom.STR)) {
            return step.attempt(
                    List.of(() -> strings(operator, left, right)),
                    step.type(0).is(Atom.STR) && step.type(1).is(Atom.STR));
        }
        List<Supplier<Val>> ways =
                new Numbers(out).pairs(left, step.type(0), right, step.type(1), (a, b) -> numbers(operator, a, b));
        boolean coverAll = Numbers.coverAll(left, step.type(0)) && Numbers.coverAll(right, step.type(1));
        if (!coverAll && step.type(0).only() instanceof Atom.Int && step.type(1).only() instanceof Atom.Int) {
            return step.attempt(ways, false, () -> bigInts(operator, left, right));
        }
        return step.attempt(ways, coverAll);
    }

    /** Whether an operand is expected to be None, or an instance that is equal only to itself. */
    private boolean hasOnlyIdentity(int operand) {
        Type type = step.type(operand);
        return !type.isNever()
                && Instances.coverAll(
                        type, Instances.classesOf(type, info -> out.program.plans.lacks(info, "__eq__", "__ne__")));
    }

    private Val plainEquality(Intrinsic operator) {
        Value answer = out.call(Hot.PLAINLY_EQUAL, step.word(0), step.word(1));
        out.require(out.differ(answer, Symbols.NULL));
        return order(operator, answer, Symbols.TRUE);
    }

    private Val byIdentity(Intrinsic operator) {
        for (int operand = 0; operand < 2; operand++) {
            new Instances(step).noneOrDispatch(step.value(operand), step.type(operand), Val.NONE, _ -> Val.NONE);
        }
        return order(operator, step.word(0), step.word(1));
    }

    /** The length of an operand that is expected to be a short tuple of ints; otherwise 0. */
    private int intTupleLength(int operand) {
        return step.type(operand).only() instanceof Atom.Tuple(var items)
                        && items.size() <= Form.LONGEST_UNPACKED_TUPLE
                        && items.stream().allMatch(item -> Form.of(item) == Form.Scalar.INT)
                ? items.size()
                : 0;
    }

    /** The first pair of items that differ decides; if none does, the last. */
    private Val intTuples(Intrinsic operator, int length) {
        List<Val> left = boxing.toItems(step.value(0), length);
        List<Val> right = boxing.toItems(step.value(1), length);
        Value result = null;
        for (int i = length - 1; i >= 0; i--) {
            Value a = boxing.toInt(left.get(i)).raw();
            Value b = boxing.toInt(right.get(i)).raw();
            Value decided = order(operator, a, b).raw();
            result = result == null ? decided : code.compute(Opcode.SELECT, out.equal(a, b), result, decided);
        }
        return new Val.Bool(Objects.requireNonNull(result));
    }

    private Val bigInts(Intrinsic operator, Val left, Val right) {
        Value a = boxing.word(left);
        Value b = boxing.word(right);
        out.require(code.compute(Opcode.AND, out.test(Hot.IS_INT, a), out.test(Hot.IS_INT, b)));
        return order(operator, out.call(Hot.BIG_ORDER, a, b), Value.i64(0));
    }

    /** Compares two raw numbers exactly. */
    Val.Bool numbers(Intrinsic operator, Val left, Val right) {
        if (left instanceof Val.Real a) {
            return order(operator, a.raw(), comparable(right, a.raw()));
        } else if (right instanceof Val.Real b) {
            return order(operator, comparable(left, b.raw()), b.raw());
        } else if (left instanceof Val.Int a && right instanceof Val.Int b) {
            return order(operator, a.raw(), b.raw());
        }
        return order(operator, boxing.toWide(left), boxing.toWide(right));
    }

    /** A double that compares with {@code other} as the number does. */
    private Value comparable(Val number, Value other) {
        if (number instanceof Val.Real real) {
            return real.raw();
        }
        return number instanceof Val.Int integer
                ? out.call(Hot.COMPARABLE, integer.raw(), other)
                : out.call(Hot.WIDE_COMPARABLE, boxing.toWide(number), other);
    }

    private Val.Bool order(Intrinsic operator, Value left, Value right) {
        boolean isReversed = operator == Intrinsic.GT || operator == Intrinsic.GE;
        String test = isReversed ? "L" + operator.name().charAt(1) : operator.name();
        Opcode opcode = Opcode.valueOf(left.type() == MirType.F64 ? "F" + test : test);
        return new Val.Bool(isReversed ? code.compute(opcode, right, left) : code.compute(opcode, left, right));
    }

    /** Of a value that is known to be a str of one character. */
    static @Nullable Value codePoint(Val text) {
        if (text instanceof Val.Literal(var _, Constant.Scalar(Literal.Str(var string))) && string.length() == 1) {
            return Value.i64(string.codePointAt(0));
        }
        return text instanceof Val.Char character ? character.codePoint() : null;
    }

    Val.Bool strings(Intrinsic operator, Val left, Val right) {
        Value a = codePoint(left);
        Value b = codePoint(right);
        if (a != null && b != null) {
            return order(operator, a, b);
        } else if (operator != Intrinsic.EQ && operator != Intrinsic.NE) {
            Value sign = out.call(Hot.STR_ORDER, boxing.toExact(left, "str"), boxing.toExact(right, "str"));
            return order(operator, sign, new Value.Imm(sign.type(), 0));
        }
        Value isEqual = out.test(Hot.STR_EQUAL, boxing.toExact(left, "str"), boxing.toExact(right, "str"));
        return new Val.Bool(operator == Intrinsic.EQ ? isEqual : code.not(isEqual));
    }

    Val identity() {
        Val left = step.value(0);
        Val right = step.value(1);
        if (left.equals(right)) {
            return Val.Bool.of(true);
        } else if (left instanceof Val.Bool a && right instanceof Val.Bool b) {
            return new Val.Bool(out.equal(a.raw(), b.raw()));
        }
        boolean isSingleton =
                right.equals(Val.NONE) || right.equals(Val.UNBOUND) || right.equals(new Val.Word(Symbols.DONE));
        return isSingleton && Form.of(left) != Form.Scalar.WORD
                ? Val.Bool.of(false)
                : new Val.Bool(out.equal(step.word(0), step.word(1)));
    }

    Val beforeStop() {
        if (step.value(0) instanceof Val.Int counter
                && step.value(1) instanceof Val.Int stop
                && step.value(2) instanceof Val.Int by) {
            return new Val.Bool(code.compute(
                    Opcode.SELECT,
                    code.compute(Opcode.LT, Value.i64(0), by.raw()),
                    code.compute(Opcode.LT, counter.raw(), stop.raw()),
                    code.compute(Opcode.LT, stop.raw(), counter.raw())));
        }
        return step.generic();
    }

    /** The truth of a value, as a MIR bool. */
    Value truth(Val value, Type type) {
        return switch (value) {
            case Val.Bool truth -> truth.raw();
            case Val.Int number -> out.differ(number.raw(), Value.i64(0));
            case Val.Wide number -> out.differ(number.raw(), new Value.Imm(MirType.I128, 0));
            case Val.Real number -> code.compute(Opcode.FNE, number.raw(), Value.f64(0));
            case Val.Either(var isReal, var integer, var real) ->
                code.compute(Opcode.SELECT, isReal, truth(new Val.Real(real), type), truth(new Val.Int(integer), type));
            case Val.Huge _, Val.Char _, Val.Tuple _ -> Value.TRUE;
            default -> truthOfWord(boxing.box(value), type);
        };
    }

    private Value truthOfWord(Val.Word value, Type type) {
        List<Supplier<Val>> ways = new ArrayList<>();
        List<ClassInfo> alwaysTrue = new ArrayList<>();
        boolean coverAll = !type.isNever();
        for (Atom atom : type.atoms()) {
            Supplier<Value> test = truthOf(value, atom);
            if (test != null) {
                ways.add(atom.equals(Atom.NONE) ? 0 : ways.size(), () -> new Val.Bool(test.get()));
                coverAll &= !(atom instanceof Atom.Int number) || number.width() == Atom.Width.WORD;
            } else if (atom instanceof Atom.Instance(var info, boolean _)
                    && out.program.plans.lacks(info, "__bool__", "__len__")) {
                alwaysTrue.add(info);
            } else {
                coverAll = false;
            }
        }
        if (!alwaysTrue.isEmpty()) {
            ways.add(() -> new Instances(step).dispatch(value, type, alwaysTrue, _ -> true, _ -> Val.Bool.of(true)));
        }
        List<Supplier<Val>> worthwhile = ways.size() > MOST_TRUTH_TESTS ? List.of() : ways;
        Val truth = step.attempt(worthwhile, coverAll, () -> step.ask(Hot.TRUTH, value.boxed()));
        return truth instanceof Val.Bool(Value raw) ? raw : Value.FALSE;
    }

    private @Nullable Supplier<Value> truthOf(Val.Word value, Atom atom) {
        String className = Type.classNameOf(atom);
        return switch (className) {
            case "None" ->
                () -> {
                    out.require(out.equal(value.boxed(), Symbols.NONE));
                    return Value.FALSE;
                };
            case "bool" -> () -> boxing.toBool(value).raw();
            case "int" -> () -> truth(boxing.toInt(value), Type.INT);
            case "float" -> () -> truth(boxing.toReal(value), Type.FLOAT);
            case null, default -> {
                Supplier<Value> length = length(value, className);
                yield length == null ? null : () -> out.differ(length.get(), Value.i64(0));
            }
        };
    }

    /** How to get the length of an exact instance of a built-in class; null if there is no quick way. */
    @Nullable
    Supplier<Value> length(Val value, @Nullable String className) {
        return switch (className) {
            case "str", "tuple", "bytes", "range" ->
                () -> code.load(Layout.FIXED_LENGTH, boxing.toExact(value, className));
            case "list", "dict", "set", "frozenset", "deque", "defaultdict", "bytearray", "array" ->
                () -> code.load(Layout.LENGTH, boxing.toExact(value, className));
            case null, default -> null;
        };
    }
}
