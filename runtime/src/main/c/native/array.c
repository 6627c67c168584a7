/* The array module. */
#include "array.h"

extern Type pyc_array_type;

static inline bool is_array(Value value) { return pyc_is_a(value, &pyc_array_type); }
static inline char *address_of(const Array *array, int64_t index) { return array->items + index * array->kind.size; }
static inline int64_t byte_count(const Array *array) { return array->length * array->kind.size; }

static inline int check_resizable(const Array *array) {
    if (!pyc_is_viewed((Value)array)) return 0;
    return pyc_fail(&pyc_BufferError, "cannot resize an array that is exporting buffers");
}

/* New items are left for the caller to fill in. */
static inline int resize(Array *array, int64_t length) {
    if (length != array->length && check_resizable(array) < 0) return -1;
    if (length > array->capacity) {
        int64_t roomy = array->capacity + array->capacity / 2 + 4, capacity = length > roomy ? length : roomy;
        char *items = pyc_try_allocate(0, capacity, array->kind.size, false);
        if (!items) return -1;
        if (array->length) memcpy(items, array->items, byte_count(array));
        array->items = items;
        array->capacity = capacity;
    }
    array->length = length;
    return 0;
}

static Array *array_new(Type *type, const TypeCode *kind, int64_t length) {
    Array *array = pyc_container_new(type, &pyc_array_type, sizeof *array);
    if (!array) return NULL;
    array->kind = *kind;
    return resize(array, length) < 0 ? NULL : array;
}

/* Replaces `count` items from `start` on by `added` others, which are not the array's own. */
static int splice(Array *array, int64_t start, int64_t count, const void *items, int64_t added) {
    int64_t tail = array->length - start - count, size = array->kind.size;
    if (resize(array, array->length - count + added) < 0) return -1;
    if (tail) memmove(address_of(array, start + added), address_of(array, start + count), tail * size);
    if (added) memcpy(address_of(array, start), items, added * size);
    return 0;
}

static inline void store(Array *array, int64_t index, uint64_t word) {
    switch (array->kind.size) {
    case 1: ((uint8_t *)array->items)[index] = word; break;
    case 2: ((uint16_t *)array->items)[index] = word; break;
    case 4: ((uint32_t *)array->items)[index] = word; break;
    default: ((uint64_t *)array->items)[index] = word;
    }
}

Value pyc_array_append(Value self, Value item) {
    Array *array = (Array *)self;
    uint64_t word;
    if (pyc_array_encode(&array->kind, item, &word) < 0 || resize(array, array->length + 1) < 0) return PYC_NULL;
    store(array, array->length - 1, word);
    return PYC_NONE;
}

static Value array_insert(Value self, Value position, Value item) {
    Array *array = (Array *)self;
    int64_t index;
    uint64_t word;
    if (pyc_to_size(position, &index) < 0 || pyc_array_encode(&array->kind, item, &word) < 0) return PYC_NULL;
    return pyc_none_unless_failed(splice(array, pyc_clamp_index(index, array->length), 0, &word, 1));
}

static Value append_each(Value self, Value iterable) {
    Walk walk = pyc_walk_over(iterable);
    Value item;
    while (pyc_walk(&walk, &item)) {
        if (!pyc_array_append(self, item)) return PYC_NULL;
    }
    return item ? PYC_NONE : PYC_NULL;
}

static bool is_like(const Array *array, Value other) { return ((Array *)other)->kind.code == array->kind.code; }

static Value array_extend(Value self, Value iterable) {
    if (!is_array(iterable)) return append_each(self, iterable);
    Array *array = (Array *)self, *other = (Array *)iterable;
    if (!is_like(array, iterable)) return pyc_raise(&pyc_TypeError, "can only extend with array of same kind");
    return pyc_none_unless_failed(splice(array, array->length, 0, other->items, other->length));
}

static Value array_fromlist(Value self, Value list) {
    if (!pyc_is_a(list, &pyc_list_type)) return pyc_raise(&pyc_TypeError, "arg must be list");
    Array *added = array_new(&pyc_array_type, &((Array *)self)->kind, 0);
    return append_each((Value)added, list) ? array_extend(self, (Value)added) : PYC_NULL;
}

