"""What the file system says of files and directories."""

from __future__ import annotations

from _native_files import _read_directory, _set_times, _status, _volume_status
from _struct_sequence import StructSequence
from stat import S_IFDIR, S_IFLNK, S_IFMT, S_IFREG

from ._names import fspath, like

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Self

_BILLION = 10**9


class stat_result(StructSequence):
    """As items the times are whole seconds, and as attributes floats."""

    __module__ = "os"
    _items = "st_mode st_ino st_dev st_nlink st_uid st_gid st_size st_atime st_mtime st_ctime"
    _extra_fields = "st_atime st_mtime st_ctime st_atime_ns st_mtime_ns st_ctime_ns st_blksize st_blocks st_rdev"

    def __new__(cls, sequence: Iterable[Any]) -> Self:
        self = super().__new__(cls, sequence)
        if self._extras[0] is None:
            self._extras = self[7:] + self._extras[3:]
        return self


class statvfs_result(StructSequence):
    __module__ = "os"
    _items = "f_bsize f_frsize f_blocks f_bfree f_bavail f_files f_ffree f_favail f_flag f_namemax"


def stat(path: Any, *, dir_fd: int | None = None, follow_symlinks: bool = True) -> stat_result:
    items, extras = _status(path, dir_fd, follow_symlinks)
    result = tuple.__new__(stat_result, items)
    result._extras = extras
    return result


def lstat(path: Any, *, dir_fd: int | None = None) -> stat_result:
    return stat(path, dir_fd=dir_fd, follow_symlinks=False)


def fstat(fd: int) -> stat_result:
    return stat(fd)


def statvfs(path: Any) -> statvfs_result:
    return statvfs_result(_volume_status(path))


def file_type(path: Any, follow_symlinks: bool = True) -> int:
    """The S_IFMT bits of a file, or 0 if it cannot be reached."""
    try:
        return S_IFMT(_status(path, None, follow_symlinks)[0][0])
    except (OSError, ValueError):
        return 0


def utime(
    path: Any, times: Any = None, *, ns: Any = None, dir_fd: int | None = None, follow_symlinks: bool = True
) -> None:
    if times is not None and ns is not None:
        raise ValueError("utime: you may specify either 'times' or 'ns' but not both")
    parts = None
    if times is not None:
        if not isinstance(times, tuple) or len(times) != 2:
            raise TypeError("utime: 'times' must be either a tuple of two ints or None")
        parts = tuple([part for time in times for part in (int(time // 1), int(time % 1 * 1e9))])
    elif ns is not None:
        if not isinstance(ns, tuple) or len(ns) != 2:
            raise TypeError("utime: 'ns' must be a tuple of two ints")
        parts = divmod(ns[0], _BILLION) + divmod(ns[1], _BILLION)
    _set_times(path, parts, dir_fd, follow_symlinks)


def listdir(path: Any = None) -> list[Any]:
    return [row[0] for row in _read_directory("listdir", "." if path is None else path)]


class DirEntry:
    __module__ = "posix"
    __slots__ = ("_directory", "_inode", "_statuses", "_type", "name", "path")
    __class_getitem__: Any = classmethod(type(list[int]))

    def __init__(self, prefix: Any, directory: int | None, row: tuple[Any, int, int]) -> None:
        self.name, self._type, self._inode = row
        self.path = prefix + self.name
        self._directory = directory
        self._statuses: list[stat_result | None] = [None, None]

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"

    def __fspath__(self) -> Any:
        return self.path

    def inode(self) -> int:
        return self._inode

    def stat(self, *, follow_symlinks: bool = True) -> stat_result:
        follows = bool(follow_symlinks) and self.is_symlink()
        status = self._statuses[follows] or stat(self.path, dir_fd=self._directory, follow_symlinks=follows)
        self._statuses[follows] = status
        return status

    def _has_type(self, wanted: int, follow_symlinks: bool) -> bool:
        if self._type and not (follow_symlinks and self._type == S_IFLNK):
            return self._type == wanted
        try:
            return S_IFMT(self.stat(follow_symlinks=follow_symlinks).st_mode) == wanted
        except FileNotFoundError:
            return False

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return self._has_type(S_IFDIR, follow_symlinks)

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return self._has_type(S_IFREG, follow_symlinks)

    def is_symlink(self) -> bool:
        return self._has_type(S_IFLNK, False)

    def is_junction(self) -> bool:
        return False


class ScandirIterator:
    def __init__(self, entries: list[DirEntry]) -> None:
        self._entries = iter(entries)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> DirEntry:
        return next(self._entries)

    def close(self) -> None:
        self._entries = iter(())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()


def scandir(path: Any = None) -> ScandirIterator:
    path = "." if path is None else path
    rows = _read_directory("scandir", path)
    if isinstance(path, int):
        return ScandirIterator([DirEntry("", path, row) for row in rows])
    prefix = fspath(path)
    if not prefix.endswith(slash := like(prefix, "/")):
        prefix += slash
    return ScandirIterator([DirEntry(prefix, None, row) for row in rows])
