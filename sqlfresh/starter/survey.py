"""Looks at a warehouse's tables and columns, and picks those that tell when rows were loaded."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlfresh.dialects.core.dialect import ALL_SCHEMAS
from sqlfresh.dialects.core.names import Column
from sqlfresh.dialects.core.pool import Pools
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.util.batches import grouped

USUAL_FIELDS = ("_loaded_at", "updated_at", "created_at")

# Best first: a loader's own stamp, then the row's last change, its creation, and any other time.
_PREFERRED = ("load|sync|ingest|extract|emitted|etl", "updat|modif|chang|edited", "creat|insert")
_TIME_TYPE = re.compile("timestamp|date", re.IGNORECASE)
_TIME_NAME = re.compile(r"(_at|[a-z]At|_on|_ts|(?i:time|timestamp|date|modified|updated))$")
# Times that say nothing of loading, or that lie ahead and would flatter a dead table.
_MISLEADING = re.compile(
    r"birth|dob|expir|due|deadline|until|valid|effective|sched|plan|next|renew|delet|cancel"
    r"|estimat|expect|promis|requir|deliver|depart|arriv|check_?(in|out)|(^|_)(end|start)|_to$|eta$",
    re.IGNORECASE,
)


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
        table: _best_column(columns)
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
                map(dialect.spell, sorted({*filter(None, map(best.get, group))}, key=_rank))
            ),
            timeless=() if by_metadata else tuple(t.name for t in group if not best.get(t)),
            by_metadata=by_metadata,
        )
        for schema, group in grouped(tables, lambda table: table.schema).items()
    ]


def _best_column(columns: Sequence[Column]) -> str | None:
    def tells_time(column: Column) -> bool:
        named_so = _TIME_NAME.search(column.name) and _rank(column.name)[0] < len(_PREFERRED)
        typed_so = _TIME_TYPE.match(column.type) and not re.search(r"range|\[", column.type)
        return bool(typed_so or named_so) and not _MISLEADING.search(column.name)

    return min((column.name for column in columns if tells_time(column)), key=_rank, default=None)


def _rank(name: str) -> tuple[int, str]:
    ranks = (rank for rank, words in enumerate(_PREFERRED) if re.search(words, name.lower()))
    return next(ranks, len(_PREFERRED)), name
