/* Functions and methods that are implemented in C. All are Builtins, whether they appear as a built-in function, as a
 * method descriptor in a type, or as that method once it is bound.
 */
#include "builtin.h"

#include "../object/descriptor.h"
#include "../object/type.h"

static Type classmethod_descriptor_type;

static Value make(Type *type, void *function, const Signature *signature, Value self) {
    Builtin *builtin = pyc_allocate(sizeof *builtin);
    *builtin = (Builtin){{&type->shape}, function, signature, self};
    return (Value)builtin;
}

static Value make_member(Type *type, Type *owner, const char *text, void *function, BuiltinKind kind) {
    Signature *signature = pyc_signature_parse(text, kind);
    signature->owner = owner;
    return make(type, function, signature, PYC_NULL);
}

Value pyc_builtin_new(const Method *method, const char *module_name) {
    Signature *signature = pyc_signature_parse(method->signature, PYC_PLAIN_FUNCTION);
    signature->module_name = module_name;
    return make(&pyc_builtin_type, method->function, signature, PYC_NULL);
}

static const char *after_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

Value pyc_builtin_method(Type *owner, const Method *method) {
    const char *text;
    if ((text = after_prefix(method->signature, "static "))) {
        return make_member(&pyc_builtin_type, owner, text, method->function, PYC_PLAIN_FUNCTION);
    }
    if ((text = after_prefix(method->signature, "class "))) {
        return make_member(&classmethod_descriptor_type, owner, text, method->function, PYC_CLASS_METHOD);
    }
    return make_member(&pyc_method_descriptor_type, owner, method->signature, method->function, PYC_INSTANCE_METHOD);
}

Value pyc_builtin_creator(Type *owner) {
    return make_member(&pyc_builtin_type, owner, owner->create.signature, owner->create.function, PYC_CREATOR);
}

Value pyc_builtin_initialiser(Type *owner) {
    const Method *method = &owner->initialise;
    return make_member(&pyc_method_descriptor_type, owner, method->signature, method->function, PYC_INITIALISER);
}

/* A C function ignores any arguments beyond its own, so no call has to branch on their number. */
typedef Value V;
typedef V (*FewParameters)(V, V, V, V, V);
typedef V (*ManyParameters)(V, V, V, V, V, V, V, V, V, V, V, V, V);

static __attribute__((noinline)) Value bind_and_apply(const Builtin *builtin, Value receiver, const Value *args,
                                                      int64_t positional, Value keywords) {
    Value a[1 + PYC_MOST_C_PARAMETERS] = {receiver};
    if (pyc_signature_bind(builtin->signature, args, positional, keywords, receiver ? a + 1 : a) < 0) return PYC_NULL;
    ManyParameters function = builtin->function;
    return function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12]);
}

Value pyc_builtin_invoke(const Builtin *builtin, Value receiver, const Value *args, int64_t positional,
                         Value keywords) {
    const Signature *signature = builtin->signature;
    enum { MOST_PADDED = 4 };
    if (pyc_unlikely(keywords || positional < signature->fewest || positional > signature->most ||
                     signature->count > MOST_PADDED)) {
        return bind_and_apply(builtin, receiver, args, positional, keywords);
    }
    Value a[MOST_PADDED];
    for (int i = 0; i < MOST_PADDED; i++) a[i] = i < positional ? args[i] : PYC_NULL;
    FewParameters function = builtin->function;
    return receiver ? function(receiver, a[0], a[1], a[2], a[3]) : function(a[0], a[1], a[2], a[3], PYC_NULL);
}

static const Signature *signature_of(Value builtin) { return ((Builtin *)builtin)->signature; }

Value pyc_builtin_name(Value builtin) {
    switch (signature_of(builtin)->kind) {
    case PYC_CREATOR: return PYC_NAME("__new__");
    case PYC_INITIALISER: return PYC_NAME("__init__");
    default: return pyc_signature_name(signature_of(builtin));
    }
}

