"""Stores and finds runs: one for each recorded scan."""

from collections.abc import Sequence
from dataclasses import fields
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, select

from sqlfresh.model.results import Report, RunSummary
from sqlfresh.store.schema import runs
from sqlfresh.util.instants import EARLIEST, LATEST

NEWEST_FIRST = runs.c.ranked_at.desc(), runs.c.id.desc()


def add(connection: Connection, report: Report, *, complete: bool, ranked_at: datetime) -> int:
    """Store a run without its results, and return its number."""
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
    number: int = connection.execute(select(func.max(runs.c.id))).scalar_one()
    return number


def summaries(
    connection: Connection,
    limit: int,
    offset: int,
    since: datetime | None = None,
    until: datetime | None = None,
) -> list[RunSummary]:
    """A page of the runs in a period, newest first."""
    query = select(*(runs.c[field.name] for field in fields(RunSummary)))
    query = query.where(started_between(since, until)).order_by(*NEWEST_FIRST)
    rows = connection.execute(query.limit(limit).offset(offset))
    return [RunSummary(**row._asdict()) for row in rows]


def started_between(since: datetime | None, until: datetime | None) -> ColumnElement[bool]:
    return runs.c.started_at.between(since or EARLIEST, until or LATEST)


def first_time(connection: Connection) -> datetime | None:
    """When the oldest stored run began."""
    first: datetime | None = connection.scalar(select(func.min(runs.c.ranked_at)))
    return first


def latest_scans(connection: Connection, limit: int) -> Sequence[datetime]:
    """When the latest runs started, newest first. For one as of the future, when it was stored."""
    query = select(runs.c.ranked_at).order_by(runs.c.ranked_at.desc()).limit(limit)
    return connection.scalars(query).all()


def scans_since(connection: Connection, since: datetime) -> int:
    query = select(func.count()).select_from(runs).where(runs.c.ranked_at >= since)
    return connection.scalar(query) or 0
