"""Dates."""

from __future__ import annotations

import time
from collections import namedtuple

from _gregorian import (
    DAY_NAMES, MONTH_NAMES, date_of, iso_week_of, month_length, ordinal_of, ordinal_of_iso_week, weekday_of,
)  # fmt: skip

from ._checks import as_c_int, refuse_date, refuse_missing
from ._text import IsoReader, clock_text, date_text, formatted, strftime
from ._timedelta import DAY, HOUR, MINUTE, SECOND, duration, timedelta, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

__specialise__ = True

MINYEAR = 1
MAXYEAR = 9999
LAST_ORDINAL = 3652059


def c_int(value: Any) -> int:
    if type(value) is int and -(2**31) <= value and value < 2**31:
        return int(value)
    return int(as_c_int(value))


def checked_ordinal(year: Any, month: Any, day: Any) -> int:
    if day is ...:
        refuse_missing(month)
    year, month, day = c_int(year), c_int(month), c_int(day)
    if not (MINYEAR <= year <= MAXYEAR and 1 <= month <= 12 and 1 <= day <= month_length(year, month)):
        refuse_date(year, month)
    return ordinal_of(year, month, day)


def pickled_state(value: Any, length: int) -> bytes | None:
    """The bytes that a pickle passes to a constructor, if `value` is those."""
    if isinstance(value, (bytes, str)) and len(value) == length:
        return value if isinstance(value, bytes) else value.encode("latin-1")
    return None


class IsoCalendarDate(namedtuple("IsoCalendarDate", "year week weekday")):
    __slots__ = ()

    def __repr__(self) -> str:
        return "datetime." + super().__repr__()

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)


class date:
    """Kept as its ordinal, which is all that arithmetic and comparison need."""

    __slots__ = ("_ordinal",)
    _ordinal: int
    _has_clock = False
    min: ClassVar[date]
    max: ClassVar[date]
    resolution = duration(DAY)

    def __new__(cls, year: Any, month: Any = ..., day: Any = ...) -> Any:
        state = pickled_state(year, 4) if month is ... else None
        if state is not None and 1 <= state[2] <= 12:
            year, month, day = int.from_bytes(state[:2]), state[2], state[3]
        made = object.__new__(cls)
        made._ordinal = checked_ordinal(year, month, day)
        return made

    @classmethod
    def today(cls) -> Any:
        return cls.fromtimestamp(time.time())

    @classmethod
    def fromtimestamp(cls, timestamp: float, /) -> Any:
        if timestamp is None:
            raise TypeError("'NoneType' object cannot be interpreted as an integer")
        return cls(*time.localtime(timestamp)[:3])

    @classmethod
    def fromordinal(cls, ordinal: int, /) -> Any:
        if c_int(ordinal) < 1:
            raise ValueError("ordinal must be >= 1")
        year, month, day = date_of(ordinal)
        return cls(year, month, day)

    @classmethod
    def fromisocalendar(cls, year: int, week: int, day: int) -> Any:
        return cls(*date_of(ordinal_of_iso_week(range(year).stop, range(week).stop, range(day).stop)))

    @classmethod
    def fromisoformat(cls, date_string: str, /) -> Any:
        reader = IsoReader(date_string)
        year, month, day = reader.date()
        reader.require(reader.at_end())
        return cls(year, month, day)

    @property
    def year(self) -> int:
        return date_of(self._ordinal)[0]

    @property
    def month(self) -> int:
        return date_of(self._ordinal)[1]

    @property
    def day(self) -> int:
        return date_of(self._ordinal)[2]

    def toordinal(self) -> int:
        return self._ordinal

    def weekday(self) -> int:
        return weekday_of(self._ordinal)

    def isoweekday(self) -> int:
        return weekday_of(self._ordinal) + 1

    def isocalendar(self) -> IsoCalendarDate:
        return IsoCalendarDate(*iso_week_of(self._ordinal))

    def timetuple(self) -> time.struct_time:
        return time_tuple(self._ordinal, 0, -1)

    def replace(self, year: Any = ..., month: Any = ..., day: Any = ...) -> Any:
        old_year, old_month, old_day = date_of(self._ordinal)
        return type(self)(kept(year, old_year), kept(month, old_month), kept(day, old_day))

    __replace__ = replace

    def isoformat(self) -> str:
        return date_text(self._ordinal)

    def ctime(self) -> str:
        return ctime_text(self._ordinal, 0)

    def strftime(self, format: str) -> str:
        return strftime(self, format, self._ordinal, 0)

    def __format__(self, specifier: str, /) -> Any:
        return formatted(self, specifier)

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        return f"{type_name(self)}{date_of(self._ordinal)}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.year.to_bytes(2) + bytes([self.month, self.day]),)

    def __hash__(self) -> int:
        return hash(self._ordinal)

    def __eq__(self, other: object) -> Any:
        return self._ordinal == other._ordinal if isinstance(other, date) and not other._has_clock else NotImplemented

    def __lt__(self, other: object) -> Any:
        return self._ordinal < other._ordinal if isinstance(other, date) and not other._has_clock else NotImplemented

    def __le__(self, other: object) -> Any:
        return self._ordinal <= other._ordinal if isinstance(other, date) and not other._has_clock else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self._ordinal > other._ordinal if isinstance(other, date) and not other._has_clock else NotImplemented

    def __ge__(self, other: object) -> Any:
        return self._ordinal >= other._ordinal if isinstance(other, date) and not other._has_clock else NotImplemented

    def _later(self, days: int) -> Any:
        ordinal = self._ordinal + days
        if not 1 <= ordinal <= LAST_ORDINAL:
            raise OverflowError("date value out of range")
        return date_at(ordinal) if type(self) is date else type(self)(*date_of(ordinal))

    def __add__(self, other: object) -> Any:
        return self._later(other.days) if isinstance(other, timedelta) else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: object) -> Any:
        if isinstance(other, date) and not other._has_clock:
            return duration((self._ordinal - other._ordinal) * DAY)
        return self._later(-other.days) if isinstance(other, timedelta) else NotImplemented


def date_at(ordinal: int) -> date:
    made = object.__new__(date)
    made._ordinal = ordinal
    return made


def kept(given: Any, present: int) -> int:
    """A field for `replace`, whose arguments that were not given are `...`."""
    return present if given is ... else c_int(given)


def clock_fields(clock: int) -> tuple[int, int, int, int]:
    return clock // HOUR, clock // MINUTE % 60, clock // SECOND % 60, clock % SECOND


def time_tuple(ordinal: int, clock: int, is_dst: int) -> time.struct_time:
    year, month, day = date_of(ordinal)
    day_of_year = ordinal - ordinal_of(year, 1, 0)
    hour, minute, second, _ = clock_fields(clock)
    return time.struct_time((year, month, day, hour, minute, second, weekday_of(ordinal), day_of_year, is_dst))


def ctime_text(ordinal: int, clock: int) -> str:
    year, month, day = date_of(ordinal)
    weekday = DAY_NAMES[weekday_of(ordinal)]
    return f"{weekday[:3]} {MONTH_NAMES[month - 1][:3]} {day:2} {clock_text(clock, 'seconds')} {year:04}"


date.min = date(MINYEAR, 1, 1)
date.max = date(MAXYEAR, 12, 31)
