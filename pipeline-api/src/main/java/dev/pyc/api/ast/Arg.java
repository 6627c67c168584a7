package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import org.jspecify.annotations.Nullable;

/** One parameter. */
public record Arg(String arg, @Nullable Expr annotation, Span span) implements Node {}
