/* open(), and the list of streams that hold unwritten data.
 *
 * CPython flushes a file as soon as the program drops it. Here nothing says when that is, so the list keeps such a
 * stream alive, and it is flushed before anyone could look for its data: when a file is opened, when the
 * program waits, and at exit.
 */
#include "text_stream.h"

static Value listed; /* a list, or PYC_NULL */

void pyc_stream_list(Stream *stream) {
    if (!listed) listed = pyc_list_new();
    stream->is_listed = pyc_list_append(listed, (Value)stream) || !pyc_absorb(&pyc_MemoryError);
}

static void flush_listed(bool is_exiting) {
    Value streams = listed, pending = pyc_pending;
    listed = pyc_pending = PYC_NULL;
    for (int64_t i = 0; streams && i < pyc_list_length(streams); i++) {
        Value stream = pyc_list_at(streams, i);
        bool is_text = pyc_is_a(stream, &pyc_text_stream_type), stays = false;
        if (pyc_stream_is_closed(stream)) {
            pyc_absorb(&pyc_Exception);
        } else if (is_text && !((TextStream *)stream)->file && !is_exiting) {
            stays = true; /* flushing a compressor, say, would change what it writes */
        } else if (!(is_text ? pyc_text_stream_flush(stream) : call(stream, "flush"))) {
            if (is_exiting) pyc_report_unraisable(stream);
            else stays = pyc_op_catch(); /* the error will come again when the program closes the file */
        }
        ((Stream *)stream)->is_listed = false;
        if (is_text) ((TextStream *)stream)->quick_limit = 0;
        if (stays) pyc_stream_list((Stream *)stream);
    }
    pyc_pending = pending;
}

void pyc_io_flush_files(void) { flush_listed(false); }

Value pyc_op_flush_files(void) {
    pyc_io_flush_files();
    return PYC_NONE;
}

void pyc_stream_flush_at_exit(void) { flush_listed(true); }

typedef struct Mode {
    char kind; /* r, w, x or a */
    bool updates, is_binary;
} Mode;

static int parse_mode(Value text, Mode *mode) {
    if (!pyc_is_str(text))
        return pyc_fail(&pyc_TypeError, "open() argument 'mode' must be str, not %s", argument_type(text));
    bool has[128] = {0};
    for (int64_t i = 0; i < pyc_str_length(text); i++) {
        uint32_t c = pyc_str_at(text, i);
        if (!is_one_of(c, "rwxabt+") || has[c]) return pyc_fail(&pyc_ValueError, "invalid mode: '%S'", text);
        has[c] = true;
    }
    if (has['t'] && has['b']) return pyc_fail(&pyc_ValueError, "can't have text and binary mode at once");
    if (has['r'] + has['w'] + has['x'] + has['a'] > 1)
        return pyc_fail(&pyc_ValueError, "must have exactly one of create/read/write/append mode");
    *mode = (Mode){has['r'] ? 'r' : has['w'] ? 'w' : has['x'] ? 'x' : has['a'] ? 'a' : 'b', has['+'], has['b']};
    return 0;
}

static Value add_layers(Value raw, Mode mode, int size, Value encoding, Value errors, Value newline) {
    if (!size) return mode.is_binary ? raw : pyc_raise(&pyc_ValueError, "can't have unbuffered text I/O");
    Type *type = mode.updates ? &pyc_random_type : mode.kind == 'r' ? &pyc_reader_type : &pyc_writer_type;
    if (mode.updates && pyc_stream_require(raw, "seekable") < 0) return PYC_NULL;
    Value buffer = pyc_buffered_new(type, raw, size > 1 ? size : DEFAULT_BUFFER_SIZE);
    if (mode.is_binary) return buffer;
    Value by_line = size < 0 ? call(raw, "isatty") : pyc_bool(size == 1);
    if (!by_line) return PYC_NULL;
    return pyc_call_with((Value)&pyc_text_stream_type, buffer, pyc_or_none(encoding), pyc_or_none(errors),
                         pyc_or_none(newline), by_line);
}

Value pyc_builtin_open(Value file, Value mode_text, Value buffering, Value encoding, Value errors, Value newline,
                       Value closefd, Value opener) {
    Mode mode;
    int size = -1;
    if (!mode_text) mode_text = PYC_NAME("r");
    if ((buffering && pyc_to_c_int(buffering, &size) < 0) ||
        pyc_text_stream_check_names("open", encoding, errors, newline) < 0 ||
        (!has_index(file) && !(file = pyc_file_system_path(file))) || parse_mode(mode_text, &mode) < 0)
        return PYC_NULL;
    const char *extra = !pyc_omitted(encoding)  ? "an encoding"
                        : !pyc_omitted(errors)  ? "an errors"
                        : !pyc_omitted(newline) ? "a newline"
                                                : NULL;
    if (mode.is_binary && extra) return pyc_raise(&pyc_ValueError, "binary mode doesn't take %s argument", extra);
    Value raw_mode = pyc_str_from_ascii((char[]){mode.kind, '+'}, 1 + mode.updates);
    Value raw = pyc_call_with((Value)&pyc_file_type, file, raw_mode, closefd ? closefd : PYC_TRUE, pyc_or_none(opener));
    if (!raw) return PYC_NULL;
    Value stream = add_layers(raw, mode, size, encoding, errors, newline);
    if (stream && !mode.is_binary) ((TextStream *)stream)->mode = mode_text;
    if (stream) return stream;
    Value failure = pyc_op_catch();
    return call(raw, "close") ? pyc_op_rethrow(failure) : PYC_NULL;
}
