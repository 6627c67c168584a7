/* The arithmetic that specialised code does not do inline. */
#include <math.h>

#include "specialised.h"

Value pyc_box_big(__int128 n) { return pyc_int_from_wide(n); }
Value pyc_box_heap_float(double x) { return pyc_float_on_heap(x); }
Value pyc_box_wide_char(int64_t code_point) { return pyc_str_from_code_point((uint32_t)code_point); }

int64_t pyc_wide_modulo(__int128 a, int64_t b) {
    int64_t remainder = (int64_t)(a % b);
    return remainder != 0 && (remainder ^ b) < 0 ? remainder + b : remainder;
}

double pyc_divide_exactly(int64_t a, int64_t b) { return pyc_float_value(pyc_int_truediv(pyc_int(a), pyc_int(b))); }

double pyc_wide_comparable(__int128 n, double other) {
    double nearest = (double)n;
    if (nearest != other) return nearest;
    int order = pyc_int_order_double(pyc_int_from_wide(n), other);
    return order == 0 ? other : order * (double)INFINITY;
}

/* Under its own name LLVM would turn some powers into products, which can round differently. */
double pyc_float_power(double x, double y) { return pow(x, y); }

int64_t pyc_power_modulo(int64_t base, int64_t exponent, int64_t modulus) {
    return (int64_t)pyc_int_low_bits(pyc_int_pow_mod(pyc_int(base), pyc_int(exponent), pyc_int(modulus)));
}

Value pyc_big_arithmetic(int64_t op, Value left, Value right) {
    if (!pyc_is_exact_int(left) || !pyc_is_exact_int(right)) return PYC_NULL;
    Value result = pyc_int_type.binary[op](left, right);
    if (!result) pyc_pending = PYC_NULL;
    return result;
}

int64_t pyc_big_order(Value left, Value right) { return pyc_int_order(left, right); }
