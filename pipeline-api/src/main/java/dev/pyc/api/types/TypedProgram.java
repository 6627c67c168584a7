package dev.pyc.api.types;

/** A whole program, desugared, with its inferred types. */
public record TypedProgram() {}
