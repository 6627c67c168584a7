/* The errors of codecs, which point at a stretch of their input. */
#include <stdio.h>

#include "exception.h"

enum { ENCODING, OBJECT, START, END, REASON, FIELD_COUNT };

static Value checked_field(Value self, int field, Value argument, int position) {
    if (field == START || field == END) return pyc_to_int(argument);
    if (field == OBJECT && pyc_is_a(self, &pyc_UnicodeDecodeError)) {
        Buffer buffer;
        if (pyc_is_a(argument, &pyc_bytes_type)) return argument;
        return pyc_get_buffer(argument, &buffer) < 0 ? PYC_NULL : pyc_bytes(buffer.data, buffer.size);
    }
    if (pyc_is_str(argument)) return argument;
    return pyc_raise(&pyc_TypeError, "argument %d must be str, not %T", position, argument);
}

static Value init_from(int first_field, Value self, Value arguments, Value keywords) {
    if (!pyc_exception_init(self, arguments, keywords)) return PYC_NULL;
    int count = FIELD_COUNT - first_field;
    if (pyc_tuple_length(arguments) != count) {
        return pyc_raise(&pyc_TypeError, "function takes exactly %d arguments (%ld given)", count,
                         pyc_tuple_length(arguments));
    }
    for (int i = 0; i < count; i++) {
        Value field = checked_field(self, first_field + i, pyc_tuple_items(arguments)[i], i + 1);
        if (!field) return PYC_NULL;
        as_exception(self)->fields[first_field + i] = field;
    }
    return PYC_NONE;
}

static Value codec_error_init(Value self, Value arguments, Value keywords) {
    return init_from(ENCODING, self, arguments, keywords);
}

static Value translate_error_init(Value self, Value arguments, Value keywords) {
    return init_from(OBJECT, self, arguments, keywords);
}

/* Names the one byte or character at fault, or gives false. */
static bool describe_item(Value object, int64_t index, char *out, size_t room) {
    if (pyc_is_str(object)) {
        if (index >= pyc_str_length(object)) return false;
        uint32_t c = pyc_str_at(object, index);
        char letter = c < 0x100 ? 'x' : c < 0x10000 ? 'u' : 'U';
        return snprintf(out, room, "character '\\%c%0*x'", letter, letter == 'x' ? 2 : letter == 'u' ? 4 : 8, c) > 0;
    }
    Buffer buffer;
    if (!pyc_is_a(object, &pyc_bytes_type) || pyc_get_buffer(object, &buffer) < 0 || index >= buffer.size) return false;
    return snprintf(out, room, "byte 0x%02x", buffer.data[index]) > 0;
}

static Value describe(Value self, bool has_codec, const char *verb, const char *items) {
    const Value *fields = as_exception(self)->fields;
    if (!fields[OBJECT]) return PYC_EMPTY_STR;
    int64_t start, end;
    if (pyc_to_index_clamped(pyc_or_none(fields[START]), &start) < 0) return PYC_NULL;
    if (pyc_to_index_clamped(pyc_or_none(fields[END]), &end) < 0) return PYC_NULL;
    Value codec = has_codec ? pyc_str_format("'%S' codec ", pyc_or_none(fields[ENCODING])) : PYC_EMPTY_STR;
    if (!codec) return PYC_NULL;

    char item[32];
    Value reason = pyc_or_none(fields[REASON]);
    if (start >= 0 && end > start && end - start == 1 && describe_item(fields[OBJECT], start, item, sizeof item)) {
        return pyc_str_format("%Scan't %s %s in position %ld: %S", codec, verb, item, start, reason);
    }
    return pyc_str_format("%Scan't %s %s in position %ld-%ld: %S", codec, verb, items, start, end - 1, reason);
}

static Value decode_error_str(Value self) { return describe(self, true, "decode", "bytes"); }
static Value encode_error_str(Value self) { return describe(self, true, "encode", "characters"); }
static Value translate_error_str(Value self) { return describe(self, false, "translate", "characters"); }

static const Property properties[] = {EXCEPTION_FIELD("encoding", 0), EXCEPTION_FIELD("object", 1),
                                      EXCEPTION_FIELD("start", 2),    EXCEPTION_FIELD("end", 3),
                                      EXCEPTION_FIELD("reason", 4),   {0}};

EXCEPTION_TYPE(UnicodeDecodeError, UnicodeError, FIELD_COUNT, EXCEPTION_INITIALISER(codec_error_init),
               .str = decode_error_str, .properties = properties);
EXCEPTION_TYPE(UnicodeEncodeError, UnicodeError, FIELD_COUNT, EXCEPTION_INITIALISER(codec_error_init),
               .str = encode_error_str, .properties = properties);
EXCEPTION_TYPE(UnicodeTranslateError, UnicodeError, FIELD_COUNT, EXCEPTION_INITIALISER(translate_error_init),
               .str = translate_error_str, .properties = properties);

Value pyc_raise_unicode(Type *type, const char *encoding, Value object, int64_t start, int64_t end,
                        const char *reason) {
    return pyc_raise_instance(pyc_call_with((Value)type, pyc_str_from_c(encoding), object, pyc_small(start),
                                            pyc_small(end), pyc_str_from_c(reason)));
}
