/* The built-in functions that ask about any object. */
#include "../call/builtin.h"

Value pyc_builtin_callable(Value object) { return pyc_bool(pyc_is_callable(object)); }
Value pyc_builtin_dir(Value object) { return pyc_dir(object); }
Value pyc_builtin_id(Value object) { return pyc_int_from_wide(object); }
Value pyc_builtin_type_of(Value object) { return (Value)pyc_type_of(object); }
Value pyc_builtin_isinstance(Value object, Value classes) {
    return pyc_bool_or_failure(pyc_is_instance(object, classes));
}
Value pyc_builtin_issubclass(Value type, Value classes) {
    return pyc_bool_or_failure(pyc_is_subclass(type, classes));
}
Value pyc_builtin_repr(Value object) { return pyc_repr(object); }
Value pyc_builtin_exit(Value code) { return pyc_raise_with(&pyc_SystemExit, code ? code : PYC_NONE); }

Value pyc_builtin_hash(Value object) {
    int64_t hash = pyc_hash(object);
    return hash == -1 ? PYC_NULL : pyc_int(hash);
}

Value pyc_builtin_len(Value object) {
    int64_t length = pyc_length(object);
    return length < 0 ? PYC_NULL : pyc_int(length);
}

Value pyc_builtin_getattr(Value object, Value name, Value fallback) {
    if (!(name = pyc_attribute_name(name))) return PYC_NULL;
    if (!fallback) return pyc_get_attribute(object, name);
    Value value = pyc_find_attribute(object, name);
    return value == PYC_DONE ? fallback : value;
}

Value pyc_builtin_hasattr(Value object, Value name) {
    Value value = pyc_builtin_getattr(object, name, PYC_DONE);
    return value ? pyc_bool(value != PYC_DONE) : PYC_NULL;
}

Value pyc_builtin_setattr(Value object, Value name, Value value) {
    return (name = pyc_attribute_name(name)) && pyc_set_attribute(object, name, value) == 0 ? PYC_NONE : PYC_NULL;
}

Value pyc_builtin_delattr(Value object, Value name) { return pyc_builtin_setattr(object, name, PYC_NULL); }

Unary pyc_direct_form(Value function) {
    if (function == (Value)&pyc_int_type) return pyc_int_of;
    if (function == (Value)&pyc_str_type) return pyc_str;
    if (function == (Value)&pyc_float_type) return pyc_float_of;
    if (!pyc_is_exact(function, &pyc_builtin_type)) return NULL;
    const Builtin *builtin = (Builtin *)function;
    const Signature *signature = builtin->signature;
    bool takes_one = signature->kind == PYC_PLAIN_FUNCTION && signature->count == 1 && signature->most == 1;
    return takes_one && signature->fewest <= 1 && !builtin->self ? builtin->function : NULL;
}

Value pyc_builtin_vars(Value object) {
    Value dict = pyc_find_attribute(object, PYC_NAME("__dict__"));
    return dict == PYC_DONE ? pyc_raise(&pyc_TypeError, "vars() argument must have __dict__ attribute") : dict;
}
