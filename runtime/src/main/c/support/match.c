/* The parts of `match` that depend on the subject's class. */
#include "pyc.h"

Value pyc_op_is_sequence(Value subject) { return pyc_bool(pyc_type_of(subject)->flags & PYC_TYPE_SEQUENCE); }

Value pyc_op_is_mapping(Value subject) { return pyc_bool(pyc_type_of(subject)->flags & PYC_TYPE_MAPPING); }

/* Goes through get(), so that a defaultdict gains no key. */
static Value find_key(Value mapping, Value key) {
    if (pyc_is_exact(mapping, &pyc_dict_type)) return pyc_dict_find(mapping, key);
    Value missing = pyc_call((Value)&pyc_object_type, NULL, 0, PYC_NULL);
    if (!missing) return PYC_NULL;
    Value value = pyc_call_named(PYC_NAME("get"), (Value[]){mapping, key, missing}, 3);
    return value == missing ? PYC_DONE : value;
}

/* Whether items[index] equals an earlier item; -1 on failure. */
static int is_repeated(const Value *items, int64_t index) {
    for (int64_t i = 0; i < index; i++) {
        int same = pyc_same_or_equal(items[i], items[index]);
        if (same) return same;
    }
    return 0;
}

Value pyc_op_match_keys(Value mapping, Value keys) {
    Value values = pyc_tuple_new(pyc_tuple_length(keys));
    for (int64_t i = 0; values && i < pyc_tuple_length(keys); i++) {
        Value key = pyc_tuple_items(keys)[i];
        int repeated = is_repeated(pyc_tuple_items(keys), i);
        if (repeated < 0) return PYC_NULL;
        if (repeated) return pyc_raise(&pyc_ValueError, "mapping pattern checks duplicate key (%R)", key);
        Value value = find_key(mapping, key);
        if (!value || value == PYC_DONE) return value;
        pyc_tuple_items(values)[i] = value;
    }
    return values;
}

Value pyc_op_require_class(Value value) {
    if (pyc_is_a(value, &pyc_type_type)) return PYC_NONE;
    return pyc_raise(&pyc_TypeError, "called match pattern must be a class");
}

Value pyc_op_has_match_args(Value class, Value names) {
    if (!pyc_is_a(class, &pyc_type_type)) return PYC_FALSE;
    Value actual = pyc_type_lookup((Type *)class, PYC_NAME("__match_args__"));
    int64_t count = pyc_tuple_length(names);
    if (!actual || !pyc_is_exact_tuple(actual) || pyc_tuple_length(actual) < count) return PYC_FALSE;
    for (int64_t i = 0; i < count; i++) {
        if (pyc_tuple_items(actual)[i] != pyc_tuple_items(names)[i]) return PYC_FALSE;
    }
    return PYC_TRUE;
}

/* The class's __match_args__, or PYC_DONE if its one positional pattern takes the subject itself. */
static Value positional_names(Type *type, int64_t count) {
    Value names = pyc_find_attribute((Value)type, PYC_NAME("__match_args__"));
    if (!names) return PYC_NULL;
    if (names != PYC_DONE && !pyc_is_exact(names, &pyc_tuple_type))
        return pyc_raise(&pyc_TypeError, "%s.__match_args__ must be a tuple (got %T)", type->name, names);
    int64_t allowed = names != PYC_DONE ? pyc_tuple_length(names) : (type->flags & PYC_TYPE_MATCH_SELF) != 0;
    if (count <= allowed) return names;
    return pyc_raise(&pyc_TypeError, "%s() accepts %ld positional sub-pattern%s (%ld given)", type->name, allowed,
                     allowed == 1 ? "" : "s", count);
}

Value pyc_op_match_attributes(Value subject, Value class, Value positional, Value keywords) {
    Type *type = (Type *)class;
    int64_t count = pyc_small_value(positional), total = count + pyc_tuple_length(keywords);
    Value declared = positional_names(type, count);
    if (!declared) return PYC_NULL;
    Value values = pyc_tuple_new(total);
    Value names[total];
    for (int64_t i = 0; values && i < total; i++) {
        if (i < count && declared == PYC_DONE) {
            names[i] = PYC_NONE;
            pyc_tuple_items(values)[i] = subject;
            continue;
        }
        Value name = names[i] = i < count ? pyc_tuple_items(declared)[i] : pyc_tuple_items(keywords)[i - count];
        if (!pyc_is_exact_str(name))
            return pyc_raise(&pyc_TypeError, "__match_args__ elements must be strings (got %T)", name);
        if (is_repeated(names, i))
            return pyc_raise(&pyc_TypeError, "%s() got multiple sub-patterns for attribute %R", type->name, name);
        Value value = pyc_find_attribute(subject, pyc_intern(name));
        if (!value || value == PYC_DONE) return value;
        pyc_tuple_items(values)[i] = value;
    }
    return values;
}
