package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Local;
import org.jspecify.annotations.Nullable;

/**
 * The loops, {@code try} blocks and handlers around a piece of code, innermost first.
 *
 * @param handler where an exception goes
 * @param exit emits what a {@code break}, {@code continue} or {@code return} must do on its way out
 * @param outerException inside a handler, what was being handled before the function's outermost one began
 * @param loop set if this region is the body of a loop
 */
record Region(
        @Nullable Region parent,
        @Nullable Label handler,
        @Nullable Runnable exit,
        @Nullable Local outerException,
        @Nullable LoopExits loop) {

    static final Region FUNCTION = new Region(null, null, null, null, null);

    record LoopExits(Label next, Label after) {}

    Region guardedBy(Label newHandler, @Nullable Runnable onExit) {
        return new Region(this, newHandler, onExit, outerException, null);
    }

    Region handling(Local previous) {
        return new Region(this, handler, null, outerException == null ? previous : outerException, null);
    }

    Region loopBody(Label next, Label after) {
        return new Region(this, handler, null, outerException, new LoopExits(next, after));
    }
}
