/* format(): reading a format specification, and applying it to a str. */
#include "format.h"

static inline bool is_alignment(uint32_t c) { return c == '<' || c == '>' || c == '^' || c == '='; }

static inline int64_t read_number(const Str *text, int64_t *index, int64_t stop) {
    int64_t number = -1;
    for (; *index < stop; ++*index) {
        uint32_t c = at(text, *index);
        int digit = is_ascii_digit(c) ? (int)(c - '0') : c < 0x80 ? -1 : pyc_unicode_decimal_value(c);
        if (digit < 0) break;
        if (__builtin_mul_overflow(larger(number, 0), 10, &number) || __builtin_add_overflow(number, digit, &number)) {
            pyc_raise(&pyc_ValueError, "Too many decimal digits in format string");
            return -2;
        }
    }
    return number;
}

int64_t pyc_spec_number(const Str *text, int64_t *index, int64_t stop) { return read_number(text, index, stop); }

static Value quoted_type(uint32_t type) { return pyc_str_format(type > 32 && type < 128 ? "'%c'" : "'\\x%x'", type); }

int pyc_spec_refuse_type(const Spec *spec, Value value) {
    return pyc_fail(&pyc_ValueError, "Unknown format code %S for object of type '%T'", quoted_type(spec->type), value);
}

int pyc_spec_parse(Spec *spec, const Str *text, int64_t i, int64_t stop, Value value) {
#define NEXT (i < stop ? at(text, i) : 0)
    *spec = (Spec){.fill = ' ', .precision = -1};
    bool is_text = pyc_is_pointer(value) && pyc_is_str(value);
    bool has_fill = stop - i >= 2 && is_alignment(at(text, i + 1));
    if (has_fill) spec->fill = at(text, i++);
    if (is_alignment(NEXT)) spec->align = (char)at(text, i++);
    if (NEXT == '+' || NEXT == '-' || NEXT == ' ') spec->sign = (char)at(text, i++);
    i += spec->no_negative_zero = NEXT == 'z';
    i += spec->is_alternate = NEXT == '#';
    if (!has_fill && NEXT == '0') {
        spec->fill = at(text, i++);
        if (!spec->align && !is_text) spec->align = '=';
    }
    if ((spec->width = read_number(text, &i, stop)) < -1) return -1;
    if (NEXT == ',' || NEXT == '_') {
        spec->grouping = (char)at(text, i++);
        if (NEXT == (spec->grouping == ',' ? '_' : ','))
            return pyc_fail(&pyc_ValueError, "Cannot specify both ',' and '_'.");
    }
    if (NEXT == '.') {
        i++;
        spec->precision = read_number(text, &i, stop);
        if (spec->precision < 0)
            return spec->precision < -1 ? -1 : pyc_fail(&pyc_ValueError, "Format specifier missing precision");
    }
    if (stop - i > 1)
        return pyc_fail(&pyc_ValueError, "Invalid format specifier '%S' for object of type '%T'", text, value);
    spec->type = i < stop ? NEXT : is_text ? 's' : 0;
    if (i < stop && !spec->type) return pyc_spec_refuse_type(spec, value);
    if (!spec->align) spec->align = is_text ? '<' : '>';
    if (spec->grouping && spec->type && !is_one_of(spec->type, spec->grouping == '_' ? "dfeEgG%FboxX" : "dfeEgG%F"))
        return pyc_fail(&pyc_ValueError, "Cannot specify '%c' with %S.", spec->grouping, quoted_type(spec->type));
    return 0;
#undef NEXT
}

void pyc_spec_add_text(TextBuilder *out, const Spec *spec, Value text) {
    if (!text) return fail(out, text);
    int64_t length = spec->precision < 0 ? pyc_str_length(text) : smaller(pyc_str_length(text), spec->precision);
    int64_t padding = larger(spec->width - length, 0), before = padding_before(spec, padding);
    if (pyc_likely(str_of(text)->is_ascii && (out->widest | spec->fill) <= 0xFF)) {
        uint8_t *to = extend(out, length + padding, padding ? spec->fill : 0);
        if (!to) return;
        to = put_bytes(put_copies(to, (uint8_t)spec->fill, before), str_of(text)->data, length);
        put_copies(to, (uint8_t)spec->fill, padding - before);
        return;
    }
    pyc_text_add_copies(out, spec->fill, before);
    pyc_text_add_piece(out, text, 0, length);
    pyc_text_add_copies(out, spec->fill, padding - before);
}

