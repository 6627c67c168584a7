/* Building text piece by piece: TextBuilder, the runtime's own printf, and f-strings. */
#include <stdio.h>

#include "internal.h"

void *pyc_text_extend_slowly(TextBuilder *builder, int64_t count, uint32_t widest) {
    if (builder->failed) return NULL;
    int old_width = width_for(builder->widest), width = width_for(builder->widest | widest);
    int64_t length = builder->length, needed = count < INT64_MAX / 4 ? length + count : INT64_MAX / 4;
    int64_t room = ((int64_t)sizeof builder->room - BLOCK) / width;
    if (builder->capacity * old_width < (int64_t)sizeof builder->room && needed <= room) {
        uint8_t before[sizeof builder->room];
        copy_bytes(before, builder->data, length * old_width);
        copy_units(builder->room, width, before, old_width, length);
        builder->data = builder->room;
        builder->capacity = room;
    } else if (width != old_width || needed > builder->capacity) {
        int64_t capacity = needed > builder->capacity ? larger(needed + 64, 2 * builder->capacity) : builder->capacity;
        void *data = pyc_try_allocate(BLOCK, capacity, (size_t)width, false);
        if (!data) {
            builder->failed = true;
            return NULL;
        }
        copy_units(data, width, builder->data, old_width, length);
        builder->data = data;
        builder->capacity = capacity;
    }
    builder->widest |= widest;
    builder->length = needed;
    return (uint8_t *)builder->data + length * width;
}

void pyc_text_add(TextBuilder *builder, Value text) {
    const Str *s = str_of(text);
    if (s) add_units(builder, s->data, s->width, s->length, bound_of(s));
    else builder->failed = true;
}

void pyc_text_add_piece(TextBuilder *builder, Value text, int64_t start, int64_t stop) {
    const Str *s = str_of(text);
    const void *units = address(s, start);
    add_units(builder, units, s->width, stop - start, s->is_ascii ? 0 : pyc_text_widest(units, s->width, stop - start));
}

void pyc_text_add_ascii(TextBuilder *builder, const char *ascii, int64_t count) {
    add_units(builder, ascii, 1, count, 0);
}

void pyc_text_add_c(TextBuilder *builder, const char *ascii) {
    pyc_text_add_ascii(builder, ascii, (int64_t)strlen(ascii));
}

void pyc_text_add_code_point(TextBuilder *builder, uint32_t code_point) { add_char(builder, code_point); }

void pyc_text_add_copies(TextBuilder *builder, uint32_t code_point, int64_t count) {
    void *to = count > 0 ? extend(builder, count, code_point) : NULL;
    if (to && builder->widest <= 0xFF) put_copies(to, (uint8_t)code_point, count);
    else if (to) fill_units(to, width_for(builder->widest), 0, code_point, count);
}

void pyc_text_add_escape(TextBuilder *builder, uint32_t code_point) {
    int width = width_for(code_point);
    pyc_text_add_c(builder, width == 1 ? "\\x" : width == 2 ? "\\u" : "\\U");
    for (int shift = 8 * width - 4; shift >= 0; shift -= 4)
        add_char(builder, "0123456789abcdef"[code_point >> shift & 15]);
}

int64_t pyc_text_skip_plain(const Str *text, int64_t i, uint8_t quote) {
    for (; text->width == 1 && i < text->length; i += BLOCK) {
        Block block = load_block(address(text, i), text->length - i);
        uint32_t others = bits_of(~between(block, ' ', '~') | (block == quote) | (block == '\\'));
        if (others) return i + __builtin_ctz(others);
    }
    if (text->width > 1 && i < text->length) {
        const Str rest = {.length = text->length - i, address(text, i), .width = text->width};
        FOR_EACH(&rest, if (c == quote || c == '\\' || !pyc_unicode_is(c, CHAR_PRINTABLE)) break; i++)
    }
    return i;
}

void pyc_text_add_quoted(TextBuilder *builder, const Str *text) {
    bool has_single = pyc_text_find(text, &pyc_characters['\''], 0, text->length) >= 0;
    uint32_t quote = has_single && pyc_text_find(text, &pyc_characters['"'], 0, text->length) < 0 ? '"' : '\'';
    uint32_t escaped_quote = text->kind == PYC_BYTEARRAY ? '\'' : quote;
    add_char(builder, quote);
    int64_t done = 0;
    for (int64_t i = 0; (i = pyc_text_skip_plain(text, i, (uint8_t)escaped_quote)) < text->length; i++) {
        uint32_t c = at(text, i);
        if (c != escaped_quote && c != '\\' && item_is(text, i, CHAR_PRINTABLE)) continue;
        pyc_text_add_piece(builder, (Value)text, done, i);
        done = i + 1;
        uint32_t letter = c == '\n' ? 'n' : c == '\r' ? 'r' : c == '\t' ? 't' : c == '\\' || c == escaped_quote ? c : 0;
        if (letter) pyc_text_add_ascii(builder, (char[]){'\\', (char)letter}, 2);
        else pyc_text_add_escape(builder, c);
    }
    pyc_text_add_piece(builder, (Value)text, done, text->length);
    add_char(builder, quote);
}

