/* Finding, counting and replacing parts of a str, bytes or bytearray. */
#define _GNU_SOURCE
#include "internal.h"

/* The part's units at the text's width, or NULL if it has a code point that the text cannot hold. */
static inline const uint8_t *units_at_width(const Str *part, int width, uint32_t room[static 16]) {
    if (pyc_likely(part->width == width)) return part->data;
    if (part->width > width) return NULL;
    void *units = part->length <= 16 ? room : pyc_allocate_raw((size_t)(part->length * width));
    pyc_text_convert(units, width, part->data, part->width, part->length);
    return units;
}

/* The places in a block at which the first and last characters of a part both fit, given the offset of the last. */
static inline uint32_t candidates(const uint8_t *text, int64_t places, const uint8_t *part, int64_t last, int width) {
    Flags fits = (load_block(text, places) == part[0]) & (load_block(text + last, places) == part[last]);
    return bits_within(fits, places) & unit_starts(width);
}

static int64_t find_with_memmem(const Str *text, const uint8_t *wanted, int64_t size, int64_t from, int64_t to) {
    const uint8_t *base = text->data;
    for (const uint8_t *found; (found = memmem(base + from, (size_t)(to - from), wanted, (size_t)size)); from++)
        if ((from = found - base) % text->width == 0) return from / text->width;
    return -1;
}

/* Searches bytes whatever the width. */
int64_t pyc_text_find(const Str *text, const Str *part, int64_t start, int64_t stop) {
    if (stop - start < part->length) return -1;
    if (!part->length) return start;
    if (part->length == 1 && (text->width | part->width) == 1)
        return find_byte(text->data, *(uint8_t *)part->data, start, stop);
    uint32_t room[16];
    const uint8_t *wanted = units_at_width(part, text->width, room), *base = text->data;
    if (!wanted) return -1;
    int width = text->width, shift = width >> 1;
    int64_t size = part->length << shift, end = (stop << shift) - size + 1, budget = 256 + 4 * size;
    for (int64_t i = start << shift; i < end; i += BLOCK, budget += 4 * BLOCK) {
        for (uint32_t bits = candidates(base + i, end - i, wanted, size - width, width); bits; bits &= bits - 1) {
            if (same_bytes(base + i + __builtin_ctz(bits), wanted, size)) return (i + __builtin_ctz(bits)) >> shift;
            /* memmem has a table to build, but a linear worst case. */
            if ((budget -= size) < 0) return find_with_memmem(text, wanted, size, i, stop << shift);
        }
    }
    return -1;
}

int64_t pyc_text_find_last(const Str *text, const Str *part, int64_t start, int64_t stop) {
    if (stop - start < part->length) return -1;
    if (!part->length) return stop;
    uint32_t room[16];
    const uint8_t *wanted = units_at_width(part, text->width, room), *base = text->data;
    if (!wanted) return -1;
    int width = text->width, shift = width >> 1;
    int64_t size = part->length << shift;
    for (int64_t end = (stop << shift) - size + width; end > start << shift; end -= BLOCK) {
        int64_t i = larger(end - BLOCK, start << shift);
        for (uint32_t bits = candidates(base + i, end - i, wanted, size - width, width); bits;) {
            int highest = 31 - __builtin_clz(bits);
            if (same_bytes(base + i + highest, wanted, size)) return (i + highest) >> shift;
            bits ^= 1u << highest;
        }
    }
    return -1;
}

static int64_t count_byte(const uint8_t *bytes, uint8_t wanted, int64_t start, int64_t stop) {
    const Block places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    typedef uint16_t Sums __attribute__((ext_vector_type(BLOCK)));
    int64_t count = 0;
    while (start < stop) {
        Block tallies = 0;
        for (int64_t end = smaller(start + 255 * BLOCK, stop); start < end; start += BLOCK) {
            Flags found = load_block(bytes + start, stop - start) == wanted;
            tallies -= (Block)(stop - start < BLOCK ? found & (places < (uint8_t)(stop - start)) : found);
        }
        count += __builtin_reduce_add(__builtin_convertvector(tallies, Sums));
    }
    return count;
}

static int64_t count_parts(const Str *text, const Str *part, int64_t start, int64_t stop, int64_t limit) {
    if (stop - start < part->length) return 0;
    if (!part->length) return smaller(stop - start + 1, limit);
    int64_t count = 0;
    if (part->length == 1 && limit >= stop - start) {
        uint32_t wanted = at(part, 0);
        if ((text->width | part->width) == 1) return count_byte(text->data, (uint8_t)wanted, start, stop);
        const Str window = {.data = address(text, start), .length = stop - start, .width = text->width};
        FOR_EACH(&window, count += c == wanted)
        return count;
    }
    for (; count < limit && (start = pyc_text_find(text, part, start, stop)) >= 0; start += part->length) count++;
    return count;
}

