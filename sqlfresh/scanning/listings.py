"""Asks the warehouses which tables the config's patterns and bare names stand for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from sqlfresh.dialects.base.catalog import full_names
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.names import Table
from sqlfresh.model.readings import ReadError
from sqlfresh.model.selection import Selection
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, Labels, Pattern, Source
from sqlfresh.reading.discover import Matches, covers, list_pattern, may_match
from sqlfresh.reading.pool import Pool, Pools
from sqlfresh.reading.table_ids import namespace_of, parse_location, table_id
from sqlfresh.util.frozen import frozen
from sqlfresh.util.threads import in_parallel


@frozen
class Listing:
    """What a `discover` pattern found."""

    tables: Sequence[Source] = ()
    error: ReadError | None = None  # with `missing_table`, it was listed, and a glob found nothing
    # Whether the pattern would have yielded a table at this location, if there were one.
    expects: Callable[[str], bool] = lambda _: True

    @property
    def failed(self) -> bool:
        return self.error is not None and self.error.reason != "missing_table"


def list_patterns(settings: Settings, selection: Selection, pools: Pools) -> dict[str, Listing]:
    """List the tables of each pattern that the selection may need, under any of their names."""
    labels = {entry.name: entry.labels for entry in settings.sources}
    selected = [
        table
        for node in (settings.nodes if selection.select else ())
        if selection.covers(node.name, labels.get(node.name) or Labels(owners=node.owners))
        and (table := table_id(node.table))
    ]
    patterns = [
        entry
        for entry in settings.sources
        if isinstance(entry.place, Pattern)
        and (selection.may_need(entry) or may_match(entry.place, selected))
    ]
    declared = [entry for entry in settings.sources + settings.unread if not entry.is_from_dbt]
    work = pools.each(patterns, lambda pool, group: _list(pool, group, declared))
    return dict(item for listings in in_parallel(work, pools.stop) for item in listings.items())


def resolve_bare_names(
    settings: Settings, known: Mapping[str, str], pools: Pools
) -> dict[str, str]:
    """Find the schema of each bare `location` that could be one of dbt's tables, unless `known`."""
    unknown = [e for e in settings.sources if not (e.name in known or e.is_from_dbt)]
    if not (unknown and settings.nodes):
        return {}
    tables = filter(None, (table_id(node.table) for node in settings.nodes))
    in_dbt = {(table.server, table.name) for table in tables}
    bare: dict[str, Table] = {}
    for entry in unknown:
        if not (own := table_id(entry.place)):
            continue
        if entry.connection and not entry.connection.problem and (own.server, own.name) in in_dbt:
            table = parse_location(namespace_of(entry.connection).dialect, entry.location)
            bare |= {entry.name: table} if table and not table.schema else {}

    def resolve(pool: Pool, entries: list[DeclaredSource]) -> dict[str, str]:
        (full,) = pool.run([full_names(pool.dialect, [bare[entry.name] for entry in entries])])
        found = {} if isinstance(full, ReadError) else full
        return {e.name: pool.dialect.location(t) for e in entries if (t := found.get(bare[e.name]))}

    entries = (entry for entry in unknown if entry.name in bare)
    answers = in_parallel(pools.each(entries, resolve), pools.stop) if bare else []
    return dict(item for answer in answers for item in answer.items())


def _list(
    pool: Pool, patterns: Sequence[DeclaredSource], declared: Sequence[DeclaredSource]
) -> dict[str, Listing]:
    """List the patterns of one connection, and make a source of each table."""
    dialect = pool.dialect
    names = {entry.name for entry in declared}
    named = {
        parse_location(dialect, entry.location)
        for entry in declared
        if entry.location and entry.connection is dialect.connection and not entry.is_pattern
    }
    places = [entry.place for entry in patterns if isinstance(entry.place, Pattern)]
    outcomes = pool.run([list_pattern(dialect, place, named) for place in places])
    listings = {}
    for pattern, place, matches in zip(patterns, places, outcomes, strict=True):
        if isinstance(matches, ReadError):
            listings[pattern.name] = Listing(error=matches)
            continue
        tables = []
        for suffix, location in matches.tables:
            # Another table may have the name already; the full location tells them apart.
            name = f"{pattern.name}.{suffix}"
            while name in names:
                name += f" ({location})"
            names.add(name)
            tables.append(pattern.table(name, location))
        listings[pattern.name] = Listing(
            tables, matches.problem, partial(_expects, dialect, place, matches)
        )
    return listings


def _expects(dialect: Dialect, pattern: Pattern, matches: Matches, location: str) -> bool:
    return location not in matches.named and covers(dialect, pattern, location)
