/* _native_files: the calls of `os` that name a file. */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "system.h"

/* A file as a call names it: by a path from a directory, or by a descriptor, and then `text` is NULL. */
typedef struct Place {
    Value given; /* for errors: a str, bytes or an int */
    const char *text;
    int descriptor;
} Place;

typedef enum { PATH_ONLY, OR_DESCRIPTOR } Naming;

static bool read_place(const char *function, const char *parameter, Naming naming, Value path, Value directory,
                       Place *out) {
    pyc_io_flush_files();
    *out = (Place){path, NULL, AT_FDCWD};
    if (naming == OR_DESCRIPTOR && pyc_has_index(path)) return read_int(path, &out->descriptor);
    if (!pyc_is_str(path) && !pyc_is_a(path, &pyc_bytes_type)) {
        out->given = pyc_call_special(PYC_NAME("__fspath__"), &path, 1);
        if (out->given == PYC_DONE) {
            const char *kinds =
                naming == OR_DESCRIPTOR ? "string, bytes, os.PathLike or integer" : "string, bytes or os.PathLike";
            return pyc_raise(&pyc_TypeError, "%s: %s should be %s, not %T", function, parameter, kinds, path);
        }
        if (!out->given) return false;
    }
    if (!(out->text = pyc_path_of(out->given))) {
        bool has_null = pyc_is_exact(pyc_pending, &pyc_ValueError);
        return has_null && pyc_raise(&pyc_ValueError, "%s: embedded null character in %s", function, parameter);
    }
    return read_int(directory, &out->descriptor);
}

static bool read_path(const char *function, Naming naming, Value path, Value directory, Place *out) {
    return read_place(function, "path", naming, path, directory, out);
}

/* Reads follow_symlinks as the flags of an *at call. */
static bool read_following(Value follow_symlinks, int *flags) {
    bool follows = true;
    if (!read_flag(follow_symlinks, &follows)) return false;
    *flags = follows ? 0 : AT_SYMLINK_NOFOLLOW;
    return true;
}

static Value outcome(int status, const Place *place) {
    return status < 0 ? pyc_raise_errno(place->given, PYC_NULL) : PYC_NONE;
}

static Value outcome_for_two(int status, const Place *from, const Place *to) {
    return status < 0 ? pyc_raise_errno(from->given, to->given) : PYC_NONE;
}

/* A name in the type that the path was given in. */
static Value name_like(const Place *place, const char *name, int64_t length) {
    return pyc_is_a(place->given, &pyc_bytes_type) ? pyc_bytes(name, length) : pyc_str_from_os(name, length);
}

static Value nanoseconds(struct timespec time) {
    return pyc_int_from_wide((__int128)time.tv_sec * 1000000000 + time.tv_nsec);
}

static Value seconds(struct timespec time) { return pyc_float(time.tv_sec + time.tv_nsec * 1e-9); }

/* The items of a stat_result, and its extra fields. */
static Value status_of(Value path, Value directory, Value follow_symlinks) {
    Place place;
    int flags;
    struct stat s;
    if (!read_following(follow_symlinks, &flags)) return PYC_NULL;
    if (!read_path(flags ? "lstat" : "stat", OR_DESCRIPTOR, path, directory, &place)) return PYC_NULL;
    int status = place.text ? fstatat(place.descriptor, place.text, &s, flags) : fstat(place.descriptor, &s);
    if (!outcome(status, &place)) return PYC_NULL;
    Value items = pyc_tuple_of(pyc_small(s.st_mode), pyc_int_from_wide(s.st_ino), pyc_int_from_wide(s.st_dev),
                               pyc_int_from_wide(s.st_nlink), pyc_small(s.st_uid), pyc_small(s.st_gid),
                               pyc_int(s.st_size), pyc_int(s.st_atime), pyc_int(s.st_mtime), pyc_int(s.st_ctime));
    Value extras = pyc_tuple_of(seconds(s.st_atim), seconds(s.st_mtim), seconds(s.st_ctim), nanoseconds(s.st_atim),
                                nanoseconds(s.st_mtim), nanoseconds(s.st_ctim), pyc_int(s.st_blksize),
                                pyc_int(s.st_blocks), pyc_int_from_wide(s.st_rdev));
    return pyc_pair(items, extras);
}

