/* The type complex. The formulas are spelled out, because C's own treat infinities and NaNs differently. */
#include <math.h>

#include "magnitude.h"

typedef struct Pair {
    double real, imaginary;
} Pair;

Value pyc_complex(double real, double imaginary) {
    Complex *number = pyc_allocate_raw(sizeof *number);
    *number = (Complex){{&pyc_complex_type.shape}, real, imaginary};
    return (Value)number;
}

static inline Value box(Pair z) { return pyc_complex(z.real, z.imaginary); }
static inline Pair unbox(Value number) { return (Pair){((Complex *)number)->real, ((Complex *)number)->imaginary}; }
static inline bool is_complex(Value value) { return pyc_is_pointer(value) && pyc_is_a(value, &pyc_complex_type); }

/* What __complex__ gives, or the value itself if it has no such method. */
static Value through_complex_method(Value value) {
    if (!pyc_is_pointer(value) || pyc_is_exact(value, &pyc_complex_type)) return value;
    Value result = pyc_call_special(PYC_NAME("__complex__"), &value, 1);
    if (result == PYC_DONE) return value;
    if (!result || is_complex(result)) return result;
    return pyc_raise(&pyc_TypeError, "__complex__ returned non-complex (type %T)", result);
}

int pyc_to_complex(Value value, double *real, double *imaginary) {
    if (!(value = through_complex_method(value))) return -1;
    *imaginary = 0;
    if (!is_complex(value)) return pyc_to_double(value, real);
    *real = unbox(value).real;
    *imaginary = unbox(value).imaginary;
    return 0;
}

static bool accept(NumericText *text, const char *choices) {
    if (text->next == text->end || !*text->next || !strchr(choices, *text->next)) return false;
    text->next++;
    return true;
}

static void skip_spaces(NumericText *text) {
    while (accept(text, " \t\n\v\f\r")) continue;
}

/* A float, or just an optional sign, which counts as one before a j. */
static bool scan_coefficient(NumericText *text, double *out) {
    if (pyc_scan_double(text, out)) return true;
    *out = !accept(text, "+") && accept(text, "-") ? -1.0 : 1.0;
    return false;
}

static bool scan_complex(NumericText *text, Pair *out) {
    double first;
    bool is_number = scan_coefficient(text, &first);
    if (accept(text, "jJ")) {
        *out = (Pair){0, first};
        return true;
    }
    *out = (Pair){first, 0};
    NumericText ahead = *text;
    if (!is_number || !accept(&ahead, "+-")) return is_number;
    scan_coefficient(text, &out->imaginary);
    return accept(text, "jJ");
}

static int parse(Value source, Pair *out) {
    NumericText text;
    if (pyc_numeric_text(source, &text) < 0) return -1;
    bool is_bracketed = accept(&text, "(");
    skip_spaces(&text);
    bool is_valid = scan_complex(&text, out);
    skip_spaces(&text);
    if (is_valid && (!is_bracketed || accept(&text, ")")) && text.next == text.end) return 0;
    if (text.next < text.end && *text.next == '_') {
        return pyc_fail(&pyc_ValueError, "could not convert string to complex: %R", source);
    }
    return pyc_fail(&pyc_ValueError, "complex() arg is a malformed string");
}

static bool is_number(Value value) {
    return !pyc_is_pointer(value) || is_complex(value) || pyc_has_index(value) ||
           pyc_type_lookup(pyc_type_of(value), PYC_NAME("__float__"));
}

static int read_part(Value part, Pair *out) {
    if (is_complex(part)) {
        *out = unbox(part);
        return 0;
    }
    Value real = pyc_float_of(part);
    if (real) *out = (Pair){pyc_float_value(real), 0};
    return real ? 0 : -1;
}

static int combine_parts(Value first, Value second, Pair *out) {
    if (second && pyc_is_str(second)) return pyc_fail(&pyc_TypeError, "complex() second arg can't be a string");
    if (!(first = through_complex_method(first))) return -1;
    if (!is_number(first)) {
        return pyc_fail(&pyc_TypeError, "complex() first argument must be a string or a number, not '%T'", first);
    }
    if (second && !is_number(second)) {
        return pyc_fail(&pyc_TypeError, "complex() second argument must be a number, not '%T'", second);
    }
    Pair turned;
    if (read_part(first, out) < 0 || (second && read_part(second, &turned) < 0)) return -1;
    if (!second) return 0;
    /* A part that is real has no zero to add, which keeps the signs of zeros. */
    if (is_complex(second)) out->real -= turned.imaginary;
    out->imaginary = is_complex(first) ? turned.real + out->imaginary : turned.real;
    return 0;
}

