/* The type bytearray. Its bytes lie somewhere within `block`, so that deleting from the front moves nothing. */
#include "internal.h"

typedef struct ByteArray {
    Str bytes;
    uint8_t *block;
    int64_t capacity;
} ByteArray;

static ByteArray *empty_array(Type *type) {
    ByteArray *array = type == &pyc_bytearray_type ? pyc_allocate(sizeof *array) : pyc_instantiate(type, sizeof *array);
    if (!array) return NULL;
    array->block = pyc_empty_str.data;
    Object head = type == &pyc_bytearray_type ? (Object){&type->shape} : array->bytes.head;
    array->bytes = (Str){head, 0, array->block, 0, 1, false, false, PYC_BYTEARRAY};
    return array;
}

int pyc_bytearray_resize(Value self, int64_t length) {
    ByteArray *array = (ByteArray *)self;
    if (length != array->bytes.length && refuses_resizing(self)) return -1;
    int64_t old_length = array->bytes.length, room = array->capacity - ((uint8_t *)array->bytes.data - array->block);
    if (pyc_unlikely(length > room || length < array->capacity / 4 - 64)) {
        int64_t capacity = length > old_length && length <= 2 * old_length + 16 ? length + length / 2 + 16 : length;
        uint8_t *block = pyc_try_allocate(1, capacity, 1, false);
        if (!block) return -1;
        array->bytes.data = array->block = memcpy(block, array->bytes.data, (size_t)smaller(length, old_length));
        array->capacity = capacity;
    }
    array->bytes.length = length;
    return 0;
}

Value pyc_bytearray(const void *data, int64_t count) {
    Value array = (Value)empty_array(&pyc_bytearray_type);
    if (pyc_bytearray_resize(array, count) < 0) return PYC_NULL;
    if (data) copy_bytes(pyc_bytes_data(array), data, count);
    return array;
}

/* self[start:stop] = the given bytes, which must not be self's own. */
static int splice(Value self, int64_t start, int64_t stop, const void *data, int64_t count) {
    Str *s = str_of(self);
    int64_t growth = count - (stop - start), length = s->length;
    if (growth && refuses_resizing(self)) return -1;
    if (growth < 0 && start == 0) {
        s->data = address(s, -growth);
        s->length += growth;
    } else if (growth) {
        if (growth > 0 && pyc_bytearray_resize(self, length + growth) < 0) return -1;
        memmove(address(s, stop + growth), address(s, stop), (size_t)(length - stop));
    }
    copy_bytes(address(s, start), data, count);
    return growth < 0 ? pyc_bytearray_resize(self, length + growth) : 0;
}

static Value create(Value type, Value args, Value keywords) {
    (void)args, (void)keywords;
    return (Value)empty_array((Type *)type);
}

static Value initialise(Value self, Value source, Value encoding, Value errors) {
    if (pyc_bytearray_resize(self, 0) < 0) return PYC_NULL;
    const Str *contents = str_of(pyc_bytes_construct(PYC_BYTEARRAY, source, encoding, errors));
    if (!contents) return PYC_NULL;
    if (contents->kind == PYC_BYTES)
        return pyc_none_unless_failed(splice(self, 0, pyc_str_length(self), contents->data, contents->length));
    ByteArray taken = *(const ByteArray *)contents; /* nothing else refers to it */
    taken.bytes.head = str_of(self)->head;
    *(ByteArray *)self = taken;
    return PYC_NONE;
}

static int delete_strided(Str *s, SliceBounds bounds) {
    if (!bounds.count) return 0;
    if (refuses_resizing((Value)s)) return -1;
    int64_t step = bounds.step < 0 ? -bounds.step : bounds.step;
    int64_t first = bounds.step < 0 ? bounds.start - (bounds.count - 1) * step : bounds.start;
    for (int64_t i = 0; i < bounds.count; i++) {
        int64_t from = first + i * step + 1, count = i + 1 < bounds.count ? step - 1 : s->length - from;
        memmove(address(s, from - i - 1), address(s, from), (size_t)count);
    }
    return pyc_bytearray_resize((Value)s, s->length - bounds.count);
}

