package dev.pyc.lowering.passes;

import dev.pyc.api.graph.Graph;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.Primitive.Effect;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Layout;
import java.util.HashSet;
import java.util.Set;

/** What a loop may change of the objects that exist before it. */
final class Writes {
    private final Set<String> regions = new HashSet<>();
    private final Set<Value.Address> addresses = new HashSet<>();
    private Effect effect = Effect.PURE;

    Writes(FlowGraph flow, Graph.Loop loop) {
        Set<Value> allocated = new HashSet<>();
        for (int label : flow.graph().reversePostorder()) {
            if (loop.nodes().get(label)) {
                flow.block(label).body().forEach(inst -> note(inst, allocated));
            }
        }
    }

    private void note(Inst inst, Set<Value> allocated) {
        switch (inst) {
            case Inst.Allocate allocate -> allocated.add(allocate.result());
            case Inst.Call call -> note(call.callee().effect());
            case Inst.Store(var field, Value.Address address, var _, var _) ->
                addresses.add(address.plus(field.offset()));
            case Inst.Store store
            when !allocated.contains(store.base()) -> {
                regions.add(store.field().region());
                // A load of an item is only safe for the length that was checked.
                if (store.field().equals(Layout.LENGTH)) {
                    note(Effect.CONTAINERS);
                }
            }
            default -> {}
        }
    }

    private void note(Effect more) {
        effect = more.compareTo(effect) > 0 ? more : effect;
    }

    boolean mayChange(Field field, Value base) {
        // Even the final part of static data is filled in late: when its module is imported, or its `def` runs.
        return field.region().equals(Field.VOLATILE)
                || (base instanceof Value.Address && effect == Effect.ANY)
                || !field.stability().survives(effect)
                || (field.stability() != Field.Stability.FINAL && regions.contains(field.region()))
                || (base instanceof Value.Address address && addresses.contains(address.plus(field.offset())));
    }
}
