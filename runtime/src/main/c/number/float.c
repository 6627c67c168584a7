/* The type float. Most floats are tagged; see HeapFloat for the others. */
#include <errno.h>
#include <math.h>

#include "magnitude.h"

Value pyc_float_on_heap(double x) {
    HeapFloat *number = pyc_allocate_raw(sizeof *number);
    *number = (HeapFloat){{&pyc_float_type.shape}, x};
    return (Value)number;
}

/* As pyc_to_double, but gives 0 for a value that is not a number, and 1 for one that is. */
static int convert_by_method(Value value, double *out) {
    Value result = pyc_call_special(PYC_NAME("__float__"), &value, 1);
    if (!result) return -1;
    if (result == PYC_DONE) {
        if (!pyc_has_index(value)) return 0;
        Value integer = pyc_to_int(value);
        return !integer || pyc_int_to_double(integer, out) < 0 ? -1 : 1;
    }
    if (!pyc_is_float(result)) {
        return pyc_fail(&pyc_TypeError, "%T.__float__ returned non-float (type %T)", value, result);
    }
    *out = pyc_float_value(result);
    return 1;
}

int pyc_to_double(Value value, double *out) {
    if (pyc_is_small(value)) {
        *out = pyc_small_value(value);
    } else if (pyc_is_float(value)) {
        *out = pyc_float_value(value);
    } else {
        int converted = convert_by_method(value, out);
        if (converted <= 0) return converted < 0 ? -1 : pyc_fail(&pyc_TypeError, "must be real number, not %T", value);
    }
    return 0;
}

Value pyc_float_of(Value value) {
    if (pyc_is_small(value)) return pyc_float(pyc_small_value(value));
    if (pyc_is_exact(value, &pyc_float_type)) return value;
    double x;
    int converted = pyc_is_exact_text(value) ? 0 : convert_by_method(value, &x);
    if (converted) return converted < 0 ? PYC_NULL : pyc_float(x);
    NumericText text;
    int is_text = pyc_numeric_text(value, &text);
    if (is_text < 0) return PYC_NULL;
    if (!is_text) {
        return pyc_raise(&pyc_TypeError, "float() argument must be a string or a real number, not '%T'", value);
    }
    if (pyc_scan_double(&text, &x) && text.next == text.end) return pyc_float(x);
    return pyc_raise(&pyc_ValueError, "could not convert string to float: %R", value);
}

static Value float_create(Value type, Value source) {
    Value number = source ? pyc_float_of(source) : pyc_float(0.0);
    if (!number || type == (Value)&pyc_float_type) return number;
    HeapFloat *instance = pyc_instantiate((Type *)type, sizeof *instance);
    if (instance) instance->value = pyc_float_value(number);
    return (Value)instance;
}

/* The hash of a rational number is its value modulo 2**61 - 1, where multiplying by two is a rotation. */
int64_t pyc_hash_double(double x) {
    if (fabs(x) < 0x1p62 && x == (double)(int64_t)x) return pyc_hash_int64((int64_t)x);
    if (!isfinite(x)) return isnan(x) ? 0 : x > 0 ? 314159 : -314159;
    uint64_t bits, implied = UINT64_C(1) << 52;
    memcpy(&bits, &x, sizeof bits);
    unsigned biased = bits >> 52 & 0x7ff; /* |x| is mantissa * 2**(biased - 1075), where a subnormal's 0 counts as 1 */
    uint64_t mantissa = (bits & (implied - 1)) | (biased ? implied : 0);
    unsigned turn = ((biased ? biased : 1) + 18 * 61 - 1075) % 61;
    int64_t residue = (mantissa << turn & PYC_HASH_MODULUS) | mantissa >> (61 - turn);
    return pyc_hash_int64(x < 0 ? -residue : residue);
}

static int64_t float_hash(Value self) { return pyc_hash_double(pyc_float_value(self)); }
static int float_truth(Value self) { return pyc_float_value(self) != 0; }

static Value float_compare(Value self, Value other, CompareOp op) {
    double x = pyc_float_value(self);
    bool is_float = pyc_is_float(other);
    if (!is_float && !pyc_is_int(other)) return PYC_NOT_IMPLEMENTED;
    double y = is_float ? pyc_float_value(other) : 0;
    if (isunordered(x, y)) return pyc_bool(op == PYC_NE);
    return pyc_bool(pyc_order_satisfies(is_float ? (x > y) - (x < y) : -pyc_int_order_double(other, x), op));
}

Value pyc_real_operand(Value operand, double *out) {
    if (pyc_is_small(operand)) {
        *out = pyc_small_value(operand);
    } else if (pyc_is_float(operand)) {
        *out = pyc_float_value(operand);
    } else {
        if (!pyc_is_int(operand)) return PYC_NOT_IMPLEMENTED;
        if (pyc_int_to_double(operand, out) < 0) return PYC_NULL;
    }
    return PYC_DONE;
}

