package dev.pyc.api.core;

/** A variable or temporary of a function. It starts unbound, unless it is a parameter. */
public record Local(int index) implements Operand {}
