/* From bytes to text. Each scanner decodes as far as it can, and describes the bytes that stopped it. */
#include "codec.h"

typedef struct Fault {
    int64_t start, end;
    const char *reason; /* NULL if the input is used up */
    bool is_incomplete; /* more input might have mended it */
} Fault;

static inline int utf8_size(uint8_t lead) {
    return lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
}

static inline Fault check_utf8(const uint8_t *bytes, int64_t i, int64_t size, bool allows_surrogates) {
    uint8_t lead = bytes[i];
    int count = utf8_size(lead);
    if (!count) return (Fault){i, i + 1, "invalid start byte", false};
    /* The second byte's range rules out overlong forms, surrogates and what lies beyond U+10FFFF. */
    uint8_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xED && !allows_surrogates ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (int k = 1; k < count; k++, low = 0x80, high = 0xBF) {
        if (i + k == size) return (Fault){i, size, "unexpected end of data", true};
        if (bytes[i + k] < low || bytes[i + k] > high) return (Fault){i, i + k, "invalid continuation byte", false};
    }
    return (Fault){i, i + count, NULL, false};
}

static inline Flags continues(Block block) { return between(block, 0x80, 0xBF); }

/* What a stretch of valid UTF-8 holds. */
typedef struct Census {
    int64_t end, characters;
    uint8_t top_lead;
} Census;

/* Checks whole blocks, each byte against the three before it, as far as they are surely valid. */
PYC_WIDE_VECTORS static Census check_blocks(const uint8_t *bytes, int64_t start, int64_t size) {
    int64_t i = start, characters = 0;
    Block top = 0, earlier_top = 0, last = 0;
    for (; i + BLOCK <= size; i += BLOCK) {
        Block block = load_block(bytes + i, BLOCK);
        Block before = shifted(last, block, 1);
        Flags is_due = (before >= 0xC0) | (shifted(last, block, 2) >= 0xE0) | (shifted(last, block, 3) >= 0xF0);
        Flags is_odd = between(block, 0xC0, 0xC1) | (block >= 0xF4) | ((before == 0xE0) & (block < 0xA0)) |
                       ((before == 0xED) & (block > 0x9F)) | ((before == 0xF0) & (block < 0x90));
        if (bits_of(is_odd | (is_due ^ continues(block)))) break;
        characters += __builtin_popcount(bits_of(~continues(block)));
        earlier_top = top;
        top = __builtin_elementwise_max(top, last = block);
    }
    if (i == start) return (Census){start, 0, 0};
    /* The last character may be cut off, so it is left out. */
    Census census = {i - 1, characters - 1, __builtin_reduce_max(earlier_top)};
    while ((bytes[census.end] & 0xC0) == 0x80) census.end--;
    for (i -= BLOCK; i < census.end; i++) census.top_lead = (uint8_t)larger(census.top_lead, bytes[i]);
    return census;
}

/* Each constant cancels the marks of the bytes. */
static inline uint32_t character_at(const uint8_t *from) {
    uint32_t c = from[0];
    if (c < 0x80) return c;
    c = c << 6 ^ from[1];
    if (from[0] < 0xE0) return c ^ 0x3080;
    c = c << 6 ^ from[2];
    return from[0] < 0xF0 ? c ^ 0xE2080 : (c << 6 ^ from[3]) ^ 0x3C82080;
}

