package dev.pyc.api.core;

import java.util.ArrayList;
import java.util.List;

/**
 * @param handler the block that an exception raised here goes to, which starts with {@link Intrinsic#CATCH}; or {@link
 *     #NO_HANDLER}, and it leaves the function
 */
public record Block(List<Op> ops, Terminator terminator, int handler) {
    public static final int NO_HANDLER = -1;

    public boolean hasHandler() {
        return handler != NO_HANDLER;
    }

    /** Every block that control may go to, the handler last. */
    public List<Integer> successors() {
        if (!hasHandler()) {
            return terminator.successors();
        }
        List<Integer> all = new ArrayList<>(terminator.successors());
        all.add(handler);
        return all;
    }
}
