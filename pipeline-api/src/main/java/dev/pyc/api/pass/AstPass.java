package dev.pyc.api.pass;

import dev.pyc.api.stage.ParsedModule;

/** A pass over the syntax tree of each of the user's modules, before scopes and imports are resolved. */
public interface AstPass extends Pass<ParsedModule> {}
