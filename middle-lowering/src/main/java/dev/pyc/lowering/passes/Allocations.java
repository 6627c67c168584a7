package dev.pyc.lowering.passes;

import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which registers hold new objects, and which of those never escape: they are only accessed, or passed to exits. */
final class Allocations {
    private final Set<Value> allocated = new HashSet<>();
    private final Set<Value> escaping = new HashSet<>();
    /** The registers, numbered in the order of their definitions. */
    private final Map<Value, Integer> ages = new HashMap<>();

    Allocations(FlowGraph flow) {
        for (MirBlock block : flow.ordered()) {
            define(block.parameters());
            for (Inst inst : block.body()) {
                define(inst.results());
                switch (inst) {
                    case Inst.Allocate allocate -> allocated.add(allocate.result());
                    case Inst.Store store -> escaping.add(store.value());
                    case Inst.Call call -> escaping.addAll(call.operands());
                    case Inst.Compute compute -> escaping.addAll(compute.operands());
                    default -> {}
                }
            }
            escaping.addAll(block.transfer().operands());
            block.transfer().edges().forEach(edge -> escaping.addAll(edge.arguments()));
        }
    }

    private void define(List<Value.Reg> registers) {
        registers.forEach(register -> ages.put(register, ages.size()));
    }

    boolean isNew(Value value) {
        return allocated.contains(value);
    }

    boolean isPrivate(Value value) {
        return isNew(value) && !escaping.contains(value);
    }

    /** Whether two different values, both available at one point, may be the same address. */
    boolean mayAlias(Value a, Value b) {
        if (isPrivate(a) || isPrivate(b) || (a instanceof Value.Address && b instanceof Value.Address)) {
            return false;
        }
        return !isNew(ages.getOrDefault(a, -1) > ages.getOrDefault(b, -1) ? a : b);
    }
}
