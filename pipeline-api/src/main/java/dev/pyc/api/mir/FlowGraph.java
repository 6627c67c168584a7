package dev.pyc.api.mir;

import dev.pyc.api.graph.Graph;
import java.util.ArrayList;
import java.util.List;

/** A function's blocks by label, and the graph of their transfers. Guards' exits are not part of the graph. */
public final class FlowGraph {
    private final MirFunction function;
    private final MirBlock[] byLabel;
    private final Graph graph;

    private FlowGraph(MirFunction function) {
        this.function = function;
        byLabel = new MirBlock[function.labelCount()];
        int[][] successors = new int[byLabel.length][0];
        for (MirBlock block : function.blocks()) {
            byLabel[block.label()] = block;
            List<Edge> edges = block.transfer().edges();
            successors[block.label()] = new int[edges.size()];
            for (int i = 0; i < edges.size(); i++) {
                successors[block.label()][i] = edges.get(i).label();
            }
        }
        graph = new Graph(successors, function.entry().label());
    }

    public static FlowGraph of(MirFunction function) {
        return new FlowGraph(function);
    }

    public Graph graph() {
        return graph;
    }

    public MirBlock block(int label) {
        return byLabel[label];
    }

    /** The blocks that transfers reach, each before those that it dominates. */
    public List<MirBlock> ordered() {
        List<MirBlock> blocks = new ArrayList<>();
        for (int label : graph.reversePostorder()) {
            blocks.add(byLabel[label]);
        }
        return blocks;
    }

    /** The exits of the blocks that transfers reach. */
    public List<MirBlock> exits() {
        List<MirBlock> exits = new ArrayList<>();
        boolean[] seen = new boolean[byLabel.length];
        for (MirBlock block : ordered()) {
            for (Edge exit : block.exits()) {
                if (!seen[exit.label()] && !graph.isReachable(exit.label())) {
                    seen[exit.label()] = true;
                    exits.add(byLabel[exit.label()]);
                }
            }
        }
        return exits;
    }

    /** The function with just the blocks that can run, in order, and the exits last. */
    public MirFunction reachable() {
        List<MirBlock> blocks = ordered();
        blocks.addAll(exits());
        return function.withBlocks(blocks);
    }
}
