"""Runs and their results."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields
from datetime import datetime
from functools import cache
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, Integer, Row, Select, bindparam, func, select

from sqlfresh.model.readings import SourceVersion
from sqlfresh.model.results import Report, Result, RunSummary
from sqlfresh.model.states import Scanned
from sqlfresh.store.schema.history import results, runs
from sqlfresh.store.schema.sources import sources
from sqlfresh.util.batches import batches
from sqlfresh.util.documents import from_dict, plain

_ALL = 2**31 - 1
_KEYS = tuple(field.name for field in fields(Result) if field.name in results.c)
_MORE = tuple(field.name for field in fields(Result) if field.name not in ("name", *_KEYS))
_values_of = attrgetter(*_KEYS)
_RESULTS = select(sources.c.name, *(results.c[key] for key in _KEYS), results.c.more)
_NAMED = _RESULTS.join_from(results, sources, sources.c.id == results.c.source)
_NEWEST_FIRST = runs.c.ranked_at.desc(), runs.c.id.desc()


def add_run(connection: Connection, report: Report, *, complete: bool, ranked_at: datetime) -> int:
    row = {field.name: getattr(report, field.name) for field in fields(report)}
    row |= {
        "complete": complete,
        "ranked_at": ranked_at,
        "summary": report.summary,
        "blocked_by": sorted(report.blocked_by),
    }
    # A run as of the future never outranks one that is stored after it.
    ahead = runs.update().where(runs.c.ranked_at > ranked_at, runs.c.started_at > runs.c.ranked_at)
    connection.execute(ahead.values(ranked_at=ranked_at))
    # Not RETURNING, which the SQLite of some long-lived Linux releases lacks.
    connection.execute(runs.insert(), {key: row[key] for key in row.keys() & runs.c.keys()})
    run: int = connection.execute(select(func.max(runs.c.id))).scalar_one()
    return run


def add_results(connection: Connection, run: int, scanned: Sequence[Scanned]) -> None:
    rows = [
        {"run": run, "source": one.state.id, "position": position, **_columns_of(one.result)}
        for position, one in enumerate(scanned)
    ]
    if rows:
        connection.execute(results.insert(), rows)


def summaries(connection: Connection, limit: int, offset: int) -> list[RunSummary]:
    query = select(*(runs.c[field.name] for field in fields(RunSummary)))
    rows = connection.execute(query.order_by(*_NEWEST_FIRST).limit(limit).offset(offset))
    return [RunSummary(**row._asdict()) for row in rows]


def report_of(connection: Connection, run_id: str | None) -> Report | None:
    """The run with that id, or with None the latest."""
    query = runs.select() if run_id is None else runs.select().where(runs.c.run_id == run_id)
    run = connection.execute(query.order_by(*_NEWEST_FIRST).limit(1)).first()
    if run is None:
        return None
    of_run = _NAMED.where(results.c.run == run.id)
    return Report(
        run_id=run.run_id,
        started_at=run.started_at,
        finished_at=run.finished_at,
        results=tuple(_fetch(connection, of_run.order_by(results.c.position))),
        blocked=run.blocked,
        blocked_by=frozenset(run.blocked_by),
        message=run.message,
        notices=tuple(run.notices),
        failures=tuple(run.failures),
    )


def current_results(connection: Connection) -> list[Result]:
    latest = (results.c.run == sources.c.run) & (results.c.source == sources.c.id)
    query = _RESULTS.join_from(sources, results, latest).where(~sources.c.retired)
    return _fetch(connection, query.order_by(sources.c.id))


def last_id(connection: Connection) -> int:
    return connection.scalar(select(func.max(runs.c.id))) or 0


def first_time(connection: Connection) -> datetime | None:
    """When the oldest stored run began."""
    return connection.scalar(select(func.min(runs.c.ranked_at)))


def results_of(
    connection: Connection, source_id: int, limit: int = _ALL, offset: int = 0
) -> list[Result]:
    """Newest first."""
    runs_of_source, results_in_runs = _queries_of_one_source()
    page = {"source": source_id, "limit": limit, "offset": offset}
    run_ids: Sequence[int] = connection.scalars(runs_of_source, page).all()
    by_run = {
        row.run: _result_of(row)
        for batch in batches(run_ids)
        for row in connection.execute(results_in_runs, {"source": source_id, "runs": batch})
    }
    return [by_run[run] for run in run_ids]


@cache
def _queries_of_one_source() -> tuple[Select[Any], Select[Any]]:
    """A report runs these for every source, and building them costs more than running them."""
    of_source = results.c.source == bindparam("source")
    # As a scalar subquery, no planner can turn this into a pass over every source's results.
    in_run = select(results.c.run).where(results.c.run == runs.c.id, of_source).scalar_subquery()
    page = select(runs.c.id).where(in_run.is_not(None)).order_by(*_NEWEST_FIRST)
    in_runs = results.c.run.in_(bindparam("runs", expanding=True))
    return (
        page.limit(bindparam("limit", type_=Integer)).offset(bindparam("offset", type_=Integer)),
        _NAMED.add_columns(results.c.run).where(of_source, in_runs),
    )


def counts_as_of(
    connection: Connection, cutoffs: Mapping[int, datetime]
) -> dict[int, tuple[str | None, int]]:
    """For each source id, the location and row count of its last count at or before its cutoff.

    The cutoffs should lie close together: all counts between the first and the last are read.
    """
    first, last = min(cutoffs.values()), max(cutoffs.values())
    counted = results.c.row_count.is_not(None)
    wanted = results.c.location, results.c.row_count
    # Each is one step in an index, which a planner with no statistics would not find for a join.
    latest = (
        select(column)
        .where(results.c.source == sources.c.id, counted, results.c.observed_at <= first)
        .order_by(results.c.observed_at.desc(), results.c.run.desc())
        .limit(1)
        .label(column.name)
        for column in wanted
    )
    before = select(sources.c.id, *latest)
    between = (
        select(results.c.source, results.c.observed_at, *wanted)
        .where(counted, results.c.observed_at > first, results.c.observed_at <= last)
        .order_by(results.c.observed_at)
    )
    counts = {}
    for batch in batches(list(cutoffs)):
        for row in connection.execute(before.where(sources.c.id.in_(batch))):
            if row.row_count is not None:
                counts[row.id] = row.location, row.row_count
        for near in connection.execute(between.where(results.c.source.in_(batch))):
            if near.observed_at <= cutoffs[near.source]:
                counts[near.source] = near.location, near.row_count
    return counts


def _columns_of(result: Result) -> dict[str, Any]:
    columns = dict(zip(_KEYS, _values_of(result), strict=True))
    columns["caveats"] = " ".join(result.caveats)
    columns["more"] = json.dumps({key: plain(v) for key in _MORE if (v := getattr(result, key))})
    if version := result.source_version:
        columns["source_version"] = f"{version.identity_sha256} {version.kind} {version.version}"
    return columns


def _result_of(row: Row[Any]) -> Result:
    values = dict(zip(("name", *_KEYS), row, strict=False))
    values["caveats"] = tuple(values["caveats"].split())
    if version := values["source_version"]:
        values["source_version"] = SourceVersion(*version.split(" ", 2))
    more = json.loads(row.more or "{}")
    shell = {
        "name": "",
        "location": "",
        "freshness_status": "",
        "message": "",
        "observed_at": "2000-01-01",
    }
    restored = from_dict(Result, shell | more)
    return Result(**values, **{key: getattr(restored, key) for key in more})


def _fetch(connection: Connection, query: Select[Any]) -> list[Result]:
    return [_result_of(row) for row in connection.execute(query)]