static Value volume_status(Value path) {
    Place place;
    struct statvfs s;
    if (!read_path("statvfs", OR_DESCRIPTOR, path, PYC_NULL, &place)) return PYC_NULL;
    if (!outcome(place.text ? statvfs(place.text, &s) : fstatvfs(place.descriptor, &s), &place)) return PYC_NULL;
    uint64_t fields[] = {s.f_bsize, s.f_frsize, s.f_blocks, s.f_bfree, s.f_bavail,
                         s.f_files, s.f_ffree,  s.f_favail, s.f_flag,  s.f_namemax};
    Value tuple = pyc_tuple_new(sizeof fields / sizeof *fields);
    for (int64_t i = 0; i < pyc_tuple_length(tuple); i++) pyc_tuple_items(tuple)[i] = pyc_int_from_wide(fields[i]);
    return tuple;
}

/* A list of (name, the file type bits of its mode or 0 if unknown, inode). */
static Value read_directory(Value function, Value path) {
    Place place;
    if (!read_path(pyc_str_utf8(function, NULL), OR_DESCRIPTOR, path, PYC_NULL, &place)) return PYC_NULL;
    int descriptor = openat(place.descriptor, place.text ? place.text : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *directory = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!directory) return outcome(-1, &place);
    Value entries = pyc_list_new();
    for (struct dirent *entry; entries && (errno = 0, entry = readdir(directory));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        Value name = name_like(&place, entry->d_name, (int64_t)strlen(entry->d_name));
        Value row = pyc_tuple_of(name, pyc_small(DTTOIF(entry->d_type)), pyc_int_from_wide(entry->d_ino));
        if (!pyc_list_append(entries, row)) entries = PYC_NULL;
    }
    if (entries && errno) entries = outcome(-1, &place);
    closedir(directory);
    return entries;
}

static Value os_open(Value path, Value flags_argument, Value mode_argument, Value directory) {
    Place place;
    int flags, mode = 0777;
    if (!read_path("open", PATH_ONLY, path, directory, &place)) return PYC_NULL;
    if (pyc_to_c_int(flags_argument, &flags) < 0 || !read_int(mode_argument, &mode)) return PYC_NULL;
    do {
        int descriptor = openat(place.descriptor, place.text, flags | O_CLOEXEC, mode);
        if (descriptor >= 0) return pyc_small(descriptor);
    } while (should_retry(place.given));
    return PYC_NULL;
}

static Value os_access(Value path, Value mode_argument, Value directory, Value effective_ids, Value follow_symlinks) {
    Place place;
    int mode, flags;
    bool is_effective = false;
    if (!read_path("access", PATH_ONLY, path, directory, &place) || pyc_to_c_int(mode_argument, &mode) < 0) {
        return PYC_NULL;
    }
    if (!read_flag(effective_ids, &is_effective) || !read_following(follow_symlinks, &flags)) return PYC_NULL;
    return pyc_bool(faccessat(place.descriptor, place.text, mode, flags | (is_effective ? AT_EACCESS : 0)) == 0);
}

static Value os_chdir(Value path) {
    Place place;
    if (!read_path("chdir", OR_DESCRIPTOR, path, PYC_NULL, &place)) return PYC_NULL;
    return outcome(place.text ? chdir(place.text) : fchdir(place.descriptor), &place);
}

static Value os_getcwd(void) {
    char path[PATH_MAX];
    return getcwd(path, sizeof path) ? pyc_str_from_os(path, (int64_t)strlen(path)) : none_or_errno(-1);
}

static Value os_chmod(Value path, Value mode_argument, Value directory, Value follow_symlinks) {
    Place place;
    int mode, flags;
    if (!read_path("chmod", OR_DESCRIPTOR, path, directory, &place)) return PYC_NULL;
    if (pyc_to_c_int(mode_argument, &mode) < 0 || !read_following(follow_symlinks, &flags)) return PYC_NULL;
    int status = place.text ? fchmodat(place.descriptor, place.text, mode, flags) : fchmod(place.descriptor, mode);
    if (status < 0 && flags && errno == ENOTSUP) {
        return pyc_raise(&pyc_NotImplementedError, "chmod: follow_symlinks unavailable on this platform");
    }
    return outcome(status, &place);
}

static Value os_chown(Value path, Value user, Value group, Value directory, Value follow_symlinks) {
    Place place;
    int64_t uid, gid;
    int flags;
    if (!read_path("chown", OR_DESCRIPTOR, path, directory, &place) || !read_following(follow_symlinks, &flags)) {
        return PYC_NULL;
    }
    if (pyc_to_index(user, &pyc_OverflowError, &uid) < 0 || pyc_to_index(group, &pyc_OverflowError, &gid) < 0) {
        return PYC_NULL;
    }
    return outcome(place.text ? fchownat(place.descriptor, place.text, (uid_t)uid, (gid_t)gid, flags)
                              : fchown(place.descriptor, (uid_t)uid, (gid_t)gid), &place);
}

