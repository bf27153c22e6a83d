"""Saves reading a table again while a cheap mark shows that it has not changed.

The mark is read before the table. So a write between the two costs another read, and is not lost.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from sqlfresh.dialects.base.dialect import ChangeMark, Dialect
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.dialects.base.user_sql import depends_only_on_rows
from sqlfresh.model.documents import from_dict, to_plain
from sqlfresh.model.read_cache import QuietRead
from sqlfresh.model.readings import LastRead, ReadError, Reading
from sqlfresh.model.sources import Source
from sqlfresh.reading.fields import build_field
from sqlfresh.util.instants import Clock
from sqlfresh.util.text import digest

_NOT_CACHED = frozenset({"observed_at", "cache", "value", "past", "groups"})


class QuietTables:
    """Reads the marks of one connection's tables, and caches and reuses readings by them."""

    def __init__(
        self, dialect: Dialect, clock: Clock, last_read: Callable[[Source], LastRead]
    ) -> None:
        self._dialect, self._clock, self._last_read = dialect, clock, last_read
        self._marks: dict[Table, ChangeMark] = {}

    def read_marks(
        self, tables: Sequence[tuple[Source, Table]], by_field: Collection[Table]
    ) -> list[Steps[None]]:
        """Return the reads that fetch the marks. A failure only means that tables are read."""

        def read(batch: Sequence[Table]) -> Steps[None]:
            marks = yield from attempt(self._dialect.change_marks(batch, self._clock(), by_field))
            if not isinstance(marks, ReadError):
                self._marks |= marks

        wanted = dict.fromkeys(table for source, table in tables if self._can_reuse(source))
        return [read(batch) for batch in self._dialect.metadata_batches(list(wanted))]

    def is_unchanged(self, source: Source, table: Table) -> bool:
        """Whether the table's mark is the one that the source's cached reading has."""
        last = self._last_read(source)
        if not last.cache.quiet or (self._dialect.marks_lag and not last.may_lag):
            return False
        return last.cache.quiet.mark == self._mark(source, table)

    def reuse(self, source: Source, table: Table) -> Steps[Reading | None]:
        """Return an unchanged table's cached reading, or None if it must be read after all."""
        cache = self._last_read(source).cache
        assert cache.quiet
        reading = from_dict(Reading, {**cache.quiet.reading, "observed_at": self._clock()})
        if cache.quiet.groups is not None:
            reading = replace(reading, groups=dict(cache.quiet.groups))
        if not self._dialect.marks_lag:
            return replace(reading, cache=cache)
        # A delete may not show in the mark yet, so the row that held the time must still be there.
        field = build_field(self._dialect, table, source.timing, reading.column)
        row = yield from self._dialect.newest_row(field.select(field.value()), cache.quiet.row)
        if row is None or str(row.value) != cache.quiet.value:
            return None
        quiet = replace(cache.quiet, row=row.address)
        return replace(reading, may_lag=True, cache=replace(cache, quiet=quiet))

    def remember(self, source: Source, table: Table, reading: Reading) -> Reading:
        """Cache a new reading with the mark that was read before it, if it can be reused."""
        cache, mark = reading.cache or self._last_read(source).cache, self._mark(source, table)
        if not (mark and self._is_worth_caching(table, reading)):
            return replace(reading, cache=replace(cache, quiet=None)) if cache.quiet else reading
        quiet = QuietRead(
            mark=mark,
            reading=to_plain(reading, _NOT_CACHED),
            groups=None if reading.groups is None else tuple(reading.groups.items()),
            value=str(reading.value) if self._dialect.marks_lag else None,
        )
        return replace(reading, cache=replace(cache, quiet=quiet))

    def _mark(self, source: Source, table: Table) -> str | None:
        """Digest the table's mark, and every key that the source's reading depends on."""
        if table not in self._marks or not self._can_reuse(source):
            return None
        policy = source.policy
        keys = source.timing, policy.groups, bool(policy.volume), policy.learn
        return digest(self._marks[table].value, repr(keys))

    def _can_reuse(self, source: Source) -> bool:
        """Whether an unchanged table gives this source an unchanged reading."""
        timing = source.timing
        # One row can show that a time still holds, but not that a count or every group does.
        needs_more = source.policy.volume or timing.group_by or timing.time_expression
        if self._dialect.marks_lag and needs_more:
            return False
        own_sql = filter(None, (timing.time_expression, timing.time_filter))
        return all(depends_only_on_rows(sql, self._dialect.sqlglot_dialect) for sql in own_sql)

    def _is_worth_caching(self, table: Table, reading: Reading) -> bool:
        if reading.failed or reading.count_failure or "clock_value" in reading.caveats:
            return False
        if not self._dialect.marks_lag:
            return True
        # The row that `reuse` looks for is the one with the greatest value.
        is_max = reading.modified_at and "future_values" not in reading.caveats
        is_indexed = reading.column in self._marks[table].indexed_columns
        return bool(is_max) and not is_indexed and not isinstance(reading.value, str)
