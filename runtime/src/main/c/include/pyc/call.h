/* Calls, functions and generators.
 * Arguments are an array: `positional` values, then one for each name in the tuple `keywords` (or PYC_NULL).
 */
#pragma once

#include "pyc/object.h"

typedef struct Code Code;

/* A Python function. The fields up to `altered` are ABI, and it takes at most PYC_FUNCTION_WORDS words. */
typedef struct Function {
    Object head;
    Code *code;
    Value closure;          /* a tuple of cells, or PYC_NULL */
    Value defaults;         /* a tuple, or PYC_NULL */
    Value keyword_defaults; /* a dict, or PYC_NULL */
    int64_t altered;        /* not 0 once the program has assigned the defaults or taken hold of __kwdefaults__ */

    bool poses_as_builtin; /* a library function that is C in CPython: as a class attribute, it is not a method */
    struct FunctionDetails *details; /* NULL until the program assigns __name__, __doc__ or the like */
    Value attributes;                /* its one field; taking attributes changes the shape, but not shape->type */
} Function;
#define PYC_FUNCTION_WORDS 16
_Static_assert(sizeof(Function) <= PYC_FUNCTION_WORDS * sizeof(Value), "a Function must fit the room in its Code");

static inline bool pyc_function_binds(Value function) { return !((Function *)function)->poses_as_builtin; }
Value pyc_function_name(Function *function);
Value pyc_function_qualname(Function *function);

/* ABI. */
typedef struct Cell {
    Object head;
    Value contents; /* PYC_NULL while unbound */
} Cell;

/* A function that is implemented in C. The fields up to `function` are ABI. */
typedef struct Builtin {
    Object head;
    void *function; /* as in its Method */

    const struct Signature *signature;
    Value self; /* for a bound method, else PYC_NULL */
} Builtin;

Value pyc_builtin_new(const Method *method, const char *module_name);

/* A callable with its first argument filled in: types.MethodType. */
typedef struct BoundMethod {
    Object head;
    Value function, self;
} BoundMethod;

Value pyc_method_new(Value function, Value self);

/* A frame is an array of values (ABI): the function, a word for generators, then the locals, parameters first. */
enum { PYC_FRAME_FUNCTION, PYC_FRAME_STATE, PYC_FRAME_LOCALS };

/* Runs a function's code on a frame from a resume point; 0 is the start.
 * To yield, it stores its next resume point, as a plain number, in PYC_FRAME_STATE and returns the value. Whoever
 * resumes a generator first sets that word to PYC_RUNNING, so finding it unchanged means that the code has ended. */
typedef Value (*Body)(Value *frame, int64_t resume);
#define PYC_RUNNING ((Value)-1)

/* What a resumed generator receives: the value sent in, or PYC_NULL with an exception pending for throw(). */
extern Value pyc_sent;

extern Type pyc_function_type, pyc_cell_type, pyc_builtin_type, pyc_method_type, pyc_code_type, pyc_generator_type;

Value pyc_call(Value callee, const Value *args, int64_t positional, Value keywords);
#define pyc_call_with(callee, ...)                                                                                     \
    pyc_call(callee, (Value[]){__VA_ARGS__}, sizeof((Value[]){__VA_ARGS__}) / sizeof(Value), PYC_NULL)
Value pyc_raise_initialiser_result(Value result); /* for an __init__ that has returned something */
Value pyc_call_named(Value name, const Value *args, int64_t count); /* args[0].name(*args[1:]) */
Value pyc_call_prepending(Value callee, Value first, const Value *args, int64_t positional, Value keywords);
/* callee(*arguments, **keywords), for a tuple and a dict or PYC_NULL, is pyc_op_call_spread. */

/* Calls a function with one value for each parameter, ignoring Code.entry: runs the body on a new frame within the
 * recursion limit, or makes the generator or coroutine. */
Value pyc_run_baseline(Function *function, const Value *parameters);

/* A generator, coroutine or async generator, as the function's code says. `body` is Code.body or a specialised one. */
Value pyc_generator_new(Function *function, const Value *parameters, Body body);
