package dev.pyc.lowering.explain;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.mir.MirUnit;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Rt;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the optimised MIR still does on each line of specialised code. The exits are left out: they are not hot. */
final class Remains {
    record Line(String file, int number) {}

    /** What the runtime's functions allocate. */
    private static final Map<String, String> ALLOCATORS = Map.of(
            Rt.of(Op.Display.TUPLE).symbol(), "a tuple",
            Rt.of(Op.Display.LIST).symbol(), "a list",
            Rt.of(Op.Display.SET).symbol(), "a set",
            Rt.of(Op.Display.DICT).symbol(), "a dict",
            Rt.of(Op.Display.STR).symbol(), "a str",
            Rt.of(Intrinsic.GET_SLICE).symbol(), "a copy, for the slice",
            Rt.FUNCTION_NEW.symbol(), "a function",
            Hot.DICT_NEW.symbol(), "a dict",
            Hot.GENERATOR_NEW.symbol(), "a generator");

    private static final Pattern SHAPE =
            Pattern.compile("(?:pyc_(?:[a-z]+_(?=list))?|plan\\.)(.*?)(?:_type|_shape|\\.\\d+\\.shapes)");

    /** For each line, the symbols that it calls, and whether it does so on the expected path. */
    private final Map<Line, Map<String, Boolean>> calls = new HashMap<>();

    private final Map<Line, Set<String>> allocations = new HashMap<>();

    Remains(MirProgram program) {
        program.units().stream()
                .filter(MirUnit::isOptimisable)
                .flatMap(unit -> unit.functions().stream())
                .forEach(this::scan);
    }

    boolean isSpecialised(Line line) {
        return calls.containsKey(line);
    }

    boolean mayCall(Line line, Primitive callee) {
        return calls.getOrDefault(line, Map.of()).containsKey(callee.symbol());
    }

    boolean usuallyCalls(Line line, Primitive callee) {
        return !ALLOCATORS.containsKey(callee.symbol())
                && calls.getOrDefault(line, Map.of()).getOrDefault(callee.symbol(), false);
    }

    /** A description of each. */
    Set<String> allocations(Line line) {
        return allocations.getOrDefault(line, Set.of());
    }

    private void scan(MirFunction function) {
        FlowGraph flow = FlowGraph.of(function);
        Map<Integer, Integer> firstLines = new HashMap<>();
        Set<Integer> usual = new HashSet<>(Set.of(function.entry().label()));
        Map<Value, Made> objects = new LinkedHashMap<>();
        for (MirBlock block : flow.ordered()) {
            Line line = new Line(function.file(), firstLines.getOrDefault(block.label(), 0));
            boolean isUsual = usual.contains(block.label()) && !(block.transfer() instanceof Transfer.Unreachable);
            for (Inst inst : block.body()) {
                if (inst instanceof Inst.Line mark) {
                    line = new Line(function.file(), mark.innermostIn(function.file()));
                }
                note(inst, line, isUsual, objects);
            }
            Transfer transfer = block.transfer();
            escape(objects, transfer.operands(), "returned", line);
            for (Edge edge : transfer.edges()) {
                escape(objects, edge.arguments(), "kept in a variable across a branch or a round", line);
                firstLines.putIfAbsent(edge.label(), line.number());
                if (isUsual && !(transfer instanceof Transfer.Branch branch && isRare(branch, edge))) {
                    usual.add(edge.label());
                }
            }
        }
        objects.values().forEach(made -> allocate(made.line, made.toString()));
    }

    private static boolean isRare(Transfer.Branch branch, Edge edge) {
        return branch.isLikely() && !edge.equals(branch.ifTrue());
    }

    private void note(Inst inst, Line line, boolean isUsual, Map<Value, Made> objects) {
        Map<String, Boolean> called = calls.computeIfAbsent(line, _ -> new HashMap<>());
        if (inst instanceof Inst.Allocate allocate && isUsual) {
            objects.put(allocate.result(), new Made(line));
        } else if (inst instanceof Inst.Store store && store.field().equals(Layout.LIST_ITEMS)) {
            objects.remove(store.value()); // the list stands for its items too
        } else if (inst instanceof Inst.Store store) {
            Made made = objects.get(store.base());
            if (made != null && store.value() instanceof Value.Address shape) {
                made.noteShape(shape.symbol());
            }
            escape(
                    objects,
                    List.of(store.value()),
                    store.field().equals(Layout.ARGUMENTS) ? "passed to a call" : "stored",
                    line);
        } else if (inst instanceof Inst.Call call) {
            called.merge(call.callee().symbol(), isUsual, Boolean::logicalOr);
            escape(objects, call.operands(), "passed to a call", line);
            String what = ALLOCATORS.get(call.callee().symbol());
            if (isUsual && what != null) {
                allocate(line, what);
            }
        }
    }

    private void allocate(Line line, String what) {
        allocations.computeIfAbsent(line, _ -> new LinkedHashSet<>()).add(what);
    }

    private static void escape(Map<Value, Made> objects, List<Value> values, String how, Line line) {
        for (Value value : values) {
            Made made = objects.get(value);
            if (made != null && made.escape.isEmpty()) {
                made.escape = ", because it is " + how + " on line " + line.number();
            }
        }
    }

    /** An object that compiled code allocates itself, and that the passes could not keep in registers. */
    private static final class Made {
        final Line line;
        String escape = "";
        private String className = "";

        Made(Line line) {
            this.line = line;
        }

        void noteShape(String symbol) {
            Matcher shape = SHAPE.matcher(symbol);
            className = className.isEmpty() && shape.matches() ? shape.group(1) : className;
        }

        @Override
        public String toString() {
            return "one " + (className.isEmpty() ? "object" : className) + escape;
        }
    }
}
