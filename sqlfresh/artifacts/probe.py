"""Reads the fingerprints of sources, to compare with those of an artifact's last build."""

from collections import Counter
from collections.abc import Collection
from functools import partial

from sqlfresh.artifacts.score import fingerprint_of
from sqlfresh.artifacts.state import Fingerprints
from sqlfresh.artifacts.state_store import StateStore
from sqlfresh.errors import NotFoundError
from sqlfresh.model.engines import engine_of
from sqlfresh.model.readings import ReadError
from sqlfresh.model.selection import Selection
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, Source, Unreadable
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.sources import read_sources
from sqlfresh.scanning.listings import list_patterns
from sqlfresh.util.instants import Clock
from sqlfresh.util.text import did_you_mean


class SourceProbe:
    """Takes the fingerprints of a project's sources."""

    def __init__(self, settings: Settings, states: StateStore, clock: Clock) -> None:
        self._settings = settings
        self._declared = {source.name: source for source in settings.sources}
        self._states = states
        self.clock = clock

    def read(self, names: Collection[str], *, exact: bool) -> Fingerprints:
        """Return a fingerprint of each source. One that can't be read has a `failure`.

        Where a table has write counters, only they are read. With `exact` its rows are read too,
        since counters lag.
        """
        # Count the notices first, so that a `notify` during the read still causes a rebuild.
        at, notices = self.clock(), self.notices(names)
        with Pools() as pools:
            sources = self._resolve(names, pools)
            read = partial(read_sources, clock=self.clock, versions=True, pools=pools)
            counted = [] if exact else filter(_has_counters, sources)
            tried = read([_without_fields(source) for source in counted]).items()
            readings = {name: result for name, result in tried if result.counter or result.failed}
            readings |= read([source for source in sources if source.name not in readings])
        return Fingerprints(
            at, {name: fingerprint_of(readings[name], notices[name]) for name in names}
        )

    def notices(self, names: Collection[str]) -> Counter[str]:
        return self._states.notices(names)

    def declaration(self, name: str) -> DeclaredSource:
        """Return the source of this name, or the `discover` pattern that would find it."""
        if (source := self._declared.get(name)) and source.is_pattern:
            raise NotFoundError(f"{name} stands for many tables. Name one, as in {name}.<table>.")
        patterns = (
            pattern
            for pattern in self._declared.values()
            if pattern.is_pattern and name.startswith(f"{pattern.name}.")
        )
        if declared := source or max(patterns, key=lambda pattern: len(pattern.name), default=None):
            return declared
        raise not_found("source", name, self._declared)

    def _resolve(self, names: Collection[str], pools: Pools) -> list[Source]:
        """Turn names into sources, listing the tables of any `discover` pattern among them."""
        declared = {name: self.declaration(name) for name in names}
        listings = {}
        if patterns := sorted({source.name for source in declared.values() if source.is_pattern}):
            listings = list_patterns(self._settings, Selection(patterns), pools)
        tables = {table.name: table for listing in listings.values() for table in listing.tables}
        return [
            (tables.get(name) or _missing_source(name, listings[source.name].error))
            if source.is_pattern
            else source.source()
            for name, source in declared.items()
        ]


def not_found(noun: str, name: str, names: Collection[str]) -> NotFoundError:
    hint = did_you_mean(name, names) or f" List it under `{noun}s:`."
    return NotFoundError(f"There is no {noun} named '{name}'.{hint}")


def _has_counters(source: Source) -> bool:
    """Whether its engine counts writes. A view, or a table on a standby, still has no counters."""
    counts = source.connection is not None and engine_of(source.connection.type).counts_writes
    return counts and not source.timing.time_query


def _without_fields(source: Source) -> Source:
    """Return the source with no field and no volume check, so that reading it touches no row."""
    return Source(source.name, source.place, discovered_by=source.discovered_by)


def _missing_source(name: str, listing_error: ReadError | None) -> Source:
    if listing_error:
        return Source(name, Unreadable(None, listing_error.reason, str(listing_error)))
    problem = "`discover` finds no such table. If another source names it, use that one's name."
    return Source(name, Unreadable(None, "missing_table", problem))
