/* The iterator types: enumerate, zip, map, filter and reversed. */
#include "../containers/items.h"
#include "walk.h"

/* A subclass with an __init__ of its own may take keywords that the type's __new__ knows nothing of. */
static int refuse_keywords(Value type, Type *base, Value keywords) {
    if (!keywords || !pyc_dict_length(keywords)) return 0;
    Value name = PYC_NAME("__init__");
    if (pyc_type_lookup((Type *)type, name) != pyc_type_lookup(base, name)) return 0;
    return pyc_fail(&pyc_TypeError, "%s() takes no keyword arguments", base->name);
}

typedef struct Enumerate {
    Object head;
    Value count;
    Walk walk;
} Enumerate;

static Value enumerate_new(Value type, Value iterable, Value start) {
    Enumerate *self = pyc_container_new((Type *)type, &pyc_enumerate_type, sizeof(Enumerate));
    self->count = start ? pyc_to_int(start) : pyc_small(0);
    return self->count && walk_start(&self->walk, iterable) == 0 ? (Value)self : PYC_NULL;
}

static Value enumerate_next(Value value) {
    Enumerate *self = (Enumerate *)value;
    Value item = walk_next(&self->walk), count = self->count;
    if (!is_item(item)) return item;
    self->count = pyc_is_small(count) ? pyc_int(pyc_small_value(count) + 1) : pyc_int_add(count, pyc_small(1));
    return pyc_pair(count, item);
}

static Value enumerate_reduce(Value self) {
    Value arguments = pyc_tuple_of(pyc_walk_iterator(&((Enumerate *)self)->walk), ((Enumerate *)self)->count);
    return recipe_for(self, arguments, PYC_NULL);
}

Type pyc_enumerate_type = {
    PYC_TYPE(pyc_enumerate_type, "enumerate"),
    .size = sizeof(Enumerate),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_GENERIC,
    .create = {"enumerate(iterable, start=)", enumerate_new},
    .iter = pyc_self,
    .next = enumerate_next,
    .methods = (const Method[]){{"__reduce__()", enumerate_reduce}, {0}},
};

/* zip and map: several walks that move together. */
typedef struct Abreast {
    Object head;
    Value function; /* for map */
    Unary direct;   /* the same, if it is one of C's */
    Walk *walks;    /* `few`, if they fit */
    int32_t count;
    bool is_strict; /* for zip */
    Walk few[2];
} Abreast;

static Abreast *abreast_new(Value type, const Value *iterables, int64_t count) {
    Abreast *self = pyc_instantiate((Type *)type, sizeof(Abreast));
    self->count = (int32_t)count;
    if (!(self->walks = count <= 2 ? self->few : pyc_try_allocate(0, count, sizeof(Walk), true))) return NULL;
    for (int64_t i = 0; i < count; i++) {
        if (walk_start(&self->walks[i], iterables[i]) < 0) return NULL;
    }
    return self;
}

static Value abreast_reduce(Value value) {
    Abreast *self = (Abreast *)value;
    Value arguments = pyc_build_list(&self->function, self->function != PYC_NULL);
    for (int i = 0; i < self->count; i++) pyc_list_append(arguments, pyc_walk_iterator(&self->walks[i]));
    return recipe_for(value, pyc_tuple_from(arguments), self->is_strict ? PYC_TRUE : PYC_NULL);
}

static Value zip_set_state(Value self, Value strict) {
    int is_strict = pyc_truth(strict);
    ((Abreast *)self)->is_strict = is_strict > 0;
    return is_strict < 0 ? PYC_NULL : PYC_NONE;
}

static Value zip_new(Value type, Value iterables, Value strict) {
    int is_strict = strict ? pyc_truth(strict) : 0;
    Abreast *self = is_strict < 0 ? NULL : abreast_new(type, pyc_tuple_items(iterables), pyc_tuple_length(iterables));
    if (self) self->is_strict = is_strict;
    return (Value)self;
}

static Value raise_uneven(int index, const char *comparative) {
    return pyc_raise(&pyc_ValueError, "zip() argument %d is %s than argument%s%d", index + 1, comparative,
                     index == 1 ? " " : "s 1-", index);
}

