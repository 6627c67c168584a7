package dev.pyc.api.types;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code object.__setattr__(instance, "name", value)}, which is how frozen classes give their instances fields. */
public final class PlainStore {
    public static final String METHOD = "__setattr__";
    public static final Constant OBJECT = new Constant.Builtin("object");

    /** Positions among the op's operands. */
    public static final int INSTANCE = 2;

    public static final int VALUE = 4;

    private PlainStore() {}

    /** The name that an op stores in this way; null if it is any other op. */
    public static @Nullable String nameIn(Op op, List<Type> operands) {
        return op instanceof Op.CallMethod call
                        && call.keywords().isEmpty()
                        && operands.size() == VALUE + 1
                        && operands.getFirst().is(new Atom.Method(METHOD))
                        && call.arguments().getFirst().equals(OBJECT)
                        && op.operands().get(INSTANCE + 1) instanceof Constant.Scalar(Literal.Str(var name))
                ? name.toString()
                : null;
    }
}
