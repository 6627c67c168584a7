package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code for} and {@code while}. */
final class Loops extends Translator {
    /** Something that has been evaluated and is ready to be iterated over. */
    interface Source {
        /**
         * Emits the loop, and goes on where it is exhausted.
         *
         * @param body emits the code for one item, given the label that asks for the next one
         */
        void forEach(Expr target, Consumer<Label> body);

        /** Likewise, but hands each item to {@code take} in place of a target. */
        void run(Consumer<Item> take, Consumer<Label> body);

        /** An int, or a container, that tells roughly how many items there are. */
        default @Nullable Operand guide() {
            return null;
        }
    }

    /** Each level of copied loops doubles the code inside it. */
    private static final int DEEPEST_COPIED = 4;

    Loops(Frame frame) {
        super(frame);
    }

    void whileLoop(Stmt.While loop) {
        Label exhausted = code.label();
        Label after = code.label();
        Label head = code.here();
        frame.conditions.require(loop.test(), exhausted);
        code.within(code.region().loopBody(head, after), () -> frame.statements.block(loop.body()));
        code.jump(head);
        code.place(exhausted);
        frame.statements.block(loop.orelse());
        code.place(after);
    }

    void forLoop(Stmt.AnyFor loop) {
        Label after = code.label();
        Expr.IfExp choice = choiceIn(loop);
        if (choice != null && choicesDeep(loop) <= DEEPEST_COPIED) {
            Label otherwise = code.label();
            Label exhausted = code.label();
            frame.conditions.require(choice.test(), otherwise);
            repeat(loop, choice.body(), after);
            code.jump(exhausted);
            code.place(otherwise);
            repeat(loop, choice.orelse(), after);
            code.place(exhausted);
        } else {
            repeat(loop, loop.iter(), after);
        }
        frame.statements.block(loop.orelse());
        code.place(after);
    }

    private void repeat(Stmt.AnyFor loop, Expr iterable, Label after) {
        OwnedGenerators owned = new OwnedGenerators(frame);
        if (!loop.isAsync() && owned.isMadeBy(iterable)) {
            owned.iterate(iterable, after, (source, broken) -> repeat(loop, source, broken));
        } else {
            repeat(loop, open(iterable, loop.isAsync()), after);
        }
    }

    private void repeat(Stmt.AnyFor loop, Source source, Label after) {
        source.forEach(
                loop.target(),
                next -> code.within(code.region().loopBody(next, after), () -> frame.statements.block(loop.body())));
    }

    /** A loop over {@code range(n) if c else xs} is copied for each arm, so that the range is a plain counter. */
    private Expr.@Nullable IfExp choiceIn(Node node) {
        return node instanceof Stmt.For loop
                        && loop.iter() instanceof Expr.IfExp choice
                        && (frame.walks.counts(choice.body()) || frame.walks.counts(choice.orelse()))
                ? choice
                : null;
    }

    private int choicesDeep(Node node) {
        int inner = node.children().stream()
                .filter(child -> !(child instanceof Expr
                        || child instanceof Stmt.AnyFunctionDef
                        || child instanceof Stmt.ClassDef))
                .mapToInt(this::choicesDeep)
                .max()
                .orElse(0);
        return choiceIn(node) == null ? inner : inner + 1;
    }

    /** Evaluates an iterable and takes its iterator. */
    Source open(Expr iterable, boolean isAsync) {
        FusedCalls.Inlined inlined = frame.context().inlined();
        if (inlined != null) {
            return inlined.iterable();
        } else if (iterable instanceof Expr.GeneratorExp generator && Fusion.isFused(generator, frame.scope())) {
            return frame.comprehensions.fused(generator);
        }
        Span outer = frame.moveTo(iterable.span());
        Walk walk = isAsync ? null : frame.walks.evaluate(iterable);
        Steppers.Stepper stepper = walk == null
                ? frame.suspensions.asyncStepper(frame.suspensions.asyncIterator(frame.value(iterable)))
                : frame.steppers.start(walk);
        code.moveTo(outer);
        return source(stepper, iterable.span(), walk == null ? null : walk.guide());
    }

    Source source(Steppers.Stepper stepper, Span at) {
        return source(stepper, at, null);
    }

    private Source source(Steppers.Stepper stepper, Span at, @Nullable Operand guide) {
        return new Source() {
            @Override
            public void forEach(Expr target, Consumer<Label> body) {
                if (stepper instanceof Steppers.Plain plain
                        && target instanceof Expr.Name name
                        && frame.names.isPlainLocal(name.id())) {
                    Local variable = frame.names.local(frame.scope().resolve(name.id()));
                    cycle(at, exhausted -> plain.stepInto(variable, exhausted), body);
                } else {
                    run(item -> frame.assignments.store(target, item), body);
                }
            }

            @Override
            public @Nullable Operand guide() {
                return guide;
            }

            @Override
            public void run(Consumer<Item> take, Consumer<Label> body) {
                cycle(at, exhausted -> take.accept(stepper.step(exhausted)), body);
            }
        };
    }

    private void cycle(Span at, Consumer<Label> fetch, Consumer<Label> body) {
        Label exhausted = code.label();
        Label head = code.here();
        Span outer = frame.moveTo(at);
        fetch.accept(exhausted);
        code.moveTo(outer);
        body.accept(head);
        code.jump(head);
        code.place(exhausted);
    }
}
