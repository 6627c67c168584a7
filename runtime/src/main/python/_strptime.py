"""Reading dates and times by a format, in the C locale."""

from __future__ import annotations

import time

from _deprecation import warn_deprecated
from _gregorian import DAY_NAMES, MONTH_NAMES, date_of, first_iso_monday, month_length, ordinal_of, weekday_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True

_COMPOSITES = {"c": "%a %b %d %H:%M:%S %Y", "x": "%m/%d/%y", "X": "%H:%M:%S"}
# The fewest and most digits, and the least and greatest value.
_NUMBERS = {
    "d": (1, 2, 1, 31), "m": (1, 2, 1, 12), "y": (2, 2, 0, 99), "Y": (4, 4, 0, 9999), "G": (4, 4, 0, 9999),
    "H": (1, 2, 0, 23), "I": (1, 2, 1, 12), "M": (1, 2, 0, 59), "S": (1, 2, 0, 61), "f": (1, 6, 0, 999999),
    "j": (1, 3, 1, 366), "w": (1, 1, 0, 6), "u": (1, 1, 1, 7), "U": (1, 2, 0, 53), "W": (1, 2, 0, 53),
    "V": (1, 2, 0, 53),
}  # fmt: skip
_NAMES = {
    "A": [name.lower() for name in DAY_NAMES],
    "a": [name[:3].lower() for name in DAY_NAMES],
    "B": [name.lower() for name in MONTH_NAMES],
    "b": [name[:3].lower() for name in MONTH_NAMES],
    "p": ["am", "pm"],
}
_SPACE = " "
_compiled: dict[str, list[str]] = {}


def _compile(template: str) -> list[str]:
    """The steps of a format: "%x" for a directive, a space for any whitespace, and other characters in lower case."""
    steps: list[str] = []
    characters = iter(template)
    for character in characters:
        directive = next(characters, "") if character == "%" else None
        if directive is None or directive == "%":
            if not (character.isspace() and steps[-1:] == [_SPACE]):
                steps.append(_SPACE if character.isspace() else character.lower())
        elif directive in _COMPOSITES:
            steps += _compile(_COMPOSITES[directive])
        elif directive in _NUMBERS or directive in _NAMES or directive in ("z", "Z"):
            steps.append("%" + directive)
        elif directive:
            raise ValueError(f"'{directive}' is a bad directive in format '{template}'")
        else:
            raise ValueError(f"stray % in format '{template}'")
    return steps


def _offset_ends(text: str, start: int) -> list[int]:
    """Z, or a sign and HH[:]MM[[:]SS[.ffffff]]."""
    if not text.startswith(("+", "-"), start) or not text[start + 1 : start + 3].isdecimal():
        return [start + 1] * text.startswith("Z", start)
    ends: list[int] = []
    end = start + 3
    for _ in range(2):
        end += text.startswith(":", end) + 2
        if end > len(text) or not text[end - 2 : end].isdecimal() or text[end - 2] > "5":
            return ends[::-1]
        ends.append(end)
    if text.startswith(".", end):
        ends += [stop for stop in range(end + 2, min(end + 7, len(text)) + 1) if text[end + 1 : stop].isdecimal()]
    return ends[::-1]


def _ends(step: str, text: str, start: int) -> list[int]:
    """Where a step that starts here could end, longest first."""
    if step == _SPACE:
        return list(range(len(text) - len(text[start:].lstrip()), start, -1))
    if len(step) == 1 or step[0] != "%":
        return [start + 1] if text[start : start + 1].lower() == step else []
    directive = step[1]
    if directive == "z":
        return _offset_ends(text, start)
    if directive not in _NUMBERS:
        names = _NAMES.get(directive) or ["utc", "gmt", *[name.lower() for name in time.tzname]]
        return sorted([start + len(name) for name in names if text[start : start + len(name)].lower() == name])[::-1]
    fewest, most, least, greatest = _NUMBERS[directive]
    if directive == "d" and text.startswith(" ", start):
        start, most = start + 1, 1
    ends = []
    for stop in range(min(start + most, len(text)), start + fewest - 1, -1):
        digits = text[start:stop]
        if digits.isdecimal() and least <= int(digits) <= greatest:
            ends.append(stop)
    return ends


def _match(steps: list[str], index: int, text: str, start: int, found: dict[str, str]) -> int:
    """Where the first match ends, or -1. It puts the text of each directive in `found`, last first."""
    if index == len(steps):
        return start
    for end in _ends(steps[index], text, start):
        final = _match(steps, index + 1, text, end, found)
        if final >= 0:
            if steps[index][0] == "%" and len(steps[index]) == 2:
                found[steps[index][1]] = text[start:end]
            return final
    return -1


def _offset_of(text: str) -> int:
    if text == "Z":
        return 0
    whole, _, fraction = text[1:].partition(".")
    if len(whole) == 7:
        raise ValueError(f"Inconsistent use of : in {text}")
    digits = whole.replace(":", "").ljust(6, "0")
    total = (int(digits[:2]) * 3600 + int(digits[2:4]) * 60 + int(digits[4:])) * 10**6 + int(fraction.ljust(6, "0"))
    return -total if text[0] == "-" else total


