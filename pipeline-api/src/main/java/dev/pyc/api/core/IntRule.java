package dev.pyc.api.core;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function from ints to ints that fit one machine register, and that depends on the low 64 bits of its argument alone.
 * {@link Op.Adjust} applies it. Each stage asks for it in its own terms, and all the answers must agree.
 */
public interface IntRule {
    /** The register that holds a result, as a signed number of at most 64 bits. */
    MirType register();

    /** For constants. */
    BigInteger apply(BigInteger exact);

    /** For generic code: a function from a Value to a Value, which cannot fail and leaves all but exact ints alone. */
    Primitive primitive();

    /** For specialised code: from the low 64 bits of an int to the {@link #register}. */
    Value emit(MirBuilder code, Value lowBits);

    /**
     * For annotated functions: an operator and then the rule, from and to the {@link #register}. Null if there is no code
     * for that which cannot fail.
     */
    @Nullable
    Value emit(MirBuilder code, Intrinsic operator, List<Value> operands);
}
