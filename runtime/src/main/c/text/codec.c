/* Finding encodings and error handlers by name. */
#include "codec.h"

static int check_name(const char *function, const char *parameter, Value name) {
    if (!name) return 0;
    if (!pyc_is_str(name))
        return pyc_fail(&pyc_TypeError, "%s() argument '%s' must be str, not %s", function, parameter,
                        argument_type(name));
    if (pyc_text_find(str_of(name), &pyc_characters[0], 0, pyc_str_length(name)) < 0) return 0;
    return pyc_fail(&pyc_ValueError, "embedded null character");
}

int pyc_codec_check_names(const char *function, Value encoding, Value errors) {
    return check_name(function, "encoding", encoding) < 0 ? -1 : check_name(function, "errors", errors);
}

const char *pyc_codec_name(Encoding encoding) {
    static const char *const names[] = {"utf-8",     "utf-8",     "utf-16", "utf-16-le", "utf-16-be", "utf-32",
                                        "utf-32-le", "utf-32-be", "ascii",  "latin-1",   "charmap"};
    return names[encoding];
}

static Encoding encoding_named(const Str *name) {
    static const struct {
        char name[12];
        Encoding encoding;
    } known[] = {
        {"utf8", UTF8},        {"ascii", ASCII},         {"latin1", LATIN1},    {"utf8sig", UTF8_SIG},
        {"utf16", UTF16},      {"utf16le", UTF16_LE},    {"utf16be", UTF16_BE}, {"utf32", UTF32},
        {"utf32le", UTF32_LE}, {"utf32be", UTF32_BE},    {"iso88591", LATIN1},  {"usascii", ASCII},
        {"latin", LATIN1},     {"l1", LATIN1},           {"u8", UTF8},          {"utf", UTF8},
        {"cp1252", CHARMAP},   {"windows1252", CHARMAP},
    };
    char plain[sizeof known[0].name] = "";
    size_t length = 0;
    for (int64_t i = 0; i < name->length; i++) {
        uint32_t c = at(name, i);
        if (c == '-' || c == '_' || c == ' ') continue;
        if (c >= 0x80 || length == sizeof plain) return FOREIGN_ENCODING;
        plain[length++] = (char)(char_is(c, CHAR_UPPER) ? c ^ 0x20 : c);
    }
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (memcmp(plain, known[i].name, sizeof plain) == 0) return known[i].encoding;
    return FOREIGN_ENCODING;
}

static Handler handler_named(const Str *name) {
    static const char *const names[] = {"strict",        "ignore",           "replace",          "surrogateescape",
                                        "surrogatepass", "backslashreplace", "xmlcharrefreplace"};
    Handler handler = STRICT;
    while (handler < FOREIGN_HANDLER && !(name->is_ascii && (size_t)name->length == strlen(names[handler]) &&
                                          same_bytes(name->data, names[handler], name->length)))
        handler++;
    return handler;
}

/* Latin-1, with printable characters in place of its upper control codes. */
static Value windows_1252(void) {
    static Value table;
    if (table) return table;
    uint16_t characters[256];
    for (int i = 0; i < 256; i++) characters[i] = (uint16_t)i;
    const uint16_t *changed = u"€\uFFFE‚ƒ„…†‡ˆ‰Š‹Œ\uFFFEŽ\uFFFE\uFFFE‘’“”•–—˜™š›œ\uFFFEžŸ";
    memcpy(characters + 0x80, changed, 32 * sizeof *characters);
    return table = pyc_str_from_units(characters, 256, 2);
}

Codec pyc_codec_named(Value encoding, Value errors) {
    Codec codec = {.encoding = encoding ? encoding_named(str_of(encoding)) : UTF8,
                   .handler = errors ? handler_named(str_of(errors)) : STRICT,
                   .errors = errors};
    if (codec.encoding == CHARMAP) codec.table = windows_1252();
    return codec;
}

Value pyc_codec_ask_library(Value name, const Value *args, int64_t count, const char *complaint) {
    Value library = pyc_op_import_module(PYC_NAME("codecs"));
    if (!library) return pyc_absorb(&pyc_ImportError) ? pyc_raise(&pyc_LookupError, complaint, args[0]) : PYC_NULL;
    Value function = pyc_get_attribute(library, name);
    return function ? pyc_call(function, args, count, PYC_NULL) : PYC_NULL;
}