static inline Value apply(Value (*operation)(double, double), Value left, Value right) {
    double x, y;
    Value outcome = pyc_real_operand(left, &x);
    if (outcome == PYC_DONE) outcome = pyc_real_operand(right, &y);
    return outcome == PYC_DONE ? operation(x, y) : outcome;
}

/* fmod(), which in the C library takes a step for each bit of the quotient. A rounded quotient is at most one too
 * large, and fma() finds what it leaves exactly. */
static inline double truncated_remainder(double x, double y) {
    double size = fabs(y), quotient = fabs(x) / size;
    if (!(quotient < 0x1p52) || isinf(y)) return fmod(x, y);
    double rest = fma(-(double)(int64_t)quotient, size, fabs(x));
    return copysign(rest < 0 ? rest + size : rest, x);
}

double pyc_double_mod(double x, double y) {
    double rest = truncated_remainder(x, y);
    if (rest == 0) return copysign(0.0, y);
    return (y < 0) != (rest < 0) ? rest + y : rest;
}

double pyc_double_floordiv(double x, double y) {
    double rest = truncated_remainder(x, y), quotient = (x - rest) / y;
    if (rest != 0 && (y < 0) != (rest < 0)) quotient -= 1.0;
    if (quotient == 0) return copysign(0.0, x / y);
    double whole = floor(quotient); /* the division may have landed just beside the whole number that it stands for */
    return quotient - whole > 0.5 ? whole + 1.0 : whole;
}

static Value add(double x, double y) { return pyc_float(x + y); }
static Value subtract(double x, double y) { return pyc_float(x - y); }
static Value multiply(double x, double y) { return pyc_float(x * y); }

static Value divide(double x, double y) {
    return y == 0 ? pyc_raise(&pyc_ZeroDivisionError, "float division by zero") : pyc_float(x / y);
}

static Value floor_divide(double x, double y) {
    if (y == 0) return pyc_raise(&pyc_ZeroDivisionError, "float floor division by zero");
    return pyc_float(pyc_double_floordiv(x, y));
}

static Value modulo(double x, double y) {
    return y == 0 ? pyc_raise(&pyc_ZeroDivisionError, "float modulo by zero") : pyc_float(pyc_double_mod(x, y));
}

static Value divide_with_rest(double x, double y) {
    if (y == 0) return pyc_raise(&pyc_ZeroDivisionError, "float divmod()");
    return pyc_tuple_of(pyc_float(pyc_double_floordiv(x, y)), pyc_float(pyc_double_mod(x, y)));
}

static Value power(double x, double y) {
    double result = pow(x, y);
    if (pyc_likely(isfinite(result) && x >= 0) || !isfinite(x) || !isfinite(y)) return pyc_float(result);
    if (x == 0) return pyc_raise(&pyc_ZeroDivisionError, "0.0 cannot be raised to a negative power");
    if (x < 0 && y != floor(y)) return pyc_complex_pow(pyc_float(x), pyc_float(y));
    if (isfinite(result)) return pyc_float(result);
    Value error = pyc_call_with((Value)&pyc_OverflowError, pyc_small(ERANGE), pyc_str_from_c(strerror(ERANGE)));
    return error ? pyc_raise_instance(error) : PYC_NULL;
}

Value pyc_float_add(Value left, Value right) { return apply(add, left, right); }
Value pyc_float_sub(Value left, Value right) { return apply(subtract, left, right); }
Value pyc_float_mul(Value left, Value right) { return apply(multiply, left, right); }
Value pyc_float_truediv(Value left, Value right) { return apply(divide, left, right); }
Value pyc_float_floordiv(Value left, Value right) { return apply(floor_divide, left, right); }
Value pyc_float_mod(Value left, Value right) { return apply(modulo, left, right); }
Value pyc_float_divmod(Value left, Value right) { return apply(divide_with_rest, left, right); }
Value pyc_float_pow(Value left, Value right) { return apply(power, left, right); }

static Value float_neg(Value self) { return pyc_float(-pyc_float_value(self)); }
static Value float_abs(Value self) { return pyc_float(fabs(pyc_float_value(self))); }
static Value float_trunc(Value self) { return pyc_int_from_double(pyc_float_value(self)); }
static Value float_floor(Value self) { return pyc_int_from_double(floor(pyc_float_value(self))); }
static Value float_ceil(Value self) { return pyc_int_from_double(ceil(pyc_float_value(self))); }
static Value float_imaginary(Value self [[maybe_unused]]) { return pyc_float(0.0); }
Value pyc_float_conjugate(Value self) { return pyc_float(pyc_float_value(self)); }
static Value float_new_arguments(Value self) { return pyc_tuple_of(pyc_float_conjugate(self)); }

/* Rounds a non-negative x to tens, hundreds and so on. Any fraction becomes one more digit, which breaks ties. */
static double round_whole(double x, int64_t places) {
    Value tenths = pyc_int_add(pyc_int_mul(pyc_int_from_double(x), pyc_small(10)), pyc_small(x != floor(x)));
    double rounded;
    if (pyc_int_to_double(pyc_int_floordiv(pyc_int_round(tenths, pyc_small(places - 1)), pyc_small(10)), &rounded) <
        0) {
        pyc_absorb(&pyc_OverflowError);
        return INFINITY;
    }
    return rounded;
}

