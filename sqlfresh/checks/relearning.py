"""Notes what each reading adds to a source's rhythm, and relearns the checks that are due."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection

from sqlfresh.checks import lifecycle, queries
from sqlfresh.learning import observations
from sqlfresh.learning.estimate import RELEARN_AFTER, Rhythm, estimate
from sqlfresh.learning.observations import Observation
from sqlfresh.model.checks import StoredCheck
from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Source
from sqlfresh.model.states import Scanned, SourceState
from sqlfresh.rules.calendar import Calendar
from sqlfresh.store.schema.learning import learning
from sqlfresh.util.batches import batches
from sqlfresh.util.text import notice


def learn(connection: Connection, scanned: Sequence[Scanned], now: datetime) -> list[str]:
    """Store what the readings show, and relearn the checks that are due. Returns notices.

    All sources are noted, so that turning `learn` on can use what came before.
    """
    afresh = [one for one in scanned if one.afresh and not one.late]
    observations.forget(connection, [one.state.id for one in afresh])
    queries.drop_learned(connection, [one.state.name for one in afresh])
    _forget_studies(connection, [one.state.id for one in afresh])
    timed = [one for one in scanned if one.result.modified_at and not (one.late and one.afresh)]
    observations.add(connection, [seen for one in timed if (seen := _observation(one))])

    studied = {row.source: row.learned_at for row in connection.execute(learning.select())}
    due = [one for one in timed if _is_due(one, studied.get(one.state.id))]
    stored = queries.load(connection, [one.state.name for one in due])
    pairs = [
        (one.source, one.state)
        for one in due
        if not lifecycle.not_learning(one.source, stored[one.state.name])
    ]
    changed: list[StoredCheck] = []
    studies: list[dict[str, Any]] = []
    for state, rhythm in rhythms(connection, pairs, now):
        active = lifecycle.active_of(stored[state.name])
        check = lifecycle.relearned(state.name, active, rhythm)
        if check and check != active:
            changed.append(check)
        no_rhythm = check.paused if check else not rhythm.lacking
        studies.append({"source": state.id, "learned_at": now, "no_rhythm": no_rhythm})
    queries.save(connection, changed, now)
    if studies:
        _forget_studies(connection, [study["source"] for study in studies])
        connection.execute(learning.insert(), studies)

    restarted = [one.source.name for one in afresh if one.source.policy.learn]
    made = [check.source for check in changed if check.id is None]
    paused = [check.source for check in changed if check.paused]
    return [
        *notice("Learning starts afresh for {}: the time now comes from elsewhere.", restarted),
        *notice("Learned a check for {}; it applies from the next scan.", made),
        *notice("Paused the learned check of {}: updates have no steady rhythm.", paused),
    ]


def _observation(one: Scanned) -> Observation | None:
    reading, state = one.reading, one.state
    today = _day(one.source, reading.observed_at)
    if one.late or one.afresh:
        return Observation(state.id, today, reading.modified_at)
    if reading.modified_at != state.modified_at:
        return Observation(state.id, today, reading.modified_at, _wait(reading, state))
    if state.seen_at is None or today != _day(one.source, state.seen_at):
        return Observation(state.id, today, None)
    return None


def _is_due(one: Scanned, learned_at: datetime | None) -> bool:
    """A check that is stale now is never loosened, paused or dropped."""
    lately = learned_at and abs(one.reading.observed_at - learned_at) < RELEARN_AFTER
    stale = one.result.freshness_status == "stale"
    return one.source.policy.learn and not (one.late or lately or stale)


def _forget_studies(connection: Connection, source_ids: Sequence[int]) -> None:
    for batch in batches(source_ids):
        connection.execute(learning.delete().where(learning.c.source.in_(batch)))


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
