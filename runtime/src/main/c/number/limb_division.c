/* Dividing a long number by one limb.
 *
 * In long division each step waits for the remainder of the one before, which leaves the processor mostly idle. Finding
 * only a remainder is several times quicker. So this finds the remainders at a few points first. The stretches between
 * them are then exact divisions, which run from the low end by multiplying with the divisor's inverse, side by side. */
#include "magnitude.h"

enum { LANES = 4, SHORTEST_SPLIT = 96 };

static inline mp_limb_t divide_exactly(mp_limb_t limb, mp_limb_t *carry, mp_limb_t odd, mp_limb_t inverse) {
    mp_limb_t quotient = (limb - *carry) * inverse;
    *carry = (mp_limb_t)((uint128)quotient * odd >> 64) + (limb < *carry);
    return quotient;
}

static mp_limb_t divide_by_odd(mp_limb_t *quotient, const mp_limb_t *dividend, int64_t count, mp_limb_t odd) {
    mp_limb_t stretch = count / LANES, top = stretch * LANES, inverse = pyc_limb_inverse(odd), carries[LANES];
    mp_limb_t weight = pyc_power_modulo_limb(-odd % odd, &(Magnitude){.limbs = &stretch, .count = 1}, odd);
    mp_limb_t remainder = mpn_divrem_1(quotient + top, 0, dividend + top, count - top, odd);
    for (int lane = LANES - 1; lane >= 0; lane--) {
        remainder = ((uint128)remainder * weight + mpn_mod_1(dividend + lane * stretch, stretch, odd)) % odd;
        carries[lane] = remainder;
    }
    for (mp_limb_t i = 0; i < stretch; i++) {
        for (int lane = 0; lane < LANES; lane++) {
            quotient[lane * stretch + i] = divide_exactly(dividend[lane * stretch + i], &carries[lane], odd, inverse);
        }
    }
    return remainder;
}

mp_limb_t pyc_divide_by_limb(mp_limb_t *quotient, const mp_limb_t *dividend, int64_t count, mp_limb_t divisor) {
    if (count < SHORTEST_SPLIT || divisor == 1) return mpn_divrem_1(quotient, 0, dividend, count, divisor);
    int twos = __builtin_ctzll(divisor);
    mp_limb_t odd = divisor >> twos;
    if (odd == 1) return mpn_rshift(quotient, dividend, count, twos) >> (64 - twos);
    mp_limb_t remainder = divide_by_odd(quotient, dividend, count, odd);
    return twos ? (mpn_rshift(quotient, quotient, count, twos) >> (64 - twos)) * odd + remainder : remainder;
}
