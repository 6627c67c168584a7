/**
 * The core language: what is left of Python after scopes are resolved and every statement is desugared. A function is a
 * graph of blocks of {@link dev.pyc.api.core.Op}s over numbered locals. Inference runs on it, and both tiers of code
 * are made from it, which is what lets specialised code hand over to the baseline at any op.
 */
package dev.pyc.api.core;
