"""Local times around changes of the clocks, and the directives that strftime fills in itself."""
import os
import time
from datetime import date, datetime, timedelta
from datetime import time as clock

ZONES = {"EST5EDT,M3.2.0,M11.1.0": (1699164000, 1710054000), "LHST-10:30LHDT-11,M10.1.0,M4.1.0": (1696087800, 1712415600)}
for zone, changes in ZONES.items():
    os.environ["TZ"] = zone
    time.tzset()
    for change in changes:
        for shift in range(-3600, 4500, 900):
            moment = datetime.fromtimestamp(change + shift)
            wall = datetime.fromtimestamp(change - 7200) + timedelta(seconds=7200 + shift)
            print(moment, moment.fold, moment.timestamp() - change, [wall.replace(fold=fold).timestamp() - change for fold in (0, 1)])
        print(moment.strftime("%Y%%%f|%:z|%:|%Z %j %"), moment.astimezone().strftime("%z %:z %Z%H"))
print(timedelta(1.5, 2.25, 0.5, weeks=True), timedelta(microseconds=1.5), timedelta(hours=-1e-3))
print(date(2005, 1, 1).strftime("%Y %H"), clock(1, 2).strftime("%Y %H %p"), datetime.fromisoformat("2001-02-03 04:05:06.1234567"))
