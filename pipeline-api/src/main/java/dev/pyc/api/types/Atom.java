package dev.pyc.api.types;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One alternative of a {@link Type}. */
public sealed interface Atom {
    Atom NONE = new Plain("None");
    Atom FLOAT = new Plain("float");
    Atom COMPLEX = new Plain("complex");
    Atom STR = new Plain("str");
    Atom RANGE = new Plain("range");
    Atom SLICE = new Plain("slice");
    Bool BOOL = new Bool(null);
    Int INT = new Int(Int.EVERYDAY_BITS, null);

    enum Special implements Atom {
        /** Something that inference has lost track of. */
        ANY,
        UNBOUND,
        DONE
    }

    /** An exact instance of a built-in class that holds no other values. */
    record Plain(String className) implements Atom {}

    record Bool(@Nullable Boolean known) implements Atom {}

    /** @param bits an estimate of the magnitude, from how the number is made; sums are not expected to add to it */
    record Int(int bits, @Nullable BigInteger known) implements Atom {
        /** Counters, lengths and input. */
        public static final int EVERYDAY_BITS = 24;
        /** The most that a tagged word holds. */
        public static final int WORD_BITS = 62;

        public static final int WIDE_BITS = 126;
        public static final int UNBOUNDED = WIDE_BITS + 1;

        public Int {
            bits = Math.clamp(bits, 0, UNBOUNDED);
        }

        public static Int of(BigInteger number) {
            return new Int(number.bitLength(), number);
        }

        public Width width() {
            return bits <= WORD_BITS ? Width.WORD : bits <= WIDE_BITS ? Width.WIDE : Width.BIG;
        }
    }

    enum Width {
        WORD,
        /** Up to 128 bits. */
        WIDE,
        BIG
    }

    /** An exact instance of a built-in container or iterator, with a place for each of its type parameters. */
    record Container(String className, List<Place> places) implements Atom {}

    /** A tuple of known length. Other tuples are {@link Container}s. */
    record Tuple(List<Type> items) implements Atom {}

    /** @param isPartial whether its {@code __init__} may still be running */
    record Instance(ClassInfo info, boolean isPartial) implements Atom {}

    record ClassObject(ClassInfo info) implements Atom {}

    /** The namespace that a class body fills in. */
    record Namespace(ClassInfo info) implements Atom {}

    record Function(Closure closure) implements Atom {}

    /** A function that {@code staticmethod}, {@code classmethod} or {@code property} has wrapped. */
    record Descriptor(
            Binding binding, Closure function, @Nullable Closure setter) implements Atom {}

    /** What a function in a class receives first when it is reached through an instance. */
    enum Binding {
        METHOD,
        STATIC,
        CLASS,
        PROPERTY
    }

    /** A {@link Function} or {@link Named} method, with the value that it receives first. */
    record Bound(Atom receiver, Atom callee) implements Atom {}

    /** What {@code super(after, receiver)} gives. */
    record Super(ClassInfo after, Atom receiver) implements Atom {}

    /** What {@code LoadMethod} gives, except on a module; the call resolves it. */
    record Method(String name) implements Atom {}

    record ModuleObject(String name) implements Atom {}

    /** Something from the runtime or the unanalysed library, such as {@code math.sqrt}. See {@link NativeTable}. */
    record Named(String name) implements Atom {}
}
