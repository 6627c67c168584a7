package dev.pyc.api.stage;

import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.types.TypedProgram;

/** Writes the answer of {@code pyc explain}: where the optimised program stays dynamic, and why. */
public interface Explainer {
    String explain(TypedProgram typed, MirProgram optimized);
}
