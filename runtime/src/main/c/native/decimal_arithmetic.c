/* Each operation works out an exact result, or one whose last digit stands for all that follow, and then rounds it.
 * The helpers on ints pass a failure on, so that a formula needs checking only at its end. */
#include "decimal.h"

#include <stdlib.h>

#define ZERO pyc_small(0)
#define ONE pyc_small(1)

enum { KEPT_POWERS = 1024, NEAR = 60 /* exponents this close are aligned without a thought for the cost */ };

static Value times(Value a, Value b) { return a && b ? pyc_op_mul(a, b) : PYC_NULL; }
static Value plus(Value a, Value b) { return a && b ? pyc_op_add(a, b) : PYC_NULL; }
static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

static int order_of(Value a, Value b) {
    return pyc_is_small(a & b) ? ((int64_t)a > (int64_t)b) - ((int64_t)a < (int64_t)b) : pyc_int_order(a, b);
}

static Value divide(Value dividend, Value divisor, Value *rest) {
    if (pyc_is_small(dividend & divisor)) {
        *rest = pyc_small(pyc_small_value(dividend) % pyc_small_value(divisor));
        return pyc_small(pyc_small_value(dividend) / pyc_small_value(divisor));
    }
    Value pair = dividend && divisor ? pyc_int_divmod(dividend, divisor) : PYC_NULL;
    *rest = pair ? pyc_tuple_items(pair)[1] : ZERO;
    return pair ? pyc_tuple_items(pair)[0] : PYC_NULL;
}

Value pyc_ten_to(int64_t exponent) {
    static Value powers[KEPT_POWERS];
    if (exponent >= KEPT_POWERS) return pyc_int_pow(pyc_small(10), pyc_int(exponent));
    return powers[exponent] ? powers[exponent] : (powers[exponent] = pyc_int_pow(pyc_small(10), pyc_small(exponent)));
}

static Value half_of_ten_to(int64_t exponent) {
    static Value halves[KEPT_POWERS];
    if (exponent < KEPT_POWERS && halves[exponent]) return halves[exponent];
    Value half = exponent ? times(pyc_small(5), pyc_ten_to(exponent - 1)) : ONE;
    return exponent < KEPT_POWERS ? halves[exponent] = half : half;
}

static Value shifted(Value number, int64_t places) {
    return places <= 0 || number == ZERO ? number : times(number, pyc_ten_to(places));
}

int64_t pyc_digit_count(Value number) {
    /* The factor is log10(2), rounded down, so the estimate is never too high. */
    int64_t bits = pyc_is_small(number) ? 63 - __builtin_clzll(number | 2) : pyc_int_bits(number);
    int64_t count = ((__int128)(bits - 1) * 1292913986 >> 32) + 1;
    for (Value limit; (limit = pyc_ten_to(count)) && order_of(number, limit) >= 0;) count++;
    return count;
}

static bool is_named(Value mode, Value name) { return mode == name || pyc_str_equal(mode, name); }

/* `half` is the order of the dropped digits against a half. */
static bool rounds_away(bool is_negative, Value kept, int half, Value mode) {
    if (is_named(mode, PYC_NAME("ROUND_HALF_EVEN"))) return half > 0 || (half == 0 && pyc_int_low_bits(kept) & 1);
    if (is_named(mode, PYC_NAME("ROUND_HALF_UP"))) return half >= 0;
    if (is_named(mode, PYC_NAME("ROUND_HALF_DOWN"))) return half > 0;
    if (is_named(mode, PYC_NAME("ROUND_05UP"))) return pyc_int_mod(kept, pyc_small(5)) == ZERO;
    return is_named(mode, PYC_NAME("ROUND_UP")) ||
           is_named(mode, is_negative ? PYC_NAME("ROUND_FLOOR") : PYC_NAME("ROUND_CEILING"));
}

Value pyc_drop_digits(bool is_negative, Value coefficient, int64_t count, Value rounding, int *signals) {
    if (count > pyc_int_bits(coefficient)) { /* far below a half, however far */
        coefficient = coefficient == ZERO ? ZERO : ONE;
        count = 1;
    }
    Value dropped, kept = divide(coefficient, pyc_ten_to(count), &dropped), half = half_of_ten_to(count);
    if (!kept || !half) return PYC_NULL;
    *signals |= DECIMAL_ROUNDED | (dropped == ZERO ? 0 : DECIMAL_INEXACT);
    bool goes_up = dropped != ZERO && rounds_away(is_negative, kept, order_of(dropped, half), rounding);
    return goes_up ? plus(kept, ONE) : kept;
}

