/* A recursive-descent parser for JSON, with CPython's extensions (NaN and the infinities) and its error messages. */
#include "../text/internal.h"
#include "json.h"

enum { END = -1, KEY_SLOTS = 128, SAFE_DIGITS = 18 };

typedef struct Reader {
    Value text, error_class;
    int64_t position;
    bool is_strict;
    Value object_hook, pairs_hook, parse_float, parse_int, parse_constant;
    Value *recent_keys; /* by hash, so that the objects of a document share their keys */
} Reader;

static inline int32_t char_at(const Reader *reader, int64_t position) {
    return position < pyc_str_length(reader->text) ? (int32_t)pyc_str_at(reader->text, position) : END;
}

static inline int32_t peek(const Reader *reader) { return char_at(reader, reader->position); }

static int32_t peek_past_space(Reader *reader) {
    int32_t c;
    while ((c = peek(reader)) == ' ' || c == '\n' || c == '\t' || c == '\r') reader->position++;
    return c;
}

static Value refuse(const Reader *reader, const char *message, int64_t position) {
    return pyc_raise_instance(
        pyc_call_with(reader->error_class, pyc_str_from_c(message), reader->text, pyc_int(position)));
}

/* Four hex digits, or -1. */
static int32_t code_unit_at(const Reader *reader, int64_t position) {
    int32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        int32_t c = char_at(reader, position + i), letter = c | 0x20;
        if (c >= '0' && c <= '9') unit = unit << 4 | (c - '0');
        else if (letter >= 'a' && letter <= 'f') unit = unit << 4 | (letter - 'a' + 10);
        else return -1;
    }
    return unit;
}

/* Just after "\u". Joins a surrogate pair. */
static int32_t read_code_point(Reader *reader) {
    int64_t at = reader->position;
    int32_t first = char_at(reader, at + 4) == END ? -1 : code_unit_at(reader, at);
    if (first < 0) return refuse(reader, "Invalid \\uXXXX escape", at - 1), -1;
    reader->position += 4;
    if (first >> 10 != 0xd800 >> 10 || char_at(reader, at + 4) != '\\' || char_at(reader, at + 5) != 'u') return first;
    int32_t second = code_unit_at(reader, at + 6);
    if (second >> 10 != 0xdc00 >> 10) return first;
    reader->position += 6;
    return 0x10000 + ((first & 0x3ff) << 10 | (second & 0x3ff));
}

/* Just after a backslash; -1 for a failure. */
static int32_t read_escape(Reader *reader) {
    int32_t c = char_at(reader, reader->position++);
    switch (c) {
    case '"':
    case '\\':
    case '/': return c;
    case 'b': return '\b';
    case 'f': return '\f';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    case 'u': return read_code_point(reader);
    default: return refuse(reader, "Invalid \\escape", reader->position - 2), -1;
    }
}

/* Just after the opening quote. */
static Value read_string(Reader *reader) {
    enum { SHORT_RUN = 8 };
    int64_t first = reader->position;
    TextBuilder built = {0};
    for (;;) {
        int64_t start = reader->position, stop = start;
        int32_t c;
        while ((c = char_at(reader, stop)) != '"' && c != '\\' && (c >= ' ' || (c != END && !reader->is_strict)))
            stop++;
        reader->position = stop + 1;
        if (c == '"' && start == first) return pyc_str_piece(reader->text, start, stop);
        if (stop - start > SHORT_RUN) pyc_text_add_piece(&built, reader->text, start, stop);
        else for (int64_t i = start; i < stop; i++) add_char(&built, pyc_str_at(reader->text, i));
        if (c == '"') return pyc_text_finish(&built);
        if (c == END || (c == '\\' && peek(reader) == END)) {
            return refuse(reader, "Unterminated string starting at", first - 1);
        }
        if (c != '\\') return refuse(reader, "Invalid control character at", stop);
        if ((c = read_escape(reader)) < 0) return PYC_NULL;
        add_char(&built, (uint32_t)c);
    }
}

static Value read_key(Reader *reader) {
    Value key = read_string(reader);
    if (!key) return PYC_NULL;
    Value *slot = &reader->recent_keys[pyc_str_hash(key) % KEY_SLOTS];
    if (!*slot || !pyc_str_equal(*slot, key)) *slot = key;
    return *slot;
}

static bool is_digit_at(const Reader *reader, int64_t position) {
    return char_at(reader, position) >= '0' && char_at(reader, position) <= '9';
}

static int64_t past_digits(const Reader *reader, int64_t position) {
    while (is_digit_at(reader, position)) position++;
    return position;
}

/* number = "-"? ("0" | digits) ("." digits)? (("e" | "E") ("+" | "-")? digits)? */
static Value read_number(Reader *reader) {
    int64_t start = reader->position, digits = start + (peek(reader) == '-');
    if (!is_digit_at(reader, digits)) return refuse(reader, "Expecting value", start);
    int64_t whole_end = char_at(reader, digits) == '0' ? digits + 1 : past_digits(reader, digits), end = whole_end;
    if (char_at(reader, end) == '.' && is_digit_at(reader, end + 1)) end = past_digits(reader, end + 1);
    if ((char_at(reader, end) | 0x20) == 'e') {
        int64_t exponent = end + 1 + (char_at(reader, end + 1) == '+' || char_at(reader, end + 1) == '-');
        if (is_digit_at(reader, exponent)) end = past_digits(reader, exponent);
    }
    reader->position = end;
    if (end == whole_end && end - digits <= SAFE_DIGITS && reader->parse_int == (Value)&pyc_int_type) {
        int64_t magnitude = 0;
        for (int64_t i = digits; i < end; i++) magnitude = magnitude * 10 + (char_at(reader, i) - '0');
        return pyc_small(digits > start ? -magnitude : magnitude);
    }
    Value convert = end == whole_end ? reader->parse_int : reader->parse_float;
    Value written = pyc_str_piece(reader->text, start, end);
    return convert == (Value)&pyc_float_type ? pyc_float_of(written) : pyc_call_with(convert, written);
}

