package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Value;
import org.jspecify.annotations.Nullable;

/**
 * The default method of {@link Val}. Declared there, it would make {@code Val} and the records that are its constants
 * initialise each other, which can deadlock two compilations in one JVM.
 */
interface MaybeBoxed {
    /** The same value as a word, where one is already at hand. */
    default @Nullable Value boxed() {
        return null;
    }
}
