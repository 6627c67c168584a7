/* BufferedReader, BufferedWriter and BufferedRandom. At most one of a stream's two queues holds anything. */
#include <stdio.h>

#include "stream.h"

typedef struct Buffered {
    Stream stream;
    Value raw;          /* PYC_NULL before __init__ and after detach() */
    const Stream *file; /* the same, if it is a plain FileIO */
    Queue input, output;
    int64_t size;
} Buffered;

static void attach(Buffered *b, Value raw, int64_t size) {
    *b = (Buffered){.stream = b->stream, .raw = raw, .size = size};
    if (pyc_is_exact(raw, &pyc_file_type)) b->file = (Stream *)raw;
}

Value pyc_buffered_new(Type *type, Value raw, int64_t size) {
    Buffered *b = pyc_instantiate(type, sizeof *b);
    attach(b, raw, size);
    return (Value)b;
}

const Stream *pyc_file_beneath(Value stream) {
    const Type *type = pyc_type_of(stream);
    if (type == &pyc_file_type) return (Stream *)stream;
    return type == &pyc_reader_type || type == &pyc_writer_type || type == &pyc_random_type ? ((Buffered *)stream)->file
                                                                                            : NULL;
}

static Value initialise(Value self, Value raw, Value buffer_size) {
    int64_t size = DEFAULT_BUFFER_SIZE;
    if (size_argument(buffer_size, &size) < 0 ||
        (pyc_is_a(self, &pyc_random_type) && pyc_stream_require(raw, "seekable") < 0) ||
        (!pyc_is_a(self, &pyc_writer_type) && pyc_stream_require(raw, "readable") < 0) ||
        (!pyc_is_a(self, &pyc_reader_type) && pyc_stream_require(raw, "writable") < 0))
        return PYC_NULL;
    if (size <= 0) return pyc_raise(&pyc_ValueError, "buffer size must be strictly positive");
    attach((Buffered *)self, raw, size);
    return PYC_NONE;
}

static Value raw_of(Value self) {
    const Buffered *b = (Buffered *)self;
    if (b->raw) return b->raw;
    return pyc_raise(&pyc_ValueError,
                     b->size ? "raw stream has been detached" : "I/O operation on uninitialized object");
}

static inline Buffered *open_for(Value self, const char *action) {
    Buffered *b = (Buffered *)self;
    if (pyc_likely(b->file && !b->file->is_closed)) return b;
    int is_closed = raw_of(self) ? pyc_stream_is_closed(b->raw) : -1;
    if (is_closed > 0) pyc_raise(&pyc_ValueError, "%s closed file", action);
    return is_closed ? NULL : b;
}

static int write_out(Buffered *b) {
    for (Queue *output = &b->output; queued(output);) {
        int64_t count = pyc_raw_write(b->raw, output->data + output->start, queued(output));
        if (count == WOULD_BLOCK) pyc_stream_raise_would_block(0);
        if (count < 0) return -1;
        output->start = smaller(output->start + count, output->end);
    }
    return 0;
}

/* Moves the raw stream back to where the program believes it is. */
static int give_back_input(Buffered *b) {
    int64_t unread = queued(&b->input);
    b->input.start = b->input.end;
    return !unread || call(b->raw, "seek", pyc_small(-unread), pyc_small(SEEK_CUR)) ? 0 : -1;
}

static int64_t fill(Buffered *b, int64_t count) {
    uint8_t *room = write_out(b) < 0 ? NULL : pyc_queue_reserve(&b->input, count);
    int64_t got = room ? pyc_raw_read(b->raw, room, count) : -1;
    if (got > 0) b->input.end = smaller(b->input.end + got, b->input.capacity);
    return got;
}

static Value read_rest(Buffered *b) {
    Value rest = write_out(b) < 0 ? PYC_NULL : pyc_find_attribute(b->raw, PYC_NAME("readall"));
    if (rest) rest = rest == PYC_DONE ? call(b->raw, "read") : pyc_call(rest, NULL, 0, PYC_NULL);
    if (!pyc_omitted(rest) && !pyc_is_a(rest, &pyc_bytes_type))
        return pyc_raise(&pyc_TypeError, "readall() should return bytes");
    if (!rest || !queued(&b->input)) return rest;
    Value start = pyc_queue_take(&b->input, queued(&b->input));
    return start && rest != PYC_NONE ? pyc_bytes_concat(start, rest) : start;
}

