/* The special methods of built-in types, each of which calls a slot: `int.__add__`, and bound, `(1).__add__`. */
#include "descriptor.h"
#include "slot.h"
#include "type.h"

typedef struct SlotWrapper {
    Object head;
    Type *owner;
    const SpecialMethod *method;
    Value self; /* once it is bound */
} SlotWrapper;

static Type bound_wrapper_type;

Value pyc_slot_wrapper_new(Type *owner, const SpecialMethod *method) {
    SlotWrapper *wrapper = pyc_allocate(sizeof *wrapper);
    *wrapper = (SlotWrapper){{&pyc_slot_wrapper_type.shape}, owner, method, PYC_NULL};
    return (Value)wrapper;
}

static int arity_of(SlotConvention convention) {
    switch (convention) {
    case PYC_SLOT_UNARY:
    case PYC_SLOT_COUNT:
    case PYC_SLOT_TRUTH:
    case PYC_SLOT_NEXT: return 0;
    case PYC_SLOT_STORE:
    case PYC_SLOT_SET_ATTRIBUTE: return 2;
    default: return 1;
    }
}

static Value store(void *slot, Value self, Value key, Value value) {
    return ((int (*)(Value, Value, Value))slot)(self, key, value) < 0 ? PYC_NULL : PYC_NONE;
}

/* object.__setattr__(a_class, ...) would bypass what `type` must do. */
static Value store_attribute(const SlotWrapper *wrapper, void *slot, Value self, Value name, Value value) {
    if ((void *)pyc_ready(pyc_static_base(pyc_type_of(self)))->set_attribute != slot) {
        return pyc_raise(&pyc_TypeError, "can't apply this %s to %T object", wrapper->method->name, self);
    }
    return (name = pyc_attribute_name(name)) ? store(slot, self, name, value) : PYC_NULL;
}

static Value call_bind(void *slot, Value self, const Value *args, int64_t count) {
    if (count < 1) return pyc_raise(&pyc_TypeError, " expected at least 1 argument, got 0");
    if (count > 2) return pyc_raise(&pyc_TypeError, " expected at most 2 arguments, got %ld", count);
    Value instance = args[0] == PYC_NONE ? PYC_NULL : args[0];
    Value owner = count < 2 || args[1] == PYC_NONE ? PYC_NULL : args[1];
    if (!instance && !owner) return pyc_raise(&pyc_TypeError, "__get__(None, None) is invalid");
    return ((Value (*)(Value, Value, Value))slot)(self, instance, owner ? owner : (Value)pyc_type_of(instance));
}

static Value call_slot(const SlotWrapper *wrapper, Value self, const Value *args, int64_t count, Value keywords) {
    const SpecialMethod *method = wrapper->method;
    void *slot = pyc_slot_in(wrapper->owner, method);
    if (method->convention == PYC_SLOT_CALL) {
        return ((Value (*)(Value, const Value *, int64_t, Value))slot)(self, args, count, keywords);
    }
    if (keywords && pyc_tuple_length(keywords)) {
        return pyc_raise(&pyc_TypeError, "wrapper %s() takes no keyword arguments", method->name);
    }
    if (method->convention == PYC_SLOT_BIND) return call_bind(slot, self, args, count);
    int arity = arity_of(method->convention);
    if (count != arity) {
        return pyc_raise(&pyc_TypeError, "%sexpected %d argument%s, got %ld", arity == 2 ? " " : "", arity,
                         arity == 1 ? "" : "s", count);
    }

    int64_t number;
    Value value;
    switch (method->convention) {
    case PYC_SLOT_BINARY: return ((Value (*)(Value, Value))slot)(self, args[0]);
    case PYC_SLOT_REFLECTED: return ((Value (*)(Value, Value))slot)(args[0], self);
    case PYC_SLOT_COMPARE: return ((Value (*)(Value, Value, CompareOp))slot)(self, args[0], method->comparison);
    case PYC_SLOT_COUNT: return (number = ((int64_t (*)(Value))slot)(self)) == -1 ? PYC_NULL : pyc_int(number);
    case PYC_SLOT_TRUTH: return pyc_bool_or_failure(((int (*)(Value))slot)(self));
    case PYC_SLOT_CONTAINS: return pyc_bool_or_failure(((int (*)(Value, Value))slot)(self, args[0]));
    case PYC_SLOT_REPEAT:
        if (pyc_to_index(args[0], &pyc_OverflowError, &number) < 0) return PYC_NULL;
        return ((Value (*)(Value, int64_t))slot)(self, number);
    case PYC_SLOT_NEXT:
        value = ((Value (*)(Value))slot)(self);
        return value == PYC_DONE ? pyc_raise_with(&pyc_StopIteration, PYC_NULL) : value;
    case PYC_SLOT_STORE: return store(slot, self, args[0], args[1]);
    case PYC_SLOT_DELETE: return store(slot, self, args[0], PYC_NULL);
    case PYC_SLOT_GET_ATTRIBUTE:
        return (value = pyc_attribute_name(args[0])) ? ((Value (*)(Value, Value))slot)(self, value) : PYC_NULL;
    case PYC_SLOT_SET_ATTRIBUTE: return store_attribute(wrapper, slot, self, args[0], args[1]);
    case PYC_SLOT_DELETE_ATTRIBUTE: return store_attribute(wrapper, slot, self, args[0], PYC_NULL);
    default: return ((Value (*)(Value))slot)(self);
    }
}

