"""Builds the queries for a source's column or expression, and interprets the values as times."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from typing import Self

from sqlglot import exp

from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps
from sqlfresh.dialects.base.user_sql import is_column, parse_value
from sqlfresh.dialects.base.values import Moment, Value, is_pattern, to_moment
from sqlfresh.max_age import MARGIN, in_future
from sqlfresh.model.read_cache import FieldType
from sqlfresh.model.readings import Absence, Caveat, ReadError, Reading, Signal
from sqlfresh.model.sources import Source, Timing
from sqlfresh.util.frozen import frozen

MAX_DISTINCT_VALUES = 100_000  # the most that are fetched to parse with a strptime pattern
MAX_BOUNDS = 40  # follow-up queries; each epoch unit or UTC offset with future values needs one
NO_ROWS = exp.Literal.number(1).eq(0)  # the condition of a dry run
OFFSET_SPREAD = timedelta(days=2)  # larger than the gap between any two UTC offsets


@frozen
class Field:
    """A table's column or expression, with an optional filter on the rows."""

    dialect: Dialect
    table: Table
    column: str | None
    expression: exp.Expr | None  # set if `column` is None
    condition: exp.Expr | None
    since: date | None = None  # a lower bound on a column, so that the engine can skip old rows

    @property
    def is_column(self) -> bool:
        """Whether it is a column, or an expression that only names one, so that a bound prunes."""
        return self.expression is None or is_column(
            self.expression.name, self.dialect.sqlglot_dialect
        )

    def value(self) -> exp.Expr:
        if self.expression is not None:
            return self.expression.copy()
        return self.dialect.column(self.table, self.column or "")

    def select(self, selected: exp.Expr, *bounds: exp.Expr | None) -> exp.Select:
        """Select from the field's table, with its filter, its lower bound and any extra bounds."""
        query = exp.Select(expressions=[selected], from_=exp.From(this=self.table.expression()))
        conditions = [self.condition.copy()] if self.condition else []
        if self.since:
            conditions.append(self.at_least(self.since))
        conditions += [bound.copy() for bound in bounds if bound]
        return query.where(*conditions, copy=False)

    def select_max(self, *bounds: exp.Expr | None) -> exp.Select:
        return self.select(exp.Max(this=self.value()), *bounds)

    def at_most(self, bound: Value) -> exp.Expr:
        return exp.LTE(this=self.operand(), expression=self.dialect.literal(bound))

    def at_least(self, bound: Value) -> exp.Expr:
        return exp.GTE(this=self.operand(), expression=self.dialect.literal(bound))

    def below(self, bound: Value) -> exp.Expr:
        return exp.LT(this=self.operand(), expression=self.dialect.literal(bound))

    def above(self, bound: Value) -> exp.Expr:
        return exp.GT(this=self.operand(), expression=self.dialect.literal(bound))

    def is_not_null(self) -> exp.Expr:
        return self.operand().is_(exp.null()).not_()

    def select_counts(self, condition: exp.Expr) -> exp.Select:
        """Select each distinct value, with its row count."""
        query = self.select(self.value(), condition).select(exp.Count(this=exp.Star()), copy=False)
        return query.group_by(self.value(), copy=False)

    def narrowed(self, bound: exp.Expr) -> Self:
        """Return the same field, with another condition added to its filter."""
        both = exp.And(this=self.condition.copy(), expression=bound) if self.condition else bound
        return replace(self, condition=both)

    def operand(self) -> exp.Expr:
        """Return the value, in parentheses if it is an expression."""
        return self.value() if self.is_column else exp.paren(self.value(), copy=False)


def build_field(dialect: Dialect, table: Table, timing: Timing, column: str | None) -> Field:
    """Build a source's field from the chosen column or, with None, from its time_expression."""
    parse = partial(parse_value, sqlglot_dialect=dialect.sqlglot_dialect)
    expression = None if column else parse(timing.time_expression or "", "time_expression")
    condition = parse(timing.time_filter, "time_filter") if timing.time_filter else None
    return Field(dialect, table, column, expression, condition)


def newest_moments(
    field: Field, source: Source, newest: object, now: datetime
) -> Steps[list[Moment]]:
    """Parse a field's MAX. Query further if it is in the future, or may not sort as a time."""
    if needs_pattern(source, newest):
        return _by_pattern(field, source)
    return _by_bounds(field, source, newest, now)


def needs_pattern(source: Source, value: object) -> bool:
    """Say whether a value must be parsed with `time_format`, which means SQL can't order it."""
    return is_pattern(source.timing.time_format) and not hasattr(value, "year")


def is_year_first(pattern: str) -> bool:
    """Say whether a pattern runs from the year down, so that its padded text sorts as time."""
    return "YmdHMSfZ".startswith("".join(filter(str.isalpha, pattern)).replace("T", ""))


