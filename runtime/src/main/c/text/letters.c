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
    if (c < 0x80)
        add_char(builder,
                 char_is(c, mapping == TO_UPPER || mapping == TO_TITLE ? CHAR_LOWER : CHAR_UPPER) ? c ^ 0x20 : c);
    else if (c == CAPITAL_SIGMA && mapping == TO_LOWER && has_cased_neighbour(s, index, -1) &&
             !has_cased_neighbour(s, index, 1))
        add_char(builder, FINAL_SIGMA);
    else pyc_unicode_add_mapped(builder, c, mapping);
}

typedef enum { NO_LETTER, EVERY_LETTER, SMALL_LETTERS, FIRST_LETTER, WORD_STARTS } Capitals;

/* Makes the chosen ASCII letters capital and the others small, a block at a time: allocations are whole blocks. */
static inline Value recase_ascii(const Str *s, Capitals capitals) {
    Str *result = new_like(s, s->length, 0);
    if (!result) return PYC_NULL;
    const uint8_t *from = s->data;
    uint8_t *to = result->data;
    Flags previous = 0;
    for (int64_t i = 0, length = s->length; i < length; i += BLOCK) {
        Block block = load_block(from + i, length - i);
        Flags letters = between(block | 0x20, 'a', 'z');
        Flags after_letter = shifted(previous, letters, 1);
        Flags raised = capitals == EVERY_LETTER    ? letters
                       : capitals == SMALL_LETTERS ? between(block, 'a', 'z')
                       : capitals == WORD_STARTS   ? letters & ~after_letter
                                                   : letters & (Flags){capitals == FIRST_LETTER && !i ? -1 : 0};
        store_block(to + i, (block | ((Block)letters & 0x20)) & ~((Block)raised & 0x20));
        previous = letters;
    }
    return s->is_ascii && s->length == 1 ? pyc_str_item((Value)result, 0) : (Value)result;
}

static inline bool has_ascii_rules(const Str *s) { return s->is_ascii || is_binary(s); }

/* What the first code points become under each mapping, or 0 until that is asked. */
enum { REMEMBERED = 0x600, NEEDS_THOUGHT = 0xFFFF };
static uint16_t recased[TO_FOLDED + 1][REMEMBERED];

/* The one character that another becomes wherever it stands, if that is neither wider nor narrower. */
static uint32_t recase_alone(uint32_t c, CaseMapping mapping) {
    if (!char_is(c, CHAR_CASED)) return c;
    TextBuilder mapped;
    start_text(&mapped);
    add_mapped(&mapped, str_of(pyc_str_from_code_point(c)), 0, mapping);
    const Str result = {.length = mapped.length, mapped.data, .width = (uint8_t)width_for(mapped.widest)};
    bool is_alike = result.length == 1 && result.width == width_for(c) && (at(&result, 0) < 0x80) == (c < 0x80);
    return is_alike && !(c == CAPITAL_SIGMA && mapping == TO_LOWER) ? at(&result, 0) : NEEDS_THOUGHT;
}

static Value recase_with_thought(const Str *s, CaseMapping first, CaseMapping within_word, CaseMapping between_words) {
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++)
        add_mapped(&builder, s, i, i == 0 ? first : item_is(s, i - 1, CHAR_CASED) ? within_word : between_words);
    return pyc_text_finish(&builder);
}

/* Maps the first character, those after a cased one and those after an uncased one, each in their own way. */
static inline __attribute__((always_inline)) Value recase(const Str *s, CaseMapping first, CaseMapping within_word,
                                                          CaseMapping between_words) {
    Str *result = new_str(s->length, bound_of(s));
    if (!result) return PYC_NULL;
    void *to = result->data;
    int64_t i = 0;
    CaseMapping mapping = first;
    FOR_EACH(s, {
        uint32_t mapped = c < REMEMBERED ? recased[mapping][c] : 0;
        if (pyc_unlikely(!mapped)) {
            if ((mapped = recase_alone(c, mapping)) == NEEDS_THOUGHT) break;
            if (c < REMEMBERED) recased[mapping][c] = (uint16_t)mapped;
        }
        put_unit(to, sizeof *from, i++, mapped);
        mapping = within_word == between_words || pyc_unicode_is(c, CHAR_CASED) ? within_word : between_words;
    })
    return i == s->length ? (Value)result : recase_with_thought(s, first, within_word, between_words);
}

static Value map_beyond_ascii(const Str *s, CaseMapping first, CaseMapping rest) {
    return recase(s, first, rest, rest);
}

static inline Value map_all(const Str *s, CaseMapping mapping) {
    if (has_ascii_rules(s)) return recase_ascii(s, mapping == TO_UPPER ? EVERY_LETTER : NO_LETTER);
    return map_beyond_ascii(s, mapping, mapping);
}

Value pyc_str_lower(Value self) { return map_all(str_of(self), TO_LOWER); }

Value pyc_str_upper(Value self) { return map_all(str_of(self), TO_UPPER); }

Value pyc_str_casefold(Value self) { return map_all(str_of(self), TO_FOLDED); }

Value pyc_str_swapcase(Value self) {
    const Str *s = str_of(self);
    if (has_ascii_rules(s)) return recase_ascii(s, SMALL_LETTERS);
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++) {
        if (item_is(s, i, CHAR_UPPER | CHAR_LOWER))
            add_mapped(&builder, s, i, item_is(s, i, CHAR_UPPER) ? TO_LOWER : TO_UPPER);
        else add_char(&builder, at(s, i));
    }
    return pyc_text_finish(&builder);
}

Value pyc_str_capitalize(Value self) {
    const Str *s = str_of(self);
    return has_ascii_rules(s) ? recase_ascii(s, FIRST_LETTER) : map_beyond_ascii(s, TO_TITLE, TO_LOWER);
}

Value pyc_str_title(Value self) {
    const Str *s = str_of(self);
    return has_ascii_rules(s) ? recase_ascii(s, WORD_STARTS) : recase(s, TO_TITLE, TO_LOWER, TO_TITLE);
}

static bool all_beyond_ascii(const Str *s, int64_t start, unsigned classes) {
    const Str rest = {.length = s->length - start, address(s, start), .width = s->width};
    FOR_EACH(&rest, if (!pyc_unicode_is(c, classes)) return false)
    return true;
}

static inline bool all_from(const Str *s, int64_t start, unsigned classes) {
    if (has_ascii_rules(s)) {
        const uint8_t *bytes = s->data;
        for (int64_t i = start; i < s->length; i++)
            if (!(pyc_ascii_classes[bytes[i]] & classes)) return false;
        return true;
    }
    return all_beyond_ascii(s, start, classes);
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
