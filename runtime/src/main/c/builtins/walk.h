/* Iteration from C that needs no iterator object for a container. */
#pragma once

#include "pyc.h"

typedef struct Walk {
    Value source;
    Value (*step)(Value source, int64_t *cursor); /* NULL if the source is an iterator */
    int64_t cursor;
} Walk;

static inline int walk_start(Walk *walk, Value iterable) {
    Value source = pyc_op_iterate(iterable);
    if (!source) return -1;
    *walk = (Walk){source, source == iterable ? pyc_slots_of(source)->step : NULL, 0};
    return 0;
}

/* PYC_DONE at the end. A container that has ended stays so, even if it then grows. */
static inline Value walk_next(Walk *walk) {
    if (!walk->step) return pyc_next(walk->source);
    Value item = walk->step(walk->source, &walk->cursor);
    if (pyc_unlikely(item == PYC_DONE)) *walk = (Walk){pyc_tuple_new(0), pyc_tuple_step, 0};
    return item;
}

static inline bool is_item(Value outcome) { return outcome != PYC_NULL && outcome != PYC_DONE; }

/* A StopIteration from a callback ends the iterator that called it. */
static inline Value end_on_stop(Value outcome) { return pyc_likely(outcome) ? outcome : pyc_done_if_stopped(outcome); }
