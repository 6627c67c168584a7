/* What OrderedDict and Counter need beyond a dict's own methods. */
#include "../containers/dict.h"

static bool check_dict(Value value) {
    return pyc_is_dict(value) || pyc_raise(&pyc_TypeError, "expected a dict, not '%T'", value);
}

static Value move_to_front(Value dict, Value key) {
    return check_dict(dict) ? pyc_dict_move_to_front(dict, key) : PYC_NULL;
}
static Value pop_first(Value dict) { return check_dict(dict) ? pyc_dict_pop_first(dict) : PYC_NULL; }

/* Adds one for each item, passing by whatever a subclass overrides. */
static Value count_items(Value dict, Value iterable) {
    if (!check_dict(dict)) return PYC_NULL;
    Value item;
    for (Walk walk = pyc_walk_over(iterable); pyc_walk(&walk, &item);) {
        Value count = pyc_dict_get(dict, item, pyc_small(0));
        if (!count || !(count = pyc_op_add(count, pyc_small(1))) || pyc_dict_store(dict, item, count) < 0) {
            return PYC_NULL;
        }
    }
    return item ? PYC_NONE : PYC_NULL;
}

static Value mark_as_ordered(Value class) {
    pyc_ordered_dict_class = (Type *)class;
    return PYC_NONE;
}

static const Method functions[] = {
    {"count_items(dict, iterable, /)", count_items},
    {"mark_as_ordered(cls, /)", mark_as_ordered},
    {"move_to_front(dict, key, /)", move_to_front},
    {"pop_first(dict, /)", pop_first},
    {0},
};

const NativeModule pyc_native_mappings = {.name = "collections", .functions = functions};
