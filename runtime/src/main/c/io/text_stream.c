/* TextIOWrapper: setting it up, and writing. */
#include "text_stream.h"

static Value buffer_of(Value self) {
    const TextStream *t = (TextStream *)self;
    if (t->buffer) return t->buffer;
    return pyc_raise(&pyc_ValueError,
                     t->encoding ? "underlying buffer has been detached" : "I/O operation on uninitialized object");
}

int pyc_text_stream_check_slowly(TextStream *t) {
    int is_closed = buffer_of((Value)t) ? pyc_stream_is_closed(t->buffer) : -1;
    if (is_closed > 0) pyc_stream_raise_closed();
    return is_closed ? -1 : 0;
}

static int choose_codec(TextStream *t, Value encoding, Value errors) {
    if (pyc_str_equal(encoding, PYC_NAME("locale"))) encoding = PYC_NAME("UTF-8");
    Codec codec = pyc_codec_named(encoding, errors);
    Value coders[2] = {0};
    if (codec.encoding == FOREIGN_ENCODING) {
        Value pair =
            pyc_codec_ask_library(PYC_NAME("_text_coders"), (Value[]){encoding, errors}, 2, "unknown encoding: %S");
        if (!pair) return -1;
        memcpy(coders, pyc_tuple_items(pair), sizeof coders);
    }
    t->foreign_encoder = coders[0];
    t->foreign_decoder = coders[1];
    t->encoder = t->decoder = codec;
    t->encoding = encoding;
    t->errors = errors;
    return 0;
}

int pyc_text_stream_restart(TextStream *t, bool at_start) {
    pyc_text_stream_forget_input(t);
    if (t->foreign_decoder) {
        if (!call(t->foreign_decoder, "reset")) return -1;
        return (at_start ? call(t->foreign_encoder, "reset") : call(t->foreign_encoder, "setstate", pyc_small(0))) ? 0
                                                                                                                   : -1;
    }
    if (at_start) t->encoder = t->decoder = pyc_codec_named(t->encoding, t->errors);
    if (!at_start && has_mark(t->encoder.encoding)) t->encoder.encoding++;
    if (!at_start && has_mark(t->decoder.encoding)) t->decoder.encoding++;
    return 0;
}

/* A byte order mark belongs only at the start of a file. */
static int skip_mark_if_appending(TextStream *t) {
    if (!t->is_writable || (!has_mark(t->encoder.encoding) && !t->foreign_encoder)) return 0;
    int is_seekable = truth_of(call(t->buffer, "seekable")),
        is_inside = is_seekable > 0 ? truth_of(call(t->buffer, "tell")) : is_seekable;
    return is_inside > 0 ? pyc_text_stream_restart(t, false) : is_inside;
}

static void attach(TextStream *t, Value buffer) {
    *t = (TextStream){.stream = t->stream,
                      .buffer = buffer,
                      .file = pyc_file_beneath(buffer),
                      .decoded = PYC_EMPTY_STR,
                      .chunk_size = DEFAULT_BUFFER_SIZE};
}

Value pyc_text_stream_new(Value buffer, bool is_writable, Value encoding, Value errors) {
    TextStream *t = pyc_instantiate(&pyc_text_stream_type, sizeof *t);
    attach(t, buffer);
    t->is_readable = !is_writable;
    t->is_writable = is_writable;
    t->newline = NEWLINE_LF;
    t->mode = pyc_str_from_code_point(is_writable ? 'w' : 'r');
    return choose_codec(t, encoding, errors) < 0 ? PYC_NULL : (Value)t;
}

static int check_name(const char *function, const char *parameter, Value name) {
    if (pyc_omitted(name) || pyc_is_str(name)) return 0;
    return pyc_fail(&pyc_TypeError, "%s() argument '%s' must be str or None, not %T", function, parameter, name);
}

int pyc_text_stream_check_names(const char *function, Value encoding, Value errors, Value newline) {
    if (check_name(function, "encoding", encoding) < 0 || check_name(function, "errors", errors) < 0) return -1;
    return check_name(function, "newline", newline);
}

static int newline_argument(Value name) {
    int newline = pyc_newline_named(name ? name : PYC_NONE);
    return newline < 0 ? pyc_fail(&pyc_ValueError, "illegal newline value: %S", name) : newline;
}

static Value initialise(Value self, Value buffer, Value encoding, Value errors, Value newline, Value line_buffering,
                        Value write_through) {
    TextStream *t = (TextStream *)self;
    int kind, by_line, through, reads, writes;
    if (pyc_text_stream_check_names("TextIOWrapper", encoding, errors, newline) < 0 ||
        (kind = newline_argument(newline)) < 0 || (by_line = flag_argument(line_buffering, false)) < 0 ||
        (through = flag_argument(write_through, false)) < 0 || (reads = truth_of(call(buffer, "readable"))) < 0 ||
        (writes = truth_of(call(buffer, "writable"))) < 0)
        return PYC_NULL;
    attach(t, buffer);
    t->newline = (Newline)kind;
    t->is_line_buffered = by_line;
    t->writes_through = through;
    t->is_readable = reads;
    t->is_writable = writes;
    if (choose_codec(t, pyc_omitted(encoding) ? PYC_NAME("locale") : encoding,
                     pyc_omitted(errors) ? PYC_NAME("strict") : errors) == 0 &&
        skip_mark_if_appending(t) == 0)
        return PYC_NONE;
    t->buffer = PYC_NULL;
    t->file = NULL;
    return PYC_NULL;
}

