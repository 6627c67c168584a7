/* What the files of _native_itertools share. */
#pragma once

#include "../builtins/walk.h"

/* Starts the initialiser of an iterator type. */
#define ITERTOOL(variable, name, Layout, next_function)                                                                \
    PYC_TYPE(variable, "itertools." name), .size = sizeof(Layout), .iter = pyc_self, .next = next_function

/* The rows of a method table that copy and pickle an iterator, with the arguments and state that CPython's has. */
#define PICKLING(name) {"__reduce__()", name##_reduce}, {"__setstate__(state, /)", name##_set_state}

/* Like recipe_for, after the warning that Python 3.14 has no such thing. */
Value pyc_deprecated_recipe(void *self, Value arguments, Value state);
/* Warns likewise, and gives the items of a state, which must be a tuple of `least` to `most`. NULL on failure. */
const Value *pyc_state_items(Value state, int64_t least, int64_t most);

extern Type pyc_product_type, pyc_permutations_type, pyc_combinations_type, pyc_combinations_with_replacement_type;
extern Type pyc_batched_type, pyc_groupby_type, pyc_pairwise_type, pyc_zip_longest_type;
extern Type pyc_grouper_type;
Value pyc_tee(Value iterable, Value count);
