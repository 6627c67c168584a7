/* TextIOWrapper. */
#pragma once

#include "stream.h"

typedef struct TextStream {
    Stream stream;
    Value buffer;       /* PYC_NULL before __init__ and after detach() */
    const Stream *file; /* see pyc_file_beneath */
    Value encoding, errors, mode;
    Newline newline;
    bool is_readable, is_writable, is_line_buffered, writes_through;
    int64_t chunk_size;

    Codec encoder;
    Value foreign_encoder; /* an incremental encoder from `codecs` */
    Queue output;
    int64_t quick_limit; /* ASCII text may simply be stored while output.end stays below this; else 0 */

    Codec decoder;
    Value foreign_decoder;
    Queue undecoded;
    Value decoded; /* with its line ends as they are in the file; read up to `position` */
    int64_t position;
    bool has_carriage_return; /* in `decoded`, when newlines are universal */
    bool is_iterating;
    unsigned seen_newlines;
    /* For tell(): the bytes read since `decoded` was last used up, and the characters since cut from its front. */
    int64_t source_size, dropped;
} TextStream;

/* A standard stream, which leaves line ends alone. */
Value pyc_text_stream_new(Value buffer, bool is_writable, Value encoding, Value errors);
int pyc_text_stream_check_names(const char *function, Value encoding, Value errors, Value newline);
int pyc_text_stream_check_slowly(TextStream *t);
static inline int check_open(TextStream *t) {
    return t->file && !t->file->is_closed ? 0 : pyc_text_stream_check_slowly(t);
}

int pyc_text_stream_pass_on(TextStream *t); /* hands the pending output to the buffer */
int pyc_text_stream_write_slowly(TextStream *t, Value text);
Value pyc_text_stream_write(Value self, Value text), pyc_text_stream_flush(Value self);

static inline bool has_quick_room(const TextStream *t, int64_t count) {
    return pyc_likely(t->output.end + count < t->quick_limit && !t->file->is_closed);
}

static inline bool write_quickly(TextStream *t, const void *ascii, int64_t count) {
    if (!has_quick_room(t, count + BLOCK)) return false;
    int64_t end = t->output.end;
    t->output.end = end + count;
    put_bytes(t->output.data + end, ascii, count);
    return true;
}

static inline int write_text(TextStream *t, Value text) {
    const Str *s = str_of(text);
    return pyc_likely(s->is_ascii && write_quickly(t, s->data, s->length)) ? 0 : pyc_text_stream_write_slowly(t, text);
}

void pyc_text_stream_forget_input(TextStream *t);
int pyc_text_stream_restart(TextStream *t, bool at_start); /* resets both codecs */
/* A line of at most `limit` characters. If `chomps`, without its "\n", and then PYC_DONE at the end of the file. */
Value pyc_text_stream_line(TextStream *t, int64_t limit, bool chomps);
/* The same if the whole line has been read and needs no thought; else PYC_DONE. */
static inline Value ready_line(TextStream *t, int64_t limit, bool chomps) {
    const Str *s = str_of(t->decoded);
    if (!t->file || t->file->is_closed || s->width > 1 || t->has_carriage_return || t->newline > NEWLINE_LF)
        return PYC_DONE;
    int64_t start = t->position, end = find_byte(s->data, '\n', start, start + smaller(s->length - start, limit));
    if (end < 0) return PYC_DONE;
    t->position = end + 1;
    return piece(s, start, end + !chomps);
}
Value pyc_text_stream_read(Value self, Value size), pyc_text_stream_readline(Value self, Value size);
Value pyc_text_stream_next(Value self);
Value pyc_text_stream_tell(Value self), pyc_text_stream_seek(Value self, Value cookie, Value whence);
