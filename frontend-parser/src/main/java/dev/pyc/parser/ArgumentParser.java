package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DOUBLESTAR;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.RPAR;
import static dev.pyc.api.token.TokenKind.STAR;

import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.Token;
import java.util.ArrayList;
import java.util.List;

/** The arguments of a call or of a class definition. */
final class ArgumentParser {
    private final TokenStream in;
    private final Grammar grammar;

    ArgumentParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    record ArgumentList(List<Expr> positional, List<Keyword> keywords) {
        ArgumentList() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    // call_arguments: arguments | '(' named_expression for_if_clauses ')'
    ArgumentList ofCall() {
        return arguments(/* mayBeGenerator= */ true);
    }

    ArgumentList ofClass() {
        return arguments(/* mayBeGenerator= */ false);
    }

    // arguments: '(' [','.(keyword | positional)+ [',']] ')'
    private ArgumentList arguments(boolean mayBeGenerator) {
        Token open = in.next();
        ArgumentList list = new ArgumentList();
        boolean afterDoubleStar = false;
        while (!in.at(RPAR)) {
            if (in.at(DOUBLESTAR) || in.at(NAME, EQUAL)) {
                afterDoubleStar |= in.at(DOUBLESTAR);
                list.keywords().add(keyword());
            } else {
                Token first = in.peek();
                Expr value = positional();
                if (mayBeGenerator && grammar.displays.atComprehension()) {
                    list.positional().add(soleGenerator(open, value, list));
                    return list;
                }
                if (!list.keywords().isEmpty()) {
                    checkAfterKeyword(first, value, afterDoubleStar);
                }
                list.positional().add(value);
            }
            if (!in.accept(COMMA)) {
                break;
            }
        }
        in.expect(RPAR);
        return list;
    }

    // keyword: NAME '=' expression | '**' expression
    private Keyword keyword() {
        Token first = in.next();
        if (first.kind() == DOUBLESTAR) {
            Keyword keyword = new Keyword(null, grammar.expressions.expression(), in.spanFrom(first));
            if (in.at(EQUAL)) {
                throw in.error(keyword.span(), "cannot assign to keyword argument unpacking");
            }
            return keyword;
        }
        Span head = first.span().to(in.next().span());
        if (in.at(COMMA) || in.at(RPAR)) {
            throw in.error(head, "expected argument value expression");
        }
        Expr value = grammar.expressions.expression();
        if (grammar.displays.atComprehension()) {
            throw in.error(head, Mistakes.MEANT_COMPARISON);
        }
        return new Keyword(first.text(), value, in.spanFrom(first));
    }

    // positional: starred_expression | assignment_expression | expression
    private Expr positional() {
        Expr value =
                in.at(STAR) ? grammar.expressions.starredExpression() : grammar.expressions.assignmentOrExpression();
        if (!in.at(EQUAL)) {
            return value;
        }
        throw in.error(
                value.span().to(in.peek().span()),
                switch (value) {
                    case Expr.Starred _ -> "cannot assign to iterable argument unpacking";
                    case Expr.Constant constant
                    when Mistakes.isKeywordConstant(constant) -> "cannot assign to " + Mistakes.describe(value);
                    default -> "expression cannot contain assignment, perhaps you meant \"==\"?";
                });
    }

    /** Only {@code *args} may follow a keyword argument, and nothing positional may follow {@code **kwargs}. */
    private void checkAfterKeyword(Token first, Expr value, boolean afterDoubleStar) {
        boolean starred = value instanceof Expr.Starred;
        if (afterDoubleStar) {
            String what = starred ? "iterable argument unpacking" : "positional argument";
            throw in.error(in.spanFrom(first), what + " follows keyword argument unpacking");
        }
        if (!starred) {
            boolean cutShort = !in.at(COMMA) && !in.at(RPAR);
            throw cutShort
                    ? in.unexpected()
                    : in.error(in.spanFrom(first), "positional argument follows keyword argument");
        }
    }

    /** A generator expression may borrow the parentheses of a call that has no other argument. */
    private Expr soleGenerator(Token open, Expr element, ArgumentList earlier) {
        List<Comprehension> clauses = grammar.displays.clausesFor(element);
        if (!earlier.positional().isEmpty() || !earlier.keywords().isEmpty() || in.at(COMMA)) {
            throw in.error(element.span().to(clauses.getLast().span()), "Generator expression must be parenthesized");
        }
        in.expect(RPAR);
        return new Expr.GeneratorExp(element, clauses, in.spanFrom(open));
    }
}
