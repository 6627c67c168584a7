/* The iterators that count, repeat, join, filter and cut; and the definition of _native_itertools. */
#include "itertools.h"

/* Only a program that has the module `warnings` could ask to see this one. */
static bool warn_of_removal(void) {
    Value warn = pyc_import_attribute("warnings", "warn_explicit");
    if (!warn) return pyc_absorb(&pyc_ImportError);
    Value text = PYC_NAME("Pickle, copy, and deepcopy support will be removed from itertools in Python 3.14.");
    return pyc_call_with(warn, text, (Value)&pyc_DeprecationWarning, PYC_NAME("itertools"), pyc_small(0));
}

Value pyc_deprecated_recipe(void *self, Value arguments, Value state) {
    return warn_of_removal() ? recipe_for((Value)self, arguments, state) : PYC_NULL;
}

const Value *pyc_state_items(Value state, int64_t least, int64_t most) {
    if (!warn_of_removal()) return NULL;
    bool is_tuple = pyc_is_a(state, &pyc_tuple_type);
    if (is_tuple && pyc_tuple_length(state) >= least && pyc_tuple_length(state) <= most) return pyc_tuple_items(state);
    pyc_raise(&pyc_TypeError, is_tuple ? "state has the wrong length" : "state is not a tuple");
    return NULL;
}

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
    return pyc_deprecated_recipe(self, pyc_tuple_of(self->next, self->step), PYC_NULL);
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

static Value repeat_reduce(Repeat *self) {
    Value arguments = self->left == FOR_EVER ? pyc_tuple_of(self->item) : pyc_tuple_of(self->item, pyc_int(self->left));
    return pyc_deprecated_recipe(self, arguments, PYC_NULL);
}

