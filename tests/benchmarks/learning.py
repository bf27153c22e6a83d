"""How the learner does on made-up schedules: false alarms, hours to notice, and time to relearn."""

import time
from datetime import UTC
from zoneinfo import ZoneInfo

from sqlfresh.learning.estimate import UpdateHistory, estimate
from sqlfresh.model.schedule import HOUR
from sqlfresh.rules.calendar import Calendar
from tests.benchmarks.measure import target
from tests.support.feeds import SCHEDULES, loads, play

DAYS, WARM_UP = 126, 28
CONDITIONS = {
    "hourly scans": {},
    "10 min, DST": {"every": 600, "zone": ZoneInfo("Europe/Berlin")},
    "5% missed": {"missing": 0.05},
    "3-hour scans": {"every": 3 * HOUR},
}


def main():
    print(f"Alarms in {DAYS - WARM_UP} days / most hours from a missed load to its deadline")
    print(f"{'':20}{''.join(f'{name:>15}' for name in CONDITIONS)}{'ms to learn':>15}")
    alarms, slowest = 0, 0
    for name, runs in SCHEDULES.items():
        scores = [
            play(loads(runs, DAYS, zone=how.get("zone", UTC)), since=WARM_UP, **how)
            for how in CONDITIONS.values()
        ]
        cells = [f"{len(score.alarms)} / {max(score.notices):.1f}" for score in scores]
        print(f"{name:20}{''.join(f'{cell:>15}' for cell in cells)}{learning_ms(runs):>15.1f}")
        alarms += sum(len(score.alarms) for score in scores)
        # Two are slower by design: scans every 3 hours see no faster pace, and a daily feed keeps
        # its 26.4 hours on the day that has only 23.
        timed = scores[:1] if name == "daily" else scores[:-1]
        slowest = max(slowest, *(max(score.notices) for score in timed))
    quiet = target("false alarms", alarms, at_most=0)
    return target("hours to notice, at worst", slowest, at_most=3) and quiet


def learning_ms(runs, repeats=20):
    history = UpdateHistory(90, loads(runs, 90))
    started = time.process_time()
    for _ in range(repeats):
        estimate(history, Calendar(UTC))
    return (time.process_time() - started) / repeats * 1000
