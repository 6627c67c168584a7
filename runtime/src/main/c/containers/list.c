/* The type list: subscripts, operators and methods. */
#include "list.h"

static inline int item_size_of(const List *list) { return pyc_item_size(pyc_storage(list)); }

static Value take_slice(const List *list, const SliceBounds *bounds) {
    if (bounds->step == 1) return pyc_list_piece(list, bounds->start, bounds->count);
    List *part = pyc_list_allocate(pyc_storage(list), bounds->count);
    if (part) pyc_items_gather(part->items, list->items, bounds, item_size_of(list));
    return pyc_list_narrow(part);
}

Value pyc_list_copy(Value self) { return pyc_list_piece((List *)self, 0, pyc_size_of(self)); }

static __attribute__((noinline)) Value get_any_slice(Value self, Value start, Value stop, Value step) {
    SliceBounds bounds;
    return pyc_slice_resolve_in(self, start, stop, step, &bounds) < 0 ? PYC_NULL : take_slice((List *)self, &bounds);
}

Value pyc_list_get_slice(Value self, Value start, Value stop, Value step) {
    SliceBounds bounds;
    bool is_plain = pyc_slice_is_plain(start, stop, step, pyc_size_of(self), &bounds);
    if (!is_plain) return get_any_slice(self, start, stop, step);
    if (bounds.step > 0) return pyc_list_piece((List *)self, bounds.start, bounds.count);
    return pyc_list_reversed_piece((List *)self, bounds.start + 1 - bounds.count, bounds.count);
}

static Value raise_bad_subscript(Value key) {
    return pyc_raise(&pyc_TypeError, "list indices must be integers or slices, not %T", key);
}

Value pyc_list_get_item(Value self, Value key) {
    if (pyc_is_index(key)) {
        int64_t index;
        return pyc_resolve_index(self, key, "list index out of range", &index) < 0 ? PYC_NULL
                                                                                   : pyc_list_at(self, index);
    }
    const Slice *slice = (Slice *)key;
    return pyc_is_slice(key) ? pyc_list_get_slice(self, slice->start, slice->stop, slice->step)
                             : raise_bad_subscript(key);
}

/* Moves the items from `from` on so that they start at `to`. There is room for them. */
static inline void shift_tail(List *list, int64_t from, int64_t to) {
    int64_t count = list->length - from;
    if (from != to) pyc_list_move(pyc_list_address(list, to), list, from, count);
    pyc_list_truncate(list, to + count);
}

static int replace_run(List *list, int64_t start, int64_t count, const List *source) {
    if (count == list->length) {
        pyc_list_truncate(list, 0);
        return pyc_list_extend((Value)list, (Value)source) ? 0 : -1;
    }
    if (source->length && pyc_list_admit(list, pyc_storage(source)) < 0) return -1;
    if (pyc_list_reserve(list, list->length - count + source->length) < 0) return -1;
    shift_tail(list, start + count, start + source->length);
    pyc_list_copy_in(list, start, 1, source);
    return 0;
}

static __attribute__((noinline)) int assign_slice(List *list, Value start, Value stop, Value step, Value iterable) {
    SliceBounds bounds;
    if (pyc_slice_resolve_in((Value)list, start, stop, step, &bounds) < 0) return -1;
    if (!iterable) {
        pyc_items_delete(list->items, list->length, &bounds, item_size_of(list));
        pyc_list_truncate(list, list->length - bounds.count);
        return 0;
    }
    if (!pyc_is_iterable(iterable)) return pyc_fail(&pyc_TypeError, "must assign iterable to extended slice");
    int64_t length = list->length;
    bool is_usable = pyc_is_exact_list(iterable) && iterable != (Value)list;
    const List *source = (List *)(is_usable ? iterable : pyc_list_from(iterable));
    if (!source) return -1;
    if (list->length != length) return assign_slice(list, start, stop, step, (Value)source);
    if (bounds.step == 1) return replace_run(list, bounds.start, bounds.count, source);
    if (source->length != bounds.count) {
        return pyc_fail(&pyc_ValueError, "attempt to assign sequence of size %ld to extended slice of size %ld",
                        source->length, bounds.count);
    }
    if (source->length && pyc_list_admit(list, pyc_storage(source)) < 0) return -1;
    pyc_list_copy_in(list, bounds.start, bounds.step, source);
    return 0;
}

