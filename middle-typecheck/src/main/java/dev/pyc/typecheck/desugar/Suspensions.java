package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;

/** {@code yield}, {@code yield from}, {@code await} and the iterators of {@code async for}. */
final class Suspensions extends Translator {
    Suspensions(Frame frame) {
        super(frame);
    }

    Operand yieldValue(Operand value) {
        Operand yielded = frame.bodies.isAsync() ? code.apply(Intrinsic.WRAP_ASYNC_YIELD, value) : value;
        suspend(yielded);
        return code.apply(Intrinsic.RECEIVE);
    }

    Operand yieldFrom(Operand iterable) {
        return delegate(code.apply(Intrinsic.START_YIELD_FROM, iterable));
    }

    Operand await(Operand awaitable) {
        return delegate(code.apply(Intrinsic.START_AWAIT, awaitable));
    }

    /** Awaits the result of a special method, which the error names if it cannot be awaited. */
    Operand awaitResult(Operand awaitable, String method) {
        return delegate(code.apply(Intrinsic.START_AWAIT_RESULT, awaitable, Constant.of(method)));
    }

    private Operand delegate(Local iterator) {
        Label returned = code.label();
        Label round = code.here();
        Local yielded = code.apply(Intrinsic.DELEGATE, iterator);
        code.jumpIf(code.isDone(yielded), returned);
        suspend(yielded);
        code.jump(round);
        code.place(returned);
        return code.apply(Intrinsic.RECEIVE);
    }

    /** While it is suspended, a generator takes the exception that it is handling along with it. */
    private void suspend(Operand value) {
        Local outer = code.region().outerException();
        Local own = outer == null ? null : code.apply(Intrinsic.SWAP_HANDLING, outer);
        Label resume = code.label();
        code.end(new Terminator.Yield(code.at(), value, resume.id));
        code.place(resume);
        if (outer != null && own != null) {
            code.moveLast(outer, code.apply(Intrinsic.SWAP_HANDLING, own));
        }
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
                code.moveLast(item, awaitResult(code.call(next), "__anext__"));
            });
            return new Item.Whole(item);
        };
    }
}
