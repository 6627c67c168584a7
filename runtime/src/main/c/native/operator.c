/* operator.itemgetter and operator.attrgetter, which the runtime calls for every item of a sort or a map. */
#include "pyc.h"

typedef struct Getter {
    Object head;
    Value keys;  /* a tuple, as given */
    Value paths; /* for attrgetter, a tuple of interned names for each key */
} Getter;

static Value getter_new(Value type, Value keys) {
    if (pyc_tuple_length(keys) == 0) {
        return pyc_raise(&pyc_TypeError, "%S expected 1 argument, got 0", pyc_type_short_name((Type *)type));
    }
    Getter *self = pyc_instantiate((Type *)type, sizeof *self);
    self->keys = keys;
    return (Value)self;
}

static Value path_of(Value name) {
    if (!pyc_is_str(name)) return pyc_raise(&pyc_TypeError, "attribute name must be a string");
    Value path = pyc_tuple_from(pyc_str_split(name, PYC_NAME("."), PYC_NULL));
    for (int64_t i = 0; i < pyc_tuple_length(path); i++) {
        pyc_tuple_items(path)[i] = pyc_attribute_name(pyc_tuple_items(path)[i]);
    }
    return path;
}

static Value attrgetter_new(Value type, Value names) {
    Getter *self = (Getter *)getter_new(type, names);
    if (self) self->paths = pyc_tuple_new(pyc_tuple_length(names));
    for (int64_t i = 0; self && i < pyc_tuple_length(names); i++) {
        if (!(pyc_tuple_items(self->paths)[i] = path_of(pyc_tuple_items(names)[i]))) return PYC_NULL;
    }
    return (Value)self;
}

static Value follow(Value object, Value path) {
    for (int64_t i = 0; object && i < pyc_tuple_length(path); i++) {
        object = pyc_get_attribute(object, pyc_tuple_items(path)[i]);
    }
    return object;
}

static Value getter_call(Value value, const Value *args, int64_t positional, Value keywords) {
    const Getter *self = (Getter *)value;
    if (pyc_unlikely(keywords || positional != 1)) {
        const char *format = keywords ? "%S() takes no keyword arguments" : "%S expected 1 argument, got %ld";
        return pyc_raise(&pyc_TypeError, format, pyc_type_short_name(pyc_type_of(value)), positional);
    }
    Value keys = self->paths ? self->paths : self->keys;
    Value (*get)(Value, Value) = self->paths ? follow : pyc_op_get_item;
    if (pyc_tuple_length(keys) == 1) return get(args[0], pyc_tuple_items(keys)[0]);
    Value found = pyc_tuple_new(pyc_tuple_length(keys));
    for (int64_t i = 0; i < pyc_tuple_length(keys); i++) {
        if (!(pyc_tuple_items(found)[i] = get(args[0], pyc_tuple_items(keys)[i]))) return PYC_NULL;
    }
    return found;
}

static Value getter_repr(Value self) {
    Value keys = ((Getter *)self)->keys;
    bool is_lone = pyc_tuple_length(keys) == 1;
    return pyc_str_format(is_lone ? "%T(%R)" : "%T%R", self, is_lone ? pyc_tuple_items(keys)[0] : keys);
}

static Value getter_reduce(Value self) { return pyc_tuple_of((Value)pyc_type_of(self), ((Getter *)self)->keys); }

static const Method getter_methods[] = {{"__reduce__()", getter_reduce}, {0}};

static Type itemgetter_type = {
    PYC_TYPE(itemgetter_type, "operator.itemgetter"),
    .size = sizeof(Getter),
    .create = {"itemgetter(*items)", getter_new},
    .methods = getter_methods,
    .repr = getter_repr,
    .call = getter_call,
};

static Type attrgetter_type = {
    PYC_TYPE(attrgetter_type, "operator.attrgetter"),
    .size = sizeof(Getter),
    .create = {"attrgetter(*attrs)", attrgetter_new},
    .methods = getter_methods,
    .repr = getter_repr,
    .call = getter_call,
};

const NativeModule pyc_native_operator = {
    .name = "operator",
    .functions = (const Method[]){{0}},
    .types = (Type *const[]){&itemgetter_type, &attrgetter_type, NULL},
};
