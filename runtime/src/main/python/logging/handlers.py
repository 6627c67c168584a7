"""Handlers that rotate or reopen files, hold records back or queue them."""

from __future__ import annotations

import copy
import os
import re
import time

from ._records import ERROR
from ._sinks import FileHandler, Handler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DAY = 86400
_WEEK_DAYS = "0123456"
# For each `when`: its length in seconds, and how much of the time a backup's name has.
_PERIODS = {
    "S": (1, "%Y-%m-%d_%H-%M-%S"), "M": (60, "%Y-%m-%d_%H-%M"), "H": (3600, "%Y-%m-%d_%H"), "D": (_DAY, "%Y-%m-%d"),
    "MIDNIGHT": (_DAY, "%Y-%m-%d"), **{f"W{day}": (7 * _DAY, "%Y-%m-%d") for day in _WEEK_DAYS},
}  # fmt: skip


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

    def _can_rotate(self) -> bool:
        """A device or a pipe is left where it is."""
        return os.path.isfile(self.baseFilename) or not os.path.exists(self.baseFilename)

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
        return is_full and self._can_rotate()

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


class TimedRotatingFileHandler(BaseRotatingHandler):
    """Moves the file to NAME.TIME at the end of each period."""

    def __init__(
        self, filename: Any, when: str = "h", interval: int = 1, backupCount: int = 0, encoding: str | None = None,
        delay: bool = False, utc: bool = False, atTime: Any = None, errors: str | None = None,
    ) -> None:  # fmt: skip
        super().__init__(filename, "a", encoding, delay, errors)
        self.when, self.backupCount, self.utc, self.atTime = when.upper(), backupCount, utc, atTime
        if self.when.startswith("W") and len(when) != 2:
            raise ValueError(f"You must specify a day for weekly rollover from 0 to 6 (0 is Monday): {self.when}")
        if self.when not in _PERIODS:
            what = "day specified for weekly rollover" if self.when.startswith("W") else "rollover interval specified"
            raise ValueError(f"Invalid {what}: {self.when}")
        seconds, self.suffix = _PERIODS[self.when]
        self.interval = seconds * interval
        stamp = re.sub("%.", r"\\d{2}", self.suffix.replace("%Y", r"\d{4}"))
        self.extMatch = re.compile(rf"(?<!\d){stamp}(?!\d)", re.ASCII)
        started = os.path.getmtime(self.baseFilename) if os.path.exists(self.baseFilename) else time.time()
        self.rolloverAt = self.computeRollover(int(started))

    def _fields(self, moment: int) -> time.struct_time:
        return time.gmtime(moment) if self.utc else time.localtime(moment)

    def _shifted(self, moment: int, seconds: int) -> int:
        """By that much on the wall clock, across any change to or from summer time."""
        later = moment + seconds
        corrected = later + self._fields(moment).tm_gmtoff - self._fields(later).tm_gmtoff
        return corrected if self._fields(corrected).tm_gmtoff == self._fields(later).tm_gmtoff else later

    def computeRollover(self, currentTime: int) -> int:
        if len(self.when) == 1:
            return currentTime + self.interval
        now, at = self._fields(currentTime), self.atTime
        wanted = _DAY if at is None else at.hour * 3600 + at.minute * 60 + at.second
        wait, weekday = wanted - (now.tm_hour * 3600 + now.tm_min * 60 + now.tm_sec), now.tm_wday
        if wait <= 0:
            wait, weekday = wait + _DAY, weekday + 1
        if self.when == "MIDNIGHT":
            return self._shifted(currentTime, wait + self.interval - _DAY)
        return self._shifted(currentTime, wait + (int(self.when[1]) - weekday) % 7 * _DAY + self.interval - 7 * _DAY)

    def shouldRollover(self, record: Any) -> bool:
        now = int(time.time())
        if now >= self.rolloverAt and not self._can_rotate():
            self.rolloverAt = self.computeRollover(now)
        return now >= self.rolloverAt

    def getFilesToDelete(self) -> list[str]:
        folder = os.path.dirname(self.baseFilename)
        backups = []
        for name in os.listdir(folder):
            stamps = [self.extMatch.match(name, start) for start in range(len(name))]
            expected = [self.rotation_filename(f"{self.baseFilename}.{stamp[0]}") for stamp in stamps if stamp]
            if name in map(os.path.basename, expected):
                backups.append(os.path.join(folder, name))
        return sorted(backups)[: max(len(backups) - self.backupCount, 0)]

    def doRollover(self) -> None:
        started = self._fields(self._shifted(self.rolloverAt, -self.interval))
        backup = self.rotation_filename(f"{self.baseFilename}.{time.strftime(self.suffix, started)}")
        if os.path.exists(backup):
            return
        self._close_file()
        self.rotate(self.baseFilename, backup)
        for path in self.getFilesToDelete() if self.backupCount > 0 else ():
            os.remove(path)
        if not self.delay:
            self.stream = self._open()
        self.rolloverAt = self.computeRollover(int(time.time()))


class WatchedFileHandler(FileHandler):
    """Opens the file anew after another program has moved or removed it."""

    def reopenIfNeeded(self) -> None:
        if self.stream is None:
            return
        path = self.baseFilename
        if not os.path.exists(path) or not os.path.samestat(os.stat(path), os.fstat(self.stream.fileno())):
            self._close_file()
            self.stream = self._open()

    def emit(self, record: Any) -> None:
        self.reopenIfNeeded()
        super().emit(record)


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
