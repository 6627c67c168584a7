package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Reads and writes the items of lists, in the storage that their inferred item type suggests. */
final class Lists {
    enum Storage {
        VALUES("pyc_list_type"),
        INTS("pyc_int_list_shape"),
        FLOATS("pyc_float_list_shape"),
        BOOLS("pyc_bool_list_shape");

        private final String shape;

        Storage(String shape) {
            this.shape = shape;
        }

        Value shape() {
            return new Value.Address(shape);
        }

        Field items() {
            return switch (this) {
                case VALUES -> Layout.VALUE_ITEMS;
                case INTS -> Layout.INT_ITEMS;
                case FLOATS -> Layout.FLOAT_ITEMS;
                case BOOLS -> Layout.BOOL_ITEMS;
            };
        }

        static Storage of(Type item) {
            return item.only() instanceof Atom.Int
                    ? INTS
                    : item.is(Atom.FLOAT) ? FLOATS : item.only() instanceof Atom.Bool ? BOOLS : VALUES;
        }
    }

    private static final int LONGEST_INLINE_DISPLAY = 16;
    private static final int FIRST_CAPACITY = 4;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Storage storage;
    /** Whether the items are ints and floats, so that a list may hold either kind raw, or both tagged. */
    private final boolean isNumeric;
    /** Whether some of the lists may well have another storage. */
    private final boolean isMixed;

    Lists(Step step, Type listType) {
        this.step = step;
        out = step.out;
        code = step.code;
        Type item = itemType(listType);
        storage = Storage.of(item);
        isMixed = isMixed(item);
        isNumeric = Form.of(item) == Form.Scalar.EITHER;
    }

    static Type itemType(Type listType) {
        Atom.Container list = listType.container("list");
        return list == null ? Type.ANY : list.places().getFirst().type();
    }

    static boolean isMixed(Type item) {
        return Storage.of(item) == Storage.VALUES
                ? item.isOpen()
                        || item.has(Atom.FLOAT)
                        || item.first(Atom.Int.class) != null
                        || item.first(Atom.Bool.class) != null
                : item.only() instanceof Atom.Int number && number.width() != Atom.Width.WORD;
    }

    private Value hasStorage(Value list, Storage kind) {
        return out.equal(code.load(Layout.LIST_SHAPE, list), kind.shape());
    }

    /** The word of a list that is about to be indexed. */
    private Value indexed(Val value) {
        if (isMixed || step.activation.catches(step.number)) {
            return step.boxing.toExact(value, "list");
        }
        Value list = step.boxing.toObject(value);
        out.require(hasStorage(list, storage));
        return list;
    }

    Val get(Val value, Supplier<Value> index) {
        Value list = indexed(value);
        return read(list, Subscripts.position(step, index.get(), code.load(Layout.LENGTH, list)));
    }

    /** An item of an exact list, at a position that is within bounds. */
    Val read(Value list, Value position) {
        if (isNumeric) {
            Supplier<Val> tagged = () -> {
                Val word = readAs(Storage.VALUES, list, position);
                return out.committed(() -> step.boxing.toEither(word));
            };
            List<Supplier<Val>> ways = List.of(
                    () -> readAs(Storage.FLOATS, list, position), tagged, () -> readAs(Storage.INTS, list, position));
            return out.committed(() -> out.attempt(ways, false));
        }
        Supplier<Val> direct = () -> readAs(storage, list, position);
        return isMixed ? out.attempt(List.of(direct, () -> anyItem(list, position)), false) : out.committed(direct);
    }

    /** As {@link #read}, for a loop that goes on to the later items. */
    Val next(Value list, Value position) {
        if (storage != Storage.VALUES || isMixed) {
            return read(list, position);
        }
        out.guard(hasStorage(list, storage));
        return new Val.Word(out.call(
                Hot.NEXT_OBJECT, code.load(Layout.LIST_ITEMS, list), position, code.load(Layout.LENGTH, list)));
    }

    private Val readAs(Storage kind, Value list, Value position) {
        out.require(hasStorage(list, kind));
        Value raw = code.load(kind.items(), code.load(Layout.LIST_ITEMS, list), position);
        return switch (kind) {
            case VALUES -> new Val.Word(raw);
            case INTS -> new Val.Int(raw);
            case FLOATS -> new Val.Real(raw);
            case BOOLS -> new Val.Bool(out.differ(raw, new Value.Imm(MirType.I8, 0)));
        };
    }

