/* Completes a built-in type in two steps, each on first need: inheriting slots, which any operation may ask for and so
 * uses no other type, and then making its attributes.
 */
#include "../call/builtin.h"
#include "descriptor.h"
#include "shape.h"
#include "slot.h"
#include "type.h"

static void inherit_slots(Type *type, const Type *base) {
    if (!type->iter && !type->step) type->step = base->step;
    if (!type->get_attribute && !type->locate) type->locate = base->locate;
    if (!type->compare) type->family = base->family;
    for (const SpecialMethod *method = pyc_special_methods; method->name; method++) {
        if (!pyc_slot_in(type, method)) pyc_set_slot(type, method, pyc_slot_in(base, method));
    }
    if (!type->size) type->size = base->size;
    if (!type->initialiser) type->initialiser = base->initialiser;
    if (!type->creator && base != &pyc_object_type) type->creator = base->creator;
    type->flags |= base->flags & PYC_INHERITED_FLAGS;
}

void pyc_type_inherit(Type *type) {
    type->flags |= PYC_TYPE_READY;
    type->details = pyc_allocate(sizeof(TypeDetails));
    if (type->create.function) type->creator = pyc_builtin_creator(type);
    if (type->initialise.function) type->initialiser = pyc_builtin_initialiser(type);
    if (type == &pyc_object_type) return;

    if (!type->base) type->base = &pyc_object_type;
    inherit_slots(type, pyc_ready(type->base));
    if (type->base == &pyc_object_type && type->get_attribute == pyc_generic_get_attribute) type->flags |= PYC_TYPE_PLAIN;
    type->details->next_static_sibling = type->base->details->first_subclass;
    type->base->details->first_subclass = type;
    if (type->flags & PYC_TYPE_HAS_DICT) {
        pyc_layout_new(type, &type->shape, (int64_t)((type->size + sizeof(Value) - 1) / sizeof(Value)), 1);
    }
}

Value pyc_type_mro(Type *type) {
    TypeDetails *details = pyc_ready(type)->details;
    if (pyc_likely(details->mro)) return details->mro;
    int64_t depth = 0;
    for (const Type *ancestor = type; ancestor; ancestor = ancestor->base) depth++;
    details->mro = pyc_tuple_new(depth);
    Value *next = pyc_tuple_items(details->mro);
    for (Type *ancestor = type; ancestor; ancestor = ancestor->base) *next++ = (Value)ancestor;
    details->bases = pyc_build_tuple(pyc_tuple_items(details->mro) + 1, type->base != NULL);
    return details->mro;
}

static void define_special_methods(Type *type) {
    if (type->create.function) pyc_define_default(type, PYC_NAME("__new__"), type->creator);
    if (type->initialise.function) pyc_define_default(type, PYC_NAME("__init__"), type->initialiser);
    if (type->hash == pyc_unhashable) pyc_define_default(type, PYC_NAME("__hash__"), PYC_NONE);
    for (const SpecialMethod *method = pyc_special_methods; method->name; method++) {
        void *slot = pyc_slot_in(type, method);
        if (!slot || (type->base && slot == pyc_slot_in(type->base, method))) continue;
        pyc_define_default(type, pyc_special_name(method), pyc_slot_wrapper_new(type, method));
    }
}

static bool introduces(const Type *type, uint32_t flag) {
    return type->flags & flag && !(type->base->flags & flag);
}

static const Method class_getitem = {"class __class_getitem__(item, /)", pyc_generic_alias_new};

Value pyc_type_members(Type *type) {
    TypeDetails *details = pyc_ready(type)->details;
    if (pyc_likely(details->members)) return details->members;
    details->members = pyc_dict_new();

    for (const Method *method = type->methods; method && method->signature; method++) {
        Value descriptor = pyc_builtin_method(type, method);
        pyc_define_member(type, pyc_builtin_name(descriptor), descriptor);
    }
    for (const Property *property = type->properties; property && property->name; property++) {
        pyc_define_member(type, pyc_intern(pyc_str_from_c(property->name)), pyc_accessor_new(type, property));
    }
    define_special_methods(type);
    if (type->flags & PYC_TYPE_GENERIC) {
        pyc_define_default(type, PYC_NAME("__class_getitem__"), pyc_builtin_method(type, &class_getitem));
    }
    if (introduces(type, PYC_TYPE_HAS_DICT)) {
        pyc_define_default(type, PYC_NAME("__dict__"), pyc_accessor_new(type, &pyc_dict_property));
    }
    pyc_define_default(type, PYC_NAME("__doc__"), PYC_NONE);
    return details->members;
}
