/* The character database, from libunistring. */
#include <math.h>
#include <stdlib.h>
#include <unictype.h>
#include <uniname.h>
#include <uninorm.h>
#include <unistring/version.h>

#include "../text/internal.h"

static int64_t character_of(Value value, const char *function, bool is_only_argument) {
    if (pyc_is_str(value) && pyc_str_length(value) == 1) return pyc_str_at(value, 0);
    return pyc_fail(&pyc_TypeError, "%s() argument%s must be a unicode character, not %s", function,
                    is_only_argument ? "" : " 1", argument_type(value));
}

/* Not uc_bidi_class_name, which in libunistring 1.0 gives NULL for the last four. */
static const char *direction_of(uint32_t c) {
    static const char *const names[] = {"L",  "LRE", "LRO", "R", "AL", "RLE", "RLO", "PDF", "EN",  "ES",  "ET", "AN",
                                        "CS", "NSM", "BN",  "B", "S",  "WS",  "ON",  "LRI", "RLI", "FSI", "PDI"};
    return uc_is_general_category_withtable(c, UC_CATEGORY_MASK_Cn) ? "" : names[uc_bidi_class(c)];
}

enum { FIRST_HANGUL = 0xAC00, LAST_HANGUL = 0xD7A3 };

static bool is_hangul(uint32_t c) { return c >= FIRST_HANGUL && c <= LAST_HANGUL; }

static Value decomposition_of(uint32_t c) {
    static const char *const tags[] = {"",           "<font>",   "<noBreak>", "<initial>",  "<medial>",   "<final>",
                                       "<isolated>", "<circle>", "<super>",   "<sub>",      "<vertical>", "<wide>",
                                       "<narrow>",   "<small>",  "<square>",  "<fraction>", "<compat>"};
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int tag = 0,
        count = is_hangul(c) ? 0 : uc_decomposition(c, &tag, parts); /* Hangul goes by rule, and is not listed */
    TextBuilder text = {0};
    if (count > 0) pyc_text_add_c(&text, tags[tag]);
    for (int i = 0; i < count; i++) {
        if (text.length) add_char(&text, ' ');
        pyc_text_add(&text, pyc_op_format(pyc_small(parts[i]), PYC_NAME("04X")));
    }
    return pyc_text_finish(&text);
}