static Value read_bytes(Value self, Value size) {
    int64_t count = pyc_small_value(size);
    if (pyc_is_small(size) && count < -1) return pyc_raise(&pyc_ValueError, "read length must be non-negative or -1");
    Buffered *b =
        (pyc_is_small(size) && count >= 0) || pyc_stream_limit(size, &count) == 0 ? open_for(self, "read of") : NULL;
    if (!b) return PYC_NULL;
    if (count == INT64_MAX) return read_rest(b);
    while (queued(&b->input) < count) {
        int64_t got = fill(b, larger(b->size, smaller(count - queued(&b->input), (1 << 20) + queued(&b->input))));
        if (got == -1) return PYC_NULL;
        if (got == WOULD_BLOCK && !queued(&b->input)) return PYC_NONE;
        if (got <= 0) count = queued(&b->input);
    }
    return pyc_queue_take(&b->input, count);
}

static Value read1(Value self, Value size) {
    int64_t count = -1;
    Buffered *b = size_argument(size, &count) < 0 ? NULL : open_for(self, "read of");
    if (!b) return PYC_NULL;
    if (count < 0) count = b->size;
    if (!count || queued(&b->input)) return pyc_queue_take(&b->input, smaller(count, queued(&b->input)));
    Value bytes = write_out(b) < 0 ? PYC_NULL : pyc_bytes(NULL, count);
    int64_t got = bytes ? pyc_raw_read(b->raw, pyc_bytes_data(bytes), count) : -1;
    return got == -1 ? PYC_NULL : pyc_str_piece(bytes, 0, larger(got, 0));
}

static Value peek(Value self, Value size) {
    Buffered *b = size_argument(size, &(int64_t){0}) < 0 ? NULL : open_for(self, "peek of");
    if (!b || (!queued(&b->input) && fill(b, b->size) == -1)) return PYC_NULL;
    Queue ahead = b->input;
    return pyc_queue_take(&ahead, queued(&ahead));
}

static Value readline(Value self, Value size) {
    int64_t limit = INT64_MAX;
    Buffered *b = size && pyc_stream_limit(size, &limit) < 0 ? NULL : open_for(self, "readline of");
    if (!b) return PYC_NULL;
    for (int64_t searched = 0;;) {
        int64_t length = smaller(queued(&b->input), limit);
        int64_t end = length > searched ? find_byte(b->input.data + b->input.start, '\n', searched, length) : -1;
        if (end >= 0) return pyc_queue_take(&b->input, end + 1);
        int64_t got = length < limit ? fill(b, b->size) : 0;
        if (got <= 0) return got == -1 ? PYC_NULL : pyc_queue_take(&b->input, smaller(length, queued(&b->input)));
        searched = length;
    }
}

static Value next_line(Value self) {
    if (pyc_type_of(self)->flags & PYC_TYPE_HEAP) return pyc_io_base_type.next(self);
    Value line = readline(self, PYC_NULL);
    return line && !pyc_str_length(line) ? PYC_DONE : line;
}

static Value write_bytes(Value self, Value object) {
    Buffer source;
    Buffered *b = pyc_get_buffer(object, &source) < 0 ? NULL : open_for(self, "write to");
    if (!b || give_back_input(b) < 0) return PYC_NULL;
    int64_t done = 0;
    if (source.size > b->size - queued(&b->output) && write_out(b) < 0) return PYC_NULL;
    while (source.size - done >= b->size) {
        int64_t count = pyc_raw_write(b->raw, source.data + done, source.size - done);
        if (count < 0) return count == WOULD_BLOCK ? pyc_stream_raise_would_block(done) : PYC_NULL;
        done += count;
    }
    if (!b->stream.is_listed && b->file) pyc_stream_list(&b->stream);
    return pyc_queue_add(&b->output, source.data + done, source.size - done) < 0 ? PYC_NULL : pyc_small(source.size);
}

static Value flush(Value self) {
    if (pyc_is_a(self, &pyc_reader_type)) return raw_of(self) ? call(raw_of(self), "flush") : PYC_NULL;
    Buffered *b = open_for(self, "flush of");
    return b && write_out(b) == 0 ? pyc_none_unless_failed(give_back_input(b)) : PYC_NULL;
}

static Value tell(Value self) {
    const Buffered *b = (Buffered *)self;
    Value raw_position = raw_of(self) ? call(b->raw, "tell") : PYC_NULL;
    int64_t position;
    if (!raw_position || pyc_to_index(raw_position, &pyc_ValueError, &position) < 0) return PYC_NULL;
    return pyc_int(larger(position - queued(&b->input) + queued(&b->output), 0));
}

