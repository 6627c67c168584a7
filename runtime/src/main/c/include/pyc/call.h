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
} Function;
#define PYC_FUNCTION_WORDS 16

/* ABI. */
typedef struct Cell {
    Object head;
    Value contents; /* PYC_NULL while unbound */
} Cell;

/* A function that is implemented in C. The fields up to `function` are ABI. */
typedef struct Builtin {
    Object head;
    void *function; /* as in its Method */
} Builtin;

/* A frame is an array of values (ABI): the function, a word for generators, then the locals, parameters first. */
enum { PYC_FRAME_FUNCTION, PYC_FRAME_STATE, PYC_FRAME_LOCALS };

/* Runs a function's code on a frame from a resume point; 0 is the start.
 * To yield, it stores its next resume point, as a plain number, in PYC_FRAME_STATE and returns the value. Whoever
 * resumes a generator first sets that word to PYC_RUNNING, so finding it unchanged means that the code has ended. */
typedef Value (*Body)(Value *frame, int64_t resume);
#define PYC_RUNNING ((Value)-1)

/* What a resumed generator receives: the value sent in, or PYC_NULL with an exception pending for throw(). */
extern Value pyc_sent;

extern Type pyc_function_type, pyc_cell_type, pyc_builtin_type, pyc_generator_type;

Value pyc_call(Value callee, const Value *args, int64_t positional, Value keywords);
#define pyc_call_with(callee, ...)                                                                                     \
    pyc_call(callee, (Value[]){__VA_ARGS__}, sizeof((Value[]){__VA_ARGS__}) / sizeof(Value), PYC_NULL)
Value pyc_call_named(Value name, const Value *args, int64_t count); /* args[0].name(*args[1:]) */

/* Calls a function with one value for each parameter, ignoring Code.entry: runs the body on a new frame within the
 * recursion limit, or makes the generator or coroutine. */
Value pyc_run_baseline(Function *function, const Value *parameters);

/* A generator, coroutine or async generator, as the function's code says. `body` is Code.body or a specialised one. */
Value pyc_generator_new(Function *function, const Value *parameters, Body body);
