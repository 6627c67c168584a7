/* Splitting and joining a str, bytes or bytearray. */
#include "internal.h"

/* The next sixteen characters of a wide str, with a space or a letter in place of each that is not Latin-1. */
static Block narrow_for_spaces(const Str *s, int64_t index) {
    enum { FIRST_WIDE_SPACE = 0x1680, LAST_WIDE_SPACE = 0x3000 };
    typedef int32_t Wide __attribute__((ext_vector_type(BLOCK)));
    Wide wide = 0;
    int64_t count = smaller(s->length - index, BLOCK);
    copy_units(&wide, sizeof(int32_t), address(s, index), s->width, count);
    Block block = __builtin_convertvector(__builtin_elementwise_min(wide, (Wide)0xFF), Block);
    Flags suspects = __builtin_convertvector((wide >= FIRST_WIDE_SPACE) & (wide <= LAST_WIDE_SPACE), Flags);
    for (uint32_t bits = bits_of(suspects); bits; bits &= bits - 1)
        if (char_is((uint32_t)wide[__builtin_ctz(bits)], CHAR_SPACE)) block[__builtin_ctz(bits)] = ' ';
    return block;
}

/* A bit for each of the next sixteen characters that is not white space. */
static inline uint32_t word_characters(const Str *s, int64_t index) {
    int64_t left = s->length - index;
    Block block = s->width == 1 ? load_block((uint8_t *)s->data + index, left) : narrow_for_spaces(s, index);
    Flags spaces = between(block, '\t', '\r') | between(block, is_binary(s) ? ' ' : 0x1C, ' ');
    if (!s->is_ascii && !is_binary(s)) spaces |= (block == 0x85) | (block == 0xA0);
    return bits_within(~spaces, left);
}

/* Finds the edges of words 64 characters at a time, so that no branch depends on the length of a word. */
static Value split_all_words(const Str *s) {
    Pieces words;
    start_pieces(&words);
    const uint8_t *bytes = s->data;
    bool is_ascii = s->is_ascii;
    int64_t length = s->length, start = -1;
    for (int64_t base = 0; base <= length; base += 64) {
        uint64_t in_word = 0;
        for (int64_t i = base; i < smaller(base + 64, length); i += BLOCK)
            in_word |= (uint64_t)word_characters(s, i) << (i - base);
        uint64_t after_word = in_word << 1 | (start >= 0), starts = in_word & ~after_word;
        for (uint64_t ends = ~in_word & after_word; ends; ends &= ends - 1, start = -1) {
            if (start < 0) {
                start = base + __builtin_ctzll(starts);
                starts &= starts - 1;
            }
            int64_t stop = base + __builtin_ctzll(ends);
            if (!add_piece(&words, is_ascii ? ascii_str(bytes + start, stop - start) : piece(s, start, stop)))
                return PYC_NULL;
        }
        if (starts) start = base + __builtin_ctzll(starts);
    }
    return finish_pieces(&words);
}

static Value split_words(const Str *s, int64_t limit) {
    if (limit < 0) return split_all_words(s);
    Pieces words;
    start_pieces(&words);
    unsigned space = space_class(s);
    for (int64_t i = 0, length = s->length;;) {
        while (i < length && item_is(s, i, space)) i++;
        if (i == length) return finish_pieces(&words);
        int64_t start = i;
        if (words.count == limit) i = length;
        while (i < length && !item_is(s, i, space)) i++;
        if (!add_piece(&words, piece(s, start, i))) return PYC_NULL;
    }
}

static Value finish_reversed(Pieces *pieces) {
    for (Value *low = pieces->items, *high = low + pieces->count; low < --high; low++) {
        Value item = *low;
        *low = *high;
        *high = item;
    }
    return finish_pieces(pieces);
}

static Value split_words_from_right(const Str *s, int64_t limit) {
    Pieces words;
    start_pieces(&words);
    for (int64_t i = s->length;;) {
        while (i > 0 && item_is(s, i - 1, space_class(s))) i--;
        if (i == 0) return finish_reversed(&words);
        int64_t stop = i;
        if (words.count == limit) i = 0;
        while (i > 0 && !item_is(s, i - 1, space_class(s))) i--;
        if (!add_piece(&words, piece(s, i, stop))) return PYC_NULL;
    }
}

