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

/* What the first code points become in lower and in upper case, or 0 until that is asked. */
enum { REMEMBERED = 0x600, NEEDS_THOUGHT = 0xFFFF };
static uint16_t recased[2][REMEMBERED];

/* The one character that another becomes wherever it stands, if that is neither wider nor narrower. */
static uint32_t recase_alone(uint32_t c, bool raises) {
    if (!char_is(c, CHAR_CASED)) return c;
    if (c < 0x80) return raises ? c & ~0x20 : c | 0x20;
    TextBuilder mapped;
    start_text(&mapped);
    pyc_unicode_add_mapped(&mapped, c, raises ? TO_UPPER : TO_LOWER);
    bool is_alike = mapped.length == 1 && mapped.widest >= 0x80 && width_for(mapped.widest) == width_for(c);
    if (!is_alike || (c == CAPITAL_SIGMA && !raises)) return NEEDS_THOUGHT;
    return at(&(Str){.data = mapped.data, .width = (uint8_t)width_for(c)}, 0);
}

/* Changes a string character for character; PYC_DONE if it has one that needs more thought. */
static Value recase_simply(const Str *s, bool raises) {
    Str *result = new_str(s->length, bound_of(s));
    if (!result) return PYC_NULL;
    uint16_t *known = recased[raises];
    void *to = result->data;
    int64_t i = 0;
    FOR_EACH(s, {
        uint32_t mapped = c < REMEMBERED ? known[c] : 0;
        if (pyc_unlikely(!mapped)) {
            if ((mapped = recase_alone(c, raises)) == NEEDS_THOUGHT) return PYC_DONE;
            if (c < REMEMBERED) known[c] = (uint16_t)mapped;
        }
        put_unit(to, sizeof *from, i++, mapped);
    })
    return (Value)result;
}

static inline Value map_all(const Str *s, CaseMapping mapping) {
    if (has_ascii_rules(s)) return recase_ascii(s, mapping == TO_UPPER ? EVERY_LETTER : NO_LETTER);
    Value simple = mapping == TO_FOLDED ? PYC_DONE : recase_simply(s, mapping == TO_UPPER);
    if (simple != PYC_DONE) return simple;
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++) add_mapped(&builder, s, i, mapping);
    return pyc_text_finish(&builder);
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

/* Lowers all but the first character, and if `every_word` all but those that follow an uncased one. */
static inline Value capitalise(const Str *s, bool every_word) {
    if (has_ascii_rules(s)) return recase_ascii(s, every_word ? WORD_STARTS : FIRST_LETTER);
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++)
        add_mapped(&builder, s, i, i == 0 || (every_word && !item_is(s, i - 1, CHAR_CASED)) ? TO_TITLE : TO_LOWER);
    return pyc_text_finish(&builder);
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
