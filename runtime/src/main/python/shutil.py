"""Copying, moving and removing files and trees of them."""

from __future__ import annotations

import fnmatch
import os
import stat
from collections import namedtuple
from os._environment import find_account
from os._names import like
from os._trees import is_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = [
    "Error", "ExecError", "SameFileError", "SpecialFileError", "chown", "copy", "copy2", "copyfile", "copyfileobj",
    "copymode", "copystat", "copytree", "disk_usage", "get_terminal_size", "ignore_patterns", "move", "rmtree", "which",
]  # fmt: skip

COPY_BUFSIZE = 64 * 1024
_LARGEST_TRANSFER = 1 << 30

usage = namedtuple("usage", "total used free", module="shutil")  # type: ignore[misc]


class Error(OSError):
    pass


class SameFileError(Error):
    pass


class ExecError(OSError):
    pass


class SpecialFileError(OSError):
    pass


def copyfileobj(fsrc: Any, fdst: Any, length: int = 0) -> None:
    while chunk := fsrc.read(length or COPY_BUFSIZE):
        fdst.write(chunk)


def _status_or_none(path: Any) -> Any:
    try:
        return os.stat(path)
    except OSError:
        return None


def _are_same(first: Any, second: Any) -> bool:
    """Of two statuses, of which either may be None."""
    return first is not None and second is not None and os.path.samestat(first, second)


def _copy_in_kernel(source: int, target: int) -> bool:
    """False if these files cannot be copied so, and nothing has been written."""
    copied = 0
    try:
        while count := os.sendfile(target, source, None, _LARGEST_TRANSFER):
            copied += count
    except OSError:
        if copied:
            raise
    return copied > 0


def copyfile(src: Any, dst: Any, *, follow_symlinks: bool = True) -> Any:
    statuses = _status_or_none(src), _status_or_none(dst)
    if _are_same(*statuses):
        raise SameFileError(f"{src!r} and {dst!r} are the same file")
    for path, status in zip((src, dst), statuses):
        if status is not None and stat.S_ISFIFO(status.st_mode):
            raise SpecialFileError(f"`{os.fspath(path)}` is a named pipe")
    if not follow_symlinks and os.path.islink(src):
        os.symlink(os.readlink(src), dst)
        return dst
    with open(src, "rb", buffering=0) as source:
        if os.fsdecode(dst).endswith("/") and statuses[1] is None:
            raise FileNotFoundError(f"Directory does not exist: {dst}")
        with open(dst, "wb") as target:
            if not _copy_in_kernel(source.fileno(), target.fileno()):
                copyfileobj(source, target)
    return dst


def _follows(source: Any, target: Any, follow_symlinks: bool) -> bool:
    return follow_symlinks or not (os.path.islink(source) and os.path.islink(target))


def copymode(src: Any, dst: Any, *, follow_symlinks: bool = True) -> None:
    """A link has no mode of its own to set."""
    if _follows(src, dst, follow_symlinks):
        os.chmod(dst, stat.S_IMODE(os.stat(src).st_mode))


def copystat(src: Any, dst: Any, *, follow_symlinks: bool = True) -> None:
    follows = _follows(src, dst, follow_symlinks)
    status = os.stat(src, follow_symlinks=follows)
    os.utime(dst, ns=(status.st_atime_ns, status.st_mtime_ns), follow_symlinks=follows)
    if follows:
        os.chmod(dst, stat.S_IMODE(status.st_mode))


def _copy_contents(source: Any, target: Any, follow_symlinks: bool) -> Any:
    if os.path.isdir(target):
        target = os.path.join(target, os.path.basename(source))
    return copyfile(source, target, follow_symlinks=follow_symlinks)


def copy(src: Any, dst: Any, *, follow_symlinks: bool = True) -> Any:
    target = _copy_contents(src, dst, follow_symlinks)
    copymode(src, target, follow_symlinks=follow_symlinks)
    return target


def copy2(src: Any, dst: Any, *, follow_symlinks: bool = True) -> Any:
    target = _copy_contents(src, dst, follow_symlinks)
    copystat(src, target, follow_symlinks=follow_symlinks)
    return target


def ignore_patterns(*patterns: str) -> Callable[[Any, list[str]], set[str]]:
    return lambda path, names: {name for pattern in patterns for name in fnmatch.filter(names, pattern)}


def copytree(
    src: Any,
    dst: Any,
    symlinks: bool = False,
    ignore: Callable[[Any, list[str]], Any] | None = None,
    copy_function: Callable[[Any, Any], object] = copy2,
    ignore_dangling_symlinks: bool = False,
    dirs_exist_ok: bool = False,
) -> Any:
    """Copies all that it can, and then raises one Error with a (source, target, reason) for each failure."""
    entries = list(os.scandir(src))
    ignored = () if ignore is None else ignore(os.fspath(src), [entry.name for entry in entries])
    os.makedirs(dst, exist_ok=dirs_exist_ok)
    failures: list[tuple[Any, Any, str]] = []
    for entry in entries:
        source, target = entry.path, os.path.join(dst, entry.name)
        if entry.name in ignored:
            continue
        try:
            if symlinks and entry.is_symlink():
                os.symlink(os.readlink(source), target)
                copystat(source, target, follow_symlinks=False)
            elif is_folder(entry, True):
                copytree(source, target, symlinks, ignore, copy_function, ignore_dangling_symlinks, dirs_exist_ok)
            elif not ignore_dangling_symlinks or os.path.exists(source):
                copy_function(source, target)
        except OSError as error:
            failures += error.args[0] if type(error) is Error else [(source, target, str(error))]
    try:
        copystat(src, dst)
    except OSError as error:
        failures.append((src, dst, str(error)))
    if failures:
        raise Error(failures)
    return dst


