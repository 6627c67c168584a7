package dev.pyc.api.stage;

import dev.pyc.api.types.TypedProgram;

/** Resolves the imports and scopes of a whole program, desugars it, and infers its types. */
public interface TypeChecker {
    TypedProgram check(ParsedModule main, ModuleFinder finder);
}
