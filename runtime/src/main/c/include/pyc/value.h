/* A Python value is one word (ABI):
 *
 *   ...xx1   an int of 63 bits
 *   ...x10   a float that is zero, infinite, NaN or of everyday magnitude (about 1e-38 to 1e38)
 *   ...000   a pointer to an Object, untouched so that the collector sees it
 *
 * An int or float that fits is always tagged; the others live on the heap.
 * A function that returns a Value fails by raising and returning PYC_NULL; one that returns int or int64_t, by -1.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uintptr_t Value;

#define PYC_NULL ((Value)0) /* an error, an unbound variable or an omitted argument */
#define PYC_DONE ((Value)8) /* an exhausted iterator or a missing key; never a Python value */

#define PYC_SMALL_MIN (-(INT64_C(1) << 62))
#define PYC_SMALL_MAX ((INT64_C(1) << 62) - 1)

#define pyc_likely(condition) __builtin_expect(!!(condition), 1)
#define pyc_unlikely(condition) __builtin_expect(!!(condition), 0)

static inline bool pyc_is_pointer(Value value) { return (value & 3) == 0; }
static inline bool pyc_is_small(Value value) { return value & 1; }
static inline bool pyc_fits_small(int64_t n) { return n >= PYC_SMALL_MIN && n <= PYC_SMALL_MAX; }
static inline Value pyc_small(int64_t n) { return (Value)n << 1 | 1; }
static inline int64_t pyc_small_value(Value value) { return (int64_t)value >> 1; }

/* Adding the bias makes exponent bits 61 and 60 read 10 for the common magnitudes; the rotation makes them the tag. */
#define PYC_FLOAT_BIAS (UINT64_C(0x28) << 56)
#define PYC_FLOAT_ROTATION 4

static inline bool pyc_is_tagged_float(Value value) { return (value & 3) == 2; }

/* The tagged form of x if pyc_is_tagged_float holds for the result; otherwise x needs the heap. */
static inline Value pyc_try_tag_float(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return __builtin_rotateleft64(bits + PYC_FLOAT_BIAS, PYC_FLOAT_ROTATION);
}

static inline double pyc_untag_float(Value value) {
    uint64_t bits = __builtin_rotateright64(value, PYC_FLOAT_ROTATION) - PYC_FLOAT_BIAS;
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}
