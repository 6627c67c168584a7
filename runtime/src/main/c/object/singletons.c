/* None, NotImplemented and Ellipsis. */
#include "pyc.h"

static Type not_implemented_type, ellipsis_type;

Object pyc_none = {&pyc_none_type.shape};
Object pyc_not_implemented = {&not_implemented_type.shape};
Object pyc_ellipsis = {&ellipsis_type.shape};

static Value singleton_create(Value type, Value args, Value kwargs) {
    bool is_ellipsis = type == (Value)&ellipsis_type;
    if (pyc_tuple_length(args) || kwargs) {
        return pyc_raise(&pyc_TypeError, "%s takes no arguments", is_ellipsis ? "EllipsisType" : ((Type *)type)->name);
    }
    return is_ellipsis ? PYC_ELLIPSIS : type == (Value)&pyc_none_type ? PYC_NONE : PYC_NOT_IMPLEMENTED;
}

static Value singleton_name(Value self) {
    if (self == PYC_NONE) return PYC_NAME("None");
    return self == PYC_ELLIPSIS ? PYC_NAME("Ellipsis") : PYC_NAME("NotImplemented");
}

static int singleton_truth(Value self) { return self != PYC_NONE; }

/* CPython's, so that sets which hold None are ordered as there. */
static int64_t none_hash(Value self) { return (void)self, 0xFCA86420; }

static const Method pickled_by_name[] = {{"__reduce__()", singleton_name}, {0}};

Type pyc_none_type = {
    PYC_TYPE(pyc_none_type, "NoneType"),
    .create = {"NoneType(*args, **kwargs)", singleton_create},
    .repr = singleton_name,
    .hash = none_hash,
    .truth = singleton_truth,
};

static Type not_implemented_type = {
    PYC_TYPE(not_implemented_type, "NotImplementedType"),
    .methods = pickled_by_name,
    .create = {"NotImplementedType(*args, **kwargs)", singleton_create},
    .repr = singleton_name,
    .truth = singleton_truth,
};

static Type ellipsis_type = {
    PYC_TYPE(ellipsis_type, "ellipsis"),
    .methods = pickled_by_name,
    .create = {"ellipsis(*args, **kwargs)", singleton_create},
    .repr = singleton_name,
};
