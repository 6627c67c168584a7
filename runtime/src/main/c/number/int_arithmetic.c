/* + - * / // % on ints. Numbers of up to two limbs use the machine's arithmetic; the rest use GMP's mpn layer, which
 * writes straight into the result's block. */
#include <math.h>

#include "magnitude.h"

static inline uint128 low_limbs(const Magnitude *m) {
    return m->count > 1 ? (uint128)m->limbs[1] << 64 | m->limbs[0] : m->count ? m->limbs[0] : 0;
}

static Value add_signed(Value left, Value right, bool subtract) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    __int128 x, y, sum;
    if (pyc_int_to_wide(left, &x) && pyc_int_to_wide(right, &y) &&
        !(subtract ? __builtin_sub_overflow(x, y, &sum) : __builtin_add_overflow(x, y, &sum))) {
        return pyc_int_from_wide(sum);
    }
    Magnitude first, second;
    pyc_magnitude(left, &first);
    pyc_magnitude(right, &second);
    second.is_negative ^= subtract;
    bool is_second_larger = first.count == second.count ? mpn_cmp(first.limbs, second.limbs, first.count) < 0
                                                        : first.count < second.count;
    const Magnitude *large = is_second_larger ? &second : &first, *small = is_second_larger ? &first : &second;
    BigInt *result = pyc_big_new(large->count + 1);
    if (!result) return PYC_NULL;
    mp_limb_t *limbs = result->limbs;
    bool adds = large->is_negative == small->is_negative;
    int64_t low = small->count, high = large->count + 1 - low;
    if (large->count < PYC_FEW_LIMBS) {
        /* Subtracting is adding the complement, and one. */
        mp_limb_t flip = adds ? 0 : GMP_NUMB_MAX, carry = !adds;
        for (int64_t i = 0; i < large->count; i++) {
            limbs[i] = __builtin_addcl(large->limbs[i], (i < low ? small->limbs[i] : 0) ^ flip, carry, &carry);
        }
        limbs[large->count] = adds && carry;
    } else {
        /* GMP would copy the limbs that a carry does not reach one at a time. */
        memcpy(limbs + low, large->limbs + low, (high - 1) * sizeof *limbs);
        limbs[large->count] = 0;
        if (low && adds) mpn_add_1(limbs + low, limbs + low, high, mpn_add_n(limbs, large->limbs, small->limbs, low));
        if (low && !adds) mpn_sub_1(limbs + low, limbs + low, high, mpn_sub_n(limbs, large->limbs, small->limbs, low));
    }
    return pyc_big_finish(result, large->count + 1, large->is_negative);
}

Value pyc_int_add(Value left, Value right) {
    if (pyc_both_small(left, right)) return pyc_int(pyc_small_value(left) + pyc_small_value(right));
    return add_signed(left, right, false);
}

Value pyc_int_sub(Value left, Value right) {
    if (pyc_both_small(left, right)) return pyc_int(pyc_small_value(left) - pyc_small_value(right));
    return add_signed(left, right, true);
}

Value pyc_int_abs(Value integer) { return pyc_int_sign(integer) < 0 ? pyc_int_neg(integer) : pyc_int_exact(integer); }

Value pyc_int_mul(Value left, Value right) {
    if (pyc_both_small(left, right)) return pyc_int_from_wide((__int128)pyc_small_value(left) * pyc_small_value(right));
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    if (left == pyc_small(1)) return pyc_int_exact(right);
    if (right == pyc_small(1)) return pyc_int_exact(left);
    if (left == pyc_small(-1) || right == pyc_small(-1)) return pyc_int_neg(left == pyc_small(-1) ? right : left);
    Magnitude first, second;
    pyc_magnitude(left, &first);
    pyc_magnitude(right, &second);
    const Magnitude *a = first.count < second.count ? &second : &first, *b = a == &first ? &second : &first;
    bool is_negative = a->is_negative != b->is_negative;
    if (b->count == 0) return pyc_small(0);
    if (a->count == 1) return pyc_int_from_magnitude((uint128)a->limbs[0] * b->limbs[0], is_negative);
    BigInt *product = pyc_big_new(a->count + b->count);
    if (!product) return PYC_NULL;
    mp_limb_t *limbs = product->limbs;
    if (b->count == 1 && a->count < PYC_FEW_LIMBS) {
        uint128 carry = 0;
        for (int64_t i = 0; i < a->count; i++, carry >>= 64) limbs[i] = carry += (uint128)a->limbs[i] * b->limbs[0];
        limbs[a->count] = carry;
    } else if (b->count == 1) {
        limbs[a->count] = mpn_mul_1(limbs, a->limbs, a->count, b->limbs[0]);
    } else if (pyc_check_room_for_limbs(a->count + b->count) < 0) {
        return PYC_NULL;
    } else if (left == right) {
        mpn_sqr(limbs, a->limbs, a->count);
    } else {
        mpn_mul(limbs, a->limbs, a->count, b->limbs, b->count);
    }
    return pyc_big_finish(product, a->count + b->count, is_negative);
}

/* Floor division of magnitudes with their signs. Either result may be unwanted (NULL). Flooring differs from truncating
 * when the signs differ and something remains: the quotient moves away from zero, and the remainder is complemented. */