Value pyc_codec_call_handler(Codec *codec, int64_t length, int64_t *resume) {
    Value error = pyc_op_catch();
    bool is_encoding = pyc_is_a(error, &pyc_UnicodeEncodeError);
    Value handler = pyc_codec_ask_library(PYC_NAME("lookup_error"), &codec->errors, 1, "unknown error handler name %R");
    Value result = handler ? pyc_call_with(handler, error) : PYC_NULL;
    if (!result) return PYC_NULL;
    const Value *pair =
        pyc_is_a(result, &pyc_tuple_type) && pyc_tuple_length(result) == 2 ? pyc_tuple_items(result) : NULL;
    if (!pair || !(pyc_is_str(pair[0]) || (is_encoding && pyc_is_a(pair[0], &pyc_bytes_type))))
        return pyc_raise(&pyc_TypeError, is_encoding ? "encoding error handler must return (str/bytes, int) tuple"
                                                     : "decoding error handler must return (str, int) tuple");
    if (size_argument(pair[1], resume) < 0) return PYC_NULL;
    if (*resume < 0) *resume += length;
    if (*resume >= 0 && *resume <= length) return pair[0];
    return pyc_raise(&pyc_IndexError, "position %ld from error handler out of bounds", *resume);
}

static Value convert_in_library(Value function, Value data, Value encoding, Value errors) {
    Value args[] = {encoding, data, errors ? errors : PYC_NAME("strict")};
    return data ? pyc_codec_ask_library(function, args, 3, "unknown encoding: %S") : PYC_NULL;
}

Value pyc_str_encode(Value self, Value encoding, Value errors) {
    if (!encoding && !errors && str_of(self)->is_ascii) return same_units_as_bytes(str_of(self));
    if (pyc_codec_check_names("encode", encoding, errors) < 0) return PYC_NULL;
    Codec codec = pyc_codec_named(encoding, errors);
    if (codec.encoding != FOREIGN_ENCODING) return pyc_encode(&codec, self);
    return convert_in_library(PYC_NAME("_encode_text"), self, encoding, errors);
}

Value pyc_bytes_decode(Value self, Value encoding, Value errors) {
    const Str *s = str_of(self);
    bool is_short = pyc_is_exact(self, &pyc_bytes_type) && s->length < SHORTEST_SHARED;
    if (is_short && !encoding && !errors) return pyc_decode(&(Codec){.encoding = UTF8}, s->data, s->length, NULL);
    Buffer buffer;
    if (pyc_codec_check_names("decode", encoding, errors) < 0 || pyc_get_buffer(self, &buffer) < 0) return PYC_NULL;
    if (!buffer.size) return PYC_EMPTY_STR;
    Codec codec = pyc_codec_named(encoding, errors);
    if (codec.encoding != FOREIGN_ENCODING)
        return decode_by_sharing(&codec, self) ?: pyc_decode(&codec, buffer.data, buffer.size, NULL);
    return convert_in_library(PYC_NAME("_decode_text"), pyc_bytes(buffer.data, buffer.size), encoding, errors);
}

Value pyc_str_from_utf8(const char *bytes, int64_t count) {
    return pyc_decode(&(Codec){.encoding = UTF8, .handler = SURROGATE_PASS}, (const uint8_t *)bytes, count, NULL);
}

Value pyc_str_from_os(const char *bytes, int64_t count) {
    return pyc_decode(&(Codec){.encoding = UTF8, .handler = SURROGATE_ESCAPE}, (const uint8_t *)bytes, count, NULL);
}

static const char *terminated(const Str *bytes) {
    char *copy = pyc_allocate_raw((size_t)bytes->length + 1);
    copy[bytes->length] = '\0';
    return memcpy(copy, bytes->data, (size_t)bytes->length);
}

const char *pyc_str_utf8(Value text, int64_t *count) {
    if (!str_of(text)->is_ascii) text = pyc_encode(&(Codec){.encoding = UTF8, .handler = SURROGATE_PASS}, text);
    if (count) *count = text ? pyc_str_length(text) : 0;
    return text ? terminated(str_of(text)) : "";
}

Value pyc_file_system_path(Value path) {
    if (pyc_is_str(path) || pyc_is_a(path, &pyc_bytes_type)) return path;
    Value plain = pyc_call_special(PYC_NAME("__fspath__"), &path, 1);
    if (plain == PYC_DONE) return pyc_raise(&pyc_TypeError, "expected str, bytes or os.PathLike object, not %T", path);
    if (!plain || pyc_is_str(plain) || pyc_is_a(plain, &pyc_bytes_type)) return plain;
    return pyc_raise(&pyc_TypeError, "expected %T.__fspath__() to return str or bytes, not %T", path, plain);
}

const char *pyc_path_of(Value path) {
    const Str *s = str_of(pyc_file_system_path(path));
    if (s && !is_binary(s) && !s->is_ascii)
        s = str_of(pyc_encode(&(Codec){.encoding = UTF8, .handler = SURROGATE_ESCAPE}, (Value)s));
    if (s && memchr(s->data, 0, (size_t)s->length)) s = str_of(pyc_raise(&pyc_ValueError, "embedded null byte"));
    return s ? terminated(s) : NULL;
}
