/* Module objects. */
#include "module.h"

static Module *as_module(Value value) { return (Module *)value; }
static Value *address_in(Value entry) { return (Value *)pyc_small_value(entry); }

static Value *locate(Value module, Value name) {
    Value entry = pyc_dict_find(as_module(module)->variables, name);
    return pyc_is_small(entry) ? address_in(entry) : NULL;
}

static int declare(Value module, Value name, Value *address) {
    return pyc_dict_store(as_module(module)->variables, name, pyc_small((int64_t)address));
}

Value pyc_module_find(Value module, Value name) {
    const Value *variable = locate(module, name);
    return variable && *variable ? *variable : PYC_DONE;
}

int pyc_module_store(Value module, Value name, Value value) {
    Value *variable = locate(module, name);
    if (variable) {
        *variable = value;
        return 0;
    }
    Value cell = pyc_op_cell_new(value);
    return pyc_list_append(as_module(module)->cells, cell) ? declare(module, name, &((Cell *)cell)->contents) : -1;
}

int pyc_module_add(Value module, const char *name, Value value) {
    return value ? pyc_module_store(module, pyc_intern(pyc_str_from_c(name)), value) : -1;
}

Value pyc_method_name(const Method *method) {
    return pyc_intern(pyc_str_from_utf8(method->signature, (int64_t)strcspn(method->signature, "(")));
}

int pyc_module_add_functions(Value module, const Method *functions, const char *module_name) {
    for (const Method *each = functions; each && each->signature; each++) {
        if (pyc_module_store(module, pyc_method_name(each), pyc_builtin_new(each, module_name)) < 0) return -1;
    }
    return 0;
}

bool pyc_module_next(Value module, int64_t *position, Value *name, Value *value) {
    Value entry;
    while (pyc_dict_next(as_module(module)->variables, position, name, &entry)) {
        if ((*value = *address_in(entry))) return true;
    }
    return false;
}

static Value set_up(Module *module) {
    module->variables = pyc_dict_new();
    module->cells = pyc_list_new();
    return (Value)module;
}

static Value module_create(Value type, Value arguments, Value keywords) {
    (void)arguments, (void)keywords;
    return set_up(pyc_instantiate((Type *)type, sizeof(Module)));
}

static Value module_init(Value self, Value name, Value doc) {
    if (!pyc_is_str(name)) {
        return pyc_raise(&pyc_TypeError, "module() argument 'name' must be str, not %T", name);
    }
    pyc_module_store(self, PYC_NAME("__name__"), name);
    pyc_module_store(self, PYC_NAME("__doc__"), doc ? doc : PYC_NONE);
    pyc_module_store(self, PYC_NAME("__package__"), PYC_NONE);
    pyc_module_store(self, PYC_NAME("__loader__"), PYC_NONE);
    pyc_module_store(self, PYC_NAME("__spec__"), PYC_NONE);
    return PYC_NONE;
}

Value pyc_module_new(Value name) {
    Value module = module_create((Value)&pyc_module_type, PYC_NULL, PYC_NULL);
    as_module(module)->is_built_in = true;
    return module_init(module, name, PYC_NULL) ? module : PYC_NULL;
}

Value pyc_module_of_unit(Unit *unit) {
    Value module = (Value)unit, name = pyc_str_from_c(unit->name), names = unit->constants[0], variable, value;
    if (!as_module(module)->head.shape) {
        as_module(module)->head.shape = &pyc_module_type.shape;
        /* The usual names come first in __dict__, even if the code mentions them and so gives them other addresses. */
        module_init(set_up(as_module(module)), name, PYC_NULL);
        for (int64_t i = 0; i < pyc_tuple_length(names); i++)
            declare(module, pyc_tuple_items(names)[i], &unit->globals[i]);
    }
    for (int64_t position = 0; pyc_module_next(module, &position, &variable, &value);)
        *locate(module, variable) = PYC_NULL;
    module_init(module, name, unit->body ? pyc_code_fact(unit->body, PYC_ABOUT_DOC) : PYC_NULL);
    return module;
}

static Value text_variable(Value module, Value name) {
    Value value = pyc_module_find(module, name);
    return value != PYC_DONE && pyc_is_str(value) ? value : PYC_NULL;
}

static Value raise_missing(Value self, Value name) {
    Value module_name = text_variable(self, PYC_NAME("__name__"));
    if (!module_name) return pyc_raise(&pyc_AttributeError, "module has no attribute '%S'", name);
    if (as_module(self)->is_loading) {
        pyc_raise_no_attribute("partially initialized module '%S' has no attribute '%S' "
                               "(most likely due to a circular import)", module_name, name);
    } else {
        pyc_raise_no_attribute("module '%S' has no attribute '%S'", module_name, name);
    }
    Value error = pyc_op_catch();
    return pyc_set_attribute(error, PYC_NAME("obj"), self) < 0 ? PYC_NULL : pyc_op_rethrow(error);
}

static bool is_data_descriptor(Value module, Value name) {
    Value attribute = pyc_type_lookup(pyc_type_of(module), name);
    return attribute && pyc_slots_of(attribute)->assign;
}

static Value module_get_attribute(Value self, Value name) {
    Value value = pyc_module_find(self, name);
    if (value == PYC_DONE || is_data_descriptor(self, name)) value = pyc_generic_find_attribute(self, name);
    if (value != PYC_DONE) return value;
    Value fallback = pyc_module_find(self, PYC_NAME("__getattr__"));
    return fallback == PYC_DONE ? raise_missing(self, name) : pyc_call_with(fallback, name);
}

static int module_set_attribute(Value self, Value name, Value value) {
    if (is_data_descriptor(self, name)) return pyc_generic_set_attribute(self, name, value);
    if (value || pyc_module_find(self, name) != PYC_DONE) return pyc_module_store(self, name, value);
    return pyc_raise_missing_attribute(self, name), -1;
}

static Value module_repr(Value self) {
    Value name = text_variable(self, PYC_NAME("__name__")), file = text_variable(self, PYC_NAME("__file__"));
    if (!name) name = PYC_NAME("?");
    if (file) return pyc_str_format("<module %R from %R>", name, file);
    return pyc_str_format(as_module(self)->is_built_in ? "<module %R (built-in)>" : "<module %R>", name);
}

static Value module_dir(Value self) {
    Value custom = pyc_module_find(self, PYC_NAME("__dir__"));
    return custom == PYC_DONE ? pyc_list_from(pyc_module_dict(self)) : pyc_call(custom, NULL, 0, PYC_NULL);
}

Type pyc_module_type = {
    PYC_TYPE(pyc_module_type, "module"),
    .size = sizeof(Module),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_WEAK,
    .create = {"module(*args, **kwargs)", module_create},
    .initialise = {"module(name, doc=)", module_init},
    .repr = module_repr,
    .get_attribute = module_get_attribute,
    .set_attribute = module_set_attribute,
    .locate = locate,
    .methods = (const Method[]){{"__dir__()", module_dir}, {0}},
    .properties = (const Property[]){{"__dict__", pyc_module_dict, NULL}, {0}},
};

Value pyc_load_missing_global(Unit *unit, Value name) {
    Value value = pyc_module_find(pyc_builtins_module, name);
    if (value == PYC_DONE) value = pyc_module_find((Value)unit, name);
    return value == PYC_DONE ? pyc_raise_undefined(name) : value;
}