Value pyc_without_zeros(Value coefficient, int64_t *exponent, int64_t limit) {
    if (coefficient == ZERO) *exponent = larger(*exponent, limit);
    for (int64_t stride = 1; stride > 0 && coefficient != ZERO;) {
        Value rest = ONE, shorter = *exponent + stride <= limit ? divide(coefficient, pyc_ten_to(stride), &rest) : ZERO;
        if (!shorter) return PYC_NULL;
        if (rest == ZERO) {
            coefficient = shorter;
            *exponent += stride;
        }
        stride = rest == ZERO ? 2 * stride : stride / 2;
    }
    return coefficient;
}

/* The attributes of a context are always valid, since its __setattr__ checks them. */
#define SETTING(object, name)                                                                                          \
    __extension__({                                                                                                    \
        static Value cache_[PYC_CACHE_WORDS];                                                                          \
        pyc_load_attribute(object, PYC_NAME(name), (AttributeCache *)cache_);                                          \
    })

static int64_t precision_of(Value context) { return pyc_small_value(SETTING(context, "prec")); }
static Value rounding_of(Value context) { return SETTING(context, "rounding"); }

static bool is_far_from_limits(Value context, int64_t exponent, int64_t precision) {
    return exponent >= pyc_small_value(SETTING(context, "Emin")) &&
           exponent < pyc_small_value(SETTING(context, "Emax")) - precision;
}

static Value signalled(Value context, int signals, Value result) {
    if (!signals || !result) return result;
    int64_t raised = pyc_small_value(SETTING(SETTING(context, "flags"), "mask"));
    bool is_news = signals & (~raised | pyc_small_value(SETTING(SETTING(context, "traps"), "mask")));
    return !is_news || pyc_call_named(PYC_NAME("_signal"), (Value[]){context, pyc_small(signals)}, 2) ? result
                                                                                                      : PYC_NULL;
}

Value pyc_decimal_fit(Value context, bool is_negative, Value coefficient, int64_t exponent) {
    if (!coefficient) return PYC_NULL;
    int64_t precision = precision_of(context), excess = larger(pyc_digit_count(coefficient) - precision, 0);
    if (!is_far_from_limits(context, exponent + excess, precision)) {
        return pyc_call_named(PYC_NAME("_fit"),
                              (Value[]){context, pyc_bool(is_negative), coefficient, pyc_int(exponent)}, 4);
    }
    if (excess == 0) return pyc_decimal_new(is_negative, coefficient, exponent);
    int signals = 0;
    coefficient = pyc_drop_digits(is_negative, coefficient, excess, rounding_of(context), &signals);
    if (coefficient && pyc_digit_count(coefficient) > precision) {
        coefficient = pyc_ten_to(precision - 1);
        excess++;
    }
    return signalled(context, signals, pyc_decimal_new(is_negative, coefficient, exponent + excess));
}

Value pyc_decimal_sum(Value context, const Decimal *a, const Decimal *b, bool b_is_negative) {
    Decimal high = *a, low = *b;
    low.is_negative = b_is_negative;
    if (high.exponent < low.exponent) {
        high = low;
        low = *a;
    }
    if (high.exponent - low.exponent > NEAR && high.coefficient != ZERO) {
        /* An operand that lies wholly below the rounding place matters only for its sign. */
        int64_t floor = high.exponent - 2 - larger(precision_of(context) + 1 - pyc_digit_count(high.coefficient), 0);
        if (low.exponent + pyc_digit_count(low.coefficient) <= floor) {
            low.coefficient = low.coefficient == ZERO ? ZERO : ONE;
            low.exponent = floor;
        }
    }
    Value aligned = shifted(high.coefficient, high.exponent - low.exponent);
    if (!aligned || high.is_negative == low.is_negative) {
        return pyc_decimal_fit(context, low.is_negative, plus(aligned, low.coefficient), low.exponent);
    }
    int order = order_of(aligned, low.coefficient);
    if (order == 0) {
        return pyc_decimal_fit(context, is_named(rounding_of(context), PYC_NAME("ROUND_FLOOR")), ZERO, low.exponent);
    }
    Value gap = order > 0 ? pyc_op_sub(aligned, low.coefficient) : pyc_op_sub(low.coefficient, aligned);
    return pyc_decimal_fit(context, order > 0 ? high.is_negative : low.is_negative, gap, low.exponent);
}

