/* The base classes of streams, whose methods work through one another, and what all streams share. */
#include <errno.h>

#include "stream.h"

Value pyc_stream_create(Value type, Value args, Value keywords) {
    (void)args, (void)keywords;
    return (Value)pyc_instantiate((Type *)type, ((Type *)type)->size);
}

Type *pyc_unsupported_operation(void) {
    static Type *type;
    if (!type)
        type = pyc_exception_class("io", "UnsupportedOperation",
                                   pyc_tuple_of((Value)&pyc_OSError, (Value)&pyc_ValueError));
    return type;
}

Value pyc_stream_raise_closed(void) { return pyc_raise(&pyc_ValueError, "I/O operation on closed file."); }

Value pyc_stream_raise_would_block(int64_t written) {
    Value message = PYC_NAME("write could not complete without blocking");
    return pyc_raise_instance(
        pyc_call_with((Value)&pyc_BlockingIOError, pyc_small(EAGAIN), message, pyc_small(written)));
}

Value pyc_stream_refuse_pickling(Value self) {
    return pyc_raise(&pyc_TypeError, "cannot pickle '%S' instances", pyc_type_short_name(pyc_type_of(self)));
}

int pyc_stream_is_closed(Value stream) { return truth_of(pyc_get_attribute(stream, PYC_NAME("closed"))); }

static Value check_open(Value self) {
    int is_closed = pyc_stream_is_closed(self);
    return is_closed < 0 ? PYC_NULL : is_closed ? pyc_stream_raise_closed() : PYC_NONE;
}

int pyc_stream_require(Value stream, const char *ability) {
    Value answer = pyc_call_named(pyc_intern(pyc_str_from_c(ability)), &stream, 1);
    if (answer == PYC_TRUE) return 0;
    return answer ? pyc_fail(pyc_unsupported_operation(), "File or stream is not %s.", ability) : -1;
}

int pyc_stream_limit(Value size, int64_t *limit) {
    *limit = INT64_MAX;
    if (pyc_omitted(size)) return 0;
    if (!has_index(size)) return pyc_fail(&pyc_TypeError, "argument should be integer or None, not '%T'", size);
    if (pyc_to_index(size, &pyc_OverflowError, limit) < 0) return -1;
    if (*limit < 0) *limit = INT64_MAX;
    return 0;
}

int pyc_stream_target(Value object, Buffer *target) {
    if (pyc_has_buffer(object) && pyc_get_buffer(object, target) == 0 && target->is_writable) return 0;
    return pyc_fail(&pyc_TypeError, "readinto() argument must be read-write bytes-like object, not %s",
                    argument_type(object));
}

Value pyc_stream_close_after_flush(Value self, Value beneath) {
    int is_closed = pyc_stream_is_closed(self);
    if (is_closed) return pyc_none_unless_failed(is_closed);
    if (call(self, "flush")) return call(beneath, "close");
    Value failure = pyc_op_catch(), outer = pyc_op_swap_handling(failure), result = call(beneath, "close");
    pyc_op_swap_handling(outer);
    return result ? pyc_op_rethrow(failure) : PYC_NULL;
}

Value pyc_stream_name_for_repr(Value self, const char *attribute) {
    Value value = pyc_find_attribute(self, pyc_intern(pyc_str_from_c(attribute)));
    if (value == PYC_DONE || (!value && pyc_absorb(&pyc_ValueError))) return PYC_EMPTY_STR;
    return value ? pyc_str_format(" %s=%R", attribute, value) : PYC_NULL;
}

uint8_t *pyc_queue_reserve(Queue *queue, int64_t count) {
    if (queue->data && count <= queue->capacity - queue->end) return queue->data + queue->end;
    int64_t length = queued(queue);
    uint8_t *data = queue->data;
    if (!data || count > queue->capacity - length) {
        int64_t capacity = smaller(count, INT64_MAX / 2) + 2 * length;
        if (!(data = pyc_try_allocate(1, capacity, 1, false))) return NULL;
        queue->capacity = capacity;
    }
    if (length) memmove(data, queue->data + queue->start, (size_t)length);
    *queue = (Queue){data, 0, length, queue->capacity};
    return data + length;
}

int pyc_queue_add(Queue *queue, const void *bytes, int64_t count) {
    uint8_t *to = pyc_queue_reserve(queue, count);
    if (!to) return -1;
    copy_bytes(to, bytes, count);
    queue->end += count;
    return 0;
}

Value pyc_queue_take(Queue *queue, int64_t count) {
    Value bytes = pyc_bytes(count ? queue->data + queue->start : NULL, count);
    if (bytes) queue->start += count;
    return bytes;
}

static Value get_closed(Value self) { return pyc_bool(((Stream *)self)->is_closed); }

static Value flush(Value self) { return ((Stream *)self)->is_closed ? pyc_stream_raise_closed() : PYC_NONE; }

