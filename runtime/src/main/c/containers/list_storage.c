/* Making lists, growing them, and moving them between storages. */
#include "dict.h"
#include "list.h"
#include "set.h"

Shape pyc_int_list_shape = {.head = {&pyc_type_type.shape}, .type = &pyc_list_type, .storage = PYC_STORE_INTS};
Shape pyc_float_list_shape = {.head = {&pyc_type_type.shape}, .type = &pyc_list_type, .storage = PYC_STORE_FLOATS};
Shape pyc_bool_list_shape = {.head = {&pyc_type_type.shape}, .type = &pyc_list_type, .storage = PYC_STORE_BOOLS};

static Shape *const shapes[] = {&pyc_list_type.shape, &pyc_int_list_shape, &pyc_float_list_shape, &pyc_bool_list_shape};

static inline bool is_exact(const List *list) { return list->head.shape->type == &pyc_list_type; }

static inline Storage storage_for(Value item) {
    if (!pyc_is_pointer(item)) return pyc_is_small(item) ? PYC_STORE_INTS : PYC_STORE_FLOATS;
    const Shape *shape = ((Object *)item)->shape;
    if (shape == &pyc_bool_type.shape) return PYC_STORE_BOOLS;
    if (shape == &pyc_float_type.shape) return PYC_STORE_FLOATS;
    int64_t unused;
    return shape == &pyc_int_type.shape && pyc_int_to_int64(item, &unused) ? PYC_STORE_INTS : PYC_STORE_VALUES;
}

static inline Storage storage_for_all(const Value *items, int64_t count) {
    Storage storage = count ? storage_for(items[0]) : PYC_STORE_VALUES;
    for (int64_t i = 1; i < count && storage != PYC_STORE_VALUES; i++) {
        if (storage_for(items[i]) != storage) return PYC_STORE_VALUES;
    }
    return storage;
}

static inline void store(void *items, Storage storage, int64_t index, Value item) {
    switch (storage) {
    case PYC_STORE_VALUES: ((Value *)items)[index] = item; break;
    case PYC_STORE_INTS:
        ((int64_t *)items)[index] =
            pyc_likely(pyc_is_small(item)) ? pyc_small_value(item) : (int64_t)pyc_int_low_bits(item);
        break;
    case PYC_STORE_FLOATS: ((double *)items)[index] = pyc_float_value(item); break;
    case PYC_STORE_BOOLS: ((uint8_t *)items)[index] = item == PYC_TRUE; break;
    }
}

/* What the block holds anyway. */
PYC_INLINE int64_t rounded_capacity(Storage storage, int64_t capacity) {
    uint64_t spare = storage == PYC_STORE_BOOLS ? PYC_GRANULE - 1 : 1;
    return (capacity + spare) & ~spare;
}

PYC_INLINE void *allocate_items(Storage storage, int64_t *capacity) {
    *capacity = rounded_capacity(storage, *capacity);
    return pyc_try_allocate(0, *capacity, pyc_item_size(storage), storage == PYC_STORE_VALUES);
}

Value pyc_list_new(void) { return (Value)pyc_container_new(&pyc_list_type, &pyc_list_type, sizeof(List)); }

/* The caller fills it at once, so the items need no clearing. */
PYC_INLINE List *allocate(Storage storage, int64_t length) {
    if (length == 0) return (List *)pyc_list_new();
    int64_t capacity = rounded_capacity(storage, length);
    BlockKind kind = storage == PYC_STORE_VALUES ? PYC_UNCLEARED_BLOCK : PYC_RAW_BLOCK;
    void *items = pyc_try_allocate_kind(0, capacity, pyc_item_size(storage), kind);
    if (!items) return NULL;
    if (storage == PYC_STORE_VALUES) ((Value *)items)[capacity - 1] = PYC_NULL;
    List *list = pyc_allocate(sizeof *list);
    *list = (List){{shapes[storage]}, length, items, capacity};
    return list;
}

List *pyc_list_allocate(Storage storage, int64_t length) { return allocate(storage, length); }

/* Says whether they all were small ints. It has no branch, so that the loop is vectorised. */
PYC_WIDE_VECTORS static bool untag(int64_t *words, const Value *items, int64_t count) {
    Value tags = 1;
    for (int64_t i = 0; i < count; i++) {
        tags &= items[i];
        words[i] = pyc_small_value(items[i]);
    }
    return tags;
}

