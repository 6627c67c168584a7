/* Raising and catching, and the limits on recursion. */
#include "exception.h"

#define C_RECURSION_LIMIT 10000

Value pyc_pending;
Value pyc_handling = PYC_NONE;
int64_t pyc_depth_left = PYC_DEFAULT_RECURSION_LIMIT;
int pyc_c_depth_left = C_RECURSION_LIMIT;

/* Makes the exception in hand the context of another, and cuts the chain where that would close a loop.
 * The chain may already have a loop, which the slower of two walkers detects. */
static void chain_to_handled(Value exception) {
    if (pyc_handling == exception) return;
    Exception *link = as_exception(pyc_handling), *slow = link;
    for (bool move_slow = false; link->context; move_slow = !move_slow) {
        if (link->context == exception) {
            link->context = PYC_NULL;
            break;
        }
        link = as_exception(link->context);
        if (link == slow) break;
        if (move_slow) slow = as_exception(slow->context);
    }
    as_exception(exception)->context = pyc_handling;
}

Value pyc_raise_instance(Value exception) {
    if (!exception) return PYC_NULL;
    if (pyc_handling != PYC_NONE) chain_to_handled(exception);
    pyc_pending = exception;
    return PYC_NULL;
}

/* Raises without calling the class, whose fields stay None. */
static Exception *raise_directly(Type *type, Value arguments, ArgumentsForm form) {
    Exception *exception = pyc_instantiate(type, type->size);
    exception->arguments = arguments;
    exception->arguments_form = form;
    exception->context = pyc_unless_none(pyc_handling);
    pyc_pending = (Value)exception;
    return exception;
}

static bool is_plain(const Type *type) {
    return !(type->flags & PYC_TYPE_HEAP) && type->initialise.function == pyc_exception_init;
}

Value pyc_raise_with(Type *type, Value argument) {
    if (is_plain(type)) {
        raise_directly(type, argument, ARGUMENTS_SINGLE);
    } else if (type == &pyc_StopIteration) {
        raise_directly(type, argument, ARGUMENTS_SINGLE)->fields[0] = argument;
    } else {
        pyc_pending = PYC_NULL;
        pyc_raise_instance(pyc_call((Value)type, &argument, argument != PYC_NULL, PYC_NULL));
    }
    return PYC_NULL;
}

static Value raise_formatted(Type *type, const char *format, va_list arguments) {
    if (is_plain(type) && !strchr(format, '%')) {
        raise_directly(type, (Value)format, ARGUMENTS_C_MESSAGE);
        return PYC_NULL;
    }
    pyc_pending = PYC_NULL;
    Value message = pyc_str_format_list(format, arguments);
    return message ? pyc_raise_with(type, message) : PYC_NULL;
}

Value pyc_raise(Type *type, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    raise_formatted(type, format, arguments);
    va_end(arguments);
    return PYC_NULL;
}

Value pyc_raise_from_pending(Type *type, const char *format, ...) {
    Value cause = pyc_pending;
    va_list arguments;
    va_start(arguments, format);
    raise_formatted(type, format, arguments);
    va_end(arguments);
    Exception *exception = as_exception(pyc_pending);
    exception->cause = exception->context = cause;
    exception->suppress_context = true;
    return PYC_NULL;
}

Value pyc_raise_no_attribute(const char *format, Value object, Value name) {
    return pyc_raise_attribute_error(pyc_str_format(format, object, name), object, name);
}

Value pyc_raise_attribute_error(Value message, Value object, Value name) {
    if (!message) return PYC_NULL;
    Value *fields = raise_directly(&pyc_AttributeError, message, ARGUMENTS_SINGLE)->fields;
    fields[0] = name;
    fields[1] = object;
    return PYC_NULL;
}

Value pyc_raise_undefined(Value name) {
    Value message = pyc_str_format("name '%S' is not defined", name);
    if (message) raise_directly(&pyc_NameError, message, ARGUMENTS_SINGLE)->fields[0] = name;
    return PYC_NULL;
}

Value pyc_raise_no_memory(void) { return pyc_raise_with(&pyc_MemoryError, PYC_NULL); }

