/* _native_processes: the calls of `os` about this process and others. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/times.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

#include "system.h"

static Value text(const char *c_text) { return pyc_str_from_os(c_text, (int64_t)strlen(c_text)); }

#define QUERY(name)                                                                                                    \
    static Value os_##name(void) { return int_or_errno(name()); }
QUERY(getpid) QUERY(getppid) QUERY(getpgrp) QUERY(getuid) QUERY(geteuid) QUERY(getgid) QUERY(getegid)

/* The result of a call for which -1 need not be a failure. */
static Value int_unless_errno(int64_t result) { return result == -1 && errno ? none_or_errno(-1) : pyc_int(result); }
#define ANY_INT(call) (errno = 0, int_unless_errno(call))

/* Defines os_NAME(number) as an expression in the C int `n`. */
#define ON_NUMBER(name, expression)                                                                                    \
    static Value os_##name(Value number) {                                                                             \
        int n;                                                                                                         \
        return pyc_to_c_int(number, &n) < 0 ? PYC_NULL : (expression);                                                 \
    }
ON_NUMBER(getpgid, int_or_errno(getpgid(n)))
ON_NUMBER(getsid, int_or_errno(getsid(n)))
ON_NUMBER(nice, ANY_INT(nice(n)))
ON_NUMBER(sysconf, ANY_INT(sysconf(n)))
ON_NUMBER(strerror, text(strerror(n)))
ON_NUMBER(umask, pyc_small(umask((mode_t)n)))
ON_NUMBER(exit, (pyc_io_flush_files(), _exit(n), PYC_NULL))

static Value os_abort(void) {
    pyc_io_flush_files();
    abort();
}

static Value os_setsid(void) { return none_or_errno(setsid()); }
static Value os_cpu_count(void) { return pyc_small(sysconf(_SC_NPROCESSORS_ONLN)); }

static Value os_sched_yield(void) { return none_or_errno(sched_yield()); }

static Value os_sync(void) {
    pyc_io_flush_files();
    sync();
    return PYC_NONE;
}

static Value os_sched_getaffinity(Value process) {
    int pid;
    cpu_set_t allowed;
    if (pyc_to_c_int(process, &pid) < 0 || !none_or_errno(sched_getaffinity(pid, sizeof allowed, &allowed))) {
        return PYC_NULL;
    }
    Value numbers = pyc_set_new();
    for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        if (CPU_ISSET(cpu, &allowed)) pyc_set_add(numbers, pyc_small(cpu));
    }
    return numbers;
}

static Value os_getgroups(void) {
    gid_t groups[getgroups(0, NULL) + 1];
    int count = getgroups((int)(sizeof groups / sizeof *groups), groups);
    Value numbers = pyc_list_new();
    for (int i = 0; i < count; i++) pyc_list_append(numbers, pyc_small(groups[i]));
    return count < 0 ? none_or_errno(count) : numbers;
}

static Value os_getpriority(Value which, Value who) {
    int kind, id;
    return pyc_to_c_int(which, &kind) < 0 || pyc_to_c_int(who, &id) < 0 ? PYC_NULL
                                                                        : ANY_INT(getpriority(kind, (id_t)id));
}

static Value os_setpriority(Value which, Value who, Value priority) {
    int kind, id, level;
    if (pyc_to_c_int(which, &kind) < 0 || pyc_to_c_int(who, &id) < 0) return PYC_NULL;
    return pyc_to_c_int(priority, &level) < 0 ? PYC_NULL : none_or_errno(setpriority(kind, (id_t)id, level));
}

static Value os_getloadavg(void) {
    double loads[3];
    if (getloadavg(loads, 3) != 3) return pyc_raise(&pyc_OSError, "Load averages are unobtainable");
    return pyc_tuple_of(pyc_float(loads[0]), pyc_float(loads[1]), pyc_float(loads[2]));
}

static Value system_names(void) {
    struct utsname u;
    if (uname(&u) < 0) return none_or_errno(-1);
    return pyc_tuple_of(text(u.sysname), text(u.nodename), text(u.release), text(u.version), text(u.machine));
}

static Value process_times(void) {
    struct tms t;
    double elapsed = (double)times(&t), ticks = (double)sysconf(_SC_CLK_TCK);
    return pyc_tuple_of(pyc_float((double)t.tms_utime / ticks), pyc_float((double)t.tms_stime / ticks),
                        pyc_float((double)t.tms_cutime / ticks), pyc_float((double)t.tms_cstime / ticks),
                        pyc_float(elapsed / ticks));
}

