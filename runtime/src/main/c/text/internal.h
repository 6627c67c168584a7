/* What the files of text and I/O share. */
#pragma once

#include "blocks.h"
#include "pyc.h"

#define MAX_CODE_POINT 0x10FFFF

static inline Str *str_of(Value value) { return (Str *)value; }
static inline bool is_binary(const Str *s) { return s->kind >= PYC_BYTES; }
static inline uint32_t at(const Str *s, int64_t index) { return pyc_str_at((Value)s, index); }
static inline uint8_t *address(const Str *s, int64_t index) { return (uint8_t *)s->data + index * s->width; }
static inline int width_for(uint32_t widest) { return widest < 0x100 ? 1 : widest < 0x10000 ? 2 : 4; }
static inline int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }
static inline bool is_surrogate(uint32_t c) { return c - 0xD800 < 0x800; }
static inline bool is_ascii_digit(uint32_t c) { return c - '0' < 10; }
extern const uint8_t pyc_hex_digits[128]; /* one more than the value; 0 for other characters */
static inline int hex_value(uint32_t c) { return c < 0x80 ? pyc_hex_digits[c] - 1 : -1; }
static inline bool is_one_of(uint32_t c, const char *ascii) { return c && c < 0x80 && strchr(ascii, (int)c); }

/* An upper bound of the code points that needs just the width that they need. */
static inline uint32_t bound_of(const Str *s) {
    return s->is_ascii ? 0x7F : s->width == 1 ? 0xFF : s->width == 2 ? 0xFFFF : 0x1FFFFF;
}

static inline void put_unit(void *units, int width, int64_t index, uint32_t c) {
    if (pyc_likely(width == 1)) ((uint8_t *)units)[index] = (uint8_t)c;
    else if (width == 2) ((uint16_t *)units)[index] = (uint16_t)c;
    else ((uint32_t *)units)[index] = c;
}

#define FOR_EACH_CHARACTER(s, Unit, statement)                                                                         \
    for (const Unit *from = (s)->data, *end = from + (s)->length; from < end; from++) {                                \
        uint32_t c = *from;                                                                                            \
        statement;                                                                                                     \
    }
/* Runs the statement with `c` as each character, in a loop for each width so that it can be vectorised. */
#define FOR_EACH(s, statement)                                                                                         \
    if ((s)->width == 1) FOR_EACH_CHARACTER(s, uint8_t, statement)                                                     \
    else if ((s)->width == 2) FOR_EACH_CHARACTER(s, uint16_t, statement)                                               \
    else FOR_EACH_CHARACTER(s, uint32_t, statement)

static inline uint64_t load64(const void *from) {
    uint64_t word;
    memcpy(&word, from, sizeof word);
    return word;
}
static inline uint32_t load32(const void *from) {
    uint32_t word;
    memcpy(&word, from, sizeof word);
    return word;
}

void pyc_copy_long_run(uint8_t *to, const uint8_t *from, int64_t count);

/* memcpy without a call for the short runs that most text is made of: two moves that may overlap. */
static inline void copy_bytes(void *target, const void *source, int64_t count) {
    uint8_t *to = target;
    const uint8_t *from = source;
    if (count > 32) {
        pyc_copy_long_run(to, from, count);
    } else if (count > 16) {
        memcpy(to, from, 16);
        memcpy(to + count - 16, from + count - 16, 16);
    } else if (count >= 8) {
        memcpy(to, from, 8);
        memcpy(to + count - 8, from + count - 8, 8);
    } else if (count >= 4) {
        memcpy(to, from, 4);
        memcpy(to + count - 4, from + count - 4, 4);
    } else if (count > 0) {
        to[0] = from[0];
        to[count / 2] = from[count / 2];
        to[count - 1] = from[count - 1];
    }
}

