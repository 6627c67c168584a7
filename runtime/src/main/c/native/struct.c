/* The module `struct`. */
#include "../text/items.h"

/* A format character with its count. Padding has none. */
typedef struct Run {
    int64_t offset, count;
    Item item; /* of size 0 for 's' and 'p', which take one value of `count` bytes */
    char letter;
} Run;

typedef struct Struct {
    Object head;
    Value format;
    Run *runs;
    int64_t run_count, size, value_count;
    bool is_native;
} Struct;

static Type struct_type, *error;

static Item item_for(uint32_t letter, uint32_t order) {
    if (order == '@') return pyc_item_native(letter);
    if (is_one_of(letter, "nNP")) return (Item){0};
    Item item = pyc_item_native(letter == 'l' ? 'i' : letter == 'L' ? 'I' : letter);
    item.is_big_endian = order == '>' || order == '!';
    return item;
}

static int parse(Struct *layout, const Str *text) {
    uint32_t order = text->length && is_one_of(at(text, 0), "@=<>!") ? at(text, 0) : 0;
    layout->is_native = !order || order == '@';
    for (int64_t i = order != 0; i < text->length; i++) {
        if (item_is(text, i, CHAR_BYTE_SPACE)) continue;
        __int128 count = !is_ascii_digit(at(text, i));
        for (; i < text->length && is_ascii_digit(at(text, i)); i++)
            if ((count = count * 10 + at(text, i) - '0') > INT64_MAX)
                return pyc_fail(error, "total struct size too long");
        if (i == text->length) return pyc_fail(error, "repeat count given without format specifier");
        uint32_t letter = at(text, i);
        Item item = item_for(letter, layout->is_native ? '@' : order);
        if (!item.size && !is_one_of(letter, "spx"))
            return pyc_fail(error, letter ? "bad char in struct format" : "embedded null character");
        __int128 offset =
            layout->size + (__int128)(layout->is_native && item.size ? -layout->size & (item.size - 1) : 0);
        __int128 end = offset + count * larger(item.size, 1);
        if (end > INT64_MAX) return pyc_fail(error, "total struct size too long");
        layout->size = (int64_t)end;
        if (letter == 'x') continue;
        layout->runs[layout->run_count++] = (Run){(int64_t)offset, (int64_t)count, item, (char)letter};
        layout->value_count += item.size ? (int64_t)count : 1;
    }
    return 0;
}

static Value initialise(Value self, Value format) {
    if (pyc_is_str(format)) format = pyc_str_encode(format, PYC_NAME("ascii"), PYC_NULL);
    else if (!pyc_is_a(format, &pyc_bytes_type))
        return pyc_raise(&pyc_TypeError, "Struct() argument 1 must be a str or bytes object, not %T", format);
    if (!format) return PYC_NULL;
    Struct layout = {.head = ((Struct *)self)->head,
                     .format = pyc_str_from_units(pyc_bytes_data(format), pyc_str_length(format), 1)};
    if (!(layout.runs = pyc_try_allocate(1, pyc_str_length(format), sizeof(Run), false)) ||
        parse(&layout, str_of(format)) < 0)
        return PYC_NULL;
    *(Struct *)self = layout;
    return PYC_NONE;
}

static int pack_text(const Run *run, Value value, uint8_t *to) {
    if (!pyc_is_a(value, &pyc_bytes_type) && !pyc_is_a(value, &pyc_bytearray_type))
        return pyc_fail(error, "argument for '%c' must be a bytes object", run->letter);
    bool has_length = run->letter == 'p' && run->count;
    int64_t length = smaller(pyc_str_length(value), run->count - has_length);
    copy_bytes(to + has_length, pyc_bytes_data(value), length);
    if (has_length) *to = (uint8_t)smaller(length, 255);
    return 0;
}

static inline int pack_int(const Run *run, Value value, uint8_t *to) {
    if (!pyc_is_small(value) && !has_index(value)) return pyc_fail(error, "required argument is not an integer");
    if (!pyc_is_small(value) && !(value = pyc_to_int(value))) return -1;
    Item item = run->item;
    if (run->letter == 'P' && pyc_int_sign(value) < 0) item.kind = ITEM_SIGNED;
    if (pyc_item_store_int(item, value, to)) return 0;
    if (run->letter == 'P') return pyc_fail(error, "int too large to convert");
    __int128 span = (__int128)1 << 8 * item.size, least = item.kind == ITEM_SIGNED ? -span / 2 : 0;
    return pyc_fail(error, "'%c' format requires %S <= number <= %S", run->letter, pyc_int_from_wide(least),
                    pyc_int_from_wide(least + span - 1));
}

static inline int pack_item(const Struct *layout, const Run *run, Value value, uint8_t *to) {
    double x;
    int truth;
    switch (run->item.kind) {
    case ITEM_BOOL: *to = (uint8_t)(truth = pyc_truth(value)); return truth;
    case ITEM_CHAR:
        if (!pyc_is_a(value, &pyc_bytes_type) || pyc_str_length(value) != 1)
            return pyc_fail(error, "char format requires a bytes object of length 1");
        return *to = *pyc_bytes_data(value);
    case ITEM_FLOAT:
        if (pyc_to_double(value, &x) < 0) return pyc_fail(error, "required argument is not a float");
        if (pyc_item_store_float(run->item, layout->is_native && run->letter == 'f' ? (float)x : x, to)) return 0;
        return pyc_fail(&pyc_OverflowError, "float too large to pack with %c format", run->letter);
    default: return pack_int(run, value, to);
    }
}

