/* a ** b and pow(a, b, m) on ints. */
#include "magnitude.h"

static bool power_fits_word(int64_t base, uint64_t exponent, int64_t *out) {
    *out = 1;
    for (;;) {
        if (exponent & 1 && __builtin_mul_overflow(*out, base, out)) return false;
        if (!(exponent >>= 1)) return true;
        if (__builtin_mul_overflow(base, base, &base)) return false;
    }
}

Value pyc_int_pow(Value base, Value exponent) {
    if (!pyc_both_ints(base, exponent)) return PYC_NOT_IMPLEMENTED;
    if (pyc_int_sign(exponent) < 0) return pyc_float_pow(base, exponent);
    int64_t b, e, power;
    /* Only 0, 1 and -1 survive a huge exponent, and only its parity matters to them. */
    if (!pyc_int_to_int64(exponent, &e)) e = INT64_MAX - 1 + (pyc_int_low_bits(exponent) & 1);
    if (pyc_int_to_int64(base, &b) && power_fits_word(b, e, &power)) return pyc_int(power);
    if (e == 2) return pyc_int_mul(base, base);
    if (base == pyc_small(2)) return pyc_int_lshift(pyc_small(1), pyc_int(e));
    if (pyc_check_room_for_bits((double)pyc_int_bits(base) * e) < 0) return PYC_NULL;
    MpzView view;
    mpz_t result;
    mpz_init(result);
    mpz_pow_ui(result, pyc_mpz_view(base, &view), e);
    return pyc_int_from_mpz(result);
}

/* a * b % modulus. For an odd modulus, numbers are kept in Montgomery's form (times 2**64), which needs no division. */
static inline uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus, uint64_t inverse) {
    uint128 product = (uint128)a * b;
    if (!inverse) return product % modulus;
    uint64_t high = product >> 64, excess = (uint128)((uint64_t)product * inverse) * modulus >> 64;
    return high < excess ? high - excess + modulus : high - excess;
}

uint64_t pyc_power_modulo_limb(uint64_t base, const Magnitude *exponent, uint64_t modulus) {
    uint64_t inverse = modulus & 1 ? pyc_limb_inverse(modulus) : 0, result = 1 % modulus;
    /* Only the squares are in Montgomery's form, so each product with one leaves `result` in the plain form. */
    uint64_t square = inverse ? ((uint128)base << 64) % modulus : base;
    for (int64_t i = 0; i < exponent->count; i++) {
        uint64_t bits = exponent->limbs[i];
        for (int left = i + 1 < exponent->count ? 64 : 64 - __builtin_clzll(bits); left > 0; left--, bits >>= 1) {
            uint64_t product = multiply_modulo(result, square, modulus, inverse);
            result = bits & 1 ? product : result;
            square = multiply_modulo(square, square, modulus, inverse);
        }
    }
    return result;
}

static Value invert_modulo(Value base, Value modulus) {
    MpzView b, m;
    mpz_t inverse;
    mpz_init(inverse);
    if (mpz_invert(inverse, pyc_mpz_view(base, &b), pyc_mpz_view(modulus, &m))) return pyc_int_from_mpz(inverse);
    mpz_clear(inverse);
    return pyc_raise(&pyc_ValueError, "base is not invertible for the given modulus");
}

/* The modulus is positive. */
static Value power_modulo(Value base, Value exponent, Value modulus) {
    base = pyc_int_sign(exponent) < 0 ? invert_modulo(base, modulus) : pyc_int_mod(base, modulus);
    if (!base || !(exponent = pyc_int_abs(exponent))) return PYC_NULL;
    MpzView b, e, m;
    if (pyc_int_bits(modulus) <= 64) {
        pyc_magnitude(exponent, &e.magnitude);
        return pyc_int_from_wide(
            pyc_power_modulo_limb(pyc_int_low_bits(base), &e.magnitude, pyc_int_low_bits(modulus)));
    }
    mpz_t result;
    mpz_init(result);
    mpz_powm(result, pyc_mpz_view(base, &b), pyc_mpz_view(exponent, &e), pyc_mpz_view(modulus, &m));
    return pyc_int_from_mpz(result);
}

Value pyc_int_pow_mod(Value base, Value exponent, Value modulus) {
    if (!pyc_both_ints(base, exponent) || !pyc_is_int(modulus)) return PYC_NOT_IMPLEMENTED;
    if (pyc_int_sign(modulus) == 0) return pyc_raise(&pyc_ValueError, "pow() 3rd argument cannot be 0");
    Value size = pyc_int_abs(modulus), result = size ? power_modulo(base, exponent, size) : PYC_NULL;
    return result && pyc_int_sign(modulus) < 0 ? pyc_int_mod(result, modulus) : result;
}
