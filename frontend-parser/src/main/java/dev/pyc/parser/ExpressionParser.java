package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.AND;
import static dev.pyc.api.token.TokenKind.AWAIT;
import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COLONEQUAL;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DOUBLESTAR;
import static dev.pyc.api.token.TokenKind.ELSE;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.FROM;
import static dev.pyc.api.token.TokenKind.FSTRING_MIDDLE;
import static dev.pyc.api.token.TokenKind.IF;
import static dev.pyc.api.token.TokenKind.IN;
import static dev.pyc.api.token.TokenKind.LAMBDA;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.NOT;
import static dev.pyc.api.token.TokenKind.OR;
import static dev.pyc.api.token.TokenKind.STAR;
import static dev.pyc.api.token.TokenKind.YIELD;

import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.BoolOperator;
import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.UnaryOperator;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Expressions, from lists of them down to unary operators. */
final class ExpressionParser {
    private final TokenStream in;
    private final Grammar grammar;

    ExpressionParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    /** Whether the next token can start an expression. */
    boolean atExpression() {
        return switch (in.kind()) {
            case NAME, NUMBER, STRING, FSTRING_START, TRUE, FALSE, NONE, ELLIPSIS -> true;
            case LPAR, LSQB, LBRACE, PLUS, MINUS, TILDE, NOT, AWAIT, LAMBDA -> true;
            default -> false;
        };
    }

    boolean atStarExpression() {
        return in.at(STAR) || atExpression();
    }

    // yield_expr | star_expressions
    Expr yieldOrStarExpressions() {
        return in.at(YIELD) ? yieldExpression() : starExpressions();
    }

    // yield_expr: 'yield' 'from' expression | 'yield' [star_expressions]
    Expr yieldExpression() {
        Token first = in.next();
        if (in.accept(FROM)) {
            return new Expr.YieldFrom(expression(), in.spanFrom(first));
        }
        return new Expr.Yield(atStarExpression() ? starExpressions() : null, in.spanFrom(first));
    }

    // star_expressions: ','.star_expression+ [',']
    Expr starExpressions() {
        Token first = in.peek();
        Expr head = starExpression();
        return in.at(COMMA) ? tuple(first, head, this::starExpression) : head;
    }

    /** The rest of a tuple without parentheses, whose {@code head} began at {@code first}. */
    Expr tuple(Token first, Expr head, Supplier<Expr> item) {
        return new Expr.Tuple(items(head, item), ExprContext.LOAD, in.spanFrom(first));
    }

    // head (',' item)* [',']
    List<Expr> items(Expr head, Supplier<Expr> item) {
        List<Expr> items = new ArrayList<>();
        items.add(head);
        while (in.accept(COMMA) && atStarExpression()) {
            items.add(item.get());
        }
        return items;
    }

    // star_expression: '*' bitwise_or | expression
    Expr starExpression() {
        return in.at(STAR) ? starred(this::bitwiseOr) : expression();
    }

    // star_named_expression: '*' bitwise_or | named_expression
    Expr starNamedExpression() {
        return in.at(STAR) ? starred(this::bitwiseOr) : namedExpression();
    }

    // '*' operand
    Expr starred(Supplier<Expr> operand) {
        Token star = in.next();
        return new Expr.Starred(operand.get(), ExprContext.LOAD, in.spanFrom(star));
    }

    // starred_expression: '*' expression
    Expr starredExpression() {
        return starred(() -> {
            if (!atExpression()) {
                throw in.errorHere("Invalid star expression");
            }
            return expression();
        });
    }

    // named_expression: assignment_expression | expression
    Expr namedExpression() {
        Token first = in.peek();
        Expr expr = assignmentOrExpression();
        if (in.at(COLONEQUAL) && !(expr instanceof Expr.NamedExpr)) {
            throw in.error(expr.span(), "cannot use assignment expressions with " + Mistakes.describe(expr));
        }
        if (in.at(EQUAL)) {
            grammar.mistakes.assignmentForComparison(first, expr);
        }
        return expr;
    }

    // assignment_expression: NAME ':=' expression
    Expr assignmentOrExpression() {
        if (!in.at(NAME, COLONEQUAL)) {
            return expression();
        }
        Token name = in.next();
        in.next();
        Expr.Name target = new Expr.Name(name.text(), ExprContext.STORE, name.span());
        return new Expr.NamedExpr(target, expression(), in.spanFrom(name));
    }

