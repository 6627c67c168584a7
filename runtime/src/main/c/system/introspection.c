/* _native_introspection: what `gc`, `traceback` and `importlib` need to know of the running program. */
#include "../module/module.h"

static Value collect(void) {
    pyc_collect();
    return PYC_NONE;
}

static Value source_of(Value file) {
    const char *name = pyc_is_str(file) ? pyc_str_utf8(file, NULL) : "";
    for (Unit *const *unit = pyc_program_units; *unit; unit++) {
        if (strcmp((*unit)->file, name) == 0) return pyc_str_from_c((*unit)->source);
    }
    return PYC_EMPTY_STR;
}

/* Runs a module's body again. */
static Value reload(Value name) {
    Unit *unit = pyc_find_unit(pyc_str_utf8(name, NULL));
    return unit ? pyc_load_unit(unit, PYC_NULL) : pyc_op_import_module(name);
}

static const Method functions[] = {
    {"collect()", collect},
    {"reload(name)", reload},
    {"source_of(file)", source_of},
    {0},
};

const NativeModule pyc_native_introspection = {"_native_introspection", functions, NULL, NULL};