/* The starts of characters are found a block at a time, so that none has to wait for the one before. */
static inline __attribute__((always_inline)) void store_utf8(void *to, int width, const uint8_t *from, int64_t size) {
    for (int64_t i = 0, count = 0; i < size; i += BLOCK) {
        Block block = load_block(from + i, size - i);
        if (i + BLOCK <= size && !bits_of(block >= 0x80)) {
            for (int k = 0; k < BLOCK; k++) put_unit(to, width, count++, block[k]);
        } else if (i + BLOCK + 2 <= size && !bits_of(block >= 0xF0)) {
            typedef uint16_t Units __attribute__((ext_vector_type(BLOCK)));
            Units first = __builtin_convertvector(block, Units);
            Units two = first << 6 ^ __builtin_convertvector(load_block(from + i + 1, BLOCK), Units);
            Units three = two << 6 ^ __builtin_convertvector(load_block(from + i + 2, BLOCK), Units);
            Units decoded = first < 0x80 ? first : first < 0xE0 ? two ^ 0x3080 : three ^ 0x2080;
            for (uint32_t starts = bits_of(~continues(block)); starts; starts &= starts - 1)
                put_unit(to, width, count++, ((uint16_t *)&decoded)[__builtin_ctz(starts)]);
        } else {
            for (uint32_t starts = bits_within(~continues(block), size - i); starts; starts &= starts - 1)
                put_unit(to, width, count++, character_at(from + i + __builtin_ctz(starts)));
        }
    }
}

/* Latin text is mostly runs of ASCII. While two blocks are left to read, there is room for one. */
static inline void store_latin1(uint8_t *to, const uint8_t *from, const uint8_t *end) {
    while (from < end) {
        if (end - from > 2 * BLOCK) {
            Block block = load_block(from, BLOCK);
            int run = __builtin_ctz(bits_of(block >= 0x80) | 1 << BLOCK);
            store_block(to, block);
            to += run;
            from += run;
        }
        *to++ = (uint8_t)character_at(from);
        from += 1 + (*from >= 0x80);
    }
}

static inline uint32_t widest_for(uint8_t lead) {
    return lead < 0x80 ? 0 : lead < 0xC4 ? 0xFF : lead < 0xF0 ? 0xFFFF : MAX_CODE_POINT;
}

PYC_WIDE_VECTORS static void store_valid_utf8(void *to, int width, const uint8_t *from, int64_t size) {
    if (width == 1) store_latin1(to, from, from + size);
    else if (width == 2) store_utf8(to, 2, from, size);
    else store_utf8(to, 4, from, size);
}

/* Goes as far as the text is valid. */
static Fault survey_utf8(const uint8_t *bytes, int64_t start, int64_t size, bool allows_surrogates, Census *census) {
    *census = check_blocks(bytes, start, size);
    for (int64_t i = census->end; i < size; census->end = i, census->characters++) {
        uint8_t lead = bytes[i];
        Fault fault = lead < 0x80 ? (Fault){.end = i + 1} : check_utf8(bytes, i, size, allows_surrogates);
        if (fault.reason) return fault;
        if (lead > census->top_lead) census->top_lead = lead;
        i = fault.end;
    }
    return (Fault){0};
}

static Fault scan_utf8(TextBuilder *out, const uint8_t *bytes, int64_t start, int64_t size, bool allows_surrogates) {
    Census census;
    Fault fault = survey_utf8(bytes, start, size, allows_surrogates, &census);
    void *units = extend(out, census.characters, widest_for(census.top_lead));
    if (units) store_valid_utf8(units, width_for(out->widest), bytes + start, census.end - start);
    return fault;
}

/* Straight into the str; PYC_DONE unless it is all valid. */
static Value decode_valid_utf8(const uint8_t *bytes, int64_t size) {
    Census census;
    if (survey_utf8(bytes, 0, size, false, &census).reason) return PYC_DONE;
    Str *s = new_str(census.characters, widest_for(census.top_lead));
    if (s) store_valid_utf8(s->data, s->width, bytes, size);
    return (Value)s;
}

static uint32_t unit_at(const uint8_t *bytes, Encoding encoding) {
    uint32_t unit = 0;
    for (int i = 0, size = unit_size(encoding); i < size; i++)
        unit = unit << 8 | bytes[is_big_endian(encoding) ? i : size - 1 - i];
    return unit;
}

