"""Months and years laid out in weeks, with names in English."""

from __future__ import annotations

import datetime
from enum import IntEnum, global_enum

from _gregorian import DAY_NAMES, MONTH_NAMES, date_of, is_leap, month_length, ordinal_of, weekday_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__all__ = [
    "IllegalMonthError", "IllegalWeekdayError", "setfirstweekday", "firstweekday", "isleap", "leapdays", "weekday",
    "monthrange", "monthcalendar", "prmonth", "month", "prcal", "calendar", "timegm", "month_name", "month_abbr",
    "day_name", "day_abbr", "Calendar", "TextCalendar", "HTMLCalendar", "weekheader", "Day", "Month",
    *[name.upper() for name in MONTH_NAMES + DAY_NAMES],
]  # fmt: skip


def _constants(kind: str, names: list[str], first: int) -> Any:
    make_enum: Any = IntEnum
    return global_enum(make_enum(kind, [name.upper() for name in names], start=first))


error = ValueError
Month: Any = _constants("Month", MONTH_NAMES, 1)
Day: Any = _constants("Day", DAY_NAMES, 0)
JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER = Month
MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = Day
month_name = ["", *MONTH_NAMES]
month_abbr = [name[:3] for name in month_name]
day_name = list(DAY_NAMES)
day_abbr = [name[:3] for name in day_name]
mdays = [0] + [month_length(1, number) for number in range(1, 13)]
isleap = is_leap


class IllegalMonthError(ValueError, IndexError):
    def __init__(self, month: Any) -> None:
        self.month = month

    def __str__(self) -> str:
        return f"bad month number {self.month!r}; must be 1-12"


class IllegalWeekdayError(ValueError):
    def __init__(self, weekday: Any) -> None:
        self.weekday = weekday

    def __str__(self) -> str:
        return f"bad weekday number {self.weekday!r}; must be 0 (Monday) to 6 (Sunday)"


def leapdays(y1: int, y2: int) -> int:
    return ordinal_of(y2, 1, 1) - ordinal_of(y1, 1, 1) - 365 * (y2 - y1)


def weekday(year: int, month: int, day: int) -> Any:
    return Day(datetime.date(2000 + year % 400, month, day).weekday())


def monthrange(year: int, month: int) -> tuple[Any, int]:
    if not 1 <= month <= 12:
        raise IllegalMonthError(month)
    return weekday(year, month, 1), month_length(year, month)


def timegm(tuple: Any) -> Any:
    year, month, day, hour, minute, second = tuple[:6]
    days = datetime.date(year, month, 1).toordinal() + day - 1 - ordinal_of(1970, 1, 1)
    return days * 86400 + hour * 3600 + minute * 60 + second


def _rows(items: Iterable[Any], length: int) -> list[list[Any]]:
    listed = list(items)
    return [listed[start : start + length] for start in range(0, len(listed), length)]


