/* The type tuple: a length, and the items in the same block. */
#include "list.h"

Tuple pyc_empty_tuple = {{&pyc_tuple_type.shape}, 0};

/* For a tuple that is filled at once. */
static inline Value new_uncleared(int64_t length) {
    if (length == 0) return (Value)&pyc_empty_tuple;
    Tuple *tuple = pyc_try_allocate_uncleared(sizeof(Tuple), length, sizeof(Value));
    if (!tuple) return PYC_NULL;
    *tuple = (Tuple){{&pyc_tuple_type.shape}, length};
    tuple->items[(length - 1) | 1] = PYC_NULL; /* the block's last word may be spare */
    return (Value)tuple;
}

Value pyc_build_tuple(const Value *items, int64_t count) {
    Value tuple = new_uncleared(count);
#pragma clang loop vectorize(disable) unroll(disable) /* the items were just stored, one by one */
    for (int64_t i = 0; tuple && i < count; i++) pyc_tuple_items(tuple)[i] = items[i];
    return tuple;
}

Value pyc_op_list_to_tuple(Value list) {
    Value tuple = new_uncleared(pyc_list_length(list));
    if (tuple) pyc_list_copy_out((List *)list, pyc_tuple_items(tuple));
    return tuple;
}

Value pyc_tuple_from(Value iterable) {
    if (pyc_is_exact_tuple(iterable)) return iterable;
    Value list = pyc_is_exact_list(iterable) ? iterable : pyc_list_from(iterable);
    return list ? pyc_op_list_to_tuple(list) : PYC_NULL;
}

static Value tuple_create(Value type, Value iterable) {
    Value tuple = iterable ? pyc_tuple_from(iterable) : (Value)&pyc_empty_tuple;
    if (!tuple || type == (Value)&pyc_tuple_type) return tuple;
    int64_t length = pyc_tuple_length(tuple);
    Tuple *instance = pyc_instantiate((Type *)type, sizeof(Tuple) + length * sizeof(Value));
    if (!instance) return PYC_NULL;
    instance->length = length;
    memcpy(instance->items, pyc_tuple_items(tuple), length * sizeof(Value));
    return (Value)instance;
}

static inline Value tuple_at(Value tuple, int64_t index) { return pyc_tuple_items(tuple)[index]; }

static Value tuple_repr(Value self) {
    return pyc_sequence_repr(self, tuple_at, "(", pyc_tuple_length(self) == 1 ? ",)" : ")");
}

int64_t pyc_tuple_hash(Value tuple) { return pyc_hash_tuple_inline(tuple); }

Value pyc_tuple_compare(Value self, Value other, CompareOp op) {
    return pyc_is_a(other, &pyc_tuple_type) ? pyc_sequence_compare(self, other, tuple_at, op) : PYC_NOT_IMPLEMENTED;
}

int pyc_tuple_equal(Value left, Value right) {
    int64_t length = pyc_tuple_length(left), other_length = pyc_tuple_length(right);
    if (pyc_recursion_enter(" in comparison") < 0) return -1;
    int equal = true;
    for (int64_t i = 0; equal > 0 && i < length && i < other_length; i++) {
        equal = pyc_equal_items(tuple_at(left, i), tuple_at(right, i));
    }
    pyc_recursion_leave();
    return equal > 0 ? length == other_length : equal;
}

Value pyc_tuple_concat(Value self, Value other) {
    if (!pyc_is_a(other, &pyc_tuple_type)) {
        return pyc_raise(&pyc_TypeError, "can only concatenate tuple (not \"%T\") to tuple", other);
    }
    int64_t first = pyc_tuple_length(self), second = pyc_tuple_length(other);
    if (second == 0 && pyc_is_exact_tuple(self)) return self;
    if (first == 0 && pyc_is_exact_tuple(other)) return other;
    Value sum = new_uncleared(first + second);
    if (!sum) return PYC_NULL;
    pyc_copy_words(pyc_tuple_items(sum), pyc_tuple_items(self), first);
    pyc_copy_words(pyc_tuple_items(sum) + first, pyc_tuple_items(other), second);
    return sum;
}

static Value tuple_repeat(Value self, int64_t count) {
    int64_t length = pyc_tuple_length(self), total;
    if (count == 1 && pyc_is_exact_tuple(self)) return self;
    if (count <= 0 || length == 0) return (Value)&pyc_empty_tuple;
    if (__builtin_mul_overflow(length, count, &total)) return pyc_raise_no_memory();
    Value product = new_uncleared(total);
    if (!product) return PYC_NULL;
    memcpy(pyc_tuple_items(product), pyc_tuple_items(self), length * sizeof(Value));
    pyc_items_repeat(pyc_tuple_items(product), length * sizeof(Value), total * sizeof(Value));
    return product;
}

