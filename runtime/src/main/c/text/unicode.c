/* The properties and case mappings of code points: a table for ASCII, and libunistring beyond it. */
#include <math.h>
#include <stdlib.h>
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

const uint8_t pyc_hex_digits[128] = {
    ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, ['A'] = 11, 12, 13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16,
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
    if (c == 0x16B60 || c == 0x16B61) return c == 0x16B60 ? 1e10 : 1e12; /* too large for the library's fractions */
    uc_fraction_t fraction = uc_numeric_value(pyc_unicode_stand_in(c));
    if (fraction.denominator) return (double)fraction.numerator / fraction.denominator;
    for (size_t i = 0; c >= 0x3400 && i < sizeof numerals / sizeof *numerals; i++)
        if (u32_strchr(numerals[i].characters, c)) return numerals[i].value;
    return NAN;
}

static bool look_up(uint32_t c, unsigned classes) {
    bool joins_names = c == 0x200C || c == 0x200D || c == 0x30FB || c == 0xFF65; /* since Unicode 15.1 */
    c = pyc_unicode_stand_in(c);
    return (classes & CHAR_ALPHA && in_categories(c, UC_CATEGORY_MASK_L)) ||
           (classes & CHAR_SPACE && uc_is_property_white_space(c)) ||
           (classes & CHAR_LINE_END && (c == 0x85 || c == 0x2028 || c == 0x2029)) ||
           (classes & CHAR_PRINTABLE && !in_categories(c, UC_CATEGORY_MASK_C | UC_CATEGORY_MASK_Z)) ||
           (classes & CHAR_LOWER && uc_is_property_lowercase(c)) ||
           (classes & CHAR_UPPER && uc_is_property_uppercase(c)) ||
           (classes & CHAR_TITLE && in_categories(c, UC_CATEGORY_MASK_Lt)) ||
           (classes & CHAR_DECIMAL && uc_decimal_value(c) >= 0) || (classes & CHAR_DIGIT && uc_digit_value(c) >= 0) ||
           (classes & CHAR_NUMERIC && !isnan(pyc_unicode_numeric_value(c))) ||
           (classes & CHAR_NAME_START && uc_is_property_xid_start(c)) ||
           (classes & CHAR_NAME_PART && (joins_names || uc_is_property_xid_continue(c))) ||
           (classes & CHAR_CASE_IGNORABLE && uc_is_property_case_ignorable(c));
}

uint16_t *pyc_known_classes;

bool pyc_unicode_is_slowly(uint32_t c, unsigned classes) {
    if (c > 0xFFFF) return look_up(c, classes);
    if (!pyc_known_classes) pyc_known_classes = calloc(0x10000, sizeof *pyc_known_classes);
    unsigned all = CHAR_KNOWN | (c < 0x80 ? pyc_ascii_classes[c] : 0);
    for (unsigned each = 1; c >= 0x80 && each < CHAR_KNOWN; each *= 2) all |= look_up(c, each) ? each : 0;
    if (pyc_known_classes) pyc_known_classes[c] = (uint16_t)all;
    return all & classes;
}

bool pyc_unicode_is_space(uint32_t code_point) { return char_is(code_point, CHAR_SPACE); }

int pyc_unicode_decimal_value(uint32_t code_point) { return uc_decimal_value(pyc_unicode_stand_in(code_point)); }

enum { IOTA = 0x399, IOTA_BELOW = 0x345, DOTTED_I = 0x130, DOTLESS_I = 0x131, CAPITAL_SHARP_S = 0x1E9E };

/* Each character whose capital is two or three, and those. The library's functions for such mappings would bring its
 * tables of normalisation and word breaks into every program. */
