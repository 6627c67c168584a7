/* Making ints, and turning them into machine numbers. */
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "magnitude.h"

Value pyc_int_from_magnitude(uint128 magnitude, bool is_negative) {
    uint64_t low = magnitude, high = magnitude >> 64;
    if (pyc_magnitude_fits_small(magnitude, is_negative)) return pyc_small(is_negative ? -low : low);
    BigInt *big = pyc_big_new(2);
    mp_limb_t *limbs = big->limbs;
    int64_t count = high ? 2 : 1;
    big->head.shape = &pyc_int_type.shape;
    big->size = is_negative ? -count : count;
    limbs[0] = low;
    limbs[1] = high;
    return (Value)big;
}

Value pyc_int_from_wide(__int128 n) { return pyc_int_from_magnitude(n < 0 ? -(uint128)n : (uint128)n, n < 0); }

static Value from_limbs(const mp_limb_t *limbs, int64_t count, bool is_negative) {
    if (count <= 1) return pyc_int_from_magnitude(count ? limbs[0] : 0, is_negative);
    BigInt *big = pyc_big_new(count);
    if (!big) return PYC_NULL;
    memcpy(big->limbs, limbs, count * sizeof(mp_limb_t));
    return pyc_big_finish(big, count, is_negative);
}

Value pyc_int_exact(Value integer) {
    if (pyc_is_exact(integer, &pyc_int_type)) return integer;
    const BigInt *big = (BigInt *)integer;
    return from_limbs(big->limbs, pyc_absolute(big->size), big->size < 0);
}

Value pyc_int_neg(Value integer) {
    if (pyc_is_small(integer)) return pyc_int(-pyc_small_value(integer));
    const BigInt *big = (BigInt *)integer;
    return from_limbs(big->limbs, pyc_absolute(big->size), big->size > 0);
}

mpz_srcptr pyc_mpz_view(Value integer, MpzView *view) {
    Magnitude *m = &view->magnitude;
    pyc_magnitude(integer, m);
    return mpz_roinit_n(view->number, m->limbs, m->is_negative ? -m->count : m->count);
}

Value pyc_int_from_mpz(mpz_t result) {
    Value integer = from_limbs(mpz_limbs_read(result), mpz_size(result), mpz_sgn(result) < 0);
    mpz_clear(result);
    return integer;
}

int pyc_check_room_for_bits(double bits) {
    enum { WORKSPACE = 8 }; /* times the number's size, which covers a division by FFT */
    if (bits / 64 < PYC_LIMBS_WITH_SURE_ROOM) return 0;
    void *volatile trial = bits / 64 <= PYC_MOST_LIMBS ? malloc((size_t)(bits / 8) * WORKSPACE) : NULL;
    if (!trial) return pyc_raise_no_memory(), -1;
    free(trial);
    return 0;
}

bool pyc_int_to_int64(Value integer, int64_t *out) {
    __int128 wide;
    if (!pyc_int_to_wide(integer, &wide) || wide != (int64_t)wide) return false;
    *out = wide;
    return true;
}

uint64_t pyc_int_low_bits(Value integer) {
    if (pyc_is_small(integer)) return pyc_small_value(integer);
    const BigInt *big = (BigInt *)integer;
    return big->size == 0 ? 0 : big->size < 0 ? -big->limbs[0] : big->limbs[0];
}

int64_t pyc_int_bits(Value integer) {
    if (pyc_is_small(integer)) return 63 - __builtin_clzll(2 * pyc_absolute(pyc_small_value(integer)) + 1);
    Magnitude m;
    pyc_magnitude(integer, &m);
    return m.count ? m.count * 64 - __builtin_clzll(m.limbs[m.count - 1]) : 0;
}

uint64_t pyc_leading_bits(const Magnitude *m, int64_t *dropped) {
    uint64_t high = m->limbs[m->count - 1], low = m->count > 1 ? m->limbs[m->count - 2] : 0;
    int shift = __builtin_clzll(high);
    uint128 top = ((uint128)high << 64 | low) << shift;
    bool is_inexact = (uint64_t)top != 0 || (m->count > 2 && !mpn_zero_p(m->limbs, m->count - 2));
    *dropped = (m->count - 1) * 64 - shift;
    return (uint64_t)(top >> 64) | is_inexact;
}

double pyc_scale_to_double(uint64_t bits, int64_t exponent) {
    enum { LOWEST_EXPONENT = -1074, BEYOND_ANY_EXPONENT = 2000 };
    if (bits == 0) return 0.0;
    int64_t excess = 64 - __builtin_clzll(bits) - 53;
    if (pyc_likely(pyc_absolute(exponent) < DBL_MAX_EXP - 64)) {
        return bits * __builtin_bit_cast(double, (DBL_MAX_EXP - 1 + exponent) << (DBL_MANT_DIG - 1));
    }
    if (exponent + excess >= LOWEST_EXPONENT) {
        return ldexp((double)bits, exponent < BEYOND_ANY_EXPONENT ? exponent : BEYOND_ANY_EXPONENT);
    }
    /* A subnormal keeps fewer bits than the conversion would round to. */
    excess = LOWEST_EXPONENT - exponent;
    if (excess > 64) return 0.0;
    if (excess <= 0) return ldexp((double)bits, exponent);
    uint128 half = (uint128)1 << (excess - 1), wide = bits;
    uint64_t kept = (wide + half - 1 + (wide >> excess & 1)) >> excess;
    return ldexp((double)kept, LOWEST_EXPONENT);
}

