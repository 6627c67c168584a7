/* Bound methods. */
#include "pyc.h"

Value pyc_method_new(Value function, Value self) {
    BoundMethod *method = pyc_allocate(sizeof *method);
    *method = (BoundMethod){{&pyc_method_type.shape}, function, self};
    return (Value)method;
}

static Value function_of(Value method) { return ((BoundMethod *)method)->function; }
static Value receiver_of(Value method) { return ((BoundMethod *)method)->self; }

static Value method_create(Value type, Value function, Value self) {
    (void)type;
    if (!pyc_is_callable(function)) return pyc_raise(&pyc_TypeError, "first argument must be callable");
    if (self == PYC_NONE) return pyc_raise(&pyc_TypeError, "instance must not be None");
    return pyc_method_new(function, self);
}

static Value method_call(Value self, const Value *args, int64_t positional, Value keywords) {
    return pyc_call_prepending(function_of(self), receiver_of(self), args, positional, keywords);
}

static Value method_get_attribute(Value self, Value name) {
    if (pyc_type_lookup(&pyc_method_type, name)) return pyc_generic_get_attribute(self, name);
    return pyc_get_attribute(function_of(self), name);
}

static Value method_bind(Value self, Value instance, Value owner) { return (void)instance, (void)owner, self; }
static Value method_doc(Value self) { return pyc_get_attribute(function_of(self), PYC_NAME("__doc__")); }

static Value method_repr(Value self) {
    Value name = pyc_find_attribute(function_of(self), PYC_NAME("__qualname__"));
    if (name == PYC_DONE) name = pyc_find_attribute(function_of(self), PYC_NAME("__name__"));
    if (!name) return PYC_NULL;
    if (name == PYC_DONE || !pyc_is_str(name)) name = PYC_NAME("?");
    return pyc_str_format("<bound method %S of %R>", name, receiver_of(self));
}

static Value method_compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_is_exact(other, &pyc_method_type)) return PYC_NOT_IMPLEMENTED;
    int is_equal = pyc_same_or_equal(function_of(self), function_of(other));
    if (is_equal < 0) return PYC_NULL;
    return pyc_bool((is_equal && receiver_of(self) == receiver_of(other)) == (op == PYC_EQ));
}

static int64_t method_hash(Value self) {
    int64_t hash = pyc_hash(function_of(self));
    return hash == -1 ? -1 : (hash ^ pyc_hash_address(receiver_of(self))) & INT64_MAX;
}

static Value method_reduce(Value self) {
    Value name = pyc_get_attribute(function_of(self), PYC_NAME("__name__"));
    if (!name) return PYC_NULL;
    return pyc_tuple_of(pyc_module_find(pyc_builtins_module, PYC_NAME("getattr")),
                        pyc_tuple_of(receiver_of(self), name));
}

Type pyc_method_type = {
    PYC_TYPE(pyc_method_type, "method"),
    .flags = PYC_TYPE_WEAK,
    .methods = (const Method[]){{"__reduce__()", method_reduce}, {0}},
    .properties = (const Property[]){
        {"__func__", function_of, pyc_read_only},
        {"__self__", receiver_of, pyc_read_only},
        {"__doc__", method_doc, NULL},
        {0},
    },
    .create = {"method(function, instance, /)", method_create},
    .repr = method_repr,
    .hash = method_hash,
    .compare = method_compare,
    .call = method_call,
    .get_attribute = method_get_attribute,
    .bind = method_bind,
};
