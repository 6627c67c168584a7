/* TextIOWrapper: reading, and positions. */
#include <stdio.h>

#include "text_stream.h"

void pyc_text_stream_forget_input(TextStream *t) {
    t->decoded = PYC_EMPTY_STR;
    t->undecoded.start = t->undecoded.end;
    t->position = t->source_size = t->dropped = 0;
    t->has_carriage_return = t->decoder.has_recovered = false;
}

static inline int64_t unread(const TextStream *t) { return pyc_str_length(t->decoded) - t->position; }

static Value decode(TextStream *t, Value chunk, bool is_final) {
    if (t->foreign_decoder) {
        Value text = call(t->foreign_decoder, "decode", chunk, pyc_bool(is_final));
        return !text || pyc_is_str(text)
                   ? text
                   : pyc_raise(&pyc_TypeError, "decoder should return a string result, not '%T'", text);
    }
    if (queued(&t->undecoded) &&
        !(chunk = pyc_bytes_concat(pyc_queue_take(&t->undecoded, queued(&t->undecoded)), chunk)))
        return PYC_NULL;
    const Str *bytes = str_of(chunk);
    int64_t used = bytes->length;
    Value text = decode_by_sharing(&t->decoder, chunk);
    if (!text) text = pyc_decode(&t->decoder, bytes->data, bytes->length, is_final ? NULL : &used);
    if (!text || used == bytes->length) return text;
    return pyc_queue_add(&t->undecoded, address(bytes, used), bytes->length - used) < 0 ? PYC_NULL : text;
}

/* How many of the bytes read the decoder has yet to turn into text, or -1. */
static int64_t undecoded_size(TextStream *t) {
    if (!t->foreign_decoder) return queued(&t->undecoded);
    Value state = call(t->foreign_decoder, "getstate"), held = state ? pyc_op_get_item(state, pyc_small(0)) : PYC_NULL;
    return held ? pyc_length(held) : -1;
}

static Value read_chunk(TextStream *t, bool everything) {
    if (!t->is_readable) return unsupported("not readable");
    bool has_read1 = !everything && pyc_type_lookup(pyc_type_of(t->buffer), PYC_NAME("read1"));
    Value size = pyc_int(t->chunk_size);
    Value chunk = everything  ? call(t->buffer, "read")
                  : has_read1 ? call(t->buffer, "read1", size)
                              : call(t->buffer, "read", size);
    if (!chunk || pyc_has_buffer(chunk)) return chunk ? pyc_bytes_from(chunk) : PYC_NULL;
    return pyc_raise(&pyc_TypeError, "underlying read%s() should have returned a bytes-like object, not '%T'",
                     has_read1 ? "1" : "", chunk);
}

/* Notes the line ends of `decoded`, of which the first `known` characters have been here before. A carriage return at
 * the very end waits until it is clear whether a line feed follows. */
static void note_newlines(TextStream *t, int64_t known, bool is_final) {
    Str fresh = *str_of(t->decoded);
    known -= known && at(&fresh, known - 1) == '\r';
    bool had_return = t->has_carriage_return && pyc_newline_find(NEWLINE_CR, &fresh, 0, known) >= 0;
    bool is_undecided = !is_final && fresh.length && at(&fresh, fresh.length - 1) == '\r';
    fresh.data = address(&fresh, known);
    fresh.length -= known + is_undecided;
    unsigned seen = pyc_newline_kinds(&fresh);
    t->seen_newlines |= seen;
    t->has_carriage_return = had_return || is_undecided || seen & (SEEN_CR | SEEN_CRLF);
}

/* Appends a chunk of the file, or all the rest, to what is unread. Gives 0 at the end of the file. */
static int read_more(TextStream *t, bool everything) {
    Value chunk = read_chunk(t, everything);
    if (!chunk) return -1;
    bool is_final = everything || !pyc_str_length(chunk);
    t->dropped += t->position;
    if (!unread(t) && !t->foreign_decoder) {
        t->source_size = queued(&t->undecoded);
        t->dropped = t->decoder.has_recovered = false;
    }
    t->source_size += pyc_str_length(chunk);
    Value text = decode(t, chunk, is_final);
    Value rest = text ? pyc_str_piece(t->decoded, t->position, pyc_str_length(t->decoded)) : PYC_NULL;
    Value decoded = rest ? pyc_str_concat(rest, text) : PYC_NULL;
    if (!decoded) return -1;
    t->decoded = decoded;
    t->position = 0;
    if (is_universal(t->newline)) note_newlines(t, pyc_str_length(rest), is_final);
    return !is_final;
}