static Type repeat_type = {
    ITERTOOL(repeat_type, "repeat", Repeat, repeat_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"repeat(object, times=)", repeat_new},
    .methods = (const Method[]){{"__length_hint__()", repeat_length_hint}, {"__reduce__()", repeat_reduce}, {0}},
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

static Value stage_reduce(Stage *self) {
    Value arguments = pyc_tuple_of(self->function, pyc_walk_iterator(&self->source));
    return pyc_deprecated_recipe(self, arguments, self->progress ? PYC_TRUE : PYC_NULL);
}

static Value stage_set_state(Stage *self, Value state) {
    int truth = pyc_truth(state);
    self->progress = truth > 0;
    return truth < 0 ? PYC_NULL : PYC_NONE;
}

static Value cycle_new(Value type, Value iterable) {
    Stage *self = (Stage *)stage_new(type, PYC_NULL, iterable);
    if (self) self->memory = pyc_list_new();
    return (Value)self;
}

/* A cycle's `progress` is one of these while the source lasts, and then how many items of this round it has given. */
enum { ALREADY_REMEMBERED = -1, REMEMBERING };

static Value cycle_next(Value value) {
    Stage *self = (Stage *)value;
    Value item = self->progress > 0 ? PYC_DONE : walk_next(&self->source);
    if (is_item(item) && self->progress == REMEMBERING && !pyc_list_append(self->memory, item)) return PYC_NULL;
    if (item != PYC_DONE) return item;
    int64_t length = pyc_list_length(self->memory);
    self->progress = self->progress > 0 && self->progress < length ? self->progress + 1 : 1;
    return length ? pyc_list_at(self->memory, self->progress - 1) : PYC_DONE;
}

static Value cycle_reduce(Stage *self) {
    Walk rest = {self->memory, pyc_list_type.step, self->progress};
    Value source = pyc_walk_iterator(self->progress > 0 ? &rest : &self->source);
    return pyc_deprecated_recipe(self, pyc_tuple_of(source), pyc_tuple_of(self->memory, pyc_bool(self->progress != 0)));
}

static Value cycle_set_state(Stage *self, Value state) {
    const Value *items = pyc_state_items(state, 2, 2);
    int64_t is_remembered;
    if (!items || pyc_to_index(items[1], &pyc_OverflowError, &is_remembered) < 0) return PYC_NULL;
    if (!pyc_is_a(items[0], &pyc_list_type)) {
        return pyc_raise(&pyc_TypeError, "argument 1 must be list, not %T", items[0]);
    }
    self->memory = items[0];
    self->progress = is_remembered ? ALREADY_REMEMBERED : REMEMBERING;
    return PYC_NONE;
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

static Type chain_type, islice_type;

/* A state of None is not restored, so a total of None goes before the source, as an initial value does. */
static Value accumulate_reduce(Stage *self) {
    Value source = pyc_walk_iterator(&self->source), function = self->function ? self->function : PYC_NONE;
    if (!self->memory || (self->progress && self->memory != PYC_NONE)) {
        return pyc_deprecated_recipe(self, pyc_tuple_of(source, function), self->memory);
    }
    if (!(source = pyc_call_with((Value)&chain_type, pyc_tuple_of(self->memory), source))) return PYC_NULL;
    if (!self->progress) return pyc_deprecated_recipe(self, pyc_tuple_of(source, function), PYC_NULL);
    Value totals = pyc_call_with((Value)pyc_type_of((Value)self), source, function);
    Value rest = totals ? pyc_call_with((Value)&islice_type, totals, pyc_small(1), PYC_NONE) : PYC_NULL;
    return rest ? pyc_call_named(PYC_NAME("__reduce__"), &rest, 1) : PYC_NULL;
}

static Value accumulate_set_state(Stage *self, Value total) {
    self->memory = total;
    self->progress = 1;
    return PYC_NONE;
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

#define STAGE_TYPE(name, signature, kind)                                                                              \
    static Type name##_type = {ITERTOOL(name##_type, #name, Stage, name##_next), .flags = PYC_TYPE_SUBCLASSABLE,       \
                               .create = {#name signature, kind##_new},                                              \
                               .methods = (const Method[]){PICKLING(kind), {0}}}
STAGE_TYPE(cycle, "(iterable, /)", cycle);
STAGE_TYPE(accumulate, "(iterable, func=, *, initial=)", accumulate);
STAGE_TYPE(filterfalse, "(function, iterable, /)", stage);
STAGE_TYPE(dropwhile, "(predicate, iterable, /)", stage);
STAGE_TYPE(takewhile, "(predicate, iterable, /)", stage);
STAGE_TYPE(starmap, "(function, iterable, /)", stage);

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

static Value iterators_of(TwoWalks *self) {
    return pyc_tuple_of(pyc_walk_iterator(&self->outer), pyc_walk_iterator(&self->inner));
}

static Value compress_reduce(TwoWalks *self) { return pyc_deprecated_recipe(self, iterators_of(self), PYC_NULL); }

static Type compress_type = {
    ITERTOOL(compress_type, "compress", TwoWalks, compress_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"compress(data, selectors)", compress_new},
    .methods = (const Method[]){{"__reduce__()", compress_reduce}, {0}},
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

static Value chain_reduce(TwoWalks *self) { return pyc_deprecated_recipe(self, pyc_tuple_new(0), iterators_of(self)); }

static Value chain_set_state(TwoWalks *self, Value state) {
    const Value *iterators = pyc_state_items(state, 1, 2);
    if (!iterators) return PYC_NULL;
    int64_t count = pyc_tuple_length(state);
    for (int64_t i = 0; i < count; i++) {
        if (!pyc_slots_of(iterators[i])->next) return pyc_raise(&pyc_TypeError, "Arguments must be iterators.");
    }
    self->outer = (Walk){.source = iterators[0]};
    self->inner = count == 2 ? (Walk){.source = iterators[1]} : pyc_walk_over(pyc_tuple_new(0));
    return PYC_NONE;
}

static Type chain_type = {
    ITERTOOL(chain_type, "chain", TwoWalks, chain_next),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_GENERIC,
    .create = {"chain(*iterables)", chain_new},
    .methods = (const Method[]){{"class from_iterable(iterable, /)", chain_new}, PICKLING(chain), {0}},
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

static Value islice_reduce(Cut *self) {
    Value source = pyc_walk_iterator(&self->source), stop = self->stop == INT64_MAX ? PYC_NONE : pyc_int(self->stop);
    Value arguments = pyc_tuple_of(source, pyc_int(self->wanted), stop, pyc_int(self->step));
    return pyc_deprecated_recipe(self, arguments, pyc_int(self->taken));
}

static Value islice_set_state(Cut *self, Value taken) {
    return pyc_to_index(taken, &pyc_OverflowError, &self->taken) < 0 ? PYC_NULL : PYC_NONE;
}

static Type islice_type = {
    ITERTOOL(islice_type, "islice", Cut, islice_next),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"islice(iterable, start, stop=, step=, /)", islice_new},
    .methods = (const Method[]){PICKLING(islice), {0}},
};

const NativeModule pyc_native_itertools = {
    .name = "itertools",
    .functions = (const Method[]){{"tee(iterable, n=, /)", pyc_tee}, {0}},
    .types = (Type *const[]){&accumulate_type, &pyc_batched_type, &chain_type, &pyc_combinations_type,
                             &pyc_combinations_with_replacement_type, &compress_type, &count_type, &cycle_type,
                             &dropwhile_type, &filterfalse_type, &pyc_groupby_type, &islice_type, &pyc_pairwise_type,
                             &pyc_permutations_type, &pyc_product_type, &repeat_type, &starmap_type, &takewhile_type,
                             &pyc_zip_longest_type, &pyc_grouper_type, NULL},
};
