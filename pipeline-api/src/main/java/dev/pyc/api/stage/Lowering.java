package dev.pyc.api.stage;

import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.types.TypedProgram;

/** Translates a typed program to MIR. The driver then runs the MIR passes over the result. */
public interface Lowering {
    MirProgram lower(TypedProgram program);
}
