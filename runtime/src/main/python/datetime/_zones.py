"""Time zones."""

from __future__ import annotations

from ._date import date
from ._text import offset_text
from ._timedelta import DAY, duration, timedelta

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

__specialise__ = True

_UNNAMED: Any = object()
_OFFSET_RANGE = "offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24)"


def _is_datetime(value: Any) -> bool:
    return isinstance(value, date) and value._has_clock


def checked_zone(zone: Any) -> Any:
    if zone is not None and not isinstance(zone, tzinfo):
        raise TypeError(f"tzinfo argument must be None or of a tzinfo subclass, not type '{type(zone).__name__}'")
    return zone


def ask_offset(zone: Any, method: str, moment: Any) -> timedelta | None:
    offset = None if zone is None else getattr(zone, method)(moment)
    if offset is not None and not isinstance(offset, timedelta):
        raise TypeError(f"tzinfo.{method}() must return None or timedelta, not '{type(offset).__name__}'")
    if offset is not None and abs(offset._total) >= DAY:
        raise ValueError(_OFFSET_RANGE + ".")
    return offset


def ask_name(zone: Any, moment: Any) -> str | None:
    name = None if zone is None else zone.tzname(moment)
    if name is not None and not isinstance(name, str):
        raise TypeError(f"tzinfo.tzname() must return None or a string, not '{type(name).__name__}'")
    return name


class tzinfo:
    """The base of time zones."""

    __slots__ = ()

    def tzname(self, dt: Any, /) -> str | None:
        raise NotImplementedError("a tzinfo subclass must implement tzname()")

    def utcoffset(self, dt: Any, /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement utcoffset()")

    def dst(self, dt: Any, /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement dst()")

    def _check_own(self, moment: Any) -> None:
        if not _is_datetime(moment):
            raise TypeError("fromutc: argument must be a datetime")
        if moment.tzinfo is not self:
            raise ValueError("fromutc: dt.tzinfo is not self")

    def fromutc(self, dt: Any, /) -> Any:
        """The local time for a datetime of this zone whose fields are in UTC."""
        self._check_own(dt)
        offset, saving = dt.utcoffset(), dt.dst()
        if offset is None or saving is None:
            raise ValueError(f"fromutc: non-None {'utcoffset' if offset is None else 'dst'}() result required")
        standard = dt + (offset - saving)
        saving = standard.dst()
        if saving is None:
            raise ValueError("fromutc: tz.dst() gave inconsistent results; cannot convert")
        return standard + saving

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), getattr(self, "__getinitargs__", tuple)(), self.__getstate__()


class timezone(tzinfo):
    """A fixed offset from UTC."""

    __slots__ = ("_offset", "_name")
    _offset: timedelta
    _name: str | None
    utc: ClassVar[timezone]
    min: ClassVar[timezone]
    max: ClassVar[timezone]

    def __new__(cls, offset: timedelta, name: str = _UNNAMED) -> Any:
        if not isinstance(offset, timedelta):
            raise TypeError(f"timezone() argument 1 must be datetime.timedelta, not {type(offset).__name__}")
        if name is not _UNNAMED and not isinstance(name, str):
            raise TypeError(f"timezone() argument 2 must be str, not {'None' if name is None else type(name).__name__}")
        if abs(offset._total) >= DAY:
            raise ValueError(f"{_OFFSET_RANGE}, not {offset!r}.")
        return UTC if name is _UNNAMED and not offset else _fixed(offset, None if name is _UNNAMED else name)

    def __init_subclass__(cls) -> None:
        raise TypeError("type 'datetime.timezone' is not an acceptable base type")

    def _answer(self, question: str, moment: Any, answer: Any) -> Any:
        if moment is not None and not _is_datetime(moment):
            raise TypeError(f"{question}(dt) argument must be a datetime instance or None, not {type(moment).__name__}")
        return answer

    def utcoffset(self, dt: Any, /) -> Any:
        return self._answer("utcoffset", dt, self._offset)

    def dst(self, dt: Any, /) -> Any:
        return self._answer("dst", dt, None)

    def tzname(self, dt: Any, /) -> Any:
        return self._answer("tzname", dt, str(self))

    def fromutc(self, dt: Any, /) -> Any:
        self._check_own(dt)
        return dt + self._offset

    def __getinitargs__(self) -> tuple[Any, ...]:
        return (self._offset,) if self._name is None else (self._offset, self._name)

    def __reduce__(self) -> tuple[Any, ...]:
        return timezone, self.__getinitargs__()

    def __eq__(self, other: object) -> Any:
        return self._offset == other._offset if isinstance(other, timezone) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._offset)

    def __str__(self) -> str:
        return "UTC" + offset_text(self._offset or None, ":") if self._name is None else self._name

    def __repr__(self) -> str:
        return "datetime.timezone" + (".utc" if self is UTC else f"({', '.join(map(repr, self.__getinitargs__()))})")


def _fixed(offset: timedelta, name: str | None) -> timezone:
    zone = object.__new__(timezone)
    zone._offset = offset
    zone._name = name
    return zone


UTC = timezone.utc = _fixed(duration(0), None)
timezone.min = _fixed(-timedelta(hours=23, minutes=59), None)
timezone.max = _fixed(timedelta(hours=23, minutes=59), None)
