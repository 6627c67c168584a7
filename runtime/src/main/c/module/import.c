/* Importing. The program is closed: a module is one of its units, one of its native modules, or not there at all. */
#include "module.h"

Value pyc_modules;
const Unit *pyc_running_unit;

/* By name, the library's modules that the user's shadow. Only the library imports them, and sys.modules lacks them. */
static Value hidden_modules;

Unit *pyc_find_unit(const char *key) {
    for (Unit *const *unit = pyc_program_units; *unit; unit++) {
        if (strcmp((*unit)->key, key) == 0) return *unit;
    }
    return NULL;
}

static bool is_shadowed(const char *name) {
    size_t length = strcspn(name, ".");
    for (Unit *const *unit = pyc_program_units; *unit; unit++) {
        const char *key = (*unit)->key;
        if (*key == PYC_SHADOW && strncmp(key + 1, name, length) == 0 && !key[length + 1]) return true;
    }
    return false;
}

void pyc_imports_start(void) {
    for (Unit *const *unit = pyc_program_units; *unit && !hidden_modules; unit++) {
        if (*(*unit)->key == PYC_SHADOW) hidden_modules = pyc_dict_new();
    }
}

Value pyc_key_for_user(Value name) {
    return hidden_modules && is_shadowed(pyc_str_utf8(name, NULL)) ? pyc_str_format("%c%S", PYC_SHADOW, name) : name;
}

/* Where a module is kept once it is imported. */
typedef struct Home {
    Value modules, name;
} Home;

static Home home_of(Value key) {
    if (!hidden_modules) return (Home){pyc_modules, key};
    const char *text = pyc_str_utf8(key, NULL);
    if (*text == PYC_SHADOW) return (Home){pyc_modules, pyc_str_from_c(text + 1)};
    return (Home){is_shadowed(text) ? hidden_modules : pyc_modules, key};
}

static Value find_imported(Value key) {
    Home home = home_of(key);
    return pyc_dict_find(home.modules, home.name);
}

static const NativeModule *find_native(const char *name) {
    for (const NativeEntry *entry = pyc_program_natives; entry->name; entry++) {
        if (strcmp(entry->name, name) == 0) return entry->module;
    }
    return NULL;
}

Value pyc_running_module(void) { return pyc_str_from_c(pyc_running_unit ? pyc_running_unit->name : "__main__"); }

Value pyc_op_call_from(Value module, Value callee, Value arguments, Value keywords) {
    const Unit *running = pyc_running_unit;
    pyc_running_unit = (const Unit *)module;
    Value result = pyc_op_call_spread(callee, arguments, keywords);
    pyc_running_unit = running;
    return result;
}

/* Splits "a.b.c" into "a.b" and "c". The first is empty for a top-level module. */
static Value parent_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return pyc_str_from_utf8(name, dot ? dot - name : 0);
}

static Value last_part_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return pyc_intern(pyc_str_from_c(dot ? dot + 1 : name));
}

static bool is_main(const Unit *unit) { return strcmp(unit->name, "__main__") == 0; }

static void describe(Value module, const Unit *unit) {
    if (module == pyc_builtins_module) {
        ((Module *)module)->is_built_in = true;
        return;
    }
    if (is_main(unit)) {
        pyc_module_add(module, "__annotations__", pyc_dict_new());
        pyc_module_add(module, "__builtins__", pyc_builtins_module);
    } else {
        pyc_module_add(module, "__builtins__", pyc_module_dict(pyc_builtins_module));
        pyc_module_add(module, "__package__", unit->is_package ? pyc_str_from_c(unit->name) : parent_of(unit->name));
    }
    /* The file of a namespace package is its folder. */
    Value file = pyc_str_from_c(unit->file);
    const char *slash = strrchr(unit->file, '/');
    bool is_namespace = unit->is_package && slash && strcmp(slash, "/__init__.py") != 0;
    if (unit->is_package) {
        Value folder = is_namespace || !slash ? file : pyc_str_from_utf8(unit->file, slash - unit->file);
        pyc_module_add(module, "__path__", pyc_build_list(&folder, 1));
    }
    pyc_module_add(module, "__file__", is_namespace ? PYC_NONE : file);
    pyc_module_add(module, "__cached__", PYC_NONE);
}

/* A unit is loaded again if its import failed, or if the program took it out of sys.modules. It is then the same object
 * with its variables unbound, since compiled code knows their addresses. */
Value pyc_load_unit(Unit *unit, Value predefined) {
    if (!unit->module[0]) pyc_read_constants(unit->spelling, unit->constant_count, unit->constants);
    Value module = pyc_module_of_unit(unit), name, value;
    describe(module, unit);
    for (int64_t position = 0; predefined && pyc_dict_next(predefined, &position, &name, &value);) {
        pyc_module_store(module, name, value);
    }
    return pyc_run_unit(unit);
}

