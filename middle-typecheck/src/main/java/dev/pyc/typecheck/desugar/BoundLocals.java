package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the locals that are bound on every path to each op, and drops the checks of those. */
final class BoundLocals {
    private final List<Block> blocks;
    private final BitSet[] boundAtStart;
    private final BitSet pending = new BitSet();

    private BoundLocals(List<Block> blocks) {
        this.blocks = blocks;
        this.boundAtStart = new BitSet[blocks.size()];
    }

    static List<Block> dropNeedlessChecks(List<Block> blocks, int parameterCount) {
        BoundLocals analysis = new BoundLocals(blocks);
        BitSet parameters = new BitSet();
        parameters.set(0, parameterCount);
        analysis.flow(parameters, 0);
        for (int next = 0; next >= 0; next = analysis.pending.nextSetBit(0)) {
            analysis.pending.clear(next);
            analysis.visit(next);
        }
        List<Block> pruned = new ArrayList<>(blocks.size());
        for (int number = 0; number < blocks.size(); number++) {
            pruned.add(analysis.prune(number));
        }
        return pruned;
    }

    private void visit(int number) {
        Block block = blocks.get(number);
        BitSet bound = (BitSet) boundAtStart[number].clone();
        if (block.hasHandler()) {
            flow(bound, block.handler());
        }
        for (Op op : block.ops()) {
            if (!step(op, bound) && block.hasHandler()) {
                flow(bound, block.handler());
            }
        }
        if (block.terminator() instanceof Terminator.Next next) {
            flow(bound, next.done());
            bound.set(next.item().index());
            flow(bound, next.body());
        } else {
            for (int successor : block.terminator().successors()) {
                flow(bound, successor);
            }
        }
    }

    /** Returns false if the op may unbind a local. */
    private static boolean step(Op op, BitSet bound) {
        Local local = op instanceof Op.RequireBound check ? check.local() : op.target();
        if (local == null) {
            return true;
        }
        // A move copies an unbound local only to unbind its target, which is written as ABSENT.
        boolean binds = !(op instanceof Op.LoadCell || (op instanceof Op.Move move && move.source() == Code.ABSENT));
        bound.set(local.index(), binds);
        return binds;
    }

    private void flow(BitSet bound, int successor) {
        BitSet known = boundAtStart[successor];
        if (known == null) {
            boundAtStart[successor] = (BitSet) bound.clone();
            pending.set(successor);
            return;
        }
        int before = known.cardinality();
        known.and(bound);
        if (known.cardinality() != before) {
            pending.set(successor);
        }
    }

    private Block prune(int number) {
        Block block = blocks.get(number);
        BitSet bound = boundAtStart[number];
        List<Op> ops = new ArrayList<>(block.ops().size());
        for (Op op : block.ops()) {
            if (!(op instanceof Op.RequireBound check && bound.get(check.local().index()))) {
                ops.add(op);
                step(op, bound);
            }
        }
        return new Block(ops, block.terminator(), block.handler());
    }
}