static int set_slice(Value self, const Slice *slice, Value value) {
    if (value && (pyc_is_str(value) || has_index(value) || pyc_is_float(value)))
        return pyc_fail(&pyc_TypeError, "can assign only bytes, buffers, or iterables of ints in range(0, 256)");
    bool is_usable = value && value != self && pyc_is_exact(value, &pyc_bytearray_type);
    const Str *source = str_of(is_usable ? value
                               : value   ? pyc_bytes_of_items(value, "cannot convert '%T' object to bytearray")
                                         : PYC_EMPTY_STR);
    Str *s = str_of(self);
    SliceBounds bounds;
    if (!source || pyc_text_resolve_slice(s, slice->start, slice->stop, slice->step, &bounds) < 0) return -1;
    if (bounds.step == 1) return splice(self, bounds.start, bounds.start + bounds.count, source->data, source->length);
    if (!source->length) return delete_strided(s, bounds);
    if (source->length != bounds.count)
        return pyc_fail(&pyc_ValueError, "attempt to assign bytes of size %ld to extended slice of size %ld",
                        source->length, bounds.count);
    uint8_t *to = address(s, bounds.start);
    const uint8_t *from = source->data;
    for (int64_t i = 0; i < bounds.count; i++) to[i * bounds.step] = from[i];
    return 0;
}

static int set_item(Value self, Value key, Value value) {
    if (!pyc_is_small(key) && pyc_is_exact(key, &pyc_slice_type)) return set_slice(self, (Slice *)key, value);
    int64_t index;
    int byte = value && has_index(key) ? pyc_text_byte(value) : 0; /* which may resize it, so the index comes second */
    if (byte < 0 || pyc_text_index(str_of(self), key, &index) < 0) return -1;
    if (!value) return splice(self, index, index + 1, NULL, 0);
    pyc_bytes_data(self)[index] = (uint8_t)byte;
    return 0;
}

/* Makes it longer within its block, and gives the new part; NULL, with no error, if that takes more. */
static inline uint8_t *lengthen_quickly(Value self, int64_t count) {
    ByteArray *array = (ByteArray *)self;
    uint8_t *end = (uint8_t *)array->bytes.data + array->bytes.length;
    if (pyc_unlikely(count > array->block + array->capacity - end || pyc_entered_views)) return NULL;
    array->bytes.length += count;
    return end;
}

static __attribute__((noinline)) Value append_slowly(Value self, Value item) {
    int byte = pyc_text_byte(item);
    int64_t length = pyc_str_length(self);
    if (byte < 0 || pyc_bytearray_resize(self, length + 1) < 0) return PYC_NULL;
    pyc_bytes_data(self)[length] = (uint8_t)byte;
    return PYC_NONE;
}

Value pyc_bytearray_append(Value self, Value item) {
    uint8_t *end = pyc_is_small(item) && item <= pyc_small(0xFF) ? lengthen_quickly(self, 1) : NULL;
    if (!end) return append_slowly(self, item);
    *end = (uint8_t)pyc_small_value(item);
    return PYC_NONE;
}

Value pyc_bytearray_extend(Value self, Value iterable) {
    uint8_t *end = pyc_is_exact(iterable, &pyc_bytes_type) ? lengthen_quickly(self, pyc_str_length(iterable)) : NULL;
    if (end) return copy_bytes(end, pyc_bytes_data(iterable), pyc_str_length(iterable)), PYC_NONE;
    if (pyc_is_str(iterable))
        return pyc_str_length(iterable) ? pyc_raise(&pyc_TypeError, "expected iterable of integers; got: 'str'")
                                        : PYC_NONE;
    const Str *more = str_of(pyc_bytes_of_items(iterable, "can't extend bytearray with %T"));
    int64_t length = pyc_str_length(self);
    return more ? pyc_none_unless_failed(splice(self, length, length, more->data, more->length)) : PYC_NULL;
}

static Value concat_in_place(Value self, Value other) {
    bool is_refused = !pyc_is_exact(other, &pyc_bytes_type) && !pyc_has_buffer(other);
    if (is_refused) return pyc_bytes_concat(self, other);
    return pyc_bytearray_extend(self, other) ? self : PYC_NULL;
}

static Value repeat_in_place(Value self, int64_t count) {
    const Str *repeated = str_of(pyc_text_repeat(self, count));
    return !repeated || splice(self, 0, pyc_str_length(self), repeated->data, repeated->length) < 0 ? PYC_NULL : self;
}

static Value insert(Value self, Value position, Value item) {
    int64_t index = 0;
    int byte = size_argument(position, &index) < 0 ? -1 : pyc_text_byte(item);
    if (byte < 0) return PYC_NULL;
    index = index < 0 ? larger(index + pyc_str_length(self), 0) : smaller(index, pyc_str_length(self));
    return pyc_none_unless_failed(splice(self, index, index, &(uint8_t){(uint8_t)byte}, 1));
}

