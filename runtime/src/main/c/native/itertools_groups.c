/* The iterators that gather items or share them out: batched, pairwise, zip_longest, groupby and tee. */
#include "itertools.h"

typedef struct Batched {
    Object head;
    Walk source;
    int64_t size;
    bool is_strict;
} Batched;

static Value batched_new(Value type, Value iterable, Value size, Value strict) {
    Batched *self = pyc_instantiate((Type *)type, sizeof *self);
    int is_strict = strict ? pyc_truth(strict) : 0;
    if (is_strict < 0 || pyc_to_index(size, &pyc_OverflowError, &self->size) < 0) return PYC_NULL;
    if (self->size < 1) return pyc_raise(&pyc_ValueError, "n must be at least one");
    self->is_strict = is_strict;
    return walk_start(&self->source, iterable) < 0 ? PYC_NULL : (Value)self;
}

static Value batched_next(Value value) {
    Batched *self = (Batched *)value;
    Value batch = pyc_list_new(), item = PYC_NONE;
    while (pyc_list_length(batch) < self->size && is_item(item = walk_next(&self->source))) {
        if (!pyc_list_append(batch, item)) return PYC_NULL;
    }
    if (!item || pyc_list_length(batch) == 0) return item;
    if (item == PYC_DONE && self->is_strict) return pyc_raise(&pyc_ValueError, "batched(): incomplete batch");
    return pyc_tuple_from(batch);
}

Type pyc_batched_type = {
    ITERTOOL(pyc_batched_type, "batched", Batched, batched_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"batched(iterable, n, *, strict=)", batched_new},
};

typedef struct Pairwise {
    Object head;
    Walk source;
    Value previous; /* PYC_NULL at first, and PYC_DONE after the end or a failure */
} Pairwise;

static Value pairwise_new(Value type, Value iterable) {
    Pairwise *self = pyc_instantiate((Type *)type, sizeof *self);
    return walk_start(&self->source, iterable) < 0 ? PYC_NULL : (Value)self;
}

static Value pairwise_next(Value value) {
    Pairwise *self = (Pairwise *)value;
    Value first = self->previous ? self->previous : (self->previous = walk_next(&self->source));
    Value second = is_item(first) ? walk_next(&self->source) : first;
    self->previous = second ? second : PYC_DONE;
    return is_item(second) ? pyc_tuple_of(first, second) : second;
}

Type pyc_pairwise_type = {
    ITERTOOL(pyc_pairwise_type, "pairwise", Pairwise, pairwise_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"pairwise(iterable, /)", pairwise_new},
};

typedef struct ZipLongest {
    Object head;
    Walk *sources; /* one that has ended has no `source` */
    int64_t count, active;
    Value filler;
} ZipLongest;

static Value zip_longest_new(Value type, Value iterables, Value filler) {
    ZipLongest *self = pyc_instantiate((Type *)type, sizeof *self);
    self->count = self->active = pyc_tuple_length(iterables);
    self->filler = filler ? filler : PYC_NONE;
    if (!(self->sources = pyc_try_allocate(0, self->count, sizeof(Walk), true))) return PYC_NULL;
    for (int64_t i = 0; i < self->count; i++) {
        if (walk_start(&self->sources[i], pyc_tuple_items(iterables)[i]) < 0) return PYC_NULL;
    }
    return (Value)self;
}

static Value zip_longest_next(Value value) {
    ZipLongest *self = (ZipLongest *)value;
    Value row = pyc_tuple_new(self->count);
    for (int64_t i = 0; i < self->count && self->active > 0; i++) {
        Value item = self->sources[i].source ? walk_next(&self->sources[i]) : self->filler;
        if (!item) return self->active = 0, PYC_NULL;
        if (item == PYC_DONE) {
            self->sources[i].source = PYC_NULL;
            self->active--;
            item = self->filler;
        }
        pyc_tuple_items(row)[i] = item;
    }
    return self->active > 0 ? row : PYC_DONE;
}

static Value zip_longest_reduce(ZipLongest *self) {
    Value sources = pyc_tuple_new(self->count);
    for (int64_t i = 0; i < self->count; i++) {
        pyc_tuple_items(sources)[i] = self->sources[i].source ? pyc_walk_iterator(&self->sources[i]) : pyc_tuple_new(0);
    }
    return pyc_deprecated_recipe(self, sources, self->filler);
}

static Value zip_longest_set_state(ZipLongest *self, Value filler) { return self->filler = filler, PYC_NONE; }

Type pyc_zip_longest_type = {
    ITERTOOL(pyc_zip_longest_type, "zip_longest", ZipLongest, zip_longest_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"zip_longest(*iterables, fillvalue=)", zip_longest_new},
    .methods = (const Method[]){PICKLING(zip_longest), {0}},
};

typedef struct GroupBy {
    Object head;
    Walk source;
    Value key_function;
    Value item, key; /* the next item, or PYC_NULL if it has not been fetched */
    Value run_key;   /* PYC_NULL before the first run */
    Value run;       /* the iterator of the current run; those of earlier runs give nothing more */
} GroupBy;

typedef struct Run {
    Object head;
    GroupBy *parent;
} Run;

static Value groupby_new(Value type, Value iterable, Value key_function) {
    GroupBy *self = pyc_instantiate((Type *)type, sizeof *self);
    self->key_function = key_function;
    return walk_start(&self->source, iterable) < 0 ? PYC_NULL : (Value)self;
}

/* Fetches the next item if need be. Gives True if that belongs to the current run, False if not, PYC_DONE or PYC_NULL.
 */