static inline bool same_bytes(const void *left, const void *right, int64_t count) {
    const uint8_t *a = left, *b = right;
    if (count > 16) return memcmp(a, b, (size_t)count) == 0;
    if (count >= 8) return !((load64(a) ^ load64(b)) | (load64(a + count - 8) ^ load64(b + count - 8)));
    if (count >= 4) return !((load32(a) ^ load32(b)) | (load32(a + count - 4) ^ load32(b + count - 4)));
    return count == 0 || !((a[0] ^ b[0]) | (a[count / 2] ^ b[count / 2]) | (a[count - 1] ^ b[count - 1]));
}

/* storage.c */

void pyc_text_convert(void *to, int to_width, const void *from, int from_width, int64_t count);
uint32_t pyc_text_widest(const void *units, int width, int64_t count); /* a bound that needs the same width */
int64_t pyc_text_ascii_prefix(const uint8_t *bytes, int64_t count);

static inline void copy_units(void *to, int to_width, const void *from, int from_width, int64_t count) {
    if (pyc_likely(to_width == from_width)) copy_bytes(to, from, count * to_width);
    else pyc_text_convert(to, to_width, from, from_width, count);
}

/* Copies source[start:start + count] to target[index:], and gives the index after it. */
static inline int64_t copy_into(Str *target, int64_t index, const Str *source, int64_t start, int64_t count) {
    copy_units(address(target, index), target->width, address(source, start), source->width, count);
    return index + count;
}

static inline void fill_units(void *units, int width, int64_t start, uint32_t c, int64_t count) {
    if (width == 1 && count) memset((uint8_t *)units + start, (int)c, (size_t)count);
    else
        for (int64_t i = 0; i < count; i++) put_unit(units, width, start + i, c);
}

/* An object with its units just after it, in a block that the collector does not scan; NULL on failure. */
static inline Str *allocate_inline(Type *type, StrKind kind, int64_t length, int width, bool is_ascii) {
    Str *s = pyc_likely((uint64_t)length <= 1024) ? pyc_allocate_raw(sizeof(Str) + (size_t)(length * width))
                                                  : pyc_try_allocate(sizeof(Str), length, (size_t)width, false);
    if (pyc_unlikely(!s)) return NULL;
    *s = (Str){{&type->shape}, length, s + 1, 0, (uint8_t)width, is_ascii, false, kind};
    return s;
}

/* A str to fill in. `widest` must need the same width as its code points will, and be ASCII just if they are. */
static inline Str *new_str(int64_t length, uint32_t widest) {
    return allocate_inline(&pyc_str_type, PYC_STR, length, width_for(widest), widest < 0x80);
}

/* The same, but bytes or a bytearray if the model is one. */
static inline Str *new_like(const Str *model, int64_t length, uint32_t widest) {
    if (pyc_likely(!is_binary(model))) return new_str(length, widest);
    return str_of(model->kind == PYC_BYTES ? pyc_bytes(NULL, length) : pyc_bytearray(NULL, length));
}

/* sharing.c */

enum { SHORTEST_SHARED = 128 };
/* A str or bytes with the same units as part of a text; PYC_NULL, with no error, if they should be copied instead. */
Value pyc_text_share(const Str *text, int64_t start, int64_t count, StrKind kind);
Value pyc_text_append(const Str *text, const Str *more); /* text + more, for a long str or bytes */

static inline Value ascii_str(const void *ascii, int64_t count) {
    if (count <= 1) return count ? (Value)&pyc_characters[*(const uint8_t *)ascii] : PYC_EMPTY_STR;
    Str *s = new_str(count, 0);
    if (pyc_unlikely(!s)) return PYC_NULL;
    if (count <= BLOCK) store_block(s + 1, load_block(ascii, count)); /* allocations are whole blocks */
    else copy_bytes(s + 1, ascii, count);
    return (Value)s;
}

