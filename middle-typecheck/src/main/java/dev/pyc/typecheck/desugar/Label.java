package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block under construction. Its terminator names other blocks by their {@link #id}. */
final class Label {
    final int id;
    final List<Op> ops = new ArrayList<>();
    Terminator terminator = new Terminator.Unreachable();

    @Nullable
    Label handler;

    Label(int id) {
        this.id = id;
    }
}