Value pyc_decimal_product(Value context, const Decimal *a, const Decimal *b) {
    return pyc_decimal_fit(context, a->is_negative != b->is_negative, times(a->coefficient, b->coefficient),
                           a->exponent + b->exponent);
}

/* Works out just the digits that are kept, and rounds by the remainder. PYC_DONE if it is exact or unusual. */
static Value inexact_quotient(Value context, const Decimal *a, const Decimal *b, int64_t gap) {
    int64_t precision = precision_of(context);
    if (precision > NEAR || gap >= precision || gap <= -precision) return PYC_DONE;
    Value left = shifted(a->coefficient, gap), right = shifted(b->coefficient, -gap), rest;
    if (!left || !right) return PYC_NULL;
    int64_t places = precision + gap - (order_of(left, right) >= 0), exponent = a->exponent - b->exponent - places;
    if (!is_far_from_limits(context, exponent, precision)) return PYC_DONE;
    Value digits = divide(shifted(a->coefficient, places), b->coefficient, &rest), doubled = plus(rest, rest);
    if (!digits || !doubled || rest == ZERO) return digits && doubled ? PYC_DONE : PYC_NULL;
    bool is_negative = a->is_negative != b->is_negative;
    if (rounds_away(is_negative, digits, order_of(doubled, b->coefficient), rounding_of(context))) {
        if (!(digits = plus(digits, ONE))) return PYC_NULL;
        if (order_of(digits, pyc_ten_to(precision)) == 0) return PYC_DONE;
    }
    return signalled(context, DECIMAL_INEXACT | DECIMAL_ROUNDED, pyc_decimal_new(is_negative, digits, exponent));
}

/* Whether a quotient is likely to end, as it does when the divisor has no prime factors but 2 and 5. */
static bool divides_power_of_ten(Value divisor) {
    return pyc_is_small(divisor) && INT64_C(1000000000000000000) % pyc_small_value(divisor) == 0;
}

Value pyc_decimal_quotient(Value context, const Decimal *a, const Decimal *b) {
    int64_t gap = pyc_digit_count(b->coefficient) - pyc_digit_count(a->coefficient);
    Value inexact = divides_power_of_ten(b->coefficient) ? PYC_DONE : inexact_quotient(context, a, b, gap);
    if (inexact != PYC_DONE) return inexact;
    int64_t needed = larger(precision_of(context) + 1 + gap, 0);
    int64_t enough = pyc_int_bits(b->coefficient); /* for any quotient that ends */
    int64_t places = needed > enough ? enough : needed, ideal = a->exponent - b->exponent;
    Value rest, digits = divide(shifted(a->coefficient, places), b->coefficient, &rest);
    if (rest != ZERO && places < needed) {
        digits = divide(shifted(a->coefficient, places = needed), b->coefficient, &rest);
    }
    if (!digits) return PYC_NULL;
    int64_t exponent = ideal - places - (rest != ZERO);
    digits = rest == ZERO ? pyc_without_zeros(digits, &exponent, ideal) : plus(shifted(digits, 1), ONE);
    return pyc_decimal_fit(context, a->is_negative != b->is_negative, digits, exponent);
}

Value pyc_decimal_whole_division(Value context, const Decimal *a, const Decimal *b, bool gives_remainder) {
    int64_t gap = a->exponent - b->exponent;
    if (llabs(gap) > NEAR) return PYC_DONE;
    Value rest, whole = divide(shifted(a->coefficient, gap), shifted(b->coefficient, -gap), &rest);
    if (!whole || pyc_digit_count(whole) > precision_of(context)) return whole ? PYC_DONE : PYC_NULL;
    return gives_remainder ? pyc_decimal_fit(context, a->is_negative, rest, a->exponent - larger(gap, 0))
                           : pyc_decimal_fit(context, a->is_negative != b->is_negative, whole, 0);
}

