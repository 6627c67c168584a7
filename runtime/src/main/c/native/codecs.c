/* The runtime's own codecs, for the module `codecs`. A table, if it is not None, makes the encoding a character map. */
#include "../text/codec.h"

static int choose(Codec *codec, const char *function, Value encoding, Value table, Value errors) {
    if (errors == PYC_NONE) errors = PYC_NULL;
    if (pyc_codec_check_names(function, encoding, errors) < 0) return -1;
    *codec = pyc_codec_named(encoding, errors);
    if (table == PYC_NONE) return 0;
    static Value latest_table, latest_inverse;
    if (!pyc_is_str(table)) return pyc_fail(&pyc_TypeError, "a character map must be a str, not %T", table);
    codec->encoding = CHARMAP;
    codec->table = table;
    codec->inverse = latest_inverse = table == latest_table ? latest_inverse : pyc_dict_new();
    latest_table = table;
    return 0;
}

static Value encode(Value encoding, Value table, Value text, Value errors) {
    Codec codec;
    if (!pyc_is_str(text))
        return pyc_raise(&pyc_TypeError, "encode() argument 1 must be str, not %s", argument_type(text));
    return choose(&codec, "encode", encoding, table, errors) < 0 ? PYC_NULL : pyc_encode(&codec, text);
}

/* Gives the text, the count of bytes used, and the encoding to go on with, which a byte order mark may have settled. */
static Value decode(Value encoding, Value table, Value data, Value errors, Value is_final) {
    Codec codec;
    Buffer bytes;
    if (choose(&codec, "decode", encoding, table, errors) < 0 || pyc_get_buffer(data, &bytes) < 0) return PYC_NULL;
    Encoding named = codec.encoding;
    int64_t used = bytes.size;
    Value text = pyc_decode(&codec, bytes.data, bytes.size, is_final == PYC_TRUE ? NULL : &used);
    if (codec.encoding != named) encoding = pyc_str_from_c(pyc_codec_name(codec.encoding));
    return text ? pyc_tuple_of(text, pyc_small(used), encoding) : PYC_NULL;
}

static const Method functions[] = {
    {"encode(encoding, table, text, errors, /)", encode},
    {"decode(encoding, table, data, errors, final, /)", decode},
    {0},
};

const NativeModule pyc_native_codecs = {.name = "_codecs", .functions = functions};
