/* What the files of the math and cmath modules share. */
#pragma once

#include "../number/magnitude.h"

static inline int pyc_real_argument(Value value, double *out) {
    if (!pyc_is_tagged_float(value)) return pyc_to_double(value, out);
    *out = pyc_untag_float(value);
    return 0;
}

static inline Value pyc_raise_domain_error(void) { return pyc_raise(&pyc_ValueError, "math domain error"); }
static inline Value pyc_raise_range_error(void) { return pyc_raise(&pyc_OverflowError, "math range error"); }

/* Reads the optional tolerances of isclose(). */
int pyc_read_tolerances(Value relative, Value absolute, double *relative_out, double *absolute_out);

double pyc_gamma(double x), pyc_log_gamma(double x); /* NaN at a pole */

Value pyc_math_comb(Value n, Value k), pyc_math_perm(Value n, Value k), pyc_math_factorial(Value n);
Value pyc_math_gcd(Value integers), pyc_math_lcm(Value integers), pyc_math_isqrt(Value n);

Value pyc_math_dist(Value p, Value q), pyc_math_hypot(Value coordinates);
double pyc_plane_norm(double x, double y); /* math.hypot, for specialised code */
Value pyc_math_fsum(Value iterable), pyc_math_prod(Value iterable, Value start), pyc_math_sumprod(Value p, Value q);
