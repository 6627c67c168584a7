/* Functions and methods that are implemented in C. */
#pragma once

#include "pyc.h"

enum { PYC_MOST_C_PARAMETERS = 12 };

typedef enum {
    PYC_PLAIN_FUNCTION, /* the C function of each of the others takes a receiver first */
    PYC_INSTANCE_METHOD,
    PYC_CLASS_METHOD,
    PYC_CREATOR,
    PYC_INITIALISER,
} BuiltinKind;

/* A Method's signature, parsed. No count includes the receiver. */
typedef struct Signature {
    /* From `fewest` to `most` arguments, all positional, need only be padded. `most` is -1 if there is a *args. */
    int8_t fewest, most;
    int8_t count; /* of all parameters */
    int8_t positional_only, positional;
    int8_t star, double_star; /* their indices, or -1 */
    bool takes_keywords;
    uint16_t optional; /* a bit for each parameter */
    BuiltinKind kind;
    const char *text; /* from the name on */
    Type *owner;      /* NULL for a module's function */
    const char *module_name;
    Value names; /* a tuple of the parameters' names, once something needs them */
} Signature;

extern Type pyc_method_descriptor_type;

/* signature.c */
Signature *pyc_signature_parse(const char *text, BuiltinKind kind);
Value pyc_signature_name(const Signature *signature);
/* Fills in one value for each parameter. */
int pyc_signature_bind(const Signature *signature, const Value *args, int64_t positional, Value keywords, Value *bound);

/* builtin.c */
Value pyc_builtin_method(Type *owner, const Method *method);
Value pyc_builtin_creator(Type *owner), pyc_builtin_initialiser(Type *owner);
Value pyc_builtin_name(Value builtin);
/* `receiver` has been checked, and is PYC_NULL for a plain function. */
Value pyc_builtin_invoke(const Builtin *builtin, Value receiver, const Value *args, int64_t positional, Value keywords);

static inline bool pyc_is_builtin_creator(Value value) {
    return pyc_shape_of(value) == &pyc_builtin_type.shape && ((Builtin *)value)->signature->kind == PYC_CREATOR;
}

static inline bool pyc_is_builtin_method_of(Value value, Type *type) {
    return pyc_is_exact(value, &pyc_method_descriptor_type) &&
           pyc_is_subtype(type, ((Builtin *)value)->signature->owner);
}

/* suggestion.c: ". Did you mean 'NAME'?" for the one of `candidates` that `keyword` most resembles, or else "". */
Value pyc_keyword_suggestion(Value keyword, const Value *candidates, int64_t count);

/* binding.c */
Value pyc_bind_and_run(Function *function, const Value *args, int64_t positional, Value keywords);
int64_t pyc_find_keyword(Value keyword, const Value *names, int64_t start, int64_t stop); /* or -1 */

static inline Value pyc_run_function(Function *function, const Value *parameters) {
    return function->code->entry ? function->code->entry(function, parameters) : pyc_run_baseline(function, parameters);
}
