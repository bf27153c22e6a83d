"""A whole configuration, checked and with its defaults filled in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal

from sqlfresh.errors import ConfigError
from sqlfresh.model.checks import Gate, Template
from sqlfresh.model.sources import DeclaredSource

EventType = Literal[
    "source.freshness.warning",
    "source.freshness.stale",
    "source.freshness.blocked",
    "source.freshness.recovered",
    "source.freshness.not_asserted",
    "source.freshness.error",
    "source.volume.failed",
]
Role = Literal["reader", "operator", "admin"]


@dataclass(frozen=True, slots=True)
class Sink:
    """Somewhere that events go."""

    type: Literal["file", "redis", "webhook", "apprise"]
    path: Path | None = None
    url: str | None = field(default=None, repr=False)
    channel: str | None = None
    secret: str | None = field(default=None, repr=False)
    events: frozenset[EventType] | None = None  # None is all of them
    remind_after: timedelta | None = None
    problem: str | None = None  # why it can't be used; an error only if something uses it


@dataclass(frozen=True, slots=True)
class Artifact:
    """Something precomputed from sources."""

    name: str
    sources: tuple[str, ...]
    policy: Literal["scored", "exact"] = "scored"
    build: tuple[str, ...] | Callable[[], object] | None = field(default=None, repr=False)
    definition: str | None = None  # any text; changing it makes a rebuild due
    timeout: timedelta = timedelta(hours=1)
    half_life: timedelta = timedelta(hours=6)
    half_change: float = 0.05
    min_score: float = 0.5


@dataclass(frozen=True, slots=True)
class ApiKey:
    key: str = field(repr=False)
    role: Role
    problem: str | None = None  # why it can't be used; an error only for `serve`


@dataclass(frozen=True, slots=True)
class DbtProject:
    """Where a dbt project is, and which of its sources to take. None is dbt's own default."""

    project_dir: Path
    profiles_dir: Path | None = None
    profile: str | None = None
    target: str | None = None
    target_path: Path | None = None
    select: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    selector: str | None = None
    threads: int | None = None
    vars: Mapping[str, Any] = field(default_factory=dict)
    parse: bool = True  # False never runs dbt, and takes the manifest as it is
    timeout: timedelta | None = None  # of the connection; a profile has no such key


@dataclass(frozen=True, slots=True)
class Settings:
    folder: Path  # of the config file; builds run here
    sources: tuple[DeclaredSource, ...] = ()
    templates: Mapping[str, Template] = field(default_factory=dict)
    gate: Gate = field(default_factory=Gate)
    store: str | None = field(default=None, repr=False)  # a SQLAlchemy URL; None is off
    store_problem: str | None = None  # why it can't be used; an error only if something uses it
    retention: timedelta = timedelta(days=90)
    sinks: tuple[Sink, ...] = ()
    artifacts: tuple[Artifact, ...] = ()
    api_keys: tuple[ApiKey, ...] = ()
    dbt: DbtProject | None = None

    def require_store(self) -> None:
        if self.store_problem:
            raise ConfigError(self.store_problem)


def default_store(folder: Path) -> str:
    return f"sqlite:///{folder / '.sqlfresh' / 'history.db'}"
