/* FileIO: a file descriptor. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "stream.h"

typedef struct File {
    Stream stream;
    int descriptor;
    bool is_readable, is_writable, is_created, is_appending, owns_descriptor;
    Value name;
} File;

/* Retries a system call that a signal interrupted, unless its handler raised. */
#define RETRYING(system_call)                                                                                          \
    __extension__({                                                                                                    \
        int64_t result_;                                                                                               \
        while ((result_ = (system_call)) < 0 && errno == EINTR && pyc_op_poll()) {                                     \
        }                                                                                                              \
        result_;                                                                                                       \
    })

static Value raise_errno(Value name) { return pyc_pending ? PYC_NULL : pyc_raise_errno(name, PYC_NULL); }

static bool is_open(const File *file) { return !file->stream.is_closed && (file->is_readable || file->is_writable); }

static File *open_file(Value self) {
    return is_open((File *)self) ? (File *)self : (File *)pyc_raise(&pyc_ValueError, "I/O operation on closed file");
}

static File *readable_file(Value self) {
    File *file = open_file(self);
    return !file || file->is_readable ? file : (File *)unsupported("File not open for reading");
}

static File *writable_file(Value self) {
    File *file = open_file(self);
    return !file || file->is_writable ? file : (File *)unsupported("File not open for writing");
}

/* Files that the program drops are closed by the collector, which is hurried whenever the number open has doubled. */
static int owned_descriptors, collect_at = 128;

static int release_descriptor(File *file) {
    bool must_close = is_open(file) && file->owns_descriptor;
    file->stream.is_closed = true;
    owned_descriptors -= must_close;
    return must_close ? close(file->descriptor) : 0;
}

static void close_dropped(Value file) { release_descriptor((File *)file); }

static int open_path(const char *path, int flags) {
    pyc_io_flush_files();
    if (owned_descriptors >= collect_at) {
        pyc_collect();
        collect_at = (int)larger(128, 2 * owned_descriptors);
    }
    int descriptor = (int)RETRYING(open(path, flags, 0666));
    if (descriptor >= 0 || (errno != EMFILE && errno != ENFILE) || pyc_pending) return descriptor;
    pyc_collect();
    return (int)RETRYING(open(path, flags, 0666));
}

static int call_opener(Value opener, Value name, int flags) {
    pyc_io_flush_files();
    Value result = pyc_call_with(opener, name, pyc_small(flags));
    int descriptor;
    if (!result) return -1;
    if (!pyc_is_int(result)) return pyc_fail(&pyc_TypeError, "expected integer from opener");
    if (pyc_to_c_int(result, &descriptor) < 0) return -1;
    return descriptor >= 0 ? descriptor : pyc_fail(&pyc_ValueError, "opener returned %d", descriptor);
}

/* Gives the flags of open(2), or -1. */
static int parse_mode(Value mode) {
    if (!pyc_is_str(mode))
        return pyc_fail(&pyc_TypeError, "FileIO() argument 'mode' must be str, not %s", argument_type(mode));
    int flags = 0, kinds = 0, pluses = 0;
    for (int64_t i = 0; i < pyc_str_length(mode); i++) {
        uint32_t c = pyc_str_at(mode, i);
        if (!is_one_of(c, "rwxab+")) return pyc_fail(&pyc_ValueError, "invalid mode: %S", mode);
        if (is_one_of(c, "wxa")) flags = O_WRONLY | O_CREAT | (c == 'w' ? O_TRUNC : c == 'x' ? O_EXCL : O_APPEND);
        kinds += is_one_of(c, "rwxa");
        pluses += c == '+';
    }
    if (kinds != 1 || pluses > 1)
        return pyc_fail(&pyc_ValueError, "Must have exactly one of create/read/write/append mode and at most one plus");
    return O_CLOEXEC | (pluses ? (flags & ~O_ACCMODE) | O_RDWR : flags);
}

static Value initialise(Value self, Value name, Value mode, Value closefd, Value opener) {
    File *file = (File *)self;
    int flags = parse_mode(mode ? mode : PYC_NAME("r")), owns = flags < 0 ? -1 : flag_argument(closefd, true),
        descriptor;
    if (owns < 0) return PYC_NULL;
    release_descriptor(file);
    bool is_adopted = has_index(name);
    if (is_adopted) {
        if (pyc_to_c_int(name, &descriptor) < 0) return PYC_NULL;
        if (descriptor < 0) return pyc_raise(&pyc_ValueError, "negative file descriptor");
    } else {
        const char *path = pyc_path_of(name);
        if (!path) return PYC_NULL;
        if (!owns) return pyc_raise(&pyc_ValueError, "Cannot use closefd=False with file name");
        descriptor = pyc_omitted(opener) ? open_path(path, flags) : call_opener(opener, name, flags);
        if (descriptor < 0) return raise_errno(name);
    }
    struct stat status;
    if (fstat(descriptor, &status) < 0) return raise_errno(PYC_NULL);
    if (S_ISDIR(status.st_mode)) {
        if (!is_adopted) close(descriptor);
        errno = EISDIR;
        return raise_errno(name);
    }
    if (flags & O_APPEND) lseek(descriptor, 0, SEEK_END);
    *file = (File){{file->stream.head, false, false},
                   descriptor,
                   (flags & O_ACCMODE) != O_WRONLY,
                   (flags & O_ACCMODE) != O_RDONLY,
                   flags & O_EXCL,
                   flags & O_APPEND,
                   owns,
                   name};
    owned_descriptors += owns;
    if (owns && pyc_is_exact(self, &pyc_file_type)) pyc_set_finalizer(self, close_dropped);
    return PYC_NONE;
}

