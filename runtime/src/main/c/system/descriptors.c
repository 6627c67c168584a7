/* _native_descriptors: the calls of `os` on open file descriptors. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "system.h"

/* Defines os_NAME(fd) as an expression in the C int `fd`. */
#define ON_DESCRIPTOR(name, expression)                                                                                \
    static Value os_##name(Value descriptor) {                                                                         \
        int fd;                                                                                                        \
        return pyc_to_c_int(descriptor, &fd) < 0 ? PYC_NULL : (expression);                                            \
    }

static Value lacks_flag(int flags, int flag) { return flags < 0 ? none_or_errno(flags) : pyc_bool(!(flags & flag)); }

static Value terminal_size_of(int fd) {
    struct winsize size;
    return ioctl(fd, TIOCGWINSZ, &size) < 0 ? none_or_errno(-1)
                                            : pyc_tuple_of(pyc_small(size.ws_col), pyc_small(size.ws_row));
}

ON_DESCRIPTOR(close, none_or_errno(close(fd)))
ON_DESCRIPTOR(dup, int_or_errno(fcntl(fd, F_DUPFD_CLOEXEC, 0)))
ON_DESCRIPTOR(fsync, none_or_errno(fsync(fd)))
ON_DESCRIPTOR(fdatasync, none_or_errno(fdatasync(fd)))
ON_DESCRIPTOR(isatty, pyc_bool(isatty(fd)))
ON_DESCRIPTOR(get_blocking, lacks_flag(fcntl(fd, F_GETFL), O_NONBLOCK))
ON_DESCRIPTOR(get_inheritable, lacks_flag(fcntl(fd, F_GETFD), FD_CLOEXEC))
ON_DESCRIPTOR(terminal_size, terminal_size_of(fd))

static Value clear_flag_if(Value descriptor, Value condition, int get, int set, int flag) {
    int fd;
    bool clears = false;
    if (pyc_to_c_int(descriptor, &fd) < 0 || !read_flag(condition, &clears)) return PYC_NULL;
    int flags = fcntl(fd, get);
    return none_or_errno(flags < 0 ? flags : fcntl(fd, set, clears ? flags & ~flag : flags | flag));
}

static Value os_set_blocking(Value fd, Value blocking) {
    return clear_flag_if(fd, blocking, F_GETFL, F_SETFL, O_NONBLOCK);
}

static Value os_set_inheritable(Value fd, Value inheritable) {
    return clear_flag_if(fd, inheritable, F_GETFD, F_SETFD, FD_CLOEXEC);
}

static Value os_dup2(Value source, Value target, Value inheritable) {
    int from, to;
    bool is_inheritable = true;
    if (pyc_to_c_int(source, &from) < 0 || pyc_to_c_int(target, &to) < 0) return PYC_NULL;
    if (!read_flag(inheritable, &is_inheritable)) return PYC_NULL;
    return int_or_errno(is_inheritable ? dup2(from, to) : dup3(from, to, O_CLOEXEC));
}

static Value os_pipe(void) {
    int ends[2];
    return pipe2(ends, O_CLOEXEC) < 0 ? none_or_errno(-1) : pyc_tuple_of(pyc_small(ends[0]), pyc_small(ends[1]));
}

static Value os_lseek(Value descriptor, Value position, Value origin) {
    int fd, whence;
    int64_t offset;
    if (pyc_to_c_int(descriptor, &fd) < 0 || pyc_to_index(position, &pyc_OverflowError, &offset) < 0) return PYC_NULL;
    return pyc_to_c_int(origin, &whence) < 0 ? PYC_NULL : int_or_errno(lseek(fd, offset, whence));
}

/* `position` is PYC_NULL for the file's own. */
static Value os_pread(Value descriptor, Value length, Value position) {
    int fd;
    int64_t wanted, offset = 0;
    if (pyc_to_c_int(descriptor, &fd) < 0 || pyc_to_index(length, &pyc_OverflowError, &wanted) < 0) return PYC_NULL;
    if (position && pyc_to_index(position, &pyc_OverflowError, &offset) < 0) return PYC_NULL;
    if (wanted < 0) return errno = EINVAL, none_or_errno(-1);
    Value bytes = pyc_bytes(NULL, wanted);
    if (!bytes) return PYC_NULL;
    do {
        uint8_t *data = pyc_bytes_data(bytes);
        ssize_t count = position ? pread(fd, data, (size_t)wanted, offset) : read(fd, data, (size_t)wanted);
        if (count >= 0) return count == wanted ? bytes : pyc_bytes(data, count);
    } while (should_retry(PYC_NULL));
    return PYC_NULL;
}

