/* From text to bytes, which are gathered in a TextBuilder as if they were Latin-1. */
#include "codec.h"

static inline int utf8_size(uint32_t c) { return 1 + (c >= 0x80) + (c >= 0x800) + (c >= 0x10000); }

static inline uint8_t *store_utf8(uint8_t *to, uint32_t c) {
    if (c < 0x80) {
        *to++ = (uint8_t)c;
        return to;
    }
    if (c < 0x800) {
        *to++ = (uint8_t)(0xC0 | c >> 6);
    } else {
        *to++ = (uint8_t)(c < 0x10000 ? 0xE0 | c >> 12 : 0xF0 | c >> 18);
        if (c >= 0x10000) *to++ = 0x80 | (c >> 12 & 0x3F);
        *to++ = 0x80 | (c >> 6 & 0x3F);
    }
    *to++ = 0x80 | (c & 0x3F);
    return to;
}

static bool has_surrogate(const Str *s) {
    if (s->width == 1) return false;
    unsigned found = 0;
    FOR_EACH(s, found |= is_surrogate(c))
    return found;
}

/* The size in UTF-8, or -1 if there is a surrogate. */
PYC_WIDE_VECTORS static int64_t measure_utf8(const Str *s) {
    enum { MOST_AT_ONCE = 1 << 24 }; /* so that narrow sums, which take less of a vector, cannot overflow */
    int64_t size = 0;
    uint32_t surrogates = 0;
    for (int64_t done = 0; done < s->length; done += MOST_AT_ONCE) {
        const Str part = {.length = smaller(s->length - done, MOST_AT_ONCE), address(s, done), .width = s->width};
        uint32_t sum = 0;
        FOR_EACH(&part, sum += utf8_size(c); surrogates |= is_surrogate(c))
        size += sum;
    }
    return surrogates ? -1 : size;
}

enum { GROUP = 8 };

/* Most text mixes characters of several sizes, so no branch tells those apart: eight are spelled at once, each in a
 * word, and then stored so that they overlap. This may scribble on a word after them. */
PYC_WIDE_VECTORS static uint8_t *store_utf8_groups(uint8_t *to, const Str *s, int64_t count) {
    typedef int32_t Group __attribute__((ext_vector_type(GROUP)));
    typedef uint16_t Units __attribute__((ext_vector_type(GROUP), aligned(2)));
    const Units *units = s->data;
    for (int64_t i = 0; i < count; i++) {
        Group c = __builtin_convertvector(units[i], Group);
        Group two = 0x80C0 | c >> 6 | (c & 0x3F) << 8, three = 0x8080E0 | c >> 12 | (c & 0xFC0) << 2 | (c & 0x3F) << 16;
        Group words = c < 0x80 ? c : c < 0x800 ? two : three, sizes = 1 - (c >= 0x80) - (c >= 0x800);
        for (int k = 0; k < GROUP; to += ((int32_t *)&sizes)[k++]) memcpy(to, (int32_t *)&words + k, sizeof(int32_t));
    }
    return to;
}

/* Latin text is mostly runs of ASCII. This may scribble on a block after it. */
static void store_utf8_runs(uint8_t *to, const uint8_t *from, const uint8_t *end) {
    while (from < end) {
        Block block = load_block(from, end - from);
        int run = __builtin_ctz(bits_of(block >= 0x80) | 1 << BLOCK);
        store_block(to, block);
        to += run;
        from += run;
        if (run < BLOCK && from < end) to = store_utf8(to, *from++);
    }
}

static Value encode_plain_utf8(const Str *s, int64_t size, bool is_marked) {
    if (is_marked) size += utf8_size(0xFEFF);
    Str *bytes = str_of(pyc_bytes(NULL, size + BLOCK));
    if (!bytes) return PYC_NULL;
    bytes->length = size;
    uint8_t *to = is_marked ? store_utf8(bytes->data, 0xFEFF) : bytes->data;
    if (s->width == 1) return store_utf8_runs(to, s->data, address(s, s->length)), (Value)bytes;
    int64_t done = s->width == 2 ? s->length & -GROUP : 0;
    to = store_utf8_groups(to, s, done / GROUP);
    const Str rest = {.length = s->length - done, address(s, done), .width = s->width};
    FOR_EACH(&rest, to = store_utf8(to, c))
    return (Value)bytes;
}

static void swap_units(void *units, int size, int64_t count) {
    if (size == 2)
        for (uint16_t *each = units; count--; each++) *each = __builtin_bswap16(*each);
    else
        for (uint32_t *each = units; count--; each++) *each = __builtin_bswap32(*each);
}

/* UTF-16 or UTF-32, with one unit for each character. */
static Value encode_plain_units(const Str *s, Encoding encoding) {
    int unit = unit_size(encoding), marks = has_mark(encoding);
    Value bytes = pyc_bytes(NULL, (marks + s->length) * unit);
    if (!bytes) return PYC_NULL;
    uint8_t *to = pyc_bytes_data(bytes);
    if (marks) put_unit(to, unit, 0, 0xFEFF);
    copy_units(to + marks * unit, unit, s->data, s->width, s->length);
    if (is_big_endian(encoding)) swap_units(to, unit, s->length);
    return bytes;
}

static void add_unit(TextBuilder *out, uint32_t unit, Encoding encoding) {
    for (int i = 0, size = unit_size(encoding); i < size; i++)
        add_char(out, unit >> 8 * (is_big_endian(encoding) ? size - 1 - i : i) & 0xFF);
}

