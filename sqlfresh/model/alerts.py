"""Where alerts go, what people are sent, and when alerts are muted."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from sqlfresh.model.check_kinds import EventType
from sqlfresh.model.documents import Document
from sqlfresh.util.frozen import frozen

# Each has a module of the same name in `sqlfresh.alerts.sinks`, which says what it can do.
SinkType = Literal["file", "redis", "webhook", "apprise", "heartbeat", "openlineage"]


@frozen
class Sink:
    """An entry of the config's `sinks`."""

    type: SinkType
    path: Path | None = None
    url: str | None = field(default=None, repr=False)
    channel: str | None = None
    secret: str | None = field(default=None, repr=False)
    events: frozenset[EventType] | None = None  # None is all of them
    remind_after: timedelta | None = None
    name: str | None = None
    select: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    fallback: bool = False
    alert_after: timedelta | None = None
    recover_after: timedelta | None = None
    problem: str | None = None  # why it can't be used; an error only if something uses it
    api_key: str | None = field(default=None, repr=False)
    written_path: str | None = None  # `path` as the config has it

    @property
    def is_routed(self) -> bool:
        """Whether it gets only some of the sources."""
        return bool(self.select or self.exclude or self.fallback)


@frozen(kw_only=True)
class Message:
    """What people are sent. A service with little room gets only the first sections."""

    title: str
    sections: tuple[str, ...]  # one for each cause, the worst first
    level: Literal["failure", "warning", "success", "info"]
    key: str | None = None  # of the pager's alert that it opens, or with `success` resolves


@frozen(kw_only=True)
class Maintenance:
    """A mute that recurs."""

    select: tuple[str, ...]
    cron: str
    duration: timedelta
    timezone: ZoneInfo | None = None
    reason: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Mute(Document):
    """A period in which the selected sources alert nobody."""

    id: int
    selector: str  # a name, a glob, tag:x, owner:x or loader:x
    starts_at: datetime
    ends_at: datetime
    reason: str
    created_at: datetime
