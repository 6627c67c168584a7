/* Ints to and from digits. */
#include "../text/internal.h"
#include "magnitude.h"

int64_t pyc_int_max_str_digits = 4300;

#define LIMIT_ADVICE "use sys.set_int_max_str_digits() to increase the limit"

static bool exceeds_limit(int64_t digits) { return pyc_int_max_str_digits > 0 && digits > pyc_int_max_str_digits; }

const uint64_t pyc_whole_powers_of_ten[20] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,
                                              1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19};

const char pyc_digit_pairs[] = "00010203040506070809101112131415161718192021222324252627282930313233343536373839"
                               "40414243444546474849505152535455565758596061626364656667686970717273747576777879"
                               "8081828384858687888990919293949596979899";

char *pyc_write_decimal(uint64_t n, char *end) {
    int count = pyc_decimal_length(n);
    pyc_write_last_digits(n, count, end);
    return end - count;
}

static Value raise_too_many_digits(void) {
    return pyc_raise(&pyc_ValueError, "Exceeds the limit (%ld digits) for integer string conversion; " LIMIT_ADVICE,
                     pyc_int_max_str_digits);
}

static Value spell(Value integer, int base, bool with_sign) {
    MpzView view;
    mpz_srcptr number = pyc_mpz_view(integer, &view);
    int64_t estimate = mpz_sizeinbase(number, base); /* exact, or one too many */
    if (base == 10 && exceeds_limit(estimate - 1)) return raise_too_many_digits();
    char *text = pyc_try_allocate(2, estimate, 1, false);
    if (!text || pyc_check_room_for_limbs(view.magnitude.count) < 0) return PYC_NULL;
    int64_t length = strlen(mpz_get_str(text, base, number));
    bool is_negative = view.magnitude.is_negative, skips_sign = is_negative && !with_sign;
    if (base == 10 && exceeds_limit(length - is_negative)) return raise_too_many_digits();
    return pyc_str_from_ascii(text + skips_sign, length - skips_sign);
}

/* Up to a few hundred digits, repeated division is quicker than GMP's way. */
static __attribute__((noinline)) Value spell_decimal(Value integer) {
    enum { MOST_LIMBS = 16, CHUNK_DIGITS = 19 };
    Magnitude m;
    pyc_magnitude(integer, &m);
    if (m.count > MOST_LIMBS) return spell(integer, 10, true);
    mp_limb_t limbs[MOST_LIMBS] = {0}, chunk = pyc_whole_powers_of_ten[CHUNK_DIGITS];
    memcpy(limbs, m.limbs, m.count * sizeof *limbs);
    char room[MOST_LIMBS * (CHUNK_DIGITS + 1)], *end = room + sizeof room, *first = end;
    for (int64_t count = m.count; count > 1; count -= limbs[count - 1] == 0, first -= CHUNK_DIGITS) {
        mp_limb_t rest = 0;
        for (int64_t i = count - 1; i >= 0; i--) {
            mp_limb_t quotient = ((uint128)rest << 64 | limbs[i]) / chunk;
            rest = limbs[i] - quotient * chunk;
            limbs[i] = quotient;
        }
        pyc_write_last_digits(rest, CHUNK_DIGITS, first);
    }
    first = pyc_write_decimal(limbs[0], first);
    if (m.is_negative) *--first = '-';
    return pyc_str_from_ascii(first, end - first);
}

Value pyc_int_repr(Value integer) {
    return pyc_is_small(integer) ? int_text(pyc_small_value(integer)) : spell_decimal(integer);
}

Value pyc_int_digits(Value integer, int base) { return spell(integer, base, false); }

/* The text holds `count` valid digits, and perhaps underscores. */
static Value from_digits(NumericText text, int64_t count, int base, bool is_negative) {
    uint8_t *digits = pyc_try_allocate(0, count, 1, false), *next = digits;
    int bits_per_digit = 32 - __builtin_clz(base - 1);
    BigInt *big = digits ? pyc_big_new(count * bits_per_digit / 64 + 2) : NULL;
    if (!big || pyc_check_room_for_limbs(count * bits_per_digit / 64) < 0) return PYC_NULL;
    for (const char *c = text.next; c < text.end; c++) {
        if (*c != '_') *next++ = pyc_digit_value(*c);
    }
    return pyc_big_finish(big, mpn_set_str(big->limbs, digits, count, base), is_negative);
}

