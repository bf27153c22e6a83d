"""Reads how many rows of a PostgreSQL table have been written, from the server's statistics.

https://www.postgresql.org/docs/current/monitoring-stats.html#MONITORING-PG-STAT-ALL-TABLES-VIEW
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from sqlglot import exp

from sqlfresh.dialects.base.dialect import ChangeToken, Metadata
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Rows, Steps
from sqlfresh.dialects.postgres.tree import partition_tree
from sqlfresh.model.readings import ChangeCounter
from sqlfresh.util.batches import grouped

_ONE_TREE = partition_tree("SELECT to_regclass({table})::oid")
_NAMED = "SELECT name, to_regclass(name)::oid, to_regclass(name)::oid FROM unnest({names}) AS name"

# A row for the table and each partition or child. A standby keeps no counters of replayed writes.
# A crash zeroes the counters and leaves no trace but the reset time of the server-wide statistics.
_COUNTERS = f"""\
{_ONE_TREE}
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

# The same for many tables. Partitions are counted separately, so that dropping one isn't a write.
# The columns from the inserts on are those of `Counts`. Nothing here waits for a table's lock.
# The tree passes through arrays, or the planner overrates its size and spends seconds on JIT.
_TOKENS = f"""\
{partition_tree(_NAMED, "name", "root")}
SELECT name, oid = root, oid::text, relkind::text,
  pg_is_in_recovery(), current_setting('track_counts')::boolean,
  concat_ws(':',
    (SELECT extract(epoch FROM stats_reset) FROM pg_catalog.pg_stat_database
      WHERE datname = current_database()),
    (SELECT extract(epoch FROM stats_reset) FROM pg_catalog.pg_stat_archiver)),
  (SELECT txid_current_snapshot()::text),
  (SELECT relpersistence::text || sum(xmin::text::bigint) FROM pg_catalog.pg_attribute
    WHERE oid = root AND attrelid = oid),
  pg_stat_get_tuples_inserted(oid), pg_stat_get_tuples_updated(oid),
  pg_stat_get_tuples_deleted(oid), pg_stat_get_mod_since_analyze(oid),
  pg_stat_get_live_tuples(oid), pg_stat_get_dead_tuples(oid),
  pg_stat_get_analyze_count(oid) + pg_stat_get_autoanalyze_count(oid),
  pg_stat_get_autoanalyze_count(oid),
  (SELECT floor(sum(coalesce(option_value, current_setting(option_name))::float8 * times))::bigint
    FROM (VALUES ('autovacuum_analyze_threshold', 1),
      ('autovacuum_analyze_scale_factor', greatest(reltuples, 0))) AS terms(option_name, times)
    LEFT JOIN pg_options_to_table(reloptions) USING (option_name)),
  relfilenode::bigint, relpages,
  (SELECT xmin::text::bigint FROM pg_catalog.pg_attribute WHERE attrelid = oid AND attnum = -1)
FROM (SELECT array_agg(name) AS names, array_agg(root) AS roots, array_agg(oid) AS oids
    FROM tree) AS found,
  unnest(names, roots, oids) AS part(name, root, oid) JOIN pg_catalog.pg_class USING (oid)"""

# The size needs no grant. A reset zeroes the estimate of live rows, so that is believed only after
# the rows were counted again, or if the deletes account for them all.
_SEEMS_EMPTY = f"""\
{_ONE_TREE}
SELECT bool_and(relkind <> 'f' AND (pg_relation_size(oid) = 0 OR n_live_tup = 0 AND (
  vacuum_count + autovacuum_count + analyze_count + autoanalyze_count > 0
  OR least(n_tup_del, n_mod_since_analyze) >= greatest(reltuples, 1))))
FROM pg_catalog.pg_class LEFT JOIN pg_catalog.pg_stat_all_tables ON relid = oid
WHERE oid = ANY(ARRAY(SELECT oid FROM tree))"""
_STANDBY = "A standby doesn't count writes. Connect to the primary, or set incremental_field."
_NOT_TRACKED = "The server counts no writes. Turn track_counts on, or set incremental_field."
_NOT_A_TABLE = "Writes to a view or a foreign table aren't counted; set incremental_field."

