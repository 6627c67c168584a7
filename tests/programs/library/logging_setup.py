"""Logging that is set up from a dict, and the handlers that rotate by time or watch their file."""
import datetime
import logging
import logging.config
import logging.handlers
import os
import time


class Tagged(logging.Filter):
    def __init__(self, tag):
        self.tag = tag

    def filter(self, record):
        record.tag = self.tag
        return True


class Locking(logging.Handler):
    def emit(self, record):
        with self.lock:
            print("locked", self.label, self.format(record))


old, child = logging.getLogger("old"), logging.getLogger("app.part")
child.setLevel(logging.CRITICAL)
config = {
    "version": 1,
    "tags": ["first", {"deep": "second"}],
    "formatters": {
        "short": {"format": "{levelname} {name} {tag} {message}", "style": "{", "defaults": {"tag": "-"}},
        "own": {"()": "logging.Formatter", "format": "<%(message)s>"},
    },
    "filters": {"tagged": {"()": Tagged, "tag": "cfg://tags[1].deep"}, "part": {"name": "app.part"}},
    "handlers": {
        "buffer": {"class": "logging.handlers.MemoryHandler", "capacity": 2, "target": "own", "flushLevel": "ERROR"},
        "console": {"class": "logging.StreamHandler", "stream": "ext://sys.stdout", "formatter": "short", "level": "INFO"},
        "own": {"()": "__main__.Locking", ".": {"label": "L"}, "formatter": "own", "filters": ["part"]},
    },
    "loggers": {"app": {"level": "DEBUG", "handlers": ["buffer"], "filters": ["tagged"]}},
    "root": {"level": "WARNING", "handlers": ["console"]},
}
logging.config.dictConfig(config)
old.error("silenced")
child.debug("one")
logging.getLogger("app").info("two")
child.error("three")
logging.config.dictConfig({"version": 1, "incremental": True, "handlers": {"console": {"level": "CRITICAL"}}})
child.error("four")
print(sorted(logging.getHandlerNames()))
for change in (
    {"version": 2}, {"handlers": {"a": {"class": "nowhere.Handler"}}}, {"root": {"handlers": ["absent"]}},
    {"loggers": {"x": {"level": "LOUD"}}}, {"handlers": {"a": {"class": "logging.NullHandler", "formatter": "absent"}}},
    {"incremental": True, "handlers": {"absent": {}}},
):
    try:
        logging.config.dictConfig({"version": 1} | change)
    except ValueError as error:
        print(error, "/", error.__cause__)

os.environ["TZ"] = "EST5EDT,M3.2.0,M11.1.0"
time.tzset()
moments = (1700000000, 1699070400, 1699156800, 1710003600, 1710050400, 1704085200)
for when in ("s", "H", "D", "midnight", "W0", "W5", "W7", "W", "year"):
    for options in ({}, {"utc": True, "interval": 2}, {"atTime": datetime.time(4, 30)}):
        try:
            handler = logging.handlers.TimedRotatingFileHandler("timed.log", when, delay=True, **options)
            print(when, handler.suffix, handler.interval, [handler.computeRollover(moment) - moment for moment in moments])
        except ValueError as error:
            print(error)

handler = logging.handlers.TimedRotatingFileHandler("timed.log", "D", backupCount=2, utc=True)
open("timed.log.notes", "w").close()
for day in range(4):
    handler.rolloverAt = 1700000000 + day * 86400
    handler.handle(logging.makeLogRecord({"msg": f"day {day}"}))
handler.close()
watched = logging.handlers.WatchedFileHandler("watched.log")
for text in ("before", "after"):
    watched.handle(logging.makeLogRecord({"msg": text}))
    os.rename("watched.log", f"watched.{text}")
print({name: open(name).read() for name in sorted(os.listdir())})


class Universal(logging.Formatter):
    converter = time.gmtime


for formatter in (logging.Formatter("%(asctime)s"), Universal("%(asctime)s")):
    print([formatter.format(logging.makeLogRecord({"created": at, "msecs": at % 1 * 1000})) for at in (0.25, 0.5, 61.0)])
for template in ("%(message)", "%(a-b)s", "%()s", "%(name)-8.3s", "%(name): %(lineno)04d"):
    try:
        print(logging.Formatter(template).usesTime())
    except ValueError as error:
        print(error)