static inline Value piece(const Str *s, int64_t start, int64_t stop) {
    if (stop - start == s->length && s->head.shape == &pyc_str_type.shape) return (Value)s;
    if (pyc_likely(s->is_ascii && stop - start < SHORTEST_SHARED))
        return ascii_str((char *)s->data + start, stop - start);
    return pyc_str_piece((Value)s, start, stop);
}

/* The result of a method that found nothing to change: the object itself if it is exact and immutable. */
static inline Value unchanged(const Str *s) { return pyc_str_piece((Value)s, 0, s->length); }

/* Makes a str that was built too wide as narrow as its code points allow. */
static inline Value narrowed(const Str *s) {
    return s->is_ascii || is_binary(s) ? (Value)s : pyc_str_from_units(s->data, s->length, s->width);
}

Value pyc_text_as_subclass(Type *type, Value text); /* of str or bytes */

/* sequence.c: the slots that the three types share, and the checks of arguments. */

int64_t pyc_text_length(Value self);
Value pyc_text_get_item(Value self, Value key);
Value pyc_text_repeat(Value self, int64_t count);
Value pyc_text_compare(Value self, Value other, CompareOp op);
Value pyc_text_new_arguments(Value self);
int pyc_text_index(const Str *self, Value key, int64_t *index); /* counts a negative one from the end */
int pyc_text_resolve_slice(const Str *self, Value start, Value stop, Value step, SliceBounds *bounds);
int pyc_text_byte(Value value); /* an int in range(256), or -1 */

const Str *pyc_text_operand_slowly(const Str *self, Value argument, Str *room, const char *complaint);
/* An argument that must be a str if self is one, else bytes-like; NULL on failure. The complaint has one %s. */
static inline const Str *operand(const Str *self, Value argument, Str *room, const char *complaint) {
    if (pyc_likely(pyc_is_exact_str(argument) && !is_binary(self))) return str_of(argument);
    return pyc_text_operand_slowly(self, argument, room, complaint);
}

/* A count or width; leaves `out` alone if it was omitted. */
static inline int size_argument(Value argument, int64_t *out) { return argument ? pyc_to_size(argument, out) : 0; }

/* How CPython names the type of a wrong argument. */
static inline const char *argument_type(Value value) { return value == PYC_NONE ? "None" : pyc_type_name(value); }
static inline bool has_index(Value value) { return pyc_is_small(value) || pyc_has_index(value); }

/* The rows of the methods that str, bytes and bytearray have in common. */
#define SHARED_TEXT_METHODS                                                                                            \
    {"find(sub, start=, end=, /)", pyc_str_find}, {"rfind(sub, start=, end=, /)", pyc_str_rfind},                      \
    {"index(sub, start=, end=, /)", pyc_str_index}, {"rindex(sub, start=, end=, /)", pyc_str_rindex},                  \
    {"count(sub, start=, end=, /)", pyc_str_count}, {"startswith(prefix, start=, end=, /)", pyc_str_startswith},       \
    {"endswith(suffix, start=, end=, /)", pyc_str_endswith}, {"removeprefix(prefix, /)", pyc_str_removeprefix},        \
    {"removesuffix(suffix, /)", pyc_str_removesuffix}, {"split(sep=, maxsplit=)", pyc_str_split},                      \
    {"rsplit(sep=, maxsplit=)", pyc_str_rsplit}, {"splitlines(keepends=)", pyc_str_splitlines},                        \
    {"partition(sep, /)", pyc_str_partition}, {"rpartition(sep, /)", pyc_str_rpartition},                              \
    {"join(iterable, /)", pyc_str_join}, {"strip(chars=, /)", pyc_str_strip}, {"lstrip(chars=, /)", pyc_str_lstrip},   \
    {"rstrip(chars=, /)", pyc_str_rstrip}, {"center(width, fillchar=, /)", pyc_str_center},                            \
    {"ljust(width, fillchar=, /)", pyc_str_ljust}, {"rjust(width, fillchar=, /)", pyc_str_rjust},                      \
    {"zfill(width, /)", pyc_str_zfill}, {"expandtabs(tabsize=)", pyc_str_expandtabs}, {"lower()", pyc_str_lower},      \
    {"upper()", pyc_str_upper}, {"swapcase()", pyc_str_swapcase}, {"capitalize()", pyc_str_capitalize},                \
    {"title()", pyc_str_title}, {"isalnum()", pyc_str_isalnum}, {"isalpha()", pyc_str_isalpha},                        \
    {"isascii()", pyc_str_isascii}, {"isdigit()", pyc_str_isdigit}, {"isspace()", pyc_str_isspace},                    \
    {"islower()", pyc_str_islower}, {"isupper()", pyc_str_isupper}, {"istitle()", pyc_str_istitle}