static int divide_wide(const Magnitude *a, const Magnitude *b, Value *quotient, Value *remainder) {
    uint128 divisor = low_limbs(b), q = low_limbs(a) / divisor, r = low_limbs(a) - q * divisor;
    bool is_negative = a->is_negative != b->is_negative, adjust = is_negative && r;
    if (quotient) *quotient = pyc_int_from_magnitude(q + adjust, is_negative);
    if (remainder) *remainder = pyc_int_from_magnitude(adjust ? divisor - r : r, b->is_negative);
    return 0;
}

static Value finish_quotient(BigInt *q, int64_t count, bool is_negative, bool adjust) {
    mp_limb_t *limbs = q->limbs;
    limbs[count] = adjust ? count == 0 || mpn_add_1(limbs, limbs, count, 1) : 0;
    return pyc_big_finish(q, count + 1, is_negative);
}

static int divide_by_limb(const Magnitude *a, const Magnitude *b, Value *quotient, Value *remainder) {
    bool is_negative = a->is_negative != b->is_negative;
    mp_limb_t divisor = b->limbs[0], r;
    if (quotient) {
        BigInt *q = pyc_big_new(a->count + 1);
        if (!q) return -1;
        r = pyc_divide_by_limb(q->limbs, a->limbs, a->count, divisor);
        *quotient = finish_quotient(q, a->count, is_negative, is_negative && r);
    } else {
        r = mpn_mod_1(a->limbs, a->count, divisor);
    }
    if (remainder) *remainder = pyc_int_from_magnitude(is_negative && r ? divisor - r : r, b->is_negative);
    return 0;
}

static int divide_long(const Magnitude *a, const Magnitude *b, Value *quotient, Value *remainder) {
    int64_t count = a->count < b->count ? 0 : a->count - b->count + 1;
    BigInt *q = pyc_big_new(count + 1), *r = q ? pyc_big_new(b->count) : NULL;
    if (!r || (count && pyc_check_room_for_limbs(a->count) < 0)) return -1;
    if (count) {
        mpn_tdiv_qr(q->limbs, r->limbs, 0, a->limbs, a->count, b->limbs, b->count);
    } else {
        memset(r->limbs, 0, b->count * sizeof(mp_limb_t));
        memcpy(r->limbs, a->limbs, a->count * sizeof(mp_limb_t));
    }
    bool is_negative = a->is_negative != b->is_negative, adjust = is_negative && !mpn_zero_p(r->limbs, b->count);
    if (quotient) *quotient = finish_quotient(q, count, is_negative, adjust);
    if (remainder) {
        if (adjust) mpn_sub_n(r->limbs, b->limbs, r->limbs, b->count);
        *remainder = pyc_big_finish(r, b->count, b->is_negative);
    }
    return 0;
}

static inline int divide(Value left, Value right, Value *quotient, Value *remainder) {
    if (pyc_int_sign(right) == 0) {
        return pyc_fail(&pyc_ZeroDivisionError,
                        quotient ? "integer division or modulo by zero" : "integer modulo by zero");
    }
    if (pyc_both_small(left, right)) {
        int64_t x = pyc_small_value(left), y = pyc_small_value(right), q = x / y, r = x % y;
        bool adjust = r && (r ^ y) < 0;
        if (quotient) *quotient = pyc_int(q - adjust);
        if (remainder) *remainder = pyc_small(adjust ? r + y : r);
        return 0;
    }
    Magnitude a, b;
    pyc_magnitude(left, &a);
    pyc_magnitude(right, &b);
    if (a.count <= 2 && b.count <= 2) return divide_wide(&a, &b, quotient, remainder);
    return (b.count == 1 ? divide_by_limb : divide_long)(&a, &b, quotient, remainder);
}

Value pyc_int_floordiv(Value left, Value right) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    Value quotient;
    return divide(left, right, &quotient, NULL) < 0 ? PYC_NULL : quotient;
}

Value pyc_int_mod(Value left, Value right) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    Value remainder;
    return divide(left, right, NULL, &remainder) < 0 ? PYC_NULL : remainder;
}

Value pyc_int_divmod(Value left, Value right) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    Value quotient, remainder;
    return divide(left, right, &quotient, &remainder) < 0 ? PYC_NULL : pyc_tuple_of(quotient, remainder);
}

/* Scales the operands so that the quotient has 60 or 61 bits, which leaves a single rounding. */
static Value divide_to_float(Value left, Value right) {
    int64_t scale = 60 - (pyc_int_bits(left) - pyc_int_bits(right));
    Value a = pyc_int_abs(left), b = a ? pyc_int_abs(right) : PYC_NULL, quotient, remainder;
    if (!b) return PYC_NULL;
    Value *scaled = scale > 0 ? &a : &b;
    *scaled = pyc_int_lshift(*scaled, pyc_small(pyc_absolute(scale)));
    if (!*scaled || divide(a, b, &quotient, &remainder) < 0) return PYC_NULL;
    double x = pyc_scale_to_double(pyc_small_value(quotient) | (remainder != pyc_small(0)), -scale);
    if (isinf(x)) return pyc_raise(&pyc_OverflowError, "integer division result too large for a float");
    return pyc_float((pyc_int_sign(left) < 0) != (pyc_int_sign(right) < 0) ? -x : x);
}

Value pyc_int_truediv(Value left, Value right) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    if (pyc_int_sign(right) == 0) return pyc_raise(&pyc_ZeroDivisionError, "division by zero");
    if (pyc_both_small(left, right)) {
        int64_t x = pyc_small_value(left), y = pyc_small_value(right);
        if ((pyc_absolute(x) | pyc_absolute(y)) >> 53 == 0) return pyc_float((double)x / (double)y);
    }
    return divide_to_float(left, right);
}
