/* Stripping and padding a str, bytes or bytearray. */
#include "internal.h"

__attribute__((always_inline)) static inline bool is_among(const Str *characters, uint32_t c) {
    if (pyc_likely(characters->width == 1 && characters->length <= BLOCK && c <= 0xFF))
        return bits_within(load_block(characters->data, characters->length) == (uint8_t)c, characters->length);
    return pyc_text_find(characters, str_of(pyc_str_from_code_point(c)), 0, characters->length) >= 0;
}

__attribute__((always_inline)) static inline Value strip(const Str *s, Value characters, bool left, bool right,
                                                         const char *complaint) {
    int64_t start = 0, stop = s->length;
    if (pyc_omitted(characters)) {
        unsigned space = space_class(s);
        while (left && start < stop && item_is(s, start, space)) start++;
        while (right && start < stop && item_is(s, stop - 1, space)) stop--;
    } else {
        Str room;
        const Str *unwanted = operand(s, characters, &room, complaint);
        if (!unwanted) return PYC_NULL;
        while (left && start < stop && is_among(unwanted, at(s, start))) start++;
        while (right && start < stop && is_among(unwanted, at(s, stop - 1))) stop--;
    }
    return piece(s, start, stop);
}

Value pyc_str_strip(Value self, Value characters) {
    return strip(str_of(self), characters, true, true, "strip arg must be None or str");
}

Value pyc_str_lstrip(Value self, Value characters) {
    return strip(str_of(self), characters, true, false, "lstrip arg must be None or str");
}

Value pyc_str_rstrip(Value self, Value characters) {
    return strip(str_of(self), characters, false, true, "rstrip arg must be None or str");
}

static Str *pad(const Str *s, int64_t before, int64_t width, uint32_t fill) {
    Str *result = new_like(s, width, bound_of(s) | fill);
    if (!result) return NULL;
    fill_units(result->data, result->width, 0, fill, before);
    int64_t end = copy_into(result, before, s, 0, s->length);
    fill_units(result->data, result->width, end, fill, width - end);
    return result;
}

static int64_t fill_character(const Str *s, Value fill, const char *method) {
    if (!fill) return ' ';
    if (is_binary(s)) {
        if ((!pyc_is_a(fill, &pyc_bytes_type) && !pyc_is_a(fill, &pyc_bytearray_type)) || pyc_str_length(fill) != 1)
            return pyc_fail(&pyc_TypeError, "%s() argument 2 must be a byte string of length 1, not %s", method,
                            argument_type(fill));
    } else if (!pyc_is_str(fill)) {
        return pyc_fail(&pyc_TypeError, "The fill character must be a unicode character, not %T", fill);
    } else if (pyc_str_length(fill) != 1) {
        return pyc_fail(&pyc_TypeError, "The fill character must be exactly one character long");
    }
    return pyc_str_at(fill, 0);
}

static Value justify(const Str *s, Value width, Value fill, char alignment, const char *method) {
    int64_t total = 0, c;
    if (size_argument(width, &total) < 0 || (c = fill_character(s, fill, method)) < 0) return PYC_NULL;
    if (total <= s->length) return unchanged(s);
    int64_t margin = total - s->length;
    int64_t before = alignment == '<' ? 0 : alignment == '>' ? margin : margin / 2 + (margin & total & 1);
    return (Value)pad(s, before, total, (uint32_t)c);
}

Value pyc_str_center(Value self, Value width, Value fill) { return justify(str_of(self), width, fill, '^', "center"); }

Value pyc_str_ljust(Value self, Value width, Value fill) { return justify(str_of(self), width, fill, '<', "ljust"); }

Value pyc_str_rjust(Value self, Value width, Value fill) { return justify(str_of(self), width, fill, '>', "rjust"); }

Value pyc_str_zfill(Value self, Value width) {
    const Str *s = str_of(self);
    int64_t total = 0;
    if (size_argument(width, &total) < 0) return PYC_NULL;
    if (total <= s->length) return unchanged(s);
    Str *result = pad(s, total - s->length, total, '0');
    if (result && s->length && (at(s, 0) == '-' || at(s, 0) == '+')) {
        put_unit(result->data, result->width, 0, at(s, 0));
        put_unit(result->data, result->width, total - s->length, '0');
    }
    return (Value)result;
}

Value pyc_str_expandtabs(Value self, Value tab_size) {
    const Str *s = str_of(self);
    int size = 8;
    int64_t line_start = 0;
    if (tab_size && pyc_to_c_int(tab_size, &size) < 0) return PYC_NULL;
    if (pyc_text_find(s, &pyc_characters['\t'], 0, s->length) < 0) return unchanged(s);
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++) {
        uint32_t c = at(s, i);
        if (c != '\t') add_char(&builder, c);
        else if (size > 0) pyc_text_add_copies(&builder, ' ', size - (builder.length - line_start) % size);
        if (c == '\n' || c == '\r') line_start = builder.length;
    }
    return pyc_text_finish_like(&builder, s);
}