/* Takes the units before the next surrogate, and gives the index at which it stopped. */
static int64_t add_plain_utf16(TextBuilder *out, const uint8_t *bytes, int64_t i, int64_t size, bool is_big) {
    enum { RUN = 256 };
    uint16_t run[RUN];
    for (int64_t most = 4, count = most; count == most && i + 2 <= size; i += 2 * count) {
        count = most = smaller(smaller(2 * most, RUN), (size - i) / 2); /* little is wasted if a surrogate is near */
        memcpy(run, bytes + i, 2 * count);
        for (int64_t k = 0; is_big && k < count; k++) run[k] = __builtin_bswap16(run[k]);
        uint16_t widest = 0, surrogates = 0;
        for (int64_t k = 0; k < count; k++) widest |= run[k], surrogates |= run[k] >> 11 == 0xD800 >> 11;
        if (surrogates)
            for (count = widest = 0; !is_surrogate(run[count]);) widest |= run[count++];
        add_units(out, run, 2, count, widest);
    }
    return i;
}

static Fault scan_utf16(TextBuilder *out, const uint8_t *bytes, int64_t i, int64_t size, const Codec *codec) {
    for (; (i = add_plain_utf16(out, bytes, i, size, is_big_endian(codec->encoding))) + 2 <= size; i += 4) {
        uint32_t high = unit_at(bytes + i, codec->encoding) - 0xD800;
        if (high >= 0x400) return (Fault){i, i + 2, "illegal encoding", false};
        if (i + 4 > size) return (Fault){i, size, "unexpected end of data", true};
        uint32_t low = unit_at(bytes + i + 2, codec->encoding) - 0xDC00;
        if (low >= 0x400) return (Fault){i, i + 2, "illegal UTF-16 surrogate", false};
        add_char(out, 0x10000 + (high << 10 | low));
    }
    return (Fault){i, size, i < size ? "truncated data" : NULL, true};
}

static Fault scan_utf32(TextBuilder *out, const uint8_t *bytes, int64_t i, int64_t size, const Codec *codec) {
    for (; i + 4 <= size; i += 4) {
        uint32_t c = unit_at(bytes + i, codec->encoding);
        if (c > MAX_CODE_POINT) return (Fault){i, i + 4, "code point not in range(0x110000)", false};
        if (is_surrogate(c))
            return (Fault){i, i + 4, "code point in surrogate code point range(0xd800, 0xe000)", false};
        add_char(out, c);
    }
    return (Fault){i, size, i < size ? "truncated data" : NULL, true};
}

static Fault scan_ascii(TextBuilder *out, const uint8_t *bytes, int64_t i, int64_t size) {
    int64_t stop = i + pyc_text_ascii_prefix(bytes + i, size - i);
    pyc_text_add_ascii(out, (const char *)bytes + i, stop - i);
    return (Fault){stop, stop + 1, stop < size ? "ordinal not in range(128)" : NULL, false};
}

static Fault scan_charmap(TextBuilder *out, const uint8_t *bytes, int64_t i, int64_t size, const Str *table) {
    enum { RUN = 256, UNDEFINED = 0xFFFE };
    const Str page = *table;
    uint32_t run[RUN];
    for (int count = RUN; count == RUN; i += count) {
        uint32_t widest = 0;
        int64_t most = smaller(size - i, RUN);
        for (count = 0; count < most && bytes[i + count] < page.length; widest |= run[count++])
            if ((run[count] = at(&page, bytes[i + count])) == UNDEFINED) break;
        add_units(out, run, sizeof *run, count, widest);
    }
    return (Fault){i, i + 1, i < size ? "character maps to <undefined>" : NULL, false};
}

static Fault scan(TextBuilder *out, const Codec *codec, const uint8_t *bytes, int64_t start, int64_t size) {
    if (codec->encoding == UTF8) return scan_utf8(out, bytes, start, size, codec->handler == SURROGATE_PASS);
    if (codec->encoding == ASCII) return scan_ascii(out, bytes, start, size);
    if (codec->encoding == CHARMAP) return scan_charmap(out, bytes, start, size, str_of(codec->table));
    return (unit_size(codec->encoding) == 2 ? scan_utf16 : scan_utf32)(out, bytes, start, size, codec);
}

