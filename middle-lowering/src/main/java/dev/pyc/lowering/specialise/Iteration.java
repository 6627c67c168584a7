package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Terminator;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirBuilder.Label;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** {@code for} loops. A sequence is walked by its index, exactly as the baseline's cursor does. */
final class Iteration {
    private static final Set<String> SEQUENCES = Set.of("list", "tuple", "str", "range", "bytes", "bytearray");
    private static final String GENERATOR = "generator";
    private static final String DICT_ITEMS = "dict_items";
    private static final int MOST_CLASSES = 2;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    /** The paths that have an item, with it and the new cursor. */
    private final Join fetched;

    private final Join finished;

    Iteration(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
        fetched = new Join(out);
        finished = new Join(out);
    }

    static boolean isSequence(Type type) {
        return type.atoms().stream().allMatch(atom -> SEQUENCES.contains(String.valueOf(Type.classNameOf(atom))));
    }

    Val start() {
        if (step.type(0).first(Atom.Instance.class) != null) {
            return new Overloads(step).special("__iter__", new Finish.Convert(Hot.AS_ITERATOR));
        }
        return Subscripts.byClass(
                step,
                true,
                className -> SEQUENCES.contains(className)
                                || Set.of(GENERATOR, DICT_ITEMS, "dict", "set", "frozenset")
                                        .contains(className)
                        ? () -> new Val.Word(step.boxing.toExact(step.value(0), className))
                        : null);
    }

    void next(Terminator.Next next) {
        List<String> classes = step.type(0).atoms().stream()
                .map(atom -> String.valueOf(Type.classNameOf(atom)))
                .distinct()
                .toList();
        List<Runnable> ways = new ArrayList<>();
        for (String className : classes.size() <= MOST_CLASSES ? classes : List.<String>of()) {
            if (SEQUENCES.contains(className)) {
                ways.add(() -> fromSequence(className, step.type(0)));
            } else if (className.equals(DICT_ITEMS)) {
                ways.add(this::fromDictItems);
            } else if (className.equals("dict_view")) {
                ways.add(() -> out.tryEach(
                        List.of(() -> fromView("dict_values", 1), () -> fromView("dict_keys", 0), this::fromAnything),
                        true));
            } else if (className.equals("dict") || className.equals("defaultdict")) {
                ways.add(() -> advance(
                        Hot.NEXT_ENTRY, step.boxing.toExact(step.value(0), className), entry -> part(entry, 0)));
            } else if (className.equals("set") || className.equals("frozenset")) {
                ways.add(() -> advance(Hot.NEXT_IN_SET, step.boxing.toExact(step.value(0), className), Val.Word::new));
            } else if (className.equals(GENERATOR)) {
                ways.add(() -> deliver(
                        step.call(Hot.GENERATOR_NEXT, step.boxing.toExact(step.value(0), GENERATOR)), step.value(1)));
            }
        }
        if (ways.size() < classes.size() || ways.isEmpty()) {
            if (ways.isEmpty() && (step.type(0).isOpen() || classes.contains("list"))) {
                ways.add(() -> fromSequence("list", Type.ANY));
                ways.add(() -> fromSequence("str", Type.ANY));
            }
            ways.add(this::fromAnything);
        }
        out.tryEach(ways, false);

        Activation activation = step.activation;
        if (finished.finish(_ -> Form.Scalar.WORD, _ -> {}) != null) {
            activation.goTo(step.number, next.done());
        }
        Val[] values = fetched.finish(_ -> Form.Scalar.WORD, _ -> {});
        if (values != null) {
            activation.locals[next.item().index()] = values[0];
            activation.locals[next.cursor().index()] = values[1];
            activation.goTo(step.number, next.body());
        }
    }

    private void fromSequence(String className, Type type) {
        Value sequence = step.boxing.toExact(step.value(0), className);
        Value cursor = step.boxing.toInt(step.value(1)).raw();
        Value length = Objects.requireNonNull(new Comparisons(step).length(new Val.Word(sequence), className))
                .get();
        finishUnless(code.compute(Opcode.LT, cursor, length));
        Val item = className.equals("list")
                ? new Lists(step, type).next(sequence, cursor)
                : Subscripts.itemAt(step, className, sequence, cursor);
        fetched.arrive(item, new Val.Int(code.compute(Opcode.ADD, cursor, Value.i64(1))));
    }

    private void fromDictItems() {
        Value dict = code.load(Layout.VIEWED_DICT, step.boxing.toExact(step.value(0), DICT_ITEMS));
        advance(Hot.NEXT_ENTRY, dict, entry -> new Val.Tuple(List.of(part(entry, 0), part(entry, 1)), null));
    }

    private void fromView(String className, int part) {
        Value dict = code.load(Layout.VIEWED_DICT, step.boxing.toExact(step.value(0), className));
        advance(Hot.NEXT_ENTRY, dict, entry -> part(entry, part));
    }

    private Val part(Value entry, int index) {
        return new Val.Word(code.load(Layout.ENTRY.element(index), entry));
    }

    private void fromAnything() {
        advance(Rt.STEP, step.word(0), Val.Word::new);
    }

    /** By a function of the runtime that keeps the cursor. */
    private void advance(Primitive stepper, Value source, Function<Value, Val> itemOf) {
        Value start = step.word(1);
        Value cursor = code.scratch(1);
        code.store(Layout.CURSOR, cursor, start);
        Value item = step.call(stepper, source, cursor);
        finishUnless(out.differ(item, Symbols.DONE));
        Value advanced = code.load(Layout.CURSOR, cursor);
        fetched.arrive(itemOf.apply(item), new Val.Int(step.boxing.untag(advanced), advanced));
    }

    private void deliver(Value item, Val cursor) {
        finishUnless(out.differ(item, Symbols.DONE));
        fetched.arrive(new Val.Word(item), cursor);
    }

    private void finishUnless(Value hasItem) {
        Label more = code.label();
        Label end = code.label();
        code.branch(hasItem, more.with(), end.with(), false);
        code.enter(end);
        finished.arrive();
        code.enter(more);
    }
}
