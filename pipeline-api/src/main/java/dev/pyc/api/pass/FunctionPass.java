package dev.pyc.api.pass;

import dev.pyc.api.mir.MirFunction;

/** A pass over MIR, run on each function of the units that are marked optimisable. */
public interface FunctionPass extends Pass<MirFunction> {}