static void format_str(TextBuilder *out, const Spec *spec, Value text) {
    const char *refused = spec->sign == ' '        ? "Space"
                          : spec->sign             ? "Sign"
                          : spec->no_negative_zero ? "Negative zero coercion (z)"
                          : spec->is_alternate     ? "Alternate form (#)"
                          : spec->align == '='     ? "'=' alignment"
                                                   : NULL;
    if (spec->type != 's') out->failed = pyc_spec_refuse_type(spec, text);
    else if (refused) fail(out, pyc_raise(&pyc_ValueError, "%s not allowed in string format specifier", refused));
    else pyc_spec_add_text(out, spec, text);
}

Value pyc_str_format_spec(Value self, Value text) {
    Spec spec;
    if (!spec_argument(text)) return PYC_NULL;
    if (!pyc_str_length(text)) return pyc_str(self);
    if (pyc_spec_parse(&spec, str_of(text), 0, pyc_str_length(text), self) < 0) return PYC_NULL;
    TextBuilder out;
    start_text(&out);
    format_str(&out, &spec, self);
    return finish_text(&out);
}

static inline bool has_plain_format(Value value) { return !pyc_is_pointer(value) || pyc_is_exact_str(value); }

static Value call_format(Value value, Value spec) {
    Value result = spec ? pyc_call_special(PYC_NAME("__format__"), (Value[]){value, spec}, 2) : PYC_NULL;
    if (result == PYC_DONE) return pyc_raise(&pyc_TypeError, "Type %T doesn't define __format__", value);
    if (!result || pyc_is_str(result)) return result;
    return pyc_raise(&pyc_TypeError, "__format__ must return a str, not %T", result);
}

static inline void format_plain(TextBuilder *out, const Spec *spec, Value value) {
    if (!spec) out->failed = true;
    else if (pyc_is_small(value)) pyc_spec_format_int(out, spec, value);
    else if (pyc_is_pointer(value)) format_str(out, spec, value);
    else pyc_spec_format_float(out, spec, value);
}

void pyc_format_into(TextBuilder *out, Value value, const Str *text, int64_t start, int64_t stop) {
    Spec spec;
    if (!has_plain_format(value)) {
        pyc_text_add(out, call_format(value, piece(text, start, stop)));
    } else if (start == stop) {
        if (pyc_is_small(value)) pyc_text_add_int(out, pyc_small_value(value));
        else pyc_text_add(out, pyc_is_pointer(value) ? value : pyc_float_repr(value));
    } else if (pyc_spec_parse(&spec, text, start, stop, value) < 0) {
        /* Again on the specification alone, which the complaint may quote. */
        if (stop - start < text->length && pyc_absorb(&pyc_ValueError)) call_format(value, piece(text, start, stop));
        out->failed = true;
    } else {
        format_plain(out, &spec, value);
    }
}

/* The specifications of f-strings are constants, and are read only once. Interned strings are never freed. */
static inline const Spec *known_spec(Value text, Value value) {
    enum { KEPT = 128 };
    static struct {
        Value key;
        Spec spec;
    } known[KEPT];
    Value key = text | pyc_is_pointer(value); /* a str has other defaults than a number */
    size_t slot = (pyc_str_hash(text) + pyc_is_pointer(value)) % KEPT;
    if (pyc_unlikely(known[slot].key != key)) {
        known[slot].key = PYC_NULL;
        if (pyc_spec_parse(&known[slot].spec, str_of(text), 0, pyc_str_length(text), value) < 0) return NULL;
        known[slot].key = key;
    }
    return &known[slot].spec;
}

Value pyc_op_format(Value value, Value text) {
    if (!has_plain_format(value)) return call_format(value, text ? text : PYC_EMPTY_STR);
    if (!text || !pyc_str_length(text)) {
        if (!pyc_is_small(value)) return pyc_is_pointer(value) ? value : pyc_float_repr(value);
        return int_text(pyc_small_value(value));
    }
    TextBuilder out;
    Str *result = start_short_text(&out, BLOCK);
    if (pyc_likely(str_of(text)->is_interned)) format_plain(&out, known_spec(text, value), value);
    else pyc_format_into(&out, value, str_of(text), 0, pyc_str_length(text));
    return finish_short_text(&out, result);
}

Value pyc_builtin_format(Value value, Value spec) {
    if (!spec || pyc_is_str(spec)) return pyc_op_format(value, spec);
    return pyc_raise(&pyc_TypeError, "format() argument 2 must be str, not %s", argument_type(spec));
}
