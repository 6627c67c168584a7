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

static inline void store_utf8(void *units, int width, const uint8_t *from, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        uint32_t c = *from++;
        if (c >= 0x80) {
            int more = c < 0xE0 ? 1 : c < 0xF0 ? 2 : 3;
            for (c &= 0x3Fu >> more; more; more--) c = c << 6 | (*from++ & 0x3F);
        }
        put_unit(units, width, i, c);
    }
}

static Fault scan_utf8(TextBuilder *out, const uint8_t *bytes, int64_t start, int64_t size, bool allows_surrogates) {
    Fault fault = {0};
    int64_t count = 0;
    uint8_t top_lead = 0;
    for (int64_t i = start; i < size;) {
        if (bytes[i] < 0x80) {
            int64_t run =
                smaller(__builtin_ctz(bits_of(load_block(bytes + i, size - i) >= 0x80) | 1 << BLOCK), size - i);
            i += run;
            count += run;
        } else {
            if ((fault = check_utf8(bytes, i, size, allows_surrogates)).reason) break;
            if (bytes[i] > top_lead) top_lead = bytes[i];
            i = fault.end;
            count++;
        }
    }
    void *units = extend(out, count,
                         !top_lead         ? 0
                         : top_lead < 0xC4 ? 0xFF
                         : top_lead < 0xF0 ? 0xFFFF
                                           : MAX_CODE_POINT);
    if (!units) return (Fault){0};
    if (width_for(out->widest) == 1) store_utf8(units, 1, bytes + start, count);
    else if (width_for(out->widest) == 2) store_utf8(units, 2, bytes + start, count);
    else store_utf8(units, 4, bytes + start, count);
    return fault;
}

static uint32_t unit_at(const uint8_t *bytes, Encoding encoding) {
    uint32_t unit = 0;
    for (int i = 0, size = unit_size(encoding); i < size; i++)
        unit = unit << 8 | bytes[is_big_endian(encoding) ? i : size - 1 - i];
    return unit;
}

/* Takes whole runs of units that hold no surrogate, and gives the index at which it stopped. */
static inline int64_t add_plain_utf16(TextBuilder *out, const uint8_t *bytes, int64_t i, int64_t size, bool is_big) {
    uint16_t run[64];
    for (; i % (int64_t)sizeof run < 2 && i + (int64_t)sizeof run <= size; i += sizeof run) {
        memcpy(run, bytes + i, sizeof run);
        uint16_t widest = 0, surrogates = 0;
        for (int k = 0; k < 64; k++) {
            widest |= run[k] = is_big ? __builtin_bswap16(run[k]) : run[k];
            surrogates |= run[k] >> 11 == 0xD800 >> 11;
        }
        if (surrogates) break;
        add_units(out, run, 2, 64, widest);
    }
    return i;
}

static Fault scan_utf16(TextBuilder *out, const uint8_t *bytes, int64_t i, int64_t size, const Codec *codec) {
    for (; (i = add_plain_utf16(out, bytes, i, size, is_big_endian(codec->encoding))) + 2 <= size; i += 2) {
        uint32_t c = unit_at(bytes + i, codec->encoding);
        if (is_surrogate(c)) {
            if (c >= 0xDC00) return (Fault){i, i + 2, "illegal encoding", false};
            if (i + 4 > size) return (Fault){i, size, "unexpected end of data", true};
            uint32_t low = unit_at(bytes + i + 2, codec->encoding) - 0xDC00;
            if (low >= 0x400) return (Fault){i, i + 2, "illegal UTF-16 surrogate", false};
            c = 0x10000 + ((c - 0xD800) << 10 | low);
            i += 2;
        }
        add_char(out, c);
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
    for (; i < size; i++) {
        if (bytes[i] >= table->length || at(table, bytes[i]) == 0xFFFE)
            return (Fault){i, i + 1, "character maps to <undefined>", false};
        add_char(out, at(table, bytes[i]));
    }
    return (Fault){0};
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
    TextBuilder out = {0};
    if (unit_size(codec->encoding) == 2 && extend(&out, size / 2, 0)) out.length = 0; /* room for it all at once */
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
