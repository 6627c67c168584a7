/* The iterators that count, repeat, join, filter and cut; and the definition of _native_itertools. */
#include "itertools.h"

typedef struct Count {
    Object head;
    Value next, step;
} Count;

static bool is_number(Value value) {
    Type *type = pyc_type_of(value);
    return pyc_has_index(value) || pyc_is_a(value, &pyc_complex_type) || pyc_type_lookup(type, PYC_NAME("__float__")) ||
           pyc_type_lookup(type, PYC_NAME("__int__"));
}

static Value count_new(Value type, Value start, Value step) {
    Count *self = pyc_instantiate((Type *)type, sizeof *self);
    self->next = start ? start : pyc_small(0);
    self->step = step ? step : pyc_small(1);
    return is_number(self->next) && is_number(self->step) ? (Value)self
                                                          : pyc_raise(&pyc_TypeError, "a number is required");
}

static Value sum_of(Value left, Value right) {
    return pyc_is_small(left & right) ? pyc_int(pyc_small_value(left) + pyc_small_value(right))
                                      : pyc_op_add(left, right);
}

static Value count_next(Value value) {
    Count *self = (Count *)value;
    Value current = self->next, following = sum_of(current, self->step);
    if (!following) return PYC_NULL;
    self->next = following;
    return current;
}

static Value count_repr(Value value) {
    const Count *self = (Count *)value;
    Value name = pyc_type_short_name(pyc_type_of(value));
    if (pyc_is_int(self->step) && pyc_int_exact(self->step) == pyc_small(1)) {
        return pyc_str_format("%S(%R)", name, self->next);
    }
    return pyc_str_format("%S(%R, %R)", name, self->next, self->step);
}

static Value count_reduce(Count *self) {
    return pyc_tuple_of((Value)pyc_type_of((Value)self), pyc_tuple_of(self->next, self->step));
}

static Type count_type = {
    ITERTOOL(count_type, "count", Count, count_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"count(start=, step=)", count_new},
    .methods = (const Method[]){{"__reduce__()", count_reduce}, {0}},
    .repr = count_repr,
};

enum { FOR_EVER = -1 };

typedef struct Repeat {
    Object head;
    Value item;
    int64_t left;
} Repeat;

static Value repeat_new(Value type, Value item, Value times) {
    Repeat *self = pyc_instantiate((Type *)type, sizeof *self);
    self->item = item;
    if (times && pyc_to_index(times, &pyc_OverflowError, &self->left) < 0) return PYC_NULL;
    self->left = !times ? FOR_EVER : self->left < 0 ? 0 : self->left;
    return (Value)self;
}

static Value repeat_next(Value value) {
    Repeat *self = (Repeat *)value;
    if (self->left == 0) return PYC_DONE;
    self->left -= self->left > 0;
    return self->item;
}

static Value repeat_length_hint(Repeat *self) {
    return self->left == FOR_EVER ? pyc_raise(&pyc_TypeError, "len() of unsized object") : pyc_int(self->left);
}

static Value repeat_repr(Value value) {
    const Repeat *self = (Repeat *)value;
    Value name = pyc_type_short_name(pyc_type_of(value));
    return pyc_str_format(self->left == FOR_EVER ? "%S(%R)" : "%S(%R, %ld)", name, self->item, self->left);
}

static Type repeat_type = {
    ITERTOOL(repeat_type, "repeat", Repeat, repeat_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"repeat(object, times=)", repeat_new},
    .methods = (const Method[]){{"__length_hint__()", repeat_length_hint}, {0}},
    .repr = repeat_repr,
};

/* The layout of the iterators that read one source with the help of a function or of what they remember. */
typedef struct Stage {
    Object head;
    Walk source;
    Value function;
    Value memory;
    int64_t progress;
} Stage;

static Value stage_new(Value type, Value function, Value iterable) {
    Stage *self = pyc_instantiate((Type *)type, sizeof *self);
    self->function = function;
    return walk_start(&self->source, iterable) < 0 ? PYC_NULL : (Value)self;
}

static Value cycle_new(Value type, Value iterable) {
    Stage *self = (Stage *)stage_new(type, PYC_NULL, iterable);
    if (self) self->memory = pyc_list_new();
    return (Value)self;
}

