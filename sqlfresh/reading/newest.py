"""Reads a field's newest time with one MAX query, starting at the last known time if possible."""

from dataclasses import replace
from datetime import date

from sqlglot import exp

from sqlfresh.dialects.base.clock_sql import names_clock
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.dialects.base.values import Moment, to_moment
from sqlfresh.max_age import in_future
from sqlfresh.model.readings import LastRead, ReadError, Reading
from sqlfresh.model.sources import Source
from sqlfresh.reading.clock_values import JUST_NOW
from sqlfresh.reading.fields import (
    Field,
    is_blank,
    moments_of,
    needs_pattern,
    newest_moments,
    reading_of,
    type_of,
    why_no_value,
)
from sqlfresh.reading.future_timestamps import exclude_future
from sqlfresh.reading.windows import read_in_windows
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import Clock, utc_now


@frozen
class FieldRead:
    """One read of a source's field. With `use_cache`, the reading carries a new read cache."""

    source: Source
    clock: Clock
    last: LastRead
    use_cache: bool

    def run(self, field: Field) -> Steps[Reading]:
        """Query the rows from the last known time on, then the whole column if that finds none.

        A MAX over the newest rows is the MAX of all, so the answer is the same either way. If
        the engine refuses the whole column, it is read in windows.
        """
        if (bound := self._known_bound(field)) is not None:
            recent = yield from attempt(self._newest(field, replace(field, since=bound)))
            if isinstance(recent, ReadError):
                if recent.reason not in ("query_failed", "bad_value"):  # as after a type change
                    raise recent
            elif recent and recent.modified_at and type_of(recent.value) == type_of(bound):
                return recent
        try:
            reading = yield from self._newest(field, field)
        except ReadError as error:
            now, zone = self.clock(), self.source.zone
            return (yield from read_in_windows(field, self._newest_of, error, now, zone))
        if reading:
            return reading
        reason = yield from why_no_value(field)
        return Reading(self.clock(), "field", reason=reason)

    def _known_bound(self, field: Field) -> date | None:
        """Return the last known time in the column's type, if a lower bound would save work."""
        at, field_type = self.last.modified_at, self.last.cache.field_type
        if not (at and field_type and at.year > 1 and self._can_prune(field)):
            return None
        at = at.replace(microsecond=0)
        if field_type == "instant":
            return at
        local = at.astimezone(self.source.zone)
        return local.date() if field_type == "date" else local.replace(tzinfo=None)

    def _can_prune(self, field: Field) -> bool:
        filtered = field.condition is not None
        return field.is_column and field.dialect.can_prune(field.table, filtered)

    def _newest_of(self, window: Field) -> Steps[Reading | None]:
        return self._newest(window, window)

    def _newest(self, whole: Field, field: Field) -> Steps[Reading | None]:
        """Read `field`, which is `whole` or only its newest rows. Return None if it is blank."""
        source, started = self.source, utc_now()
        rows = yield field.dialect.render(field.select_max())
        value, now = rows[0][0], self.clock()
        if is_blank(value):
            return None
        moments = yield from newest_moments(field, source, value, now)
        cached = self.last.cache.future_values
        has_future = any(in_future(moment.at, now) for moment in moments)
        if self.use_cache and moments and (cached or has_future):
            reading, cached = yield from exclude_future(field, source, value, moments, cached, now)
        else:
            reading = reading_of(moments, source, "field", now)
        at = reading.modified_at
        just_now = at and started - JUST_NOW <= at and not in_future(at, utc_now())
        if just_now and not reading.day_ends_at and not needs_pattern(source, value):
            newest = next((moment for moment in moments if moment.at == at), None)
            if newest and (yield from attempt(self._is_clock(whole, newest))) is True:
                reading = replace(reading, caveats=(*reading.caveats, "clock_value"))
        field_type = type_of(value) if self._can_prune(whole) else None
        cache = replace(self.last.cache, field_type=field_type, future_values=cached)
        return replace(
            reading,
            observed_at=self.clock(),
            column=field.column,
            value=value,
            cache=cache if self.use_cache else None,
        )

    def _is_clock(self, field: Field, first: Moment) -> Steps[bool]:
        """Say whether a very recent value is just the query's time, as in a view of now()."""
        bound, dialect = first.spell(first.at), field.dialect
        query = field.select_max(field.at_least(bound)).select(exp.CurrentTimestamp(), copy=False)
        ((value, server_time),) = yield dialect.render(query)
        second, now = moments_of([value], self.source), to_moment(server_time, self.source.zone)
        if not (second and now) or second[0].at < now.at.replace(microsecond=0):
            return False
        if second[0].at == now.at and now.at.microsecond:
            return True
        # A real row can be from this same second, so look for more evidence.
        sql = self.source.timing.time_expression or ""
        if not (names_clock(sql) or names_clock((yield from dialect.view_definition(field.table)))):
            return False
        older = field.narrowed(field.below(bound))
        return not (yield from dialect.has_rows(field.table, older.condition))