static Value reconfigure(Value self, Value encoding, Value errors, Value newline, Value line_buffering,
                         Value write_through) {
    TextStream *t = (TextStream *)self;
    if (pyc_text_stream_check_names("reconfigure", encoding, errors, newline) < 0 || !buffer_of(self)) return PYC_NULL;
    bool changes_codec = !pyc_omitted(encoding) || !pyc_omitted(errors);
    if (t->source_size && (changes_codec || newline))
        return unsupported("It is not possible to set the encoding or newline of stream after the first read");
    int kind = newline ? newline_argument(newline) : (int)t->newline, by_line, through;
    if (kind < 0 || (by_line = pyc_omitted(line_buffering) ? t->is_line_buffered : pyc_truth(line_buffering)) < 0 ||
        (through = pyc_omitted(write_through) ? t->writes_through : pyc_truth(write_through)) < 0 ||
        !call(self, "flush"))
        return PYC_NULL;
    t->quick_limit = 0;
    t->newline = (Newline)kind;
    t->is_line_buffered = by_line;
    t->writes_through = through;
    if (!changes_codec) return PYC_NONE;
    if (choose_codec(t, pyc_omitted(encoding) ? t->encoding : encoding,
                     pyc_omitted(errors) ? PYC_NAME("strict") : errors) < 0)
        return PYC_NULL;
    return pyc_none_unless_failed(skip_mark_if_appending(t));
}

int pyc_text_stream_pass_on(TextStream *t) {
    t->quick_limit = 0;
    if (!t->output.end) return 0;
    Value bytes = pyc_bytes(t->output.data, t->output.end);
    t->output.end = 0;
    return bytes && call(t->buffer, "write", bytes) ? 0 : -1;
}

static Value encode(TextStream *t, Value text) {
    if (!text || (str_of(text)->is_ascii && keeps_ascii(t->encoder.encoding))) return text;
    if (!t->foreign_encoder) return pyc_encode(&t->encoder, text);
    Value bytes = call(t->foreign_encoder, "encode", text);
    if (!bytes || pyc_is_a(bytes, &pyc_bytes_type)) return bytes;
    return pyc_raise(&pyc_TypeError, "encoder should return a bytes object, not '%T'", bytes);
}

int pyc_text_stream_write_slowly(TextStream *t, Value text) {
    enum { SPARE_OUTPUT = 256 }; /* for the quick writes that follow */
    if (check_open(t) < 0) return -1;
    if (!t->is_writable) return pyc_fail(pyc_unsupported_operation(), "not writable");
    const Str *bytes = str_of(encode(t, pyc_newline_expand(t->newline, text)));
    if (!bytes || (bytes->length >= t->chunk_size && pyc_text_stream_pass_on(t) < 0)) return -1;
    if (t->source_size) pyc_text_stream_forget_input(t);
    if (!t->stream.is_listed && !pyc_is_exact(t->buffer, &pyc_bytes_io_type)) pyc_stream_list(&t->stream);
    if (bytes->length >= t->chunk_size) {
        Value whole = is_binary(bytes) ? (Value)bytes : pyc_bytes(bytes->data, bytes->length);
        if (!whole || !call(t->buffer, "write", whole)) return -1;
    } else if (!pyc_queue_reserve(&t->output, bytes->length + SPARE_OUTPUT) ||
               pyc_queue_add(&t->output, bytes->data, bytes->length) < 0) {
        return -1;
    }
    if (t->is_line_buffered && pyc_newline_find(NEWLINE_ANY, str_of(text), 0, pyc_str_length(text)) >= 0)
        return pyc_text_stream_flush((Value)t) ? 0 : -1;
    if (t->writes_through || t->output.end >= t->chunk_size) return pyc_text_stream_pass_on(t);
    if (t->file && t->stream.is_listed && !t->is_line_buffered && t->newline <= NEWLINE_LF &&
        keeps_ascii(t->encoder.encoding))
        t->quick_limit = smaller(t->output.capacity, t->chunk_size);
    return 0;
}

Value pyc_text_stream_write(Value self, Value text) {
    if (!pyc_is_str(text))
        return pyc_raise(&pyc_TypeError, "write() argument must be str, not %s", argument_type(text));
    return write_text((TextStream *)self, text) < 0 ? PYC_NULL : pyc_small(pyc_str_length(text));
}

Value pyc_text_stream_flush(Value self) {
    TextStream *t = (TextStream *)self;
    t->is_iterating = false;
    return check_open(t) < 0 || pyc_text_stream_pass_on(t) < 0 ? PYC_NULL : call(t->buffer, "flush");
}