#define PROPERTY(name, result)                                                                                         \
    static Value name(Value character) {                                                                               \
        int64_t code = character_of(character, #name, true);                                                           \
        uint32_t c = (uint32_t)code;                                                                                   \
        return code < 0 ? PYC_NULL : (result);                                                                         \
    }
PROPERTY(category, pyc_str_from_c(uc_general_category_name(uc_general_category(pyc_unicode_stand_in(c)))))
PROPERTY(bidirectional, pyc_str_from_c(direction_of(pyc_unicode_stand_in(c))))
PROPERTY(combining, pyc_small(uc_combining_class(pyc_unicode_stand_in(c))))
PROPERTY(mirrored, pyc_small(uc_mirror_char(c, &(ucs4_t){0})))
PROPERTY(decomposition, decomposition_of(c))

static Value whole_number(int n) { return n < 0 ? PYC_DONE : pyc_small(n); }

static Value real_number(double x) { return isnan(x) ? PYC_DONE : pyc_float(x); }

static bool is_ideograph(uint32_t c) { return uc_is_property_unified_ideograph(c) && (c < 0xF900 || c > 0xFAFF); }

#define IDEOGRAPH "CJK UNIFIED IDEOGRAPH-"

static Value name_of(uint32_t c) {
    char room[UNINAME_MAX];
    if (is_ideograph(c)) return pyc_str_format(IDEOGRAPH "%S", pyc_op_format(pyc_small(c), PYC_NAME("X")));
    if (!unicode_character_name(c, room)) return PYC_DONE;
    if (is_hangul(c) && (c - FIRST_HANGUL) % 28 == 5) room[strlen(room) - 1] = 'J'; /* libunistring 1.0 has NI for NJ */
    return pyc_str_from_c(room);
}

#define OPTIONAL_PROPERTY(name, result, complaint)                                                                     \
    static Value name(Value character, Value otherwise) {                                                              \
        int64_t code = character_of(character, #name, false);                                                          \
        uint32_t c = (uint32_t)code;                                                                                   \
        Value value = code < 0 ? PYC_NULL : (result);                                                                  \
        return value != PYC_DONE ? value : otherwise ? otherwise : pyc_raise(&pyc_ValueError, complaint);              \
    }
OPTIONAL_PROPERTY(decimal, whole_number(pyc_unicode_decimal_value(c)), "not a decimal")
OPTIONAL_PROPERTY(digit, whole_number(uc_digit_value(pyc_unicode_stand_in(c))), "not a digit")
OPTIONAL_PROPERTY(numeric, real_number(pyc_unicode_numeric_value(c)), "not a numeric character")
OPTIONAL_PROPERTY(name, name_of(c), "no such name")

static Value lookup(Value wanted) {
    if (!pyc_is_str(wanted) && !(wanted = pyc_bytes_decode(wanted, PYC_NULL, PYC_NULL))) return PYC_NULL;
    const char *text = pyc_str_utf8(wanted, NULL);
    bool names_ideograph = strncmp(text, IDEOGRAPH, strlen(IDEOGRAPH)) == 0;
    uint32_t c = names_ideograph ? (uint32_t)strtoul(text + strlen(IDEOGRAPH), NULL, 16) : unicode_name_character(text);
    if (c != UNINAME_INVALID && c <= MAX_CODE_POINT &&
        (!names_ideograph || (is_ideograph(c) && pyc_str_equal(name_of(c), wanted))))
        return pyc_str_from_code_point(c);
    return pyc_raise(&pyc_KeyError, "undefined character name '%S'", wanted);
}

static Value normalise(const char *function, Value form, Value text) {
    if (!pyc_is_str(form) || !pyc_is_str(text))
        return pyc_raise(&pyc_TypeError, "%s() argument %d must be str, not %s", function, 1 + pyc_is_str(form),
                         argument_type(pyc_is_str(form) ? text : form));
    const Str *s = str_of(text);
    uninorm_t kind = pyc_str_equal(form, PYC_NAME("NFC"))    ? UNINORM_NFC
                     : pyc_str_equal(form, PYC_NAME("NFD"))  ? UNINORM_NFD
                     : pyc_str_equal(form, PYC_NAME("NFKC")) ? UNINORM_NFKC
                     : pyc_str_equal(form, PYC_NAME("NFKD")) ? UNINORM_NFKD
                                                             : NULL;
    if (!kind && s->length) return pyc_raise(&pyc_ValueError, "invalid normalization form");
    if (s->is_ascii) return unchanged(s);
    uint32_t *wide = pyc_try_allocate(0, s->length, sizeof *wide, false);
    if (!wide) return PYC_NULL;
    copy_units(wide, sizeof *wide, s->data, s->width, s->length);
    TextBuilder out = {0};
    for (int64_t start = 0, stop; start < s->length; start = stop + 1) { /* the library would replace surrogates */
        for (stop = start; stop < s->length && !is_surrogate(wide[stop]);) stop++;
        size_t count;
        uint32_t *normal = u32_normalize(kind, wide + start, (size_t)(stop - start), NULL, &count);
        if (!normal) return pyc_raise_no_memory();
        pyc_text_add_piece(&out, (Value) & (Str){.data = normal, .width = 4}, 0, (int64_t)count);
        free(normal);
        if (stop < s->length) add_char(&out, wide[stop]);
    }
    return pyc_text_finish(&out);
}

static Value normalize(Value form, Value text) { return normalise("normalize", form, text); }

static Value is_normalized(Value form, Value text) {
    Value normal = normalise("is_normalized", form, text);
    return normal ? pyc_bool(pyc_str_equal(normal, text)) : PYC_NULL;
}

static int populate(Value module) {
    static const char *const versions[] = {"14.0.0", "15.0.0", "15.1.0", "16.0.0",
                                           "17.0.0"}; /* of libunistring 1.0 on */
    return pyc_module_add(module, "unidata_version",
                          pyc_str_from_c(versions[smaller(_LIBUNISTRING_VERSION >> 8 & 0xFF, 4)]));
}

static const Method functions[] = {
    {"category(chr, /)", category},
    {"bidirectional(chr, /)", bidirectional},
    {"combining(chr, /)", combining},
    {"mirrored(chr, /)", mirrored},
    {"decomposition(chr, /)", decomposition},
    {"decimal(chr, default=, /)", decimal},
    {"digit(chr, default=, /)", digit},
    {"numeric(chr, default=, /)", numeric},
    {"name(chr, default=, /)", name},
    {"lookup(name, /)", lookup},
    {"normalize(form, unistr, /)", normalize},
    {"is_normalized(form, unistr, /)", is_normalized},
    {0},
};

const NativeModule pyc_native_unicodedata = {.name = "unicodedata", .functions = functions, .populate = populate};
