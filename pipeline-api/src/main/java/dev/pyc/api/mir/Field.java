package dev.pyc.api.mir;

/**
 * A place in memory, relative to a base address.
 *
 * @param region accesses to different regions never overlap
 * @param isFinal whether the place keeps its value once the object is built, whatever is called
 */
public record Field(String region, MirType type, int offset, boolean isFinal) {
    public static Field mutable(String region, MirType type, int offset) {
        return new Field(region, type, offset, false);
    }

    public static Field fixed(String region, MirType type, int offset) {
        return new Field(region, type, offset, true);
    }

    /** The element with this index, when the field is the start of an array. */
    public Field element(int index) {
        return new Field(region, type, offset + index * (type.bits() / Byte.SIZE), isFinal);
    }
}