static Value close_stream(Value self) {
    Value buffer = buffer_of(self);
    return buffer ? pyc_stream_close_after_flush(self, buffer) : PYC_NULL;
}

static Value truncate_file(Value self, Value size) {
    Value buffer = buffer_of(self);
    return buffer && call(self, "flush") ? call(buffer, "truncate", size ? size : PYC_NONE) : PYC_NULL;
}

static Value detach(Value self) {
    TextStream *t = (TextStream *)self;
    Value buffer = buffer_of(self);
    if (!buffer || !call(self, "flush")) return PYC_NULL;
    t->buffer = PYC_NULL;
    t->file = NULL;
    t->quick_limit = 0;
    return buffer;
}

static Value repr(Value self) {
    const TextStream *t = (TextStream *)self;
    if (!t->encoding) return pyc_raise(&pyc_ValueError, "I/O operation on uninitialized object");
    Value name = pyc_stream_name_for_repr(self, "name"),
          mode = name ? pyc_stream_name_for_repr(self, "mode") : PYC_NULL;
    return mode ? pyc_str_format("<%T%S%S encoding=%R>", self, name, mode, t->encoding) : PYC_NULL;
}

#define FORWARD(function, request)                                                                                     \
    static Value function(Value self) {                                                                                \
        Value buffer = buffer_of(self);                                                                                \
        return buffer ? (request) : PYC_NULL;                                                                          \
    }
FORWARD(readable, call(buffer, "readable"))
FORWARD(writable, call(buffer, "writable"))
FORWARD(seekable, call(buffer, "seekable"))
FORWARD(is_terminal, call(buffer, "isatty"))
FORWARD(descriptor_of, call(buffer, "fileno"))
FORWARD(get_closed, pyc_get_attribute(buffer, PYC_NAME("closed")))
FORWARD(get_name, pyc_get_attribute(buffer, PYC_NAME("name")))

#define GETTER(name, result)                                                                                           \
    static Value get_##name(Value self) {                                                                              \
        const TextStream *t = (TextStream *)self;                                                                      \
        return (result);                                                                                               \
    }
GETTER(buffer, t->buffer ? t->buffer : PYC_NONE)
GETTER(encoding, t->encoding ? t->encoding : PYC_NONE)
GETTER(errors, t->errors ? t->errors : PYC_NONE)
GETTER(newlines, pyc_newline_report(t->seen_newlines))
GETTER(line_buffering, pyc_bool(t->is_line_buffered))
GETTER(write_through, pyc_bool(t->writes_through))
GETTER(chunk_size, pyc_int(t->chunk_size))
GETTER(mode, t->mode ? t->mode : pyc_raise_missing_attribute(self, PYC_NAME("mode")))

static int set_mode(Value self, Value mode) {
    ((TextStream *)self)->mode = mode;
    return 0;
}

static int set_chunk_size(Value self, Value value) {
    int64_t size = 0;
    if (size_argument(value, &size) < 0) return -1;
    if (size <= 0) return pyc_fail(&pyc_ValueError, "a strictly positive integer is required");
    ((TextStream *)self)->chunk_size = size;
    return 0;
}

static const Method methods[] = {
    {"write(text, /)", pyc_text_stream_write},
    {"read(size=, /)", pyc_text_stream_read},
    {"readline(size=, /)", pyc_text_stream_readline},
    {"flush()", pyc_text_stream_flush},
    {"tell()", pyc_text_stream_tell},
    {"seek(cookie, whence=, /)", pyc_text_stream_seek},
    {"truncate(pos=, /)", truncate_file},
    {"close()", close_stream},
    {"detach()", detach},
    {"reconfigure(*, encoding=, errors=, newline=, line_buffering=, write_through=)", reconfigure},
    {"readable()", readable},
    {"writable()", writable},
    {"seekable()", seekable},
    {"isatty()", is_terminal},
    {"fileno()", descriptor_of},
    {"__getstate__()", pyc_stream_refuse_pickling},
    {0},
};

static const Property properties[] = {
    {"buffer", get_buffer, NULL},
    {"closed", get_closed, NULL},
    {"name", get_name, NULL},
    {"mode", get_mode, set_mode},
    {"encoding", get_encoding, NULL},
    {"errors", get_errors, NULL},
    {"newlines", get_newlines, NULL},
    {"line_buffering", get_line_buffering, NULL},
    {"write_through", get_write_through, NULL},
    {"_CHUNK_SIZE", get_chunk_size, set_chunk_size},
    {0},
};

Type pyc_text_stream_type = {
    STREAM_TYPE(pyc_text_stream_type, "TextIOWrapper", &pyc_text_base_type, TextStream, pyc_stream_create),
    .initialise = {"TextIOWrapper(buffer, encoding=, errors=, newline=, line_buffering=, write_through=)", initialise},
    .methods = methods,
    .properties = properties,
    .repr = repr,
    .next = pyc_text_stream_next,
};
