"""time, in zones that need no database, and gc."""
import gc
import os
import time


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(f"{type(error).__name__}: {error}")


for zone in ("UTC0", "CET-1CEST,M3.5.0,M10.5.0/3", "AEST-10AEDT,M10.1.0,M4.1.0/3"):
    os.environ["TZ"] = zone
    time.tzset()
    moment = time.localtime(1_720_000_000.9)
    print(time.tzname, time.timezone, time.altzone, time.daylight, moment, moment.tm_zone, moment.tm_gmtoff)
    print(time.mktime(moment), time.strftime("%a %d %b %Y é %H:%M %z %Z %j %U %%", moment), time.ctime(0))
print(time.gmtime(-1)[:6], time.asctime((5, 1, 2, 3, 4, 5, 6, 0, 0)), time.get_clock_info("monotonic").monotonic)
print(time.monotonic() <= time.monotonic(), type(time.time_ns()), type(time.process_time()), time.sleep(0))
for text, layout in (
    ("2024-02-29 23:59:60", "%Y-%m-%d %H:%M:%S"),
    ("tuesday, 5  MAR 68 12:05am", "%A, %d %b %y %I:%M%p"),
    ("1131", "%m%d%H"),
    ("2023 366", "%Y %j"),
    ("2021 00 5", "%Y %U %w"),
    ("2020-W53-7", "%G-W%V-%u"),
    ("10:20:30.25 -01:30 UTC", "%X.%f %z %Z"),
    ("Mon Jan  1 01:02:03 2001", "%c"),
    ("2023-02-29", "%Y-%m-%d"),
    ("2023-13", "%Y-%m"),
    ("x", "%Y"),
    ("1", "%Q"),
    ("2020 1", "%G %V"),
):
    attempt(lambda: (*(parsed := time.strptime(text, layout)), parsed.tm_zone, parsed.tm_gmtoff))
attempt(
    lambda: time.sleep(-1),
    lambda: time.sleep("1"),
    lambda: time.gmtime(1e30),
    lambda: time.mktime([1]),
    lambda: time.strftime("%Y", (2000, 13, 1, 0, 0, 0, 0, 1, 0)),
    lambda: time.struct_time((1, 2)),
    lambda: gc.collect(3),
)
gc.disable()
print(gc.isenabled(), gc.collect() >= 0, gc.enable(), gc.isenabled())
