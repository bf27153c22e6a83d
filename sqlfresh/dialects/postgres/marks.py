"""Shows cheaply that a large PostgreSQL table has not changed, and that its newest row is there."""

from collections.abc import Sequence

from sqlglot import exp

from sqlfresh.dialects.base.dialect import ChangeMark, NewestRow
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps
from sqlfresh.dialects.postgres.tree import partition_tree

# A MAX over fewer rows takes a few milliseconds, so it isn't worth saving.
_MIN_ROWS = 100_000
_MAY_BE_LARGE = """SELECT oid, oid FROM pg_catalog.pg_class WHERE relname = ANY({names})
    AND (relhassubclass OR greatest(reltuples, pg_stat_get_live_tuples(oid)) >= {rows})"""

# Each table's mark covers its partitions. Views, foreign tables and standbys have no counters.
# Counters start again after a reset or a crash, so the times of those are part of the mark.
# The tree passes through arrays, or the planner overrates its size and spends seconds on JIT.
_MARKS = f"""\
{partition_tree(_MAY_BE_LARGE, "root")}
SELECT (pg_identify_object_as_address('pg_class'::regclass, root, 0)).object_names,
  pg_table_is_visible(root),
  md5(string_agg(concat_ws(':', oid, pg_relation_filenode(oid), pg_stat_get_tuples_inserted(oid),
    pg_stat_get_tuples_updated(oid), pg_stat_get_tuples_deleted(oid)), ',' ORDER BY oid)
    || concat_ws(':', pg_stat_get_db_stat_reset_time(
      (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())),
      (SELECT stats_reset FROM pg_catalog.pg_stat_archiver))),
  ARRAY(SELECT attname::text FROM pg_catalog.pg_index
    JOIN pg_catalog.pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
    WHERE indrelid = root AND indisvalid AND indpred IS NULL)
FROM (SELECT array_agg(root) AS roots, array_agg(oid) AS oids FROM tree) AS found,
  unnest(roots, oids) AS part(root, oid) JOIN pg_catalog.pg_class USING (oid)
WHERE NOT pg_is_in_recovery() AND current_setting('track_counts')::boolean
GROUP BY root
HAVING bool_and(relkind IN ('r', 'm', 'p'))
  AND sum(greatest(reltuples, pg_stat_get_live_tuples(oid))) FILTER (WHERE relkind <> 'p')
    >= {{rows}}"""


def change_marks(batch: Sequence[Table]) -> Steps[dict[Table, ChangeMark]]:
    """Read the marks of the tables that are large enough to be worth it, in one statement."""
    names = exp.convert([table.name for table in batch]).sql("postgres", copy=False)
    marks: dict[tuple[str | None, str], ChangeMark] = {}
    rows = yield _MARKS.format(names=names, rows=_MIN_ROWS)
    for (schema, name), is_on_search_path, mark, indexed in rows:
        marks[schema, name] = ChangeMark(mark, frozenset(indexed))
        if is_on_search_path:
            marks[None, name] = marks[schema, name]
    return {table: mark for table in batch if (mark := marks.get((table.schema, table.name)))}


def newest_row(values: exp.Select, address: str | None) -> Steps[NewestRow | None]:
    """Read the row at an address, which takes one block. With no address, search the table."""
    (value,) = values.expressions
    query = values.select("tableoid::bigint", "ctid::text", dialect="postgres")
    if address:
        partition, position = address.split(":")
        query = query.where(
            exp.column("tableoid").eq(int(partition)), exp.column("ctid").eq(position)
        )
    else:
        newest_first = exp.Ordered(this=value.copy(), desc=True, nulls_first=False)
        query = query.order_by(newest_first).limit(1)
    rows = yield query.sql("postgres")
    return next((NewestRow(found, f"{oid}:{ctid}") for found, oid, ctid in rows), None)
