/* The built-in functions on numbers. */
#include "pyc.h"

Value pyc_builtin_abs(Value number) { return pyc_unary(number, PYC_ABS); }
Value pyc_builtin_divmod(Value dividend, Value divisor) { return pyc_binary(dividend, divisor, PYC_DIVMOD); }

static Value in_base(Value number, int base, const char *prefix) {
    Value integer = pyc_to_int(number), digits = integer ? pyc_int_digits(integer, base) : PYC_NULL;
    return digits ? pyc_str_format("%s%s%S", pyc_int_sign(integer) < 0 ? "-" : "", prefix, digits) : PYC_NULL;
}

Value pyc_builtin_bin(Value number) { return in_base(number, 2, "0b"); }
Value pyc_builtin_oct(Value number) { return in_base(number, 8, "0o"); }
Value pyc_builtin_hex(Value number) { return in_base(number, 16, "0x"); }

Value pyc_builtin_pow(Value base, Value exponent, Value modulus) {
    if (pyc_omitted(modulus)) return pyc_binary(base, exponent, PYC_POW);
    Value result = pyc_is_exact(base, &pyc_int_type)
                       ? pyc_int_pow_mod(base, exponent, modulus)
                       : pyc_call_special(PYC_NAME("__pow__"), (Value[]){base, exponent, modulus}, 3);
    if (result != PYC_DONE && result != PYC_NOT_IMPLEMENTED) return result;
    if (pyc_is_float(base) || pyc_is_float(exponent) || pyc_is_float(modulus)) {
        return pyc_raise(&pyc_TypeError, "pow() 3rd argument not allowed unless all arguments are integers");
    }
    return pyc_raise(&pyc_TypeError, "unsupported operand type(s) for ** or pow(): '%T', '%T', '%T'", base, exponent,
                     modulus);
}

Value pyc_builtin_round(Value number, Value digits) {
    if (pyc_is_exact(number, &pyc_float_type)) return pyc_float_round(number, digits);
    if (pyc_is_exact(number, &pyc_int_type)) return pyc_int_round(number, digits);
    Value result = pyc_call_special(PYC_NAME("__round__"), (Value[]){number, digits}, pyc_omitted(digits) ? 1 : 2);
    return result == PYC_DONE ? pyc_raise(&pyc_TypeError, "type %T doesn't define __round__ method", number) : result;
}
