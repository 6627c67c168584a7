"""Paths that act on the file system."""

from __future__ import annotations

import os
import stat
from glob import has_magic
from os._environment import find_account
from os._status import file_type
from os._trees import is_folder, visit

from ._pure import PurePath, PurePosixPath, PureWindowsPath, matches_part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Self


class UnsupportedOperation(NotImplementedError):
    __module__ = "pathlib._abc"


def _entries(folder: str) -> list[os.DirEntry]:
    try:
        return list(os.scandir(folder))
    except OSError:
        return []


def _descend(top: str, folders_only: bool, follows_links: bool) -> Iterator[str]:
    """The matches of `**`: a folder and everything below it."""
    yield top
    stack = [top]
    while stack:
        for entry in _entries(stack.pop()):
            descends = is_folder(entry, follows_links)
            if descends or not folders_only:
                yield entry.path
            if descends:
                stack.append(entry.path)


def _select(path: str, parts: tuple[str, ...], case_sensitive: bool | None, follows_links: bool) -> Iterator[str]:
    """The paths that the parts of a pattern lead to. An empty last part asks for a folder."""
    if not parts:
        yield path
        return
    part, rest = parts[0], parts[1:]
    found: Any
    if part == "**":
        found = _descend(path, bool(rest), follows_links) if os.path.isdir(path) else ()
    elif part in ("", "..") or (case_sensitive is None and not has_magic(part)):
        found = filter(os.path.lexists, [os.path.join(path, part)])
    else:
        named = [entry for entry in _entries(path) if matches_part(entry.name, part, case_sensitive is not False)]
        found = [entry.path for entry in named if not rest or is_folder(entry, True)]
    for each in found:
        yield from _select(each, rest, case_sensitive, follows_links)


def _account_name(file: str, number: int, complaint: str) -> str:
    account = find_account(file, 2, number)
    if account is None:
        raise KeyError(f"{complaint} not found: {number}")
    return account[0]


