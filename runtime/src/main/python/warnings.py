"""Warnings and their filters.

Compiled code keeps no frames to inspect. So `warn` knows the line that calls it, but for a higher `stacklevel` it
blames line 0 of the module that is being run or imported.
"""

from __future__ import annotations

import sys

from _callers import file_of, noted_caller
from _native_classes import running_module
from _native_introspection import source_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "warn", "warn_explicit", "showwarning", "formatwarning", "filterwarnings", "simplefilter", "resetwarnings",
    "catch_warnings", "deprecated",
]  # fmt: skip

filters: list[tuple[str, Any, type[Warning], Any, int]] = [
    ("default", None, DeprecationWarning, "__main__", 0),
    ("ignore", None, DeprecationWarning, None, 0),
    ("ignore", None, PendingDeprecationWarning, None, 0),
    ("ignore", None, ImportWarning, None, 0),
    ("ignore", None, ResourceWarning, None, 0),
]
defaultaction = "default"
_shown: set[tuple[Any, ...]] = set()  # since the filters last changed


class WarningMessage:
    def __init__(
        self, message: Any, category: Any, filename: str, lineno: int, file: Any = None, line: str | None = None,
        source: Any = None,
    ) -> None:  # fmt: skip
        self.message, self.category, self.filename, self.lineno = message, category, filename, lineno
        self.file, self.line, self.source = file, line, source

    def __str__(self) -> str:
        return (
            f"{{message : {self.message!r}, category : {self.category.__name__!r}, filename : {self.filename!r}, "
            f"lineno : {self.lineno}, line : {self.line!r}}}"
        )


def formatwarning(message: Any, category: type, filename: str, lineno: int, line: str | None = None) -> str:
    if line is None and isinstance(lineno, int) and lineno > 0:
        line = "".join(source_of(filename).split("\n")[lineno - 1 : lineno])
    return f"{filename}:{lineno}: {category.__name__}: {message}\n" + (f"  {line.strip()}\n" if line else "")


def showwarning(
    message: Any, category: type, filename: str, lineno: int, file: Any = None, line: str | None = None
) -> None:
    stream = sys.stderr if file is None else file
    if stream is not None:
        stream.write(formatwarning(message, category, filename, lineno, line))


def _add_filter(action: str, message: Any, category: Any, module: Any, lineno: int, append: bool) -> None:
    if action not in ("error", "ignore", "always", "default", "module", "once"):
        raise ValueError(f"invalid action: {action!r}")
    if not isinstance(lineno, int):
        raise TypeError("lineno must be an int")
    if lineno < 0:
        raise ValueError("lineno must be an int >= 0")
    entry = (action, message, category, module, lineno)
    if not append:
        filters[:] = [entry, *[other for other in filters if other != entry]]
    elif entry not in filters:
        filters.append(entry)
    _shown.clear()


def filterwarnings(
    action: str, message: str = "", category: Any = Warning, module: str = "", lineno: int = 0, append: bool = False
) -> None:
    """Adds a filter; `message` and `module` are regular expressions."""
    import re

    if not isinstance(message, str):
        raise TypeError("message must be a string")
    if not (isinstance(category, type) and issubclass(category, Warning)):
        raise TypeError("category must be a Warning subclass")
    if not isinstance(module, str):
        raise TypeError("module must be a string")
    text = re.compile(message, re.IGNORECASE) if message else None
    _add_filter(action, text, category, re.compile(module) if module else None, lineno, append)


def simplefilter(action: str, category: Any = Warning, lineno: int = 0, append: bool = False) -> None:
    _add_filter(action, None, category, None, lineno, append)


def resetwarnings() -> None:
    filters.clear()
    _shown.clear()


def _fits(pattern: Any, text: str) -> bool:
    return pattern is None or bool(pattern == text if isinstance(pattern, str) else pattern.match(text))


def _action_for(text: str, category: type, module: str, lineno: int) -> str:
    for action, wanted_text, wanted_category, wanted_module, wanted_line in filters:
        if issubclass(category, wanted_category) and wanted_line in (0, lineno):
            if _fits(wanted_text, text) and _fits(wanted_module, module):
                return action
    return defaultaction