/* A run is mostly replaced by another list of the same length and storage, so that nothing else has to move. */
Value pyc_list_set_slice(Value self, Value start, Value stop, Value step, Value iterable) {
    List *list = (List *)self;
    const List *source = (List *)iterable;
    SliceBounds bounds;
    bool is_alike = iterable && pyc_is_exact_list(iterable) && source->head.shape == list->head.shape;
    if (is_alike && pyc_omitted(step) && pyc_slice_is_plain(start, stop, PYC_NULL, list->length, &bounds) &&
        bounds.count == source->length && (bounds.count < list->length || pyc_storage(list) != PYC_STORE_VALUES)) {
        pyc_list_move(pyc_list_address(list, bounds.start), source, 0, bounds.count);
        return PYC_NONE;
    }
    return pyc_none_unless_failed(assign_slice(list, start, stop, step, iterable));
}

int pyc_list_set_item(Value self, Value key, Value item) {
    if (pyc_is_index(key)) {
        int64_t index;
        if (pyc_resolve_index(self, key, "list assignment index out of range", &index) < 0) return -1;
        if (item) return pyc_list_put(self, index, item);
        shift_tail((List *)self, index + 1, index);
        return 0;
    }
    const Slice *slice = (Slice *)key;
    if (!pyc_is_slice(key)) return raise_bad_subscript(key), -1;
    return pyc_list_set_slice(self, slice->start, slice->stop, slice->step, item) ? 0 : -1;
}

static __attribute__((noinline)) Value pop_at(Value self, Value position) {
    int64_t index = -1;
    if (position && pyc_to_size(position, &index) < 0) return PYC_NULL;
    if (pyc_size_of(self) == 0) return pyc_raise(&pyc_IndexError, "pop from empty list");
    if (pyc_resolve_index(self, pyc_int(index), "pop index out of range", &index) < 0) return PYC_NULL;
    Value item = pyc_list_at(self, index);
    shift_tail((List *)self, index + 1, index);
    return item;
}

Value pyc_list_pop(Value self, Value position) {
    List *list = (List *)self;
    if (position || list->length == 0) return pop_at(self, position);
    Value item = pyc_list_at(self, --list->length);
    if (pyc_storage(list) == PYC_STORE_VALUES) ((Value *)list->items)[list->length] = PYC_NULL;
    return item;
}

Value pyc_list_clear(Value self) {
    *(List *)self = (List){.head = ((List *)self)->head};
    return PYC_NONE;
}

Value pyc_list_reverse(Value self) {
    List *list = (List *)self;
    pyc_items_reverse(list->items, list->length, item_size_of(list));
    return PYC_NONE;
}

/* The word that equals `item` in a raw storage, if comparing words decides equality. */
static bool raw_word_for(const List *list, Value item, int64_t *word) {
    if (pyc_storage(list) == PYC_STORE_INTS && pyc_is_small(item)) {
        *word = pyc_small_value(item);
        return true;
    }
    if (pyc_storage(list) != PYC_STORE_FLOATS || !pyc_is_exact(item, &pyc_float_type)) return false;
    double x = pyc_float_value(item);
    memcpy(word, &x, sizeof x);
    return x != 0;
}

/* How far from `start` a list of Values surely holds nothing equal to an object that equals only itself. */
static int64_t skip_strangers(const List *list, Value item, int64_t start, int64_t end) {
    const Value *items = list->items;
    const Shape *harmless = pyc_shape_of(item);
    for (; start < end && items[start] != item; start++) {
        const Shape *shape = pyc_shape_of(items[start]);
        if (pyc_likely(shape == harmless)) continue;
        if (shape->type->family == PYC_NO_FAMILY) break;
        harmless = shape;
    }
    return start;
}

static int64_t find(Value self, Value item, int64_t start, int64_t stop) {
    const List *list = (List *)self;
    int64_t word, end = stop < list->length ? stop : list->length;
    if (start >= end) return PYC_ABSENT;
    if (raw_word_for(list, item, &word)) {
        const int64_t *items = list->items;
#pragma clang loop unroll_count(4)
        for (int64_t i = start; i < end; i++) {
            if (items[i] == word) return i;
        }
        return PYC_ABSENT;
    }
    if (pyc_storage(list) == PYC_STORE_BOOLS && pyc_is_exact(item, &pyc_bool_type)) {
        const char *items = list->items, *found = memchr(items + start, item == PYC_TRUE, end - start);
        return found ? found - items : PYC_ABSENT;
    }
    if (pyc_storage(list) == PYC_STORE_VALUES && pyc_type_of(item)->family == PYC_IDENTITY_FAMILY) {
        start = skip_strangers(list, item, start, end);
    }
    return pyc_sequence_find(self, pyc_list_at, item, start, stop);
}

