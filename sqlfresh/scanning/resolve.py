"""Works out which sources a scan reads, and which it retires.

A source that has been reported is reported by every later scan that covers it, until it is retired.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlfresh.errors import ConfigError
from sqlfresh.lineage.graph import Graph
from sqlfresh.model.lineage import View
from sqlfresh.model.selection import Selection
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import MAX_SOURCES, DeclaredSource, Pattern, Source, Unreadable
from sqlfresh.reading.pool import Pools
from sqlfresh.scanning.inventory import Inventory, take_inventory
from sqlfresh.scanning.listings import Listing, list_patterns, resolve_bare_names
from sqlfresh.scanning.snapshot import Snapshot
from sqlfresh.state.source_state import SourceState
from sqlfresh.util.batches import grouped
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import sentence, storable


@frozen
class Plan:
    """The sources that a scan reports, and those that it stops watching."""

    sources: Sequence[Source]
    retiring: Mapping[str, str] = field(default_factory=dict)  # names in the store, and why
    listed: Sequence[str] = ()  # the patterns whose tables could be listed
    complete: bool = True  # nothing was selected or excluded
    inventory: Inventory = field(default_factory=Inventory)
    # These are added once the catalogs have been read.
    changed_views: Mapping[str, tuple[View, ...]] = field(default_factory=dict)  # by source name
    graph: Graph | None = None  # None if nothing is made from anything


@dataclass(slots=True)
class _ConfigTables:
    """The config's sources, with each pattern expanded to its listed and its stored tables."""

    known: list[Source] = field(default_factory=list)
    reported: list[str] = field(default_factory=list)  # the others belong to unlisted patterns
    missing: set[str] = field(default_factory=set)
    retiring: dict[str, str] = field(default_factory=dict)
    unlisted: dict[str, Source] = field(default_factory=dict)  # patterns that report an error


def plan_scan(
    settings: Settings, selection: Selection, snapshot: Snapshot, now: datetime, pools: Pools
) -> Plan:
    """List the patterns' tables, and work out what the scan reads and what it retires."""
    listings = list_patterns(settings, selection, pools)
    resolved = resolve_bare_names(settings, snapshot.resolved_locations(settings), pools)
    return resolve(settings, selection, listings, snapshot, now, resolved)


def inventory_of(
    settings: Settings, snapshot: Snapshot, now: datetime, listings: Mapping[str, Listing] = {}
) -> Inventory:
    """The sources that are known without a scan. Unlisted patterns have the tables last found."""
    tables = _config_tables(settings, listings, snapshot, now)
    return take_inventory(settings, tables.known, snapshot, snapshot.resolved_locations(settings))


def resolve(
    settings: Settings,
    selection: Selection,
    listings: Mapping[str, Listing],
    snapshot: Snapshot,
    now: datetime,
    resolved: Mapping[str, str] = {},
) -> Plan:
    """Plan a scan from the config, the patterns' listings and the stored states."""
    tables = _config_tables(settings, listings, snapshot, now)
    resolved = {**snapshot.resolved_locations(settings), **resolved}
    inventory = take_inventory(settings, tables.known, snapshot, resolved)
    sources = _sources_to_report(settings, tables, inventory)
    if len(sources) > MAX_SOURCES:
        raise ConfigError(
            f"discover found {len(sources):,} sources; the limit is {MAX_SOURCES:,}. "
            "Narrow it, or add exclude."
        )
    present = {*map(snapshot.name_of, sources), *inventory.duplicates}
    left = dict.fromkeys(_left_the_config(settings, snapshot, present), "it left the config")
    retiring = {
        name: why
        for name, why in (tables.retiring | left).items()
        for identity in [snapshot.states[name].identity]
        if name not in present and selection.covers(name, identity, identity.discovered_by)
    }
    unlisted = [entry for entry in settings.sources if entry.name in tables.unlisted]
    return Plan(
        selection.apply(sources, settings.sources, unlisted, retiring),
        retiring,
        sorted(listings.keys() - tables.unlisted.keys() - retiring.keys()),
        complete=not selection and bool(settings.lists),
        inventory=inventory,
    )


