/* Code objects, which describe a function's signature and where it is written. There is no bytecode to show. */
#include "pyc.h"

typedef struct CodeObject {
    Object head;
    Code *code;
} CodeObject;

/* The values of inspect.CO_OPTIMIZED and the like. */
enum {
    CO_OPTIMIZED = 0x1,
    CO_NEWLOCALS = 0x2,
    CO_VARARGS = 0x4,
    CO_VARKEYWORDS = 0x8,
    CO_NESTED = 0x10,
    CO_GENERATOR = 0x20,
    CO_COROUTINE = 0x80,
    CO_ITERABLE_COROUTINE = 0x100,
    CO_ASYNC_GENERATOR = 0x200,
};

Value pyc_code_fact(const Code *code, CodeFact fact) {
    if (code->is_fused && fact == PYC_ABOUT_NAME) return PYC_NAME("<genexpr>");
    return pyc_tuple_items(code->unit->constants[code->description])[fact];
}

Value pyc_code_object(Code *code) {
    if (!code->object) {
        CodeObject *object = pyc_allocate(sizeof *object);
        *object = (CodeObject){{&pyc_code_type.shape}, code};
        code->object = (Value)object;
    }
    return code->object;
}

Code *pyc_code_of(Value self) { return ((CodeObject *)self)->code; }
static Value fact(Value self, CodeFact which) { return pyc_code_fact(pyc_code_of(self), which); }

static Value get_name(Value self) { return fact(self, PYC_ABOUT_NAME); }
static Value get_qualname(Value self) { return fact(self, PYC_ABOUT_QUALNAME); }
static Value get_first_line(Value self) { return fact(self, PYC_ABOUT_LINE); }
static Value get_positional(Value self) { return fact(self, PYC_ABOUT_POSITIONAL); }
static Value get_positional_only(Value self) { return fact(self, PYC_ABOUT_POSITIONAL_ONLY); }
static Value get_keyword_only(Value self) { return fact(self, PYC_ABOUT_KEYWORD_ONLY); }
static Value get_free_names(Value self) { return fact(self, PYC_ABOUT_FREE_NAMES); }
static Value get_file(Value self) { return pyc_str_from_c(pyc_code_of(self)->unit->file); }

static Value get_variables(Value self) {
    const Code *code = pyc_code_of(self);
    Value parameters = fact(self, PYC_ABOUT_PARAMETERS);
    return code == code->unit->body ? parameters : pyc_op_add(parameters, fact(self, PYC_ABOUT_VARIABLES));
}

static Value get_variable_count(Value self) { return pyc_small(pyc_tuple_length(get_variables(self))); }

static Value get_flags(Value self) {
    static const int kind_flags[] = {
        [PYC_CODE_GENERATOR] = CO_GENERATOR,
        [PYC_CODE_COROUTINE] = CO_COROUTINE,
        [PYC_CODE_ASYNC_GENERATOR] = CO_ASYNC_GENERATOR,
    };
    const Code *code = pyc_code_of(self);
    if (code == code->unit->body) return pyc_small(0);
    int flags = CO_OPTIMIZED | CO_NEWLOCALS | kind_flags[code->kind];
    if (code->is_awaitable) flags |= CO_ITERABLE_COROUTINE;
    if (code->has_star) flags |= CO_VARARGS;
    if (code->has_double_star) flags |= CO_VARKEYWORDS;
    if (pyc_str_contains(get_qualname(self), PYC_NAME("<locals>"))) flags |= CO_NESTED;
    return pyc_small(flags);
}

static Value code_repr(Value self) {
    return pyc_str_format("<code object %S at %p, file \"%S\", line %S>", get_name(self), (void *)self, get_file(self),
                          get_first_line(self));
}

Type pyc_code_type = {
    PYC_TYPE(pyc_code_type, "code"),
    .flags = PYC_TYPE_WEAK,
    .properties = (const Property[]){
        {"co_name", get_name, NULL},
        {"co_qualname", get_qualname, NULL},
        {"co_filename", get_file, NULL},
        {"co_firstlineno", get_first_line, NULL},
        {"co_flags", get_flags, NULL},
        {"co_argcount", get_positional, NULL},
        {"co_posonlyargcount", get_positional_only, NULL},
        {"co_kwonlyargcount", get_keyword_only, NULL},
        {"co_varnames", get_variables, NULL},
        {"co_nlocals", get_variable_count, NULL},
        {"co_freevars", get_free_names, NULL},
        {0},
    },
    .repr = code_repr,
};
