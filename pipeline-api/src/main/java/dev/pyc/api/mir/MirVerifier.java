package dev.pyc.api.mir;

import dev.pyc.api.mir.Value.Reg;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks the invariants that every pass may assume and must keep:
 *
 * <ul>
 *   <li>labels are unique, every edge has a target, and nothing jumps to the entry;
 *   <li>each register is assigned once, and its assignment dominates its uses;
 *   <li>operands, arguments and results have the types that their instruction, edge or function asks for;
 *   <li>an exit reads only its own registers, has no guards, and returns.
 * </ul>
 */
public final class MirVerifier {
    private final MirFunction function;
    private final Map<Integer, MirBlock> blocks = new HashMap<>();
    private final Map<Reg, Integer> homes = new HashMap<>();
    private final Set<Integer> numbers = new HashSet<>();
    private final List<String> faults = new ArrayList<>();
    private int label;

    private MirVerifier(MirFunction function) {
        this.function = function;
    }

    /** A description of each broken invariant. */
    public static List<String> verify(MirFunction function) {
        MirVerifier verifier = new MirVerifier(function);
        verifier.checkLabels();
        if (verifier.faults.isEmpty()) {
            verifier.checkBlocks();
        }
        return verifier.faults;
    }

    private void checkLabels() {
        for (MirBlock block : function.blocks()) {
            label = block.label();
            require(blocks.put(label, block) == null, "the label is used twice");
        }
        for (MirBlock block : function.blocks()) {
            label = block.label();
            block.exits().forEach(this::checkEdge);
            block.transfer().edges().forEach(this::checkEdge);
        }
    }

    private void checkEdge(Edge edge) {
        MirBlock target = blocks.get(edge.label());
        require(target != null, "there is no block b" + edge.label());
        require(edge.label() != function.entry().label(), "it jumps to the entry");
        if (target != null) {
            requireTypes(edge.arguments(), types(target.parameters()), "the edge to b" + edge.label());
        }
    }

    private void checkBlocks() {
        FlowGraph flow = FlowGraph.of(function);
        Set<Integer> exits = new HashSet<>();
        flow.ordered().forEach(block -> block.exits().forEach(exit -> exits.add(exit.label())));
        for (MirBlock block : flow.reachable().blocks()) {
            label = block.label();
            boolean isExit = exits.contains(label);
            require(
                    !isExit || (block.exits().isEmpty() && block.transfer() instanceof Transfer.Return),
                    "an exit must just return");
            block.parameters().forEach(this::define);
            for (Inst inst : block.body()) {
                inst.operands().forEach(operand -> checkUse(flow, operand, isExit));
                checkTypes(inst);
                inst.results().forEach(this::define);
            }
            block.transfer().operands().forEach(operand -> checkUse(flow, operand, isExit));
            block.transfer().edges().forEach(edge -> edge.arguments().forEach(value -> checkUse(flow, value, isExit)));
            checkTypes(block.transfer());
        }
    }

    private void define(Reg reg) {
        homes.put(reg, label);
        require(numbers.add(reg.number()), MirPrinter.value(reg) + " is assigned twice");
    }

    private void checkUse(FlowGraph flow, Value value, boolean inExit) {
        if (value instanceof Reg reg) {
            Integer home = homes.get(reg);
            boolean visible =
                    home != null && (home == label || (!inExit && flow.graph().dominates(home, label)));
            require(visible, MirPrinter.value(reg) + " is not assigned on every path to its use");
        }
    }

    private void checkTypes(Inst inst) {
        switch (inst) {
            case Inst.Compute compute -> checkTypes(compute);
            case Inst.Call call -> {
                requireTypes(
                        call.operands(),
                        call.callee().parameters(),
                        "the call of " + call.callee().symbol());
                requireTypes(
                        call.results(),
                        call.callee().results(),
                        "the result of " + call.callee().symbol());
            }
            case Inst.Load load -> {
                requireTypes(load.operands(), List.of(MirType.WORD, MirType.I64), "a load");
                requireTypes(load.results(), List.of(load.field().type()), "a load's result");
            }
            case Inst.Store store ->
                requireTypes(
                        store.operands(),
                        List.of(MirType.WORD, MirType.I64, store.field().type()),
                        "a store");
            case Inst.Allocate _, Inst.Scratch _ -> requireTypes(inst.results(), List.of(MirType.WORD), "an address");
            case Inst.Guard guard -> requireTypes(List.of(guard.condition()), List.of(MirType.BOOL), "a guard");
            case Inst.Checkpoint _, Inst.Line _ -> {}
        }
    }

    private void checkTypes(Inst.Compute compute) {
        MirType type = compute.operands().getLast().type();
        Opcode.Form form = compute.opcode().form();
        List<MirType> operands = switch (form) {
            case UNARY, CONVERT -> List.of(type);
            case BINARY, CHECKED, TEST -> List.of(type, type);
            case SELECT -> List.of(MirType.BOOL, type, type);
        };
        List<MirType> results = switch (form) {
            case UNARY, BINARY, SELECT -> List.of(type);
            case CHECKED -> List.of(type, MirType.BOOL);
            case TEST -> List.of(MirType.BOOL);
            case CONVERT -> List.of(compute.results().getFirst().type());
        };
        requireTypes(compute.operands(), operands, compute.opcode().toString());
        requireTypes(compute.results(), results, "the result of " + compute.opcode());
    }

    private void checkTypes(Transfer transfer) {
        switch (transfer) {
            case Transfer.Branch branch -> requireTypes(branch.operands(), List.of(MirType.BOOL), "a branch");
            case Transfer.Switch choice -> requireTypes(choice.operands(), List.of(MirType.I64), "a switch");
            case Transfer.Return result -> requireTypes(result.values(), function.results(), "a return");
            case Transfer.Jump _, Transfer.Unreachable _ -> {}
        }
    }

    private void requireTypes(List<? extends Value> values, List<MirType> expected, String what) {
        List<MirType> actual = types(values);
        if (!actual.equals(expected)) {
            require(false, what + " needs " + expected + ", not " + actual);
        }
    }

    private static List<MirType> types(List<? extends Value> values) {
        return values.stream().map(Value::type).toList();
    }

    private void require(boolean holds, String fault) {
        if (!holds) {
            faults.add("in " + function.symbol() + ", block b" + label + ": " + fault);
        }
    }
}
