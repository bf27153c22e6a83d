"""Chooses which column or expression of a table to read for a source, and reads it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from sqlfresh.dialects.base.catalog import Catalog
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt, in_zone
from sqlfresh.dialects.base.time_columns import loader_stamp, time_columns
from sqlfresh.model.readings import LastRead, ReadError, Reading
from sqlfresh.model.sources import Source, Timing
from sqlfresh.reading.clock_values import ClockValues
from sqlfresh.reading.fields import NO_ROWS, Field, build_field
from sqlfresh.reading.group_queries import read_groups
from sqlfresh.reading.newest import FieldRead
from sqlfresh.reading.windows import read_all_partitions
from sqlfresh.util.instants import Clock


class TableFields:
    """Reads the fields of one connection's sources. `dry` and `use_cache` are as in `Reader`."""

    def __init__(
        self,
        catalog: Catalog,
        clock: Clock,
        last_read: Callable[[Source], LastRead],
        *,
        dry: bool,
        use_cache: bool,
    ) -> None:
        self._catalog, self._dialect, self._clock = catalog, catalog.dialect, clock
        self._last_read, self._dry, self._use_cache = last_read, dry, use_cache
        self.clock_values = ClockValues(catalog.dialect)

    def read(self, source: Source, table: Table) -> Steps[Reading]:
        """Read a source's expression, or the best of its candidate columns."""
        if source.timing.time_expression:
            return (yield from self._read_column(source, table, None))
        candidates = source.timing.incremental_field
        first_error = None
        if len(candidates) == 1:  # try it directly, which saves listing the table's columns
            first_name = self._catalog.column_name(candidates[0])
            reading = yield from attempt(self._read_column(source, table, first_name))
            if not isinstance(reading, ReadError):
                return reading
            if (first_error := reading).reason != "missing_column":
                raise first_error
        last = self._last_read(source)
        keep = last.column if last.keep_column else None
        try:
            name = yield from self._catalog.pick_column(table, candidates, keep)
        except ReadError as error:
            if error.reason == "missing_column" and source.discovered_by:
                return self.no_time(source, f"It has no column {' or '.join(candidates)}.")
            raise
        if first_error and name == first_name:
            raise first_error  # the field exists, so the missing column is in time_filter
        return (yield from self._read_column(source, table, name))

    def _read_column(self, source: Source, table: Table, name: str | None) -> Steps[Reading]:
        """Read the newest time of a column or, with no name, of the source's expression."""
        field = build_field(self._dialect, table, source.timing, name)
        read = FieldRead(source, self._clock, self._last_read(source), self._use_cache)
        if source.timing.group_by:
            steps = read_all_partitions(field, partial(read_groups, read, dry=self._dry))
        elif self._dry:
            yield from read_all_partitions(field, _read_no_rows)
            return Reading(self._clock(), "field", column=name)
        else:
            steps = read.run(field)
        steps = self.clock_values.marked(steps, source, read.last, field)
        has_sql = bool(source.timing.time_expression or source.timing.time_filter)
        reading = yield from in_zone(steps, self._dialect.session_zone(source), required=has_sql)
        return reading if reading.column == name else replace(reading, column=name)

    def better_evidence(
        self, source: Source, table: Table, *, is_first: bool
    ) -> Steps[Reading | None]:
        """Read a time that only data moves: the engine's, else a field's. None if all are refused.

        A field that the source merely inherits may be one that its loads leave alone, so it is used
        only where nothing else is known.
        """
        written_at = yield from attempt(self._dialect.last_data_write(table))
        if isinstance(written_at, datetime):
            return Reading(self._clock(), "metadata", written_at)
        timing = source.timing
        is_guess = source.discovered_by and len(timing.incremental_field) > 1
        reads = [self._read_loader_stamp(source, table)]
        if has_field(timing) and (is_first or not (timing.field_is_default or is_guess)):
            reads.insert(0, self.read(source, table))
        for read in reads:
            reading = yield from attempt(read)
            if isinstance(reading, ReadError) or "clock_value" in reading.caveats:
                continue
            if reading.modified_at:
                return reading
        return None

    def _read_loader_stamp(self, source: Source, table: Table) -> Steps[Reading]:
        if name := loader_stamp((yield from self._dialect.columns(table))):
            return (yield from self._read_column(source, table, name))
        return self.no_time(source)

    def suggest_columns(self, table: Table, reading: Reading) -> Steps[Reading]:
        """Add the names of likely columns to a reading that lacks a field."""
        columns = yield from attempt(self._dialect.columns(table))
        if isinstance(columns, ReadError) or not (names := time_columns(columns)[:3]):
            return reading
        cause = reading.detail or "Nothing here tells the time; set incremental_field (--field)."
        choices = " or ".join(map(self._dialect.spell, names))
        return replace(reading, detail=f"{cause} Try {choices}.")

    def no_time(self, source: Source, detail: str | None = None) -> Reading:
        """Make the reading of a source that has no field to fall back on, and say why."""
        if source.timing.incremental_strategy == "batch_value":
            return Reading(self._clock(), reason="batch_value")
        if source.timing.read_from == "metadata" and not self._dialect.metadata_use:
            detail = "This engine keeps no modification times; read an incremental_field instead."
        if source.timing.read_from == "changes" and not self._dialect.has_change_tokens:
            detail = (
                "This engine has no change token; read_from: changes needs PostgreSQL or Snowflake."
            )
        return Reading(self._clock(), reason="no_time_source", detail=detail)


def _read_no_rows(field: Field) -> Steps[None]:
    yield field.dialect.render(field.select_max(NO_ROWS))


def has_field(timing: Timing) -> bool:
    """Whether a source names a column or an expression that holds times."""
    named = timing.incremental_field or timing.time_expression
    return bool(named) and timing.incremental_strategy != "batch_value"
