"""What to look at, and how to reach it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, timedelta, tzinfo
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from sqlfresh.model.checks import Check, Volume
from sqlfresh.model.readings import Failure
from sqlfresh.util.secrets import public_url, scrub, secrets_in

MOST_SOURCES = 100_000
WAREHOUSES = (
    "postgres",
    "duckdb",
    "sqlite",
    "snowflake",
    "bigquery",
    "databricks",
    "mysql",
    "redshift",
    "trino",
)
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

    def scrub(self, text: str) -> str:
        return scrub(text, (*self.secrets, *secrets_in(self.url, self.options)))


@dataclass(frozen=True, slots=True)
class Source:
    """A table, view, file, folder or lake table; or, with `discover`, a pattern for many tables."""

    name: str
    connection: Connection | None = None  # None only for a path that needs no options
    tags: tuple[str, ...] = ()

    location: str | None = None
    discover: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    discovered_by: str | None = None  # the name of the pattern that found this table
    path: str | None = field(default=None, repr=False)  # absolute, or a URL
    format: Literal["delta", "iceberg", "files"] | None = None

    incremental_field: tuple[str, ...] = ()
    incremental_strategy: Literal["last_modified", "batch_value"] = "last_modified"
    time_expression: str | None = None
    time_query: str | None = None
    time_filter: str | None = None
    time_format: str | None = None
    timezone: ZoneInfo | None = None  # its own, else its connection's; None is UTC, assumed
    read_from: Literal["auto", "metadata", "field"] = "auto"
    on_empty: Literal["not_asserted", "stale"] = "not_asserted"
    future_values: Literal["warn", "ignore"] = "warn"

    freshness: Check | None = None
    volume: Volume | None = None
    learn: bool = False
    holidays: tuple[date | str, ...] = ()  # dates, and codes such as US, DE-BY or NYSE

    blocks: bool = False  # stale blocks whatever the gate says, as dbt's error_after does
    problem: str | None = None  # why it can't be read; becomes its error result
    problem_reason: Failure = "query_failed"

    @property
    def zone(self) -> tzinfo:
        return self.timezone or UTC

    @property
    def in_lake(self) -> bool:
        """Whether it is read from files or a lake's catalog, and not with SQL."""
        return bool(self.path or (self.connection and self.connection.type in LAKE_CONNECTIONS))

    @property
    def place(self) -> str | None:
        """Where the source is, fit to show and to store."""
        if self.path:
            return public_url(self.path)
        return self.location or ", ".join(self.discover) or None