static Value complex_create(Value type, Value first, Value second) {
    bool is_exact = type == (Value)&pyc_complex_type;
    if (!first) first = pyc_small(0);
    if (is_exact && !second && pyc_is_exact(first, &pyc_complex_type)) return first;
    bool is_text = pyc_is_str(first);
    if (is_text && second) return pyc_raise(&pyc_TypeError, "complex() can't take second arg if first is a string");
    Pair z;
    if ((is_text ? parse(first, &z) : combine_parts(first, second, &z)) < 0) return PYC_NULL;
    if (is_exact) return box(z);
    Complex *instance = pyc_instantiate((Type *)type, sizeof *instance);
    if (instance) *instance = (Complex){instance->head, z.real, z.imaginary};
    return (Value)instance;
}

static Value complex_repr(Value self) {
    Pair z = unbox(self);
    char text[2 * PYC_FLOAT_REPR_ROOM + 4], *next = text;
    bool shows_real = z.real != 0 || signbit(z.real);
    if (shows_real) {
        *next++ = '(';
        next += pyc_write_float_repr(z.real, false, next);
        if (isnan(z.imaginary) || !signbit(z.imaginary)) *next++ = '+';
    }
    next += pyc_write_float_repr(z.imaginary, false, next);
    return pyc_str_from_ascii(text, stpcpy(next, shows_real ? "j)" : "j") - text);
}

static int64_t complex_hash(Value self) {
    int64_t hash = pyc_hash_double(unbox(self).real) + UINT64_C(1000003) * pyc_hash_double(unbox(self).imaginary);
    return hash == -1 ? -2 : hash;
}

static inline bool is_zero(Pair z) { return z.real == 0 && z.imaginary == 0; }
static int complex_truth(Value self) { return !is_zero(unbox(self)); }

static Value complex_compare(Value self, Value other, CompareOp op) {
    if (op != PYC_EQ && op != PYC_NE) return PYC_NOT_IMPLEMENTED;
    Pair z = unbox(self);
    bool is_equal;
    if (is_complex(other)) {
        is_equal = z.real == unbox(other).real && z.imaginary == unbox(other).imaginary;
    } else if (pyc_is_float(other)) {
        is_equal = z.imaginary == 0 && z.real == pyc_float_value(other);
    } else if (pyc_is_int(other)) {
        is_equal = z.imaginary == 0 && !isnan(z.real) && pyc_int_order_double(other, z.real) == 0;
    } else {
        return PYC_NOT_IMPLEMENTED;
    }
    return pyc_bool(is_equal == (op == PYC_EQ));
}

static inline Value read_operand(Value operand, Pair *out) {
    if (is_complex(operand)) {
        *out = unbox(operand);
        return PYC_DONE;
    }
    out->imaginary = 0;
    return pyc_real_operand(operand, &out->real);
}

static inline Value apply(Value (*operation)(Pair, Pair), Value left, Value right) {
    Pair a, b;
    Value outcome = read_operand(left, &a);
    if (outcome == PYC_DONE) outcome = read_operand(right, &b);
    return outcome == PYC_DONE ? operation(a, b) : outcome;
}

