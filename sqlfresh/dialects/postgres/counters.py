"""How many rows of a PostgreSQL table have been written, without touching the table.

https://www.postgresql.org/docs/current/monitoring-stats.html#MONITORING-PG-STAT-ALL-TABLES-VIEW
"""

import hashlib
from collections.abc import Iterable

from sqlglot import exp

from sqlfresh.dialects.core.steps import Steps
from sqlfresh.model.readings import ChangeCounter

# A row for the table and each partition or child. A standby keeps no counters of replayed writes.
# A crash zeroes the counters and leaves no trace but the reset time of the server-wide statistics.
_COUNTERS = """\
WITH RECURSIVE tree(oid) AS (
  SELECT to_regclass({table})::oid
  UNION SELECT inhrelid FROM pg_catalog.pg_inherits JOIN tree ON inhparent = tree.oid
)
SELECT relkind::text,
  concat_ws(':', oid, pg_relation_filenode(oid),
    (SELECT extract(epoch FROM stats_reset) FROM pg_catalog.pg_stat_database
      WHERE datname = current_database()),
    (SELECT extract(epoch FROM stats_reset) FROM pg_catalog.pg_stat_archiver)),
  pg_stat_get_tuples_inserted(oid) + pg_stat_get_tuples_updated(oid)
    + pg_stat_get_tuples_deleted(oid),
  pg_stat_get_live_tuples(oid), reltuples::bigint
FROM tree JOIN pg_catalog.pg_class USING (oid)
WHERE NOT pg_is_in_recovery() AND current_setting('track_counts')::boolean
ORDER BY oid"""

_PARTITIONED = "p"
_COUNTED = {"r", "m", _PARTITIONED}  # tables and materialized views


def change_counter(table: str) -> Steps[ChangeCounter | None]:
    """`table` is quoted SQL. None if writes go uncounted: views, foreign tables, standbys."""
    parts = yield _COUNTERS.format(table=exp.Literal.string(table).sql("postgres"))
    if not parts or any(kind not in _COUNTED for kind, *_ in parts):
        return None
    identity = hashlib.sha256()
    writes = rows = 0
    for kind, part_identity, part_writes, *estimates in parts:
        identity.update(f"{part_identity}\n".encode())
        if kind != _PARTITIONED:
            writes += part_writes
            # Either estimate may be missing or behind. The smaller never understates a change.
            rows += min((estimate for estimate in estimates if estimate > 0), default=0)
    return ChangeCounter(identity.hexdigest(), writes, rows)


def text_array(texts: Iterable[str]) -> str:
    """Write an array literal. Sessions have standard_conforming_strings on."""
    return "ARRAY[" + ", ".join("'" + text.replace("'", "''") + "'" for text in texts) + "]"
