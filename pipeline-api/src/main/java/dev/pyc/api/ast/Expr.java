package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Expr extends Node {
    record BoolOp(BoolOperator op, List<Expr> values, Span span) implements Expr {}

    record NamedExpr(Name target, Expr value, Span span) implements Expr {}

    record BinOp(Expr left, Operator op, Expr right, Span span) implements Expr {}

    record UnaryOp(UnaryOperator op, Expr operand, Span span) implements Expr {}

    record Lambda(Arguments args, Expr body, Span span) implements Expr {}

    record IfExp(Expr test, Expr body, Expr orelse, Span span) implements Expr {}

    /** A null key stands for {@code **value}. */
    record Dict(List<@Nullable Expr> keys, List<Expr> values, Span span) implements Expr {}

    /** CPython's {@code Set}. */
    record SetExpr(List<Expr> elts, Span span) implements Expr {}

    record ListComp(Expr elt, List<Comprehension> generators, Span span) implements Expr {}

    record SetComp(Expr elt, List<Comprehension> generators, Span span) implements Expr {}

    record DictComp(Expr key, Expr value, List<Comprehension> generators, Span span) implements Expr {}

    record GeneratorExp(Expr elt, List<Comprehension> generators, Span span) implements Expr {}

    record Await(Expr value, Span span) implements Expr {}

    record Yield(@Nullable Expr value, Span span) implements Expr {}

    record YieldFrom(Expr value, Span span) implements Expr {}

    record Compare(Expr left, List<CompareOperator> ops, List<Expr> comparators, Span span) implements Expr {}

    record Call(Expr func, List<Expr> args, List<Keyword> keywords, Span span) implements Expr {}

    /** A field of an f-string. {@code conversion} is {@code 's'}, {@code 'r'}, {@code 'a'}, or -1 for none. */
    record FormattedValue(
            Expr value, int conversion, @Nullable Expr formatSpec, Span span) implements Expr {}

    /** An f-string: string constants and {@link FormattedValue}s. */
    record JoinedStr(List<Expr> values, Span span) implements Expr {}

    /** {@code kind} is {@code "u"} for a string with that prefix. */
    record Constant(Literal value, @Nullable String kind, Span span) implements Expr {
        public Constant(Literal value, Span span) {
            this(value, null, span);
        }
    }

    record Attribute(Expr value, String attr, ExprContext ctx, Span span) implements Expr {}

    record Subscript(Expr value, Expr slice, ExprContext ctx, Span span) implements Expr {}

    record Starred(Expr value, ExprContext ctx, Span span) implements Expr {}

    record Name(String id, ExprContext ctx, Span span) implements Expr {}

    /** CPython's {@code List}. */
    record ListExpr(List<Expr> elts, ExprContext ctx, Span span) implements Expr {}

    record Tuple(List<Expr> elts, ExprContext ctx, Span span) implements Expr {}

    record Slice(
            @Nullable Expr lower,
            @Nullable Expr upper,
            @Nullable Expr step,
            Span span) implements Expr {}
}
