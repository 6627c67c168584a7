package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import java.math.BigInteger;
import java.util.List;

/** Fetches the items of a {@link Walk}. */
final class Steppers extends Translator {
    interface Stepper {
        /** Emits the code that gives the next item or jumps away. */
        Item step(Label exhausted);
    }

    /** Steps through the result of {@link Intrinsic#ITERATE}. */
    final class Plain implements Stepper {
        private final Local source;
        private final Local cursor = code.copy(Constant.of(0));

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

    Steppers(Frame frame) {
        super(frame);
    }

    Stepper start(Walk walk) {
        return switch (walk) {
            case Walk.Plain(var source) -> new Plain((Local) source);
            case Walk.Range range -> count(range);
            case Walk.Backwards backwards -> backwards(backwards);
            case Walk.Zip(var columns) -> zip(columns);
            case Walk.Enumerate(var first, var items) -> enumerate(code.copy(first), start(items));
            case Walk.Mapped(var function, var columns) -> map(function, zip(columns));
            case Walk.Filter(var test, var items) -> filter(test, start(items));
        };
    }

    private Stepper count(Walk.Range range) {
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

    /** A list that has shrunk below the position ends the loop. */
    private Stepper backwards(Walk.Backwards walk) {
        Local position = code.copy(walk.length());
        Plain others = new Plain((Local) walk.source());
        return exhausted -> {
            Label indexed = code.label();
            Label fetched = code.label();
            Local item = code.temporary();
            code.jumpIf(walk.isIndexed(), indexed);
            others.stepInto(item, exhausted);
            code.jump(fetched);
            code.place(indexed);
            code.jumpUnless(position, exhausted);
            code.jumpUnless(code.apply(Intrinsic.LE, position, code.callBuiltin("len", walk.source())), exhausted);
            code.moveLast(position, code.apply(Intrinsic.SUB, position, Constant.of(1)));
            code.moveLast(item, code.apply(Intrinsic.GET_ITEM, walk.source(), position));
            code.place(fetched);
            return new Item.Whole(item);
        };
    }

    private Stepper enumerate(Local counter, Stepper items) {
        return exhausted -> {
            Item item = items.step(exhausted);
            return new Item.Parts(List.of(advance(counter, Constant.of(1)), item));
        };
    }

    private Stepper zip(List<Walk> walks) {
        List<Stepper> columns = walks.stream().map(this::start).toList();
        return exhausted -> new Item.Parts(
                columns.stream().map(column -> column.step(exhausted)).toList());
    }

    /** Here and in a filter, a StopIteration from the function ends the iteration, as it does in CPython. */
    private Stepper map(Operand function, Stepper rows) {
        return exhausted -> {
            List<Item> row = ((Item.Parts) rows.step(exhausted)).parts();
            List<Operand> arguments = row.stream().map(item -> item.build(code)).toList();
            Local result = code.temporary();
            frame.handlers.jumpOn(
                    "StopIteration", exhausted, () -> code.moveLast(result, code.call(function, arguments, List.of())));
            return new Item.Whole(result);
        };
    }

    private Stepper filter(Operand test, Stepper items) {
        return exhausted -> {
            Label again = code.here();
            Operand item = items.step(exhausted).build(code);
            frame.handlers.jumpOn("StopIteration", exhausted, () -> {
                Label decided = code.label();
                Local verdict = code.copy(item);
                code.jumpIf(code.apply(Intrinsic.IS, test, Constant.NONE), decided);
                code.moveLast(verdict, code.call(test, item));
                code.place(decided);
                code.jumpUnless(verdict, again);
            });
            return new Item.Whole(item);
        };
    }
}
