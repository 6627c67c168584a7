/* BytesIO and StringIO. Both keep their contents in a TextBuilder, bytes as if they were Latin-1. */
#include <stdio.h>

#include "stream.h"

typedef struct MemoryStream {
    Stream stream;
    TextBuilder contents;
    Value original;   /* the str or bytes whose units `contents` points at until the first change; else PYC_NULL */
    int64_t position; /* may lie beyond the end */
    bool holds_text, has_had_view;
    Newline newline;
    unsigned seen_newlines;
} MemoryStream;

static Value create(Value type, Value args, Value keywords) {
    MemoryStream *m = (MemoryStream *)pyc_stream_create(type, args, keywords);
    if (!m) return PYC_NULL;
    m->holds_text = pyc_is_a((Value)m, &pyc_string_io_type);
    m->newline = NEWLINE_LF;
    start_text(&m->contents);
    return (Value)m;
}

static inline MemoryStream *open_stream(Value self) {
    MemoryStream *m = (MemoryStream *)self;
    if (pyc_likely(!m->stream.is_closed)) return m;
    return (MemoryStream *)(m->holds_text ? pyc_raise(&pyc_ValueError, "I/O operation on closed file")
                                          : pyc_stream_raise_closed());
}

static inline Str view_of(const MemoryStream *m) {
    return (Str){.length = m->contents.length,
                 .data = m->contents.data,
                 .width = (uint8_t)width_for(m->contents.widest),
                 .is_ascii = m->holds_text && m->contents.widest < 0x80,
                 .kind = m->holds_text ? PYC_STR : PYC_BYTES};
}

static inline Value copy_out(const MemoryStream *m, int64_t start, int64_t stop) {
    if (m->original) return piece(str_of(m->original), start, stop);
    Str all = view_of(m);
    if (all.is_ascii) return ascii_str(address(&all, start), stop - start);
    return m->holds_text ? pyc_str_from_units(address(&all, start), stop - start, all.width)
                         : pyc_bytes(address(&all, start), stop - start);
}

/* Makes the contents the stream's own, so that they can be changed. */
static int own_contents(MemoryStream *m) {
    if (pyc_likely(!m->original)) return 0;
    const Str all = view_of(m);
    void *data = pyc_try_allocate(BLOCK, all.length, all.width, false);
    if (!data) return -1;
    m->contents.data = memcpy(data, all.data, (size_t)(all.length * all.width));
    m->contents.capacity = all.length;
    m->original = PYC_NULL;
    return 0;
}

static void overwrite(TextBuilder *contents, int64_t position, const Str *source) {
    pyc_text_add_copies(contents, 0, position - contents->length);
    if (contents->failed ||
        !extend(contents, larger(position + source->length - contents->length, 0), bound_of(source)))
        return;
    int width = width_for(contents->widest);
    uint8_t *to = (uint8_t *)contents->data + position * width;
    if (width == source->width) memmove(to, source->data, (size_t)(source->length * width));
    else pyc_text_convert(to, width, source->data, source->width, source->length);
}

static inline int store(MemoryStream *m, const Str *source) {
    if (!source->length) return 0;
    if (own_contents(m) < 0) return -1;
    if (pyc_likely(m->position == m->contents.length)) pyc_text_add(&m->contents, (Value)source);
    else overwrite(&m->contents, m->position, source);
    if (pyc_unlikely(m->contents.failed)) {
        m->contents.failed = false;
        return -1;
    }
    m->position += source->length;
    return 0;
}

/* A long str or bytes that is all that the stream holds need not be copied. */
static inline bool borrow(MemoryStream *m, Value text) {
    if (m->contents.length || m->position || m->has_had_view) return false;
    const Str *s = str_of(text);
    const Type *exact = m->holds_text ? &pyc_str_type : &pyc_bytes_type;
    if (!pyc_is_exact(text, exact) || s->length < SHORTEST_SHARED) return false;
    m->contents = (TextBuilder){.data = s->data, .length = s->length, .widest = bound_of(s)};
    m->original = text;
    m->position = s->length;
    return true;
}

static Value write_text(Value self, Value text) {
    if (!pyc_is_str(text)) return pyc_raise(&pyc_TypeError, "string argument expected, got '%T'", text);
    MemoryStream *m = open_stream(self);
    if (!m) return PYC_NULL;
    Value stored = text;
    if (pyc_unlikely(m->newline != NEWLINE_LF)) {
        if (is_universal(m->newline)) m->seen_newlines |= pyc_newline_kinds(str_of(text));
        stored = m->newline == NEWLINE_TRANSLATED ? pyc_newline_normalise(text) : pyc_newline_expand(m->newline, text);
    }
    return !stored || (!borrow(m, stored) && store(m, str_of(stored)) < 0) ? PYC_NULL : pyc_small(pyc_str_length(text));
}

