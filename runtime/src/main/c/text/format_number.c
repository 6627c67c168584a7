/* Laying out ints, floats and complex numbers as a format specification says. */
#include <limits.h>
#include <math.h>

#include "format.h"

/* A number's text: the sign and base, the digits that may be grouped, and what follows them. */
typedef struct Numeral {
    bool is_negative;
    char base; /* the letter after "0", or 0 */
    const char *digits;
    int64_t digit_count, length;
} Numeral;

static void add_grouped(TextBuilder *out, const Numeral *n, int64_t count, int group, char separator) {
    int64_t length = count + (count - 1) / group;
    void *units = extend(out, length, 0);
    int width = width_for(out->widest), in_group = 0;
    for (int64_t digit = n->digit_count; units && length;) {
        bool is_separator = in_group++ == group;
        put_unit(units, width, --length, (uint32_t)(is_separator ? separator : digit ? n->digits[--digit] : '0'));
        if (is_separator) in_group = 0;
    }
}

static void add_any_numeral(TextBuilder *out, const Spec *spec, const Numeral *n, int64_t least_digits) {
    char sign = n->is_negative ? '-' : spec->sign == '-' ? 0 : spec->sign;
    int64_t others = (sign != 0) + (n->base ? 2 : 0) + n->length - n->digit_count;
    int64_t count = larger(n->digit_count, least_digits), separators = 0;
    int group = !spec->grouping || !n->digit_count ? 0 : is_one_of(spec->type, "boxX") ? 4 : 3;
    if (group) {
        int64_t room = spec->width - others; /* zeros that pad are grouped too */
        if (spec->fill == '0' && spec->align == '=') count = larger(count, room - (room - 1) / (group + 1));
        separators = (count - 1) / group;
    }
    int64_t padding = larger(spec->width - others - count - separators, 0), before = padding_before(spec, padding);
    if (before) pyc_text_add_copies(out, spec->fill, before);
    if (sign) add_char(out, (uint32_t)sign);
    if (n->base) pyc_text_add_ascii(out, (char[]){'0', n->base}, 2);
    if (padding && spec->align == '=') pyc_text_add_copies(out, spec->fill, before = padding);
    if (group) add_grouped(out, n, count, group, spec->grouping);
    else if (count > n->digit_count) pyc_text_add_copies(out, '0', count - n->digit_count);
    int64_t done = group ? n->digit_count : 0;
    pyc_text_add_ascii(out, n->digits + done, n->length - done);
    if (padding > before) pyc_text_add_copies(out, spec->fill, padding - before);
}

/* The usual layout is a sign and the text, with any padding but grouped zeros. */
static inline bool is_usual(const TextBuilder *out, const Spec *spec) {
    return !spec->grouping && !spec->sign && (out->widest | spec->fill) <= 0x7F;
}

/* Adds all of that but the text itself, and gives the place for it; NULL on failure. */
static inline char *lay_out(TextBuilder *out, const Spec *spec, bool is_negative, char base, int64_t text_length) {
    int64_t prefix = is_negative + (base ? 2 : 0), length = prefix + text_length;
    int64_t padding = larger(spec->width - length, 0);
    int64_t before = spec->align == '=' ? padding : padding_before(spec, padding);
    char *start = extend(out, length + padding, 0);
    if (!start) return NULL;
    if (padding) put_copies((uint8_t *)start, (uint8_t)spec->fill, length + padding);
    char *sign = spec->align == '=' ? start : start + before;
    if (is_negative) *sign = '-';
    if (base) memcpy(sign + is_negative, (char[]){'0', base}, 2);
    return start + before + prefix;
}

static void add_numeral(TextBuilder *out, const Spec *spec, const Numeral *n, int64_t least_digits) {
    if (!is_usual(out, spec) || least_digits > 0) return add_any_numeral(out, spec, n, least_digits);
    char *to = lay_out(out, spec, n->is_negative, n->base, n->length);
    if (to) copy_bytes(to, n->digits, n->length);
}

static void to_upper_case(char *text, int64_t length) {
    for (int64_t i = 0; i < length; i++)
        if (char_is((uint32_t)text[i], CHAR_LOWER)) text[i] ^= 0x20;
}

void pyc_text_add_int(TextBuilder *builder, int64_t n) {
    int length = int_length(n);
    if (pyc_unlikely(builder->widest > 0xFF)) return pyc_text_add(builder, int_text(n));
    void *to = extend(builder, length, 0);
    if (to) write_int(n, length, to);
}

/* `bits` for each digit, or 0 for decimal. */
static inline int digit_count(uint64_t n, int bits) {
    int top = 63 - __builtin_clzll(n | 1);
    return !bits ? pyc_decimal_length(n) : 1 + (bits == 4 ? top / 4 : bits == 3 ? top / 3 : top);
}

static inline void write_digits(uint64_t n, int bits, bool is_upper, int count, char *to) {
    const char *alphabet = is_upper ? "0123456789ABCDEF" : "0123456789abcdef";
    if (!bits) pyc_write_last_digits(n, count, to + count);
    for (; bits && count; n >>= bits) to[--count] = alphabet[n & ((1u << bits) - 1)];
}

