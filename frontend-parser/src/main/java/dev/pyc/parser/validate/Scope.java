package dev.pyc.parser.validate;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A piece of code with its own rules on where {@code yield}, {@code await} and {@code :=} may stand. */
final class Scope {
    enum Kind {
        MODULE,
        CLASS,
        FUNCTION,
        ASYNC_FUNCTION,
        COMPREHENSION,
        /** A postponed annotation, or the lazily evaluated part of a generic definition. */
        TYPE_EXPRESSION
    }

    final Kind kind;

    /** What messages call a comprehension or a type expression. */
    final String description;

    /** For a comprehension, the scope that it stands in, and itself as a node. */
    final @Nullable Scope outer;

    final @Nullable Expr comprehension;

    /** The names that a comprehension's {@code for} clauses and its {@code :=} expressions have bound so far. */
    final Set<String> loopVariables = new HashSet<>();

    final Set<String> assignedNames = new HashSet<>();

    boolean yields;
    Stmt.@Nullable Return firstValueReturned;

    private Scope(Kind kind, String description, @Nullable Scope outer, @Nullable Expr comprehension) {
        this.kind = kind;
        this.description = description;
        this.outer = outer;
        this.comprehension = comprehension;
    }

    static Scope of(Kind kind) {
        return new Scope(kind, "", null, null);
    }

    static Scope typeExpression(String description) {
        return new Scope(Kind.TYPE_EXPRESSION, description, null, null);
    }

    Scope comprehension(Expr node, String what) {
        return new Scope(Kind.COMPREHENSION, what, this, node);
    }

    boolean isFunction() {
        return kind == Kind.FUNCTION || kind == Kind.ASYNC_FUNCTION;
    }
}
