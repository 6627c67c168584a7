"""Levels, records, and how they are filtered and formatted."""

from __future__ import annotations

import os
import time

from _collections_abc import Mapping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = 0, 10, 20, 30, 40, 50
BASIC_FORMAT = "%(levelname)s:%(name)s:%(message)s"

_level_names = {
    CRITICAL: "CRITICAL",
    ERROR: "ERROR",
    WARNING: "WARNING",
    INFO: "INFO",
    DEBUG: "DEBUG",
    NOTSET: "NOTSET",
}
_levels = {
    "CRITICAL": CRITICAL, "FATAL": CRITICAL, "ERROR": ERROR, "WARN": WARNING, "WARNING": WARNING, "INFO": INFO,
    "DEBUG": DEBUG, "NOTSET": NOTSET,
}  # fmt: skip
_started = time.time_ns()


def getLevelName(level: Any) -> Any:
    """The name of a number, or the number of a name."""
    return _level_names[level] if level in _level_names else _levels.get(level, f"Level {level}")


def getLevelNamesMapping() -> dict[str, int]:
    return dict(_levels)


def addLevelName(level: int, levelName: str) -> None:
    _level_names[level] = levelName
    _levels[levelName] = level


def level_number(level: Any) -> int:
    if not isinstance(level, (int, str)):
        raise TypeError(f"Level not an integer or a valid string: {level!r}")
    if isinstance(level, str) and level not in _levels:
        raise ValueError(f"Unknown level: {level!r}")
    return _levels[level] if isinstance(level, str) else level


