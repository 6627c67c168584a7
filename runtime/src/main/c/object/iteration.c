/* Iterating over any value, and unpacking. */
#include "pyc.h"

typedef Value (*Step)(Value container, int64_t *cursor);

typedef struct CursorIterator {
    Object head;
    Value container; /* PYC_NULL once it is exhausted */
    Step step;
    int64_t cursor;
} CursorIterator;

Value pyc_self(Value self) { return self; }

Value pyc_cursor_new(Type *type, Value container, Step step) {
    CursorIterator *iterator = pyc_allocate(sizeof *iterator);
    *iterator = (CursorIterator){{&type->shape}, container, step, 0};
    return (Value)iterator;
}

Value pyc_cursor_next(Value self) {
    CursorIterator *iterator = (CursorIterator *)self;
    if (!iterator->container) return PYC_DONE;
    Walk walk = {iterator->container, iterator->step, iterator->cursor};
    Value item = pyc_walk_on(&walk);
    iterator->cursor = walk.cursor;
    if (item == PYC_DONE) iterator->container = PYC_NULL;
    return item;
}

/* For an object that has __getitem__ but no __iter__. */
static Value step_by_index(Value sequence, int64_t *cursor) {
    Value item = pyc_op_get_item(sequence, pyc_small(*cursor));
    if (item) ++*cursor;
    return !item && (pyc_absorb(&pyc_IndexError) || pyc_absorb(&pyc_StopIteration)) ? PYC_DONE : item;
}

static PYC_CURSOR_TYPE(indexing_iterator_type, "iterator");

Value pyc_walk_iterator(Walk *walk) {
    if (walk->step) {
        Value iterator = pyc_cursor_new(&indexing_iterator_type, walk->source, walk->step);
        ((CursorIterator *)iterator)->cursor = walk->cursor;
        *walk = (Walk){.source = iterator};
    }
    return walk->source;
}

static Value remaining_items(Value self) {
    CursorIterator *copy = pyc_allocate(sizeof *copy);
    *copy = *(CursorIterator *)self;
    Value items = pyc_list_new(), item;
    while ((item = pyc_cursor_next((Value)copy)) != PYC_DONE) {
        if (!item || !pyc_list_append(items, item)) return PYC_NULL;
    }
    return items;
}

static bool cursor_is_index(const CursorIterator *iterator) {
    const Type *type = pyc_slots_of(iterator->container);
    return iterator->step == step_by_index || (iterator->step == type->step && pyc_is_sequence(iterator->container));
}

static Value cursor_length_hint(Value self) {
    const CursorIterator *iterator = (CursorIterator *)self;
    if (!iterator->container) return pyc_small(0);
    if (!pyc_slots_of(iterator->container)->length) return PYC_NOT_IMPLEMENTED;
    if (iterator->cursor > 0 && !cursor_is_index(iterator)) {
        Value items = remaining_items(self);
        return items ? pyc_small(pyc_list_length(items)) : PYC_NULL;
    }
    int64_t length = pyc_length(iterator->container);
    return length < 0 ? PYC_NULL : pyc_int(length > iterator->cursor ? length - iterator->cursor : 0);
}

static Value cursor_reduce(Value self) {
    const CursorIterator *iterator = (CursorIterator *)self;
    Value iter = pyc_module_find(pyc_builtins_module, PYC_NAME("iter"));
    if (iterator->container && cursor_is_index(iterator)) {
        return pyc_tuple_of(iter, pyc_tuple_of(iterator->container), pyc_small(iterator->cursor));
    }
    Value items = remaining_items(self);
    return items ? pyc_tuple_of(iter, pyc_tuple_of(items)) : PYC_NULL;
}

static Value cursor_set_state(Value self, Value state) {
    CursorIterator *iterator = (CursorIterator *)self;
    int64_t index;
    if (pyc_to_index(state, &pyc_OverflowError, &index) < 0) return PYC_NULL;
    if (!iterator->container) return PYC_NONE;
    if (!cursor_is_index(iterator)) return pyc_raise(&pyc_TypeError, "'%T' object has no position to set", self);
    iterator->cursor = index < 0 ? 0 : index > PYC_SMALL_MAX ? PYC_SMALL_MAX : index;
    return PYC_NONE;
}

const Method pyc_cursor_methods[] = {
    {"__length_hint__()", cursor_length_hint},
    {"__reduce__()", cursor_reduce},
    {"__setstate__(state, /)", cursor_set_state},
    {0},
};

bool pyc_is_sequence(Value value) {
    const Type *type = pyc_slots_of(value);
    if (!type->get_item || pyc_is_a(value, &pyc_dict_type)) return false;
    return type->flags & PYC_TYPE_HEAP || (type->length && !(type->flags & PYC_TYPE_MAPPING));
}

bool pyc_is_iterable(Value value) { return pyc_slots_of(value)->iter || pyc_is_sequence(value); }

Value pyc_iter(Value iterable) {
    const Type *type = pyc_slots_of(iterable);
    if (!type->iter) {
        if (pyc_is_sequence(iterable)) return pyc_cursor_new(&indexing_iterator_type, iterable, step_by_index);
        return pyc_raise(&pyc_TypeError, "'%T' object is not iterable", iterable);
    }
    return pyc_as_iterator(type->iter(iterable));
}

Value pyc_as_iterator(Value result) {
    if (!result || pyc_slots_of(result)->next) return result;
    return pyc_raise(&pyc_TypeError, "iter() returned non-iterator of type '%T'", result);
}

