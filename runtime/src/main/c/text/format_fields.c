/* str.format and str.format_map. */
#include "format.h"

typedef struct Formatter {
    const Str *text;
    Value args, mapping; /* either may be PYC_NULL */
    int64_t next_automatic;
    bool is_numbered_by_hand;
} Formatter;

/* {name!conversion:spec}, as indices into the text. */
typedef struct Field {
    int64_t name, name_end, spec, spec_end;
    uint32_t conversion;
    bool spec_has_fields;
} Field;

/* Reads from just after the opening brace; the closing one is at spec_end. */
static int read_field(const Str *text, int64_t i, int64_t stop, Field *field) {
    *field = (Field){.name = i};
    uint32_t c = 0;
    for (bool in_index = false;; i++) {
        if (i == stop) return pyc_fail(&pyc_ValueError, "expected '}' before end of string");
        c = at(text, i);
        if (in_index || c == '[') in_index = c != ']';
        else if (c == '{') return pyc_fail(&pyc_ValueError, "unexpected '{' in field name");
        else if (c == '}' || c == ':' || c == '!') break;
    }
    field->name_end = i;
    if (c == '!') {
        if (++i == stop) return pyc_fail(&pyc_ValueError, "end of string while looking for conversion specifier");
        field->conversion = at(text, i++);
        c = i < stop ? at(text, i) : ':';
        if (c != '}' && c != ':') return pyc_fail(&pyc_ValueError, "expected ':' after conversion specifier");
    }
    field->spec = i += c == ':';
    for (int depth = 1; i < stop; i++) {
        field->spec_has_fields |= at(text, i) == '{';
        depth += (at(text, i) == '{') - (at(text, i) == '}');
        field->spec_end = i;
        if (!depth) return 0;
    }
    return pyc_fail(&pyc_ValueError, "unmatched '{' in format spec");
}

/* text[start:stop] as an int if it is all digits, else as a str. */
static Value key_between(const Str *text, int64_t start, int64_t stop) {
    int64_t i = start, number = pyc_spec_number(text, &i, stop);
    return number < -1 ? PYC_NULL : number >= 0 && i == stop ? pyc_int(number) : piece(text, start, stop);
}

static Value argument_named(Formatter *formatter, int64_t start, int64_t stop) {
    Value key = start == stop ? pyc_small(formatter->next_automatic) : key_between(formatter->text, start, stop);
    if (!key) return PYC_NULL;
    if (pyc_is_exact_str(key))
        return formatter->mapping ? pyc_op_get_item(formatter->mapping, key) : pyc_raise_with(&pyc_KeyError, key);
    if (start == stop && formatter->is_numbered_by_hand)
        return pyc_raise(&pyc_ValueError, "cannot switch from manual field specification to automatic field numbering");
    if (start < stop && formatter->next_automatic)
        return pyc_raise(&pyc_ValueError, "cannot switch from automatic field numbering to manual field specification");
    formatter->next_automatic += start == stop;
    formatter->is_numbered_by_hand = start < stop;
    if (!formatter->args) return pyc_raise(&pyc_ValueError, "Format string contains positional fields");
    if (pyc_is_small(key) && pyc_small_value(key) < pyc_tuple_length(formatter->args))
        return pyc_tuple_items(formatter->args)[pyc_small_value(key)];
    return pyc_raise(&pyc_IndexError, "Replacement index %S out of range for positional args tuple", key);
}

static int64_t end_of_name(const Str *text, int64_t i, int64_t stop) {
    while (i < stop && at(text, i) != '.' && at(text, i) != '[') i++;
    return i;
}

/* Reads the .attribute or [index] at *index, and gives its key. */
static Value read_step(const Str *text, int64_t *index, int64_t stop) {
    uint32_t c = at(text, *index);
    if (c != '.' && c != '[')
        return pyc_raise(&pyc_ValueError, "Only '.' or '[' may follow ']' in format field specifier");
    int64_t start = *index + 1,
            end = c == '.' ? end_of_name(text, start, stop) : pyc_text_find(text, &pyc_characters[']'], start, stop);
    if (end < 0) return pyc_raise(&pyc_ValueError, "Missing ']' in format string");
    if (end == start) return pyc_raise(&pyc_ValueError, "Empty attribute in format string");
    *index = end + (c == '[');
    return c == '.' ? pyc_intern(piece(text, start, end)) : key_between(text, start, end);
}

