/* _native_introspection: what `gc`, `traceback` and `importlib` need to know of the running program. */
#include "../error/exception.h"
#include "../module/module.h"

static Value collect(void) {
    pyc_watch_recent_generators();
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

/* Without a traceback argument, it gives the message alone. */
static Value describe(Value exception, Value traceback, Value limit, Value follows_chain) {
    int64_t count;
    if (!pyc_is_a(exception, &pyc_BaseException)) {
        return pyc_raise(&pyc_TypeError, "Exception expected for value, %T found", exception);
    }
    if (!traceback) return pyc_message_pieces(exception);
    if (pyc_to_index_clamped(limit, &count) < 0) return PYC_NULL;
    if (!pyc_is_exact(traceback, &pyc_traceback_type)) traceback = PYC_NULL;
    return pyc_report_pieces(exception, traceback, count == INT64_MIN ? INT64_MAX : count, follows_chain == PYC_TRUE);
}

/* Runs a module's body again. */
static Value reload(Value name) {
    Value key = pyc_key_for_user(name);
    Unit *unit = pyc_find_unit(pyc_str_utf8(key, NULL));
    return unit && unit->module[0] ? pyc_run_unit(unit) : pyc_op_import_module(key);
}

static const Method functions[] = {
    {"collect()", collect},
    {"describe(exception, traceback=, limit=, follows_chain=)", describe},
    {"reload(name)", reload},
    {"source_of(file)", source_of},
    {0},
};

const NativeModule pyc_native_introspection = {"_native_introspection", functions, NULL, NULL};
