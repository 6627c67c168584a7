/* The type bytes, and the methods that it shares with bytearray but not with str. */
#include <stdlib.h>

#include "codec.h"

static Str empty_bytes = {{&pyc_bytes_type.shape}, 0, &empty_bytes, 0, 1, false, false, PYC_BYTES};

Value pyc_bytes(const void *data, int64_t count) {
    if (!count) return (Value)&empty_bytes;
    Str *s = allocate_inline(&pyc_bytes_type, PYC_BYTES, count, 1, false);
    if (s && data) copy_bytes(s + 1, data, count);
    return (Value)s;
}

/* PYC_DONE if one is out of range. */
static Value pack_ints(const List *list) {
    Value bytes = pyc_bytes(NULL, list->length);
    if (!bytes) return PYC_NULL;
    uint8_t *restrict to = pyc_bytes_data(bytes);
    const uint64_t *restrict from = list->items;
    uint64_t all = 0;
    for (int64_t i = 0, count = list->length; i < count; all |= from[i++]) to[i] = (uint8_t)from[i];
    return all <= 0xFF ? bytes : PYC_DONE;
}

Value pyc_bytes_of_items(Value source, const char *complaint) {
    Buffer buffer;
    if (pyc_is_exact(source, &pyc_bytes_type)) return source;
    if (pyc_is_exact(source, &pyc_memoryview_type)) return pyc_memoryview_tobytes(source, PYC_NULL);
    if (pyc_has_buffer(source))
        return pyc_get_buffer(source, &buffer) < 0 ? PYC_NULL : pyc_bytes(buffer.data, buffer.size);
    if (pyc_is_str(source) || !pyc_is_iterable(source)) return pyc_raise(&pyc_TypeError, complaint, source);
    Value packed = pyc_shape_of(source) == &pyc_int_list_shape ? pack_ints((List *)source) : PYC_DONE;
    if (packed != PYC_DONE) return packed;
    Value items = pyc_op_iterate(source), cursor = pyc_small(0);
    if (!items) return PYC_NULL;
    TextBuilder builder = {0};
    for (Value item; !builder.failed && (item = pyc_step(items, &cursor)) != PYC_DONE;) {
        int64_t byte = pyc_small_value(item);
        if (!item || (!pyc_is_small(item) && pyc_to_index_clamped(item, &byte) < 0)) return PYC_NULL;
        if ((uint64_t)byte > 0xFF)
            return pyc_raise(&pyc_ValueError, "%s must be in range(0, 256)",
                             strstr(complaint, "bytearray") ? "byte" : "bytes");
        add_char(&builder, (uint32_t)byte);
    }
    return pyc_text_finish_bytes(&builder);
}

static Value call_bytes_method(Value source) {
    Value result = pyc_is_exact(source, &pyc_bytes_type) ? source : pyc_call_special(PYC_NAME("__bytes__"), &source, 1);
    if (!result || result == PYC_DONE || pyc_is_a(result, &pyc_bytes_type)) return result;
    return pyc_raise(&pyc_TypeError, "__bytes__ returned non-bytes (type %T)", result);
}

Value pyc_bytes_from(Value source) {
    Value result = call_bytes_method(source);
    return result != PYC_DONE ? result : pyc_bytes_of_items(source, "cannot convert '%T' object to bytes");
}

Value pyc_bytes_construct(StrKind kind, Value source, Value encoding, Value errors) {
    bool is_bytes = kind == PYC_BYTES;
    if (pyc_codec_check_names(is_bytes ? "bytes" : "bytearray", encoding, errors) < 0) return PYC_NULL;
    bool is_text = source && pyc_is_str(source);
    if (is_text && encoding) return pyc_str_encode(source, encoding, errors);
    if (!is_text && (encoding || errors))
        return pyc_raise(&pyc_TypeError, "%s without a string argument", encoding ? "encoding" : "errors");
    if (!source) return (Value)&empty_bytes;
    Value result = is_bytes && !errors ? call_bytes_method(source) : PYC_DONE;
    if (result != PYC_DONE) return result;
    if (is_text) return pyc_raise(&pyc_TypeError, "string argument without an encoding");
    int64_t count;
    if (has_index(source) && pyc_to_index(source, &pyc_OverflowError, &count) == 0) {
        if (count < 0) return pyc_raise(&pyc_ValueError, "negative count");
        if ((result = (is_bytes ? pyc_bytes : pyc_bytearray)(NULL, count)))
            memset(pyc_bytes_data(result), 0, (size_t)count);
        return result;
    }
    if (has_index(source) && !pyc_absorb(&pyc_TypeError)) return PYC_NULL;
    return pyc_bytes_of_items(source, is_bytes ? "cannot convert '%T' object to bytes"
                                               : "cannot convert '%T' object to bytearray");
}

