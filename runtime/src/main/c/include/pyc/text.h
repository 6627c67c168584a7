/* str, bytes, bytearray and memoryview; formatting; the standard streams. */
#pragma once

#include <stdarg.h>

#include "pyc/object.h"

typedef enum { PYC_STR, PYC_BYTES, PYC_BYTEARRAY } StrKind;

/* Code points in the narrowest of 1, 2 or 4 bytes that holds them all, with no NUL after them. bytes and bytearray
 * have the same layout, at width 1, so that they share str's algorithms. The fields up to `length` are ABI. */
typedef struct Str {
    Object head;
    int64_t length;
    void *data;    /* just after this struct, unless they are shared; see text/sharing.c */
    uint32_t hash; /* 0 until it is computed */
    uint8_t width;
    bool is_ascii; /* never set for bytes or a bytearray */
    bool is_interned;
    uint8_t kind; /* a StrKind */
} Str;

extern Type pyc_str_type, pyc_bytes_type, pyc_bytearray_type, pyc_memoryview_type;

/* The empty str and those of one Latin-1 character. They are interned. */
extern Str pyc_empty_str, pyc_characters[256];
#define PYC_EMPTY_STR ((Value) & pyc_empty_str)

static inline bool pyc_is_exact_str(Value value) {
    return pyc_is_pointer(value) && ((Object *)value)->shape == &pyc_str_type.shape;
}
static inline bool pyc_is_str(Value value) { return pyc_is_exact_str(value) || pyc_is_a(value, &pyc_str_type); }
static inline int64_t pyc_str_length(Value text) { return ((Str *)text)->length; }
static inline uint32_t pyc_str_at(Value text, int64_t index) {
    const Str *s = (Str *)text;
    if (pyc_likely(s->width == 1)) return ((uint8_t *)s->data)[index];
    return s->width == 2 ? ((uint16_t *)s->data)[index] : ((uint32_t *)s->data)[index];
}

Value pyc_str_from_utf8(const char *bytes, int64_t count); /* trusted text, in which surrogates may be encoded */
static inline Value pyc_str_from_c(const char *text) { return pyc_str_from_utf8(text, (int64_t)strlen(text)); }
Value pyc_str_from_ascii(const char *ascii, int64_t count);
Value pyc_str_from_units(const void *units, int64_t count, int width); /* code points of 1, 2 or 4 bytes each */
Value pyc_str_from_wide_code_point(uint32_t code_point);
static inline Value pyc_str_from_code_point(uint32_t code_point) {
    return pyc_likely(code_point < 256) ? (Value)&pyc_characters[code_point] : pyc_str_from_wide_code_point(code_point);
}
/* text[index], for an index that is in range. */
static inline Value pyc_str_item(Value text, int64_t index) { return pyc_str_from_code_point(pyc_str_at(text, index)); }
/* text[start:stop] of a str, bytes or bytearray, for 0 <= start <= stop <= length. */
Value pyc_str_piece(Value text, int64_t start, int64_t stop);
/* text[start:stop:step] of the same three; an absent part is PYC_NULL or None. */
Value pyc_str_slice(Value text, Value start, Value stop, Value step);

/* A copy in a block of its own, ending in NUL. It encodes surrogates; count may be NULL. */
const char *pyc_str_utf8(Value text, int64_t *count);
/* The file system's encoding: UTF-8 with surrogateescape. The second takes what os.fspath takes, or gives NULL. */
Value pyc_str_from_os(const char *bytes, int64_t count);
const char *pyc_path_of(Value path);
Value pyc_file_system_path(Value path); /* os.fspath */

Value pyc_str_concat(Value left, Value right);
bool pyc_str_equal(Value left, Value right);
int pyc_str_order(Value left, Value right); /* negative, zero or positive */
int64_t pyc_str_compute_hash(Value text);
static inline int64_t pyc_str_hash(Value text) {
    uint32_t hash = ((Str *)text)->hash;
    return pyc_likely(hash) ? hash : pyc_str_compute_hash(text);
}
int pyc_str_contains(Value text, Value part);
Value pyc_str_repr(Value text);

