package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt extends Node {
    /** {@code def} or {@code async def}. */
    sealed interface AnyFunctionDef extends Stmt {
        String name();

        Arguments args();

        List<Stmt> body();

        List<Expr> decoratorList();

        @Nullable
        Expr returns();

        List<TypeParam> typeParams();

        default boolean isAsync() {
            return this instanceof AsyncFunctionDef;
        }
    }

    /** {@code for} or {@code async for}. */
    sealed interface AnyFor extends Stmt {
        Expr target();

        Expr iter();

        List<Stmt> body();

        List<Stmt> orelse();

        default boolean isAsync() {
            return this instanceof AsyncFor;
        }
    }

    /** {@code with} or {@code async with}. */
    sealed interface AnyWith extends Stmt {
        List<WithItem> items();

        List<Stmt> body();

        default boolean isAsync() {
            return this instanceof AsyncWith;
        }
    }

    /** {@code try} with {@code except} or with {@code except*} clauses. */
    sealed interface AnyTry extends Stmt {
        List<Stmt> body();

        List<ExceptHandler> handlers();

        List<Stmt> orelse();

        List<Stmt> finalbody();

        default boolean isStar() {
            return this instanceof TryStar;
        }
    }

    record FunctionDef(
            String name,
            Arguments args,
            List<Stmt> body,
            List<Expr> decoratorList,
            @Nullable Expr returns,
            List<TypeParam> typeParams,
            Span span)
            implements AnyFunctionDef {}

    record AsyncFunctionDef(
            String name,
            Arguments args,
            List<Stmt> body,
            List<Expr> decoratorList,
            @Nullable Expr returns,
            List<TypeParam> typeParams,
            Span span)
            implements AnyFunctionDef {}

    record ClassDef(
            String name,
            List<Expr> bases,
            List<Keyword> keywords,
            List<Stmt> body,
            List<Expr> decoratorList,
            List<TypeParam> typeParams,
            Span span)
            implements Stmt {}

    record Return(@Nullable Expr value, Span span) implements Stmt {}

    record Delete(List<Expr> targets, Span span) implements Stmt {}

    record Assign(List<Expr> targets, Expr value, Span span) implements Stmt {}

    record TypeAlias(Expr.Name name, List<TypeParam> typeParams, Expr value, Span span) implements Stmt {}

    record AugAssign(Expr target, Operator op, Expr value, Span span) implements Stmt {}

    /** {@code simple} says that the target is a name without parentheses. */
    record AnnAssign(Expr target, Expr annotation, @Nullable Expr value, boolean simple, Span span) implements Stmt {}

    record For(Expr target, Expr iter, List<Stmt> body, List<Stmt> orelse, Span span) implements AnyFor {}

    record AsyncFor(Expr target, Expr iter, List<Stmt> body, List<Stmt> orelse, Span span) implements AnyFor {}

    record While(Expr test, List<Stmt> body, List<Stmt> orelse, Span span) implements Stmt {}

    /** An {@code elif} is an {@code If} alone in {@code orelse}. */
    record If(Expr test, List<Stmt> body, List<Stmt> orelse, Span span) implements Stmt {}

    record With(List<WithItem> items, List<Stmt> body, Span span) implements AnyWith {}

    record AsyncWith(List<WithItem> items, List<Stmt> body, Span span) implements AnyWith {}

    record Match(Expr subject, List<MatchCase> cases, Span span) implements Stmt {}

    record Raise(@Nullable Expr exc, @Nullable Expr cause, Span span) implements Stmt {}

    record Try(List<Stmt> body, List<ExceptHandler> handlers, List<Stmt> orelse, List<Stmt> finalbody, Span span)
            implements AnyTry {}

    record TryStar(List<Stmt> body, List<ExceptHandler> handlers, List<Stmt> orelse, List<Stmt> finalbody, Span span)
            implements AnyTry {}

    record Assert(Expr test, @Nullable Expr msg, Span span) implements Stmt {}

    record Import(List<Alias> names, Span span) implements Stmt {}

    /** {@code level} counts the leading dots. */
    record ImportFrom(@Nullable String module, List<Alias> names, int level, Span span) implements Stmt {}

    record Global(List<String> names, Span span) implements Stmt {}

    record Nonlocal(List<String> names, Span span) implements Stmt {}

    /** CPython's {@code Expr}: an expression evaluated for its effect. */
    record ExprStmt(Expr value, Span span) implements Stmt {}

    record Pass(Span span) implements Stmt {}

    record Break(Span span) implements Stmt {}

    record Continue(Span span) implements Stmt {}
}
