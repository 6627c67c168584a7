"""ISO 8601 and strftime, on plain numbers."""

from __future__ import annotations

import time

from _gregorian import date_of, ordinal_of_iso_week

from ._checks import refuse_iso_text
from ._timedelta import HOUR, MINUTE, SECOND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._timedelta import timedelta

__specialise__ = True

_ZERO = 48  # ord("0")
_PAIRS = [tens + ones for tens in "0123456789" for ones in "0123456789"]
_SCALES = [1_000_000, 100_000, 10_000, 1000, 100, 10, 1]  # of a fraction of a second, by its digits
_SHOWN_LENGTHS = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}


def date_text(ordinal: int) -> str:
    year, month, day = date_of(ordinal)
    return f"{_PAIRS[year // 100]}{_PAIRS[year % 100]}-{_PAIRS[month]}-{_PAIRS[day]}"


def clock_text(clock: int, timespec: str) -> str:
    """`clock` is in microseconds since midnight."""
    text = f"{_PAIRS[clock // HOUR]}:{_PAIRS[clock // MINUTE % 60]}:{_PAIRS[clock // SECOND % 60]}"
    if timespec == "auto":
        return f"{text}.{clock % SECOND:06}" if clock % SECOND else text
    if timespec not in _SHOWN_LENGTHS:
        raise ValueError("Unknown timespec value") if isinstance(timespec, str) else TypeError("timespec must be str")
    return f"{text}.{clock % SECOND:06}"[: _SHOWN_LENGTHS[timespec]]


def offset_text(offset: timedelta | None, separator: str) -> str:
    if offset is None:
        return ""
    text = clock_text(abs(offset._total), "auto" if offset._total % MINUTE else "minutes")
    return ("-" if offset._total < 0 else "+") + text.replace(":", separator)


def _field_text(value: Any, letter: str, ordinal: int, clock: int) -> str | None:
    """What the commonest directives stand for, and those that the C library does not know; None for the rest."""
    if letter in "Ymd":
        year, month, day = date_of(ordinal)
        return str(year) if letter == "Y" else _PAIRS[month if letter == "m" else day]
    if letter in "HMS":
        return _PAIRS[clock // HOUR if letter == "H" else clock // (MINUTE if letter == "M" else SECOND) % 60]
    if letter == "f":
        return f"{clock % SECOND:06}"
    return _zone_text(value, letter) if letter in "zZ:" else None


def _zone_text(value: Any, letter: str) -> str:
    if not hasattr(value, "utcoffset"):
        return ""
    if letter != "Z":
        return offset_text(value.utcoffset(), letter.strip("z"))
    name = (value.tzname() or "").replace("%", "%%")
    if not isinstance(name, str):
        raise TypeError("tzname.replace() did not return a string")
    return name


def _by_c_library(value: Any, template: str) -> str:
    if hasattr(value, "timetuple"):
        return time.strftime(template, value.timetuple())
    return time.strftime(template, (1900, 1, 1, value.hour, value.minute, value.second, 0, 1, -1))


def strftime(value: Any, template: str, ordinal: int, clock: int) -> str:
    """Fills in what it can, and goes to the C library only if something is left."""
    if not isinstance(template, str):
        raise TypeError(f"strftime() argument 1 must be str, not {type(template).__name__}")
    text, start, is_complete = "", 0, True
    while 0 <= (at := template.find("%", start)) < len(template) - 1:
        letter = template[at + 1]
        is_known = letter != ":" or template.startswith("z", at + 2)
        field = _field_text(value, letter, ordinal, clock) if is_known else None
        if field is None:
            field = template[at : at + 2]
            is_complete = False
        elif letter == "Z":
            is_complete = is_complete and "%" not in field
        text += template[start:at] + field
        start = at + 2 + (letter == ":" and is_known)
    text += template[start:]
    return text if is_complete else _by_c_library(value, text)


def formatted(value: Any, specifier: str) -> Any:
    if not isinstance(specifier, str):
        raise TypeError(f"__format__() argument 1 must be str, not {type(specifier).__name__}")
    return value.strftime(specifier) if specifier else str(value)


class IsoReader:
    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError("fromisoformat: argument must be str")
        self.text = text
        self.position = 0

    def require(self, condition: Any) -> None:
        if not condition:
            refuse_iso_text(self.text)

    def at_end(self) -> bool:
        return self.position >= len(self.text)

    def skip(self, characters: str) -> bool:
        found = not self.at_end() and self.text[self.position] in characters
        self.position += found
        return found

    def digits_ahead(self, offset: int = 0) -> int:
        start = end = self.position + offset
        while end < len(self.text) and _ZERO <= ord(self.text[end]) <= _ZERO + 9:
            end += 1
        return end - start

    def number(self, length: int) -> int:
        """Of up to six digits."""
        end = self.position + length
        self.require(length > 0 and end <= len(self.text))
        value = 0
        for at in range(self.position, end):
            digit = ord(self.text[at]) - _ZERO
            self.require(0 <= digit <= 9)
            value = (value * 10 + digit) & 0xFFFFF
        self.position = end
        return value

    def date(self) -> tuple[int, int, int]:
        year = self.number(4)
        is_extended = self.skip("-")
        if not self.skip("W"):
            month = self.number(2)
            self.require(self.skip("-") == is_extended)
            return year, month, self.number(2)
        week = self.number(2)
        # Any character may come between a date and a time, so whether a day follows shows only in the count of digits.
        if is_extended:
            has_day = self.digits_ahead(1) == 1 and self.skip("-")
        else:
            has_day = self.digits_ahead() == 1 or self.digits_ahead() % 2 == 0 < self.digits_ahead()
        day = self.number(1) if has_day else 1
        try:
            return date_of(ordinal_of_iso_week(year, week, day))
        except ValueError:
            raise ValueError(f"Invalid isoformat string: {self.text!r}") from None

    def clock(self) -> tuple[int, int, int, int]:
        """The hour, minute, second and microsecond."""
        hour, minute, second, microsecond = self.number(2), 0, 0, 0
        is_extended = self.skip(":")
        if is_extended or self.digits_ahead():
            minute = self.number(2)
            if self.skip(":") if is_extended else self.digits_ahead():
                second = self.number(2)
        if self.skip(".,"):
            count = self.digits_ahead()
            used = min(count, 6)
            microsecond = self.number(used) * _SCALES[used]
            self.position += count - used
        return hour, minute, second, microsecond

    def offset(self) -> int | None:
        """In microseconds; this ends the text."""
        total = 0 if self.skip("Z") else None
        if total is None and self.skip("+-"):
            sign = -1 if self.text[self.position - 1] == "-" else 1
            hours, minutes, seconds, microseconds = self.clock()
            total = sign * (hours * HOUR + minutes * MINUTE + seconds * SECOND + microseconds)
        self.require(self.at_end())
        return total