static Value make_node(const char *function, int (*make)(int, const char *, mode_t), int mode, Value path,
                       Value mode_argument, Value directory) {
    Place place;
    if (!read_path(function, PATH_ONLY, path, directory, &place) || !read_int(mode_argument, &mode)) return PYC_NULL;
    return outcome(make(place.descriptor, place.text, (mode_t)mode), &place);
}

static Value os_mkdir(Value path, Value mode, Value directory) {
    return make_node("mkdir", mkdirat, 0777, path, mode, directory);
}
static Value os_mkfifo(Value path, Value mode, Value directory) {
    return make_node("mkfifo", mkfifoat, 0666, path, mode, directory);
}

static Value remove_node(const char *function, int flags, Value path, Value directory) {
    Place place;
    if (!read_path(function, PATH_ONLY, path, directory, &place)) return PYC_NULL;
    return outcome(unlinkat(place.descriptor, place.text, flags), &place);
}

static Value os_remove(Value path, Value directory) { return remove_node("remove", 0, path, directory); }
static Value os_unlink(Value path, Value directory) { return remove_node("unlink", 0, path, directory); }
static Value os_rmdir(Value path, Value directory) { return remove_node("rmdir", AT_REMOVEDIR, path, directory); }

static Value move_node(const char *function, Value source, Value target, Value source_directory,
                       Value target_directory) {
    Place from, to;
    if (!read_place(function, "src", PATH_ONLY, source, source_directory, &from)) return PYC_NULL;
    if (!read_place(function, "dst", PATH_ONLY, target, target_directory, &to)) return PYC_NULL;
    return outcome_for_two(renameat(from.descriptor, from.text, to.descriptor, to.text), &from, &to);
}

static Value os_rename(Value source, Value target, Value source_directory, Value target_directory) {
    return move_node("rename", source, target, source_directory, target_directory);
}

static Value os_replace(Value source, Value target, Value source_directory, Value target_directory) {
    return move_node("replace", source, target, source_directory, target_directory);
}

static Value os_link(Value source, Value target, Value source_directory, Value target_directory,
                     Value follow_symlinks) {
    Place from, to;
    bool follows = !pyc_omitted(source_directory) || !pyc_omitted(target_directory);
    if (!read_place("link", "src", PATH_ONLY, source, source_directory, &from)) return PYC_NULL;
    if (!read_place("link", "dst", PATH_ONLY, target, target_directory, &to)) return PYC_NULL;
    if (follows && !read_flag(follow_symlinks, &follows)) return PYC_NULL;
    int status = linkat(from.descriptor, from.text, to.descriptor, to.text, follows ? AT_SYMLINK_FOLLOW : 0);
    return outcome_for_two(status, &from, &to);
}

static Value os_symlink(Value source, Value target, Value target_is_directory, Value directory) {
    (void)target_is_directory;
    Place from, to;
    if (!read_place("symlink", "src", PATH_ONLY, source, PYC_NULL, &from)) return PYC_NULL;
    if (!read_place("symlink", "dst", PATH_ONLY, target, directory, &to)) return PYC_NULL;
    return outcome_for_two(symlinkat(from.text, to.descriptor, to.text), &from, &to);
}

static Value os_readlink(Value path, Value directory) {
    Place place;
    char target[PATH_MAX];
    if (!read_path("readlink", PATH_ONLY, path, directory, &place)) return PYC_NULL;
    ssize_t length = readlinkat(place.descriptor, place.text, target, sizeof target);
    return length < 0 ? outcome(-1, &place) : name_like(&place, target, length);
}

static Value os_truncate(Value path, Value length_argument) {
    Place place;
    int64_t length;
    if (!read_path("truncate", OR_DESCRIPTOR, path, PYC_NULL, &place)) return PYC_NULL;
    if (pyc_to_index(length_argument, &pyc_OverflowError, &length) < 0) return PYC_NULL;
    return outcome(place.text ? truncate(place.text, length) : ftruncate(place.descriptor, length), &place);
}

