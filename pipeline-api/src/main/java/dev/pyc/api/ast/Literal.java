package dev.pyc.api.ast;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;

/** The value of a constant. */
public sealed interface Literal {
    Literal NONE = new None();
    Literal TRUE = new Bool(true);
    Literal FALSE = new Bool(false);
    Literal ELLIPSIS = new Ellipsis();

    /** What Python's {@code repr} gives for the value. */
    default String repr() {
        return switch (this) {
            case None _ -> "None";
            case Ellipsis _ -> "Ellipsis";
            case Bool(boolean value) -> value ? "True" : "False";
            case Int(BigInteger value) -> value.toString();
            case Float(double value) -> FloatRepr.of(value);
            case Complex(double imag) -> FloatRepr.of(imag).replaceFirst("\\.0$", "") + "j";
            case Str(PyString value) -> value.repr();
            case Bytes(String latin1) -> "b" + PyString.of(latin1).ascii();
        };
    }

    record None() implements Literal {}

    record Ellipsis() implements Literal {}

    record Bool(boolean value) implements Literal {}

    record Int(BigInteger value) implements Literal {
        public Int(long value) {
            this(BigInteger.valueOf(value));
        }
    }

    @SuppressWarnings("AvoidCommonTypeNames") // Named for the Python type, and always written Literal.Float.
    record Float(double value) implements Literal {}

    /** An imaginary literal such as {@code 2j}, whose real part is zero. */
    record Complex(double imag) implements Literal {}

    record Str(PyString value) implements Literal {
        public Str(String value) {
            this(PyString.of(value));
        }
    }

    /** Holds one byte in each {@code char} of {@code latin1}, which keeps the record immutable and comparable. */
    record Bytes(String latin1) implements Literal {
        public byte[] toArray() {
            return latin1.getBytes(StandardCharsets.ISO_8859_1);
        }
    }
}
