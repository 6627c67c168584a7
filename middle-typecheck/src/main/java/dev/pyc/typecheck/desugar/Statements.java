package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.List;
import java.util.Objects;

/** Hands each statement to its translator, and does the simple ones and the jumps. */
final class Statements extends Translator {
    Statements(Frame frame) {
        super(frame);
    }

    void block(List<Stmt> statements) {
        Span outer = code.at();
        for (Stmt statement : statements) {
            int mark = code.markTemporaries();
            frame.moveTo(statement.span());
            if (frame.module.collectsGarbage) {
                code.leavingNoTrace(() -> translate(statement));
            } else {
                translate(statement);
            }
            code.releaseTemporaries(mark);
        }
        code.moveTo(outer);
    }

    private void translate(Stmt statement) {
        switch (statement) {
            case Stmt.Assign assign -> frame.assignments.assign(assign);
            case Stmt.ExprStmt effect -> effect(effect.value());
            case Stmt.If choice -> conditional(choice);
            case Stmt.Return result -> returnValue(frame.valueOr(result.value(), Constant.NONE));
            case Stmt.AugAssign assign -> frame.assignments.augment(assign);
            case Stmt.AnyFunctionDef def -> frame.definitions.function(def);
            case Stmt.AnyFor loop -> frame.loops.forLoop(loop);
            case Stmt.While loop -> frame.loops.whileLoop(loop);
            case Stmt.Break _ -> leaveIteration(true);
            case Stmt.Continue _ -> leaveIteration(false);
            case Stmt.Raise raise -> raise(raise);
            case Stmt.AnyTry attempt -> frame.handlers.tryStatement(attempt);
            case Stmt.AnyWith with -> new ContextManagers(frame).with(with, 0);
            case Stmt.AnnAssign assign -> new Annotations(frame).assignment(assign);
            case Stmt.ClassDef def -> frame.definitions.classDefinition(def);
            case Stmt.Import imports -> new Imports(frame).modules(imports);
            case Stmt.ImportFrom imports -> new Imports(frame).names(imports);
            case Stmt.Delete delete -> frame.assignments.delete(delete.targets());
            case Stmt.Assert assertion -> assertion(assertion);
            case Stmt.Match match -> new Patterns(frame).match(match);
            case Stmt.TypeAlias alias -> new TypeParameters(frame).alias(alias);
            case Stmt.Global _, Stmt.Nonlocal _, Stmt.Pass _ -> {}
        }
    }

    /** CPython has closed the file of {@code open(path, "w").write(text)} by the end of the statement. */
    private void effect(Expr expr) {
        frame.value(expr);
        if (expr instanceof Expr.Call && opensForWriting(expr)) {
            code.perform(Intrinsic.FLUSH_FILES);
        }
    }

    private static boolean opensForWriting(Node node) {
        boolean isOpen = node instanceof Expr.Call call && Syntax.endsIn(call.func(), "open");
        for (Node child : node.children()) {
            String mode = isOpen ? Syntax.text(child instanceof Keyword keyword ? keyword.value() : child) : null;
            if ((mode != null && mode.matches("[rbt]*[wax+][bt+]*")) || opensForWriting(child)) {
                return true;
            }
        }
        return false;
    }

    private void conditional(Stmt.If choice) {
        Label otherwise = code.label();
        Label end = code.label();
        int mark = code.markTemporaries();
        frame.conditions.require(choice.test(), otherwise);
        code.releaseTemporaries(mark);
        block(choice.body());
        code.jump(end);
        code.place(otherwise);
        block(choice.orelse());
        code.place(end);
    }

    private void raise(Stmt.Raise raise) {
        if (raise.exc() == null) {
            code.perform(Intrinsic.RAISE_CURRENT);
        } else {
            code.perform(Intrinsic.RAISE, frame.value(raise.exc()), frame.valueOr(raise.cause(), Code.ABSENT));
        }
    }

    private void assertion(Stmt.Assert assertion) {
        Label holds = code.label();
        Label fails = code.label();
        frame.conditions.branch(assertion.test(), holds, fails);
        code.place(fails);
        Operand type = new Constant.Builtin("AssertionError");
        Expr message = assertion.msg();
        Operand error = message == null ? type : code.call(type, frame.value(message));
        frame.moveTo(assertion.test().span());
        code.perform(Intrinsic.RAISE, error, Code.ABSENT);
        code.place(holds);
    }

    private void returnValue(Operand value) {
        FusedCalls.Inlined inlined = frame.context().inlined();
        Region from = code.region();
        if (inlined == null) {
            Operand result = from.handler() == null ? value : code.snapshot(value);
            unwindTo(Region.FUNCTION);
            code.returnValue(result);
        } else {
            code.moveLast(inlined.result(), value);
            unwindTo(inlined.region());
            code.jump(inlined.end());
        }
        code.enter(from);
    }

    private void leaveIteration(boolean leavesLoop) {
        Region from = code.region();
        Region body = from;
        while (body.loop() == null) {
            body = Objects.requireNonNull(body.parent());
        }
        unwindTo(body);
        code.jump(leavesLoop ? body.loop().after() : body.loop().next());
        code.enter(from);
    }

    /** Runs the exits of the regions in between, each in the region around it. */
    @SuppressWarnings("ReferenceEquality") // Two regions that look alike are still two places.
    private void unwindTo(Region target) {
        while (code.region() != target) {
            Runnable exit =
                    code.enter(Objects.requireNonNull(code.region().parent())).exit();
            if (exit != null) {
                exit.run();
            }
        }
    }
}