class Path(PurePath):
    __module__ = "pathlib._local"
    __slots__ = ()

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        return object.__new__(PosixPath if cls is Path else cls)

    @classmethod
    def cwd(cls) -> Self:
        return cls(os.getcwd())

    @classmethod
    def home(cls) -> Self:
        return cls("~").expanduser()

    @classmethod
    def from_uri(cls, uri: str) -> Self:
        if not uri.startswith("file:"):
            raise ValueError(f"URI does not start with 'file:': {uri!r}")
        location = uri.removeprefix("file:")
        if location.startswith(("///", "//localhost/")):
            location = location[location.index("/", 2) :]
        name, *escaped = os.fsencode(location).split(b"%")
        for piece in escaped:
            is_code = len(piece) >= 2 and not piece[:2].strip(b"0123456789abcdefABCDEF")
            name += bytes([int(piece[:2], 16)]) + piece[2:] if is_code else b"%" + piece
        path = cls(os.fsdecode(name))
        if not path.is_absolute():
            raise ValueError(f"URI is not absolute: {uri!r}")
        return path

    def absolute(self) -> Self:
        return self if self.is_absolute() else self.with_segments(os.getcwd(), self)

    def resolve(self, strict: bool = False) -> Self:
        return self.with_segments(os.path.realpath(self, strict=strict))

    def expanduser(self) -> Self:
        if not str(self).startswith("~"):
            return self
        expanded = os.path.expanduser(self)
        if expanded.startswith("~"):
            raise RuntimeError("Could not determine home directory.")
        return self.with_segments(expanded)

    def readlink(self) -> Self:
        return self.with_segments(os.readlink(self))

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return os.stat(self, follow_symlinks=follow_symlinks)

    def lstat(self) -> os.stat_result:
        return self.stat(follow_symlinks=False)

    def exists(self, *, follow_symlinks: bool = True) -> bool:
        return file_type(self, follow_symlinks) != 0

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return file_type(self, follow_symlinks) == stat.S_IFDIR

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return file_type(self, follow_symlinks) == stat.S_IFREG

    def is_symlink(self) -> bool:
        return os.path.islink(self)

    def is_junction(self) -> bool:
        return os.path.isjunction(self)

    def is_mount(self) -> bool:
        return os.path.ismount(self)

    def is_block_device(self) -> bool:
        return file_type(self) == stat.S_IFBLK

    def is_char_device(self) -> bool:
        return file_type(self) == stat.S_IFCHR

    def is_fifo(self) -> bool:
        return file_type(self) == stat.S_IFIFO

    def is_socket(self) -> bool:
        return file_type(self) == stat.S_IFSOCK

    def samefile(self, other_path: Any) -> bool:
        return os.path.samefile(self, other_path)

    def owner(self, *, follow_symlinks: bool = True) -> str:
        return _account_name("/etc/passwd", self.stat(follow_symlinks=follow_symlinks).st_uid, "getpwuid(): uid")

    def group(self, *, follow_symlinks: bool = True) -> str:
        return _account_name("/etc/group", self.stat(follow_symlinks=follow_symlinks).st_gid, "getgrgid(): gid")

    def open(
        self,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
    ) -> Any:
        return open(self, mode, buffering, encoding, errors, newline)

    def read_bytes(self) -> Any:
        with self.open("rb") as file:
            return file.read()

    def read_text(self, encoding: str | None = None, errors: str | None = None, newline: str | None = None) -> Any:
        with self.open("r", encoding=encoding, errors=errors, newline=newline) as file:
            return file.read()

    def write_bytes(self, data: Any) -> Any:
        view = memoryview(data)  # fails before the file is emptied
        with self.open("wb") as file:
            return file.write(view)

    def write_text(
        self, data: str, encoding: str | None = None, errors: str | None = None, newline: str | None = None
    ) -> Any:
        if not isinstance(data, str):
            raise TypeError(f"data must be str, not {type(data).__name__}")
        with self.open("w", encoding=encoding, errors=errors, newline=newline) as file:
            return file.write(data)

    def iterdir(self) -> Iterator[Self]:
        return map(self.joinpath, os.listdir(self))

    def glob(
        self, pattern: Any, *, case_sensitive: bool | None = None, recurse_symlinks: bool = False
    ) -> Iterator[Self]:
        parsed = self._coerce(pattern)
        if parsed.anchor:
            raise NotImplementedError("Non-relative patterns are unsupported")
        if not parsed.parts:
            raise ValueError(f"Unacceptable pattern: {parsed!r}")
        parts = parsed.parts + ("",) * os.fspath(pattern).endswith("/")
        found: Any = _select(str(self), parts, case_sensitive, recurse_symlinks)
        return map(self.with_segments, dict.fromkeys(found) if parts.count("**") > 1 else found)

    def rglob(
        self, pattern: Any, *, case_sensitive: bool | None = None, recurse_symlinks: bool = False
    ) -> Iterator[Self]:
        return self.glob(os.path.join("**", pattern), case_sensitive=case_sensitive, recurse_symlinks=recurse_symlinks)

    def walk(
        self, top_down: bool = True, on_error: Callable[[OSError], object] | None = None, follow_symlinks: bool = False
    ) -> Iterator[tuple[Self, list[str], list[str]]]:
        for folder, folders, files in visit(
            self, top_down, on_error, follow_symlinks, links_are_folders=follow_symlinks
        ):
            yield self.with_segments(folder), folders, files

    def touch(self, mode: int = 0o666, exist_ok: bool = True) -> None:
        if exist_ok and self.exists():
            os.utime(self)
        else:
            os.close(os.open(self, os.O_CREAT | os.O_WRONLY | (0 if exist_ok else os.O_EXCL), mode))

    def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
        if parents and self.parent != self and not self.parent.exists():
            self.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.mkdir(self, mode)
        except OSError:
            if not (exist_ok and self.is_dir()):
                raise

    def chmod(self, mode: int, *, follow_symlinks: bool = True) -> None:
        os.chmod(self, mode, follow_symlinks=follow_symlinks)

    def lchmod(self, mode: int) -> None:
        self.chmod(mode, follow_symlinks=False)

    def unlink(self, missing_ok: bool = False) -> None:
        try:
            os.unlink(self)
        except FileNotFoundError:
            if not missing_ok:
                raise

    def rmdir(self) -> None:
        os.rmdir(self)

    def rename(self, target: Any) -> Self:
        os.rename(self, target)
        return self.with_segments(target)

    def replace(self, target: Any) -> Self:
        os.replace(self, target)
        return self.with_segments(target)

    def symlink_to(self, target: Any, target_is_directory: bool = False) -> None:
        os.symlink(target, self, target_is_directory)

    def hardlink_to(self, target: Any) -> None:
        os.link(target, self)


class PosixPath(Path, PurePosixPath):
    __module__ = "pathlib._local"
    __slots__ = ()


class WindowsPath(Path, PureWindowsPath):
    __module__ = "pathlib._local"
    __slots__ = ()

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        raise UnsupportedOperation(f"cannot instantiate {cls.__name__!r} on your system")
