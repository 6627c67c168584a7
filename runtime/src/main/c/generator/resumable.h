/* What generators, coroutines and async generators share. */
#pragma once

#include "../error/exception.h"

typedef struct GeneratorExtras {
    Value name, qualname; /* PYC_NULL unless the program has assigned them */
    bool is_awaited;      /* an async generator's asend() or athrow() is under way */
    bool is_closed;       /* an async generator has ended, or has been told to */
    bool has_failed;      /* it ended in an exception while the one that delegates to it was stepped over */
} GeneratorExtras;

static inline Generator *as_generator(Value value) { return (Generator *)value; }
static inline Value state_of(Value generator) { return as_generator(generator)->frame[PYC_FRAME_STATE]; }
static inline Function *function_of(Value value) { return (Function *)as_generator(value)->frame[PYC_FRAME_FUNCTION]; }
GeneratorExtras *pyc_generator_extras(Value generator);

/* What the caller of the latest throw() was handling. Anything else in pyc_handling is the generator's own, and becomes
 * the context of what is thrown in. */
extern Value pyc_handled_by_thrower;

/* What throw() was given, on its way to an iterator of the program's that a generator delegates to; else PYC_NULL. */
extern Value pyc_thrown_arguments;
static inline bool is_resumable(Value value) {
    return pyc_is_exact(value, &pyc_generator_type) || pyc_is_exact(value, &pyc_coroutine_type);
}

/* These give what is yielded, or PYC_DONE with the result in pyc_sent. */
Value pyc_generator_send_in(Value generator, Value value);
Value pyc_generator_throw_in(Value generator, Value exception); /* PYC_NULL passes on the failure to make it */

/* The methods. They turn PYC_DONE into StopIteration. */
Value pyc_generator_send(Value generator, Value value);
Value pyc_generator_throw(Value generator, Value type, Value value, Value traceback);
Value pyc_generator_close(Value generator), pyc_generator_del(Value generator);

Value pyc_exception_to_throw(Value type, Value value, Value traceback); /* from the arguments of throw() */
Value pyc_stop_if_done(Value outcome);

Value pyc_generator_repr(Value self);
Value pyc_generator_name(Value self), pyc_generator_qualname(Value self);
int pyc_generator_set_name(Value self, Value name), pyc_generator_set_qualname(Value self, Value name);
Value pyc_generator_running(Value self), pyc_generator_suspended(Value self);
Value pyc_generator_code(Value self), pyc_generator_frame(Value self), pyc_generator_delegate(Value self);

/* The rows of a Property table, whose own names start with gi, cr or ag. */
#define RESUMABLE_PROPERTIES(prefix, delegate, running)                                                                \
    {"__name__", pyc_generator_name, pyc_generator_set_name},                                                          \
        {"__qualname__", pyc_generator_qualname, pyc_generator_set_qualname}, {prefix "_running", running, NULL},      \
        {prefix "_suspended", pyc_generator_suspended, NULL}, {prefix "_code", pyc_generator_code, NULL},              \
        {prefix "_frame", pyc_generator_frame, NULL}, {prefix "_" delegate, pyc_generator_delegate, NULL}
#define THROW_SIGNATURE(name) name "(typ, val=, tb=, /)"
