/* What the files of _native_itertools share. */
#pragma once

#include "../builtins/walk.h"

/* Starts the initialiser of an iterator type. */
#define ITERTOOL(variable, name, Layout, next_function)                                                                \
    PYC_TYPE(variable, "itertools." name), .size = sizeof(Layout), .iter = pyc_self, .next = next_function

extern Type pyc_product_type, pyc_permutations_type, pyc_combinations_type, pyc_combinations_with_replacement_type;
extern Type pyc_batched_type, pyc_groupby_type, pyc_pairwise_type, pyc_zip_longest_type;
Value pyc_tee(Value iterable, Value count);
