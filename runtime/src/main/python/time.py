"""Clocks, and conversions between timestamps, calendar fields and text."""

from __future__ import annotations

import _native_time as _native
from _native_classes import present_as_built_in as _present_as_built_in
from _native_time import (  # noqa: F401
    CLOCK_BOOTTIME, CLOCK_MONOTONIC, CLOCK_MONOTONIC_RAW, CLOCK_PROCESS_CPUTIME_ID, CLOCK_REALTIME, CLOCK_TAI,
    CLOCK_THREAD_CPUTIME_ID, clock_gettime_ns, monotonic, monotonic_ns, perf_counter, perf_counter_ns, process_time,
    process_time_ns, sleep, thread_time, thread_time_ns, time, time_ns,
)  # fmt: skip
from _struct_sequence import StructSequence as _StructSequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SECONDS_PER_YEAR = (365 * 24 + 6) * 3600

# For each field that has a range: its index, least value, greatest value and name. A 0 below the range is raised to it.
_RANGES = (
    (1, 1, 12, "month"),
    (2, 1, 31, "day of month"),
    (3, 0, 23, "hour"),
    (4, 0, 59, "minute"),
    (5, 0, 61, "seconds"),
    (7, 1, 366, "day of year"),
)

_CLOCKS = {
    "time": (CLOCK_REALTIME, "CLOCK_REALTIME"),
    "monotonic": (CLOCK_MONOTONIC, "CLOCK_MONOTONIC"),
    "perf_counter": (CLOCK_MONOTONIC, "CLOCK_MONOTONIC"),
    "process_time": (CLOCK_PROCESS_CPUTIME_ID, "CLOCK_PROCESS_CPUTIME_ID"),
    "thread_time": (CLOCK_THREAD_CPUTIME_ID, "CLOCK_THREAD_CPUTIME_ID"),
}

timezone: int
altzone: int
daylight: int
tzname: tuple[str, str]


class struct_time(_StructSequence):
    __module__ = "time"
    _items = "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst"
    _extra_fields = "tm_zone tm_gmtoff"


def clock_gettime(clk_id: int, /) -> float:
    return float(clock_gettime_ns(clk_id) / 1e9)


def clock_getres(clk_id: int, /) -> float:
    return float(_native._resolution(clk_id) * 1e-9)


def get_clock_info(name: str, /) -> Any:
    from types import SimpleNamespace

    if name not in _CLOCKS:
        raise ValueError("unknown clock")
    clock, constant = _CLOCKS[name]
    return SimpleNamespace(
        implementation=f"clock_gettime({constant})",
        monotonic=name != "time",
        adjustable=name == "time",
        resolution=clock_getres(clock),
    )


def _broken_down(seconds: float | None, is_local: bool) -> struct_time:
    items, extras = _native._break_down(seconds, is_local)
    moment = tuple.__new__(struct_time, items)
    moment._extras = extras
    return moment


def gmtime(seconds: float | None = None, /) -> struct_time:
    return _broken_down(seconds, False)


def localtime(seconds: float | None = None, /) -> struct_time:
    return _broken_down(seconds, True)


def _fields(moment: Any, function: str) -> tuple[Any, ...]:
    if not isinstance(moment, tuple):
        raise TypeError("Tuple or struct_time argument required")
    if len(moment) != struct_time.n_sequence_fields:
        raise TypeError(f"{function}(): illegal time tuple argument")
    return tuple(moment) + (moment._extras if isinstance(moment, struct_time) else (None, None))


def _checked_fields(moment: Any, function: str) -> tuple[Any, ...]:
    given = _fields(moment, function)
    _, month, day, hour, minute, second, weekday, day_of_year, _, _, _ = given
    if 1 <= month <= 12 and 1 <= day <= 31 and 1 <= day_of_year <= 366 and weekday >= 0:
        if 0 <= hour < 24 and 0 <= minute < 60 and 0 <= second < 60:
            return given
    fields = list(given)
    for index, least, greatest, name in _RANGES:
        if not 0 <= fields[index] <= greatest:
            raise ValueError(f"{name} out of range")
        fields[index] = max(fields[index], least)
    if fields[6] < -1:
        raise ValueError("day of week out of range")
    return tuple(fields)


def mktime(moment: tuple[int, ...], /) -> float:
    return float(_native._assemble(_fields(moment, "mktime")))


def strftime(format: str, moment: Any = ..., /) -> str:
    if not isinstance(format, str):
        raise TypeError(f"strftime() argument 1 must be str, not {type(format).__name__}")
    return str(_native._format(format, _checked_fields(localtime() if moment is ... else moment, "strftime")))


def asctime(moment: Any = ..., /) -> str:
    fields = _checked_fields(localtime() if moment is ... else moment, "asctime")
    return f"{_native._format('%a %b %e %H:%M:%S', fields)} {fields[0]}"


def ctime(seconds: float | None = None, /) -> str:
    return asctime(localtime(seconds))


def strptime(string: str, format: str = "%a %b %d %H:%M:%S %Y", /) -> struct_time:
    import _strptime

    return struct_time(_strptime.time_fields(string, format))


def tzset() -> None:
    """Reads the TZ variable again. Of January and July, the one that is further behind has standard time."""
    global timezone, altzone, daylight, tzname
    _native._reread_zone()
    january = time() // _SECONDS_PER_YEAR * _SECONDS_PER_YEAR
    standard_name, standard = _native._break_down(january, True)[1]
    summer_name, summer = _native._break_down(january + _SECONDS_PER_YEAR // 2, True)[1]
    if standard > summer:
        standard_name, standard, summer_name, summer = summer_name, summer, standard_name, standard
    timezone, altzone, daylight, tzname = -standard, -summer, int(standard != summer), (standard_name, summer_name)


tzset()
_present_as_built_in(__name__, "asctime ctime gmtime localtime mktime strftime strptime tzset".split())
