/* The core of the heapq module. Programs can see a heap's list, so items move exactly as they do in CPython: a gap at
 * the top sinks to a leaf along the lesser children, and the new item rises from there.
 *
 * Each loop is compiled once for each storage that it can run on without calling out. */
#include "../containers/list.h"

typedef enum { ANY_ITEMS, RAW_INTS, RAW_FLOATS } Mode;

/* In a raw mode, an item is its word of the storage. */
PYC_INLINE Value item_at(const List *heap, int64_t index, Mode mode) {
    return mode == ANY_ITEMS ? pyc_list_at((Value)heap, index) : ((Value *)heap->items)[index];
}

/* Swapping, unlike carrying the item along, leaves the list whole for a comparison that looks at it or fails. */
PYC_INLINE void swap(List *heap, int64_t i, int64_t j, Mode mode) {
    if (mode == ANY_ITEMS && pyc_unlikely(pyc_storage(heap) == PYC_STORE_BOOLS)) {
        uint8_t *items = heap->items, held = items[i];
        items[i] = items[j];
        items[j] = held;
    } else {
        Value *items = heap->items, held = items[i];
        items[i] = items[j];
        items[j] = held;
    }
}

PYC_INLINE int is_less(List *heap, int64_t i, int64_t j, Mode mode) {
    if (mode == RAW_INTS) return ((int64_t *)heap->items)[i] < ((int64_t *)heap->items)[j];
    if (mode == RAW_FLOATS) return ((double *)heap->items)[i] < ((double *)heap->items)[j];
    int64_t length = heap->length;
    int less = pyc_less_item(item_at(heap, i, mode), item_at(heap, j, mode));
    if (pyc_likely(heap->length == length) || less < 0) return less;
    return pyc_fail(&pyc_RuntimeError, "list changed size during iteration");
}

PYC_INLINE int rise(List *heap, int64_t top, int64_t position, Mode mode) {
    while (position > top) {
        int64_t parent = (position - 1) >> 1;
        int less = is_less(heap, position, parent, mode);
        if (less <= 0) return less;
        swap(heap, position, parent, mode);
        position = parent;
    }
    return 0;
}

PYC_INLINE int sink(List *heap, int64_t top, Mode mode) {
    int64_t position = top, length = heap->length;
    for (int64_t child; (child = 2 * position + 1) < length; position = child) {
        int is_left_less = child + 1 < length ? is_less(heap, child, child + 1, mode) : true;
        if (pyc_unlikely(is_left_less < 0)) return -1;
        child += !is_left_less;
        swap(heap, position, child, mode);
    }
    return rise(heap, top, position, mode);
}

static int rise_from_end(List *heap) {
    List raw = *heap; /* a copy that stores to the items cannot alias */
    switch (pyc_storage(heap)) {
    case PYC_STORE_INTS: return rise(&raw, 0, heap->length - 1, RAW_INTS);
    case PYC_STORE_FLOATS: return rise(&raw, 0, heap->length - 1, RAW_FLOATS);
    default: return rise(heap, 0, heap->length - 1, ANY_ITEMS);
    }
}

static int sink_from(List *heap, int64_t top) {
    List raw = *heap;
    switch (pyc_storage(heap)) {
    case PYC_STORE_INTS: return sink(&raw, top, RAW_INTS);
    case PYC_STORE_FLOATS: return sink(&raw, top, RAW_FLOATS);
    default: return sink(heap, top, ANY_ITEMS);
    }
}

static inline bool check_list(Value heap, const char *argument) {
    if (pyc_likely(pyc_is_a(heap, &pyc_list_type))) return true;
    return pyc_raise(&pyc_TypeError, "%s must be list, not %s", argument,
                     heap == PYC_NONE ? "None" : pyc_type_name(heap));
}

static Value raise_empty(void) { return pyc_raise(&pyc_IndexError, "index out of range"); }

static Value replace_top(Value heap, Value item) {
    if (pyc_list_length(heap) == 0) return raise_empty();
    Value top = pyc_list_at(heap, 0);
    return pyc_list_put(heap, 0, item) < 0 || sink_from((List *)heap, 0) < 0 ? PYC_NULL : top;
}

Value pyc_heapq_heappush(Value heap, Value item) {
    if (!check_list(heap, "heappush() argument 1") || !pyc_list_append(heap, item)) return PYC_NULL;
    return pyc_none_unless_failed(rise_from_end((List *)heap));
}

Value pyc_heapq_heappop(Value heap) {
    if (!check_list(heap, "heappop() argument")) return PYC_NULL;
    if (pyc_list_length(heap) == 0) return raise_empty();
    Value last = pyc_list_pop(heap, PYC_NULL);
    return pyc_list_length(heap) ? replace_top(heap, last) : last;
}

Value pyc_heapq_heapreplace(Value heap, Value item) {
    return check_list(heap, "heapreplace() argument 1") ? replace_top(heap, item) : PYC_NULL;
}

Value pyc_heapq_heappushpop(Value heap, Value item) {
    if (!check_list(heap, "heappushpop() argument 1")) return PYC_NULL;
    int is_top_less = pyc_list_length(heap) ? pyc_less_item(pyc_list_at(heap, 0), item) : false;
    return is_top_less < 0 ? PYC_NULL : is_top_less ? replace_top(heap, item) : item;
}

Value pyc_heapq_heapify(Value heap) {
    if (!check_list(heap, "heapify() argument")) return PYC_NULL;
    for (int64_t top = pyc_list_length(heap) / 2 - 1; top >= 0; top--) {
        if (sink_from((List *)heap, top) < 0) return PYC_NULL;
    }
    return PYC_NONE;
}

static const Method functions[] = {
    {"heapify(heap, /)", pyc_heapq_heapify},
    {"heappop(heap, /)", pyc_heapq_heappop},
    {"heappush(heap, item, /)", pyc_heapq_heappush},
    {"heappushpop(heap, item, /)", pyc_heapq_heappushpop},
    {"heapreplace(heap, item, /)", pyc_heapq_heapreplace},
    {0},
};

const NativeModule pyc_native_heapq = {.name = "_heapq", .functions = functions};
