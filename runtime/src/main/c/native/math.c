/* The math module, and its functions of one or two floats. Errors are told from the results, not from errno. */
#include <float.h>
#include <math.h>

#include "math_module.h"

typedef enum { HAS_POLES, OVERFLOWS } Infinities;

static inline Value checked(double result, bool had_nan, bool were_finite, Infinities infinities) {
    if (pyc_likely(isfinite(result))) return pyc_float(result);
    if (isnan(result) ? had_nan : !were_finite) return pyc_float(result);
    return isinf(result) && infinities == OVERFLOWS ? pyc_raise_range_error() : pyc_raise_domain_error();
}

static inline Value apply(double (*function)(double), Value argument, Infinities infinities) {
    double x;
    return pyc_real_argument(argument, &x) < 0 ? PYC_NULL : checked(function(x), isnan(x), isfinite(x), infinities);
}

static inline Value apply_to_two(double (*function)(double, double), Value first, Value second) {
    double x, y;
    if (pyc_real_argument(first, &x) < 0 || pyc_real_argument(second, &y) < 0) return PYC_NULL;
    return checked(function(x, y), isunordered(x, y), isfinite(x) && isfinite(y), x == 0 ? HAS_POLES : OVERFLOWS);
}

#define FROM_LIBM(X)                                                                                                   \
    X(acos, HAS_POLES) X(acosh, HAS_POLES) X(asin, HAS_POLES) X(asinh, HAS_POLES) X(atan, HAS_POLES)                   \
    X(atanh, HAS_POLES) X(cbrt, HAS_POLES) X(cos, HAS_POLES) X(cosh, OVERFLOWS) X(erf, HAS_POLES) X(erfc, HAS_POLES)   \
    X(exp, OVERFLOWS) X(exp2, OVERFLOWS) X(expm1, OVERFLOWS) X(fabs, HAS_POLES) X(log1p, HAS_POLES) X(sin, HAS_POLES)  \
    X(sinh, OVERFLOWS) X(sqrt, HAS_POLES) X(tan, HAS_POLES) X(tanh, HAS_POLES)
#define DEFINE(name, infinities) Value pyc_math_##name(Value x) { return apply(name, x, infinities); }
FROM_LIBM(DEFINE)

Value pyc_math_gamma(Value x) { return apply(pyc_gamma, x, OVERFLOWS); }
Value pyc_math_lgamma(Value x) { return apply(pyc_log_gamma, x, OVERFLOWS); }
Value pyc_math_atan2(Value y, Value x) { return apply_to_two(atan2, y, x); }
Value pyc_math_copysign(Value x, Value y) { return apply_to_two(copysign, x, y); }
Value pyc_math_fmod(Value x, Value y) { return apply_to_two(fmod, x, y); }
Value pyc_math_pow(Value x, Value y) { return apply_to_two(pow, x, y); }
Value pyc_math_remainder(Value x, Value y) { return apply_to_two(remainder, x, y); }

/* An int that is too large for a float is split into a fraction and a power of two. */
static inline Value logarithm(double (*function)(double), Value argument) {
    if (!pyc_is_pointer(argument) || !pyc_is_int(argument)) return apply(function, argument, HAS_POLES);
    if (pyc_int_sign(argument) <= 0) return pyc_raise_domain_error();
    Magnitude magnitude;
    pyc_magnitude(argument, &magnitude);
    int64_t dropped;
    int exponent;
    double fraction = frexp(pyc_leading_bits(&magnitude, &dropped), &exponent);
    dropped += exponent;
    return pyc_float(dropped <= DBL_MAX_EXP ? function(ldexp(fraction, dropped))
                                            : function(fraction) + function(2) * dropped);
}

Value pyc_math_log2(Value x) { return logarithm(log2, x); }
Value pyc_math_log10(Value x) { return logarithm(log10, x); }

Value pyc_math_log(Value x, Value base) {
    Value natural = logarithm(log, x);
    if (!natural || !base) return natural;
    Value unit = logarithm(log, base);
    return unit ? pyc_float_truediv(natural, unit) : PYC_NULL;
}