/* `progress` is 0 while the source lasts, and then one more than the position of the item that was last given. */
static Value cycle_next(Value value) {
    Stage *self = (Stage *)value;
    Value item = self->progress ? PYC_DONE : walk_next(&self->source);
    if (item != PYC_DONE) return item && pyc_list_append(self->memory, item) ? item : PYC_NULL;
    int64_t length = pyc_list_length(self->memory);
    self->progress = self->progress < length ? self->progress + 1 : 1;
    return length ? pyc_list_at(self->memory, self->progress - 1) : PYC_DONE;
}

static Value accumulate_new(Value type, Value iterable, Value function, Value initial) {
    Stage *self = (Stage *)stage_new(type, function, iterable);
    if (self && !pyc_omitted(initial)) self->memory = initial;
    return (Value)self;
}

static Value accumulate_next(Value value) {
    Stage *self = (Stage *)value;
    Value total = self->memory && !self->progress ? self->memory : walk_next(&self->source);
    if (is_item(total) && self->progress) {
        bool adds = pyc_omitted(self->function);
        total = adds ? sum_of(self->memory, total) : end_on_stop(pyc_call_with(self->function, self->memory, total));
    }
    if (!is_item(total)) return total;
    self->progress = 1;
    return self->memory = total;
}

/* True or False for what the function says of an item; or PYC_DONE or PYC_NULL, which it also passes on. */
static Value verdict_on(Value function, Value item) {
    Value verdict = is_item(item) && function ? end_on_stop(pyc_call_with(function, item)) : item;
    int truth = is_item(verdict) ? pyc_truth(verdict) : 0;
    return truth < 0 ? PYC_NULL : is_item(verdict) ? pyc_bool(truth) : verdict;
}

static Value first_false(Stage *self, Value function) {
    Value item, verdict;
    do verdict = verdict_on(function, item = walk_next(&self->source));
    while (verdict == PYC_TRUE);
    return verdict == PYC_FALSE ? item : verdict;
}

static Value filterfalse_next(Value value) {
    Stage *self = (Stage *)value;
    return first_false(self, self->function == PYC_NONE ? PYC_NULL : self->function);
}

static Value dropwhile_next(Value value) {
    Stage *self = (Stage *)value;
    if (self->progress) return walk_next(&self->source);
    Value item = first_false(self, self->function);
    self->progress = is_item(item);
    return item;
}

static Value takewhile_next(Value value) {
    Stage *self = (Stage *)value;
    Value item = self->progress ? PYC_DONE : walk_next(&self->source), verdict = verdict_on(self->function, item);
    self->progress |= verdict == PYC_FALSE;
    return verdict == PYC_TRUE ? item : verdict ? PYC_DONE : PYC_NULL;
}

static Value starmap_next(Value value) {
    Stage *self = (Stage *)value;
    Value item = walk_next(&self->source), args = is_item(item) ? pyc_tuple_from(item) : item;
    return is_item(args)
               ? end_on_stop(pyc_call(self->function, pyc_tuple_items(args), pyc_tuple_length(args), PYC_NULL))
               : args;
}