_PARTITIONED, _FOREIGN = "p", "f"
_STORED = {"r", "m"}  # tables and materialized views
_COUNTED = {*_STORED, _PARTITIONED}


class Counts(NamedTuple):
    """The statistics of a table, or of one of its partitions."""

    inserted: int  # these three include writes that were rolled back
    updated: int
    deleted: int
    changes: int  # rows written and committed since the last ANALYZE
    live: int
    dead: int
    analyzes: int  # autovacuum's included
    auto_analyzes: int
    analyze_after: int  # autovacuum analyzes it once `changes` is above this
    file: int
    pages: int  # as of the last VACUUM or ANALYZE
    created_by: int  # a transaction's id

    @property
    def writes(self) -> int:
        return self.inserted + self.updated + self.deleted


@dataclass(frozen=True)
class Token:
    """A table's change token. Tables and partitions are named by their OIDs."""

    table: str
    reset: str  # changes when any statistics of the database are reset or lost
    snapshot: str  # rows that were committed after it have not been counted as a load
    columns: str  # changes with any ALTER that can rewrite the rows
    has_foreign_part: bool
    parts: Mapping[str, Counts]  # those that store rows

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> Self:
        parts = {oid: Counts(*counts) for oid, counts in value["parts"].items()}
        return cls(**{**value, "parts": parts})

    def to_json(self) -> dict[str, Any]:
        parts = {oid: list(counts) for oid, counts in self.parts.items()}
        return {**vars(self), "parts": parts}


def change_counter(table: Table) -> Steps[ChangeCounter | None]:
    """Sum one table's counters, for artifacts. Return None if it has no counters."""
    parts = yield _COUNTERS.format(table=exp.convert(table.sql("postgres")).sql("postgres"))
    if not parts or any(relkind not in _COUNTED for relkind, *_ in parts):
        return None
    identity = hashlib.sha256()
    writes = rows = 0
    for relkind, part_identity, part_writes, *estimates in parts:
        identity.update(f"{part_identity}\n".encode())
        if relkind != _PARTITIONED:
            writes += part_writes
            # Either estimate may be missing or behind. The smaller never understates a change.
            rows += min((estimate for estimate in estimates if estimate > 0), default=0)
    return ChangeCounter(identity.hexdigest(), writes, rows)


def change_tokens(batch: Sequence[Table]) -> Steps[dict[Table, ChangeToken | Metadata]]:
    """Read the write counters of many tables in one statement."""
    tables = {table.sql("postgres"): table for table in batch}
    rows = yield _TOKENS.format(names=exp.convert(list(tables)).sql("postgres"))
    by_name = grouped(rows, lambda row: row[0])
    return {tables[name]: _token(parts) for name, parts in by_name.items()}


def _token(rows: Rows) -> ChangeToken | Metadata:
    """Build a table's token from its own row and its partitions', or say why it has none."""
    root = next(row for row in rows if row[1])
    table, _, standby, tracked, reset, snapshot, columns = root[2:9]
    kinds = {row[3] for row in rows}
    is_counted = bool(kinds & _STORED) or kinds == {_PARTITIONED}
    if standby or not tracked or not is_counted:
        detail = _STANDBY if standby else _NOT_A_TABLE if tracked else _NOT_TRACKED
        return Metadata(reason="no_time_source", detail=detail)
    parts = {row[2]: Counts(*row[9:]) for row in rows if row[3] in _STORED}
    token = Token(table, reset, snapshot, columns, _FOREIGN in kinds, parts)
    return ChangeToken(token.to_json(), may_be_empty=not any(part.live for part in parts.values()))


def seems_empty(table: Table) -> Steps[bool]:
    """Say whether a table's size and statistics show that it has no rows. No row is read."""
    rows = yield _SEEMS_EMPTY.format(table=exp.convert(table.sql("postgres")).sql("postgres"))
    return bool(rows[0][0])
