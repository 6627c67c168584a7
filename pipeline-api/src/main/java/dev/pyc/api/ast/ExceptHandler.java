package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code except} or {@code except*} clause. */
public record ExceptHandler(@Nullable Expr type, @Nullable String name, List<Stmt> body, Span span) implements Node {}
