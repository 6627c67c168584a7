/* The core of the collections module: defaultdict here, and deque in its own file. */
#include "../containers/dict.h"

extern Type pyc_deque_type, pyc_defaultdict_type;

typedef struct DefaultDict {
    Dict dict;
    Value factory; /* PYC_NULL for None */
} DefaultDict;

static Value get_factory(Value self) {
    Value factory = ((DefaultDict *)self)->factory;
    return factory ? factory : PYC_NONE;
}

static int set_factory(Value self, Value factory) {
    ((DefaultDict *)self)->factory = factory == PYC_NONE ? PYC_NULL : factory;
    return 0;
}

static Value make_default(Value factory) {
    if (factory == (Value)&pyc_int_type) return pyc_small(0);
    if (factory == (Value)&pyc_list_type) return pyc_list_new();
    return factory == (Value)&pyc_set_type ? pyc_set_new() : pyc_call(factory, NULL, 0, PYC_NULL);
}

static Value defaultdict_missing(Value self, Value key) {
    Value factory = ((DefaultDict *)self)->factory;
    if (!factory) return pyc_raise_with(&pyc_KeyError, key);
    Value value = make_default(factory);
    return value && pyc_slots_of(self)->set_item(self, key, value) == 0 ? value : PYC_NULL;
}

static Value defaultdict_create(Value type, Value args [[maybe_unused]], Value keywords [[maybe_unused]]) {
    return (Value)pyc_container_new((Type *)type, &pyc_defaultdict_type, sizeof(DefaultDict));
}

static Value defaultdict_initialise(Value self, Value factory, Value rest, Value keywords) {
    if (!pyc_omitted(factory) && !pyc_is_callable(factory)) {
        return pyc_raise(&pyc_TypeError, "first argument must be callable or None");
    }
    set_factory(self, factory);
    int64_t count = pyc_tuple_length(rest);
    if (count > 1) return pyc_raise(&pyc_TypeError, "dict expected at most 1 argument, got %ld", count);
    return pyc_dict_update(self, count ? pyc_tuple_items(rest)[0] : PYC_NULL, keywords);
}

static Value new_like(Value model, Value items) {
    return pyc_call_with((Value)pyc_type_of(model), get_factory(model), items);
}
static Value defaultdict_copy(Value self) { return new_like(self, self); }

static Value defaultdict_or(Value left, Value right) {
    if (!pyc_is_dict(left) || !pyc_is_dict(right)) return PYC_NOT_IMPLEMENTED;
    Value result = new_like(pyc_is_a(left, &pyc_defaultdict_type) ? left : right, left);
    if (result && !pyc_is_dict(result)) return pyc_raise(&pyc_SystemError, "bad argument to internal function");
    return result && pyc_dict_merge(result, right) == 0 ? result : PYC_NULL;
}

/* The factory may be a method of the dict itself. */
static Value factory_repr(Value factory) {
    int is_nested = pyc_repr_enter(factory);
    if (is_nested) return is_nested < 0 ? PYC_NULL : PYC_NAME("...");
    Value text = pyc_repr(factory);
    pyc_repr_leave(factory);
    return text;
}

static Value defaultdict_repr(Value self) {
    Value items = pyc_dict_repr(self), factory = items ? factory_repr(get_factory(self)) : PYC_NULL;
    return factory ? pyc_str_format("%S(%S, %S)", pyc_type_short_name(pyc_type_of(self)), factory, items) : PYC_NULL;
}

static Value defaultdict_reduce(Value self) {
    Value factory = ((DefaultDict *)self)->factory, items = pyc_call_named(PYC_NAME("items"), &self, 1);
    if (!items || !(items = pyc_iter(items))) return PYC_NULL;
    return pyc_tuple_of((Value)pyc_type_of(self), pyc_build_tuple(&factory, factory != PYC_NULL), PYC_NONE, PYC_NONE,
                        items);
}

static const Method defaultdict_methods[] = {
    {"copy()", defaultdict_copy},
    {"__copy__()", defaultdict_copy},
    {"__missing__(key, /)", defaultdict_missing},
    {"__reduce__()", defaultdict_reduce},
    {0},
};

static const Property defaultdict_properties[] = {{"default_factory", get_factory, set_factory}, {0}};

Type pyc_defaultdict_type = {
    PYC_TYPE(pyc_defaultdict_type, "collections.defaultdict"),
    .base = &pyc_dict_type,
    .size = sizeof(DefaultDict),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MAPPING | PYC_TYPE_MATCH_SELF | PYC_TYPE_GENERIC,
    .methods = defaultdict_methods,
    .properties = defaultdict_properties,
    .create = {"defaultdict(*args, **kwargs)", defaultdict_create},
    .initialise = {"defaultdict(default_factory=, /, *args, **kwargs)", defaultdict_initialise},
    .repr = defaultdict_repr,
    .binary = {[PYC_OR] = defaultdict_or},
    .missing = defaultdict_missing,
};

static const Method no_functions[] = {{0}};

const NativeModule pyc_native_collections = {.name = "collections",
                                             .functions = no_functions,
                                             .types = (Type *const[]){&pyc_deque_type, &pyc_defaultdict_type, NULL}};
