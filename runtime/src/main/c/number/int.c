/* The types int and bool. An exact int that fits in 63 bits is always tagged; see BigInt for the others. */
#include "magnitude.h"

static Value checked_conversion(Value result, const char *method) {
    if (!result) return PYC_NULL;
    if (!pyc_is_int(result)) return pyc_raise(&pyc_TypeError, "%s returned non-int (type %T)", method, result);
    return pyc_int_exact(result);
}

static Value convert_by_method(Value value) {
    Value result = pyc_call_special(PYC_NAME("__int__"), &value, 1);
    if (result != PYC_DONE) return checked_conversion(result, "__int__");
    if (pyc_has_index(value)) return pyc_to_int(value);
    result = pyc_call_special(PYC_NAME("__trunc__"), &value, 1);
    if (!result || result == PYC_DONE) return result;
    if (!pyc_has_index(result)) return pyc_raise(&pyc_TypeError, "__trunc__ returned non-Integral (type %T)", result);
    return pyc_to_int(result);
}

/* Nearly all text that int() sees is a few plain digits, perhaps after a minus or before a newline. Else PYC_DONE. */
static inline Value from_plain_digits(const Str *text) {
    enum { MOST_SMALL_DIGITS = 18 };
    if (text->width != 1 || text->length == 0 || text->length > MOST_SMALL_DIGITS) return PYC_DONE;
    const uint8_t *first = text->data, *next = first + (*first == '-'), *end = first + text->length;
    if (next >= (end -= end[-1] == '\n')) return PYC_DONE;
    int64_t n = 0;
    for (; next < end; next++) {
        unsigned digit = *next - '0';
        if (digit > 9) return PYC_DONE;
        n = 10 * n + digit;
    }
    return pyc_small(*first == '-' ? -n : n);
}

Value pyc_int_of(Value value) {
    Value plain = pyc_is_exact_text(value) ? from_plain_digits((Str *)value) : PYC_DONE;
    if (plain != PYC_DONE) return plain;
    if (pyc_is_exact(value, &pyc_int_type)) return value;
    if (pyc_is_exact(value, &pyc_float_type)) return pyc_int_from_double(pyc_float_value(value));
    if (pyc_is_exact(value, &pyc_bool_type)) return pyc_small(value == PYC_TRUE);
    Value result = pyc_is_exact_text(value) ? PYC_DONE : convert_by_method(value);
    if (result != PYC_DONE) return result;
    NumericText text;
    int is_text = pyc_numeric_text(value, &text);
    if (is_text) return is_text < 0 ? PYC_NULL : pyc_int_parse(value, text, 10);
    return pyc_raise(&pyc_TypeError,
                     "int() argument must be a string, a bytes-like object or a real number, not '%T'", value);
}

static Value parse_in_base(Value source, Value base) {
    if (!source) return pyc_raise(&pyc_TypeError, "int() missing string argument");
    int64_t radix;
    if (pyc_to_index_clamped(base, &radix) < 0) return PYC_NULL;
    if (radix < 0 || radix == 1 || radix > 36) {
        return pyc_raise(&pyc_ValueError, "int() base must be >= 2 and <= 36, or 0");
    }
    if (!pyc_is_str(source) && !pyc_is_a(source, &pyc_bytes_type) && !pyc_is_a(source, &pyc_bytearray_type)) {
        return pyc_raise(&pyc_TypeError, "int() can't convert non-string with explicit base");
    }
    NumericText text;
    return pyc_numeric_text(source, &text) < 0 ? PYC_NULL : pyc_int_parse(source, text, radix);
}

static Value int_create(Value type, Value source, Value base) {
    Value integer = base ? parse_in_base(source, base) : source ? pyc_int_of(source) : pyc_small(0);
    if (!integer || type == (Value)&pyc_int_type) return integer;
    Magnitude m;
    pyc_magnitude(integer, &m);
    BigInt *instance = pyc_instantiate((Type *)type, sizeof(BigInt) + m.count * sizeof(mp_limb_t));
    if (!instance) return PYC_NULL;
    instance->size = m.is_negative ? -m.count : m.count;
    memcpy(instance->limbs, m.limbs, m.count * sizeof(mp_limb_t));
    return (Value)instance;
}

static int int_truth(Value self) { return pyc_int_sign(self) != 0; }

static Value int_compare(Value self, Value other, CompareOp op) {
    return pyc_is_int(other) ? pyc_bool(pyc_order_satisfies(pyc_int_order(self, other), op)) : PYC_NOT_IMPLEMENTED;
}

Value pyc_int_round(Value self, Value digits) {
    if (pyc_omitted(digits)) return pyc_int_exact(self);
    int64_t places;
    if (pyc_to_index_clamped(digits, &places) < 0) return PYC_NULL;
    if (places >= 0) return pyc_int_exact(self);
    if (places < -pyc_int_bits(self)) return pyc_small(0);
    Value unit = pyc_int_pow(pyc_small(10), pyc_small(-places));
    Value parts = unit ? pyc_int_divmod(self, unit) : PYC_NULL;
    if (!parts) return PYC_NULL;
    Value units = pyc_tuple_items(parts)[0], twice_rest = pyc_int_lshift(pyc_tuple_items(parts)[1], pyc_small(1));
    if (!twice_rest) return PYC_NULL;
    int order = pyc_int_order(twice_rest, unit);
    if (order > 0 || (order == 0 && pyc_int_low_bits(units) & 1)) units = pyc_int_add(units, pyc_small(1));
    return units ? pyc_int_mul(units, unit) : PYC_NULL;
}

