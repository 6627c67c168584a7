package dev.pyc.plugins.stack;

import static java.util.stream.Collectors.joining;

import dev.pyc.api.ast.Literal;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** What the stack holds. {@code toString} is Python's {@code repr}. */
sealed interface Value
        permits Value.None, Value.Whole, Value.Real, Value.Str, Value.Sequence, Value.Range, Value.Cursor, Builtin {
    /** An int or a bool. */
    sealed interface Whole extends Value {
        BigInteger number();
    }

    record None() implements Value {
        @Override
        public String toString() {
            return "None";
        }
    }

    record Bool(boolean value) implements Whole {
        @Override
        public BigInteger number() {
            return value ? BigInteger.ONE : BigInteger.ZERO;
        }

        @Override
        public String toString() {
            return value ? "True" : "False";
        }
    }

    record Int(BigInteger number) implements Whole {
        @Override
        public String toString() {
            return number.toString();
        }
    }

    record Real(double value) implements Value {
        @Override
        public String toString() {
            return new Literal.Float(value).repr();
        }
    }

    record Str(String text) implements Value {
        @Override
        public String toString() {
            return new Literal.Str(text).repr();
        }
    }

    /** A list or a tuple, which the machine never changes. */
    record Sequence(String kind, List<Value> elements) implements Value {
        @Override
        public String toString() {
            String inside = elements.stream().map(Value::toString).collect(joining(", "));
            return kind.equals("list") ? "[" + inside + "]" : "(" + inside + (elements.size() == 1 ? ",)" : ")");
        }
    }

    record Range(BigInteger start, BigInteger stop, BigInteger step) implements Value {
        @Override
        public String toString() {
            return "range(" + start + ", " + stop + (step.equals(BigInteger.ONE) ? "" : ", " + step) + ")";
        }
    }

    record Cursor(Iterator<? extends Value> rest) implements Value {
        @Override
        public String toString() {
            return "<iterator>";
        }
    }

    /** The name of the value's class in Python. */
    default String type() {
        return switch (this) {
            case None _ -> "NoneType";
            case Bool _ -> "bool";
            case Int _ -> "int";
            case Real _ -> "float";
            case Str _ -> "str";
            case Sequence sequence -> sequence.kind();
            case Range _ -> "range";
            case Cursor _ -> "iterator";
            case Builtin builtin -> builtin.isClass() ? "type" : "builtin_function_or_method";
        };
    }

    default boolean isTrue() {
        return switch (this) {
            case None _ -> false;
            case Whole whole -> whole.number().signum() != 0;
            case Real(double value) -> value != 0;
            case Str _, Sequence _, Range _ -> items().findAny().isPresent();
            case Cursor _, Builtin _ -> true;
        };
    }

    default Stream<Value> items() {
        return switch (this) {
            case Str(String text) -> text.codePoints().mapToObj(c -> new Str(Character.toString(c)));
            case Sequence sequence -> sequence.elements().stream();
            case Range(var start, var stop, var step) ->
                Stream.iterate(start, n -> stop.compareTo(n) == step.signum(), step::add)
                        .map(Int::new);
            default -> throw Fault.raised("TypeError", "'" + type() + "' object is not iterable");
        };
    }
}
