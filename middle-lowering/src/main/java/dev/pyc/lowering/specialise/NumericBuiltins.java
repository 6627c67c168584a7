package dev.pyc.lowering.specialise;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Rt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The built-in and {@code math} functions on raw numbers. */
final class NumericBuiltins {
    private static final String MATH = "math.";

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Numbers numbers;
    private final Calls.Arguments arguments;
    private final Supplier<Val> otherwise;

    /** @param otherwise makes the call for arguments that are not raw numbers */
    NumericBuiltins(Step step, Calls.Arguments arguments, Supplier<Val> otherwise) {
        this.step = step;
        this.arguments = arguments;
        this.otherwise = otherwise;
        out = step.out;
        code = step.code;
        numbers = new Numbers(out);
    }

    @Nullable
    Val inline(String name) {
        return switch (name + "/" + arguments.values().size()) {
            case "abs/1" ->
                arguments.types().getFirst().is(Atom.COMPLEX)
                        ? new Complexes(step).absolute(arguments.values().getFirst())
                        : unary(this::absolute);
            case "complex/2" ->
                arguments.values().stream().allMatch(Complexes::isReal)
                        ? new Complexes(step)
                                .make(
                                        numbers.toDouble(arguments.values().get(0)),
                                        numbers.toDouble(arguments.values().get(1)))
                        : null;
            case "float/1" ->
                infinity() instanceof Val known ? known : unary(number -> new Val.Real(numbers.toDouble(number)));
            case "int/1", "math.trunc/1" -> unary(number -> rounded(number, real -> real));
            case "math.floor/1" -> unary(number -> rounded(number, real -> code.compute(Opcode.FFLOOR, real)));
            case "math.ceil/1" -> unary(number -> rounded(number, real -> code.compute(Opcode.FCEIL, real)));
            case "math.fabs/1" -> unary(number -> absolute(new Val.Real(numbers.toDouble(number))));
            case "math.sqrt/1" -> unary(this::squareRoot);
            case "math.sin/1",
                    "math.cos/1",
                    "math.tan/1",
                    "math.asin/1",
                    "math.acos/1",
                    "math.atan/1",
                    "math.tanh/1",
                    "math.exp/1",
                    "math.log/1",
                    "math.log2/1",
                    "math.log10/1" -> unary(number -> fromLibm(name.substring(MATH.length()), number));
            case "min/2", "min/3", "min/4" -> extreme(Intrinsic.LT);
            case "max/2", "max/3", "max/4" -> extreme(Intrinsic.GT);
            case "divmod/2" -> areInts() ? quotientAndRemainder() : null;
            case "math.gcd/2" -> areInts() ? commonDivisor() : null;
            case "math.hypot/2" -> planeNorm();
            case "pow/3" -> areInts() ? modularPower() : null;
            default -> null;
        };
    }

    /** {@code float("inf")} is how most programs spell that constant. */
    private @Nullable Val infinity() {
        String text =
                arguments.values().getFirst() instanceof Val.Literal(var _, Constant.Scalar(Literal.Str(var string)))
                        ? string.toString()
                        : "";
        return text.matches("(?i)[-+]?inf(inity)?")
                ? new Val.Real(Value.f64(text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY))
                : null;
    }

    private Val unary(UnaryOperator<Val> operation) {
        Val value = arguments.values().getFirst();
        Type type = arguments.types().getFirst();
        return step.attempt(numbers.each(value, type, operation), Numbers.coverAll(value, type), otherwise);
    }

    private Val absolute(Val number) {
        if (number instanceof Val.Real real) {
            return new Val.Real(code.compute(Opcode.FABS, real.raw()));
        }
        Value isNegative = new Comparisons(step)
                .numbers(Intrinsic.LT, number, Val.Int.of(0))
                .raw();
        return select(isNegative, new Arithmetic(step).negate(number), number);
    }

    private Val rounded(Val number, UnaryOperator<Value> rounding) {
        if (!(number instanceof Val.Real real)) {
            return number;
        }
        Value fits = code.compute(Opcode.FLT, code.compute(Opcode.FABS, real.raw()), Value.f64(0x1p62));
        step.check(fits);
        return new Val.Int(code.convert(Opcode.FLOAT_TO_INT, rounding.apply(real.raw()), MirType.I64));
    }

