/* dir(). */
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

Value pyc_object_dir(Value object) {
    Value type = pyc_find_attribute(object, PYC_NAME("__class__"));
    if (!type) return PYC_NULL;
    bool is_class = type != PYC_DONE && pyc_is_type(type);
    return list_with_members(pyc_instance_attributes(object), is_class ? (Type *)type : pyc_type_of(object));
}

Value pyc_dir(Value value) {
    Value names = pyc_call_special(PYC_NAME("__dir__"), &value, 1);
    if (names == PYC_DONE) return pyc_raise(&pyc_TypeError, "object does not provide __dir__");
    if (!names || !(names = pyc_list_from(names))) return PYC_NULL;
    return pyc_list_sort(names, PYC_NULL, PYC_NULL) ? names : PYC_NULL;
}