static inline const Str *separator_of(const Str *s, Value separator, Str *room, const char *complaint) {
    const Str *result = operand(s, separator, room, complaint);
    return !result || result->length ? result : str_of(pyc_raise(&pyc_ValueError, "empty separator"));
}

Value pyc_str_split(Value self, Value separator, Value limit) {
    const Str *s = str_of(self);
    int64_t most = -1;
    if (size_argument(limit, &most) < 0) return PYC_NULL;
    if (pyc_omitted(separator)) return split_words(s, most);
    Str room;
    const Str *mark = separator_of(s, separator, &room, "must be str or None, not %s");
    if (!mark) return PYC_NULL;
    bool is_one_byte = mark->length == 1 && (mark->width | s->width) == 1;
    Pieces fields;
    start_pieces(&fields);
    int64_t start = 0;
    while (fields.count != most) {
        int64_t found = is_one_byte ? find_byte(s->data, *(uint8_t *)mark->data, start, s->length)
                                    : pyc_text_find(s, mark, start, s->length);
        if (found < 0) break;
        if (!add_piece(&fields, piece(s, start, found))) return PYC_NULL;
        start = found + mark->length;
    }
    return add_piece(&fields, piece(s, start, s->length)) ? finish_pieces(&fields) : PYC_NULL;
}

Value pyc_str_rsplit(Value self, Value separator, Value limit) {
    const Str *s = str_of(self);
    int64_t most = -1;
    if (size_argument(limit, &most) < 0) return PYC_NULL;
    if (pyc_omitted(separator)) return split_words_from_right(s, most);
    Str room;
    const Str *mark = separator_of(s, separator, &room, "must be str or None, not %s");
    if (!mark) return PYC_NULL;
    Pieces fields;
    start_pieces(&fields);
    int64_t stop = s->length;
    for (int64_t found; fields.count != most && (found = pyc_text_find_last(s, mark, 0, stop)) >= 0; stop = found)
        if (!add_piece(&fields, piece(s, found + mark->length, stop))) return PYC_NULL;
    return add_piece(&fields, piece(s, 0, stop)) ? finish_reversed(&fields) : PYC_NULL;
}

/* Passes over characters whose low byte shows that they end no line. */
static inline int64_t skip_within_line(const Str *s, int64_t index) {
    int shift = s->width >> 1;
    for (int64_t i = index << shift, size = s->length << shift; i < size; i += BLOCK) {
        Block block = load_block((uint8_t *)s->data + i, size - i);
        Flags suspects = between(block, '\n', 0x1E) | (block == 0x85);
        if (shift) suspects |= between(block, 0x2028 & 0xFF, 0x2029 & 0xFF);
        uint32_t bits = bits_of(suspects) & unit_starts(s->width);
        if (bits) return smaller((i + __builtin_ctz(bits)) >> shift, s->length);
    }
    return s->length;
}

Value pyc_str_splitlines(Value self, Value keep_ends) {
    const Str *s = str_of(self);
    int keeps_ends = keep_ends ? pyc_truth(keep_ends) : false;
    if (keeps_ends < 0) return PYC_NULL;
    unsigned line_end = is_binary(s) ? CHAR_BYTE_LINE_END : CHAR_LINE_END;
    Pieces lines;
    start_pieces(&lines);
    for (int64_t i = 0; i < s->length;) {
        int64_t start = i;
        while ((i = skip_within_line(s, i)) < s->length && !item_is(s, i, line_end)) i++;
        int64_t stop = i;
        if (i < s->length) i += at(s, i) == '\r' && i + 1 < s->length && at(s, i + 1) == '\n' ? 2 : 1;
        if (!add_piece(&lines, piece(s, start, keeps_ends ? i : stop))) return PYC_NULL;
    }
    return finish_pieces(&lines);
}

static Value partition(const Str *s, Value separator, bool from_right) {
    Str room;
    const Str *mark = separator_of(s, separator, &room, "must be str, not %s");
    if (!mark) return PYC_NULL;
    int64_t start = (from_right ? pyc_text_find_last : pyc_text_find)(s, mark, 0, s->length),
            stop = start + mark->length;
    if (start < 0) start = stop = from_right ? 0 : s->length;
    Value before = piece(s, 0, start), after = piece(s, stop, s->length);
    Value middle = start < stop && s->kind != PYC_BYTEARRAY ? separator : piece(s, start, stop);
    return before && middle && after ? pyc_tuple_of(before, middle, after) : PYC_NULL;
}

