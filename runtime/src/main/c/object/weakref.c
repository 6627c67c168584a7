/* _native_weakref: weak references and proxies. */
#include "lifetime.h"

static Type reference_type, proxy_type, callable_proxy_type;

static Value target_of(Value reference) { return ((WeakReference *)reference)->links->target; }

/* References without a callback are shared, unless their class is the program's own. */
static Value refer(Type *type, Value target, Value callback) {
    if (!(pyc_slots_of(target)->flags & PYC_TYPE_WEAK)) {
        return pyc_raise(&pyc_TypeError, "cannot create weak reference to '%T' object", target);
    }
    if (pyc_omitted(callback) && !(type->flags & PYC_TYPE_HEAP)) {
        Value existing = pyc_weak_references_to(target);
        for (int64_t i = 0; i < pyc_list_length(existing); i++) {
            Value candidate = pyc_list_at(existing, i);
            if (pyc_is_exact(candidate, type) && !((WeakReference *)candidate)->callback) return candidate;
        }
    }
    WeakReference *reference = pyc_instantiate(type, sizeof *reference);
    reference->callback = pyc_omitted(callback) ? PYC_NULL : callback;
    reference->hash = -1;
    pyc_watch_weakly(reference, target);
    return (Value)reference;
}

static Value reference_create(Value type, Value target, Value callback) {
    return refer((Type *)type, target, callback);
}

static Value reference_initialise(Value self, Value target, Value callback) {
    (void)self, (void)target, (void)callback;
    return PYC_NONE;
}

static Value reference_call(Value self, const Value *args, int64_t positional, Value keywords) {
    (void)args;
    if (keywords) return pyc_raise(&pyc_TypeError, "weakref() takes no keyword arguments");
    if (positional) return pyc_raise(&pyc_TypeError, "weakref expected 0 arguments, got %ld", positional);
    return target_of(self) ? target_of(self) : PYC_NONE;
}

static int64_t reference_hash(Value self) {
    WeakReference *reference = (WeakReference *)self;
    if (reference->hash != -1) return reference->hash;
    if (!target_of(self)) return pyc_fail(&pyc_TypeError, "weak object has gone away");
    return reference->hash = pyc_hash(target_of(self));
}

static Value reference_compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_is_a(other, &reference_type)) return PYC_NOT_IMPLEMENTED;
    Value left = target_of(self), right = target_of(other);
    return left && right ? pyc_compare(left, right, op) : pyc_bool((self == other) == (op == PYC_EQ));
}

static Value reference_repr(Value self) {
    const char *kind = pyc_is_a(self, &reference_type) ? "weakref" : "weakproxy";
    Value target = target_of(self);
    if (!target) return pyc_str_format("<%s at %p; dead>", kind, (void *)self);
    return pyc_str_format("<%s at %p; to '%S' at %p>", kind, (void *)self, pyc_type_full_name(pyc_type_of(target)),
                          (void *)target);
}

static Value reference_callback(Value self) {
    Value callback = ((WeakReference *)self)->callback;
    return callback ? callback : PYC_NONE;
}

static Type reference_type = {
    PYC_TYPE(reference_type, "weakref.ReferenceType"),
    .size = sizeof(WeakReference),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_GENERIC,
    .properties = (const Property[]){{"__callback__", reference_callback, NULL}, {0}},
    .create = {"__new__(object, callback=, /)", reference_create},
    .initialise = {"__init__(object, callback=, /)", reference_initialise},
    .repr = reference_repr,
    .hash = reference_hash,
    .compare = reference_compare,
    .call = reference_call,
};

/* Replaces a proxy with its target, or fails if that is gone. */
static bool resolve(Value *value) {
    if (!pyc_is_exact(*value, &proxy_type) && !pyc_is_exact(*value, &callable_proxy_type)) return true;
    *value = target_of(*value);
    return *value || pyc_raise(&pyc_ReferenceError, "weakly-referenced object no longer exists");
}

static Value proxy_str(Value self) { return resolve(&self) ? pyc_str(self) : PYC_NULL; }
static int proxy_truth(Value self) { return resolve(&self) ? pyc_truth(self) : -1; }
static int64_t proxy_length(Value self) { return resolve(&self) ? pyc_length(self) : -1; }
static Value proxy_index(Value self) { return resolve(&self) ? pyc_to_int(self) : PYC_NULL; }
static Value proxy_int(Value self) { return resolve(&self) ? pyc_int_of(self) : PYC_NULL; }
static Value proxy_float(Value self) { return resolve(&self) ? pyc_float_of(self) : PYC_NULL; }
static Value proxy_iter(Value self) { return resolve(&self) ? pyc_iter(self) : PYC_NULL; }
static Value proxy_next(Value self) { return resolve(&self) ? pyc_next(self) : PYC_NULL; }
static Value proxy_get_item(Value self, Value key) { return resolve(&self) ? pyc_op_get_item(self, key) : PYC_NULL; }
static Value proxy_get(Value self, Value name) { return resolve(&self) ? pyc_get_attribute(self, name) : PYC_NULL; }
static Value forward(Value self, Value method) { return resolve(&self) ? pyc_call_named(method, &self, 1) : PYC_NULL; }
static Value proxy_bytes(Value self) { return forward(self, PYC_NAME("__bytes__")); }
static Value proxy_reversed(Value self) { return forward(self, PYC_NAME("__reversed__")); }

