"""Times of day, and what `time` and `datetime` have in common."""

from __future__ import annotations

from . import _zones
from ._checks import construct, refuse_clock
from ._date import c_int, clock_fields, kept, pickled_state
from ._text import IsoReader, clock_text, formatted, offset_text, strftime
from ._timedelta import HOUR, MINUTE, SECOND, duration, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

    from ._timedelta import timedelta

__specialise__ = True

FOLD_BIT = 0x80  # where a pickle keeps the fold
_ORDINAL_OF_1900 = 693596


def read_zone(reader: IsoReader) -> Any:
    offset = reader.offset()
    return None if offset is None else _zones.timezone(duration(offset))


class Clocked:
    """Has `_clock`, the microseconds since midnight, `_zone` and `_fold`. Subclasses declare those slots."""

    __slots__ = ()
    _clock: int
    _zone: Any
    _fold: int

    def _set_clock(self: Any, hour: Any, minute: Any, second: Any, microsecond: Any, zone: Any, fold: Any) -> None:
        hour, minute, second = c_int(hour), c_int(minute), c_int(second)
        microsecond, fold = c_int(microsecond), c_int(fold)
        is_valid = 0 <= hour < 24 and 0 <= minute < 60 and 0 <= second < 60 and 0 <= microsecond < SECOND
        if not (is_valid and 0 <= fold <= 1):
            refuse_clock(hour, minute, second, microsecond)
        self._clock = ((hour * 60 + minute) * 60 + second) * SECOND + microsecond
        self._zone = None if zone is None else _zones.checked_zone(zone)
        self._fold = fold

    def _set_pickled_clock(self, state: bytes, zone: Any, fold: int) -> None:
        if zone is not None and not isinstance(zone, _zones.tzinfo):
            raise TypeError("bad tzinfo state arg")
        self._set_clock(state[0] & ~FOLD_BIT, state[1], state[2], int.from_bytes(state[3:]), zone, fold)

    def _clock_state(self) -> bytes:
        return bytes(clock_fields(self._clock)[:3]) + self.microsecond.to_bytes(3)

    def _reduction(self, state: bytes, fold_at: int, protocol: int) -> tuple[Any, ...]:
        marked = bytearray(state)
        marked[fold_at] |= FOLD_BIT if self._fold and protocol > 3 else 0
        return type(self), (bytes(marked),) if self._zone is None else (bytes(marked), self._zone)

    def __reduce__(self) -> Any:
        return self.__reduce_ex__(2)

    @property
    def hour(self) -> int:
        return self._clock // HOUR

    @property
    def minute(self) -> int:
        return self._clock // MINUTE % 60

    @property
    def second(self) -> int:
        return self._clock // SECOND % 60

    @property
    def microsecond(self) -> int:
        return self._clock % SECOND

    @property
    def tzinfo(self) -> Any:
        return self._zone

    @property
    def fold(self) -> int:
        return self._fold

    def _moment(self) -> Any:
        """What the zone is asked about."""
        raise NotImplementedError

    def utcoffset(self) -> timedelta | None:
        return _zones.ask_offset(self._zone, "utcoffset", self._moment())

    def dst(self) -> timedelta | None:
        return _zones.ask_offset(self._zone, "dst", self._moment())

    def tzname(self) -> str | None:
        return _zones.ask_name(self._zone, self._moment())

    def _iso_clock(self, timespec: str) -> str:
        return clock_text(self._clock, timespec) + ("" if self._zone is None else offset_text(self.utcoffset(), ":"))

    def _shown_clock(self) -> list[str]:
        fields = clock_fields(self._clock)
        return [str(field) for field in fields[: 4 if fields[3] else 3 if fields[2] else 2]]

    def _zone_gap(self, other: Clocked) -> int | None:
        """By how much this is further ahead of UTC than the other; None if only one of them has an offset."""
        if self._zone is other._zone:
            return 0
        mine, theirs = self.utcoffset(), other.utcoffset()
        if mine is None or theirs is None:
            return 0 if mine is theirs else None
        return mine._total - theirs._total

    def _excess(self, other: Any, purpose: str | None) -> Any:
        """How many microseconds later this is; None if the other is of another kind.

        If just one is naive, that is an error which names the purpose, or for equality makes them differ.
        """
        raise NotImplementedError

    def __eq__(self, other: object) -> Any:
        excess = self._excess(other, None)
        return NotImplemented if excess is None else excess == 0

    def __lt__(self, other: object) -> Any:
        excess = self._excess(other, "compare")
        return NotImplemented if excess is None else excess < 0

    def __le__(self, other: object) -> Any:
        excess = self._excess(other, "compare")
        return NotImplemented if excess is None else excess <= 0

    def __gt__(self, other: object) -> Any:
        excess = self._excess(other, "compare")
        return NotImplemented if excess is None else excess > 0

    def __ge__(self, other: object) -> Any:
        excess = self._excess(other, "compare")
        return NotImplemented if excess is None else excess >= 0


def mismatch(purpose: str | None, kind: str) -> int:
    if purpose is not None:
        raise TypeError(f"can't {purpose} offset-naive and offset-aware {kind}")
    return 1


class time(Clocked):
    __slots__ = ("_clock", "_zone", "_fold")
    min: ClassVar[time]
    max: ClassVar[time]
    resolution = duration(1)

    def __new__(
        cls, hour: Any = 0, minute: Any = 0, second: Any = 0, microsecond: Any = 0, tzinfo: Any = None, *, fold: Any = 0
    ) -> Any:
        made = object.__new__(cls)
        state = pickled_state(hour, 6)
        if state is not None and state[0] & ~FOLD_BIT < 24:
            made._set_pickled_clock(state, None if minute == 0 else minute, state[0] >> 7)
        else:
            made._set_clock(hour, minute, second, microsecond, tzinfo, fold)
        return made

    @classmethod
    def fromisoformat(cls, time_string: str, /) -> Any:
        reader = IsoReader(time_string)
        reader.skip("T")
        return cls(*reader.clock(), read_zone(reader))

    def replace(
        self, hour: Any = ..., minute: Any = ..., second: Any = ..., microsecond: Any = ..., tzinfo: Any = ...,
        *, fold: Any = ...,
    ) -> Any:  # fmt: skip
        fields = (
            kept(hour, self.hour), kept(minute, self.minute), kept(second, self.second),
            kept(microsecond, self.microsecond), self._zone if tzinfo is ... else tzinfo,
        )  # fmt: skip
        return construct(type(self), fields, kept(fold, self._fold))

    __replace__ = replace

    def _moment(self) -> None:
        return None

    def _excess(self, other: Any, purpose: str | None) -> Any:
        if not isinstance(other, time):
            return None
        gap = self._zone_gap(other)
        return mismatch(purpose, "times") if gap is None else self._clock - other._clock - gap

    def __hash__(self) -> int:
        offset = self.utcoffset()
        return hash(self._clock - (offset._total if offset else 0))

    def isoformat(self, timespec: str = "auto") -> str:
        return self._iso_clock(timespec)

    def strftime(self, format: str) -> str:
        return strftime(self, format, _ORDINAL_OF_1900, self._clock)

    def __format__(self, specifier: str, /) -> Any:
        return formatted(self, specifier)

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        zone = "" if self._zone is None else f", tzinfo={self._zone!r}"
        return f"{type_name(self)}({', '.join(self._shown_clock())}{zone}{', fold=1' * self._fold})"

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return self._reduction(self._clock_state(), 0, protocol)


time.min = time()
time.max = time(23, 59, 59, 999999)
