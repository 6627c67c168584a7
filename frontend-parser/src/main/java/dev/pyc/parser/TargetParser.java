package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.STAR;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.token.Token;
import java.util.ArrayList;
import java.util.List;

/** What can be assigned to or deleted. A target is read as an expression, then checked and given its context. */
final class TargetParser {
    private final TokenStream in;
    private final Grammar grammar;

    TargetParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // star_targets: ','.star_target+ [',']
    Expr starTargets() {
        Token first = in.peek();
        Expr head = unchecked();
        return convert(
                in.at(COMMA) ? grammar.expressions.tuple(first, head, this::unchecked) : head, ExprContext.STORE);
    }

    // star_target: ['*'] (NAME | attribute | subscript | '(' [star_targets] ')' | '[' [star_targets] ']')
    Expr starTarget() {
        return convert(unchecked(), ExprContext.STORE);
    }

    // del_targets: ','.target+ [',']
    List<Expr> delTargets() {
        ExpressionParser expressions = grammar.expressions;
        return convertAll(
                expressions.items(expressions.starExpression(), expressions::starExpression), ExprContext.DEL);
    }

    /** Stops before a comparison, so that the {@code in} of a loop is left unread. */
    private Expr unchecked() {
        ExpressionParser expressions = grammar.expressions;
        return in.at(STAR) ? expressions.starred(expressions::bitwiseOr) : expressions.bitwiseOr();
    }

    static boolean isSingleTarget(Expr expr) {
        return expr instanceof Expr.Name || expr instanceof Expr.Attribute || expr instanceof Expr.Subscript;
    }

    Expr convert(Expr expr, ExprContext context) {
        return switch (expr) {
            case Expr.Name name -> new Expr.Name(name.id(), context, name.span());
            case Expr.Attribute dot -> new Expr.Attribute(dot.value(), dot.attr(), context, dot.span());
            case Expr.Subscript item -> new Expr.Subscript(item.value(), item.slice(), context, item.span());
            case Expr.Tuple tuple -> new Expr.Tuple(convertAll(tuple.elts(), context), context, tuple.span());
            case Expr.ListExpr list -> new Expr.ListExpr(convertAll(list.elts(), context), context, list.span());
            case Expr.Starred star
            when context == ExprContext.STORE -> new Expr.Starred(convert(star.value(), context), context, star.span());
            default ->
                throw in.error(
                        expr.span(),
                        (context == ExprContext.DEL ? "cannot delete " : "cannot assign to ")
                                + Mistakes.describe(expr));
        };
    }

    private List<Expr> convertAll(List<Expr> exprs, ExprContext context) {
        List<Expr> targets = new ArrayList<>(exprs.size());
        for (Expr expr : exprs) {
            targets.add(convert(expr, context));
        }
        return targets;
    }
}
