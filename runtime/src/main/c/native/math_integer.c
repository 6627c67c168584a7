/* The functions of the math module that work on ints. */
#include <math.h>

#include "math_module.h"

Value pyc_int_gcd(Value a, Value b) {
    if (a == pyc_small(0) || b == pyc_small(0)) return pyc_int_abs(a == pyc_small(0) ? b : a);
    if (pyc_is_small(a) || pyc_is_small(b)) {
        Magnitude other;
        pyc_magnitude(pyc_is_small(b) ? a : b, &other);
        return pyc_int(mpn_gcd_1(other.limbs, other.count, pyc_absolute(pyc_small_value(pyc_is_small(b) ? b : a))));
    }
    if (pyc_check_room_for_bits((double)pyc_int_bits(a) + pyc_int_bits(b)) < 0) return PYC_NULL;
    MpzView x, y;
    mpz_t result;
    mpz_init(result);
    mpz_gcd(result, pyc_mpz_view(a, &x), pyc_mpz_view(b, &y));
    return pyc_int_from_mpz(result);
}

static Value lcm(Value a, Value b) {
    if (a == pyc_small(0) || b == pyc_small(0)) return pyc_small(0);
    Value divisor = pyc_int_gcd(a, b), part = divisor ? pyc_int_floordiv(b, divisor) : PYC_NULL;
    Value multiple = part ? pyc_int_mul(a, part) : PYC_NULL;
    return multiple ? pyc_int_abs(multiple) : PYC_NULL;
}

static inline Value fold(Value (*combine)(Value, Value), Value result, Value integers) {
    for (int64_t i = 0; result && i < pyc_tuple_length(integers); i++) {
        Value next = pyc_to_int(pyc_tuple_items(integers)[i]);
        result = !next ? PYC_NULL : i ? combine(result, next) : pyc_int_abs(next);
    }
    return result;
}

Value pyc_math_gcd(Value integers) { return fold(pyc_int_gcd, pyc_small(0), integers); }
Value pyc_math_lcm(Value integers) { return fold(lcm, pyc_small(1), integers); }

Value pyc_math_isqrt(Value n) {
    if (!(n = pyc_to_int(n))) return PYC_NULL;
    if (pyc_int_sign(n) < 0) return pyc_raise(&pyc_ValueError, "isqrt() argument must be nonnegative");
    if (pyc_is_small(n)) {
        int64_t root = sqrt(pyc_small_value(n));
        return pyc_small(root - (root * root > pyc_small_value(n)));
    }
    const BigInt *square = (BigInt *)n;
    int64_t count = (square->size + 1) / 2;
    BigInt *root = pyc_big_new(count);
    if (!root || pyc_check_room_for_limbs(square->size) < 0) return PYC_NULL;
    mpn_sqrtrem(root->limbs, NULL, square->limbs, square->size);
    return pyc_big_finish(root, count, false);
}

Value pyc_math_factorial(Value argument) {
    enum { LARGEST_SMALL = 20 };
    int64_t n;
    if (!(argument = pyc_to_int(argument))) return PYC_NULL;
    if (pyc_int_sign(argument) < 0) return pyc_raise(&pyc_ValueError, "factorial() not defined for negative values");
    if (!pyc_int_to_int64(argument, &n)) {
        return pyc_raise(&pyc_OverflowError, "factorial() argument should not exceed %ld", INT64_MAX);
    }
    if (n <= LARGEST_SMALL) {
        int64_t product = 1;
        for (; n > 1; n--) product *= n;
        return pyc_small(product);
    }
    if (pyc_check_room_for_bits((double)n * pyc_int_bits(argument)) < 0) return PYC_NULL;
    mpz_t result;
    mpz_init(result);
    mpz_fac_ui(result, n);
    return pyc_int_from_mpz(result);
}

static int read_selection(Value *n, Value *k) {
    if (!(*n = pyc_to_int(*n)) || !(*k = pyc_to_int(*k))) return -1;
    if (pyc_int_sign(*n) < 0) return pyc_fail(&pyc_ValueError, "n must be a non-negative integer");
    return pyc_int_sign(*k) < 0 ? pyc_fail(&pyc_ValueError, "k must be a non-negative integer") : 0;
}

/* Division is slow, so divisors pile up until the product is about to overflow. */
static bool choose_in_a_word(uint64_t n, uint64_t k, uint64_t *out) {
    uint64_t product = 1, divisor = 1;
    for (uint64_t i = 0; i < k; divisor *= ++i) {
        if ((uint128)product * (n - i) >> 64) {
            product /= divisor;
            divisor = 1;
        }
        if (__builtin_mul_overflow(product, n - i, &product)) return false;
    }
    *out = product / divisor;
    return true;
}

static Value choose(Value n, Value k, const char *name_of_k) {
    int64_t count;
    if (!pyc_int_to_int64(k, &count)) {
        return pyc_raise(&pyc_OverflowError, "%s must not exceed %ld", name_of_k, INT64_MAX);
    }
    uint64_t ways;
    if (pyc_is_small(n) && choose_in_a_word(pyc_small_value(n), count, &ways)) return pyc_int_from_wide(ways);
    if (pyc_check_room_for_bits((double)count * pyc_int_bits(n)) < 0) return PYC_NULL;
    MpzView view;
    mpz_t result;
    mpz_init(result);
    if (pyc_is_small(n)) {
        mpz_bin_uiui(result, pyc_small_value(n), count);
    } else {
        mpz_bin_ui(result, pyc_mpz_view(n, &view), count);
    }
    return pyc_int_from_mpz(result);
}

Value pyc_math_comb(Value n, Value k) {
    if (read_selection(&n, &k) < 0) return PYC_NULL;
    if (pyc_int_order(k, n) > 0) return pyc_small(0);
    Value rest = pyc_int_sub(n, k);
    return rest ? choose(n, pyc_int_order(rest, k) < 0 ? rest : k, "min(n - k, k)") : PYC_NULL;
}

Value pyc_math_perm(Value n, Value k) {
    if (pyc_omitted(k)) return pyc_math_factorial(n);
    if (read_selection(&n, &k) < 0) return PYC_NULL;
    if (pyc_int_order(k, n) > 0) return pyc_small(0);
    Value selections = choose(n, k, "k"), orders = selections ? pyc_math_factorial(k) : PYC_NULL;
    return orders ? pyc_int_mul(selections, orders) : PYC_NULL;
}
