/* isinstance() and issubclass(). */
#include "type.h"

/* Anything with a tuple of __bases__ passes for a class. PYC_DONE for the rest. */
static Value bases_of(Value candidate) {
    Value bases = pyc_find_attribute(candidate, PYC_NAME("__bases__"));
    return !bases || (bases != PYC_DONE && pyc_is_a(bases, &pyc_tuple_type)) ? bases : PYC_DONE;
}

static int require_class(Value candidate, const char *complaint) {
    Value bases = bases_of(candidate);
    return bases == PYC_DONE ? pyc_fail(&pyc_TypeError, "%s", complaint) : bases ? 0 : -1;
}

static int descends_from(Value derived, Value ancestor) {
    if (derived == ancestor) return 1;
    Value bases = bases_of(derived);
    if (!bases || bases == PYC_DONE) return bases ? 0 : -1;
    if (pyc_recursion_enter(" in __issubclass__") < 0) return -1;
    int result = 0;
    for (int64_t i = 0; !result && i < pyc_tuple_length(bases); i++) {
        result = descends_from(pyc_tuple_items(bases)[i], ancestor);
    }
    pyc_recursion_leave();
    return result;
}

/* Only then can __class__ be anything but the type. */
static bool may_disguise_class(Type *type) {
    if (!(type->flags & PYC_TYPE_HEAP)) return pyc_ready(type)->get_attribute != pyc_generic_get_attribute;
    return !pyc_has_generic_lookup(type) ||
           pyc_find_member(type, NULL, PYC_NAME("__class__")).owner != &pyc_object_type;
}

int pyc_default_is_instance(Value value, Value type) {
    bool is_real = pyc_is_type(type);
    if (is_real && pyc_is_a(value, (Type *)type)) return 1;
    if (is_real && !may_disguise_class(pyc_type_of(value))) return 0;
    if (!is_real && require_class(type, "isinstance() arg 2 must be a type, a tuple of types, or a union") < 0) {
        return -1;
    }
    Value claimed = pyc_find_attribute(value, PYC_NAME("__class__"));
    if (!claimed || claimed == PYC_DONE) return claimed ? 0 : -1;
    return is_real ? pyc_is_type(claimed) && pyc_is_subtype((Type *)claimed, (Type *)type)
                   : descends_from(claimed, type);
}

int pyc_default_is_subclass(Value derived, Value type) {
    if (pyc_is_type(derived) && pyc_is_type(type)) return pyc_is_subtype((Type *)derived, (Type *)type);
    if (require_class(derived, "issubclass() arg 1 must be a class") < 0) return -1;
    if (require_class(type, "issubclass() arg 2 must be a class, a tuple of classes, or a union") < 0) return -1;
    return descends_from(derived, type);
}

typedef int (*Check)(Value subject, Value classes);

/* For anything but a plain class: tries each of a tuple or union, or asks the object's own hook. */
static int check_unusual(Value subject, Value classes, Check each, Value hook, Check fallback) {
    if (pyc_is_exact(classes, &pyc_union_type)) classes = pyc_union_members(classes);
    if (pyc_recursion_enter(each == pyc_is_instance ? " in __instancecheck__" : " in __subclasscheck__") < 0) return -1;
    int result = 0;
    if (pyc_is_a(classes, &pyc_tuple_type)) {
        for (int64_t i = 0; !result && i < pyc_tuple_length(classes); i++) {
            result = each(subject, pyc_tuple_items(classes)[i]);
        }
    } else {
        Value answer = pyc_call_special(hook, (Value[]){classes, subject}, 2);
        result = answer == PYC_DONE ? fallback(subject, classes) : answer ? pyc_truth(answer) : -1;
    }
    pyc_recursion_leave();
    return result;
}

int pyc_is_instance(Value value, Value classes) {
    if ((Value)pyc_type_of(value) == classes) return 1;
    if (pyc_is_exact(classes, &pyc_type_type)) return pyc_default_is_instance(value, classes);
    return check_unusual(value, classes, pyc_is_instance, PYC_NAME("__instancecheck__"), pyc_default_is_instance);
}

int pyc_is_subclass(Value type, Value classes) {
    if (pyc_is_exact(classes, &pyc_type_type)) return pyc_default_is_subclass(type, classes);
    return check_unusual(type, classes, pyc_is_subclass, PYC_NAME("__subclasscheck__"), pyc_default_is_subclass);
}
