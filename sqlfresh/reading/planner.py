"""Reads the sources of one connection, each from its signal: query, field, metadata or changes."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlglot import exp

from sqlfresh.dialects.base.catalog import Catalog, full_names, missing_table
from sqlfresh.dialects.base.dialect import Dialect, Metadata
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt, in_zone
from sqlfresh.model.readings import NEVER_READ, LastRead, ReadError, Reading, Signal
from sqlfresh.model.sources import Source, Timing
from sqlfresh.reading.changes import TokenRead, read_changes, read_tokens
from sqlfresh.reading.doubtful_loads import has_nothing_to_compare, needs_evidence, with_sure_time
from sqlfresh.reading.fields import NO_ROWS
from sqlfresh.reading.quiet import QuietTables
from sqlfresh.reading.table_fields import TableFields, has_field
from sqlfresh.reading.time_query import read_time_query
from sqlfresh.util.instants import Clock
from sqlfresh.util.text import sentence

Deliver = Callable[[Source, Reading], None]
BatchResult = Metadata | TokenRead | ReadError  # what a batch returned for one table
SourcesByTable = dict[Table, list[Source]]


class Reader:
    """Plans reads in rounds: change marks, fields and metadata batches, then each batched source.

    With `dry`, no query returns rows, so a reading only proves that names and grants are right, and
    shows which signal a scan would use. With `suggest`, a source that lacks a field costs one more
    query, to suggest columns. With `use_cache`, readings carry a read cache, which the next scan
    passes back in `last`.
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
        use_cache: bool = False,
        suggest: bool = False,
    ) -> None:
        self._last, self._use_cache, self._suggest = last, use_cache, suggest
        self._dialect, self._catalog = dialect, Catalog(dialect)
        self._clock, self._deliver, self._versions, self._dry = clock, deliver, versions, dry
        self.second_round: list[Steps[None]] = []
        self._tables: dict[str, Table] = {}  # the table that each source was read from
        self._data_writes: dict[str, Reading] = {}  # by source, where its metadata had one
        dialect.forget_answers()
        self._fields = TableFields(
            self._catalog, clock, self._last_read, dry=dry, use_cache=use_cache
        )
        self._quiet = QuietTables(dialect, clock, self._last_read)

    def read_marks(self, sources: Sequence[Source]) -> list[Steps[None]]:
        """Return the reads that find out which tables are unchanged. Run them before the rounds."""
        tables, by_field = [], set[Table]()
        for source in sources if self._use_cache else ():
            signal = signal_for(self._dialect, source.timing)
            with suppress(ReadError):  # the first round reports a bad name
                if signal in self._dialect.marked_signals and source.location:
                    tables.append((source, table := self._dialect.table(source.location)))
                    if signal == "field":
                        by_field.add(table)
        return self._quiet.read_marks(tables, by_field)

    def first_round(self, sources: Sequence[Source]) -> list[Steps[None]]:
        """Return the reads to run first. Running them fills `second_round`."""
        reads: list[Steps[None]] = []
        batched: dict[Signal, SourcesByTable] = {"metadata": {}, "changes": {}}
        for source in sources:
            signal = signal_for(self._dialect, source.timing)
            try:
                table = self._dialect.table(source.location) if source.location else None
            except ReadError as error:
                self._deliver(source, self._or_failure(error, signal))
                continue
            if table and self._quiet.is_unchanged(source, table):
                reads.append(self._reuse(source, table, signal))
            elif table and signal in batched:
                batched[signal].setdefault(table, []).append(source)
            else:
                reads.append(self._read(source, table, signal))
        batches = [
            self._read_batch(signal, {table: by_table[table] for table in batch})
            for signal, by_table in batched.items()
            for batch in self._dialect.metadata_batches(list(by_table))
        ]
        return [*batches, *reads]

    def identify(self) -> Steps[dict[str, str]]:
        """Return the full name of the table that each source was read from. Call it last."""
        full = yield from full_names(self._dialect, self._tables.values())
        return {
            name: self._dialect.location(full[table])
            for name, table in self._tables.items()
            if table in full
        }

    def _read_batch(self, signal: Signal, batch: SourcesByTable) -> Steps[None]:
        """Read a batch of tables, and queue each of their sources for the second round."""
        results = yield from attempt(self._look_up(signal, batch))
        if isinstance(results, ReadError):
            results = dict.fromkeys(batch, results)
        for table, sources in batch.items():
            result = results.get(table, missing_table(table))
            self.second_round += [self._read(source, table, signal, result) for source in sources]

    def _look_up(self, signal: Signal, batch: SourcesByTable) -> Steps[Mapping[Table, BatchResult]]:
        """Read the metadata or the change tokens of a batch of tables."""
        if signal == "metadata":
            return self._read_metadata(batch)
        new_tables = [
            table
            for table, sources in batch.items()
            if not all(self._last_read(source).cache.last_write for source in sources)
        ]
        return read_tokens(self._dialect, list(batch), new_tables, self._clock)

    def _read_metadata(self, batch: SourcesByTable) -> Steps[Mapping[Table, BatchResult]]:
        """Read a batch's metadata, and the writes of data that a first reading can be held to."""
        results = yield from self._dialect.metadata(list(batch), self._versions)
        if self._dry or self._versions:
            return results
        unproven = {
            table: result
            for table, sources in batch.items()
            if isinstance(result := results.get(table), Metadata)
            and result.row_count != 0
            and any(has_nothing_to_compare(source, self._last_read(source)) for source in sources)
        }
        return results | (yield from self._dialect.with_data_writes(unproven))

    def _last_read(self, source: Source) -> LastRead:
        return self._last.get(source.name) or NEVER_READ

    def _reuse(self, source: Source, table: Table, signal: Signal) -> Steps[None]:
        """Deliver the cached reading of an unchanged table. If it no longer holds, read anew."""
        reading = yield from attempt(self._quiet.reuse(source, table))
        if isinstance(reading, Reading):
            self._tables[source.name] = table
            self._deliver(source, reading)
        else:
            yield from self._read(source, table, signal)

    def _read(
        self, source: Source, table: Table | None, signal: Signal, result: BatchResult | None = None
    ) -> Steps[None]:
        """Read one source, and deliver exactly one reading whatever happens."""
        reading = yield from attempt(self._read_time(source, table, signal, result))
        if table and signal != "query":
            if isinstance(reading, ReadError) and reading.reason == "missing_table":
                other = yield from attempt(self._catalog.find_in_other_case(table, reading))
                if isinstance(other, ReadError):
                    reading = other
                else:
                    table = other
                    reading = yield from attempt(self._read_time(source, table, signal, None))
            if isinstance(reading, Reading):
                self._tables[source.name] = table
                lacks_field = reading.reason == "no_time_source" and not has_field(source.timing)
                if self._suggest and lacks_field:
                    reading = yield from self._fields.suggest_columns(table, reading)
        if isinstance(reading, Reading) and table and not self._dry:
            reading = yield from attempt(self._complete(source, table, reading))
        self._deliver(source, self._or_failure(reading, signal))

    def _or_failure(self, outcome: Reading | ReadError, signal: Signal) -> Reading:
        if isinstance(outcome, Reading):
            return outcome
        failure = Reading.of_failure(outcome, self._clock(), signal)
        return replace(failure, detail=sentence(str(outcome)))

    def _read_time(
        self, source: Source, table: Table | None, signal: Signal, result: BatchResult | None
    ) -> Steps[Reading]:
        """Read a source's time from its signal, or from its field if that signal has no time."""
        dialect, clock = self._dialect, self._clock
        if signal == "query" or table is None:
            last = self._last_read(source)
            steps = read_time_query(dialect, source, last, clock, dry=self._dry)
            steps = self._fields.clock_values.marked(steps, source, last)
            return (yield from in_zone(steps, dialect.session_zone(source)))
        if signal == "field":
            return (yield from self._fields.read(source, table))
        if signal == "none":
            if not source.discovered_by:  # a discovered table is known to exist
                yield dialect.render(exp.select("1").from_(table.expression()).where(NO_ROWS))
            return self._fields.no_time(source)
        if result is None:
            results = yield from self._look_up(signal, {table: [source]})
            result = results.get(table, missing_table(table))
        if isinstance(result, ReadError):
            raise result
        if isinstance(result, TokenRead):
            if self._dry:
                return Reading(clock(), "changes")
            last = self._last_read(source)
            return (yield from read_changes(dialect, table, result, last, clock, self._use_cache))
        if result.reason != "no_time_source":
            if not self._dry:
                result = yield from dialect.refine_metadata(table, result, source, clock())
            return self._from_metadata(source, result)
        if has_field(source.timing) and source.timing.read_from != "metadata":
            return self._or_failure((yield from attempt(self._fields.read(source, table))), "field")
        return self._fields.no_time(source, result.detail)

    def _from_metadata(self, source: Source, metadata: Metadata) -> Reading:
        if metadata.written_at and has_nothing_to_compare(source, self._last_read(source)):
            self._data_writes[source.name] = Reading(self._clock(), "metadata", metadata.written_at)
        if metadata.row_count == 0:  # TRUNCATE moves the time too, but must not make a table fresh
            metadata = Metadata(reason="empty", row_count=0, version=metadata.version)
        return Reading(
            self._clock(),
            "metadata",
            modified_at=metadata.modified_at,
            modified_before=metadata.modified_before,
            reason=metadata.reason,
            detail=metadata.detail,
            caveats=metadata.caveats,
            row_count=metadata.row_count,
            version=metadata.version,
            size=metadata.size,
            created_at=metadata.created_at,
        )

    def _complete(self, source: Source, table: Table, reading: Reading) -> Steps[Reading]:
        """Settle a doubtful time, add what other checks need, and cache the outcome."""
        if self._versions:  # an artifact asks whether anything may have changed, so any move counts
            return (yield from self._read_extras(source, table, reading))
        last, better = self._last_read(source), self._data_writes.get(source.name)
        if reading.signal == "metadata" and needs_evidence(source, reading, last):
            better = yield from self._fields.better_evidence(
                source, table, is_first=not last.modified_at
            )
        reading = with_sure_time(source, reading, last, better)
        reading = yield from self._read_extras(source, table, reading)
        return self._quiet.remember(source, table, reading)

    def _read_extras(self, source: Source, table: Table, reading: Reading) -> Steps[Reading]:
        """Add the row count and the write counter, if a volume check or an artifact needs them."""
        if source.policy.volume and reading.row_count is None and not reading.failed:
            count = yield from attempt(self._dialect.count_rows(table))
            if isinstance(count, ReadError):
                reading = replace(reading, count_failure=sentence(str(count)))
            else:
                reading = replace(reading, row_count=count)
        if self._versions:
            reading = replace(reading, counter=(yield from self._dialect.change_counter(table)))
        return reading


def signal_for(dialect: Dialect, timing: Timing) -> Signal:
    """Choose where a source's time is looked for first."""
    if timing.time_query:
        return "query"
    if timing.read_from == "metadata":
        return "metadata" if dialect.metadata_use else "none"
    if timing.read_from == "changes":
        return "changes" if dialect.has_change_tokens else "none"
    has_custom_sql = timing.time_expression or timing.time_filter or timing.group_by
    if has_field(timing) and (timing.read_from == "field" or has_custom_sql):
        return "field"
    if dialect.metadata_use == "auto":
        return "metadata"
    return "field" if has_field(timing) else "none"