def warn(
    message: Any, category: Any = None, stacklevel: int = 1, source: Any = None, *, skip_file_prefixes: Any = ()
) -> None:
    category = type(message) if isinstance(message, Warning) else UserWarning if category is None else category
    if not (isinstance(category, type) and issubclass(category, Warning)):
        raise TypeError(f"category must be a Warning subclass, not '{type(category).__name__}'")
    _blame(noted_caller() if stacklevel <= 1 else None, message, category)


def _warn_user(message: str, category: type[Warning]) -> None:
    """For the library: blames the program's call that led here."""
    _blame(noted_caller(), message, category)


def _blame(caller: tuple[str, int, str] | None, message: Any, category: Any) -> None:
    module, line, _ = caller or (running_module(), 0, "")
    warn_explicit(message, category, file_of(module), line, module)


def warn_explicit(
    message: Any, category: Any, filename: str, lineno: int, module: str | None = None, registry: Any = None,
    module_globals: Any = None, source: Any = None,
) -> None:  # fmt: skip
    warning = message if isinstance(message, Warning) else category(message)
    text, category, module = str(message), type(warning), module or filename.removesuffix(".py")
    action = _action_for(text, category, module, lineno)
    if action == "error":
        raise warning
    occasion = (text, category, action != "once" and module, action == "default" and lineno)
    if action == "always" or (action != "ignore" and occasion not in _shown):
        _shown.add(occasion)
        showwarning(warning, category, filename, lineno, None, None)


class catch_warnings:
    """Restores the filters and showwarning on leaving, and meanwhile can record warnings in a list."""

    def __init__(
        self, *, record: bool = False, module: Any = None, action: str | None = None, category: Any = Warning,
        lineno: int = 0, append: bool = False,
    ) -> None:  # fmt: skip
        self._record = record
        self._filter = None if action is None else (action, category, lineno, append)
        self._saved: Any = None

    def __enter__(self) -> list[WarningMessage] | None:
        global filters, showwarning
        if self._saved is not None:
            raise RuntimeError(f"Cannot enter {self!r} twice")
        self._saved = filters, showwarning
        filters = filters.copy()
        _shown.clear()
        if self._filter is not None:
            simplefilter(*self._filter)
        if not self._record:
            return None
        log: list[WarningMessage] = []
        showwarning = lambda *details: log.append(WarningMessage(*details))  # type: ignore[assignment,misc]  # noqa: E731
        return log

    def __exit__(self, *exc_info: object) -> None:
        global filters, showwarning
        if self._saved is None:
            raise RuntimeError(f"Cannot exit {self!r} without entering first")
        filters, showwarning = self._saved
        _shown.clear()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'record=True' if self._record else ''})"


class deprecated:
    """Makes calling a function, or instantiating or subclassing a class, give a warning."""

    def __init__(self, message: str, /, *, category: Any = DeprecationWarning, stacklevel: int = 1) -> None:
        if not isinstance(message, str):
            raise TypeError(f"Expected an object of type str for 'message', not {type(message).__name__!r}")
        self.message, self.category, self.stacklevel = message, category, stacklevel

    def __call__(self, arg: Any, /) -> Any:
        if not callable(arg) and self.category is not None:
            raise TypeError(
                f"@deprecated decorator with non-None category must be applied to a class or callable, not {arg!r}"
            )
        arg.__deprecated__ = self.message
        if self.category is None:
            return arg
        return self._watch_class(arg) if isinstance(arg, type) else self._watch_function(arg)

    def _watch_function(self, function: Any) -> Any:
        from functools import wraps

        def watched(*args: Any, **kwargs: Any) -> Any:
            warn(self.message, self.category, 2)
            return function(*args, **kwargs)

        return wraps(function)(watched)

    def _watch_class(self, watched: Any) -> Any:
        create, on_subclass = watched.__new__, watched.__init_subclass__

        def __new__(cls: Any, *args: Any, **kwargs: Any) -> Any:
            if cls is watched:
                warn(self.message, self.category, 2)
            return create(cls) if create is object.__new__ else create(cls, *args, **kwargs)

        def __init_subclass__(cls: Any, **kwargs: Any) -> None:
            warn(self.message, self.category, 2)
            if hasattr(on_subclass, "__func__"):
                on_subclass.__func__(cls, **kwargs)
            else:
                on_subclass(**kwargs)

        watched.__new__ = staticmethod(__new__)
        watched.__init_subclass__ = classmethod(__init_subclass__)
        return watched
