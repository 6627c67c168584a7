package dev.pyc.typecheck.infer;

import dev.pyc.api.types.Atom;
import dev.pyc.api.types.NativeTable;
import dev.pyc.api.types.Place;
import dev.pyc.api.types.Specialisation.Finding;
import dev.pyc.api.types.Specialisation.Invocation;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One op in one variant: what it allocates, what it calls, and the types that it last saw. */
final class Site {
    private static final int LONGEST_TUPLE = 12;

    final Variant variant;
    final int block;
    private final Agenda agenda;
    private final Map<Object, Object> owned = new HashMap<>(2);
    private List<Invocation> calls = List.of();
    private Finding finding = new Finding(List.of(), Type.NEVER, List.of());

    Site(Variant variant, int block, Agenda agenda) {
        this.variant = variant;
        this.block = block;
        this.agenda = agenda;
    }

    /** Something of this site's own, which is the same each time the op is interpreted. */
    <T> T own(Object key, Class<T> kind, Supplier<T> make) {
        Object found = owned.get(key);
        if (found == null) {
            found = make.get();
            owned.put(key, found);
        }
        return kind.cast(found);
    }

    Slot slot(Object key) {
        return own(key, Slot.class, () -> new Slot(agenda));
    }

    /** The container of this class that the op makes, with the types added to its places. */
    Type container(String className, Type... contents) {
        return container(className, className, List.of(contents));
    }

    Type container(Object key, String className, List<Type> contents) {
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < NativeTable.standard().typeParameters(className).size(); i++) {
            Slot slot = slot(List.of(key, i));
            slot.store(i < contents.size() ? contents.get(i) : Type.NEVER);
            places.add(slot);
        }
        return Type.of(new Atom.Container(className, places));
    }

    Type tuple(List<Type> items) {
        return items.size() > LONGEST_TUPLE
                ? container("tuple", Lattice.joinAll(items))
                : Type.of(Lattice.tuple(items));
    }

    void start() {
        calls = List.of();
    }

    void record(Invocation call) {
        if (!calls.contains(call)) {
            calls = new ArrayList<>(calls);
            calls.add(call);
        }
    }

    void finish(List<Type> operands, Type result) {
        finding = new Finding(operands, result, calls);
    }

    Finding finding() {
        return finding;
    }

    void redirectCalls(UnaryOperator<Variant> change) {
        calls = finding.calls().stream()
                .map(call -> new Invocation(call.callee(), change.apply((Variant) call.target()), call.isCallback()))
                .toList();
        finish(finding.operands(), finding.result());
    }
}
