package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Fetches the items of a loop. {@code range}, {@code enumerate}, {@code zip} and a reversed range make no object. */
final class Steppers extends Translator {
    private static final Constant ZERO = Constant.of(0);
    private static final Constant ONE = Constant.of(1);

    interface Stepper {
        /** Emits the code that gives the next item or jumps away. */
        Item step(Label exhausted);
    }

    /** Steps through the result of {@link Intrinsic#ITERATE}. */
    final class Plain implements Stepper {
        private final Local source;
        private final Local cursor = code.copy(ZERO);

        private Plain(Local source) {
            this.source = source;
        }

        @Override
        public Item step(Label exhausted) {
            Local item = code.temporary();
            stepInto(item, exhausted);
            return new Item.Whole(item);
        }

        void stepInto(Local item, Label exhausted) {
            Label body = code.label();
            code.end(new Terminator.Next(code.at(), item, source, cursor, body.id, exhausted.id));
            code.place(body);
        }
    }

    private record Range(Operand start, Operand stop, Operand step) {}

    Steppers(Frame frame) {
        super(frame);
    }

    Stepper plain(Local source) {
        return new Plain(source);
    }

    Stepper open(Expr iterable) {
        Stepper fused = fused(iterable);
        return fused != null ? fused : iterate(frame.displays.readOnly(iterable));
    }

    Stepper iterate(Operand iterable) {
        return plain(code.apply(Intrinsic.ITERATE, iterable));
    }

    /** Evaluates an argument now, and takes its iterator once the other arguments have been evaluated. */
    private Supplier<Stepper> argument(Expr iterable) {
        Stepper fused = fused(iterable);
        if (fused != null) {
            return () -> fused;
        }
        Operand value = frame.value(iterable);
        return () -> iterate(value);
    }

    private @Nullable Stepper fused(Expr iterable) {
        if (!(iterable instanceof Expr.Call call) || !frame.module.fusion.isEnabled()) {
            return null;
        } else if (isRange(call)) {
            return count(range(call));
        } else if (isCall(call, "zip", 1, Integer.MAX_VALUE)) {
            return zip(call.args());
        } else if (isCall(call, "enumerate", 1, 2)) {
            return enumerate(
                    call.args().getFirst(),
                    call.args().size() == 2 ? call.args().getLast() : null);
        } else if (call.keywords().size() == 1 && call.args().size() == 1 && isBuiltin(call, "enumerate")) {
            Keyword keyword = call.keywords().getFirst();
            return "start".equals(keyword.arg()) ? enumerate(call.args().getFirst(), keyword.value()) : null;
        } else if (isCall(call, "reversed", 1, 1) && call.args().getFirst() instanceof Expr.Call inner) {
            return isRange(inner) ? count(reversed(range(inner))) : null;
        }
        return null;
    }

    /** Whether a loop over this is a plain counter. */
    boolean counts(Expr iterable) {
        return frame.module.fusion.isEnabled() && iterable instanceof Expr.Call call && isRange(call);
    }

    private boolean isRange(Expr.Call call) {
        return isCall(call, "range", 1, 3);
    }

    private boolean isCall(Expr.Call call, String builtin, int fewest, int most) {
        int count = call.args().size();
        return call.keywords().isEmpty() && count >= fewest && count <= most && isBuiltin(call, builtin);
    }

    private boolean isBuiltin(Expr.Call call, String builtin) {
        return builtin.equals(frame.builtin(call.func())) && !Calls.spreads(call);
    }

    private Range range(Expr.Call call) {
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
        return new Range(bounds.get(0), bounds.get(1), step);
    }

    private Range reversed(Range range) {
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
        return new Range(last, stop, code.compute(Intrinsic.NEG, range.step()));
    }

    private Stepper count(Range range) {
        Local counter = code.copy(range.start());
        BigInteger step = Folding.integer(range.step());
        return exhausted -> {
            Local goesOn = step == null
                    ? code.apply(Intrinsic.BEFORE_STOP, counter, range.stop(), range.step())
                    : code.apply(step.signum() > 0 ? Intrinsic.LT : Intrinsic.GT, counter, range.stop());
            code.jumpUnless(goesOn, exhausted);
            return advance(counter, range.step());
        };
    }

    private Item advance(Local counter, Operand step) {
        Local current = code.copy(counter);
        code.moveLast(counter, code.apply(Intrinsic.ADD, counter, step));
        return new Item.Whole(current);
    }

    private Stepper enumerate(Expr iterable, @Nullable Expr start) {
        Supplier<Stepper> argument = argument(iterable);
        Local counter = code.copy(code.compute(Intrinsic.INDEX, frame.valueOr(start, ZERO)));
        Stepper items = argument.get();
        return exhausted -> {
            Item item = items.step(exhausted);
            return new Item.Parts(List.of(advance(counter, ONE), item));
        };
    }

    private Stepper zip(List<Expr> iterables) {
        List<Supplier<Stepper>> arguments = new ArrayList<>();
        for (Expr iterable : iterables) {
            arguments.add(argument(iterable));
        }
        List<Stepper> columns = new ArrayList<>();
        for (Supplier<Stepper> argument : arguments) {
            columns.add(argument.get());
        }
        return exhausted -> {
            List<Item> row = new ArrayList<>();
            for (Stepper column : columns) {
                row.add(column.step(exhausted));
            }
            return new Item.Parts(row);
        };
    }
}
