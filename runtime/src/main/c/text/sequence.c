/* str, bytes and bytearray as sequences, and the checks of their methods' arguments. */
#include "../containers/items.h"
#include "internal.h"

const Str *pyc_text_operand_slowly(const Str *self, Value argument, Str *room, const char *complaint) {
    if (!is_binary(self)) {
        if (pyc_is_str(argument)) return str_of(argument);
        pyc_raise(&pyc_TypeError, complaint,
                  strstr(complaint, "()") ? argument_type(argument) : pyc_type_name(argument));
        return NULL;
    }
    Buffer buffer;
    if (pyc_get_buffer(argument, &buffer) < 0) return NULL;
    *room = (Str){.length = buffer.size, .data = buffer.data, .width = 1, .kind = self->kind};
    return room;
}

int pyc_text_byte(Value value) {
    int64_t n = pyc_small_value(value);
    if (!pyc_is_small(value) && pyc_to_index_clamped(value, &n) < 0) return -1;
    return (uint64_t)n < 256 ? (int)n : pyc_fail(&pyc_ValueError, "byte must be in range(0, 256)");
}

int64_t pyc_text_length(Value self) { return str_of(self)->length; }

int pyc_text_index(const Str *self, Value key, int64_t *index) {
    if (pyc_likely(pyc_is_small(key))) {
        *index = pyc_small_value(key);
    } else if (!has_index(key)) {
        if (!is_binary(self)) return pyc_fail(&pyc_TypeError, "string indices must be integers, not '%T'", key);
        return pyc_fail(&pyc_TypeError, "%s indices must be integers or slices, not %T",
                        self->kind == PYC_BYTES ? "byte" : "bytearray", key);
    } else if (pyc_to_index(key, &pyc_IndexError, index) < 0) {
        return -1;
    }
    if (*index < 0) *index += self->length;
    if (pyc_likely((uint64_t)*index < (uint64_t)self->length)) return 0;
    const char *owner = !is_binary(self) ? "string " : self->kind == PYC_BYTES ? "" : "bytearray ";
    return pyc_fail(&pyc_IndexError, "%sindex out of range", owner);
}

Value pyc_text_get_item(Value self, Value key) {
    const Str *s = str_of(self);
    if (!pyc_is_small(key) && pyc_is_exact(key, &pyc_slice_type)) {
        const Slice *slice = (Slice *)key;
        return pyc_str_slice(self, slice->start, slice->stop, slice->step);
    }
    int64_t index;
    if (pyc_text_index(s, key, &index) < 0) return PYC_NULL;
    return is_binary(s) ? pyc_small(at(s, index)) : pyc_str_item(self, index);
}

int pyc_text_resolve_slice(const Str *self, Value start, Value stop, Value step, SliceBounds *bounds) {
    int64_t length;
    do { /* __index__ may shrink a bytearray */
        length = self->length;
        if (pyc_slice_resolve(start, stop, step, length, bounds) < 0) return -1;
    } while (length > self->length);
    return 0;
}

static __attribute__((noinline)) Value general_slice(const Str *s, Value start, Value stop, Value step) {
    SliceBounds bounds;
    if (!pyc_slice_is_plain(start, stop, step, s->length, &bounds) &&
        pyc_text_resolve_slice(s, start, stop, step, &bounds) < 0)
        return PYC_NULL;
    if (bounds.count == 0) return piece(s, 0, 0);
    if (bounds.step == 1) return piece(s, bounds.start, bounds.start + bounds.count);
    Str *result = new_like(s, bounds.count, bound_of(s));
    if (!result) return PYC_NULL;
    pyc_items_gather(result->data, s->data, &bounds, s->width);
    return bounds.count == s->length ? (Value)result : narrowed(result);
}

Value pyc_str_slice(Value text, Value start, Value stop, Value step) {
    const Str *s = str_of(text);
    SliceBounds bounds;
    if (pyc_likely(pyc_omitted(step) && pyc_slice_is_plain(start, stop, PYC_NULL, s->length, &bounds)))
        return piece(s, bounds.start, bounds.start + bounds.count);
    return general_slice(s, start, stop, step);
}

Value pyc_text_repeat(Value self, int64_t count) {
    const Str *s = str_of(self);
    if (count <= 1 || !s->length) return pyc_str_piece(self, 0, count == 1 ? s->length : 0);
    int64_t length;
    if (__builtin_mul_overflow(s->length, count, &length)) {
        if (s->kind == PYC_BYTEARRAY) return pyc_raise_no_memory();
        return pyc_raise(&pyc_OverflowError,
                         is_binary(s) ? "repeated bytes are too long" : "repeated string is too long");
    }
    Str *result = new_like(s, length, bound_of(s));
    if (!result) return PYC_NULL;
    if (s->length > 1 && count <= PYC_FEW_COPIES) {
        for (int64_t done = 0; done < length;) done = copy_into(result, done, s, 0, s->length);
    } else {
        copy_into(result, 0, s, 0, s->length);
        pyc_items_repeat(result->data, s->length * s->width, length * s->width);
    }
    return (Value)result;
}

Value pyc_text_compare(Value self, Value other, CompareOp op) {
    const Str *s = str_of(self);
    bool is_comparable = !is_binary(s)          ? pyc_is_str(other)
                         : s->kind == PYC_BYTES ? pyc_is_a(other, &pyc_bytes_type)
                                                : pyc_has_buffer(other);
    if (!is_comparable) return PYC_NOT_IMPLEMENTED;
    Str room;
    if (s->kind == PYC_BYTEARRAY && !(other = (Value)operand(s, other, &room, ""))) {
        pyc_absorb(&pyc_Exception);
        return PYC_NOT_IMPLEMENTED;
    }
    if (op == PYC_EQ || op == PYC_NE) return pyc_bool(pyc_str_equal(self, other) == (op == PYC_EQ));
    return pyc_bool(pyc_order_satisfies(pyc_str_order(self, other), op));
}

Value pyc_text_new_arguments(Value self) {
    Value exact = unchanged(str_of(self));
    return exact ? pyc_tuple_of(exact) : PYC_NULL;
}
