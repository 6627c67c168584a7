"""Reads a date and time by a strptime() format, in the C locale."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = ("january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
           "december")  # fmt: skip
_WORDS = {"A": _DAYS, "a": [day[:3] for day in _DAYS], "B": _MONTHS, "b": [month[:3] for month in _MONTHS], "p": ("am", "pm")}
_SHORTHANDS = {"c": "%a %b %d %H:%M:%S %Y", "x": "%m/%d/%y", "X": "%H:%M:%S"}

# For each numeric directive: the fewest and most digits, and the least and greatest value.
_NUMBERS = {
    "d": (1, 2, 1, 31), "f": (1, 6, 0, 999999), "G": (4, 4, 0, 9999), "H": (1, 2, 0, 23), "I": (1, 2, 1, 12),
    "j": (1, 3, 1, 366), "M": (1, 2, 0, 59), "m": (1, 2, 1, 12), "S": (1, 2, 0, 61), "U": (1, 2, 0, 53),
    "u": (1, 1, 1, 7), "V": (1, 2, 0, 53), "W": (1, 2, 0, 53), "w": (1, 1, 0, 6), "Y": (4, 4, 0, 9999), "y": (2, 2, 0, 99),
}  # fmt: skip
_DAYS_BEFORE_MONTH = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365)
_OFFSET_SHAPES = [f"00{colon}00{seconds}" for seconds in (":00", "00") for colon in (":", "")]


def _split_format(format: str) -> list[str]:
    """The parts of a format: "%d" for a directive, " " for any run of white space, or a literal character."""
    parts: list[str] = []
    characters = iter(format)
    for character in characters:
        if character.isspace():
            if parts[-1:] != [" "]:
                parts.append(" ")
        elif character != "%":
            parts.append(character.lower())
        elif (letter := next(characters, "")) in _SHORTHANDS:
            parts += _split_format(_SHORTHANDS[letter])
        elif letter in _NUMBERS or letter in _WORDS or letter in ("z", "Z", "%"):
            parts.append("%" if letter == "%" else "%" + letter)
        elif letter:
            raise ValueError(f"'{letter.strip() or '%'}' is a bad directive in format '{format}'")
        else:
            raise ValueError(f"stray % in format '{format}'")
    return parts


def _offset_ends(text: str, start: int) -> Iterator[int]:
    if text.startswith("Z", start):
        yield start + 1
    if text.startswith(("+", "-"), start):
        shape = "".join(["0" if character.isdecimal() else character for character in text[start + 1 : start + 16]])
        shapes = [whole + "." + "0" * digits for whole in _OFFSET_SHAPES for digits in range(6, 0, -1)]
        for candidate in (*shapes, *_OFFSET_SHAPES, "00:00", "0000"):
            if shape.startswith(candidate):
                yield start + 1 + len(candidate)


def _ends(part: str, text: str, start: int, zones: Sequence[str]) -> Iterator[int]:
    """Where a match of the part could end, the longest first."""
    letter = part[1:]
    if part == " ":
        yield from range(len(text) - len(text[start:].lstrip()), start, -1)
    elif letter in _NUMBERS:
        fewest, most, least, greatest = _NUMBERS[letter]
        for end in range(min(start + most, len(text)), start + fewest - 1, -1):
            digits = text[start:end].removeprefix(" " if letter == "d" else "")
            if digits.isdecimal() and least <= int(digits) <= greatest:
                yield end
    elif letter == "z":
        yield from _offset_ends(text, start)
    else:
        for word in zones if letter == "Z" else _WORDS.get(letter, (part,)):
            if text[start : start + len(word)].lower() == word:
                yield start + len(word)


def _match(parts: list[str], index: int, text: str, start: int, zones: Sequence[str]) -> list[int] | None:
    """The end of each part from `index` on."""
    if index == len(parts):
        return []
    for end in _ends(parts[index], text, start, zones):
        rest = _match(parts, index + 1, text, end, zones)
        if rest is not None:
            return [end, *rest]
    return None


def _read_offset(text: str) -> tuple[int, int]:
    """Seconds and microseconds."""
    if text == "Z":
        return 0, 0
    whole, _, fraction = text[1:].partition(".")
    digits = whole.replace(":", "")
    if len(digits) == 6 and whole.count(":") == 1:
        raise ValueError(f"Inconsistent use of : in {text}")
    sign = -1 if text[0] == "-" else 1
    return sign * (int(digits[:2]) * 3600 + int(digits[2:4]) * 60 + int(digits[4:] or 0)), sign * int(fraction.ljust(6, "0"))


def _days_before_year(year: int) -> int:
    return (year - 1) * 365 + (year - 1) // 4 - (year - 1) // 100 + (year - 1) // 400


def _days_before_month(year: int, month: int) -> int:
    is_leap = _days_before_year(year + 1) - _days_before_year(year) == 366
    return _DAYS_BEFORE_MONTH[month - 1] + (month > 2 and is_leap)


def _date_of(year: int, day_of_year: int) -> tuple[int, int, int]:
    """The day may lie a little outside the year."""
    ordinal = _days_before_year(year) + day_of_year
    year += (ordinal > _days_before_year(year + 1)) - (day_of_year < 1)
    day_of_year = ordinal - _days_before_year(year)
    month = max([month for month in range(1, 13) if _days_before_month(year, month) < day_of_year])
    return year, month, day_of_year - _days_before_month(year, month)


def _iso_day_of_year(year: int, week: int, weekday: int) -> int:
    first_monday = 4 - (_days_before_year(year) + 3) % 7
    if week < 1 or first_monday + (week - 1) * 7 + 3 > _days_before_month(year, 13):
        raise ValueError(f"Invalid week: {week}")
    return first_monday + (week - 1) * 7 + weekday


def _check_iso_directives(found: dict[str, int]) -> None:
    if "G" in found and "j" in found:
        raise ValueError("Day of the year directive '%j' is not compatible with ISO year directive '%G'. Use '%Y' instead.")
    weekday = "a weekday directive ('%A', '%a', '%w', or '%u')."
    if "G" in found and not ("V" in found and "w" in found):
        raise ValueError(f"ISO year directive '%G' must be used with the ISO week directive '%V' and {weekday}")
    if "V" in found and "G" not in found:
        if "Y" in found and "w" in found:
            raise ValueError(
                "ISO week directive '%V' is incompatible with the year directive '%Y'. Use the ISO year '%G' instead."
            )
        raise ValueError(f"ISO week directive '%V' must be used with the ISO year directive '%G' and {weekday}")


def _calendar_fields(found: dict[str, int]) -> tuple[int, int, int, int, int]:
    """The year, month, day, weekday and day of the year."""
    _check_iso_directives(found)
    month, day, day_of_year = found.get("m", 1), found.get("d", 1), found.get("j")
    is_lone_leap_day = "Y" not in found and (month, day) == (2, 29)
    year = found.get("Y", 1904 if is_lone_leap_day else 1900)
    if day_of_year is None and "w" in found and ("U" in found or "W" in found):
        shift = "U" in found
        first, weekday = (_days_before_year(year) + shift) % 7, (found["w"] + shift) % 7
        week = found["U" if shift else "W"]
        day_of_year = 1 + weekday - first if week == 0 else 1 + (7 - first) % 7 + 7 * (week - 1) + weekday
    elif "G" in found:
        year = found["G"]
        day_of_year = _iso_day_of_year(year, found["V"], found["w"])
    if year < 1:
        raise ValueError(f"year {year} is out of range")
    if day_of_year is not None:
        year, month, day = _date_of(year, day_of_year)
    elif day > _days_before_month(year, month + 1) - _days_before_month(year, month):
        raise ValueError("day is out of range for month")
    ordinal = _days_before_month(year, month) + day
    weekday = found.get("w", (_days_before_year(year) + ordinal - 1) % 7)
    return 1900 if is_lone_leap_day else year, month, day, weekday, found.get("j", ordinal)


def _numbers(texts: dict[str, str]) -> dict[str, int]:
    """The value of each directive, with the several spellings of a field brought to one: Y, m, H and w (0 for Monday)."""
    found: dict[str, int] = {}
    for letter, text in texts.items():
        if letter in ("B", "b"):
            found["m"] = _WORDS[letter].index(text.lower()) + 1
        elif letter in ("A", "a"):
            found["w"] = _WORDS[letter].index(text.lower())
        elif letter in ("w", "u"):
            found["w"] = (int(text) - 1) % 7
        elif letter == "y":
            found["Y"] = int(text) + (2000 if int(text) <= 68 else 1900)
        elif letter == "I":
            found["H"] = int(text) % 12 + 12 * (texts.get("p", "").lower() == "pm")
        elif letter in _NUMBERS:
            found[letter] = int(text.ljust(6, "0") if letter == "f" else text)
    return found


def parse(text: str, format: str, zone_names: tuple[str, str]) -> tuple[tuple[Any, ...], int, int]:
    """The eleven fields of a struct_time, the microseconds, and the microseconds of the offset from UTC."""
    for index, argument in enumerate((text, format)):
        if not isinstance(argument, str):
            raise TypeError(f"strptime() argument {index} must be str, not {type(argument)}")
    standard, summer = zone_names[0].lower(), zone_names[1].lower()
    parts = _split_format(format)
    ends = _match(parts, 0, text, 0, sorted({"utc", "gmt", standard, summer}, key=len, reverse=True))
    if ends is None:
        raise ValueError(f"time data {text!r} does not match format {format!r}")
    bounds = [0, *ends]
    if bounds[-1] != len(text):
        raise ValueError(f"unconverted data remains: {text[bounds[-1] :]}")

    texts = {part[1]: text[bounds[i] : bounds[i + 1]] for i, part in enumerate(parts) if len(part) == 2}
    found = _numbers(texts)
    year, month, day, weekday, day_of_year = _calendar_fields(found)
    zone = texts.get("Z")
    is_summer = -1 if zone is None else int(zone.lower() == summer != standard)
    offset, offset_fraction = _read_offset(texts["z"]) if "z" in texts else (None, 0)
    clock = found.get("H", 0), found.get("M", 0), found.get("S", 0)
    return (year, month, day, *clock, weekday, day_of_year, is_summer, zone, offset), found.get("f", 0), offset_fraction