class Calendar:
    def __init__(self, firstweekday: int = 0) -> None:
        self.firstweekday = firstweekday

    def getfirstweekday(self) -> int:
        return self._first % 7

    def setfirstweekday(self, firstweekday: int) -> None:
        self._first = firstweekday

    firstweekday: Any = property(getfirstweekday, setfirstweekday)

    def iterweekdays(self) -> Iterator[int]:
        return ((self.firstweekday + offset) % 7 for offset in range(7))

    def itermonthdays4(self, year: int, month: int) -> Iterator[tuple[int, int, int, int]]:
        """The year, month, day and weekday of each day of the weeks that the month touches."""
        first_weekday, length = monthrange(year, month)
        before = (first_weekday - self.firstweekday) % 7
        start = ordinal_of(year, month, 1) - before
        for ordinal in range(start, start + (before + length + 6) // 7 * 7):
            yield (*date_of(ordinal), weekday_of(ordinal))

    def itermonthdays3(self, year: int, month: int) -> Iterator[tuple[int, int, int]]:
        return (day[:3] for day in self.itermonthdays4(year, month))

    def itermonthdays2(self, year: int, month: int) -> Iterator[tuple[int, int]]:
        return ((day[2] if day[1] == month else 0, day[3]) for day in self.itermonthdays4(year, month))

    def itermonthdays(self, year: int, month: int) -> Iterator[int]:
        return (day for day, _ in self.itermonthdays2(year, month))

    def itermonthdates(self, year: int, month: int) -> Iterator[datetime.date]:
        return (datetime.date(*day) for day in self.itermonthdays3(year, month))

    def monthdatescalendar(self, year: int, month: int) -> list[list[Any]]:
        return _rows(self.itermonthdates(year, month), 7)

    def monthdays2calendar(self, year: int, month: int) -> list[list[Any]]:
        return _rows(self.itermonthdays2(year, month), 7)

    def monthdayscalendar(self, year: int, month: int) -> list[list[Any]]:
        return _rows(self.itermonthdays(year, month), 7)

    def yeardatescalendar(self, year: int, width: int = 3) -> list[list[Any]]:
        return _rows([self.monthdatescalendar(year, month) for month in Month], width)

    def yeardays2calendar(self, year: int, width: int = 3) -> list[list[Any]]:
        return _rows([self.monthdays2calendar(year, month) for month in Month], width)

    def yeardayscalendar(self, year: int, width: int = 3) -> list[list[Any]]:
        return _rows([self.monthdayscalendar(year, month) for month in Month], width)


def _spaced(lines: Iterable[str], spacing: int) -> str:
    return "".join([line.rstrip() + "\n" * max(spacing, 1) for line in lines])


class TextCalendar(Calendar):
    def formatday(self, day: int, weekday: int, width: int) -> str:
        return (f"{day:2}" if day else "").center(width)

    def formatweek(self, theweek: Iterable[tuple[int, int]], width: int) -> str:
        return " ".join([self.formatday(day, weekday, width) for day, weekday in theweek])

    def formatweekday(self, day: int, width: int) -> str:
        return (day_name if width >= 9 else day_abbr)[day][:width].center(width)

    def formatweekheader(self, width: int) -> str:
        return " ".join([self.formatweekday(day, width) for day in self.iterweekdays()])

    def formatmonthname(self, theyear: int, themonth: int, width: int, withyear: bool = True) -> str:
        return (f"{month_name[themonth]} {theyear!r}" if withyear else month_name[themonth]).center(width)

    def _month_lines(self, year: int, month: int, day_width: int, withyear: bool) -> list[str]:
        weeks = [self.formatweek(week, day_width) for week in self.monthdays2calendar(year, month)]
        return [
            self.formatmonthname(year, month, 7 * day_width + 6, withyear),
            self.formatweekheader(day_width),
            *weeks,
        ]

    def formatmonth(self, theyear: int, themonth: int, w: int = 0, l: int = 0) -> str:  # noqa: E741
        return _spaced(self._month_lines(theyear, themonth, max(w, 2), True), l)

    def formatyear(self, theyear: int, w: int = 2, l: int = 1, c: int = 6, m: int = 3) -> str:  # noqa: E741
        width, gap = 7 * max(w, 2) + 6, " " * max(c, 2)
        lines = [repr(theyear).center(len(gap.join([" " * width] * m)))]
        for row in _rows([self._month_lines(theyear, month, max(w, 2), False) for month in range(1, 13)], m):
            lines.append("")
            for at in range(max(map(len, row))):
                lines.append(gap.join(["".join(column[at : at + 1]).center(width) for column in row]))
        return _spaced(lines, l)

    def prweek(self, theweek: Any, width: int) -> None:
        print(self.formatweek(theweek, width), end="")

    def prmonth(self, theyear: int, themonth: int, w: int = 0, l: int = 0) -> None:  # noqa: E741
        print(self.formatmonth(theyear, themonth, w, l), end="")

    def pryear(self, theyear: int, w: int = 0, l: int = 0, c: int = 6, m: int = 3) -> None:  # noqa: E741
        print(self.formatyear(theyear, w, l, c, m), end="")


def _table(css_class: str) -> str:
    return f'<table border="0" cellpadding="0" cellspacing="0" class="{css_class}">'


class HTMLCalendar(Calendar):
    cssclasses = cssclasses_weekday_head = [name.lower() for name in day_abbr]
    cssclass_noday = "noday"
    cssclass_month = cssclass_month_head = "month"
    cssclass_year = cssclass_year_head = "year"

    def formatday(self, day: int, weekday: int) -> str:
        return f'<td class="{self.cssclasses[weekday] if day else self.cssclass_noday}">{day or "&nbsp;"}</td>'

    def formatweek(self, theweek: Iterable[tuple[int, int]]) -> str:
        return f"<tr>{''.join([self.formatday(day, weekday) for day, weekday in theweek])}</tr>"

    def formatweekday(self, day: int) -> str:
        return f'<th class="{self.cssclasses_weekday_head[day]}">{day_abbr[day]}</th>'

    def formatweekheader(self) -> str:
        return f"<tr>{''.join(map(self.formatweekday, self.iterweekdays()))}</tr>"

    def formatmonthname(self, theyear: int, themonth: int, withyear: bool = True) -> str:
        title = month_name[themonth] + f" {theyear}" * withyear
        return f'<tr><th colspan="7" class="{self.cssclass_month_head}">{title}</th></tr>'

    def formatmonth(self, theyear: int, themonth: int, withyear: bool = True) -> str:
        weeks = [self.formatweek(week) for week in self.monthdays2calendar(theyear, themonth)]
        heading = [self.formatmonthname(theyear, themonth, withyear=withyear), self.formatweekheader()]
        return _spaced([_table(self.cssclass_month), *heading, *weeks, "</table>"], 1)

    def formatyear(self, theyear: int, width: int = 3) -> str:
        width = max(width, 1)
        cells = [f"<td>{self.formatmonth(theyear, month, withyear=False)}</td>" for month in range(1, 13)]
        rows = [f"<tr>{''.join(row)}</tr>" for row in _rows(cells, width)]
        heading = f'<tr><th colspan="{width}" class="{self.cssclass_year_head}">{theyear}</th></tr>'
        return f"{_table(self.cssclass_year)}\n{heading}{''.join(rows)}</table>"

    def formatyearpage(
        self, theyear: int, width: int = 3, css: str | None = "calendar.css", encoding: str | None = None
    ) -> bytes:
        encoding = encoding or "utf-8"
        lines = [
            f'<?xml version="1.0" encoding="{encoding}"?>',
            '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-strict.dtd">',
            f'<html>\n<head>\n<meta http-equiv="Content-Type" content="text/html; charset={encoding}" />',
            *[f'<link rel="stylesheet" type="text/css" href="{css}" />'] * (css is not None),
            f"<title>Calendar for {theyear}</title>\n</head>\n<body>",
            self.formatyear(theyear, width) + "</body>\n</html>",
        ]
        return _spaced(lines, 1).encode(encoding, "xmlcharrefreplace")


c = TextCalendar()
firstweekday, monthcalendar, weekheader = c.getfirstweekday, c.monthdayscalendar, c.formatweekheader
week, month, calendar = c.formatweek, c.formatmonth, c.formatyear
prweek, prmonth, prcal = c.prweek, c.prmonth, c.pryear


def setfirstweekday(firstweekday: int) -> None:
    if not 0 <= firstweekday <= 6:
        raise IllegalWeekdayError(firstweekday)
    c.firstweekday = firstweekday
