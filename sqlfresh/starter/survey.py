"""Looks at a warehouse's tables and columns, and picks those that tell when rows were loaded."""

from dataclasses import dataclass

from sqlfresh.dialects.core.dialect import ALL_SCHEMAS
from sqlfresh.dialects.core.pool import Pools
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
    timeless: tuple[str, ...]  # tables with no candidate
    by_metadata: bool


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
            timeless=() if by_metadata else tuple(t.name for t in group if not best.get(t)),
            by_metadata=by_metadata,
        )
        for schema, group in grouped(tables, lambda table: table.schema).items()
    ]
