package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Getting and setting items. */
final class Subscripts {
    private static final int MOST_CLASSES = 3;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Boxing boxing;
    private final Val container;

    Subscripts(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
        boxing = step.boxing;
        container = step.value(0);
    }

    /** Counts a negative index from the end, and checks the bounds. */
    static Value position(Step step, Value index, Value length) {
        MirBuilder code = step.code;
        if (!(index instanceof Value.Imm known)) {
            step.check(step.out.test(Hot.IS_IN_BOUNDS, index, length));
            return step.out.call(Hot.POSITION, index, length);
        }
        Value position = known.bits() < 0 ? code.compute(Opcode.ADD, index, length) : index;
        step.check(code.compute(Opcode.ULT, position, length));
        return position;
    }

    /** One way for each built-in class that the first operand may be; {@code way} gives null where there is none. */
    static Val byClass(Step step, boolean mayCoverAll, Function<String, @Nullable Supplier<Val>> way) {
        return byClass(step, mayCoverAll, way, step::generic);
    }

    static Val byClass(
            Step step, boolean mayCoverAll, Function<String, @Nullable Supplier<Val>> way, Supplier<Val> otherwise) {
        List<Supplier<Val>> ways = new ArrayList<>();
        Type type = step.type(0).filter(atom -> !atom.equals(Atom.NONE));
        boolean coverAll = mayCoverAll && !type.isNever();
        for (String className : type.atoms().stream()
                .map(atom -> String.valueOf(Type.classNameOf(atom)))
                .distinct()
                .toList()) {
            Supplier<Val> found = ways.size() < MOST_CLASSES ? way.apply(className) : null;
            coverAll &= found != null;
            if (found != null) {
                ways.add(found);
            }
        }
        return step.attempt(ways, coverAll, otherwise);
    }

    private boolean mayBeIndex() {
        Type key = step.type(1);
        return key.isOpen() || key.first(Atom.Int.class) != null || key.first(Atom.Bool.class) != null;
    }

    private boolean isIndex() {
        return step.type(1).only() instanceof Atom.Int || step.value(1) instanceof Val.Bool;
    }

    private Value index() {
        Val key = step.value(1);
        return (key instanceof Val.Bool truth ? new Numbers(out).asInt(truth) : boxing.toInt(key)).raw();
    }

    private boolean isDict() {
        return step.type(0).only() instanceof Atom.Container(String className, var _) && className.endsWith("dict");
    }

    Val get() {
        if (step.type(0).first(Atom.Instance.class) != null) {
            return new Overloads(step).special("__getitem__");
        }
        List<Val> items = Boxing.itemsOf(container);
        BigInteger known = Val.knownInt(step.value(1));
        if (items != null
                && known != null
                && known.signum() >= 0
                && known.compareTo(BigInteger.valueOf(items.size())) < 0) {
            return items.get(known.intValue());
        }
        return byClass(step, isIndex() || isDict(), className -> switch (className) {
            case "dict", "defaultdict" ->
                () -> new Val.Word(
                        step.call(Hot.DICT_GET_ITEM, boxing.toExact(container, className), step.word(1), siteOfKey()));
            case "list" -> mayBeIndex() ? () -> new Lists(step, step.type(0)).get(container, this::index) : null;
            case "array" -> mayBeIndex() ? this::getFromArray : null;
            case "tuple", "str", "bytes", "bytearray" -> mayBeIndex() ? () -> getFrom(className) : null;
            default -> null;
        });
    }

    /** Room to remember where a constant key is, since dicts that serve as records keep it in the same place. */
    private Value siteOfKey() {
        return step.value(1) instanceof Val.Literal ? out.program.data.newCache() : Symbols.NULL;
    }

    private Val getFrom(String className) {
        Value sequence = boxing.toExact(container, className);
        return itemAt(step, className, sequence, positionIn(className, sequence));
    }

    private Value positionIn(String className, Value sequence) {
        Value index = index();
        return position(
                step,
                index,
                Objects.requireNonNull(new Comparisons(step).length(new Val.Word(sequence), className))
                        .get());
    }

