package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import org.jspecify.annotations.Nullable;

/** {@code contextExpr as optionalVars} in a {@code with} statement. */
public record WithItem(Expr contextExpr, @Nullable Expr optionalVars, Span span) implements Node {}
