"""What each sink has been told of each source, so that every problem gets exactly one end."""

from collections.abc import Mapping
from dataclasses import field
from datetime import datetime

from sqlalchemy import Connection, bindparam

from sqlfresh.alerts.flapping import Flaps
from sqlfresh.model.check_kinds import EventType
from sqlfresh.model.documents import from_json, to_json
from sqlfresh.store.schema import notified
from sqlfresh.util.frozen import frozen

GATE = "gate"  # a topic of its own, beside the name of each kind of check


@frozen
class Page:
    """An alert that is open at a pager."""

    key: str
    cause: str
    since: datetime


@frozen(kw_only=True)
class AlertState:
    """What one sink has been told about one topic of one source. It is false if nothing is open."""

    # The problems that it was sent since the last ending, each with its outage's id.
    sent: Mapping[EventType, str] = field(default_factory=dict)
    sent_at: datetime | None = None
    incident_id: str | None = None  # the one that it knows; a relapse doesn't change it
    ending_id: str | None = None  # the latest ending that it is not owed
    relapse_until: datetime | None = None  # after a relapse: a repeat before this is not news
    flaps: Flaps | None = None
    pages: tuple[Page, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.sent)


NOTHING_SENT = AlertState()
Log = Mapping[str, Mapping[str, AlertState]]  # by the source's name in the store, then by topic


def load(connection: Connection, sink_key: str) -> Log:
    log: dict[str, dict[str, AlertState]] = {}
    for row in connection.execute(notified.select().where(notified.c.sink == sink_key)):
        log.setdefault(row.source, {})[row.topic] = from_json(AlertState, row.document)
    return log


def save(connection: Connection, sink_key: str, before: Log, after: Log) -> None:
    """Store `after`, writing only the sources that differ from `before`."""
    changed = [name for name in after if before.get(name, {}) != after[name]]
    if replaced := [{"name": name} for name in changed if name in before]:
        is_replaced = notified.c.sink == sink_key, notified.c.source == bindparam("name")
        connection.execute(notified.delete().where(*is_replaced), replaced)
    if rows := [
        {"sink": sink_key, "source": name, "topic": topic, "document": to_json(told)}
        for name in changed
        for topic, told in after[name].items()
    ]:
        connection.execute(notified.insert(), rows)
