"""A day of hourly scans of 1,000 PostgreSQL tables, with learned volume and without."""

import sys
from datetime import UTC, datetime, timedelta

from tests.benchmarks.fleet import fleet_of
from tests.benchmarks.measure import Contender, run_once, target

TABLES = 1000
# Each table has a row every 100 minutes, for ten weeks up to the first scan.
FIRST_SCAN = datetime(2026, 3, 10, 23, 30, tzinfo=UTC)
ROWS = f"""
SELECT n, timestamptz '{FIRST_SCAN}' - (n - 1) * interval '100 minutes' updated_at
FROM generate_series(1, 1000) n
"""
SCAN = """
import sys, sqlfresh
with sqlfresh.load("sqlfresh.yml") as project:
    report = project.scan(now=sys.argv[1], record=True)
print(report.summary["fresh"], "fresh", sum(r.volume_status == "passed" for r in report.results))
"""


def main(tables=TABLES):
    with fleet_of(tables, ROWS) as fleet:
        plain = {"freshness": {"max_age": "36h"}}
        sides = {"without": plain, "with learned volume": {**plain, "volume": {"learn": True}}}
        folders = {
            name: fleet.sqlfresh(tables, source_keys=keys).folder for name, keys in sides.items()
        }
        seconds = dict.fromkeys(sides, 0.0)
        # The first scan is on the evening before, and counts each table's past. It isn't timed.
        for hour in range(25):
            now = FIRST_SCAN + timedelta(hours=hour)
            for name, folder in folders.items():
                proof = f"{tables} fresh {tables * ('volume' in sides[name])}"
                command = [sys.executable, "-c", SCAN, now.isoformat()]
                cost = run_once(Contender(command, folder, must_print=proof))
                seconds[name] += cost.seconds if hour else 0
                if hour == 0:
                    print(f"{f'first scan, {name}':48} {cost.seconds:7.2f} s", flush=True)
    for name, total in seconds.items():
        print(f"{f'24 scans, {name}':48} {total:7.2f} s")
    ratio = seconds["with learned volume"] / seconds["without"]
    return target("times as long with learned volume", ratio, at_most=1.3)
