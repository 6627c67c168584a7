package dev.pyc.typecheck.infer;

import dev.pyc.api.types.Place;
import dev.pyc.api.types.Type;
import java.util.LinkedHashSet;
import java.util.Set;

/** A type that only grows, and that puts the blocks which have read it back on the agenda when it does. */
final class Slot implements Place {
    private final Agenda agenda;
    private final Set<Agenda.Task> readers = new LinkedHashSet<>();
    private Slot parent = this;
    private Type type = Type.NEVER;
    private boolean isExposed;

    Slot(Agenda agenda) {
        this.agenda = agenda;
    }

    static Slot of(Place place) {
        return ((Slot) place).root();
    }

    Slot sibling() {
        return new Slot(agenda);
    }

    private Slot root() {
        Slot root = this;
        while (!root.parent.equals(root)) {
            root = root.parent;
        }
        parent = root;
        return root;
    }

    @Override
    public Type type() {
        return root().type;
    }

    @Override
    public boolean isSameAs(Place other) {
        return root().equals(of(other));
    }

    Type read() {
        Agenda.Task running = agenda.running();
        if (running != null) {
            root().readers.add(running);
        }
        return type();
    }

    void add(Type more) {
        // Joining may merge this very slot into another, or add to it.
        Type before;
        Type after;
        do {
            before = type();
            after = Lattice.join(before, more);
        } while (!Lattice.isSame(before, type()));
        if (!Lattice.isSame(before, after)) {
            root().type = after;
            root().readers.forEach(agenda::add);
        }
    }

    /** Adds a value that is put on the heap, where what is known of one moment no longer holds. */
    void store(Type value) {
        add(Lattice.forget(value));
    }

    /** Makes two slots one. */
    void merge(Slot other) {
        Slot kept = root();
        Slot gone = other.root();
        if (!kept.equals(gone)) {
            gone.parent = kept;
            gone.readers.forEach(agenda::add);
            kept.readers.addAll(gone.readers);
            kept.add(gone.type);
        }
    }

    /** Notes that unseen code can reach this slot, and says whether that is news. */
    boolean expose() {
        Slot root = root();
        if (root.isExposed) {
            return false;
        }
        root.isExposed = true;
        agenda.expectUnseenWrites(root);
        return true;
    }

    void openIfEmpty() {
        if (type().isNever()) {
            add(Type.ANY);
        }
    }
}
