/* The names that `builtins` starts with. */
#include "pyc.h"

Value pyc_builtins_module;

static const Method functions[] = {
    {"__import__(name, globals=, locals=, fromlist=, level=)", pyc_builtin___import__},
    {"abs(x, /)", pyc_builtin_abs},
    {"aiter(async_iterable, /)", pyc_builtin_aiter},
    {"anext(aiterator, default=, /)", pyc_builtin_anext},
    {"bin(number, /)", pyc_builtin_bin},
    {"callable(obj, /)", pyc_builtin_callable},
    {"delattr(obj, name, /)", pyc_builtin_delattr},
    {"dir(object, /)", pyc_builtin_dir},
    {"divmod(x, y, /)", pyc_builtin_divmod},
    {"exit(code=)", pyc_builtin_exit},
    {"getattr(object, name, default=, /)", pyc_builtin_getattr},
    {"hasattr(obj, name, /)", pyc_builtin_hasattr},
    {"hash(obj, /)", pyc_builtin_hash},
    {"hex(number, /)", pyc_builtin_hex},
    {"id(obj, /)", pyc_builtin_id},
    {"isinstance(obj, class_or_tuple, /)", pyc_builtin_isinstance},
    {"issubclass(cls, class_or_tuple, /)", pyc_builtin_issubclass},
    {"iter(object, sentinel=, /)", pyc_builtin_iter},
    {"len(obj, /)", pyc_builtin_len},
    {"max(*args, key=, default=)", pyc_builtin_max},
    {"min(*args, key=, default=)", pyc_builtin_min},
    {"next(iterator, default=, /)", pyc_builtin_next},
    {"oct(number, /)", pyc_builtin_oct},
    {"pow(base, exp, mod=)", pyc_builtin_pow},
    {"quit(code=)", pyc_builtin_exit},
    {"repr(obj, /)", pyc_builtin_repr},
    {"round(number, ndigits=)", pyc_builtin_round},
    {"setattr(obj, name, value, /)", pyc_builtin_setattr},
    {"sorted(iterable, /, *, key=, reverse=)", pyc_builtin_sorted},
    {"vars(object, /)", pyc_builtin_vars},
    {0},
};

#define ADDRESS_OF(name) &pyc_##name,
static Type *const types[] = {
    &pyc_bool_type,       &pyc_bytearray_type, &pyc_bytes_type,    &pyc_classmethod_type, &pyc_complex_type,
    &pyc_dict_type,       &pyc_enumerate_type, &pyc_filter_type,   &pyc_float_type,       &pyc_frozenset_type,
    &pyc_int_type,        &pyc_list_type,      &pyc_map_type,      &pyc_memoryview_type,  &pyc_object_type,
    &pyc_property_type,   &pyc_range_type,     &pyc_reversed_type, &pyc_set_type,         &pyc_slice_type,
    &pyc_staticmethod_type, &pyc_str_type,     &pyc_super_type,    &pyc_tuple_type,       &pyc_type_type,
    &pyc_zip_type,        PYC_EXCEPTIONS(ADDRESS_OF) NULL,
};

static Value core;

static void add(const char *name, Value value) { pyc_dict_store(core, pyc_intern(pyc_str_from_c(name)), value); }

static void add_functions(const Method *table) {
    for (; table->signature; table++) pyc_dict_store(core, pyc_method_name(table), pyc_builtin_new(table, "builtins"));
}

Value pyc_core_builtins(void) {
    if (core) return core;
    core = pyc_dict_new();
    add_functions(functions);
    add_functions(pyc_text_builtins);
    for (Type *const *type = types; *type; type++) add((*type)->name, (Value)*type);
    add("ExceptionGroup", pyc_exception_group_class());
    add("EnvironmentError", (Value)&pyc_OSError);
    add("IOError", (Value)&pyc_OSError);
    add("None", PYC_NONE);
    add("True", PYC_TRUE);
    add("False", PYC_FALSE);
    add("Ellipsis", PYC_ELLIPSIS);
    add("NotImplemented", PYC_NOT_IMPLEMENTED);
    add("__debug__", PYC_TRUE);
    return core;
}

Value pyc_original_builtin(Value name) {
    Value value = pyc_dict_find(core, name);
    return value == PYC_DONE ? pyc_module_find(pyc_builtins_module, name) : value;
}
