package dev.pyc.lowering.abi;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import java.math.BigInteger;

/** How ints and floats are packed into a word; {@code value.h} is the definition. */
public final class Tags {
    public static final long MASK = 3;
    public static final long FLOAT = 2;
    public static final long FLOAT_BIAS = 0x28L << 56;
    public static final int FLOAT_ROTATION = 4;

    private Tags() {}

    public static boolean isSmall(BigInteger number) {
        return number.bitLength() < Long.SIZE - 1;
    }

    public static long small(long number) {
        return number << 1 | 1;
    }

    /** Emits the inverse of {@link #small}. */
    public static Value untag(MirBuilder code, Value word) {
        return code.compute(Opcode.ASHR, code.convert(Opcode.BITS, word, MirType.I64), Value.i64(1));
    }

    /** Meaningful if its tag is {@link #FLOAT}. */
    public static long tagFloat(double number) {
        return Long.rotateLeft(Double.doubleToRawLongBits(number) + FLOAT_BIAS, FLOAT_ROTATION);
    }
}
