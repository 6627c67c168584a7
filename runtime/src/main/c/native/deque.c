/* collections.deque: a ring buffer whose capacity is a power of two. Vacant slots are zero. */
#include "../containers/items.h"

typedef struct Deque {
    Object head;
    int64_t length;
    Value *ring;
    int64_t capacity, first;
    uint64_t limit; /* maxlen, or UNLIMITED */
    uint64_t version; /* counts the changes that iterators must notice */
} Deque;
#define UNLIMITED UINT64_MAX

extern Type pyc_deque_type;

static inline Value *slot_at(const Deque *deque, int64_t index) {
    return &deque->ring[(deque->first + index) & (deque->capacity - 1)];
}

static inline Value deque_at(Value self, int64_t index) { return *slot_at((Deque *)self, index); }

static __attribute__((noinline)) int grow(Deque *deque, int64_t needed) {
    int64_t capacity = 8;
    while (capacity < needed) capacity *= 2;
    Value *ring = pyc_try_allocate(0, capacity, sizeof *ring, true);
    if (!ring) return -1;
    for (int64_t i = 0; i < deque->length; i++) ring[i] = *slot_at(deque, i);
    pyc_release_if_large(deque->ring, deque->capacity * sizeof *ring);
    deque->ring = ring;
    deque->capacity = capacity;
    deque->first = 0;
    return 0;
}

typedef enum { LEFT, RIGHT } End;

static inline Value take(Deque *deque, End end) {
    Value *slot = slot_at(deque, end == LEFT ? 0 : deque->length - 1), item = *slot;
    *slot = PYC_NULL;
    deque->first += end == LEFT;
    deque->length--;
    deque->version++;
    return item;
}

static inline Value put(Deque *deque, End end, Value item) {
    if (pyc_unlikely(deque->length == deque->capacity) && grow(deque, deque->length + 1) < 0) return PYC_NULL;
    deque->first -= end == LEFT;
    *slot_at(deque, end == LEFT ? 0 : deque->length) = item;
    deque->length++;
    deque->version++;
    if (pyc_unlikely((uint64_t)deque->length > deque->limit)) take(deque, end == LEFT ? RIGHT : LEFT);
    return PYC_NONE;
}

static inline Value pop(Deque *deque, End end) {
    return pyc_likely(deque->length) ? take(deque, end) : pyc_raise(&pyc_IndexError, "pop from an empty deque");
}

Value pyc_deque_append(Value self, Value item) { return put((Deque *)self, RIGHT, item); }
Value pyc_deque_appendleft(Value self, Value item) { return put((Deque *)self, LEFT, item); }
Value pyc_deque_pop(Value self) { return pop((Deque *)self, RIGHT); }
Value pyc_deque_popleft(Value self) { return pop((Deque *)self, LEFT); }

/* Of an empty deque. */
static Value fill_from(Deque *deque, const Deque *source) {
    if (!source->length) return PYC_NONE;
    if (source->length > deque->capacity && grow(deque, source->length) < 0) return PYC_NULL;
    int64_t to_wrap = source->ring + source->capacity - slot_at(source, 0);
    int64_t run = to_wrap < source->length ? to_wrap : source->length;
    memcpy(deque->ring, slot_at(source, 0), (size_t)run * sizeof(Value));
    memcpy(deque->ring + run, source->ring, (size_t)(source->length - run) * sizeof(Value));
    deque->first = 0;
    deque->length = source->length;
    deque->version++;
    return PYC_NONE;
}

static Value extend(Deque *deque, End end, Value iterable) {
    if (iterable == (Value)deque && !(iterable = pyc_list_from(iterable))) return PYC_NULL;
    if (pyc_is_exact_list(iterable) && deque->limit == UNLIMITED) {
        int64_t count = pyc_list_length(iterable);
        if (deque->length + count > deque->capacity && grow(deque, deque->length + count) < 0) return PYC_NULL;
        for (int64_t i = 0; i < count; i++) put(deque, end, pyc_list_at(iterable, i));
        return PYC_NONE;
    }
    if (pyc_is_exact(iterable, &pyc_deque_type) && end == RIGHT && !deque->length) {
        const Deque source = *(Deque *)iterable;
        if ((uint64_t)source.length <= deque->limit) return fill_from(deque, &source);
    }
    Walk walk = pyc_walk_over(iterable);
    Value item;
    while (pyc_walk(&walk, &item)) {
        if (!put(deque, end, item)) return PYC_NULL;
    }
    return item ? PYC_NONE : PYC_NULL;
}