__attribute__((no_builtin("memcpy"))) Value pyc_list_of_objects(const Value *items, int64_t count) {
    List *list = allocate(PYC_STORE_VALUES, count);
    if (!list) return PYC_NULL;
    Value *to = list->items;
    if (count >= PYC_WORTH_VECTORS) return memcpy(to, items, count * sizeof *items), (Value)list;
#pragma clang loop vectorize(disable) /* the items were just stored, one by one */
    for (int64_t i = 0; i < count; i++) to[i] = items[i];
    return (Value)list;
}

Value pyc_build_list(const Value *items, int64_t count) {
    if (count >= PYC_WORTH_VECTORS && pyc_is_small(items[0] & items[count / 2] & items[count - 1])) {
        List *ints = allocate(PYC_STORE_INTS, count);
        if (!ints || untag(ints->items, items, count)) return (Value)ints;
    }
    Storage storage = storage_for_all(items, count);
    if (storage == PYC_STORE_VALUES) return pyc_list_of_objects(items, count);
    List *list = allocate(storage, count);
    if (!list) return PYC_NULL;
    void *words = list->items;
    for (int64_t i = 0; i < count; i++) store(words, storage, i, items[i]);
    return (Value)list;
}

static inline bool could_narrow(const List *list) {
    return pyc_storage(list) == PYC_STORE_VALUES && storage_for_all(list->items, list->length) != PYC_STORE_VALUES;
}

PYC_INLINE Value narrowed(List *list) {
    bool is_doubtful = pyc_storage(list) == PYC_STORE_VALUES && storage_for(*(Value *)list->items) != PYC_STORE_VALUES;
    return pyc_unlikely(is_doubtful) ? pyc_list_narrow(list) : (Value)list;
}

Value pyc_list_piece(const List *list, int64_t start, int64_t count) {
    List *piece = allocate(pyc_storage(list), count);
    if (!piece || count == 0) return (Value)piece;
    pyc_list_move(piece->items, list, start, count);
    return narrowed(piece);
}

Value pyc_list_reversed_piece(const List *list, int64_t start, int64_t count) {
    List *piece = allocate(pyc_storage(list), count);
    if (!piece || count == 0) return (Value)piece;
    if (count >= PYC_WORTH_VECTORS || pyc_storage(list) == PYC_STORE_BOOLS) {
        SliceBounds bounds = {.start = start + count - 1, .step = -1, .count = count};
        pyc_items_gather(piece->items, list->items, &bounds, pyc_item_size(pyc_storage(list)));
    } else {
        Value *to = piece->items, *last = (Value *)list->items + start + count - 1;
#pragma clang loop vectorize(disable) unroll(disable)
        for (int64_t i = 0; i < count; i++) to[i] = last[-i];
    }
    return narrowed(piece);
}

Value pyc_list_concat(Value self, Value other) {
    if (!pyc_is_a(other, &pyc_list_type)) {
        return pyc_raise(&pyc_TypeError, "can only concatenate list (not \"%T\") to list", other);
    }
    const List *a = (List *)self, *b = (List *)other;
    if (a->length == 0 || b->length == 0) return pyc_list_copy(a->length ? self : other);
    bool are_alike = pyc_storage(a) == pyc_storage(b);
    List *sum = allocate(are_alike ? pyc_storage(a) : PYC_STORE_VALUES, a->length + b->length);
    if (!sum) return PYC_NULL;
    if (pyc_likely(are_alike)) {
        pyc_list_move(sum->items, a, 0, a->length);
        pyc_list_move(pyc_list_address(sum, a->length), b, 0, b->length);
    } else {
        pyc_list_copy_out(a, sum->items);
        pyc_list_copy_out(b, (Value *)sum->items + a->length);
    }
    return narrowed(sum);
}

/* [item] * count, for a few. */
static Value short_list_of(Value item, int64_t count) {
    Storage storage = storage_for(item);
    List *list = allocate(storage, count);
    if (storage == PYC_STORE_BOOLS) return memset(list->items, item == PYC_TRUE, count), (Value)list;
    Value word, *words = list->items;
    store(&word, storage, 0, item);
#pragma clang loop vectorize(disable) unroll(disable)
    for (int64_t i = 0; i < count; i++) words[i] = word;
    return (Value)list;
}