static Value check_all_ended(Abreast *self, int ended) {
    if (ended > 0) return raise_uneven(ended, "shorter");
    for (int i = 1; i < self->count; i++) {
        Value item = walk_next(&self->walks[i]);
        if (item != PYC_DONE) return item ? raise_uneven(i, "longer") : PYC_NULL;
    }
    return PYC_DONE;
}

/* Takes an item from each walk. Gives None if all had one, else PYC_DONE or PYC_NULL. */
static inline Value zip_step(Abreast *self, Value *items) {
    for (int i = 0, count = self->count; i < count; i++) {
        Value item = items[i] = walk_next(&self->walks[i]);
        if (!is_item(item)) return item && self->is_strict ? check_all_ended(self, i) : item;
    }
    return PYC_NONE;
}

static Value zip_next(Value value) {
    Abreast *self = (Abreast *)value;
    if (!self->count) return PYC_DONE;
    Value tuple = pyc_tuple_new(self->count);
    Value outcome = tuple ? zip_step(self, pyc_tuple_items(tuple)) : PYC_NULL;
    return outcome == PYC_NONE ? tuple : outcome;
}

Type pyc_zip_type = {
    PYC_TYPE(pyc_zip_type, "zip"),
    .size = sizeof(Abreast),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"zip(*iterables, strict=)", zip_new},
    .iter = pyc_self,
    .next = zip_next,
    .methods = (const Method[]){{"__reduce__()", abreast_reduce}, {"__setstate__(state, /)", zip_set_state}, {0}},
};

static Value map_new(Value type, Value arguments, Value keywords) {
    if (refuse_keywords(type, &pyc_map_type, keywords) < 0) return PYC_NULL;
    if (pyc_tuple_length(arguments) < 2) return pyc_raise(&pyc_TypeError, "map() must have at least two arguments.");
    Abreast *self = abreast_new(type, pyc_tuple_items(arguments) + 1, pyc_tuple_length(arguments) - 1);
    if (self) self->direct = pyc_direct_form(self->function = pyc_tuple_items(arguments)[0]);
    return (Value)self;
}

static __attribute__((noinline)) Value map_several(Abreast *self) {
    Value items[self->count], outcome = zip_step(self, items);
    return outcome == PYC_NONE ? end_on_stop(pyc_call(self->function, items, self->count, PYC_NULL)) : outcome;
}

static Value map_next(Value value) {
    Abreast *self = (Abreast *)value;
    if (self->count > 1) return map_several(self);
    Value item = walk_next(self->few);
    if (!is_item(item)) return item;
    return end_on_stop(self->direct ? self->direct(item) : pyc_call_with(self->function, item));
}

Type pyc_map_type = {
    PYC_TYPE(pyc_map_type, "map"),
    .size = sizeof(Abreast),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"map(*args, **kwargs)", map_new},
    .iter = pyc_self,
    .next = map_next,
    .methods = (const Method[]){{"__reduce__()", abreast_reduce}, {0}},
};

static int64_t left_in(const Walk *walk) {
    bool is_sequence = walk->step == pyc_list_step || walk->step == pyc_tuple_step;
    int64_t left = is_sequence ? pyc_size_of(walk->source) - walk->cursor : 0;
    return left > 0 ? left : 0;
}

int64_t pyc_items_left(Value iterator) {
    const Type *type = pyc_type_of(iterator);
    if (type == &pyc_enumerate_type) return left_in(&((Enumerate *)iterator)->walk);
    if (type != &pyc_zip_type && type != &pyc_map_type) return 0;
    const Abreast *self = (Abreast *)iterator;
    int64_t fewest = self->count ? INT64_MAX : 0;
    for (int i = 0; i < self->count; i++) {
        if (left_in(&self->walks[i]) < fewest) fewest = left_in(&self->walks[i]);
    }
    return fewest;
}

typedef struct Filter {
    Object head;
    Value predicate;
    Walk walk;
} Filter;

