/* Reading floats, and their hexadecimal form. */
#include <math.h>

#include "magnitude.h"

const double pyc_powers_of_ten[PYC_EXACT_POWERS_OF_TEN] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                           1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                           1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static inline __attribute__((always_inline)) bool accept(NumericText *text, const char *word) {
    int64_t length = strlen(word);
    if (text->end - text->next < length) return false;
    for (int64_t i = 0; i < length; i++) {
        if (text->next[i] != word[i] && !(word[i] >= 'a' && text->next[i] == word[i] - 'a' + 'A')) return false;
    }
    text->next += length;
    return true;
}

static bool accept_minus(NumericText *text) { return !accept(text, "+") && accept(text, "-"); }

static bool scan_special(NumericText *text, double *out) {
    bool is_infinite = accept(text, "inf");
    if (is_infinite) accept(text, "inity");
    *out = is_infinite ? INFINITY : NAN;
    return is_infinite || accept(text, "nan");
}

/* Appends digits, which single underscores may separate, to a number that sticks at UINT64_MAX. Gives their count. */
static inline int64_t scan_digits(NumericText *text, uint64_t *number) {
    const char *next = text->next, *end = text->end;
    uint64_t n = *number;
    int64_t count = 0;
    for (unsigned digit; next < end; next++) {
        if (pyc_likely((digit = *next - '0') <= 9)) {
            if (pyc_unlikely(n >= UINT64_MAX / 10)) n = UINT64_MAX;
            else n = n * 10 + digit;
            count++;
        } else if (*next != '_' || !count || end - next < 2 || (unsigned)(next[1] - '0') > 9) {
            break;
        }
    }
    text->next = next;
    *number = n;
    return count;
}

/* Reads an exponent after `mark`, if there is one; one too large to matter is clamped. */
static inline __attribute__((always_inline)) int64_t scan_exponent(NumericText *text, const char *mark) {
    NumericText rest = *text;
    if (!accept(&rest, mark)) return 0;
    bool is_negative = accept_minus(&rest);
    uint64_t size = 0;
    if (!scan_digits(&rest, &size)) return 0;
    *text = rest;
    int64_t clamped = size < INT64_MAX / 4 ? size : INT64_MAX / 4;
    return is_negative ? -clamped : clamped;
}

/* By dividing ints. No more than 768 digits can decide the rounding, so one more stands for any others. */
static double convert_exactly(const char *next, const char *end, int64_t exponent) {
    enum { MOST_DIGITS = 800, BEYOND_RANGE = 330 };
    char digits[MOST_DIGITS + 1];
    int count = 0;
    for (; next < end; next++) {
        if (*next < '0' || *next > '9' || (*next == '0' && count == 0)) continue;
        if (count <= MOST_DIGITS) {
            digits[count++] = *next - '0';
        } else {
            digits[MOST_DIGITS] |= *next != '0';
            exponent++;
        }
    }
    if (count == 0 || exponent + count < -BEYOND_RANGE) return 0;
    if (exponent + count > BEYOND_RANGE) return INFINITY;
    BigInt *big = pyc_big_new(count / 19 + 2);
    Value number = pyc_big_finish(big, mpn_set_str(big->limbs, (uint8_t *)digits, count, 10), false);
    Value power = pyc_int_pow(pyc_small(10), pyc_small(pyc_absolute(exponent))), one = pyc_small(1);
    Value quotient = pyc_int_truediv(pyc_int_mul(number, exponent < 0 ? one : power), exponent < 0 ? power : one);
    return quotient ? pyc_float_value(quotient) : (pyc_absorb(&pyc_OverflowError), INFINITY);
}

bool pyc_scan_double(NumericText *text, double *out) {
    NumericText rest = *text;
    bool is_negative = accept_minus(&rest);
    const char *first = rest.next;
    uint64_t digits = 0;
    int64_t whole = scan_digits(&rest, &digits), places = accept(&rest, ".") ? scan_digits(&rest, &digits) : 0;
    if (whole + places > 0) {
        const char *end = rest.next;
        int64_t exponent = scan_exponent(&rest, "e") - places;
        bool is_done = digits != UINT64_MAX && pyc_scale_by_ten(digits, exponent, out);
        if (!is_done) *out = convert_exactly(first, end, exponent);
    } else if (rest.next != first || !scan_special(&rest, out)) {
        return false;
    }
    if (is_negative) *out = -*out;
    *text = rest;
    return true;
}

Value pyc_float_hex(Value self) {
    double x = pyc_float_value(self);
    if (!isfinite(x)) return pyc_float_repr(self);
    const char *sign = signbit(x) ? "-" : "";
    if (x == 0) return pyc_str_format("%s0x0.0p+0", sign);
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    char fraction[14] = {0};
    for (int i = 0; i < 13; i++) fraction[i] = "0123456789abcdef"[bits >> (48 - 4 * i) & 15];
    int exponent = isnormal(x) ? ilogb(x) : -1022;
    return pyc_str_format("%s0x%d.%sp%s%d", sign, isnormal(x) ? 1 : 0, fraction, exponent < 0 ? "" : "+", exponent);
}

/* Appends hex digits to `bits`. Those that do not fit raise the exponent, and leave a trace in the lowest bit. */
static int64_t scan_hex_digits(NumericText *text, uint64_t *bits, int64_t *exponent) {
    int64_t count = 0;
    for (int digit; text->next < text->end && (digit = pyc_digit_value(*text->next)) < 16; text->next++, count++) {
        if (*bits >> 60) {
            *bits |= digit != 0;
            *exponent += 4;
        } else {
            *bits = *bits << 4 | digit;
        }
    }
    return count;
}

Value pyc_float_fromhex(Value type, Value source) {
    if (!pyc_is_str(source)) return pyc_raise(&pyc_TypeError, "bad argument type for built-in operation");
    NumericText text;
    if (pyc_numeric_text(source, &text) < 0) return PYC_NULL;
    bool is_valid = ((Str *)source)->is_ascii && !memchr(text.next, '_', text.end - text.next), overflows = false;
    bool is_negative = accept_minus(&text);
    double x;
    if (!scan_special(&text, &x)) {
        accept(&text, "0x");
        uint64_t bits = 0;
        int64_t exponent = 0, whole = scan_hex_digits(&text, &bits, &exponent);
        int64_t places = accept(&text, ".") ? scan_hex_digits(&text, &bits, &exponent) : 0;
        is_valid &= whole + places > 0;
        x = pyc_scale_to_double(bits, exponent - 4 * places + scan_exponent(&text, "p"));
        overflows = isinf(x);
    }
    if (!is_valid || text.next != text.end) {
        return pyc_raise(&pyc_ValueError, "invalid hexadecimal floating-point string");
    }
    if (overflows) return pyc_raise(&pyc_OverflowError, "hexadecimal value too large to represent as a float");
    Value number = pyc_float(is_negative ? -x : x);
    return type == (Value)&pyc_float_type ? number : pyc_call_with(type, number);
}
