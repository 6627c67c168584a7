package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.graph.Graph;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The order in which the blocks of a function, or of one of its loops, are translated. Loops are rotated on the way: a
 * short test at the top is visited twice, once before the loop and once at its end, so that whatever is hoisted out of
 * the loop runs only if the loop does.
 */
final class Itinerary {
    /**
     * What the blocks of a loop do to the locals.
     *
     * @param isBounded whether it walks or indexes a sequence in memory, with no loop in it and one around it
     */
    record Cycle(BitSet assigned, BitSet read, boolean isBounded) {}

    private static final int LONGEST_ROTATED_TEST = 8;

    private final Specialisation version;
    private final CoreFunction function;
    private final CoreFlow flow;
    private final BitSet included;
    private final int count;
    /** The blocks of each loop whose header is rotated. */
    private final Map<Integer, BitSet> rotated = new HashMap<>();

    private final Map<Integer, Cycle> cycles = new HashMap<>();
    private final Graph graph;

    Itinerary(Specialisation version, CoreFlow flow, BitSet blocks, List<Integer> entries) {
        this.version = version;
        this.flow = flow;
        function = version.function();
        count = function.blocks().size();
        included = new BitSet();
        blocks.stream().filter(version::reaches).forEach(included::set);
        for (Graph.Loop loop : flow.graph().loops()) {
            if (isRotatable(loop)) {
                rotated.put(loop.header(), loop.nodes());
            }
        }
        int[][] successors = new int[2 * count + 1][0];
        included.stream().forEach(block -> {
            successors[block] = successorsOf(block);
            successors[count + block] = successors[block];
        });
        successors[2 * count] = entries.stream().mapToInt(Integer::intValue).toArray();
        graph = new Graph(successors, 2 * count);
        findCycles();
    }

    private boolean isRotatable(Graph.Loop loop) {
        Block header = function.block(loop.header());
        List<Integer> inside =
                header.successors().stream().filter(loop.nodes()::get).toList();
        return header.ops().size() <= LONGEST_ROTATED_TEST
                && header.terminator().successors().size() == 2
                && inside.size() == 1
                && flow.graph().predecessors(inside.getFirst()).size() == 1;
    }

    private int[] successorsOf(int number) {
        Block block = function.block(number);
        List<Integer> next = new ArrayList<>(block.successors());
        if (block.terminator() instanceof Terminator.Yield) {
            next.removeFirst();
        }
        return next.stream()
                .filter(included::get)
                .mapToInt(target -> stop(number, target))
                .toArray();
    }

    private void findCycles() {
        List<Graph.Loop> loops = graph.loops();
        for (Graph.Loop loop : loops) {
            boolean isInnermost = loops.stream()
                    .noneMatch(other ->
                            other.header() != loop.header() && loop.nodes().get(other.header()));
            boolean isNested = loops.stream()
                    .anyMatch(other ->
                            other.header() != loop.header() && other.nodes().get(loop.header()));
            cycles.put(loop.header(), summarise(loop.nodes(), isInnermost && isNested && hasEnd(loop)));
        }
        // Where control enters a cycle in its middle, as a resumed generator does, any local may change.
        BitSet all = new BitSet();
        all.set(0, function.locals().size());
        for (int stop : stops()) {
            for (int before : graph.predecessors(stop)) {
                if (graph.position(before) >= graph.position(stop) && !graph.dominates(stop, before)) {
                    cycles.put(stop, new Cycle(all, all, false));
                }
            }
        }
    }

    private boolean hasEnd(Graph.Loop loop) {
        int latch = graph.predecessors(loop.header()).getLast();
        Block test = function.block(blockAt(latch));
        if (test.terminator() instanceof Terminator.Next) {
            return version.finding(blockAt(latch), test.ops().size()) instanceof Specialisation.Finding next
                    && isStored(next.operands().getFirst());
        }
        return test.ops().size() == 1
                && test.ops().getFirst().operands().stream().findFirst().orElse(null) instanceof Local counter
                && function.locals().get(counter.index()).isEmpty()
                && indexesEachRound(counter, loop, latch);
    }

    private static boolean isStored(Type sequence) {
        return Iteration.isSequence(sequence) && !sequence.has(Atom.RANGE);
    }

    private boolean indexesEachRound(Local counter, Graph.Loop loop, int latch) {
        Set<Operand> copies = new HashSet<>(Set.of(counter));
        for (int stop : stops()) {
            List<Op> ops = loop.nodes().get(stop) && graph.dominates(stop, latch)
                    ? function.block(blockAt(stop)).ops()
                    : List.of();
            for (int i = 0; i < ops.size(); i++) {
                if (ops.get(i) instanceof Op.Move move && copies.contains(move.source())) {
                    copies.add(move.target());
                } else if (ops.get(i) instanceof Op.Apply(var _, var _, var intrinsic, var operands)
                        && (intrinsic == Intrinsic.GET_ITEM || intrinsic == Intrinsic.SET_ITEM)
                        && copies.contains(operands.get(1))
                        && version.finding(blockAt(stop), i) instanceof Specialisation.Finding access
                        && isStored(access.operands().getFirst())) {
                    return true;
                }
            }
        }
        return false;
    }

    private Cycle summarise(BitSet stops, boolean isBounded) {
        BitSet assigned = new BitSet();
        BitSet read = new BitSet();
        stops.stream().forEach(stop -> {
            Block block = function.block(blockAt(stop));
            for (Op op : block.ops()) {
                op.operands().forEach(operand -> mark(read, operand));
                mark(assigned, op.target());
            }
            block.terminator().operands().forEach(operand -> mark(read, operand));
            if (block.terminator() instanceof Terminator.Next next) {
                mark(assigned, next.item());
                mark(assigned, next.cursor());
            }
        });
        return new Cycle(assigned, read, isBounded);
    }

    private static void mark(BitSet locals, @Nullable Operand operand) {
        if (operand instanceof Local local) {
            locals.set(local.index());
        }
    }

    /** The visits, each before those that it leads to except around a cycle. */
    int[] stops() {
        int[] order = graph.reversePostorder();
        return Arrays.copyOfRange(order, 1, order.length);
    }

    int blockAt(int stop) {
        return stop % count;
    }

    boolean includes(int block) {
        return included.get(block);
    }

    /** The visit that an edge from a block leads to. */
    int stop(int fromBlock, int toBlock) {
        BitSet loop = rotated.get(toBlock);
        return loop != null && loop.get(fromBlock) ? count + toBlock : toBlock;
    }

    /** The cycle that a visit is the head of, if any. */
    @Nullable
    Cycle cycleAt(int stop) {
        return cycles.get(stop);
    }

    /** Whether the local is the item that every edge to this block has just fetched. */
    boolean isLoopItem(int block, Local local) {
        List<Integer> before = flow.graph().predecessors(block);
        return before.size() == 1
                && function.block(before.getFirst()).terminator() instanceof Terminator.Next next
                && next.item().equals(local);
    }
}
