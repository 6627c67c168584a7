package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Scope;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Comprehensions and generator expressions. The first iterable belongs to the scope around them. */
final class Comprehensions extends Translator {
    Comprehensions(Frame frame) {
        super(frame);
    }

    Operand list(Expr.ListComp list) {
        return collect(
                list,
                list.generators(),
                Op.Display.LIST,
                result -> code.perform(Intrinsic.LIST_APPEND, result, frame.value(list.elt())));
    }

    Operand set(Expr.SetComp set) {
        return collect(
                set,
                set.generators(),
                Op.Display.SET,
                result -> code.perform(Intrinsic.SET_ADD, result, frame.value(set.elt())));
    }

    Operand dict(Expr.DictComp dict) {
        return collect(
                dict,
                dict.generators(),
                Op.Display.DICT,
                result -> code.perform(Intrinsic.SET_ITEM, result, frame.value(dict.key()), frame.value(dict.value())));
    }

    private Operand collect(Expr whole, List<Comprehension> clauses, Op.Display display, Consumer<Local> add) {
        Loops.Source first = open(clauses.getFirst());
        Context outer = frame.names.enterInlined(frame.scope().opened(whole));
        Local result = empty(display, guide(first, clauses));
        nest(first, clauses, _ -> add.accept(result));
        frame.switchTo(outer);
        return result;
    }

    /** A new collection. A list gets room for as many items as a guide suggests. */
    Local empty(Op.Display display, @Nullable Operand guide) {
        Local result = code.build(display, List.of());
        if (display == Op.Display.LIST && guide != null && frame.module.fusion.isEnabled()) {
            code.perform(Intrinsic.LIST_EXPECT, result, guide);
        }
        return result;
    }

    private static @Nullable Operand guide(Loops.Source first, List<Comprehension> clauses) {
        return clauses.size() == 1 && clauses.getFirst().ifs().isEmpty() ? first.guide() : null;
    }

    private Loops.Source open(Comprehension clause) {
        return frame.loops.open(clause.iter(), clause.isAsync());
    }

    /** Emits the clauses' loops around a body. {@code first} is the source of the outermost. */
    void nest(Loops.Source first, List<Comprehension> clauses, Consumer<Label> body) {
        Comprehension clause = clauses.getFirst();
        first.forEach(clause.target(), next -> {
            for (Expr test : clause.ifs()) {
                frame.conditions.require(test, next);
            }
            if (clauses.size() == 1) {
                body.accept(next);
            } else {
                nest(open(clauses.get(1)), clauses.subList(1, clauses.size()), body);
            }
        });
    }

    /** Makes a generator object. */
    Operand generator(Expr.GeneratorExp generator) {
        Scope scope = frame.scope().opened(generator);
        Comprehension first = generator.generators().getFirst();
        Walk walk = first.isAsync()
                ? new Walk.Plain(frame.suspensions.asyncIterator(frame.displays.readOnly(first.iter())))
                : frame.walks.evaluate(first.iter());
        Local function = frame.definitions.closure(scope, inner -> inner.bodies.generator(generator, walk));
        return code.call(function, walk instanceof Walk.Plain(var source) ? source : code.tuple(walk.locals()));
    }

    /** Evaluates the first iterable of a generator expression whose loops will run in this frame. */
    Fused fused(Expr.GeneratorExp generator) {
        return new Fused(generator, open(generator.generators().getFirst()), frame.context());
    }

    /** A generator expression that hands each item straight to the code that consumes it. */
    final class Fused implements Loops.Source {
        private final Expr.GeneratorExp generator;
        private final Loops.Source first;
        private final Context home;

        private Fused(Expr.GeneratorExp generator, Loops.Source first, Context home) {
            this.generator = generator;
            this.first = first;
            this.home = home;
        }

        @Override
        public void forEach(Expr target, Consumer<Label> body) {
            run(item -> frame.assignments.store(target, item), body);
        }

        @Override
        public @Nullable Operand guide() {
            return Comprehensions.guide(first, generator.generators());
        }

        /** The consumer's code stays outside the handler that turns an escaping StopIteration into RuntimeError. */
        @Override
        public void run(Consumer<Item> take, Consumer<Label> body) {
            Label escape = code.label();
            Label end = code.label();
            Span at = code.at();
            Context consumer = frame.switchTo(home);
            frame.names.enterInlined(home.scope().opened(generator));
            Region outside = code.enter(code.region().guardedBy(escape, null));
            nest(first, generator.generators(), next -> {
                Item item = frame.assignments.item(generator.elt());
                Context producer = frame.switchTo(consumer);
                Region inside = code.enter(outside);
                take.accept(item);
                body.accept(next);
                code.enter(inside);
                frame.switchTo(producer);
            });
            code.enter(outside);
            code.jump(end);
            code.moveTo(at);
            Local exception = code.apply(Intrinsic.LEAVE_GENERATOR, code.catchAt(escape), Constant.of(at.line()));
            code.perform(Intrinsic.RETHROW, exception);
            code.place(end);
            frame.switchTo(consumer);
        }
    }
}
