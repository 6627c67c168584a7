"""The proleptic Gregorian calendar, in which day 1 is 1 January of the year 1."""

from __future__ import annotations

__specialise__ = True

MONTH_NAMES = "January February March April May June July August September October November December".split()
DAY_NAMES = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()

# The arithmetic starts each year in March, which puts the leap day last.
_DAYS_FROM_MARCH = 306  # to 1 January
_DAYS_IN_400_YEARS = 146097


def is_leap(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def month_length(year: int, month: int) -> int:
    return 28 + is_leap(year) if month == 2 else 30 + (month + month // 8) % 2


def ordinal_of(year: int, month: int, day: int) -> int:
    if month <= 2:
        year, month = year - 1, month + 12
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 + day - _DAYS_FROM_MARCH


def date_of(ordinal: int) -> tuple[int, int, int]:
    quarter_days = 4 * (ordinal + _DAYS_FROM_MARCH) - 1
    century = quarter_days // _DAYS_IN_400_YEARS
    in_century = quarter_days - century * _DAYS_IN_400_YEARS | 3
    year, in_year = 100 * century + in_century // 1461, in_century % 1461 // 4
    month = (5 * in_year + 2) // 153
    day = in_year - (153 * month + 2) // 5 + 1
    return (year, month + 3, day) if month < 10 else (year + 1, month - 9, day)


def weekday_of(ordinal: int) -> int:
    """Monday is 0."""
    return (ordinal - 1) % 7


def first_iso_monday(year: int) -> int:
    fourth = ordinal_of(year, 1, 4)
    return fourth - weekday_of(fourth)


def iso_week_of(ordinal: int) -> tuple[int, int, int]:
    """The year, week and day. A week belongs to the year of its Thursday."""
    year = date_of(ordinal - weekday_of(ordinal) + 3)[0]
    return year, (ordinal - first_iso_monday(year)) // 7 + 1, weekday_of(ordinal) + 1


def ordinal_of_iso_week(year: int, week: int, day: int) -> int:
    if not 1 <= year <= 9999:
        raise ValueError(f"Year is out of range: {year}")
    if not 1 <= week <= (first_iso_monday(year + 1) - first_iso_monday(year)) // 7:
        raise ValueError(f"Invalid week: {week}")
    if not 1 <= day <= 7:
        raise ValueError(f"Invalid day: {day} (range is [1, 7])")
    return first_iso_monday(year) + 7 * (week - 1) + day - 1
