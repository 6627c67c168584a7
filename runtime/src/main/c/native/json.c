/* Writes values as JSON text, and defines _native_json. */
#include "json.h"

#include <math.h>

#include "../text/internal.h"

enum { SKIP_KEYS, ENSURE_ASCII, CHECK_CIRCULAR, ALLOW_NAN, SORT_KEYS, SWITCH_COUNT };

/* The values that are being written, innermost first. */
typedef struct Enclosing {
    Value value;
    const struct Enclosing *outer;
} Enclosing;

typedef struct Writer {
    TextBuilder text;
    Value fallback, indent, item_separator, key_separator;
    bool switches[SWITCH_COUNT];
    int64_t depth;
    const Enclosing *enclosing;
} Writer;

static void add_unit_escape(TextBuilder *text, uint32_t unit) {
    static const char hex[] = "0123456789abcdef";
    const char escape[] = {'\\', 'u', hex[unit >> 12], hex[unit >> 8 & 15], hex[unit >> 4 & 15], hex[unit & 15]};
    void *to = extend(text, sizeof escape, 0);
    if (to) copy_units(to, width_for(text->widest), escape, 1, sizeof escape);
}

static void add_escape(TextBuilder *text, uint32_t c) {
    static const char letters[0x80] = {
        ['"'] = '"', ['\\'] = '\\', ['\b'] = 'b', ['\f'] = 'f', ['\n'] = 'n', ['\r'] = 'r', ['\t'] = 't'};
    if (c < 0x80 && letters[c]) {
        add_char(text, '\\');
        add_char(text, (uint8_t)letters[c]);
        return;
    }
    if (c > 0xffff) add_unit_escape(text, 0xd800 | (c - 0x10000) >> 10);
    add_unit_escape(text, c > 0xffff ? 0xdc00 | (c & 0x3ff) : c);
}

static bool is_plain(uint32_t c, bool ascii_only) {
    return c >= ' ' && c != '"' && c != '\\' && (c <= '~' || !ascii_only);
}

static void add_quoted(TextBuilder *text, Value string, bool ascii_only) {
    add_char(text, '"');
    const Str s = *str_of(string);
    int64_t i = 0;
    while (i < s.length && is_plain(at(&s, i), ascii_only)) i++;
    pyc_text_add_piece(text, string, 0, i);
    /* Where there is one escape there are usually many, with short runs between them. */
    for (; i < s.length; i++) {
        if (is_plain(at(&s, i), ascii_only)) add_char(text, at(&s, i));
        else add_escape(text, at(&s, i));
    }
    add_char(text, '"');
}

static Value float_text(const Writer *writer, Value number) {
    double x = pyc_float_value(number);
    if (isfinite(x)) return pyc_float_repr(number);
    if (!writer->switches[ALLOW_NAN]) {
        return pyc_raise(&pyc_ValueError, "Out of range float values are not JSON compliant: %R", number);
    }
    return pyc_str_from_c(isnan(x) ? "NaN" : x > 0 ? "Infinity" : "-Infinity");
}

/* The text of a number, a bool or None; PYC_DONE for anything else. */
static Value scalar_text(const Writer *writer, Value value) {
    if (value == PYC_NONE) return PYC_NAME("null");
    if (value == PYC_TRUE) return PYC_NAME("true");
    if (value == PYC_FALSE) return PYC_NAME("false");
    if (pyc_is_int(value)) return pyc_int_repr(value);
    return pyc_is_float(value) ? float_text(writer, value) : PYC_DONE;
}

static void break_line(Writer *writer) {
    if (writer->indent == PYC_NONE) return;
    pyc_text_add_code_point(&writer->text, '\n');
    for (int64_t i = 0; i < writer->depth; i++) pyc_text_add(&writer->text, writer->indent);
}

static void start_item(Writer *writer, bool is_first) {
    if (is_first) writer->depth++;
    else pyc_text_add(&writer->text, writer->item_separator);
    break_line(writer);
}

static int close_container(Writer *writer, char closer, bool is_empty) {
    if (!is_empty) {
        writer->depth--;
        break_line(writer);
    }
    pyc_text_add_code_point(&writer->text, (uint32_t)closer);
    return 0;
}

static int write_any(Writer *writer, Value value);

static int write_array(Writer *writer, Value sequence) {
    Value items = pyc_is_exact_list(sequence) ? sequence : pyc_list_from(sequence);
    if (!items) return -1;
    pyc_text_add_code_point(&writer->text, '[');
    int64_t i = 0;
    for (; i < pyc_list_length(items); i++) {
        start_item(writer, i == 0);
        if (write_any(writer, pyc_list_at(items, i)) < 0) return -1;
    }
    return close_container(writer, ']', i == 0);
}

