"""Dates with times, and their conversions to and from POSIX timestamps and local time."""

from __future__ import annotations

import time as system

from _deprecation import warn_deprecated
from _gregorian import date_of, ordinal_of
from _native_time import _utc_offset

from . import _time, _zones
from ._checks import construct
from ._date import (
    LAST_ORDINAL, MAXYEAR, MINYEAR, checked_ordinal, clock_fields, ctime_text, date, date_at, kept,
    pickled_state, time_tuple,
)  # fmt: skip
from ._text import IsoReader, date_text, strftime
from ._time import FOLD_BIT, Clocked, mismatch, read_zone
from ._timedelta import DAY, SECOND, duration, timedelta, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True

_EPOCH_ORDINAL = 719163
_DAY_SECONDS = 86400


def _local_offset(timestamp: int) -> int:
    return int(_utc_offset(timestamp))


def _timestamps_of(wall: int) -> tuple[int, int]:
    """When the local clock reads `wall` seconds since 1970: by the offset before any nearby change, and after it."""
    first, second = wall - _local_offset(wall - _DAY_SECONDS), wall - _local_offset(wall + _DAY_SECONDS)
    if first == second:
        return first, second
    is_first_valid, is_second_valid = first + _local_offset(first) == wall, second + _local_offset(second) == wall
    if is_first_valid == is_second_valid:
        return first, second
    return (first, first) if is_first_valid else (second, second)


def _microseconds_of(timestamp: Any) -> int:
    whole = int(timestamp) if isinstance(timestamp, (int, float)) else range(timestamp).stop
    if abs(whole) >= 2**63:
        raise OverflowError("timestamp out of range for platform time_t")
    return whole * SECOND + (round((timestamp - whole) * SECOND) if isinstance(timestamp, float) else 0)


def _warn_of_naive_utc(old: str, new: str) -> None:
    warn_deprecated(
        f"datetime.datetime.{old} is deprecated and scheduled for removal in a future version. "
        f"Use timezone-aware objects to represent datetimes in UTC: datetime.datetime.{new}."
    )