Value pyc_run_unit(Unit *unit) {
    Value module = (Value)unit;
    Home home = home_of(pyc_str_from_c(unit->key));
    if (pyc_dict_store(home.modules, home.name, module) < 0) return PYC_NULL;
    if (!unit->body) return module;

    ((Module *)module)->is_loading = !is_main(unit);
    const Unit *importer = pyc_running_unit;
    pyc_running_unit = unit;
    Value outcome = pyc_call(pyc_function_new(unit->body, PYC_NULL, PYC_NULL, PYC_NULL), NULL, 0, PYC_NULL);
    pyc_running_unit = importer;
    if (!outcome && ((Module *)module)->is_loading) pyc_dict_remove(home.modules, home.name);
    ((Module *)module)->is_loading = false;
    /* The body may have put something else in its place. */
    return outcome ? pyc_dict_get(home.modules, home.name, module) : PYC_NULL;
}

static Value load_native(Value name, const NativeModule *native) {
    Value module = pyc_module_new(name);
    if (pyc_module_add_functions(module, native->functions, native->name) < 0) return PYC_NULL;
    for (Type *const *type = native->types; type && *type; type++) {
        if (pyc_module_store(module, last_part_of((*type)->name), (Value)*type) < 0) return PYC_NULL;
    }
    if (native->populate && native->populate(module) < 0) return PYC_NULL;
    return pyc_dict_store(pyc_modules, name, module) < 0 ? PYC_NULL : module;
}

static Value raise_import_error(Type *type, Value message, Value name, Value path) {
    if (!message) return PYC_NULL;
    Value keywords = pyc_tuple_of(PYC_NAME("name"), PYC_NAME("path"));
    return pyc_raise_instance(pyc_call((Value)type, (Value[]){message, name, path}, 1, keywords));
}

static Value not_found(Value name, Value message) {
    return raise_import_error(&pyc_ModuleNotFoundError, message, name, PYC_NONE);
}

static Value import_anew(Value key) {
    const char *text = pyc_str_utf8(key, NULL);
    Value name = home_of(key).name, parent_key = parent_of(text), parent = PYC_NULL;
    if (pyc_str_length(parent_key)) {
        if (!(parent = pyc_op_import_module(parent_key))) return PYC_NULL;
        if (find_imported(key) != PYC_DONE) return pyc_op_import_module(key);
        Value path = pyc_find_attribute(parent, PYC_NAME("__path__"));
        if (!path) return PYC_NULL;
        if (path == PYC_DONE) {
            Value parent_name = home_of(parent_key).name;
            return not_found(name, pyc_str_format("No module named %R; %R is not a package", name, parent_name));
        }
    }
    Unit *unit = pyc_find_unit(text);
    const NativeModule *native = unit ? NULL : find_native(text);
    if (!unit && !native) return not_found(name, pyc_str_format("No module named %R", name));
    Value module = unit ? pyc_load_unit(unit, PYC_NULL) : load_native(name, native);
    return module && parent && pyc_set_attribute(parent, last_part_of(text), module) < 0 ? PYC_NULL : module;
}

Value pyc_op_import_module(Value key) {
    Value module = find_imported(key);
    if (module != PYC_NONE) return module == PYC_DONE ? import_anew(key) : module;
    Value name = home_of(key).name;
    return not_found(name, pyc_str_format("import of %S halted; None in sys.modules", name));
}

static Value text_attribute(Value module, Value name) {
    Value value = pyc_find_attribute(module, name);
    pyc_pending = PYC_NULL;
    return value && value != PYC_DONE && pyc_is_str(value) ? value : PYC_NULL;
}

/* The submodule `name` of a package, imported if need be; PYC_DONE if there is none. */
static Value find_submodule(Value package, Value name) {
    Value package_name = text_attribute(package, PYC_NAME("__name__"));
    if (!package_name) return PYC_DONE;
    Value key = pyc_str_format("%S.%S", package_name, name);
    if (find_imported(package_name) != package) key = pyc_key_for_user(key);
    bool exists = find_imported(key) != PYC_DONE || pyc_find_unit(pyc_str_utf8(key, NULL));
    return exists ? pyc_op_import_module(key) : PYC_DONE;
}

static Value find_member(Value module, Value name) {
    Value value = pyc_find_attribute(module, name);
    return value == PYC_DONE ? find_submodule(module, name) : value;
}

Value pyc_op_import_from(Value module, Value name) {
    Value value = find_member(module, name);
    if (value != PYC_DONE) return value;

    Value known = text_attribute(module, PYC_NAME("__name__")), file = text_attribute(module, PYC_NAME("__file__"));
    Value shown = known ? known : PYC_NAME("<unknown module name>"), place = file ? file : PYC_NAME("unknown location");
    bool is_loading = pyc_is_a(module, &pyc_module_type) && ((Module *)module)->is_loading;
    const char *format = is_loading ? "cannot import name %R from partially initialized module %R "
                                      "(most likely due to a circular import) (%S)"
                                    : "cannot import name %R from %R (%S)";
    return raise_import_error(&pyc_ImportError, pyc_str_format(format, name, shown, place), known ? known : PYC_NONE,
                              file ? file : PYC_NONE);
}

