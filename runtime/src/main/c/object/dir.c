/* dir(). */
#include "descriptor.h"
#include "shape.h"
#include "type.h"

/* Adds the names of the type's attributes to the keys of a dict, and lists those. */
static Value list_with_members(Value names, Type *type) {
    Value mro = pyc_type_mro(type);
    for (int64_t i = 0; i < pyc_tuple_length(mro); i++) {
        if (pyc_dict_merge(names, pyc_type_members((Type *)pyc_tuple_items(mro)[i])) < 0) return PYC_NULL;
    }
    return pyc_list_from(names);
}

Value pyc_type_dir(Value type) { return list_with_members(pyc_dict_new(), (Type *)type); }

/* A new dict. Asking for __dict__ would slow the instance down, so that is done only where it may be something else. */
static Value own_attributes(Value object) {
    Type *type = pyc_slots_of(object);
    Value accessor = pyc_type_lookup(type, PYC_NAME("__dict__"));
    if (pyc_has_generic_lookup(type) && accessor && pyc_is_exact(accessor, &pyc_accessor_type)) {
        return pyc_instance_attributes(object);
    }
    Value dict = pyc_find_attribute(object, PYC_NAME("__dict__"));
    if (!dict) return PYC_NULL;
    return dict != PYC_DONE && pyc_is_a(dict, &pyc_dict_type) ? pyc_dict_copy(dict) : pyc_dict_new();
}

Value pyc_object_dir(Value object) {
    Value names = own_attributes(object);
    Value type = names ? pyc_find_attribute(object, PYC_NAME("__class__")) : PYC_NULL;
    if (!type) return PYC_NULL;
    bool is_class = type != PYC_DONE && pyc_is_type(type);
    return list_with_members(names, is_class ? (Type *)type : pyc_type_of(object));
}

Value pyc_dir(Value value) {
    Value names = pyc_call_special(PYC_NAME("__dir__"), &value, 1);
    if (names == PYC_DONE) return pyc_raise(&pyc_TypeError, "object does not provide __dir__");
    if (!names || !(names = pyc_list_from(names))) return PYC_NULL;
    return pyc_list_sort(names, PYC_NULL, PYC_NULL) ? names : PYC_NULL;
}