static Value write_bytes(Value self, Value object) {
    Buffer source;
    MemoryStream *m = open_stream(self);
    if (!m || refuses_resizing(self) || pyc_get_buffer(object, &source) < 0) return PYC_NULL;
    if (borrow(m, object)) return pyc_small(source.size);
    return store(m, &(Str){.length = source.size, .data = source.data, .width = 1}) < 0 ? PYC_NULL
                                                                                        : pyc_small(source.size);
}

static Value start_over(MemoryStream *m, Value initial, Newline newline) {
    if (m->original) start_text(&m->contents);
    m->contents.length = m->position = m->seen_newlines = m->original = 0;
    m->stream.is_closed = false;
    m->newline = newline;
    Value written = pyc_omitted(initial) ? PYC_NONE : (m->holds_text ? write_text : write_bytes)((Value)m, initial);
    m->position = 0;
    return written ? PYC_NONE : PYC_NULL;
}

static Value initialise_bytes(Value self, Value initial) {
    return start_over((MemoryStream *)self, initial, NEWLINE_LF);
}

static Value initialise_text(Value self, Value initial, Value name) {
    if (!pyc_omitted(name) && !pyc_is_str(name))
        return pyc_raise(&pyc_TypeError, "newline must be str or None, not %T", name);
    int newline = name ? pyc_newline_named(name) : NEWLINE_LF;
    if (newline < 0) return pyc_raise(&pyc_ValueError, "illegal newline value: %R", name);
    if (!pyc_omitted(initial) && !pyc_is_str(initial))
        return pyc_raise(&pyc_TypeError, "initial_value must be str or None, not %T", initial);
    return start_over((MemoryStream *)self, initial, (Newline)newline);
}

static inline Value read_part(Value self, Value size, bool one_line) {
    int64_t limit;
    MemoryStream *m = pyc_stream_limit(size, &limit) < 0 ? NULL : open_stream(self);
    if (!m) return PYC_NULL;
    Str all = view_of(m);
    int64_t start = smaller(m->position, all.length), stop = start + smaller(limit, all.length - start);
    int64_t end = one_line ? pyc_newline_find(m->newline, &all, start, stop) : -1;
    if (end >= 0) stop = end;
    m->position += stop - start;
    return copy_out(m, start, stop);
}

static Value read_some(Value self, Value size) { return read_part(self, size, false); }

static Value readline(Value self, Value size) { return read_part(self, size, true); }

static Value next_line(Value self) {
    if (((MemoryStream *)self)->holds_text && !pyc_is_exact(self, &pyc_string_io_type))
        return pyc_io_base_type.next(self);
    Value line = readline(self, PYC_NULL);
    return line && !pyc_str_length(line) ? PYC_DONE : line;
}

static Value getvalue(Value self) {
    const MemoryStream *m = open_stream(self);
    return m ? copy_out(m, 0, m->contents.length) : PYC_NULL;
}

static Buffer locate(Value self) {
    MemoryStream *m = (MemoryStream *)self;
    return (Buffer){m->contents.data, m->contents.length, true};
}

static Value getbuffer(Value self) {
    MemoryStream *m = open_stream(self);
    if (!m || own_contents(m) < 0) return PYC_NULL;
    m->has_had_view = true;
    return pyc_memoryview_over(self, locate, 'B');
}

static Value tell(Value self) { return open_stream(self) ? pyc_int(((MemoryStream *)self)->position) : PYC_NULL; }

static Value seek(Value self, Value offset, Value whence) {
    int64_t distance = 0;
    int origin = SEEK_SET;
    if (size_argument(offset, &distance) < 0 || (whence && pyc_to_c_int(whence, &origin) < 0) || !open_stream(self))
        return PYC_NULL;
    MemoryStream *m = (MemoryStream *)self;
    if (origin < SEEK_SET || origin > SEEK_END)
        return pyc_raise(&pyc_ValueError, "%s whence (%d, should be 0, 1 or 2)", m->holds_text ? "Invalid" : "invalid",
                         origin);
    if (origin == SEEK_SET && distance < 0)
        return pyc_raise(&pyc_ValueError, m->holds_text ? "Negative seek position %ld" : "negative seek value %ld",
                         distance);
    if (origin != SEEK_SET && distance && m->holds_text)
        return pyc_raise(&pyc_OSError, "Can't do nonzero cur-relative seeks");
    if (__builtin_add_overflow(distance,
                               origin == SEEK_SET   ? 0
                               : origin == SEEK_CUR ? m->position
                                                    : m->contents.length,
                               &distance))
        return pyc_raise(&pyc_OverflowError, "new position too large");
    return pyc_int(m->position = larger(distance, 0));
}

