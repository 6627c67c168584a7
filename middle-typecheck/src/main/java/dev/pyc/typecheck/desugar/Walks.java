package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Evaluates the iterable of a loop, and sees through the built-ins that only wrap or count. */
final class Walks extends Translator {
    private static final Constant ZERO = Constant.of(0);
    private static final Constant ONE = Constant.of(1);

    Walks(Frame frame) {
        super(frame);
    }

    Walk evaluate(Expr iterable) {
        return makerOf(iterable) == null
                ? iterate(frame.displays.readOnly(iterable))
                : argument(iterable).get();
    }

    Walk iterate(Operand iterable) {
        return new Walk.Plain(code.apply(Intrinsic.ITERATE, iterable));
    }

    /** Whether a loop over this is a plain counter. */
    boolean counts(Expr iterable) {
        return "range".equals(makerOf(iterable));
    }

    /** Whether its items come from other iterables, so that a loop here is quicker than one in the runtime. */
    boolean wraps(Expr iterable) {
        String maker = makerOf(iterable);
        return maker != null && !maker.equals("range") && !maker.equals("reversed");
    }

    /** The built-in that the expression calls, if the call needs no object. */
    @Nullable
    String makerOf(Expr iterable) {
        if (!(iterable instanceof Expr.Call call) || !frame.module.fusion.isEnabled() || Calls.spreads(call)) {
            return null;
        }
        String builtin = frame.builtin(call.func());
        int count = call.args().size();
        if (!call.keywords().isEmpty()) {
            boolean namesStart = count == 1 && Calls.keywordNames(call).equals(List.of("start"));
            return namesStart && "enumerate".equals(builtin) ? builtin : null;
        }
        boolean fits = switch (builtin) {
            case "range" -> count >= 1 && count <= 3;
            case "zip" -> count >= 1;
            case "enumerate" -> count == 1 || count == 2;
            case "map" -> count >= 2;
            case "filter" -> count == 2;
            case "reversed" -> count == 1;
            case null, default -> false;
        };
        return fits ? builtin : null;
    }

    /** Evaluates an argument now, and takes its iterator once the other arguments have been evaluated. */
    private Supplier<Walk> argument(Expr iterable) {
        String maker = makerOf(iterable);
        if (maker == null) {
            Operand value = frame.value(iterable);
            return () -> iterate(value);
        }
        Walk walk = made(maker, (Expr.Call) iterable);
        return () -> walk;
    }

    private Walk made(String maker, Expr.Call call) {
        Expr first = call.args().getFirst();
        List<Expr> rest = call.args().subList(1, call.args().size());
        return switch (maker) {
            case "range" -> range(call);
            case "reversed" -> counts(first) ? reversed(range((Expr.Call) first)) : backwards(frame.value(first));
            case "zip" -> new Walk.Zip(columns(call.args()));
            case "map" -> new Walk.Mapped(code.snapshot(frame.value(first)), columns(rest));
            case "filter" ->
                new Walk.Filter(code.snapshot(frame.value(first)), columns(rest).getFirst());
            default -> {
                Supplier<Walk> items = argument(first);
                Expr start = !rest.isEmpty()
                        ? rest.getFirst()
                        : call.keywords().isEmpty()
                                ? null
                                : call.keywords().getFirst().value();
                yield new Walk.Enumerate(code.compute(Intrinsic.INDEX, frame.valueOr(start, ZERO)), items.get());
            }
        };
    }

    private Walk backwards(Operand sequence) {
        Label indexed = code.label();
        Label ready = code.label();
        Local source = code.copy(sequence);
        for (String className : List.of("list", "str")) {
            code.jumpIf(
                    code.apply(Intrinsic.IS, code.callBuiltin("type", source), new Constant.Builtin(className)),
                    indexed);
        }
        code.moveLast(source, code.apply(Intrinsic.ITERATE, code.callBuiltin("reversed", source)));
        Local isIndexed = code.copy(Constant.of(false));
        Local length = code.copy(ZERO);
        code.jump(ready);
        code.place(indexed);
        code.move(isIndexed, Constant.of(true));
        code.moveLast(length, code.callBuiltin("len", source));
        code.place(ready);
        return new Walk.Backwards(source, isIndexed, length);
    }

    private List<Walk> columns(List<Expr> iterables) {
        return iterables.stream().map(this::argument).toList().stream()
                .map(Supplier::get)
                .toList();
    }

    private Walk.Range range(Expr.Call call) {
        List<Operand> bounds = new ArrayList<>();
        for (Operand argument : frame.expressions.values(call.args())) {
            bounds.add(code.compute(Intrinsic.INDEX, argument));
        }
        if (bounds.size() == 1) {
            bounds.addFirst(ZERO);
        }
        Operand step = bounds.size() == 3 ? bounds.getLast() : ONE;
        Label valid = code.label();
        code.jumpIf(step, valid);
        code.raise("ValueError", "range() arg 3 must not be zero");
        code.place(valid);
        return new Walk.Range(bounds.get(0), bounds.get(1), step);
    }

    private Walk.Range reversed(Walk.Range range) {
        BigInteger step = Folding.integer(range.step());
        Operand last;
        if (step != null && step.abs().equals(BigInteger.ONE)) {
            last = code.compute(Intrinsic.SUB, range.stop(), range.step());
        } else {
            // The length is -((start - stop) // step), and ~n is -n - 1.
            Operand span = code.compute(Intrinsic.SUB, range.start(), range.stop());
            Operand lastIndex = code.compute(Intrinsic.INVERT, code.compute(Intrinsic.FLOORDIV, span, range.step()));
            last = code.compute(Intrinsic.ADD, range.start(), code.compute(Intrinsic.MUL, lastIndex, range.step()));
        }
        Operand stop = code.compute(Intrinsic.SUB, range.start(), range.step());
        return new Walk.Range(last, stop, code.compute(Intrinsic.NEG, range.step()));
    }
}
