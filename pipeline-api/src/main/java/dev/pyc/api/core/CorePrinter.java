package dev.pyc.api.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Shows the core language as text. A temporary is {@code %} and its number; so is the suffix that tells apart two
 * variables of one name.
 *
 * <pre>
 * function area(w, h):
 *   b0:
 *     %2 = mul w, h
 *     return %2
 * </pre>
 */
public final class CorePrinter {
    private final CoreFunction function;
    private final Map<String, Integer> firstWithName = new HashMap<>();

    private CorePrinter(CoreFunction function) {
        this.function = function;
        for (int index = 0; index < function.locals().size(); index++) {
            firstWithName.putIfAbsent(function.locals().get(index), index);
        }
    }

    public static String print(CoreModule module) {
        return String.join(
                "\n", module.functions().stream().map(CorePrinter::print).toList());
    }

    public static String print(CoreFunction function) {
        CorePrinter printer = new CorePrinter(function);
        StringBuilder out = new StringBuilder(printer.header()).append(":\n");
        for (int number = 0; number < function.blocks().size(); number++) {
            Block block = function.block(number);
            out.append("  b").append(number);
            out.append(block.hasHandler() ? " except b" + block.handler() : "").append(":\n");
            for (Op op : block.ops()) {
                out.append("    ").append(printer.op(op)).append('\n');
            }
            out.append("    ").append(printer.terminator(block.terminator())).append('\n');
        }
        return out.toString();
    }

    private String header() {
        String free = function.freeNames().isEmpty() ? "" : " closing over " + String.join(", ", function.freeNames());
        return lower(function.kind()) + " " + function.qualifiedName() + "("
                + String.join(", ", function.signature().names()) + ")" + free;
    }

    private String op(Op op) {
        String text = switch (op) {
            case Op.Move o -> operand(o.source());
            case Op.Apply o -> (lower(o.intrinsic()) + " " + operands(o.operands())).strip();
            case Op.Build o -> lower(o.display()) + " [" + operands(o.operands()) + "]";
            case Op.RequireBound o -> "require " + operand(o.local()) + " as " + lower(o.error());
            case Op.LoadGlobal o -> "global " + o.name();
            case Op.StoreGlobal o -> "global " + o.name() + " = " + operand(o.value());
            case Op.LoadClosure o -> "closure " + o.index();
            case Op.Adjust o -> "adjust " + operand(o.value());
            case Op.LoadCell o -> "contents " + operand(o.cell());
            case Op.LoadAttribute o -> operand(o.object()) + "." + o.name();
            case Op.StoreAttribute o -> operand(o.object()) + "." + o.name() + " = " + operand(o.value());
            case Op.LoadMethod o -> "method " + operand(o.object()) + "." + o.name();
            case Op.Call o -> "call " + call(o.callee(), o.arguments(), o.keywords());
            case Op.CallMethod o -> "call_method " + call(o.method(), o.arguments(), o.keywords());
            case Op.MakeFunction o ->
                "function " + o.function().qualifiedName()
                        + (o.cells().isEmpty() ? "" : " cells " + operands(o.cells()))
                        + optional(" defaults ", o.defaults())
                        + optional(" keyword defaults ", o.keywordDefaults());
        };
        Local target = op.target();
        return target == null ? text : operand(target) + " = " + text;
    }

    private String terminator(Terminator terminator) {
        return switch (terminator) {
            case Terminator.Jump t -> "jump b" + t.target();
            case Terminator.Branch t ->
                "if " + operand(t.condition()) + " then b" + t.ifTrue() + " else b" + t.ifFalse();
            case Terminator.Next t ->
                "next " + operand(t.item()) + " of " + operand(t.source()) + " at " + operand(t.cursor()) + " then b"
                        + t.body() + " else b" + t.done();
            case Terminator.Return t -> "return " + operand(t.value());
            case Terminator.Yield t -> "yield " + operand(t.value()) + " then b" + t.resume();
            case Terminator.Unreachable _ -> "unreachable";
        };
    }

    private String operand(Operand operand) {
        return switch (operand) {
            case Local local -> {
                String name = function.locals().get(local.index());
                boolean isPlain = !name.isEmpty() && firstWithName.getOrDefault(name, -1) == local.index();
                yield isPlain ? name : name + "%" + local.index();
            }
            case Constant.Scalar scalar -> scalar.literal().repr();
            case Constant.Tuple tuple ->
                "(" + operands(tuple.items()) + (tuple.items().size() == 1 ? ",)" : ")");
            case Constant.FrozenSet set -> "frozenset{" + operands(set.items()) + "}";
            case Constant.Builtin builtin -> "@" + builtin.name();
            case Constant.ModuleObject module -> "<module " + module.name() + ">";
            case Constant.Marker marker -> "<" + lower(marker) + ">";
        };
    }

    private String operands(List<? extends Operand> operands) {
        return String.join(", ", operands.stream().map(this::operand).toList());
    }

    private String optional(String label, Operand operand) {
        return operand == Constant.Marker.ABSENT ? "" : label + operand(operand);
    }

    private String call(Operand callee, List<Operand> arguments, List<String> keywords) {
        List<String> parts = new ArrayList<>();
        for (Operand argument : arguments) {
            int keyword = parts.size() - arguments.size() + keywords.size();
            parts.add((keyword < 0 ? "" : keywords.get(keyword) + "=") + operand(argument));
        }
        return operand(callee) + "(" + String.join(", ", parts) + ")";
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
