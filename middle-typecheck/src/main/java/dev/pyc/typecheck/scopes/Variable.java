package dev.pyc.typecheck.scopes;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Node;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.List;

/** A local of a function or comprehension, or a global. What a class body binds lives in its namespace instead. */
public final class Variable {
    private final String name;
    private final Scope owner;
    private final List<Node> binders = new ArrayList<>(2);
    private int flags;
    private Span firstRead = Span.NONE;
    private boolean captured;

    Variable(String name, Scope owner) {
        this.name = name;
        this.owner = owner;
    }

    void absorb(Mention mention) {
        flags |= mention.flags;
        binders.addAll(mention.binders);
        if (firstRead.isNone()) {
            firstRead = mention.firstRead;
        }
    }

    void capture() {
        captured = true;
    }

    public String name() {
        return name;
    }

    public Scope owner() {
        return owner;
    }

    /** What binds it, in any scope: a parameter, definition, import alias, plain assignment or other target. */
    public List<Node> binders() {
        return binders;
    }

    public boolean isGlobal() {
        return owner.kind() == Scope.Kind.MODULE;
    }

    public boolean isBound() {
        return !binders.isEmpty();
    }

    public boolean isRead() {
        return (flags & Mention.READ) != 0;
    }

    public Span firstRead() {
        return firstRead;
    }

    public boolean isDeleted() {
        return (flags & Mention.DELETED) != 0;
    }

    /** Whether it has a value from the start of its scope to the end. */
    public boolean isAlwaysBound() {
        return isBound() && binders.getFirst() instanceof Arg && !isDeleted();
    }

    /** Whether {@code :=} may change it in the middle of an expression. */
    public boolean isWalrusTarget() {
        return (flags & Mention.WALRUS) != 0;
    }

    /** Whether code of another frame uses it. Known after {@link Scope#findCaptures}. */
    public boolean isCaptured() {
        return captured;
    }

    @Override
    public String toString() {
        return name;
    }
}
