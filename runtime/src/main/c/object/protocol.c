/* Text, hash, truth, length and index of any value. */
#include "pyc.h"

static Value text_from_slot(Value value, Value (*slot)(Value), const char *method, const char *where) {
    if (pyc_recursion_enter(where) < 0) return PYC_NULL;
    Value text = slot(value);
    pyc_recursion_leave();
    if (!text || pyc_is_str(text)) return text;
    return pyc_raise(&pyc_TypeError, "%s returned non-string (type %T)", method, text);
}

Value pyc_repr(Value value) {
    if (pyc_is_small(value)) return pyc_int_repr(value);
    return text_from_slot(value, pyc_slots_of(value)->repr, "__repr__", " while getting the repr of an object");
}

Value pyc_str(Value value) {
    if (pyc_is_small(value)) return pyc_int_repr(value);
    if (pyc_is_exact_str(value)) return value;
    return text_from_slot(value, pyc_slots_of(value)->str, "__str__", " while getting the str of an object");
}

Value pyc_op_repr(Value value) { return pyc_repr(value); }
Value pyc_op_str(Value value) { return pyc_str(value); }

/* The containers that are being printed, outermost first. */
static Value *in_repr;
static size_t repr_depth, repr_room;

int pyc_repr_enter(Value container) {
    for (size_t i = 0; i < repr_depth; i++) {
        if (in_repr[i] == container) return 1;
    }
    if (repr_depth == repr_room) {
        repr_room = 2 * repr_room + 8;
        Value *larger = pyc_allocate(repr_room * sizeof(Value));
        if (repr_depth) memcpy(larger, in_repr, repr_depth * sizeof(Value));
        in_repr = larger;
    }
    in_repr[repr_depth++] = container;
    return 0;
}

void pyc_repr_leave(Value container) {
    (void)container;
    in_repr[--repr_depth] = PYC_NULL;
}

int64_t pyc_hash(Value value) {
    if (pyc_is_small(value)) return pyc_hash_int64(pyc_small_value(value));
    return pyc_is_exact_str(value) ? pyc_str_hash(value) : pyc_slots_of(value)->hash(value);
}

int64_t pyc_unhashable(Value value) { return pyc_fail(&pyc_TypeError, "unhashable type: '%T'", value); }

int pyc_truth(Value value) {
    if (value == PYC_TRUE) return 1;
    if (value == PYC_FALSE || value == PYC_NONE) return 0;
    if (pyc_is_small(value)) return value != pyc_small(0);
    const Type *type = pyc_slots_of(value);
    if (type == &pyc_list_type) return pyc_list_length(value) > 0;
    if (type->truth) return type->truth(value);
    int64_t length = type->length ? type->length(value) : 1;
    return length < 0 ? -1 : length > 0;
}

int64_t pyc_length(Value value) {
    const Type *type = pyc_slots_of(value);
    return type->length ? type->length(value) : pyc_fail(&pyc_TypeError, "object of type '%T' has no len()", value);
}

int64_t pyc_length_hint(Value value, int64_t fallback) {
    if (pyc_slots_of(value)->length) {
        int64_t length = pyc_length(value);
        if (length >= 0 || !pyc_absorb(&pyc_TypeError)) return length;
    }
    Value hint = pyc_call_special(PYC_NAME("__length_hint__"), &value, 1);
    if (!hint) return pyc_absorb(&pyc_TypeError) ? fallback : -1;
    if (hint == PYC_DONE || hint == PYC_NOT_IMPLEMENTED) return fallback;
    if (!pyc_is_int(hint)) return pyc_fail(&pyc_TypeError, "__length_hint__ must be an integer, not %T", hint);
    int64_t length;
    if (pyc_to_index(hint, &pyc_OverflowError, &length) < 0) return -1;
    return length < 0 ? pyc_fail(&pyc_ValueError, "__length_hint__() should return >= 0") : length;
}

Value pyc_op_index(Value value) { return pyc_is_small(value) ? value : pyc_to_int(value); }