    // expression: lambdef | disjunction ['if' disjunction 'else' expression]
    Expr expression() {
        Token first = in.peek();
        in.nesting.enter(first.span());
        Expr expr = in.at(LAMBDA) ? lambda() : disjunction();
        if (in.accept(IF)) {
            Expr test = disjunction();
            if (!in.at(ELSE) && !in.at(COLON)) {
                throw in.error(expr.span().to(test.span()), "expected 'else' after 'if' expression");
            }
            in.expect(ELSE);
            expr = new Expr.IfExp(test, expr, expression(), in.spanFrom(first));
        } else if (atExpression()) {
            grammar.mistakes.adjacentExpressions(first, expr);
        }
        in.nesting.leave();
        return expr;
    }

    // lambdef: 'lambda' [parameters] ':' expression
    private Expr lambda() {
        Token first = in.next();
        Arguments parameters = grammar.parameters.ofLambda();
        in.expect(COLON);
        if (in.at(FSTRING_MIDDLE)) {
            throw in.error(in.spanFrom(first), "f-string: lambda expressions are not allowed without parentheses");
        }
        return new Expr.Lambda(parameters, expression(), in.spanFrom(first));
    }

    // disjunction: 'or'.conjunction+
    Expr disjunction() {
        Token first = in.peek();
        Expr head = conjunction();
        return in.at(OR) ? chain(first, head, BoolOperator.OR, this::conjunction) : head;
    }

    // conjunction: 'and'.inversion+
    private Expr conjunction() {
        Token first = in.peek();
        Expr head = inversion();
        return in.at(AND) ? chain(first, head, BoolOperator.AND, this::inversion) : head;
    }

    private Expr chain(Token first, Expr head, BoolOperator operator, Supplier<Expr> operand) {
        TokenKind separator = in.kind();
        List<Expr> values = new ArrayList<>();
        values.add(head);
        while (in.accept(separator)) {
            values.add(operand.get());
        }
        return new Expr.BoolOp(operator, values, in.spanFrom(first));
    }

    // inversion: 'not' inversion | comparison
    private Expr inversion() {
        return in.at(NOT) ? unary(UnaryOperator.NOT, this::inversion) : comparison();
    }

    // comparison: bitwise_or (compare_op bitwise_or)*
    private Expr comparison() {
        Token first = in.peek();
        Expr left = bitwiseOr();
        CompareOperator operator = compareOperator();
        if (operator == null) {
            return left;
        }
        List<CompareOperator> operators = new ArrayList<>();
        List<Expr> comparators = new ArrayList<>();
        for (; operator != null; operator = compareOperator()) {
            operators.add(operator);
            comparators.add(bitwiseOr());
        }
        return grammar.slips.checked(new Expr.Compare(left, operators, comparators, in.spanFrom(first)));
    }

    // compare_op: '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not' 'in' | 'is' ['not']
    private @Nullable CompareOperator compareOperator() {
        if (in.at(NOT, IN)) {
            in.next();
            in.next();
            return CompareOperator.NOT_IN;
        }
        CompareOperator operator = Operators.comparison(in.kind());
        if (operator != null) {
            in.next();
        }
        return operator == CompareOperator.IS && in.accept(NOT) ? CompareOperator.IS_NOT : operator;
    }

    // bitwise_or: factor (binary_op factor)*, grouped to the left by precedence
    Expr bitwiseOr() {
        return binary(0);
    }

    /** Reads the operators that bind more tightly than {@code floor}. */
    private Expr binary(int floor) {
        Token first = in.peek();
        Expr left = factor();
        Operator operator = Operators.binary(in.kind());
        while (operator != null && Operators.precedence(operator) > floor) {
            in.next();
            left = new Expr.BinOp(left, operator, binary(Operators.precedence(operator)), in.spanFrom(first));
            operator = Operators.binary(in.kind());
        }
        return left;
    }

    // factor: ('+' | '-' | '~') factor | power
    private Expr factor() {
        return switch (in.kind()) {
            case PLUS -> unary(UnaryOperator.U_ADD, this::factor);
            case MINUS -> unary(UnaryOperator.U_SUB, this::factor);
            case TILDE -> unary(UnaryOperator.INVERT, this::factor);
            case NOT -> throw grammar.mistakes.misplacedNot();
            default -> power();
        };
    }

    private Expr unary(UnaryOperator operator, Supplier<Expr> operand) {
        Token first = in.next();
        return new Expr.UnaryOp(operator, nested(operand), in.spanFrom(first));
    }

    // power: ['await'] primary ['**' factor]
    private Expr power() {
        Token first = in.peek();
        Expr base = in.accept(AWAIT)
                ? new Expr.Await(grammar.primaries.primary(), in.spanFrom(first))
                : grammar.primaries.primary();
        return in.accept(DOUBLESTAR)
                ? new Expr.BinOp(base, Operator.POW, nested(this::factor), in.spanFrom(first))
                : base;
    }

    private Expr nested(Supplier<Expr> rule) {
        in.nesting.enter(in.peek().span());
        Expr expr = rule.get();
        in.nesting.leave();
        return expr;
    }
}
