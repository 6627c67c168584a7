/* The properties and case mappings of code points: a table for ASCII, and libunistring beyond it. */
#include <unicase.h>
#include <unictype.h>

#include "internal.h"

enum {
    SIGN = CHAR_PRINTABLE,
    LETTER = SIGN | CHAR_ALPHA | CHAR_NAME_START | CHAR_NAME_PART,
    BLANK = CHAR_SPACE | CHAR_BYTE_SPACE,
    NEWLINE = BLANK | CHAR_LINE_END | CHAR_BYTE_LINE_END,
};

const uint16_t pyc_ascii_classes[256] = {
    ['\t'] = BLANK,
    ['\n'] = NEWLINE,
    ['\v' ... '\f'] = BLANK | CHAR_LINE_END,
    ['\r'] = NEWLINE,
    [0x1C ... 0x1E] = CHAR_SPACE | CHAR_LINE_END,
    [0x1F] = CHAR_SPACE,
    [' '] = BLANK | SIGN,
    ['!' ... '&'] = SIGN,
    ['\''] = SIGN | CHAR_CASE_IGNORABLE,
    ['(' ... '-'] = SIGN,
    ['.'] = SIGN | CHAR_CASE_IGNORABLE,
    ['/'] = SIGN,
    ['0' ... '9'] = SIGN | CHAR_DECIMAL | CHAR_DIGIT | CHAR_NUMERIC | CHAR_NAME_PART,
    [':'] = SIGN | CHAR_CASE_IGNORABLE,
    [';' ... '@'] = SIGN,
    ['A' ... 'Z'] = LETTER | CHAR_UPPER,
    ['[' ... ']'] = SIGN,
    ['^'] = SIGN | CHAR_CASE_IGNORABLE,
    ['_'] = SIGN | CHAR_NAME_START | CHAR_NAME_PART,
    ['`'] = SIGN | CHAR_CASE_IGNORABLE,
    ['a' ... 'z'] = LETTER | CHAR_LOWER,
    ['{' ... '~'] = SIGN,
};

static bool in_categories(uint32_t c, uint32_t mask) { return uc_is_general_category_withtable(c, mask); }

bool pyc_unicode_is(uint32_t c, unsigned classes) {
    return (classes & CHAR_ALPHA && in_categories(c, UC_CATEGORY_MASK_L)) ||
           (classes & CHAR_SPACE && uc_is_property_white_space(c)) ||
           (classes & CHAR_LINE_END && (c == 0x85 || c == 0x2028 || c == 0x2029)) ||
           (classes & CHAR_PRINTABLE && !in_categories(c, UC_CATEGORY_MASK_C | UC_CATEGORY_MASK_Z)) ||
           (classes & CHAR_LOWER && uc_is_property_lowercase(c)) ||
           (classes & CHAR_UPPER && uc_is_property_uppercase(c)) ||
           (classes & CHAR_TITLE && in_categories(c, UC_CATEGORY_MASK_Lt)) ||
           (classes & CHAR_DECIMAL && uc_decimal_value(c) >= 0) ||
           (classes & CHAR_DIGIT && uc_digit_value(c) >= 0) ||
           (classes & CHAR_NUMERIC && uc_numeric_value(c).denominator) ||
           (classes & CHAR_NAME_START && uc_is_property_xid_start(c)) ||
           (classes & CHAR_NAME_PART && uc_is_property_xid_continue(c)) ||
           (classes & CHAR_CASE_IGNORABLE && uc_is_property_case_ignorable(c));
}

bool pyc_unicode_is_space(uint32_t code_point) { return char_is(code_point, CHAR_SPACE); }

int pyc_unicode_decimal_value(uint32_t code_point) { return uc_decimal_value(code_point); }

enum { LONGEST_MAPPING = 3 };

typedef struct Mapped {
    uint32_t from, count, to[LONGEST_MAPPING];
} Mapped;

/* The library's full mappings are slow, and a text uses few letters, so recent results are kept. */
static const Mapped *mapped(uint32_t c, CaseMapping mapping) {
    static __typeof__(u32_tolower) *const mappers[] = {u32_tolower, u32_toupper, u32_totitle, u32_casefold};
    static Mapped *recent[TO_FOLDED + 1];
    enum { KEPT = 512 };
    if (!recent[mapping]) recent[mapping] = memset(pyc_allocate_raw(KEPT * sizeof(Mapped)), 0, KEPT * sizeof(Mapped));
    Mapped *entry = &recent[mapping][c % KEPT];
    if (entry->from != c) {
        size_t count = LONGEST_MAPPING;
        mappers[mapping](&c, 1, NULL, NULL, entry->to, &count);
        entry->from = c;
        entry->count = (uint32_t)count;
    }
    return entry;
}

void pyc_unicode_add_mapped(TextBuilder *builder, uint32_t c, CaseMapping mapping) {
    if (c < 0x80) {
        unsigned changing = mapping == TO_UPPER || mapping == TO_TITLE ? CHAR_LOWER : CHAR_UPPER;
        add_char(builder, pyc_ascii_classes[c] & changing ? c ^ 0x20 : c);
    } else if (is_surrogate(c)) {
        add_char(builder, c);
    } else {
        const Mapped *result = mapped(c, mapping);
        for (uint32_t i = 0; i < result->count; i++) add_char(builder, result->to[i]);
    }
}