Value pyc_int_parse_hex(const char *digits, int64_t length) {
    return pyc_int_parse(PYC_NONE, (NumericText){digits, digits + length}, 16);
}

/* Skips a prefix such as 0x if it agrees with the base, and gives the base; 0 if the text decides none. */
static int skip_prefix(NumericText *text, int base) {
    if (text->end - text->next < 2 || text->next[0] != '0') return base;
    char letter = text->next[1] | 0x20;
    int named = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
    if (!named || (base && base != named)) return base;
    text->next += 2;
    if (text->next < text->end && *text->next == '_') text->next++;
    return named;
}

static Value raise_invalid_literal(Value source, int base) {
    Buffer buffer;
    if (!pyc_is_str(source)) {
        if (pyc_get_buffer(source, &buffer) < 0) return PYC_NULL;
        source = pyc_bytes(buffer.data, buffer.size);
    }
    Value shown = source ? pyc_repr(source) : PYC_NULL;
    if (shown) shown = pyc_op_get_slice(shown, PYC_NONE, pyc_small(200), PYC_NONE);
    return shown ? pyc_raise(&pyc_ValueError, "invalid literal for int() with base %d: %S", base, shown) : PYC_NULL;
}

Value pyc_int_parse(Value source, NumericText text, int given_base) {
    bool is_negative = text.next < text.end && *text.next == '-';
    if (is_negative || (text.next < text.end && *text.next == '+')) text.next++;
    int base = skip_prefix(&text, given_base), digit_limit = base;
    if (base == 0) {
        base = 10;
        digit_limit = text.next < text.end && *text.next == '0' ? 1 : 10; /* as in source code: 00, but not 01 */
    }
    uint64_t word = 0;
    int64_t count = 0;
    bool overflows = false, wants_digit = true;
    for (const char *c = text.next; c < text.end; c++) {
        int digit = pyc_digit_value(*c);
        if (pyc_likely(digit < digit_limit)) {
            overflows |= __builtin_mul_overflow(word, base, &word);
            overflows |= __builtin_add_overflow(word, digit, &word);
            count++;
        } else if (*c != '_' || wants_digit) {
            return raise_invalid_literal(source, given_base);
        }
        wants_digit = *c == '_';
    }
    if (wants_digit) return raise_invalid_literal(source, given_base);
    if (base & (base - 1) && exceeds_limit(count)) {
        return pyc_raise(
            &pyc_ValueError,
            "Exceeds the limit (%ld digits) for integer string conversion: value has %ld digits; " LIMIT_ADVICE,
            pyc_int_max_str_digits, count);
    }
    return overflows ? from_digits(text, count, base, is_negative) : pyc_int_from_magnitude(word, is_negative);
}

static inline bool is_ascii_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

static char *transliterate(Value text) {
    char *ascii = pyc_try_allocate(0, pyc_str_length(text), 1, false);
    for (int64_t i = 0; ascii && i < pyc_str_length(text); i++) {
        uint32_t c = pyc_str_at(text, i);
        int digit = pyc_unicode_decimal_value(c);
        ascii[i] = c < 0x7f ? (char)c : pyc_unicode_is_space(c) ? ' ' : digit >= 0 ? '0' + digit : '?';
    }
    return ascii;
}

int pyc_numeric_text(Value value, NumericText *out) {
    if (pyc_is_str(value)) {
        out->next = ((Str *)value)->is_ascii ? ((Str *)value)->data : transliterate(value);
        if (!out->next && pyc_str_length(value)) return -1;
        out->end = out->next + pyc_str_length(value);
    } else {
        if (!pyc_has_buffer(value)) return 0;
        Buffer buffer;
        if (pyc_get_buffer(value, &buffer) < 0) return -1;
        *out = (NumericText){(char *)buffer.data, (char *)buffer.data + buffer.size};
    }
    while (out->next < out->end && is_ascii_space(*out->next)) out->next++;
    while (out->next < out->end && is_ascii_space(out->end[-1])) out->end--;
    return 1;
}
