/** Finds the modules of a program, works out what they may do to one another, and has each one desugared. */
package dev.pyc.typecheck.imports;
