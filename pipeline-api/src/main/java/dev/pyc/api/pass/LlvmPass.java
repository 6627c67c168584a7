package dev.pyc.api.pass;

/**
 * A pass over the LLVM IR of each unit that is not cached, before LLVM optimises it. The IR is text, so that a plugin
 * needs no binding to LLVM.
 */
public interface LlvmPass extends Pass<String> {}
