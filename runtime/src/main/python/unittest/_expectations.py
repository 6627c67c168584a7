"""The context managers behind assertRaises, assertWarns and assertLogs."""

from __future__ import annotations

import re
import warnings
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LoggingWatcher = namedtuple("LoggingWatcher", "records output")


def _is_kind_of(expected: Any, base: type) -> bool:
    if isinstance(expected, tuple):
        return all([_is_kind_of(item, base) for item in expected])
    return isinstance(expected, type) and issubclass(expected, base)


class _Expectation:
    base: type = BaseException
    wanted = "an exception type or tuple of exception types"

    def __init__(self, test: Any, expected: Any, pattern: Any = None) -> None:
        self.test = test
        self.expected = expected
        self.pattern = None if pattern is None else re.compile(pattern)
        self.msg = None
        self.culprit = ""

    def apply(self: Any, assertion: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Watches a call if one is given; otherwise returns itself, to watch a block."""
        if not _is_kind_of(self.expected, self.base):
            raise TypeError(f"{assertion}() arg 1 must be {self.wanted}")
        if args:
            self.culprit = f" by {getattr(args[0], '__name__', args[0])}"
            with self:
                args[0](*args[1:], **kwargs)
            return None
        self.msg = kwargs.pop("msg", None)
        for name in kwargs:
            raise TypeError(f"{name!r} is an invalid keyword argument for this function")
        return self

    def fail_for_lack(self, verb: str) -> None:
        self.test._fail(self.msg, f"{getattr(self.expected, '__name__', self.expected)} not {verb}{self.culprit}")

    def matches(self, happening: Any) -> bool:
        return self.pattern is None or self.pattern.search(str(happening)) is not None

    def fail_for_text(self: Any, happening: Any) -> None:
        self.test._fail(self.msg, f'"{self.pattern.pattern}" does not match "{happening}"')


class RaisesContext(_Expectation):
    def __enter__(self) -> RaisesContext:
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        if kind is None:
            self.fail_for_lack("raised")
        if not issubclass(kind, self.expected):
            return False
        self.exception = error.with_traceback(None)
        if not self.matches(error):
            self.fail_for_text(error)
        return True


class WarnsContext(_Expectation):
    base = Warning
    wanted = "a warning type or tuple of warning types"

    def __enter__(self) -> WarnsContext:
        self.catcher = warnings.catch_warnings(record=True)
        self.warnings: Any = self.catcher.__enter__()
        warnings.simplefilter("always", self.expected)
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self.catcher.__exit__(kind, error, traceback)
        if kind is not None:
            return
        candidates = [entry for entry in self.warnings if isinstance(entry.message, self.expected)]
        for entry in candidates:
            if self.matches(entry.message):
                self.warning, self.filename, self.lineno = entry.message, entry.filename, entry.lineno
                return
        if candidates:
            self.fail_for_text(candidates[0].message)
        self.fail_for_lack("triggered")


class LogsContext:
    def __init__(self, test: Any, logger: Any, level: Any, wants_logs: bool) -> None:
        import logging

        self.test = test
        self.logger = logger if isinstance(logger, logging.Logger) else logging.getLogger(logger)
        self.wants_logs = wants_logs
        self.watcher = LoggingWatcher([], [])
        self.handler = logging.Handler(level or logging.INFO)
        self.handler.setFormatter(logging.Formatter(logging.BASIC_FORMAT))
        self.handler.emit = self.record  # type: ignore[method-assign]
        self.level_name = logging.getLevelName(self.handler.level)

    def record(self, record: Any) -> None:
        self.watcher.records.append(record)
        self.watcher.output.append(self.handler.format(record))

    def configure(self, handlers: list[Any], level: int, propagate: bool) -> None:
        self.logger.handlers, self.logger.propagate = handlers, propagate
        self.logger.setLevel(level)

    def __enter__(self) -> LoggingWatcher | None:
        self.saved = self.logger.handlers, self.logger.level, self.logger.propagate
        self.configure([self.handler], self.handler.level, False)
        return self.watcher if self.wants_logs else None

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self.configure(*self.saved)
        if kind is None and self.wants_logs and not self.watcher.records:
            self.test.fail(f"no logs of level {self.level_name} or higher triggered on {self.logger.name}")
        if kind is None and not self.wants_logs and self.watcher.records:
            self.test.fail(f"Unexpected logs found: {self.watcher.output!r}")
