"""The first step of a scan: from the declared sources to the ones to read."""

from collections.abc import Sequence

from sqlfresh.dialects.core.patterns import match_tables, table_key
from sqlfresh.dialects.core.pool import Pool, Pools
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import (
    MOST_SOURCES,
    DeclaredSource,
    Pattern,
    Source,
    TablePlace,
    Unreadable,
)
from sqlfresh.rules.selection import Selection
from sqlfresh.util.threads import in_parallel


def resolve_sources(
    declared: Sequence[DeclaredSource], selection: Selection, pools: Pools
) -> list[Source]:
    """List the tables of each `discover` pattern, then apply the selection.

    A pattern that can't be listed, or matches nothing, becomes one unreadable source.
    """
    patterns = [entry for entry in declared if entry.is_pattern and selection.may_need(entry)]
    found: dict[str, list[Source]] = {}
    work = pools.each(patterns, lambda pool, group: _expand(pool, group, declared))
    for expanded in in_parallel(work, pools.stop):
        found |= expanded
    sources = [
        source
        for entry in declared
        for source in (found.get(entry.name, []) if entry.is_pattern else [entry.source()])
    ]
    if len(sources) > MOST_SOURCES:
        raise ConfigError(
            f"discover found {len(sources):,} sources; the limit is {MOST_SOURCES:,}. "
            "Narrow it, or add exclude."
        )
    unlisted = [one for one in patterns if any(s.name == one.name for s in found[one.name])]
    return selection.apply(sources, declared, unlisted)


def _expand(
    pool: Pool, patterns: Sequence[DeclaredSource], declared: Sequence[DeclaredSource]
) -> dict[str, list[Source]]:
    dialect = pool.dialect
    names = {entry.name for entry in declared}
    named = {
        table_key(dialect, entry.location)
        for entry in declared
        if entry.location and entry.connection is dialect.connection and not entry.is_pattern
    }
    places = [entry.place for entry in patterns if isinstance(entry.place, Pattern)]
    outcomes = pool.run([match_tables(dialect, place, named) for place in places])
    expanded: dict[str, list[Source]] = {}
    for pattern, matches in zip(patterns, outcomes, strict=True):
        sources = expanded[pattern.name] = []
        if isinstance(matches, ReadError):
            sources.append(
                pattern.source(Unreadable(pattern.location, matches.reason, str(matches)))
            )
            continue
        for suffix, location in matches:
            # Another table may have the name already; the full location tells them apart.
            name = f"{pattern.name}.{suffix}"
            while name in names:
                name += f" ({location})"
            names.add(name)
            sources.append(pattern.source(TablePlace(dialect.connection, location), name))
    return expanded
