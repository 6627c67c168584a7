package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirBuilder.Label;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Specialisation;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes one specialised function, and knows what holds on the path that is being written. */
final class Emitter {
    /** An instance that was allocated since {@code since}, and has its plan's first {@code fields} fields. */
    record Fresh(ClassPlan plan, int fields, @Nullable Checkpoint since) {}

    /** @param checkpoint null after an effect, until the next op starts */
    record Path(@Nullable Checkpoint checkpoint, Map<Value, Fresh> fresh) {
        static final Path START = new Path(null, Map.of());

        Path meet(Path other) {
            Map<Value, Fresh> common = new HashMap<>(fresh);
            common.entrySet().retainAll(other.fresh.entrySet());
            return new Path(Objects.equals(checkpoint, other.checkpoint) ? checkpoint : null, common);
        }
    }

    /** Where a failed {@link #require} goes: to the next way of doing the op. */
    private record Retry(Label label, boolean isRare) {}

    final Specialiser program;
    final MirBuilder code;
    final Boxing boxing = new Boxing(this);
    Path path = Path.START;

    @Nullable
    PureRecursion pure;

    private @Nullable Retry retry;

    Emitter(Specialiser program, List<MirType> parameters) {
        this.program = program;
        code = new MirBuilder(parameters);
    }

    void setCheckpoint(@Nullable Checkpoint checkpoint) {
        path = new Path(checkpoint, path.fresh());
    }

    /** Notes something that the baseline must not repeat. */
    void effect() {
        setCheckpoint(null);
    }

    void setFresh(Value instance, Fresh state) {
        Map<Value, Fresh> fresh = new HashMap<>(path.fresh());
        fresh.put(instance, state);
        path = new Path(path.checkpoint(), fresh);
    }

    Value call(Primitive callee, Value... arguments) {
        List<Value> words = new ArrayList<>();
        for (Value argument : arguments) {
            words.addAll(halves(argument));
        }
        Value result = code.call(callee, words.toArray(Value[]::new));
        noteEffect(callee.effect());
        return result;
    }

    /** A value as C passes it: 128 bits are two words, the low one first. */
    List<Value> halves(Value value) {
        if (value.type() != MirType.I128) {
            return List.of(value);
        }
        Value high = code.compute(Opcode.ASHR, value, new Value.Imm(MirType.I128, Long.SIZE));
        return List.of(code.convert(Opcode.TRUNC, value, MirType.I64), code.convert(Opcode.TRUNC, high, MirType.I64));
    }

    void noteEffect(Primitive.Effect effect) {
        if (effect == Primitive.Effect.ANY) {
            path = Path.START;
        } else if (effect == Primitive.Effect.CONTAINERS) {
            effect();
        }
    }

    /** Calls a C function that gives a truth value as a {@code long}. */
    Value test(Primitive callee, Value... arguments) {
        return code.compute(Opcode.NE, call(callee, arguments), Value.i64(0));
    }

    Value newGenerator(Specialisation version, Value function, Value arguments) {
        Value count = Value.i64(version.parameters().size());
        return call(
                Hot.GENERATOR_NEW,
                function,
                arguments,
                program.generatorBody(version),
                count,
                Layout.frameSize(version.function()));
    }

    Value isUninterrupted() {
        return equal(code.load(Layout.INTERRUPTED, Symbols.INTERRUPTED), Value.i64(0));
    }

    Value equal(Value left, Value right) {
        return code.compute(Opcode.EQ, left, right);
    }

    Value differ(Value left, Value right) {
        return code.compute(Opcode.NE, left, right);
    }

    /** Goes back to the baseline unless the condition holds. */
    void guard(Value condition) {
        guard(
                condition,
                () -> Objects.requireNonNull(path.checkpoint(), "a guard follows an effect")
                        .exit());
    }

    void guard(Value condition, Supplier<Edge> exit) {
        if (code.isReachable() && !condition.equals(Value.TRUE)) {
            code.add(new Inst.Guard(condition, exit.get()));
            if (condition.equals(Value.FALSE)) {
                code.end(new Transfer.Unreachable());
            }
        }
    }

    /** Tries the op's next way unless the condition holds; if there is none, this is a guard. */
    void require(Value condition) {
        if (retry == null) {
            guard(condition);
        } else if (!condition.equals(Value.TRUE)) {
            Label rest = code.label();
            code.branch(condition, rest.with(), retry.label().with(), retry.isRare());
            code.enter(rest);
        }
    }

    /** Abandons this way of doing the op. */
    Val giveUp() {
        require(Value.FALSE);
        return Val.NONE;
    }

    /** Tries each way in turn, and joins their results. A way makes all its requirements before its first effect. */
    Val attempt(List<Supplier<Val>> ways, boolean lastIsRare) {
        Join results = new Join(this);
        tryEach(
                ways.stream()
                        .<Runnable>map(way -> () -> results.arrive(way.get()))
                        .toList(),
                lastIsRare);
        return results.finishOne();
    }

    /** As {@link #attempt}, for ways that end their blocks themselves. */
    void tryEach(List<Runnable> ways, boolean lastIsRare) {
        Retry outer = retry;
        Path start = path;
        if (ways.isEmpty()) {
            giveUp();
        }
        for (int i = 0; i < ways.size() && code.isReachable(); i++) {
            Retry next = i == ways.size() - 1 ? null : new Retry(code.label(), lastIsRare && i == ways.size() - 2);
            retry = next == null ? outer : next;
            path = start;
            ways.get(i).run();
            if (next != null) {
                code.enter(next.label());
            }
        }
        retry = outer;
    }

    /** Joins the results of the two sides of a test. */
    Val choose(Value condition, boolean isLikely, Supplier<Val> ifTrue, Supplier<Val> ifFalse) {
        Label yes = code.label();
        Label no = code.label();
        code.branch(condition, yes.with(), no.with(), isLikely);
        return arms(List.of(yes, no), List.of(ifTrue, ifFalse));
    }

    /** Writes an arm at each label, and joins their results. */
    Val arms(List<Label> labels, List<Supplier<Val>> arms) {
        Join results = new Join(this);
        Path start = path;
        for (int i = 0; i < labels.size(); i++) {
            code.enter(labels.get(i));
            path = start;
            if (code.isReachable()) {
                results.arrive(arms.get(i).get());
            }
        }
        return results.finishOne();
    }

    /** Writes what happens in the rare case that the condition fails, which must not come back, and goes on. */
    void unless(Value condition, Runnable rareCase) {
        Label rest = code.label();
        Label rare = code.label();
        code.branch(condition, rest.with(), rare.with(), true);
        Path start = path;
        code.enter(rare);
        if (code.isReachable()) {
            rareCase.run();
        }
        path = start;
        code.enter(rest);
    }

    /** Writes code that belongs to other ops, in which a failed requirement cannot retry the present one. */
    <T> T committed(Supplier<T> work) {
        Retry outer = retry;
        retry = null;
        T result = work.get();
        retry = outer;
        return result;
    }

    /** Writes an exit, which gets the values as its parameters. */
    Edge exit(List<Value> values, Consumer<List<Value>> body) {
        Label here = code.position();
        Path start = path;
        Label exit = code.label(values.stream().map(Value::type).toList());
        code.moveTo(exit);
        body.accept(new ArrayList<>(exit.parameters()));
        code.moveTo(here);
        path = start;
        return exit.with(values);
    }
}