static Value builtin_qualname(Value self) {
    Type *owner = signature_of(self)->owner;
    return owner ? pyc_str_format("%S.%S", pyc_type_qualname(owner), pyc_builtin_name(self)) : pyc_builtin_name(self);
}

/* Owner.__new__(cls, ...) must not make an instance of a class whose layout it does not know. */
static Value call_creator(const Builtin *creator, const Value *args, int64_t positional, Value keywords) {
    const char *owner = creator->signature->owner->name;
    if (positional < 1) return pyc_raise(&pyc_TypeError, "%s.__new__(): not enough arguments", owner);
    if (!pyc_is_type(args[0])) {
        return pyc_raise(&pyc_TypeError, "%s.__new__(X): X is not a type object (%T)", owner, args[0]);
    }
    Type *type = (Type *)args[0], *base = pyc_ready(pyc_static_base(type));
    if (!pyc_is_subtype(type, creator->signature->owner)) {
        return pyc_raise(&pyc_TypeError, "%s.__new__(%s): %s is not a subtype of %s", owner, type->name, type->name,
                         owner);
    }
    if (!base->creator || ((Builtin *)base->creator)->function != creator->function) {
        return pyc_raise(&pyc_TypeError, "%s.__new__(%s) is not safe, use %s.__new__()", owner, type->name, base->name);
    }
    return pyc_builtin_invoke(creator, args[0], args + 1, positional - 1, keywords);
}

static Value builtin_call(Value self, const Value *args, int64_t positional, Value keywords) {
    const Builtin *builtin = (Builtin *)self;
    if (pyc_unlikely(builtin->signature->kind == PYC_CREATOR)) return call_creator(builtin, args, positional, keywords);
    return pyc_builtin_invoke(builtin, builtin->self, args, positional, keywords);
}

/* The receiver, or else the type that a static method belongs to. */
static Value holder_of(Value self) {
    return ((Builtin *)self)->self ? ((Builtin *)self)->self : (Value)signature_of(self)->owner;
}

static Value builtin_repr(Value self) {
    Value holder = holder_of(self);
    if (!holder) return pyc_str_format("<built-in function %S>", pyc_builtin_name(self));
    return pyc_str_format("<built-in method %S of %T object at %p>", pyc_builtin_name(self), holder, (void *)holder);
}

static Value builtin_compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_is_exact(other, &pyc_builtin_type)) return PYC_NOT_IMPLEMENTED;
    bool is_equal = signature_of(self) == signature_of(other) && holder_of(self) == holder_of(other);
    return pyc_bool(is_equal == (op == PYC_EQ));
}

static int64_t builtin_hash(Value self) {
    return pyc_hash_address(holder_of(self)) ^ pyc_hash_address((Value)signature_of(self));
}

static Value builtin_module(Value self) {
    const char *name = signature_of(self)->module_name;
    return name ? pyc_str_from_c(name) : PYC_NONE;
}

static Value builtin_self(Value self) {
    if (holder_of(self)) return holder_of(self);
    const char *module = signature_of(self)->module_name;
    return module && strcmp(module, "builtins") == 0 ? pyc_builtins_module : PYC_NONE;
}

static Value builtin_reduce(Value self) {
    if (!holder_of(self)) return pyc_builtin_name(self);
    Value getattr = pyc_module_find(pyc_builtins_module, PYC_NAME("getattr"));
    return pyc_tuple_of(getattr, pyc_tuple_of(holder_of(self), pyc_builtin_name(self)));
}

Type pyc_builtin_type = {
    PYC_TYPE(pyc_builtin_type, "builtin_function_or_method"),
    .flags = PYC_TYPE_WEAK,
    .methods = (const Method[]){{"__reduce__()", builtin_reduce}, {0}},
    .properties = (const Property[]){
        {"__name__", pyc_builtin_name, NULL},
        {"__qualname__", builtin_qualname, NULL},
        {"__module__", builtin_module, NULL},
        {"__self__", builtin_self, NULL},
        {0},
    },
    .repr = builtin_repr,
    .hash = builtin_hash,
    .compare = builtin_compare,
    .call = builtin_call,
};