int pyc_list_contains(Value self, Value item) { return pyc_was_found(find(self, item, 0, INT64_MAX)); }

Value pyc_list_index(Value self, Value item, Value start, Value stop) {
    int64_t first, end;
    if (pyc_search_bounds(self, start, stop, &first, &end) < 0) return PYC_NULL;
    int64_t position = find(self, item, first, end);
    if (position == PYC_ABSENT) return pyc_raise(&pyc_ValueError, "%R is not in list", item);
    return position < 0 ? PYC_NULL : pyc_small(position);
}

Value pyc_list_remove(Value self, Value item) {
    int64_t position = find(self, item, 0, INT64_MAX);
    if (position == PYC_ABSENT) return pyc_raise(&pyc_ValueError, "list.remove(x): x not in list");
    if (position < 0) return PYC_NULL;
    if (position < pyc_size_of(self)) shift_tail((List *)self, position + 1, position);
    return PYC_NONE;
}

Value pyc_list_count(Value self, Value item) {
    const List *list = (List *)self;
    int64_t word, count = 0;
    if (raw_word_for(list, item, &word)) {
        for (int64_t i = 0; i < list->length; i++) count += ((int64_t *)list->items)[i] == word;
    } else if (pyc_storage(list) == PYC_STORE_BOOLS && pyc_is_exact(item, &pyc_bool_type)) {
        for (int64_t i = 0; i < list->length; i++) count += ((uint8_t *)list->items)[i];
        if (item == PYC_FALSE) count = list->length - count;
    } else {
        return pyc_sequence_count(self, pyc_list_at, item);
    }
    return pyc_small(count);
}

/* A count of leading items that have the same bits in both lists, and so are equal. It may fall a little short. */
static int64_t identical_prefix(const List *a, const List *b) {
    enum { STRIDE = 32 };
    if (pyc_storage(a) != pyc_storage(b)) return 0;
    int64_t size = (a->length < b->length ? a->length : b->length) * item_size_of(a), same = 0;
    while (same + STRIDE <= size && memcmp((char *)a->items + same, (char *)b->items + same, STRIDE) == 0) {
        same += STRIDE;
    }
    return same / item_size_of(a);
}

static int equal_one_by_one(Value left, Value right, int64_t start) {
    if (pyc_recursion_enter(" in comparison") < 0) return -1;
    Value equal = pyc_sequence_compare_from(start, left, right, pyc_list_at, PYC_EQ);
    pyc_recursion_leave();
    return equal ? equal == PYC_TRUE : -1;
}

int pyc_list_equal(Value left, Value right) {
    const List *a = (List *)left, *b = (List *)right;
    if (a->length != b->length || a->length == 0) return a->length == b->length;
    if (pyc_storage(a) != PYC_STORE_INTS || pyc_storage(b) != PYC_STORE_INTS) {
        return equal_one_by_one(left, right, identical_prefix(a, b));
    }
    return *(int64_t *)a->items == *(int64_t *)b->items && memcmp(a->items, b->items, a->length * sizeof(int64_t)) == 0;
}

static Value list_compare(Value self, Value other, CompareOp op) {
    if (!pyc_is_a(other, &pyc_list_type)) return PYC_NOT_IMPLEMENTED;
    if (pyc_lengths_decide(self, other, op)) return pyc_bool(op == PYC_NE);
    return pyc_sequence_compare_from(identical_prefix((List *)self, (List *)other), self, other, pyc_list_at, op);
}

static Value list_repeat_in_place(Value self, int64_t count) {
    List *list = (List *)self;
    int64_t total;
    if (__builtin_mul_overflow(list->length, count < 0 ? 0 : count, &total)) return pyc_raise_no_memory();
    if (pyc_list_reserve(list, total) < 0) return PYC_NULL;
    pyc_items_repeat(list->items, list->length * item_size_of(list), total * item_size_of(list));
    pyc_list_truncate(list, total);
    return self;
}

