package dev.pyc.lowering.abi;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.mir.Value;
import dev.pyc.api.mir.Value.Address;

/** The fixed words of the runtime, and the names of what each module's unit exports. */
public final class Symbols {
    public static final Value NULL = Value.word(0);
    public static final Value DONE = Value.word(8);
    public static final Address NONE = new Address("pyc_none");
    public static final Address TRUE = new Address("pyc_true");
    public static final Address FALSE = new Address("pyc_false");
    public static final Address NOT_IMPLEMENTED = new Address("pyc_not_implemented");
    public static final Address INTERRUPTED = new Address("pyc_interrupted");
    public static final Address DEPTH_LEFT = new Address("pyc_depth_left");

    private Symbols() {}

    /** A built-in type, which is also the shape of its exact instances. */
    public static Address type(String name) {
        return new Address("pyc_" + name + "_type");
    }

    /** Also the module object. */
    public static Address unit(String module) {
        return new Address("unit." + module);
    }

    public static Address constants(String module) {
        return new Address("constants." + module);
    }

    public static Address globals(String module) {
        return new Address("globals." + module);
    }

    /** Also the first function object that is made from the code. */
    public static Address code(CoreFunction function) {
        return new Address("code." + function.module() + "." + function.index());
    }
}