#define STAGE_TYPE(name, signature, constructor)                                                                       \
    static Type name##_type = {ITERTOOL(name##_type, #name, Stage, name##_next), .flags = PYC_TYPE_SUBCLASSABLE,       \
                               .create = {#name signature, constructor}}
STAGE_TYPE(cycle, "(iterable, /)", cycle_new);
STAGE_TYPE(accumulate, "(iterable, func=, *, initial=)", accumulate_new);
STAGE_TYPE(filterfalse, "(function, iterable, /)", stage_new);
STAGE_TYPE(dropwhile, "(predicate, iterable, /)", stage_new);
STAGE_TYPE(takewhile, "(predicate, iterable, /)", stage_new);
STAGE_TYPE(starmap, "(function, iterable, /)", stage_new);

/* For chain, the iterables and the current one; for compress, the data and the selectors. */
typedef struct TwoWalks {
    Object head;
    Walk outer, inner;
} TwoWalks;

static Value compress_new(Value type, Value outer, Value inner) {
    TwoWalks *self = pyc_instantiate((Type *)type, sizeof *self);
    return walk_start(&self->outer, outer) < 0 || walk_start(&self->inner, inner) < 0 ? PYC_NULL : (Value)self;
}

static Value compress_next(Value value) {
    TwoWalks *self = (TwoWalks *)value;
    for (;;) {
        Value item = walk_next(&self->outer);
        Value verdict = is_item(item) ? verdict_on(PYC_NULL, walk_next(&self->inner)) : item;
        if (verdict != PYC_FALSE) return verdict == PYC_TRUE ? item : verdict;
    }
}

static Type compress_type = {
    ITERTOOL(compress_type, "compress", TwoWalks, compress_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"compress(data, selectors)", compress_new},
};

static Value chain_new(Value type, Value iterables) { return compress_new(type, iterables, pyc_tuple_new(0)); }

static Value chain_next(Value value) {
    TwoWalks *self = (TwoWalks *)value;
    Value item;
    while (pyc_unlikely((item = walk_next(&self->inner)) == PYC_DONE)) {
        Value iterable = walk_next(&self->outer);
        Walk following;
        bool has_started = is_item(iterable) && walk_start(&following, iterable) == 0;
        self->inner = has_started ? following : pyc_walk_over(pyc_tuple_new(0));
        if (has_started) continue;
        self->outer = self->inner;
        return iterable == PYC_DONE ? PYC_DONE : PYC_NULL;
    }
    return item;
}

static Type chain_type = {
    ITERTOOL(chain_type, "chain", TwoWalks, chain_next),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_GENERIC,
    .create = {"chain(*iterables)", chain_new},
    .methods = (const Method[]){{"class from_iterable(iterable, /)", chain_new}, {0}},
};

typedef struct Cut {
    Object head;
    Walk source;
    int64_t taken, wanted, stop, step;
} Cut;

/* Leaves the bound alone for None or an omitted argument. */
static bool read_bound(Value argument, int64_t least, int64_t *bound) {
    if (pyc_omitted(argument)) return true;
    bool is_index = pyc_to_index(argument, &pyc_OverflowError, bound) == 0;
    pyc_pending = PYC_NULL;
    return is_index && *bound >= least;
}

static Value islice_new(Value type, Value iterable, Value start, Value stop, Value step) {
    static const char limits[] = "for islice() must be None or an integer: 0 <= x <= sys.maxsize.";
    Cut *self = pyc_instantiate((Type *)type, sizeof *self);
    self->stop = INT64_MAX;
    self->step = 1;
    if (!read_bound(stop ? stop : start, 0, &self->stop)) return pyc_raise(&pyc_ValueError, "Stop argument %s", limits);
    if (stop && !read_bound(start, 0, &self->wanted)) return pyc_raise(&pyc_ValueError, "Indices %s", limits);
    if (!read_bound(step, 1, &self->step)) {
        return pyc_raise(&pyc_ValueError, "Step for islice() must be a positive integer or None.");
    }
    return walk_start(&self->source, iterable) < 0 ? PYC_NULL : (Value)self;
}

static Value islice_next(Value value) {
    Cut *self = (Cut *)value;
    Value item = PYC_NONE;
    while (self->taken < self->wanted && is_item(item = walk_next(&self->source))) self->taken++;
    if (is_item(item)) item = self->taken < self->stop ? walk_next(&self->source) : PYC_DONE;
    if (!is_item(item)) return self->wanted = self->stop = 0, item;
    self->taken++;
    self->wanted = self->step < self->stop - self->wanted ? self->wanted + self->step : self->stop;
    return item;
}

static Type islice_type = {
    ITERTOOL(islice_type, "islice", Cut, islice_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"islice(iterable, start, stop=, step=, /)", islice_new},
};

const NativeModule pyc_native_itertools = {
    .name = "itertools",
    .functions = (const Method[]){{"tee(iterable, n=, /)", pyc_tee}, {0}},
    .types = (Type *const[]){&accumulate_type, &pyc_batched_type, &chain_type, &pyc_combinations_type,
                             &pyc_combinations_with_replacement_type, &compress_type, &count_type, &cycle_type,
                             &dropwhile_type, &filterfalse_type, &pyc_groupby_type, &islice_type, &pyc_pairwise_type,
                             &pyc_permutations_type, &pyc_product_type, &repeat_type, &starmap_type, &takewhile_type,
                             &pyc_zip_longest_type, NULL},
};
