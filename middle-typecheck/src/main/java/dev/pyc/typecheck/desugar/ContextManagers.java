package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.WithItem;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;

/** {@code with} and {@code async with}. */
final class ContextManagers extends Translator {
    ContextManagers(Frame frame) {
        super(frame);
    }

    /** Translates the statement from one of its items on. */
    void with(Stmt.AnyWith with, int first) {
        if (first == with.items().size()) {
            frame.statements.block(with.body());
            return;
        }
        WithItem item = with.items().get(first);
        Span at = item.contextExpr().span();
        Operand manager = frame.value(item.contextExpr());
        frame.moveTo(at);
        String enterName = with.isAsync() ? "__aenter__" : "__enter__";
        String exitName = with.isAsync() ? "__aexit__" : "__exit__";
        String complaint = "'%T' object does not support the "
                + (with.isAsync() ? "asynchronous context manager protocol" : "context manager protocol");
        Local enter = frame.handlers.requireSpecial(manager, enterName, complaint);
        Local exit = frame.handlers.requireSpecial(manager, exitName, complaint + " (missed " + exitName + " method)");
        Operand entered = call(with, at, enterName, enter);
        frame.handlers.guard(
                () -> {
                    if (item.optionalVars() != null) {
                        frame.assignments.storeLast(item.optionalVars(), entered);
                    }
                    with(with, first + 1);
                },
                () -> call(with, at, exitName, exit, Constant.NONE, Constant.NONE, Constant.NONE),
                exception -> frame.handlers.whileHandling(exception, () -> {
                    Label suppressed = code.label();
                    Local type = code.callBuiltin("type", exception);
                    Local traceback = code.attribute(exception, "__traceback__");
                    code.jumpIf(call(with, at, exitName, exit, type, exception, traceback), suppressed);
                    code.perform(Intrinsic.RETHROW, exception);
                    code.place(suppressed);
                }));
    }

    private Operand call(Stmt.AnyWith with, Span at, String name, Local method, Operand... arguments) {
        Span outer = frame.moveTo(at);
        Local returned = code.call(method, arguments);
        Operand result = with.isAsync() ? frame.suspensions.awaitResult(returned, name) : returned;
        code.moveTo(outer);
        return result;
    }
}
