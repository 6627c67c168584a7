/* Products, permutations and combinations. Each keeps its current row, changes what it must, and gives out a copy. */
#include "itertools.h"

typedef struct Rows {
    Object head;
    Value pool;      /* a tuple of the items; for a product, a tuple of such tuples, one for each place */
    Value *row;      /* for permutations, followed by the unused items in their first order */
    int64_t *counts; /* for each place, its position in the pool; for permutations, the place to swap with next */
    int64_t length;
    enum { UNSTARTED, RUNNING, ENDED } state;
} Rows;

static Rows *rows_new(Value type, Value pool, int64_t length, int64_t row_room, bool is_empty) {
    Rows *self = pyc_instantiate((Type *)type, sizeof *self);
    self->pool = pool;
    self->length = length;
    self->state = is_empty ? ENDED : UNSTARTED;
    if (is_empty) return self;
    self->row = pyc_try_allocate(0, row_room + 1, sizeof(Value), true);
    self->counts = self->row ? pyc_try_allocate(0, length + 1, sizeof(int64_t), false) : NULL;
    return self->counts ? self : NULL;
}

static inline __attribute__((always_inline)) Value rows_next(Value value, bool (*advance)(Rows *)) {
    Rows *self = (Rows *)value;
    if (pyc_unlikely(self->state != RUNNING)) {
        if (self->state == ENDED) return PYC_DONE;
        self->state = RUNNING;
    } else if (!advance(self)) {
        self->state = ENDED;
        return PYC_DONE;
    }
    return pyc_build_tuple(self->row, self->length);
}

static int read_length(Value argument, int64_t *length) {
    if (pyc_to_index(argument, &pyc_OverflowError, length) < 0) return -1;
    return *length < 0 ? pyc_fail(&pyc_ValueError, "r must be non-negative") : 0;
}

static Value product_new(Value type, Value iterables, Value repeat) {
    int64_t times = 1;
    if (repeat && pyc_to_index(repeat, &pyc_OverflowError, &times) < 0) return PYC_NULL;
    if (times < 0) return pyc_raise(&pyc_ValueError, "repeat argument cannot be negative");
    Value pools = pyc_tuple_new(times ? pyc_tuple_length(iterables) : 0);
    bool is_empty = false;
    for (int64_t i = 0; i < pyc_tuple_length(pools); i++) {
        Value pool = pyc_tuple_items(pools)[i] = pyc_tuple_from(pyc_tuple_items(iterables)[i]);
        if (!pool) return PYC_NULL;
        is_empty |= pyc_tuple_length(pool) == 0;
    }
    if (!(pools = pyc_tuple_type.repeat(pools, times))) return PYC_NULL;
    Rows *self = rows_new(type, pools, pyc_tuple_length(pools), pyc_tuple_length(pools), is_empty);
    for (int64_t place = 0; self && !is_empty && place < self->length; place++) {
        self->counts[place] = 0;
        self->row[place] = pyc_tuple_items(pyc_tuple_items(pools)[place])[0];
    }
    return (Value)self;
}

static bool advance_product(Rows *self) {
    for (int64_t place = self->length - 1; place >= 0; place--) {
        Value pool = pyc_tuple_items(self->pool)[place];
        if (++self->counts[place] == pyc_tuple_length(pool)) self->counts[place] = 0;
        self->row[place] = pyc_tuple_items(pool)[self->counts[place]];
        if (self->counts[place]) return true;
    }
    return false;
}

static Value permutations_new(Value type, Value iterable, Value r) {
    Value pool = pyc_tuple_from(iterable);
    if (!pool) return PYC_NULL;
    int64_t size = pyc_tuple_length(pool), length = size;
    if (!pyc_omitted(r) && !pyc_is_int(r)) return pyc_raise(&pyc_TypeError, "Expected int as r");
    if (!pyc_omitted(r) && read_length(r, &length) < 0) return PYC_NULL;
    Rows *self = rows_new(type, pool, length, size, length > size);
    if (!self || length > size) return (Value)self;
    for (int64_t i = 0; i < size; i++) self->row[i] = pyc_tuple_items(pool)[i];
    for (int64_t place = 0; place < length; place++) self->counts[place] = place + 1;
    return (Value)self;
}

