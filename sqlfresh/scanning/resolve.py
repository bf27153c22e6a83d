"""From the sources as declared to the sources to read: `discover` expanded, then the selection."""

from collections.abc import Sequence
from dataclasses import replace

from sqlfresh.dialects.core.patterns import match_tables, table_key
from sqlfresh.dialects.core.pool import Pool, Pools
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import MOST_SOURCES, Source
from sqlfresh.rules.selection import Selection
from sqlfresh.util.threads import in_parallel


def resolve_sources(
    declared: Sequence[Source], select: Sequence[str], exclude: Sequence[str], pools: Pools
) -> list[Source]:
    """A pattern that can't be listed, or matches nothing, stays as one source with a `problem`."""
    selection = Selection(select, exclude)
    patterns = [source for source in declared if source.discover and selection.may_need(source)]
    found: dict[str, list[Source]] = {}
    work = pools.each(patterns, lambda pool, group: _expand(pool, group, declared))
    for expanded in in_parallel(work, pools.stop):
        found |= expanded
    sources = [
        source
        for entry in declared
        for source in (found.get(entry.name, []) if entry.discover else [entry])
    ]
    if len(sources) > MOST_SOURCES:
        raise ConfigError(
            f"discover found {len(sources):,} sources; the limit is {MOST_SOURCES:,}. "
            "Narrow it, or add exclude."
        )
    return selection.apply(sources, declared)


def _expand(
    pool: Pool, patterns: Sequence[Source], declared: Sequence[Source]
) -> dict[str, list[Source]]:
    dialect = pool.dialect
    names = {source.name for source in declared}
    named = {
        table_key(dialect, source.location)
        for source in declared
        if source.location and source.connection is dialect.connection
    }
    outcomes = pool.run([match_tables(dialect, pattern, named) for pattern in patterns])
    expanded: dict[str, list[Source]] = {}
    for pattern, matches in zip(patterns, outcomes, strict=True):
        if isinstance(matches, ReadError):
            failed = replace(pattern, problem=str(matches), problem_reason=matches.reason)
            expanded[pattern.name] = [failed]
            continue
        expanded[pattern.name] = []
        for suffix, location in matches:
            # Another table may have the name already; the full location tells them apart.
            name = f"{pattern.name}.{suffix}"
            while name in names:
                name += f" ({location})"
            names.add(name)
            expanded[pattern.name].append(
                replace(
                    pattern,
                    name=name,
                    location=location,
                    discover=(),
                    exclude=(),
                    discovered_by=pattern.name,
                )
            )
    return expanded