static inline Pair product(Pair a, Pair b) {
    return (Pair){a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}

/* Smith's method: dividing through by the larger part of b avoids needless overflow. */
static Pair quotient(Pair a, Pair b) {
    if (fabs(b.real) >= fabs(b.imaginary)) {
        double ratio = b.imaginary / b.real, scale = b.real + b.imaginary * ratio;
        return (Pair){(a.real + a.imaginary * ratio) / scale, (a.imaginary - a.real * ratio) / scale};
    }
    double ratio = b.real / b.imaginary, scale = b.real * ratio + b.imaginary;
    return (Pair){(a.real * ratio + a.imaginary) / scale, (a.imaginary * ratio - a.real) / scale};
}

static Value add(Pair a, Pair b) { return pyc_complex(a.real + b.real, a.imaginary + b.imaginary); }
static Value subtract(Pair a, Pair b) { return pyc_complex(a.real - b.real, a.imaginary - b.imaginary); }
static Value multiply(Pair a, Pair b) { return box(product(a, b)); }

static Value divide(Pair a, Pair b) {
    return is_zero(b) ? pyc_raise(&pyc_ZeroDivisionError, "complex division by zero") : box(quotient(a, b));
}

static Pair whole_power(Pair base, int exponent) {
    Pair result = {1, 0};
    for (; exponent; exponent >>= 1, base = product(base, base)) {
        if (exponent & 1) result = product(result, base);
    }
    return result;
}

/* False if the angle of the result is infinite. */
static bool polar_power(Pair base, Pair exponent, Pair *out) {
    double radius = hypot(base.real, base.imaginary), angle = atan2(base.imaginary, base.real);
    double length = pow(radius, exponent.real), phase = angle * exponent.real;
    if (exponent.imaginary != 0) {
        length /= exp(angle * exponent.imaginary);
        phase += exponent.imaginary * log(radius);
    }
    *out = (Pair){length * cos(phase), length * sin(phase)};
    return !isinf(phase);
}

static Value raise_zero_power(void) { return pyc_raise(&pyc_ZeroDivisionError, "0.0 to a negative or complex power"); }

static Value power(Pair base, Pair exponent) {
    Pair result;
    if (exponent.imaginary == 0 && fabs(exponent.real) <= 100 && exponent.real == floor(exponent.real)) {
        result = whole_power(base, fabs(exponent.real));
        if (exponent.real <= 0 && is_zero(result)) return raise_zero_power();
        if (exponent.real <= 0) result = quotient((Pair){1, 0}, result);
    } else if (is_zero(base)) {
        if (exponent.imaginary != 0 || exponent.real < 0) return raise_zero_power();
        result = (Pair){0, 0};
    } else if (!polar_power(base, exponent, &result)) {
        return raise_zero_power();
    }
    if (isinf(result.real) || isinf(result.imaginary)) return pyc_raise(&pyc_OverflowError, "complex exponentiation");
    return box(result);
}

static Value complex_add(Value left, Value right) { return apply(add, left, right); }
static Value complex_sub(Value left, Value right) { return apply(subtract, left, right); }
static Value complex_mul(Value left, Value right) { return apply(multiply, left, right); }
static Value complex_truediv(Value left, Value right) { return apply(divide, left, right); }
Value pyc_complex_pow(Value left, Value right) { return apply(power, left, right); }

static Value complex_neg(Value self) { return pyc_complex(-unbox(self).real, -unbox(self).imaginary); }
static Value complex_exact(Value self) { return pyc_is_exact(self, &pyc_complex_type) ? self : box(unbox(self)); }
Value pyc_complex_conjugate(Value self) { return pyc_complex(unbox(self).real, -unbox(self).imaginary); }
static Value complex_real(Value self) { return pyc_float(unbox(self).real); }
static Value complex_imaginary(Value self) { return pyc_float(unbox(self).imaginary); }
static Value complex_new_arguments(Value self) { return pyc_tuple_of(complex_real(self), complex_imaginary(self)); }

static Value complex_abs(Value self) {
    Pair z = unbox(self);
    double radius = hypot(z.real, z.imaginary);
    if (isinf(radius) && isfinite(z.real) && isfinite(z.imaginary)) {
        return pyc_raise(&pyc_OverflowError, "absolute value too large");
    }
    return pyc_float(radius);
}

static Value complex_power(Value self, Value exponent, Value modulus) {
    return pyc_omitted(modulus) ? pyc_complex_pow(self, exponent) : pyc_raise(&pyc_ValueError, "complex modulo");
}

static const Method complex_methods[] = {
    {"conjugate()", pyc_complex_conjugate},
    {"__complex__()", complex_exact},
    {"__format__(format_spec, /)", pyc_complex_format},
    {"__getnewargs__()", complex_new_arguments},
    {"__pow__(value, mod=, /)", complex_power},
    {0},
};

static const Property complex_properties[] = {
    {"real", complex_real, pyc_read_only}, {"imag", complex_imaginary, pyc_read_only}, {0}};

Type pyc_complex_type = {
    PYC_TYPE(pyc_complex_type, "complex"),
    .size = sizeof(Complex),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .methods = complex_methods,
    .properties = complex_properties,
    .create = {"complex(real=, imag=)", complex_create},
    .repr = complex_repr,
    .hash = complex_hash,
    .truth = complex_truth,
    .compare = complex_compare,
    .binary = {[PYC_ADD] = complex_add, [PYC_SUB] = complex_sub, [PYC_MUL] = complex_mul,
               [PYC_TRUEDIV] = complex_truediv, [PYC_POW] = pyc_complex_pow},
    .unary = {[PYC_NEG] = complex_neg, [PYC_POS] = complex_exact, [PYC_ABS] = complex_abs},
};
