/* `object`, the root of all types. */
#include "shape.h"
#include "type.h"

static Value raise_abstract(Type *type) {
    Value names = pyc_list_from(pyc_own_member(type, PYC_NAME("__abstractmethods__")));
    if (!names || !pyc_list_sort(names, PYC_NULL, PYC_NULL)) return PYC_NULL;
    Value joined = pyc_str_join(pyc_str_from_c("', '"), names);
    if (!joined) return PYC_NULL;
    return pyc_raise(&pyc_TypeError,
                     "Can't instantiate abstract class %s without an implementation for abstract method%s '%S'",
                     type->name, pyc_list_length(names) > 1 ? "s" : "", joined);
}

Value pyc_object_new(Type *type) {
    if (pyc_unlikely(type->flags & PYC_TYPE_ABSTRACT)) return raise_abstract(type);
    return (Value)pyc_instantiate(type, sizeof(Object));
}

/* __new__ and __init__ each ignore their arguments just when a class overrides only the other. */
static bool overrides_new(const Type *type) { return type->creator != pyc_object_type.creator; }
static bool overrides_init(const Type *type) { return type->initialiser != pyc_object_type.initialiser; }

static Value object_create(Value cls, Value args, Value kwargs) {
    Type *type = pyc_ready((Type *)cls);
    if (pyc_tuple_length(args) || kwargs) {
        if (overrides_new(type)) {
            return pyc_raise(&pyc_TypeError, "object.__new__() takes exactly one argument (the type to instantiate)");
        }
        if (!overrides_init(type)) return pyc_raise(&pyc_TypeError, "%s() takes no arguments", type->name);
    }
    return pyc_object_new(type);
}

static Value object_initialise(Value self, Value args, Value kwargs) {
    const Type *type = pyc_slots_of(self);
    if ((!pyc_tuple_length(args) && !kwargs) || (overrides_new(type) && !overrides_init(type))) return PYC_NONE;
    return pyc_raise(&pyc_TypeError, "%s.__init__() takes exactly one argument (the instance to initialize)",
                     overrides_init(type) ? "object" : type->name);
}

static Value object_repr(Value self) {
    return pyc_str_format("<%S object at %p>", pyc_type_full_name(pyc_type_of(self)), (void *)self);
}

static Value object_str(Value self) { return pyc_slots_of(self)->repr(self); }
int64_t pyc_identity_hash(Value self) { return pyc_hash_address(self); }

static Value object_compare(Value self, Value other, CompareOp op) {
    if (op == PYC_EQ) return self == other ? PYC_TRUE : PYC_NOT_IMPLEMENTED;
    if (op != PYC_NE) return PYC_NOT_IMPLEMENTED;
    Value is_equal = pyc_slots_of(self)->compare(self, other, PYC_EQ);
    return is_equal && is_equal != PYC_NOT_IMPLEMENTED ? pyc_op_not(is_equal) : is_equal;
}

static Value object_format(Value self, Value spec) {
    if (!pyc_is_str(spec)) return pyc_raise(&pyc_TypeError, "__format__() argument must be str, not %T", spec);
    if (pyc_str_length(spec)) {
        return pyc_raise(&pyc_TypeError, "unsupported format string passed to %T.__format__", self);
    }
    return pyc_str(self);
}

static Value object_sizeof(Value self) { return pyc_small((int64_t)pyc_slots_of(self)->size); }

static Value object_init_subclass(Value type, Value args, Value kwargs) {
    Value name = pyc_type_qualname((Type *)type);
    if (kwargs) return pyc_raise(&pyc_TypeError, "%S.__init_subclass__() takes no keyword arguments", name);
    if (pyc_tuple_length(args) == 0) return PYC_NONE;
    return pyc_raise(&pyc_TypeError, "%S.__init_subclass__() takes no arguments (%ld given)", name,
                     pyc_tuple_length(args));
}

static Value object_subclasshook(Value type, Value subclass) { return (void)type, (void)subclass, PYC_NOT_IMPLEMENTED; }

static Value get_class(Value self) { return (Value)pyc_type_of(self); }

static bool is_mutable_class(Type *type) { return type->flags & PYC_TYPE_HEAP; }

static int set_class(Value self, Value value) {
    if (!value) return pyc_fail(&pyc_TypeError, "can't delete __class__ attribute");
    if (!pyc_is_type(value)) {
        return pyc_fail(&pyc_TypeError, "__class__ must be set to a class, not '%T' object", value);
    }
    Type *old = pyc_slots_of(self), *type = pyc_ready((Type *)value);
    bool are_modules = pyc_is_subtype(old, &pyc_module_type) && pyc_is_subtype(type, &pyc_module_type);
    if (!are_modules && !(is_mutable_class(old) && is_mutable_class(type))) {
        return pyc_fail(&pyc_TypeError,
                        "__class__ assignment only supported for mutable types or ModuleType subclasses");
    }
    if (pyc_check_same_layout(old, type, "__class__") < 0) return -1;
    pyc_instance_set_type(self, type);
    pyc_forget_hashes();
    if (type->flags & PYC_TYPE_FINALISED) pyc_finalise_later(self);
    if (type->flags & PYC_TYPE_META) pyc_type_changed((Type *)self);
    return 0;
}

Type pyc_object_type = {
    PYC_TYPE(pyc_object_type, "object"),
    .size = sizeof(Object),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .methods = (const Method[]){
        {"__format__(format_spec, /)", object_format},
        {"__dir__()", pyc_object_dir},
        {"__sizeof__()", object_sizeof},
        {"__reduce__()", pyc_object_reduce},
        {"__reduce_ex__(protocol, /)", pyc_object_reduce_ex},
        {"__getstate__()", pyc_object_getstate},
        {"class __init_subclass__(*args, **kwargs)", object_init_subclass},
        {"class __subclasshook__(subclass, /)", object_subclasshook},
        {0},
    },
    .properties = (const Property[]){{"__class__", get_class, set_class}, {0}},
    .create = {"object(*args, **kwargs)", object_create},
    .initialise = {"object(*args, **kwargs)", object_initialise},
    .repr = object_repr,
    .str = object_str,
    .hash = pyc_identity_hash,
    .compare = object_compare,
    .family = PYC_IDENTITY_FAMILY,
    .get_attribute = pyc_generic_get_attribute,
    .set_attribute = pyc_generic_set_attribute,
};
