package dev.pyc.api.core;

import dev.pyc.api.ast.Literal;
import java.util.List;

/** A value that is known while compiling. */
public sealed interface Constant extends Operand {
    Constant NONE = new Scalar(Literal.NONE);
    Constant TRUE = new Scalar(Literal.TRUE);
    Constant FALSE = new Scalar(Literal.FALSE);

    static Constant of(String text) {
        return new Scalar(new Literal.Str(text));
    }

    static Constant of(long number) {
        return new Scalar(new Literal.Int(number));
    }

    static Constant of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    record Scalar(Literal literal) implements Constant {}

    record Tuple(List<Constant> items) implements Constant {}

    record FrozenSet(List<Constant> items) implements Constant {}

    /** A name of the {@code builtins} module that the program cannot shadow or rebind. */
    record Builtin(String name) implements Constant {}

    /** The object of a module of the program. */
    record ModuleObject(String name) implements Constant {}

    /** Words that are not Python values. {@link Intrinsic#IS} tests for them. */
    enum Marker implements Constant {
        /** An operand that is left out, or what an unbound variable holds. */
        ABSENT,
        /** What some intrinsics give for "no more" or "not found". */
        DONE
    }
}
