"""Logging."""

from __future__ import annotations

import sys

from _callers import file_of, noted_caller

from ._records import (
    BASIC_FORMAT, CRITICAL, DEBUG, ERROR, INFO, NOTSET, WARNING, BufferingFormatter, Filter, Filterer, Formatter,
    LogRecord, addLevelName, getLevelName, getLevelNamesMapping, level_number, style_class,
)  # fmt: skip
from ._sinks import (
    FileHandler, Handler, NullHandler, StreamHandler, _StderrHandler, getHandlerByName, getHandlerNames, shutdown,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "BASIC_FORMAT", "BufferingFormatter", "CRITICAL", "DEBUG", "ERROR", "FATAL", "FileHandler", "Filter", "Formatter",
    "Handler", "INFO", "LogRecord", "Logger", "LoggerAdapter", "NOTSET", "NullHandler", "StreamHandler", "WARN",
    "WARNING", "addLevelName", "basicConfig", "captureWarnings", "critical", "debug", "disable", "error", "exception",
    "fatal", "getLevelName", "getLogger", "getLoggerClass", "info", "log", "makeLogRecord", "setLoggerClass",
    "shutdown", "warn", "warning", "getLogRecordFactory", "setLogRecordFactory", "lastResort", "raiseExceptions",
    "getLevelNamesMapping", "getHandlerByName", "getHandlerNames",
]  # fmt: skip

for _class in (FileHandler, Filter, Formatter, Handler, LogRecord, NullHandler, StreamHandler):
    _class.__module__ = __name__

FATAL, WARN = CRITICAL, WARNING
raiseExceptions = True
lastResort: Any = _StderrHandler()
lastResort.setLevel(WARNING)


