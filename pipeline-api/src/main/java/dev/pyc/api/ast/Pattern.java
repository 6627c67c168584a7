package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pattern of a {@code case} clause. */
public sealed interface Pattern extends Node {
    record MatchValue(Expr value, Span span) implements Pattern {}

    /** {@code None}, {@code True} or {@code False}, compared by identity. */
    record MatchSingleton(Literal value, Span span) implements Pattern {}

    record MatchSequence(List<Pattern> patterns, Span span) implements Pattern {}

    record MatchMapping(
            List<Expr> keys,
            List<Pattern> patterns,
            @Nullable String rest,
            Span span) implements Pattern {}

    record MatchClass(Expr cls, List<Pattern> patterns, List<String> kwdAttrs, List<Pattern> kwdPatterns, Span span)
            implements Pattern {}

    /** {@code *name}, or {@code *_} when the name is null. */
    record MatchStar(@Nullable String name, Span span) implements Pattern {}

    /** {@code pattern as name}; a capture when the pattern is null; {@code _} when both are. */
    record MatchAs(@Nullable Pattern pattern, @Nullable String name, Span span) implements Pattern {}

    record MatchOr(List<Pattern> patterns, Span span) implements Pattern {}
}
