package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.FROM;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.NEWLINE;
import static dev.pyc.api.token.TokenKind.SEMI;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.token.Token;
import java.util.ArrayList;
import java.util.List;

/** The statements that have no block. */
final class SimpleStatementParser {
    private final TokenStream in;
    private final Grammar grammar;

    SimpleStatementParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // simple_stmts: ';'.simple_stmt+ [';'] NEWLINE
    List<Stmt> line() {
        List<Stmt> statements = new ArrayList<>();
        do {
            statements.add(statement());
        } while (in.accept(SEMI) && !in.at(NEWLINE));
        in.expect(NEWLINE);
        return statements;
    }

    private Stmt statement() {
        Token first = in.peek();
        return switch (first.kind()) {
            case PASS -> new Stmt.Pass(in.next().span());
            case BREAK -> new Stmt.Break(in.next().span());
            case CONTINUE -> new Stmt.Continue(in.next().span());
            case RETURN -> returnStatement();
            case RAISE -> raiseStatement();
            case ASSERT -> assertStatement();
            case DEL -> delStatement();
            case GLOBAL -> new Stmt.Global(declaredNames(), in.spanFrom(first));
            case NONLOCAL -> new Stmt.Nonlocal(declaredNames(), in.spanFrom(first));
            case IMPORT -> grammar.imports.importStatement();
            case FROM -> grammar.imports.fromStatement();
            default ->
                first.isName("type") && in.at(NAME, NAME)
                        ? grammar.definitions.typeAlias()
                        : grammar.assignments.expressionStatement();
        };
    }

    // return_stmt: 'return' [star_expressions]
    private Stmt returnStatement() {
        Token first = in.next();
        Expr value = grammar.expressions.atStarExpression() ? grammar.expressions.starExpressions() : null;
        return new Stmt.Return(value, in.spanFrom(first));
    }

    // raise_stmt: 'raise' [expression ['from' expression]]
    private Stmt raiseStatement() {
        Token first = in.next();
        Expr exception = grammar.expressions.atExpression() ? grammar.expressions.expression() : null;
        Expr cause = exception != null && in.accept(FROM) ? grammar.expressions.expression() : null;
        return new Stmt.Raise(exception, cause, in.spanFrom(first));
    }

    // assert_stmt: 'assert' expression [',' expression]
    private Stmt assertStatement() {
        Token first = in.next();
        Expr test = grammar.expressions.expression();
        Expr message = in.accept(COMMA) ? grammar.expressions.expression() : null;
        return grammar.slips.checked(new Stmt.Assert(test, message, in.spanFrom(first)));
    }

    // del_stmt: 'del' del_targets
    private Stmt delStatement() {
        Token first = in.next();
        return new Stmt.Delete(grammar.targets.delTargets(), in.spanFrom(first));
    }

    // ('global' | 'nonlocal') ','.NAME+
    private List<String> declaredNames() {
        in.next();
        List<String> names = new ArrayList<>();
        do {
            names.add(in.name());
        } while (in.accept(COMMA));
        return names;
    }
}
