package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import java.util.List;

/** {@code yield}, {@code yield from}, {@code await} and the iterators of {@code async for}. */
final class Suspensions extends Translator {
    Suspensions(Frame frame) {
        super(frame);
    }

    Operand yieldValue(Operand value) {
        Operand yielded = frame.bodies.isAsync() ? code.apply(Intrinsic.WRAP_ASYNC_YIELD, value) : value;
        Local sent = code.temporary();
        suspend(yielded, new Op.Apply(code.at(), sent, Intrinsic.RECEIVE, List.of()));
        return sent;
    }

    Operand yieldFrom(Operand iterable) {
        return delegate(code.apply(Intrinsic.START_YIELD_FROM, iterable));
    }

    Operand await(Operand awaitable) {
        return delegate(code.apply(Intrinsic.START_AWAIT, awaitable));
    }

    private Operand delegate(Local iterator) {
        Label returned = code.label();
        Local yielded = code.temporary();
        Op round = new Op.Apply(code.at(), yielded, Intrinsic.DELEGATE, List.of(iterator));
        code.emit(round);
        Label head = code.here();
        code.jumpIf(code.isDone(yielded), returned);
        suspend(yielded, round);
        code.jump(head);
        code.place(returned);
        return code.apply(Intrinsic.RECEIVE);
    }

    /** While it is suspended, a generator takes the exception that it is handling along with it. */
    private void suspend(Operand value, Op onResume) {
        Local outer = code.region().outerException();
        if (outer == null) {
            yieldThen(value, onResume);
            return;
        }
        Local own = code.apply(Intrinsic.SWAP_HANDLING, outer);
        Runnable swapBack = () -> code.moveLast(outer, code.apply(Intrinsic.SWAP_HANDLING, own));
        frame.handlers.guard(() -> yieldThen(value, onResume), swapBack, thrown -> {
            swapBack.run();
            code.perform(Intrinsic.RETHROW, thrown);
        });
    }

    private void yieldThen(Operand value, Op onResume) {
        Label resume = code.label();
        code.end(new Terminator.Yield(code.at(), value, resume.id));
        code.place(resume);
        code.emit(onResume);
    }

    Local asyncIterator(Operand iterable) {
        Local iterator = code.call(frame.handlers.requireSpecial(
                iterable, "__aiter__", "'async for' requires an object with __aiter__ method, got %T"));
        frame.handlers.requireSpecial(
                iterator,
                "__anext__",
                "'async for' received an object from __aiter__ that does not implement __anext__: %T");
        return iterator;
    }

    Steppers.Stepper asyncStepper(Local iterator) {
        return exhausted -> {
            Local item = code.temporary();
            frame.handlers.jumpOn("StopAsyncIteration", exhausted, () -> {
                Local next = frame.handlers.requireSpecial(
                        iterator, "__anext__", "'async for' requires an iterator with __anext__ method, got %T");
                code.moveLast(item, await(code.call(next)));
            });
            return new Item.Whole(item);
        };
    }
}