Value pyc_file_adopt(int descriptor, bool is_writable, Value name) {
    File *file = pyc_instantiate(&pyc_file_type, sizeof *file);
    *file = (File){file->stream, descriptor, !is_writable, is_writable, false, false, false, name};
    return (Value)file;
}

static int64_t transferred(int64_t count) {
    if (count >= 0) return count;
    if (errno == EAGAIN && !pyc_pending) return WOULD_BLOCK;
    raise_errno(PYC_NULL);
    return -1;
}

static int64_t read_file(Value self, uint8_t *into, int64_t count) {
    const File *file = readable_file(self);
    if (file && file->descriptor == STDIN_FILENO) pyc_io_flush_files();
    return file ? transferred(RETRYING(read(file->descriptor, into, (size_t)count))) : -1;
}

static int64_t write_file(Value self, const uint8_t *from, int64_t count) {
    const File *file = writable_file(self);
    return file ? transferred(RETRYING(write(file->descriptor, from, (size_t)count))) : -1;
}

/* Hands a view of `memory` to a raw stream of the program's own, and checks the count that comes back. */
static int64_t transfer_through(Value raw, Value method, Value memory) {
    Value view = memory ? pyc_bytes_view(memory, pyc_small(0)) : PYC_NULL;
    Value result = view ? pyc_call_named(method, (Value[]){raw, view}, 2) : PYC_NULL;
    int64_t count;
    if (result == PYC_NONE) return WOULD_BLOCK;
    if (!result || pyc_to_index(result, &pyc_ValueError, &count) < 0) return -1;
    if (count >= 0 && count <= pyc_str_length(memory)) return count;
    return pyc_fail(&pyc_OSError, "raw %S() returned invalid length %ld (should have been between 0 and %ld)", method,
                    count, pyc_str_length(memory));
}

int64_t pyc_raw_read(Value raw, uint8_t *into, int64_t count) {
    if (pyc_is_exact(raw, &pyc_file_type)) return read_file(raw, into, count);
    Value room = pyc_bytearray(memset(into, 0, (size_t)count), count);
    int64_t got = smaller(transfer_through(raw, PYC_NAME("readinto"), room), count);
    if (got > 0) memcpy(into, pyc_bytes_data(room), (size_t)got);
    return got;
}

int64_t pyc_raw_write(Value raw, const uint8_t *from, int64_t count) {
    if (pyc_is_exact(raw, &pyc_file_type)) return write_file(raw, from, count);
    return transfer_through(raw, PYC_NAME("write"), pyc_bytes(from, count));
}

static Value count_result(int64_t count) {
    return count >= 0 ? pyc_small(count) : count == WOULD_BLOCK ? PYC_NONE : PYC_NULL;
}

static Value readall(Value self) {
    const File *file = readable_file(self);
    if (!file) return PYC_NULL;
    struct stat status;
    int64_t position = lseek(file->descriptor, 0, SEEK_CUR), length = 0;
    bool has_size = position >= 0 && fstat(file->descriptor, &status) == 0 && status.st_size > position;
    Str *all = str_of(pyc_bytes(NULL, has_size ? status.st_size - position + 1 : DEFAULT_BUFFER_SIZE));
    while (all) {
        int64_t got = read_file(self, address(all, length), all->length - length);
        if (got == -1 || (got == WOULD_BLOCK && !length)) return count_result(got);
        if (got <= 0) {
            if (length < all->length / 2) return pyc_bytes(all->data, length);
            all->length = length;
            break;
        }
        if ((length += got) < all->length) continue;
        const Str *full = all;
        if ((all = str_of(pyc_bytes(NULL, 2 * length)))) copy_into(all, 0, full, 0, length);
    }
    return (Value)all;
}

static Value read_some(Value self, Value size) {
    int64_t limit;
    if (pyc_stream_limit(size, &limit) < 0) return PYC_NULL;
    if (limit == INT64_MAX) return readall(self);
    Value bytes = pyc_bytes(NULL, limit);
    int64_t got = bytes ? read_file(self, pyc_bytes_data(bytes), limit) : -1;
    return got < 0 ? count_result(got) : pyc_str_piece(bytes, 0, got);
}