/* A step of a power: the number rounded to the nearest with `precision` digits. */
static Decimal shortened(Value coefficient, int64_t exponent, int64_t precision, int *signals) {
    int64_t excess = coefficient ? larger(pyc_digit_count(coefficient) - precision, 0) : 0;
    if (excess) coefficient = pyc_drop_digits(false, coefficient, excess, PYC_NAME("ROUND_HALF_EVEN"), signals);
    return (Decimal){.coefficient = coefficient, .exponent = exponent + excess};
}

static Decimal reciprocal(const Decimal *a, int64_t precision, int *signals) {
    int64_t places = precision + pyc_digit_count(a->coefficient), exponent = -a->exponent - places;
    Value rest, digits = divide(pyc_ten_to(places), a->coefficient, &rest);
    if (rest != ZERO) return shortened(plus(shifted(digits, 1), ONE), exponent - 1, precision, signals);
    digits = digits ? pyc_without_zeros(digits, &exponent, -a->exponent) : PYC_NULL;
    return shortened(digits, exponent, precision, signals);
}

/* Repeated squaring. It keeps as many spare digits as CPython does, so that the last digit comes out the same. */
Value pyc_decimal_power(Value context, const Decimal *a, int32_t count) {
    int64_t size = llabs(count), precision = precision_of(context), length = pyc_digit_count(a->coefficient);
    int64_t working = precision + pyc_digit_count(pyc_small(size)) + 2 + (count < 0);
    if (count == 0 || a->coefficient == ZERO || llabs(a->exponent) > INT32_MAX / 2 || length > INT32_MAX / 2) {
        return PYC_DONE;
    }
    int64_t reach = (llabs(a->exponent + length) + 1) * size + working;
    bool is_one = a->exponent + length == 1 && order_of(a->coefficient, pyc_ten_to(length - 1)) == 0;
    if (is_one || !is_far_from_limits(context, reach, precision) || !is_far_from_limits(context, -reach, precision)) {
        return PYC_DONE;
    }
    int signals = 0;
    Decimal base = count < 0 ? reciprocal(a, working, &signals) : *a, power = base;
    for (int bit = 62 - __builtin_clzll(size); bit >= 0; bit--) {
        power = shortened(times(power.coefficient, power.coefficient), 2 * power.exponent, working, &signals);
        if (!(size >> bit & 1)) continue;
        Value product = times(power.coefficient, base.coefficient);
        power = shortened(product, power.exponent + base.exponent, working, &signals);
    }
    Value result = pyc_decimal_fit(context, a->is_negative && size & 1, power.coefficient, power.exponent);
    return signalled(context, signals, result);
}

Value pyc_decimal_quantize(Value context, const Decimal *a, int64_t exponent, Value rounding) {
    int64_t precision = precision_of(context), gap = a->exponent - exponent;
    if (!is_far_from_limits(context, exponent, precision) || pyc_digit_count(a->coefficient) + gap >= precision) {
        return PYC_DONE;
    }
    int signals = 0;
    Value mode = pyc_omitted(rounding) ? rounding_of(context) : rounding, coefficient = shifted(a->coefficient, gap);
    if (gap < 0 && coefficient != ZERO) {
        coefficient = pyc_drop_digits(a->is_negative, coefficient, -gap, mode, &signals);
    }
    return signalled(context, signals, pyc_decimal_new(a->is_negative, coefficient, exponent));
}

static int sign_of(const Decimal *number) { return number->coefficient == ZERO ? 0 : number->is_negative ? -1 : 1; }

Value pyc_decimal_order(const Decimal *a, const Decimal *b) {
    int sign = sign_of(a);
    if (sign != sign_of(b) || sign == 0) return pyc_small((sign > sign_of(b)) - (sign < sign_of(b)));
    int64_t gap = a->exponent - b->exponent;
    int64_t lead =
        gap > NEAR || gap < -NEAR ? gap + pyc_digit_count(a->coefficient) - pyc_digit_count(b->coefficient) : 0;
    if (lead == 0) {
        Value left = shifted(a->coefficient, gap), right = shifted(b->coefficient, -gap);
        if (!left || !right) return PYC_NULL;
        lead = order_of(left, right);
    }
    return pyc_small(sign * ((lead > 0) - (lead < 0)));
}
