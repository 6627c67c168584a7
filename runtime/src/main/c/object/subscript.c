/* Subscripts and `in` on any value. Each pyc_op_ function tries the common built-in containers first. */
#include "pyc.h"

static Value class_get_item(Value type, Value key) {
    if (type == (Value)&pyc_type_type) return pyc_generic_alias_new(type, key);
    Value method = pyc_find_attribute(type, PYC_NAME("__class_getitem__"));
    if (method == PYC_DONE || method == PYC_NONE) {
        return pyc_raise(&pyc_TypeError, "type '%s' is not subscriptable", ((Type *)type)->name);
    }
    return method ? pyc_call_with(method, key) : PYC_NULL;
}

static __attribute__((noinline)) Value get_item_slowly(Value container, Value key) {
    const Type *type = pyc_slots_of(container);
    if (type->get_item) return type->get_item(container, key);
    if (pyc_is_type(container)) return class_get_item(container, key);
    return pyc_raise(&pyc_TypeError, "'%T' object is not subscriptable", container);
}

/* Resolves a small int against a sequence, all of which start as Sized does. */
static inline bool locate(Value sequence, Value key, int64_t *index) {
    int64_t length = ((Sized *)sequence)->length, n = pyc_small_value(key);
    *index = n < 0 ? n + length : n;
    return (uint64_t)*index < (uint64_t)length;
}

Value pyc_op_get_item(Value container, Value key) {
    const Type *type = pyc_type_of(container);
    int64_t index;
    if (pyc_is_small(key)) {
        if (type == &pyc_list_type && locate(container, key, &index)) return pyc_list_at(container, index);
        if (type == &pyc_tuple_type && locate(container, key, &index)) return pyc_tuple_items(container)[index];
        if (type == &pyc_str_type && locate(container, key, &index)) return pyc_str_item(container, index);
    }
    return pyc_likely(type->get_item) ? type->get_item(container, key) : get_item_slowly(container, key);
}

static __attribute__((noinline)) Value set_item_by_slot(Value container, Value key, Value value) {
    const Type *type = pyc_slots_of(container);
    if (type->set_item) return type->set_item(container, key, value) < 0 ? PYC_NULL : PYC_NONE;
    if (value) return pyc_raise(&pyc_TypeError, "'%T' object does not support item assignment", container);
    bool is_indexed = pyc_has_index(key) && (type->length || type->flags & PYC_TYPE_HEAP);
    return pyc_raise(&pyc_TypeError, "'%T' object %s support item deletion", container,
                     is_indexed ? "doesn't" : "does not");
}

/* Fails if the list would have to change its storage. */
static inline bool put_in_place(const List *list, int64_t index, Value value) {
    int64_t storage = list->head.shape->storage;
    if (storage == PYC_STORE_VALUES) {
        ((Value *)list->items)[index] = value;
    } else if (storage == PYC_STORE_INTS && pyc_is_small(value)) {
        ((int64_t *)list->items)[index] = pyc_small_value(value);
    } else if (storage == PYC_STORE_FLOATS && pyc_is_tagged_float(value)) {
        ((double *)list->items)[index] = pyc_untag_float(value);
    } else if (storage == PYC_STORE_BOOLS && (value == PYC_TRUE || value == PYC_FALSE)) {
        ((uint8_t *)list->items)[index] = value == PYC_TRUE;
    } else {
        return false;
    }
    return true;
}

Value pyc_op_set_item(Value container, Value key, Value value) {
    int64_t index;
    if (pyc_is_small(key) && pyc_is_exact_list(container) && locate(container, key, &index) &&
        put_in_place((List *)container, index, value)) {
        return PYC_NONE;
    }
    return set_item_by_slot(container, key, value);
}

Value pyc_op_del_item(Value container, Value key) { return set_item_by_slot(container, key, PYC_NULL); }

Value pyc_op_get_slice(Value container, Value start, Value stop, Value step) {
    const Type *type = pyc_type_of(container);
    if (type == &pyc_str_type) return pyc_str_slice(container, start, stop, step);
    if (type == &pyc_list_type) return pyc_list_get_slice(container, start, stop, step);
    if (type == &pyc_tuple_type) return pyc_tuple_get_slice(container, start, stop, step);
    return pyc_op_get_item(container, pyc_op_slice(start, stop, step));
}

Value pyc_op_set_slice(Value container, Value start, Value stop, Value step, Value items) {
    if (pyc_is_exact_list(container)) return pyc_list_set_slice(container, start, stop, step, items);
    return set_item_by_slot(container, pyc_op_slice(start, stop, step), items);
}

Value pyc_op_list_expect(Value list, Value guide) { return (void)list, (void)guide, PYC_NONE; }

Value pyc_op_item(Value tuple, Value index) { return pyc_tuple_items(tuple)[pyc_small_value(index)]; }

static __attribute__((noinline)) int search(Value iterable, Value item) {
    Value iterator = pyc_iter(iterable), next;
    if (!iterator) {
        if (!pyc_absorb(&pyc_TypeError)) return -1;
        return pyc_fail(&pyc_TypeError, "argument of type '%T' is not iterable", iterable);
    }
    while ((next = pyc_next(iterator)) != PYC_DONE) {
        int is_found = next ? pyc_same_or_equal(next, item) : -1;
        if (is_found) return is_found;
    }
    return 0;
}

Value pyc_op_contains(Value container, Value item) {
    const Type *type = pyc_slots_of(container);
    int is_found = type->contains ? type->contains(container, item) : search(container, item);
    return is_found < 0 ? PYC_NULL : pyc_bool(is_found);
}
