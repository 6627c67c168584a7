/* _native_zlib: checksums, and a stream of the zlib library that deflates or inflates. */
#include <zlib.h>

#include "system.h"

#define LARGEST_STEP (INT64_C(1) << 30) /* zlib counts in 32 bits */

typedef struct Stream {
    Object head;
    z_stream z;
    bool is_deflating;
} Stream;

static Type stream_type;

static Value checksum(uLong (*update)(uLong, const Bytef *, z_size_t), Value data, Value start) {
    Buffer buffer;
    if (pyc_get_buffer(data, &buffer) < 0 || !(start = pyc_to_int(start))) return PYC_NULL;
    uint32_t sum = (uint32_t)pyc_int_low_bits(start);
    return pyc_small(buffer.size ? (int64_t)update(sum, buffer.data, (z_size_t)buffer.size) : sum);
}

static Value zlib_crc32(Value data, Value start) { return checksum(crc32_z, data, start ? start : pyc_small(0)); }
static Value zlib_adler32(Value data, Value start) { return checksum(adler32_z, data, start ? start : pyc_small(1)); }

static Value stream_close(Value value) {
    Stream *self = (Stream *)value;
    (self->is_deflating ? deflateEnd : inflateEnd)(&self->z);
    return PYC_NONE;
}

static void finalize(Value self) { stream_close(self); }

static Stream *stream_new(bool is_deflating) {
    Stream *self = pyc_instantiate(&stream_type, sizeof(Stream));
    self->is_deflating = is_deflating;
    return self;
}

/* The stream, or the status of zlib's refusal to start it. */
static Value started(Stream *self, int status) {
    if (status != Z_OK) return status == Z_MEM_ERROR ? pyc_raise_no_memory() : pyc_small(status);
    return (Value)self;
}

/* For a stream that may be dropped without being closed. zlib's own memory is not the collector's, which is told of it
 * so that such streams are found in time. */
static Value stream_close_when_dropped(Value self) {
    pyc_count_foreign_memory(((Stream *)self)->is_deflating ? 256 << 10 : 40 << 10);
    pyc_set_finalizer(self, finalize);
    return PYC_NONE;
}

static Value deflater(Value settings) {
    int n[5];
    for (int i = 0; i < 5; i++) {
        if (pyc_to_c_int(pyc_tuple_items(settings)[i], &n[i]) < 0) return PYC_NULL;
    }
    Stream *self = stream_new(true);
    return started(self, deflateInit2(&self->z, n[0], n[1], n[2], n[3], n[4]));
}

static Value inflater(Value window_bits) {
    int bits;
    if (pyc_to_c_int(window_bits, &bits) < 0) return PYC_NULL;
    Stream *self = stream_new(false);
    return started(self, inflateInit2(&self->z, bits));
}

static Value stream_copy(Value value) {
    Stream *self = (Stream *)value, *copy = stream_new(self->is_deflating);
    return started(copy, (self->is_deflating ? deflateCopy : inflateCopy)(&copy->z, &self->z));
}

static Value stream_set_dictionary(Value value, Value dictionary) {
    Stream *self = (Stream *)value;
    Buffer buffer;
    if (pyc_get_buffer(dictionary, &buffer) < 0) return PYC_NULL;
    return pyc_small(
        (self->is_deflating ? deflateSetDictionary : inflateSetDictionary)(&self->z, buffer.data, (uInt)buffer.size));
}

/* One call of deflate or inflate on data[start:], into at most `room` bytes. Gives (status, the new start, output). */
static Value stream_step(Value value, Value data, Value start, Value room, Value mode) {
    Stream *self = (Stream *)value;
    Buffer input;
    int flush;
    Value output = pyc_bytes(NULL, pyc_small_value(room));
    if (!output || pyc_to_c_int(mode, &flush) < 0 || pyc_get_buffer(data, &input) < 0) return PYC_NULL;
    int64_t left = input.size - pyc_small_value(start);
    self->z.next_in = input.data + pyc_small_value(start);
    self->z.avail_in = (uInt)(left > LARGEST_STEP ? LARGEST_STEP : left > 0 ? left : 0);
    self->z.next_out = pyc_bytes_data(output);
    self->z.avail_out = (uInt)pyc_small_value(room);
    int status = (self->is_deflating ? deflate : inflate)(&self->z, left > LARGEST_STEP ? Z_NO_FLUSH : flush);
    output = pyc_str_piece(output, 0, pyc_small_value(room) - self->z.avail_out);
    return pyc_tuple_of(pyc_small(status), pyc_small(self->z.next_in - input.data), output);
}

static Value stream_message(Value self) {
    const char *message = ((Stream *)self)->z.msg;
    return message ? pyc_str_from_c(message) : PYC_NONE;
}

static Type stream_type = {
    PYC_TYPE(stream_type, "_native_zlib.Stream"),
    .size = sizeof(Stream),
    .methods = (const Method[]){{"close()", stream_close},
                                {"close_when_dropped()", stream_close_when_dropped},
                                {"copy()", stream_copy},
                                {"message()", stream_message},
                                {"set_dictionary(dictionary)", stream_set_dictionary},
                                {"step(data, start, room, mode)", stream_step},
                                {0}},
};

static const Method functions[] = {
    {"adler32(data, value=, /)", zlib_adler32},
    {"crc32(data, value=, /)", zlib_crc32},
    {"deflater(settings)", deflater},
    {"inflater(wbits)", inflater},
    {0},
};

static int populate(Value module) { return pyc_module_add(module, "VERSION", pyc_str_from_c(zlibVersion())); }

const NativeModule pyc_native_zlib = {"zlib", functions, (Type *const[]){&stream_type, NULL}, populate};
