/* The cmath module. Finite arguments go through Kahan's formulas ("Branch Cuts for Complex Elementary Functions"), as
 * in CPython, whose last digits the C library would not match. Infinities and NaNs follow Annex G of the C standard. */
#include <complex.h>
#include <float.h>
#include <math.h>

#include "math_module.h"

typedef double complex Z;

#define LARGE (DBL_MAX / 4)

static inline Z z_of(double x, double y) { return __builtin_complex(x, y); }
static inline bool is_finite(Z z) { return isfinite(creal(z)) && isfinite(cimag(z)); }
static inline bool is_infinite(Z z) { return isinf(creal(z)) || isinf(cimag(z)); }
static inline bool is_large(double x, double y) { return fabs(x) > LARGE || fabs(y) > LARGE; }
static inline Z times_i(Z z) { return z_of(-cimag(z), creal(z)); }
static inline Z over_i(Z z) { return z_of(cimag(z), -creal(z)); }
static inline Value box(Z z) { return pyc_complex(creal(z), cimag(z)); }

static int read_complex(Value value, Z *out) {
    double x, y;
    if (pyc_to_complex(value, &x, &y) < 0) return -1;
    *out = z_of(x, y);
    return 0;
}

static Z finite_sqrt(double x, double y) {
    if (x == 0 && y == 0) return z_of(0, y);
    double ax = fabs(x), ay = fabs(y), root;
    if (ax < DBL_MIN && ay < DBL_MIN) {
        root = sqrt(ax * 0x1p53 + hypot(ax * 0x1p53, ay * 0x1p53)) * 0x1p-27;
    } else {
        root = 2 * sqrt(ax / 8 + hypot(ax / 8, ay / 8));
    }
    double other = ay / (2 * root);
    return x >= 0 ? z_of(root, copysign(other, y)) : z_of(other, copysign(root, y));
}

static double log_of_twice_large(double x, double y) { return log(hypot(x / 2, y / 2)) + 2 * M_LN2; }

static Z finite_acos(double x, double y) {
    if (is_large(x, y)) return z_of(atan2(fabs(y), x), copysign(log_of_twice_large(x, y), -y));
    Z a = finite_sqrt(1 - x, -y), b = finite_sqrt(1 + x, y);
    return z_of(2 * atan2(creal(a), creal(b)), asinh(creal(b) * cimag(a) - cimag(b) * creal(a)));
}

static Z finite_acosh(double x, double y) {
    if (is_large(x, y)) return z_of(log_of_twice_large(x, y), atan2(y, x));
    Z a = finite_sqrt(x - 1, y), b = finite_sqrt(x + 1, y);
    return z_of(asinh(creal(a) * creal(b) + cimag(a) * cimag(b)), 2 * atan2(cimag(a), creal(b)));
}

static Z finite_asinh(double x, double y) {
    if (is_large(x, y)) return z_of(copysign(log_of_twice_large(x, y), x), atan2(y, fabs(x)));
    Z a = finite_sqrt(1 + y, -x), b = finite_sqrt(1 - y, x);
    return z_of(asinh(creal(a) * cimag(b) - creal(b) * cimag(a)), atan2(y, creal(a) * creal(b) - cimag(a) * cimag(b)));
}

static Z finite_atanh(double x, double y) {
    if (x < 0) return -finite_atanh(-x, -y);
    double ay = fabs(y);
    if (x > sqrt(LARGE) || ay > sqrt(LARGE)) {
        double half = hypot(x / 2, y / 2);
        return z_of(x / 4 / half / half, copysign(M_PI / 2, y));
    }
    if (x == 1 && ay < sqrt(DBL_MIN)) return z_of(-log(sqrt(ay) / sqrt(hypot(ay, 2))), copysign(atan2(2, -ay) / 2, y));
    return z_of(log1p(4 * x / ((1 - x) * (1 - x) + ay * ay)) / 4, -atan2(-2 * y, (1 - x) * (1 + x) - ay * ay) / 2);
}

/* Near overflow, one factor of e is applied last, after the sine or cosine has shrunk the rest. */
static Z grow(double (*real)(double), double (*imaginary)(double), double x, double y) {
    if (fabs(x) <= log(LARGE) || (real == exp && x < 0)) return z_of(cos(y) * real(x), sin(y) * imaginary(x));
    x -= copysign(1, x);
    return z_of(cos(y) * real(x) * M_E, sin(y) * imaginary(x) * M_E);
}

