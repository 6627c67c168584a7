package dev.pyc.api.core;

/** What an op reads. */
public sealed interface Operand permits Local, Constant {}
