package dev.pyc.lowering.abi;

import static dev.pyc.api.mir.Field.Stability.CONTAINER;
import static dev.pyc.api.mir.Field.Stability.FINAL;
import static dev.pyc.api.mir.Field.Stability.MUTABLE;
import static dev.pyc.api.mir.MirType.F64;
import static dev.pyc.api.mir.MirType.I64;
import static dev.pyc.api.mir.MirType.I8;
import static dev.pyc.api.mir.MirType.WORD;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Local;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Value;

/** The layouts that the runtime's headers mark ABI. */
public final class Layout {
    public static final int WORD_BYTES = 8;
    public static final int SHAPE_WORDS = 16;
    public static final int FUNCTION_WORDS = 16;
    public static final int CODE_WORDS = 32;
    public static final int CACHE_WORDS = 6;
    public static final int MODULE_WORDS = 8;
    public static final int FRAME_LOCALS = 2;
    /** Added to a function that is still to be bound to its object. */
    public static final int UNBOUND_METHOD = 4;

    /** The header of an instance of a class, which changes with its attributes. */
    public static final Field SHAPE = word("shape", WORD, 0, MUTABLE);
    /** The header, for comparing with the shape of a built-in type that objects never leave or join. */
    public static final Field FIXED_SHAPE = word("shape", WORD, 0, FINAL);
    /** The header of a list, which changes with its storage. */
    public static final Field LIST_SHAPE = word("shape", WORD, 0, CONTAINER);

    public static final Field SHAPE_TYPE = word("shape.type", WORD, 1, FINAL);
    public static final Field SHAPE_ID = word("shape.id", I64, 2, MUTABLE);

    /** Of a tuple, str or range. */
    public static final Field FIXED_LENGTH = word("length", I64, 1, FINAL);
    /** Of a list, dict or set. */
    public static final Field LENGTH = word("length", I64, 1, CONTAINER);

    public static final Field TUPLE_ITEMS = word("tuple.item", WORD, 2, FINAL);
    public static final Field LIST_ITEMS = word("list.items", WORD, 2, CONTAINER);
    public static final Field LIST_CAPACITY = word("list.capacity", I64, 3, CONTAINER);
    public static final Field VALUE_ITEMS = word("list.value", WORD, 0, CONTAINER);
    public static final Field INT_ITEMS = word("list.int", I64, 0, CONTAINER);
    public static final Field FLOAT_ITEMS = word("list.float", F64, 0, CONTAINER);
    public static final Field BOOL_ITEMS = word("list.bool", I8, 0, CONTAINER);
    /** These share their region with the bytes, since a memoryview can make them overlap. */
    public static final Field ARRAY_DOUBLES = word("bytes.item", F64, 0, CONTAINER);

    public static final Field BYTES_DATA = word("bytes.data", WORD, 2, CONTAINER);
    public static final Field BYTES = word("bytes.item", I8, 0, CONTAINER);

    public static final Field CELL_CONTENTS = word("cell", WORD, 1, MUTABLE);
    public static final Field FUNCTION_CODE = word("function.code", WORD, 1, FINAL);
    public static final Field FUNCTION_CLOSURE = word("function.closure", WORD, 2, FINAL);
    public static final Field FUNCTION_DEFAULTS = word("function.defaults", WORD, 3, MUTABLE);
    public static final Field FUNCTION_ALTERED = word("function.altered", I64, 5, MUTABLE);
    public static final Field BUILTIN_FUNCTION = word("builtin.function", WORD, 1, FINAL);

    public static final Field BUILTIN_SELF = word("builtin.self", WORD, 3, FINAL);
    public static final Field CODE_ENTRY = word("code", WORD, FUNCTION_WORDS + 4, MUTABLE);
    public static final Field CODE_LOOPS = word("code", WORD, FUNCTION_WORDS + 5, MUTABLE);
    public static final Field CODE_PLAN = word("code", WORD, FUNCTION_WORDS + 6, MUTABLE);
    public static final Field PLAN_TYPE = word("plan", WORD, 0, MUTABLE);
    public static final Field PLAN_INSTANTIABLE = word("plan", WORD, 1, MUTABLE);

    public static final Field FRAME_FUNCTION = word("frame", WORD, 0, MUTABLE);
    public static final Field FRAME_STATE = word("frame", I64, 1, MUTABLE);
    public static final Field ARGUMENTS = word("argument", WORD, 0, MUTABLE);
    public static final Field CURSOR = word("argument", WORD, 0, CONTAINER);
    public static final Field CONSTANTS = word("constant", WORD, 0, FINAL);
    public static final Field GLOBALS = word("global", WORD, 0, MUTABLE);
    public static final Field DEPTH_LEFT = word("depth", I64, 0, MUTABLE);
    /** One of the runtime's variables: what is pending, being handled, or sent to a generator. */
    public static final Field VARIABLE = word("variable", WORD, 0, CONTAINER);

    public static final Field COMPLEX_PARTS = word("complex", F64, 1, FINAL);
    public static final Field RANGE_START = word("range", I64, 2, FINAL);
    public static final Field RANGE_STEP = word("range", I64, 3, FINAL);
    public static final Field RANGE_STOP = word("range", I64, 4, FINAL);
    public static final Field METHOD_FUNCTION = word("method", WORD, 1, FINAL);
    public static final Field METHOD_SELF = word("method", WORD, 2, FINAL);
    /** A key of a dict, and its value after it. */
    public static final Field ENTRY = word("dict.entry", WORD, 0, CONTAINER);

    public static final Field VIEWED_DICT = word("dict.view", WORD, 1, FINAL);

    public static final Field INTERRUPTED = word(Field.VOLATILE, I64, 0, MUTABLE);

    private Layout() {}

    public static Value frameSize(CoreFunction function) {
        return Value.i64(FRAME_LOCALS + (long) function.locals().size());
    }

    public static Field local(Local local) {
        return FRAME_FUNCTION.element(FRAME_LOCALS + local.index());
    }

    /** The word that holds an instance's attribute. Attributes of different names never share one. */
    public static Field attribute(String name, int position, MirType type) {
        return word("attribute." + name.replaceAll("\\W", "_"), type, 1 + position, MUTABLE);
    }

    private static Field word(String region, MirType type, int index, Field.Stability stability) {
        return new Field(region, type, index * WORD_BYTES, stability);
    }
}
