/* Calls with *arguments or **keywords. */
#include "pyc.h"

/* "module.function()", as messages about a call's arguments name the callee. */
static Value describe(Value callee) {
    Value name = pyc_find_attribute(callee, PYC_NAME("__qualname__"));
    if (name == PYC_DONE) return pyc_str(callee);
    Value module = name ? pyc_find_attribute(callee, PYC_NAME("__module__")) : PYC_NULL;
    if (!module) return PYC_NULL;
    bool is_shown = module != PYC_DONE && pyc_is_str(module) && !pyc_str_equal(module, PYC_NAME("builtins"));
    return is_shown ? pyc_str_format("%S.%S()", module, name) : pyc_str_format("%S()", name);
}

static Value reject(const char *format, Value callee, Value culprit) {
    Value name = describe(callee);
    return name ? pyc_raise(&pyc_TypeError, format, name, culprit) : PYC_NULL;
}

static Value add_keyword(Value dict, Value key, Value value, Value callee) {
    int64_t before = pyc_dict_length(dict);
    if (!value || pyc_dict_store(dict, key, value) < 0) return PYC_NULL;
    if (pyc_dict_length(dict) > before) return PYC_NONE;
    return reject("%S got multiple values for keyword argument '%S'", callee, key);
}

Value pyc_op_merge_keywords(Value dict, Value mapping, Value callee) {
    Value key, value;
    if (pyc_is_exact(mapping, &pyc_dict_type) && pyc_dict_length(mapping) == 0) return PYC_NONE;
    if (pyc_is_a(mapping, &pyc_dict_type) && pyc_slots_of(mapping)->iter == pyc_dict_type.iter) {
        for (int64_t position = 0; pyc_dict_next(mapping, &position, &key, &value);) {
            if (!add_keyword(dict, key, value, callee)) return PYC_NULL;
        }
        return PYC_NONE;
    }
    Value keys = pyc_find_attribute(mapping, PYC_NAME("keys"));
    if (keys == PYC_DONE) return reject("%S argument after ** must be a mapping, not %T", callee, mapping);
    if (!keys || !(keys = pyc_call(keys, NULL, 0, PYC_NULL)) || !(keys = pyc_list_from(keys))) return PYC_NULL;
    for (int64_t i = 0; i < pyc_list_length(keys); i++) {
        key = pyc_list_at(keys, i);
        if (!add_keyword(dict, key, pyc_op_get_item(mapping, key), callee)) return PYC_NULL;
    }
    return PYC_NONE;
}

Value pyc_op_join_arguments(Value tuple, Value iterable) {
    if (!pyc_is_exact_tuple(iterable)) {
        Value items = pyc_list_new();
        if (!pyc_op_list_extend(items, iterable) || !(iterable = pyc_op_list_to_tuple(items))) return PYC_NULL;
    }
    return pyc_tuple_concat(tuple, iterable);
}

Value pyc_op_call_spread(Value callee, Value arguments, Value keywords) {
    enum { FEW = 8 };
    int64_t named = keywords ? pyc_dict_length(keywords) : 0;
    if (named == 0 && pyc_is_exact_list(arguments) && pyc_list_length(arguments) <= FEW) {
        Value few[FEW];
        for (int64_t i = 0; i < pyc_list_length(arguments); i++) few[i] = pyc_list_at(arguments, i);
        return pyc_call(callee, few, pyc_list_length(arguments), PYC_NULL);
    }
    if (!pyc_is_exact_tuple(arguments)) {
        if (!pyc_is_iterable(arguments)) {
            return reject("%S argument after * must be an iterable, not %T", callee, arguments);
        }
        if (!(arguments = pyc_tuple_from(arguments))) return PYC_NULL;
    }
    int64_t positional = pyc_tuple_length(arguments);
    if (named == 0) return pyc_call(callee, pyc_tuple_items(arguments), positional, PYC_NULL);

    Value *all = pyc_try_allocate(0, positional + named, sizeof(Value), true);
    Value names = all ? pyc_tuple_new(named) : PYC_NULL, key;
    if (!names) return PYC_NULL;
    memcpy(all, pyc_tuple_items(arguments), (size_t)positional * sizeof(Value));
    for (int64_t position = 0, i = 0; i < named; i++) {
        pyc_dict_next(keywords, &position, &key, &all[positional + i]);
        if (!pyc_is_str(key)) return pyc_raise(&pyc_TypeError, "keywords must be strings");
        pyc_tuple_items(names)[i] = key;
    }
    return pyc_call(callee, all, positional, names);
}
