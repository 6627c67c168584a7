package dev.pyc.api.types;

import dev.pyc.api.core.CoreProgram;

/** A whole program, desugared, with its inferred types. */
public record TypedProgram(CoreProgram core) {}
