package dev.pyc.api.pass;

import dev.pyc.api.types.TypedProgram;

/** A pass over the whole typed program, before it is lowered. */
public interface TypedPass extends Pass<TypedProgram> {}
