package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import org.jspecify.annotations.Nullable;

/** {@code name as asname} in an import. The name may be dotted, or {@code *}. */
public record Alias(String name, @Nullable String asname, Span span) implements Node {}
