package dev.pyc.lowering.passes;

import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The places whose contents are in a register at one point of a function. */
final class KnownMemory {
    private record Place(String region, int offset, Value base, Value index) {
        static Place of(Field field, Value base, Value index) {
            return base instanceof Value.Address(String symbol, long offset)
                    ? new Place(field.region(), field.offset() + (int) offset, new Value.Address(symbol), index)
                    : new Place(field.region(), field.offset(), base, index);
        }
    }

    /** A header is read through several fields, which promise different things about it; each has its own entry. */
    private record Key(Place place, Field.Stability stability) {}

    private record Contents(Field field, Value base, Value value) {}

    private final Allocations allocations;
    private final Map<Key, Contents> known = new HashMap<>();

    KnownMemory(Allocations allocations) {
        this.allocations = allocations;
    }

    KnownMemory copy() {
        KnownMemory copy = new KnownMemory(allocations);
        copy.known.putAll(known);
        return copy;
    }

    KnownMemory meet(KnownMemory other) {
        known.entrySet().removeIf(entry -> !entry.getValue().equals(other.known.get(entry.getKey())));
        return this;
    }

    /** The value that a load would give; if there is none, notes the load's own and gives null. */
    @Nullable
    Value load(Inst.Load load) {
        Field field = load.field();
        if (field.region().equals(Field.VOLATILE)) {
            return null;
        }
        Key key = new Key(Place.of(field, load.base(), load.index()), field.stability());
        Contents contents = known.putIfAbsent(key, new Contents(field, load.base(), load.result()));
        return contents != null && contents.value().type() == field.type() ? contents.value() : null;
    }

    void store(Inst.Store store) {
        Place place = Place.of(store.field(), store.base(), store.index());
        known.keySet().removeIf(key -> key.stability() != Field.Stability.FINAL && mayOverlap(place, key.place()));
        known.put(new Key(place, store.field().stability()), new Contents(store.field(), store.base(), store.value()));
    }

    private boolean mayOverlap(Place a, Place b) {
        boolean areAtFixedOffsets = a.index().equals(Inst.NO_INDEX) && b.index().equals(Inst.NO_INDEX);
        boolean areDifferentElements = a.index() instanceof Value.Imm
                && b.index() instanceof Value.Imm
                && !a.index().equals(b.index());
        if (!a.region().equals(b.region()) || (areAtFixedOffsets && a.offset() != b.offset()) || areDifferentElements) {
            return false;
        }
        return a.base().equals(b.base()) || allocations.mayAlias(a.base(), b.base());
    }

    void call(Primitive.Effect effect) {
        if (!Field.Stability.CONTAINER.survives(effect)) {
            known.keySet()
                    .removeIf(key -> !key.stability().survives(effect)
                            && !allocations.isPrivate(key.place().base()));
        }
    }

    void forget(Writes loop) {
        known.values().removeIf(contents -> loop.mayChange(contents.field(), contents.base()));
    }
}
