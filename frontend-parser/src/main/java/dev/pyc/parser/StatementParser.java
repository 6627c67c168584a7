package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.AS;
import static dev.pyc.api.token.TokenKind.ASYNC;
import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DEDENT;
import static dev.pyc.api.token.TokenKind.ELIF;
import static dev.pyc.api.token.TokenKind.ELSE;
import static dev.pyc.api.token.TokenKind.ENDMARKER;
import static dev.pyc.api.token.TokenKind.EXCEPT;
import static dev.pyc.api.token.TokenKind.FINALLY;
import static dev.pyc.api.token.TokenKind.IN;
import static dev.pyc.api.token.TokenKind.INDENT;
import static dev.pyc.api.token.TokenKind.LPAR;
import static dev.pyc.api.token.TokenKind.NEWLINE;
import static dev.pyc.api.token.TokenKind.RPAR;
import static dev.pyc.api.token.TokenKind.STAR;
import static dev.pyc.api.token.TokenKind.TRY;

import dev.pyc.api.ast.ExceptHandler;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.WithItem;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks, and the compound statements that direct control. */
final class StatementParser {
    private final TokenStream in;
    private final Grammar grammar;

    StatementParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // file: statement* ENDMARKER
    ModuleNode module() {
        Token first = in.peek();
        return new ModuleNode(statementsUntil(ENDMARKER), in.spanFrom(first));
    }

    // statement: compound_stmt | simple_stmts
    private List<Stmt> statementsUntil(TokenKind end) {
        List<Stmt> body = new ArrayList<>();
        while (!in.at(end)) {
            switch (in.kind()) {
                case IF -> body.add(ifStatement());
                case WHILE -> body.add(whileStatement());
                case FOR -> body.add(forStatement());
                case TRY -> body.add(tryStatement());
                case WITH -> body.add(withStatement());
                case DEF, CLASS, AT -> body.add(grammar.definitions.definition());
                case ASYNC -> body.add(asyncStatement());
                default -> body.addAll(softKeywordOrSimpleStatements());
            }
        }
        return body;
    }

    private List<Stmt> softKeywordOrSimpleStatements() {
        if (in.peek().isName("match") && grammar.patterns.atMatchStatement()) {
            return List.of(grammar.patterns.matchStatement());
        }
        return grammar.plugins.atKeyword() ? grammar.plugins.statement() : grammar.simpleStatements.line();
    }

    private Stmt asyncStatement() {
        return switch (in.peek(1).kind()) {
            case FOR -> forStatement();
            case WITH -> withStatement();
            default -> grammar.definitions.definition();
        };
    }

    // block: ':' (NEWLINE INDENT statement+ DEDENT | simple_stmts)
    List<Stmt> block(Token header) {
        return block(header, null);
    }

    /** {@code owner} names the statement in a message, where its keyword does not. */
    List<Stmt> block(Token header, @Nullable String owner) {
        in.colon();
        if (!in.at(NEWLINE)) {
            return grammar.simpleStatements.line();
        }
        indent(header, owner);
        List<Stmt> body = statementsUntil(DEDENT);
        in.next();
        return body;
    }

    // NEWLINE INDENT
    void indent(Token header, @Nullable String owner) {
        in.expect(NEWLINE);
        if (!in.accept(INDENT)) {
            throw in.errorHere("expected an indented block after %s on line %d"
                    .formatted(
                            owner == null ? "'" + header.text() + "' statement" : owner,
                            header.span().line()));
        }
    }

    /** The block of a keyword that takes nothing before its colon; no statements if that keyword does not come. */
    List<Stmt> clause(TokenKind keyword) {
        if (!in.at(keyword)) {
            return List.of();
        }
        Token header = in.next();
        if (!in.at(COLON)) {
            throw in.missing(COLON);
        }
        return block(header);
    }

    // if_stmt: ('if' | 'elif') named_expression block [elif_stmt | 'else' block]
    private Stmt ifStatement() {
        Token first = in.next();
        in.nesting.enter(first.span());
        Expr test = grammar.expressions.namedExpression();
        List<Stmt> body = block(first);
        List<Stmt> orelse = in.at(ELIF) ? List.of(ifStatement()) : clause(ELSE);
        in.nesting.leave();
        return new Stmt.If(test, body, orelse, in.spanFrom(first));
    }

    // while_stmt: 'while' named_expression block ['else' block]
    private Stmt whileStatement() {
        Token first = in.next();
        Expr test = grammar.expressions.namedExpression();
        return new Stmt.While(test, block(first), clause(ELSE), in.spanFrom(first));
    }