static Value filter_new(Value type, Value predicate, Value iterable, Value keywords) {
    if (refuse_keywords(type, &pyc_filter_type, keywords) < 0) return PYC_NULL;
    Filter *self = pyc_container_new((Type *)type, &pyc_filter_type, sizeof(Filter));
    self->predicate = predicate;
    return walk_start(&self->walk, iterable) < 0 ? PYC_NULL : (Value)self;
}

static Value filter_next(Value value) {
    Filter *self = (Filter *)value;
    Value item;
    while (is_item(item = walk_next(&self->walk))) {
        Value verdict = self->predicate == PYC_NONE ? item : pyc_call_with(self->predicate, item);
        int is_kept = pyc_is_small(verdict) ? verdict != pyc_small(0) : verdict ? pyc_truth(verdict) : -1;
        if (is_kept) return is_kept > 0 ? item : end_on_stop(PYC_NULL);
    }
    return item;
}

static Value filter_reduce(Value self) {
    Value arguments = pyc_tuple_of(((Filter *)self)->predicate, pyc_walk_iterator(&((Filter *)self)->walk));
    return recipe_for(self, arguments, PYC_NULL);
}

Type pyc_filter_type = {
    PYC_TYPE(pyc_filter_type, "filter"),
    .size = sizeof(Filter),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"filter(function, iterable, /, **kwargs)", filter_new},
    .iter = pyc_self,
    .next = filter_next,
    .methods = (const Method[]){{"__reduce__()", filter_reduce}, {0}},
};

typedef struct Reversed {
    Object head;
    Value sequence;
    int64_t remaining;
} Reversed;

static Value reversed_new(Value type, Value sequence) {
    if (pyc_is_exact_list(sequence)) return pyc_list_reversed(sequence);
    Value method = pyc_type_lookup(pyc_type_of(sequence), PYC_NAME("__reversed__"));
    if (method && method != PYC_NONE) return pyc_call_special(PYC_NAME("__reversed__"), &sequence, 1);
    if (method || !pyc_is_sequence(sequence)) {
        return pyc_raise(&pyc_TypeError, "'%T' object is not reversible", sequence);
    }
    int64_t length = pyc_length(sequence);
    if (length < 0) return PYC_NULL;
    Reversed *self = pyc_instantiate((Type *)type, sizeof(Reversed));
    self->sequence = sequence;
    self->remaining = length;
    return (Value)self;
}

static Value reversed_next(Value value) {
    Reversed *self = (Reversed *)value;
    if (!self->remaining) return PYC_DONE;
    Value item = pyc_op_get_item(self->sequence, pyc_int(--self->remaining));
    if (item) return item;
    self->remaining = 0;
    return pyc_absorb(&pyc_IndexError) ? PYC_DONE : end_on_stop(PYC_NULL);
}

static Value reversed_length_hint(Value value) {
    Reversed *self = (Reversed *)value;
    int64_t length = self->remaining ? pyc_length(self->sequence) : 0;
    return length < 0 ? PYC_NULL : pyc_int(length < self->remaining ? 0 : self->remaining);
}

static Value reversed_reduce(Value value) {
    const Reversed *self = (Reversed *)value;
    return pyc_tuple_of((Value)pyc_type_of(value), pyc_tuple_of(self->sequence), pyc_int(self->remaining - 1));
}

static Value reversed_set_state(Value value, Value state) {
    Reversed *self = (Reversed *)value;
    int64_t index, length = pyc_length(self->sequence);
    if (length < 0 || pyc_to_index(state, &pyc_OverflowError, &index) < 0) return PYC_NULL;
    self->remaining = index < 0 ? 0 : index < length ? index + 1 : length;
    return PYC_NONE;
}

Type pyc_reversed_type = {
    PYC_TYPE(pyc_reversed_type, "reversed"),
    .size = sizeof(Reversed),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"reversed(sequence, /)", reversed_new},
    .iter = pyc_self,
    .next = reversed_next,
    .methods = (const Method[]){{"__length_hint__()", reversed_length_hint},
                                {"__reduce__()", reversed_reduce},
                                {"__setstate__(state, /)", reversed_set_state},
                                {0}},
};
