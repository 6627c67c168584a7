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
uint64_t pyc_int_low_bits(Value integer);                    /* integer % 2**64 */

/* False, with no error, if it does not fit. */
static inline bool pyc_int_to_wide(Value integer, __int128 *out) {
    if (pyc_is_small(integer)) {
        *out = pyc_small_value(integer);
        return true;
    }
    const BigInt *big = (BigInt *)integer;
    const mp_limb_t *limbs = big->limbs;
    uint64_t count = big->size < 0 ? -big->size : big->size;
    if (count > 2) return false;
    unsigned __int128 magnitude = count == 2 ? (unsigned __int128)limbs[1] << 64 | limbs[0] : count ? limbs[0] : 0;
    *out = big->size < 0 ? -magnitude : magnitude;
    return (*out < 0) == (big->size < 0);
}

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
static inline double pyc_tagged_to_double(Value number) {
    return pyc_is_small(number) ? (double)pyc_small_value(number) : pyc_untag_float(number);
}
int pyc_to_double(Value value, double *out); /* anything with __float__ or __index__ */
Value pyc_complex(double real, double imaginary);

#define PYC_HASH_MODULUS ((INT64_C(1) << 61) - 1)
static inline int64_t pyc_hash_int64(int64_t n) {
    bool is_own_residue = (uint64_t)n + (PYC_HASH_MODULUS - 1) < 2 * PYC_HASH_MODULUS - 1;
    int64_t hash = pyc_likely(is_own_residue) ? n : n % PYC_HASH_MODULUS;
    return hash - (hash == -1);
}
int64_t pyc_hash_double(double x);
/* Objects that were made in a row leave gaps in a set's table, where others that collide with them find room.
 * A dict keeps a hash of 32 bits in less room. */
static inline int64_t pyc_hash_address(Value object) { return (uint32_t)(object >> 4) * 3u; }

typedef struct Complex {
    Object head;
    double real, imaginary;
} Complex;
int pyc_to_complex(Value value, double *real, double *imaginary); /* anything with __complex__, too */

/* These accept instances of subclasses. */
static inline bool pyc_is_int(Value value) {
    return pyc_is_small(value) || (pyc_is_pointer(value) && pyc_is_a(value, &pyc_int_type));
}
static inline bool pyc_is_float(Value value) {
    return pyc_is_tagged_float(value) || (pyc_is_pointer(value) && pyc_is_a(value, &pyc_float_type));
}

bool pyc_has_index(Value value);
Value pyc_to_int(Value value);       /* operator.index(value), always as an exact int */
int pyc_to_c_int(Value value, int *out); /* anything with __index__; OverflowError beyond a C int */
int pyc_to_size_slowly(Value value, int64_t *out);
static inline int pyc_to_size(Value value, int64_t *out) { /* likewise, beyond a C ssize_t */
    *out = pyc_small_value(value);
    return pyc_likely(pyc_is_small(value)) ? 0 : pyc_to_size_slowly(value, out);
}
Value pyc_int_of(Value value);       /* int(value) */
Value pyc_float_of(Value value);     /* float(value) */

/* From here on, `integer` is an int or an instance of a subclass. */
Value pyc_int_exact(Value integer); /* the exact int of the same value */
static inline int pyc_int_sign(Value integer) {
    int64_t n = pyc_is_small(integer) ? pyc_small_value(integer) : ((BigInt *)integer)->size;
    return (n > 0) - (n < 0);
}
int64_t pyc_int_bits(Value integer);                 /* its bit_length() */
int pyc_int_order(Value left, Value right);          /* negative, zero or positive */
int pyc_int_order_double(Value integer, double x);   /* likewise, exactly; x is not NaN */
bool pyc_int_to_int64(Value integer, int64_t *out);  /* false, with no error, if it does not fit */
int pyc_int_to_double(Value integer, double *out);   /* OverflowError if it is too large */
Value pyc_int_from_double(double x);                 /* truncates; fails for infinity and NaN */
int64_t pyc_int_hash(Value integer);

/* The slots of int and float. Each declines, with PYC_NOT_IMPLEMENTED, operands that it does not know. */
Value pyc_int_add(Value, Value), pyc_int_sub(Value, Value), pyc_int_mul(Value, Value), pyc_int_truediv(Value, Value),
    pyc_int_floordiv(Value, Value), pyc_int_mod(Value, Value), pyc_int_divmod(Value, Value), pyc_int_pow(Value, Value),
    pyc_int_lshift(Value, Value), pyc_int_rshift(Value, Value), pyc_int_and(Value, Value), pyc_int_or(Value, Value),
    pyc_int_xor(Value, Value), pyc_int_neg(Value), pyc_int_abs(Value), pyc_int_invert(Value);
