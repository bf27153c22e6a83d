"""Stores and finds results.

The fields that move with each scan have columns. All others are kept together as JSON, so a new
field of `Result` that has a default needs no change here, and no migration.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from sqlfresh.model.documents import from_dict, to_json
from sqlfresh.model.loaders import Loader
from sqlfresh.model.results import Report, Result
from sqlfresh.store.bulk import insert_rows, rows_where_in
from sqlfresh.store.runs import NEWEST_FIRST, started_between
from sqlfresh.store.schema import results, runs, sources, texts
from sqlfresh.util.batches import batches, grouped
from sqlfresh.util.text import storable

_COLUMNS = tuple(results.c.keys())[3:-3]  # those that are fields of Result
_NOT_IN_DETAILS = frozenset({"name", "message", *_COLUMNS})
_MESSAGES, _DETAILS = texts.alias("messages"), texts.alias("details")
_RESULTS = (
    select(sources.c.name, _MESSAGES.c.text.label("message"), _DETAILS.c.text.label("details"))
    .add_columns(results.c.run, *(results.c[name] for name in _COLUMNS))
    .add_columns(results.c.loader_modified_at)
    .join_from(sources, results, sources.c.id == results.c.source)
    .join(_MESSAGES, _MESSAGES.c.id == results.c.message)
    .join(_DETAILS, _DETAILS.c.id == results.c.details)
)


def add(connection: Connection, run: int, by_source_id: Mapping[int, Result]) -> None:
    """Store a run's results, which keep their order."""
    messages = [storable(result.message) for result in by_source_id.values()]
    details = [_details_of(result) for result in by_source_id.values()]
    text_ids = _store_texts(connection, run, [*details, *messages])
    rows = [
        (
            *(run, source_id, position),
            *(getattr(result, name) for name in _COLUMNS),
            *(text_ids[messages[position]], text_ids[details[position]]),
            result.loader and result.loader.modified_at,
        )
        for position, (source_id, result) in enumerate(by_source_id.items())
    ]
    insert_rows(connection, results, sorted(rows))  # in the key's order, which fills pages best


def report_of(connection: Connection, run_id: str | None) -> Report | None:
    """The run with that id, with its results. With None, the latest run."""
    query = runs.select() if run_id is None else runs.select().where(runs.c.run_id == run_id)
    run = connection.execute(query.order_by(*NEWEST_FIRST).limit(1)).first()
    if run is None:
        return None
    of_run = _RESULTS.where(results.c.run == run.id).order_by(results.c.position)
    return Report(
        run_id=run.run_id,
        started_at=run.started_at,
        finished_at=run.finished_at,
        results=tuple(_fetch(connection, of_run)),
        blocked=run.blocked,
        blocked_by=frozenset(run.blocked_by),
        message=run.message,
        notices=tuple(run.notices),
        failures=tuple(run.failures),
    )


def current(connection: Connection) -> list[Result]:
    """The latest result of every watched source, in the order in which they were first scanned."""
    query = _RESULTS.where(results.c.run == sources.c.run, ~sources.c.retired)
    return _fetch(connection, query.order_by(sources.c.id))


def of_source(
    connection: Connection,
    source_id: int,
    limit: int | None = None,
    offset: int = 0,
    since: datetime | None = None,
    until: datetime | None = None,
) -> list[Result]:
    """A page of one source's results, newest first."""
    is_source = results.c.source == source_id
    # As a scalar subquery, no planner can turn this into a pass over every source's results.
    in_run = select(results.c.run).where(results.c.run == runs.c.id, is_source).scalar_subquery()
    page = select(runs.c.id).where(started_between(since, until), in_run.is_not(None))
    page = page.order_by(*NEWEST_FIRST).limit(limit).offset(offset)
    numbers: Sequence[int] = connection.scalars(page).all()
    rows = rows_where_in(connection, _RESULTS.where(is_source), results.c.run, numbers)
    by_run = {row.run: row for row in rows}
    return [_result_of(by_run[number]) for number in numbers]


def by_key(
    connection: Connection, keys: Sequence[tuple[int, int]]
) -> dict[tuple[int, int], Result]:
    """The results with these runs and source ids, as far as they are still stored."""
    found: dict[tuple[int, int], Result] = {}
    for run, of_run in grouped(keys, lambda key: key[0]).items():
        query = _RESULTS.add_columns(results.c.source).where(results.c.run == run)
        rows = rows_where_in(connection, query, results.c.source, [key[1] for key in of_run])
        found |= {(run, row.source): _result_of(row) for row in rows}
    return found


def counts_as_of(
    connection: Connection, cutoffs: Mapping[int, datetime]
) -> dict[int, tuple[datetime, int]]:
    """For each source id, the time and the value of its last row count at or before its cutoff.

    The cutoffs should lie close together: all counts between the first and the last are read.
    """
    first, last = min(cutoffs.values()), max(cutoffs.values())
    is_counted, counted_at = results.c.row_count.is_not(None), results.c.observed_at
    # Each is one step in an index, which a planner with no statistics would not find for a join.
    latest = (
        select(column)
        .where(results.c.source == sources.c.id, is_counted, counted_at <= first)
        .order_by(counted_at.desc(), results.c.run.desc())
        .limit(1)
        .scalar_subquery()
        for column in (counted_at, results.c.row_count)
    )
    between = (
        select(results.c.source, counted_at, results.c.row_count)
        .where(is_counted, counted_at > first, counted_at <= last)
        .order_by(counted_at)
    )
    counts = rows_where_in(connection, select(sources.c.id, *latest), sources.c.id, list(cutoffs))
    counts += rows_where_in(connection, between, results.c.source, list(cutoffs))
    return {source: (at, rows) for source, at, rows in counts if at and at <= cutoffs[source]}


def _details_of(result: Result) -> str:
    """Write the fields that seldom change. A loader's time does, so it has a column."""
    if result.loader:
        result = replace(result, loader=Loader(result.loader.name))
    return to_json(result, exclude=_NOT_IN_DETAILS)


def _store_texts(connection: Connection, run: int, used: Iterable[str]) -> dict[str, int]:
    """Add the texts that are new, note that this run uses them all, and return their ids."""
    by_digest = {_digest(text): text for text in dict.fromkeys(used)}
    query = select(texts.c.digest, texts.c.id)
    ids = dict(map(tuple, rows_where_in(connection, query, texts.c.digest, list(by_digest))))
    for batch in batches(list(ids.values())):
        connection.execute(texts.update().where(texts.c.id.in_(batch)).values(last_run=run))
    free_ids = count((connection.scalar(select(func.max(texts.c.id))) or 0) + 1)
    new = {digest: next(free_ids) for digest in by_digest if digest not in ids}
    insert_rows(connection, texts, [(new[key], key, run, by_digest[key]) for key in new])
    return {by_digest[digest]: text_id for digest, text_id in (ids | new).items()}


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], signed=True)


def _fetch(connection: Connection, query: Select[Any]) -> list[Result]:
    return [_result_of(row) for row in connection.execute(query)]


def _result_of(row: Row[Any]) -> Result:
    details = json.loads(row.details)
    if details.get("loader"):
        details["loader"]["modified_at"] = row.loader_modified_at
    return from_dict(Result, row._asdict() | details)
