package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;

/** One {@code for} clause of a comprehension, with the {@code if} clauses after it. */
public record Comprehension(Expr target, Expr iter, List<Expr> ifs, boolean isAsync, Span span) implements Node {}
