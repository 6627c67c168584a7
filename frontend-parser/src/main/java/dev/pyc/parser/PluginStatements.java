package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.ELSE;
import static dev.pyc.api.token.TokenKind.NAME;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.ParserContext;
import dev.pyc.api.stage.StatementSyntax;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Hands statements to the plugins that added them, and is the parser that those plugins see. */
final class PluginStatements implements ParserContext {
    private final TokenStream in;
    private final Grammar grammar;
    private final Map<String, StatementSyntax> syntaxByKeyword;
    private int freshNames;

    PluginStatements(TokenStream in, Grammar grammar, Map<String, StatementSyntax> syntaxByKeyword) {
        this.in = in;
        this.grammar = grammar;
        this.syntaxByKeyword = syntaxByKeyword;
    }

    boolean atKeyword() {
        return in.at(NAME) && syntaxByKeyword.containsKey(in.peek().text());
    }

    /** Reads a line that starts with a plugin's keyword. Whatever is valid Python keeps its meaning. */
    List<Stmt> statement() {
        StatementSyntax syntax =
                Objects.requireNonNull(syntaxByKeyword.get(in.peek().text()));
        List<Stmt> python = in.attempt(grammar.simpleStatements::line);
        if (python != null) {
            return python;
        }
        Token keyword = in.peek();
        List<Stmt> statements = syntax.parse(this);
        if (in.peek().equals(keyword)) {
            throw new IllegalStateException(syntax.getClass().getName() + " read no tokens");
        }
        return statements.isEmpty() ? List.of(new Stmt.Pass(keyword.span())) : statements;
    }

    @Override
    public Token peek() {
        return in.peek();
    }

    @Override
    public Token next() {
        return in.next();
    }

    @Override
    public boolean accept(TokenKind kind) {
        return in.accept(kind);
    }

    @Override
    public Token expect(TokenKind kind) {
        return in.require(kind);
    }

    @Override
    public Expr expression() {
        return grammar.expressions.namedExpression();
    }

    @Override
    public Expr target() {
        return grammar.targets.starTarget();
    }

    @Override
    public List<Stmt> block(Token header) {
        return grammar.statements.block(header);
    }

    @Override
    public List<Stmt> elseBlock() {
        return grammar.statements.clause(ELSE);
    }

    @Override
    public String freshName(String hint) {
        return "$" + hint + "$" + freshNames++;
    }

    @Override
    public Span spanFrom(Token first) {
        return in.spanFrom(first);
    }

    @Override
    public CompileError error(Span span, String message) {
        return in.error(span, message);
    }
}
