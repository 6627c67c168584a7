"""Temporary files and folders."""

from __future__ import annotations

import atexit as _atexit
import io as _io
import os as _os
import shutil as _shutil
from errno import EEXIST, ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Self

__all__ = [
    "TMP_MAX", "NamedTemporaryFile", "SpooledTemporaryFile", "TemporaryDirectory", "TemporaryFile", "gettempdir",
    "gettempdirb", "gettempprefix", "gettempprefixb", "mkdtemp", "mkstemp", "mktemp", "tempdir",
]  # fmt: skip

TMP_MAX = 238328
template = "tmp"
tempdir: Any = None

_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"
_NEW_FILE = _os.O_RDWR | _os.O_CREAT | _os.O_EXCL | _os.O_NOFOLLOW

# For each path that is still to be removed: the process that made it, and how to remove it.
_leftovers: dict[Any, tuple[int, Callable[[Any], object]]] = {}


def _remove(path: Any) -> None:
    if path in _leftovers:
        _, remove = _leftovers.pop(path)
        if _os.path.lexists(path):
            remove(path)


@_atexit.register
def _remove_leftovers() -> None:
    for path, (owner, _) in list(_leftovers.items()):
        if owner == _os.getpid():
            _remove(path)


def gettempprefix() -> str:
    return template


def gettempprefixb() -> bytes:
    return _os.fsencode(template)


def gettempdir() -> str:
    global tempdir
    if tempdir is None:
        settings = [path for name in ("TMPDIR", "TEMP", "TMP") if (path := _os.getenv(name))]
        candidates = [*settings, "/tmp", "/var/tmp", "/usr/tmp", _os.curdir]
        usable = [path for path in candidates if _os.path.isdir(path) and _os.access(path, _os.W_OK | _os.X_OK)]
        if not usable:
            raise FileNotFoundError(ENOENT, f"No usable temporary directory found in {candidates}")
        tempdir = _os.path.abspath(usable[0])
    return _os.fsdecode(tempdir)


def gettempdirb() -> bytes:
    return _os.fsencode(gettempdir())


def _create(suffix: Any, prefix: Any, folder: Any, make: Callable[[Any], Any]) -> tuple[Any, Any]:
    """Calls `make` on random names until one is free. Gives its result and the name."""
    kinds = {isinstance(_os.fspath(given), bytes) for given in (suffix, prefix, folder) if given is not None}
    if len(kinds) > 1:
        raise TypeError("Can't mix bytes and non-bytes in path components.")
    start = _os.path.join(
        _os.path.abspath(gettempdir() if folder is None else _os.fsdecode(folder)),
        template if prefix is None else _os.fsdecode(prefix),
    )
    for _ in range(TMP_MAX):
        text = start + "".join([_LETTERS[byte % len(_LETTERS)] for byte in _os.urandom(8)]) + _os.fsdecode(suffix or "")
        path = _os.fsencode(text) if True in kinds else text
        try:
            return make(path), path
        except FileExistsError:
            continue
    raise FileExistsError(EEXIST, "No usable temporary file name found")


def mkstemp(suffix: Any = None, prefix: Any = None, dir: Any = None, text: bool = False) -> tuple[int, Any]:
    return _create(suffix, prefix, dir, lambda path: _os.open(path, _NEW_FILE, 0o600))


def mkdtemp(suffix: Any = None, prefix: Any = None, dir: Any = None) -> Any:
    return _create(suffix, prefix, dir, lambda path: _os.mkdir(path, 0o700))[1]


def _require_free(path: Any) -> None:
    if _os.path.lexists(path):
        raise FileExistsError


def mktemp(suffix: str = "", prefix: str = template, dir: Any = None) -> Any:
    return _create(suffix, prefix, dir, _require_free)[1]


class _TemporaryFileWrapper:
    def __init__(self, file: Any, name: Any, delete: bool = True, delete_on_close: bool = True) -> None:
        self.file = file
        self.name = name
        self._deletes_on_close = delete_on_close
        if delete:
            _leftovers[name] = _os.getpid(), _os.unlink

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__dict__["file"], name)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.file)

    def __enter__(self) -> Self:
        self.file.__enter__()
        return self

    def __exit__(self, *details: object) -> None:
        self._deletes_on_close = True
        self.close()

    def close(self) -> None:
        try:
            self.file.close()
        finally:
            if self._deletes_on_close:
                _remove(self.name)


