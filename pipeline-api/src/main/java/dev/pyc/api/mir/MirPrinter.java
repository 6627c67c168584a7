package dev.pyc.api.mir;

import static java.util.stream.Collectors.joining;

import dev.pyc.api.mir.Value.Reg;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes MIR as the text that {@link MirParser} reads. */
public final class MirPrinter {
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_][\\w.]*");

    private MirPrinter() {}

    /** The units of the user's code; those of the library are cached, and the same for every program. */
    public static String print(MirProgram program) {
        return program.units().stream()
                .filter(unit -> unit.cacheKey() == null)
                .map(MirPrinter::print)
                .collect(joining("\n"));
    }

    public static String print(MirUnit unit) {
        StringBuilder text = new StringBuilder("unit " + symbol(unit.name()));
        text.append(unit.isOptimisable() ? " optimisable\n" : "\n");
        unit.contents().exported().forEach(name -> text.append("export " + symbol(name) + "\n"));
        callees(unit).forEach(callee -> text.append(declaration(callee)));
        unit.data().forEach(data -> text.append(data(data)));
        unit.functions().forEach(function -> text.append('\n').append(print(function)));
        return text.toString();
    }

    public static String print(MirFunction function) {
        StringBuilder text =
                new StringBuilder("func " + symbol(function.symbol()) + " -> " + types(function.results()));
        text.append(function.file().isEmpty() ? "" : " from " + quote(function.file()))
                .append(" {\n");
        for (MirBlock block : function.blocks()) {
            String parameters = block.parameters().isEmpty() ? "" : "(" + definitions(block.parameters()) + ")";
            text.append("b" + block.label() + parameters + ":\n");
            block.body().forEach(inst -> text.append("  " + print(inst) + "\n"));
            text.append("  " + transfer(block.transfer()) + "\n");
        }
        return text.append("}\n").toString();
    }

    public static String print(Inst inst) {
        String results = inst.results().isEmpty() ? "" : definitions(inst.results()) + " = ";
        return results
                + switch (inst) {
                    case Inst.Compute compute -> compute.opcode() + " " + values(compute.operands());
                    case Inst.Call call ->
                        "call " + symbol(call.callee().symbol()) + "(" + values(call.operands()) + ")";
                    case Inst.Load load -> "load " + place(load.field(), load.base(), load.index());
                    case Inst.Store store ->
                        "store " + value(store.value()) + ", " + place(store.field(), store.base(), store.index());
                    case Inst.Allocate allocate -> "allocate " + allocate.bytes();
                    case Inst.Scratch scratch -> "scratch " + scratch.words();
                    case Inst.Guard guard -> "guard " + value(guard.condition()) + " else " + edge(guard.exit());
                    case Inst.Checkpoint checkpoint -> "checkpoint " + edge(checkpoint.exit());
                    case Inst.Line line -> line(line);
                };
    }

    private static String transfer(Transfer transfer) {
        return switch (transfer) {
            case Transfer.Jump jump -> "jump " + edge(jump.edge());
            case Transfer.Branch(var condition, var ifTrue, var ifFalse, var isLikely) ->
                "branch " + (isLikely ? "likely " : "") + value(condition) + ", " + edge(ifTrue) + ", " + edge(ifFalse);
            case Transfer.Switch(var subject, var cases, var targets) -> {
                List<String> arms = new ArrayList<>();
                for (int i = 0; i < cases.size(); i++) {
                    arms.add(cases.get(i) + " -> " + edge(targets.get(i)));
                }
                yield "switch " + value(subject) + " (" + String.join(", ", arms) + ") else " + edge(targets.getLast());
            }
            case Transfer.Return result -> "return (" + values(result.values()) + ")";
            case Transfer.Unreachable _ -> "unreachable";
        };
    }

    private static Set<Primitive> callees(MirUnit unit) {
        Set<Primitive> callees = new LinkedHashSet<>();
        for (MirFunction function : unit.functions()) {
            for (MirBlock block : function.blocks()) {
                for (Inst inst : block.body()) {
                    if (inst instanceof Inst.Call call) {
                        callees.add(call.callee());
                    }
                }
            }
        }
        return callees;
    }

    private static String declaration(Primitive callee) {
        return "declare " + symbol(callee.symbol()) + types(callee.parameters()) + " -> " + types(callee.results())
                + " " + callee.effect() + "\n";
    }

    private static String data(MirData data) {
        String items = data.items().stream().map(MirPrinter::item).collect(joining(", "));
        return "data " + symbol(data.symbol()) + " " + data.linkage().name().toLowerCase(Locale.ROOT) + " (" + items
                + ")\n";
    }

    private static String item(MirData.Item item) {
        return switch (item) {
            case MirData.Word word -> value(word.value());
            case MirData.Zeros zeros -> "zeros " + zeros.words();
            case MirData.Text text -> quote(text.latin1());
        };
    }

    private static String place(Field field, Value base, Value index) {
        String element = index.equals(Inst.NO_INDEX) ? "" : "[" + value(index) + "]";
        return field.stability().name().toLowerCase(Locale.ROOT) + " " + field.region() + "(" + value(base) + ", "
                + field.offset() + ")" + element;
    }

    private static String edge(Edge edge) {
        return "b" + edge.label() + (edge.arguments().isEmpty() ? "" : "(" + values(edge.arguments()) + ")");
    }

    private static String types(List<MirType> types) {
        return types.stream().map(MirType::toString).collect(joining(", ", "(", ")"));
    }

    private static String definitions(List<Reg> registers) {
        return registers.stream().map(reg -> value(reg) + ": " + reg.type()).collect(joining(", "));
    }

    private static String values(List<Value> values) {
        return values.stream().map(MirPrinter::value).collect(joining(", "));
    }

    static String value(Value value) {
        return switch (value) {
            case Reg reg -> "%" + reg.number();
            case Value.Address(String symbol, long offset) -> symbol(symbol) + (offset == 0 ? "" : "+" + offset);
            case Value.Imm(MirType type, long bits) ->
                switch (type) {
                    case BOOL -> String.valueOf(bits != 0);
                    case I64 -> String.valueOf(bits);
                    case F64 -> Double.longBitsToDouble(bits) + ":f64";
                    case I8, I32, I128, WORD -> bits + ":" + type;
                };
        };
    }

    private static String symbol(String name) {
        return "@" + (PLAIN_NAME.matcher(name).matches() ? name : quote(name));
    }

    private static String line(Inst.Line line) {
        StringBuilder text = new StringBuilder("line " + line.number());
        for (Inst.Line.Inlined call : line.inlined()) {
            text.append(" in " + quote(call.function()) + " " + quote(call.file()) + " " + call.line());
        }
        return text.toString();
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isPlain = c >= ' ' && c != '"' && c != '\\' && (c < 0x7f || c > 0xff);
            quoted.append(isPlain ? String.valueOf(c) : "\\%02x".formatted((int) c));
        }
        return quoted.append('"').toString();
    }
}