Value pyc_deque_extend(Value self, Value iterable) { return extend((Deque *)self, RIGHT, iterable); }
Value pyc_deque_extendleft(Value self, Value iterable) { return extend((Deque *)self, LEFT, iterable); }

Value pyc_deque_clear(Value self) {
    Deque *deque = (Deque *)self;
    *deque = (Deque){.head = deque->head, .limit = deque->limit, .version = deque->version + (deque->length > 0)};
    return PYC_NONE;
}

Value pyc_deque_rotate(Value self, Value count) {
    Deque *deque = (Deque *)self;
    int64_t steps = 1;
    if (count && pyc_to_size(count, &steps) < 0) return PYC_NULL;
    int64_t length = deque->length;
    if (length <= 1) return PYC_NONE;
    if (steps > length / 2 || steps < -length / 2) steps %= length;
    steps += steps > length / 2 ? -length : steps < -length / 2 ? length : 0;
    deque->version++;
    for (; steps > 0; steps--) put(deque, LEFT, take(deque, RIGHT));
    for (; steps < 0; steps++) put(deque, RIGHT, take(deque, LEFT));
    return PYC_NONE;
}

/* Moves an item to another index, and those in between by one. */
static void move_item(Deque *deque, int64_t from, int64_t to) {
    const Deque ring = *deque;
    Value item = *slot_at(&ring, from);
    for (; from < to; from++) *slot_at(&ring, from) = *slot_at(&ring, from + 1);
    for (; from > to; from--) *slot_at(&ring, from) = *slot_at(&ring, from - 1);
    *slot_at(&ring, to) = item;
}

static End nearer_end(const Deque *deque, int64_t index) { return index < deque->length / 2 ? LEFT : RIGHT; }

static void delete_at(Deque *deque, int64_t index) {
    End end = nearer_end(deque, index);
    move_item(deque, index, end == LEFT ? 0 : deque->length - 1);
    take(deque, end);
}

Value pyc_deque_insert(Value self, Value position, Value item) {
    Deque *deque = (Deque *)self;
    int64_t index;
    if (pyc_to_size(position, &index) < 0) return PYC_NULL;
    if ((uint64_t)deque->length == deque->limit) return pyc_raise(&pyc_IndexError, "deque already at its maximum size");
    index = pyc_clamp_index(index, deque->length);
    End end = nearer_end(deque, index);
    if (!put(deque, end, item)) return PYC_NULL;
    move_item(deque, end == LEFT ? 0 : deque->length - 1, index);
    return PYC_NONE;
}

Value pyc_deque_reverse(Value self) {
    Deque *deque = (Deque *)self;
    for (int64_t low = 0, high = deque->length - 1; low < high; low++, high--) {
        Value held = *slot_at(deque, low);
        *slot_at(deque, low) = *slot_at(deque, high);
        *slot_at(deque, high) = held;
    }
    deque->version++;
    return PYC_NONE;
}

static int read_index(Value self, Value key, int64_t *index) {
    if (!pyc_is_index(key)) return pyc_fail(&pyc_TypeError, "sequence index must be integer, not '%T'", key);
    return pyc_resolve_index(self, key, "deque index out of range", index);
}

Value pyc_deque_get_item(Value self, Value key) {
    int64_t index;
    return read_index(self, key, &index) < 0 ? PYC_NULL : deque_at(self, index);
}

static int deque_set_item(Value self, Value key, Value item) {
    int64_t index;
    if (read_index(self, key, &index) < 0) return -1;
    if (item) {
        *slot_at((Deque *)self, index) = item;
    } else {
        delete_at((Deque *)self, index);
    }
    return 0;
}

static Value raise_mutated(Type *type) { return pyc_raise(type, "deque mutated during iteration"); }

static int64_t find(Value self, Value item, int64_t start, int64_t stop, Type *if_mutated) {
    const Deque *deque = (Deque *)self;
    uint64_t version = deque->version;
    for (int64_t i = start; i < stop && i < deque->length; i++) {
        int equal = pyc_equal_items(deque_at(self, i), item);
        if (equal >= 0 && deque->version != version) equal = (raise_mutated(if_mutated), -1);
        if (equal) return equal < 0 ? PYC_SEARCH_FAILED : i;
    }
    return PYC_ABSENT;
}

static int deque_contains(Value self, Value item) {
    return pyc_was_found(find(self, item, 0, INT64_MAX, &pyc_RuntimeError));
}