static int proxy_set(Value self, Value name, Value value) {
    return resolve(&self) ? pyc_set_attribute(self, name, value) : -1;
}

static int proxy_set_item(Value self, Value key, Value value) {
    return resolve(&self) && (value ? pyc_op_set_item(self, key, value) : pyc_op_del_item(self, key)) ? 0 : -1;
}

static int proxy_contains(Value self, Value item) {
    Value is_found = resolve(&self) ? pyc_op_contains(self, item) : PYC_NULL;
    return is_found ? is_found == PYC_TRUE : -1;
}

static Value proxy_compare(Value self, Value other, CompareOp op) {
    return resolve(&self) && resolve(&other) ? pyc_compare(self, other, op) : PYC_NULL;
}

static Value proxy_call(Value self, const Value *args, int64_t positional, Value keywords) {
    return resolve(&self) ? pyc_call(self, args, positional, keywords) : PYC_NULL;
}

#define UNARY_OPERATORS(X) X(NEG) X(POS) X(INVERT) X(ABS)
#define AUGMENTABLE_OPERATORS(X)                                                                                       \
    X(ADD) X(SUB) X(MUL) X(MATMUL) X(TRUEDIV) X(FLOORDIV) X(MOD) X(POW) X(LSHIFT) X(RSHIFT) X(AND) X(OR) X(XOR)

#define DEFINE_UNARY(op)                                                                                               \
    static Value proxy_##op(Value self) { return resolve(&self) ? pyc_unary(self, PYC_##op) : PYC_NULL; }
#define DEFINE_FORWARDER(name, protocol, op)                                                                           \
    static Value name(Value left, Value right) {                                                                       \
        return resolve(&left) && resolve(&right) ? protocol(left, right, op) : PYC_NULL;                               \
    }
#define DEFINE_BINARY(op)                                                                                              \
    DEFINE_FORWARDER(proxy_##op, pyc_binary, PYC_##op) DEFINE_FORWARDER(proxy_in_place_##op, pyc_in_place, PYC_##op)
UNARY_OPERATORS(DEFINE_UNARY)
AUGMENTABLE_OPERATORS(DEFINE_BINARY)
DEFINE_FORWARDER(proxy_DIVMOD, pyc_binary, PYC_DIVMOD)

static const Method proxy_methods[] = {
    {"__int__()", proxy_int},
    {"__float__()", proxy_float},
    {"__bytes__()", proxy_bytes},
    {"__reversed__()", proxy_reversed},
    {0},
};

#define SLOT(op) [PYC_##op] = proxy_##op,
#define IN_PLACE_SLOT(op) [PYC_##op] = proxy_in_place_##op,
#define PROXY_SLOTS                                                                                                    \
    .size = sizeof(WeakReference), .methods = proxy_methods, .repr = reference_repr, .str = proxy_str,                 \
    .hash = pyc_unhashable, .truth = proxy_truth, .compare = proxy_compare,                                            \
    .binary = {AUGMENTABLE_OPERATORS(SLOT) SLOT(DIVMOD)}, .in_place = {AUGMENTABLE_OPERATORS(IN_PLACE_SLOT)},          \
    .unary = {UNARY_OPERATORS(SLOT)}, .index = proxy_index, .length = proxy_length, .get_item = proxy_get_item,        \
    .set_item = proxy_set_item, .contains = proxy_contains, .iter = proxy_iter, .next = proxy_next,                    \
    .get_attribute = proxy_get, .set_attribute = proxy_set

static Type proxy_type = {PYC_TYPE(proxy_type, "weakref.ProxyType"), PROXY_SLOTS};
static Type callable_proxy_type = {PYC_TYPE(callable_proxy_type, "weakref.CallableProxyType"), PROXY_SLOTS,
                                   .call = proxy_call};

static Value make_proxy(Value target, Value callback) {
    return refer(pyc_is_callable(target) ? &callable_proxy_type : &proxy_type, target, callback);
}

static Value count_references(Value target) { return pyc_small(pyc_list_length(pyc_weak_references_to(target))); }

static int populate(Value module) { return pyc_module_add(module, "ref", (Value)&reference_type); }

const NativeModule pyc_native_weakref = {
    .name = "_weakref",
    .functions = (const Method[]){
        {"proxy(object, callback=, /)", make_proxy},
        {"getweakrefs(object, /)", pyc_weak_references_to},
        {"getweakrefcount(object, /)", count_references},
        {0},
    },
    .types = (Type *const[]){&reference_type, &proxy_type, &callable_proxy_type, NULL},
    .populate = populate,
};