/* Swapping a place with each later one in turn counts upwards, and leaves the items rotated by one. */
static bool advance_permutation(Rows *self) {
    Value *row = self->row;
    int64_t size = pyc_tuple_length(self->pool);
    for (int64_t place = self->length - 1; place >= 0; place--) {
        Value moved = row[place];
        int64_t partner = self->counts[place]++;
        if (partner < size) {
            row[place] = row[partner];
            row[partner] = moved;
            return true;
        }
        self->counts[place] = place + 1;
        for (int64_t later = size - 1; later >= place; later--) {
            Value displaced = row[later];
            row[later] = moved;
            moved = displaced;
        }
    }
    return false;
}

/* In a selection, each position in the pool is at least `gap` beyond the one before. */
static inline void select_from(Rows *self, int64_t place, int64_t position, int gap) {
    for (; place < self->length; place++, position += gap) {
        self->counts[place] = position;
        self->row[place] = pyc_tuple_items(self->pool)[position];
    }
}

static Value selections_new(Value type, Value iterable, Value r, int gap) {
    int64_t length;
    Value pool = read_length(r, &length) < 0 ? PYC_NULL : pyc_tuple_from(iterable);
    if (!pool) return PYC_NULL;
    bool is_empty = length > 0 && (length - 1) * gap >= pyc_tuple_length(pool);
    Rows *self = rows_new(type, pool, length, length, is_empty);
    if (self && !is_empty) select_from(self, 0, 0, gap);
    return (Value)self;
}

static inline bool advance_selection(Rows *self, int gap) {
    int64_t highest = pyc_tuple_length(self->pool) - 1;
    for (int64_t place = self->length - 1; place >= 0; place--, highest -= gap) {
        if (self->counts[place] < highest) return select_from(self, place, self->counts[place] + 1, gap), true;
    }
    return false;
}

static Value combinations_new(Value type, Value iterable, Value r) { return selections_new(type, iterable, r, 1); }
static Value multisets_new(Value type, Value iterable, Value r) { return selections_new(type, iterable, r, 0); }
static bool advance_combination(Rows *self) { return advance_selection(self, 1); }
static bool advance_multiset(Rows *self) { return advance_selection(self, 0); }

static Value product_next(Value self) { return rows_next(self, advance_product); }
static Value permutations_next(Value self) { return rows_next(self, advance_permutation); }
static Value combinations_next(Value self) { return rows_next(self, advance_combination); }
static Value multisets_next(Value self) { return rows_next(self, advance_multiset); }

static Value counts_of(Rows *self) {
    Value counts = pyc_tuple_new(self->length);
    for (int64_t i = 0; i < self->length; i++) pyc_tuple_items(counts)[i] = pyc_int(self->counts[i]);
    return counts;
}

/* Reads a count for each place, and leaves the iterator running, unless it has ended. */
static int restore_counts(Rows *self, Value state, int64_t (*highest)(Rows *, int64_t place)) {
    const Value *counts = pyc_state_items(state, self->length, self->length);
    if (!counts) return -1;
    if (self->state == ENDED) return 0;
    for (int64_t place = 0, count; place < self->length; place++) {
        if (pyc_to_index(counts[place], &pyc_OverflowError, &count) < 0) return -1;
        self->counts[place] = count < 0 ? 0 : count > highest(self, place) ? highest(self, place) : count;
    }
    self->state = RUNNING;
    return 0;
}

static Value product_reduce(Rows *self) {
    Value pools = self->state == ENDED ? pyc_tuple_of(pyc_tuple_new(0)) : self->pool;
    return pyc_deprecated_recipe(self, pools, self->state == RUNNING ? counts_of(self) : PYC_NULL);
}

static int64_t last_of_own_pool(Rows *self, int64_t place) {
    return pyc_tuple_length(pyc_tuple_items(self->pool)[place]) - 1;
}

