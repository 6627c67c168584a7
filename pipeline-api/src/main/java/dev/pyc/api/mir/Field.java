package dev.pyc.api.mir;

/**
 * A place in memory, relative to a base address.
 *
 * @param region accesses to different regions never overlap
 */
public record Field(String region, MirType type, int offset, Stability stability) {
    /** The region of places that a signal handler changes, so that no load of them may be moved or dropped. */
    public static final String VOLATILE = "volatile";

    /** Which calls may change a place. */
    public enum Stability {
        /** None: it keeps its value once the object is built. */
        FINAL,
        /** Those that may do anything. */
        MUTABLE,
        /** Also those that change containers. */
        CONTAINER;

        public boolean survives(Primitive.Effect effect) {
            return switch (effect) {
                case PURE, READS -> true;
                case CONTAINERS -> this != CONTAINER;
                case ANY -> this == FINAL;
            };
        }
    }

    /** The element with this index, when the field is the start of an array. */
    public Field element(int index) {
        return new Field(region, type, offset + index * (type.bits() / Byte.SIZE), stability);
    }
}