static Value continues_run(GroupBy *self) {
    if (!self->item) {
        Value item = walk_next(&self->source);
        Value key = !is_item(item) || pyc_omitted(self->key_function)
                        ? item
                        : end_on_stop(pyc_call_with(self->key_function, item));
        if (!is_item(key)) return key;
        self->item = item;
        self->key = key;
    }
    int is_same = self->run_key ? pyc_same_or_equal(self->run_key, self->key) : 0;
    return is_same < 0 ? PYC_NULL : pyc_bool(is_same);
}

static Value run_next(Value value) {
    GroupBy *parent = ((Run *)value)->parent;
    Value continues = parent->run == value ? continues_run(parent) : PYC_DONE, item = parent->item;
    if (continues != PYC_TRUE || !item) return continues ? PYC_DONE : PYC_NULL;
    parent->item = PYC_NULL;
    return item;
}

static Value run_new(Value type, Value parent, Value key) {
    if (!pyc_is_a(parent, &pyc_groupby_type)) {
        return pyc_raise(&pyc_TypeError, "_grouper() argument 1 must be itertools.groupby, not %T", parent);
    }
    Run *self = pyc_instantiate((Type *)type, sizeof *self);
    self->parent = (GroupBy *)parent;
    self->parent->run_key = key;
    return self->parent->run = (Value)self;
}

static Value run_reduce(Run *self) {
    if (self->parent->run == (Value)self) {
        return pyc_deprecated_recipe(self, pyc_tuple_of((Value)self->parent, self->parent->run_key), PYC_NULL);
    }
    Value ended = pyc_iter(pyc_tuple_new(0));
    return pyc_call_named(PYC_NAME("__reduce__"), &ended, 1);
}

Type pyc_grouper_type = {
    ITERTOOL(pyc_grouper_type, "_grouper", Run, run_next),
    .create = {"_grouper(parent, key, /)", run_new},
    .methods = (const Method[]){{"__reduce__()", run_reduce}, {0}},
};

static Value groupby_next(Value value) {
    GroupBy *self = (GroupBy *)value;
    self->run = PYC_NULL;
    Value continues;
    while ((continues = continues_run(self)) == PYC_TRUE) self->item = PYC_NULL;
    if (!is_item(continues)) return continues;
    return pyc_tuple_of(self->key, run_new((Value)&pyc_grouper_type, value, self->key));
}

static Value groupby_reduce(GroupBy *self) {
    Value function = self->key_function ? self->key_function : PYC_NONE;
    Value state = self->item && self->run_key ? pyc_tuple_of(self->key, self->item, self->run_key) : PYC_NULL;
    return pyc_deprecated_recipe(self, pyc_tuple_of(pyc_walk_iterator(&self->source), function), state);
}

static Value groupby_set_state(GroupBy *self, Value state) {
    const Value *items = pyc_state_items(state, 3, 3);
    if (!items) return PYC_NULL;
    self->key = items[0];
    self->item = items[1];
    self->run_key = items[2];
    return PYC_NONE;
}

Type pyc_groupby_type = {
    ITERTOOL(pyc_groupby_type, "groupby", GroupBy, groupby_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"groupby(iterable, key=)", groupby_new},
    .methods = (const Method[]){PICKLING(groupby), {0}},
};

enum { BLOCK_ITEMS = 60 };

/* A stretch of the items that tees share. Blocks link forwards only, so those that all have passed are collected. */
typedef struct Block {
    struct Block *following;
    int32_t count;
    bool is_fetching;
    Value items[BLOCK_ITEMS];
} Block;

typedef struct Tee {
    Object head;
    Value source;
    Block *block;
    int64_t position;
} Tee;

static Value tee_next(Value value) {
    Tee *self = (Tee *)value;
    if (self->position == BLOCK_ITEMS) {
        if (!self->block->following) self->block->following = pyc_allocate(sizeof(Block));
        self->block = self->block->following;
        self->position = 0;
    }
    Block *block = self->block;
    if (self->position == block->count) {
        if (block->is_fetching) return pyc_raise(&pyc_RuntimeError, "cannot re-enter the tee iterator");
        block->is_fetching = true;
        Value item = pyc_next(self->source);
        block->is_fetching = false;
        if (!is_item(item)) return item;
        block->items[block->count++] = item;
    }
    return block->items[self->position++];
}

static Type tee_type;

static Value tee_new(Value type, Value iterable) {
    Value source = pyc_iter(iterable);
    if (!source) return PYC_NULL;
    Tee *self = pyc_instantiate((Type *)type, sizeof *self);
    *self =
        pyc_is_exact(source, &tee_type) ? *(Tee *)source : (Tee){self->head, source, pyc_allocate(sizeof(Block)), 0};
    return (Value)self;
}

static Value tee_copy(Value self) { return tee_new((Value)&tee_type, self); }

static Type tee_type = {
    ITERTOOL(tee_type, "_tee", Tee, tee_next),
    .flags = PYC_TYPE_WEAK,
    .create = {"_tee(iterable, /)", tee_new},
    .methods = (const Method[]){{"__copy__()", tee_copy}, {0}},
};

Value pyc_tee(Value iterable, Value count) {
    int64_t wanted = 2;
    if (count && pyc_to_index(count, &pyc_OverflowError, &wanted) < 0) return PYC_NULL;
    if (wanted < 0) return pyc_raise(&pyc_ValueError, "n must be >= 0");
    Value first = wanted ? pyc_iter(iterable) : PYC_NONE;
    if (first && wanted && !pyc_type_lookup(pyc_type_of(first), PYC_NAME("__copy__"))) first = tee_copy(first);
    Value copies = first ? pyc_tuple_type.repeat(pyc_tuple_of(first), wanted) : PYC_NULL;
    for (int64_t i = 1; copies && i < wanted; i++) {
        if (!(pyc_tuple_items(copies)[i] = pyc_call_named(PYC_NAME("__copy__"), &first, 1))) return PYC_NULL;
    }
    return copies;
}
