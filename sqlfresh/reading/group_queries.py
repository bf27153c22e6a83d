"""Reads the newest time of every group in a table: one GROUP BY, and follow-ups for odd values.

The logic mirrors `fields.py` and `future_timestamps.py`, but each query covers all groups at once.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlglot import exp

from sqlfresh.dialects.base.catalog import Catalog
from sqlfresh.dialects.base.steps import Rows, Steps, attempt
from sqlfresh.dialects.base.values import Value
from sqlfresh.max_age import MARGIN
from sqlfresh.model.groups import MAX_GROUPS
from sqlfresh.model.readings import LastRead, ReadError, Reading
from sqlfresh.reading.fields import (
    MAX_BOUNDS,
    NO_ROWS,
    Field,
    is_blank,
    is_year_first,
    max_by_shape,
    needs_pattern,
    type_of,
    why_no_value,
)
from sqlfresh.reading.group_times import GroupTimes
from sqlfresh.reading.group_window import window_start, window_suffices
from sqlfresh.reading.newest import FieldRead
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import utc_now

MAX_ROWS = 1_000_000  # for a query that returns several rows for each group
MAX_FUTURE_VALUES = 100_000  # listed individually, over all groups
_MAX_IN_LIST = 1000  # in one IN list


def read_groups(read: FieldRead, field: Field, *, dry: bool = False) -> Steps[Reading]:
    """Read the time of each group of a source with `group_by`, from recent rows if they suffice."""
    start = window_start(read.source, read.last.cache.field_type, read.clock())
    if start and not dry and _can_prune(field):
        recent = exp.paren(exp.or_(field.at_least(start), field.operand().is_(exp.null())))
        reading = yield from attempt(_read_rows(read, field.narrowed(recent), dry=False))
        if isinstance(reading, ReadError):
            if reading.reason not in ("query_failed", "bad_value"):  # as after a type change
                raise reading
        elif reading.modified_at and reading.cache and reading.cache.field_type == type_of(start):
            return reading
    return (yield from _read_rows(read, field, dry=dry))


def _can_prune(field: Field) -> bool:
    # No engine answers a GROUP BY from its metadata, so it is as dear as a filtered MAX.
    return field.is_column and field.dialect.can_prune(field.table, filtered=True)


def _read_rows(read: FieldRead, field: Field, *, dry: bool) -> Steps[Reading]:
    """Read the groups of a field's rows. The cache gets a `field_type` if recent ones suffice."""
    source = read.source
    queries, rows = yield from _read_newest(field, source.timing.group_by, dry=dry)
    if dry:
        return Reading(read.clock(), "field")
    if len(rows) > MAX_GROUPS:
        raise ReadError(
            "query_failed",
            f"It has over {MAX_GROUPS:,} groups by {', '.join(source.timing.group_by)}. "
            "Group by something coarser, or narrow the rows with time_filter.",
        )
    if not rows:
        reason = yield from why_no_value(field)
        cache = replace(read.last.cache, field_type=None)
        return Reading(read.clock(), "field", reason=reason, groups={}, cache=cache)

    times = GroupTimes(source, read.clock(), read.last.cache)
    times.add(rows)
    values = [row[-1] for row in rows if not is_blank(row[-1])]
    by_pattern = bool(values) and needs_pattern(source, values[0])
    if not by_pattern and any(isinstance(value, str) for value in values):
        queries = replace(queries, by_shape=True)
        if not times.are_counters():
            times.add((yield from queries.fetch(queries.newest())))
    if by_pattern and not _sort_as_times(values, source.timing.time_format or ""):
        times.add_counted((yield from queries.fetch(queries.counted(field.is_not_null()))))
    elif not (yield from _read_below_future(queries, times, use_cache=read.use_cache)):
        return Reading(read.clock(), "field", reason="batch_value")
    reading = times.reading()
    if reading.cache and _can_prune(field) and window_suffices(source, reading, read.last.cache):
        reading = replace(reading, cache=replace(reading.cache, field_type=type_of(values[0])))
    if (yield from _is_clock(read, field, times)):
        return replace(reading, caveats=(*reading.caveats, "clock_value"))
    return reading