Value pyc_bytes_of(Value source) { return pyc_bytes_construct(PYC_BYTES, source, PYC_NULL, PYC_NULL); }

static Value create(Value type, Value source, Value encoding, Value errors) {
    Value bytes = pyc_bytes_construct(PYC_BYTES, source, encoding, errors);
    return (Type *)type == &pyc_bytes_type ? bytes : pyc_text_as_subclass((Type *)type, bytes);
}

Value pyc_bytes_concat(Value self, Value other) {
    if (!pyc_has_buffer(other)) return pyc_raise(&pyc_TypeError, "can't concat %T to %T", other, self);
    Str room;
    const Str *a = str_of(self), *b = operand(a, other, &room, "");
    if (b && b->length && a->kind == PYC_BYTES && a->length >= SHORTEST_SHARED) return pyc_text_append(a, b);
    Str *result = b ? new_like(a, a->length + b->length, 0) : NULL;
    if (result) copy_into(result, copy_into(result, 0, a, 0, a->length), b, 0, b->length);
    return (Value)result;
}

Value pyc_bytes_step(Value self, int64_t *cursor) {
    return *cursor < pyc_str_length(self) ? pyc_small(pyc_bytes_data(self)[(*cursor)++]) : PYC_DONE;
}

Value pyc_bytes_translate(Value self, Value table, Value deleted) {
    Buffer mapping = {0}, unwanted = {0};
    if (table != PYC_NONE && pyc_get_buffer(table, &mapping) < 0) return PYC_NULL;
    if (table != PYC_NONE && mapping.size != 256)
        return pyc_raise(&pyc_ValueError, "translation table must be 256 characters long");
    if (deleted && pyc_get_buffer(deleted, &unwanted) < 0) return PYC_NULL;
    bool is_deleted[256] = {0};
    for (int64_t i = 0; i < unwanted.size; i++) is_deleted[unwanted.data[i]] = true;
    int64_t length = pyc_str_length(self), count = 0;
    Str *result = new_like(str_of(self), length, 0);
    if (!result) return PYC_NULL;
    uint8_t *to = result->data;
    const uint8_t *from = pyc_bytes_data(self);
    if (mapping.size && !unwanted.size)
        for (; count < length; count++) to[count] = mapping.data[from[count]];
    else
        for (const uint8_t *end = from + length; from < end; from++) {
            to[count] = mapping.size ? mapping.data[*from] : *from;
            count += !is_deleted[*from];
        }
    return count == length ? (Value)result : piece(result, 0, count);
}

Value pyc_bytes_maketrans(Value from, Value to) {
    Buffer keys, values;
    if (pyc_get_buffer(from, &keys) < 0 || pyc_get_buffer(to, &values) < 0) return PYC_NULL;
    if (keys.size != values.size) return pyc_raise(&pyc_ValueError, "maketrans arguments must have same length");
    uint8_t table[256];
    for (int i = 0; i < 256; i++) table[i] = (uint8_t)i;
    for (int64_t i = 0; i < keys.size; i++) table[keys.data[i]] = values.data[i];
    return pyc_bytes(table, 256);
}

static int hex_separator(Value separator) {
    int64_t length = pyc_length(separator);
    if (length != 1) return length < 0 ? -1 : pyc_fail(&pyc_ValueError, "sep must be length 1.");
    if (!pyc_is_str(separator) && !pyc_is_a(separator, &pyc_bytes_type))
        return pyc_fail(&pyc_TypeError, "sep must be str or bytes.");
    return pyc_str_at(separator, 0) < 0x80 ? (int)pyc_str_at(separator, 0)
                                           : pyc_fail(&pyc_ValueError, "sep must be ASCII.");
}

/* By arithmetic, so that the loop is vectorised. */
static inline char hex_digit(uint8_t n) { return (char)(n + (n > 9 ? 'a' - 10 : '0')); }