static Value pack_values(const Struct *self, const Value *values, int64_t count, const char *function) {
    const Struct layout = *self; /* a value's __index__ could initialise it again */
    if (count != layout.value_count)
        return pyc_raise(error, "%s expected %ld items for packing (got %ld)", function, layout.value_count, count);
    Value bytes = pyc_bytes(NULL, layout.size);
    if (!bytes) return PYC_NULL;
    uint8_t *data = memset(pyc_bytes_data(bytes), 0, (size_t)layout.size);
    for (int64_t r = 0; r < layout.run_count; r++) {
        const Run *run = &layout.runs[r];
        if (!run->item.size && pack_text(run, *values++, data + run->offset) < 0) return PYC_NULL;
        for (int64_t i = 0; run->item.size && i < run->count; i++)
            if (pack_item(&layout, run, *values++, data + run->offset + i * run->item.size) < 0) return PYC_NULL;
    }
    return bytes;
}

static Value unpack_bytes(const Struct *layout, const uint8_t *data) {
    Value tuple = pyc_tuple_new(layout->value_count);
    if (!tuple) return PYC_NULL;
    Value *values = pyc_tuple_items(tuple);
    for (int64_t r = 0; r < layout->run_count; r++) {
        const Run *run = &layout->runs[r];
        const uint8_t *from = data + run->offset;
        bool has_length = run->letter == 'p' && run->count;
        if (!run->item.size &&
            !(*values++ = pyc_bytes(from + has_length, has_length ? smaller(*from, run->count - 1) : run->count)))
            return PYC_NULL;
        for (int64_t i = 0; run->item.size && i < run->count; i++)
            *values++ = pyc_item_load(run->item, from + i * run->item.size);
    }
    return tuple;
}

static Value pack(Value self, Value args) {
    return pack_values((Struct *)self, pyc_tuple_items(args), pyc_tuple_length(args), "pack");
}

static Value pack_into(Value self, Value args) {
    int64_t count = pyc_tuple_length(args), offset;
    if (count < 2) return pyc_raise(error, "pack_into expected %s argument", count ? "offset" : "buffer");
    const Value *items = pyc_tuple_items(args);
    Buffer target;
    Value bytes = pack_values((Struct *)self, items + 2, count - 2, "pack_into");
    if (!bytes || pyc_to_index(items[1], &pyc_IndexError, &offset) < 0) return PYC_NULL;
    if (!pyc_has_buffer(items[0]) || pyc_get_buffer(items[0], &target) < 0 || !target.is_writable)
        return pyc_raise(&pyc_TypeError, "argument must be read-write bytes-like object, not %s",
                         argument_type(items[0]));
    int64_t size = pyc_str_length(bytes);
    if (offset < 0 && offset + size > 0)
        return pyc_raise(error, "no space to pack %ld bytes at offset %ld", size, offset);
    if (offset < -target.size)
        return pyc_raise(error, "offset %ld out of range for %ld-byte buffer", offset, target.size);
    if (offset < 0) offset += target.size;
    if (target.size - offset < size)
        return pyc_raise(error,
                         "pack_into requires a buffer of at least %S bytes for packing %ld bytes at offset %ld (actual "
                         "buffer size is %ld)",
                         pyc_int_from_wide((__int128)size + offset), size, offset, target.size);
    copy_bytes(target.data + offset, pyc_bytes_data(bytes), size);
    return PYC_NONE;
}

static Value unpack(Value self, Value object) {
    const Struct *layout = (Struct *)self;
    Buffer source;
    if (pyc_get_buffer(object, &source) < 0) return PYC_NULL;
    return source.size == layout->size ? unpack_bytes(layout, source.data)
                                       : pyc_raise(error, "unpack requires a buffer of %ld bytes", layout->size);
}

static Value unpack_from(Value self, Value object, Value position) {
    const Struct *layout = (Struct *)self;
    Buffer source;
    int64_t offset = 0;
    if (size_argument(position, &offset) < 0 || pyc_get_buffer(object, &source) < 0) return PYC_NULL;
    if (offset < 0 && offset + layout->size > 0)
        return pyc_raise(error, "not enough data to unpack %ld bytes at offset %ld", layout->size, offset);
    if (offset < -source.size)
        return pyc_raise(error, "offset %ld out of range for %ld-byte buffer", offset, source.size);
    if (offset < 0) offset += source.size;
    if (source.size - offset >= layout->size) return unpack_bytes(layout, source.data + offset);
    return pyc_raise(error,
                     "unpack_from requires a buffer of at least %S bytes for unpacking %ld bytes at offset %ld (actual "
                     "buffer size is %ld)",
                     pyc_int_from_wide((__int128)layout->size + offset), layout->size, offset, source.size);
}