static const uint16_t long_capitals[][4] = {
    {0xDF, 0x53, 0x53}, {0x149, 0x2BC, 0x4E}, {0x1F0, 0x4A, 0x30C}, {0x390, 0x399, 0x308, 0x301},
    {0x3B0, 0x3A5, 0x308, 0x301}, {0x587, 0x535, 0x552}, {0x1E96, 0x48, 0x331}, {0x1E97, 0x54, 0x308},
    {0x1E98, 0x57, 0x30A}, {0x1E99, 0x59, 0x30A}, {0x1E9A, 0x41, 0x2BE}, {0x1F50, 0x3A5, 0x313},
    {0x1F52, 0x3A5, 0x313, 0x300}, {0x1F54, 0x3A5, 0x313, 0x301}, {0x1F56, 0x3A5, 0x313, 0x342},
    {0x1FB2, 0x1FBA, 0x399}, {0x1FB3, 0x391, 0x399}, {0x1FB4, 0x386, 0x399}, {0x1FB6, 0x391, 0x342},
    {0x1FB7, 0x391, 0x342, 0x399}, {0x1FBC, 0x391, 0x399}, {0x1FC2, 0x1FCA, 0x399}, {0x1FC3, 0x397, 0x399},
    {0x1FC4, 0x389, 0x399}, {0x1FC6, 0x397, 0x342}, {0x1FC7, 0x397, 0x342, 0x399}, {0x1FCC, 0x397, 0x399},
    {0x1FD2, 0x399, 0x308, 0x300}, {0x1FD3, 0x399, 0x308, 0x301}, {0x1FD6, 0x399, 0x342},
    {0x1FD7, 0x399, 0x308, 0x342}, {0x1FE2, 0x3A5, 0x308, 0x300}, {0x1FE3, 0x3A5, 0x308, 0x301},
    {0x1FE4, 0x3A1, 0x313}, {0x1FE6, 0x3A5, 0x342}, {0x1FE7, 0x3A5, 0x308, 0x342}, {0x1FF2, 0x1FFA, 0x399},
    {0x1FF3, 0x3A9, 0x399}, {0x1FF4, 0x38F, 0x399}, {0x1FF6, 0x3A9, 0x342}, {0x1FF7, 0x3A9, 0x342, 0x399},
    {0x1FFC, 0x3A9, 0x399}, {0xFB00, 0x46, 0x46}, {0xFB01, 0x46, 0x49}, {0xFB02, 0x46, 0x4C},
    {0xFB03, 0x46, 0x46, 0x49}, {0xFB04, 0x46, 0x46, 0x4C}, {0xFB05, 0x53, 0x54}, {0xFB06, 0x53, 0x54},
    {0xFB13, 0x544, 0x546}, {0xFB14, 0x544, 0x535}, {0xFB15, 0x544, 0x53B}, {0xFB16, 0x54E, 0x546},
    {0xFB17, 0x544, 0x53D},
};

/* Fills in the capital form, and gives its length. */
static int capital_of(uint32_t c, uint32_t capital[3]) {
    if (c >= 0x1F80 && c <= 0x1FAF) { /* Greek vowels with an iota below, in three rows of small and title forms */
        capital[0] = (c < 0x1F90 ? 0x1F08 : c < 0x1FA0 ? 0x1F28 : 0x1F68) + c % 8;
        capital[1] = IOTA;
        return 2;
    }
    capital[0] = uc_toupper(c);
    bool may_be_long =
        c <= 0xFB17 && (capital[0] == c ? char_is(c, CHAR_LOWER | CHAR_TITLE) : c >= 0x1FB3 && c <= 0x1FF3);
    for (size_t i = 0; may_be_long && i < sizeof long_capitals / sizeof *long_capitals; i++) {
        if (long_capitals[i][0] != c) continue;
        for (int k = 0; k < 3; k++) capital[k] = long_capitals[i][k + 1];
        return capital[2] ? 3 : 2;
    }
    return 1;
}

static void add_small(TextBuilder *builder, uint32_t c) {
    add_char(builder, uc_tolower(c));
    if (c == DOTTED_I) add_char(builder, 0x307);
}

/* A character's title case is its upper case, but for digraphs such as Dž, and for Georgian, which has none. */
static uint32_t simple_title(uint32_t c) {
    if (c >= 0x1C4 && c <= 0x1CC) return 0x1C5 + (c - 0x1C4) / 3 * 3;
    if (c >= 0x1F1 && c <= 0x1F3) return 0x1F2;
    return c >= 0x10D0 && c <= 0x10FF ? c : uc_toupper(c);
}

static void add_title(TextBuilder *builder, uint32_t c, const uint32_t *capital, int count) {
    if (count == 1 || simple_title(c) != c || char_is(c, CHAR_TITLE)) return add_char(builder, simple_title(c));
    add_char(builder, capital[0]);
    for (int i = 1; i < count; i++)
        add_char(builder, capital[i] == IOTA                ? IOTA_BELOW
                          : char_is(capital[0], CHAR_UPPER) ? uc_tolower(capital[i])
                                                            : capital[i]);
}

void pyc_unicode_add_mapped(TextBuilder *builder, uint32_t c, CaseMapping mapping) {
    if (mapping == TO_LOWER) return add_small(builder, c);
    uint32_t capital[3];
    int count = capital_of(mapping == TO_FOLDED && c == CAPITAL_SHARP_S ? uc_tolower(c) : c, capital);
    if (mapping == TO_TITLE) return add_title(builder, c, capital, count);
    if (mapping == TO_FOLDED && c == DOTLESS_I) return add_char(builder, c);
    bool is_cherokee = capital[0] >= 0x13A0 && capital[0] <= 0x13F5; /* which folds to its capitals */
    for (int i = 0; i < count; i++) (mapping == TO_UPPER || is_cherokee ? add_char : add_small)(builder, capital[i]);
}
