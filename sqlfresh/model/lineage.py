"""The things that data flows through, and what `why` and `impact` say about them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlfresh.model.documents import Document, Hidden
from sqlfresh.model.results import Status
from sqlfresh.model.sources import Delegated, TablePlace, Timing
from sqlfresh.util.frozen import frozen

# A `pattern` is a source with `discover`. It stands for the tables that it found. A `view` is
# one that a warehouse's catalog shows, and that is neither a source nor a model.
NodeKind = Literal["source", "pattern", "seed", "model", "snapshot", "view", "artifact", "exposure"]
FullName = tuple[str | None, str | None, str]  # a table's database, schema and name


class View(NamedTuple):
    """A view of a warehouse, with the tables and views that it reads."""

    name: FullName
    inputs: tuple[FullName, ...]
    materialized: bool = False
    digest: str = ""  # of the definition that was parsed, so that it is parsed only once


@frozen(kw_only=True)
class Node:
    """A source, model, artifact or exposure, with the names of what it is made from."""

    name: str
    kind: NodeKind
    inputs: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
    holds_data: bool = True  # False for a view or an exposure, which shows its inputs as they are
    pattern: str | None = None  # the one that finds it
    table: TablePlace | None = None  # where a dbt node is
    # Where `why` can learn when it was built, best first, and how to read a table there.
    dated_by: tuple[TablePlace | Delegated, ...] = ()
    timing: Timing = Timing(read_from="metadata")


@dataclass(frozen=True, slots=True, kw_only=True)
class Affected(Document):
    """Something that lies downstream."""

    name: str
    kind: NodeKind
    owners: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class NodeStatus(Document):
    """How one node stands."""

    name: str
    kind: NodeKind
    freshness_status: Status | None  # None if it has no check
    modified_at: datetime | None
    behind: bool  # it was built before one of its inputs last changed
    inputs: tuple[str, ...]
    owners: tuple[str, ...]
    message: str
    holds_data: Hidden[bool]
    volume_failed: Hidden[bool] = False
    failure: Hidden[str | None] = None  # why it could not be dated, if a read failed

    @property
    def marked(self) -> bool:
        return self.behind or self.freshness_status == "stale"


@dataclass(frozen=True, slots=True, kw_only=True)
class Diagnosis(Document):
    """The answer to `why`: a node and all that lies above it, each before its inputs."""

    name: str
    causes: tuple[str, ...]  # the nodes furthest upstream that explain its problem
    nodes: tuple[NodeStatus, ...]

    @property
    def exit_code(self) -> int:
        if self.causes or any(node.marked for node in self.nodes):
            return 1
        return 3 if any(n.freshness_status == "error" or n.failure for n in self.nodes) else 0
