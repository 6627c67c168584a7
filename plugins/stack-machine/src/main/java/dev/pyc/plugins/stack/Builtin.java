package dev.pyc.plugins.stack;

import static java.util.stream.Collectors.joining;

import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Operator;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The built-ins that the machine knows. */
enum Builtin implements Value {
    PRINT,
    RANGE,
    LEN,
    ABS,
    MIN,
    MAX,
    SUM,
    STR,
    INT,
    ISINSTANCE;

    static Optional<Builtin> named(String name) {
        return Stream.of(values())
                .filter(builtin -> builtin.pythonName().equals(name))
                .findFirst();
    }

    private String pythonName() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isClass() {
        return this == RANGE || this == STR || this == INT;
    }

    Value call(List<Value> arguments, Consumer<String> output) {
        Value only = arguments.size() == 1 ? arguments.getFirst() : new None();
        return switch (this) {
            case PRINT -> {
                output.accept(arguments.stream().map(Builtin::text).collect(joining(" ")));
                yield new None();
            }
            case RANGE -> range(arguments);
            case LEN -> new Int(BigInteger.valueOf(itemsOf(only, arguments).count()));
            case ABS ->
                switch (only) {
                    case Whole whole -> new Int(whole.number().abs());
                    case Real(double value) -> new Real(Math.abs(value));
                    default -> throw uncovered(arguments);
                };
            case MIN -> best(CompareOperator.LT, arguments);
            case MAX -> best(CompareOperator.GT, arguments);
            // CPython adds floats with a correction term, so only ints are covered.
            case SUM ->
                itemsOf(only, arguments).reduce(new Int(BigInteger.ZERO), (total, item) -> {
                    if (item instanceof Real) {
                        throw Fault.uncovered("sum of floats");
                    }
                    return Arithmetic.binary(Operator.ADD, total, item);
                });
            case STR -> {
                if (arguments.size() != 1) {
                    throw uncovered(arguments);
                }
                yield new Str(text(only));
            }
            case INT ->
                switch (only) {
                    case Whole whole -> new Int(whole.number());
                    case Real(double value)
                    when Double.isFinite(value) -> new Int(new BigDecimal(value).toBigInteger());
                    default -> throw uncovered(arguments);
                };
            case ISINSTANCE -> isInstance(arguments);
        };
    }

    private static String text(Value value) {
        return value instanceof Str(String text) ? text : value.toString();
    }

    private Stream<Value> itemsOf(Value value, List<Value> arguments) {
        if (value instanceof Str || value instanceof Sequence || value instanceof Range) {
            return value.items();
        }
        throw uncovered(arguments);
    }

    private Value range(List<Value> arguments) {
        if (arguments.isEmpty() || arguments.size() > 3 || !arguments.stream().allMatch(Whole.class::isInstance)) {
            throw uncovered(arguments);
        }
        List<BigInteger> numbers =
                arguments.stream().map(argument -> ((Whole) argument).number()).toList();
        BigInteger step = numbers.size() == 3 ? numbers.get(2) : BigInteger.ONE;
        if (step.signum() == 0) {
            throw Fault.raised("ValueError", "range() arg 3 must not be zero");
        }
        return numbers.size() == 1
                ? new Range(BigInteger.ZERO, numbers.get(0), step)
                : new Range(numbers.get(0), numbers.get(1), step);
    }

    private Value best(CompareOperator beats, List<Value> arguments) {
        return (arguments.size() == 1 ? arguments.getFirst().items() : arguments.stream())
                .reduce((best, item) -> Comparison.holds(beats, item, best) ? item : best)
                .orElseThrow(() -> Fault.raised("ValueError", pythonName() + "() iterable argument is empty"));
    }

    private Value isInstance(List<Value> arguments) {
        if (arguments.size() == 2 && arguments.get(1) instanceof Builtin type && type.isClass()) {
            Value value = arguments.getFirst();
            return new Bool(type == INT ? value instanceof Whole : value.type().equals(type.pythonName()));
        }
        throw uncovered(arguments);
    }

    private Fault uncovered(List<Value> arguments) {
        return Fault.uncovered(
                pythonName() + arguments.stream().map(Value::type).collect(joining(", ", "(", ")")));
    }

    @Override
    public String toString() {
        return isClass() ? "<class '" + pythonName() + "'>" : "<built-in function " + pythonName() + ">";
    }
}
