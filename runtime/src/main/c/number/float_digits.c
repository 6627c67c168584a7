/* Floats to decimal digits: the fewest that read back as the same float, or a given number, correctly rounded.
 *
 * The libraries that do this quickly bring over 100 KB of tables into every program. Here 128-bit arithmetic serves
 * the usual precisions, and printf the others. */
#include <math.h>
#include <stdio.h>

#include "../text/internal.h"
#include "magnitude.h"

enum { FRACTION_BITS = 52, LOWEST_EXPONENT = -1074, MOST_DIGITS = 20 };

/* significand * 2**exponent, or digits * 10**exponent. */
typedef struct Scaled {
    uint64_t significand;
    int exponent;
} Scaled;

static inline Scaled binary_parts(double x) {
    uint64_t bits = __builtin_bit_cast(uint64_t, fabs(x)), biased = bits >> FRACTION_BITS, step = biased - (biased > 0);
    return (Scaled){bits - (step << FRACTION_BITS), (int)step + LOWEST_EXPONENT};
}

/* Both round down, and hold for the exponents of all floats. */
static inline int log2_of_ten_to(int exponent) { return exponent * 1741647 >> 19; }
static inline int log10_of_two_to(int exponent, bool times_three_quarters) {
    return (exponent * 1262611 - (times_three_quarters ? 524031 : 0)) >> 22;
}

/* The leading 128 bits of 10**exponent, rounded up. */
static __attribute__((noinline)) uint128 compute_power_of_ten(int exponent) {
    int shift = 127 - log2_of_ten_to(exponent);
    Value power = pyc_int_pow(pyc_small(10), pyc_small(pyc_absolute(exponent))), one = pyc_small(1);
    Value above = pyc_int_lshift(exponent < 0 ? one : power, pyc_small(shift > 0 ? shift : 0));
    Value below = pyc_int_lshift(exponent < 0 ? power : one, pyc_small(shift < 0 ? -shift : 0));
    const mp_limb_t *limbs = ((BigInt *)pyc_int_floordiv(pyc_int_neg(above), below))->limbs;
    return (uint128)limbs[1] << 64 | limbs[0];
}

enum { LOWEST_POWER = -342, HIGHEST_POWER = 324 };

static inline uint128 power_of_ten(int exponent) {
    static uint128 known[HIGHEST_POWER - LOWEST_POWER + 1];
    uint128 *power = &known[exponent - LOWEST_POWER];
    return pyc_likely(*power) ? *power : (*power = compute_power_of_ten(exponent));
}

/* The top two words of three. */
static inline uint128 multiply(uint128 power, uint64_t n) {
    return (power >> 64) * n + ((uint128)(uint64_t)power * n >> 64);
}

/* The error in the power is less than a unit of the product's second word, so it matters only if that is next to 0. */
bool pyc_scale_by_ten(uint64_t digits, int64_t exponent, double *out) {
    if (digits >> 53 == 0 && pyc_absolute(exponent) < PYC_EXACT_POWERS_OF_TEN) {
        double power = pyc_powers_of_ten[pyc_absolute(exponent)];
        *out = exponent < 0 ? (int64_t)digits / power : (int64_t)digits * power;
        return true;
    }
    if (digits == 0 || exponent < LOWEST_POWER || exponent > HIGHEST_POWER) return false;
    int shift = __builtin_clzll(digits);
    uint128 product = multiply(power_of_ten(exponent), digits << shift);
    *out = pyc_scale_to_double((uint64_t)(product >> 64) | 1, log2_of_ten_to(exponent) + 1 - shift);
    return (uint64_t)product > 1 || (digits % 10 == 0 && pyc_scale_by_ten(digits / 10, exponent + 1, out));
}

/* The top word of a product, made odd if the product is inexact. */
static inline uint64_t multiply_to_odd(uint128 power, uint64_t n) {
    uint128 product = multiply(power, n);
    return (uint64_t)(product >> 64) | ((uint64_t)product > 1);
}

/* Giulietti's Schubfach. The reals that round to x are scaled so that they span at least 1 and less than 10. They then
 * include at most one multiple of ten, and failing that one of the two whole numbers beside x. All is in quarters. */
static inline Scaled shortest_decimal(double x) {
    Scaled binary = binary_parts(x);
    uint64_t quarters = 4 * binary.significand, excludes_ends = binary.significand & 1;
    bool is_lopsided = binary.significand == UINT64_C(1) << FRACTION_BITS && binary.exponent > LOWEST_EXPONENT;
    int exponent = log10_of_two_to(binary.exponent, is_lopsided);
    int shift = binary.exponent + log2_of_ten_to(-exponent) + 1;
    uint128 power = power_of_ten(-exponent);
    uint64_t middle = multiply_to_odd(power, quarters << shift);
    uint64_t lowest = multiply_to_odd(power, (quarters - 2 + is_lopsided) << shift) + excludes_ends;
    uint64_t highest = multiply_to_odd(power, (quarters + 2) << shift) - excludes_ends;

    uint64_t units = middle / 4, tens = units / 10;
    bool below_fits = lowest <= 40 * tens, above_fits = 40 * (tens + 1) <= highest;
    if (tens && below_fits != above_fits) return (Scaled){tens + above_fits, exponent + 1};
    below_fits = lowest <= 4 * units;
    above_fits = 4 * (units + 1) <= highest;
    bool is_nearer_above = middle + (units & 1) > 4 * units + 2;
    return (Scaled){units + (below_fits != above_fits ? above_fits : is_nearer_above), exponent};
}

