package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;

/** A whole file: CPython's {@code Module}. */
public record ModuleNode(List<Stmt> body, Span span) implements Node {}
