/* What only specialised code calls. Truth values are int64_t, since the callers are not C. */
#pragma once

#include "pyc.h"

/* Each finishes what an exit's recipe describes; see resume.c. */
Value pyc_resume_call(const int64_t *recipe);
int64_t pyc_resume_loop(const int64_t *recipe, Value *frame);
Value pyc_resume_generator(const int64_t *recipe, Value *frame);

Value pyc_run_body(Value *frame, int64_t resume);
int64_t pyc_enter_loop(Value *frame, int64_t resume);
Value pyc_bind_inherited(Value function, Value receiver);
Value pyc_super_new(Value after, Value instance);

/* The rare cases of inline/hot_paths.c. To the program they are functions of their arguments alone. */
#define PYC_RARE __attribute__((const, cold))
PYC_RARE Value pyc_box_big(__int128 n);
PYC_RARE Value pyc_box_heap_float(double x);
PYC_RARE Value pyc_box_wide_char(int64_t code_point);
PYC_RARE int64_t pyc_wide_modulo(__int128 a, int64_t b);
PYC_RARE double pyc_divide_exactly(int64_t a, int64_t b);
/* A double that compares with `other` as n does. */
PYC_RARE double pyc_wide_comparable(__int128 n, double other);
__attribute__((const)) double pyc_float_power(double x, double y);
__attribute__((const)) int64_t pyc_power_modulo(int64_t base, int64_t exponent, int64_t modulus);

/* PYC_NULL, with nothing raised, unless both are exact ints and the operation succeeds. */
Value pyc_big_arithmetic(int64_t op, Value left, Value right);
int64_t pyc_big_order(Value left, Value right);

/* Any word may be asked about, even PYC_NULL or PYC_DONE. */
static inline bool pyc_has_shape(Value word, const Type *type) {
    return pyc_is_pointer(word) && word > PYC_DONE && ((Object *)word)->shape == &type->shape;
}
static inline bool pyc_is_exact_int(Value word) { return pyc_is_small(word) || pyc_has_shape(word, &pyc_int_type); }
