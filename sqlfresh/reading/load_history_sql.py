"""Reads a field's load history in one query: its first and last value in each hour."""

from datetime import date, datetime, timedelta

from sqlglot import exp

from sqlfresh.dialects.base.steps import Steps
from sqlfresh.dialects.base.values import Moment, is_pattern, to_moment
from sqlfresh.max_age import in_future
from sqlfresh.model.sources import Source
from sqlfresh.reading.fields import Field, moments_of

_MAX_ROWS = 20_000  # 90 days have 2,160 hours; text in several layouts has more groups
_TO_THE_HOUR = len("2026-01-31T23")
_TO_1000_SECONDS = 7  # digits of an epoch, in any unit


def read_hourly_ranges(
    field: Field, source: Source, sample: object, since: datetime, now: datetime
) -> Steps[list[tuple[Moment, Moment]]]:
    """Return each hour's first and last value, oldest first. `sample` is any value of the field."""
    query = hourly_ranges_query(field, source, sample, since)
    rows = (yield field.dialect.render(query)) if query else []
    if len(rows) > _MAX_ROWS:
        return []
    pairs = (moments_of(row, source) for row in rows)
    hours = [(pair[0], pair[-1]) for pair in pairs if pair and not in_future(pair[-1].at, now)]
    return sorted(hours, key=lambda hour: hour[1].at)


def hourly_ranges_query(
    field: Field, source: Source, sample: object, since: datetime
) -> exp.Select | None:
    """Build the query, or return None if the values don't sort as times, like custom text."""
    time_format = source.timing.time_format
    if is_pattern(time_format) and not isinstance(sample, date):
        return None
    if not (moment := to_moment(sample, source.zone, time_format)):
        return None
    start = moment.spell(since.replace(minute=0, second=0, microsecond=0))
    # The bound is on the bare value, so that partitions are pruned and an index can serve.
    query = field.select(exp.Min(this=field.value()), field.at_least(start))
    query = query.select(exp.Max(this=field.value()), copy=False)
    query = query.group_by(*_hour_of(field, sample, moment, since), copy=False)
    return query.limit(_MAX_ROWS + 1, copy=False)


def _hour_of(field: Field, sample: object, moment: Moment, since: datetime) -> list[exp.Expr]:
    """Build the GROUP BY keys. They only have to separate hours, so the zone doesn't matter."""
    if moment.day_ends_at:
        return [field.operand()]
    if isinstance(sample, datetime):
        # Every engine has CAST and EXTRACT, whereas DATE_TRUNC differs between them.
        hour = exp.Extract(this=exp.var("HOUR"), expression=field.operand())
        return [exp.Cast(this=field.operand(), to=exp.DataType.build("DATE")), hour]
    if isinstance(sample, str):
        size = _TO_1000_SECONDS if sample.strip()[:10].isdecimal() else _TO_THE_HOUR
        return [exp.Substring(this=field.operand(), start=exp.convert(1), length=exp.convert(size))]
    ends = (moment.spell(since), moment.spell(since + timedelta(hours=1)))
    per_hour = exp.convert(int(str(ends[1])) - int(str(ends[0])))
    hours = exp.Div(this=field.operand(), expression=per_hour, typed=True)
    if field.dialect.sqlglot_dialect == "sqlite":  # some builds have no FLOOR
        return [exp.Cast(this=hours, to=exp.DataType.build("INT"))]
    return [exp.Floor(this=hours)]
