"""Where events go, and when they are held back."""

from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from sqlfresh.model.events import EventType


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
