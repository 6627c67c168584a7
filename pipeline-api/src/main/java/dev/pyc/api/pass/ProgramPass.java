package dev.pyc.api.pass;

import dev.pyc.api.mir.MirProgram;

/**
 * A pass over all the MIR at once, ordered together with the {@link FunctionPass}es. A unit that it changes must lose
 * its cache key.
 */
public interface ProgramPass extends Pass<MirProgram> {}
