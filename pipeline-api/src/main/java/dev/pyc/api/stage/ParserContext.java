package dev.pyc.api.stage;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.List;

/** The parser as a {@link StatementSyntax} sees it. What reads input throws {@link CompileError} if it does not fit. */
public interface ParserContext {
    /** The next token, which stays unread. */
    Token peek();

    /** Reads the next token. */
    Token next();

    /** Reads the next token if it is of this kind. */
    boolean accept(TokenKind kind);

    /** Reads the next token, which must be of this kind. */
    Token expect(TokenKind kind);

    /** Reads one expression, stopping before a comma. */
    Expr expression();

    /** Reads one assignment target, such as {@code x}, {@code a[i]} or {@code (k, v)}, stopping before a comma. */
    Expr target();

    /** Reads a colon and the block after it. {@code header} is the keyword that owns the block, for messages. */
    List<Stmt> block(Token header);

    /** Reads an {@code else} clause if one follows; otherwise returns no statements. */
    List<Stmt> elseBlock();

    /** A variable name that no source text can spell and that no other call for this file returns. */
    String freshName(String hint);

    /** From the start of {@code first} to the end of what has been read. */
    Span spanFrom(Token first);

    /** A syntax error for the caller to throw. */
    CompileError error(Span span, String message);
}