static Value array_frombytes(Value self, Value bytes) {
    Array *array = (Array *)self;
    Buffer buffer;
    if (pyc_get_buffer(bytes, &buffer) < 0) return PYC_NULL;
    if (is_array(bytes) && ((Array *)bytes)->kind.size != 1) {
        return pyc_raise(&pyc_TypeError, "a bytes-like object is required");
    }
    if (buffer.size % array->kind.size) return pyc_raise(&pyc_ValueError, "bytes length not a multiple of item size");
    return pyc_none_unless_failed(splice(array, array->length, 0, buffer.data, buffer.size / array->kind.size));
}

static bool check_characters(Value self, const char *method) {
    return ((Array *)self)->kind.class == CHARACTER_ITEM ||
           pyc_raise(&pyc_ValueError, "%s() may only be called on unicode type arrays ('u' or 'w')", method);
}

static Value array_fromunicode(Value self, Value text) {
    if (!pyc_is_str(text)) return pyc_raise(&pyc_TypeError, "fromunicode() argument must be str, not %T", text);
    return check_characters(self, "fromunicode") ? append_each(self, text) : PYC_NULL;
}

static Value array_fromfile(Value self, Value file, Value count) {
    int64_t size;
    if (pyc_to_size(count, &size) < 0) return PYC_NULL;
    if (size < 0) return pyc_raise(&pyc_ValueError, "negative count");
    if (__builtin_mul_overflow(size, ((Array *)self)->kind.size, &size)) return pyc_raise_no_memory();
    Value bytes = pyc_call_named(PYC_NAME("read"), (Value[]){file, pyc_int(size)}, 2);
    if (bytes && !pyc_is_a(bytes, &pyc_bytes_type)) return pyc_raise(&pyc_TypeError, "read() didn't return bytes");
    if (!bytes || !array_frombytes(self, bytes)) return PYC_NULL;
    return pyc_size_of(bytes) == size ? PYC_NONE : pyc_raise(&pyc_EOFError, "read() didn't return enough bytes");
}

static Value array_step(Value self, int64_t *cursor) {
    return *cursor < pyc_size_of(self) ? pyc_array_at(self, (*cursor)++) : PYC_DONE;
}

static Value array_tolist(Value self) {
    Value list = pyc_list_new();
    for (int64_t i = 0; i < pyc_size_of(self); i++) {
        Value item = pyc_array_at(self, i);
        if (!item || !pyc_list_append(list, item)) return PYC_NULL;
    }
    return list;
}

static Value array_tobytes(Value self) { return pyc_bytes(((Array *)self)->items, byte_count((Array *)self)); }

static Value array_tounicode(Value self) {
    Value characters = check_characters(self, "tounicode") ? array_tolist(self) : PYC_NULL;
    return characters ? pyc_str_join(PYC_EMPTY_STR, characters) : PYC_NULL;
}

static Value array_tofile(Value self, Value file) {
    if (pyc_size_of(self) == 0) return PYC_NONE;
    Value bytes = array_tobytes(self);
    return bytes && pyc_call_named(PYC_NAME("write"), (Value[]){file, bytes}, 2) ? PYC_NONE : PYC_NULL;
}

static Value fill(Value self, Value source) {
    const TypeCode *kind = &((Array *)self)->kind;
    if (kind->class != CHARACTER_ITEM && pyc_is_str(source)) {
        return pyc_raise(&pyc_TypeError, "cannot use a str to initialize an array with typecode '%c'", kind->code);
    }
    if (kind->class != CHARACTER_ITEM && is_array(source) && ((Array *)source)->kind.class == CHARACTER_ITEM) {
        return pyc_raise(&pyc_TypeError, "cannot use a unicode array to initialize an array with typecode '%c'",
                         kind->code);
    }
    if (pyc_is_a(source, &pyc_bytes_type) || pyc_is_a(source, &pyc_bytearray_type)) {
        return array_frombytes(self, source);
    }
    return is_array(source) && is_like((Array *)self, source) ? array_extend(self, source) : append_each(self, source);
}

