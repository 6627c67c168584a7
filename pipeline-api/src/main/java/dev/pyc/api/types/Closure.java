package dev.pyc.api.types;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import org.jspecify.annotations.Nullable;

/** The function objects that one {@code def} or {@code lambda} makes in one specialisation of the code around it. */
public interface Closure {
    CoreFunction function();

    /** Whether the definition is expected to run just once. */
    boolean isSingle();

    boolean hasDefault(int parameter);

    /** A parameter's default, if it is a constant of the function's module. */
    @Nullable
    Constant constantDefault(int parameter);

    /** How many positional parameters have defaults. */
    int positionalDefaults();
}