    // for_stmt: ['async'] 'for' star_targets 'in' star_expressions block ['else' block]
    private Stmt forStatement() {
        Token first = in.peek();
        boolean isAsync = in.accept(ASYNC);
        Token keyword = in.next();
        Expr target = grammar.targets.starTargets();
        in.expect(IN);
        Expr iter = grammar.expressions.starExpressions();
        List<Stmt> body = block(keyword);
        List<Stmt> orelse = clause(ELSE);
        return isAsync
                ? new Stmt.AsyncFor(target, iter, body, orelse, in.spanFrom(first))
                : new Stmt.For(target, iter, body, orelse, in.spanFrom(first));
    }

    // with_stmt: ['async'] 'with' ('(' ','.with_item+ [','] ')' | ','.with_item+) block
    private Stmt withStatement() {
        Token first = in.peek();
        boolean isAsync = in.accept(ASYNC);
        Token keyword = in.next();
        List<WithItem> items = null;
        if (in.at(LPAR)) {
            items = parenthesesHoldAs() ? parenthesizedItems() : in.attempt(this::parenthesizedItemsBeforeColon);
        }
        if (items == null) {
            items = withItems(/* parenthesized= */ false);
        }
        List<Stmt> body = block(keyword);
        return isAsync
                ? new Stmt.AsyncWith(items, body, in.spanFrom(first))
                : new Stmt.With(items, body, in.spanFrom(first));
    }

    /** No expression holds an {@code as}, so parentheses around one must enclose the items. */
    private boolean parenthesesHoldAs() {
        int depth = 1;
        for (int distance = 1; depth > 0 && in.peek(distance).kind() != ENDMARKER; distance++) {
            if (in.peek(distance).kind() == AS) {
                return true;
            }
            depth += TokenStream.bracketStep(in.peek(distance));
        }
        return false;
    }

    private @Nullable List<WithItem> parenthesizedItemsBeforeColon() {
        List<WithItem> items = parenthesizedItems();
        return in.at(COLON) ? items : null;
    }

    private List<WithItem> parenthesizedItems() {
        in.next();
        List<WithItem> items = withItems(/* parenthesized= */ true);
        in.expect(RPAR);
        return items;
    }

    // with_item: expression ['as' star_target]
    private List<WithItem> withItems(boolean parenthesized) {
        List<WithItem> items = new ArrayList<>();
        do {
            Token first = in.peek();
            Expr manager = grammar.expressions.expression();
            Expr target = in.accept(AS) ? grammar.targets.starTarget() : null;
            items.add(new WithItem(manager, target, in.spanFrom(first)));
        } while (in.accept(COMMA) && !(parenthesized && in.at(RPAR)));
        return items;
    }

    // try_stmt: 'try' block ('finally' block | except_block+ ['else' block] ['finally' block])
    private Stmt tryStatement() {
        Token first = in.peek();
        List<Stmt> body = clause(TRY);
        if (!in.at(EXCEPT) && !in.at(FINALLY)) {
            throw in.errorHere("expected 'except' or 'finally' block");
        }
        boolean star = in.at(EXCEPT, STAR);
        List<ExceptHandler> handlers = new ArrayList<>();
        while (in.at(EXCEPT)) {
            if (in.at(EXCEPT, STAR) != star) {
                throw in.errorHere("cannot have both 'except' and 'except*' on the same 'try'");
            }
            handlers.add(handler());
        }
        List<Stmt> orelse = clause(ELSE);
        List<Stmt> finalbody = clause(FINALLY);
        return star
                ? new Stmt.TryStar(body, handlers, orelse, finalbody, in.spanFrom(first))
                : new Stmt.Try(body, handlers, orelse, finalbody, in.spanFrom(first));
    }

    // except_block: 'except' [['*'] expression ['as' NAME]] block
    private ExceptHandler handler() {
        Token first = in.next();
        boolean star = in.accept(STAR);
        boolean bare = in.at(COLON) || in.at(NEWLINE);
        if (star && bare) {
            throw in.errorHere("expected one or more exception types");
        }
        Token typeStart = in.peek();
        Expr type = bare ? null : grammar.expressions.expression();
        if (type != null && in.accept(COMMA)) {
            grammar.expressions.starExpressions();
            throw in.error(in.spanFrom(typeStart), "multiple exception types must be parenthesized");
        }
        String name = in.accept(AS) ? in.name() : null;
        return new ExceptHandler(type, name, block(first, star ? "'except*' statement" : null), in.spanFrom(first));
    }
}