@frozen
class _Queries:
    """Builds the queries for a field and its groups. Each row starts with a key and a value."""

    field: Field
    columns: Sequence[str]
    by_shape: bool = False  # the values are text, which sorts as time only within one shape

    def newest(self, *bounds: exp.Expr | None) -> exp.Select:
        select = max_by_shape if self.by_shape else Field.select_max
        return self._by_group(select(self.field, *bounds))

    def counted(self, bound: exp.Expr) -> exp.Select:
        """Select each distinct value of each group, with its row count."""
        return self._by_group(self.field.select_counts(bound))

    def first_after(self, bound: Value) -> exp.Select:
        position = exp.Var(this=str(len(self.columns) + 1))  # as text, so it gets no NULLS clause
        return self.counted(self.field.above(bound)).order_by(position).limit(MAX_FUTURE_VALUES)

    def fetch(self, query: exp.Select) -> Steps[Rows]:
        """Send a query that may give many rows for each group."""
        rows = yield self.field.dialect.render(query.limit(MAX_ROWS + 1, copy=False))
        if len(rows) > MAX_ROWS:
            raise ReadError(
                "bad_value",
                f"Its groups have over {MAX_ROWS:,} values that SQL can't put in order. "
                "Narrow them with time_filter, or convert them in time_expression.",
            )
        return rows

    def _by_group(self, query: exp.Select) -> exp.Select:
        def keys() -> list[exp.Expr]:
            return [self.field.dialect.column(self.field.table, name) for name in self.columns]

        within = query.args["group"].expressions if query.args.get("group") else ()
        query = query.select(*keys(), *query.expressions, append=False, copy=False)
        return query.group_by(*keys(), *within, append=False, copy=False)


def _read_newest(
    field: Field, group_by: Sequence[str], *, dry: bool
) -> Steps[tuple[_Queries, Rows]]:
    """Query each group's MAX. If a column is missing, look for it in another letter case."""
    catalog = Catalog(field.dialect)

    def query_groups(columns: Sequence[str]) -> Steps[tuple[_Queries, Rows]]:
        queries = _Queries(field, columns)
        query = queries.newest(NO_ROWS if dry else None)
        return queries, (yield field.dialect.render(query.limit(MAX_GROUPS + 1, copy=False)))

    configured = [catalog.column_name(name) for name in group_by]
    result = yield from attempt(query_groups(configured))
    if not isinstance(result, ReadError):
        return result
    if result.reason != "missing_column":
        raise result
    resolved = []
    for name in group_by:
        resolved.append((yield from catalog.pick_column(field.table, [name], None)))
    if resolved == configured:
        raise result
    return (yield from query_groups(resolved))


def _read_below_future(queries: _Queries, times: GroupTimes, *, use_cache: bool) -> Steps[bool]:
    """Find the newest real time of each group whose MAX is, or once was, in the future.

    With `use_cache`, also list the future values, so that later scans can exclude them.
    Return False if the values turn out to be serial numbers and not times.
    """
    once_future = times.once_future_values()[-_MAX_IN_LIST:]
    queried: set[Value] = set()
    listed: set[Value] = set()
    for _, moment in times.excluded:  # the list grows as results arrive
        bound = moment.spell(times.latest)
        if bound not in queried and len(queried) < MAX_BOUNDS:
            queried.add(bound)
            literals = [queries.field.dialect.literal(moment.spell(at)) for at in once_future]
            was_future = queries.field.operand().isin(*literals) if literals else None
            below = queries.newest(queries.field.at_most(bound), was_future and was_future.not_())
            rows = yield from queries.fetch(below)
            # A value exactly at the bound suggests a serial number, not an epoch.
            if moment.unit_guessed and any(row[-1] == bound for row in rows):
                return False
            times.add(rows)
            if was_future:  # a real load may have added rows with the same value
                times.add_counted((yield from queries.fetch(queries.counted(was_future))))
        if use_cache and moment.at > times.latest and bound in queried and bound not in listed:
            listed.add(bound)
            rows = yield queries.field.dialect.render(queries.first_after(bound))
            times.add_counted(rows, truncated=len(rows) == MAX_FUTURE_VALUES)
    return True


def _sort_as_times(newest: Iterable[object], pattern: str) -> bool:
    """Say whether MAX is right for this pattern: it starts with the year, and is padded."""
    if not is_year_first(pattern):
        return False
    digits = {"%Y": r"\d{4}", "%f": r"\d+", **{f"%{letter}": r"\d\d" for letter in "mdHMS"}}
    padded = re.sub("%.", lambda match: digits.get(match[0], match[0]), re.escape(pattern))
    return all(re.fullmatch(padded, str(value)) for value in newest)


def _is_clock(read: FieldRead, field: Field, times: GroupTimes) -> Steps[bool]:
    """Say whether the field is just the query's current time, which all groups then share."""
    since = utc_now() - MARGIN
    loads = times.newest()
    if not loads or any(load.at < since or load.at != loads[0].at for load in loads):
        return False
    whole = yield from attempt(replace(read, last=LastRead(), use_cache=False).run(field))
    return isinstance(whole, Reading) and "clock_value" in whole.caveats