Value pyc_intern(Value text);
/* The interned str of a C literal, made once. */
#define PYC_NAME(literal)                                                                                              \
    __extension__({                                                                                                    \
        static Value name_;                                                                                            \
        pyc_likely(name_) ? name_ : (name_ = pyc_intern(pyc_str_from_c(literal)));                                     \
    })

/* Knows %s (UTF-8), %c (a code point), %d (int), %x (unsigned), %ld (int64_t), %p, %%, and for a Value: %S (its str),
 * %R (its repr) and %T (its type's name). */
Value pyc_str_format(const char *format, ...);
Value pyc_str_format_list(const char *format, va_list arguments);

/* Builds a str; starts as {0}, and must not be moved. After a failure further additions do nothing, and finishing
 * returns PYC_NULL. */
typedef struct TextBuilder {
    void *data;
    int64_t length, capacity;
    uint32_t widest; /* the bits of all code points so far, or an upper bound that needs the same width */
    bool failed;
    _Alignas(uint32_t) uint8_t room[112]; /* so that a short text takes one allocation */
} TextBuilder;
void pyc_text_add(TextBuilder *builder,
                  Value text); /* PYC_NULL is a failure, so pyc_repr(x) can be passed straight in */
void pyc_text_add_piece(TextBuilder *builder, Value text, int64_t start, int64_t stop);
void pyc_text_add_c(TextBuilder *builder, const char *ascii);
void pyc_text_add_ascii(TextBuilder *builder, const char *ascii, int64_t count);
void pyc_text_add_code_point(TextBuilder *builder, uint32_t code_point);
void pyc_text_add_int(TextBuilder *builder, int64_t n);
void pyc_text_add_copies(TextBuilder *builder, uint32_t code_point, int64_t count); /* none if count is negative */
Value pyc_text_finish(TextBuilder *builder);

bool pyc_unicode_is_space(uint32_t code_point);
int pyc_unicode_decimal_value(uint32_t code_point); /* or -1 */

Value pyc_bytes(const void *data, int64_t count);     /* NULL data leaves it to be filled in */
Value pyc_bytearray(const void *data, int64_t count); /* likewise */
Value pyc_bytes_from(Value source);                   /* from __bytes__, a bytes-like object or an iterable of ints */
Value pyc_bytes_of(Value source);                     /* bytes(source) */
static inline uint8_t *pyc_bytes_data(Value bytes) { return ((Str *)bytes)->data; }

/* The contiguous memory of a bytes-like object. It is good until Python code runs, which may resize the object. */
typedef struct Buffer {
    uint8_t *data;
    int64_t size;
    bool is_writable;
} Buffer;
bool pyc_has_buffer(Value object);
int pyc_get_buffer(Value object, Buffer *out); /* TypeError: a bytes-like object is required, not '...' */
/* Any other type is bytes-like through a __buffer__(flags) method, which may return this: a view of the owner's
 * memory, found again by `locate` at each use, as items of a `struct` format character. */
Value pyc_memoryview_over(Value owner, Buffer (*locate)(Value owner), char format);

/* Whether a `with` statement holds a view of the owner, whose size must then stay as it is. */
extern struct View *pyc_entered_views;
bool pyc_is_viewed_slowly(Value owner);
static inline bool pyc_is_viewed(Value owner) { return pyc_unlikely(pyc_entered_views) && pyc_is_viewed_slowly(owner); }

/* print, input, format, chr, ord, ascii and open. */
extern const Method pyc_text_builtins[];
void pyc_io_start(Value sys_module); /* sets sys.stdin, sys.stdout, sys.stderr and their __NAME__ twins */
int pyc_io_finish(void);             /* flushes sys.stdout, sys.stderr and every open file; -1 with the error pending */
/* Writes out what open files have buffered. Call it before anything that looks at files by name or starts a process:
 * CPython would by then have closed those that the program dropped. */
void pyc_io_flush_files(void);

#include "pyc/text_methods.h"
