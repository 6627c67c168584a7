/* What the files of the object model share about types. */
#pragma once

#include "pyc.h"

/* Every ready type has these. */
typedef struct TypeDetails {
    Value bases, mro; /* tuples; for a static type, PYC_NULL until pyc_type_mro is called */
    Value members;    /* a dict from names to cells, so that caches survive `Class.counter += 1` */
    Value mirror;     /* the same without the cells, once __dict__ has been asked for */
    Value name, qualname;
    Value slot_names; /* what its own __slots__ added: a list, or PYC_NULL */
    Type *first_subclass, *next_static_sibling; /* of static types, which must get ready without making a list */
    Value subclasses;                           /* a list of classes, or PYC_NULL */
    struct Layout *layouts;
    ClassPlan *plan;
    bool has_slots; /* its own or inherited */
} TypeDetails;

typedef struct Member {
    Cell *cell; /* NULL if there is none */
    Type *owner;
} Member;

static inline Type *pyc_static_base(Type *type) {
    while (type->flags & PYC_TYPE_HEAP) type = type->base;
    return type;
}

/* Whether reading the value as a class attribute may do more than return it. */
static inline bool pyc_is_descriptor(Value value) {
    if (!pyc_is_pointer(value)) return false;
    const Type *type = pyc_slots_of(value);
    return type->bind || type->assign;
}

/* What a class attribute gives when it is read from `instance`, or from the class if that is PYC_NULL. */
static inline Value pyc_bind(Value attribute, Value instance, Type *owner) {
    const Type *type = pyc_slots_of(attribute);
    return type->bind ? type->bind(attribute, instance, (Value)owner) : attribute;
}

/* static_type.c */
Value pyc_type_members(Type *type);

/* member.c */
Member pyc_find_member(Type *type, Type *after, Value name);    /* along the MRO, past `after` unless that is NULL */
Member pyc_search_members(Type *type, Type *after, Value name); /* the same without the cache */
Value pyc_own_member(Type *type, Value name);                   /* PYC_NULL if it is absent */
void pyc_define_member(Type *type, Value name, Value value);    /* for a type that is still being made */
void pyc_define_default(Type *type, Value name, Value value);   /* the same, unless it has that member already */
void pyc_assign_member(Type *type, Value name, Value value);    /* PYC_NULL removes it */
Value pyc_copy_members(Type *type); /* a dict without the cells */
Value pyc_type_mirror(Type *type);
Value pyc_type_subclasses(Type *type); /* a new list */
void pyc_type_changed(Type *type);
void pyc_any_class_changed(void); /* for a change to a descriptor, which does not know the classes that hold it */
bool pyc_is_special_name(Value name);

/* slot_dispatch.c */
void pyc_fill_slots(Type *type);
Value pyc_get_attribute_or_fall_back(Value object, Value name); /* the slot of a class that just adds __getattr__ */
static inline bool pyc_has_generic_lookup(const Type *type) {
    return type->get_attribute == pyc_generic_get_attribute || type->get_attribute == pyc_get_attribute_or_fall_back;
}

/* hierarchy.c */
Type *pyc_choose_base(Value bases);
Type *pyc_choose_metaclass(Type *metaclass, Value bases);
Value pyc_linearise(Type *type); /* type.mro() */
int pyc_compute_mro(Type *type);
void pyc_join_bases(Type *type);
int pyc_set_bases(Value type, Value bases);
int pyc_check_same_layout(Type *old, Type *replacement, const char *attribute);

/* class.c */
Value pyc_class_new(Type *metaclass, Value name, Value bases, Value namespace, Value keywords);
int pyc_set_type_name(Type *type, Value name);

/* type.c */
Value pyc_type_get_attribute(Value type, Value name);
Value pyc_type_find_attribute(Value type, Value name);
int pyc_type_set_attribute(Value type, Value name, Value value);

/* object.c */
Value pyc_object_new(Type *type);

/* attribute.c */
bool pyc_acts_as_method(Value attribute); /* binding it would just supply the first argument */
Value pyc_call_member(Value attribute, const Value *args, int64_t positional, Value keywords); /* bound to args[0] */

/* instance_check.c */
int pyc_default_is_instance(Value value, Value type);
int pyc_default_is_subclass(Value derived, Value type);

/* dir.c */
Value pyc_object_dir(Value object), pyc_type_dir(Value type);

/* pickling.c */
Value pyc_object_reduce(Value object), pyc_object_reduce_ex(Value object, Value protocol);
Value pyc_object_getstate(Value object);

/* union.c */
Value pyc_union_of(Value left, Value right);
Value pyc_union_members(Value union_type);

/* generic_alias.c */
Value pyc_type_argument_repr(Value argument);

/* type_parameters.c */
Value pyc_collect_type_parameters(Value arguments);
Value pyc_substitute_type_parameters(Value alias, Value arguments, Value parameters, Value subscript);

/* lifetime.c */
void pyc_finalise_later(Value object);