/* A subclass may take keywords for its own __init__. */
static Value array_create(Value type, Value code, Value source, Value keywords) {
    if (keywords && pyc_dict_length(keywords) && type == (Value)&pyc_array_type) {
        return pyc_raise(&pyc_TypeError, "array.array() takes no keyword arguments");
    }
    if (!pyc_is_str(code) || pyc_str_length(code) != 1) {
        return pyc_raise(&pyc_TypeError, "array() argument 1 must be a unicode character, not %T", code);
    }
    const TypeCode *kind = pyc_array_kind(pyc_str_at(code, 0));
    if (!kind) return pyc_raise(&pyc_ValueError, "bad typecode (must be b, B, u, h, H, i, I, l, L, q, Q, f or d)");
    Value array = (Value)array_new((Type *)type, kind, 0);
    return array && (!source || fill(array, source)) ? array : PYC_NULL;
}

static Value take_slice(const Array *array, const SliceBounds *bounds) {
    Array *part = array_new(&pyc_array_type, &array->kind, bounds->count);
    if (part) pyc_items_gather(part->items, array->items, bounds, array->kind.size);
    return (Value)part;
}

static Value array_copy(Value self) {
    return take_slice((Array *)self, &(SliceBounds){.step = 1, .count = pyc_size_of(self)});
}
static Value array_deepcopy(Value self, Value memo [[maybe_unused]]) { return array_copy(self); }

static int read_slice(Value self, Value key, SliceBounds *bounds) {
    if (!pyc_is_slice(key)) return pyc_fail(&pyc_TypeError, "array indices must be integers");
    const Slice *slice = (Slice *)key;
    return pyc_slice_resolve_in(self, slice->start, slice->stop, slice->step, bounds);
}

Value pyc_array_get_item(Value self, Value key) {
    if (pyc_is_index(key)) {
        int64_t index;
        return pyc_resolve_index(self, key, "array index out of range", &index) < 0 ? PYC_NULL
                                                                                    : pyc_array_at(self, index);
    }
    SliceBounds bounds;
    return read_slice(self, key, &bounds) < 0 ? PYC_NULL : take_slice((Array *)self, &bounds);
}

static int assign_slice(Array *array, const SliceBounds *bounds, Value value) {
    if (value && !is_array(value)) {
        return pyc_fail(&pyc_TypeError, "can only assign array (not \"%T\") to array slice", value);
    }
    if (value && !is_like(array, value)) return pyc_fail(&pyc_TypeError, "bad argument type for built-in operation");
    if (!value || pyc_size_of(value) == 0) {
        if (bounds->count && check_resizable(array) < 0) return -1; /* before any item moves */
        pyc_items_delete(array->items, array->length, bounds, array->kind.size);
        return resize(array, array->length - bounds->count);
    }
    const Array *source = (Array *)(value == (Value)array ? array_copy(value) : value);
    if (!source) return -1;
    if (bounds->step == 1) return splice(array, bounds->start, bounds->count, source->items, source->length);
    if (source->length != bounds->count) {
        return pyc_fail(&pyc_ValueError, "attempt to assign array of size %ld to extended slice of size %ld",
                        source->length, bounds->count);
    }
    pyc_items_scatter(array->items, bounds, source->items, array->kind.size);
    return 0;
}

int pyc_array_set_item(Value self, Value key, Value item) {
    static const char complaint[] = "array assignment index out of range";
    Array *array = (Array *)self;
    if (!pyc_is_index(key)) {
        SliceBounds bounds;
        return read_slice(self, key, &bounds) < 0 ? -1 : assign_slice(array, &bounds, item);
    }
    int64_t index;
    if (pyc_resolve_index(self, key, complaint, &index) < 0) return -1;
    if (!item) return splice(array, index, 1, NULL, 0);
    uint64_t word;
    if (pyc_array_encode(&array->kind, item, &word) < 0) return -1;
    if (index >= array->length) return pyc_fail(&pyc_IndexError, complaint); /* converting the item shrank it */
    store(array, index, word);
    return 0;
}

static Value array_pop(Value self, Value position) {
    int64_t index = -1;
    if (position && pyc_to_size(position, &index) < 0) return PYC_NULL;
    if (pyc_size_of(self) == 0) return pyc_raise(&pyc_IndexError, "pop from empty array");
    if (pyc_resolve_index(self, pyc_int(index), "pop index out of range", &index) < 0) return PYC_NULL;
    Value item = pyc_array_at(self, index);
    return !item || splice((Array *)self, index, 1, NULL, 0) < 0 ? PYC_NULL : item;
}

