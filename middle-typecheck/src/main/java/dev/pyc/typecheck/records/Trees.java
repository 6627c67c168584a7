package dev.pyc.typecheck.records;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Scope;
import java.util.List;

/** Makes syntax that has no source text. */
final class Trees {
    private Trees() {}

    static Expr name(String id) {
        return new Expr.Name(id, ExprContext.LOAD, Span.NONE);
    }

    static Expr builtin(String id) {
        return name(Scope.BUILTIN_MARK + id);
    }

    static Expr constant(Literal value) {
        return new Expr.Constant(value, Span.NONE);
    }

    static Expr constant(boolean value) {
        return constant(new Literal.Bool(value));
    }

    static Expr text(String value) {
        return constant(new Literal.Str(value));
    }

    static Expr tuple(List<Expr> items) {
        return new Expr.Tuple(items, ExprContext.LOAD, Span.NONE);
    }

    static Expr attribute(Expr object, String name) {
        return new Expr.Attribute(object, name, ExprContext.LOAD, Span.NONE);
    }

    static Expr call(Expr callee, Expr... arguments) {
        return new Expr.Call(callee, List.of(arguments), List.of(), Span.NONE);
    }

    static Expr compare(Expr left, CompareOperator operator, Expr right) {
        return new Expr.Compare(left, List.of(operator), List.of(right), Span.NONE);
    }

    static Stmt assign(String name, Expr value) {
        return new Stmt.Assign(List.of(new Expr.Name(name, ExprContext.STORE, Span.NONE)), value, Span.NONE);
    }

    static Stmt result(Expr value) {
        return new Stmt.Return(value, Span.NONE);
    }

    static Stmt returnIf(Expr test, Expr value) {
        return new Stmt.If(test, List.of(result(value)), List.of(), Span.NONE);
    }

    static Stmt function(String name, List<String> parameters, List<Expr> defaults, List<Stmt> body, Span at) {
        List<Arg> args =
                parameters.stream().map(id -> new Arg(id, null, Span.NONE)).toList();
        Arguments arguments = new Arguments(List.of(), args, null, List.of(), List.of(), null, defaults, Span.NONE);
        return new Stmt.FunctionDef(name, arguments, body, List.of(), null, List.of(), at);
    }
}
