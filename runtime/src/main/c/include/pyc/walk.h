/* Iteration from C that needs no iterator object for a container. */
#pragma once

#include "pyc/containers.h"

/* Loops over any iterable: `while (pyc_walk(&walk, &item))`. Afterwards `item` is PYC_NULL if that failed. */
typedef struct Walk {
    Value source; /* PYC_NULL if the iterable was not one */
    Value (*step)(Value, int64_t *); /* NULL if the source is an iterator */
    int64_t cursor;
} Walk;

static inline Walk pyc_walk_over(Value iterable) {
    Value (*step)(Value, int64_t *) = pyc_slots_of(iterable)->step;
    return (Walk){step ? iterable : pyc_iter(iterable), step, 0};
}

/* The next item, PYC_DONE or PYC_NULL. An indirect call would cost more than all the rest of a step through a list. */
static inline Value pyc_walk_on(Walk *walk) {
    if (walk->step == pyc_list_step) {
        return walk->cursor < pyc_list_length(walk->source) ? pyc_list_at(walk->source, walk->cursor++) : PYC_DONE;
    }
    return walk->step ? walk->step(walk->source, &walk->cursor) : walk->source ? pyc_next(walk->source) : PYC_NULL;
}

/* The iterator that a walk reads from here on, for __reduce__. */
Value pyc_walk_iterator(Walk *walk);

static inline bool pyc_walk(Walk *walk, Value *item) {
    *item = pyc_walk_on(walk);
    return *item && *item != PYC_DONE;
}
