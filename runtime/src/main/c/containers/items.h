/* Hashing and comparing the items of containers, with the everyday kinds (small ints, floats, strs and tuples of them)
 * decided inline; and the algorithms that all sequences share. */
#pragma once

#include "pyc.h"

#define PYC_INLINE static inline __attribute__((always_inline))

/* A zeroed instance of `type`, which is `exact` or a subclass. */
static inline void *pyc_container_new(Type *type, Type *exact, size_t size) {
    if (type != exact) return pyc_instantiate(type, size);
    Object *object = pyc_allocate(size);
    object->shape = &exact->shape;
    return object;
}

/* Hands back a table that was outgrown, if it is large enough to matter. */
static inline void pyc_release_if_large(void *block, int64_t size) {
    if (size >= 32 * 1024) pyc_release(block);
}

/* CPython's hash of a tuple is a round of xxHash for each item. */
#define PYC_XX_START UINT64_C(2870177450012600261)
static inline uint64_t pyc_xx_round(uint64_t state, uint64_t lane) {
    return __builtin_rotateleft64(state + lane * UINT64_C(14029467366897019727), 31) * UINT64_C(11400714785074694791);
}
static inline int64_t pyc_xx_finish(uint64_t state) { return state == UINT64_MAX ? 1546275796 : state; }

int64_t pyc_hash_nested(Value item);

PYC_INLINE int64_t pyc_hash_tuple_inline(Value tuple) {
    uint64_t state = PYC_XX_START;
    int64_t length = pyc_tuple_length(tuple);
    for (int64_t i = 0; i < length; i++) {
        Value item = pyc_tuple_items(tuple)[i];
        int64_t lane = pyc_likely(pyc_is_small(item)) ? pyc_hash_int64(pyc_small_value(item))
                       : pyc_is_exact_str(item)       ? pyc_str_hash(item)
                                                      : pyc_hash_nested(item);
        if (pyc_unlikely(lane == -1)) return -1;
        state = pyc_xx_round(state, lane);
    }
    return pyc_xx_finish(state + (length ^ PYC_XX_START ^ 3527539));
}

PYC_INLINE int64_t pyc_hash_item(Value item) {
    if (pyc_is_small(item)) return pyc_hash_int64(pyc_small_value(item));
    if (pyc_is_exact_str(item)) return pyc_str_hash(item);
    int64_t (*hash)(Value) = pyc_slots_of(item)->hash;
    if (hash == pyc_tuple_hash) return pyc_hash_tuple_inline(item);
    return hash == pyc_identity_hash ? pyc_hash_address(item) : hash(item);
}

/* Most keys are short, and a branch on their length would often be mispredicted. So this loads 16 bytes of each, which
 * is harmless within a page, and ignores those past the end. */
PYC_INLINE bool pyc_same_text(Value left, Value right) {
    enum { SPAN = 16, PAGE = 4096 };
    const Str *a = (Str *)left, *b = (Str *)right;
    if (a->length != b->length || a->width != b->width) return false;
    uint64_t size = a->length * a->width;
    bool is_near_edge = ((uintptr_t)a->data % PAGE > PAGE - SPAN) | ((uintptr_t)b->data % PAGE > PAGE - SPAN);
    if (pyc_unlikely(size - 1 >= SPAN || is_near_edge)) return size == 0 || memcmp(a->data, b->data, size) == 0;
    unsigned __int128 x, y;
    memcpy(&x, a->data, SPAN);
    memcpy(&y, b->data, SPAN);
    return (x ^ y) << (SPAN - size) * 8 == 0;
}

/* The quick comparisons run no Python code, and give this when it would take some. */
enum { PYC_UNDECIDED = 2 };

PYC_INLINE int pyc_equal_scalars_quickly(Value a, Value b) {
    if (a == b) return true;
    if (pyc_is_small(a & b)) return false;
    const Shape *shape = pyc_is_pointer(a | b) ? ((Object *)a)->shape : NULL;
    bool is_text = shape == &pyc_str_type.shape || shape == &pyc_bytes_type.shape;
    return is_text && shape == ((Object *)b)->shape ? pyc_same_text(a, b) : PYC_UNDECIDED;
}

PYC_INLINE int pyc_equal_quickly(Value a, Value b) {
    if (a == b || !pyc_is_exact_tuple(a) || !pyc_is_exact_tuple(b)) return pyc_equal_scalars_quickly(a, b);
    if (pyc_tuple_length(a) != pyc_tuple_length(b)) return PYC_UNDECIDED;
    for (int64_t i = 0; i < pyc_tuple_length(a); i++) {
        int equal = pyc_equal_scalars_quickly(pyc_tuple_items(a)[i], pyc_tuple_items(b)[i]);
        if (equal != true) return equal;
    }
    return true;
}