static Value found_index(int64_t position, Value item) {
    if (position == PYC_ABSENT) return pyc_raise(&pyc_ValueError, "%R is not in deque", item);
    return position < 0 ? PYC_NULL : pyc_small(position);
}

Value pyc_deque_index(Value self, Value item, Value start, Value stop) {
    int64_t first, end;
    if (pyc_search_bounds(self, start, stop, &first, &end) < 0) return PYC_NULL;
    return found_index(find(self, item, first, end, &pyc_RuntimeError), item);
}

Value pyc_deque_remove(Value self, Value item) {
    Value index = found_index(find(self, item, 0, INT64_MAX, &pyc_IndexError), item);
    if (!index) return PYC_NULL;
    delete_at((Deque *)self, pyc_small_value(index));
    return PYC_NONE;
}

Value pyc_deque_count(Value self, Value item) {
    uint64_t version = ((Deque *)self)->version;
    Value count = pyc_sequence_count(self, deque_at, item);
    return count && ((Deque *)self)->version != version ? raise_mutated(&pyc_RuntimeError) : count;
}

static Value deque_create(Value type, Value args [[maybe_unused]], Value keywords [[maybe_unused]]) {
    Deque *deque = pyc_container_new((Type *)type, &pyc_deque_type, sizeof *deque);
    if (deque) deque->limit = UNLIMITED;
    return (Value)deque;
}

static Value deque_initialise(Value self, Value iterable, Value maxlen) {
    int64_t limit = UNLIMITED;
    if (!pyc_omitted(maxlen)) {
        if (!pyc_is_int(maxlen)) return pyc_raise(&pyc_TypeError, "an integer is required");
        if (pyc_to_size(maxlen, &limit) < 0) return PYC_NULL;
        if (limit < 0) return pyc_raise(&pyc_ValueError, "maxlen must be non-negative");
    }
    ((Deque *)self)->limit = limit;
    pyc_deque_clear(self);
    return iterable ? pyc_deque_extend(self, iterable) : PYC_NONE;
}

static Value get_maxlen(Value self) {
    return ((Deque *)self)->limit == UNLIMITED ? PYC_NONE : pyc_int(((Deque *)self)->limit);
}

Value pyc_deque_copy(Value self) {
    Value maxlen = get_maxlen(self);
    Value copy = pyc_call((Value)pyc_type_of(self), (Value[]){self, maxlen}, maxlen == PYC_NONE ? 1 : 2, PYC_NULL);
    if (!copy || pyc_is_a(copy, &pyc_deque_type)) return copy;
    return pyc_raise(&pyc_TypeError, "%T() must return a deque, not %T", self, copy);
}

static Value deque_concat_in_place(Value self, Value iterable) {
    return pyc_deque_extend(self, iterable) ? self : PYC_NULL;
}

static Value deque_concat(Value self, Value other) {
    if (!pyc_is_a(other, &pyc_deque_type)) {
        return pyc_raise(&pyc_TypeError, "can only concatenate deque (not \"%T\") to deque", other);
    }
    Value copy = pyc_deque_copy(self);
    return copy ? deque_concat_in_place(copy, other) : PYC_NULL;
}

static Value deque_repeat_in_place(Value self, int64_t count) {
    const Deque *deque = (Deque *)self;
    if (deque->length == 0) return self;
    uint64_t enough = deque->limit / deque->length;
    if (count > 0 && (uint64_t)count > enough) count = enough + 1;
    Value items = pyc_list_from(self);
    if (!items || !(items = pyc_list_repeat(items, count))) return PYC_NULL;
    pyc_deque_clear(self);
    return deque_concat_in_place(self, items);
}

static Value deque_repeat(Value self, int64_t count) {
    Value copy = pyc_deque_copy(self);
    return copy ? deque_repeat_in_place(copy, count) : PYC_NULL;
}

static Value deque_compare(Value self, Value other, CompareOp op) {
    if (!pyc_is_a(other, &pyc_deque_type)) return PYC_NOT_IMPLEMENTED;
    return pyc_lengths_decide(self, other, op) ? pyc_bool(op == PYC_NE)
                                               : pyc_sequence_compare(self, other, deque_at, op);
}

