package dev.pyc.api.ast;

import java.math.BigInteger;

/** The value of a constant. */
public sealed interface Literal {
    Literal NONE = new None();
    Literal TRUE = new Bool(true);
    Literal FALSE = new Bool(false);
    Literal ELLIPSIS = new Ellipsis();

    /** What Python's {@code repr} gives for the value. */
    String repr();

    record None() implements Literal {
        @Override
        public String repr() {
            return "None";
        }
    }

    record Ellipsis() implements Literal {
        @Override
        public String repr() {
            return "Ellipsis";
        }
    }

    record Bool(boolean value) implements Literal {
        @Override
        public String repr() {
            return value ? "True" : "False";
        }
    }

    record Int(BigInteger value) implements Literal {
        public Int(long value) {
            this(BigInteger.valueOf(value));
        }

        @Override
        public String repr() {
            return value.toString();
        }
    }

    @SuppressWarnings("AvoidCommonTypeNames") // Named for the Python type, and always written Literal.Float.
    record Float(double value) implements Literal {
        @Override
        public String repr() {
            return FloatRepr.of(value);
        }
    }

    /** An imaginary literal such as {@code 2j}, whose real part is zero. */
    record Complex(double imag) implements Literal {
        @Override
        public String repr() {
            return FloatRepr.of(imag).replaceFirst("\\.0$", "") + "j";
        }
    }

    record Str(PyString value) implements Literal {
        public Str(String value) {
            this(PyString.of(value));
        }

        @Override
        public String repr() {
            return value.repr();
        }
    }

    /** Holds one byte in each {@code char} of {@code latin1}, which keeps the record immutable and comparable. */
    record Bytes(String latin1) implements Literal {
        @Override
        public String repr() {
            return "b" + PyString.of(latin1).ascii();
        }
    }
}