PYC_INLINE int pyc_equal_items(Value a, Value b) {
    int equal = pyc_equal_quickly(a, b);
    return equal != PYC_UNDECIDED ? equal : pyc_same_or_equal(a, b);
}

int pyc_less_rarer_item(Value a, Value b);

/* Tuples, named or not, mostly differ in a leading number. A subclass that overrides a comparison has another slot. */
PYC_INLINE int pyc_less_item(Value a, Value b) {
    if (pyc_is_small(a & b)) return (int64_t)a < (int64_t)b;
    if (pyc_is_tagged_float(a) && pyc_is_tagged_float(b)) return pyc_untag_float(a) < pyc_untag_float(b);
    const Shape *shape = pyc_is_pointer(a | b) ? ((Object *)a)->shape : NULL;
    if (!shape || shape != ((Object *)b)->shape || shape->type->compare != pyc_tuple_compare) {
        return pyc_less_rarer_item(a, b);
    }
    if (pyc_likely(pyc_tuple_length(a) && pyc_tuple_length(b))) {
        Value x = pyc_tuple_items(a)[0], y = pyc_tuple_items(b)[0];
        if (pyc_is_small(x & y) && x != y) return (int64_t)x < (int64_t)y;
        if (pyc_is_tagged_float(x) && pyc_is_tagged_float(y) && x != y && pyc_untag_float(x) != pyc_untag_float(y)) {
            return pyc_untag_float(x) < pyc_untag_float(y);
        }
    }
    return pyc_tuple_less(a, b);
}

/* A sequence starts like Sized, and is read through a function. Comparing items may change its length. */
typedef Value (*ItemReader)(Value sequence, int64_t index);
static inline int64_t pyc_size_of(Value container) { return ((Sized *)container)->length; }

enum { PYC_SEARCH_FAILED = -1, PYC_ABSENT = -2 };

PYC_INLINE int64_t pyc_sequence_find(Value sequence, ItemReader at, Value item, int64_t start, int64_t stop) {
    for (int64_t i = start; i < stop && i < pyc_size_of(sequence); i++) {
        int equal = pyc_equal_items(at(sequence, i), item);
        if (equal) return equal < 0 ? PYC_SEARCH_FAILED : i;
    }
    return PYC_ABSENT;
}

static inline int pyc_was_found(int64_t position) { return position == PYC_SEARCH_FAILED ? -1 : position >= 0; }

/* The items before `start` are known to be equal. */
PYC_INLINE Value pyc_sequence_compare_from(int64_t start, Value left, Value right, ItemReader at, CompareOp op) {
    for (int64_t i = start; i < pyc_size_of(left) && i < pyc_size_of(right); i++) {
        Value a = at(left, i), b = at(right, i);
        int equal = pyc_equal_items(a, b);
        if (equal < 0) return PYC_NULL;
        if (!equal && (i >= pyc_size_of(left) || i >= pyc_size_of(right))) break;
        if (!equal) return op == PYC_EQ || op == PYC_NE ? pyc_bool(op == PYC_NE) : pyc_compare(a, b, op);
    }
    int64_t excess = pyc_size_of(left) - pyc_size_of(right);
    return pyc_bool(pyc_order_satisfies((excess > 0) - (excess < 0), op));
}

PYC_INLINE Value pyc_sequence_compare(Value left, Value right, ItemReader at, CompareOp op) {
    return pyc_sequence_compare_from(0, left, right, at, op);
}

static inline bool pyc_lengths_decide(Value left, Value right, CompareOp op) {
    return (op == PYC_EQ || op == PYC_NE) && pyc_size_of(left) != pyc_size_of(right);
}

Value pyc_sequence_count(Value sequence, ItemReader at, Value item);
/* Reads the optional bounds of an index() method. */
int pyc_search_bounds(Value sequence, Value start, Value stop, int64_t *first, int64_t *end);
/* The reprs of the items, with commas between; "..." for a sequence that is already being printed. */
Value pyc_sequence_repr(Value sequence, ItemReader at, const char *opening, const char *closing);

/* Reads a subscript that has __index__, counting from the end if it is negative; `complaint` is for IndexError. */
static inline int pyc_resolve_index(Value sequence, Value key, const char *complaint, int64_t *out) {
    if (pyc_likely(pyc_is_small(key))) {
        *out = pyc_small_value(key);
    } else if (pyc_to_index(key, &pyc_IndexError, out) < 0) {
        return -1;
    }
    if (*out < 0) *out += pyc_size_of(sequence);
    return pyc_likely((uint64_t)*out < (uint64_t)pyc_size_of(sequence)) ? 0 : pyc_fail(&pyc_IndexError, complaint);
}

