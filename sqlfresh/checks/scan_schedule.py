"""Works out from the stored runs how often scans come, and so when the next one is overdue."""

from datetime import datetime, timedelta
from itertools import pairwise
from statistics import median, median_high

from sqlalchemy import Connection

from sqlfresh.max_age import MARGIN
from sqlfresh.store import runs
from sqlfresh.util.frozen import frozen

_SCANS_FOR_SIZE = 100  # the usual number of sources in a scan is taken from this many
_SCANS_FOR_INTERVAL = 20  # and the usual time between scans from this many
_MIN_GAPS = 4  # between scans, to tell how often they run
MISSED_SCANS = 3  # after so many, a silence is a fault
_MIN_SILENCE = timedelta(minutes=15)  # since a few scans by hand look like a very tight schedule
_DAILY = timedelta(hours=25)


@frozen
class ScanSchedule:
    """When the latest scans ended, and how far apart they usually are."""

    last_scan_at: datetime | None = None
    last_regular_scan_at: datetime | None = None  # leaving out one-off scans of a few sources
    usual_interval: timedelta | None = None  # None if there are too few scans to tell

    def longest_silence(self, scan_every: timedelta | None) -> timedelta:
        """How long there may be no scan before that is a fault."""
        if scan_every:
            return max(MISSED_SCANS * scan_every, MARGIN)
        if self.usual_interval is None:
            return _DAILY
        return max(MISSED_SCANS * self.usual_interval, _MIN_SILENCE)


def load_scan_schedule(connection: Connection) -> ScanSchedule:
    """Read the schedule from the latest runs.

    A schedule may scan a selection, so a scan is regular if it has over half the usual sources.
    """
    summaries = runs.summaries(connection, _SCANS_FOR_SIZE, 0)
    if not summaries:
        return ScanSchedule()
    starts = runs.latest_scans(connection, _SCANS_FOR_SIZE)
    scans = [
        (start + (run.finished_at - run.started_at), run.complete, sum(run.summary.values()))
        for start, run in zip(starts, summaries, strict=False)
    ]
    usual_size = median_high(size for _, _, size in scans)
    regular = [end for end, is_complete, size in scans if is_complete or 2 * size > usual_size]
    gaps = [
        (end - before).total_seconds() for end, before in pairwise(regular[:_SCANS_FOR_INTERVAL])
    ]
    usual_interval = timedelta(seconds=median(gaps)) if len(gaps) >= _MIN_GAPS else None
    return ScanSchedule(scans[0][0], regular[0] if regular else None, usual_interval)