    private Val anyItem(Value list, Value position) {
        return new Val.Word(out.call(Hot.LIST_AT, list, position));
    }

    Val set(Val value, Supplier<Value> index, Val item) {
        Value list = indexed(value);
        Value position = Subscripts.position(step, index.get(), code.load(Layout.LENGTH, list));
        return writing(list, item, (kind, raw) -> write(kind, list, position, raw), isMixed, () -> {
            step.call(Hot.LIST_PUT, list, position, step.boxing.word(item));
            return Val.NONE;
        });
    }

    Val append(Val value, Val item) {
        Value list = step.boxing.toExact(value, "list");
        return writing(
                list,
                item,
                (kind, raw) -> {
                    Value length = code.load(Layout.LENGTH, list);
                    out.require(code.compute(Opcode.LT, length, code.load(Layout.LIST_CAPACITY, list)));
                    code.store(Layout.LENGTH, list, code.compute(Opcode.ADD, length, Value.i64(1)));
                    return write(kind, list, length, raw);
                },
                true,
                () -> {
                    step.call(Hot.LIST_APPEND, list, step.boxing.word(item));
                    return Val.NONE;
                });
    }

    private Val writing(
            Value list, Val item, BiFunction<Storage, Value, Val> direct, boolean hasFallback, Supplier<Val> fallback) {
        List<Supplier<Val>> ways = new ArrayList<>();
        for (Storage kind : isNumeric ? List.of(Storage.FLOATS, Storage.VALUES, Storage.INTS) : List.of(storage)) {
            ways.add(() -> {
                out.require(hasStorage(list, kind));
                return direct.apply(kind, stored(kind, item));
            });
        }
        return hasFallback ? step.attempt(ways, false, fallback) : out.committed(ways.getFirst());
    }

    private Value stored(Storage kind, Val item) {
        return switch (kind) {
            case VALUES -> step.boxing.word(item);
            case INTS -> step.boxing.toInt(item).raw();
            case FLOATS -> step.boxing.toReal(item).raw();
            case BOOLS -> code.convert(Opcode.ZEXT, step.boxing.toBool(item).raw(), MirType.I8);
        };
    }

    /** Makes room in a new list for as many items as an int says, or as a container has. */
    Val expect(Value list, Val guide, Type type) {
        Supplier<Value> count = guide instanceof Val.Int number
                ? number::raw
                : type.only() instanceof Atom atom ? new Comparisons(step).length(guide, Type.classNameOf(atom)) : null;
        if (count != null && !isMixed) {
            out.attempt(
                    List.of(() -> new Val.Word(out.call(Hot.LIST_EXPECT, list, count.get())), () -> Val.NONE), true);
        }
        return Val.NONE;
    }

    /** A display. An empty one that is going to be filled starts with some room. */
    Val build(List<Val> items) {
        if (isMixed || items.size() > LONGEST_INLINE_DISPLAY) {
            return step.generic();
        }
        List<Value> contents = items.stream().map(item -> stored(storage, item)).toList();
        int capacity = items.isEmpty() ? FIRST_CAPACITY : items.size();
        Value array = code.allocate(capacity * Layout.WORD_BYTES);
        for (int i = 0; i < contents.size(); i++) {
            code.store(storage.items(), array, Value.i64(i), contents.get(i));
        }
        Value list = code.allocate(Layout.LIST_CAPACITY.element(1).offset());
        code.store(Layout.LIST_SHAPE, list, storage.shape());
        code.store(Layout.LENGTH, list, Value.i64(items.size()));
        code.store(Layout.LIST_ITEMS, list, array);
        code.store(Layout.LIST_CAPACITY, list, Value.i64(capacity));
        return new Val.Word(list);
    }

    private Val write(Storage kind, Value list, Value position, Value raw) {
        code.store(kind.items(), code.load(Layout.LIST_ITEMS, list), position, raw);
        out.effect();
        return Val.NONE;
    }

    /** {@code list.pop()}. */
    Val pop(Val value) {
        Value list = step.boxing.toExact(value, "list");
        Value last = code.compute(Opcode.SUB, code.load(Layout.LENGTH, list), Value.i64(1));
        step.check(code.compute(Opcode.LE, Value.i64(0), last));
        Val item = read(list, last);
        if (storage == Storage.VALUES && !isMixed) {
            // The collector would otherwise keep the item alive.
            write(storage, list, last, Symbols.NULL);
        }
        code.store(Layout.LENGTH, list, last);
        out.effect();
        return item;
    }
}