void pyc_spec_add_int(TextBuilder *out, const Spec *spec, Value integer) {
    int bits = spec->type == 'b' ? 1 : spec->type == 'o' ? 3 : spec->type == 'x' || spec->type == 'X' ? 4 : 0;
    char base = bits && spec->is_alternate ? (char)spec->type : 0;
    char room[64], *start = room, *end;
    if (pyc_is_small(integer)) {
        uint64_t n = magnitude(pyc_small_value(integer));
        int count = digit_count(n, bits);
        bool is_in_place = is_usual(out, spec) && spec->precision <= 0;
        if (is_in_place && !(start = lay_out(out, spec, pyc_small_value(integer) < 0, base, count))) return;
        write_digits(n, bits, spec->type == 'X', count, start);
        if (is_in_place) return;
        end = start + count;
    } else {
        Value digits = pyc_int_digits(integer, bits ? 1 << bits : 10);
        if (digits && spec->type == 'X') digits = pyc_str_upper(digits);
        if (!digits) return fail(out, digits);
        start = str_of(digits)->data;
        end = start + pyc_str_length(digits);
    }
    add_numeral(out, spec, &(Numeral){pyc_int_sign(integer) < 0, base, start, end - start, end - start},
                spec->precision);
}

/* %g, or with no precision the digits of repr. `like_repr` keeps a digit after the point, as a type-less spec does. */
static int64_t write_general(double x, int precision, bool is_alternate, bool like_repr, char *digits, char *to) {
    int point, count = pyc_float_digits(x, precision, digits, &point);
    while (count > 1 && digits[count - 1] == '0') count--;
    bool has_exponent = point <= -4 || point > (precision ? precision - like_repr : 16);
    int whole = has_exponent ? 1 : point, last = (int)larger(is_alternate ? larger(precision, count) : count, whole);
    if (like_repr && !has_exponent && last == whole) last++;
    char *start = to;
    if (whole <= 0) *to++ = '0';
    for (int i = (int)smaller(whole, 0); i < last; i++) {
        if (i == whole) *to++ = '.';
        *to++ = i >= 0 && i < count ? digits[i] : '0';
    }
    if (is_alternate && last == whole) *to++ = '.';
    return to - start + (has_exponent ? pyc_write_exponent(point - 1, to) : 0);
}

static int64_t write_magnitude(double x, const Spec *spec, char *text, char *scratch) {
    int precision = spec->precision < 0 ? 6 : (int)spec->precision;
    bool needs_point = spec->is_alternate && !precision;
    int64_t length;
    if (!isfinite(x)) {
        memcpy(text, isnan(x) ? "nan" : "inf", 3);
        return 3;
    }
    switch (spec->type) {
    case 'f':
    case 'F':
    case '%':
        length = pyc_write_fixed(x, precision, text);
        if (needs_point) text[length++] = '.';
        return length;
    case 'e':
    case 'E':
        length = pyc_write_scientific(x, precision, text + needs_point);
        if (needs_point) memcpy(text, (char[]){text[1], '.'}, 2);
        return length + needs_point;
    default: /* 'r' is the type-less form of a complex number's parts */
        precision = spec->precision < 0 && (!spec->type || spec->type == 'r') ? 0 : (int)larger(precision, 1);
        return write_general(x, precision, spec->is_alternate, !spec->type, scratch, text);
    }
}

static __attribute__((noinline)) void add_any_double(TextBuilder *out, const Spec *spec, double x) {
    if (spec->precision > INT_MAX) return fail(out, pyc_raise(&pyc_ValueError, "precision too big"));
    enum { USUAL_PRECISION = 40 };
    int64_t size = PYC_FLOAT_ROOM + larger(spec->precision, USUAL_PRECISION) + 2;
    char room[2 * (PYC_FLOAT_ROOM + USUAL_PRECISION + 2)];
    char *text = spec->precision <= USUAL_PRECISION ? room : pyc_try_allocate(0, size, 2, false);
    if (!text) return fail(out, PYC_NULL);
    Numeral n = {.is_negative = signbit(x) && !isnan(x), .digits = text};
    n.length = write_magnitude(fabs(spec->type == '%' ? x * 100 : x), spec, text, text + size);
    if (spec->type == '%') text[n.length++] = '%';
    if (spec->type == 'E' || spec->type == 'F' || spec->type == 'G') to_upper_case(text, n.length);
    while (spec->grouping && n.digit_count < n.length && is_ascii_digit((uint32_t)text[n.digit_count])) n.digit_count++;
    if (spec->no_negative_zero && is_ascii_digit((uint32_t)*text)) {
        int64_t i = 0;
        while (i < n.length && (text[i] == '0' || text[i] == '.')) i++;
        n.is_negative &= i < n.length && is_ascii_digit((uint32_t)text[i]);
    }
    add_numeral(out, spec, &n, 0);
}