static inline bool must_translate(const TextStream *t) {
    return t->has_carriage_return && t->newline == NEWLINE_TRANSLATED;
}

static Value take(TextStream *t, int64_t count) {
    Value text = piece(str_of(t->decoded), t->position, t->position + count);
    t->position += count;
    return must_translate(t) ? pyc_newline_normalise(text) : text;
}

/* Whether the first `count` unread characters end in a carriage return that a line feed may yet follow. */
static bool ends_undecided(const TextStream *t, int64_t count) {
    return t->has_carriage_return && count && count == unread(t) &&
           pyc_str_at(t->decoded, t->position + count - 1) == '\r';
}

static inline int start_reading(TextStream *t) {
    if (check_open(t) < 0) return -1;
    return t->is_writable ? pyc_text_stream_pass_on(t) : 0;
}

Value pyc_text_stream_read(Value self, Value size) {
    TextStream *t = (TextStream *)self;
    int64_t limit, count = 0;
    if (pyc_stream_limit(size, &limit) < 0 || start_reading(t) < 0) return PYC_NULL;
    if (limit == INT64_MAX) {
        Value text = read_more(t, true) < 0 ? PYC_NULL : take(t, unread(t));
        pyc_text_stream_forget_input(t);
        return text;
    }
    for (int more = 1;;) {
        const Str *s = str_of(t->decoded);
        if (!must_translate(t)) {
            int64_t step = smaller(limit, unread(t) - count);
            count += step;
            limit -= step;
        }
        /* Once translated, "\r\n" counts as one character. */
        for (; limit && count < unread(t) && !(more && ends_undecided(t, count + 1)); limit--) {
            int64_t i = t->position + count;
            count += 1 + (at(s, i) == '\r' && i + 1 < s->length && at(s, i + 1) == '\n');
        }
        if (!limit || !more) return take(t, count);
        if ((more = read_more(t, false)) < 0) return PYC_NULL;
    }
}

static Value find_line(TextStream *t, int64_t limit) {
    int64_t searched = 0;
    for (int more = 1;;) {
        Newline newline = is_universal(t->newline) && !t->has_carriage_return ? NEWLINE_LF : t->newline;
        int64_t end = pyc_newline_find(newline, str_of(t->decoded), t->position + searched, pyc_str_length(t->decoded));
        int64_t count = end < 0 ? unread(t) : end - t->position;
        bool is_whole = !more || (end >= 0 && !ends_undecided(t, count));
        bool shrinks = end >= 0 && must_translate(t) && count > 1 && pyc_str_at(t->decoded, end - 2) == '\r';
        if (count - shrinks > limit || (count == limit && !ends_undecided(t, count))) return take(t, limit);
        if (is_whole) return take(t, count);
        searched = larger(count - 1, 0);
        if ((more = read_more(t, false)) < 0) return PYC_NULL;
    }
}

Value pyc_text_stream_line(TextStream *t, int64_t limit, bool chomps) {
    Value line = ready_line(t, limit, chomps);
    if (pyc_likely(line != PYC_DONE)) return line;
    line = start_reading(t) < 0 ? PYC_NULL : find_line(t, limit);
    if (!line || !chomps) return line;
    return pyc_str_length(line) ? pyc_str_removesuffix(line, PYC_NAME("\n")) : PYC_DONE;
}

Value pyc_text_stream_readline(Value self, Value size) {
    int64_t limit = -1;
    return size_argument(size, &limit) < 0
               ? PYC_NULL
               : pyc_text_stream_line((TextStream *)self, limit < 0 ? INT64_MAX : limit, false);
}

Value pyc_text_stream_next(Value self) {
    TextStream *t = (TextStream *)self;
    Value line =
        pyc_is_exact(self, &pyc_text_stream_type) ? pyc_text_stream_line(t, INT64_MAX, false) : call(self, "readline");
    if (line && !pyc_is_str(line))
        return pyc_raise(&pyc_OSError, "readline() should have returned a str object, not '%T'", line);
    t->is_iterating = !line || pyc_str_length(line);
    return t->is_iterating ? line : PYC_DONE;
}

