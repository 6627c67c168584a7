/* Python functions. */
#include "pyc.h"

/* What a function holds beyond its Code. Each is PYC_NULL until it is assigned or asked for. */
typedef struct FunctionDetails {
    Value name, qualname, doc, module, annotations, type_parameters;
} FunctionDetails;

static int32_t count_fact(const Code *code, CodeFact fact) {
    Value value = pyc_code_fact(code, fact);
    return pyc_is_small(value) ? (int32_t)pyc_small_value(value) : value == PYC_TRUE;
}

static void read_description(Code *code) {
    code->kind = (uint8_t)count_fact(code, PYC_ABOUT_KIND);
    code->positional_only = count_fact(code, PYC_ABOUT_POSITIONAL_ONLY);
    code->positional = count_fact(code, PYC_ABOUT_POSITIONAL);
    code->keyword_only = count_fact(code, PYC_ABOUT_KEYWORD_ONLY);
    code->has_star = count_fact(code, PYC_ABOUT_STAR);
    code->has_double_star = count_fact(code, PYC_ABOUT_DOUBLE_STAR);
    code->parameter_count = code->positional + code->keyword_only + code->has_star + code->has_double_star;
    code->plain_arity = code->parameter_count == code->positional ? code->positional : -1;
    Value suspensions = pyc_code_fact(code, PYC_ABOUT_SUSPENSIONS);
    for (int64_t i = 0; i < pyc_tuple_length(suspensions); i++) {
        code->needs_closing |= pyc_tuple_items(pyc_tuple_items(suspensions)[i])[PYC_SUSPENSION_IS_GUARDED] == PYC_TRUE;
    }
}

Value pyc_function_new(Code *code, Value closure, Value defaults, Value keyword_defaults) {
    Function *function = &code->first;
    if (function->head.shape) function = pyc_allocate(sizeof *function);
    else read_description(code);
    *function = (Function){{&pyc_function_type.shape}, code, closure, defaults, .keyword_defaults = keyword_defaults};
    return (Value)function;
}

static FunctionDetails *details_of(Value self) {
    Function *function = (Function *)self;
    if (!function->details) function->details = pyc_allocate(sizeof(FunctionDetails));
    return function->details;
}

static Value or_else(Value value, Value fallback) { return value ? value : fallback; }

Value pyc_function_name(Function *function) {
    return or_else(function->details ? function->details->name : PYC_NULL,
                   pyc_code_fact(function->code, PYC_ABOUT_NAME));
}

Value pyc_function_qualname(Function *function) {
    Value assigned = function->details ? function->details->qualname : PYC_NULL;
    return or_else(assigned, pyc_code_fact(function->code, PYC_ABOUT_QUALNAME));
}

static int assign(Value *field, Value value, Type *required, const char *attribute) {
    if (!value || !pyc_is_a(value, required)) {
        return pyc_fail(&pyc_TypeError, "%s must be set to a %s object", attribute,
                        required == &pyc_str_type ? "string" : required->name);
    }
    *field = value;
    return 0;
}

/* None, or a deletion, clears the field. */
static int assign_optional(Value *field, Value value, Type *required, const char *attribute) {
    if (!pyc_omitted(value)) return assign(field, value, required, attribute);
    *field = PYC_NULL;
    return 0;
}

static Value get_name(Value self) { return pyc_function_name((Function *)self); }
static int set_name(Value self, Value name) { return assign(&details_of(self)->name, name, &pyc_str_type, "__name__"); }

static Value get_qualname(Value self) { return pyc_function_qualname((Function *)self); }
static int set_qualname(Value self, Value name) {
    return assign(&details_of(self)->qualname, name, &pyc_str_type, "__qualname__");
}

static Value get_doc(Value self) {
    return or_else(details_of(self)->doc, pyc_code_fact(((Function *)self)->code, PYC_ABOUT_DOC));
}
static int set_doc(Value self, Value doc) {
    details_of(self)->doc = or_else(doc, PYC_NONE);
    return 0;
}

static Value home_module(Value self) { return (Value)((Function *)self)->code->unit; }

static Value get_module(Value self) {
    Value name = or_else(details_of(self)->module, pyc_module_find(home_module(self), PYC_NAME("__name__")));
    return name == PYC_DONE ? PYC_NONE : name;
}
static int set_module(Value self, Value module) {
    details_of(self)->module = or_else(module, PYC_NONE);
    return 0;
}

static Value get_annotations(Value self) {
    FunctionDetails *details = details_of(self);
    if (!details->annotations) details->annotations = pyc_dict_new();
    return details->annotations;
}
static int set_annotations(Value self, Value annotations) {
    return assign_optional(&details_of(self)->annotations, annotations, &pyc_dict_type, "__annotations__");
}

static Value get_type_parameters(Value self) { return or_else(details_of(self)->type_parameters, pyc_tuple_new(0)); }
static int set_type_parameters(Value self, Value parameters) {
    if (!parameters || !pyc_is_a(parameters, &pyc_tuple_type)) {
        return pyc_fail(&pyc_TypeError, "__type_params__ must be set to a tuple");
    }
    details_of(self)->type_parameters = parameters;
    return 0;
}