    /** An item of a tuple, str, range, bytes or bytearray, at a position that is within bounds. */
    static Val itemAt(Step step, String className, Value sequence, Value position) {
        return switch (className) {
            case "tuple" -> new Val.Word(step.code.load(Layout.TUPLE_ITEMS, sequence, position));
            case "range" -> {
                Value distance = step.code.compute(Opcode.MUL, position, step.code.load(Layout.RANGE_STEP, sequence));
                yield new Val.Int(
                        step.code.compute(Opcode.ADD, step.code.load(Layout.RANGE_START, sequence), distance));
            }
            case "str" -> new Val.Char(step.out.call(Hot.STR_AT, sequence, position));
            default -> {
                Value item = step.code.load(Layout.BYTES, step.code.load(Layout.BYTES_DATA, sequence), position);
                yield new Val.Int(step.code.convert(Opcode.ZEXT, item, MirType.I64));
            }
        };
    }

    Val set() {
        if (step.type(0).first(Atom.Instance.class) != null) {
            return new Overloads(step).special("__setitem__");
        }
        return byClass(step, isIndex() || isDict(), className -> switch (className) {
            case "dict", "defaultdict" ->
                () -> {
                    step.call(
                            Hot.DICT_STORE,
                            boxing.toExact(container, className),
                            step.word(1),
                            step.word(2),
                            siteOfKey());
                    return Val.NONE;
                };
            case "list" ->
                mayBeIndex() ? () -> new Lists(step, step.type(0)).set(container, this::index, step.value(2)) : null;
            case "array" -> mayBeIndex() ? this::setInArray : null;
            case "bytearray" -> mayBeIndex() && Numbers.coverAll(step.value(2), step.type(2)) ? this::setByte : null;
            default -> null;
        });
    }

    /** Deleting the last item of a list is a pop. */
    Val delete() {
        boolean isLast = BigInteger.ONE.negate().equals(Val.knownInt(step.value(1)));
        return byClass(
                step,
                true,
                className ->
                        className.equals("list") && isLast ? () -> new Lists(step, step.type(0)).pop(container) : null);
    }

    private Val getFromArray() {
        Value array = boxing.toExact(container, "array");
        Value position = positionIn("array", array);
        Supplier<Val> general = () -> new Val.Word(out.call(Hot.ARRAY_AT, array, position));
        Supplier<Val> raw = () -> new Val.Real(code.load(Layout.ARRAY_DOUBLES, doublesOf(array), position));
        return step.resultType().is(Atom.FLOAT)
                ? out.attempt(List.of(raw, () -> out.committed(() -> boxing.toReal(general.get()))), true)
                : general.get();
    }

    private Val setInArray() {
        Value array = boxing.toExact(container, "array");
        Value position = positionIn("array", array);
        List<Supplier<Val>> ways = new ArrayList<>();
        if (step.value(2) instanceof Val.Real(Value item, var _)) {
            ways.add(() -> {
                code.store(Layout.ARRAY_DOUBLES, doublesOf(array), position, item);
                out.effect();
                return Val.NONE;
            });
        }
        return step.attempt(ways, false, () -> {
            step.call(Hot.ARRAY_PUT, array, position, step.word(2));
            return Val.NONE;
        });
    }

    private Value doublesOf(Value array) {
        Value items = out.call(Hot.ARRAY_DOUBLES, array);
        out.require(out.differ(items, Symbols.NULL));
        return items;
    }

    private Val setByte() {
        Value bytes = boxing.toExact(container, "bytearray");
        Value item = (step.value(2) instanceof Val.Bool truth
                        ? new Numbers(out).asInt(truth)
                        : boxing.toInt(step.value(2)))
                .raw();
        Value position = positionIn("bytearray", bytes);
        step.check(code.compute(Opcode.ULT, item, Value.i64(1 << Byte.SIZE)));
        code.store(
                Layout.BYTES,
                code.load(Layout.BYTES_DATA, bytes),
                position,
                code.convert(Opcode.TRUNC, item, MirType.I8));
        out.effect();
        return Val.NONE;
    }
}