def NamedTemporaryFile(
    mode: str = "w+b",
    buffering: int = -1,
    encoding: str | None = None,
    newline: str | None = None,
    suffix: Any = None,
    prefix: Any = None,
    dir: Any = None,
    delete: bool = True,
    *,
    errors: str | None = None,
    delete_on_close: bool = True,
) -> _TemporaryFileWrapper:
    descriptor, name = mkstemp(suffix, prefix, dir)
    try:
        file = open(name, mode, buffering, encoding, errors, newline, opener=lambda *_: _os.dup(descriptor))
    except BaseException:
        _os.unlink(name)
        raise
    finally:
        _os.close(descriptor)
    return _TemporaryFileWrapper(file, name, delete, delete_on_close)


def TemporaryFile(
    mode: str = "w+b",
    buffering: int = -1,
    encoding: str | None = None,
    newline: str | None = None,
    suffix: Any = None,
    prefix: Any = None,
    dir: Any = None,
    *,
    errors: str | None = None,
) -> Any:
    descriptor, name = mkstemp(suffix, prefix, dir)
    _os.unlink(name)
    return open(descriptor, mode, buffering, encoding, errors, newline)


class SpooledTemporaryFile:
    """A file that stays in memory until it outgrows `max_size`, or something asks for its descriptor."""

    __class_getitem__: Any = classmethod(type(list[int]))

    def __init__(
        self,
        max_size: int = 0,
        mode: str = "w+b",
        buffering: int = -1,
        encoding: str | None = None,
        newline: str | None = None,
        suffix: Any = None,
        prefix: Any = None,
        dir: Any = None,
        *,
        errors: str | None = None,
    ) -> None:
        self._memory = _io.BytesIO()
        self._file: Any = self._memory if "b" in mode else _io.TextIOWrapper(self._memory, encoding, errors, newline)
        self._open = lambda: TemporaryFile(mode, buffering, encoding, newline, suffix, prefix, dir, errors=errors)
        self._max_size = max_size
        self._rolled = False
        self.mode = mode
        self.name = None

    def rollover(self) -> None:
        if self._rolled:
            return
        position = self._file.tell()
        file = self._open()
        getattr(file, "buffer", file).write(self._memory.getvalue())
        file.seek(position)
        self._file, self._rolled, self.mode, self.name = file, True, file.mode, file.name

    def fileno(self) -> Any:
        self.rollover()
        return self._file.fileno()

    def write(self, s: Any) -> Any:
        count = self._file.write(s)
        if not self._rolled and 0 < self._max_size < self._file.tell():
            self.rollover()
        return count

    def writelines(self, iterable: Any) -> None:
        for line in iterable:
            self.write(line)

    def truncate(self, size: int | None = None) -> Any:
        if size is not None and size > self._max_size:
            self.rollover()
        return self._file.truncate(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__dict__["_file"], name)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._file)

    def __enter__(self) -> Self:
        if self._file.closed:
            raise ValueError("Cannot enter context with closed file")
        return self

    def __exit__(self, *details: object) -> None:
        self._file.close()


def _unlock(folder: Any) -> None:
    """Gives the owner back the right to list and empty every folder of a tree."""
    _os.chmod(folder, 0o700)
    for entry in _os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            _unlock(entry.path)


class TemporaryDirectory:
    __class_getitem__: Any = classmethod(type(list[int]))

    def __init__(
        self,
        suffix: Any = None,
        prefix: Any = None,
        dir: Any = None,
        ignore_cleanup_errors: bool = False,
        *,
        delete: bool = True,
    ) -> None:
        self.name = mkdtemp(suffix, prefix, dir)
        self._ignores_errors = ignore_cleanup_errors
        self._deletes = delete
        if delete:
            _leftovers[self.name] = _os.getpid(), lambda _: self.cleanup()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"

    def __enter__(self) -> Any:
        return self.name

    def __exit__(self, *details: object) -> None:
        if self._deletes:
            self.cleanup()

    def cleanup(self) -> None:
        _leftovers.pop(self.name, None)
        _shutil.rmtree(self.name, ignore_errors=True)
        try:
            if _os.path.isdir(self.name) and not _os.path.islink(self.name):
                _unlock(self.name)
                _shutil.rmtree(self.name)
        except OSError:
            if not self._ignores_errors:
                raise