static Function *altered(Value self) {
    ((Function *)self)->altered = 1;
    return (Function *)self;
}

static Value get_defaults(Value self) { return or_else(((Function *)self)->defaults, PYC_NONE); }
static int set_defaults(Value self, Value defaults) {
    return assign_optional(&altered(self)->defaults, defaults, &pyc_tuple_type, "__defaults__");
}

static Value get_keyword_defaults(Value self) {
    return ((Function *)self)->keyword_defaults ? altered(self)->keyword_defaults : PYC_NONE;
}
static int set_keyword_defaults(Value self, Value defaults) {
    return assign_optional(&altered(self)->keyword_defaults, defaults, &pyc_dict_type, "__kwdefaults__");
}

static Value get_code(Value self) { return pyc_code_object(((Function *)self)->code); }
static Value get_globals(Value self) { return pyc_module_dict(home_module(self)); }
static Value get_builtins(Value self) { return (void)self, pyc_module_dict(pyc_builtins_module); }

static Value get_closure(Value self) {
    Value closure = ((Function *)self)->closure;
    return closure && pyc_tuple_length(closure) ? closure : PYC_NONE;
}

static int check_closure(const Code *code, Value closure) {
    int64_t needed = pyc_tuple_length(pyc_code_fact(code, PYC_ABOUT_FREE_NAMES));
    if (!pyc_is_a(closure, &pyc_tuple_type)) return pyc_fail(&pyc_TypeError, "arg 5 (closure) must be None or tuple");
    if (pyc_tuple_length(closure) != needed) {
        return pyc_fail(&pyc_ValueError, "%S requires closure of length %ld, not %ld",
                        pyc_code_fact(code, PYC_ABOUT_NAME), needed, pyc_tuple_length(closure));
    }
    for (int64_t i = 0; i < needed; i++) {
        Value cell = pyc_tuple_items(closure)[i];
        if (pyc_is_exact(cell, &pyc_cell_type)) continue;
        return pyc_fail(&pyc_TypeError, "arg 5 (closure) expected cell, found %T", cell);
    }
    return 0;
}

static Value function_create(Value type, Value code_object, Value globals, Value name, Value defaults, Value closure,
                             Value keyword_defaults) {
    (void)type;
    if (!pyc_is_exact(code_object, &pyc_code_type)) {
        return pyc_raise(&pyc_TypeError, "function() argument 'code' must be code, not %T", code_object);
    }
    if (!pyc_is_a(globals, &pyc_dict_type)) {
        return pyc_raise(&pyc_TypeError, "function() argument 'globals' must be dict, not %T", globals);
    }
    Code *code = pyc_code_of(code_object);
    if (globals != pyc_module_dict((Value)code->unit)) {
        return pyc_raise(&pyc_NotImplementedError, "compiled code cannot run on other globals than its module's");
    }
    if (pyc_omitted(closure)) closure = pyc_tuple_new(0);
    if (check_closure(code, closure) < 0) return PYC_NULL;
    Value function = pyc_function_new(code, closure, PYC_NULL, PYC_NULL);
    if (!pyc_omitted(name) && set_name(function, name) < 0) return PYC_NULL;
    if (set_defaults(function, defaults) < 0 || set_keyword_defaults(function, keyword_defaults) < 0) return PYC_NULL;
    return function;
}

static Value function_repr(Value self) {
    if (!pyc_function_binds(self)) return pyc_str_format("<built-in function %S>", get_qualname(self));
    return pyc_str_format("<function %S at %p>", get_qualname(self), (void *)self);
}

static Value function_bind(Value self, Value instance, Value owner) {
    (void)owner;
    return instance && pyc_function_binds(self) ? pyc_method_new(self, instance) : self;
}

Type pyc_function_type = {
    PYC_TYPE(pyc_function_type, "function"),
    .size = offsetof(Function, attributes),
    .flags = PYC_TYPE_HAS_DICT | PYC_TYPE_WEAK,
    .properties = (const Property[]){
        {"__name__", get_name, set_name},
        {"__qualname__", get_qualname, set_qualname},
        {"__doc__", get_doc, set_doc},
        {"__module__", get_module, set_module},
        {"__annotations__", get_annotations, set_annotations},
        {"__type_params__", get_type_parameters, set_type_parameters},
        {"__defaults__", get_defaults, set_defaults},
        {"__kwdefaults__", get_keyword_defaults, set_keyword_defaults},
        {"__code__", get_code, NULL},
        {"__closure__", get_closure, pyc_read_only},
        {"__globals__", get_globals, pyc_read_only},
        {"__builtins__", get_builtins, pyc_read_only},
        {0},
    },
    .create = {"function(code, globals, name=, argdefs=, closure=, kwdefaults=)", function_create},
    .repr = function_repr,
    .call = pyc_call,
    .bind = function_bind,
};
