/* The layout of exceptions and tracebacks. */
#pragma once

#include "pyc.h"

/* Most exceptions are caught without a look at their arguments, so the tuple is made only when it is asked for. */
typedef enum { ARGUMENTS_TUPLE, ARGUMENTS_SINGLE, ARGUMENTS_C_MESSAGE } ArgumentsForm;

/* In every Value field, PYC_NULL stands for None, or for no arguments. */
typedef struct Exception {
    Object head;
    Value arguments;
    Value traceback, context, cause;
    uint8_t arguments_form;
    bool suppress_context;
    Value fields[]; /* the attributes that a built-in subclass adds */
} Exception;
#define EXCEPTION_SIZE(field_count) (sizeof(Exception) + (field_count) * sizeof(Value))

typedef struct Traceback {
    Object head;
    Value next; /* towards the raise */
    Code *code;
    int64_t line;
} Traceback;

extern Type pyc_traceback_type;

static inline Exception *as_exception(Value value) { return (Exception *)value; }

#define EXCEPTION_TYPE(class, parent, field_count, ...)                                                                \
    Type pyc_##class = {PYC_TYPE(pyc_##class, #class), .base = &pyc_##parent, .size = EXCEPTION_SIZE(field_count),     \
                        .flags = PYC_TYPE_SUBCLASSABLE, __VA_ARGS__}
#define EXCEPTION_INITIALISER(function) .initialise = {"__init__(*args, **kwargs)", function}

/* A row of a Property table for fields[index]. */
#define EXCEPTION_FIELD(name, index) {name, pyc_exception_get_##index, pyc_exception_set_##index}
#define EXCEPTION_FIELD_INDICES(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)
#define DECLARE_ACCESSORS(index)                                                                                       \
    Value pyc_exception_get_##index(Value self);                                                                       \
    int pyc_exception_set_##index(Value self, Value value);
EXCEPTION_FIELD_INDICES(DECLARE_ACCESSORS)
#undef DECLARE_ACCESSORS

/* BaseException's own methods, for its subclasses. */
Value pyc_exception_new(Value type, Value arguments, Value keywords);
Value pyc_exception_init(Value self, Value arguments, Value keywords);
Value pyc_exception_str(Value self);
Value pyc_exception_arguments(Value self);
Value pyc_exception_reduce_to(Value self, Value arguments);
Value pyc_exception_add_note(Value self, Value note);

enum { GROUP_MESSAGE, GROUP_EXCEPTIONS };
enum { SYNTAX_MESSAGE, SYNTAX_FILE, SYNTAX_LINE, SYNTAX_OFFSET, SYNTAX_TEXT };

/* An instance of a class or the instance itself, as `raise` takes them; `complaint` is the TypeError's for all else. */
Value pyc_exception_from(Value class_or_instance, const char *complaint);

Value pyc_frame_new(Code *code, int64_t line);

/* The report of an uncaught exception as a list of strs, and just its end: the class, the message and the notes. */
Value pyc_report_pieces(Value exception, Value traceback, int64_t limit, bool follows_chain);
Value pyc_message_pieces(Value exception);