class datetime(Clocked, date):  # type: ignore[misc]
    __slots__ = ("_clock", "_zone", "_fold")
    _has_clock = True
    resolution = duration(1)

    def __new__(
        cls, year: Any, month: Any = ..., day: Any = ..., hour: Any = 0, minute: Any = 0, second: Any = 0,
        microsecond: Any = 0, tzinfo: Any = None, *, fold: Any = 0,
    ) -> Any:  # fmt: skip
        made = object.__new__(cls)
        state = pickled_state(year, 10) if day is ... else None
        if state is not None and 1 <= state[2] & ~FOLD_BIT <= 12:
            made._ordinal = ordinal_of(int.from_bytes(state[:2]), state[2] & ~FOLD_BIT, state[3])
            made._set_pickled_clock(state[4:], None if month is ... else month, state[2] >> 7)
        else:
            made._ordinal = checked_ordinal(year, month, day)
            made._set_clock(hour, minute, second, microsecond, tzinfo, fold)
        return made

    @classmethod
    def _of(
        cls, year: int, month: int, day: int, hour: int, minute: int, second: int, microsecond: int, zone: Any,
        fold: int,
    ) -> Any:  # fmt: skip
        """As calling the class, but quicker for this one."""
        if cls is not datetime:
            return construct(cls, (year, month, day, hour, minute, second, microsecond, zone), fold)
        made = object.__new__(datetime)
        made._ordinal = checked_ordinal(year, month, day)
        made._set_clock(hour, minute, second, microsecond, zone, fold)
        return made

    @classmethod
    def _at(cls, ordinal: int, clock: int, zone: Any, fold: int) -> Any:
        if cls is not datetime or not 1 <= ordinal <= LAST_ORDINAL:
            year, month, day = date_of(ordinal)
            hour, minute, second, microsecond = clock_fields(clock)
            return construct(cls, (year, month, day, hour, minute, second, microsecond, zone), fold)
        made = object.__new__(datetime)
        made._ordinal = ordinal
        made._clock = clock
        made._zone = zone
        made._fold = fold
        return made

    @classmethod
    def _from_epoch(cls, microseconds: int, zone: Any, is_local: bool) -> Any:
        fold = 0
        if is_local and _zones.checked_zone(zone) is None:
            timestamp = microseconds // SECOND
            offset = _local_offset(timestamp)
            setback = _local_offset(timestamp - _DAY_SECONDS) - offset
            fold = int(setback > 0 and _local_offset(timestamp - setback) == offset + setback)
            microseconds += offset * SECOND
        moment = cls._at(_EPOCH_ORDINAL + microseconds // DAY, microseconds % DAY, zone, fold)
        return moment if zone is None else zone.fromutc(moment)

    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return cls._from_epoch(int(system.time_ns() // 1000), tz, True)

    @classmethod
    def utcnow(cls) -> Any:
        _warn_of_naive_utc("utcnow()", "now(datetime.UTC)")
        return cls._from_epoch(int(system.time_ns() // 1000), None, False)

    @classmethod
    def fromtimestamp(cls, timestamp: float, tz: Any = None) -> Any:
        return cls._from_epoch(_microseconds_of(timestamp), tz, True)

    @classmethod
    def utcfromtimestamp(cls, timestamp: float, /) -> Any:
        _warn_of_naive_utc("utcfromtimestamp()", "fromtimestamp(timestamp, datetime.UTC)")
        return cls._from_epoch(_microseconds_of(timestamp), None, False)

    @classmethod
    def combine(cls, date: Any, time: Any, tzinfo: Any = ...) -> Any:
        for position, (value, kind) in enumerate(((date, _Date), (time, _time.time)), 1):
            if not isinstance(value, kind):
                raise TypeError(
                    f"combine() argument {position} must be datetime.{kind.__name__}, not {type_name(value)}"
                )
        return cls._at(
            date._ordinal, time._clock, time._zone if tzinfo is ... else _zones.checked_zone(tzinfo), time._fold
        )

    @classmethod
    def fromisoformat(cls, date_string: str, /) -> Any:
        reader = IsoReader(date_string)
        year, month, day = reader.date()
        if reader.at_end():
            return cls(year, month, day)
        reader.position += 1
        hour, minute, second, microsecond = reader.clock()
        return cls._of(year, month, day, hour, minute, second, microsecond, read_zone(reader), 0)

    @classmethod
    def strptime(cls, date_string: str, format: str, /) -> Any:
        from _strptime import parse

        found = parse(date_string, format)
        fields = (found.year, found.month, found.day, found.hour, found.minute, found.second, found.microsecond)
        if found.offset is None:
            return cls(*fields)
        offset = duration(found.offset)
        return cls(*fields, _zones.timezone(offset, found.zone) if found.zone else _zones.timezone(offset))

    # Parts

    def date(self) -> _Date:
        return date_at(self._ordinal)

    def time(self) -> _time.time:
        return _time.time(self.hour, self.minute, self.second, self.microsecond, fold=self._fold)

    def timetz(self) -> _time.time:
        return _time.time(*clock_fields(self._clock), self._zone, fold=self._fold)

    def replace(  # type: ignore[override]
        self, year: Any = ..., month: Any = ..., day: Any = ..., hour: Any = ..., minute: Any = ...,
        second: Any = ..., microsecond: Any = ..., tzinfo: Any = ..., *, fold: Any = ...,
    ) -> Any:  # fmt: skip
        old_year, old_month, old_day = date_of(self._ordinal)
        year, month, day = kept(year, old_year), kept(month, old_month), kept(day, old_day)
        return type(self)._of(
            year, month, day, kept(hour, self.hour), kept(minute, self.minute), kept(second, self.second),
            kept(microsecond, self.microsecond), self._zone if tzinfo is ... else tzinfo, kept(fold, self._fold),
        )  # fmt: skip

    __replace__ = replace

    def timetuple(self) -> system.struct_time:
        saving = self.dst()
        return time_tuple(self._ordinal, self._clock, -1 if saving is None else int(bool(saving)))

    def utctimetuple(self) -> system.struct_time:
        moment = self - (self.utcoffset() or duration(0))
        return time_tuple(moment._ordinal, moment._clock, 0)

    # Zones

    def _moment(self) -> datetime:
        return self

    def _wall(self) -> int:
        """The microseconds since 1970 that the fields spell."""
        return (self._ordinal - _EPOCH_ORDINAL) * DAY + self._clock

    def _since_epoch(self) -> int:
        offset = self.utcoffset()
        if offset is not None:
            return self._wall() - offset._total
        earlier, later = _timestamps_of(self._wall() // SECOND)
        return (later if self._fold else earlier) * SECOND + self.microsecond

    def timestamp(self) -> float:
        if self._zone is None:
            return self._since_epoch() // SECOND + self.microsecond / SECOND
        if self.utcoffset() is None:
            mismatch("subtract", "datetimes")
        return self._since_epoch() / SECOND

    def astimezone(self, tz: Any = None) -> Any:
        if _zones.checked_zone(tz) is not None and tz is self._zone:
            return self
        instant = self._since_epoch()
        if tz is None:
            local = system.localtime(instant // SECOND)
            tz = _zones.timezone(duration(local.tm_gmtoff * SECOND), local.tm_zone)
        return tz.fromutc(self._shifted(instant - self._wall(), tz))

    # Arithmetic and comparison

    def _shifted(self, microseconds: int, zone: Any) -> Any:
        clock = self._clock + microseconds
        ordinal = self._ordinal + clock // DAY
        if not 1 <= ordinal <= LAST_ORDINAL:
            raise OverflowError("date value out of range")
        return self._at(ordinal, clock % DAY, zone, 0)

    def __add__(self, other: object) -> Any:
        return self._shifted(other._total, self._zone) if isinstance(other, timedelta) else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: object) -> Any:
        if isinstance(other, timedelta):
            return self._shifted(-other._total, self._zone)
        excess = self._excess(other, "subtract")
        return NotImplemented if excess is None else duration(excess)

    def _depends_on_fold(self) -> bool:
        return self.utcoffset() != datetime._at(self._ordinal, self._clock, self._zone, 1 - self._fold).utcoffset()

    def _excess(self, other: Any, purpose: str | None) -> Any:
        if not isinstance(other, datetime):
            return None
        gap = self._zone_gap(other)
        if gap is None:
            return mismatch(purpose, "datetimes")
        # A time that its zone repeats or skips equals no time of another zone.
        if purpose is None and self._zone is not other._zone and (self._depends_on_fold() or other._depends_on_fold()):
            return 1
        return self._wall() - other._wall() - gap

    def __hash__(self) -> int:
        offset = None if self._zone is None else datetime._at(self._ordinal, self._clock, self._zone, 0).utcoffset()
        return hash(self._wall() - (offset._total if offset else 0))

    # Text

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        if not isinstance(sep, str) or len(sep) != 1:
            raise TypeError(f"isoformat() argument 1 must be a unicode character, not {type(sep).__name__}")
        return f"{date_text(self._ordinal)}{sep}{self._iso_clock(timespec)}"

    def strftime(self, format: str) -> str:
        return strftime(self, format, self._ordinal, self._clock)

    def ctime(self) -> str:
        return ctime_text(self._ordinal, self._clock)

    def __str__(self) -> str:
        return self.isoformat(" ")

    def __repr__(self) -> str:
        fields = ", ".join([*map(str, date_of(self._ordinal)), *self._shown_clock()])
        zone = "" if self._zone is None else f", tzinfo={self._zone!r}"
        return f"{type_name(self)}({fields}{', fold=1' * self._fold}{zone})"

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return self._reduction(_Date.__reduce__(self)[1][0] + self._clock_state(), 2, protocol)


_Date = date  # by a name that the class's own `date` does not hide

datetime.min = datetime(MINYEAR, 1, 1)
datetime.max = datetime(MAXYEAR, 12, 31, 23, 59, 59, 999999)
