"""Dates, times and durations."""

from __future__ import annotations

from _native_classes import present_as_built_in

from ._date import MAXYEAR, MINYEAR, IsoCalendarDate as IsoCalendarDate, date
from ._datetime import datetime
from ._time import time
from ._timedelta import timedelta
from ._zones import UTC, timezone, tzinfo

__specialise__ = True
__all__ = ["date", "datetime", "time", "timedelta", "timezone", "tzinfo", "MINYEAR", "MAXYEAR", "UTC"]

present_as_built_in(__name__, ["date", "datetime", "time", "timedelta", "timezone", "tzinfo", "IsoCalendarDate"])