static inline void drop_zeros(Scaled *decimal, int count, uint64_t power) {
    for (; decimal->significand % power == 0; decimal->exponent += count) decimal->significand /= power;
}

static inline Scaled shortest(double x) {
    if (x == 0) return (Scaled){0, 0};
    Scaled decimal = shortest_decimal(x);
    if (decimal.significand % 10) return decimal;
    drop_zeros(&decimal, 8, 100000000);
    drop_zeros(&decimal, 2, 100);
    drop_zeros(&decimal, 1, 10);
    return decimal;
}

bool pyc_round_scaled(double x, int64_t places, uint64_t *out) {
    if (pyc_absolute(places) >= PYC_EXACT_POWERS_OF_TEN) return false;
    Scaled binary = binary_parts(x);
    Scaled ten = binary_parts(pyc_powers_of_ten[pyc_absolute(places)]);
    uint128 twice; /* the result, with one more bit */
    bool is_inexact;
    if (places >= 0) {
        uint128 product = (uint128)binary.significand * ten.significand;
        int shift = -(binary.exponent + ten.exponent + 1);
        if (shift < 0) return false;
        twice = shift < 128 ? product >> shift : 0;
        is_inexact = shift >= 128 || twice << shift != product;
    } else {
        int shift = binary.exponent - ten.exponent + 1;
        if (shift < 0 || shift > 64) return false;
        uint128 dividend = (uint128)binary.significand << shift;
        twice = dividend / ten.significand;
        is_inexact = twice * ten.significand != dividend;
    }
    *out = ((uint64_t)twice + (is_inexact | (twice >> 1 & 1))) >> 1;
    return twice >> 63 == 0;
}

static char *write_with_point(uint64_t n, int places, char *out) {
    int length = pyc_pointed_length(n, places);
    pyc_write_pointed(n, places, length, out);
    return out + length;
}

int64_t pyc_write_exponent(int exponent, char *out) {
    char *end = out + (pyc_absolute(exponent) >= 100 ? 5 : 4);
    memcpy(out, exponent < 0 ? "e-0" : "e+0", 3);
    pyc_write_decimal(pyc_absolute(exponent), end);
    return end - out;
}

static inline char *write_sign(double x, char *out) {
    *out = '-';
    return out + (signbit(x) != 0);
}

static inline char *write_with_exponent(Scaled decimal, char *out) {
    int places = pyc_decimal_length(decimal.significand) - 1;
    char *end = write_with_point(decimal.significand, places, out);
    return end + pyc_write_exponent(decimal.exponent + places, end);
}

int64_t pyc_write_fixed(double x, int precision, char *out) {
    uint64_t digits;
    if (pyc_round_scaled(x, precision, &digits)) return write_with_point(digits, precision, write_sign(x, out)) - out;
    /* No float has more places, and printf counts in an int. */
    int places = precision < -LOWEST_EXPONENT ? precision : -LOWEST_EXPONENT;
    int64_t length = snprintf(out, PYC_FLOAT_ROOM + places, "%.*f", places, x);
    memset(out + length, '0', precision - places);
    return length + precision - places;
}

int64_t pyc_write_scientific(double x, int precision, char *out) {
    int exponent = log10_of_two_to(binary_parts(x).exponent + FRACTION_BITS, false) - precision; /* or one more */
    for (uint64_t digits; precision < MOST_DIGITS && pyc_round_scaled(x, -exponent, &digits); exponent++) {
        if (pyc_decimal_length(digits) > precision + 1) continue;
        return write_with_exponent((Scaled){digits, exponent}, write_sign(x, out)) - out;
    }
    int places = precision < -LOWEST_EXPONENT ? precision : -LOWEST_EXPONENT;
    int64_t length = snprintf(out, PYC_FLOAT_ROOM + places, "%.*e", places, x);
    char *mark = memchr(out, 'e', length);
    memmove(mark + (precision - places), mark, out + length - mark);
    memset(mark, '0', precision - places);
    return length + precision - places;
}

int pyc_float_digits(double x, int count, char *out, int *point) {
    char *end = count ? out + pyc_write_scientific(fabs(x), count - 1, out) : write_with_exponent(shortest(x), out);
    char *mark = end - 4 - (end[-4] != 'e');
    int exponent = 0;
    for (const char *c = mark + 2; c < end; c++) exponent = exponent * 10 + *c - '0';
    *point = (mark[1] == '-' ? -exponent : exponent) + 1;
    if (mark == out + 1) return 1;
    memmove(out + 1, out + 2, mark - out - 2);
    return mark - out - 1;
}

int pyc_write_float_repr(double x, bool add_point_zero, char *out) {
    if (!isfinite(x)) return stpcpy(out, isnan(x) ? "nan" : x < 0 ? "-inf" : "inf") - out;
    char *next = write_sign(x, out);
    double size = fabs(x);
    if (size >= 1e16 || (size < 1e-4 && size != 0)) return write_with_exponent(shortest(x), next) - out;
    int64_t whole = (int64_t)size;
    if (whole == size) return write_with_point(add_point_zero ? 10 * whole : whole, add_point_zero, next) - out;
    Scaled decimal = shortest(x);
    return write_with_point(decimal.significand, -decimal.exponent, next) - out;
}

Value pyc_float_repr(Value number) {
    Str *text = new_str(PYC_FLOAT_REPR_ROOM, 0);
    text->length = pyc_write_float_repr(pyc_float_value(number), true, text->data);
    return (Value)text;
}