/* search.c: the first or last index of `part` within text[start:stop], or -1. */

int64_t pyc_text_find(const Str *text, const Str *part, int64_t start, int64_t stop);
int64_t pyc_text_find_last(const Str *text, const Str *part, int64_t start, int64_t stop);

/* builder.c */

static inline uint64_t magnitude(int64_t n) { return n < 0 ? -(uint64_t)n : (uint64_t)n; }
static inline int int_length(int64_t n) { return (n < 0) + pyc_decimal_length(magnitude(n)); }
static inline void write_int(int64_t n, int length, void *to) {
    *(char *)to = '-';
    pyc_write_last_digits(magnitude(n), length - (n < 0), (char *)to + length);
}

static inline Value int_text(int64_t n) {
    if ((uint64_t)n < 10) return (Value)&pyc_characters['0' + n];
    Str *s = new_str(int_length(n), 0);
    write_int(n, (int)s->length, s->data);
    return (Value)s;
}

/* Quicker than {0}. */
static inline void start_text(TextBuilder *builder) {
    builder->data = builder->room;
    builder->length = builder->widest = builder->failed = 0;
    builder->capacity = sizeof builder->room - BLOCK;
}

/* For a text that is likely to be short and ASCII: it is built in the str that it will become. */
static inline Str *start_short_text(TextBuilder *builder, int longest) {
    Str *s = new_str(longest + BLOCK, 0);
    start_text(builder);
    builder->data = s->data;
    builder->capacity = longest + 1;
    return s;
}

/* Room for `count` more code points, each at most `widest`, which the caller must store at width_for(builder->widest).
 * A block after them may be scribbled on. NULL on failure. */
void *pyc_text_extend_slowly(TextBuilder *builder, int64_t count, uint32_t widest);
static inline void *extend(TextBuilder *builder, int64_t count, uint32_t widest) {
    int64_t length = builder->length;
    int width = pyc_likely((builder->widest | widest) <= 0xFF) ? 1 : width_for(builder->widest | widest);
    if (pyc_unlikely(count >= builder->capacity - length || (width > 1 && width != width_for(builder->widest))))
        return pyc_text_extend_slowly(builder, count, widest);
    builder->widest |= widest;
    builder->length = length + count;
    return (uint8_t *)builder->data + length * width;
}
static inline void add_char(TextBuilder *builder, uint32_t c) {
    void *to = extend(builder, 1, c);
    if (to) put_unit(to, width_for(builder->widest), 0, c);
}

/* These two may scribble on a block after the bytes, and give their end. */
static inline uint8_t *put_bytes(uint8_t *to, const void *from, int64_t count) {
    if (count <= BLOCK) store_block(to, load_block(from, count));
    else copy_bytes(to, from, count);
    return to + count;
}
static inline uint8_t *put_copies(uint8_t *to, uint8_t byte, int64_t count) {
    if (count <= BLOCK) store_block(to, byte);
    else memset(to, byte, (size_t)count);
    return to + count;
}

