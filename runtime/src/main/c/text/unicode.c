/* The properties and case mappings of code points: a table for ASCII, and libunistring beyond it. */
#include <math.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>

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

double pyc_unicode_numeric_value(uint32_t c) {
    /* The values of ideographs are in Unihan, which libunistring leaves out. */
    static const struct {
        double value;
        const uint32_t *characters;
    } numerals[] = {
        {0, U"洞零"}, {1, U"一壱壹幺弌\U0002092A"}, {2, U"㒃两二俩倆兩弍弐貮貳贰\U00022390"},
        {3, U"三仨叁参參叄弎\U00020AFD\U00020B19\U00022998\U00023B1B"},
        {4, U"亖四肆\U00020064\U000200E2\U0002626D"}, {5, U"㐅㠪五伍\U00020121"}, {6, U"六陆陸\U00020AEA"},
        {7, U"㭍七拐柒漆\U00020001"}, {8, U"八捌"}, {9, U"九廾玖鈎钩"}, {10, U"什十拾"}, {20, U"卄廿"},
        {30, U"卅\U00020983"}, {40, U"卌\U0002098C\U0002099C"}, {100, U"佰百陌"}, {200, U"皕"},
        {1000, U"仟千阡"}, {10000, U"万萬"}, {1e6, U"兆"}, {1e8, U"亿億"}, {1e9, U"秭"}, {1e16, U"京"},
    };
    uc_fraction_t fraction = uc_numeric_value(c);
    if (fraction.denominator) return (double)fraction.numerator / fraction.denominator;
    for (size_t i = 0; c >= 0x3400 && i < sizeof numerals / sizeof *numerals; i++)
        if (u32_strchr(numerals[i].characters, c)) return numerals[i].value;
    return NAN;
}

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
           (classes & CHAR_NUMERIC && !isnan(pyc_unicode_numeric_value(c))) ||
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
