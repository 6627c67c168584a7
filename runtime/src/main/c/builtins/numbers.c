/* The built-in functions on numbers. */
#include "../text/format.h"

Value pyc_builtin_abs(Value number) { return pyc_unary(number, PYC_ABS); }
Value pyc_builtin_divmod(Value dividend, Value divisor) { return pyc_binary(dividend, divisor, PYC_DIVMOD); }

static Value in_base(Value number, char letter) {
    Value integer = pyc_to_int(number);
    if (!integer) return PYC_NULL;
    TextBuilder out;
    Str *result = start_short_text(&out, 2 * BLOCK);
    pyc_spec_add_int(&out, &(Spec){.type = letter, .align = '>', .is_alternate = true, .precision = -1}, integer);
    return finish_short_text(&out, result);
}

Value pyc_builtin_bin(Value number) { return in_base(number, 'b'); }
Value pyc_builtin_oct(Value number) { return in_base(number, 'o'); }
Value pyc_builtin_hex(Value number) { return in_base(number, 'x'); }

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
