/**
 * {@code pyc explain}. The optimised MIR says what is left on each line of hot code, and inference's findings say why.
 */
package dev.pyc.lowering.explain;