void pyc_spec_add_double(TextBuilder *out, const Spec *spec, double x) {
    uint64_t scaled;
    bool is_fixed = spec->type == 'f' && spec->precision >= 0 && !spec->no_negative_zero && !spec->is_alternate;
    if (!is_fixed || !is_usual(out, spec) || !pyc_round_scaled(x, spec->precision, &scaled))
        return add_any_double(out, spec, x);
    int places = (int)spec->precision, length = pyc_pointed_length(scaled, places);
    char *to = lay_out(out, spec, signbit(x), 0, length);
    if (to) pyc_write_pointed(scaled, places, length, to);
}

static inline bool is_float_type(uint32_t type) {
    return type == 'f' || type == 'F' || type == 'e' || type == 'E' || type == 'g' || type == 'G' || type == '%';
}

static void format_character(TextBuilder *out, const Spec *spec, Value integer) {
    int64_t c;
    if (spec->sign || spec->is_alternate)
        return fail(out, pyc_raise(&pyc_ValueError, "%s not allowed with integer format specifier 'c'",
                                   spec->sign ? "Sign" : "Alternate form (#)"));
    if (!pyc_int_to_int64(integer, &c))
        return fail(out, pyc_raise(&pyc_OverflowError, "Python int too large to convert to C long"));
    if ((uint64_t)c > MAX_CODE_POINT) return fail(out, pyc_raise(&pyc_OverflowError, "%%c arg not in range(0x110000)"));
    Spec layout = *spec;
    if (layout.align == '=') layout.align = '>';
    pyc_spec_add_text(out, &layout, pyc_str_from_code_point((uint32_t)c));
}

void pyc_spec_format_int(TextBuilder *out, const Spec *spec, Value integer) {
    double x;
    if (is_float_type(spec->type)) {
        if (pyc_to_double(integer, &x) < 0) out->failed = true;
        else pyc_spec_add_double(out, spec, x);
    } else if (spec->type && spec->type != 'd' && !is_one_of(spec->type, "xXbonc")) {
        out->failed = pyc_spec_refuse_type(spec, integer);
    } else if (spec->precision >= 0 || spec->no_negative_zero) {
        fail(out, pyc_raise(&pyc_ValueError, "%s not allowed in integer format specifier",
                            spec->precision >= 0 ? "Precision" : "Negative zero coercion (z)"));
    } else if (spec->type == 'c') {
        format_character(out, spec, integer);
    } else {
        pyc_spec_add_int(out, spec, integer);
    }
}

void pyc_spec_format_float(TextBuilder *out, const Spec *spec, Value number) {
    if (is_float_type(spec->type) || !spec->type || spec->type == 'n')
        pyc_spec_add_double(out, spec, pyc_float_value(number));
    else out->failed = pyc_spec_refuse_type(spec, number);
}

static void format_complex(TextBuilder *out, const Spec *spec, Value number) {
    const Complex *z = (Complex *)number;
    if (spec->type && !is_one_of(spec->type, "eEfFgGn"))
        return (void)(out->failed = pyc_spec_refuse_type(spec, number));
    if (spec->fill == '0' || spec->align == '=')
        return fail(out, pyc_raise(&pyc_ValueError, "%s is not allowed in complex format specifier",
                                   spec->fill == '0' ? "Zero padding" : "'=' alignment flag"));
    Spec part = *spec;
    part.width = -1;
    if (!spec->type) part.type = 'r';
    bool shows_real = spec->type || z->real != 0 || signbit(z->real), has_brackets = shows_real && !spec->type;
    TextBuilder text = {0};
    if (has_brackets) add_char(&text, '(');
    if (shows_real) {
        pyc_spec_add_double(&text, &part, z->real);
        part.sign = '+';
    }
    pyc_spec_add_double(&text, &part, z->imaginary);
    pyc_text_add_c(&text, has_brackets ? "j)" : "j");
    pyc_spec_add_text(out, &(Spec){.fill = spec->fill, .align = spec->align, .width = spec->width, .precision = -1},
                      pyc_text_finish(&text));
}

static Value format_number(Value self, Value text, const Type *type) {
    Spec spec;
    if (!spec_argument(text)) return PYC_NULL;
    if (!pyc_str_length(text)) return pyc_str(self);
    if (pyc_spec_parse(&spec, str_of(text), 0, pyc_str_length(text), self) < 0) return PYC_NULL;
    TextBuilder out = {0};
    if (type == &pyc_int_type) pyc_spec_format_int(&out, &spec, self);
    else if (type == &pyc_float_type) pyc_spec_format_float(&out, &spec, self);
    else format_complex(&out, &spec, self);
    return pyc_text_finish(&out);
}

Value pyc_int_format(Value self, Value spec) { return format_number(self, spec, &pyc_int_type); }

Value pyc_float_format(Value self, Value spec) { return format_number(self, spec, &pyc_float_type); }

Value pyc_complex_format(Value self, Value spec) { return format_number(self, spec, &pyc_complex_type); }
