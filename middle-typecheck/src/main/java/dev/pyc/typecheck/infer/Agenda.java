package dev.pyc.typecheck.infer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work that is left: the blocks whose inputs have grown since they were last interpreted. */
final class Agenda {
    /** One block of one variant. */
    record Task(Variant variant, int block) {}

    private final Deque<Variant> waiting = new ArrayDeque<>();
    private final List<Slot> expectingUnseenWrites = new ArrayList<>();
    private @Nullable Task running;

    @Nullable
    Task running() {
        return running;
    }

    void setRunning(@Nullable Task task) {
        running = task;
    }

    void add(Task task) {
        if (!task.variant().hasWork()) {
            waiting.add(task.variant());
        }
        task.variant().markStale(task.block());
    }

    @Nullable
    Variant next() {
        return waiting.poll();
    }

    /** Notes a slot that code which inference does not see may fill. */
    void expectUnseenWrites(Slot slot) {
        expectingUnseenWrites.add(slot);
    }

    /** Supposes that those slots which are still empty hold anything, and says whether that made more work. */
    boolean openEmptySlots() {
        List<Slot> slots = List.copyOf(expectingUnseenWrites);
        expectingUnseenWrites.clear();
        slots.forEach(Slot::openIfEmpty);
        return !waiting.isEmpty();
    }
}