static Value os_urandom(Value size) {
    int64_t count;
    if (pyc_to_index(size, &pyc_OverflowError, &count) < 0) return PYC_NULL;
    if (count < 0) return pyc_raise(&pyc_ValueError, "negative argument not allowed");
    Value bytes = pyc_bytes(NULL, count);
    for (int64_t filled = 0; bytes && filled < count;) {
        ssize_t more = getrandom(pyc_bytes_data(bytes) + filled, (size_t)(count - filled), 0);
        if (more >= 0) filled += more;
        else if (!should_retry(PYC_NULL)) return PYC_NULL;
    }
    return bytes;
}

static Value environment(void) {
    Value entries = pyc_list_new();
    for (char **entry = environ; *entry; entry++) pyc_list_append(entries, text(*entry));
    return entries;
}

static Value os_putenv(Value name, Value value) {
    const char *key = pyc_path_of(name), *contents = key ? pyc_path_of(value) : NULL;
    if (!contents) return PYC_NULL;
    if (strchr(key, '=')) return pyc_raise(&pyc_ValueError, "illegal environment variable name");
    return none_or_errno(setenv(key, contents, true));
}

static Value os_unsetenv(Value name) {
    const char *key = pyc_path_of(name);
    return key ? none_or_errno(unsetenv(key)) : PYC_NULL;
}

static Value send_signal(int (*send)(pid_t, int), Value target, Value signal_number) {
    int pid, number;
    if (pyc_to_c_int(target, &pid) < 0 || pyc_to_c_int(signal_number, &number) < 0) return PYC_NULL;
    pyc_io_flush_files();
    return none_or_errno(send(pid, number)) ? pyc_op_poll() : PYC_NULL;
}

static Value os_kill(Value pid, Value number) { return send_signal(kill, pid, number); }
static Value os_killpg(Value group, Value number) { return send_signal(killpg, group, number); }

static Value os_fork(void) {
    pyc_io_flush_files();
    return int_or_errno(fork());
}

static Value os_system(Value command) {
    const char *line = pyc_path_of(command);
    pyc_io_flush_files();
    return line ? pyc_small(system(line)) : PYC_NULL;
}

static Value os_waitpid(Value process, Value options_argument) {
    int pid, options;
    if (pyc_to_c_int(process, &pid) < 0 || pyc_to_c_int(options_argument, &options) < 0) return PYC_NULL;
    do {
        int status = 0;
        pid_t ended = waitpid(pid, &status, options);
        if (ended >= 0) return pyc_tuple_of(pyc_small(ended), pyc_small(status));
    } while (should_retry(PYC_NULL));
    return PYC_NULL;
}

/* An iterable of paths as C strings, with NULL after the last. */
static char **c_strings(Value iterable) {
    Value items = pyc_tuple_from(iterable);
    char **strings = items ? pyc_try_allocate(0, pyc_tuple_length(items) + 1, sizeof(char *), true) : NULL;
    for (int64_t i = 0; strings && i < pyc_tuple_length(items); i++) {
        if (!(strings[i] = (char *)pyc_path_of(pyc_tuple_items(items)[i]))) return NULL;
    }
    return strings;
}

/* `variables` holds NAME=VALUE entries, or is None for this process's. */
static Value execute(Value path, Value arguments, Value variables) {
    const char *file = pyc_path_of(path);
    char **argv = file ? c_strings(arguments) : NULL;
    char **envp = !argv ? NULL : variables == PYC_NONE ? environ : c_strings(variables);
    if (!envp) return PYC_NULL;
    if (!argv[0]) return pyc_raise(&pyc_ValueError, "execv() arg 2 must not be empty");
    pyc_io_flush_files();
    execve(file, argv, envp);
    return pyc_raise_errno(variables == PYC_NONE ? PYC_NULL : path, PYC_NULL);
}

/* Starts a program without copying this process's page tables, as fork would. It gives None if anything fails.
 * `streams` holds the descriptor, or None, for each standard stream. Other descriptors are closed. */
static Value spawn(Value path, Value arguments, Value variables, Value folder, Value streams) {
    const char *file = pyc_path_of(path), *directory = !file || folder == PYC_NONE ? file : pyc_path_of(folder);
    char **argv = directory ? c_strings(arguments) : NULL;
    char **envp = !argv ? NULL : variables == PYC_NONE ? environ : c_strings(variables);
    int sources[] = {-1, -1, -1};
    if (!envp) return PYC_NULL;
    for (int target = 0; target < 3; target++) {
        Value source = pyc_list_at(streams, target);
        if (source != PYC_NONE && pyc_to_c_int(source, &sources[target]) < 0) return PYC_NULL;
    }

    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (folder != PYC_NONE) failure |= posix_spawn_file_actions_addchdir_np(&actions, directory);
    for (int target = 0; target < 3; target++) {
        if (pyc_list_at(streams, target) == PYC_NONE) continue;
        failure |= posix_spawn_file_actions_adddup2(&actions, sources[target], target);
    }
    failure |= posix_spawn_file_actions_addclosefrom_np(&actions, 3);

    posix_spawnattr_t attributes;
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    pid_t process;
    pyc_io_flush_files();
    if (!failure) failure = posix_spawnp(&process, file, &actions, &attributes, argv, envp);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure ? PYC_NONE : pyc_small(process);
}

