package dev.pyc.api.types;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Local;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function as it runs with one set of argument types. */
public interface Specialisation {
    /**
     * What inference found for one op or terminator.
     *
     * @param operands in the order of the op's operands
     * @param calls the Python functions that it runs
     */
    record Finding(List<Type> operands, Type result, List<Invocation> calls) {}

    /** @param isCallback whether the runtime makes the call, so that it cannot be direct */
    record Invocation(Closure callee, Specialisation target, boolean isCallback) {}

    CoreFunction function();

    List<Type> parameters();

    /** What it returns; for a generator, what it yields. */
    Type result();

    /** Whether it is on a cycle of calls. */
    boolean isRecursive();

    /** Every call of a Python function that it makes. */
    List<Invocation> invocations();

    boolean reaches(int block);

    /** The type of a local that is live at the start of a block that it reaches. */
    Type typeAt(int block, Local local);

    /** For an op, or for the terminator, which is one past the last op; null if it is not reached. */
    @Nullable
    Finding finding(int block, int op);
}
