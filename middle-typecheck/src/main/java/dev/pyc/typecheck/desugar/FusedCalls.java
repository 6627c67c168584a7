package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Scope;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** The calls that consume a fused generator expression, or a {@code map} or the like, in a loop of their own. */
final class FusedCalls extends Translator {
    /**
     * A built-in whose body is being translated in place of its call.
     *
     * @param iterable what its loop iterates over
     * @param region that of the call, which a {@code return} goes back to before it jumps to {@code end}
     */
    record Inlined(Span call, Loops.Source iterable, Local result, Region region, Label end) {}

    FusedCalls(Frame frame) {
        super(frame);
    }

    boolean accepts(Expr.Call call) {
        return !call.args().isEmpty()
                && (Fusion.isFused(call.args().getFirst(), frame.scope())
                        || isDictOfPairs(call)
                        || (frame.walks.wraps(call.args().getFirst())
                                && frame.module.fusion.consumesAtOnce(call, frame.scope())));
    }

    private boolean isDictOfPairs(Expr.Call call) {
        return "dict".equals(frame.builtin(call.func()))
                && call.args().size() == 1
                && call.keywords().isEmpty()
                && call.args().getFirst() instanceof Expr.Call pairs
                && "zip".equals(frame.walks.makerOf(pairs))
                && pairs.args().size() == 2;
    }

    Operand call(Expr.Call call) {
        Loops.Source items = frame.loops.open(call.args().getFirst(), false);
        List<Operand> others =
                frame.calls.arguments(null, call.args().subList(1, call.args().size()), call);
        Scope function = frame.module.fusion.inlinedFunction(call, frame.scope());
        if (function != null) {
            return inline(function, items, others);
        } else if (call.func() instanceof Expr.Attribute method) {
            return frame.calls.callMethod(frame.value(method.value()), method.attr(), list(items));
        }
        String builtin = Objects.requireNonNull(frame.builtin(call.func()));
        return switch (builtin) {
            case "list" -> list(items);
            case "tuple" -> code.apply(Intrinsic.LIST_TO_TUPLE, list(items));
            case "set" -> collect(items, Op.Display.SET, Intrinsic.SET_ADD);
            case "dict" -> pairs(items);
            default -> {
                others.addFirst(list(items));
                yield code.call(new Constant.Builtin(builtin), others, Calls.keywordNames(call));
            }
        };
    }

    private Local list(Loops.Source items) {
        return collect(items, Op.Display.LIST, Intrinsic.LIST_APPEND);
    }

    private Local collect(Loops.Source items, Op.Display display, Intrinsic add) {
        Local result = frame.comprehensions.empty(display, items.guide());
        items.run(item -> code.perform(add, result, item.build(code)), _ -> {});
        return result;
    }

    private Local pairs(Loops.Source items) {
        Local result = code.build(Op.Display.DICT, List.of());
        items.run(
                item -> {
                    List<Item> pair = ((Item.Parts) item).parts();
                    code.perform(
                            Intrinsic.SET_ITEM,
                            result,
                            pair.get(0).build(code),
                            pair.get(1).build(code));
                },
                _ -> {});
        return result;
    }

    private Operand inline(Scope function, Loops.Source items, List<Operand> others) {
        Stmt.FunctionDef def = (Stmt.FunctionDef) function.node();
        Inlined inlined = new Inlined(code.at(), items, code.temporary(), code.region(), code.label());
        Context caller = frame.switchTo(new Context(function, new IdentityHashMap<>(), inlined));
        List<Arg> parameters = def.args().all();
        List<Expr> defaults = def.args().defaults();
        for (int i = 1; i < parameters.size(); i++) {
            Operand value = i <= others.size()
                    ? others.get(i - 1)
                    : frame.value(defaults.get(i - parameters.size() + defaults.size()));
            frame.names.store(parameters.get(i).arg(), value);
        }
        frame.statements.block(def.body());
        code.move(inlined.result(), Constant.NONE);
        code.place(inlined.end());
        frame.switchTo(caller);
        return inlined.result();
    }
}