static Value readinto(Value self, Value object) {
    Buffer target;
    return pyc_stream_target(object, &target) < 0 ? PYC_NULL : count_result(read_file(self, target.data, target.size));
}

static Value write_some(Value self, Value object) {
    Buffer source;
    return pyc_get_buffer(object, &source) < 0 ? PYC_NULL : count_result(write_file(self, source.data, source.size));
}

static Value seek(Value self, Value offset, Value whence) {
    int origin = SEEK_SET;
    int64_t distance;
    if ((whence && pyc_to_c_int(whence, &origin) < 0) || !open_file(self) ||
        pyc_to_index(offset, &pyc_OverflowError, &distance) < 0)
        return PYC_NULL;
    int64_t position = lseek(((File *)self)->descriptor, distance, origin);
    return position < 0 ? raise_errno(PYC_NULL) : pyc_int(position);
}

static Value tell(Value self) { return seek(self, pyc_small(0), pyc_small(SEEK_CUR)); }

static Value truncate_file(Value self, Value size) {
    int64_t length;
    if (!writable_file(self) || (pyc_omitted(size) && !(size = tell(self))) ||
        pyc_to_index(size, &pyc_OverflowError, &length) < 0)
        return PYC_NULL;
    return RETRYING(ftruncate(((File *)self)->descriptor, length)) < 0 ? raise_errno(PYC_NULL) : size;
}

static Value close_file(Value self) {
    if (!is_open((File *)self)) return PYC_NONE;
    bool is_exact = pyc_is_exact(self, &pyc_file_type);
    if (is_exact) pyc_set_finalizer(self, NULL);
    Value flushed = is_exact ? PYC_NONE : call(self, "flush");
    return release_descriptor((File *)self) < 0 ? raise_errno(PYC_NULL) : flushed ? PYC_NONE : PYC_NULL;
}

#define QUERY(name, answer)                                                                                            \
    static Value name(Value self) {                                                                                    \
        const File *file = open_file(self);                                                                            \
        return file ? (answer) : PYC_NULL;                                                                             \
    }
QUERY(readable, pyc_bool(file->is_readable))
QUERY(writable, pyc_bool(file->is_writable))
QUERY(seekable, pyc_bool(lseek(file->descriptor, 0, SEEK_CUR) >= 0))
QUERY(is_terminal, pyc_bool(isatty(file->descriptor)))
QUERY(descriptor_of, pyc_small(file->descriptor))

static Value get_closed(Value self) { return pyc_bool(!is_open((File *)self)); }

static Value get_closefd(Value self) { return pyc_bool(((File *)self)->owns_descriptor); }

static Value get_mode(Value self) {
    const File *file = (File *)self;
    int kind = file->is_created ? 'x' : file->is_appending ? 'a' : file->is_readable ? 'r' : 'w';
    return pyc_str_format("%cb%s", kind, file->is_readable && file->is_writable ? "+" : "");
}

static Value get_name(Value self) {
    Value name = ((File *)self)->name;
    return name ? name : pyc_raise_missing_attribute(self, PYC_NAME("name"));
}

static int set_name(Value self, Value name) {
    ((File *)self)->name = name;
    return 0;
}

static Value repr(Value self) {
    const File *file = (File *)self;
    if (!is_open(file)) return pyc_str_format("<%T [closed]>", self);
    return pyc_str_format("<%T %s=%R mode=%R closefd=%R>", self, file->name ? "name" : "fd",
                          file->name ? file->name : pyc_small(file->descriptor), get_mode(self), get_closefd(self));
}

static const Method methods[] = {
    {"read(size=, /)", read_some},
    {"readall()", readall},
    {"readinto(buffer, /)", readinto},
    {"write(b, /)", write_some},
    {"seek(pos, whence=, /)", seek},
    {"tell()", tell},
    {"truncate(size=, /)", truncate_file},
    {"close()", close_file},
    {"readable()", readable},
    {"writable()", writable},
    {"seekable()", seekable},
    {"isatty()", is_terminal},
    {"fileno()", descriptor_of},
    {"__getstate__()", pyc_stream_refuse_pickling},
    {0},
};

static const Property properties[] = {
    {"closed", get_closed, NULL},
    {"closefd", get_closefd, NULL},
    {"mode", get_mode, NULL},
    {"name", get_name, set_name},
    {0},
};

Type pyc_file_type = {
    STREAM_TYPE(pyc_file_type, "FileIO", &pyc_raw_base_type, File, pyc_stream_create),
    .initialise = {"FileIO(file, mode=, closefd=, opener=)", initialise},
    .methods = methods,
    .properties = properties,
    .repr = repr,
};
