package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Edge;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A state to which a failed guard can go back. Its exit is written when the first guard needs it. */
final class Checkpoint {
    private final Supplier<Edge> writeExit;
    private @Nullable Edge exit;

    Checkpoint(Supplier<Edge> writeExit) {
        this.writeExit = writeExit;
    }

    Edge exit() {
        if (exit == null) {
            exit = writeExit.get();
        }
        return exit;
    }
}