Value pyc_list_repeat(Value self, int64_t count) {
    const List *list = (List *)self;
    if (list->length == 0 || count <= 0) return pyc_list_new();
    if (list->length == 1 && count < PYC_WORTH_VECTORS) return short_list_of(pyc_list_at(self, 0), count);
    if (could_narrow(list)) list = (List *)pyc_list_copy(self);
    int64_t total;
    if (!list || __builtin_mul_overflow(list->length, count, &total)) return pyc_raise_no_memory();
    List *product = allocate(pyc_storage(list), total);
    if (!product) return PYC_NULL;
    int64_t copies = list->length > 1 && count <= PYC_FEW_COPIES ? count : 1;
    int64_t size = list->length * pyc_item_size(pyc_storage(list));
    for (int64_t i = 0; i < copies; i++) pyc_list_move((char *)product->items + i * size, list, 0, list->length);
    if (copies < count) pyc_items_repeat(product->items, size, count * size);
    return (Value)product;
}

/* Says whether they all fitted. */
PYC_WIDE_VECTORS static bool tag(Value *restrict items, const int64_t *restrict words, int64_t count) {
    uint64_t spread = 0;
    for (int64_t i = 0; i < count; i++) {
        items[i] = pyc_small(words[i]);
        spread |= (uint64_t)words[i] - PYC_SMALL_MIN;
    }
    return spread >> 63 == 0;
}

void pyc_list_copy_out(const List *list, Value *out) {
    int64_t length = list->length;
    if (pyc_storage(list) == PYC_STORE_VALUES) return pyc_copy_words(out, list->items, length);
    if (pyc_storage(list) == PYC_STORE_INTS && tag(out, list->items, length)) return;
    for (int64_t i = 0; i < length; i++) out[i] = pyc_list_at((Value)list, i);
}

static int convert(List *list, Storage storage) {
    int64_t capacity = list->length;
    void *items = allocate_items(storage, &capacity);
    if (!items) return -1;
    for (int64_t i = 0; i < list->length; i++) store(items, storage, i, pyc_list_at((Value)list, i));
    *list = (List){{shapes[storage]}, list->length, items, capacity};
    return 0;
}

Value pyc_list_narrow(List *list) {
    if (!list || list->head.shape != &pyc_list_type.shape) return (Value)list;
    if (!could_narrow(list)) return (Value)list;
    const List *narrow = (List *)pyc_build_list(list->items, list->length);
    if (narrow) *list = *narrow;
    return narrow ? (Value)list : PYC_NULL;
}

int pyc_list_admit(List *list, Storage storage) {
    Storage present = pyc_storage(list);
    if (present == storage) return 0;
    if (list->length > 0) return present == PYC_STORE_VALUES ? 0 : convert(list, PYC_STORE_VALUES);
    if (is_exact(list)) *list = (List){.head = {shapes[storage]}};
    return 0;
}

enum { FIRST_CAPACITY = 4, DOUBLES_UP_TO = 256, LONGEST_SHORT = 256 };

int pyc_list_reserve(List *list, int64_t needed) {
    if (needed <= list->capacity) return 0;
    int64_t old = list->capacity, capacity = old == 0 ? FIRST_CAPACITY : old < DOUBLES_UP_TO ? 2 * old : old + old / 2;
    if (capacity < needed) capacity = needed;
    Storage storage = pyc_storage(list);
    void *items;
    if (list->length > LONGEST_SHORT) {
        int size = pyc_item_size(storage);
        items = pyc_try_grow(list->items, list->length * size, capacity, size, storage == PYC_STORE_VALUES);
    } else if ((items = allocate_items(storage, &capacity)) && list->length) {
        pyc_list_move(items, list, 0, list->length);
    }
    if (!items) return -1;
    list->items = items;
    list->capacity = capacity;
    return 0;
}

static __attribute__((noinline)) Value append_slowly(List *list, Value item) {
    Storage storage = storage_for(item);
    if (list->capacity == 0 && is_exact(list)) {
        int64_t capacity = FIRST_CAPACITY;
        void *items = allocate_items(storage, &capacity);
        *list = (List){{shapes[storage]}, 1, items, capacity};
        store(items, storage, 0, item);
        return PYC_NONE;
    }
    if (pyc_list_admit(list, storage) < 0 || pyc_list_reserve(list, list->length + 1) < 0) return PYC_NULL;
    store(list->items, pyc_storage(list), list->length++, item);
    return PYC_NONE;
}

PYC_INLINE Value append(List *list, Value item) {
    Storage storage = pyc_storage(list);
    bool suits = (storage == PYC_STORE_VALUES && list->length > 0) || storage == storage_for(item);
    if (pyc_unlikely(!suits || list->length == list->capacity)) return append_slowly(list, item);
    store(list->items, storage, list->length++, item);
    return PYC_NONE;
}

Value pyc_list_append(Value self, Value item) { return append((List *)self, item); }