/* The names that a star imports, as a tuple. Those that start with an underscore count only in __all__. */
static Value star_names(Value module, bool *has_all) {
    Value names = pyc_find_attribute(module, PYC_NAME("__all__"));
    *has_all = names != PYC_DONE;
    if (!*has_all) names = pyc_find_attribute(module, PYC_NAME("__dict__"));
    if (names == PYC_DONE) return pyc_raise(&pyc_ImportError, "from-import-* object has no __dict__ and no __all__");
    return names ? pyc_tuple_from(names) : PYC_NULL;
}

Value pyc_op_import_star(Value module, Value into) {
    bool has_all;
    Value names = star_names(module, &has_all);
    if (!names) return PYC_NULL;
    for (int64_t i = 0; i < pyc_tuple_length(names); i++) {
        Value name = pyc_tuple_items(names)[i];
        if (!pyc_is_str(name)) {
            Value owner = text_attribute(module, PYC_NAME("__name__"));
            return pyc_raise(&pyc_TypeError, "%s in %S.%s must be str, not %T", has_all ? "Item" : "Key",
                             owner ? owner : PYC_NONE, has_all ? "__all__" : "__dict__", name);
        }
        if (!has_all && pyc_str_length(name) && pyc_str_at(name, 0) == '_') continue;
        name = pyc_attribute_name(name);
        Value value = find_member(module, name);
        if (value == PYC_DONE) value = pyc_get_attribute(module, name);
        if (!value || pyc_module_store(into, name, value) < 0) return PYC_NULL;
    }
    return PYC_NONE;
}

Value pyc_import_attribute(const char *module_name, const char *name) {
    Value module = pyc_op_import_module(pyc_str_from_c(module_name));
    return module ? pyc_op_import_from(module, pyc_intern(pyc_str_from_c(name))) : PYC_NULL;
}

/* The package that `level` leading dots stand for, in the module that has these globals. */
static Value relative_base(Value globals, int64_t level) {
    if (!globals || !pyc_is_a(globals, &pyc_dict_type)) return pyc_raise(&pyc_TypeError, "globals must be a dict");
    Value package = pyc_call_named(PYC_NAME("get"), (Value[]){globals, PYC_NAME("__package__")}, 2);
    if (!package) return PYC_NULL;
    if (!pyc_is_str(package) || !pyc_str_length(package)) {
        return pyc_raise(&pyc_ImportError, "attempted relative import with no known parent package");
    }
    for (; level > 1 && pyc_str_length(package); level--) package = parent_of(pyc_str_utf8(package, NULL));
    return pyc_str_length(package) ? package
                                   : pyc_raise(&pyc_ImportError, "attempted relative import beyond top-level package");
}

static Value import_under(Value base, Value name) {
    if (base) name = pyc_str_length(name) ? pyc_str_format("%S.%S", base, name) : base;
    return pyc_op_import_module(pyc_key_for_user(name));
}

Value pyc_builtin___import__(Value name, Value globals, Value locals, Value wanted, Value level) {
    (void)locals;
    int64_t dots = 0;
    if (!pyc_is_str(name)) return pyc_raise(&pyc_TypeError, "module name must be a string");
    if (level && pyc_to_index(level, &pyc_OverflowError, &dots) < 0) return PYC_NULL;
    if (dots < 0) return pyc_raise(&pyc_ValueError, "level must be >= 0");
    if (!dots && !pyc_str_length(name)) return pyc_raise(&pyc_ValueError, "Empty module name");
    Value base = dots ? relative_base(globals, dots) : PYC_NULL;
    Value module = dots && !base ? PYC_NULL : import_under(base, name);
    int wants_members = !module ? -1 : wanted ? pyc_truth(wanted) : 0;
    if (wants_members < 0) return PYC_NULL;

    const char *text = pyc_str_utf8(name, NULL);
    if (!wants_members) return import_under(base, pyc_str_from_utf8(text, (int64_t)strcspn(text, ".")));
    Value path = pyc_find_attribute(module, PYC_NAME("__path__"));
    if (path == PYC_DONE) return module;
    if (!path || !(wanted = pyc_tuple_from(wanted))) return PYC_NULL;
    for (int64_t i = 0; i < pyc_tuple_length(wanted); i++) {
        Value member = pyc_attribute_name(pyc_tuple_items(wanted)[i]);
        if (!member || !find_member(module, member)) return PYC_NULL;
    }
    return module;
}
