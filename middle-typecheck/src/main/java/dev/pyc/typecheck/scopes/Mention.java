package dev.pyc.typecheck.scopes;

import dev.pyc.api.ast.Node;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Everything that one scope does with one name. */
final class Mention {
    static final int READ = 1;
    static final int BOUND = 1 << 1;
    static final int PARAMETER = 1 << 2;
    static final int GLOBAL = 1 << 3;
    static final int NONLOCAL = 1 << 4;
    static final int ANNOTATED = 1 << 5;
    static final int DELETED = 1 << 6;
    static final int WALRUS = 1 << 7;
    static final int IMPORTED = 1 << 8;

    final List<Node> binders = new ArrayList<>(2);
    int flags;
    Span firstRead = Span.NONE;

    /** The {@code global} or {@code nonlocal} statement. */
    Span declaration = Span.NONE;

    boolean has(int any) {
        return (flags & any) != 0;
    }

    Mention readsOnly() {
        Mention reads = new Mention();
        reads.flags = flags & READ;
        reads.firstRead = firstRead;
        return reads;
    }

    boolean isLocal() {
        return has(BOUND) && !has(GLOBAL | NONLOCAL);
    }
}
