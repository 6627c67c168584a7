/* What copy and pickle ask of an object that does not say how to rebuild it. */
#include "shape.h"
#include "type.h"

/* A dict of the slots that hold a value. */
static Value slot_values(Value object) {
    Value mro = pyc_type_mro(pyc_type_of(object)), values = pyc_dict_new();
    for (int64_t i = 0; i < pyc_tuple_length(mro); i++) {
        Value names = pyc_ready((Type *)pyc_tuple_items(mro)[i])->details->slot_names;
        for (int64_t j = 0; names && j < pyc_list_length(names); j++) {
            Value name = pyc_list_at(names, j), value = pyc_find_attribute(object, name);
            if (!value || (value != PYC_DONE && pyc_dict_store(values, name, value) < 0)) return PYC_NULL;
        }
    }
    return values;
}

Value pyc_object_getstate(Value object) {
    Value attributes = pyc_has_attributes(object) ? pyc_instance_attributes(object) : PYC_NONE;
    Value slots = attributes ? slot_values(object) : PYC_NULL;
    if (!slots) return PYC_NULL;
    return pyc_dict_length(slots) ? pyc_tuple_of(attributes, slots) : attributes;
}

/* The arguments for __new__, as (args, kwargs), or PYC_DONE if the object names none. */
static Value new_arguments(Value object) {
    Value pair = pyc_call_special(PYC_NAME("__getnewargs_ex__"), &object, 1);
    if (pair == PYC_DONE) {
        Value args = pyc_call_special(PYC_NAME("__getnewargs__"), &object, 1);
        if (!args || args == PYC_DONE) return args;
        if (pyc_is_a(args, &pyc_tuple_type)) return pyc_tuple_of(args, pyc_dict_new());
        return pyc_raise(&pyc_TypeError, "__getnewargs__ should return a tuple, not '%T'", args);
    }
    if (!pair) return PYC_NULL;
    if (!pyc_is_a(pair, &pyc_tuple_type)) {
        return pyc_raise(&pyc_TypeError, "__getnewargs_ex__ should return a tuple, not '%T'", pair);
    }
    if (pyc_tuple_length(pair) != 2) {
        return pyc_raise(&pyc_ValueError, "__getnewargs_ex__ should return a tuple of len 2, not %ld",
                         pyc_tuple_length(pair));
    }
    for (int i = 0; i < 2; i++) {
        Type *expected = i ? &pyc_dict_type : &pyc_tuple_type;
        if (pyc_is_a(pyc_tuple_items(pair)[i], expected)) continue;
        return pyc_raise(&pyc_TypeError, "%s item of the tuple returned by __getnewargs_ex__ must be a %s, not '%T'",
                         i ? "second" : "first", expected->name, pyc_tuple_items(pair)[i]);
    }
    return pair;
}

/* Whether a built-in part of the object would be lost. */
static bool has_hidden_state(Type *type) {
    const Type *built_in = pyc_static_base(type);
    if (built_in == &pyc_object_type || built_in == &pyc_list_type || built_in == &pyc_dict_type) return false;
    return pyc_find_member(type, NULL, PYC_NAME("__getstate__")).owner == &pyc_object_type;
}

static Value dict_items_of(Value object) {
    if (!pyc_is_a(object, &pyc_dict_type)) return PYC_NONE;
    Value items = pyc_call_named(PYC_NAME("items"), &object, 1);
    return items ? pyc_iter(items) : PYC_NULL;
}

/* The form for protocol 2 and later. */
static Value reduce_through_new(Value object) {
    Type *type = pyc_slots_of(object);
    Value pair = new_arguments(object);
    if (!pair) return PYC_NULL;
    if (!type->creator || (pair == PYC_DONE && has_hidden_state(type))) {
        return pyc_raise(&pyc_TypeError, "cannot pickle '%T' object", object);
    }
    Value args = pair == PYC_DONE ? pyc_tuple_new(0) : pyc_tuple_items(pair)[0];
    bool has_keywords = pair != PYC_DONE && pyc_dict_length(pyc_tuple_items(pair)[1]) > 0;
    args = has_keywords ? pyc_tuple_of((Value)type, args, pyc_tuple_items(pair)[1])
                        : pyc_tuple_type.concat(pyc_tuple_of((Value)type), args);

    Value maker = args ? pyc_import_attribute("copyreg", has_keywords ? "__newobj_ex__" : "__newobj__") : PYC_NULL;
    Value state = maker ? pyc_call_named(PYC_NAME("__getstate__"), &object, 1) : PYC_NULL;
    Value list_items = !state ? PYC_NULL : pyc_is_a(object, &pyc_list_type) ? pyc_iter(object) : PYC_NONE;
    Value dict_items = list_items ? dict_items_of(object) : PYC_NULL;
    return dict_items ? pyc_tuple_of(maker, args, state, list_items, dict_items) : PYC_NULL;
}

static Value reduce(Value object, int protocol) {
    if (protocol >= 2) return reduce_through_new(object);
    Value reducer = pyc_import_attribute("copyreg", "_reduce_ex");
    return reducer ? pyc_call_with(reducer, object, pyc_small(protocol)) : PYC_NULL;
}

Value pyc_object_reduce(Value object) { return reduce(object, 0); }

Value pyc_object_reduce_ex(Value object, Value protocol) {
    int number;
    if (pyc_to_c_int(protocol, &number) < 0) return PYC_NULL;
    Value name = PYC_NAME("__reduce__");
    bool is_overridden = pyc_type_lookup(pyc_type_of(object), name) != pyc_own_member(&pyc_object_type, name);
    return is_overridden ? pyc_call_named(name, &object, 1) : reduce(object, number);
}