static __attribute__((noinline)) Value next_through_inherited_slot(Value iterator) {
    const Type *type = pyc_slots_of(iterator);
    return type->next ? type->next(iterator) : pyc_raise(&pyc_TypeError, "'%T' object is not an iterator", iterator);
}

Value pyc_next(Value iterator) {
    const Type *type = pyc_type_of(iterator);
    return pyc_likely(type->next) ? type->next(iterator) : next_through_inherited_slot(iterator);
}

Value pyc_op_iterate(Value iterable) { return pyc_slots_of(iterable)->step ? iterable : pyc_iter(iterable); }

static __attribute__((noinline)) Value step_by_slot(Value source, Value *cursor, Step step) {
    int64_t position = pyc_small_value(*cursor);
    Value item = step(source, &position);
    *cursor = pyc_small(position);
    return item;
}

Value pyc_step(Value source, Value *cursor) {
    const Type *type = ((Object *)source)->shape->type;
    if (type == &pyc_list_type || type == &pyc_tuple_type) {
        int64_t index = pyc_small_value(*cursor);
        if (index >= ((Sized *)source)->length) return PYC_DONE;
        *cursor = pyc_small(index + 1);
        return type == &pyc_list_type ? pyc_list_at(source, index) : pyc_tuple_items(source)[index];
    }
    return type->step ? step_by_slot(source, cursor, type->step) : pyc_next(source);
}

static Value start_unpacking(Value iterable) {
    if (pyc_is_iterable(iterable)) return pyc_op_iterate(iterable);
    return pyc_raise(&pyc_TypeError, "cannot unpack non-iterable %T object", iterable);
}

/* Gives how many of the `count` items there were. */
static int64_t take(Value source, Value *cursor, Value *items, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        Value item = pyc_step(source, cursor);
        if (item == PYC_DONE || !item) return item ? i : -1;
        items[i] = item;
    }
    return count;
}

static __attribute__((noinline)) Value unpack_by_iterating(Value iterable, int64_t count) {
    Value source = start_unpacking(iterable), cursor = pyc_small(0), items = pyc_tuple_new(count);
    int64_t taken = source ? take(source, &cursor, pyc_tuple_items(items), count) : -1;
    if (taken < 0) return PYC_NULL;
    if (taken < count) {
        return pyc_raise(&pyc_ValueError, "not enough values to unpack (expected %ld, got %ld)", count, taken);
    }
    Value extra = pyc_step(source, &cursor);
    if (extra == PYC_DONE) return items;
    return extra ? pyc_raise(&pyc_ValueError, "too many values to unpack (expected %ld)", count) : PYC_NULL;
}

Value pyc_op_unpack(Value iterable, Value count) {
    bool is_read_as_tuple = pyc_type_of(iterable)->step == pyc_tuple_step; /* a named tuple too */
    if (is_read_as_tuple && pyc_tuple_length(iterable) == pyc_small_value(count)) return iterable;
    if (pyc_is_exact_list(iterable) && pyc_list_length(iterable) == pyc_small_value(count)) {
        return pyc_op_list_to_tuple(iterable);
    }
    return unpack_by_iterating(iterable, pyc_small_value(count));
}

static __attribute__((noinline)) Value unpack_starred_by_iterating(Value iterable, int64_t leading, int64_t trailing) {
    Value source = start_unpacking(iterable), cursor = pyc_small(0), result = pyc_tuple_new(leading + 1 + trailing);
    Value *items = pyc_tuple_items(result), rest = pyc_list_new(), item;
    int64_t taken = source ? take(source, &cursor, items, leading) : -1;
    if (taken < 0) return PYC_NULL;
    while (taken == leading && (item = pyc_step(source, &cursor)) != PYC_DONE) {
        if (!item || !pyc_list_append(rest, item)) return PYC_NULL;
    }
    if (taken + pyc_list_length(rest) < leading + trailing) {
        return pyc_raise(&pyc_ValueError, "not enough values to unpack (expected at least %ld, got %ld)",
                         leading + trailing, taken + pyc_list_length(rest));
    }
    for (int64_t i = trailing; i > 0; i--) items[leading + i] = pyc_list_pop(rest, PYC_NULL);
    /* What remains may fit a narrower storage. */
    items[leading] = trailing && pyc_shape_of(rest)->storage == PYC_STORE_VALUES ? pyc_list_copy(rest) : rest;
    return items[leading] ? result : PYC_NULL;
}

Value pyc_op_unpack_starred(Value iterable, Value before, Value after) {
    int64_t leading = pyc_small_value(before), trailing = pyc_small_value(after);
    bool is_tuple = pyc_is_exact_tuple(iterable);
    int64_t count = is_tuple || pyc_is_exact_list(iterable) ? ((Sized *)iterable)->length - leading - trailing : -1;
    if (count < 0) return unpack_starred_by_iterating(iterable, leading, trailing);
    Value result = pyc_tuple_new(leading + 1 + trailing), *items = pyc_tuple_items(result);
    for (int64_t i = 0; i < leading + trailing; i++) {
        int64_t index = i < leading ? i : i + count;
        items[i + (i >= leading)] = is_tuple ? pyc_tuple_items(iterable)[index] : pyc_list_at(iterable, index);
    }
    items[leading] = is_tuple ? pyc_build_list(pyc_tuple_items(iterable) + leading, count)
                              : pyc_list_get_slice(iterable, before, pyc_small(leading + count), PYC_NULL);
    return items[leading] ? result : PYC_NULL;
}