class _Levelled:
    """A method for each level, in terms of `log`."""

    def _at(self, level: int, msg: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.log(level, msg, *args, **kwargs)  # type: ignore[attr-defined]

    def debug(self, msg: Any, *args: Any, **kwargs: Any) -> None:
        self._at(DEBUG, msg, args, kwargs)

    def info(self, msg: Any, *args: Any, **kwargs: Any) -> None:
        self._at(INFO, msg, args, kwargs)

    def warning(self, msg: Any, *args: Any, **kwargs: Any) -> None:
        self._at(WARNING, msg, args, kwargs)

    def error(self, msg: Any, *args: Any, **kwargs: Any) -> None:
        self._at(ERROR, msg, args, kwargs)

    def exception(self, msg: Any, *args: Any, exc_info: Any = True, **kwargs: Any) -> None:
        self.error(msg, *args, exc_info=exc_info, **kwargs)

    def critical(self, msg: Any, *args: Any, **kwargs: Any) -> None:
        self._at(CRITICAL, msg, args, kwargs)

    warn, fatal = warning, critical


class Manager:
    """The tree of loggers."""

    def __init__(self) -> None:
        self.loggerDict: dict[str, Logger] = {}
        self.disable = NOTSET
        self.loggerClass: Any = None
        self.logRecordFactory: Any = LogRecord

    def _parent_of(self, name: str) -> Logger:
        while name := name.rpartition(".")[0]:
            if name in self.loggerDict:
                return self.loggerDict[name]
        return root

    def getLogger(self, name: str) -> Logger:
        if not isinstance(name, str):
            raise TypeError("A logger name must be a string")
        if name not in self.loggerDict:
            self.loggerDict[name] = (self.loggerClass or Logger)(name)
            for known, logger in self.loggerDict.items():
                if (known + ".").startswith(name + "."):
                    logger.parent = self._parent_of(known)
        return self.loggerDict[name]


class Logger(Filterer, _Levelled):
    manager = Manager()
    root: Logger

    def __init__(self, name: str, level: Any = NOTSET) -> None:
        Filterer.__init__(self)
        self.name = name
        self.level = level_number(level)
        self.parent: Logger | None = None
        self.propagate = True
        self.handlers: list[Any] = []
        self.disabled = False

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} ({getLevelName(self.getEffectiveLevel())})>"

    def __reduce__(self) -> tuple[Any, ...]:
        return getLogger, (self.name,)

    def setLevel(self, level: Any) -> None:
        self.level = level_number(level)

    def getEffectiveLevel(self) -> int:
        logger = self
        while not logger.level and logger.parent is not None:
            logger = logger.parent
        return logger.level

    def isEnabledFor(self, level: int) -> bool:
        return not self.disabled and level > self.manager.disable and level >= self.getEffectiveLevel()

    def getChild(self, suffix: str) -> Logger:
        return self.manager.getLogger(suffix if self is root else f"{self.name}.{suffix}")

    def getChildren(self) -> set[Logger]:
        own = "" if self is root else self.name
        return {logger for name, logger in self.manager.loggerDict.items() if name.rpartition(".")[0] == own}

    def addHandler(self, hdlr: Any) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Any) -> None:
        if hdlr in self.handlers:
            self.handlers.remove(hdlr)

    def _reachable_handlers(self) -> list[Any]:
        handlers: list[Any] = []
        logger: Logger | None = self
        while logger is not None:
            handlers += logger.handlers
            logger = logger.parent if logger.propagate else None
        return handlers

    def hasHandlers(self) -> bool:
        return bool(self._reachable_handlers())

    def log(self, level: int, msg: Any, *args: Any, **kwargs: Any) -> None:
        if not isinstance(level, int):
            raise TypeError("level must be an integer")
        self._at(level, msg, args, kwargs)

    def _at(self, level: int, msg: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if self.isEnabledFor(level):
            self._log(level, msg, args, **kwargs)

    def _log(
        self, level: int, msg: Any, args: Any, exc_info: Any = None, extra: Any = None, stack_info: bool = False,
        stacklevel: int = 1,
    ) -> None:  # fmt: skip
        if isinstance(exc_info, BaseException):
            exc_info = type(exc_info), exc_info, exc_info.__traceback__
        elif exc_info and not isinstance(exc_info, tuple):
            exc_info = sys.exc_info()
        file, line, function, stack = self.findCaller(stack_info, stacklevel)
        self.handle(self.makeRecord(self.name, level, file, line, msg, args, exc_info, function, extra, stack))

    def findCaller(self, stack_info: bool = False, stacklevel: int = 1) -> tuple[str, int, str, str | None]:
        caller = noted_caller() if stacklevel <= 1 else None
        if caller is None:
            return "(unknown file)", 0, "(unknown function)", None
        return file_of(caller[0]), caller[1], caller[2], None

    def makeRecord(
        self, name: str, level: int, fn: str, lno: int, msg: Any, args: Any, exc_info: Any, func: str | None = None,
        extra: Any = None, sinfo: str | None = None,
    ) -> Any:  # fmt: skip
        record = getLogRecordFactory()(name, level, fn, lno, msg, args, exc_info, func, sinfo)
        for key in () if extra is None else extra:
            if key in ("message", "asctime") or key in vars(record):
                raise KeyError(f"Attempt to overwrite {key!r} in LogRecord")
            vars(record)[key] = extra[key]
        return record

    def handle(self, record: Any) -> None:
        passed = not self.disabled and self.filter(record)
        if passed:
            self.callHandlers(record if passed is True else passed)

    def callHandlers(self, record: Any) -> None:
        for handler in self._reachable_handlers() or filter(None, [lastResort]):
            if record.levelno >= handler.level:
                handler.handle(record)


class RootLogger(Logger):
    def __init__(self, level: Any) -> None:
        super().__init__("root", level)


root = Logger.root = RootLogger(WARNING)


class LoggerAdapter(_Levelled):
    """Adds context to what is logged through it."""

    __class_getitem__: Any = classmethod(type(list[str]))

    def __init__(self, logger: Any, extra: Any = None, merge_extra: bool = False) -> None:
        self.logger, self.extra, self.merge_extra = logger, extra, merge_extra

    def __getattr__(self, name: str) -> Any:
        if name not in ("name", "manager", "isEnabledFor", "setLevel", "getEffectiveLevel", "hasHandlers", "_log"):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return getattr(self.logger, name)

    def __repr__(self) -> str:
        return Logger.__repr__(self)  # type: ignore[arg-type]

    def process(self, msg: Any, kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        kwargs["extra"] = {**self.extra, **kwargs["extra"]} if self.merge_extra and "extra" in kwargs else self.extra
        return msg, kwargs

    def log(self, level: int, msg: Any, *args: Any, **kwargs: Any) -> None:
        if self.isEnabledFor(level):
            msg, kwargs = self.process(msg, kwargs)
            self.logger.log(level, msg, *args, **kwargs)


def getLogger(name: str | None = None) -> Logger:
    return root if not name or name == root.name else Logger.manager.getLogger(name)


def getLoggerClass() -> Any:
    return Logger.manager.loggerClass or Logger


def setLoggerClass(klass: type) -> None:
    if not issubclass(klass, Logger):
        raise TypeError("logger not derived from logging.Logger: " + klass.__name__)
    Logger.manager.loggerClass = klass


def getLogRecordFactory() -> Any:
    return Logger.manager.logRecordFactory


def setLogRecordFactory(factory: Any) -> None:
    Logger.manager.logRecordFactory = factory


def makeLogRecord(dict: dict[str, Any]) -> Any:
    record = getLogRecordFactory()(None, None, "", 0, "", (), None, None)
    vars(record).update(dict)
    return record


def disable(level: Any = CRITICAL) -> None:
    Logger.manager.disable = level_number(level)


def basicConfig(
    *, filename: Any = None, filemode: str = "a", format: str | None = None, datefmt: str | None = None,
    style: str = "%", level: Any = None, stream: Any = None, handlers: Any = None, force: bool = False,
    encoding: str | None = None, errors: str | None = "backslashreplace", **unknown: Any,
) -> None:  # fmt: skip
    """Gives the root logger a handler, unless it has one."""
    while force and root.handlers:
        root.handlers.pop().close()
    if root.handlers:
        return
    if handlers is not None and (stream, filename) != (None, None):
        raise ValueError("'stream' or 'filename' should not be specified together with 'handlers'")
    if stream is not None and filename is not None:
        raise ValueError("'stream' and 'filename' should not be specified together")
    if handlers is None:
        handlers = [FileHandler(filename, filemode, encoding, errors=errors) if filename else StreamHandler(stream)]
    formatter = Formatter(style_class(style).basic_format if format is None else format, datefmt, style)
    for handler in handlers:
        handler.setFormatter(handler.formatter or formatter)
        root.addHandler(handler)
    if level is not None:
        root.setLevel(level)
    if unknown:
        raise ValueError(f"Unrecognised argument(s): {', '.join(unknown)}")


def _on_root(name: str) -> Any:
    def function(*args: Any, **kwargs: Any) -> None:
        if not root.handlers:
            basicConfig()
        getattr(root, name)(*args, **kwargs)

    function.__name__ = function.__qualname__ = name
    return function


log, debug, info, warning, warn, error, exception, critical, fatal = map(
    _on_root, "log debug info warning warn error exception critical fatal".split()
)

_displaced_showwarning: list[Any] = []


def captureWarnings(capture: bool) -> None:
    """Sends warnings to the logger "py.warnings", or stops that."""
    import warnings

    def show(message: Any, category: Any, filename: str, lineno: int, file: Any = None, line: Any = None) -> None:
        logger = getLogger("py.warnings")
        if not logger.handlers:
            logger.addHandler(NullHandler())
        logger.warning(warnings.formatwarning(message, category, filename, lineno, line))

    if capture and not _displaced_showwarning:
        _displaced_showwarning.append(warnings.showwarning)
        warnings.showwarning = show
    elif not capture and _displaced_showwarning:
        warnings.showwarning = _displaced_showwarning.pop()
