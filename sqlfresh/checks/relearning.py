"""Notes what each reading adds to a source's rhythm, and relearns the checks that are due."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime

from sqlalchemy import Connection

from sqlfresh.checks import lifecycle, queries
from sqlfresh.history.states import SourceState
from sqlfresh.learning import observations
from sqlfresh.learning.continuity import time_source_id, token_of, with_stored_time
from sqlfresh.learning.estimate import RELEARN_AFTER, Rhythm, estimate
from sqlfresh.learning.observations import Observation
from sqlfresh.model.checks import StoredCheck
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Status
from sqlfresh.model.sources import Source
from sqlfresh.rules.age import in_future
from sqlfresh.rules.calendar import Calendar
from sqlfresh.util.text import notice


class Learner:
    """One run's worth. All sources are noted, so turning `learn` on can use what came before."""

    def __init__(self) -> None:
        self._observations: list[Observation] = []
        self._afresh: list[tuple[Source, SourceState]] = []
        self._due: list[tuple[Source, SourceState]] = []

    def observe(self, source: Source, reading: Reading, state: SourceState, status: Status) -> None:
        """Note a reading, and bring the part of `state` that follows readings up to date."""
        if reading.modified_at is None or in_future(reading.modified_at, reading.observed_at):
            return
        # Again, in case the store could not be read before judging, or has moved on since.
        reading = with_stored_time(reading, state)
        basis = time_source_id(source, reading)
        if state.basis not in (None, basis):
            self._afresh.append((source, state))
            state.modified_at = state.seen_at = state.learned_at = None
            state.no_rhythm = False

        today = _day(source, reading.observed_at)
        if reading.modified_at != state.modified_at:
            wait = _wait(reading, state)
            self._observations.append(Observation(state.id, today, reading.modified_at, wait))
        elif state.seen_at is None or today != _day(source, state.seen_at):
            self._observations.append(Observation(state.id, today, None))
        state.basis, state.token = basis, token_of(reading)
        state.modified_at, state.seen_at = reading.modified_at, reading.observed_at

        lately = state.learned_at and abs(reading.observed_at - state.learned_at) < RELEARN_AFTER
        # A check that is stale now is never loosened, paused or dropped.
        if source.policy.learn and not lately and status != "stale":
            self._due.append((source, state))

    def observe_late(self, source: Source, reading: Reading, state: SourceState) -> None:
        """An older reading changes no state, but its time is still worth knowing."""
        if reading.modified_at is None or in_future(reading.modified_at, reading.observed_at):
            return
        if state.basis == time_source_id(source, reading):
            day = _day(source, reading.observed_at)
            self._observations.append(Observation(state.id, day, reading.modified_at))

    def learn(self, connection: Connection, now: datetime) -> list[str]:
        """Store what was noted, and relearn. Returns notices."""
        observations.forget(connection, [state.id for _, state in self._afresh])
        queries.drop_learned(connection, [source.name for source, _ in self._afresh])
        observations.add(connection, self._observations)

        stored = queries.load(connection, [source.name for source, _ in self._due])
        due = [
            pair for pair in self._due if not lifecycle.not_learning(pair[0], stored[pair[0].name])
        ]
        changed: list[StoredCheck] = []
        for state, rhythm in rhythms(connection, due, now):
            active = lifecycle.active_of(stored[state.name])
            check = lifecycle.relearned(state.name, active, rhythm)
            if check and check != active:
                changed.append(check)
            state.learned_at = state.seen_at
            state.no_rhythm = check.paused if check else not rhythm.lacking
        queries.save(connection, changed, now)

        afresh = [source.name for source, _ in self._afresh if source.policy.learn]
        made = [check.source for check in changed if check.id is None]
        paused = [check.source for check in changed if check.paused]
        return [
            *notice("Learning starts afresh for {}: the time now comes from elsewhere.", afresh),
            *notice("Learned a check for {}; it applies from the next scan.", made),
            *notice("Paused the learned check of {}: updates have no steady rhythm.", paused),
        ]


def rhythms(
    connection: Connection, sources: Sequence[tuple[Source, SourceState]], now: datetime
) -> Iterator[tuple[SourceState, Rhythm]]:
    """The rhythm of each source that was seen in the window that ends now."""
    by_day: defaultdict[date, dict[int, tuple[Source, SourceState]]] = defaultdict(dict)
    for source, state in sources:
        by_day[_day(source, now)][state.id] = source, state
    for today, group in by_day.items():
        for source_id, seen in observations.load(connection, list(group), today, now):
            source, state = group[source_id]
            yield state, estimate(seen, Calendar(source.zone, source.policy.holidays))


def _wait(reading: Reading, state: SourceState) -> tuple[datetime, ...]:
    """If new data was already ageing when the last scan failed to find it, it came late."""
    since, before, missed_at = reading.ages_from, state.modified_at, state.seen_at
    if since and before and missed_at and before < since < missed_at:
        return since, missed_at
    return ()


def _day(source: Source, instant: datetime) -> date:
    return instant.astimezone(source.zone).date()
