"""Sources as a config declares them and as a scan reads them, and the connections to them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cached_property
from pathlib import Path
from threading import Event
from typing import Any, Generic, Literal, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from sqlfresh.model.checks import Check, Volume
from sqlfresh.model.groups import GroupRules
from sqlfresh.model.readings import Failure, Reading
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import Clock
from sqlfresh.util.secrets import is_secret, public_url, scrub, secrets_in
from sqlfresh.util.text import digest

MAX_SOURCES = 100_000
LAKE_CONNECTIONS = ("files", "iceberg")


@dataclass(frozen=True, eq=False)
class Connection:
    """A way into a warehouse or an object store. Two are the same only if they are one object."""

    name: str
    type: str  # postgres, duckdb, sqlite, snowflake, ..., files, or a SQLAlchemy backend's name
    url: str | None = field(default=None, repr=False)
    options: Mapping[str, Any] = field(default_factory=dict, repr=False)
    timeout: timedelta = timedelta(seconds=60)
    threads: int = 4
    timezone: ZoneInfo | None = None
    metadata_from: str | None = None
    folder: Path = Path()  # where relative paths in the URL and the options start
    attachments: Mapping[str, str] = field(default_factory=dict)  # DuckDB: alias to file
    engine: Any = field(default=None, repr=False)  # a caller's SQLAlchemy engine
    secrets: tuple[str, ...] = field(default=(), repr=False)  # beside the URL's and the options'
    problem: str | None = None  # why it can't be used; an error only if something uses it
    warnings: tuple[str, ...] = ()  # about settings that have no effect; every scan reports them
    keep_session_zone: bool = False  # as dbt does, so that users' SQL means what it means there

    @cached_property
    def address(self) -> str:
        """A digest of where it leads. It outlasts a new name or password, and holds no secret."""
        options = sorted((key, str(v)) for key, v in self.options.items() if not is_secret(key))
        return digest(self.type, public_url(self.url or ""), options)

    def scrub(self, text: str) -> str:
        return scrub(text, (*self.secrets, *secrets_in(self.url, self.options)))


@frozen
class TablePlace:
    """A table or view. A source that only has a `time_query` needs no location."""

    connection: Connection
    location: str | None


@frozen
class PathPlace:
    """A file, a folder or a lake table. It needs a connection only for options."""

    connection: Connection | None
    path: str = field(repr=False)  # absolute, or a URL
    format: Literal["delta", "iceberg", "files"] | None = None
    written: str | None = field(default=None, repr=False)  # as typed, if relative to the project

    @property
    def location(self) -> str:
        return public_url(self.path)


@frozen
class Pattern:
    """Globs over a warehouse's tables. A scan lists them, and makes a source of each table."""

    connection: Connection
    discover: tuple[str, ...]
    exclude: tuple[str, ...] = ()
    forget_after: timedelta = timedelta(days=7)  # for this long, a vanished table is an error

    @property
    def location(self) -> str:
        return ", ".join(self.discover)


@frozen
class Delegated:
    """A place that another program reads. One call of `read` serves all sources that share it."""

    location: str | None
    read: Callable[[Sequence["Source"], Clock, Event], Mapping[str, Reading]]  # the event stops it
    connection: None = None


@frozen
class Unreadable:
    """Stands in for a place that can't be read, so that its source is reported as an error."""

    location: str | None
    reason: Failure
    message: str
    connection: None = None


@frozen(kw_only=True)
class Timing:
    """The keys that say where a source's time comes from."""

    incremental_field: tuple[str, ...] = ()
    incremental_strategy: Literal["last_modified", "batch_value"] = "last_modified"
    time_expression: str | None = None
    time_query: str | None = None
    time_filter: str | None = None
    time_format: str | None = None
    timezone: ZoneInfo | None = None  # its own, else its connection's; None is UTC, assumed
    read_from: Literal["auto", "metadata", "field", "changes"] = "auto"
    group_by: tuple[str, ...] = ()
    date_is_midnight: bool = False  # a date ages from the start of its day, as in dbt's tests
    field_is_default: bool = field(default=False, compare=False)  # it comes from `defaults`
    # Our keys, and what the user typed for them elsewhere, as in dbt. Messages use the latter.
    key_names: Mapping[str, str] = field(default_factory=dict, compare=False)