static inline Value to_integer(Value argument, double (*function)(double), Value method) {
    if (pyc_is_small(argument)) return argument;
    Value result = pyc_is_tagged_float(argument) ? PYC_DONE : pyc_call_special(method, &argument, 1);
    if (result != PYC_DONE) return result;
    double x;
    return pyc_real_argument(argument, &x) < 0 ? PYC_NULL : pyc_int_from_double(function(x));
}

Value pyc_math_floor(Value x) { return to_integer(x, floor, PYC_NAME("__floor__")); }
Value pyc_math_ceil(Value x) { return to_integer(x, ceil, PYC_NAME("__ceil__")); }

Value pyc_math_trunc(Value x) {
    if (!pyc_is_pointer(x)) return pyc_int_of(x);
    Value result = pyc_call_special(PYC_NAME("__trunc__"), &x, 1);
    return result != PYC_DONE ? result : pyc_raise(&pyc_TypeError, "type %T doesn't define __trunc__ method", x);
}

static double unit_in_last_place(double x) {
    x = fabs(x);
    return !isfinite(x) ? x : x == DBL_MAX ? x - nextafter(x, 0) : nextafter(x, INFINITY) - x;
}

/* Defines a function that cannot fail once it has its argument, the double x. */
#define TOTAL(name, result)                                                                                            \
    Value pyc_math_##name(Value argument) {                                                                            \
        double x;                                                                                                      \
        return pyc_real_argument(argument, &x) < 0 ? PYC_NULL : (result);                                              \
    }
TOTAL(degrees, pyc_float(x * (180.0 / M_PI)))
TOTAL(radians, pyc_float(x * (M_PI / 180.0)))
TOTAL(isfinite, pyc_bool(isfinite(x)))
TOTAL(isinf, pyc_bool(isinf(x)))
TOTAL(isnan, pyc_bool(isnan(x)))
TOTAL(ulp, pyc_float(unit_in_last_place(x)))

Value pyc_math_frexp(Value argument) {
    double x;
    if (pyc_real_argument(argument, &x) < 0) return PYC_NULL;
    int exponent = 0;
    double fraction = isfinite(x) ? frexp(x, &exponent) : x;
    return pyc_tuple_of(pyc_float(fraction), pyc_small(exponent));
}

Value pyc_math_modf(Value argument) {
    double x, whole;
    if (pyc_real_argument(argument, &x) < 0) return PYC_NULL;
    double fraction = modf(x, &whole);
    return pyc_tuple_of(pyc_float(fraction), pyc_float(whole));
}

Value pyc_math_ldexp(Value fraction, Value exponent) {
    double x;
    int64_t power;
    if (pyc_real_argument(fraction, &x) < 0) return PYC_NULL;
    if (!pyc_is_int(exponent)) return pyc_raise(&pyc_TypeError, "Expected an int as second argument to ldexp.");
    if (pyc_to_index_clamped(exponent, &power) < 0) return PYC_NULL;
    return checked(scalbln(x, power), isnan(x), isfinite(x), OVERFLOWS);
}

Value pyc_math_fma(Value first, Value second, Value third) {
    double x, y, z;
    if (pyc_real_argument(first, &x) < 0 || pyc_real_argument(second, &y) < 0 || pyc_real_argument(third, &z) < 0) {
        return PYC_NULL;
    }
    double result = fma(x, y, z);
    if (isnan(result) && !isunordered(x, y) && !isnan(z)) return pyc_raise(&pyc_ValueError, "invalid operation in fma");
    if (isinf(result) && isfinite(x) && isfinite(y) && isfinite(z)) {
        return pyc_raise(&pyc_OverflowError, "overflow in fma");
    }
    return pyc_float(result);
}

/* Numbers the doubles in order, with both zeros at 0. */
static int64_t ordinal_of(double x) {
    int64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits < 0 ? INT64_MIN - bits : bits;
}

