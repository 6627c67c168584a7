"""Handlers that rotate files, hold records back or queue them."""

from __future__ import annotations

import copy
import os

from ._records import ERROR
from ._sinks import FileHandler, Handler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BaseRotatingHandler(FileHandler):
    namer: Any = None
    rotator: Any = None

    def emit(self: Any, record: Any) -> None:
        try:
            if self.shouldRollover(record):
                self.doRollover()
            FileHandler.emit(self, record)
        except Exception:
            self.handleError(record)

    def rotation_filename(self, default_name: str) -> Any:
        return self.namer(default_name) if callable(self.namer) else default_name

    def rotate(self, source: str, dest: str) -> None:
        if callable(self.rotator):
            self.rotator(source, dest)
        elif os.path.exists(source):
            os.replace(source, dest)


class RotatingFileHandler(BaseRotatingHandler):
    """Moves the file to NAME.1, and so on, before it would reach `maxBytes`."""

    def __init__(
        self, filename: Any, mode: str = "a", maxBytes: int = 0, backupCount: int = 0, encoding: str | None = None,
        delay: bool = False, errors: str | None = None,
    ) -> None:  # fmt: skip
        super().__init__(filename, "a" if maxBytes > 0 else mode, encoding, delay, errors)
        self.maxBytes = maxBytes
        self.backupCount = backupCount

    def shouldRollover(self, record: Any) -> bool:
        if self.stream is None:
            self.stream = self._open()
        is_full = 0 < self.maxBytes <= self.stream.tell() + len(self.format(record)) + 1
        return is_full and (os.path.isfile(self.baseFilename) or not os.path.exists(self.baseFilename))

    def doRollover(self) -> None:
        self._close_file()
        backups = [self.rotation_filename(f"{self.baseFilename}.{age}") for age in range(self.backupCount, 0, -1)]
        for older, newer in zip(backups, backups[1:], strict=False):
            if os.path.exists(newer):
                os.replace(newer, older)
        if backups:
            self.rotate(self.baseFilename, backups[-1])
        if not self.delay:
            self.stream = self._open()


class BufferingHandler(Handler):
    def __init__(self, capacity: int) -> None:
        super().__init__()
        self.capacity = capacity
        self.buffer: list[Any] = []

    def shouldFlush(self, record: Any) -> bool:
        return len(self.buffer) >= self.capacity

    def emit(self, record: Any) -> None:
        self.buffer.append(record)
        if self.shouldFlush(record):
            self.flush()

    def flush(self) -> None:
        self.buffer.clear()

    def close(self) -> None:
        if getattr(self, "flushOnClose", True):
            self.flush()
        super().close()


class MemoryHandler(BufferingHandler):
    """Passes records on to `target` when there are enough, or when one is serious."""

    def __init__(self, capacity: int, flushLevel: int = ERROR, target: Any = None, flushOnClose: bool = True) -> None:
        super().__init__(capacity)
        self.flushLevel, self.target, self.flushOnClose = flushLevel, target, flushOnClose

    def setTarget(self, target: Any) -> None:
        self.target = target

    def shouldFlush(self, record: Any) -> bool:
        return super().shouldFlush(record) or record.levelno >= self.flushLevel

    def flush(self) -> None:
        while self.target and self.buffer:
            self.target.handle(self.buffer.pop(0))


class QueueHandler(Handler):
    def __init__(self, queue: Any) -> None:
        super().__init__()
        self.queue = queue

    def prepare(self, record: Any) -> Any:
        """A copy that holds only text."""
        text = self.format(record)
        plain = copy.copy(record)
        plain.message = plain.msg = text
        plain.args = plain.exc_info = plain.exc_text = plain.stack_info = None
        return plain

    def enqueue(self, record: Any) -> None:
        self.queue.put_nowait(record)

    def emit(self, record: Any) -> None:
        try:
            self.enqueue(self.prepare(record))
        except Exception:
            self.handleError(record)