static Value list_concat_in_place(Value self, Value iterable) {
    return pyc_list_extend(self, iterable) ? self : PYC_NULL;
}

static Value list_create(Value type, Value args [[maybe_unused]], Value keywords [[maybe_unused]]) {
    return (Value)pyc_container_new((Type *)type, &pyc_list_type, sizeof(List));
}

/* Keywords may be meant for a subclass's own __new__. */
static Value list_initialise(Value self, Value iterable, Value keywords) {
    if (keywords && pyc_dict_length(keywords) &&
        pyc_type_lookup(pyc_type_of(self), PYC_NAME("__new__")) ==
            pyc_type_lookup(&pyc_list_type, PYC_NAME("__new__"))) {
        return pyc_raise(&pyc_TypeError, "list() takes no keyword arguments");
    }
    pyc_list_clear(self);
    return iterable ? pyc_list_extend(self, iterable) : PYC_NONE;
}

static Value list_repr(Value self) { return pyc_sequence_repr(self, pyc_list_at, "[", "]"); }
static Value list_size(Value self) {
    return pyc_small(sizeof(List) + ((List *)self)->capacity * item_size_of((List *)self));
}

Value pyc_list_step(Value self, int64_t *cursor) {
    return *cursor < pyc_size_of(self) ? pyc_list_at(self, (*cursor)++) : PYC_DONE;
}

/* The cursor is one more than the next index. */
static Value step_backwards(Value self, int64_t *cursor) {
    return *cursor > 0 && *cursor <= pyc_size_of(self) ? pyc_list_at(self, --*cursor) : PYC_DONE;
}

static PYC_CURSOR_TYPE(iterator_type, "list_iterator");
static PYC_COUNTING_CURSOR_TYPE(reverse_iterator_type, "list_reverseiterator");
static Value list_iter(Value self) { return pyc_cursor_new(&iterator_type, self, pyc_list_step); }
Value pyc_list_reversed(Value self) {
    return pyc_cursor_at(&reverse_iterator_type, self, step_backwards, pyc_size_of(self));
}

Value pyc_list_drain_reversed(Value iterator) {
    if (!pyc_is_exact(iterator, &reverse_iterator_type)) return PYC_DONE;
    CountingCursor *rest = (CountingCursor *)iterator;
    bool has_items = rest->container && rest->cursor <= pyc_size_of(rest->container);
    Value list = has_items ? pyc_list_reversed_piece((List *)rest->container, 0, rest->cursor) : pyc_list_new();
    rest->container = PYC_NULL;
    rest->remaining = 0;
    return list;
}

static const Method list_methods[] = {
    {"append(object, /)", pyc_list_append},
    {"clear()", pyc_list_clear},
    {"copy()", pyc_list_copy},
    {"count(value, /)", pyc_list_count},
    {"extend(iterable, /)", pyc_list_extend},
    {"index(value, start=, stop=, /)", pyc_list_index},
    {"insert(index, object, /)", pyc_list_insert},
    {"pop(index=, /)", pyc_list_pop},
    {"remove(value, /)", pyc_list_remove},
    {"reverse()", pyc_list_reverse},
    {"sort(*, key=, reverse=)", pyc_list_sort},
    {"__reversed__()", pyc_list_reversed},
    {"__sizeof__()", list_size},
    {0},
};

Type pyc_list_type = {
    PYC_TYPE(pyc_list_type, "list"),
    .size = sizeof(List),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_SEQUENCE | PYC_TYPE_MATCH_SELF | PYC_TYPE_GENERIC,
    .methods = list_methods,
    .create = {"list(*args, **kwargs)", list_create},
    .initialise = {"list(iterable=, /, **kwargs)", list_initialise},
    .repr = list_repr,
    .hash = pyc_unhashable,
    .compare = list_compare,
    .family = PYC_LIST_FAMILY,
    .concat = pyc_list_concat,
    .repeat = pyc_list_repeat,
    .concat_in_place = list_concat_in_place,
    .repeat_in_place = list_repeat_in_place,
    .length = pyc_size_of,
    .get_item = pyc_list_get_item,
    .set_item = pyc_list_set_item,
    .contains = pyc_list_contains,
    .iter = list_iter,
    .step = pyc_list_step,
};