static Z finite_exp(double x, double y) { return grow(exp, exp, x, y); }
static Z finite_cosh(double x, double y) { return grow(cosh, sinh, x, y); }
static Z finite_sinh(double x, double y) { return grow(sinh, cosh, x, y); }

static Z finite_tanh(double x, double y) {
    if (fabs(x) > log(LARGE)) return z_of(copysign(1, x), 4 * sin(y) * cos(y) * exp(-2 * fabs(x)));
    double tx = tanh(x), ty = tan(y), sech = 1 / cosh(x), denominator = 1 + (tx * ty) * (tx * ty);
    return z_of(tx * (1 + ty * ty) / denominator, ty / denominator * sech * sech);
}

static double log_of_radius(double x, double y) {
    double larger = fmax(fabs(x), fabs(y)), smaller = fmin(fabs(x), fabs(y)), radius = hypot(x, y);
    if (larger > LARGE) return log(hypot(x / 2, y / 2)) + M_LN2;
    if (larger < DBL_MIN) return log(hypot(x * 0x1p53, y * 0x1p53)) - 53 * M_LN2;
    return radius >= 0.71 && radius <= 1.73 ? log1p((larger - 1) * (larger + 1) + smaller * smaller) / 2 : log(radius);
}

static Z finite_log(double x, double y) { return z_of(log_of_radius(x, y), atan2(y, x)); }

typedef struct Elementary {
    Z (*finite)(double x, double y);
    Z (*special)(Z z);
    bool is_periodic; /* in y. These overflow; the others are infinite only at their poles. */
} Elementary;

static const Elementary ACOS = {finite_acos, cacos, false}, ACOSH = {finite_acosh, cacosh, false},
                        ASINH = {finite_asinh, casinh, false}, ATANH = {finite_atanh, catanh, false},
                        COSH = {finite_cosh, ccosh, true}, EXP = {finite_exp, cexp, true},
                        LOG = {finite_log, clog, false}, SINH = {finite_sinh, csinh, true},
                        SQRT = {finite_sqrt, csqrt, false}, TANH = {finite_tanh, ctanh, true};

/* Where the standard leaves a sign open, which is beside a NaN or for an infinite angle, CPython takes plus. */
static Z special_value(const Elementary *function, Z z) {
    Z result = function->special(z);
    double x = creal(result), y = cimag(result);
    if (function == &TANH && creal(z) == 0) return z_of(NAN, NAN);
    if (function == &ACOSH && isnan(x)) return z_of(NAN, NAN);
    if (function->is_periodic && !isfinite(cimag(z))) return z_of(function == &TANH ? x : fabs(x), fabs(y));
    bool is_open = (function == &COSH && isnan(x)) || (isnan(cimag(z)) && (function == &ACOS || function == &SQRT)) ||
                   (function == &ACOS && isnan(creal(z)) && !isinf(y));
    if (isnan(creal(z)) && (function == &ASINH || function == &ATANH)) x = fabs(x);
    return z_of(x, is_open ? fabs(y) : y);
}

static int evaluate(const Elementary *function, Z z, Z *out) {
    if (is_finite(z)) {
        *out = function->finite(creal(z), cimag(z));
        if (!is_infinite(*out)) return 0;
        return function->is_periodic ? pyc_raise_range_error() : pyc_raise_domain_error(), -1;
    }
    *out = special_value(function, z);
    bool has_no_angle = function->is_periodic && isinf(cimag(z)) && !isnan(creal(z));
    return has_no_angle && (isnan(creal(*out)) || isnan(cimag(*out))) ? (pyc_raise_domain_error(), -1) : 0;
}

static Z unchanged(Z z) { return z; }
static Z in_base_ten(Z z) { return z_of(creal(z) / M_LN10, cimag(z) / M_LN10); }

static Value apply(Z (*before)(Z), const Elementary *function, Z (*after)(Z), Value argument) {
    Z z;
    return read_complex(argument, &z) < 0 || evaluate(function, before(z), &z) < 0 ? PYC_NULL : box(after(z));
}

