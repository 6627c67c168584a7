/* Walks as the built-in iterators keep them. */
#pragma once

#include "pyc.h"

static inline int walk_start(Walk *walk, Value iterable) {
    *walk = pyc_walk_over(iterable);
    return walk->source ? 0 : -1;
}

/* PYC_DONE at the end. A container that has ended stays so, even if it then grows. */
static inline __attribute__((always_inline)) Value walk_next(Walk *walk) {
    Value item = pyc_walk_on(walk);
    if (pyc_unlikely(item == PYC_DONE) && walk->step) *walk = (Walk){pyc_tuple_new(0), pyc_tuple_step, 0};
    return item;
}

/* What __reduce__ gives for an iterator. `state` may be PYC_NULL. */
static inline Value recipe_for(Value self, Value arguments, Value state) {
    Value type = (Value)pyc_type_of(self);
    return state ? pyc_tuple_of(type, arguments, state) : pyc_tuple_of(type, arguments);
}

static inline bool is_item(Value outcome) { return outcome != PYC_NULL && outcome != PYC_DONE; }

/* A StopIteration from a callback ends the iterator that called it. */
static inline Value end_on_stop(Value outcome) { return pyc_likely(outcome) ? outcome : pyc_done_if_stopped(outcome); }
