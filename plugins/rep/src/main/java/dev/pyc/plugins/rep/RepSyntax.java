package dev.pyc.plugins.rep;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.ParserContext;
import dev.pyc.api.stage.StatementSyntax;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.List;

/**
 * Reads {@code 'REP' target ',' expression ':' block ['else' ':' block]} as a {@code for} loop:
 *
 * <pre>
 * n = expression
 * for target in (range(n) if isinstance(n, int) else n): ...
 * </pre>
 *
 * Inference knows the type of {@code n}, so the test costs nothing in optimised code.
 */
final class RepSyntax implements StatementSyntax {
    @Override
    public String keyword() {
        return "REP";
    }

    @Override
    public List<Stmt> parse(ParserContext parser) {
        Token keyword = parser.next();
        Expr target = parser.target();
        parser.expect(TokenKind.COMMA);
        Expr subject = parser.expression();
        List<Stmt> body = parser.block(keyword);
        List<Stmt> orelse = parser.elseBlock();
        Span loop = parser.spanFrom(keyword);
        if (subject instanceof Expr.Constant constant && constant.value() instanceof Literal.Int) {
            return List.of(new Stmt.For(target, call("range", subject), body, orelse, loop));
        }

        Span at = subject.span();
        String name = parser.freshName("n");
        Expr n = new Expr.Name(name, ExprContext.LOAD, at);
        Expr isCount = call("isinstance", n, ResolveBuiltins.builtin("int", at));
        return List.of(
                new Stmt.Assign(List.of(new Expr.Name(name, ExprContext.STORE, at)), subject, at),
                new Stmt.For(target, new Expr.IfExp(isCount, call("range", n), n, at), body, orelse, loop));
    }

    private static Expr call(String builtin, Expr... arguments) {
        Span at = arguments[0].span();
        return new Expr.Call(ResolveBuiltins.builtin(builtin, at), List.of(arguments), List.of(), at);
    }
}
