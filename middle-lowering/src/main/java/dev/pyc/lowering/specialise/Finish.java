package dev.pyc.lowering.specialise;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;

/** What is left of an op once the Python function that it calls has returned. */
sealed interface Finish {
    Finish PLAIN = new Plain();

    /** Nothing: the function's result is the op's. */
    record Plain() implements Finish {}

    /** The function is {@code __init__}, which must return None; the op's result is the instance. */
    record Construct(Value instance) implements Finish {}

    /** The op's result is what a function of the runtime makes of the function's, as for {@code len} or {@code in}. */
    record Convert(Primitive conversion) implements Finish {}

    /** The function overloads an operator, and may decline with NotImplemented. */
    record Operator(Intrinsic operator, CoreFunction method, Val left, Val right) implements Finish {}
}
