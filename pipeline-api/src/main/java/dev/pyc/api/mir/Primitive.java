package dev.pyc.api.mir;

import java.util.List;
import java.util.Locale;

/** Something to call: a function of the runtime or of the program. */
public record Primitive(String symbol, List<MirType> parameters, List<MirType> results, Effect effect) {
    /** What a call may do, from least to most. */
    public enum Effect {
        /** Its results depend on its arguments alone. */
        PURE,
        /** It reads memory and may allocate, but changes nothing that the program sees. */
        READS,
        /** It may change lists, dicts and sets, and may raise, but runs no Python code. */
        CONTAINERS,
        /** It may do anything. */
        ANY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isRemovable() {
        return effect == Effect.PURE || effect == Effect.READS;
    }
}
