"""Counts a table's rows by day in one query, which has the same shape on every engine.

The days' edges are worked out here, in the source's zone, and written as values of the column's
own type. So no engine's date functions are needed, and the bound lets it skip older partitions.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import lru_cache

from sqlglot import exp

from sqlfresh.checks.volume.arrival import DAY, day_start, usual_delay
from sqlfresh.checks.volume.merging import Count
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.steps import Rows, Steps
from sqlfresh.dialects.base.values import Value, is_pattern, to_moment
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Source
from sqlfresh.reading.fields import MAX_DISTINCT_VALUES, Field, moments_of, type_of
from sqlfresh.util.frozen import frozen

Sample = str | int  # a value of a column, or the name of its type

_OF_TYPE = {
    "instant": datetime(2000, 1, 1, tzinfo=UTC),
    "zoneless": datetime(2000, 1, 1),  # noqa: DTZ001
    "date": date(2000, 1, 1),
}
_INNER = "counted_rows"  # stands for the subquery that picks one table's rows
_MIDNIGHT = re.compile(r"(?<=^\d{4}-\d\d-\d\d)[T ]00:00[:.0]*Z?$")


def sample_of(value: object) -> Sample:
    """Reduce a column's value to what JSON can hold, and what shows how to write others."""
    return type_of(value) or (
        int(value) if isinstance(value, int | float | Decimal) else str(value)
    )


@frozen
class DayQuery:
    """The query for some days. `stamp` is the source's own field, if the days are not by that."""

    source: Source
    field: Field
    sample: Sample
    days: Sequence[date]  # ascending, up to today
    stamp: Field | None = None
    is_own_field: bool = False

    def read(self, field: Field) -> Steps[Count]:
        """Count the rows of `field`, which is this query's, perhaps with a further filter."""
        spell = self._speller()
        if spell is None:
            values = field.select_counts(field.is_not_null()).limit(MAX_DISTINCT_VALUES + 1)
            return self._count_of_values((yield field.dialect.render(values)))
        rows = yield self._by_day(field, spell)
        by_index = {int(row[0]): row[1:] for row in rows}
        found = {day: by_index[n] for n, day in enumerate(self.days) if n in by_index}
        counts = {day: int(found[day][0]) if day in found else 0 for day in self.days}
        found.pop(self.days[-1], None)  # today's last row is still to come
        delay = self._delay({day: row[1] for day, row in found.items() if row[1:]})
        if delay is None and self.stamp:  # rows are updated later, so go by the first to come
            first = self._delay({day: row[2] for day, row in found.items()})
            delay = first and max(first, 0)
        return Count(counts, delay, has_later_rows=len(self.days) in by_index)

    def _speller(self) -> Callable[[datetime], Value] | None:
        """Return what writes an instant as the column does, or None if its text doesn't sort."""
        value = _OF_TYPE.get(str(self.sample), self.sample)
        time_format = self.source.timing.time_format
        try:
            moment = to_moment(value, self.source.zone, None)
        except ReadError:
            if not time_format:
                raise
            moment = None
        if time_format and not isinstance(value, date) and (self.is_own_field or not moment):
            if is_pattern(time_format):
                return None
            moment = to_moment(value, self.source.zone, time_format)
        if moment is None:
            raise ReadError("bad_value", f"{self.field.column} holds numbers that are not times.")
        return moment.spell

    def _by_day(self, field: Field, spell: Callable[[datetime], Value]) -> str:
        ends = (day_start(self.source, day + DAY).astimezone(UTC) for day in self.days)
        start = day_start(self.source, self.days[0]).astimezone(UTC)
        first, *edges = (_without_midnight(spell(edge)) for edge in (start, *ends))
        timed = self.stamp or (field if self.is_own_field else None)
        inner = field.select(exp.alias_(field.value(), "row_time"), field.at_least(first))
        if self.stamp:
            inner.select(exp.alias_(self.stamp.value(), "load_time"), copy=False)
        outer = _outer_query(field.dialect, tuple(edges), bool(self.stamp), bool(timed))
        return outer.replace(_INNER, f"({field.dialect.render(inner)})")

    def _delay(self, times: dict[date, object]) -> int | None:
        """Return how long after its end a day usually has such a time."""
        delays = []
        for day, value in times.items():
            end = day_start(self.source, day + DAY).timestamp()
            with suppress(ReadError):  # one odd value says nothing of the usual time
                moments = moments_of([value], self.source)
                delays += [(time.day_ends_at or time.at).timestamp() - end for time in moments]
        return usual_delay(delays)

    def _count_of_values(self, rows: Rows) -> Count:
        """Sort text like 03/10/2026 into days here, as SQL can't."""
        if len(rows) > MAX_DISTINCT_VALUES:
            raise ReadError(
                "bad_value", "It has too many different values to parse by time_format."
            )
        by_day = Counter[date]()
        start = day_start(self.source, self.days[0])
        end = day_start(self.source, self.days[-1] + DAY)
        for value, count in rows:
            for moment in moments_of([value], self.source):
                if moment.at >= start:
                    by_day[self.source.day_of(min(moment.at, end))] += int(count)
        return Count({day: by_day[day] for day in self.days}, None, end.date() in by_day)


@lru_cache(maxsize=64)
def _outer_query(dialect: Dialect, ends: tuple[Value, ...], has_stamp: bool, is_timed: bool) -> str:
    """Write the query around `_INNER`. It is cached, as most of a scan's tables share it."""
    row_time = exp.column("row_time")
    branches = [
        exp.If(
            this=exp.LT(this=row_time.copy(), expression=dialect.literal(end)), true=exp.convert(n)
        )
        for n, end in enumerate(ends)
    ]
    day = exp.Case(ifs=branches, default=exp.convert(len(ends)))
    time_name = "load_time" if has_stamp else "row_time"
    numbered = exp.select(exp.alias_(day, "day_number", copy=False), *[time_name] * is_timed)
    numbered = numbered.from_(exp.table_(_INNER, alias="recent"), copy=False)
    times = [f"MAX({time_name})"] * is_timed + [f"MIN({time_name})"] * has_stamp
    query = exp.select("day_number", "COUNT(*)", *times).group_by("day_number", copy=False)
    return dialect.render(query.from_(numbered.subquery("numbered", copy=False), copy=False))


def _without_midnight(edge: Value) -> Value:
    """Write midnight as text with no clock, which sorts first in every ISO 8601 layout."""
    return _MIDNIGHT.sub("", edge) if isinstance(edge, str) else edge