def _config_tables(
    settings: Settings, listings: Mapping[str, Listing], snapshot: Snapshot, now: datetime
) -> _ConfigTables:
    entries = [entry for entry in settings.sources + settings.unread if not entry.is_from_dbt]
    unread = {entry.name for entry in settings.unread}
    watched = (state for state in snapshot.states.values() if not state.is_settled)
    found_before = grouped(watched, lambda state: state.identity.discovered_by)
    names = {storable(entry.name) for entry in entries}
    names |= {storable(table.name) for listing in listings.values() for table in listing.tables}
    tables = _ConfigTables()
    for entry in entries:
        if not isinstance(entry.place, Pattern):
            tables.known.append(entry.source())
            tables.reported += () if entry.name in unread else [entry.name]
            continue
        absent = [s for s in found_before.get(entry.name, ()) if s.as_configured[0] not in names]
        listing, missing = listings.get(entry.name), []
        if listing and not listing.failed:
            tables.retiring |= _tables_to_retire(entry, entry.place, listing, absent, now)
            absent = [state for state in absent if state.name not in tables.retiring]
            missing = [state.as_configured[0] for state in absent]
            tables.known += listing.tables
            tables.reported += [*(table.name for table in listing.tables), *missing]
            tables.missing.update(missing)
        tables.known += (entry.table(*state.as_configured) for state in absent)
        if listing and listing.error and not missing:
            place = Unreadable(entry.location, listing.error.reason, sentence(str(listing.error)))
            tables.unlisted[entry.name] = entry.source(place)
            tables.reported.append(entry.name)
    return tables


def _sources_to_report(
    settings: Settings, tables: _ConfigTables, inventory: Inventory
) -> list[Source]:
    """The config's sources and then dbt's, each once."""
    sources = {}
    for name in tables.reported:
        if source := tables.unlisted.get(name) or inventory.from_config.get(name):
            sources[source.name] = _as_missing(source) if name in tables.missing else source
    for entry in settings.sources:
        if entry.is_from_dbt:  # dbt still expects a table that `discover` no longer finds
            sources[inventory.from_dbt[entry.name].name] = inventory.from_dbt[entry.name]
    return list(sources.values())


def _tables_to_retire(
    entry: DeclaredSource,
    pattern: Pattern,
    listing: Listing,
    absent: Sequence[SourceState],
    now: datetime,
) -> Iterator[tuple[str, str]]:
    """Name the `absent` tables that are to be retired, and say why. The others are missing."""
    found = {table.location for table in listing.tables}
    for state in absent:
        location = state.as_configured[1] or ""
        if location in found or not listing.expects(location):
            yield state.name, "`discover` no longer takes it"
        elif not (state.checked or state.missing_since or _is_to_be_checked(entry)):
            yield state.name, "it is gone, and it had no check"
        elif state.missing_since and now - state.missing_since >= pattern.forget_after:
            yield state.name, f"it has been missing for {in_words(pattern.forget_after)}"


def _is_to_be_checked(entry: DeclaredSource) -> bool:
    return bool(entry.policy.freshness or entry.policy.learn or entry.policy.volume)


def _as_missing(table: Source) -> Source:
    """Make a source that reports a vanished table as an error."""
    message = (
        f"`discover` no longer finds {table.location}: it was dropped or renamed, or this "
        f"login may no longer see it. If that is meant, run `sqlfresh forget {table.name}`."
    )
    return replace(table, place=Unreadable(table.location, "missing_table", message))


def _left_the_config(settings: Settings, snapshot: Snapshot, present: set[str]) -> Iterator[str]:
    """Name the sources that have left a list which this run has in full."""
    patterns = {entry.name for entry in settings.sources if entry.is_pattern}
    for state in snapshot.states.values():
        identity = state.identity
        if state.is_settled or state.name in present:
            continue
        stands_for_pattern = state.name in patterns and state.recent[-1] == "error"
        if stands_for_pattern or (
            identity.origin.kind == "config" and identity.discovered_by in patterns
        ):
            continue
        if any(listed.includes(identity.origin) for listed in settings.lists):
            yield state.name