Value pyc_raise_too_deep(const char *where) {
    return pyc_raise(&pyc_RecursionError, "maximum recursion depth exceeded%s", where);
}

bool pyc_absorb(Type *type) {
    if (!pyc_pending_is(type)) return false;
    pyc_pending = PYC_NULL;
    return true;
}

void pyc_note_pending(Value note) {
    Value exception = pyc_op_catch();
    if (note) pyc_exception_add_note(exception, note);
    pyc_pending = exception;
}

static inline bool is_exception_class(Value value) {
    if (pyc_likely(pyc_type_of(value) == &pyc_type_type && ((Type *)value)->flags & PYC_TYPE_EXCEPTION)) return true;
    return pyc_is_type(value) && pyc_ready((Type *)value)->flags & PYC_TYPE_EXCEPTION;
}

bool pyc_names_exceptions(Value classes) {
    if (is_exception_class(classes)) return true;
    if (!pyc_is_a(classes, &pyc_tuple_type)) return false;
    for (int64_t i = 0; i < pyc_tuple_length(classes); i++) {
        if (!is_exception_class(pyc_tuple_items(classes)[i])) return false;
    }
    return true;
}

Value pyc_exception_from(Value given, const char *complaint) {
    if (pyc_likely(pyc_type_of(given)->flags & PYC_TYPE_EXCEPTION)) return given;
    if (pyc_is_a(given, &pyc_BaseException)) return given;
    if (!is_exception_class(given)) return pyc_raise(&pyc_TypeError, complaint, given);
    Type *type = (Type *)given;
    if (is_plain(type) || type == &pyc_StopIteration) return pyc_exception_new(given, PYC_NULL, PYC_NULL);
    Value instance = pyc_call(given, NULL, 0, PYC_NULL);
    if (!instance || pyc_is_a(instance, &pyc_BaseException)) return instance;
    return pyc_raise(&pyc_TypeError, "calling %R should have returned an instance of BaseException, not %T", given,
                     instance);
}

Value pyc_op_raise(Value given, Value cause) {
    Value exception = pyc_exception_from(given, "exceptions must derive from BaseException");
    if (exception && cause) {
        if (cause != PYC_NONE) cause = pyc_exception_from(cause, "exception causes must derive from BaseException");
        if (!cause) return PYC_NULL;
        as_exception(exception)->cause = pyc_unless_none(cause);
        as_exception(exception)->suppress_context = true;
    }
    return pyc_raise_instance(exception);
}

Value pyc_op_raise_current(void) {
    if (pyc_handling == PYC_NONE) return pyc_raise(&pyc_RuntimeError, "No active exception to reraise");
    return pyc_op_rethrow(pyc_handling);
}

Value pyc_op_rethrow(Value exception) {
    pyc_pending = exception;
    return PYC_NULL;
}

Value pyc_op_catch(void) {
    Value exception = pyc_pending;
    pyc_pending = PYC_NULL;
    return exception;
}

Value pyc_op_swap_handling(Value exception) {
    Value previous = pyc_handling;
    pyc_handling = exception;
    return previous;
}

Value pyc_op_matches(Value exception, Value classes) {
    Type *type = pyc_type_of(exception);
    /* The bases that give an exception its layout are all exception classes, so they need no check. */
    for (const Type *each = type; each && each != &pyc_object_type; each = each->base) {
        if ((Value)each == classes) return PYC_TRUE;
    }
    if (is_exception_class(classes)) return pyc_bool(pyc_is_subtype(type, (Type *)classes));
    if (!pyc_names_exceptions(classes)) {
        return pyc_raise(&pyc_TypeError, "catching classes that do not inherit from BaseException is not allowed");
    }
    for (int64_t i = 0; i < pyc_tuple_length(classes); i++) {
        if (pyc_is_subtype(type, (Type *)pyc_tuple_items(classes)[i])) return PYC_TRUE;
    }
    return PYC_FALSE;
}

Type *pyc_exception_class(const char *module, const char *name, Value bases) {
    Value namespace = pyc_build_dict((Value[]){PYC_NAME("__module__"), pyc_str_from_c(module)}, 2);
    return (Type *)pyc_call_with((Value)&pyc_type_type, pyc_str_from_c(name), bases, namespace);
}