Value pyc_str_partition(Value self, Value separator) { return partition(str_of(self), separator, false); }

Value pyc_str_rpartition(Value self, Value separator) { return partition(str_of(self), separator, true); }

static Value join_items(const Str *glue, const Value *items, int64_t count) {
    if (count == 0) return piece(glue, 0, 0);
    int64_t length = glue->length * (count - 1);
    uint32_t widest = count > 1 ? bound_of(glue) : 0;
    for (int64_t i = 0; i < count; i++) {
        if (pyc_unlikely(!is_binary(glue) && !pyc_is_str(items[i])))
            return pyc_raise(&pyc_TypeError, "sequence item %ld: expected str instance, %T found", i, items[i]);
        length += str_of(items[i])->length;
        if (pyc_unlikely(!str_of(items[i])->is_ascii)) widest |= bound_of(str_of(items[i]));
    }
    if (count == 1 && !is_binary(glue)) return unchanged(str_of(items[0]));
    Str *result = new_like(glue, length, widest);
    if (!result) return PYC_NULL;
    if (pyc_unlikely(result->width > 1)) {
        for (int64_t i = 0, written = 0; i < count; i++) {
            if (i) written = copy_into(result, written, glue, 0, glue->length);
            written = copy_into(result, written, str_of(items[i]), 0, str_of(items[i])->length);
        }
        return (Value)result;
    }
    uint8_t *to = result->data;
    const uint8_t *last_block = last_block_of(result);
    if (!glue->length)
        for (int64_t i = 0; i < count - 1; i++) to = put_within(to, str_of(items[i]), last_block);
    else
        for (int64_t i = 0; i < count - 1; i++)
            to = put_within(put_within(to, str_of(items[i]), last_block), glue, last_block);
    put_within(to, str_of(items[count - 1]), last_block);
    return (Value)result;
}

static Value join_buffers(const Str *glue, const Value *items, int64_t count) {
    Pieces parts;
    start_pieces(&parts);
    for (int64_t i = 0; i < count; i++) {
        Buffer buffer;
        Value part = items[i];
        if (!pyc_is_exact(part, &pyc_bytes_type)) {
            if (!pyc_has_buffer(part))
                return pyc_raise(&pyc_TypeError, "sequence item %ld: expected a bytes-like object, %T found", i, part);
            part = pyc_get_buffer(part, &buffer) < 0 ? PYC_NULL : pyc_bytes(buffer.data, buffer.size);
        }
        if (!add_piece(&parts, part)) return PYC_NULL;
    }
    return join_items(glue, parts.items, count);
}

static bool holds_only_bytes(const List *list) {
    for (int64_t i = 0; i < list->length; i++)
        if (pyc_shape_of(((Value *)list->items)[i]) != &pyc_bytes_type.shape) return false;
    return true;
}

Value pyc_str_join(Value self, Value iterable) {
    const Str *glue = str_of(self);
    if (pyc_shape_of(iterable) == &pyc_list_type.shape && (!is_binary(glue) || holds_only_bytes((List *)iterable)))
        return join_items(glue, ((List *)iterable)->items, pyc_list_length(iterable));
    Pieces parts;
    start_pieces(&parts);
    if (pyc_is_exact(iterable, &pyc_tuple_type)) {
        parts.items = pyc_tuple_items(iterable);
        parts.count = pyc_tuple_length(iterable);
    } else if (pyc_is_exact_str(iterable)) {
        for (int64_t i = 0; i < pyc_str_length(iterable); i++)
            if (!add_piece(&parts, pyc_str_item(iterable, i))) return PYC_NULL;
    } else {
        Value source = pyc_op_iterate(iterable), cursor = pyc_small(0);
        if (!source)
            return pyc_absorb(&pyc_TypeError) ? pyc_raise(&pyc_TypeError, "can only join an iterable") : PYC_NULL;
        for (Value item; (item = pyc_step(source, &cursor)) != PYC_DONE;)
            if (!add_piece(&parts, item)) return PYC_NULL;
    }
    return (is_binary(glue) ? join_buffers : join_items)(glue, parts.items, parts.count);
}
