package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code case} clause. */
public record MatchCase(Pattern pattern, @Nullable Expr guard, List<Stmt> body, Span span) implements Node {}
