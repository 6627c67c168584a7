"""Handlers: where records end up."""

from __future__ import annotations

import atexit
import os
import sys

from ._records import NOTSET, Filterer, Formatter, getLevelName, level_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_plain = Formatter()
_open_handlers: dict[int, Handler] = {}


class _Uncontended:
    """The lock of a handler. There is one thread, so it is always free."""

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        return True

    def release(self, *exc_info: object) -> None:
        """Has nobody to wake."""

    __enter__, __exit__ = acquire, release


class Handler(Filterer):
    lock: Any = _Uncontended()

    def __init__(self, level: Any = NOTSET) -> None:
        Filterer.__init__(self)
        self.name: str | None = None
        self.level = level_number(level)
        self.formatter: Any = None
        _open_handlers[id(self)] = self

    def get_name(self) -> str | None:
        return self.name

    def set_name(self, name: str) -> None:
        self.name = name

    def acquire(self) -> None:
        """There is one thread, so there is nothing to lock."""

    release = createLock = acquire

    def setLevel(self, level: Any) -> None:
        self.level = level_number(level)

    def setFormatter(self, fmt: Any) -> None:
        self.formatter = fmt

    def format(self, record: Any) -> Any:
        return (self.formatter or _plain).format(record)

    def handle(self, record: Any) -> Any:
        passed = self.filter(record)
        if passed:
            self.emit(record if passed is True else passed)
        return passed

    def emit(self, record: Any) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")

    def flush(self) -> None:
        """Writes out whatever is held back."""

    def close(self) -> None:
        _open_handlers.pop(id(self), None)

    def handleError(self, record: Any) -> None:
        import traceback

        if sys.modules["logging"].raiseExceptions and sys.stderr:
            report = f"Message: {record.msg!r}\nArguments: {record.args}\n"
            sys.stderr.write(f"--- Logging error ---\n{traceback.format_exc()}{report}")

    def _target(self) -> str:
        return ""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._target() and self._target() + ' '}({getLevelName(self.level)})>"


class NullHandler(Handler):
    def emit(self, record: Any) -> None:
        """Drops the record."""


class StreamHandler(Handler):
    terminator = "\n"
    __class_getitem__: Any = classmethod(type(list[str]))

    def __init__(self, stream: Any = None) -> None:
        Handler.__init__(self)
        self.stream = sys.stderr if stream is None else stream

    def setStream(self, stream: Any) -> Any:
        if stream is self.stream:
            return None
        self.flush()
        replaced, self.stream = self.stream, stream
        return replaced

    def flush(self) -> None:
        if hasattr(self.stream, "flush"):
            self.stream.flush()

    def emit(self, record: Any) -> None:
        try:
            self.stream.write(self.format(record) + self.terminator)
            self.flush()
        except RecursionError:
            raise
        except Exception:
            self.handleError(record)

    def _target(self) -> str:
        return str(getattr(self.stream, "name", ""))


class _StderrHandler(StreamHandler):
    """Writes to whatever sys.stderr is at the time."""

    stream: Any = property(lambda self: sys.stderr, lambda self, stream: None)


class FileHandler(StreamHandler):
    def __init__(
        self,
        filename: Any,
        mode: str = "a",
        encoding: str | None = None,
        delay: bool = False,
        errors: str | None = None,
    ) -> None:
        Handler.__init__(self)
        self.baseFilename = os.path.abspath(filename)
        self.mode, self.encoding, self.delay, self.errors = mode, encoding, delay, errors
        self.stream = None if delay else self._open()

    def _open(self) -> Any:
        return open(self.baseFilename, self.mode, encoding=self.encoding, errors=self.errors)

    def emit(self, record: Any) -> None:
        if self.stream is None and (self.mode != "w" or id(self) in _open_handlers):
            self.stream = self._open()
        if self.stream is not None:
            StreamHandler.emit(self, record)

    def _close_file(self) -> None:
        stream, self.stream = self.stream, None
        if stream is not None:
            stream.close()

    def close(self) -> None:
        Handler.close(self)
        self._close_file()

    def _target(self) -> str:
        return str(self.baseFilename)


def getHandlerByName(name: str) -> Handler | None:
    return next((handler for handler in reversed(_open_handlers.values()) if handler.name == name), None)


def getHandlerNames() -> frozenset[str]:
    return frozenset([handler.name for handler in _open_handlers.values() if handler.name])


@atexit.register
def shutdown() -> None:
    """Flushes and closes every handler, the newest first."""
    for handler in list(_open_handlers.values())[::-1]:
        try:
            if getattr(handler, "flushOnClose", True):
                handler.flush()
            handler.close()
        except (OSError, ValueError):
            continue  # its stream has been closed already
