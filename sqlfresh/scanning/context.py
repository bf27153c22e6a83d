"""Before judging: what history adds to each reading."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection

from sqlfresh.checks import lifecycle, queries
from sqlfresh.history import runs, states
from sqlfresh.history.states import SourceState
from sqlfresh.learning.continuity import starts_afresh, with_stored_time
from sqlfresh.model.checks import Check, StoredCheck, Template
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Unchecked
from sqlfresh.model.sources import Source
from sqlfresh.rules.verdict import JudgeInput
from sqlfresh.rules.volume import needs_baseline
from sqlfresh.util.text import notice


def load_context(
    connection: Connection,
    templates: Mapping[str, Template],
    sources: Sequence[Source],
    readings: Mapping[str, Reading],
) -> tuple[dict[str, JudgeInput], list[str]]:
    names = [source.name for source in sources]
    known, stored = states.load(connection, names), queries.load(connection, names)
    baselines = _baselines(connection, sources, readings, known)
    inputs, superseded = {}, []
    for source in sources:
        reading, state, own = readings[source.name], known.get(source.name), stored[source.name]
        active = lifecycle.active_of(own)
        if active and source.policy.freshness:
            superseded.append(f"{source.name} (id {active.id})")
        afresh = state is not None and starts_afresh(source, reading, state)
        if afresh and active and active.origin == "learned":
            active = None
        inputs[source.name] = JudgeInput(
            with_stored_time(reading, state) if state else reading,
            _check(source, active, templates),
            _unchecked(source, own, None if afresh else state),
            baselines.get(source.name),
        )
    return inputs, notice("The file's check supersedes the stored one for {}.", superseded)


def _check(
    source: Source, active: StoredCheck | None, templates: Mapping[str, Template]
) -> Check | None:
    if active is None or lifecycle.not_applied(source, active):
        return source.policy.freshness
    return lifecycle.with_lock(active, templates).limits


def _unchecked(source: Source, own: Sequence[StoredCheck], state: SourceState | None) -> Unchecked:
    if lifecycle.not_learning(source, own):
        return "no_check"
    return "no_rhythm" if state and state.no_rhythm else "learning"


def _baselines(
    connection: Connection,
    sources: Sequence[Source],
    readings: Mapping[str, Reading],
    known: Mapping[str, SourceState],
) -> dict[str, int]:
    cutoffs: defaultdict[timedelta, dict[int, datetime]] = defaultdict(dict)
    by_id = {}
    for source in sources:
        if (
            source.policy.volume
            and needs_baseline(source.policy.volume)
            and (state := known.get(source.name))
        ):
            period = source.policy.volume.period
            cutoffs[period][state.id] = readings[source.name].observed_at - period
            by_id[state.id] = source
    return {
        by_id[source_id].name: rows
        for group in cutoffs.values()
        for source_id, (location, rows) in runs.counts_as_of(connection, group).items()
        if location == by_id[source_id].location  # another table's count is no baseline
    }