/* An item to compare. Each NaN is an object of its own, and so equals nothing; a bad character stands as its number. */
static Value comparable_at(Value self, int64_t index) {
    Value item = pyc_array_at(self, index);
    if (!item) return pyc_absorb(&pyc_ValueError), pyc_small(((uint32_t *)((Array *)self)->items)[index]);
    return pyc_is_tagged_float(item) && __builtin_isnan(pyc_untag_float(item))
               ? pyc_float_on_heap(pyc_untag_float(item))
               : item;
}

static int array_contains(Value self, Value item) {
    return pyc_was_found(pyc_sequence_find(self, comparable_at, item, 0, INT64_MAX));
}
static Value array_count(Value self, Value item) { return pyc_sequence_count(self, comparable_at, item); }

static Value find(Value self, Value item, Value start, Value stop, const char *method) {
    int64_t first, end;
    if (pyc_search_bounds(self, start, stop, &first, &end) < 0) return PYC_NULL;
    int64_t position = pyc_sequence_find(self, comparable_at, item, first, end);
    if (position == PYC_ABSENT) return pyc_raise(&pyc_ValueError, "array.%s(x): x not in array", method);
    return position < 0 ? PYC_NULL : pyc_small(position);
}

static Value array_index(Value self, Value item, Value start, Value stop) {
    return find(self, item, start, stop, "index");
}

static Value array_remove(Value self, Value item) {
    Value index = find(self, item, PYC_NULL, PYC_NULL, "remove");
    return index ? pyc_none_unless_failed(pyc_array_set_item(self, index, PYC_NULL)) : PYC_NULL;
}

static Value array_compare(Value self, Value other, CompareOp op) {
    if (!is_array(other)) return PYC_NOT_IMPLEMENTED;
    if (pyc_lengths_decide(self, other, op)) return pyc_bool(op == PYC_NE);
    const Array *a = (Array *)self;
    if (a->length && is_like(a, other) && a->kind.class != FLOAT_ITEM && (op == PYC_EQ || op == PYC_NE)) {
        return pyc_bool((memcmp(a->items, ((Array *)other)->items, byte_count(a)) == 0) == (op == PYC_EQ));
    }
    return pyc_sequence_compare(self, other, comparable_at, op);
}

static Value array_concat_in_place(Value self, Value other) {
    if (!is_array(other)) return pyc_raise(&pyc_TypeError, "can only extend array with array (not \"%T\")", other);
    return array_extend(self, other) ? self : PYC_NULL;
}

static Value array_concat(Value self, Value other) {
    if (!is_array(other)) return pyc_raise(&pyc_TypeError, "can only append array (not \"%T\") to array", other);
    if (!is_like((Array *)self, other)) return pyc_raise(&pyc_TypeError, "bad argument type for built-in operation");
    Value copy = array_copy(self);
    return copy ? array_concat_in_place(copy, other) : PYC_NULL;
}

static Value array_repeat_in_place(Value self, int64_t count) {
    Array *array = (Array *)self;
    int64_t filled = byte_count(array), length;
    if (__builtin_mul_overflow(array->length, count < 0 ? 0 : count, &length)) return pyc_raise_no_memory();
    if (resize(array, length) < 0) return PYC_NULL;
    pyc_items_repeat(array->items, filled, byte_count(array));
    return self;
}

static Value array_repeat(Value self, int64_t count) {
    Value copy = array_copy(self);
    return copy ? array_repeat_in_place(copy, count) : PYC_NULL;
}

static Value array_clear(Value self) { return pyc_none_unless_failed(resize((Array *)self, 0)); }

static Value array_reverse(Value self) {
    Array *array = (Array *)self;
    pyc_items_reverse(array->items, array->length, array->kind.size);
    return PYC_NONE;
}

static Value array_byteswap(Value self) {
    Array *array = (Array *)self;
    for (int64_t i = 0; i < array->length; i++) pyc_items_reverse(address_of(array, i), array->kind.size, 1);
    return PYC_NONE;
}

