package dev.pyc.api.stage;

import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.token.Token;
import java.util.List;

/** The stage from tokens to a syntax tree. It accepts what {@code ast.parse} does, and each {@link StatementSyntax}. */
public interface Parser {
    /** Parses the tokens of {@code file}, and throws {@link CompileError} at the first syntax error. */
    ModuleNode parse(SourceFile file, List<Token> tokens, Diagnostics warnings);
}