    private Val squareRoot(Val number) {
        Value real = numbers.toDouble(number);
        step.check(code.not(code.compute(Opcode.FLT, real, Value.f64(0))));
        return new Val.Real(code.compute(Opcode.FSQRT, real));
    }

    /** Every error of these functions shows as a result that is not finite. */
    private Val fromLibm(String symbol, Val number) {
        Value result = out.call(Rt.row(symbol, "d:d", Primitive.Effect.PURE), numbers.toDouble(number));
        step.check(numbers.isFinite(result));
        return new Val.Real(result);
    }

    /** Keeps the first of equal values, as Python does. */
    private @Nullable Val extreme(Intrinsic isBetter) {
        List<Val> values = arguments.values();
        if (values.stream().anyMatch(Val.Bool.class::isInstance)
                || arguments.types().stream().anyMatch(type -> type.first(Atom.Bool.class) != null)) {
            return null;
        }
        boolean coverAll = true;
        for (int i = 0; i < values.size(); i++) {
            coverAll &= Numbers.coverAll(values.get(i), arguments.types().get(i));
        }
        return step.attempt(List.of(() -> fold(isBetter)), coverAll, otherwise);
    }

    private Val fold(Intrinsic isBetter) {
        Val best = arguments.values().getFirst();
        Type bestType = arguments.types().getFirst();
        for (int i = 1; i < arguments.values().size(); i++) {
            best = out.attempt(
                    numbers.pairs(
                            arguments.values().get(i),
                            arguments.types().get(i),
                            best,
                            bestType,
                            (next, old) -> select(
                                    new Comparisons(step)
                                            .numbers(isBetter, next, old)
                                            .raw(),
                                    next,
                                    old)),
                    false);
            bestType = step.resultType();
        }
        return best;
    }

    private Val select(Value condition, Val ifTrue, Val ifFalse) {
        Form form = Form.of(ifTrue).union(Form.of(ifFalse));
        List<Value> first = step.boxing.split(ifTrue, form);
        List<Value> second = step.boxing.split(ifFalse, form);
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < first.size(); i++) {
            parts.add(code.compute(Opcode.SELECT, condition, first.get(i), second.get(i)));
        }
        return form.assemble(parts.iterator());
    }

    private boolean areInts() {
        return arguments.values().stream().allMatch(Val.Int.class::isInstance);
    }

    private Value integer(int index) {
        return step.boxing.toInt(arguments.values().get(index)).raw();
    }

    private Val quotientAndRemainder() {
        step.check(out.differ(integer(1), Value.i64(0)));
        List<Val> results = new ArrayList<>();
        for (Intrinsic operator : List.of(Intrinsic.FLOORDIV, Intrinsic.MOD)) {
            results.add(new Integers(out)
                    .raw(operator, arguments.values().get(0), arguments.values().get(1), Atom.Width.WORD));
        }
        return new Val.Tuple(results, null);
    }

    private Val planeNorm() {
        List<Val> values = arguments.values();
        List<Supplier<Val>> ways = numbers.pairs(
                values.get(0),
                arguments.types().get(0),
                values.get(1),
                arguments.types().get(1),
                (x, y) -> new Val.Real(out.call(Hot.PLANE_NORM, numbers.toDouble(x), numbers.toDouble(y))));
        return step.attempt(ways, false, otherwise);
    }

    private Val commonDivisor() {
        Value divisor = out.call(Hot.GCD, integer(0), integer(1));
        out.guard(code.compute(Opcode.LE, Value.i64(0), divisor));
        return new Val.Int(divisor);
    }

    private Val modularPower() {
        Supplier<Val> inWords = () -> {
            out.require(code.compute(Opcode.LE, Value.i64(0), integer(1)));
            out.require(code.compute(Opcode.LT, Value.i64(0), integer(2)));
            boolean isSmall = integer(2) instanceof Value.Imm modulus && modulus.bits() >> Integer.SIZE == 0;
            return new Val.Int(
                    out.call(isSmall ? Hot.SMALL_POWER_MODULO : Hot.POWER_MODULO, integer(0), integer(1), integer(2)));
        };
        return step.attempt(List.of(inWords), false, otherwise);
    }
}
