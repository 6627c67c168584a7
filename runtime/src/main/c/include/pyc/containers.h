/* tuple, list, dict, set, range and slice. */
#pragma once

#include "pyc/memory.h"
#include "pyc/number.h"

/* For a function whose loop gains much from wider vectors than every x86-64 has. The program chooses at start-up. */
#ifdef __x86_64__
#define PYC_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define PYC_WIDE_VECTORS
#endif
enum { PYC_WORTH_VECTORS = 16 }; /* items */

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

/* ABI up to `stop`, for a range that has the type's own shape: its numbers and length fit in int64_t. */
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

extern Tuple pyc_empty_tuple;
static inline Value pyc_tuple_new(int64_t length) { /* the caller fills it in */
    if (length == 0) return (Value)&pyc_empty_tuple;
    Tuple *tuple = pyc_try_allocate(sizeof(Tuple), length, sizeof(Value), true);
    if (tuple) *tuple = (Tuple){{&pyc_tuple_type.shape}, length};
    return (Value)tuple;
}
static inline int64_t pyc_tuple_length(Value tuple) { return ((Tuple *)tuple)->length; }
static inline Value *pyc_tuple_items(Value tuple) { return ((Tuple *)tuple)->items; }
static inline Value pyc_pair(Value first, Value second) {
    Tuple *pair = pyc_allocate(sizeof(Tuple) + 2 * sizeof(Value));
    *pair = (Tuple){{&pyc_tuple_type.shape}, 2};
    pair->items[0] = first;
    pair->items[1] = second;
    return (Value)pair;
}
Value pyc_tuple_from(Value iterable);
#define pyc_tuple_of(...) pyc_build_tuple((Value[]){__VA_ARGS__}, sizeof((Value[]){__VA_ARGS__}) / sizeof(Value))

Value pyc_list_new(void);
Value pyc_list_of_objects(const Value *items, int64_t count); /* which no narrower storage could hold */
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

/* The slots and methods, for callers that know the type. They take the Values of their signatures in the method
 * tables, and ignore a subclass's overrides. */
Value pyc_tuple_get_item(Value tuple, Value key);
Value pyc_tuple_get_slice(Value tuple, Value start, Value stop, Value step);
Value pyc_tuple_concat(Value tuple, Value other);
Value pyc_tuple_step(Value tuple, int64_t *cursor);
int pyc_tuple_contains(Value tuple, Value item);
int64_t pyc_tuple_hash(Value tuple);
void pyc_forget_hashes(void); /* of inner tuples; see nested_hash.c */
Value pyc_tuple_compare(Value tuple, Value other, CompareOp op);
int pyc_tuple_equal(Value left, Value right);
int pyc_tuple_less(Value left, Value right);
Value pyc_tuple_index(Value tuple, Value item, Value start, Value stop);
Value pyc_tuple_count(Value tuple, Value item);

static inline bool pyc_is_exact_tuple(Value value) {
    return pyc_is_pointer(value) && ((Object *)value)->shape == &pyc_tuple_type.shape;
}
static inline bool pyc_is_exact_list(Value value) {
    return pyc_is_pointer(value) && ((Object *)value)->shape->type == &pyc_list_type;
}
Value pyc_list_get_item(Value list, Value key);
int pyc_list_set_item(Value list, Value key, Value item); /* PYC_NULL deletes */
int pyc_list_put(Value list, int64_t index, Value item);  /* the index is within bounds */
Value pyc_list_get_slice(Value list, Value start, Value stop, Value step);
Value pyc_list_set_slice(Value list, Value start, Value stop, Value step, Value iterable); /* PYC_NULL deletes */
Value pyc_list_step(Value list, int64_t *cursor);
int pyc_list_equal(Value left, Value right);
int pyc_list_contains(Value list, Value item);
Value pyc_list_concat(Value list, Value other);
Value pyc_list_repeat(Value list, int64_t count);
Value pyc_list_extend(Value list, Value iterable);
Value pyc_list_insert(Value list, Value index, Value item);
Value pyc_list_pop(Value list, Value index);
Value pyc_list_remove(Value list, Value item);
Value pyc_list_index(Value list, Value item, Value start, Value stop);
Value pyc_list_count(Value list, Value item);
Value pyc_list_clear(Value list);
Value pyc_list_copy(Value list);
Value pyc_list_reverse(Value list);
Value pyc_list_reversed(Value list); /* the iterator */
Value pyc_list_sort(Value list, Value key, Value reverse);

Value pyc_dict_get_item(Value dict, Value key);           /* calls a subclass's __missing__ */
int pyc_dict_set_item(Value dict, Value key, Value value); /* PYC_NULL deletes */
int pyc_dict_contains(Value dict, Value key);
Value pyc_dict_step(Value dict, int64_t *cursor);
Value pyc_dict_step_values(Value dict, int64_t *cursor), pyc_dict_step_items(Value dict, int64_t *cursor);
Value pyc_dict_get(Value dict, Value key, Value fallback);
Value pyc_dict_setdefault(Value dict, Value key, Value fallback);
Value pyc_dict_pop(Value dict, Value key, Value fallback);
Value pyc_dict_popitem(Value dict);
Value pyc_dict_clear(Value dict);
Value pyc_dict_keys(Value dict), pyc_dict_values(Value dict), pyc_dict_items(Value dict);
int pyc_dict_merge(Value dict, Value source); /* dict.update(source): a mapping, or an iterable of pairs */
extern Type pyc_dict_keys_type, pyc_dict_values_type, pyc_dict_items_type;

Value pyc_set_new(void);
Value pyc_set_from(Value iterable);
Value pyc_frozenset_constant(const Value *items, int64_t count); /* ordered as CPython's compiler leaves it */
Value pyc_set_step(Value set, int64_t *cursor);
Value pyc_set_add(Value set, Value item);
Value pyc_set_discard(Value set, Value item);
Value pyc_set_remove(Value set, Value item);
Value pyc_set_pop(Value set);
Value pyc_set_copy(Value set);
Value pyc_set_clear(Value set);
Value pyc_set_or(Value, Value), pyc_set_and(Value, Value), pyc_set_sub(Value, Value), pyc_set_xor(Value, Value);
Value pyc_set_isdisjoint(Value set, Value other), pyc_set_issubset(Value set, Value other);
Value pyc_set_issuperset(Value set, Value other);

Value pyc_slice_indices(Value slice, Value length);
Value pyc_range_new(Value start, Value stop, Value step); /* range(start, stop, step); trailing ones may be PYC_NULL */

/* A field of a named tuple. */
typedef struct TupleField {
    Object head;
    int64_t index;
    Value doc;
} TupleField;
Value pyc_tuple_field_bind(Value self, Value instance, Value owner);

/* As pyc_step on a dict, but gives the address of the key, which the value follows. */
Value pyc_dict_step_entry(Value dict, Value *cursor);
