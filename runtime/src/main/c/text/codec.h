/* The encodings that every program has. Any other, and any error handler of the program's, comes from `codecs`. */
#pragma once

#include "internal.h"

/* Each encoding that starts with a byte order mark comes just before the one that it writes after the mark. */
typedef enum {
    UTF8_SIG,
    UTF8,
    UTF16,
    UTF16_LE,
    UTF16_BE,
    UTF32,
    UTF32_LE,
    UTF32_BE,
    ASCII,
    LATIN1,
    CHARMAP,
    FOREIGN_ENCODING
} Encoding;

typedef enum {
    STRICT,
    IGNORE,
    REPLACE,
    SURROGATE_ESCAPE,
    SURROGATE_PASS,
    BACKSLASH_REPLACE,
    XML_REPLACE,
    FOREIGN_HANDLER
} Handler;

typedef struct Codec {
    Encoding encoding;
    Handler handler;
    Value errors;       /* the handler's name, or PYC_NULL */
    Value table;        /* for CHARMAP: the characters by byte, and U+FFFE for none */
    Value inverse;      /* for CHARMAP: bytes by code point, as a dict that is absent or empty until it is needed */
    bool has_recovered; /* set whenever a handler has dealt with an error */
} Codec;

/* Either name may be PYC_NULL. */
int pyc_codec_check_names(const char *function, Value encoding, Value errors);
Codec pyc_codec_named(Value encoding, Value errors);
const char *pyc_codec_name(Encoding encoding);

/* codecs.NAME(*args); for a program without that module, LookupError("<complaint> args[0]"). */
Value pyc_codec_ask_library(Value name, const Value *args, int64_t count, const char *complaint);

/* Calls the program's handler with the pending UnicodeError. Gives the replacement, and where to resume. */
Value pyc_codec_call_handler(Codec *codec, int64_t length, int64_t *resume);

static inline bool has_mark(Encoding encoding) {
    return encoding == UTF8_SIG || encoding == UTF16 || encoding == UTF32;
}
static inline int unit_size(Encoding encoding) {
    return encoding < UTF16 || encoding > UTF32_BE ? 1 : encoding < UTF32 ? 2 : 4;
}
static inline bool is_big_endian(Encoding encoding) { return encoding == UTF16_BE || encoding == UTF32_BE; }
static inline bool keeps_ascii(Encoding encoding) {
    return encoding == UTF8 || encoding == ASCII || encoding == LATIN1;
}

static inline Value same_units_as_bytes(const Str *s) {
    Value shared = s->length < SHORTEST_SHARED ? PYC_NULL : pyc_text_share(s, 0, s->length, PYC_BYTES);
    return shared ? shared : pyc_bytes(s->data, s->length);
}

/* The str of long ASCII bytes, which needs no copy; else PYC_NULL, with no error. */
static inline Value decode_by_sharing(const Codec *codec, Value bytes) {
    bool may_share = pyc_is_exact(bytes, &pyc_bytes_type) && keeps_ascii(codec->encoding);
    return may_share ? pyc_text_share(str_of(bytes), 0, pyc_str_length(bytes), PYC_STR) : PYC_NULL;
}

/* Both move the codec past a byte order mark, so that a stream can go on with it. Unless `consumed` is NULL, an
 * incomplete character at the end is left over instead of being an error. */
Value pyc_decode(Codec *codec, const uint8_t *bytes, int64_t size, int64_t *consumed);
Value pyc_encode(Codec *codec, Value text);