static int check_receiver(Value descriptor, Value receiver) {
    Type *owner = signature_of(descriptor)->owner;
    if (pyc_likely(pyc_is_a(receiver, owner))) return 0;
    const char *name = pyc_str_utf8(pyc_builtin_name(descriptor), NULL);
    if (signature_of(descriptor)->kind != PYC_INITIALISER) return pyc_check_receiver(name, owner, receiver);
    return pyc_fail(&pyc_TypeError, "descriptor '%s' requires a '%s' object but received a '%T'", name, owner->name,
                    receiver);
}

static Value bound_to(Value descriptor, Value receiver) {
    return make(&pyc_builtin_type, ((Builtin *)descriptor)->function, signature_of(descriptor), receiver);
}

static Value raise_no_receiver(Value self) {
    if (signature_of(self)->kind == PYC_INSTANCE_METHOD) {
        return pyc_raise(&pyc_TypeError, "unbound method %S() needs an argument", builtin_qualname(self));
    }
    return pyc_raise(&pyc_TypeError, "descriptor '%S' of '%s' object needs an argument", pyc_builtin_name(self),
                     signature_of(self)->owner->name);
}

static Value method_call(Value self, const Value *args, int64_t positional, Value keywords) {
    if (positional < 1) return raise_no_receiver(self);
    if (check_receiver(self, args[0]) < 0) return PYC_NULL;
    return pyc_builtin_invoke((Builtin *)self, args[0], args + 1, positional - 1, keywords);
}

static Value method_bind(Value self, Value instance, Value owner) {
    (void)owner;
    if (!instance) return self;
    return check_receiver(self, instance) < 0 ? PYC_NULL : bound_to(self, instance);
}

static Value classmethod_bind(Value self, Value instance, Value type) {
    Type *owner = signature_of(self)->owner;
    if (!type) type = (Value)pyc_type_of(instance);
    if (pyc_is_type(type) && pyc_is_subtype((Type *)type, owner)) return bound_to(self, type);
    return pyc_raise(&pyc_TypeError, "descriptor '%S' requires a subtype of '%s' but received '%s'",
                     pyc_builtin_name(self), owner->name,
                     pyc_is_type(type) ? ((Type *)type)->name : pyc_type_name(type));
}

static Value classmethod_call(Value self, const Value *args, int64_t positional, Value keywords) {
    Value bound = positional < 1 ? raise_no_receiver(self) : classmethod_bind(self, PYC_NULL, args[0]);
    return bound ? builtin_call(bound, args + 1, positional - 1, keywords) : PYC_NULL;
}

static Value descriptor_repr(Value self) {
    const Signature *signature = signature_of(self);
    return pyc_str_format("<%s '%S' of '%s' objects>", signature->kind == PYC_INITIALISER ? "slot wrapper" : "method",
                          pyc_builtin_name(self), signature->owner->name);
}

static const Property descriptor_properties[] = {
    {"__name__", pyc_builtin_name, NULL},
    {"__qualname__", builtin_qualname, NULL},
    {"__objclass__", holder_of, NULL},
    {0},
};

Type pyc_method_descriptor_type = {
    PYC_TYPE(pyc_method_descriptor_type, "method_descriptor"),
    .methods = (const Method[]){{"__reduce__()", builtin_reduce}, {0}},
    .properties = descriptor_properties,
    .repr = descriptor_repr,
    .call = method_call,
    .bind = method_bind,
};

static Type classmethod_descriptor_type = {
    PYC_TYPE(classmethod_descriptor_type, "classmethod_descriptor"),
    .properties = descriptor_properties,
    .repr = descriptor_repr,
    .call = classmethod_call,
    .bind = classmethod_bind,
};
