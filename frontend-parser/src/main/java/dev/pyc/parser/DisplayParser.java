package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.ASYNC;
import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COLONEQUAL;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DOUBLESTAR;
import static dev.pyc.api.token.TokenKind.FOR;
import static dev.pyc.api.token.TokenKind.IF;
import static dev.pyc.api.token.TokenKind.IN;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.RBRACE;
import static dev.pyc.api.token.TokenKind.RPAR;
import static dev.pyc.api.token.TokenKind.RSQB;
import static dev.pyc.api.token.TokenKind.STAR;
import static dev.pyc.api.token.TokenKind.YIELD;

import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands in brackets: groups, tuples, lists, sets, dicts and comprehensions. */
final class DisplayParser {
    private final TokenStream in;
    private final Grammar grammar;

    DisplayParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // parenthesized: '(' [yield_expr | named_expression [for_if_clauses] | star_named_expressions] ')'
    Expr parenthesized() {
        Token open = in.next();
        if (in.accept(RPAR)) {
            return new Expr.Tuple(List.of(), ExprContext.LOAD, in.spanFrom(open));
        }
        if (in.at(DOUBLESTAR)) {
            throw in.errorHere("cannot use double starred expression here");
        }
        if (in.at(YIELD)) {
            return closedBy(RPAR, grammar.expressions.yieldExpression());
        }
        Expr head = grammar.expressions.starNamedExpression();
        if (atComprehension()) {
            return new Expr.GeneratorExp(head, closedBy(RPAR, clausesFor(head)), in.spanFrom(open));
        }
        if (in.at(COMMA)) {
            return new Expr.Tuple(items(head, RPAR), ExprContext.LOAD, in.spanFrom(open));
        }
        in.expect(RPAR);
        if (head instanceof Expr.Starred) {
            throw in.error(head.span(), "cannot use starred expression here");
        }
        return head;
    }

    // bracketed: '[' [named_expression for_if_clauses | star_named_expressions] ']'
    Expr bracketed() {
        Token open = in.next();
        if (in.accept(RSQB)) {
            return new Expr.ListExpr(List.of(), ExprContext.LOAD, in.spanFrom(open));
        }
        Expr head = grammar.expressions.starNamedExpression();
        return atComprehension()
                ? new Expr.ListComp(head, closedBy(RSQB, clausesFor(head)), in.spanFrom(open))
                : new Expr.ListExpr(items(head, RSQB), ExprContext.LOAD, in.spanFrom(open));
    }

    // braced: '{' (named_expression for_if_clauses | star_named_expressions) '}' | dict
    Expr braced() {
        Token open = in.next();
        if (in.at(RBRACE) || in.at(DOUBLESTAR)) {
            return dict(open, null);
        }
        boolean mayBeKey = !in.at(STAR) && !in.at(NAME, COLONEQUAL);
        Expr head = grammar.expressions.starNamedExpression();
        if (mayBeKey && in.at(COLON)) {
            return dict(open, head);
        }
        return atComprehension()
                ? new Expr.SetComp(head, closedBy(RBRACE, clausesFor(head)), in.spanFrom(open))
                : new Expr.SetExpr(items(head, RBRACE), in.spanFrom(open));
    }

    // dict: '{' expression dict_value for_if_clauses '}'
    //     | '{' [','.(expression dict_value | '**' bitwise_or)+ [',']] '}'
    private Expr dict(Token open, @Nullable Expr firstKey) {
        List<@Nullable Expr> keys = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        if (firstKey != null) {
            Expr value = dictValue(firstKey);
            if (atComprehension()) {
                return new Expr.DictComp(firstKey, value, closedBy(RBRACE, clauses()), in.spanFrom(open));
            }
            keys.add(firstKey);
            values.add(value);
        }
        while ((values.isEmpty() || in.accept(COMMA)) && !in.at(RBRACE)) {
            Token first = in.peek();
            Expr key = in.accept(DOUBLESTAR) ? null : grammar.expressions.expression();
            keys.add(key);
            values.add(key == null ? grammar.expressions.bitwiseOr() : dictValue(key));
            if (values.size() == 1 && atComprehension()) {
                throw in.error(first.span(), "dict unpacking cannot be used in dict comprehension");
            }
        }
        in.expect(RBRACE);
        return new Expr.Dict(keys, values, in.spanFrom(open));
    }

    // dict_value: ':' expression
    private Expr dictValue(Expr key) {
        if (!in.at(COLON)) {
            throw in.error(
                    Span.at(key.span().endLine(), key.span().endColumn() - 1), "':' expected after dictionary key");
        }
        Token colon = in.next();
        if (in.at(STAR)) {
            throw in.error(
                    grammar.expressions.starExpression().span(),
                    "cannot use a starred expression in a dictionary value");
        }
        if (in.at(RBRACE) || in.at(COMMA)) {
            throw in.error(colon.span(), "expression expected after dictionary key and ':'");
        }
        return grammar.expressions.expression();
    }

    // star_named_expressions: ','.star_named_expression+ [',']
    private List<Expr> items(Expr head, TokenKind closer) {
        List<Expr> items = grammar.expressions.items(head, grammar.expressions::starNamedExpression);
        if (closer != RPAR && atComprehension()) {
            throw in.error(
                    head.span().to(items.getLast().span()),
                    "did you forget parentheses around the comprehension target?");
        }
        return closedBy(closer, items);
    }

    private <T> T closedBy(TokenKind closer, T contents) {
        in.expect(closer);
        return contents;
    }

    boolean atComprehension() {
        return in.at(FOR) || in.at(ASYNC, FOR);
    }

    /** The clauses of a comprehension that gives {@code element}. */
    List<Comprehension> clausesFor(Expr element) {
        List<Comprehension> clauses = clauses();
        if (element instanceof Expr.Starred) {
            throw in.error(element.span(), "iterable unpacking cannot be used in comprehension");
        }
        return clauses;
    }

    // for_if_clauses: (['async'] 'for' star_targets 'in' disjunction ('if' disjunction)*)+
    private List<Comprehension> clauses() {
        List<Comprehension> clauses = new ArrayList<>();
        while (atComprehension()) {
            Token first = in.peek();
            boolean isAsync = in.accept(ASYNC);
            in.next();
            Expr target = grammar.targets.starTargets();
            if (!in.accept(IN)) {
                throw in.errorHere("'in' expected after for-loop variables");
            }
            Expr iter = grammar.expressions.disjunction();
            List<Expr> conditions = new ArrayList<>();
            while (in.accept(IF)) {
                conditions.add(grammar.expressions.disjunction());
            }
            clauses.add(new Comprehension(target, iter, conditions, isAsync, in.spanFrom(first)));
        }
        return clauses;
    }
}