class LogRecord:
    def __init__(
        self, name: Any, level: Any, pathname: str, lineno: int, msg: Any, args: Any, exc_info: Any,
        func: str | None = None, sinfo: str | None = None, **kwargs: Any,
    ) -> None:  # fmt: skip
        now = time.time_ns()
        self.name = name
        self.msg = msg
        self.args = args[0] if args and len(args) == 1 and isinstance(args[0], Mapping) and args[0] else args
        self.levelname = getLevelName(level)
        self.levelno = level
        self.pathname = pathname
        self.filename = str(pathname).rpartition("/")[2]
        self.module = self.filename.rpartition(".")[0] or self.filename
        self.exc_info = exc_info
        self.exc_text: str | None = None
        self.stack_info = sinfo
        self.lineno = lineno
        self.funcName = func
        self.created = now / 1e9
        self.msecs = float(now // 10**6 % 1000)
        self.relativeCreated = (now - _started) / 1e6
        self.thread = self.process = os.getpid()
        self.threadName, self.processName, self.taskName = "MainThread", "MainProcess", None

    def __repr__(self) -> str:
        return f'<LogRecord: {self.name}, {self.levelno}, {self.pathname}, {self.lineno}, "{self.msg}">'

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


class _Fields:
    """The attributes of a record as a mapping, without taking its __dict__."""

    def __init__(self, record: Any, defaults: dict[str, Any] | None) -> None:
        self.record = record
        self.defaults = defaults

    def __getitem__(self, name: str) -> Any:
        value = getattr(self.record, name, self)
        if value is not self:
            return value
        if not self.defaults or name not in self.defaults:
            raise ValueError(f"Formatting field not found in record: {name!r}")
        return self.defaults[name]


def _is_whole_field(text: str) -> bool:
    """Whether what follows a "%(" has a name, and a conversion after any flags, width and precision."""
    name, _, spec = text.partition(")")
    conversion = spec.lstrip("0#+- ").lstrip("0123456789.*")[:1]
    return name.replace("_", "a").isalnum() and conversion != "" and conversion.lower() in "diouxefgcrsa%"


class PercentStyle:
    default_format = "%(message)s"
    basic_format = BASIC_FORMAT
    _openers: tuple[str, ...] = ("%(",)

    def __init__(self, fmt: str | None, *, defaults: dict[str, Any] | None = None) -> None:
        self._fmt = fmt or self.default_format
        self._defaults = defaults

    def _mentions(self, field: str) -> bool:
        for opener in self._openers:
            if opener + field in self._fmt:
                return True
        return False

    def usesTime(self) -> bool:
        return self._mentions("asctime")

    def validate(self) -> None:
        if self._openers != PercentStyle._openers:
            if not self._mentions(""):
                raise ValueError("invalid format: no fields")
        elif not any(map(_is_whole_field, self._fmt.split("%(")[1:])):
            raise ValueError(f"Invalid format '{self._fmt}' for '%' style")

    def format(self, record: Any) -> str:
        return self._fmt % _Fields(record, self._defaults)


class StrFormatStyle(PercentStyle):
    default_format = "{message}"
    basic_format = "{levelname}:{name}:{message}"
    _openers = ("{",)

    def format(self, record: Any) -> str:
        return self._fmt.format_map(_Fields(record, self._defaults))


class StringTemplateStyle(PercentStyle):
    default_format = "${message}"
    basic_format = "${levelname}:${name}:${message}"
    _openers = ("$", "${")

    def format(self, record: Any) -> str:
        from string import Template

        return Template(self._fmt).substitute(_Fields(record, self._defaults))  # type: ignore[arg-type]


def style_class(style: str) -> type[PercentStyle]:
    styles = {"%": PercentStyle, "{": StrFormatStyle, "$": StringTemplateStyle}
    if style not in styles:
        raise ValueError("Style must be one of: %,{,$")
    return styles[style]


class Formatter:
    converter: Any = time.localtime
    default_time_format = "%Y-%m-%d %H:%M:%S"
    default_msec_format = "%s,%03d"
    _latest_moment: Any = None
    _latest_text = ""

    def __init__(
        self, fmt: str | None = None, datefmt: str | None = None, style: str = "%", validate: bool = True, *,
        defaults: dict[str, Any] | None = None,
    ) -> None:  # fmt: skip
        self._style = style_class(style)(fmt, defaults=defaults)
        if validate:
            self._style.validate()
        self._fmt = self._style._fmt
        self.datefmt = datefmt

    def usesTime(self) -> bool:
        return self._style.usesTime()

    def formatTime(self, record: Any, datefmt: str | None = None) -> str:
        template, convert = datefmt or self.default_time_format, self.converter
        # The clock's own conversions give one text for a whole second.
        moment = (record.created // 1, template, convert, time.tzname)
        if moment != self._latest_moment or (convert is not time.localtime and convert is not time.gmtime):
            self._latest_text = time.strftime(template, convert(record.created))
            self._latest_moment = moment
        text = self._latest_text
        return text if datefmt or not self.default_msec_format else self.default_msec_format % (text, record.msecs)

    def formatException(self, ei: Any) -> str:
        import traceback

        return "".join(traceback.format_exception(*ei)).removesuffix("\n")

    def formatStack(self, stack_info: str) -> str:
        return stack_info

    def formatMessage(self, record: Any) -> str:
        return self._style.format(record)

    def format(self, record: Any) -> str:
        record.message = record.getMessage()
        if self.usesTime():
            record.asctime = self.formatTime(record, self.datefmt)
        text = self.formatMessage(record)
        if record.exc_info and not record.exc_text:
            record.exc_text = self.formatException(record.exc_info)
        for addition in (record.exc_text, record.stack_info and self.formatStack(record.stack_info)):
            if addition:
                text = f"{text.removesuffix('\n')}\n{addition}"
        return text


class BufferingFormatter:
    def __init__(self, linefmt: Formatter | None = None) -> None:
        self.linefmt = linefmt or Formatter()

    def formatHeader(self, records: list[Any]) -> str:
        return ""

    def formatFooter(self, records: list[Any]) -> str:
        return ""

    def format(self, records: list[Any]) -> str:
        if not records:
            return ""
        return self.formatHeader(records) + "".join(map(self.linefmt.format, records)) + self.formatFooter(records)


class Filter:
    """Passes the records of one logger and of those below it."""

    def __init__(self, name: str = "") -> None:
        self.name = name

    def filter(self, record: Any) -> Any:
        return not self.name or (record.name + ".").startswith(self.name + ".")


class Filterer:
    def __init__(self) -> None:
        self.filters: list[Any] = []

    def addFilter(self, filter: Any) -> None:
        if filter not in self.filters:
            self.filters.append(filter)

    def removeFilter(self, filter: Any) -> None:
        if filter in self.filters:
            self.filters.remove(filter)

    def filter(self, record: Any) -> Any:
        """The record, or one that a filter put in its place, or False."""
        for test in self.filters:
            verdict = getattr(test, "filter", test)(record)
            if not verdict:
                return False
            if isinstance(verdict, LogRecord):
                record = verdict
        return record
