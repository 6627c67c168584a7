package dev.pyc.lowering.passes;

import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.Value;
import dev.pyc.api.mir.Value.Reg;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.pass.PassInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Removes objects that never escape and are no longer read, now that their fields are in registers. An exit that needs
 * one makes it, once, so that the baseline still sees a single object with the right contents.
 */
public final class SinkAllocations implements FunctionPass {
    /** Removing an object can free those that it held. */
    private static final int ROUNDS = 3;

    @Override
    public PassInfo info() {
        return PassInfo.named("sink-allocations").after("hoist-guards");
    }

    @Override
    public MirFunction run(MirFunction original) {
        MirFunction function = original;
        for (int round = 0; round < ROUNDS; round++) {
            FlowGraph flow = FlowGraph.of(function);
            Set<Value> removable = removable(flow);
            if (removable.isEmpty()) {
                break;
            }
            function = new Sinking(function, flow, removable).run();
        }
        return function;
    }

    /** Only an object that is filled in where it is made has the same contents on every path. */
    private static Set<Value> removable(FlowGraph flow) {
        Allocations allocations = new Allocations(flow);
        Set<Value> removable = new HashSet<>();
        for (MirBlock block : flow.ordered()) {
            Set<Value> local = new HashSet<>();
            for (Inst inst : block.body()) {
                if (inst instanceof Inst.Allocate(Reg result, int _) && allocations.isPrivate(result)) {
                    removable.add(result);
                    local.add(result);
                } else if (inst instanceof Inst.Load load) {
                    removable.remove(load.base());
                } else if (inst instanceof Inst.Store store
                        && !(local.contains(store.base()) && store.index().equals(Inst.NO_INDEX))) {
                    removable.remove(store.base());
                }
            }
        }
        return removable;
    }

    private static final class Sinking {
        private final MirFunction function;
        private final FlowGraph flow;
        private final Set<Value> removable;
        /** The allocation of each removed object, and the stores to it so far. */
        private final Map<Value, List<Inst>> recipes = new HashMap<>();

        private final Map<List<Object>, Edge> rewritten = new HashMap<>();
        private final List<MirBlock> exits;
        private int registers;
        private int labels;

        Sinking(MirFunction function, FlowGraph flow, Set<Value> removable) {
            this.function = function;
            this.flow = flow;
            this.removable = removable;
            exits = flow.exits();
            registers = function.registerCount();
            labels = function.labelCount();
        }

        MirFunction run() {
            List<MirBlock> blocks = new ArrayList<>();
            for (MirBlock block : flow.ordered()) {
                List<Inst> body = new ArrayList<>();
                block.body().forEach(inst -> visit(inst, body));
                blocks.add(block.withBody(body));
            }
            blocks.addAll(exits);
            return FlowGraph.of(function.withBlocks(blocks)).reachable();
        }

        private void visit(Inst inst, List<Inst> body) {
            switch (inst) {
                case Inst.Allocate(Reg object, int _)
                when removable.contains(object) -> recipeOf(object).add(inst);
                case Inst.Store store
                when removable.contains(store.base()) -> recipeOf(store.base()).add(inst);
                case Inst.Guard(var condition, var exit) -> body.add(new Inst.Guard(condition, rewrite(exit)));
                case Inst.Checkpoint(var exit) -> body.add(new Inst.Checkpoint(rewrite(exit)));
                default -> body.add(inst);
            }
        }

        private List<Inst> recipeOf(Value object) {
            return recipes.computeIfAbsent(object, _ -> new ArrayList<>());
        }

        private Edge rewrite(Edge exit) {
            List<Inst> making = new ArrayList<>();
            exit.arguments().stream()
                    .distinct()
                    .filter(removable::contains)
                    .forEach(object -> making.addAll(recipeOf(object)));
            return making.isEmpty() ? exit : rewritten.computeIfAbsent(List.of(exit, making), _ -> copy(exit, making));
        }

        /** A copy of an exit that first makes the objects, and takes whatever that needs as parameters. */
        private Edge copy(Edge exit, List<Inst> making) {
            MirBlock old = flow.block(exit.label());
            Map<Value, Value> names = new HashMap<>();
            Map<Value, Reg> parameters = new LinkedHashMap<>();
            UnaryOperator<Value> rename = value -> !(value instanceof Reg) || names.containsKey(value)
                    ? names.getOrDefault(value, value)
                    : parameters.computeIfAbsent(value, _ -> new Reg(registers++, value.type()));
            List<Inst> body = new ArrayList<>();
            making.forEach(inst -> body.add(renumber(inst.map(rename), names)));
            for (int i = 0; i < old.parameters().size(); i++) {
                names.put(old.parameters().get(i), rename.apply(exit.arguments().get(i)));
            }
            old.body().forEach(inst -> body.add(renumber(inst.map(rename), names)));
            exits.add(new MirBlock(
                    labels,
                    List.copyOf(parameters.values()),
                    body,
                    old.transfer().map(rename)));
            return new Edge(labels++, List.copyOf(parameters.keySet()));
        }

        private Inst renumber(Inst inst, Map<Value, Value> names) {
            List<Reg> results = new ArrayList<>();
            for (Reg result : inst.results()) {
                results.add(new Reg(registers++, result.type()));
                names.put(result, results.getLast());
            }
            return inst.withResults(results);
        }
    }
}
