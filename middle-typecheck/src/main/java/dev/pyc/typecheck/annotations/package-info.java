/** Checks annotations against what a function's own text says. */
package dev.pyc.typecheck.annotations;
