package dev.pyc.api.core;

import dev.pyc.api.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The control flow of a core function, counting the edges to handlers: its order, loops and live locals. */
public final class CoreFlow {
    private final CoreFunction function;
    private final Graph graph;
    private final List<Graph.Loop> outermostLoops = new ArrayList<>();
    private final BitSet headers = new BitSet();
    private final BitSet inLoops = new BitSet();
    private BitSet @Nullable [] liveIn;

    public CoreFlow(CoreFunction function) {
        this.function = function;
        int[][] successors = new int[function.blocks().size()][];
        for (int block = 0; block < successors.length; block++) {
            List<Integer> next = function.block(block).successors();
            successors[block] = new int[next.size()];
            for (int i = 0; i < next.size(); i++) {
                successors[block][i] = next.get(i);
            }
        }
        graph = new Graph(successors, 0);
        for (Graph.Loop loop : graph.loops()) {
            headers.set(loop.header());
            if (!inLoops.get(loop.header())) {
                outermostLoops.add(loop);
                inLoops.or(loop.nodes());
            }
        }
    }

    public Graph graph() {
        return graph;
    }

    public List<Graph.Loop> outermostLoops() {
        return outermostLoops;
    }

    /** The outermost of the loops that are inside one. */
    public List<Graph.Loop> loopsIn(Graph.Loop outer) {
        List<Graph.Loop> found = new ArrayList<>();
        BitSet uncovered = (BitSet) outer.nodes().clone();
        uncovered.clear(outer.header());
        for (Graph.Loop loop : graph.loops()) {
            if (uncovered.get(loop.header())) {
                found.add(loop);
                uncovered.andNot(loop.nodes());
            }
        }
        return found;
    }

    /** The loops at which specialised code may take over from the baseline: those of the two outer levels. */
    public List<Graph.Loop> enterableLoops() {
        List<Graph.Loop> loops = new ArrayList<>(outermostLoops);
        outermostLoops.forEach(outer -> loops.addAll(loopsIn(outer)));
        return loops;
    }

    public boolean isLoopHeader(int block) {
        return headers.get(block);
    }

    public boolean isInLoop(int block) {
        return inLoops.get(block);
    }

    /** The locals that may still be read from the start of a block. The caller must not change the set. */
    public BitSet liveIn(int block) {
        return (liveIn == null ? findLiveLocals() : liveIn)[block];
    }

    /** The locals that may still be read from just before an op; one past the last op is the terminator. */
    public BitSet liveBefore(int number, int op) {
        Block block = function.block(number);
        BitSet live = new BitSet();
        for (int next : block.terminator().successors()) {
            BitSet there = (BitSet) liveIn(next).clone();
            if (block.terminator() instanceof Terminator.Next step && next == step.body() && next != step.done()) {
                there.clear(step.item().index());
            }
            live.or(there);
        }
        addLocals(live, block.terminator().operands());
        for (int i = block.ops().size() - 1; i >= op; i--) {
            Local target = block.ops().get(i).target();
            if (target != null) {
                live.clear(target.index());
            }
            addLocals(live, block.ops().get(i).operands());
        }
        if (block.hasHandler()) {
            live.or(liveIn(block.handler()));
        }
        return live;
    }

    private BitSet[] findLiveLocals() {
        BitSet[] sets = new BitSet[function.blocks().size()];
        Arrays.setAll(sets, _ -> new BitSet());
        liveIn = sets; // liveBefore reads the sets while they grow
        int[] order = graph.reversePostorder();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = order.length - 1; i >= 0; i--) {
                BitSet live = liveBefore(order[i], 0);
                changed |= !live.equals(sets[order[i]]);
                sets[order[i]] = live;
            }
        }
        return sets;
    }

    private static void addLocals(BitSet live, List<Operand> operands) {
        for (Operand operand : operands) {
            if (operand instanceof Local local) {
                live.set(local.index());
            }
        }
    }
}
