"""Reads the sources of one connection, each from the right signal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from sqlglot import exp

from sqlfresh.dialects.core.catalog import Catalog, full_names, missing_table
from sqlfresh.dialects.core.dialect import Dialect, Metadata
from sqlfresh.dialects.core.fields import field_of, is_blank, moments_of, read_field, reading_of
from sqlfresh.dialects.core.names import Table
from sqlfresh.dialects.core.steps import Steps, attempt
from sqlfresh.dialects.core.time_columns import time_columns
from sqlfresh.dialects.core.user_sql import as_subquery, checked_query
from sqlfresh.model.readings import Absence, LastRead, ReadError, Reading, Signal
from sqlfresh.model.sources import Source
from sqlfresh.util.instants import Clock
from sqlfresh.util.text import sentence

Deliver = Callable[[Source, Reading], None]


class Reader:
    """Plans reads in two rounds: fields and metadata batches, then what the metadata left open.

    With `dry`, every query is one that returns no rows, so a reading only proves that the names
    and grants are right, and says which signal a scan would use. With `suggest`, a source that
    lacks a field costs one more query, for columns that it could use.
    """

    def __init__(
        self,
        dialect: Dialect,
        clock: Clock,
        deliver: Deliver,
        *,
        versions: bool = False,
        dry: bool = False,
        last: Mapping[str, LastRead] = {},
        suggest: bool = False,
    ) -> None:
        self._last, self._suggest = last, suggest
        self._dialect, self._catalog = dialect, Catalog(dialect)
        self._clock, self._deliver, self._versions, self._dry = clock, deliver, versions, dry
        self.second_round: list[Steps[None]] = []
        self._tables: dict[str, Table] = {}  # that each source's read found

    def first_round(self, sources: Sequence[Source]) -> list[Steps[None]]:
        reads: list[Steps[None]] = []
        batched: dict[Table, list[Source]] = {}
        for source in sources:
            signal = self._signal(source)
            try:
                table = self._dialect.table(source.location) if source.location else None
            except ReadError as error:
                self._deliver(source, self._or_failure(error, signal))
                continue
            if table and signal == "metadata":
                batched.setdefault(table, []).append(source)
            else:
                reads.append(self._read(source, table, signal))
        batches = self._dialect.metadata_batches(list(batched)) if batched else ()
        return [*(self._read_batch(batch, batched) for batch in batches), *reads]

    def identify(self) -> Steps[dict[str, str]]:
        """Return the full name of the table that each source was read from. Call it last."""
        full = yield from full_names(self._dialect, self._tables.values())
        return {
            name: self._dialect.location(full[table])
            for name, table in self._tables.items()
            if table in full
        }

    def _signal(self, source: Source) -> Signal:
        use = self._dialect.metadata_use
        if source.timing.time_query:
            return "query"
        if source.timing.read_from == "metadata":
            return "metadata" if use else "none"
        wants_field = (
            source.timing.read_from == "field"
            or source.timing.time_expression
            or source.timing.time_filter
        )
        if wants_field and _has_field(source):
            return "field"
        return "metadata" if use == "auto" else "field" if _has_field(source) else "none"

    def _read_batch(self, batch: Sequence[Table], of: dict[Table, list[Source]]) -> Steps[None]:
        found = yield from attempt(self._dialect.metadata(batch, self._versions))
        for table in batch:
            known = (
                found if isinstance(found, ReadError) else found.get(table, missing_table(table))
            )
            self.second_round += [self._read(one, table, "metadata", known) for one in of[table]]

    def _read(
        self,
        source: Source,
        table: Table | None,
        signal: Signal,
        known: Metadata | ReadError | None = None,
    ) -> Steps[None]:
        """Read one source. Whatever happens, it delivers exactly one reading."""
        reading = yield from attempt(self._read_time(source, table, signal, known))
        named = table if signal != "query" else None
        if named and isinstance(reading, ReadError) and reading.reason == "missing_table":
            other = yield from attempt(self._catalog.find_in_other_case(named, reading))
            if isinstance(other, ReadError):
                reading = other
            else:
                table = other
                reading = yield from attempt(self._read_time(source, table, signal, None))
        if isinstance(reading, Reading) and table and named:
            self._tables[source.name] = table
            if self._suggest and reading.reason == "no_time_source" and not _has_field(source):
                reading = yield from self._suggest_columns(table, reading)
        if isinstance(reading, Reading) and table and not self._dry:
            reading = yield from attempt(self._read_extras(source, table, reading))
        self._deliver(source, self._or_failure(reading, signal))

    def _or_failure(self, outcome: Reading | ReadError, signal: Signal) -> Reading:
        if isinstance(outcome, Reading):
            return outcome
        failure = Reading.of_failure(outcome, self._clock(), signal)
        return replace(failure, detail=sentence(str(outcome)))

    def _read_time(
        self,
        source: Source,
        table: Table | None,
        signal: Signal,
        known: Metadata | ReadError | None,
    ) -> Steps[Reading]:
        if signal == "query" or table is None:
            return (yield from self._read_query(source))
        if signal == "field":
            return (yield from self._read_field(source, table))
        if signal == "none":
            if not source.discovered_by:  # else it is known to exist
                yield self._dialect.render(_no_rows(exp.select("1").from_(table.expression())))
            return self._no_time(source)
        if known is None:
            found = yield from self._dialect.metadata([table], self._versions)
            known = found.get(table, missing_table(table))
        if isinstance(known, ReadError):
            raise known
        if known.reason != "no_time_source":
            if not self._dry:
                known = yield from self._dialect.confirm(table, known, source)
            return self._of_metadata(known)
        if _has_field(source) and source.timing.read_from != "metadata":
            return self._or_failure((yield from attempt(self._read_field(source, table))), "field")
        return self._no_time(source, known.detail)

    def _of_metadata(self, known: Metadata) -> Reading:
        # A TRUNCATE moves the time too, and must not make an empty table fresh.
        empty = known.row_count == 0
        return Reading(
            self._clock(),
            "metadata",
            modified_at=None if empty else known.modified_at,
            modified_before=None if empty else known.modified_before,
            reason="empty" if empty else known.reason,
            detail=None if empty else known.detail,
            caveats=() if empty else known.caveats,
            row_count=known.row_count,
            version=known.version,
        )

    def _no_time(self, source: Source, detail: str | None = None) -> Reading:
        if source.timing.incremental_strategy == "batch_value":
            return Reading(self._clock(), reason="batch_value")
        if source.timing.read_from == "metadata" and not self._dialect.metadata_use:
            detail = "This engine keeps no modification times; read an incremental_field instead."
        return Reading(self._clock(), reason="no_time_source", detail=detail)

    def _suggest_columns(self, table: Table, reading: Reading) -> Steps[Reading]:
        columns = yield from attempt(self._dialect.columns(table))
        if isinstance(columns, ReadError) or not (names := time_columns(columns)[:3]):
            return reading
        cause = reading.detail or "Nothing here tells the time; set incremental_field (--field)."
        choices = " or ".join(map(self._dialect.spell, names))
        return replace(reading, detail=f"{cause} Try {choices}.")

    def _read_query(self, source: Source) -> Steps[Reading]:
        query, flavour = source.timing.time_query or "", self._dialect.sqlglot_dialect
        if self._dry:
            yield self._dialect.render(_no_rows(exp.select("1").from_(as_subquery(query, flavour))))
            return Reading(self._clock(), "query")
        rows = yield checked_query(query, flavour)
        if len(rows) > 1 or (rows and len(rows[0]) != 1):
            raise ReadError("bad_value", "time_query must give one row with one column.")
        if not rows or is_blank(rows[0][0]):
            reason: Absence = "all_null" if rows else "empty"
            return Reading(self._clock(), "query", reason=reason, detail="time_query gave no time.")
        return reading_of(moments_of(rows[0], source), source, "query", self._clock())

    def _read_field(self, source: Source, table: Table) -> Steps[Reading]:
        if source.timing.time_expression:
            return (yield from self._read_column(source, table, None))
        candidates = source.timing.incremental_field
        first_error = None
        if len(candidates) == 1:
            reading = yield from attempt(
                self._read_column(source, table, self._catalog.column_name(candidates[0]))
            )
            if not isinstance(reading, ReadError):
                return reading
            if (first_error := reading).reason != "missing_column":
                raise first_error
        last = self._last.get(source.name)
        keep = last.column if last and last.keep_column else None
        try:
            name = yield from self._catalog.pick_column(table, candidates, keep)
        except ReadError as error:
            if error.reason == "missing_column" and source.discovered_by:
                return self._no_time(source, f"It has no column {' or '.join(candidates)}.")
            raise
        if first_error and name == self._catalog.column_name(candidates[0]):
            raise first_error  # so the missing column is one in time_filter
        return (yield from self._read_column(source, table, name))

    def _read_column(self, source: Source, table: Table, name: str | None) -> Steps[Reading]:
        """Read the newest time of a column or, with no name, of the source's expression."""
        field = field_of(self._dialect, table, source.timing, name)
        if self._dry:
            yield self._dialect.render(_no_rows(field.select_max()))
            return Reading(self._clock(), "field", column=name)
        return replace((yield from read_field(field, source, self._clock)), column=name)

    def _read_extras(self, source: Source, table: Table, reading: Reading) -> Steps[Reading]:
        if source.policy.volume and reading.row_count is None and not reading.failed:
            count = yield from attempt(self._dialect.count_rows(table))
            if isinstance(count, ReadError):
                reading = replace(reading, count_failure=sentence(str(count)))
            else:
                reading = replace(reading, row_count=count)
        if self._versions:
            reading = replace(reading, counter=(yield from self._dialect.change_counter(table)))
        return reading


def _has_field(source: Source) -> bool:
    named = source.timing.incremental_field or source.timing.time_expression
    return bool(named) and source.timing.incremental_strategy != "batch_value"


def _no_rows(query: exp.Select) -> exp.Select:
    return query.where(exp.Literal.number(1).eq(0), copy=False)
