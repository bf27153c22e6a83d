"""Looks at a warehouse's tables and columns, and picks those that tell when rows were loaded."""

from dataclasses import dataclass

from sqlfresh.dialects.core.dialect import ALL_SCHEMAS, ChangeToken
from sqlfresh.dialects.core.names import Table
from sqlfresh.dialects.core.pool import Pool, Pools
from sqlfresh.dialects.core.time_columns import preference, time_columns
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.util.batches import grouped

USUAL_FIELDS = ("_loaded_at", "updated_at", "created_at")


@dataclass(frozen=True, slots=True)
class Schema:
    name: str
    glob: str
    tables: int
    fields: tuple[str, ...]  # candidates, best first, as a config spells them
    timeless: tuple[str, ...]  # tables with no candidate, and no count of writes either
    by_metadata: bool
    by_changes: tuple[tuple[str, str], ...] = ()  # name and location, for `read_from: changes`


def survey(connection: Connection) -> list[Schema]:
    with Pools() as pools:
        pool = pools[connection]
        dialect = pool.dialect
        (listed,) = pool.run([dialect.tables(None, ALL_SCHEMAS)])
        if isinstance(listed, ReadError):
            raise listed
        tables = [t for t in listed if (t.schema or "").lower() not in dialect.system_schemas]
        tables = sorted((t for t in tables if not t.name.lower().startswith("sqlfresh_")), key=str)
        if not tables:
            raise ConfigError("This login sees no tables there, so there is nothing to write.")
        # Where metadata tells the time, a query for each table's columns would be money wasted.
        by_metadata = dialect.metadata_use == "auto"
        described = [] if by_metadata else pool.run([dialect.columns(table) for table in tables])
        best = {
            table: next(iter(time_columns(columns)), None)
            for table, columns in zip(tables, described, strict=False)
            if not isinstance(columns, ReadError)
        }
        counted = _counted(pool, [table for table, column in best.items() if not column])
    return [
        Schema(
            name=schema or connection.type,
            glob=f"{dialect.spell(schema)}.*" if schema else "*",
            tables=len(group),
            fields=USUAL_FIELDS
            if by_metadata
            else tuple(
                map(dialect.spell, sorted({*filter(None, map(best.get, group))}, key=preference))
            ),
            timeless=()
            if by_metadata
            else tuple(t.name for t in group if not best.get(t) and t not in counted),
            by_changes=tuple((t.name, dialect.location(t)) for t in group if t in counted),
            by_metadata=by_metadata,
        )
        for schema, group in grouped(tables, lambda table: table.schema).items()
    ]


def _counted(pool: Pool, tables: list[Table]) -> set[Table]:
    """Pick the tables whose writes the engine counts. Views and standbys have no counts."""
    dialect = pool.dialect
    if not (tables and dialect.has_change_tokens):
        return set()
    batches = pool.run([dialect.change_tokens(one) for one in dialect.metadata_batches(tables)])
    found = (batch.items() for batch in batches if not isinstance(batch, ReadError))
    return {table for batch in found for table, token in batch if isinstance(token, ChangeToken)}
