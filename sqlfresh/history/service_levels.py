"""Service levels, from the stored timelines, incidents and mutes."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select

from sqlfresh.model.settings import Settings
from sqlfresh.model.timelines import ServiceLevel
from sqlfresh.mutes import queries
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.timeline import Stretch
from sqlfresh.store import states, timelines
from sqlfresh.store.schema import incidents

Grouping = Literal["source", "owner", "tag"]
Interval = tuple[float, float]  # a start and an end, in seconds since 1970


def service_levels(
    connection: Connection,
    settings: Settings,
    since: datetime,
    until: datetime,
    by: Grouping = "source",
    source: str | None = None,
) -> list[ServiceLevel]:
    """Worst first, of the sources watched in the period. One that was retired counts until then."""
    stored = states.load(connection, None if source is None else [source]).values()
    return grouped_levels(source_levels(connection, settings, stored, since, until, source), by)


def source_levels(
    connection: Connection,
    settings: Settings,
    stored: Iterable[SourceState],
    since: datetime,
    until: datetime,
    source: str | None = None,
) -> list[tuple[SourceState, ServiceLevel]]:
    """The service level of each of these sources that was watched in the period."""
    schedule = queries.load_schedule(connection, settings, since)
    watched = [
        state
        for state in stored
        if state.name not in schedule.patterns and not (state.retired and state.as_of <= since)
    ]
    start = since.timestamp()
    stretches = timelines.stretches(connection, start, until.timestamp(), watched)
    incidents_by_name = incident_times(connection, since, until, source)
    levels = []
    for state in watched:
        end, identity = min(until, state.as_of) if state.retired else until, state.identity
        muted = schedule.muted_periods(
            state.source_name, identity, identity.discovered_by, since, end
        )
        level = service_level(
            state.name,
            (start, end.timestamp()),
            stretches[state.id],
            [(first.timestamp(), last.timestamp()) for first, last in muted],
            incidents_by_name[state.name],
        )
        levels.append((state, level))
    return levels


def grouped_levels(
    levels: Iterable[tuple[SourceState, ServiceLevel]], by: Grouping
) -> list[ServiceLevel]:
    """Add up the sources' service levels by source, owner or tag, the worst first."""
    groups = defaultdict(list)
    for state, level in levels:
        for group in _groups_of(state, by):
            groups[group].append(level)
    return sorted(
        (combined(group, levels) for group, levels in groups.items()),
        key=lambda level: (level.percent_fresh is None, level.percent_fresh, level.name),
    )


def _groups_of(state: SourceState, by: Grouping) -> set[str]:
    if by == "source":
        return {state.name}
    return set(state.identity.owners if by == "owner" else state.identity.tags) or {f"(no {by})"}


def incident_times(
    connection: Connection, since: datetime, until: datetime, source: str | None
) -> defaultdict[str, list[Interval]]:
    """By source, the start and the end of each incident that overlaps the period."""
    query = select(incidents.c.source, incidents.c.started_at, incidents.c.ended_at).where(
        incidents.c.started_at < until,
        incidents.c.ended_at.is_(None) | (incidents.c.ended_at > since),
    )
    if source is not None:
        query = query.where(incidents.c.source == source)
    periods = defaultdict(list)
    for row in connection.execute(query):
        periods[row.source].append(
            (row.started_at.timestamp(), (row.ended_at or until).timestamp())
        )
    return periods


def service_level(
    name: str,
    period: Interval,
    stretches: Iterable[Stretch],
    muted: Sequence[Interval],
    incidents: Iterable[Interval],
) -> ServiceLevel:
    """One source's service level. `muted` must be in order, and lie within the period."""
    since, until = period
    mute_ends = [end for _, end in muted]

    def unmuted(start: float, end: float) -> float:
        start, end = max(start, since), min(end, until)
        seconds = end - start
        for index in range(bisect_right(mute_ends, start), len(muted)):
            if muted[index][0] >= end:
                break
            seconds -= min(end, muted[index][1]) - max(start, muted[index][0])
        return max(seconds, 0) if end > start else 0

    fresh, stale = 0.0, []
    for state, start, end in stretches:
        if state == "stale":
            stale.append(unmuted(start, end))
        elif state != "unknown":
            fresh += unmuted(start, end)
    counted = unmuted(since, until)
    return _level(
        name,
        fresh=fresh,
        stale=sum(stale),
        unknown=counted - fresh - sum(stale),
        muted=until - since - counted,
        incidents=sum(round(unmuted(*incident), 3) > 0 for incident in incidents),
        longest=max(stale, default=0),
    )


def combined(name: str, levels: Sequence[ServiceLevel]) -> ServiceLevel:
    """The service level of several sources, in which each second of each source counts once."""
    return _level(
        name,
        fresh=sum(level.fresh_seconds for level in levels),
        stale=sum(level.stale_seconds for level in levels),
        unknown=sum(level.unknown_seconds for level in levels),
        muted=sum(level.muted_seconds for level in levels),
        incidents=sum(level.incidents for level in levels),
        longest=max(level.longest_seconds for level in levels),
    )


def _level(
    name: str,
    *,
    fresh: float,
    stale: float,
    unknown: float,
    muted: float,
    incidents: int,
    longest: float,
) -> ServiceLevel:
    fresh, stale = round(fresh, 3), round(stale, 3)
    percent = round(100 * fresh / (fresh + stale), 3) if fresh or stale else None
    return ServiceLevel(
        name=name,
        fresh_seconds=fresh,
        stale_seconds=stale,
        unknown_seconds=max(0.0, round(unknown, 3)),
        muted_seconds=round(muted, 3),
        # Rounding must not make a source that was stale look perfect.
        percent_fresh=99.999 if stale and percent == 100 else percent,
        incidents=incidents,
        longest_seconds=round(longest, 3),
    )
