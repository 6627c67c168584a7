package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COLONEQUAL;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.LPAR;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.YIELD;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.token.Token;
import java.util.ArrayList;
import java.util.List;

/** The statements that start with an expression. */
final class AssignmentParser {
    private final TokenStream in;
    private final Grammar grammar;

    AssignmentParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // expression_stmt: assignment | annotated_assignment | augmented_assignment | yield_expr | star_expressions
    Stmt expressionStatement() {
        Token first = in.peek();
        Expr head = grammar.expressions.yieldOrStarExpressions();
        if (in.at(EQUAL)) {
            return assignment(first, head);
        }
        if (in.at(COLON)) {
            return annotatedAssignment(first, head);
        }
        if (in.at(COLONEQUAL) && !(head instanceof Expr.Name) && !(head instanceof Expr.Tuple)) {
            throw in.error(head.span(), "cannot use assignment expressions with " + Mistakes.describe(head));
        }
        Operator operator = Operators.augmented(in.kind());
        return operator == null
                ? new Stmt.ExprStmt(head, in.spanFrom(first))
                : augmentedAssignment(first, head, operator);
    }

    // assignment: (star_targets '=')+ (yield_expr | star_expressions)
    private Stmt assignment(Token first, Expr head) {
        if (!TargetParser.isSingleTarget(head)) {
            grammar.mistakes.assignmentForComparison(first, head);
        }
        List<Expr> targets = new ArrayList<>();
        Expr value = head;
        Token valueStart = first;
        while (in.accept(EQUAL)) {
            if (valueStart.kind() == YIELD) {
                throw in.error(value.span(), "assignment to yield expression not possible");
            }
            targets.add(grammar.targets.convert(value, ExprContext.STORE));
            valueStart = in.peek();
            value = grammar.expressions.yieldOrStarExpressions();
        }
        return new Stmt.Assign(targets, value, in.spanFrom(first));
    }

    // annotated_assignment: single_target ':' expression ['=' (yield_expr | star_expressions)]
    private Stmt annotatedAssignment(Token first, Expr target) {
        Token colon = in.next();
        if (!TargetParser.isSingleTarget(target) || extendsParenthesizedTarget(first, target)) {
            if (in.attempt(grammar.expressions::expression) == null || target instanceof Expr.Starred) {
                throw in.error(colon.span(), TokenStream.INVALID_SYNTAX);
            }
            boolean several = target instanceof Expr.Tuple || target instanceof Expr.ListExpr;
            throw in.error(
                    target.span(),
                    several
                            ? "only single target (not " + Mistakes.describe(target) + ") can be annotated"
                            : "illegal target for annotation");
        }
        Expr annotation = grammar.expressions.expression();
        Expr value = in.accept(EQUAL) ? grammar.expressions.yieldOrStarExpressions() : null;
        boolean simple = target instanceof Expr.Name && first.kind() == NAME;
        return new Stmt.AnnAssign(
                grammar.targets.convert(target, ExprContext.STORE), annotation, value, simple, in.spanFrom(first));
    }

    /** CPython's grammar takes the {@code (a)} of {@code (a).b: int} for the whole target, and so refuses it. */
    private static boolean extendsParenthesizedTarget(Token first, Expr target) {
        if (first.kind() != LPAR || !Mistakes.startsAt(first, target)) {
            return false;
        }
        Node inner = target;
        while (Mistakes.startsAt(first, inner)
                && (inner instanceof Expr.Attribute || inner instanceof Expr.Subscript || inner instanceof Expr.Call)) {
            inner = inner.children().getFirst();
        }
        return inner instanceof Expr expr && TargetParser.isSingleTarget(expr);
    }

    // augmented_assignment: single_target augassign (yield_expr | star_expressions)
    private Stmt augmentedAssignment(Token first, Expr target, Operator operator) {
        in.next();
        Expr value = grammar.expressions.yieldOrStarExpressions();
        if (!TargetParser.isSingleTarget(target)) {
            throw in.error(
                    target.span(),
                    "'" + Mistakes.describe(target) + "' is an illegal expression for augmented assignment");
        }
        return new Stmt.AugAssign(
                grammar.targets.convert(target, ExprContext.STORE), operator, value, in.spanFrom(first));
    }
}