/* `times` is None for now, or the seconds and nanoseconds of the last access and then of the last change. */
static Value set_times(Value path, Value times, Value directory, Value follow_symlinks) {
    Place place;
    int flags;
    int64_t parts[4];
    if (!read_path("utime", OR_DESCRIPTOR, path, directory, &place) || !read_following(follow_symlinks, &flags)) {
        return PYC_NULL;
    }
    for (int i = 0; i < 4; i++) {
        parts[i] = UTIME_NOW;
        if (times != PYC_NONE && pyc_to_index(pyc_tuple_items(times)[i], &pyc_OverflowError, &parts[i]) < 0) {
            return PYC_NULL;
        }
    }
    struct timespec both[] = {{parts[0], parts[1]}, {parts[2], parts[3]}};
    return outcome(place.text ? utimensat(place.descriptor, place.text, both, flags) : futimens(place.descriptor, both),
                   &place);
}

/* Drops empty and "." components, and each ".." with the one before it. It works on UTF-8, where no other character
 * has the byte of a slash or a dot. POSIX lets exactly two leading slashes mean something of their own. */
static Value normal_path(Value path) {
    int64_t size;
    char *text = (char *)pyc_str_utf8(path, &size);
    int64_t slashes = strspn(text, "/"), root = slashes <= 2 ? slashes : 1;
    int64_t end = root, fixed = root; /* of the result so far, and of its part that ".." cannot remove */
    for (int64_t start = slashes, stop; start < size; start = stop + 1) {
        for (stop = start; stop < size && text[stop] != '/';) stop++;
        bool is_parent = stop - start == 2 && text[start] == '.' && text[start + 1] == '.';
        if (is_parent && end > fixed) {
            while (end > fixed && text[--end] != '/') continue;
        } else if (is_parent ? root == 0 : stop - start > 1 || (stop > start && text[start] != '.')) {
            if (end > root) text[end++] = '/';
            for (int64_t i = start; i < stop; i++) text[end++] = text[i];
            if (is_parent) fixed = end;
        }
    }
    return end ? pyc_str_from_utf8(text, end) : PYC_NAME(".");
}

static const Method functions[] = {
    {"access(path, mode, *, dir_fd=, effective_ids=, follow_symlinks=)", os_access},
    {"chdir(path)", os_chdir},
    {"chmod(path, mode, *, dir_fd=, follow_symlinks=)", os_chmod},
    {"chown(path, uid, gid, *, dir_fd=, follow_symlinks=)", os_chown},
    {"getcwd()", os_getcwd},
    {"link(src, dst, *, src_dir_fd=, dst_dir_fd=, follow_symlinks=)", os_link},
    {"mkdir(path, mode=, *, dir_fd=)", os_mkdir},
    {"mkfifo(path, mode=, *, dir_fd=)", os_mkfifo},
    {"open(path, flags, mode=, *, dir_fd=)", os_open},
    {"readlink(path, *, dir_fd=)", os_readlink},
    {"remove(path, *, dir_fd=)", os_remove},
    {"rename(src, dst, *, src_dir_fd=, dst_dir_fd=)", os_rename},
    {"replace(src, dst, *, src_dir_fd=, dst_dir_fd=)", os_replace},
    {"rmdir(path, *, dir_fd=)", os_rmdir},
    {"symlink(src, dst, target_is_directory=, *, dir_fd=)", os_symlink},
    {"truncate(path, length)", os_truncate},
    {"unlink(path, *, dir_fd=)", os_unlink},
    {"_normal_path(path)", normal_path},
    {"_read_directory(function, path)", read_directory},
    {"_set_times(path, times, dir_fd, follow_symlinks)", set_times},
    {"_status(path, dir_fd, follow_symlinks)", status_of},
    {"_volume_status(path)", volume_status},
    {0},
};

static int populate(Value module) {
    static const Constant constants[] = {
        CONSTANT(F_OK),       CONSTANT(R_OK),     CONSTANT(W_OK),      CONSTANT(X_OK),      CONSTANT(O_RDONLY),
        CONSTANT(O_WRONLY),   CONSTANT(O_RDWR),   CONSTANT(O_ACCMODE), CONSTANT(O_APPEND),  CONSTANT(O_CREAT),
        CONSTANT(O_EXCL),     CONSTANT(O_TRUNC),  CONSTANT(O_CLOEXEC), CONSTANT(O_DIRECT),  CONSTANT(O_DIRECTORY),
        CONSTANT(O_DSYNC),    CONSTANT(O_NDELAY), CONSTANT(O_NOATIME), CONSTANT(O_NOCTTY),  CONSTANT(O_NOFOLLOW),
        CONSTANT(O_NONBLOCK), CONSTANT(O_PATH),   CONSTANT(O_SYNC),    CONSTANT(O_TMPFILE), {0},
    };
    return add_constants(module, constants);
}

const NativeModule pyc_native_files = {"posix", functions, NULL, populate};