static Value wrapper_call(Value self, const Value *args, int64_t positional, Value keywords) {
    const SlotWrapper *wrapper = (SlotWrapper *)self;
    const char *name = wrapper->method->name, *owner = wrapper->owner->name;
    if (positional < 1) {
        return pyc_raise(&pyc_TypeError, "descriptor '%s' of '%s' object needs an argument", name, owner);
    }
    if (!pyc_is_a(args[0], wrapper->owner)) {
        return pyc_raise(&pyc_TypeError, "descriptor '%s' requires a '%s' object but received a '%T'", name, owner,
                         args[0]);
    }
    return call_slot(wrapper, args[0], args + 1, positional - 1, keywords);
}

static Value wrapper_name(Value self) { return pyc_special_name(((SlotWrapper *)self)->method); }
static Value wrapper_owner(Value self) { return (Value)((SlotWrapper *)self)->owner; }
static Value wrapper_self(Value self) { return ((SlotWrapper *)self)->self; }

static Value wrapper_qualname(Value self) {
    return pyc_str_format("%S.%S", pyc_type_qualname(((SlotWrapper *)self)->owner), wrapper_name(self));
}

static Value wrapper_repr(Value self) {
    return pyc_str_format("<slot wrapper '%S' of '%s' objects>", wrapper_name(self),
                          ((SlotWrapper *)self)->owner->name);
}

static Value wrapper_bind(Value self, Value instance, Value owner) {
    (void)owner;
    const SlotWrapper *wrapper = (SlotWrapper *)self;
    if (!instance) return self;
    if (pyc_check_receiver(wrapper->method->name, wrapper->owner, instance) < 0) return PYC_NULL;
    SlotWrapper *bound = pyc_allocate(sizeof *bound);
    *bound = (SlotWrapper){{&bound_wrapper_type.shape}, wrapper->owner, wrapper->method, instance};
    return (Value)bound;
}

static Value bound_call(Value self, const Value *args, int64_t positional, Value keywords) {
    return call_slot((SlotWrapper *)self, wrapper_self(self), args, positional, keywords);
}

static Value bound_repr(Value self) {
    Value instance = wrapper_self(self);
    return pyc_str_format("<method-wrapper '%S' of %T object at %p>", wrapper_name(self), instance, (void *)instance);
}

static Value bound_compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_is_exact(other, &bound_wrapper_type)) return PYC_NOT_IMPLEMENTED;
    return pyc_bool((memcmp((void *)self, (void *)other, sizeof(SlotWrapper)) == 0) == (op == PYC_EQ));
}

static int64_t bound_hash(Value self) {
    return pyc_hash_address(wrapper_self(self)) ^ pyc_hash_address((Value)((SlotWrapper *)self)->method);
}

/* The unbound wrapper has all but the first. */
static const Property wrapper_properties[] = {
    {"__self__", wrapper_self, NULL},
    {"__name__", wrapper_name, NULL},
    {"__qualname__", wrapper_qualname, NULL},
    {"__objclass__", wrapper_owner, NULL},
    {0},
};

Type pyc_slot_wrapper_type = {
    PYC_TYPE(pyc_slot_wrapper_type, "wrapper_descriptor"),
    .properties = wrapper_properties + 1,
    .repr = wrapper_repr,
    .call = wrapper_call,
    .bind = wrapper_bind,
};

static Type bound_wrapper_type = {
    PYC_TYPE(bound_wrapper_type, "method-wrapper"),
    .properties = wrapper_properties,
    .repr = bound_repr,
    .hash = bound_hash,
    .compare = bound_compare,
    .call = bound_call,
};