static Value product_set_state(Rows *self, Value state) {
    if (restore_counts(self, state, last_of_own_pool) < 0) return PYC_NULL;
    for (int64_t place = 0; self->state == RUNNING && place < self->length; place++) {
        self->row[place] = pyc_tuple_items(pyc_tuple_items(self->pool)[place])[self->counts[place]];
    }
    return PYC_NONE;
}

static Value pool_recipe(Rows *self, Value (*state_of)(Rows *)) {
    Value arguments = self->state == ENDED ? pyc_tuple_of(pyc_tuple_new(0), pyc_small(1))
                                           : pyc_tuple_of(self->pool, pyc_int(self->length));
    return pyc_deprecated_recipe(self, arguments, self->state == RUNNING ? state_of(self) : PYC_NULL);
}

static int64_t last_of_pool(Rows *self, int64_t place [[maybe_unused]]) { return pyc_tuple_length(self->pool) - 1; }

static Value selections_reduce(Rows *self) { return pool_recipe(self, counts_of); }

static Value selections_set_state(Rows *self, Value state) {
    if (restore_counts(self, state, last_of_pool) < 0) return PYC_NULL;
    for (int64_t place = 0; self->state == RUNNING && place < self->length; place++) {
        self->row[place] = pyc_tuple_items(self->pool)[self->counts[place]];
    }
    return PYC_NONE;
}

/* Makes in `row`, which is in its first order, the swaps that a permutation has made so far. */
static void repeat_swaps(const Rows *self, Value *row) {
    for (int64_t place = 0; place < self->length; place++) {
        for (int64_t partner = place + 1; partner < self->counts[place]; partner++) {
            Value moved = row[place];
            row[place] = row[partner];
            row[partner] = moved;
        }
    }
}

/* The order of the pool's positions, and for each place, how many items it has yet to hold, this one included. */
static Value permutation_state(Rows *self) {
    int64_t size = pyc_tuple_length(self->pool);
    Value order = pyc_tuple_new(size), turns = pyc_tuple_new(self->length);
    for (int64_t i = 0; i < size; i++) pyc_tuple_items(order)[i] = pyc_small(i);
    for (int64_t i = 0; i < self->length; i++) pyc_tuple_items(turns)[i] = pyc_small(size + 1 - self->counts[i]);
    repeat_swaps(self, pyc_tuple_items(order));
    return pyc_tuple_of(order, turns);
}

static Value permutations_reduce(Rows *self) { return pool_recipe(self, permutation_state); }

static int64_t most_turns(Rows *self, int64_t place) { return pyc_tuple_length(self->pool) - place; }

static Value permutations_set_state(Rows *self, Value state) {
    const Value *parts = pyc_state_items(state, 2, 2);
    if (!parts || restore_counts(self, parts[1], most_turns) < 0) return PYC_NULL;
    if (self->state == ENDED) return PYC_NONE;
    int64_t size = pyc_tuple_length(self->pool);
    for (int64_t i = 0; i < size; i++) self->row[i] = pyc_tuple_items(self->pool)[i];
    for (int64_t i = 0; i < self->length; i++) self->counts[i] = self->counts[i] ? size + 1 - self->counts[i] : size;
    repeat_swaps(self, self->row);
    return PYC_NONE;
}

Type pyc_product_type = {
    ITERTOOL(pyc_product_type, "product", Rows, product_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"product(*iterables, repeat=)", product_new},
    .methods = (const Method[]){PICKLING(product), {0}},
};

Type pyc_permutations_type = {
    ITERTOOL(pyc_permutations_type, "permutations", Rows, permutations_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"permutations(iterable, r=)", permutations_new},
    .methods = (const Method[]){PICKLING(permutations), {0}},
};

Type pyc_combinations_type = {
    ITERTOOL(pyc_combinations_type, "combinations", Rows, combinations_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"combinations(iterable, r)", combinations_new},
    .methods = (const Method[]){PICKLING(selections), {0}},
};

Type pyc_combinations_with_replacement_type = {
    ITERTOOL(pyc_combinations_with_replacement_type, "combinations_with_replacement", Rows, multisets_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"combinations_with_replacement(iterable, r)", multisets_new},
    .methods = (const Method[]){PICKLING(selections), {0}},
};