static Value deque_repr(Value self) {
    int is_nested = pyc_repr_enter(self);
    if (is_nested) return is_nested < 0 ? PYC_NULL : PYC_NAME("[...]");
    Value items = pyc_list_from(self), name = pyc_type_short_name(pyc_type_of(self)), maxlen = get_maxlen(self);
    Value text =
        items ? pyc_str_format(maxlen == PYC_NONE ? "%S(%R)" : "%S(%R, maxlen=%R)", name, items, maxlen) : PYC_NULL;
    pyc_repr_leave(self);
    return text;
}

static Value deque_reduce(Value self) {
    Value maxlen = get_maxlen(self);
    Value start = pyc_reduce_to(self, maxlen == PYC_NONE ? pyc_tuple_new(0) : pyc_tuple_of(pyc_tuple_new(0), maxlen));
    Value items = start ? pyc_iter(self) : PYC_NULL;
    return items ? pyc_op_add(start, pyc_tuple_of(items)) : PYC_NULL;
}

static Value deque_size(Value self) { return pyc_small(sizeof(Deque) + ((Deque *)self)->capacity * sizeof(Value)); }

/* A cursor holds how many items it has given, under the low bits of the version and a bit that keeps it from being 0.
 */
enum { COUNT_BITS = 32, VERSION_BITS = 29 };

static inline int64_t stamp_of(const Deque *deque) {
    return (deque->version % (1 << VERSION_BITS) | 1 << VERSION_BITS) << COUNT_BITS;
}

static inline Value step_from(const Deque *deque, End end, int64_t *cursor) {
    int64_t count = *cursor ? *cursor ^ stamp_of(deque) : 0;
    if (pyc_unlikely(count >> COUNT_BITS)) return raise_mutated(&pyc_RuntimeError);
    if (count >= deque->length) return PYC_DONE;
    *cursor = stamp_of(deque) | (count + 1);
    return *slot_at(deque, end == LEFT ? count : deque->length - 1 - count);
}

static Value deque_step(Value self, int64_t *cursor) { return step_from((Deque *)self, LEFT, cursor); }
static Value step_backwards(Value self, int64_t *cursor) { return step_from((Deque *)self, RIGHT, cursor); }

static PYC_COUNTING_CURSOR_TYPE(iterator_type, "collections._deque_iterator");
static PYC_COUNTING_CURSOR_TYPE(reverse_iterator_type, "collections._deque_reverse_iterator");
static Value deque_iter(Value self) { return pyc_cursor_at(&iterator_type, self, deque_step, stamp_of((Deque *)self)); }

static Value deque_reversed(Value self) {
    return pyc_cursor_at(&reverse_iterator_type, self, step_backwards, stamp_of((Deque *)self));
}

static const Method deque_methods[] = {
    {"append(item, /)", pyc_deque_append},
    {"appendleft(item, /)", pyc_deque_appendleft},
    {"clear()", pyc_deque_clear},
    {"copy()", pyc_deque_copy},
    {"count(value, /)", pyc_deque_count},
    {"extend(iterable, /)", pyc_deque_extend},
    {"extendleft(iterable, /)", pyc_deque_extendleft},
    {"index(value, start=, stop=, /)", pyc_deque_index},
    {"insert(index, value, /)", pyc_deque_insert},
    {"pop()", pyc_deque_pop},
    {"popleft()", pyc_deque_popleft},
    {"remove(value, /)", pyc_deque_remove},
    {"reverse()", pyc_deque_reverse},
    {"rotate(n=, /)", pyc_deque_rotate},
    {"__copy__()", pyc_deque_copy},
    {"__reduce__()", deque_reduce},
    {"__reversed__()", deque_reversed},
    {"__sizeof__()", deque_size},
    {0},
};

static const Property deque_properties[] = {{"maxlen", get_maxlen, NULL}, {0}};

Type pyc_deque_type = {
    PYC_TYPE(pyc_deque_type, "collections.deque"),
    .size = sizeof(Deque),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_SEQUENCE | PYC_TYPE_GENERIC | PYC_TYPE_WEAK,
    .methods = deque_methods,
    .properties = deque_properties,
    .create = {"deque(*args, **kwargs)", deque_create},
    .initialise = {"deque(iterable=, maxlen=)", deque_initialise},
    .repr = deque_repr,
    .hash = pyc_unhashable,
    .compare = deque_compare,
    .concat = deque_concat,
    .repeat = deque_repeat,
    .concat_in_place = deque_concat_in_place,
    .repeat_in_place = deque_repeat_in_place,
    .length = pyc_size_of,
    .get_item = pyc_deque_get_item,
    .set_item = deque_set_item,
    .contains = deque_contains,
    .iter = deque_iter,
    .step = deque_step,
};