Value pyc_float_add(Value, Value), pyc_float_sub(Value, Value), pyc_float_mul(Value, Value),
    pyc_float_truediv(Value, Value), pyc_float_floordiv(Value, Value), pyc_float_mod(Value, Value),
    pyc_float_divmod(Value, Value), pyc_float_pow(Value, Value);
Value pyc_int_pow_mod(Value base, Value exponent, Value modulus); /* declines unless all three are ints */

/* x % y and x // y as Python defines them; y is not zero. */
double pyc_double_mod(double x, double y);
double pyc_double_floordiv(double x, double y);

/* Methods. `digits` may be PYC_NULL or None. */
Value pyc_int_round(Value self, Value digits);
Value pyc_float_round(Value self, Value digits);
Value pyc_int_bit_length(Value self);
Value pyc_int_bit_count(Value self);
Value pyc_float_is_integer(Value self);

/* Numbers as text. */
extern int64_t pyc_int_max_str_digits; /* sys.get_int_max_str_digits(); 0 means no limit */
Value pyc_int_repr(Value integer);
Value pyc_int_digits(Value integer, int base); /* a str: the magnitude in base 2, 8, 10 or 16, in lower case */
char *pyc_write_decimal(uint64_t n, char *end); /* writes backwards from `end`, and gives the first digit */
static inline int pyc_decimal_length(uint64_t n) {
    extern const uint64_t pyc_whole_powers_of_ten[20];
    int fewest = (64 - __builtin_clzll(n | 1)) * 1233 >> 12; /* 1233 / 4096 is about log10(2) */
    return fewest + ((n | 1) >= pyc_whole_powers_of_ten[fewest]);
}
/* Writes the last `count` digits of n so that they stop at `end`, and gives the number that the others make. Reading
 * them back at once as a block would stall the processor, so they are best written where they will stay. */
static inline uint64_t pyc_write_last_digits(uint64_t n, int count, char *end) {
    extern const char pyc_digit_pairs[];
    for (; count >= 2; count -= 2, n /= 100) memcpy(end -= 2, pyc_digit_pairs + n % 100 * 2, 2);
    if (count) end[-1] = (char)('0' + n % 10);
    return count ? n / 10 : n;
}
Value pyc_float_repr(Value number);

/* The writers add no NUL, and return the length. */
#define PYC_FLOAT_REPR_ROOM 32
int pyc_write_float_repr(double x, bool add_point_zero, char *out); /* "1e+16", "-0.5", "inf"; "1.0" or "1" */
/* |x| * 10**places, rounded to a whole number; false if that takes more than machine arithmetic. */
bool pyc_round_scaled(double x, int64_t places, uint64_t *out);
/* n / 10**places in full, with a digit before any point. */
static inline int pyc_pointed_length(uint64_t n, int places) {
    int count = pyc_decimal_length(n);
    return (count > places ? count : places + 1) + (places > 0);
}
static inline void pyc_write_pointed(uint64_t n, int places, int length, char *out) {
    int whole = length - places - (places > 0);
    pyc_write_last_digits(pyc_write_last_digits(n, places, out + length), whole, out + whole);
    if (places) out[whole] = '.';
}
/* These take a finite x, and round correctly. `out` has room for PYC_FLOAT_ROOM + precision bytes. */
#define PYC_FLOAT_ROOM 320
int64_t pyc_write_fixed(double x, int precision, char *out);      /* as printf's %.*f */
int64_t pyc_write_scientific(double x, int precision, char *out); /* as printf's %.*e */
int64_t pyc_write_exponent(int exponent, char *out);              /* "e+05" */
/* The digits of |x|, such that it is 0.DIGITS * 10**point: `count` of them, or for 0 the fewest that read back as x.
 * Zero is "0" with the point at 1. */
int pyc_float_digits(double x, int count, char *out, int *point);

/* The __format__ methods, which live with the other format code. */
Value pyc_int_format(Value self, Value spec), pyc_float_format(Value self, Value spec),
    pyc_complex_format(Value self, Value spec);