static inline void write_hex(char *restrict to, const uint8_t *restrict from, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        to[2 * i] = hex_digit(from[i] >> 4);
        to[2 * i + 1] = hex_digit(from[i] & 15);
    }
}

Value pyc_bytes_hex(Value self, Value separator, Value group) {
    int size = 1, mark = 0;
    if ((group && pyc_to_c_int(group, &size) < 0) || (separator && (mark = hex_separator(separator)) < 0))
        return PYC_NULL;
    int64_t length = pyc_str_length(self), span = separator && size ? labs(size) : INT64_MAX;
    if (!length) return PYC_EMPTY_STR;
    Str *result = new_str(2 * length + (length - 1) / span, 0);
    if (!result) return PYC_NULL;
    char *to = result->data;
    const uint8_t *from = pyc_bytes_data(self);
    /* A positive size counts the groups from the right. */
    int64_t count = size > 0 ? (length - 1) % span + 1 : smaller(span, length);
    for (const uint8_t *end = from + length;; count = smaller(span, end - from)) {
        write_hex(to, from, count);
        to += 2 * count;
        if ((from += count) == end) break;
        *to++ = (char)mark;
    }
    return (Value)result;
}

Value pyc_bytes_fromhex(Value type, Value text) {
    if (!pyc_is_str(text))
        return pyc_raise(&pyc_TypeError, "fromhex() argument must be str, not %s", argument_type(text));
    const Str *s = str_of(text);
    Value bytes = pyc_bytes(NULL, s->length / 2);
    if (!bytes) return PYC_NULL;
    uint8_t *to = pyc_bytes_data(bytes);
    const Str digits = *s; /* a copy, which the stores below cannot be thought to change */
    for (int64_t i = 0; i < digits.length; i++) {
        int high = hex_value(at(&digits, i));
        if (high < 0 && char_is(at(s, i), CHAR_BYTE_SPACE)) continue;
        int low = high >= 0 && ++i < digits.length ? hex_value(at(&digits, i)) : -1;
        if (low < 0)
            return pyc_raise(&pyc_ValueError, "non-hexadecimal number found in fromhex() arg at position %ld", i);
        *to++ = (uint8_t)(high << 4 | low);
    }
    bytes = pyc_str_piece(bytes, 0, to - pyc_bytes_data(bytes));
    return !bytes || (Type *)type == &pyc_bytes_type ? bytes : pyc_call_with(type, bytes);
}

Value pyc_bytes_modulo(Value left, Value right) {
    bool is_format = pyc_is_a(left, &pyc_bytes_type) || pyc_is_a(left, &pyc_bytearray_type);
    return is_format ? pyc_text_percent(left, right) : PYC_NOT_IMPLEMENTED;
}

static Value repr(Value self) {
    TextBuilder builder = {0};
    add_char(&builder, 'b');
    pyc_text_add_quoted(&builder, str_of(self));
    return pyc_text_finish(&builder);
}

static int64_t hash(Value self) { return pyc_str_hash(self); }

static Value to_exact_bytes(Value self) { return unchanged(str_of(self)); }

static PYC_CURSOR_TYPE(iterator_type, "bytes_iterator");

static Value iterate(Value self) { return pyc_cursor_new(&iterator_type, self, pyc_bytes_step); }

static const Method methods[] = {
    SHARED_TEXT_METHODS,
    SHARED_BYTES_METHODS,
    {"__bytes__()", to_exact_bytes},
    {"__getnewargs__()", pyc_text_new_arguments},
    {0},
};

Type pyc_bytes_type = {
    PYC_TYPE(pyc_bytes_type, "bytes"),
    .size = sizeof(Str),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MATCH_SELF,
    .methods = methods,
    .create = {"bytes(source=, encoding=, errors=)", create},
    .repr = repr,
    .str = repr,
    .hash = hash,
    .compare = pyc_text_compare,
    .family = PYC_BYTES_FAMILY,
    .binary[PYC_MOD] = pyc_bytes_modulo,
    .concat = pyc_bytes_concat,
    .repeat = pyc_text_repeat,
    .length = pyc_text_length,
    .get_item = pyc_text_get_item,
    .contains = pyc_str_contains,
    .iter = iterate,
    .step = pyc_bytes_step,
};
