/* The built-in descriptors, as far as caches and plans look inside them. */
#pragma once

#include "pyc.h"

/* One name of a class's __slots__. Its value is a field of the instance. */
typedef struct Slot {
    Object head;
    Type *owner;
    Value name;
} Slot;

/* A Property of a built-in type. It starts as a Slot does. */
typedef struct Accessor {
    Slot descriptor;
    const Property *property;
} Accessor;

typedef struct PropertyObject {
    Object head;
    Value getter, setter, deleter; /* any may be PYC_NULL */
    Value doc, name;
    bool has_getter_doc;
} PropertyObject;

/* A classmethod or staticmethod. */
typedef struct FunctionWrapper {
    Object head;
    Value function;
} FunctionWrapper;

extern Type pyc_slot_type, pyc_accessor_type;
extern const Property pyc_dict_property, pyc_weakref_property;

Value pyc_slot_new(Type *owner, Value name);
Value pyc_accessor_new(Type *owner, const Property *property);
Value pyc_function_wrapper_new(Type *kind, Value function);
int pyc_check_receiver(const char *descriptor_name, Type *owner, Value instance);

Value pyc_super_new(Value after, Value instance);