static Value seek(Value self, Value target, Value whence) {
    int origin = SEEK_SET;
    int64_t distance;
    if (whence && pyc_to_c_int(whence, &origin) < 0) return PYC_NULL;
    if (origin < 0 || origin > 4) return pyc_raise(&pyc_ValueError, "whence value %d unsupported", origin);
    Buffered *b = open_for(self, "seek of");
    if (!b || pyc_stream_require(b->raw, "seekable") < 0 || pyc_to_index(target, &pyc_ValueError, &distance) < 0 ||
        write_out(b) < 0)
        return PYC_NULL;
    if (origin == SEEK_CUR) distance = larger(distance, -PYC_SMALL_MAX) - queued(&b->input);
    Value position = call(b->raw, "seek", pyc_int(distance), pyc_small(origin));
    if (position) b->input.start = b->input.end;
    return position;
}

static Value truncate_file(Value self, Value size) {
    Buffered *b = open_for(self, "truncate of");
    if (b && pyc_is_a(self, &pyc_reader_type)) return unsupported("truncate");
    return b && flush(self) ? call(b->raw, "truncate", size ? size : PYC_NONE) : PYC_NULL;
}

static Value close_stream(Value self) {
    Buffered *b = (Buffered *)self;
    Value result = raw_of(self) ? pyc_stream_close_after_flush(self, b->raw) : PYC_NULL;
    b->input = b->output = (Queue){0};
    return result;
}

static Value detach(Value self) {
    Value raw = raw_of(self);
    if (!raw || !call(self, "flush")) return PYC_NULL;
    ((Buffered *)self)->raw = PYC_NULL;
    ((Buffered *)self)->file = NULL;
    return raw;
}

static Value repr(Value self) {
    Value name = pyc_stream_name_for_repr(self, "name");
    return name ? pyc_str_format("<%T%S>", self, name) : PYC_NULL;
}

#define FORWARD(function, request)                                                                                     \
    static Value function(Value self) {                                                                                \
        Value raw = raw_of(self);                                                                                      \
        return raw ? (request) : PYC_NULL;                                                                             \
    }
FORWARD(readable, call(raw, "readable"))
FORWARD(writable, call(raw, "writable"))
FORWARD(seekable, call(raw, "seekable"))
FORWARD(is_terminal, call(raw, "isatty"))
FORWARD(descriptor_of, call(raw, "fileno"))
FORWARD(get_closed, pyc_get_attribute(raw, PYC_NAME("closed")))
FORWARD(get_name, pyc_get_attribute(raw, PYC_NAME("name")))
FORWARD(get_mode, pyc_get_attribute(raw, PYC_NAME("mode")))

static Value get_raw(Value self) { return ((Buffered *)self)->raw ? ((Buffered *)self)->raw : PYC_NONE; }

static const Property properties[] = {
    {"raw", get_raw, NULL}, {"closed", get_closed, NULL}, {"name", get_name, NULL}, {"mode", get_mode, NULL}, {0},
};

#define COMMON_METHODS                                                                                                 \
    {"flush()", flush}, {"close()", close_stream}, {"detach()", detach}, {"tell()", tell},                             \
    {"seek(target, whence=, /)", seek}, {"truncate(pos=, /)", truncate_file}, {"seekable()", seekable},                \
    {"isatty()", is_terminal}, {"fileno()", descriptor_of}, {"__getstate__()", pyc_stream_refuse_pickling}
#define READING_METHODS                                                                                                \
    {"read(size=, /)", read_bytes}, {"read1(size=, /)", read1}, {"peek(size=, /)", peek},                              \
    {"readline(size=, /)", readline}, {"readable()", readable}
#define WRITING_METHODS                                                                                                \
    {"write(buffer, /)", write_bytes}, {"writable()", writable}

#define BUFFERED_TYPE(variable, type_name, ...)                                                                        \
    STREAM_TYPE(variable, type_name, &pyc_buffered_base_type, Buffered, pyc_stream_create),                            \
        .initialise = {type_name "(raw, buffer_size=)", initialise}, .properties = properties, .repr = repr,           \
        .methods = (const Method[]) {                                                                                  \
        COMMON_METHODS, __VA_ARGS__, {0}                                                                               \
    }

Type pyc_reader_type = {BUFFERED_TYPE(pyc_reader_type, "BufferedReader", READING_METHODS), .next = next_line};
Type pyc_writer_type = {BUFFERED_TYPE(pyc_writer_type, "BufferedWriter", WRITING_METHODS)};
Type pyc_random_type = {BUFFERED_TYPE(pyc_random_type, "BufferedRandom", READING_METHODS, WRITING_METHODS),
                        .next = next_line};