static Value cmath_acos(Value z) { return apply(unchanged, &ACOS, unchanged, z); }
static Value cmath_acosh(Value z) { return apply(unchanged, &ACOSH, unchanged, z); }
static Value cmath_asin(Value z) { return apply(times_i, &ASINH, over_i, z); }
static Value cmath_asinh(Value z) { return apply(unchanged, &ASINH, unchanged, z); }
static Value cmath_atan(Value z) { return apply(times_i, &ATANH, over_i, z); }
static Value cmath_atanh(Value z) { return apply(unchanged, &ATANH, unchanged, z); }
static Value cmath_cos(Value z) { return apply(times_i, &COSH, unchanged, z); }
static Value cmath_cosh(Value z) { return apply(unchanged, &COSH, unchanged, z); }
static Value cmath_exp(Value z) { return apply(unchanged, &EXP, unchanged, z); }
static Value cmath_log10(Value z) { return apply(unchanged, &LOG, in_base_ten, z); }
static Value cmath_sin(Value z) { return apply(times_i, &SINH, over_i, z); }
static Value cmath_sinh(Value z) { return apply(unchanged, &SINH, unchanged, z); }
static Value cmath_sqrt(Value z) { return apply(unchanged, &SQRT, unchanged, z); }
static Value cmath_tan(Value z) { return apply(times_i, &TANH, over_i, z); }
static Value cmath_tanh(Value z) { return apply(unchanged, &TANH, unchanged, z); }

static Value cmath_log(Value z, Value base) {
    Value natural = apply(unchanged, &LOG, unchanged, z);
    if (!natural || !base) return natural;
    Value unit = apply(unchanged, &LOG, unchanged, base), ratio = unit ? pyc_op_truediv(natural, unit) : PYC_NULL;
    return pyc_absorb(&pyc_ZeroDivisionError) ? pyc_raise_domain_error() : ratio;
}

static Value cmath_phase(Value argument) {
    Z z;
    if (read_complex(argument, &z) < 0) return PYC_NULL;
    bool underflows = carg(z) == 0 && cimag(z) != 0 && is_finite(z);
    return underflows ? pyc_raise_range_error() : pyc_float(carg(z));
}

static Value cmath_polar(Value argument) {
    Z z;
    if (read_complex(argument, &z) < 0) return PYC_NULL;
    return isinf(cabs(z)) && is_finite(z) ? pyc_raise_range_error()
                                          : pyc_tuple_of(pyc_float(cabs(z)), pyc_float(carg(z)));
}

static Value cmath_rect(Value radius, Value angle) {
    double r, phi;
    if (pyc_real_argument(radius, &r) < 0 || pyc_real_argument(angle, &phi) < 0) return PYC_NULL;
    if (phi == 0) return pyc_complex(r, isnan(r) ? 0 : phi * copysign(1, r));
    if (isfinite(phi)) return pyc_complex(r * cos(phi), r * sin(phi));
    if (r == 0) return pyc_complex(0, 0);
    return isinf(phi) && !isnan(r) ? pyc_raise_domain_error() : pyc_complex(isinf(r) ? INFINITY : NAN, NAN);
}

static inline bool has_nan(Z z) { return isunordered(creal(z), cimag(z)); }

static Value test(bool (*predicate)(Z), Value argument) {
    Z z;
    return read_complex(argument, &z) < 0 ? PYC_NULL : pyc_bool(predicate(z));
}

static Value cmath_isfinite(Value z) { return test(is_finite, z); }
static Value cmath_isinf(Value z) { return test(is_infinite, z); }
static Value cmath_isnan(Value z) { return test(has_nan, z); }

static Value cmath_isclose(Value first, Value second, Value relative_tolerance, Value absolute_tolerance) {
    Z a, b;
    double relative, absolute;
    if (read_complex(first, &a) < 0 || read_complex(second, &b) < 0) return PYC_NULL;
    if (pyc_read_tolerances(relative_tolerance, absolute_tolerance, &relative, &absolute) < 0) return PYC_NULL;
    if (a == b || is_infinite(a) || is_infinite(b)) return pyc_bool(a == b);
    double gap = cabs(a - b);
    return pyc_bool(gap <= relative * cabs(a) || gap <= relative * cabs(b) || gap <= absolute);
}

#define ROW(name) {#name "(z, /)", cmath_##name}
static const Method functions[] = {
    ROW(acos), ROW(acosh), ROW(asin), ROW(asinh), ROW(atan), ROW(atanh), ROW(cos), ROW(cosh), ROW(exp), ROW(isfinite),
    ROW(isinf), ROW(isnan), ROW(log10), ROW(phase), ROW(polar), ROW(sin), ROW(sinh), ROW(sqrt), ROW(tan), ROW(tanh),
    {"isclose(a, b, *, rel_tol=, abs_tol=)", cmath_isclose},
    {"log(z, base=, /)", cmath_log},
    {"rect(r, phi, /)", cmath_rect},
    {0},
};

const NativeModule pyc_native_cmath = {.name = "cmath", .functions = functions};