static Value os_pwrite(Value descriptor, Value data, Value position) {
    int fd;
    int64_t offset = 0;
    if (pyc_to_c_int(descriptor, &fd) < 0 || (position && pyc_to_index(position, &pyc_OverflowError, &offset) < 0)) {
        return PYC_NULL;
    }
    do {
        Buffer buffer;
        if (pyc_get_buffer(data, &buffer) < 0) return PYC_NULL;
        size_t size = (size_t)buffer.size;
        ssize_t count = position ? pwrite(fd, buffer.data, size, offset) : write(fd, buffer.data, size);
        if (count >= 0) return pyc_small(count);
    } while (should_retry(PYC_NULL));
    return PYC_NULL;
}

static Value os_read(Value descriptor, Value length) { return os_pread(descriptor, length, PYC_NULL); }
static Value os_write(Value descriptor, Value data) { return os_pwrite(descriptor, data, PYC_NULL); }

static Value os_sendfile(Value target, Value source, Value position, Value length) {
    int to, from;
    int64_t offset = 0, wanted;
    if (pyc_to_c_int(target, &to) < 0 || pyc_to_c_int(source, &from) < 0) return PYC_NULL;
    if (position != PYC_NONE && pyc_to_index(position, &pyc_OverflowError, &offset) < 0) return PYC_NULL;
    if (pyc_to_index(length, &pyc_OverflowError, &wanted) < 0) return PYC_NULL;
    do {
        ssize_t count = sendfile(to, from, position == PYC_NONE ? NULL : &offset, (size_t)wanted);
        if (count >= 0) return pyc_small(count);
    } while (should_retry(PYC_NULL));
    return PYC_NULL;
}

/* Those of a tuple of descriptors that are ready, after a wait that a signal may cut short. `writer` is waited on for
 * writing and the rest for reading. A negative timeout never ends. */
static Value wait_for_any(Value descriptors, Value writer, Value milliseconds) {
    int64_t count = pyc_tuple_length(descriptors);
    struct pollfd watched[count];
    int timeout;
    if (pyc_to_c_int(milliseconds, &timeout) < 0) return PYC_NULL;
    for (int64_t i = 0; i < count; i++) {
        Value each = pyc_tuple_items(descriptors)[i];
        watched[i] = (struct pollfd){(int)pyc_small_value(each), each == writer ? POLLOUT : POLLIN, 0};
    }
    if (poll(watched, (nfds_t)count, timeout) < 0 && !should_retry(PYC_NULL)) return PYC_NULL;
    Value ready = pyc_list_new();
    for (int64_t i = 0; i < count; i++) {
        if (watched[i].revents && !pyc_list_append(ready, pyc_small(watched[i].fd))) return PYC_NULL;
    }
    return ready;
}

static const Method functions[] = {
    {"close(fd)", os_close},
    {"dup(fd, /)", os_dup},
    {"dup2(fd, fd2, inheritable=)", os_dup2},
    {"fdatasync(fd)", os_fdatasync},
    {"fsync(fd)", os_fsync},
    {"get_blocking(fd, /)", os_get_blocking},
    {"get_inheritable(fd, /)", os_get_inheritable},
    {"isatty(fd, /)", os_isatty},
    {"lseek(fd, position, whence, /)", os_lseek},
    {"pipe()", os_pipe},
    {"pread(fd, length, offset, /)", os_pread},
    {"pwrite(fd, data, offset, /)", os_pwrite},
    {"read(fd, length, /)", os_read},
    {"sendfile(out_fd, in_fd, offset, count)", os_sendfile},
    {"set_blocking(fd, blocking, /)", os_set_blocking},
    {"set_inheritable(fd, inheritable, /)", os_set_inheritable},
    {"write(fd, data, /)", os_write},
    {"_terminal_size(fd)", os_terminal_size},
    {"_wait_for_any(descriptors, writer, milliseconds)", wait_for_any},
    {0},
};

static int populate(Value module) {
    static const Constant constants[] = {
        CONSTANT(SEEK_SET), CONSTANT(SEEK_CUR), CONSTANT(SEEK_END), CONSTANT(SEEK_DATA), CONSTANT(SEEK_HOLE), {0},
    };
    return add_constants(module, constants);
}

const NativeModule pyc_native_descriptors = {"posix", functions, NULL, populate};
