package dev.pyc.lowering.passes;

import dev.pyc.api.graph.Graph;
import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.pass.PassInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Moves invariant guards, and the loads that they make safe, to the checkpoint before their loop. Failing early is always
 * right, since the baseline then runs the loop; so that it is also rare, only guards that every round passes are moved.
 */
public final class HoistGuards implements FunctionPass {
    @Override
    public PassInfo info() {
        return PassInfo.named("hoist-guards").after("common-values");
    }

    @Override
    public MirFunction run(MirFunction function) {
        FlowGraph flow = FlowGraph.of(function);
        Map<Integer, List<Inst>> bodies = new LinkedHashMap<>();
        function.blocks().forEach(block -> bodies.put(block.label(), new ArrayList<>(block.body())));
        for (Graph.Loop loop : flow.graph().loops().reversed()) {
            List<Inst> before = bodies.getOrDefault(flow.graph().immediateDominator(loop.header()), List.of());
            boolean hasOneEntry = flow.graph().predecessors(loop.header()).stream()
                            .filter(label -> !loop.nodes().get(label))
                            .count()
                    == 1;
            if (hasOneEntry && !before.isEmpty() && before.getLast() instanceof Inst.Checkpoint(Edge exit)) {
                before.removeLast();
                before.addAll(new Hoisting(flow, loop, bodies, exit).run());
            }
        }
        List<MirBlock> blocks = new ArrayList<>(function.blocks());
        blocks.replaceAll(block -> block.withBody(bodies.getOrDefault(block.label(), List.of())));
        return FlowGraph.of(function.withBlocks(blocks)).reachable();
    }

    private static final class Hoisting {
        private final FlowGraph flow;
        private final Graph.Loop loop;
        private final Map<Integer, List<Inst>> bodies;
        private final Edge exit;
        private final Writes writes;
        private final List<Inst> hoisted = new ArrayList<>();
        private final Set<Value> variant = new HashSet<>();
        /** Objects whose checks have to stay in the loop, and so cannot be read before it. */
        private final Set<Value> unchecked = new HashSet<>();
        /** Set once an invariant test stays in the loop: it may be what makes the later loads safe. */
        private boolean isBehindTest;

        Hoisting(FlowGraph flow, Graph.Loop loop, Map<Integer, List<Inst>> bodies, Edge exit) {
            this.flow = flow;
            this.loop = loop;
            this.bodies = bodies;
            this.exit = exit;
            writes = new Writes(flow, loop);
        }

        List<Inst> run() {
            Graph graph = flow.graph();
            List<Integer> latches = graph.predecessors(loop.header()).stream()
                    .filter(loop.nodes()::get)
                    .toList();
            for (int label : graph.reversePostorder()) {
                if (loop.nodes().get(label)) {
                    visit(flow.block(label), latches.stream().allMatch(latch -> graph.dominates(label, latch)));
                }
            }
            return hoisted;
        }

        private void visit(MirBlock block, boolean runsEveryRound) {
            variant.addAll(block.parameters());
            List<Inst> staying = new ArrayList<>();
            for (Inst inst : bodies.getOrDefault(block.label(), List.of())) {
                if (runsEveryRound && canMove(inst)) {
                    hoisted.add(inst instanceof Inst.Guard guard ? new Inst.Guard(guard.condition(), exit) : inst);
                } else {
                    staying.add(inst);
                    variant.addAll(inst.results());
                }
            }
            bodies.put(block.label(), staying);
            Transfer transfer = block.transfer();
            isBehindTest |= runsEveryRound
                    && !(transfer instanceof Transfer.Jump)
                    && areInvariant(transfer.operands())
                    && !rejoins(block.label());
        }

        /** Whether every way on from a block stays in the loop, so that what comes after them all is not behind its test. */
        private boolean rejoins(int label) {
            Graph graph = flow.graph();
            int next = loop.nodes().stream()
                    .filter(each -> graph.immediateDominator(each) == label
                            && graph.predecessors(each).size() > 1
                            && each != loop.header())
                    .findFirst()
                    .orElse(-1);
            return next >= 0
                    && flow.block(label).transfer().edges().stream()
                            .allMatch(edge -> loop.nodes().get(edge.label()));
        }

        private boolean canMove(Inst inst) {
            return switch (inst) {
                case Inst.Guard(Value condition, var _) ->
                    condition instanceof Value.Reg && !variant.contains(condition) && !isBehindTest;
                case Inst.Compute compute ->
                    areInvariant(compute.operands()) && !(compute.opcode().mayTrap() && isBehindTest);
                case Inst.Call call -> call.callee().effect() == Primitive.Effect.PURE && isSafe(call.operands());
                case Inst.Load load -> {
                    boolean changes = writes.mayChange(load.field(), load.base());
                    if (changes
                            && load.base() instanceof Value.Reg
                            && load.field().region().equals("shape")) {
                        unchecked.add(load.base());
                    }
                    yield !changes && isSafe(load.operands());
                }
                case Inst.Store _, Inst.Allocate _, Inst.Scratch _, Inst.Checkpoint _, Inst.Line _ -> false;
            };
        }

        private boolean isSafe(List<Value> operands) {
            return !isBehindTest && areInvariant(operands) && operands.stream().noneMatch(unchecked::contains);
        }

        private boolean areInvariant(List<Value> values) {
            return values.stream().noneMatch(variant::contains);
        }
    }
}