class Parsed:
    """The fields that the directives imply. `offset` is in microseconds."""

    def __init__(self, found: dict[str, str]) -> None:
        numbers: dict[str, int] = {}
        for directive, text in reversed(found.items()):
            if directive in _NUMBERS:
                value = int(text)
            elif directive in _NAMES:
                value = _NAMES[directive].index(text.lower())
            else:
                continue  # a zone
            if directive == "y":
                directive, value = "Y", value + (2000 if value <= 68 else 1900)
            elif directive in "Bb":
                directive, value = "m", value + 1
            elif directive in "Aawu":
                directive, value = "a", value if directive in "Aa" else (value - 1) % 7
            elif directive == "I":
                directive, value = "H", value % 12 + (12 if found.get("p", "").lower() == "pm" else 0)
            numbers[directive] = value
        self.hour, self.minute, self.second = numbers.get("H", 0), numbers.get("M", 0), numbers.get("S", 0)
        self.microsecond = int(found.get("f", "").ljust(6, "0"))
        self.offset = _offset_of(found["z"]) if "z" in found else None
        self.zone = found.get("Z")
        ordinal = _ordinal_from(numbers)
        self.year, self.month, self.day = date_of(ordinal)
        self.weekday = numbers.get("a", weekday_of(ordinal))
        self.day_of_year = numbers.get("j", ordinal - ordinal_of(self.year, 1, 0))
        if "Y" not in numbers and (self.month, self.day) == (2, 29):
            self.year = 1900


def _check_iso_directives(numbers: dict[str, int]) -> None:
    weekday = "a weekday directive ('%A', '%a', '%w', or '%u')."
    if "G" in numbers and "j" in numbers:
        raise ValueError(
            "Day of the year directive '%j' is not compatible with ISO year directive '%G'. Use '%Y' instead."
        )
    if "G" in numbers and not ("V" in numbers and "a" in numbers):
        raise ValueError(f"ISO year directive '%G' must be used with the ISO week directive '%V' and {weekday}")
    if "V" in numbers and "G" not in numbers:
        if "Y" in numbers and "a" in numbers:
            raise ValueError(
                "ISO week directive '%V' is incompatible with the year directive '%Y'. Use the ISO year '%G' instead."
            )
        raise ValueError(f"ISO week directive '%V' must be used with the ISO year directive '%G' and {weekday}")


def _ordinal_from(numbers: dict[str, int]) -> int:
    _check_iso_directives(numbers)
    month, day = numbers.get("m", 1), numbers.get("d", 1)
    year = numbers.get("Y", 1904 if (month, day) == (2, 29) else 1900)
    if year == 0:
        raise ValueError("year 0 is out of range")
    new_year = ordinal_of(year, 1, 1)
    if "j" in numbers:
        return new_year + numbers["j"] - 1
    if "a" in numbers and ("U" in numbers or "W" in numbers):
        first_day = 0 if "W" in numbers else 6
        first_week = new_year + (first_day - weekday_of(new_year)) % 7
        week = max(numbers["W" if "W" in numbers else "U"], int(first_week == new_year))
        return first_week + 7 * (week - 1) + (numbers["a"] - first_day) % 7
    if "G" in numbers:
        ordinal = first_iso_monday(numbers["G"]) + 7 * (numbers["V"] - 1) + numbers["a"]
        if numbers["V"] == 0 or ordinal >= first_iso_monday(numbers["G"] + 1):
            raise ValueError(f"Invalid week: {numbers['V']}")
        return ordinal
    if day > month_length(year, month):
        raise ValueError("day is out of range for month")
    return ordinal_of(year, month, day)


def parse(text: str, template: str) -> Parsed:
    for position, argument in enumerate((text, template), 1):
        if not isinstance(argument, str):
            raise TypeError(f"strptime() argument {position} must be str, not {type(argument).__name__}")
    if template not in _compiled:
        steps = _compiled[template] = _compile(template)
        if "%d" in steps and {"%Y", "%y", "%G"}.isdisjoint(steps):
            warn_deprecated("Parsing dates involving a day of month without a year specified is ambiguious")
    found: dict[str, str] = {}
    end = _match(_compiled[template], 0, text, 0, found)
    if end < 0:
        raise ValueError(f"time data {text!r} does not match format {template!r}")
    if end < len(text):
        raise ValueError(f"unconverted data remains: {text[end:]}")
    return Parsed(found)


def time_fields(text: str, template: str) -> tuple[Any, ...]:
    """All eleven fields of a struct_time."""
    found = parse(text, template)
    is_dst = -1 if found.zone is None else int(time.daylight and found.zone.upper() == time.tzname[1].upper())
    clock = (found.hour, found.minute, found.second, found.weekday, found.day_of_year, is_dst)
    offset = None if found.offset is None else int(found.offset / 10**6)
    return found.year, found.month, found.day, *clock, found.zone, offset