/* A slice that runs backwards has its ends between -1 and length - 1. */
static inline int64_t pyc_clamp_end(int64_t end, int64_t length, bool is_backwards) {
    if (end < 0) return end < -length ? -is_backwards : end + length;
    return end >= length ? length - is_backwards : end;
}

/* Where insert() puts an item. */
static inline int64_t pyc_clamp_index(int64_t index, int64_t length) { return pyc_clamp_end(index, length, false); }

static inline bool pyc_is_slice(Value key) { return pyc_is_exact(key, &pyc_slice_type); }
static inline bool pyc_is_index(Value key) {
    return pyc_likely(pyc_is_small(key)) || (!pyc_is_slice(key) && pyc_has_index(key));
}
/* Resolves a slice that has no step or the step -1, and whose ends are small ints or absent. */
PYC_INLINE bool pyc_slice_is_plain(Value start, Value stop, Value step, int64_t length, SliceBounds *out) {
    bool has_plain_ends = (pyc_is_small(start) || pyc_omitted(start)) && (pyc_is_small(stop) || pyc_omitted(stop));
    bool is_backwards = step == pyc_small(-1);
    if (!has_plain_ends || !(is_backwards || pyc_omitted(step))) return false;
    int64_t low = -is_backwards, high = length - is_backwards;
    int64_t first = is_backwards ? high : low, end = is_backwards ? low : high;
    if (pyc_is_small(start)) first = pyc_clamp_end(pyc_small_value(start), length, is_backwards);
    if (pyc_is_small(stop)) end = pyc_clamp_end(pyc_small_value(stop), length, is_backwards);
    int64_t count = is_backwards ? first - end : end - first;
    *out = (SliceBounds){first, end, is_backwards ? -1 : 1, count > 0 ? count : 0};
    return true;
}
/* As pyc_slice_resolve, but takes the length after any __index__ method has run. */
int pyc_slice_resolve_in(Value sequence, Value start, Value stop, Value step, SliceBounds *out);

/* memmove. Most containers are short, and a few overlapping moves copy them without a call. */
PYC_INLINE void pyc_copy_words(void *to, const void *from, int64_t count) {
    typedef uint64_t Four __attribute__((vector_size(32), aligned(8)));
    uint64_t *out = to;
    const uint64_t *in = from;
    if (count > 8) {
        memmove(out, in, count * sizeof *in);
    } else if (count >= 4) {
        Four first = *(const Four *)in, last = *(const Four *)(in + count - 4);
        *(Four *)out = first;
        *(Four *)(out + count - 4) = last;
    } else if (count > 0) {
        uint64_t first = in[0], middle = in[count / 2], last = in[count - 1];
        out[0] = first;
        out[count / 2] = middle;
        out[count - 1] = last;
    }
}

/* Moving items of `size` bytes each. */
void pyc_items_gather(void *to, const void *from, const SliceBounds *bounds, int size);
void pyc_items_scatter(void *to, const SliceBounds *bounds, const void *from, int size);
void pyc_items_delete(void *items, int64_t length, const SliceBounds *bounds, int size);
void pyc_items_reverse(void *items, int64_t length, int size);
enum { PYC_FEW_COPIES = 8 }; /* fewer are quicker made one by one than by doubling */
void pyc_items_repeat(void *items, int64_t filled_bytes, int64_t total_bytes);

/* (type(self), arguments, self.__getstate__()), for __reduce__. */
Value pyc_reduce_to(Value self, Value arguments);

/* An iterator whose cursor does not start at 0, because it runs backwards or notices changes to its container. */
typedef struct CountingCursor {
    Object head;
    Value container; /* PYC_NULL once it has ended */
    Value (*step)(Value, int64_t *);
    int64_t cursor, remaining;
} CountingCursor;

#define PYC_COUNTING_CURSOR_TYPE(variable, type_name)                                                                  \
    Type variable = {PYC_TYPE(variable, type_name), .iter = pyc_self, .next = pyc_counting_cursor_next,                \
                     .methods = pyc_counting_cursor_methods}
Value pyc_cursor_at(Type *type, Value container, Value (*step)(Value, int64_t *), int64_t cursor);
Value pyc_counting_cursor_next(Value self);
extern const Method pyc_counting_cursor_methods[];
