package dev.pyc.lowering.passes;

import dev.pyc.api.graph.Graph;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Folder;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.pass.PassInfo;
import dev.pyc.lowering.abi.Hot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Drops what has been computed, loaded, stored or guarded already. A load is repeated after any call that may run Python
 * code, since that can rebind a global or change an object's class.
 */
public final class CommonValues implements FunctionPass {
    @Override
    public PassInfo info() {
        return PassInfo.named("common-values").after("merge-blocks");
    }

    @Override
    public MirFunction run(MirFunction function) {
        return new Walk(function).run();
    }

    private static final class Walk {
        private record Computed(int label, List<? extends Value> results) {}

        private final MirFunction function;
        private final FlowGraph flow;
        private final Graph graph;
        private final Substitution substitution = new Substitution();
        private final Map<Object, List<Computed>> computed = new HashMap<>();
        private final Map<Integer, KnownMemory> memoryAfter = new HashMap<>();
        private final Map<Integer, Graph.Loop> loops = new HashMap<>();
        private final Allocations allocations;
        private KnownMemory memory;
        private int label;

        Walk(MirFunction function) {
            this.function = function;
            flow = FlowGraph.of(function);
            graph = flow.graph();
            graph.loops().forEach(loop -> loops.put(loop.header(), loop));
            allocations = new Allocations(flow);
            memory = new KnownMemory(allocations);
        }

        MirFunction run() {
            List<MirBlock> blocks = new ArrayList<>();
            for (MirBlock block : flow.ordered()) {
                label = block.label();
                memory = memoryAtStart();
                noteBranchTaken();
                List<Inst> body = new ArrayList<>();
                for (Inst original : block.body()) {
                    Inst inst = original.map(substitution);
                    List<? extends Value> known = knownResults(inst);
                    if (known == null) {
                        body.add(inst);
                    } else {
                        substitution.replace(inst.results(), known);
                    }
                }
                memoryAfter.put(label, memory);
                blocks.add(new MirBlock(
                        label,
                        block.parameters(),
                        body,
                        simplify(block.transfer().map(substitution))));
            }
            blocks.addAll(flow.exits());
            return FlowGraph.of(function.withBlocks(blocks)).reachable();
        }

        private KnownMemory memoryAtStart() {
            KnownMemory common = null;
            Graph.Loop loop = loops.get(label);
            for (int before : graph.predecessors(label)) {
                KnownMemory there = memoryAfter.get(before);
                if (there != null) {
                    common = common == null ? there.copy() : common.meet(there);
                } else if (loop == null || !loop.nodes().get(before)) {
                    return new KnownMemory(allocations);
                }
            }
            if (common != null && loop != null) {
                common.forget(new Writes(flow, loop));
            }
            return common != null ? common : new KnownMemory(allocations);
        }

        private void noteBranchTaken() {
            List<Integer> before = graph.predecessors(label);
            if (before.size() == 1 && flow.block(before.getFirst()).transfer() instanceof Transfer.Branch branch) {
                remember(
                        substitution.apply(branch.condition()),
                        List.of(Value.bool(branch.ifTrue().label() == label)));
            }
        }

        /** Null if the instruction has to stay. */
        private @Nullable List<? extends Value> knownResults(Inst inst) {
            return switch (inst) {
                case Inst.Compute(var results, var opcode, var operands) -> {
                    List<Value> folded =
                            Folder.fold(opcode, operands, results.getFirst().type());
                    yield folded.isEmpty()
                            ? remember(
                                    List.of(opcode, operands, results.getFirst().type()), results)
                            : folded;
                }
                case Inst.Call(var results, var callee, var operands) -> {
                    memory.call(callee.effect());
                    if (callee.equals(Hot.BOX_FLOAT)) {
                        remember(List.of(Hot.IS_FLOAT, results), List.of(Value.i64(1)));
                        remember(List.of(Hot.FLOAT_VALUE, results), operands);
                    }
                    yield callee.effect() == Primitive.Effect.PURE
                            ? remember(List.of(callee, operands), results)
                            : null;
                }
                case Inst.Load load -> memory.load(load) instanceof Value known ? List.of(known) : null;
                case Inst.Store store -> {
                    memory.store(store);
                    yield null;
                }
                case Inst.Guard(Value condition, var _) ->
                    condition.equals(Value.TRUE) || List.of(Value.TRUE).equals(remember(condition, List.of(Value.TRUE)))
                            ? List.of()
                            : null;
                case Inst.Allocate _, Inst.Scratch _, Inst.Checkpoint _, Inst.Line _ -> null;
            };
        }

        /** What a dominating block has for the key; if none has, notes these results and gives null. */
        private @Nullable List<? extends Value> remember(Object key, List<? extends Value> results) {
            List<? extends Value> known = recall(key);
            if (known == null) {
                computed.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(new Computed(label, results));
            }
            return known;
        }

        private @Nullable List<? extends Value> recall(Object key) {
            for (Computed earlier : computed.getOrDefault(key, List.of()).reversed()) {
                if (graph.dominates(earlier.label(), label)) {
                    return earlier.results();
                }
            }
            return null;
        }

        private Transfer simplify(Transfer transfer) {
            if (transfer instanceof Transfer.Branch(var condition, var ifTrue, var ifFalse, boolean _)) {
                List<? extends Value> known = condition instanceof Value.Imm ? List.of(condition) : recall(condition);
                if (known != null) {
                    return new Transfer.Jump(known.getFirst().equals(Value.TRUE) ? ifTrue : ifFalse);
                }
            }
            return transfer;
        }
    }
}