Value pyc_float_round(Value self, Value digits) {
    enum { MOST_PLACES = 323, FEWEST_PLACES = -308 };
    double x = pyc_float_value(self), rounded;
    if (pyc_omitted(digits)) return pyc_int_from_double(rint(x));
    int64_t places;
    if (pyc_to_index_clamped(digits, &places) < 0) return PYC_NULL;
    if (!isfinite(x) || places > MOST_PLACES) return pyc_float(x);
    uint64_t scaled;
    if (places >= 0 && pyc_round_scaled(x, places, &scaled) && scaled >> 53 == 0) {
        rounded = (int64_t)scaled / pyc_powers_of_ten[places];
    } else if (places >= 0) {
        char text[PYC_FLOAT_ROOM + MOST_PLACES];
        pyc_scan_double(&(NumericText){text, text + pyc_write_fixed(x, places, text)}, &rounded);
    } else {
        rounded = places < FEWEST_PLACES ? 0 : round_whole(fabs(x), places);
    }
    if (isinf(rounded)) return pyc_raise(&pyc_OverflowError, "rounded value too large to represent");
    return pyc_float(copysign(rounded, x));
}

Value pyc_float_is_integer(Value self) {
    double x = pyc_float_value(self);
    return pyc_bool(fabs(x) < 0x1p62 ? x == (double)(int64_t)x : isfinite(x));
}

Value pyc_float_as_integer_ratio(Value self) {
    double x = pyc_float_value(self);
    if (isinf(x)) return pyc_raise(&pyc_OverflowError, "cannot convert Infinity to integer ratio");
    if (isnan(x)) return pyc_raise(&pyc_ValueError, "cannot convert NaN to integer ratio");
    if (x == floor(x)) return pyc_tuple_of(pyc_int_from_double(x), pyc_small(1));
    int exponent;
    int64_t mantissa = frexp(x, &exponent) * 0x1p53;
    int zeros = __builtin_ctzll(mantissa);
    return pyc_tuple_of(pyc_small(mantissa >> zeros), pyc_int_lshift(pyc_small(1), pyc_small(53 - exponent - zeros)));
}

static Value float_get_format(Value type [[maybe_unused]], Value name) {
    if (!pyc_is_str(name)) {
        return pyc_raise(&pyc_TypeError, "__getformat__() argument must be str, not %T", name);
    }
    if (pyc_str_equal(name, PYC_NAME("double")) || pyc_str_equal(name, PYC_NAME("float"))) {
        return PYC_NAME("IEEE, little-endian");
    }
    return pyc_raise(&pyc_ValueError, "__getformat__() argument 1 must be 'double' or 'float'");
}

static Value float_power(Value self, Value exponent, Value modulus) {
    if (pyc_omitted(modulus)) return pyc_float_pow(self, exponent);
    return pyc_raise(&pyc_TypeError, "pow() 3rd argument not allowed unless all arguments are integers");
}

static const Method float_methods[] = {
    {"as_integer_ratio()", pyc_float_as_integer_ratio},
    {"conjugate()", pyc_float_conjugate},
    {"class fromhex(string, /)", pyc_float_fromhex},
    {"hex()", pyc_float_hex},
    {"is_integer()", pyc_float_is_integer},
    {"__ceil__()", float_ceil},
    {"__float__()", pyc_float_conjugate},
    {"__floor__()", float_floor},
    {"__format__(format_spec, /)", pyc_float_format},
    {"class __getformat__(typestr, /)", float_get_format},
    {"__getnewargs__()", float_new_arguments},
    {"__int__()", float_trunc},
    {"__pow__(value, mod=, /)", float_power},
    {"__round__(ndigits=, /)", pyc_float_round},
    {"__trunc__()", float_trunc},
    {0},
};

static const Property float_properties[] = {{"real", pyc_float_conjugate, NULL}, {"imag", float_imaginary, NULL}, {0}};

Type pyc_float_type = {
    PYC_TYPE(pyc_float_type, "float"),
    .size = sizeof(HeapFloat),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MATCH_SELF,
    .methods = float_methods,
    .properties = float_properties,
    .create = {"float(x=, /)", float_create},
    .repr = pyc_float_repr,
    .hash = float_hash,
    .truth = float_truth,
    .compare = float_compare,
    .family = PYC_REAL_FAMILY,
    .binary = {[PYC_ADD] = pyc_float_add, [PYC_SUB] = pyc_float_sub, [PYC_MUL] = pyc_float_mul,
               [PYC_TRUEDIV] = pyc_float_truediv, [PYC_FLOORDIV] = pyc_float_floordiv, [PYC_MOD] = pyc_float_mod,
               [PYC_POW] = pyc_float_pow, [PYC_DIVMOD] = pyc_float_divmod},
    .unary = {[PYC_NEG] = float_neg, [PYC_POS] = pyc_float_conjugate, [PYC_ABS] = float_abs},
};
