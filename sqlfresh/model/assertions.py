"""Checks as a data catalog sees them: assertions about datasets, in OpenLineage's terms."""

from datetime import datetime
from typing import Literal, NamedTuple

from sqlfresh.model.results import Result
from sqlfresh.util.frozen import frozen

AssertionStatus = Literal["pass", "fail", "error", "skip"]


class DatasetName(NamedTuple):
    """What every tool that speaks OpenLineage calls a table or a path."""

    namespace: str
    name: str


@frozen(kw_only=True)
class Assertion:
    """The outcome of one kind of check of one source."""

    source: str
    kind: str  # freshness or volume
    status: AssertionStatus
    verdict: str  # sqlfresh's own word for it, such as stale
    blocks: bool = False
    message: str | None = None
    expected: str | None = None
    actual: str | None = None


@frozen
class CheckedSource:
    """One source of a scan, with the dataset that it watches and its assertions."""

    dataset: DatasetName
    result: Result
    assertions: tuple[Assertion, ...]


@frozen(kw_only=True)
class CheckedDataset:
    """A dataset with the assertions of all the sources that watch it."""

    name: DatasetName
    assertions: tuple[Assertion, ...] = ()
    modified_at: datetime | None = None
    row_count: int | None = None


@frozen(kw_only=True)
class CatalogRun:
    """What a catalog is sent as one run of a job: a scan, or a part of a large one."""

    id: str  # a UUID, which is the same in every delivery
    key: str | None = None  # the same for all runs that report on the same sources
    job: str
    started_at: datetime
    finished_at: datetime
    datasets: tuple[CheckedDataset, ...] = ()
