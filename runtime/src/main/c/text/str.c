/* The type str, and the methods that it does not share with bytes. */
#include "codec.h"

static Value create(Value type, Value object, Value encoding, Value errors) {
    Value text;
    if (pyc_codec_check_names("str", encoding, errors) < 0) return PYC_NULL;
    if (!object) text = PYC_EMPTY_STR;
    else if (!encoding && !errors) text = pyc_str(object);
    else if (pyc_is_str(object)) return pyc_raise(&pyc_TypeError, "decoding str is not supported");
    else if (pyc_has_buffer(object)) text = pyc_bytes_decode(object, encoding, errors);
    else return pyc_raise(&pyc_TypeError, "decoding to str: need a bytes-like object, %T found", object);
    return (Type *)type == &pyc_str_type ? text : pyc_text_as_subclass((Type *)type, text);
}

Value pyc_str_repr(Value text) {
    const Str *s = str_of(text);
    if (s->is_ascii && pyc_text_skip_plain(s, 0, '\'') >= s->length) {
        Str *quoted = new_str(s->length + 2, 0);
        if (quoted) *address(quoted, 0) = *address(quoted, copy_into(quoted, 1, s, 0, s->length)) = '\'';
        return (Value)quoted;
    }
    TextBuilder builder = {0};
    pyc_text_add_quoted(&builder, s);
    return pyc_text_finish(&builder);
}

Value pyc_op_ascii(Value value) {
    const Str *s = str_of(pyc_repr(value));
    if (!s || s->is_ascii) return (Value)s;
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++) (at(s, i) < 0x80 ? add_char : pyc_text_add_escape)(&builder, at(s, i));
    return pyc_text_finish(&builder);
}

Value pyc_builtin_chr(Value code_point) {
    int64_t c = pyc_small_value(code_point);
    if (!pyc_is_small(code_point) && pyc_to_index_clamped(code_point, &c) < 0) return PYC_NULL;
    if ((uint64_t)c <= MAX_CODE_POINT) return pyc_str_from_code_point((uint32_t)c);
    return pyc_raise(&pyc_ValueError, "chr() arg not in range(0x110000)");
}

Value pyc_builtin_ord(Value character) {
    if (!pyc_is_str(character) && !pyc_is_a(character, &pyc_bytes_type) && !pyc_is_a(character, &pyc_bytearray_type))
        return pyc_raise(&pyc_TypeError, "ord() expected string of length 1, but %T found", character);
    if (pyc_str_length(character) == 1) return pyc_small(pyc_str_at(character, 0));
    return pyc_raise(&pyc_TypeError, "ord() expected a character, but string of length %ld found",
                     pyc_str_length(character));
}

static Value to_exact_str(Value self) { return unchanged(str_of(self)); }

static int64_t hash(Value self) { return pyc_str_hash(self); }

static Value concat(Value self, Value other) {
    if (pyc_is_str(other)) return pyc_str_concat(self, other);
    return pyc_raise(&pyc_TypeError, "can only concatenate str (not \"%T\") to str", other);
}

static Value modulo(Value left, Value right) {
    return pyc_is_str(left) ? pyc_text_percent(left, right) : PYC_NOT_IMPLEMENTED;
}

static Value step(Value self, int64_t *cursor) {
    return *cursor < pyc_str_length(self) ? pyc_str_item(self, (*cursor)++) : PYC_DONE;
}

static PYC_CURSOR_TYPE(iterator_type, "str_iterator");
static PYC_CURSOR_TYPE(ascii_iterator_type, "str_ascii_iterator");

static Value iterate(Value self) {
    return pyc_cursor_new(str_of(self)->is_ascii ? &ascii_iterator_type : &iterator_type, self, step);
}

static Value size_of(Value self) {
    return pyc_small((int64_t)sizeof(Str) + pyc_str_length(self) * str_of(self)->width);
}

/* What the table makes of a code point: None, a small int or a str. */
static Value translation(Value table, uint32_t c) {
    Value result =
        pyc_is_exact(table, &pyc_dict_type) ? pyc_dict_find(table, pyc_small(c)) : pyc_op_get_item(table, pyc_small(c));
    if (result == PYC_DONE || (!result && pyc_absorb(&pyc_LookupError))) return pyc_small(c);
    if (!result || result == PYC_NONE || pyc_is_str(result)) return result;
    if (!pyc_is_a(result, &pyc_int_type))
        return pyc_raise(&pyc_TypeError, "character mapping must return integer, None or str");
    int64_t code_point;
    if (pyc_to_index_clamped(result, &code_point) < 0) return PYC_NULL;
    if ((uint64_t)code_point <= MAX_CODE_POINT) return pyc_small(code_point);
    return pyc_raise(&pyc_ValueError, "character mapping must be in range(0x110000)");
}

enum { DELETED = 0x80, UNKNOWN = 0xFF };

/* Goes on through an ASCII string while each character is known to become an ASCII character or nothing. */
static int64_t translate_known(TextBuilder *builder, const Str *s, int64_t i, const uint8_t *restrict simple) {
    uint8_t *restrict to = extend(builder, s->length - i, 0);
    if (!to) return s->length;
    const uint8_t *restrict from = s->data;
    for (int64_t length = s->length; i < length && simple[from[i]] != UNKNOWN;) {
        for (uint8_t all = 0; i + BLOCK < length; i += BLOCK, to += BLOCK) {
#pragma clang loop vectorize(disable) unroll(full)
            for (int k = 0; k < BLOCK; k++) all |= to[k] = simple[from[i + k]];
            if (all >= DELETED) break;
        }
        for (int64_t stop = smaller(i + BLOCK, length); i < stop && (*to = simple[from[i]]) != UNKNOWN; i++)
            to += *to != DELETED;
    }
    builder->length = to - (uint8_t *)builder->data;
    return i;
}

