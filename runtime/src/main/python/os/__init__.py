"""The operating system: files, descriptors, processes and the environment."""

from __future__ import annotations

# ruff: noqa: F401, F811
import builtins as _builtins

import _native_descriptors
import _native_processes
from _native_descriptors import (
    SEEK_CUR, SEEK_DATA, SEEK_END, SEEK_HOLE, SEEK_SET, close, dup, dup2, fdatasync, fsync, get_blocking,
    get_inheritable, isatty, lseek, pipe, pread, pwrite, read, sendfile, set_blocking, set_inheritable, write,
)  # fmt: skip
from _native_files import (
    F_OK, O_ACCMODE, O_APPEND, O_CLOEXEC, O_CREAT, O_DIRECT, O_DIRECTORY, O_DSYNC, O_EXCL, O_NDELAY, O_NOATIME,
    O_NOCTTY, O_NOFOLLOW, O_NONBLOCK, O_PATH, O_RDONLY, O_RDWR, O_SYNC, O_TMPFILE, O_TRUNC, O_WRONLY, R_OK, W_OK, X_OK,
    access, chdir, chmod, chown, getcwd, link, mkdir, mkfifo, open, readlink, remove, rename, replace, rmdir, symlink,
    truncate, unlink,
)  # fmt: skip
from _native_processes import (
    EX_CANTCREAT, EX_CONFIG, EX_DATAERR, EX_IOERR, EX_NOHOST, EX_NOINPUT, EX_NOPERM, EX_NOUSER, EX_OK, EX_OSERR,
    EX_OSFILE, EX_PROTOCOL, EX_SOFTWARE, EX_TEMPFAIL, EX_UNAVAILABLE, EX_USAGE, PRIO_PGRP, PRIO_PROCESS, PRIO_USER,
    WCONTINUED, WNOHANG, WUNTRACED, _exit, abort, cpu_count, fork, getegid, geteuid, getgid, getgroups, getloadavg,
    getpgid, getpgrp, getpid, getppid, getpriority, getsid, getuid, kill, killpg, nice, putenv, sched_getaffinity,
    sched_yield, setpgid, setpriority, setsid, strerror, sync, system, umask, unsetenv, urandom, waitpid,
)  # fmt: skip
from _struct_sequence import StructSequence as _StructSequence

from . import path
from ._environment import environ, environb, get_exec_path, getenv, getenvb
from ._names import PathLike, fsdecode, fsencode, fspath
from ._processes import (
    WCOREDUMP, WEXITSTATUS, WIFCONTINUED, WIFEXITED, WIFSIGNALED, WIFSTOPPED, WSTOPSIG, WTERMSIG, execl, execle, execlp,
    execlpe, execv, execve, execvp, execvpe, popen, wait, waitstatus_to_exitcode,
)  # fmt: skip
from ._status import DirEntry, fstat, listdir, lstat, scandir, stat, stat_result, statvfs, statvfs_result, utime
from ._trees import fwalk, makedirs, removedirs, renames, walk
from .path import altsep, curdir, defpath, devnull, extsep, pardir, pathsep, sep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True

name = "posix"
linesep = "\n"
error = OSError

fchdir, fchmod, fchown, fstatvfs, ftruncate = chdir, chmod, chown, statvfs, truncate

supports_bytes_environ = True
supports_effective_ids = {access}
supports_fd = {chdir, chmod, chown, listdir, scandir, stat, statvfs, truncate, utime}
supports_follow_symlinks = {access, chown, link, stat, utime}
supports_dir_fd = {
    access,
    chmod,
    chown,
    link,
    lstat,
    mkdir,
    mkfifo,
    open,
    readlink,
    rename,
    rmdir,
    stat,
    symlink,
    unlink,
    utime,
}


class terminal_size(_StructSequence):
    __module__ = "os"
    _items = "columns lines"


class uname_result(_StructSequence):
    __module__ = "posix"
    _items = "sysname nodename release version machine"


class times_result(_StructSequence):
    __module__ = "posix"
    _items = "user system children_user children_system elapsed"


def get_terminal_size(fd: int = 1, /) -> terminal_size:
    return terminal_size(_native_descriptors._terminal_size(fd))


def uname() -> uname_result:
    return uname_result(_native_processes._system_names())


def times() -> times_result:
    return times_result(_native_processes._process_times())


def process_cpu_count() -> int:
    return len(sched_getaffinity(0))


sysconf_names = {key[1:]: number for key, number in vars(_native_processes).items() if key.startswith("_SC_")}


def sysconf(name: str | int, /) -> Any:
    if not isinstance(name, (str, int)):
        raise TypeError("configuration names must be strings or integers")
    if isinstance(name, str) and name not in sysconf_names:
        raise ValueError("unrecognized configuration name")
    return _native_processes._sysconf(sysconf_names[name] if isinstance(name, str) else name)


def ttyname(fd: int, /) -> Any:
    _native_descriptors._terminal_size(fd)  # which fails for anything but a terminal
    return readlink(f"/proc/self/fd/{fd}")


def major(device: int, /) -> int:
    return device >> 8 & 0xFFF | device >> 32 & 0xFFFF_F000


def minor(device: int, /) -> int:
    return device & 0xFF | device >> 12 & 0xFFFF_FF00


def makedev(major: int, minor: int, /) -> int:
    return (major & 0xFFF) << 8 | (major & 0xFFFF_F000) << 32 | minor & 0xFF | (minor & 0xFFFF_FF00) << 12


def getcwdb() -> bytes:
    return fsencode(getcwd())


def setpgrp() -> None:
    setpgid(0, 0)


def lchown(path: Any, uid: int, gid: int) -> None:
    chown(path, uid, gid, follow_symlinks=False)


def closerange(fd_low: int, fd_high: int, /) -> None:
    for fd in range(fd_low, fd_high):
        try:
            close(fd)
        except OSError:
            pass


def fdopen(fd: int, *args: Any, **kwargs: Any) -> Any:
    if not isinstance(fd, int):
        raise TypeError(f"invalid fd type ({type(fd)}, expected integer)")
    return _builtins.open(fd, *args, **kwargs)
