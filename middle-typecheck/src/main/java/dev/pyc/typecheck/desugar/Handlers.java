package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.ExceptHandler;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import java.util.function.Consumer;

/** {@code try} with {@code except}, {@code except*} and {@code finally}. A {@code finally} is copied to each exit. */
final class Handlers extends Translator {
    Handlers(Frame frame) {
        super(frame);
    }

    void tryStatement(Stmt.AnyTry attempt) {
        if (attempt.finalbody().isEmpty()) {
            tryExcept(attempt);
            return;
        }
        Runnable last = () -> frame.statements.block(attempt.finalbody());
        guard(
                () -> tryExcept(attempt),
                last,
                exception -> whileHandling(exception, () -> {
                    last.run();
                    code.perform(Intrinsic.RETHROW, exception);
                }));
    }

    /** Runs {@code body}, and then {@code failure} if it raises, or {@code exit} if it ends in any other way. */
    void guard(Runnable body, Runnable exit, Consumer<Local> failure) {
        Label handler = code.label();
        Label end = code.label();
        code.within(code.region().guardedBy(handler, exit), body);
        exit.run();
        code.jump(end);
        failure.accept(code.catchAt(handler));
        code.place(end);
    }

    /** Runs a clean-up that cannot tell how the body ended. */
    void always(Runnable body, Runnable cleanUp) {
        guard(body, cleanUp, exception -> {
            cleanUp.run();
            code.perform(Intrinsic.RETHROW, exception);
        });
    }

    /** Runs code during which {@code sys.exception()} is the exception. */
    void whileHandling(Operand exception, Runnable body) {
        Local previous = code.apply(Intrinsic.SWAP_HANDLING, exception);
        code.within(
                code.region().handling(previous),
                () -> always(body, () -> code.perform(Intrinsic.SWAP_HANDLING, previous)));
    }

    private void tryExcept(Stmt.AnyTry attempt) {
        if (attempt.handlers().isEmpty()) {
            frame.statements.block(attempt.body());
            return;
        }
        Label handler = code.label();
        Label end = code.label();
        code.within(code.region().guardedBy(handler, null), () -> frame.statements.block(attempt.body()));
        frame.statements.block(attempt.orelse());
        code.jump(end);
        Local exception = code.catchAt(handler);
        whileHandling(exception, () -> {
            if (attempt.isStar()) {
                starClauses(attempt, exception);
            } else {
                clauses(attempt, exception);
            }
        });
        code.place(end);
    }

    private void clauses(Stmt.AnyTry attempt, Local exception) {
        Label handled = code.label();
        for (ExceptHandler clause : attempt.handlers()) {
            Label next = code.label();
            frame.moveTo(clause.span());
            if (clause.type() != null) {
                code.jumpUnless(code.apply(Intrinsic.MATCHES, exception, frame.value(clause.type())), next);
            }
            clauseBody(clause, exception);
            code.jump(handled);
            code.place(next);
        }
        code.perform(Intrinsic.RETHROW, exception);
        code.place(handled);
    }

    private void clauseBody(ExceptHandler clause, Local exception) {
        String name = clause.name();
        if (name == null) {
            frame.statements.block(clause.body());
        } else {
            frame.names.store(name, exception);
            always(() -> frame.statements.block(clause.body()), () -> frame.names.unbind(name));
        }
    }

    /** The library's {@code GroupSplitter} hands each clause its part, and puts together what is left or raised. */
    private void starClauses(Stmt.AnyTry attempt, Local exception) {
        Local splitter = code.call(frame.helper("_except_star", "GroupSplitter"), exception);
        for (ExceptHandler clause : attempt.handlers()) {
            Label next = code.label();
            frame.moveTo(clause.span());
            Local part = frame.calls.callMethod(splitter, "take", frame.valueOr(clause.type(), Constant.NONE));
            code.jumpIf(code.apply(Intrinsic.IS, part, Constant.NONE), next);
            guard(
                    () -> whileHandling(part, () -> clauseBody(clause, part)),
                    () -> {},
                    raised -> frame.calls.callMethod(splitter, "add_raised", raised));
            code.place(next);
        }
        Label handled = code.label();
        Local outcome = frame.calls.callMethod(splitter, "outcome");
        code.jumpIf(code.apply(Intrinsic.IS, outcome, Constant.NONE), handled);
        code.perform(Intrinsic.RETHROW, outcome);
        code.place(handled);
    }

    /** Runs code, and jumps away if it raises the built-in exception. Nothing sees that one being handled. */
    void jumpOn(String builtinClass, Label target, Runnable body) {
        guard(body, () -> {}, exception -> {
            code.jumpIf(code.apply(Intrinsic.MATCHES, exception, new Constant.Builtin(builtinClass)), target);
            code.perform(Intrinsic.RETHROW, exception);
        });
    }

    /** A special method, bound to the object. {@code complaint} has {@code %T} for the name of the object's type. */
    Local requireSpecial(Operand object, String name, String complaint) {
        Label found = code.label();
        Local method = code.apply(Intrinsic.FIND_SPECIAL, object, Constant.of(name));
        code.jumpUnless(code.isDone(method), found);
        code.perform(Intrinsic.RAISE, code.apply(Intrinsic.TYPE_ERROR, Constant.of(complaint), object), Code.ABSENT);
        code.place(found);
        return method;
    }
}