/* Where the last block of a new narrow string's allocation starts. */
static inline const uint8_t *last_block_of(const Str *s) { return (uint8_t *)s->data + ((s->length - 1) & -BLOCK); }
/* put_bytes for a narrow part of a new string, which scribbles on nothing beyond that string's last block. */
static inline uint8_t *put_within(uint8_t *to, const Str *part, const uint8_t *last_block) {
    int64_t count = part->length;
    if (count <= BLOCK && to <= last_block) store_block(to, load_block(part->data, count));
    else copy_bytes(to, part->data, count);
    return to + count;
}

static inline void add_units(TextBuilder *builder, const void *units, int width, int64_t count, uint32_t widest) {
    void *to = extend(builder, count, widest);
    if (pyc_unlikely(!to)) return;
    if (pyc_likely(width == 1 && builder->widest <= 0xFF)) put_bytes(to, units, count);
    else copy_units(to, width_for(builder->widest), units, width, count);
}

static inline Value finish_text(TextBuilder *builder) {
    if (pyc_likely(!builder->failed && builder->widest < 0x80)) return ascii_str(builder->data, builder->length);
    return pyc_text_finish(builder);
}
static inline Value finish_short_text(TextBuilder *builder, Str *s) {
    if (builder->data != s->data || builder->length <= 1 || builder->widest > 0x7F || builder->failed)
        return pyc_text_finish(builder);
    s->length = builder->length;
    return (Value)s;
}
Value pyc_text_finish_bytes(TextBuilder *builder);
Value pyc_text_finish_like(TextBuilder *builder, const Str *model);
void pyc_text_add_escape(TextBuilder *builder, uint32_t code_point); /* \xNN, \uNNNN or \UNNNNNNNN */
/* Passes over characters that surely stand for themselves between quotes. */
int64_t pyc_text_skip_plain(const Str *text, int64_t start, uint8_t quote);
void pyc_text_add_quoted(TextBuilder *builder, const Str *text);     /* as repr spells it, without any prefix */

/* Collects the items of a new list; start it with start_pieces. */
typedef struct Pieces {
    Value *items;
    int64_t count, capacity;
    Value room[64];
} Pieces;
static inline void start_pieces(Pieces *pieces) {
    pieces->items = pieces->room;
    pieces->count = 0;
    pieces->capacity = sizeof pieces->room / sizeof(Value);
}
bool pyc_text_grow_pieces(Pieces *pieces);
/* False on failure, which includes an item that is PYC_NULL. */
static inline bool add_piece(Pieces *pieces, Value item) {
    if (pyc_unlikely(!item || (pieces->count == pieces->capacity && !pyc_text_grow_pieces(pieces)))) return false;
    pieces->items[pieces->count++] = item;
    return true;
}
/* The items must not be all numbers. */
static inline Value finish_pieces(const Pieces *pieces) {
    if (pieces->items == pieces->room) return pyc_list_of_objects(pieces->items, pieces->count);
    List *list = (List *)pyc_list_new();
    *list = (List){list->head, pieces->count, pieces->items, pieces->capacity};
    return (Value)list;
}

/* unicode.c */

