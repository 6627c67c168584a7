package dev.pyc.api.mir;

import java.util.List;

/** Static data, aligned for any Python object. */
public record MirData(String symbol, Linkage linkage, List<Item> items) {
    public enum Linkage {
        /** Writable, and visible to other units. */
        EXPORTED,
        /** Writable. */
        PRIVATE,
        CONSTANT
    }

    public sealed interface Item {}

    /** A 64-bit constant or an address. */
    public record Word(Value value) implements Item {}

    public record Zeros(int words) implements Item {}

    /** One byte for each character, then a NUL. */
    public record Text(String latin1) implements Item {}
}
