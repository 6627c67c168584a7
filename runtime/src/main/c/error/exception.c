/* BaseException, and the subclasses that add nothing to it. */
#include "exception.h"

static void set_arguments(Value self, Value tuple) {
    as_exception(self)->arguments = tuple;
    as_exception(self)->arguments_form = ARGUMENTS_TUPLE;
}

Value pyc_exception_arguments(Value self) {
    Exception *exception = as_exception(self);
    Value stored = exception->arguments;
    if (!stored) return pyc_tuple_new(0);
    if (exception->arguments_form == ARGUMENTS_SINGLE) set_arguments(self, pyc_tuple_of(stored));
    if (exception->arguments_form == ARGUMENTS_C_MESSAGE) {
        set_arguments(self, pyc_tuple_of(pyc_str_from_c((const char *)stored)));
    }
    return exception->arguments;
}

Value pyc_exception_new(Value type, Value arguments, Value keywords) {
    (void)keywords;
    Exception *exception = pyc_instantiate((Type *)type, ((Type *)type)->size);
    exception->arguments = arguments;
    return (Value)exception;
}

Value pyc_plain_exception(Type *type, const Value *arguments, int64_t count) {
    Exception *exception = pyc_instantiate(type, type->size);
    exception->arguments = count == 1 ? arguments[0] : count ? pyc_build_tuple(arguments, count) : PYC_NULL;
    exception->arguments_form = count == 1 ? ARGUMENTS_SINGLE : ARGUMENTS_TUPLE;
    return (Value)exception;
}

Value pyc_exception_init(Value self, Value arguments, Value keywords) {
    if (keywords && pyc_dict_length(keywords)) {
        return pyc_raise(&pyc_TypeError, "%T() takes no keyword arguments", self);
    }
    set_arguments(self, arguments);
    return PYC_NONE;
}

Value pyc_exception_str(Value self) {
    Value arguments = pyc_exception_arguments(self);
    switch (pyc_tuple_length(arguments)) {
    case 0: return PYC_EMPTY_STR;
    case 1: return pyc_str(pyc_tuple_items(arguments)[0]);
    default: return pyc_str(arguments);
    }
}

static Value exception_repr(Value self) {
    Value arguments = pyc_exception_arguments(self);
    const char *name = pyc_type_name(self), *dot = strrchr(name, '.');
    if (dot) name = dot + 1;
    if (pyc_tuple_length(arguments) == 1) return pyc_str_format("%s(%R)", name, pyc_tuple_items(arguments)[0]);
    return pyc_str_format("%s%R", name, arguments);
}

static int set_traceback(Value self, Value value) {
    if (!value) return pyc_fail(&pyc_TypeError, "__traceback__ may not be deleted");
    if (value != PYC_NONE && !pyc_is_exact(value, &pyc_traceback_type)) {
        return pyc_fail(&pyc_TypeError, "__traceback__ must be a traceback or None");
    }
    as_exception(self)->traceback = pyc_unless_none(value);
    return 0;
}

static Value with_traceback(Value self, Value traceback) {
    return set_traceback(self, traceback) < 0 ? PYC_NULL : self;
}

Value pyc_exception_add_note(Value self, Value note) {
    if (!pyc_is_str(note)) return pyc_raise(&pyc_TypeError, "note must be a str, not '%T'", note);
    Value notes = pyc_find_attribute(self, PYC_NAME("__notes__"));
    if (notes == PYC_DONE && pyc_set_attribute(self, PYC_NAME("__notes__"), notes = pyc_list_new()) < 0) {
        return PYC_NULL;
    }
    if (!notes) return PYC_NULL;
    if (!pyc_is_a(notes, &pyc_list_type)) return pyc_raise(&pyc_TypeError, "Cannot add note: __notes__ is not a list");
    return pyc_list_append(notes, note);
}

Value pyc_exception_reduce_to(Value self, Value arguments) {
    Value type = (Value)pyc_type_of(self);
    if (!pyc_has_attributes(self)) return pyc_tuple_of(type, arguments);
    return pyc_tuple_of(type, arguments, pyc_instance_dict(self));
}

static Value reduce(Value self) { return pyc_exception_reduce_to(self, pyc_exception_arguments(self)); }

static Value set_state(Value self, Value state) {
    if (state == PYC_NONE) return PYC_NONE;
    if (!pyc_is_a(state, &pyc_dict_type)) return pyc_raise(&pyc_TypeError, "state is not a dictionary");
    Value name, value;
    for (int64_t position = 0; pyc_dict_next(state, &position, &name, &value);) {
        if (!pyc_builtin_setattr(self, name, value)) return PYC_NULL;
    }
    return PYC_NONE;
}

static int set_args(Value self, Value value) {
    if (!value) return pyc_fail(&pyc_TypeError, "args may not be deleted");
    Value tuple = pyc_tuple_from(value);
    if (!tuple) return -1;
    set_arguments(self, tuple);
    return 0;
}

