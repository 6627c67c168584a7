package dev.pyc.lowering.specialise;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code in} operator. */
final class Membership {
    private static final int LONGEST_UNROLLED_SEARCH = 12;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Boxing boxing;
    private final Val container;

    Membership(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
        boxing = step.boxing;
        container = step.value(0);
    }

    Val contains() {
        if (step.type(0).first(Atom.Instance.class) != null) {
            return new Overloads(step).special("__contains__", new Finish.Convert(Hot.AS_BOOL));
        }
        List<Val> characters = step.value(1) instanceof Val.Char ? charactersOf(container) : null;
        List<Val> items = characters != null ? characters : Boxing.itemsOf(container);
        Value unrolled = items != null && items.size() <= LONGEST_UNROLLED_SEARCH ? search(items, step.value(1)) : null;
        if (unrolled != null) {
            return new Val.Bool(unrolled);
        }
        return Subscripts.byClass(step, true, className -> switch (className) {
            case "dict", "defaultdict" ->
                () -> step.ask(Hot.DICT_CONTAINS, boxing.toExact(container, className), step.word(1));
            case "set", "frozenset" ->
                () -> step.ask(Hot.SET_CONTAINS, boxing.toExact(container, className), step.word(1));
            case "list" -> () -> step.ask(Hot.LIST_CONTAINS, boxing.toExact(container, className), step.word(1));
            case "str" -> () -> step.ask(Hot.STR_CONTAINS, boxing.toExact(container, className), step.word(1));
            case "range" -> step.value(1) instanceof Val.Int(Value number, var _) ? () -> inRange(number) : null;
            default -> null;
        });
    }

    private Val inRange(Value number) {
        Value range = boxing.toExact(container, "range");
        Supplier<Val> byBounds = () -> {
            out.require(out.equal(code.load(Layout.RANGE_STEP, range), Value.i64(1)));
            Value offset = code.compute(Opcode.SUB, number, code.load(Layout.RANGE_START, range));
            return new Val.Bool(code.compute(Opcode.ULT, offset, code.load(Layout.FIXED_LENGTH, range)));
        };
        return step.attempt(List.of(byBounds), false);
    }

    /** The characters of a short constant string. */
    private static @Nullable List<Val> charactersOf(Val text) {
        return text instanceof Val.Literal(var _, Constant.Scalar(Literal.Str(var string)))
                        && string.length() <= LONGEST_UNROLLED_SEARCH
                ? Arrays.stream(string.codePoints())
                        .<Val>mapToObj(point -> new Val.Char(Value.i64(point)))
                        .toList()
                : null;
    }

    /** Compares with each item, if all are ints or all are characters. */
    private @Nullable Value search(List<Val> items, Val wanted) {
        boolean areInts = wanted instanceof Val.Int && items.stream().allMatch(Val.Int.class::isInstance);
        boolean areCharacters =
                wanted instanceof Val.Char && items.stream().allMatch(item -> Comparisons.codePoint(item) != null);
        if (!areInts && !areCharacters) {
            return null;
        }
        Comparisons comparisons = new Comparisons(step);
        Value found = Value.FALSE;
        for (Val item : items) {
            Val.Bool isEqual = areInts
                    ? comparisons.numbers(Intrinsic.EQ, wanted, item)
                    : comparisons.strings(Intrinsic.EQ, wanted, item);
            found = code.compute(Opcode.OR, found, isEqual.raw());
        }
        return found;
    }
}