static int bound_argument(Value bound, int64_t length, int64_t *index) {
    if (pyc_is_small(bound)) *index = pyc_small_value(bound);
    else if (!has_index(bound))
        return pyc_fail(&pyc_TypeError, "slice indices must be integers or None or have an __index__ method");
    else if (pyc_to_index_clamped(bound, index) < 0) return -1;
    if (*index < 0) *index = larger(*index + length, 0);
    return 0;
}

/* A method's `start` and `end`. The start may lie beyond the end, where not even the empty string is found. */
typedef struct Window {
    int64_t start, stop;
} Window;

static inline int window_of(const Str *text, Value start, Value end, Window *window) {
    *window = (Window){0, INT64_MAX};
    if (!pyc_omitted(start) && bound_argument(start, text->length, &window->start) < 0) return -1;
    if (!pyc_omitted(end) && bound_argument(end, text->length, &window->stop) < 0) return -1;
    window->stop = smaller(window->stop, text->length);
    return 0;
}

/* What to look for; in bytes it may be given as an int. */
static inline const Str *sought(const Str *text, Value part, Str *room, const char *complaint) {
    if (pyc_likely(!is_binary(text)) || pyc_has_buffer(part)) return operand(text, part, room, complaint);
    int byte = has_index(part)
                   ? pyc_text_byte(part)
                   : pyc_fail(&pyc_TypeError, "argument should be integer or bytes-like object, not '%T'", part);
    return byte < 0 ? NULL : &pyc_characters[byte];
}

typedef int64_t Finder(const Str *text, const Str *part, int64_t start, int64_t stop);

static inline Value search(Value self, Value part, Value start, Value end, Finder *finder, const char *complaint) {
    Str room;
    Window window;
    if (window_of(str_of(self), start, end, &window) < 0) return PYC_NULL;
    const Str *wanted = sought(str_of(self), part, &room, complaint);
    return wanted ? pyc_small(finder(str_of(self), wanted, window.start, smaller(window.stop, pyc_str_length(self))))
                  : PYC_NULL;
}

static Value must_be_found(Value self, Value index) {
    if (index != pyc_small(-1)) return index;
    return pyc_raise(&pyc_ValueError, is_binary(str_of(self)) ? "subsection not found" : "substring not found");
}

Value pyc_str_find(Value self, Value part, Value start, Value end) {
    return search(self, part, start, end, pyc_text_find, "find() argument 1 must be str, not %s");
}

Value pyc_str_rfind(Value self, Value part, Value start, Value end) {
    return search(self, part, start, end, pyc_text_find_last, "rfind() argument 1 must be str, not %s");
}

Value pyc_str_index(Value self, Value part, Value start, Value end) {
    return must_be_found(self, search(self, part, start, end, pyc_text_find, "index() argument 1 must be str, not %s"));
}

Value pyc_str_rindex(Value self, Value part, Value start, Value end) {
    return must_be_found(self,
                         search(self, part, start, end, pyc_text_find_last, "rindex() argument 1 must be str, not %s"));
}

static int64_t count_all(const Str *text, const Str *part, int64_t start, int64_t stop) {
    return count_parts(text, part, start, stop, INT64_MAX);
}

Value pyc_str_count(Value self, Value part, Value start, Value end) {
    return search(self, part, start, end, count_all, "count() argument 1 must be str, not %s");
}

static __attribute__((noinline)) int contains_any(const Str *s, Value part) {
    Str room;
    const char *complaint = "'in <string>' requires string as left operand, not %s";
    const Str *wanted =
        is_binary(s) && has_index(part) ? sought(s, part, &room, complaint) : operand(s, part, &room, complaint);
    return wanted ? pyc_text_find(s, wanted, 0, s->length) >= 0 : -1;
}

int pyc_str_contains(Value text, Value part) {
    const Str *s = str_of(text), *wanted = str_of(part);
    bool is_character = pyc_is_exact_str(part) && wanted->length == 1 && wanted->width == 1;
    if (!is_character || !s->is_ascii || s->length > BLOCK) return contains_any(s, part);
    return bits_within(load_block(s->data, s->length) == *(uint8_t *)wanted->data, s->length) != 0;
}

static inline bool has_affix(const Str *text, const Str *affix, Window window, bool at_end) {
    if (window.stop - window.start < affix->length) return false;
    int64_t start = at_end ? window.stop - affix->length : window.start;
    if (pyc_likely(text->width == affix->width))
        return same_bytes(address(text, start), affix->data, affix->length * affix->width);
    for (int64_t i = 0; i < affix->length; i++)
        if (at(text, start + i) != at(affix, i)) return false;
    return true;
}

static Value test_affixes(const Str *text, Value affixes, Window window, bool at_end) {
    const char *method = at_end ? "endswith" : "startswith", *type = is_binary(text) ? "bytes" : "str";
    bool is_tuple = pyc_is_a(affixes, &pyc_tuple_type);
    if (!is_tuple && !(is_binary(text) ? pyc_has_buffer(affixes) : pyc_is_str(affixes)))
        return pyc_raise(&pyc_TypeError, "%s first arg must be %s or a tuple of %s, not %T", method, type, type,
                         affixes);
    for (int64_t i = 0; i < (is_tuple ? pyc_tuple_length(affixes) : 1); i++) {
        Str room;
        const Str *affix = operand(text, is_tuple ? pyc_tuple_items(affixes)[i] : affixes, &room,
                                   at_end ? "tuple for endswith must only contain str, not %s"
                                          : "tuple for startswith must only contain str, not %s");
        if (!affix) return PYC_NULL;
        if (has_affix(text, affix, window, at_end)) return PYC_TRUE;
    }
    return PYC_FALSE;
}