static Value close_stream(Value self) {
    if (((Stream *)self)->is_closed) return PYC_NONE;
    Value flushed = call(self, "flush");
    ((Stream *)self)->is_closed = true;
    return flushed ? PYC_NONE : PYC_NULL;
}

static Value finalise(Value self) {
    int is_closed = pyc_stream_is_closed(self);
    if (is_closed < 0) pyc_absorb(&pyc_Exception);
    return is_closed || call(self, "close") ? PYC_NONE : PYC_NULL;
}

static Value enter(Value self) { return check_open(self) ? self : PYC_NULL; }

static Value leave(Value self, Value args) {
    (void)args;
    return call(self, "close");
}

static Value unable(Value self) {
    (void)self;
    return PYC_FALSE;
}

static Value is_terminal(Value self) { return check_open(self) ? PYC_FALSE : PYC_NULL; }

static Value tell(Value self) { return call(self, "seek", pyc_small(0), pyc_small(1)); }

static Value next_line(Value self) {
    Value line = call(self, "readline");
    int64_t length = line ? pyc_length(line) : -1;
    return length < 0 ? PYC_NULL : length ? line : PYC_DONE;
}

static Value checked_bytes(Value result, const char *method) {
    if (!result || pyc_is_a(result, &pyc_bytes_type)) return result;
    return pyc_raise(&pyc_OSError, "%s() should have returned a bytes object, not '%T'", method, result);
}

static Value readline(Value self, Value size) {
    int64_t limit;
    Value peek = pyc_stream_limit(size, &limit) < 0 ? PYC_NULL : pyc_find_attribute(self, PYC_NAME("peek"));
    if (!peek) return PYC_NULL;
    Queue line = {0};
    while (line.end < limit && (!line.end || line.data[line.end - 1] != '\n')) {
        int64_t count = 1;
        if (peek != PYC_DONE) {
            const Str *ahead = str_of(checked_bytes(pyc_call_with(peek, pyc_small(1)), "peek"));
            if (!ahead) return PYC_NULL;
            count = pyc_newline_find(NEWLINE_LF, ahead, 0, ahead->length);
            count = smaller(count < 0 ? larger(ahead->length, 1) : count, limit - line.end);
        }
        const Str *part = str_of(checked_bytes(call(self, "read", pyc_small(count)), "read"));
        if (!part || pyc_queue_add(&line, part->data, part->length) < 0) return PYC_NULL;
        if (!part->length) break;
    }
    return pyc_queue_take(&line, line.end);
}

static Value readlines(Value self, Value hint) {
    int64_t limit;
    if (pyc_stream_limit(hint, &limit) < 0) return PYC_NULL;
    if (!limit || limit == INT64_MAX) return pyc_list_from(self);
    limit -= pyc_is_a(self, &pyc_bytes_io_type); /* it stops on reaching the hint, and the others on passing it */
    Value lines = pyc_list_new(), iterator = pyc_iter(self);
    for (Value line; iterator && limit >= 0 && (line = pyc_next(iterator)) != PYC_DONE;) {
        int64_t length = line && pyc_list_append(lines, line) ? pyc_length(line) : -1;
        if (length < 0) return PYC_NULL;
        limit -= length;
    }
    return iterator ? lines : PYC_NULL;
}

static Value writelines(Value self, Value lines) {
    Value iterator = check_open(self) ? pyc_iter(lines) : PYC_NULL;
    Value write = iterator ? pyc_get_attribute(self, PYC_NAME("write")) : PYC_NULL;
    if (!write) return PYC_NULL;
    for (Value line; (line = pyc_next(iterator)) != PYC_DONE;)
        if (!line || !pyc_call_with(write, line)) return PYC_NULL;
    return PYC_NONE;
}

#define CHECK(ability)                                                                                                 \
    static Value check_##ability(Value self) { return pyc_stream_require(self, #ability) < 0 ? PYC_NULL : PYC_TRUE; }
CHECK(readable)
CHECK(writable)
CHECK(seekable)

#define LACKING(name)                                                                                                  \
    static Value no_##name(Value self, Value args) {                                                                   \
        (void)self, (void)args;                                                                                        \
        return unsupported(#name);                                                                                     \
    }
LACKING(seek)
LACKING(truncate)
LACKING(fileno)
LACKING(detach)
LACKING(read)
LACKING(read1)
LACKING(readline)
LACKING(write)

static const Method base_methods[] = {
    {"close()", close_stream},
    {"flush()", flush},
    {"tell()", tell},
    {"isatty()", is_terminal},
    {"readable()", unable},
    {"writable()", unable},
    {"seekable()", unable},
    {"seek(*args)", no_seek},
    {"truncate(*args)", no_truncate},
    {"fileno(*args)", no_fileno},
    {"readline(size=, /)", readline},
    {"readlines(hint=, /)", readlines},
    {"writelines(lines, /)", writelines},
    {"_checkClosed()", check_open},
    {"_checkReadable()", check_readable},
    {"_checkWritable()", check_writable},
    {"_checkSeekable()", check_seekable},
    {"__enter__()", enter},
    {"__exit__(*args)", leave},
    {"__del__()", finalise},
    {0},
};

