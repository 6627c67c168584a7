/* OSError, and the subclass that each error number selects. */
#include <errno.h>

#include "exception.h"

enum { NUMBER, TEXT, FILENAME, SECOND_FILENAME, WRITTEN, FIELD_COUNT };

static Type *class_for(int64_t number) {
    switch (number) {
    case EAGAIN:
    case EALREADY:
    case EINPROGRESS: return &pyc_BlockingIOError;
    case EPIPE:
    case ESHUTDOWN: return &pyc_BrokenPipeError;
    case EACCES:
    case EPERM: return &pyc_PermissionError;
    case ECHILD: return &pyc_ChildProcessError;
    case ECONNABORTED: return &pyc_ConnectionAbortedError;
    case ECONNREFUSED: return &pyc_ConnectionRefusedError;
    case ECONNRESET: return &pyc_ConnectionResetError;
    case EEXIST: return &pyc_FileExistsError;
    case ENOENT: return &pyc_FileNotFoundError;
    case EISDIR: return &pyc_IsADirectoryError;
    case ENOTDIR: return &pyc_NotADirectoryError;
    case EINTR: return &pyc_InterruptedError;
    case ESRCH: return &pyc_ProcessLookupError;
    case ETIMEDOUT: return &pyc_TimeoutError;
    default: return &pyc_OSError;
    }
}

static bool has_details(Value arguments) {
    return pyc_tuple_length(arguments) >= 2 && pyc_tuple_length(arguments) <= 5;
}

/* The arguments are (errno, strerror, filename, winerror, filename2); `args` keeps only two if there is a file name. */
static Value fill(Value self, Value arguments, Value keywords) {
    if (!pyc_exception_init(self, arguments, keywords)) return PYC_NULL;
    if (!has_details(arguments)) return PYC_NONE;
    Value *fields = as_exception(self)->fields;
    const Value *given = pyc_tuple_items(arguments);
    int64_t count = pyc_tuple_length(arguments);
    fields[NUMBER] = given[0];
    fields[TEXT] = given[1];
    if (count == 2 || given[2] == PYC_NONE) return PYC_NONE;
    if (pyc_is_exact(self, &pyc_BlockingIOError) && pyc_is_int(given[2])) {
        fields[WRITTEN] = given[2];
        return PYC_NONE;
    }
    fields[FILENAME] = given[2];
    fields[SECOND_FILENAME] = count == 5 ? pyc_unless_none(given[4]) : PYC_NULL;
    return pyc_exception_init(self, pyc_tuple_of(given[0], given[1]), PYC_NULL);
}

static bool inherits(Type *type, Value name) {
    Value found = pyc_type_lookup(type, name);
    return !pyc_is_exact(found, &pyc_function_type) && !pyc_is_exact(found, &pyc_staticmethod_type);
}

/* __new__ reads the arguments, unless a subclass has only an __init__ of its own, which may pass on different ones. */
static bool fills_in_init(Type *type) {
    return !inherits(type, PYC_NAME("__init__")) && inherits(type, PYC_NAME("__new__"));
}

static Value os_error_new(Value class, Value arguments, Value keywords) {
    Type *type = (Type *)class;
    if (type == &pyc_OSError && has_details(arguments) && pyc_is_int(pyc_tuple_items(arguments)[0])) {
        int64_t number;
        if (pyc_int_to_int64(pyc_tuple_items(arguments)[0], &number)) type = class_for(number);
    }
    Value self = pyc_exception_new((Value)type, PYC_NULL, PYC_NULL);
    return fills_in_init(type) || fill(self, arguments, keywords) ? self : PYC_NULL;
}

static Value os_error_init(Value self, Value arguments, Value keywords) {
    return fills_in_init(pyc_type_of(self)) ? fill(self, arguments, keywords) : PYC_NONE;
}

static Value os_error_str(Value self) {
    const Value *fields = as_exception(self)->fields;
    Value number = pyc_or_none(fields[NUMBER]), text = pyc_or_none(fields[TEXT]);
    if (fields[FILENAME] && fields[SECOND_FILENAME]) {
        return pyc_str_format("[Errno %S] %S: %R -> %R", number, text, fields[FILENAME], fields[SECOND_FILENAME]);
    }
    if (fields[FILENAME]) return pyc_str_format("[Errno %S] %S: %R", number, text, fields[FILENAME]);
    if (fields[NUMBER] && fields[TEXT]) return pyc_str_format("[Errno %S] %S", number, text);
    return pyc_exception_str(self);
}

static Value reduce(Value self) {
    const Value *fields = as_exception(self)->fields;
    Value arguments = pyc_exception_arguments(self);
    if (pyc_tuple_length(arguments) == 2 && fields[FILENAME]) {
        Value number = pyc_tuple_items(arguments)[0], text = pyc_tuple_items(arguments)[1];
        arguments = fields[SECOND_FILENAME]
                        ? pyc_tuple_of(number, text, fields[FILENAME], PYC_NONE, fields[SECOND_FILENAME])
                        : pyc_tuple_of(number, text, fields[FILENAME]);
    }
    return pyc_exception_reduce_to(self, arguments);
}

static Value get_written(Value self) {
    Value written = as_exception(self)->fields[WRITTEN];
    return written ? written : pyc_raise(&pyc_AttributeError, "characters_written");
}

EXCEPTION_TYPE(OSError, Exception, FIELD_COUNT, .create = {"OSError(*args, **kwargs)", os_error_new},
               EXCEPTION_INITIALISER(os_error_init), .str = os_error_str,
               .methods = (const Method[]){{"__reduce__()", reduce}, {0}},
               .properties = (const Property[]){EXCEPTION_FIELD("errno", 0), EXCEPTION_FIELD("strerror", 1),
                                                EXCEPTION_FIELD("filename", 2), EXCEPTION_FIELD("filename2", 3),
                                                {"characters_written", get_written, pyc_exception_set_4}, {0}});

#define OS_ERROR(class, parent) EXCEPTION_TYPE(class, parent, FIELD_COUNT, EXCEPTION_INITIALISER(os_error_init))
OS_ERROR(BlockingIOError, OSError);
OS_ERROR(ChildProcessError, OSError);
OS_ERROR(ConnectionError, OSError);
OS_ERROR(BrokenPipeError, ConnectionError);
OS_ERROR(ConnectionAbortedError, ConnectionError);
OS_ERROR(ConnectionRefusedError, ConnectionError);
OS_ERROR(ConnectionResetError, ConnectionError);
OS_ERROR(FileExistsError, OSError);
OS_ERROR(FileNotFoundError, OSError);
OS_ERROR(InterruptedError, OSError);
OS_ERROR(IsADirectoryError, OSError);
OS_ERROR(NotADirectoryError, OSError);
OS_ERROR(PermissionError, OSError);
OS_ERROR(ProcessLookupError, OSError);
OS_ERROR(TimeoutError, OSError);

Value pyc_raise_errno(Value filename, Value second_filename) {
    int number = errno;
    if (number == EINTR && !pyc_op_poll()) return PYC_NULL;
    Value arguments[] = {pyc_small(number), pyc_str_from_c(strerror(number)), filename, PYC_NONE, second_filename};
    int64_t count = !filename ? 2 : second_filename ? 5 : 3;
    return pyc_raise_instance(pyc_call((Value)&pyc_OSError, arguments, count, PYC_NULL));
}
