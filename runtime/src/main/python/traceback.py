"""Formats exceptions and their tracebacks, as the runtime does for one that nothing catches.

A compiled program keeps no record of the calls under way, so there is no extract_stack() or print_stack().
"""

from __future__ import annotations

import sys
from _native_introspection import describe, source_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Self

__all__ = [
    "FrameSummary", "StackSummary", "TracebackException", "clear_frames", "extract_tb", "format_exc",
    "format_exception", "format_exception_only", "format_list", "format_tb", "print_exc", "print_exception",
    "print_list", "print_tb", "walk_tb",
]  # fmt: skip

_ABSENT: Any = object()
_SHOWN_REPEATS = 3


def _print(pieces: Iterable[str], file: Any) -> None:
    print("".join(pieces), end="", file=sys.stderr if file is None else file)


def _resolve_limit(limit: int | None) -> int:
    return max(getattr(sys, "tracebacklimit", sys.maxsize), 0) if limit is None else limit


class FrameSummary:
    def __init__(
        self, filename: str, lineno: int, name: str, *, lookup_line: bool = True, line: str | None = None
    ) -> None:
        self.filename = filename
        self.lineno = lineno
        self.name = name
        self.locals = None
        self._line = line

    @property
    def line(self) -> str:
        if self._line is None:
            self._line = "".join(source_of(self.filename).split("\n")[self.lineno - 1 : self.lineno])
        return self._line.strip()

    def __iter__(self) -> Iterator[Any]:
        return iter((self.filename, self.lineno, self.name, self.line))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __eq__(self, other: object) -> Any:
        if isinstance(other, FrameSummary):
            return self[:3] == other[:3]
        return tuple(self) == other if isinstance(other, tuple) else NotImplemented

    def __repr__(self) -> str:
        return f"<FrameSummary file {self.filename}, line {self.lineno} in {self.name}>"


class StackSummary(list):  # type: ignore[type-arg]
    @classmethod
    def extract(
        cls, frame_gen: Iterable[tuple[Any, int]], *, limit: int | None = None, lookup_lines: bool = True
    ) -> Self:
        frames = [FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in frame_gen]
        count = _resolve_limit(limit)
        return cls(frames[:count] if count >= 0 else frames[count:])

    @classmethod
    def from_list(cls, a_list: Iterable[Any]) -> Self:
        return cls([row if isinstance(row, FrameSummary) else FrameSummary(*row[:3], line=row[3]) for row in a_list])

    def format_frame_summary(self, frame_summary: FrameSummary) -> str | None:
        file, number, name, line = frame_summary
        return f'  File "{file}", line {number}, in {name}\n' + (f"    {line}\n" if line else "")

    def format(self) -> list[str]:
        pieces = [piece for frame in self if (piece := self.format_frame_summary(frame)) is not None]
        shown: list[str] = []
        start = 0
        for end in range(1, len(pieces) + 1):
            if pieces[end : end + 1] != [pieces[start]]:
                shown += pieces[start:end][:_SHOWN_REPEATS]
                if (more := end - start - _SHOWN_REPEATS) > 0:
                    shown.append(f"  [Previous line repeated {more} more time{'s' * (more > 1)}]\n")
                start = end
        return shown


def walk_tb(tb: Any) -> Iterator[tuple[Any, int]]:
    while tb is not None:
        yield tb.tb_frame, tb.tb_lineno
        tb = tb.tb_next


def clear_frames(tb: Any) -> None:
    """Has no effect: a traceback never holds on to variables."""


def extract_tb(tb: Any, limit: int | None = None) -> StackSummary:
    return StackSummary.extract(walk_tb(tb), limit=limit)


def format_list(extracted_list: Iterable[Any]) -> list[str]:
    return StackSummary.from_list(extracted_list).format()


def print_list(extracted_list: Iterable[Any], file: Any = None) -> None:
    _print(format_list(extracted_list), file)


def format_tb(tb: Any, limit: int | None = None) -> list[str]:
    return extract_tb(tb, limit).format()


def print_tb(tb: Any, limit: int | None = None, file: Any = None) -> None:
    _print(format_tb(tb, limit), file)


def format_exception_only(exc: Any, /, value: Any = _ABSENT, *, show_group: bool = False) -> list[str]:
    exception = exc if value is _ABSENT else value
    if exception is None:
        return ["NoneType: None\n"]
    pieces: list[str] = describe(exception)
    if show_group and isinstance(exception, BaseExceptionGroup):
        for member in exception.exceptions:
            pieces += ["   " + piece for piece in format_exception_only(member, show_group=True)]
    return pieces


def format_exception(
    exc: Any, /, value: Any = _ABSENT, tb: Any = _ABSENT, limit: int | None = None, chain: bool = True
) -> list[str]:
    if (value is _ABSENT) != (tb is _ABSENT):
        raise ValueError("Both or neither of value and tb must be given")
    if value is _ABSENT:
        value, tb = exc, getattr(exc, "__traceback__", None)
    return format_exception_only(None) if value is None else describe(value, tb, _resolve_limit(limit), bool(chain))


def print_exception(
    exc: Any, /, value: Any = _ABSENT, tb: Any = _ABSENT, limit: int | None = None, file: Any = None, chain: bool = True
) -> None:
    _print(format_exception(exc, value, tb, limit, chain), file)


def format_exc(limit: int | None = None, chain: bool = True) -> str:
    return "".join(format_exception(sys.exception(), limit=limit, chain=chain))


def print_exc(limit: int | None = None, file: Any = None, chain: bool = True) -> None:
    print_exception(sys.exception(), limit=limit, file=file, chain=chain)


class TracebackException:
    """An exception, with the traceback that it had when this was made."""

    def __init__(
        self,
        exc_type: Any,
        exc_value: Any,
        exc_traceback: Any,
        *,
        limit: int | None = None,
        lookup_lines: bool = True,
        compact: bool = False,
    ) -> None:
        self.exc_type = exc_type
        self.stack = extract_tb(exc_traceback, limit)
        self.__suppress_context__ = getattr(exc_value, "__suppress_context__", False)
        self.__notes__ = getattr(exc_value, "__notes__", None)
        self._value = exc_value
        self._traceback = exc_traceback
        self._limit = limit

    @classmethod
    def from_exception(cls, exc: BaseException, **options: Any) -> Self:
        return cls(type(exc), exc, exc.__traceback__, **options)

    def _linked(self, exception: BaseException | None) -> Self | None:
        return None if exception is None else self.from_exception(exception, limit=self._limit)

    @property
    def __cause__(self) -> Self | None:
        return self._linked(getattr(self._value, "__cause__", None))

    @property
    def __context__(self) -> Self | None:
        return self._linked(getattr(self._value, "__context__", None))

    @property
    def exceptions(self) -> list[Self | None] | None:
        is_group = isinstance(self._value, BaseExceptionGroup)
        return [self._linked(member) for member in self._value.exceptions] if is_group else None

    @property
    def exc_type_str(self) -> str:
        module, name = self.exc_type.__module__, self.exc_type.__qualname__
        return str(name) if module in ("builtins", "__main__") else f"{module}.{name}"

    def __str__(self) -> str:
        return str(self._value)

    def format_exception_only(self, *, show_group: bool = False) -> Iterator[str]:
        return iter(format_exception_only(self._value, show_group=show_group))

    def format(self, *, chain: bool = True) -> Iterator[str]:
        return iter(format_exception(self.exc_type, self._value, self._traceback, self._limit, chain))

    def print(self, *, file: Any = None, chain: bool = True) -> None:
        _print(self.format(chain=chain), file)
