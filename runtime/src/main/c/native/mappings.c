/* What OrderedDict and Counter need beyond a dict's own methods. */
#include "../call/builtin.h"
#include "../containers/dict.h"

static bool check_dict(Value value) {
    return pyc_is_dict(value) || pyc_raise(&pyc_TypeError, "expected a dict, not '%T'", value);
}

static Value move_to_end(Value dict, Value key, Value last) {
    int is_last = last ? pyc_truth(last) : true;
    return is_last < 0 ? PYC_NULL : (is_last ? pyc_dict_move_to_back : pyc_dict_move_to_front)(dict, key);
}

static Value pop_item(Value dict, Value last) {
    int is_last = last ? pyc_truth(last) : true;
    if (is_last < 0) return PYC_NULL;
    if (pyc_dict_length(dict) == 0) return pyc_raise(&pyc_KeyError, "dictionary is empty");
    return is_last ? pyc_dict_popitem(dict) : pyc_dict_pop_first(dict);
}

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

/* Gives OrderedDict the methods that reorder it. */
static Value mark_as_ordered(Value class) {
    static const Method methods[] = {{"move_to_end(key, last=)", move_to_end}, {"popitem(last=)", pop_item}, {0}};
    pyc_ordered_dict_class = (Type *)class;
    for (const Method *method = methods; method->signature; method++) {
        Value descriptor = pyc_builtin_method((Type *)class, method);
        if (pyc_set_attribute(class, pyc_method_name(method), descriptor) < 0) return PYC_NULL;
    }
    return PYC_NONE;
}

static const Method functions[] = {
    {"count_items(dict, iterable, /)", count_items},
    {"mark_as_ordered(cls, /)", mark_as_ordered},
    {0},
};

const NativeModule pyc_native_mappings = {.name = "collections", .functions = functions};
