"""A whole configuration, checked and with its defaults filled in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal

from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Maintenance, Sink
from sqlfresh.model.checks import Gate, Template
from sqlfresh.model.lineage import Node
from sqlfresh.model.sources import DeclaredSource, Origin, Source
from sqlfresh.util.frozen import frozen

Role = Literal["reader", "operator", "admin"]


@frozen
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


@frozen
class ApiKey:
    """A key of the HTTP API."""

    key: str = field(repr=False)
    role: Role
    problem: str | None = None  # why it can't be used; an error only for `serve`


@frozen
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
    tests: bool = False  # dbt's tests of freshness and volume become checks of their models
    timeout: timedelta | None = None  # of the connection; a profile has no such key


@frozen
class Settings:
    """Everything that the config says."""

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
    dashboard_url: str | None = None  # `server.url`, which messages for people link to
    dbt: DbtProject | None = None
    maintenance: tuple[Maintenance, ...] = ()
    scan_every: timedelta | None = None  # how often scans are expected
    nodes: tuple[Node, ...] = ()  # of the dbt project
    unread: tuple[DeclaredSource, ...] = ()  # left out of this run, but still in the graph
    lists: tuple[Origin, ...] = (Origin(), Origin("dbt_block"))  # that `sources` holds in full
    notices: tuple[str, ...] = ()  # such as keys that have no effect; every scan reports them
    exact_times: bool = False  # other programs use a scan's times, so none may be out of date
    file: Path | None = None  # the config file

    def warnings(self, sources: Iterable[Source | DeclaredSource]) -> list[str]:
        """What is worth knowing about the config, and about the connections of these sources."""
        connections = dict.fromkeys(source.connection for source in sources)
        return [
            *self.notices,
            *(text for used in filter(None, connections) for text in used.warnings),
        ]

    @property
    def has_lineage(self) -> bool:
        """Whether anything is declared to be made from anything. Views may add to that."""
        return (
            bool(self.artifacts)
            or any(node.inputs for node in self.nodes)
            or any(source.labels.depends_on for source in self.sources)
        )

    def require_store(self) -> None:
        if self.store_problem:
            raise ConfigError(self.store_problem)


def default_store(folder: Path) -> str:
    return f"sqlite:///{folder / '.sqlfresh' / 'history.db'}"
