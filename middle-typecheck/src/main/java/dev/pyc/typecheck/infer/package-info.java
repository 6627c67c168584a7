/**
 * Whole-program inference, by abstract interpretation of the core. Locals are tracked along the control flow, the heap
 * by allocation site and by class, and a function is analysed once for each set of argument types, up to a bound.
 * Containers that meet in one variable share their places from then on, which keeps types small.
 */
package dev.pyc.typecheck.infer;
