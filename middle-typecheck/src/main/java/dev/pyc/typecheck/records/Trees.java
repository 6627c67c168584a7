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
import org.jspecify.annotations.Nullable;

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

    static Stmt effect(Expr value) {
        return new Stmt.ExprStmt(value, Span.NONE);
    }

    static Arguments parameters(String... names) {
        return parameters(List.of(names), List.of(), List.of(), List.of());
    }

    /** Each of {@code byKeyword} has a default, or a null in its place. */
    static Arguments parameters(
            List<String> positional,
            List<Expr> defaults,
            List<String> byKeyword,
            List<@Nullable Expr> keywordDefaults) {
        return new Arguments(
                List.of(), args(positional), null, args(byKeyword), keywordDefaults, null, defaults, Span.NONE);
    }

    private static List<Arg> args(List<String> names) {
        return names.stream().map(id -> new Arg(id, null, Span.NONE)).toList();
    }

    static Stmt function(String name, Arguments parameters, List<Stmt> body, Span at) {
        return new Stmt.FunctionDef(name, parameters, body, List.of(), null, List.of(), at);
    }
}