class _Removal:
    """Removes a tree through descriptors of its folders, so that swapping one for a link cannot lead it elsewhere."""

    def __init__(self, report: Callable[[Any, Any, OSError], object]) -> None:
        self.report = report

    def attempt(self, function: Any, name: Any, parent: int | None, path: Any, *arguments: int) -> Any:
        try:
            return function(name, *arguments, dir_fd=parent)
        except OSError as error:
            error.filename = path
            if name is path or not isinstance(error, FileNotFoundError):
                self.report(function, path, error)
        return None

    def remove_folder(self, name: Any, parent: int | None, path: Any) -> None:
        folder = self.attempt(os.open, name, parent, path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        if folder is None:
            return
        try:
            for entry in os.scandir(folder):
                below = os.path.join(path, like(path, entry.name))
                if is_folder(entry, False):
                    self.remove_folder(entry.name, folder, below)
                else:
                    self.attempt(os.unlink, entry.name, folder, below)
        finally:
            os.close(folder)
        self.attempt(os.rmdir, name, parent, path)


def rmtree(
    path: Any, ignore_errors: bool = False, onerror: Any = None, *, onexc: Any = None, dir_fd: int | None = None
) -> None:
    def report(function: Any, where: Any, error: OSError) -> None:
        if ignore_errors:
            return
        if onexc is not None:
            onexc(function, where, error)
        elif onerror is not None:
            onerror(function, where, (type(error), error, error.__traceback__))
        else:
            raise error

    removal = _Removal(report)
    status = removal.attempt(os.lstat, path, dir_fd, path)
    if status is not None and stat.S_ISLNK(status.st_mode):
        refusal = OSError("Cannot call rmtree on a symbolic link")
        refusal.filename = path
        report(os.path.islink, path, refusal)
    elif status is not None:
        removal.remove_folder(path, dir_fd, path)


rmtree.avoids_symlink_attacks = True  # type: ignore[attr-defined]


def move(src: Any, dst: Any, copy_function: Callable[[Any, Any], object] = copy2) -> Any:
    target = dst
    if os.path.isdir(dst) and (os.path.islink(src) or not _are_same(_status_or_none(src), _status_or_none(dst))):
        source = os.fspath(src)
        target = os.path.join(dst, os.path.basename(source.rstrip(like(source, "/"))))
        if os.path.exists(target):
            raise Error(f"Destination path '{target}' already exists")
    try:
        os.rename(src, target)
    except OSError:
        _move_by_copying(src, dst, target, copy_function)
    return target


def _move_by_copying(source: Any, given: Any, target: Any, copy_function: Callable[[Any, Any], object]) -> None:
    if os.path.islink(source):
        os.symlink(os.readlink(source), target)
    elif not os.path.isdir(source):
        copy_function(source, target)
    elif os.path.commonpath([os.path.abspath(source), os.path.abspath(given)]) == os.path.abspath(source):
        raise Error(f"Cannot move a directory '{source}' into itself '{given}'.")
    else:
        copytree(source, target, symlinks=True, copy_function=copy_function)
        rmtree(source)
        return
    os.unlink(source)


def disk_usage(path: Any) -> usage:
    volume = os.statvfs(path)
    blocks = volume.f_blocks, volume.f_blocks - volume.f_bfree, volume.f_bavail
    return usage(*[count * volume.f_frsize for count in blocks])


def _account_number(file: str, kind: str, account: int | str | None) -> int:
    if not isinstance(account, str):
        return -1 if account is None else account
    fields = find_account(file, 0, account)
    if fields is None:
        raise LookupError(f"no such {kind}: {account!r}")
    return int(fields[2])


def chown(
    path: Any, user: Any = None, group: Any = None, *, dir_fd: int | None = None, follow_symlinks: bool = True
) -> None:
    if user is None and group is None:
        raise ValueError("user and/or group must be set")
    uid, gid = _account_number("/etc/passwd", "user", user), _account_number("/etc/group", "group", group)
    os.chown(path, uid, gid, dir_fd=dir_fd, follow_symlinks=follow_symlinks)


def get_terminal_size(fallback: tuple[int, int] = (80, 24)) -> os.terminal_size:
    measured = os.get_terminal_size() if os.isatty(1) else fallback
    size = []
    for index, variable in enumerate(("COLUMNS", "LINES")):
        setting = os.environ.get(variable, "").strip()
        size.append((int(setting) if setting.isdecimal() else 0) or measured[index] or fallback[index])
    return os.terminal_size(size)


def which(cmd: Any, mode: int = os.F_OK | os.X_OK, path: Any = None) -> Any:
    command = os.fspath(cmd)
    search = os.fsdecode(os.environ.get("PATH", os.defpath) if path is None else path)
    for folder in [""] if os.path.dirname(command) else search.split(":") if search else []:
        candidate = os.path.join(like(command, folder), command)
        if os.access(candidate, mode) and not os.path.isdir(candidate):
            return candidate
    return None