Value pyc_list_insert(Value self, Value position, Value item) {
    List *list = (List *)self;
    int64_t index;
    if (pyc_to_size(position, &index) < 0 || !append(list, item)) return PYC_NULL;
    int64_t length = list->length - 1;
    index = pyc_clamp_index(index, length);
    pyc_list_move(pyc_list_address(list, index + 1), list, index, length - index);
    store(list->items, pyc_storage(list), index, item);
    return PYC_NONE;
}

int pyc_list_put(Value self, int64_t index, Value item) {
    List *list = (List *)self;
    bool suits = pyc_storage(list) == PYC_STORE_VALUES || pyc_storage(list) == storage_for(item);
    if (pyc_unlikely(!suits) && convert(list, PYC_STORE_VALUES) < 0) return -1;
    store(list->items, pyc_storage(list), index, item);
    return 0;
}

void pyc_list_copy_in(List *list, int64_t start, int64_t step, const List *source) {
    if (source->length == 0) return;
    if (step == 1 && pyc_storage(list) == pyc_storage(source)) {
        return pyc_list_move(pyc_list_address(list, start), source, 0, source->length);
    }
    if (pyc_storage(list) == pyc_storage(source)) {
        SliceBounds bounds = {.start = start, .step = step, .count = source->length};
        pyc_items_scatter(list->items, &bounds, source->items, pyc_item_size(pyc_storage(list)));
        return;
    }
    for (int64_t i = 0; i < source->length; i++) {
        ((Value *)list->items)[start + i * step] = pyc_list_at((Value)source, i);
    }
}

static int extend_by_list(List *list, const List *source) {
    int64_t length = list->length, total = length + source->length;
    if (total == length) return 0;
    if (pyc_list_admit(list, pyc_storage(source)) < 0 || pyc_list_reserve(list, total) < 0) return -1;
    pyc_list_copy_in(list, length, 1, source);
    list->length = total;
    return length == 0 && !pyc_list_narrow(list) ? -1 : 0;
}

static int append_all(List *list, const Value *items, int64_t count) {
    if (pyc_list_reserve(list, list->length + count) < 0) return -1;
    void *end = pyc_list_address(list, list->length);
    Storage storage = pyc_storage(list);
    if (storage == PYC_STORE_VALUES) memcpy(end, items, count * sizeof *items);
    if (storage == PYC_STORE_VALUES || (storage == PYC_STORE_INTS && untag(end, items, count))) {
        list->length += count;
        return 0;
    }
    for (int64_t i = 0; i < count; i++) {
        if (!append(list, items[i])) return -1;
    }
    return 0;
}

static int extend_by_range(List *list, const Range *range) {
    int64_t total;
    if (__builtin_add_overflow(list->length, range->length, &total)) return pyc_raise_no_memory(), -1;
    if (pyc_list_reserve(list, total) < 0) return -1;
    int64_t *items = list->items, length = list->length;
    uint64_t next = range->start, step = range->step;
    for (int64_t i = length; i < total; i++, next += step) items[i] = next;
    list->length = total;
    return 0;
}

static int extend_by_walk(List *list, Value iterable) {
    Walk walk = pyc_walk_over(iterable);
    int64_t expected = walk.step && pyc_type_of(iterable)->length ? pyc_length(iterable) : 0;
    /* A class can see that it is asked, but need not tell the truth. */
    bool is_asked = !walk.step && walk.source && pyc_type_of(iterable)->flags & PYC_TYPE_HEAP;
    if (expected < 0 || (is_asked && pyc_length_hint(iterable, 0) < 0)) return -1;
    Value item;
    while (pyc_walk(&walk, &item)) {
        if (!append(list, item)) return -1;
        /* Only now is the storage known. */
        if (expected && pyc_list_reserve(list, list->length - 1 + (expected & PYC_SMALL_MAX)) < 0) return -1;
        expected = 0;
    }
    return item ? 0 : -1;
}

PYC_WIDE_VECTORS static Value list_of_characters(Value text) {
    const Str *s = (Str *)text;
    List *list = allocate(PYC_STORE_VALUES, s->length);
    if (!list) return PYC_NULL;
    Value *restrict items = list->items;
    const uint8_t *restrict narrow = s->data;
    int64_t length = s->length;
    if (s->width == 1) for (int64_t i = 0; i < length; i++) items[i] = (Value)&pyc_characters[narrow[i]];
    else for (int64_t i = 0; i < length; i++) items[i] = pyc_str_item(text, i);
    return (Value)list;
}

