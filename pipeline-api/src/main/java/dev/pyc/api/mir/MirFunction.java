package dev.pyc.api.mir;

/** A function in the mid-level IR. */
public record MirFunction() {}
