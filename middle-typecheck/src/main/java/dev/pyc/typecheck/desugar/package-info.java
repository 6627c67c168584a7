/**
 * Translates the syntax tree of a module to the core language, in CPython's order of evaluation.
 *
 * <p>{@link dev.pyc.typecheck.desugar.ModuleDesugarer} is the way in. Each function gets a {@code Frame}, which holds
 * the {@code Code} being written and one translator for each topic of the language.
 */
package dev.pyc.typecheck.desugar;