Type pyc_io_base_type = {
    STREAM_TYPE(pyc_io_base_type, "_IOBase", NULL, Stream, pyc_stream_create),
    .methods = base_methods,
    .properties = (const Property[]){{"closed", get_closed, NULL}, {0}},
    .iter = enter,
    .next = next_line,
};

static Value raw_read(Value self, Value size) {
    int64_t count = -1;
    if (size_argument(size, &count) < 0) return PYC_NULL;
    if (count < 0) return call(self, "readall");
    Value room = pyc_call_with((Value)&pyc_bytearray_type, pyc_int(count)),
          result = room ? call(self, "readinto", room) : PYC_NULL;
    if (pyc_omitted(result)) return result;
    if (pyc_to_index(result, &pyc_ValueError, &count) < 0) return PYC_NULL;
    if (count < 0 || count > pyc_str_length(room))
        return pyc_raise(&pyc_ValueError, "readinto returned %ld outside buffer size %ld", count, pyc_str_length(room));
    return pyc_bytes(pyc_bytes_data(room), count);
}

static Value raw_readall(Value self) {
    for (Queue all = {0};;) {
        Value part = call(self, "read", pyc_small(DEFAULT_BUFFER_SIZE));
        if (!part || (part == PYC_NONE && !all.end)) return part;
        if (part != PYC_NONE && !pyc_is_a(part, &pyc_bytes_type))
            return pyc_raise(&pyc_TypeError, "read() should return bytes");
        if (part == PYC_NONE || !pyc_str_length(part)) return pyc_queue_take(&all, all.end);
        if (pyc_queue_add(&all, pyc_bytes_data(part), pyc_str_length(part)) < 0) return PYC_NULL;
    }
}

static Value not_implemented(Value self, Value args) {
    (void)self, (void)args;
    return pyc_raise_with(&pyc_NotImplementedError, PYC_NULL);
}

static const Method raw_methods[] = {
    {"read(size=, /)", raw_read},
    {"readall()", raw_readall},
    {"readinto(*args)", not_implemented},
    {"write(*args)", not_implemented},
    {0},
};

Type pyc_raw_base_type = {
    STREAM_TYPE(pyc_raw_base_type, "_RawIOBase", &pyc_io_base_type, Stream, pyc_stream_create),
    .methods = raw_methods,
};

static Value read_into_with(Value method, Value self, Value object) {
    Buffer target;
    if (pyc_stream_target(object, &target) < 0) return PYC_NULL;
    Value data = pyc_call_named(method, (Value[]){self, pyc_small(target.size)}, 2);
    if (pyc_omitted(data)) return data;
    if (!pyc_is_a(data, &pyc_bytes_type)) return pyc_raise(&pyc_TypeError, "read() should return bytes");
    if (pyc_stream_target(object, &target) < 0) return PYC_NULL;
    if (pyc_str_length(data) > target.size)
        return pyc_raise(&pyc_ValueError, "read() returned too much data: %ld bytes requested, %ld returned",
                         target.size, pyc_str_length(data));
    copy_bytes(target.data, pyc_bytes_data(data), pyc_str_length(data));
    return pyc_small(pyc_str_length(data));
}

static Value readinto(Value self, Value object) { return read_into_with(PYC_NAME("read"), self, object); }

static Value readinto1(Value self, Value object) { return read_into_with(PYC_NAME("read1"), self, object); }

static const Method buffered_methods[] = {
    {"detach(*args)", no_detach},
    {"read(*args)", no_read},
    {"read1(*args)", no_read1},
    {"write(*args)", no_write},
    {"readinto(buffer, /)", readinto},
    {"readinto1(buffer, /)", readinto1},
    {0},
};

Type pyc_buffered_base_type = {
    STREAM_TYPE(pyc_buffered_base_type, "_BufferedIOBase", &pyc_io_base_type, Stream, pyc_stream_create),
    .methods = buffered_methods,
};

static Value get_none(Value self) {
    (void)self;
    return PYC_NONE;
}

static const Method text_methods[] = {
    {"detach(*args)", no_detach},
    {"read(*args)", no_read},
    {"readline(*args)", no_readline},
    {"write(*args)", no_write},
    {0},
};

static const Property text_properties[] = {
    {"encoding", get_none, NULL}, {"errors", get_none, NULL}, {"newlines", get_none, NULL}, {0}};

Type pyc_text_base_type = {
    STREAM_TYPE(pyc_text_base_type, "_TextIOBase", &pyc_io_base_type, Stream, pyc_stream_create),
    .methods = text_methods,
    .properties = text_properties,
};
