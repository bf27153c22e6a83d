"""What the volume check remembers of a source."""

from datetime import date, datetime, timedelta

from sqlfresh.model.day_counts import DayCounts, VolumeDay
from sqlfresh.util.frozen import frozen

CATCH_UP_TIME = timedelta(hours=2)  # after an outage, a backlog may come in several loads


@frozen(kw_only=True)
class VolumeState:
    """A source's rows by day, and their verdict, which stands until they or the day change."""

    counts: DayCounts | None = None
    short_days: tuple[VolumeDay, ...] = ()  # those that have been reported, oldest first
    judged_on: date | None = None  # None if the next scan must judge again
    is_asserted: bool = False  # some day had an expectation then
    stale_at: datetime | None = None  # the last scan that found the source stale
    failed_baseline: int | None = None  # the row count against which a written bound began to fail

    def awaits_catch_up(self, now: datetime) -> bool:
        """Whether an outage has just ended and left a day short, which is not reported yet."""
        is_recent = self.stale_at and timedelta(0) < now - self.stale_at <= CATCH_UP_TIME
        return bool(is_recent and self.counts and self.judged_on is None)


NO_VOLUME = VolumeState()