static int set_link(Value *link, Value value, const char *role) {
    if (!value) return pyc_fail(&pyc_TypeError, "__%s__ may not be deleted", role);
    if (value != PYC_NONE && !pyc_is_a(value, &pyc_BaseException)) {
        return pyc_fail(&pyc_TypeError, "exception %s must be None or derive from BaseException", role);
    }
    *link = pyc_unless_none(value);
    return 0;
}

static int set_context(Value self, Value value) { return set_link(&as_exception(self)->context, value, "context"); }

static int set_cause(Value self, Value value) {
    if (set_link(&as_exception(self)->cause, value, "cause") < 0) return -1;
    as_exception(self)->suppress_context = true;
    return 0;
}

static int set_suppress_context(Value self, Value value) {
    if (!value) return pyc_fail(&pyc_TypeError, "can't delete numeric/char attribute");
    if (!pyc_is_exact(value, &pyc_bool_type)) return pyc_fail(&pyc_TypeError, "attribute value type must be bool");
    as_exception(self)->suppress_context = value == PYC_TRUE;
    return 0;
}

static Value get_traceback(Value self) { return pyc_or_none(as_exception(self)->traceback); }
static Value get_context(Value self) { return pyc_or_none(as_exception(self)->context); }
static Value get_cause(Value self) { return pyc_or_none(as_exception(self)->cause); }
static Value get_suppress_context(Value self) { return pyc_bool(as_exception(self)->suppress_context); }

#define DEFINE_ACCESSORS(index)                                                                                        \
    Value pyc_exception_get_##index(Value self) { return pyc_or_none(as_exception(self)->fields[index]); }             \
    int pyc_exception_set_##index(Value self, Value value) {                                                           \
        as_exception(self)->fields[index] = value;                                                                     \
        return 0;                                                                                                      \
    }
EXCEPTION_FIELD_INDICES(DEFINE_ACCESSORS)

Type pyc_BaseException = {
    PYC_TYPE(pyc_BaseException, "BaseException"),
    .size = sizeof(Exception),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_HAS_DICT | PYC_TYPE_EXCEPTION,
    .create = {"BaseException(*args, **kwargs)", pyc_exception_new},
    EXCEPTION_INITIALISER(pyc_exception_init),
    .repr = exception_repr,
    .str = pyc_exception_str,
    .methods = (const Method[]){{"with_traceback(object, /)", with_traceback},
                                {"add_note(object, /)", pyc_exception_add_note},
                                {"__reduce__()", reduce},
                                {"__setstate__(object, /)", set_state},
                                {0}},
    .properties = (const Property[]){{"args", pyc_exception_arguments, set_args},
                                     {"__traceback__", get_traceback, set_traceback},
                                     {"__context__", get_context, set_context},
                                     {"__cause__", get_cause, set_cause},
                                     {"__suppress_context__", get_suppress_context, set_suppress_context},
                                     {0}},
};

/* A lone key is shown by its repr, so that an empty string can be seen. */
static Value key_error_str(Value self) {
    Value arguments = pyc_exception_arguments(self);
    return pyc_tuple_length(arguments) == 1 ? pyc_repr(pyc_tuple_items(arguments)[0]) : pyc_exception_str(self);
}
EXCEPTION_TYPE(KeyError, LookupError, 0, EXCEPTION_INITIALISER(pyc_exception_init), .str = key_error_str);

#define PLAIN(class, parent) EXCEPTION_TYPE(class, parent, 0, EXCEPTION_INITIALISER(pyc_exception_init))
PLAIN(GeneratorExit, BaseException);
PLAIN(KeyboardInterrupt, BaseException);
PLAIN(Exception, BaseException);
PLAIN(ArithmeticError, Exception);
PLAIN(FloatingPointError, ArithmeticError);
PLAIN(OverflowError, ArithmeticError);
PLAIN(ZeroDivisionError, ArithmeticError);
PLAIN(AssertionError, Exception);
PLAIN(BufferError, Exception);
PLAIN(EOFError, Exception);
PLAIN(LookupError, Exception);
PLAIN(IndexError, LookupError);
PLAIN(MemoryError, Exception);
PLAIN(ReferenceError, Exception);
PLAIN(RuntimeError, Exception);
PLAIN(NotImplementedError, RuntimeError);
PLAIN(PythonFinalizationError, RuntimeError);
PLAIN(RecursionError, RuntimeError);
PLAIN(StopAsyncIteration, Exception);
PLAIN(SystemError, Exception);
PLAIN(TypeError, Exception);
PLAIN(ValueError, Exception);
PLAIN(UnicodeError, ValueError);
PLAIN(Warning, Exception);
PLAIN(BytesWarning, Warning);
PLAIN(DeprecationWarning, Warning);
PLAIN(EncodingWarning, Warning);
PLAIN(FutureWarning, Warning);
PLAIN(ImportWarning, Warning);
PLAIN(PendingDeprecationWarning, Warning);
PLAIN(ResourceWarning, Warning);
PLAIN(RuntimeWarning, Warning);
PLAIN(SyntaxWarning, Warning);
PLAIN(UnicodeWarning, Warning);
PLAIN(UserWarning, Warning);
