"""The lines of several files, or of standard input, as one stream."""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "input", "close", "nextfile", "filename", "lineno", "filelineno", "fileno", "isfirstline", "isstdin", "FileInput",
    "hook_compressed", "hook_encoded",
]  # fmt: skip


class FileInput:
    """With `inplace`, standard output replaces each file while that is being read."""

    __class_getitem__: Any = classmethod(type(list[str]))

    def __init__(
        self, files: Any = None, inplace: bool = False, backup: str = "", *, mode: str = "r", openhook: Any = None,
        encoding: str | None = None, errors: str | None = None,
    ) -> None:  # fmt: skip
        if mode not in ("r", "rb"):
            raise ValueError("FileInput opening mode must be 'r' or 'rb'")
        if openhook and inplace:
            raise ValueError("FileInput cannot use an opening hook in inplace mode")
        if openhook and not callable(openhook):
            raise ValueError("FileInput openhook must be callable")
        names = (
            [os.fspath(files)] if isinstance(files, (str, os.PathLike)) else sys.argv[1:] if files is None else files
        )
        self._waiting = list(names) or ["-"]
        self._inplace, self._backup, self._mode = inplace, backup, mode
        self._open: Any = openhook or open
        self._text_options: dict[str, Any] = (
            {} if mode == "rb" or (openhook and not encoding) else {"encoding": encoding, "errors": errors}
        )
        self._file: Any = None
        self._filename: Any = None
        self._real_stdout: Any = None
        self._is_stdin = False
        self._lineno = self._filelineno = 0

    def __enter__(self) -> FileInput:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def __iter__(self) -> FileInput:
        return self

    def __next__(self) -> Any:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def _backup_name(self) -> Any:
        return os.fspath(self._filename) + (self._backup or ".bak")

    def _start(self, name: Any) -> None:
        self._is_stdin = name == "-"
        self._filename, self._filelineno = "<stdin>" if self._is_stdin else name, 0
        if self._is_stdin:
            self._file = getattr(sys.stdin, "buffer", sys.stdin) if self._mode == "rb" else sys.stdin
        elif self._inplace:
            os.replace(name, self._backup_name())
            self._file = open(self._backup_name(), self._mode, **self._text_options)
            self._real_stdout, sys.stdout = sys.stdout, open(name, self._mode.replace("r", "w"), **self._text_options)
            os.chmod(name, os.stat(self._backup_name()).st_mode)
        else:
            self._file = self._open(name, self._mode, **self._text_options)

    def readline(self) -> Any:
        while self._file is not None or self._waiting:
            if self._file is None:
                self._start(self._waiting.pop(0))
            line = self._file.readline()
            if line:
                self._lineno += 1
                self._filelineno += 1
                return line
            self.nextfile()
        return b"" if self._mode == "rb" else ""

    def nextfile(self) -> None:
        file, self._file = self._file, None
        if file is not None and not self._is_stdin:
            file.close()
        self._is_stdin = False
        if self._real_stdout is not None:
            output, sys.stdout, self._real_stdout = sys.stdout, self._real_stdout, None
            output.close()
            if not self._backup:
                os.unlink(self._backup_name())

    def close(self) -> None:
        self._waiting.clear()
        self.nextfile()

    def filename(self) -> Any:
        return self._filename

    def lineno(self) -> int:
        return self._lineno

    def filelineno(self) -> int:
        return self._filelineno

    def fileno(self) -> Any:
        try:
            return -1 if self._file is None else self._file.fileno()
        except ValueError:
            return -1

    def isfirstline(self) -> bool:
        return self._filelineno == 1

    def isstdin(self) -> bool:
        return self._is_stdin


_state: FileInput | None = None


def input(files: Any = None, inplace: bool = False, backup: str = "", **options: Any) -> FileInput:
    """A FileInput that the functions of this module then describe."""
    global _state
    if _state is not None and _state._file is not None:
        raise RuntimeError("input() already active")
    _state = FileInput(files, inplace, backup, **options)
    return _state


def close() -> None:
    global _state
    active, _state = _state, None
    if active is not None:
        active.close()


def _of_active(name: str) -> Any:
    def function() -> Any:
        if _state is None:
            raise RuntimeError("no active input()")
        return getattr(_state, name)()

    function.__name__ = function.__qualname__ = name
    return function


nextfile, filename, lineno, filelineno, fileno, isfirstline, isstdin = map(
    _of_active, "nextfile filename lineno filelineno fileno isfirstline isstdin".split()
)


def hook_compressed(filename: Any, mode: str, *, encoding: str | None = None, errors: str | None = None) -> Any:
    """Reads through gzip a file whose name ends in ".gz"."""
    import gzip

    extension = os.path.splitext(filename)[1]
    if extension == ".bz2":
        raise ModuleNotFoundError("No module named 'bz2'", name="bz2")
    stream: Any = gzip.open(filename, "rb") if extension == ".gz" else open(filename, "rb")
    return stream if "b" in mode else io.TextIOWrapper(stream, encoding=encoding, errors=errors)


def hook_encoded(encoding: str, errors: str | None = None) -> Any:
    return lambda filename, mode: open(filename, mode, encoding=encoding, errors=errors)