Value pyc_text_finish(TextBuilder *builder) {
    if (builder->failed) return PYC_NULL;
    if (builder->widest < 0x80) return ascii_str(builder->data, builder->length);
    Str *s = new_str(builder->length, builder->widest);
    if (s) memcpy(s->data, builder->data, (size_t)(s->length * s->width));
    return (Value)s;
}

Value pyc_text_finish_bytes(TextBuilder *builder) {
    return builder->failed ? PYC_NULL : pyc_bytes(builder->data, builder->length);
}

Value pyc_text_finish_like(TextBuilder *builder, const Str *model) {
    if (!is_binary(model)) return pyc_text_finish(builder);
    if (model->kind == PYC_BYTES) return pyc_text_finish_bytes(builder);
    return builder->failed ? PYC_NULL : pyc_bytearray(builder->data, builder->length);
}

bool pyc_text_grow_pieces(Pieces *pieces) {
    size_t used = (size_t)pieces->count * sizeof(Value);
    Value *items = pyc_try_grow(pieces->items, used, 2 * pieces->capacity, sizeof(Value), true);
    if (!items) return false;
    pieces->items = items;
    pieces->capacity *= 2;
    return true;
}

Value pyc_str_format_list(const char *format, va_list arguments) {
    TextBuilder builder = {0};
    while (*format && !builder.failed) {
        size_t plain = strcspn(format, "%");
        pyc_text_add(&builder, pyc_str_from_utf8(format, (int64_t)plain));
        format += plain;
        if (!*format) break;
        char number[24] = "";
        switch (*++format) {
        case 's': pyc_text_add(&builder, pyc_str_from_c(va_arg(arguments, const char *))); break;
        case 'c': add_char(&builder, va_arg(arguments, uint32_t)); break;
        case 'd': pyc_text_add(&builder, pyc_int_repr(pyc_small(va_arg(arguments, int)))); break;
        case 'x': snprintf(number, sizeof number, "%x", va_arg(arguments, unsigned)); break;
        case 'p': snprintf(number, sizeof number, "0x%lx", (unsigned long)va_arg(arguments, void *)); break;
        case 'l':
            pyc_text_add(&builder, pyc_int_repr(pyc_int(va_arg(arguments, long))));
            format++;
            break;
        case 'S': pyc_text_add(&builder, pyc_str(va_arg(arguments, Value))); break;
        case 'R': pyc_text_add(&builder, pyc_repr(va_arg(arguments, Value))); break;
        case 'T': pyc_text_add(&builder, pyc_str_from_c(pyc_type_name(va_arg(arguments, Value)))); break;
        default: add_char(&builder, '%');
        }
        pyc_text_add_c(&builder, number);
        format++;
    }
    return pyc_text_finish(&builder);
}

Value pyc_str_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Value text = pyc_str_format_list(format, arguments);
    va_end(arguments);
    return text;
}

static Value build_wide_str(const Value *items, int64_t count, int64_t length) {
    uint32_t widest = 0;
    for (int64_t i = 0; i < count; i++) widest |= bound_of(str_of(items[i]));
    Str *s = new_str(length, widest);
    for (int64_t i = 0, done = 0; s && i < count; i++)
        done = copy_into(s, done, str_of(items[i]), 0, pyc_str_length(items[i]));
    return (Value)s;
}

Value pyc_build_str(const Value *items, int64_t count) {
    int64_t length = 0;
    bool is_ascii = true;
    for (int64_t i = 0; i < count; i++) {
        length += str_of(items[i])->length;
        is_ascii &= str_of(items[i])->is_ascii;
    }
    if (pyc_unlikely(!is_ascii)) return build_wide_str(items, count, length);
    Str *s = new_str(length, 0);
    if (!s) return PYC_NULL;
    uint8_t *to = s->data;
    for (int64_t i = 0; i < count; i++) to = put_within(to, str_of(items[i]), last_block_of(s));
    return (Value)s;
}
