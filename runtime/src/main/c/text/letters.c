/* Case conversion and the is...() tests of a str, bytes or bytearray. */
#include "internal.h"

enum { CAPITAL_SIGMA = 0x3A3, FINAL_SIGMA = 0x3C2 };

static bool has_cased_neighbour(const Str *s, int64_t index, int direction) {
    do index += direction;
    while (index >= 0 && index < s->length && item_is(s, index, CHAR_CASE_IGNORABLE));
    return index >= 0 && index < s->length && item_is(s, index, CHAR_CASED);
}

static inline void add_mapped(TextBuilder *builder, const Str *s, int64_t index, CaseMapping mapping) {
    uint32_t c = at(s, index);
    if (c >= 0x80 && is_binary(s)) add_char(builder, c);
    else if (c == CAPITAL_SIGMA && mapping == TO_LOWER && has_cased_neighbour(s, index, -1) && !has_cased_neighbour(s, index, 1))
        add_char(builder, FINAL_SIGMA);
    else pyc_unicode_add_mapped(builder, c, mapping);
}

/* Flips the case of the 26 letters from `first`, eight bytes at a time: blocks are whole granules. */
static Value flip_ascii(const Str *s, uint8_t first) {
    const uint64_t ones = UINT64_C(0x0101010101010101), high_bits = ones << 7;
    if (s->length == 1 && s->is_ascii) return pyc_str_from_code_point(at(s, 0) - first < 26 ? at(s, 0) ^ 0x20 : at(s, 0));
    Str *result = new_like(s, s->length, 0);
    if (!result) return PYC_NULL;
    uint8_t *to = result->data;
    copy_bytes(to, s->data, s->length);
    for (int64_t i = 0, length = s->length; i < length; i += 8) {
        uint64_t word = load64(to + i), low = word & ~high_bits;
        uint64_t in_range = (low + (0x80u - first) * ones) & ~(low + (0x80u - first - 26) * ones) & ~word & high_bits;
        word ^= in_range >> 2;
        memcpy(to + i, &word, sizeof word);
    }
    return (Value)result;
}

static inline Value map_all(const Str *s, CaseMapping mapping) {
    if (s->is_ascii || is_binary(s)) return flip_ascii(s, mapping == TO_UPPER ? 'a' : 'A');
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++) add_mapped(&builder, s, i, mapping);
    return pyc_text_finish(&builder);
}

Value pyc_str_lower(Value self) { return map_all(str_of(self), TO_LOWER); }

Value pyc_str_upper(Value self) { return map_all(str_of(self), TO_UPPER); }

Value pyc_str_casefold(Value self) { return map_all(str_of(self), TO_FOLDED); }

Value pyc_str_swapcase(Value self) {
    const Str *s = str_of(self);
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++) {
        if (item_is(s, i, CHAR_UPPER | CHAR_LOWER)) add_mapped(&builder, s, i, item_is(s, i, CHAR_UPPER) ? TO_LOWER : TO_UPPER);
        else add_char(&builder, at(s, i));
    }
    return pyc_text_finish_like(&builder, s);
}

/* Lowers all but the first character, and if `every_word` all but those that follow an uncased one. */
static Value capitalise(const Str *s, bool every_word) {
    if (s->length > 1 && (s->is_ascii || is_binary(s))) {
        Str *result = str_of(flip_ascii(s, 'A'));
        if (!result) return PYC_NULL;
        uint8_t *bytes = result->data;
        bool in_word = false;
        for (int64_t i = 0, stop = every_word ? s->length : 1; i < stop; i++) {
            bool is_letter = (uint8_t)(bytes[i] - 'a') < 26;
            bytes[i] ^= (is_letter & !in_word) << 5;
            in_word = is_letter;
        }
        return (Value)result;
    }
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++)
        add_mapped(&builder, s, i, i == 0 || (every_word && !item_is(s, i - 1, CHAR_CASED)) ? TO_TITLE : TO_LOWER);
    return pyc_text_finish_like(&builder, s);
}

Value pyc_str_capitalize(Value self) { return capitalise(str_of(self), false); }

Value pyc_str_title(Value self) { return capitalise(str_of(self), true); }

static inline bool all_from(const Str *s, int64_t start, unsigned classes) {
    for (int64_t i = start; i < s->length; i++)
        if (!item_is(s, i, classes)) return false;
    return true;
}

static inline Value consists_of(Value self, unsigned classes) {
    const Str *s = str_of(self);
    if (s->length == 1 && s->is_ascii) return pyc_bool(pyc_ascii_classes[*(uint8_t *)s->data] & classes);
    return pyc_bool(s->length && all_from(s, 0, classes));
}

Value pyc_str_isalnum(Value self) { return consists_of(self, CHAR_ALNUM); }

Value pyc_str_isalpha(Value self) { return consists_of(self, CHAR_ALPHA); }

Value pyc_str_isdecimal(Value self) { return consists_of(self, CHAR_DECIMAL); }

Value pyc_str_isdigit(Value self) { return consists_of(self, CHAR_DIGIT); }

Value pyc_str_isnumeric(Value self) { return consists_of(self, CHAR_NUMERIC); }

Value pyc_str_isspace(Value self) { return consists_of(self, space_class(str_of(self))); }

Value pyc_str_isprintable(Value self) { return pyc_bool(all_from(str_of(self), 0, CHAR_PRINTABLE)); }

Value pyc_str_isidentifier(Value self) {
    const Str *s = str_of(self);
    return pyc_bool(s->length && item_is(s, 0, CHAR_NAME_START) && all_from(s, 1, CHAR_NAME_PART));
}

Value pyc_str_isascii(Value self) {
    const Str *s = str_of(self);
    return pyc_bool(is_binary(s) ? pyc_text_ascii_prefix(s->data, s->length) == s->length : s->is_ascii);
}

static inline Value has_only_case(const Str *s, unsigned wanted) {
    bool found = false;
    for (int64_t i = 0; i < s->length; i++) {
        if (item_is(s, i, CHAR_CASED & ~wanted)) return PYC_FALSE;
        found = found || item_is(s, i, wanted);
    }
    return pyc_bool(found);
}

Value pyc_str_islower(Value self) { return has_only_case(str_of(self), CHAR_LOWER); }

Value pyc_str_isupper(Value self) { return has_only_case(str_of(self), CHAR_UPPER); }

Value pyc_str_istitle(Value self) {
    const Str *s = str_of(self);
    bool found = false, in_word = false;
    for (int64_t i = 0; i < s->length; i++) {
        bool is_capital = item_is(s, i, CHAR_UPPER | CHAR_TITLE), is_small = item_is(s, i, CHAR_LOWER);
        if (in_word ? is_capital : is_small) return PYC_FALSE;
        in_word = is_capital || is_small;
        found |= in_word;
    }
    return pyc_bool(found);
}