static Value pop(Value self, Value position) {
    int64_t index = -1;
    if (size_argument(position, &index) < 0) return PYC_NULL;
    int64_t length = pyc_str_length(self);
    if (!length) return pyc_raise(&pyc_IndexError, "pop from empty bytearray");
    if (index < 0) index += length;
    if (index < 0 || index >= length) return pyc_raise(&pyc_IndexError, "pop index out of range");
    uint8_t byte = pyc_bytes_data(self)[index];
    return splice(self, index, index + 1, NULL, 0) < 0 ? PYC_NULL : pyc_small(byte);
}

static Value remove_first(Value self, Value item) {
    int byte = pyc_text_byte(item);
    if (byte < 0) return PYC_NULL;
    int64_t index = pyc_text_find(str_of(self), &pyc_characters[byte], 0, pyc_str_length(self));
    if (index < 0) return pyc_raise(&pyc_ValueError, "value not found in bytearray");
    return pyc_none_unless_failed(splice(self, index, index + 1, NULL, 0));
}

static Value clear(Value self) { return pyc_none_unless_failed(pyc_bytearray_resize(self, 0)); }

static Value copy(Value self) { return unchanged(str_of(self)); }

static Value reverse(Value self) {
    uint8_t *bytes = pyc_bytes_data(self);
    for (int64_t low = 0, high = pyc_str_length(self) - 1; low < high; low++, high--) {
        uint8_t byte = bytes[low];
        bytes[low] = bytes[high];
        bytes[high] = byte;
    }
    return PYC_NONE;
}

static Value repr(Value self) {
    TextBuilder builder = {0};
    pyc_text_add(&builder, pyc_type_short_name(pyc_type_of(self)));
    pyc_text_add_c(&builder, "(b");
    pyc_text_add_quoted(&builder, str_of(self));
    add_char(&builder, ')');
    return pyc_text_finish(&builder);
}

static Value reduce(Value self, Value protocol) {
    int version = 0;
    if (protocol && pyc_to_c_int(protocol, &version) < 0) return PYC_NULL;
    const Str *s = str_of(self);
    Value state = pyc_call_named(PYC_NAME("__getstate__"), &self, 1);
    Value contents = version < 3 ? pyc_str_from_units(s->data, s->length, 1) : pyc_bytes(s->data, s->length);
    if (!state || !contents) return PYC_NULL;
    Value args = pyc_build_tuple((Value[]){contents, PYC_NAME("latin-1")}, !s->length ? 0 : version < 3 ? 2 : 1);
    return pyc_tuple_of((Value)pyc_type_of(self), args, state);
}

static Value reduce_plainly(Value self) { return reduce(self, PYC_NULL); }

static Value allocated(Value self) { return pyc_small(((ByteArray *)self)->capacity); }

static Value size_of(Value self) { return pyc_small((int64_t)sizeof(ByteArray) + ((ByteArray *)self)->capacity); }

static PYC_CURSOR_TYPE(iterator_type, "bytearray_iterator");

static Value iterate(Value self) { return pyc_cursor_new(&iterator_type, self, pyc_bytes_step); }

static const Method methods[] = {
    SHARED_TEXT_METHODS,
    SHARED_BYTES_METHODS,
    {"append(item, /)", pyc_bytearray_append},
    {"extend(iterable_of_ints, /)", pyc_bytearray_extend},
    {"insert(index, item, /)", insert},
    {"pop(index=, /)", pop},
    {"remove(value, /)", remove_first},
    {"clear()", clear},
    {"copy()", copy},
    {"reverse()", reverse},
    {"__reduce__()", reduce_plainly},
    {"__reduce_ex__(proto=, /)", reduce},
    {"__alloc__()", allocated},
    {"__sizeof__()", size_of},
    {"__release_buffer__(buffer, /)", pyc_bytes_release_view},
    {0},
};

Type pyc_bytearray_type = {
    PYC_TYPE(pyc_bytearray_type, "bytearray"),
    .size = sizeof(ByteArray),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MATCH_SELF,
    .methods = methods,
    .create = {"bytearray(*args, **kwargs)", create},
    .initialise = {"bytearray(source=, encoding=, errors=)", initialise},
    .repr = repr,
    .str = repr,
    .hash = pyc_unhashable,
    .compare = pyc_text_compare,
    .binary[PYC_MOD] = pyc_bytes_modulo,
    .concat = pyc_bytes_concat,
    .repeat = pyc_text_repeat,
    .concat_in_place = concat_in_place,
    .repeat_in_place = repeat_in_place,
    .length = pyc_text_length,
    .get_item = pyc_text_get_item,
    .set_item = set_item,
    .contains = pyc_str_contains,
    .iter = iterate,
    .step = pyc_bytes_step,
};