Value pyc_math_nextafter(Value from, Value toward, Value steps) {
    double x, y;
    if (pyc_real_argument(from, &x) < 0 || pyc_real_argument(toward, &y) < 0) return PYC_NULL;
    if (pyc_omitted(steps)) return pyc_float(nextafter(x, y));
    if (!(steps = pyc_to_int(steps))) return PYC_NULL;
    if (pyc_int_sign(steps) < 0) return pyc_raise(&pyc_ValueError, "steps must be a non-negative integer");
    if (steps == pyc_small(0) || isnan(x)) return pyc_float(x);
    __int128 count, distance = (__int128)ordinal_of(y) - ordinal_of(x);
    if (isnan(y) || !pyc_int_to_wide(steps, &count) || count >= (distance < 0 ? -distance : distance)) {
        return pyc_float(y);
    }
    int64_t ordinal = ordinal_of(x) + (distance < 0 ? -count : count);
    uint64_t bits = pyc_absolute(ordinal);
    double size;
    memcpy(&size, &bits, sizeof size);
    return pyc_float(copysign(size, ordinal ? ordinal : x));
}

int pyc_read_tolerances(Value relative, Value absolute, double *relative_out, double *absolute_out) {
    *relative_out = 1e-9;
    *absolute_out = 0;
    if (relative && pyc_real_argument(relative, relative_out) < 0) return -1;
    if (absolute && pyc_real_argument(absolute, absolute_out) < 0) return -1;
    return *relative_out < 0 || *absolute_out < 0 ? pyc_fail(&pyc_ValueError, "tolerances must be non-negative") : 0;
}

Value pyc_math_isclose(Value first, Value second, Value relative_tolerance, Value absolute_tolerance) {
    double a, b, relative, absolute;
    if (pyc_real_argument(first, &a) < 0 || pyc_real_argument(second, &b) < 0) return PYC_NULL;
    if (pyc_read_tolerances(relative_tolerance, absolute_tolerance, &relative, &absolute) < 0) return PYC_NULL;
    if (a == b || isinf(a) || isinf(b)) return pyc_bool(a == b);
    double gap = fabs(b - a);
    return pyc_bool(gap <= fabs(relative * a) || gap <= fabs(relative * b) || gap <= absolute);
}

#define ROW(name, infinities) {#name "(x, /)", pyc_math_##name},
static const Method functions[] = {
    FROM_LIBM(ROW)
    {"atan2(y, x, /)", pyc_math_atan2},
    {"ceil(x, /)", pyc_math_ceil},
    {"comb(n, k, /)", pyc_math_comb},
    {"copysign(x, y, /)", pyc_math_copysign},
    {"degrees(x, /)", pyc_math_degrees},
    {"dist(p, q, /)", pyc_math_dist},
    {"factorial(n, /)", pyc_math_factorial},
    {"floor(x, /)", pyc_math_floor},
    {"fma(x, y, z, /)", pyc_math_fma},
    {"fmod(x, y, /)", pyc_math_fmod},
    {"frexp(x, /)", pyc_math_frexp},
    {"fsum(seq, /)", pyc_math_fsum},
    {"gamma(x, /)", pyc_math_gamma},
    {"gcd(*integers)", pyc_math_gcd},
    {"hypot(*coordinates)", pyc_math_hypot},
    {"isclose(a, b, *, rel_tol=, abs_tol=)", pyc_math_isclose},
    {"isfinite(x, /)", pyc_math_isfinite},
    {"isinf(x, /)", pyc_math_isinf},
    {"isnan(x, /)", pyc_math_isnan},
    {"isqrt(n, /)", pyc_math_isqrt},
    {"lcm(*integers)", pyc_math_lcm},
    {"ldexp(x, i, /)", pyc_math_ldexp},
    {"lgamma(x, /)", pyc_math_lgamma},
    {"log(x, base=, /)", pyc_math_log},
    {"log10(x, /)", pyc_math_log10},
    {"log2(x, /)", pyc_math_log2},
    {"modf(x, /)", pyc_math_modf},
    {"nextafter(x, y, /, *, steps=)", pyc_math_nextafter},
    {"perm(n, k=, /)", pyc_math_perm},
    {"pow(x, y, /)", pyc_math_pow},
    {"prod(iterable, /, *, start=)", pyc_math_prod},
    {"radians(x, /)", pyc_math_radians},
    {"remainder(x, y, /)", pyc_math_remainder},
    {"sumprod(p, q, /)", pyc_math_sumprod},
    {"trunc(x, /)", pyc_math_trunc},
    {"ulp(x, /)", pyc_math_ulp},
    {0},
};

const NativeModule pyc_native_math = {.name = "math", .functions = functions};