int pyc_int_to_double(Value integer, double *out) {
    int64_t n;
    if (pyc_int_to_int64(integer, &n)) {
        *out = n;
        return 0;
    }
    Magnitude m;
    pyc_magnitude(integer, &m);
    int64_t dropped;
    uint64_t bits = pyc_leading_bits(&m, &dropped);
    double x = pyc_scale_to_double(bits, dropped);
    if (isinf(x)) return pyc_fail(&pyc_OverflowError, "int too large to convert to float");
    *out = m.is_negative ? -x : x;
    return 0;
}

Value pyc_int_from_double(double x) {
    if (pyc_likely(fabs(x) < 0x1p62)) return pyc_small((int64_t)x);
    if (isnan(x)) return pyc_raise(&pyc_ValueError, "cannot convert float NaN to integer");
    if (isinf(x)) return pyc_raise(&pyc_OverflowError, "cannot convert float infinity to integer");
    int exponent;
    int64_t mantissa = frexp(x, &exponent) * 0x1p53;
    return pyc_int_lshift(pyc_small(mantissa), pyc_small(exponent - 53));
}

int pyc_int_order(Value left, Value right) {
    if (pyc_both_small(left, right)) return ((int64_t)left > (int64_t)right) - ((int64_t)left < (int64_t)right);
    Magnitude a, b;
    pyc_magnitude(left, &a);
    pyc_magnitude(right, &b);
    if (a.is_negative != b.is_negative) return a.is_negative ? -1 : 1;
    int order = a.count == b.count ? mpn_cmp(a.limbs, b.limbs, a.count) : a.count < b.count ? -1 : 1;
    return a.is_negative ? -order : order;
}

int pyc_int_order_double(Value integer, double x) {
    if (pyc_is_small(integer) && pyc_absolute(pyc_small_value(integer)) <= UINT64_C(1) << 53) {
        double n = pyc_small_value(integer);
        return (n > x) - (n < x);
    }
    MpzView view;
    return mpz_cmp_d(pyc_mpz_view(integer, &view), x);
}

int64_t pyc_int_hash(Value integer) {
    if (pyc_is_small(integer)) return pyc_hash_int64(pyc_small_value(integer));
    Magnitude m;
    pyc_magnitude(integer, &m);
    uint64_t sum = 0; /* 2**64 is 8, modulo 2**61 - 1 */
    if (m.count >= PYC_FEW_LIMBS) sum = mpn_mod_1(m.limbs, m.count, PYC_HASH_MODULUS);
    for (int64_t i = m.count < PYC_FEW_LIMBS ? m.count : 0; i-- > 0;) {
        sum = (sum << 3 & PYC_HASH_MODULUS) + (sum >> 58) + (m.limbs[i] & PYC_HASH_MODULUS) + (m.limbs[i] >> 61);
    }
    int64_t residue = sum % PYC_HASH_MODULUS;
    return pyc_hash_int64(m.is_negative ? -residue : residue);
}

bool pyc_has_index(Value value) { return pyc_slots_of(value)->index != NULL; }

Value pyc_to_int(Value value) {
    if (pyc_likely(pyc_is_small(value))) return value;
    if (pyc_is_int(value)) return pyc_int_exact(value);
    if (!pyc_has_index(value)) {
        return pyc_raise(&pyc_TypeError, "'%T' object cannot be interpreted as an integer", value);
    }
    Value result = pyc_type_of(value)->index(value);
    if (!result) return PYC_NULL;
    if (!pyc_is_int(result)) return pyc_raise(&pyc_TypeError, "__index__ returned non-int (type %T)", result);
    return pyc_int_exact(result);
}

int pyc_to_index(Value value, Type *overflow, int64_t *out) {
    Value integer = pyc_to_int(value);
    if (!integer) return -1;
    if (pyc_likely(pyc_int_to_int64(integer, out))) return 0;
    return pyc_fail(overflow, "cannot fit '%T' into an index-sized integer", value);
}

int pyc_to_index_clamped(Value value, int64_t *out) {
    Value integer = pyc_to_int(value);
    if (!integer) return -1;
    if (!pyc_int_to_int64(integer, out)) *out = pyc_int_sign(integer) < 0 ? INT64_MIN : INT64_MAX;
    return 0;
}

int pyc_to_size_slowly(Value value, int64_t *out) {
    Value integer = pyc_to_int(value);
    if (!integer) return -1;
    if (pyc_likely(pyc_int_to_int64(integer, out))) return 0;
    return pyc_fail(&pyc_OverflowError, "Python int too large to convert to C ssize_t");
}

int pyc_to_c_int(Value value, int *out) {
    int64_t n;
    if (pyc_to_index_clamped(value, &n) < 0) return -1;
    if (n != (int)n) return pyc_fail(&pyc_OverflowError, "Python int too large to convert to C int");
    *out = n;
    return 0;
}