/* Gives the index at which to go on, or -1. */
static int64_t recover(TextBuilder *out, Codec *codec, const uint8_t *bytes, int64_t size, Fault fault) {
    int64_t i = fault.start;
    int unit = unit_size(codec->encoding);
    switch (codec->handler) {
    case IGNORE: return fault.end;
    case REPLACE: add_char(out, 0xFFFD); return fault.end;
    case BACKSLASH_REPLACE:
        while (i < fault.end) pyc_text_add_escape(out, bytes[i++]);
        return i;
    case SURROGATE_ESCAPE:
        while (i < fault.end && bytes[i] >= 0x80) add_char(out, 0xDC00u + bytes[i++]);
        if (i > fault.start) return i;
        break;
    case SURROGATE_PASS:
        if (unit == 1 || i + unit > size || !is_surrogate(unit_at(bytes + i, codec->encoding))) break;
        add_char(out, unit_at(bytes + i, codec->encoding));
        return i + unit;
    case XML_REPLACE: return pyc_fail(&pyc_TypeError, "don't know how to handle UnicodeDecodeError in error callback");
    default: break;
    }
    Value input = pyc_bytes(bytes, size);
    if (input)
        pyc_raise_unicode(&pyc_UnicodeDecodeError, pyc_codec_name(codec->encoding), input, i, fault.end, fault.reason);
    if (!input || codec->handler != FOREIGN_HANDLER) return -1;
    pyc_text_add(out, pyc_codec_call_handler(codec, size, &i));
    return out->failed ? -1 : i;
}

/* Settles the encoding, and gives the size of the mark; -1 if it is too early to tell. */
static int read_mark(Codec *codec, const uint8_t *bytes, int64_t size, bool is_final) {
    Encoding little = codec->encoding + 1;
    if (little == UTF8) {
        bool agrees = memcmp(bytes, "\xEF\xBB\xBF", (size_t)smaller(size, 3)) == 0;
        if (agrees && size < 3 && !is_final) return -1;
        codec->encoding = UTF8;
        return agrees && size >= 3 ? 3 : 0;
    }
    int unit = unit_size(little);
    if (size < unit && !is_final) return -1;
    codec->encoding = size >= unit && unit_at(bytes, little + 1) == 0xFEFF ? little + 1 : little;
    return size >= unit && unit_at(bytes, codec->encoding) == 0xFEFF ? unit : 0;
}

Value pyc_decode(Codec *codec, const uint8_t *bytes, int64_t size, int64_t *consumed) {
    if (consumed) *consumed = size;
    if (!size || (keeps_ascii(codec->encoding) && pyc_text_ascii_prefix(bytes, size) == size))
        return ascii_str(bytes, size);
    if (codec->encoding == LATIN1) return pyc_str_from_units(bytes, size, 1);
    int64_t position = has_mark(codec->encoding) ? read_mark(codec, bytes, size, !consumed) : 0;
    if (position < 0) {
        *consumed = 0;
        return PYC_EMPTY_STR;
    }
    int64_t skipped = codec->encoding == UTF8 ? position : 0; /* errors do not count UTF-8's mark */
    bytes += skipped;
    size -= skipped;
    position -= skipped;
    Value valid = codec->encoding == UTF8 && !consumed && size ? decode_valid_utf8(bytes, size) : PYC_DONE;
    if (valid != PYC_DONE) return valid;
    TextBuilder out = {0};
    if (codec->encoding != UTF8 && extend(&out, size / unit_size(codec->encoding), 0)) out.length = 0; /* for room */
    for (Fault fault; (fault = scan(&out, codec, bytes, position, size)).reason && !out.failed;) {
        if (fault.is_incomplete && consumed) {
            *consumed = skipped + fault.start;
            break;
        }
        codec->has_recovered = true;
        if ((position = recover(&out, codec, bytes, size, fault)) < 0) return PYC_NULL;
    }
    return pyc_text_finish(&out);
}