typedef enum {
    CHAR_LOWER = 1 << 0,
    CHAR_UPPER = 1 << 1,
    CHAR_TITLE = 1 << 2,
    CHAR_ALPHA = 1 << 3,
    CHAR_DECIMAL = 1 << 4,
    CHAR_DIGIT = 1 << 5,
    CHAR_NUMERIC = 1 << 6,
    CHAR_SPACE = 1 << 7,
    CHAR_BYTE_SPACE = 1 << 8, /* bytes do not count the four ASCII separators */
    CHAR_LINE_END = 1 << 9,
    CHAR_BYTE_LINE_END = 1 << 10,
    CHAR_PRINTABLE = 1 << 11,
    CHAR_NAME_START = 1 << 12,
    CHAR_NAME_PART = 1 << 13,
    CHAR_CASE_IGNORABLE = 1 << 14,
    CHAR_KNOWN = 1 << 15,
    CHAR_CASED = CHAR_LOWER | CHAR_UPPER | CHAR_TITLE,
    CHAR_ALNUM = CHAR_ALPHA | CHAR_NUMERIC,
} CharClass;
extern const uint16_t pyc_ascii_classes[256]; /* 0 beyond ASCII */
extern uint16_t *pyc_known_classes; /* of the 16-bit code points that have been asked about; NULL until one is */
bool pyc_unicode_is_slowly(uint32_t code_point, unsigned classes);
static inline bool pyc_unicode_is(uint32_t c, unsigned classes) {
    unsigned known = c <= 0xFFFF && pyc_known_classes ? pyc_known_classes[c] : 0;
    return pyc_likely(known) ? known & classes : pyc_unicode_is_slowly(c, classes);
}
/* Whether the code point is in any of the classes. */
static inline bool char_is(uint32_t c, unsigned classes) {
    return pyc_likely(c < 0x80) ? pyc_ascii_classes[c] & classes : pyc_unicode_is(c, classes);
}
/* The same for s[index]; bytes beyond ASCII are in no class. */
static inline bool item_is(const Str *s, int64_t index, unsigned classes) {
    uint32_t c = at(s, index);
    return pyc_likely(c < 0x80) ? pyc_ascii_classes[c] & classes : !is_binary(s) && pyc_unicode_is(c, classes);
}
static inline unsigned space_class(const Str *s) { return is_binary(s) ? CHAR_BYTE_SPACE : CHAR_SPACE; }

/* A character with the same properties that libunistring knows: nearly always the same one. Names and case differ. */
uint32_t pyc_unicode_stand_in(uint32_t code_point);
double pyc_unicode_numeric_value(uint32_t code_point); /* or NaN */

typedef enum { TO_LOWER, TO_UPPER, TO_TITLE, TO_FOLDED } CaseMapping;
void pyc_unicode_add_mapped(TextBuilder *builder, uint32_t code_point, CaseMapping mapping); /* beyond ASCII */

/* bytes.c, bytearray.c and memoryview.c */

/* What the constructor of that kind makes of its arguments: bytes, or perhaps a new bytearray if that is the kind. */
Value pyc_bytes_construct(StrKind kind, Value source, Value encoding, Value errors);
Value pyc_bytes_of_items(Value source, const char *complaint); /* the complaint has one %T */
Value pyc_bytes_concat(Value self, Value other), pyc_bytes_modulo(Value left, Value right);
Value pyc_bytes_step(Value self, int64_t *cursor);
Value pyc_bytes_view(Value self, Value flags), pyc_bytes_release_view(Value self, Value view);
Value pyc_memoryview_tobytes(Value self, Value order);
static inline Value raise_exported(void) {
    return pyc_raise(&pyc_BufferError, "Existing exports of data: object cannot be re-sized");
}
static inline bool refuses_resizing(Value owner) { return pyc_is_viewed(owner) && !raise_exported(); }
int pyc_bytearray_resize(Value self, int64_t length); /* new bytes are not cleared */

#define SHARED_BYTES_METHODS                                                                                           \
    {"replace(old, new, count=, /)", pyc_str_replace}, {"decode(encoding=, errors=)", pyc_bytes_decode},               \
    {"translate(table, /, delete=)", pyc_bytes_translate}, {"static maketrans(frm, to, /)", pyc_bytes_maketrans},      \
    {"hex(sep=, bytes_per_sep=)", pyc_bytes_hex}, {"class fromhex(string, /)", pyc_bytes_fromhex},                     \
    {"__buffer__(flags, /)", pyc_bytes_view}

/* format_*.c */

Value pyc_text_percent(Value format, Value arguments);
Value pyc_str_format_spec(Value self, Value spec);
Value pyc_str_split_field_name(Value name); /* (the first key, a list of (whether it is an attribute, key)) */
Value pyc_str_parse_format(Value format);   /* a list of (literal, field name, spec, conversion) */