static Value charmap_byte(Codec *codec, uint32_t c) {
    if (c < pyc_str_length(codec->table) && pyc_str_at(codec->table, c) == c) return pyc_small(c);
    if (!codec->inverse) codec->inverse = pyc_dict_new();
    if (!pyc_dict_length(codec->inverse)) {
        for (int64_t i = 0; i < pyc_str_length(codec->table); i++)
            if (pyc_str_at(codec->table, i) != 0xFFFE)
                pyc_dict_store(codec->inverse, pyc_small(pyc_str_at(codec->table, i)), pyc_small(i));
    }
    return pyc_dict_find(codec->inverse, pyc_small(c));
}

static bool can_encode(Codec *codec, uint32_t c) {
    switch (codec->encoding) {
    case ASCII: return c < 0x80;
    case LATIN1: return c < 0x100;
    case CHARMAP: return pyc_is_small(charmap_byte(codec, c));
    default: return !is_surrogate(c) || codec->handler == SURROGATE_PASS;
    }
}

static void add_encoded(TextBuilder *out, Codec *codec, uint32_t c) {
    if (codec->encoding == UTF8) {
        uint8_t *to = extend(out, utf8_size(c), 0xFF);
        if (to) store_utf8(to, c);
    } else if (codec->encoding == CHARMAP) {
        add_char(out, pyc_small_value(charmap_byte(codec, c)) & 0xFF);
    } else if (c > 0xFFFF && unit_size(codec->encoding) == 2) {
        add_unit(out, 0xD800 + ((c - 0x10000) >> 10), codec->encoding);
        add_unit(out, 0xDC00 + (c & 0x3FF), codec->encoding);
    } else {
        add_unit(out, c, codec->encoding);
    }
}

/* Most characters of a code page are at their own code points. Adds a run of those, and gives the index after it. */
static int64_t add_unmoved(TextBuilder *out, const Str *s, int64_t start, const Str *table) {
    const Str page = *table, rest = {.length = s->length - start, address(s, start), .width = s->width};
    int64_t count = 0;
    uint32_t limit = (uint32_t)smaller(page.length, 256);
    FOR_EACH(&rest, if (c >= limit || at(&page, c) != c) break; count++)
    void *to = extend(out, count, 0xFF);
    if (to) copy_units(to, 1, rest.data, rest.width, count);
    return start + count;
}

static Value refuse(Encoding encoding, const Str *s, int64_t start, int64_t end) {
    const char *reason = encoding == ASCII     ? "ordinal not in range(128)"
                         : encoding == LATIN1  ? "ordinal not in range(256)"
                         : encoding == CHARMAP ? "character maps to <undefined>"
                                               : "surrogates not allowed";
    return pyc_raise_unicode(&pyc_UnicodeEncodeError, pyc_codec_name(encoding), (Value)s, start, end, reason);
}

/* What stands for s[start:*end]: bytes, or a str to be encoded in turn. */
static Value replacement(Codec *codec, Encoding named, const Str *s, int64_t start, int64_t *end) {
    if (codec->handler == STRICT || codec->handler == SURROGATE_PASS) return refuse(named, s, start, *end);
    if (codec->handler == FOREIGN_HANDLER) {
        refuse(named, s, start, *end);
        return pyc_codec_call_handler(codec, s->length, end);
    }
    TextBuilder text = {0};
    for (int64_t i = start; i < *end; i++) {
        uint32_t c = at(s, i);
        if (codec->handler == REPLACE) add_char(&text, '?');
        else if (codec->handler == BACKSLASH_REPLACE) pyc_text_add_escape(&text, c);
        else if (codec->handler == XML_REPLACE) pyc_text_add(&text, pyc_str_format("&#%d;", (int)c));
        else if (codec->handler == SURROGATE_ESCAPE && c - 0xDC80 < 0x80) add_char(&text, c & 0xFF);
        else if (codec->handler == SURROGATE_ESCAPE) return refuse(named, s, i, *end);
    }
    return codec->handler == SURROGATE_ESCAPE ? pyc_text_finish_bytes(&text) : pyc_text_finish(&text);
}

static bool add_replacement(TextBuilder *out, Codec *codec, const Str *text) {
    if (is_binary(text)) {
        pyc_text_add(out, (Value)text);
        return text->length % unit_size(codec->encoding) == 0;
    }
    for (int64_t i = 0; i < text->length; i++) {
        if (!can_encode(codec, at(text, i))) return false;
        add_encoded(out, codec, at(text, i));
    }
    return true;
}

Value pyc_encode(Codec *codec, Value text) {
    const Str *s = str_of(text);
    Encoding named = codec->encoding;
    if ((s->is_ascii && keeps_ascii(named)) || (s->width == 1 && named == LATIN1)) return same_units_as_bytes(s);
    int64_t size = named == UTF8 || named == UTF8_SIG ? measure_utf8(s) : -1;
    if (size >= 0) {
        codec->encoding = UTF8;
        return encode_plain_utf8(s, size, named == UTF8_SIG);
    }
    if (has_mark(named)) codec->encoding++;
    int unit = unit_size(named);
    if (unit > 1 && unit >= s->width && !has_surrogate(s)) return encode_plain_units(s, named);
    TextBuilder out = {0};
    if (has_mark(named)) add_encoded(&out, codec, 0xFEFF);
    for (int64_t i = 0; i < s->length && !out.failed;) {
        if (named == CHARMAP && (i = add_unmoved(&out, s, i, str_of(codec->table))) == s->length) break;
        if (can_encode(codec, at(s, i))) {
            add_encoded(&out, codec, at(s, i++));
            continue;
        }
        int64_t end = i + 1;
        while (unit == 1 && end < s->length && !can_encode(codec, at(s, end))) end++;
        int64_t resume = end;
        const Str *substitute = str_of(replacement(codec, named, s, i, &resume));
        if (!substitute) return PYC_NULL;
        if (!add_replacement(&out, codec, substitute)) return refuse(named, s, i, end);
        i = resume;
    }
    return pyc_text_finish_bytes(&out);
}
