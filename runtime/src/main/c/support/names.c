/* What compiled code needs for variables and class namespaces. */
#include "pyc.h"

/* In the order of the compiler's Op.Unbound. */
enum { UNBOUND_LOCAL, UNBOUND_FREE, UNBOUND_GLOBAL, UNBOUND_SUPER };

static Value raise_unbound_free(Value name) {
    Value message = pyc_str_format(
        "cannot access free variable '%S' where it is not associated with a value in enclosing scope", name);
    if (!message) return PYC_NULL;
    Value error = pyc_call_with((Value)&pyc_NameError, message);
    if (!error || pyc_set_attribute(error, PYC_NAME("name"), name) < 0) return PYC_NULL;
    return pyc_raise_instance(error);
}

Value pyc_raise_unbound(Value name, int64_t kind) {
    switch (kind) {
    case UNBOUND_LOCAL:
        return pyc_raise(&pyc_UnboundLocalError,
                         "cannot access local variable '%S' where it is not associated with a value", name);
    case UNBOUND_FREE:
        return raise_unbound_free(name);
    case UNBOUND_SUPER:
        return pyc_raise(&pyc_RuntimeError, "super(): empty __class__ cell");
    default:
        return pyc_raise_undefined(name);
    }
}

Value pyc_op_namespace_find(Value names, Value name) {
    if (pyc_is_exact(names, &pyc_dict_type)) return pyc_dict_find(names, name);
    Value value = pyc_op_get_item(names, name);
    return !value && pyc_absorb(&pyc_KeyError) ? PYC_DONE : value;
}

Value pyc_op_delete_name(Value names, Value name) {
    if (pyc_op_del_item(names, name)) return PYC_NONE;
    pyc_absorb(&pyc_BaseException);
    return pyc_raise_unbound(name, UNBOUND_GLOBAL);
}
