"""Where events go, and when they are held back."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from sqlfresh.model.events import EventType
from sqlfresh.util.documents import Document


@dataclass(frozen=True, slots=True)
class Sink:
    """Somewhere that events go."""

    type: Literal["file", "redis", "webhook", "apprise", "heartbeat"]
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Maintenance:
    """A mute that recurs."""

    select: tuple[str, ...]
    cron: str
    duration: timedelta
    timezone: ZoneInfo | None = None
    reason: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Mute(Document):
    """A stretch of time in which the selected sources alert nobody."""

    id: int
    selector: str  # a name, a glob, tag:x or owner:x
    starts_at: datetime
    ends_at: datetime
    reason: str
    created_at: datetime
