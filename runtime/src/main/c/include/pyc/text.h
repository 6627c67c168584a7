/* str, bytes, bytearray and memoryview. */
#pragma once

#include <stdarg.h>

#include "pyc/object.h"

/* Code points in the narrowest of 1, 2 or 4 bytes that holds them all. The fields up to `length` are ABI. */
typedef struct Str {
    Object head;
    int64_t length;
    void *data;    /* just after this struct, or a buffer that longer strings share, so that `s += x` is cheap */
    uint32_t hash; /* 0 until it is computed */
    uint8_t width;
    bool is_ascii;
    bool is_interned;
} Str;

extern Type pyc_str_type, pyc_bytes_type, pyc_bytearray_type, pyc_memoryview_type;

static inline bool pyc_is_exact_str(Value value) {
    return pyc_is_pointer(value) && ((Object *)value)->shape == &pyc_str_type.shape;
}
static inline int64_t pyc_str_length(Value text) { return ((Str *)text)->length; }
static inline uint32_t pyc_str_at(Value text, int64_t index) {
    const Str *s = (Str *)text;
    if (pyc_likely(s->width == 1)) return ((uint8_t *)s->data)[index];
    return s->width == 2 ? ((uint16_t *)s->data)[index] : ((uint32_t *)s->data)[index];
}

Value pyc_str_from_utf8(const char *bytes, int64_t count); /* trusted text, in which surrogates may be encoded */
static inline Value pyc_str_from_c(const char *text) { return pyc_str_from_utf8(text, (int64_t)strlen(text)); }
Value pyc_str_from_code_point(uint32_t code_point);
const char *pyc_str_utf8(Value text, int64_t *count); /* ends in NUL; encodes surrogates; count may be NULL */
Value pyc_str_concat(Value left, Value right);
bool pyc_str_equal(Value left, Value right);
int pyc_str_order(Value left, Value right); /* negative, zero or positive */
int64_t pyc_str_compute_hash(Value text);
static inline int64_t pyc_str_hash(Value text) {
    uint32_t hash = ((Str *)text)->hash;
    return pyc_likely(hash) ? hash : pyc_str_compute_hash(text);
}

Value pyc_intern(Value text);
/* The interned str of a C literal, made once. */
#define PYC_NAME(literal)                                                                                              \
    __extension__({                                                                                                    \
        static Value name_;                                                                                            \
        pyc_likely(name_) ? name_ : (name_ = pyc_intern(pyc_str_from_c(literal)));                                     \
    })

/* Knows %s (UTF-8), %c (a code point), %d (int), %ld (int64_t), %p, %%, and for a Value: %S (its str), %R (its repr)
 * and %T (its type's name). */
Value pyc_str_format(const char *format, ...);
Value pyc_str_format_list(const char *format, va_list arguments);

/* Builds a str; starts as {0}. After a failure further additions do nothing, and finishing returns PYC_NULL. */
typedef struct TextBuilder {
    void *data;
    int64_t length, capacity;
    uint32_t widest;
    bool failed;
} TextBuilder;
void pyc_text_add(TextBuilder *builder, Value text); /* PYC_NULL is a failure, so pyc_repr(x) can be passed straight in */
void pyc_text_add_c(TextBuilder *builder, const char *ascii);
void pyc_text_add_ascii(TextBuilder *builder, const char *ascii, int64_t count);
void pyc_text_add_code_point(TextBuilder *builder, uint32_t code_point);
Value pyc_text_finish(TextBuilder *builder);

Value pyc_bytes(const void *data, int64_t count); /* NULL data leaves it to be filled in */

/* The contiguous memory of a bytes-like object. */
typedef struct Buffer {
    uint8_t *data;
    int64_t size;
    bool is_writable;
} Buffer;
int pyc_get_buffer(Value object, Buffer *out); /* TypeError: a bytes-like object is required, not '...' */