static bool skip_word(Reader *reader, const char *word) {
    int64_t length = 0;
    for (; word[length]; length++) {
        if (char_at(reader, reader->position + length) != word[length]) return false;
    }
    reader->position += length;
    return true;
}

/* After an item: 1 if another follows, 0 at the closer, -1 for a failure. */
static int read_separator(Reader *reader, int32_t closer) {
    int32_t c = peek_past_space(reader);
    int64_t at = reader->position++;
    if (c == closer) return 0;
    if (c != ',') return refuse(reader, "Expecting ',' delimiter", at), -1;
    if (peek_past_space(reader) != closer) return 1;
    refuse(reader,
           closer == ']' ? "Illegal trailing comma before end of array" : "Illegal trailing comma before end of object",
           at);
    return -1;
}

/* At the opener: whether there are any items. */
static int open_container(Reader *reader, int32_t closer) {
    reader->position++;
    if (peek_past_space(reader) != closer) return 1;
    reader->position++;
    return 0;
}

static Value read_value(Reader *reader);

static Value read_array(Reader *reader) {
    Value items = pyc_list_new();
    int more = open_container(reader, ']');
    for (; more > 0; more = read_separator(reader, ']')) {
        Value item = read_value(reader);
        if (!item || !pyc_list_append(items, item)) return PYC_NULL;
    }
    return more < 0 ? PYC_NULL : items;
}

static Value read_object(Reader *reader) {
    bool as_pairs = reader->pairs_hook != PYC_NONE;
    Value entries = as_pairs ? pyc_list_new() : pyc_dict_new();
    int more = open_container(reader, '}');
    for (; more > 0; more = read_separator(reader, '}')) {
        if (!skip_word(reader, "\"")) {
            return refuse(reader, "Expecting property name enclosed in double quotes", reader->position);
        }
        Value key = read_key(reader);
        if (!key) return PYC_NULL;
        if (peek_past_space(reader) != ':') return refuse(reader, "Expecting ':' delimiter", reader->position);
        reader->position++;
        peek_past_space(reader);
        Value value = read_value(reader);
        if (!value) return PYC_NULL;
        if (as_pairs ? !pyc_list_append(entries, pyc_tuple_of(key, value)) : pyc_dict_store(entries, key, value) < 0) {
            return PYC_NULL;
        }
    }
    if (more < 0) return PYC_NULL;
    Value hook = as_pairs ? reader->pairs_hook : reader->object_hook;
    return hook == PYC_NONE ? entries : pyc_call_with(hook, entries);
}

static Value read_value(Reader *reader) {
    int32_t c = peek(reader);
    if (c == '"') return reader->position++, read_string(reader);
    if (c == '[' || c == '{') {
        const char *where = c == '[' ? " while decoding a JSON array from a unicode string"
                                     : " while decoding a JSON object from a unicode string";
        if (pyc_recursion_enter(where) < 0) return PYC_NULL;
        Value container = c == '[' ? read_array(reader) : read_object(reader);
        pyc_recursion_leave();
        return container;
    }
    int64_t start = reader->position;
    if (skip_word(reader, "null")) return PYC_NONE;
    if (skip_word(reader, "true")) return PYC_TRUE;
    if (skip_word(reader, "false")) return PYC_FALSE;
    if (skip_word(reader, "NaN") || skip_word(reader, "Infinity") || skip_word(reader, "-Infinity")) {
        return pyc_call_with(reader->parse_constant, pyc_str_piece(reader->text, start, reader->position));
    }
    return read_number(reader);
}

static Value run(Reader *reader, Value start, Value strict, Value (*read)(Reader *)) {
    if (!pyc_is_str(reader->text)) {
        return pyc_raise(&pyc_TypeError, "first argument must be a string, not %T", reader->text);
    }
    int is_strict = pyc_truth(strict);
    if (is_strict < 0 || pyc_to_index(start, &pyc_OverflowError, &reader->position) < 0) return PYC_NULL;
    if (reader->position < 0) return pyc_raise(&pyc_ValueError, "idx cannot be negative");
    if (read == read_string && reader->position > pyc_str_length(reader->text)) {
        return pyc_raise(&pyc_ValueError, "end is out of bounds");
    }
    reader->is_strict = is_strict;
    Value value = read(reader);
    return value ? pyc_tuple_of(value, pyc_int(reader->position)) : PYC_NULL;
}

Value pyc_json_parse_string(Value text, Value start, Value strict, Value error_class) {
    return run(&(Reader){.text = text, .error_class = error_class}, start, strict, read_string);
}

Value pyc_json_parse_value(Value text, Value start, Value strict, Value error_class, Value hooks) {
    const Value *hook = pyc_tuple_items(hooks);
    Value recent_keys[KEY_SLOTS] = {0};
    Reader reader = {.text = text,
                     .error_class = error_class,
                     .object_hook = hook[0],
                     .pairs_hook = hook[1],
                     .parse_float = hook[2],
                     .parse_int = hook[3],
                     .parse_constant = hook[4],
                     .recent_keys = recent_keys};
    return run(&reader, start, strict, read_value);
}
