package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Operand;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Variable;
import java.util.function.BiConsumer;

/**
 * In {@code for line in lines(path)}, only the loop has the generator, so CPython closes it as soon as the loop is left.
 * Where the callee is known to be a generator function with something to clean up, so does compiled code.
 */
final class OwnedGenerators extends Translator {
    OwnedGenerators(Frame frame) {
        super(frame);
    }

    boolean isMadeBy(Expr iterable) {
        if (!(iterable instanceof Expr.Call call && call.func() instanceof Expr.Name name)
                || frame.scope().searchedClass(name.id()) != null) {
            return false;
        }
        Variable callee = frame.scope().resolve(name.id());
        return frame.module.globals.isOnlyBoundHere(callee)
                && callee.binders().size() == 1
                && callee.binders().getFirst() instanceof Stmt.FunctionDef def
                && def.decoratorList().isEmpty()
                && def.typeParams().isEmpty()
                && yields(def, callee.owner())
                && cleansUp(def);
    }

    private static boolean yields(Stmt.FunctionDef def, Scope outer) {
        return outer.children().stream().anyMatch(scope -> scope.node().span().equals(def.span()) && scope.yields());
    }

    private static boolean cleansUp(Node node) {
        return node instanceof Stmt.AnyWith
                || (node instanceof Stmt.AnyTry attempt && !attempt.finalbody().isEmpty())
                || node.children().stream().anyMatch(OwnedGenerators::cleansUp);
    }

    /** {@code loop} emits the loop, given its source and where a {@code break} is to go in place of {@code after}. */
    void iterate(Expr iterable, Label after, BiConsumer<Loops.Source, Label> loop) {
        Operand generator = frame.value(iterable);
        Runnable drop = () -> code.perform(Intrinsic.DROP_GENERATOR, generator);
        Label broken = code.label();
        Label exhausted = code.label();
        frame.handlers.always(
                () -> loop.accept(
                        frame.loops.source(frame.steppers.start(frame.walks.iterate(generator)), iterable.span()),
                        broken),
                drop);
        code.jump(exhausted);
        code.place(broken);
        drop.run();
        code.jump(after);
        code.place(exhausted);
    }
}