static int require_seekable(TextStream *t) {
    int is_seekable = check_open(t) < 0 ? -1 : truth_of(call(t->buffer, "seekable"));
    return is_seekable > 0 ? 0
           : is_seekable   ? -1
                           : pyc_fail(pyc_unsupported_operation(), "underlying stream is not seekable");
}

/* The size in the file of what is unread, or -1. */
static int64_t unread_size(TextStream *t) {
    if (!unread(t) || (str_of(t->decoded)->is_ascii && keeps_ascii(t->decoder.encoding))) return unread(t);
    Value rest = pyc_str_piece(t->decoded, t->position, pyc_str_length(t->decoded));
    Value bytes = !rest                ? PYC_NULL
                  : t->foreign_decoder ? pyc_str_encode(rest, t->encoding, t->errors)
                                       : pyc_encode(&t->decoder, rest);
    return bytes ? pyc_str_length(bytes) : -1;
}

/* A position is the offset of a byte. Where decoding lost information, so that encoding the unread text again does not
 * give its size, it is an earlier offset plus 2**64 times the number of characters to skip from there. */
Value pyc_text_stream_tell(Value self) {
    TextStream *t = (TextStream *)self;
    if (require_seekable(t) < 0) return PYC_NULL;
    if (t->is_iterating) return pyc_raise(&pyc_OSError, "telling position disabled by next() call");
    Value end = call(self, "flush") ? call(t->buffer, "tell") : PYC_NULL;
    int64_t offset, held, rest;
    if (!end || pyc_to_index(end, &pyc_OverflowError, &offset) < 0) return PYC_NULL;
    if (unread(t) && (t->foreign_decoder ? t->decoder.handler != STRICT : t->decoder.has_recovered))
        return pyc_int_from_wide(((__int128)(t->dropped + t->position) << 64) + offset - t->source_size);
    return (held = undecoded_size(t)) < 0 || (rest = unread_size(t)) < 0 ? PYC_NULL : pyc_int(offset - held - rest);
}

Value pyc_text_stream_seek(Value self, Value cookie, Value whence) {
    TextStream *t = (TextStream *)self;
    int origin = SEEK_SET;
    if ((whence && pyc_to_c_int(whence, &origin) < 0) || require_seekable(t) < 0) return PYC_NULL;
    if (origin < SEEK_SET || origin > SEEK_END)
        return pyc_raise(&pyc_ValueError, "invalid whence (%d, should be 0, 1 or 2)", origin);
    int is_wrong = pyc_compare_truth(cookie, pyc_small(0), origin == SEEK_SET ? PYC_LT : PYC_NE);
    if (is_wrong < 0) return PYC_NULL;
    if (is_wrong && origin == SEEK_SET) return pyc_raise(&pyc_ValueError, "negative seek position %R", cookie);
    if (is_wrong)
        return pyc_raise(pyc_unsupported_operation(), "can't do nonzero %s-relative seeks",
                         origin == SEEK_CUR ? "cur" : "end");
    if (origin == SEEK_CUR) cookie = call(self, "tell");
    if (!cookie || !call(self, "flush")) return PYC_NULL;
    if (origin == SEEK_END) cookie = call(t->buffer, "seek", pyc_small(0), pyc_small(SEEK_END));
    __int128 place;
    if (!cookie || !(cookie = pyc_int_of(cookie))) return PYC_NULL;
    if (!pyc_int_to_wide(cookie, &place)) return pyc_raise(&pyc_OverflowError, "int too big to convert");
    if (!call(t->buffer, "seek", pyc_int((int64_t)place)) || pyc_text_stream_restart(t, !(int64_t)place) < 0)
        return PYC_NULL;
    for (int64_t skip = (int64_t)(place >> 64); skip; skip -= t->position) {
        int more = read_more(t, false);
        if (more < 0) return PYC_NULL;
        if (!more && unread(t) < skip) return pyc_raise(&pyc_OSError, "can't restore logical file position");
        t->position = smaller(skip, unread(t));
    }
    return cookie;
}
