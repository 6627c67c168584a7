/* min, max and sorted. */
#include "../containers/list.h"
#include "../containers/set.h"
#include "walk.h"

static inline int beats(Value challenger, Value holder, CompareOp op) {
    if (pyc_is_exact_str(challenger) && pyc_is_exact_str(holder)) {
        return pyc_order_satisfies(pyc_str_order(challenger, holder), op);
    }
    if (op == PYC_LT) return pyc_less_item(challenger, holder);
    bool are_numbers = !pyc_is_pointer(challenger) && !pyc_is_pointer(holder);
    return are_numbers ? pyc_less_item(holder, challenger) : pyc_compare_truth(challenger, holder, op);
}

#define BETTER(item, best, op) ((op == PYC_LT ? item < best : item > best) ? item : best)

PYC_WIDE_VECTORS static int64_t extreme_int(const int64_t *items, int64_t count, CompareOp op) {
    int64_t flip = op == PYC_LT ? 0 : -1, best = items[0] ^ flip;
    for (int64_t i = 1; i < count; i++) best = BETTER((items[i] ^ flip), best, PYC_LT);
    return best ^ flip;
}

/* For a container that is not empty and holds bare numbers; else PYC_DONE. */
PYC_INLINE Value extreme_number(Value container, CompareOp op) {
    const Shape *shape = pyc_shape_of(container);
    const List *list = (List *)container;
    if (shape == &pyc_int_list_shape && list->length) return pyc_int(extreme_int(list->items, list->length, op));
    if (shape == &pyc_float_list_shape && list->length) {
        const double *items = list->items;
        double best = items[0];
        for (int64_t i = 1; i < list->length; i++) best = BETTER(items[i], best, op);
        return pyc_float(best);
    }
    const Set *set = (Set *)container;
    if ((shape->type != &pyc_set_type && shape->type != &pyc_frozenset_type) || set->has_hashes || !set->length) {
        return PYC_DONE;
    }
    int64_t best = op == PYC_LT ? INT64_MAX : INT64_MIN;
    FOR_EACH_SLOT(slot, set) best = BETTER((int64_t)set->keys[slot], best, op);
    return best;
}

PYC_INLINE Value extreme_of(Value iterable, Value key, Value fallback, CompareOp op) {
    Value best = pyc_omitted(key) ? extreme_number(iterable, op) : PYC_DONE, best_rank = PYC_NULL, item;
    if (best != PYC_DONE) return best;
    Walk walk = pyc_walk_over(iterable);
    while (pyc_walk(&walk, &item)) {
        Value rank = pyc_omitted(key) ? item : pyc_call_with(key, item);
        int wins = !rank ? -1 : !best_rank ? 1 : beats(rank, best_rank, op);
        if (wins < 0) return PYC_NULL;
        if (wins) best = item, best_rank = rank;
    }
    if (!item) return PYC_NULL;
    if (best_rank || fallback) return best_rank ? best : fallback;
    return pyc_raise(&pyc_ValueError, "%s() iterable argument is empty", op == PYC_LT ? "min" : "max");
}

Value pyc_min_of(Value iterable, Value key, Value fallback) { return extreme_of(iterable, key, fallback, PYC_LT); }
Value pyc_max_of(Value iterable, Value key, Value fallback) { return extreme_of(iterable, key, fallback, PYC_GT); }

/* The iterable that the arguments stand for. */
static Value candidates(const char *name, Value arguments, Value fallback) {
    int64_t count = pyc_tuple_length(arguments);
    if (count == 1) return pyc_tuple_items(arguments)[0];
    if (count == 0) return pyc_raise(&pyc_TypeError, "%s expected at least 1 argument, got 0", name);
    if (!fallback) return arguments;
    return pyc_raise(&pyc_TypeError, "Cannot specify a default for %s() with multiple positional arguments", name);
}

Value pyc_builtin_min(Value arguments, Value key, Value fallback) {
    return (arguments = candidates("min", arguments, fallback)) ? pyc_min_of(arguments, key, fallback) : PYC_NULL;
}

Value pyc_builtin_max(Value arguments, Value key, Value fallback) {
    return (arguments = candidates("max", arguments, fallback)) ? pyc_max_of(arguments, key, fallback) : PYC_NULL;
}

Value pyc_builtin_sorted(Value iterable, Value key, Value reverse) {
    Value list = pyc_list_from(iterable);
    return list && pyc_list_sort(list, key, reverse) ? list : PYC_NULL;
}
