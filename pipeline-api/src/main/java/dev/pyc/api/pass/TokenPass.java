package dev.pyc.api.pass;

import dev.pyc.api.token.Token;
import java.util.List;

/** A pass over the tokens of each of the user's modules, before they are parsed. It must keep the end marker last. */
public interface TokenPass extends Pass<List<Token>> {}
