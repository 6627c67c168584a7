package dev.pyc.lowering.passes;

import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.pass.PassInfo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Appends a block to the one that jumps to it, if nothing else does. */
public final class MergeBlocks implements FunctionPass {
    @Override
    public PassInfo info() {
        return PassInfo.named("merge-blocks");
    }

    @Override
    public MirFunction run(MirFunction function) {
        FlowGraph flow = FlowGraph.of(function);
        Substitution substitution = new Substitution();
        BitSet absorbed = new BitSet();
        List<MirBlock> blocks = new ArrayList<>();
        for (MirBlock block : flow.ordered()) {
            if (absorbed.get(block.label())) {
                continue;
            }
            List<Inst> body = new ArrayList<>(block.body());
            Transfer transfer = block.transfer();
            while (transfer instanceof Transfer.Jump(Edge edge)
                    && flow.graph().predecessors(edge.label()).size() == 1) {
                MirBlock next = flow.block(edge.label());
                substitution.replace(next.parameters(), edge.arguments());
                absorbed.set(next.label());
                body.addAll(next.body());
                transfer = next.transfer();
            }
            blocks.add(new MirBlock(block.label(), block.parameters(), body, transfer));
        }
        blocks.replaceAll(block -> block.map(substitution));
        blocks.addAll(flow.exits());
        return function.withBlocks(blocks);
    }
}
