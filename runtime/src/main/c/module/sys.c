/* The `sys` module, which every program has. */
#include "../error/exception.h"
#include "module.h"

Value pyc_sys_module;

int pyc_recursion_limit = PYC_DEFAULT_RECURSION_LIMIT;

static Value get_recursion_limit(void) { return pyc_small(pyc_recursion_limit); }

static Value set_recursion_limit(Value argument) {
    int limit;
    if (pyc_to_c_int(argument, &limit) < 0) return PYC_NULL;
    if (limit < 1) return pyc_raise(&pyc_ValueError, "recursion limit must be greater or equal than 1");
    int64_t depth = pyc_recursion_limit - pyc_depth_left;
    if (depth >= limit) {
        return pyc_raise(&pyc_RecursionError,
                         "cannot set the recursion limit to %d at the recursion depth %ld: the limit is too low", limit,
                         depth);
    }
    pyc_recursion_limit = limit;
    pyc_depth_left = limit - depth;
    return PYC_NONE;
}

static Value sys_exit(Value status) {
    if (!pyc_omitted(status) && pyc_is_a(status, &pyc_tuple_type)) {
        return pyc_raise_instance(pyc_op_call_spread((Value)&pyc_SystemExit, status, PYC_NULL));
    }
    return pyc_raise_with(&pyc_SystemExit, pyc_unless_none(status));
}

static Value exception(void) { return pyc_handling; }

static Value exception_info(void) {
    if (pyc_handling == PYC_NONE) return pyc_tuple_of(PYC_NONE, PYC_NONE, PYC_NONE);
    Value traceback = pyc_or_none(as_exception(pyc_handling)->traceback);
    return pyc_tuple_of((Value)pyc_type_of(pyc_handling), pyc_handling, traceback);
}

static Value except_hook(Value type, Value value, Value traceback) {
    (void)type;
    if (!pyc_is_a(value, &pyc_BaseException)) {
        pyc_write_error(
            pyc_str_format("TypeError: print_exception(): Exception expected for value, %T found\n", value));
        return PYC_NONE;
    }
    Value *own = &as_exception(value)->traceback;
    if (!*own && pyc_is_exact(traceback, &pyc_traceback_type)) *own = traceback;
    pyc_report(value);
    return PYC_NONE;
}

static Value display_hook(Value value) {
    if (value == PYC_NONE) return PYC_NONE;
    Value text = pyc_repr(value);
    if (!text || !pyc_call_with(pyc_original_builtin(PYC_NAME("print")), text)) return PYC_NULL;
    return pyc_module_add(pyc_builtins_module, "_", value) < 0 ? PYC_NULL : PYC_NONE;
}

static Value intern(Value text) {
    if (pyc_is_exact_str(text)) return pyc_intern(text);
    if (pyc_is_str(text)) return pyc_raise(&pyc_TypeError, "can't intern subclass of string");
    return pyc_raise(&pyc_TypeError, "intern() argument must be str, not %T", text);
}

static Value get_size_of(Value object, Value fallback) {
    Value size = pyc_call_special(PYC_NAME("__sizeof__"), &object, 1);
    if (size == PYC_DONE) return pyc_small(pyc_is_pointer(object) ? (int64_t)pyc_slots_of(object)->size : 8);
    return !size && fallback && pyc_absorb(&pyc_TypeError) ? fallback : size;
}

static Value get_digit_limit(void) { return pyc_small(pyc_int_max_str_digits); }

static Value set_digit_limit(Value argument) {
    int limit;
    if (pyc_to_c_int(argument, &limit) < 0) return PYC_NULL;
    if (limit && limit < PYC_LEAST_DIGIT_LIMIT) {
        return pyc_raise(&pyc_ValueError, "maxdigits must be 0 or larger than %d", PYC_LEAST_DIGIT_LIMIT);
    }
    pyc_int_max_str_digits = limit;
    return PYC_NONE;
}

static Value utf8(void) { return PYC_NAME("utf-8"); }
static Value surrogate_escape(void) { return PYC_NAME("surrogateescape"); }

/* There is no tracer or profiler to give, and no way to add an audit hook that would hear of an event. */
static Value no_hook(void) { return PYC_NONE; }

static Value audit(Value event, Value arguments) {
    (void)arguments;
    if (pyc_is_str(event)) return PYC_NONE;
    return pyc_raise(&pyc_TypeError, "expected str for argument 1, not '%T'", event);
}

static const Method functions[] = {
    {"audit(event, /, *args)", audit},
    {"displayhook(object, /)", display_hook},
    {"exc_info()", exception_info},
    {"excepthook(exctype, value, traceback, /)", except_hook},
    {"exception()", exception},
    {"exit(status=, /)", sys_exit},
    {"get_int_max_str_digits()", get_digit_limit},
    {"getdefaultencoding()", utf8},
    {"getfilesystemencodeerrors()", surrogate_escape},
    {"getfilesystemencoding()", utf8},
    {"getprofile()", no_hook},
    {"getrecursionlimit()", get_recursion_limit},
    {"getsizeof(object, default=)", get_size_of},
    {"gettrace()", no_hook},
    {"intern(string, /)", intern},
    {"set_int_max_str_digits(maxdigits)", set_digit_limit},
    {"setrecursionlimit(limit, /)", set_recursion_limit},
    {0},
};

static Value script_folder(void) {
    const char *file = pyc_find_unit("__main__")->file, *slash = strrchr(file, '/');
    return pyc_str_from_utf8(file, slash > file ? slash - file : 1);
}

void pyc_sys_start(int argc, char **argv) {
    Value sys = pyc_sys_module = pyc_module_new(PYC_NAME("sys"));
    pyc_modules = pyc_build_dict((Value[]){PYC_NAME("sys"), sys}, 2);
    pyc_module_add(sys, "modules", pyc_modules);
    pyc_module_add_functions(sys, functions, "sys");
    pyc_module_add(sys, "__excepthook__", pyc_module_find(sys, PYC_NAME("excepthook")));
    pyc_module_add(sys, "__displayhook__", pyc_module_find(sys, PYC_NAME("displayhook")));

    Value arguments = pyc_list_new();
    for (int i = 0; i < argc; i++) pyc_list_append(arguments, pyc_str_from_os(argv[i], (int64_t)strlen(argv[i])));
    pyc_module_add(sys, "argv", arguments);
    pyc_module_add(sys, "orig_argv", pyc_list_copy(arguments));
    /* No interpreter runs the program, and no search finds its modules. */
    static const char *const empty_texts[] = {"executable", "prefix", "base_prefix", "exec_prefix", "base_exec_prefix"};
    static const char *const empty_lists[] = {"meta_path", "path_hooks", "warnoptions"};
    for (size_t i = 0; i < sizeof empty_texts / sizeof *empty_texts; i++)
        pyc_module_add(sys, empty_texts[i], PYC_EMPTY_STR);
    for (size_t i = 0; i < sizeof empty_lists / sizeof *empty_lists; i++)
        pyc_module_add(sys, empty_lists[i], pyc_list_new());
    pyc_module_add(sys, "path", pyc_build_list((Value[]){script_folder()}, 1));

    pyc_sys_add_facts();
    pyc_io_start(sys);
}
