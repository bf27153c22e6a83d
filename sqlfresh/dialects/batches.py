"""Asking a catalog about many tables in one statement."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from sqlglot import exp

from sqlfresh.dialects.names import Table
from sqlfresh.model.groups import chunked, grouped

MOST_NAMES = 2000  # in one filter; Snowflake and BigQuery take about 1 MB of SQL


def batched(
    tables: Iterable[Table], key: Callable[[Table], Hashable], size: int = MOST_NAMES
) -> list[Sequence[Table]]:
    """Batches of at most `size` tables that have the same key."""
    return [batch for group in grouped(tables, key).values() for batch in chunked(group, size)]


def is_among(tables: Iterable[Table]) -> exp.Condition:
    """Picks these tables from an information schema by exact names, which it can look up."""
    return exp.or_(
        *(
            exp.column("table_schema")
            .eq(schema or exp.CurrentSchema())
            .and_(exp.column("table_name").isin(*(table.name for table in group)), copy=False)
            for schema, group in grouped(tables, lambda table: table.schema).items()
        ),
        copy=False,
    )
