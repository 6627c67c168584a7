package dev.pyc.lowering.passes;

import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.Value;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.pass.PassInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Drops unused results, and the checkpoints, which have served. An unused call that may raise or change anything stays. */
public final class DeadValues implements FunctionPass {
    @Override
    public PassInfo info() {
        return PassInfo.named("dead-values").after("sink-allocations");
    }

    @Override
    public MirFunction run(MirFunction function) {
        FlowGraph flow = FlowGraph.of(function);
        Set<Value> used = new HashSet<>();
        List<MirBlock> blocks = new ArrayList<>();
        for (MirBlock block : flow.ordered().reversed()) {
            used.addAll(block.transfer().operands());
            block.transfer().edges().forEach(edge -> used.addAll(edge.arguments()));
            List<Inst> kept = new ArrayList<>();
            for (Inst inst : block.body().reversed()) {
                if (!isRemovable(inst) || inst.results().stream().anyMatch(used::contains)) {
                    kept.add(inst);
                    used.addAll(inst.operands());
                }
            }
            blocks.add(block.withBody(new ArrayList<>(kept.reversed())));
        }
        List<MirBlock> ordered = new ArrayList<>(blocks.reversed());
        ordered.addAll(flow.exits());
        return FlowGraph.of(function.withBlocks(ordered)).reachable();
    }

    private static boolean isRemovable(Inst inst) {
        return switch (inst) {
            case Inst.Compute _, Inst.Load _, Inst.Allocate _, Inst.Scratch _, Inst.Checkpoint _ -> true;
            case Inst.Call call -> call.callee().isRemovable();
            case Inst.Store _, Inst.Guard _, Inst.Line _ -> false;
        };
    }
}