static Value list_of_bytes(Value bytes) {
    int64_t length = pyc_str_length(bytes);
    List *list = allocate(PYC_STORE_INTS, length);
    if (!list) return PYC_NULL;
    int64_t *restrict items = list->items;
    const uint8_t *restrict from = pyc_bytes_data(bytes);
    for (int64_t i = 0; i < length; i++) items[i] = from[i];
    return (Value)list;
}

/* A new list of the items of a container that can be read in one sweep; PYC_DONE for other iterables. */
static Value sweep(Value iterable) {
    const Type *type = pyc_type_of(iterable);
    if (type == &pyc_tuple_type) return pyc_build_list(pyc_tuple_items(iterable), pyc_tuple_length(iterable));
    if (type == &pyc_str_type) return list_of_characters(iterable);
    if (type == &pyc_bytes_type || type == &pyc_bytearray_type) return list_of_bytes(iterable);
    bool is_set = type == &pyc_set_type || type == &pyc_frozenset_type;
    if (!is_set && type != &pyc_dict_type && type != &pyc_dict_keys_type && type != &pyc_dict_values_type) {
        return pyc_list_drain_reversed(iterable);
    }
    bool holds_ints = is_set && !((Set *)iterable)->has_hashes;
    List *list = allocate(holds_ints ? PYC_STORE_INTS : PYC_STORE_VALUES, pyc_length(iterable));
    if (!list || list->length == 0) return (Value)list;
    (is_set ? pyc_set_copy_out : pyc_dict_copy_out)(iterable, list->items);
    if (holds_ints) untag(list->items, list->items, list->length);
    return narrowed(list);
}

static int extend(List *list, Value iterable) {
    if (pyc_is_exact_list(iterable) || iterable == (Value)list) return extend_by_list(list, (List *)iterable);
    if (pyc_shape_of(iterable) == &pyc_range_type.shape) {
        if (list->length == 0) pyc_list_admit(list, PYC_STORE_INTS);
        if (pyc_storage(list) == PYC_STORE_INTS) return extend_by_range(list, (Range *)iterable);
    }
    Value items = list->length == 0 && is_exact(list) ? sweep(iterable) : PYC_DONE;
    if (items == PYC_DONE) return extend_by_walk(list, iterable);
    if (items) *list = *(List *)items;
    return items ? 0 : -1;
}

Value pyc_list_extend(Value self, Value iterable) { return pyc_none_unless_failed(extend((List *)self, iterable)); }

static int64_t expected_length(const Walk *walk, int64_t taken) {
    if (!walk->step) return taken + pyc_items_left(walk->source);
    return pyc_type_of(walk->source)->length ? pyc_length(walk->source) : taken;
}

/* Nothing can see a new list until it is complete, so the items are added a batch at a time. */
static Value drain(Value iterable) {
    enum { BATCH = 128 };
    Walk walk = pyc_walk_over(iterable);
    if (!walk.source) return PYC_NULL;
    Value (*next)(Value) = pyc_type_of(walk.source)->next, batch[BATCH], item;
    for (List *list = NULL;;) {
        int64_t count = 0;
        while (count < BATCH && (item = walk.step ? walk.step(iterable, &walk.cursor) : next(walk.source)) &&
               item != PYC_DONE) {
            batch[count++] = item;
        }
        if (!item) return PYC_NULL;
        if (!list) {
            list = (List *)pyc_build_list(batch, count);
            if (count == BATCH && pyc_list_reserve(list, expected_length(&walk, count)) < 0) return PYC_NULL;
        } else if (append_all(list, batch, count) < 0) {
            return PYC_NULL;
        }
        if (item == PYC_DONE) return (Value)list;
    }
}

Value pyc_list_from(Value iterable) {
    if (pyc_is_exact_list(iterable)) return pyc_list_copy(iterable);
    Value list = sweep(iterable);
    if (list != PYC_DONE) return list;
    const Type *type = pyc_type_of(iterable);
    if (!(type->flags & PYC_TYPE_HEAP) && type != &pyc_range_type) return drain(iterable);
    list = pyc_list_new();
    return extend((List *)list, iterable) < 0 ? PYC_NULL : list;
}

Value pyc_op_list_append(Value list, Value item) { return pyc_list_append(list, item); }

Value pyc_op_list_extend(Value list, Value iterable) {
    if (pyc_is_iterable(iterable)) return pyc_list_extend(list, iterable);
    return pyc_raise(&pyc_TypeError, "Value after * must be an iterable, not %T", iterable);
}
