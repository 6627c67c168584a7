/* min, max and sorted. */
#include "walk.h"

static inline int beats(Value challenger, Value holder, CompareOp op) {
    if (pyc_is_small(challenger & holder)) {
        return op == PYC_LT ? (int64_t)challenger < (int64_t)holder : (int64_t)challenger > (int64_t)holder;
    }
    if (pyc_is_tagged_float(challenger) && pyc_is_tagged_float(holder)) {
        double x = pyc_untag_float(challenger), y = pyc_untag_float(holder);
        return op == PYC_LT ? x < y : x > y;
    }
    if (pyc_is_exact_str(challenger) && pyc_is_exact_str(holder)) {
        return pyc_order_satisfies(pyc_str_order(challenger, holder), op);
    }
    return pyc_compare_truth(challenger, holder, op);
}

static inline Value extreme(const char *name, CompareOp op, Value arguments, Value key, Value fallback) {
    int64_t count = pyc_tuple_length(arguments);
    if (count == 0) return pyc_raise(&pyc_TypeError, "%s expected at least 1 argument, got 0", name);
    if (count > 1 && fallback) {
        return pyc_raise(&pyc_TypeError, "Cannot specify a default for %s() with multiple positional arguments", name);
    }
    Walk walk;
    if (walk_start(&walk, count == 1 ? pyc_tuple_items(arguments)[0] : arguments) < 0) return PYC_NULL;

    Value best = PYC_NULL, best_rank = PYC_NULL, item;
    while (is_item(item = walk_next(&walk))) {
        Value rank = pyc_omitted(key) ? item : pyc_call_with(key, item);
        int wins = !rank ? -1 : !best ? 1 : beats(rank, best_rank, op);
        if (wins < 0) return PYC_NULL;
        if (wins) best = item, best_rank = rank;
    }
    if (!item) return PYC_NULL;
    return best ? best : fallback ? fallback : pyc_raise(&pyc_ValueError, "%s() iterable argument is empty", name);
}

Value pyc_builtin_min(Value arguments, Value key, Value fallback) {
    return extreme("min", PYC_LT, arguments, key, fallback);
}
Value pyc_builtin_max(Value arguments, Value key, Value fallback) {
    return extreme("max", PYC_GT, arguments, key, fallback);
}

Value pyc_builtin_sorted(Value iterable, Value key, Value reverse) {
    Value list = pyc_list_from(iterable);
    return list && pyc_list_sort(list, key, reverse) ? list : PYC_NULL;
}