static inline Value test_affix(const Str *text, Value affix, Value start, Value end, bool at_end) {
    Window window;
    if (window_of(text, start, end, &window) < 0) return PYC_NULL;
    if (pyc_likely(pyc_is_exact_str(affix) && !is_binary(text)))
        return pyc_bool(has_affix(text, str_of(affix), window, at_end));
    return test_affixes(text, affix, window, at_end);
}

Value pyc_str_startswith(Value self, Value prefix, Value start, Value end) {
    return test_affix(str_of(self), prefix, start, end, false);
}

Value pyc_str_endswith(Value self, Value suffix, Value start, Value end) {
    return test_affix(str_of(self), suffix, start, end, true);
}

Value pyc_str_removeprefix(Value self, Value prefix) {
    Str room;
    const Str *s = str_of(self), *affix = operand(s, prefix, &room, "removeprefix() argument must be str, not %s");
    if (!affix) return PYC_NULL;
    return piece(s, has_affix(s, affix, (Window){0, s->length}, false) ? affix->length : 0, s->length);
}

Value pyc_str_removesuffix(Value self, Value suffix) {
    Str room;
    const Str *s = str_of(self), *affix = operand(s, suffix, &room, "removesuffix() argument must be str, not %s");
    if (!affix) return PYC_NULL;
    return piece(s, 0, s->length - (has_affix(s, affix, (Window){0, s->length}, true) ? affix->length : 0));
}

/* The allocation of the result is whole blocks. */
static void replace_byte(Str *result, const Str *s, uint8_t old, uint8_t new) {
    const uint8_t *from = s->data;
    uint8_t *to = result->data;
    for (int64_t i = 0, length = s->length; i < length; i += BLOCK) {
        Block block = load_block(from + i, length - i);
        store_block(to + i, block ^ ((Block)(block == old) & (uint8_t)(old ^ new)));
    }
}

static void remove_byte(Str *result, const Str *s, uint8_t old) {
    const uint8_t *from = s->data;
    for (uint8_t *to = result->data, *end = to + result->length; to < end; from++) {
        *to = *from;
        to += *from != old;
    }
}

Value pyc_str_replace(Value self, Value old, Value replacement, Value count) {
    enum { MOST_REMEMBERED = 1 << 16 }; /* of the places that were found; the others are found again */
    Str old_room, new_room;
    const Str *s = str_of(self), *from = operand(s, old, &old_room, "replace() argument 1 must be str, not %s");
    const Str *to = from ? operand(s, replacement, &new_room, "replace() argument 2 must be str, not %s") : NULL;
    int64_t limit = -1;
    if (!to || size_argument(count, &limit) < 0) return PYC_NULL;
    bool is_bytewise = limit < 0 && from->length == 1 && to->length <= 1 && (s->width | from->width | to->width) == 1;
    int64_t matches = 0, growth;
    Pieces places;
    start_pieces(&places);
    if (is_bytewise || !from->length) {
        matches = count_parts(s, from, 0, s->length, limit < 0 ? INT64_MAX : limit);
    } else {
        for (int64_t i = 0; matches != limit && (i = pyc_text_find(s, from, i, s->length)) >= 0; i += from->length)
            if (matches++ < MOST_REMEMBERED && !add_piece(&places, pyc_small(i))) return PYC_NULL;
    }
    if (!matches) return unchanged(s);
    if (__builtin_mul_overflow(matches, to->length - from->length, &growth) || growth > INT64_MAX / 2)
        return pyc_raise(&pyc_OverflowError, "replace string is too long");
    Str *result = new_like(s, s->length + growth, bound_of(s) | bound_of(to));
    if (!result) return PYC_NULL;
    if (is_bytewise && to->length) {
        replace_byte(result, s, (uint8_t)at(from, 0), (uint8_t)at(to, 0));
    } else if (is_bytewise && matches > s->length / BLOCK) {
        remove_byte(result, s, (uint8_t)at(from, 0));
    } else {
        int64_t read = 0, written = 0;
        for (int64_t i = 0; i < matches; i++) {
            int64_t found = i < places.count ? pyc_small_value(places.items[i])
                            : from->length   ? pyc_text_find(s, from, read, s->length)
                                             : i;
            written = copy_into(result, copy_into(result, written, s, read, found - read), to, 0, to->length);
            read = found + from->length;
        }
        copy_into(result, written, s, read, s->length - read);
    }
    if (result->length <= 1 && result->is_ascii) return ascii_str(result->data, result->length); /* which is static */
    return bound_of(from) > bound_of(to) ? narrowed(result) : (Value)result;
}
