package dev.pyc.api.mir;

import java.util.Locale;

/** The machine types. */
public enum MirType {
    BOOL(1),
    I8(8),
    I32(32),
    I64(64),
    I128(128),
    F64(64),
    /** A tagged Python value, or an address. */
    WORD(64);

    private final int bits;

    MirType(int bits) {
        this.bits = bits;
    }

    public int bits() {
        return bits;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
