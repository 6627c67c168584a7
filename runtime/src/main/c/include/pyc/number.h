/* int, bool, float and complex. */
#pragma once

#include <gmp.h>

#include "pyc/object.h"

/* An int that is too large to tag, or an instance of a subclass. As in GMP, the sign of `size` is the number's. */
typedef struct BigInt {
    Object head;
    int64_t size;
    mp_limb_t limbs[1];
} BigInt;

/* A float that cannot be tagged, or an instance of a subclass. */
typedef struct HeapFloat {
    Object head;
    double value;
} HeapFloat;

extern Type pyc_bool_type, pyc_complex_type;

Value pyc_int_from_wide(__int128 n);
static inline Value pyc_int(int64_t n) { return pyc_likely(pyc_fits_small(n)) ? pyc_small(n) : pyc_int_from_wide(n); }
Value pyc_int_parse_hex(const char *digits, int64_t length); /* an optional minus, then hex digits */
bool pyc_int_to_wide(Value integer, __int128 *out);          /* false, with no error, if it does not fit */
uint64_t pyc_int_low_bits(Value integer);                    /* integer % 2**64 */

/* These take anything with __index__. The first raises `overflow` for a huge number; the second clamps it. */
int pyc_to_index(Value value, Type *overflow, int64_t *out);
int pyc_to_index_clamped(Value value, int64_t *out);

Value pyc_float_on_heap(double x);
static inline Value pyc_float(double x) {
    Value tagged = pyc_try_tag_float(x);
    return pyc_likely(pyc_is_tagged_float(tagged)) ? tagged : pyc_float_on_heap(x);
}
/* Of a float or an instance of a subclass. */
static inline double pyc_float_value(Value value) {
    return pyc_likely(pyc_is_tagged_float(value)) ? pyc_untag_float(value) : ((HeapFloat *)value)->value;
}
int pyc_to_double(Value value, double *out); /* anything with __float__ or __index__ */
Value pyc_complex(double real, double imaginary);

#define PYC_HASH_MODULUS ((INT64_C(1) << 61) - 1)
static inline int64_t pyc_hash_int64(int64_t n) {
    if (pyc_likely((uint64_t)n < PYC_HASH_MODULUS)) return n;
    int64_t hash = n % PYC_HASH_MODULUS;
    return hash == -1 ? -2 : hash;
}
int64_t pyc_hash_double(double x);
