"""Loads and saves stored checks. The database itself allows a source only one active check."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, time
from typing import Any

from sqlalchemy import Connection, bindparam, select

from sqlfresh.model.checks import StoredCheck
from sqlfresh.model.documents import from_json, to_json
from sqlfresh.model.loaders import LoaderRule
from sqlfresh.model.schedule import parse_schedule
from sqlfresh.store.bulk import rows_where_in
from sqlfresh.store.schema import checks
from sqlfresh.util.batches import batches

_KEYS = tuple(checks.c.keys())


def load(
    connection: Connection, names: Sequence[str] | None = None
) -> defaultdict[str, list[StoredCheck]]:
    """The checks of `names`, or of all sources, by source and oldest first."""
    query = checks.select().order_by(checks.c.id)
    if names is None:
        rows = connection.execute(query).all()
    else:
        rows = rows_where_in(connection, query, checks.c.source, names)
    by_source = defaultdict(list)
    for row in rows:
        values = row._asdict()
        values["quiet_weekdays"] = frozenset(map(int, row.quiet_weekdays))
        values["schedule"] = row.schedule and parse_schedule(row.schedule)
        values["usual_time"] = row.usual_time and time.fromisoformat(row.usual_time)
        values["loader"] = row.loader and from_json(LoaderRule, row.loader)
        by_source[row.source].append(StoredCheck(**values))
    return by_source


def source_of(connection: Connection, check_id: int) -> str | None:
    name: str | None = connection.scalar(select(checks.c.source).where(checks.c.id == check_id))
    return name


def save(connection: Connection, changed: Sequence[StoredCheck], now: datetime) -> None:
    """Add the checks that have no id, and update the others."""
    if new := [_columns_of(check, now) for check in changed if check.id is None]:
        connection.execute(checks.insert(), new)
    if old := [{"key": check.id, **_columns_of(check, now)} for check in changed if check.id]:
        connection.execute(checks.update().where(checks.c.id == bindparam("key")), old)


def drop_learned(connection: Connection, names: Iterable[str]) -> None:
    """Delete the active learned checks. One that the user has set aside keeps learning off."""
    learned = checks.delete().where(checks.c.origin == "learned", checks.c.state == "active")
    for batch in batches(list(names)):
        connection.execute(learned.where(checks.c.source.in_(batch)))


def _columns_of(check: StoredCheck, now: datetime) -> dict[str, Any]:
    return {key: getattr(check, key) for key in _KEYS if key != "id"} | {
        "quiet_weekdays": "".join(map(str, sorted(check.quiet_weekdays))),
        "schedule": check.schedule and check.schedule.to_text(),
        "usual_time": check.usual_time and check.usual_time.isoformat(),
        "loader": check.loader and to_json(check.loader),
        "created_at": check.created_at or now,
        "updated_at": now,
    }
