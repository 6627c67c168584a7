package dev.pyc.api.stage;

import dev.pyc.api.ast.Stmt;
import java.util.List;

/**
 * A statement that a plugin adds to the grammar, by adding a binding to Guice's {@code Multibinder} of this type.
 *
 * <p>Its keyword is soft, like {@code match}: a line that starts with the keyword and is a valid simple statement of
 * Python keeps that meaning. Only other lines are handed to {@link #parse}.
 */
public interface StatementSyntax {
    /** The name that the statement starts with. */
    String keyword();

    /**
     * Reads the statement, from its keyword to the end of its last block or its {@code NEWLINE}, and returns the
     * ordinary statements that it stands for.
     */
    List<Stmt> parse(ParserContext parser);
}