static Value truncate_contents(Value self, Value size) {
    int64_t length = ((MemoryStream *)self)->position;
    if (!pyc_omitted(size) && (pyc_stream_limit(size, &length) < 0 || size_argument(size, &length) < 0))
        return PYC_NULL;
    MemoryStream *m = open_stream(self);
    if (!m || refuses_resizing(self)) return PYC_NULL;
    if (length < 0)
        return pyc_raise(&pyc_ValueError, "%s size value %ld", m->holds_text ? "Negative" : "negative", length);
    m->contents.length = smaller(m->contents.length, length);
    return pyc_int(length);
}

static Value close_stream(Value self) {
    if (refuses_resizing(self)) return PYC_NULL;
    ((Stream *)self)->is_closed = true;
    return PYC_NONE;
}

static Value able(Value self) { return open_stream(self) ? PYC_TRUE : PYC_NULL; }

static Value get_state(Value self) {
    const MemoryStream *m = (MemoryStream *)self;
    Value value = getvalue(self),
          attributes = pyc_has_attributes(self) ? pyc_dict_copy(pyc_instance_dict(self)) : PYC_NONE;
    if (!value || !attributes) return PYC_NULL;
    if (m->holds_text) return pyc_tuple_of(value, pyc_newline_name(m->newline), pyc_int(m->position), attributes);
    return pyc_tuple_of(value, pyc_int(m->position), attributes);
}

static Value set_state(Value self, Value state) {
    MemoryStream *m = (MemoryStream *)self;
    int count = 3 + m->holds_text;
    if (!open_stream(self)) return PYC_NULL;
    if (!pyc_is_a(state, &pyc_tuple_type) || pyc_tuple_length(state) < count)
        return pyc_raise(&pyc_TypeError, "%T.__setstate__ argument should be %d-tuple, got %T", self, count, state);
    const Value *items = pyc_tuple_items(state);
    if (m->holds_text && !initialise_text(self, PYC_NULL, items[1])) return PYC_NULL;
    Newline newline = m->newline; /* the contents have been through it already */
    if (!start_over(m, items[0], NEWLINE_LF) || !seek(self, items[count - 2], PYC_NULL)) return PYC_NULL;
    m->newline = newline;
    return items[count - 1] == PYC_NONE ? PYC_NONE : call(pyc_instance_dict(self), "update", items[count - 1]);
}

static Value get_newlines(Value self) {
    return open_stream(self) ? pyc_newline_report(((MemoryStream *)self)->seen_newlines) : PYC_NULL;
}

static Value get_line_buffering(Value self) { return open_stream(self) ? PYC_FALSE : PYC_NULL; }

#define COMMON_METHODS                                                                                                 \
    {"read(size=, /)", read_some}, {"readline(size=, /)", readline}, {"getvalue()", getvalue}, {"tell()", tell},       \
    {"seek(pos, whence=, /)", seek}, {"truncate(size=, /)", truncate_contents}, {"close()", close_stream},             \
    {"readable()", able}, {"writable()", able}, {"seekable()", able}, {"__getstate__()", get_state},                   \
    {"__setstate__(state, /)", set_state}

static const Method bytes_methods[] = {
    COMMON_METHODS, {"write(b, /)", write_bytes}, {"read1(size=, /)", read_some}, {"getbuffer()", getbuffer}, {0},
};

Type pyc_bytes_io_type = {
    STREAM_TYPE(pyc_bytes_io_type, "BytesIO", &pyc_buffered_base_type, MemoryStream, create),
    .initialise = {"BytesIO(initial_bytes=)", initialise_bytes},
    .methods = bytes_methods,
    .iter = pyc_self,
    .next = next_line,
};

Type pyc_string_io_type = {
    STREAM_TYPE(pyc_string_io_type, "StringIO", &pyc_text_base_type, MemoryStream, create),
    .initialise = {"StringIO(initial_value=, newline=)", initialise_text},
    .methods = (const Method[]){COMMON_METHODS, {"write(s, /)", write_text}, {0}},
    .properties =
        (const Property[]){{"newlines", get_newlines, NULL}, {"line_buffering", get_line_buffering, NULL}, {0}},
    .next = next_line,
};