static Value field_value(Formatter *formatter, int64_t start, int64_t stop) {
    int64_t i = end_of_name(formatter->text, start, stop);
    Value value = argument_named(formatter, start, i);
    while (value && i < stop) {
        bool is_attribute = at(formatter->text, i) == '.';
        Value key = read_step(formatter->text, &i, stop);
        value = !key ? PYC_NULL : is_attribute ? pyc_get_attribute(value, key) : pyc_op_get_item(value, key);
    }
    return value;
}

static Value converted(Value value, uint32_t conversion) {
    if (!value || !conversion) return value;
    if (conversion == 'r') return pyc_repr(value);
    if (conversion == 's') return pyc_str(value);
    if (conversion == 'a') return pyc_op_ascii(value);
    return pyc_raise(&pyc_ValueError, "Unknown conversion specifier %S",
                     pyc_str_format(conversion > 32 && conversion < 127 ? "%c" : "\\x%x", conversion));
}

/* Adds the text up to the next field, and gives the index after its opening brace; 0 at the end, or -1. */
static inline int64_t add_literal(TextBuilder *out, const Str *text, int64_t i, int64_t stop) {
    for (;; i += 2) {
        int64_t start = i;
        while (i < stop && at(text, i) != '{' && at(text, i) != '}') i++;
        bool is_doubled = i + 1 < stop && at(text, i + 1) == at(text, i);
        if (i + is_doubled > start) pyc_text_add_piece(out, (Value)text, start, i + is_doubled);
        if (i == stop) return 0;
        if (is_doubled) continue;
        if (at(text, i) == '{' && i + 1 < stop) return i + 1;
        return pyc_fail(&pyc_ValueError, "Single '%c' encountered in format string", at(text, i));
    }
}

static Value expand(Formatter *formatter, int64_t i, int64_t stop, int depth_left) {
    if (!depth_left) return pyc_raise(&pyc_ValueError, "Max string recursion exceeded");
    const Str *text = formatter->text;
    TextBuilder out;
    start_text(&out);
    while (!out.failed && (i = add_literal(&out, text, i, stop))) {
        Field field;
        if (i < 0 || read_field(text, i, stop, &field) < 0) return PYC_NULL;
        Value value = converted(field_value(formatter, field.name, field.name_end), field.conversion);
        if (!value) return PYC_NULL;
        if (field.spec_has_fields) {
            Value spec = expand(formatter, field.spec, field.spec_end, depth_left - 1);
            if (!spec) return PYC_NULL;
            pyc_format_into(&out, value, str_of(spec), 0, pyc_str_length(spec));
        } else {
            pyc_format_into(&out, value, text, field.spec, field.spec_end);
        }
        i = field.spec_end + 1;
    }
    return finish_text(&out);
}

Value pyc_str_format_method(Value self, Value args, Value keywords) {
    return expand(&(Formatter){.text = str_of(self), .args = args, .mapping = keywords}, 0, pyc_str_length(self), 2);
}

Value pyc_str_format_map(Value self, Value mapping) { return pyc_str_format_method(self, PYC_NULL, mapping); }

static const Str *text_argument(Value text) {
    return str_of(pyc_is_str(text) ? text : pyc_raise(&pyc_TypeError, "expected str, got %T", text));
}

Value pyc_str_split_field_name(Value name) {
    const Str *text = text_argument(name);
    if (!text) return PYC_NULL;
    int64_t i = end_of_name(text, 0, text->length);
    Value first = key_between(text, 0, i), steps = pyc_list_new();
    while (first && i < text->length) {
        Value is_attribute = pyc_bool(at(text, i) == '.'), key = read_step(text, &i, text->length);
        if (!key || !pyc_list_append(steps, pyc_tuple_of(is_attribute, key))) return PYC_NULL;
    }
    return first ? pyc_tuple_of(first, steps) : PYC_NULL;
}

Value pyc_str_parse_format(Value format) {
    const Str *text = text_argument(format);
    if (!text) return PYC_NULL;
    Pieces parts;
    start_pieces(&parts);
    for (int64_t i = 0; i < text->length;) {
        TextBuilder literal = {0};
        Field field;
        if ((i = add_literal(&literal, text, i, text->length)) < 0 ||
            (i && read_field(text, i, text->length, &field) < 0))
            return PYC_NULL;
        Value part[] = {pyc_text_finish(&literal), i ? piece(text, field.name, field.name_end) : PYC_NONE,
                        i ? piece(text, field.spec, field.spec_end) : PYC_NONE,
                        i && field.conversion ? pyc_str_from_code_point(field.conversion) : PYC_NONE};
        if (!part[0] || !part[1] || !part[2] || !add_piece(&parts, pyc_build_tuple(part, 4))) return PYC_NULL;
        i = i ? field.spec_end + 1 : text->length;
    }
    return finish_pieces(&parts);
}
