package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COLONEQUAL;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.NOT;
import static dev.pyc.api.token.TokenKind.STRING;
import static dev.pyc.api.token.TokenKind.TILDE;
import static dev.pyc.api.token.TokenKind.YIELD;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.UnaryOperator;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.token.Token;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Recognises common mistakes, for a better message than "invalid syntax". A method that returns has not recognised its
 * mistake, and has read nothing.
 */
final class Mistakes {
    static final String MEANT_COMPARISON = "invalid syntax. Maybe you meant '==' or ':=' instead of '='?";

    private final TokenStream in;
    private final Grammar grammar;

    /** Set while reading ahead, so that a mistake there does not start another search. */
    private boolean probing;

    Mistakes(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    /** {@code print "x"} and {@code [a b]}: another expression follows {@code left}, which began at {@code first}. */
    void adjacentExpressions(Token first, Expr left) {
        boolean legacy = left instanceof Expr.Name && (first.isName("print") || first.isName("exec"));
        boolean badPrefix = in.peek(-1).equals(first) && first.kind() == NAME && in.at(STRING);
        Expr right = legacy || (!badPrefix && in.insideBrackets()) ? probe(grammar.expressions::expression) : null;
        if (right == null && in.at(NOT)) {
            throw in.error(in.peek(1).span(), TokenStream.INVALID_SYNTAX); // Only "not in" could have followed.
        }
        if (right != null) {
            throw in.error(
                    left.span().to(right.span()),
                    legacy
                            ? "Missing parentheses in call to '%s'. Did you mean %s(...)?"
                                    .formatted(first.text(), first.text())
                            : "invalid syntax. Perhaps you forgot a comma?");
        }
    }

    /** {@code if x = 1:} and {@code f() = 1}: an equals sign follows {@code left}, which began at {@code first}. */
    void assignmentForComparison(Token first, Expr left) {
        boolean parenthesized = !startsAt(first, left);
        if (first.kind() == YIELD || !(parenthesized || isComparisonOperand(left))) {
            return;
        }
        Expr right = probe(() -> {
            in.next();
            Expr value = grammar.expressions.bitwiseOr();
            return in.at(EQUAL) || in.at(COLONEQUAL) ? null : value;
        });
        if (right == null || left instanceof Expr.Tuple || left instanceof Expr.ListExpr) {
            return;
        }
        throw left instanceof Expr.Name && !parenthesized
                ? in.error(left.span().to(right.span()), MEANT_COMPARISON)
                : in.error(
                        left.span(),
                        "cannot assign to " + describe(left) + " here. Maybe you meant '==' instead of '='?");
    }

    private static boolean isComparisonOperand(Expr expr) {
        return switch (expr) {
            case Expr.Compare _, Expr.BoolOp _, Expr.IfExp _, Expr.Lambda _, Expr.NamedExpr _ -> false;
            case Expr.Starred _, Expr.GeneratorExp _ -> false;
            case Expr.UnaryOp unary -> unary.op() != UnaryOperator.NOT;
            case Expr.Constant constant -> !isKeywordConstant(constant);
            default -> true;
        };
    }

    /** {@code a + not b}: the next token is a {@code not} where an operand must come. */
    CompileError misplacedNot() {
        Operator before = Operators.binary(in.peek(-1).kind());
        boolean arithmetic = in.peek(-1).kind() == TILDE
                || (before != null
                        && before != Operator.POW
                        && Operators.precedence(before) >= Operators.precedence(Operator.ADD));
        Expr operand = arithmetic ? probe(grammar.expressions::disjunction) : null;
        return operand == null
                ? in.unexpected()
                : in.error(operand.span(), "'not' after an operator must be parenthesized");
    }

    /** What a rule would give here, if anything. */
    private @Nullable Expr probe(Supplier<@Nullable Expr> rule) {
        if (probing) {
            return null;
        }
        probing = true;
        int start = in.position();
        Expr result = in.attempt(rule);
        in.rewind(start);
        probing = false;
        return result;
    }

    /** False for a node in parentheses that opened at {@code token}, which its span leaves out. */
    static boolean startsAt(Token token, Node node) {
        return node.span().line() == token.span().line()
                && node.span().column() == token.span().column();
    }

    /** {@code None}, {@code True} and {@code False}. */
    static boolean isKeywordConstant(Expr.Constant constant) {
        return constant.value() instanceof Literal.None || constant.value() instanceof Literal.Bool;
    }

    /** What messages call a kind of expression. */
    static String describe(Expr expr) {
        return switch (expr) {
            case Expr.Name _ -> "name";
            case Expr.Attribute _ -> "attribute";
            case Expr.Subscript _ -> "subscript";
            case Expr.Slice _ -> "slice";
            case Expr.Starred _ -> "starred";
            case Expr.ListExpr _ -> "list";
            case Expr.Tuple _ -> "tuple";
            case Expr.Dict _ -> "dict literal";
            case Expr.SetExpr _ -> "set display";
            case Expr.ListComp _ -> "list comprehension";
            case Expr.SetComp _ -> "set comprehension";
            case Expr.DictComp _ -> "dict comprehension";
            case Expr.GeneratorExp _ -> "generator expression";
            case Expr.Lambda _ -> "lambda";
            case Expr.Call _ -> "function call";
            case Expr.BoolOp _, Expr.BinOp _, Expr.UnaryOp _ -> "expression";
            case Expr.Compare _ -> "comparison";
            case Expr.IfExp _ -> "conditional expression";
            case Expr.NamedExpr _ -> "named expression";
            case Expr.Yield _, Expr.YieldFrom _ -> "yield expression";
            case Expr.Await _ -> "await expression";
            case Expr.JoinedStr _, Expr.FormattedValue _ -> "f-string expression";
            case Expr.Constant constant
            when isKeywordConstant(constant) -> constant.value().repr();
            case Expr.Constant constant -> constant.value() instanceof Literal.Ellipsis ? "ellipsis" : "literal";
        };
    }
}