typedef struct Unpacker {
    Object head;
    Struct layout;
    Value source;
    int64_t offset, stop;
} Unpacker;

static Value unpack_next(Value self) {
    Unpacker *unpacker = (Unpacker *)self;
    if (unpacker->offset == unpacker->stop) return PYC_DONE;
    unpacker->offset += unpacker->layout.size;
    return unpack_from((Value)&unpacker->layout, unpacker->source, pyc_small(unpacker->offset - unpacker->layout.size));
}

static Value remaining(Value self) {
    const Unpacker *unpacker = (Unpacker *)self;
    return pyc_small((unpacker->stop - unpacker->offset) / unpacker->layout.size);
}

static Type unpacker_type = {
    PYC_TYPE(unpacker_type, "_struct.unpack_iterator"),
    .size = sizeof(Unpacker),
    .methods = (const Method[]){{"__length_hint__()", remaining}, {0}},
    .iter = pyc_self,
    .next = unpack_next,
};

static Value iter_unpack(Value self, Value object) {
    const Struct *layout = (Struct *)self;
    Buffer source;
    if (pyc_get_buffer(object, &source) < 0) return PYC_NULL;
    if (!layout->size) return pyc_raise(error, "cannot iteratively unpack with a struct of length 0");
    if (source.size % layout->size)
        return pyc_raise(error, "iterative unpacking requires a buffer of a multiple of %ld bytes", layout->size);
    Unpacker *unpacker = pyc_instantiate(&unpacker_type, sizeof *unpacker);
    *unpacker = (Unpacker){unpacker->head, *layout, object, 0, source.size};
    return (Value)unpacker;
}

static Value create(Value type, Value args, Value keywords) {
    (void)args, (void)keywords;
    Struct *layout = pyc_instantiate((Type *)type, sizeof *layout);
    if (layout) layout->format = PYC_EMPTY_STR;
    return (Value)layout;
}

static Value get_format(Value self) { return ((Struct *)self)->format; }

static Value get_size(Value self) { return pyc_int(((Struct *)self)->size); }

static Value repr(Value self) {
    return pyc_str_format("%S(%R)", pyc_type_short_name(pyc_type_of(self)), get_format(self));
}

static const Method methods[] = {
    {"pack(*args)", pack},
    {"pack_into(*args)", pack_into},
    {"unpack(buffer, /)", unpack},
    {"unpack_from(buffer, offset=)", unpack_from},
    {"iter_unpack(buffer, /)", iter_unpack},
    {0},
};

static Type struct_type = {
    PYC_TYPE(struct_type, "_struct.Struct"),
    .size = sizeof(Struct),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_WEAK,
    .methods = methods,
    .properties = (const Property[]){{"format", get_format, NULL}, {"size", get_size, NULL}, {0}},
    .create = {"Struct(*args, **kwargs)", create},
    .initialise = {"Struct(format)", initialise},
    .repr = repr,
};

static Value cache;

static Value clear_cache(void) {
    cache = pyc_dict_new();
    return PYC_NONE;
}

static Value layout_for(Value format) {
    enum { CACHE_SIZE = 100 };
    Value layout = pyc_dict_find(cache, format);
    if (layout != PYC_DONE) return layout;
    if (pyc_dict_length(cache) >= CACHE_SIZE) clear_cache();
    layout = pyc_call_with((Value)&struct_type, format);
    return layout && pyc_dict_store(cache, format, layout) == 0 ? layout : PYC_NULL;
}

/* The function `name(format, ...)`, which is the method of the cached Struct. */
#define WITH_FORMAT(name, parameters, ...)                                                                             \
    static Value name##_with_format parameters {                                                                       \
        Value layout = layout_for(format);                                                                             \
        return layout ? name(layout, ##__VA_ARGS__) : PYC_NULL;                                                        \
    }
WITH_FORMAT(get_size, (Value format))
WITH_FORMAT(pack, (Value format, Value args), args)
WITH_FORMAT(pack_into, (Value format, Value args), args)
WITH_FORMAT(unpack, (Value format, Value buffer), buffer)
WITH_FORMAT(unpack_from, (Value format, Value buffer, Value offset), buffer, offset)
WITH_FORMAT(iter_unpack, (Value format, Value buffer), buffer)

static const Method functions[] = {
    {"calcsize(format, /)", get_size_with_format},
    {"pack(format, /, *args)", pack_with_format},
    {"pack_into(format, /, *args)", pack_into_with_format},
    {"unpack(format, buffer, /)", unpack_with_format},
    {"unpack_from(format, /, buffer, offset=)", unpack_from_with_format},
    {"iter_unpack(format, buffer, /)", iter_unpack_with_format},
    {"_clearcache()", clear_cache},
    {0},
};

static int populate(Value module) {
    clear_cache();
    error = pyc_exception_class("struct", "error", pyc_tuple_of((Value)&pyc_Exception));
    return pyc_module_add(module, "error", (Value)error);
}

const NativeModule pyc_native_struct = {"_struct", functions, (Type *const[]){&struct_type, NULL}, populate};
