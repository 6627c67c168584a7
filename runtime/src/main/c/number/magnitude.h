/* What the files that implement int share: a uniform view of any int's limbs, and the making of results. */
#pragma once

#include "pyc.h"

typedef unsigned __int128 uint128;

/* Points into itself for a tagged int, so it must not be copied. The top limb is never zero. */
typedef struct Magnitude {
    const mp_limb_t *limbs;
    int64_t count;
    bool is_negative;
    mp_limb_t word;
} Magnitude;

static inline uint64_t pyc_absolute(int64_t n) { return n < 0 ? -(uint64_t)n : (uint64_t)n; }

static inline void pyc_magnitude(Value integer, Magnitude *out) {
    if (pyc_is_small(integer)) {
        int64_t n = pyc_small_value(integer);
        *out = (Magnitude){.limbs = &out->word, .count = n != 0, .is_negative = n < 0, .word = pyc_absolute(n)};
    } else {
        const BigInt *big = (BigInt *)integer;
        *out = (Magnitude){.limbs = big->limbs, .count = pyc_absolute(big->size), .is_negative = big->size < 0};
    }
}

static inline bool pyc_both_small(Value left, Value right) { return left & right & 1; }
static inline bool pyc_both_ints(Value left, Value right) { return pyc_is_int(left) && pyc_is_int(right); }

/* The inverse of an odd number modulo 2**64. Each of Newton's steps doubles the correct bits, from five. */
static inline uint64_t pyc_limb_inverse(uint64_t odd) {
    uint64_t inverse = 3 * odd ^ 2;
    for (int step = 0; step < 4; step++) inverse *= 2 - odd * inverse;
    return inverse;
}

uint64_t pyc_power_modulo_limb(uint64_t base, const Magnitude *exponent, uint64_t modulus); /* base < modulus */
/* Writes `count` limbs of quotient, and gives the remainder. */
mp_limb_t pyc_divide_by_limb(mp_limb_t *quotient, const mp_limb_t *dividend, int64_t count, mp_limb_t divisor);

/* An mpz_t counts its limbs in an int; half of that leaves room for GMP's temporaries. */
#define PYC_MOST_LIMBS (INT32_MAX / 2)

/* Room for a result, or NULL with MemoryError raised. */
static inline BigInt *pyc_big_new(int64_t limbs) {
    if (pyc_unlikely(limbs > PYC_MOST_LIMBS)) return (BigInt *)pyc_raise_no_memory();
    return pyc_try_allocate(offsetof(BigInt, limbs), limbs, sizeof(mp_limb_t), false);
}

static inline bool pyc_magnitude_fits_small(uint128 magnitude, bool is_negative) {
    return magnitude <= (uint64_t)PYC_SMALL_MAX + is_negative;
}

/* The int whose magnitude is the first `count` limbs, which may have leading zeros. */
static inline __attribute__((always_inline)) Value pyc_big_finish(BigInt *big, int64_t count, bool is_negative) {
    while (count > 0 && big->limbs[count - 1] == 0) count--;
    if (count == 0) return pyc_small(0);
    if (count == 1 && pyc_magnitude_fits_small(big->limbs[0], is_negative)) {
        return pyc_small(is_negative ? -big->limbs[0] : big->limbs[0]);
    }
    big->head.shape = &pyc_int_type.shape;
    big->size = is_negative ? -count : count;
    return (Value)big;
}

/* Below this many limbs, a plain loop is done before GMP's would have started. */
enum { PYC_FEW_LIMBS = 12 };

Value pyc_int_from_magnitude(uint128 magnitude, bool is_negative);

/* For the operations that GMP only offers on mpz_t: a read-only view, and a result that is copied and then cleared. */
typedef struct MpzView {
    Magnitude magnitude;
    mpz_t number;
} MpzView;
mpz_srcptr pyc_mpz_view(Value integer, MpzView *view);
Value pyc_int_from_mpz(mpz_t result);
/* GMP aborts when it runs out of memory, so callers first ask whether it can work on numbers of this many bits. */
int pyc_check_room_for_bits(double bits);
#define PYC_LIMBS_WITH_SURE_ROOM (1 << 14)
static inline int pyc_check_room_for_limbs(int64_t limbs) {
    return pyc_likely(limbs < PYC_LIMBS_WITH_SURE_ROOM) ? 0 : pyc_check_room_for_bits(64.0 * limbs);
}

/* The top 64 bits of a magnitude that is not zero, with the lowest set if any bit below is; and how many are below. */
uint64_t pyc_leading_bits(const Magnitude *magnitude, int64_t *dropped);
/* bits * 2**exponent, rounded once to the nearest double, which may be infinite. */
double pyc_scale_to_double(uint64_t bits, int64_t exponent);

/* The text of a str or bytes-like argument of int(), float() or complex(), without the white space around it, and with
 * each Unicode digit as its ASCII one. Gives 0 if the value is not text. */
typedef struct NumericText {
    const char *next, *end;
} NumericText;
int pyc_numeric_text(Value value, NumericText *out);
static inline bool pyc_is_exact_text(Value value) {
    return pyc_is_exact_str(value) || pyc_is_exact(value, &pyc_bytes_type);
}
/* Reads as much as makes an unsigned or signed float literal, and advances past it; false if there is none. */
bool pyc_scan_double(NumericText *text, double *out);

/* Of a digit in any base up to 36; 36 for any other character. */
static inline int pyc_digit_value(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    c |= 0x20;
    return c >= 'a' && c <= 'z' ? c - 'a' + 10 : 36;
}

#define PYC_EXACT_POWERS_OF_TEN 23
extern const double pyc_powers_of_ten[PYC_EXACT_POWERS_OF_TEN];
/* digits * 10**exponent, correctly rounded; false if machine arithmetic cannot be sure of it. */
bool pyc_scale_by_ten(uint64_t digits, int64_t exponent, double *out);

Value pyc_int_parse(Value source, NumericText text, int base);
Value pyc_float_hex(Value self);
Value pyc_float_fromhex(Value type, Value text);
Value pyc_int_to_bytes(Value self, Value length, Value byte_order, Value is_signed);
Value pyc_int_from_bytes(Value type, Value bytes, Value byte_order, Value is_signed);
Value pyc_complex_pow(Value left, Value right);

/* Reads an int or float operand: PYC_DONE if it is one, or else what the operator should return. */
Value pyc_real_operand(Value operand, double *out);
