package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Assignment to several targets, which goes by way of a tuple that need not exist. */
final class Unpacking {
    private static final int LONGEST_UNPACKED_LIST = 12;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Boxing boxing;
    private final Val container;

    Unpacking(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
        boxing = step.boxing;
        container = step.value(0);
    }

    /** An item of a tuple that is known to have it. */
    Val item() {
        int index = Objects.requireNonNull(Val.knownInt(step.value(1))).intValueExact();
        List<Val> items = Boxing.itemsOf(container);
        return items != null
                ? items.get(index)
                : new Val.Word(code.load(Layout.TUPLE_ITEMS.element(index), step.word(0)));
    }

    Val unpack() {
        int count = Objects.requireNonNull(Val.knownInt(step.value(1))).intValueExact();
        boolean mayBeWrong = step.activation.catches(step.number);
        return Subscripts.byClass(
                step,
                !mayBeWrong,
                className -> switch (className) {
                    case "tuple" -> () -> new Val.Tuple(boxing.toItems(container, count), null);
                    case "list" -> count <= LONGEST_UNPACKED_LIST ? () -> unpackList(count) : null;
                    default -> null;
                },
                () -> new Val.Tuple(boxing.loadItems(boxing.word(step.generic()), count), null));
    }

    /** {@code first, *rest, last = items}. */
    Val unpackStarred() {
        int before = Objects.requireNonNull(Val.knownInt(step.value(1))).intValueExact();
        int after = Objects.requireNonNull(Val.knownInt(step.value(2))).intValueExact();
        Supplier<Val> fromTuple = () -> {
            Value tuple = boxing.toExact(container, "tuple");
            Value stop = code.compute(Opcode.SUB, code.load(Layout.FIXED_LENGTH, tuple), Value.i64(after));
            out.require(code.compute(Opcode.LE, Value.i64(before), stop));
            List<Val> items = new ArrayList<>();
            for (int i = 0; i < before + after; i++) {
                Value position =
                        i < before ? Value.i64(i) : code.compute(Opcode.ADD, stop, Value.i64((long) i - before));
                items.add(Subscripts.itemAt(step, "tuple", tuple, position));
            }
            items.add(before, new Val.Word(step.call(Hot.LIST_OF_PART, tuple, Value.i64(before), stop)));
            return new Val.Tuple(items, null);
        };
        return Subscripts.byClass(
                step, !step.activation.catches(step.number), className -> className.equals("tuple") ? fromTuple : null);
    }

    private Val unpackList(int count) {
        Value list = boxing.toExact(container, "list");
        out.require(out.equal(code.load(Layout.LENGTH, list), Value.i64(count)));
        List<Val> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(new Lists(step, step.type(0)).read(list, Value.i64(i)));
        }
        return new Val.Tuple(items, null);
    }
}