static Value get_typecode(Value self) { return pyc_str_from_code_point(((Array *)self)->kind.code); }
static Value get_itemsize(Value self) { return pyc_small(((Array *)self)->kind.size); }
static Value array_size(Value self) {
    return pyc_small(sizeof(Array) + ((Array *)self)->capacity * ((Array *)self)->kind.size);
}

static Value array_buffer_info(Value self) {
    const Array *array = (Array *)self;
    return pyc_tuple_of(pyc_int(array->length ? (intptr_t)array->items : 0), pyc_small(array->length));
}

static Buffer locate_items(Value self) {
    return (Buffer){(uint8_t *)((Array *)self)->items, byte_count((Array *)self), true};
}

static Value array_buffer(Value self, Value flags [[maybe_unused]]) {
    const TypeCode *kind = &((Array *)self)->kind;
    return pyc_memoryview_over(self, locate_items, kind->class == CHARACTER_ITEM ? 'w' : kind->code);
}

static Value array_release_buffer(Value self [[maybe_unused]], Value view) {
    return pyc_call_named(PYC_NAME("release"), &view, 1);
}

static Value array_repr(Value self) {
    Value name = pyc_type_short_name(pyc_type_of(self));
    if (pyc_size_of(self) == 0) return pyc_str_format("%S(%R)", name, get_typecode(self));
    Value items = ((Array *)self)->kind.class == CHARACTER_ITEM ? array_tounicode(self) : array_tolist(self);
    return items ? pyc_str_format("%S(%R, %R)", name, get_typecode(self), items) : PYC_NULL;
}

static Value array_reduce(Value self, Value protocol [[maybe_unused]]) {
    Value items = array_tolist(self);
    return items ? pyc_reduce_to(self, pyc_tuple_of(get_typecode(self), items)) : PYC_NULL;
}

static PYC_CURSOR_TYPE(iterator_type, "array.arrayiterator");
static Value array_iter(Value self) { return pyc_cursor_new(&iterator_type, self, array_step); }

static const Method array_methods[] = {
    {"append(v, /)", pyc_array_append},
    {"buffer_info()", array_buffer_info},
    {"byteswap()", array_byteswap},
    {"clear()", array_clear},
    {"count(v, /)", array_count},
    {"extend(bb, /)", array_extend},
    {"frombytes(buffer, /)", array_frombytes},
    {"fromfile(f, n, /)", array_fromfile},
    {"fromlist(list, /)", array_fromlist},
    {"fromunicode(ustr, /)", array_fromunicode},
    {"index(v, start=, stop=, /)", array_index},
    {"insert(i, v, /)", array_insert},
    {"pop(i=, /)", array_pop},
    {"remove(v, /)", array_remove},
    {"reverse()", array_reverse},
    {"tobytes()", array_tobytes},
    {"tofile(f, /)", array_tofile},
    {"tolist()", array_tolist},
    {"tounicode()", array_tounicode},
    {"__buffer__(flags, /)", array_buffer},
    {"__copy__()", array_copy},
    {"__deepcopy__(memo, /)", array_deepcopy},
    {"__reduce_ex__(protocol, /)", array_reduce},
    {"__release_buffer__(buffer, /)", array_release_buffer},
    {"__sizeof__()", array_size},
    {0},
};

static const Property array_properties[] = {{"typecode", get_typecode, NULL}, {"itemsize", get_itemsize, NULL}, {0}};

Type pyc_array_type = {
    PYC_TYPE(pyc_array_type, "array.array"),
    .size = sizeof(Array),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_SEQUENCE | PYC_TYPE_GENERIC | PYC_TYPE_WEAK,
    .methods = array_methods,
    .properties = array_properties,
    .create = {"array(typecode, initializer=, /, **kwargs)", array_create},
    .repr = array_repr,
    .hash = pyc_unhashable,
    .compare = array_compare,
    .concat = array_concat,
    .repeat = array_repeat,
    .concat_in_place = array_concat_in_place,
    .repeat_in_place = array_repeat_in_place,
    .length = pyc_size_of,
    .get_item = pyc_array_get_item,
    .set_item = pyc_array_set_item,
    .contains = array_contains,
    .iter = array_iter,
    .step = array_step,
};

static const Method no_functions[] = {{0}};

const NativeModule pyc_native_array = {
    .name = "array", .functions = no_functions, .types = (Type *const[]){&pyc_array_type, NULL}};
