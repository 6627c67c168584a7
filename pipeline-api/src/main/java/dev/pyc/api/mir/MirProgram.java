package dev.pyc.api.mir;

/** A whole program in the mid-level IR. */
public record MirProgram() {}