Value pyc_tuple_get_slice(Value tuple, Value start, Value stop, Value step) {
    SliceBounds bounds;
    if (!pyc_slice_is_plain(start, stop, step, pyc_tuple_length(tuple), &bounds) &&
        pyc_slice_resolve_in(tuple, start, stop, step, &bounds) < 0) {
        return PYC_NULL;
    }
    if (bounds.step == 1 && bounds.count == pyc_tuple_length(tuple) && pyc_is_exact_tuple(tuple)) return tuple;
    Value part = new_uncleared(bounds.count);
    if (!part) return PYC_NULL;
    if (bounds.step == 1) {
        pyc_copy_words(pyc_tuple_items(part), pyc_tuple_items(tuple) + bounds.start, bounds.count);
    } else {
        pyc_items_gather(pyc_tuple_items(part), pyc_tuple_items(tuple), &bounds, sizeof(Value));
    }
    return part;
}

Value pyc_tuple_get_item(Value tuple, Value key) {
    if (pyc_is_index(key)) {
        int64_t index;
        return pyc_resolve_index(tuple, key, "tuple index out of range", &index) < 0 ? PYC_NULL
                                                                                     : tuple_at(tuple, index);
    }
    if (!pyc_is_slice(key)) return pyc_raise(&pyc_TypeError, "tuple indices must be integers or slices, not %T", key);
    const Slice *slice = (Slice *)key;
    return pyc_tuple_get_slice(tuple, slice->start, slice->stop, slice->step);
}

int pyc_tuple_contains(Value tuple, Value item) {
    return pyc_was_found(pyc_sequence_find(tuple, tuple_at, item, 0, INT64_MAX));
}

Value pyc_tuple_index(Value tuple, Value item, Value start, Value stop) {
    int64_t first, end;
    if (pyc_search_bounds(tuple, start, stop, &first, &end) < 0) return PYC_NULL;
    int64_t position = pyc_sequence_find(tuple, tuple_at, item, first, end);
    if (position == PYC_ABSENT) return pyc_raise(&pyc_ValueError, "tuple.index(x): x not in tuple");
    return position < 0 ? PYC_NULL : pyc_small(position);
}

Value pyc_tuple_count(Value tuple, Value item) { return pyc_sequence_count(tuple, tuple_at, item); }

static Value tuple_new_arguments(Value self) {
    Value copy = pyc_tuple_get_slice(self, PYC_NONE, PYC_NONE, PYC_NONE);
    return copy ? pyc_tuple_of(copy) : PYC_NULL;
}

Value pyc_tuple_step(Value tuple, int64_t *cursor) {
    return *cursor < pyc_tuple_length(tuple) ? tuple_at(tuple, (*cursor)++) : PYC_DONE;
}

static PYC_CURSOR_TYPE(iterator_type, "tuple_iterator");
static Value tuple_iter(Value self) { return pyc_cursor_new(&iterator_type, self, pyc_tuple_step); }

static const Method tuple_methods[] = {
    {"count(value, /)", pyc_tuple_count},
    {"index(value, start=, stop=, /)", pyc_tuple_index},
    {"__getnewargs__()", tuple_new_arguments},
    {0},
};

Type pyc_tuple_type = {
    PYC_TYPE(pyc_tuple_type, "tuple"),
    .size = sizeof(Tuple),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_SEQUENCE | PYC_TYPE_MATCH_SELF | PYC_TYPE_GENERIC | PYC_TYPE_HAS_ITEMS,
    .methods = tuple_methods,
    .create = {"tuple(iterable=, /)", tuple_create},
    .repr = tuple_repr,
    .hash = pyc_tuple_hash,
    .compare = pyc_tuple_compare,
    .family = PYC_TUPLE_FAMILY,
    .concat = pyc_tuple_concat,
    .repeat = tuple_repeat,
    .length = pyc_size_of,
    .get_item = pyc_tuple_get_item,
    .contains = pyc_tuple_contains,
    .iter = tuple_iter,
    .step = pyc_tuple_step,
};

Value pyc_tuple_field_bind(Value self, Value instance, Value owner) {
    (void)owner;
    if (!instance) return self;
    int64_t index = ((TupleField *)self)->index;
    if (pyc_type_of(instance)->base != &pyc_tuple_type && !pyc_is_a(instance, &pyc_tuple_type)) {
        return pyc_raise(&pyc_TypeError,
                         "descriptor for index '%ld' for tuple subclasses doesn't apply to a '%T' object", index,
                         instance);
    }
    if ((uint64_t)index >= (uint64_t)pyc_tuple_length(instance)) {
        return pyc_raise(&pyc_IndexError, "tuple index out of range");
    }
    return pyc_tuple_items(instance)[index];
}
