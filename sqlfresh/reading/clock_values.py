"""Marks a reading whose time is only the clock's, as the source's SQL or a view's definition shows.

`newest.py` also tries a value that is seconds old against the server's clock, which needs no SQL.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from sqlglot import exp

from sqlfresh.dialects.base.clock_sql import (
    ClockUse,
    clock_use,
    names_clock,
    parse_view,
    tables_read,
)
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, unless_refused
from sqlfresh.dialects.base.user_sql import parse_query, value_tree
from sqlfresh.dialects.base.views import table_named
from sqlfresh.max_age import in_future
from sqlfresh.model.readings import LastRead, ReadError, Reading
from sqlfresh.model.sources import Source
from sqlfresh.reading.fields import Field
from sqlfresh.util.instants import utc_now

_MAX_VIEWS = 50  # whose definitions are read for one source
JUST_NOW = timedelta(seconds=5)  # how far a server's clock may lag ours, when detecting now()
_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)


class ClockValues:
    """Adds the caveat `clock_value`. It reads each schema's views at most once in a scan."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._view_names: dict[tuple[str | None, str | None], set[str] | None] = {}
        self._definitions: dict[Table, exp.Expr | None] = {}

    def marked(
        self, read: Steps[Reading], source: Source, last: LastRead, field: Field | None = None
    ) -> Steps[Reading]:
        """Run the read of a field or, with none, of the source's time_query, and mark it."""
        started = utc_now()
        reading = yield from read
        if reading.modified_at is None or "clock_value" in reading.caveats:
            return reading
        today = source.day_of(started)
        # A source that is watched is looked at whatever its value, as a server's clock may be off.
        in_views = last.cache.no_view_on != today and (
            (last.modified_at and last.cache.no_clock_on != today)
            or _looks_like_clock(reading, source, started)
        )
        # Most are columns of plain tables, which need no tree of their query.
        if field and field.is_column and not names_clock(source.timing.time_expression or ""):
            if not in_views:
                return reading
            names = yield from self._views_beside(field.table)
            if field.table.name.casefold() not in (names or ()):
                return reading if names is None else _with_no_view(reading, today)
        query, views = self._query(source, field), dict[int, exp.Expr]()
        if in_views and (yield from self._find_views(query, views)) and not views:
            reading = _with_no_view(reading, today)
        use = clock_use(query, lambda table: views.get(id(table)))
        if views and not use and reading.cache:  # a query and a parse for each view, so once a day
            reading = replace(reading, cache=replace(reading.cache, no_clock_on=today))
        if use and (use.always or (yield from self._equals_clock(use, source, field, reading))):
            return replace(reading, caveats=(*reading.caveats, "clock_value"))
        return reading

    def _query(self, source: Source, field: Field | None) -> exp.Expr:
        """Return the tree of a query that selects the source's value."""
        timing, sqlglot_dialect = source.timing, self._dialect.sqlglot_dialect
        if field is None:
            return parse_query(timing.time_query or "", sqlglot_dialect)[1]
        if field.column:
            return field.select(field.value())
        return field.select(value_tree(timing.time_expression or "", sqlglot_dialect))

    def _find_views(self, query: exp.Expr, views: dict[int, exp.Expr]) -> Steps[bool]:
        """Put the definition of each view under a query into `views`, by the id of its name's node.

        Return False if the catalog would not say which names are views.
        """
        pending, seen, is_known = list(self._tables(query, None)), set[Table](), True
        for node, table in pending:  # the list grows
            names = yield from self._views_beside(table)
            is_known &= names is not None
            if table.name.casefold() not in (names or ()) or len(seen) == _MAX_VIEWS:
                continue
            if table not in self._definitions:
                sql = yield from unless_refused(self._dialect.view_definition(table))
                self._definitions[table] = parse_view(sql or "", self._dialect.sqlglot_dialect)
            if definition := self._definitions[table]:
                views[id(node)] = definition
                pending += () if table in seen else self._tables(definition, table)
                seen.add(table)
        return is_known

    def _views_beside(self, table: Table) -> Steps[set[str] | None]:
        """Name the views of a table's schema, casefolded. None means that the catalog refused."""
        scope = table.database, table.schema
        if scope not in self._view_names:
            listed = yield from unless_refused(self._dialect.view_names(*scope))
            self._view_names[scope] = None if listed is None else set(map(str.casefold, listed))
        return self._view_names[scope]

    def _tables(self, query: exp.Expr, view: Table | None) -> Iterator[tuple[exp.Table, Table]]:
        """Name what a query reads. A bare name in a view may be beside it, or a default one."""
        for node in tables_read(query):
            table = table_named(node, self._dialect.fold)
            yield node, table
            if view:
                schema, database = table.schema or view.schema, table.database or view.database
                if (beside := Table(table.name, schema, database)) != view:
                    yield node, beside

    def _equals_clock(
        self, use: ClockUse, source: Source, field: Field | None, reading: Reading
    ) -> Steps[bool]:
        """Ask whether a value that may be the clock's, as COALESCE(x, now()) may, is so now."""
        dialect, forms = self._dialect, [form.copy() for form in use.forms]
        if field is None:
            text, _ = parse_query(source.timing.time_query or "", dialect.sqlglot_dialect)
            is_clock = exp.In(this=exp.Var(this=f"({text})"), expressions=forms)
            query = exp.select("1").where(is_clock, copy=False)
        else:
            # An older value of the clock, such as midnight, hides nothing.
            value, is_newest = reading.value, "future_values" not in reading.caveats
            bound = field.at_least(value) if is_newest and isinstance(value, date) else None
            is_clock = exp.In(this=field.operand(), expressions=forms)
            query = field.select(exp.Literal.number(1), is_clock, bound).limit(1, copy=False)
        try:
            return bool((yield dialect.render(query)))
        except ReadError as error:
            if error.is_outage:
                raise
            return True  # the doubt remains


def _with_no_view(reading: Reading, today: date) -> Reading:
    return replace(reading, cache=reading.cache and replace(reading.cache, no_view_on=today))


def _looks_like_clock(reading: Reading, source: Source, now: datetime) -> bool:
    """Say whether a time is this moment, this hour, or a recent date."""
    at = reading.modified_at
    if at is None or now - at > 2 * _DAY or in_future(at, now):
        return False
    local = at.astimezone(source.zone).time()
    is_this_hour = now - at < _HOUR and local == time(local.hour)
    return bool(reading.day_ends_at) or local == time.min or is_this_hour or now - at < JUST_NOW
