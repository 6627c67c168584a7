/* tuple, list, dict, set, range and slice. */
#pragma once

#include "pyc/number.h"

/* ABI. */
typedef struct Tuple {
    Object head;
    int64_t length;
    Value items[];
} Tuple;

/* ABI. The shape gives the storage: Values, raw int64_t, raw doubles, or one byte for each bool.
 *
 * Specialised code guesses the storage from what the program puts in, so an exact list must have the narrowest storage
 * that its items allowed when it was built (a slice, copy, sum or sorted list too), and a list that is empty takes the
 * storage of its next item. It widens to Values when it must. Subclasses always hold Values. */
typedef struct List {
    Object head;
    int64_t length;
    void *items;
    int64_t capacity; /* in items of the present storage */
} List;

/* ABI up to `stop`, for a range whose numbers fit in int64_t. */
typedef struct Range {
    Object head;
    int64_t length;
    int64_t start, step, stop;
} Range;

/* Every dict and set starts like this. ABI. */
typedef struct Sized {
    Object head;
    int64_t length;
} Sized;

typedef struct Slice {
    Object head;
    Value start, stop, step;
} Slice;

extern Type pyc_tuple_type, pyc_list_type, pyc_dict_type, pyc_set_type, pyc_frozenset_type, pyc_range_type,
    pyc_slice_type;
/* ABI. An exact list of Values has pyc_list_type's own shape. */
extern Shape pyc_int_list_shape, pyc_float_list_shape, pyc_bool_list_shape;

Value pyc_tuple_new(int64_t length); /* the caller fills it in */
static inline int64_t pyc_tuple_length(Value tuple) { return ((Tuple *)tuple)->length; }
static inline Value *pyc_tuple_items(Value tuple) { return ((Tuple *)tuple)->items; }
Value pyc_tuple_from(Value iterable);
#define pyc_tuple_of(...) pyc_build_tuple((Value[]){__VA_ARGS__}, sizeof((Value[]){__VA_ARGS__}) / sizeof(Value))

Value pyc_list_new(void);
Value pyc_list_from(Value iterable);
Value pyc_list_append(Value list, Value item); /* None, or PYC_NULL */
static inline int64_t pyc_list_length(Value list) { return ((List *)list)->length; }
static inline Value pyc_list_at(Value list, int64_t index) {
    const List *l = (List *)list;
    switch (l->head.shape->storage) {
    case PYC_STORE_VALUES: return ((Value *)l->items)[index];
    case PYC_STORE_INTS: return pyc_int(((int64_t *)l->items)[index]);
    case PYC_STORE_FLOATS: return pyc_float(((double *)l->items)[index]);
    default: return pyc_bool(((uint8_t *)l->items)[index]);
    }
}

/* These ignore a subclass's overrides. */
Value pyc_dict_new(void);
Value pyc_dict_find(Value dict, Value key); /* PYC_DONE if it is missing */
int pyc_dict_store(Value dict, Value key, Value value);
Value pyc_dict_remove(Value dict, Value key); /* the old value, or PYC_DONE */
Value pyc_dict_copy(Value dict);
bool pyc_dict_next(Value dict, int64_t *position, Value *key, Value *value); /* position starts at 0 */
static inline int64_t pyc_dict_length(Value dict) { return ((Sized *)dict)->length; }

Value pyc_frozenset_from(Value iterable);
int pyc_set_contains(Value set, Value item);

typedef struct SliceBounds {
    int64_t start, stop, step, count;
} SliceBounds;
int pyc_slice_resolve(Value start, Value stop, Value step, int64_t length, SliceBounds *out);
