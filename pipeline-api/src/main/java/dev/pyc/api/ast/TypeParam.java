package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import org.jspecify.annotations.Nullable;

/** A type parameter of a generic function, class or alias. */
public sealed interface TypeParam extends Node {
    String name();

    @Nullable
    Expr defaultValue();

    record TypeVar(
            String name, @Nullable Expr bound, @Nullable Expr defaultValue, Span span) implements TypeParam {}

    record ParamSpec(String name, @Nullable Expr defaultValue, Span span) implements TypeParam {}

    record TypeVarTuple(String name, @Nullable Expr defaultValue, Span span) implements TypeParam {}
}