Value pyc_str_translate(Value self, Value table) {
    const Str *s = str_of(self);
    Value known[128] = {0}; /* CPython, too, asks about each character of an ASCII string only once */
    uint8_t simple[128];
    memset(simple, UNKNOWN, sizeof simple);
    bool remembers = s->is_ascii || pyc_is_exact(table, &pyc_dict_type);
    TextBuilder builder = {0};
    for (int64_t i = 0; i < s->length; i++) {
        if (s->is_ascii && builder.widest < 0x80 && (i = translate_known(&builder, s, i, simple)) == s->length) break;
        uint32_t c = at(s, i);
        Value result = c < 128 && known[c] ? known[c] : translation(table, c);
        if (!result) return PYC_NULL;
        if (c < 128 && remembers) known[c] = result;
        if (c < 128 && result == PYC_NONE) simple[c] = DELETED;
        if (c < 128 && result < pyc_small(0x80)) simple[c] = (uint8_t)pyc_small_value(result);
        if (pyc_is_small(result)) add_char(&builder, (uint32_t)pyc_small_value(result));
        else if (result != PYC_NONE) pyc_text_add(&builder, result);
    }
    return pyc_text_finish(&builder);
}

static Value table_from_dict(Value dict) {
    if (!pyc_is_exact(dict, &pyc_dict_type))
        return pyc_raise(&pyc_TypeError, "if you give only one argument to maketrans it must be a dict");
    Value table = pyc_dict_new(), key, value;
    for (int64_t position = 0; pyc_dict_next(dict, &position, &key, &value);) {
        if (pyc_is_str(key)) {
            if (pyc_str_length(key) != 1)
                return pyc_raise(&pyc_ValueError, "string keys in translate table must be of length 1");
            key = pyc_small(pyc_str_at(key, 0));
        } else if (!pyc_is_a(key, &pyc_int_type)) {
            return pyc_raise(&pyc_TypeError, "keys in translate table must be strings or integers");
        }
        if (pyc_dict_store(table, key, value) < 0) return PYC_NULL;
    }
    return table;
}

Value pyc_str_maketrans(Value from, Value to, Value deleted) {
    if (!to) return table_from_dict(from);
    if (!pyc_is_str(to))
        return pyc_raise(&pyc_TypeError, "maketrans() argument 2 must be str, not %s", argument_type(to));
    if (deleted && !pyc_is_str(deleted))
        return pyc_raise(&pyc_TypeError, "maketrans() argument 3 must be str, not %s", argument_type(deleted));
    if (!pyc_is_str(from))
        return pyc_raise(&pyc_TypeError, "first maketrans argument must be a string if there is a second argument");
    if (pyc_str_length(from) != pyc_str_length(to))
        return pyc_raise(&pyc_ValueError, "the first two maketrans arguments must have equal length");
    Value table = pyc_dict_new();
    for (int64_t i = 0; i < pyc_str_length(from); i++)
        if (pyc_dict_store(table, pyc_small(pyc_str_at(from, i)), pyc_small(pyc_str_at(to, i))) < 0) return PYC_NULL;
    for (int64_t i = 0; deleted && i < pyc_str_length(deleted); i++)
        if (pyc_dict_store(table, pyc_small(pyc_str_at(deleted, i)), PYC_NONE) < 0) return PYC_NULL;
    return table;
}

static const Method methods[] = {
    SHARED_TEXT_METHODS,
    {"replace(old, new, /, count=)", pyc_str_replace},
    {"casefold()", pyc_str_casefold},
    {"isdecimal()", pyc_str_isdecimal},
    {"isnumeric()", pyc_str_isnumeric},
    {"isidentifier()", pyc_str_isidentifier},
    {"isprintable()", pyc_str_isprintable},
    {"encode(encoding=, errors=)", pyc_str_encode},
    {"translate(table, /)", pyc_str_translate},
    {"static maketrans(x, y=, z=, /)", pyc_str_maketrans},
    {"format(*args, **kwargs)", pyc_str_format_method},
    {"format_map(mapping, /)", pyc_str_format_map},
    {"__format__(format_spec, /)", pyc_str_format_spec},
    {"__getnewargs__()", pyc_text_new_arguments},
    {"__sizeof__()", size_of},
    {0},
};

Type pyc_str_type = {
    PYC_TYPE(pyc_str_type, "str"),
    .size = sizeof(Str),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MATCH_SELF,
    .methods = methods,
    .create = {"str(object=, encoding=, errors=)", create},
    .repr = pyc_str_repr,
    .str = to_exact_str,
    .hash = hash,
    .compare = pyc_text_compare,
    .family = PYC_STR_FAMILY,
    .binary[PYC_MOD] = modulo,
    .concat = concat,
    .repeat = pyc_text_repeat,
    .length = pyc_text_length,
    .get_item = pyc_text_get_item,
    .contains = pyc_str_contains,
    .iter = iterate,
    .step = step,
};