def reading_of(moments: list[Moment], source: Source, signal: Signal, now: datetime) -> Reading:
    """Build a reading from the newest moment that is not in the future.

    No moments at all means that the values were numbers but not times, such as batch ids.
    """
    if not moments:
        return Reading(now, signal, reason="batch_value")
    past = [moment for moment in moments if not in_future(moment.at, now)]
    newest = max(past or moments, key=lambda moment: moment.at)
    caveats: tuple[Caveat, ...] = ()
    if newest.zoneless and source.timing.timezone is None:
        caveats += ("assumed_utc",)
    if len(past) < len(moments):
        caveats += ("future_values",)
    if not past:
        return Reading(now, signal, reason="future_values", caveats=caveats)
    return Reading(now, signal, newest.at, newest.day_ends_at, caveats=caveats)


def moments_of(values: Iterable[object], source: Source) -> list[Moment]:
    """Parse values as times, skipping blanks and numbers that aren't times."""
    zone, time_format = source.zone, source.timing.time_format
    parsed = (to_moment(value, zone, time_format) for value in values if not is_blank(value))
    return [moment for moment in parsed if moment]


def type_of(value: object) -> FieldType | None:
    """Name the type that a bound on such values must have. Numbers and text get no bound."""
    if isinstance(value, datetime):
        return "instant" if value.tzinfo else "zoneless"
    return "date" if isinstance(value, date) else None


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def why_no_value(field: Field) -> Steps[Absence]:
    """Find out why a field's MAX is NULL."""
    if (yield from field.dialect.has_rows(field.table, field.condition)):
        return "all_null"
    if field.condition is not None and (yield from field.dialect.has_rows(field.table)):
        return "no_rows_in_filter"
    return "empty"


def _by_bounds(field: Field, source: Source, newest: object, now: datetime) -> Steps[list[Moment]]:
    """Find the newest past time below any future values, by querying the MAX up to now.

    Each bound has the same format as its future value, so that an index can still be used.
    """
    moments = moments_of([newest], source)
    floor, is_text = None, isinstance(newest, str)
    if moments and is_text:
        if str(newest)[4:5] == "-" and not in_future(moments[0].at, now) and moments[0].at.year > 1:
            day = str(moments[0].spell(moments[0].at - OFFSET_SPREAD))[:10]
            floor = field.dialect.text_since(field.operand(), day)
        rows = yield field.dialect.render(max_by_shape(field, floor))
        moments += moments_of((row[0] for row in rows), source)
    queried: set[Value] = set()
    for moment in moments:  # the list grows as results arrive
        if not in_future(moment.at, now) or (bound := moment.spell(now + MARGIN)) in queried:
            continue
        if len(queried) == MAX_BOUNDS:
            break
        queried.add(bound)
        below = field.at_most(bound)
        rows = yield field.dialect.render(
            max_by_shape(field, floor, below) if is_text else field.select_max(below)
        )
        # A value exactly at the bound suggests a serial number, not an epoch.
        if moment.unit_guessed and any(row[0] == bound for row in rows):
            return []
        moments += moments_of((row[0] for row in rows), source)
    return moments


def max_by_shape(field: Field, *bounds: exp.Expr | None) -> exp.Select:
    """Select the MAX for each shape of text, meaning its length, separator and UTC offset.

    Text sorts in time order only within one shape.
    """

    def piece(start: exp.Expr | int, size: int) -> exp.Expr:
        return exp.Substring(
            this=field.operand(), start=exp.convert(start), length=exp.convert(size)
        )

    def clock_has(pattern: str) -> exp.Expr:
        return exp.Like(this=piece(12, 40), expression=exp.Literal.string(pattern))

    length = exp.Length(this=field.operand())
    signed = exp.Or(this=clock_has("%+%"), expression=clock_has("%-%"))
    offset = exp.Case(
        ifs=[
            exp.If(this=signed, true=piece(length - 5, 6)),
            exp.If(this=clock_has("%Z"), true=exp.Literal.string("Z")),
        ]
    )
    return field.select_max(*bounds).group_by(length, piece(11, 1), offset, copy=False)


def _by_pattern(field: Field, source: Source) -> Steps[list[Moment]]:
    """Fetch the distinct values and parse them here, as text like 03/10/2026 doesn't sort."""
    query = field.select(field.value(), field.is_not_null()).distinct()
    descending = exp.Ordered(this=exp.Literal.number(1), desc=True, nulls_first=False)
    rows = yield field.dialect.render(query.order_by(descending).limit(MAX_DISTINCT_VALUES + 1))
    if len(rows) > MAX_DISTINCT_VALUES and not is_year_first(source.timing.time_format or ""):
        raise ReadError(
            "bad_value",
            f"There are over {MAX_DISTINCT_VALUES:,} different values to parse by time_format. "
            "Narrow them with time_filter, or convert them in time_expression.",
        )
    return moments_of((row[0] for row in rows), source)