/* Has exec close every descriptor from `first` on. */
static Value close_on_exec_from(Value first) {
    int fd = (int)pyc_small_value(first);
    if (close_range((unsigned)fd, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return PYC_NONE;
    for (long limit = sysconf(_SC_OPEN_MAX); fd < limit; fd++) fcntl(fd, F_SETFD, FD_CLOEXEC);
    return PYC_NONE;
}

static Value os_setpgid(Value process, Value group) {
    int pid, pgid;
    return pyc_to_c_int(process, &pid) < 0 || pyc_to_c_int(group, &pgid) < 0 ? PYC_NULL
                                                                             : none_or_errno(setpgid(pid, pgid));
}

static const Method functions[] = {
    {"abort()", os_abort},
    {"cpu_count()", os_cpu_count},
    {"fork()", os_fork},
    {"getegid()", os_getegid},
    {"geteuid()", os_geteuid},
    {"getgid()", os_getgid},
    {"getgroups()", os_getgroups},
    {"getloadavg()", os_getloadavg},
    {"getpgid(pid)", os_getpgid},
    {"getpgrp()", os_getpgrp},
    {"getpid()", os_getpid},
    {"getppid()", os_getppid},
    {"getpriority(which, who)", os_getpriority},
    {"getsid(pid, /)", os_getsid},
    {"getuid()", os_getuid},
    {"kill(pid, signal, /)", os_kill},
    {"killpg(pgid, signal, /)", os_killpg},
    {"nice(increment, /)", os_nice},
    {"putenv(name, value, /)", os_putenv},
    {"sched_getaffinity(pid, /)", os_sched_getaffinity},
    {"sched_yield()", os_sched_yield},
    {"setpgid(pid, pgrp, /)", os_setpgid},
    {"setpriority(which, who, priority)", os_setpriority},
    {"setsid()", os_setsid},
    {"strerror(code, /)", os_strerror},
    {"sync()", os_sync},
    {"system(command)", os_system},
    {"umask(mask, /)", os_umask},
    {"unsetenv(name, /)", os_unsetenv},
    {"urandom(size, /)", os_urandom},
    {"waitpid(pid, options, /)", os_waitpid},
    {"_close_on_exec_from(first)", close_on_exec_from},
    {"_environment()", environment},
    {"_execute(path, arguments, variables)", execute},
    {"_exit(status)", os_exit},
    {"_process_times()", process_times},
    {"_spawn(path, arguments, variables, folder, streams)", spawn},
    {"_sysconf(number)", os_sysconf},
    {"_system_names()", system_names},
    {0},
};

static int populate(Value module) {
    static const Constant constants[] = {
        CONSTANT(WNOHANG), CONSTANT(WUNTRACED), CONSTANT(WCONTINUED), CONSTANT(EX_OK), CONSTANT(EX_USAGE),
        CONSTANT(EX_DATAERR), CONSTANT(EX_NOINPUT), CONSTANT(EX_NOUSER), CONSTANT(EX_NOHOST), CONSTANT(EX_UNAVAILABLE),
        CONSTANT(EX_SOFTWARE), CONSTANT(EX_OSERR), CONSTANT(EX_OSFILE), CONSTANT(EX_CANTCREAT), CONSTANT(EX_IOERR),
        CONSTANT(EX_TEMPFAIL), CONSTANT(EX_PROTOCOL), CONSTANT(EX_NOPERM), CONSTANT(EX_CONFIG),
        CONSTANT(PRIO_PROCESS), CONSTANT(PRIO_PGRP), CONSTANT(PRIO_USER), CONSTANT(_SC_ARG_MAX),
        CONSTANT(_SC_AVPHYS_PAGES), CONSTANT(_SC_CHILD_MAX), CONSTANT(_SC_CLK_TCK), CONSTANT(_SC_IOV_MAX),
        CONSTANT(_SC_NGROUPS_MAX), CONSTANT(_SC_NPROCESSORS_CONF), CONSTANT(_SC_NPROCESSORS_ONLN),
        CONSTANT(_SC_OPEN_MAX), CONSTANT(_SC_PAGESIZE), CONSTANT(_SC_PAGE_SIZE), CONSTANT(_SC_PHYS_PAGES), {0},
    };
    return add_constants(module, constants);
}

const NativeModule pyc_native_processes = {"posix", functions, NULL, populate};
