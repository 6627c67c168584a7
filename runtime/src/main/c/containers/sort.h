/* The two sorts behind list.sort(). Both are stable. */
#pragma once

#include "list.h"

/* Sorts without comparing if the keys are ints, floats or strs, or tuples or lists of them, as far as ties reach.
 * `keys` may be the list itself. Gives 1 if it has sorted, and 0, with nothing moved, if the keys are not that plain.
 */
int pyc_radix_sort(List *list, const List *keys, bool is_reversed);

typedef struct KeyedItem {
    Value key, item;
} KeyedItem;

/* Makes the very comparisons that CPython does, so that the result is the same even for keys that are not totally
 * ordered. If one fails, the items are left in some order. */
int pyc_merge_sort(KeyedItem *items, int64_t count);
