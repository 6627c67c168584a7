"""Durations."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

__specialise__ = True

# In microseconds.
SECOND = 1_000_000
MINUTE = 60_000_000
HOUR = 3_600_000_000
DAY = 86_400_000_000
_MOST_DAYS = 999_999_999
_UNITS = [1, 1000, SECOND, MINUTE, HOUR, DAY, 7 * DAY]
_UNIT_NAMES = "microseconds milliseconds seconds minutes hours days weeks".split()


def divide_to_nearest(dividend: int, divisor: int) -> int:
    """Ties go to the even one."""
    if divisor < 0:
        dividend, divisor = -dividend, -divisor
    below, rest = divmod(dividend, divisor)
    return below + (2 * rest + (below & 1) > divisor)


def duration(microseconds: int, cls: Any = None) -> timedelta:
    days = microseconds // DAY
    if not -_MOST_DAYS <= days <= _MOST_DAYS:
        if abs(days) >= 2**31:
            raise OverflowError("Python int too large to convert to C int")
        raise OverflowError(f"days={days}; must have magnitude <= {_MOST_DAYS}")
    made: timedelta = object.__new__(timedelta) if cls is None else object.__new__(cls)
    made._total = microseconds
    return made


def _total_of(*amounts: Any) -> int:
    """Adds up amounts of which some are floats. Only the fractions of a microsecond are added inexactly."""
    total, fractions = 0, 0.0
    for position, amount in enumerate(amounts):
        if isinstance(amount, float):
            whole = int(amount)
            part = (amount - whole) * _UNITS[position]
            total += whole * _UNITS[position] + int(part)
            fractions += part - int(part)
        elif isinstance(amount, int):
            total += int(amount) * _UNITS[position]
        else:
            name = _UNIT_NAMES[position]
            raise TypeError(f"unsupported type for timedelta {name} component: {type(amount).__name__}")
    return total + round(fractions + total % 2) - total % 2 if abs(fractions) % 1 == 0.5 else total + round(fractions)


def _ratio_of(number: float) -> tuple[int, int]:
    ratio = number.as_integer_ratio()
    if not isinstance(ratio, tuple):
        raise TypeError(f"unexpected return type from as_integer_ratio(): expected tuple, got '{type(ratio).__name__}'")
    if len(ratio) != 2:
        raise ValueError("as_integer_ratio() must return a 2-tuple")
    return ratio


class timedelta:
    """A whole number of microseconds."""

    __slots__ = ("_total",)
    _total: int
    min: ClassVar[timedelta]
    max: ClassVar[timedelta]
    resolution: ClassVar[timedelta]

    def __new__(
        cls, days: Any = 0, seconds: Any = 0, microseconds: Any = 0, milliseconds: Any = 0, minutes: Any = 0,
        hours: Any = 0, weeks: Any = 0,
    ) -> Any:  # fmt: skip
        if (
            int
            is type(days)
            is type(seconds)
            is type(microseconds)
            is type(milliseconds)
            is type(minutes)
            is type(hours)
            is type(weeks)
        ):
            whole_seconds = ((weeks * 7 + days) * 24 + hours) * 3600 + minutes * 60 + seconds
            return duration(whole_seconds * SECOND + milliseconds * 1000 + microseconds, cls)
        return duration(_total_of(microseconds, milliseconds, seconds, minutes, hours, days, weeks), cls)

    @property
    def days(self) -> int:
        return self._total // DAY

    @property
    def seconds(self) -> int:
        return self._total % DAY // SECOND

    @property
    def microseconds(self) -> int:
        return self._total % SECOND

    def total_seconds(self) -> float:
        return self._total / SECOND

    def __repr__(self) -> str:
        parts = [f"{name}={getattr(self, name)}" for name in ("days", "seconds", "microseconds") if getattr(self, name)]
        return f"{type_name(self)}({', '.join(parts) or 0})"

    def __str__(self) -> str:
        days, seconds = self.days, self.seconds
        clock = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        fraction = f".{self.microseconds:06}" if self.microseconds else ""
        return (f"{days} day{'s' * (abs(days) != 1)}, " if days else "") + clock + fraction

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.days, self.seconds, self.microseconds)

    def __hash__(self) -> int:
        return hash((self.days, self.seconds, self.microseconds))

    def __bool__(self) -> bool:
        return self._total != 0

    def __eq__(self, other: object) -> Any:
        return self._total == other._total if isinstance(other, timedelta) else NotImplemented

    def __lt__(self, other: object) -> Any:
        return self._total < other._total if isinstance(other, timedelta) else NotImplemented

    def __le__(self, other: object) -> Any:
        return self._total <= other._total if isinstance(other, timedelta) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self._total > other._total if isinstance(other, timedelta) else NotImplemented

    def __ge__(self, other: object) -> Any:
        return self._total >= other._total if isinstance(other, timedelta) else NotImplemented

    def __pos__(self) -> timedelta:
        return duration(self._total)

    def __neg__(self) -> timedelta:
        return duration(-self._total)

    def __abs__(self) -> timedelta:
        return duration(abs(self._total))

    def __add__(self, other: object) -> Any:
        return duration(self._total + other._total) if isinstance(other, timedelta) else NotImplemented

    def __sub__(self, other: object) -> Any:
        return duration(self._total - other._total) if isinstance(other, timedelta) else NotImplemented

    def __rsub__(self, other: object) -> Any:
        return duration(other._total - self._total) if isinstance(other, timedelta) else NotImplemented

    def __mul__(self, other: object) -> Any:
        if isinstance(other, float):
            top, bottom = _ratio_of(other)
            return duration(divide_to_nearest(self._total * top, bottom))
        return duration(int.__mul__(self._total, other)) if isinstance(other, int) else NotImplemented

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: object) -> Any:
        if isinstance(other, (int, float)):
            top, bottom = (other, 1) if isinstance(other, int) else _ratio_of(other)
            return duration(divide_to_nearest(self._total * bottom, top))
        return self._total / other._total if isinstance(other, timedelta) else NotImplemented

    def __floordiv__(self, other: object) -> Any:
        if isinstance(other, int):
            return duration(int.__floordiv__(self._total, other))
        return self._total // other._total if isinstance(other, timedelta) else NotImplemented

    def __mod__(self, other: object) -> Any:
        return duration(self._total % other._total) if isinstance(other, timedelta) else NotImplemented

    def __divmod__(self, other: object) -> Any:
        return (self // other, self % other) if isinstance(other, timedelta) else NotImplemented


def type_name(value: object) -> str:
    """As the reprs of this package give it."""
    return ("datetime." if type(value).__module__ == "datetime" else "") + type(value).__name__


timedelta.min = duration(-_MOST_DAYS * DAY)
timedelta.max = duration((_MOST_DAYS + 1) * DAY - 1)
timedelta.resolution = duration(1)