@frozen(kw_only=True)
class Policy:
    """The keys that say how a source is judged."""

    freshness: Check | None = None
    # The key that sets its max_age, such as `defaults.freshness.max_age`. None for dbt's own.
    limit_key: str | None = field(default=None, compare=False)
    volume: Volume | None = None
    learn: bool = False
    holidays: tuple[date | str, ...] = ()  # dates, and codes such as US, DE-BY or NYSE
    quiet_days: frozenset[int] = frozenset()  # weekdays that add nothing to its age; Monday is 0
    on_empty: Literal["not_asserted", "stale"] | None = None  # None ages from the last known time
    future_values: Literal["warn", "ignore"] = "warn"
    groups: GroupRules = field(default_factory=GroupRules)
    blocks: bool = False  # stale blocks whatever the gate says, as dbt's error_after does
    volume_blocks: bool = False  # so does a failed volume check, as a dbt test of severity error


@frozen(kw_only=True)
class Labels:
    """The keys that say what a source is to people."""

    tags: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
    runbook: str | None = None
    depends_on: tuple[str, ...] = ()
    loader: str | None = None  # the job that loads it, and other sources with it
    aliases: tuple[str, ...] = ()  # its other names, if both the config and dbt name its table


@frozen
class Origin:
    """The list that a source is on. A scan retires sources only from lists that it has in full.

    `config` is the config's `sources`, and `dbt_block` is what its `dbt:` block selects. `dbt` is a
    whole dbt project with no such block, and `dbt_selection` is what one run's flags chose.
    """

    kind: Literal["config", "dbt_block", "dbt", "dbt_selection"] = "config"
    target: str | None = None  # dbt's
    project: str | None = None  # the dbt project's name

    def includes(self, other: "Origin") -> bool:
        """A target or project of None stands for any."""
        return (
            self.kind == other.kind
            and self.target in (None, other.target)
            and self.project in (None, other.project)
        )


class Join(NamedTuple):
    """What dbt and the config call a table that both name."""

    dbt_name: str
    config_name: str
    config_location: str | None


P = TypeVar("P", bound=TablePlace | PathPlace | Pattern | Delegated | Unreadable)


@frozen
class _Placed(Generic[P]):
    name: str
    place: P
    timing: Timing = Timing()
    policy: Policy = Policy()
    labels: Labels = Labels()
    origin: Origin = Origin()

    @property
    def connection(self) -> Connection | None:
        return self.place.connection

    @property
    def location(self) -> str | None:
        """Where it is, fit to show and to store."""
        return self.place.location

    @property
    def zone(self) -> tzinfo:
        return self.timing.timezone or UTC

    def day_of(self, instant: datetime) -> date:
        """The date of an instant in the source's zone."""
        return instant.astimezone(self.zone).date()

    @property
    def in_lake(self) -> bool:
        """Whether it is read from files or a lake's catalog, and not with SQL."""
        kind = self.connection and self.connection.type
        return isinstance(self.place, PathPlace) or kind in LAKE_CONNECTIONS


@frozen
class Source(_Placed[TablePlace | PathPlace | Delegated | Unreadable]):
    """One thing that a scan reads, and gives one result for."""

    discovered_by: str | None = None  # the name of the pattern that found it
    join: Join | None = None
    home: TablePlace | None = None  # where its history was read, if that is through another login

    @property
    def config_name(self) -> str:
        """The name that the config gives it. A source that is joined to dbt's may go by dbt's."""
        return self.join.config_name if self.join else self.name


@frozen
class DeclaredSource(_Placed[TablePlace | PathPlace | Pattern | Delegated | Unreadable]):
    """An entry of the config or of a dbt project. A pattern stands for many sources."""

    @property
    def is_pattern(self) -> bool:
        return isinstance(self.place, Pattern)

    @property
    def is_from_dbt(self) -> bool:
        return self.origin.kind != "config"

    def table(self, name: str, location: str | None) -> Source:
        """The source of a table that this pattern found."""
        assert self.connection
        return self.source(TablePlace(self.connection, location), name)

    def source(self, place: TablePlace | Unreadable | None = None, name: str = "") -> Source:
        """The source to scan. A pattern gives the `place` and `name` of a table that it found."""
        own = place or self.place
        assert not isinstance(own, Pattern), "a pattern must be listed first"
        found_by = self.name if name and self.is_pattern else None
        return Source(
            name or self.name, own, self.timing, self.policy, self.labels, self.origin, found_by
        )
