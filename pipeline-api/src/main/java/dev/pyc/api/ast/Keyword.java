package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import org.jspecify.annotations.Nullable;

/** {@code arg=value} in a call, or {@code **value} when {@code arg} is null. */
public record Keyword(@Nullable String arg, Expr value, Span span) implements Node {}
