/* A read-only view of a mapping: a class's __dict__, and types.MappingProxyType. */
#include "pyc.h"

typedef struct MappingProxy {
    Object head;
    Value mapping;
} MappingProxy;

Value pyc_mappingproxy_new(Value mapping) {
    MappingProxy *proxy = pyc_allocate(sizeof *proxy);
    *proxy = (MappingProxy){{&pyc_mappingproxy_type.shape}, mapping};
    return (Value)proxy;
}

static Value proxy_create(Value type, Value mapping) {
    (void)type;
    if (pyc_slots_of(mapping)->get_item && !pyc_is_a(mapping, &pyc_list_type) && !pyc_is_a(mapping, &pyc_tuple_type)) {
        return pyc_mappingproxy_new(mapping);
    }
    return pyc_raise(&pyc_TypeError, "mappingproxy() argument must be a mapping, not %T", mapping);
}

static Value unwrap(Value value) {
    return pyc_is_exact(value, &pyc_mappingproxy_type) ? ((MappingProxy *)value)->mapping : value;
}

static Value forward(Value self, Value method) { return pyc_call_named(method, (Value[]){unwrap(self)}, 1); }
static Value proxy_keys(Value self) { return forward(self, PYC_NAME("keys")); }
static Value proxy_values(Value self) { return forward(self, PYC_NAME("values")); }
static Value proxy_items(Value self) { return forward(self, PYC_NAME("items")); }
static Value proxy_copy(Value self) { return forward(self, PYC_NAME("copy")); }
static Value proxy_reversed(Value self) { return forward(self, PYC_NAME("__reversed__")); }

static Value proxy_get(Value self, Value key, Value fallback) {
    return pyc_call_named(PYC_NAME("get"), (Value[]){unwrap(self), key, fallback ? fallback : PYC_NONE}, 3);
}

static Value proxy_repr(Value self) { return pyc_str_format("mappingproxy(%R)", unwrap(self)); }
static Value proxy_str(Value self) { return pyc_str(unwrap(self)); }
static int64_t proxy_hash(Value self) { return pyc_hash(unwrap(self)); }
static Value proxy_compare(Value self, Value other, CompareOp op) { return pyc_compare(unwrap(self), other, op); }
static int64_t proxy_length(Value self) { return pyc_length(unwrap(self)); }
static Value proxy_get_item(Value self, Value key) { return pyc_op_get_item(unwrap(self), key); }
static Value proxy_iter(Value self) { return pyc_iter(unwrap(self)); }
static Value proxy_or(Value left, Value right) { return pyc_op_or(unwrap(left), unwrap(right)); }

static Value proxy_or_in_place(Value self, Value other) {
    (void)other;
    return pyc_raise(&pyc_TypeError, "'|=' is not supported by %T; use '|' instead", self);
}

static int proxy_contains(Value self, Value key) {
    Value is_found = pyc_op_contains(unwrap(self), key);
    return is_found ? is_found == PYC_TRUE : -1;
}

Type pyc_mappingproxy_type = {
    PYC_TYPE(pyc_mappingproxy_type, "mappingproxy"),
    .flags = PYC_TYPE_MAPPING | PYC_TYPE_GENERIC,
    .methods = (const Method[]){
        {"get(key, default=, /)", proxy_get},
        {"keys()", proxy_keys},
        {"values()", proxy_values},
        {"items()", proxy_items},
        {"copy()", proxy_copy},
        {"__reversed__()", proxy_reversed},
        {0},
    },
    .create = {"mappingproxy(mapping)", proxy_create},
    .repr = proxy_repr,
    .str = proxy_str,
    .hash = proxy_hash,
    .compare = proxy_compare,
    .binary = {[PYC_OR] = proxy_or},
    .in_place = {[PYC_OR] = proxy_or_in_place},
    .length = proxy_length,
    .get_item = proxy_get_item,
    .contains = proxy_contains,
    .iter = proxy_iter,
};
