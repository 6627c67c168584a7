package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Closure;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.Symbols;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Python value as specialised code holds it. Unlike an inferred type, what a {@code Val} says is certain. */
sealed interface Val extends MaybeBoxed {
    Val NONE = new Word(Symbols.NONE);
    Val UNBOUND = new Word(Symbols.NULL);

    /** Any value, tagged. */
    record Word(Value boxed) implements Val {}

    record Int(Value raw, @Nullable Value boxed) implements Val {
        Int(Value raw) {
            this(raw, null);
        }

        static Int of(long number) {
            return new Int(Value.i64(number));
        }
    }

    /** An int in 128 bits. */
    record Wide(Value raw) implements Val {}

    /** An int that is known, and too large for 64 bits. */
    record Huge(BigInteger number, Val source) implements Val {}

    /**
     * Int arithmetic that has not been done yet, because a mask or a remainder may make the full result needless.
     *
     * @param width what the result is expected to need
     */
    record Pending(Intrinsic operator, Val left, Val right, Atom.Width width) implements Val {
        int size() {
            return 1 + (left instanceof Pending a ? a.size() : 0) + (right instanceof Pending b ? b.size() : 0);
        }
    }

    record Real(Value raw, @Nullable Value boxed) implements Val {
        Real(Value raw) {
            this(raw, null);
        }
    }

    record Bool(Value raw) implements Val {
        static Bool of(boolean truth) {
            return new Bool(Value.bool(truth));
        }
    }

    /** An int or a float, as the flag says. */
    record Either(Value isReal, Value integer, Value real) implements Val {}

    /** A str of one character. */
    record Char(Value codePoint) implements Val {}

    /** @param source the tuple object, if it exists; otherwise it is made only when something needs it */
    record Tuple(List<Val> items, @Nullable Val source) implements Val {}

    /** A constant that is still in its module's table. */
    record Literal(ModuleImage image, Constant constant) implements Val {}

    /**
     * A method that has been looked up and is about to be called.
     *
     * @param owner for an instance, the id of its shape; otherwise the address of the built-in type
     */
    record Method(String name, Value owner) implements Val {}

    /** A method that {@code super} has found, and is about to be called on the receiver. */
    record Inherited(Closure function, Value receiver) implements Val {}

    /** What {@code super(after, receiver)} would give. */
    record Super(Value after, Value receiver) implements Val {}

    /** A local that is still only in the baseline's frame. */
    record InFrame(Local local) implements Val {}

    /** The value, if it is a known int. */
    static @Nullable BigInteger knownInt(Val value) {
        return switch (value) {
            case Int(Value.Imm known, var _) -> BigInteger.valueOf(known.bits());
            case Huge huge -> huge.number();
            default -> null;
        };
    }

    /** Whether it is an int that is not behind a tag. */
    static boolean isRawInt(Val value) {
        return value instanceof Int
                || value instanceof Wide
                || value instanceof Pending
                || (value instanceof Huge huge && huge.number().bitLength() <= Atom.Int.WIDE_BITS);
    }
}