static Value int_to_float(Value self) {
    double x;
    return pyc_int_to_double(self, &x) < 0 ? PYC_NULL : pyc_float(x);
}

Value pyc_int_as_integer_ratio(Value self) {
    Value exact = pyc_int_exact(self);
    return exact ? pyc_tuple_of(exact, pyc_small(1)) : PYC_NULL;
}

Value pyc_int_conjugate(Value self) { return pyc_int_exact(self); }
Value pyc_int_is_integer(Value self [[maybe_unused]]) { return PYC_TRUE; }
static Value int_imaginary(Value self [[maybe_unused]]) { return pyc_small(0); }
static Value int_denominator(Value self [[maybe_unused]]) { return pyc_small(1); }

static Value int_new_arguments(Value self) {
    Value exact = pyc_int_exact(self);
    return exact ? pyc_tuple_of(exact) : PYC_NULL;
}

static Value int_size(Value self) {
    return pyc_small(offsetof(BigInt, limbs) + (pyc_int_bits(self) / 64 + 1) * sizeof(mp_limb_t));
}

static Value int_power(Value self, Value exponent, Value modulus) {
    return pyc_omitted(modulus) ? pyc_int_pow(self, exponent) : pyc_int_pow_mod(self, exponent, modulus);
}

static const Method int_methods[] = {
    {"as_integer_ratio()", pyc_int_as_integer_ratio},
    {"bit_count()", pyc_int_bit_count},
    {"bit_length()", pyc_int_bit_length},
    {"conjugate()", pyc_int_conjugate},
    {"class from_bytes(bytes, byteorder=, *, signed=)", pyc_int_from_bytes},
    {"is_integer()", pyc_int_is_integer},
    {"to_bytes(length=, byteorder=, *, signed=)", pyc_int_to_bytes},
    {"__ceil__()", pyc_int_exact},
    {"__float__()", int_to_float},
    {"__floor__()", pyc_int_exact},
    {"__format__(format_spec, /)", pyc_int_format},
    {"__getnewargs__()", int_new_arguments},
    {"__int__()", pyc_int_exact},
    {"__pow__(value, mod=, /)", int_power},
    {"__round__(ndigits=, /)", pyc_int_round},
    {"__sizeof__()", int_size},
    {"__trunc__()", pyc_int_exact},
    {0},
};

static const Property int_properties[] = {
    {"real", pyc_int_exact, NULL},
    {"imag", int_imaginary, NULL},
    {"numerator", pyc_int_exact, NULL},
    {"denominator", int_denominator, NULL},
    {0},
};

Type pyc_int_type = {
    PYC_TYPE(pyc_int_type, "int"),
    .size = sizeof(BigInt),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MATCH_SELF | PYC_TYPE_HAS_ITEMS,
    .methods = int_methods,
    .properties = int_properties,
    .create = {"int(x=, /, base=)", int_create},
    .repr = pyc_int_repr,
    .hash = pyc_int_hash,
    .truth = int_truth,
    .compare = int_compare,
    .family = PYC_REAL_FAMILY,
    .binary = {[PYC_ADD] = pyc_int_add,
               [PYC_SUB] = pyc_int_sub,
               [PYC_MUL] = pyc_int_mul,
               [PYC_TRUEDIV] = pyc_int_truediv,
               [PYC_FLOORDIV] = pyc_int_floordiv,
               [PYC_MOD] = pyc_int_mod,
               [PYC_POW] = pyc_int_pow,
               [PYC_LSHIFT] = pyc_int_lshift,
               [PYC_RSHIFT] = pyc_int_rshift,
               [PYC_AND] = pyc_int_and,
               [PYC_OR] = pyc_int_or,
               [PYC_XOR] = pyc_int_xor,
               [PYC_DIVMOD] = pyc_int_divmod},
    .unary =
        {[PYC_NEG] = pyc_int_neg, [PYC_POS] = pyc_int_exact, [PYC_INVERT] = pyc_int_invert, [PYC_ABS] = pyc_int_abs},
    .index = pyc_int_exact,
};

BigInt pyc_false = {{&pyc_bool_type.shape}, 0, {0}}, pyc_true = {{&pyc_bool_type.shape}, 1, {1}};

static Value bool_create(Value type [[maybe_unused]], Value source) {
    return source ? pyc_bool_or_failure(pyc_truth(source)) : PYC_FALSE;
}

static Value bool_repr(Value self) { return self == PYC_TRUE ? PYC_NAME("True") : PYC_NAME("False"); }

static Value bool_if_both_are(Value left, Value right, Value result) {
    bool are_bools = pyc_is_exact(left, &pyc_bool_type) && pyc_is_exact(right, &pyc_bool_type);
    return are_bools ? pyc_bool(result == pyc_small(1)) : result;
}

static Value bool_and(Value left, Value right) { return bool_if_both_are(left, right, pyc_int_and(left, right)); }
static Value bool_or(Value left, Value right) { return bool_if_both_are(left, right, pyc_int_or(left, right)); }
static Value bool_xor(Value left, Value right) { return bool_if_both_are(left, right, pyc_int_xor(left, right)); }

Type pyc_bool_type = {
    PYC_TYPE(pyc_bool_type, "bool"),
    .base = &pyc_int_type,
    .size = sizeof(BigInt),
    .flags = PYC_TYPE_MATCH_SELF | PYC_TYPE_HAS_ITEMS,
    .create = {"bool(object=, /)", bool_create},
    .repr = bool_repr,
    .binary = {[PYC_AND] = bool_and, [PYC_OR] = bool_or, [PYC_XOR] = bool_xor},
};