static int write_entry(Writer *writer, Value key, Value value, bool *is_first) {
    Value name = pyc_is_str(key) ? key : scalar_text(writer, key);
    if (!name) return -1;
    if (name == PYC_DONE) {
        return writer->switches[SKIP_KEYS]
                   ? 0
                   : pyc_fail(&pyc_TypeError, "keys must be str, int, float, bool or None, not %T", key);
    }
    start_item(writer, *is_first);
    *is_first = false;
    add_quoted(&writer->text, name, writer->switches[ENSURE_ASCII]);
    pyc_text_add(&writer->text, writer->key_separator);
    return write_any(writer, value);
}

/* Through items(), which a subclass may override. */
static int write_listed_entries(Writer *writer, Value dict, bool *is_first) {
    Value view = pyc_call_named(PYC_NAME("items"), &dict, 1), entries = view ? pyc_list_from(view) : PYC_NULL;
    if (!entries || (writer->switches[SORT_KEYS] && !pyc_list_sort(entries, PYC_NULL, PYC_NULL))) return -1;
    for (int64_t i = 0; i < pyc_list_length(entries); i++) {
        Value entry = pyc_list_at(entries, i);
        if (!pyc_is_a(entry, &pyc_tuple_type) || pyc_tuple_length(entry) != 2) {
            return pyc_fail(&pyc_ValueError, "items must return 2-tuples");
        }
        if (write_entry(writer, pyc_tuple_items(entry)[0], pyc_tuple_items(entry)[1], is_first) < 0) return -1;
    }
    return 0;
}

static int write_object(Writer *writer, Value dict) {
    pyc_text_add_code_point(&writer->text, '{');
    bool is_first = true;
    if (writer->switches[SORT_KEYS] || !pyc_is_exact(dict, &pyc_dict_type)) {
        if (write_listed_entries(writer, dict, &is_first) < 0) return -1;
    } else {
        Value key, value;
        for (int64_t position = 0; pyc_dict_next(dict, &position, &key, &value);) {
            if (write_entry(writer, key, value, &is_first) < 0) return -1;
        }
    }
    return close_container(writer, '}', is_first);
}

static int write_compound(Writer *writer, Value value) {
    if (pyc_is_a(value, &pyc_dict_type)) return write_object(writer, value);
    if (pyc_is_a(value, &pyc_list_type) || pyc_is_a(value, &pyc_tuple_type)) return write_array(writer, value);
    Value stand_in = pyc_call_with(writer->fallback, value);
    return stand_in ? write_any(writer, stand_in) : -1;
}

static int write_any(Writer *writer, Value value) {
    if (pyc_is_str(value)) return add_quoted(&writer->text, value, writer->switches[ENSURE_ASCII]), 0;
    Value scalar = scalar_text(writer, value);
    if (scalar != PYC_DONE) return pyc_text_add(&writer->text, scalar), scalar ? 0 : -1;

    for (const Enclosing *outer = writer->enclosing; outer && writer->switches[CHECK_CIRCULAR]; outer = outer->outer) {
        if (outer->value == value) return pyc_fail(&pyc_ValueError, "Circular reference detected");
    }
    if (pyc_recursion_enter(" while encoding a JSON object") < 0) return -1;
    Enclosing here = {value, writer->enclosing};
    writer->enclosing = &here;
    int status = write_compound(writer, value);
    writer->enclosing = here.outer;
    pyc_recursion_leave();
    return status;
}

static Value write_value(Value value, Value fallback, Value layout, Value switches) {
    const Value *texts = pyc_tuple_items(layout);
    if (!pyc_is_str(texts[1]) || !pyc_is_str(texts[2])) return pyc_raise(&pyc_TypeError, "separators must be str");
    Writer writer = {.fallback = fallback, .indent = texts[0], .item_separator = texts[1], .key_separator = texts[2]};
    for (int i = 0; i < SWITCH_COUNT; i++) {
        int is_on = pyc_truth(pyc_tuple_items(switches)[i]);
        if (is_on < 0) return PYC_NULL;
        writer.switches[i] = is_on;
    }
    return write_any(&writer, value) < 0 ? PYC_NULL : pyc_text_finish(&writer.text);
}

static Value quote(Value string, Value ascii_only) {
    if (!pyc_is_str(string)) return pyc_raise(&pyc_TypeError, "first argument must be a string, not %T", string);
    TextBuilder text = {0};
    add_quoted(&text, string, ascii_only == PYC_TRUE);
    return pyc_text_finish(&text);
}

const NativeModule pyc_native_json = {
    .name = "json",
    .functions =
        (const Method[]){
            {"parse_string(text, start, strict, error_class, /)", pyc_json_parse_string},
            {"parse_value(text, start, strict, error_class, hooks, /)", pyc_json_parse_value},
            {"write_value(value, fallback, layout, switches, /)", write_value},
            {"quote(text, ascii_only, /)", quote},
            {0},
        },
};
