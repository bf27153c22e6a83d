"""Reads a field in widening windows of time, where the engine refuses to read all of it."""

from collections.abc import Callable
from datetime import date, datetime, timedelta, tzinfo

from sqlglot import exp

from sqlfresh.dialects.base.partitions import Partitioned, WindowColumn
from sqlfresh.dialects.base.steps import Steps, T, attempt
from sqlfresh.dialects.base.values import to_moment
from sqlfresh.model.readings import Absence, ReadError, Reading
from sqlfresh.reading.fields import Field
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EARLIEST

_WIDTHS = (timedelta(hours=1), *(timedelta(days=4**power) for power in range(6)))
_MAX_HALVINGS = 6

ReadNewest = Callable[[Field], Steps[Reading | None]]  # gives None if the field is blank


def read_in_windows(
    field: Field, read: ReadNewest, error: ReadError, now: datetime, zone: tzinfo
) -> Steps[Reading]:
    """Find the newest time of a field whose whole read failed, or a time that it is before.

    If windows can't help with that error, or with that table, raise it.
    """
    dialect, column = yield from _window_column(field, error)
    is_field = column.name.lower() == (_column_of(field) or "").lower()
    return (yield from _Windows(field, read, dialect, column, is_field, now, zone).run())


def read_all_partitions(field: Field, read: Callable[[Field], Steps[T]]) -> Steps[T]:
    """Run a read that no window can serve, as of groups. If refused, ask for all partitions."""
    try:
        return (yield from read(field))
    except ReadError as error:
        _, column = yield from _window_column(field, error)
    return (yield from read(_all_partitions(field, column)))


def _window_column(field: Field, error: ReadError) -> Steps[tuple[Partitioned, WindowColumn]]:
    """Find the column whose bounds may get past an error. If there is none, raise the error."""
    dialect = field.dialect
    if isinstance(dialect, Partitioned) and dialect.is_too_wide(error):
        column = yield from attempt(dialect.window_column(field.table, _column_of(field)))
        if isinstance(column, WindowColumn):
            return dialect, column
    raise error


@frozen
class _Windows:
    """The windows of one read. Each holds the rows from its start on, future ones included."""

    field: Field
    read: ReadNewest
    dialect: Partitioned
    column: WindowColumn
    is_field: bool  # the column is the field, so the MAX of any window with rows is the MAX of all
    now: datetime
    zone: tzinfo

    def run(self) -> Steps[Reading]:
        """Widen the window until it holds a time, or is refused, or holds every row."""
        empty = None
        for width in _WIDTHS:
            start = self._start(width)
            if empty and start == self._start(empty):
                continue
            found = yield from self._try(self._from(start))
            if isinstance(found, ReadError):
                if empty is None:
                    raise found
                return (yield from self._between(empty, width, found))
            if found and found.modified_at:
                return (yield from self._with_older_partitions(found, found.modified_at, start))
            empty = width
        everything = _all_partitions(self.field, self.column)
        found = yield from self._try(everything)
        if isinstance(found, ReadError):
            return (yield from self._bound(_WIDTHS[-1], found))
        return found or Reading(self.now, "field", reason=(yield from self._why_blank(everything)))

    def _start(self, width: timedelta) -> date:
        return self.column.value((self.now - width).replace(microsecond=0).astimezone(self.zone))

    def _from(self, start: date) -> Field:
        return self.field.narrowed(_since(self.field, self.column, start, not self.is_field))

    def _try(self, window: Field) -> Steps[Reading | ReadError | None]:
        """Read a window. Return its refusal if it is too wide, and raise any other error."""
        try:
            return (yield from self.read(window))
        except ReadError as error:
            if self.dialect.is_too_wide(error):
                return error
            raise

    def _between(self, empty: timedelta, refused: timedelta, refusal: ReadError) -> Steps[Reading]:
        """Look for a time between the widest empty window and one that was refused."""
        # Only on the field itself is a window with no time sure to be cheap.
        for _ in range(_MAX_HALVINGS if self.is_field else 0):
            width = (empty + refused) / 2
            found = yield from self._try(self._from(self._start(width)))
            if isinstance(found, ReadError):
                refused = width
            elif found and found.modified_at:
                return found
            else:
                empty = width
        return (yield from self._bound(empty, refusal))

    def _with_older_partitions(self, found: Reading, at: datetime, start: date) -> Steps[Reading]:
        """Read the older partitions that were written after the time found, as by a backfill.

        No other can hold a later load. If they are too large, the time found stands: it is a real
        row's, so it can be too old but never too new.
        """
        if self.is_field:
            return found
        first = yield from attempt(self.dialect.first_partition_written(self.field.table, at))
        if isinstance(first, ReadError):
            first = EARLIEST
        if first is None or self.column.value(first) >= start:
            return found
        wider = yield from self._try(self._from(self.column.value(first)))
        return wider if isinstance(wider, Reading) else found

    def _bound(self, empty: timedelta, refusal: ReadError) -> Steps[Reading]:
        """Say how new the field can be at most, when no window that is allowed holds a time."""
        if self.is_field:
            moment = to_moment(self._start(empty), self.zone)
            before = moment.at if moment else None
        else:
            written = yield from attempt(self.field.dialect.last_data_write(self.field.table))
            before = None if isinstance(written, ReadError) else written
        if before is None:
            raise refusal
        detail = f"Its newest partitions hold no time, and the rest can't be read. {refusal}"
        return Reading(self.now, "field", modified_before=before, reason="too_large", detail=detail)

    def _why_blank(self, everything: Field) -> Steps[Absence]:
        if (yield from everything.dialect.has_rows(everything.table, everything.condition)):
            return "all_null"
        return "empty" if self.field.condition is None else "no_rows_in_filter"


def _all_partitions(field: Field, column: WindowColumn) -> Field:
    """Give a field a filter on its partition column that keeps every row."""
    return field.narrowed(_since(field, column, column.value(EARLIEST), with_nulls=True))


def _since(field: Field, column: WindowColumn, start: date, with_nulls: bool) -> exp.Expr:
    """Build a window's condition. Rows that are still streaming in may have no partition yet."""
    value = field.dialect.column(field.table, column.name)
    since = exp.GTE(this=value, expression=field.dialect.literal(start))
    if not with_nulls:
        return since
    return exp.Paren(this=exp.Or(this=since, expression=value.copy().is_(exp.null())))


def _column_of(field: Field) -> str | None:
    """Return a field's column, or its expression's text, which may be just a column's name."""
    return field.expression.name.strip("`") if field.expression else field.column
