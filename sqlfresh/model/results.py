"""Verdicts: one result for each source, and one report for each scan."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any, Literal, get_args

from pydantic import computed_field

from sqlfresh.errors import BlockedError, ScanError
from sqlfresh.model.check_kinds import CHECK_KINDS, FRESHNESS, CheckKind
from sqlfresh.model.checks import CheckOrigin
from sqlfresh.model.documents import Document, Hidden
from sqlfresh.model.groups import GroupSummary
from sqlfresh.model.loaders import Loader
from sqlfresh.model.readings import Absence, Caveat, Failure, Signal, SourceVersion
from sqlfresh.util.durations import in_brief
from sqlfresh.util.html_table import html_table
from sqlfresh.util.text import counted, notice

Status = Literal["fresh", "warning", "stale", "not_asserted", "error", "unchecked"]
Unchecked = Literal["no_check", "learning", "no_rhythm", "no_load_seen"]
VolumeStatus = Literal["passed", "failed", "not_asserted"]

STATUSES: tuple[Status, ...] = get_args(Status)
WORST_FIRST: tuple[Status, ...] = (
    "stale",
    "error",
    "warning",
    "not_asserted",
    "unchecked",
    "fresh",
)
_NOTEBOOK_COLUMNS = ("Source", "Freshness", "Volume", "Age", "Limit", "Message")
_NOTEBOOK_ROWS = 50


@dataclass(frozen=True, slots=True)
class ShortDay(Document):
    """A day that brought far fewer rows than that weekday usually does."""

    day: date
    rows: int
    expected: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Document):
    """The verdict on one source. Its fields are the keys of the JSON."""

    name: str
    location: str | None
    freshness_status: Status
    reason: Failure | Absence | Unchecked | None = None
    message: str
    age_seconds: float | None = None
    judged_age_seconds: float | None = None
    max_age_seconds: float | None = None
    warn_after_seconds: float | None = None
    check_origin: CheckOrigin | None = None
    modified_at: datetime | None = None
    observed_at: datetime
    signal: Signal = "none"
    caveats: tuple[Caveat, ...] = ()
    anomaly: Literal["shape"] | None = None
    row_count: int | None = None
    volume_status: VolumeStatus | None = None
    short_days: tuple[ShortDay, ...] = ()
    source_version: SourceVersion | None = None
    expected_by: datetime | None = None  # when it turns stale, or did, if nothing arrives
    muted_until: datetime | None = None
    aliases: tuple[str, ...] = ()  # its other names, if both the config and dbt name its table
    owners: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    runbook: str | None = None
    loader: Loader | None = None
    groups: GroupSummary | None = None
    caused_by: tuple[str, ...] = ()
    affects: tuple[str, ...] = ()
    more_affected: int = 0  # how many names `affects` leaves out


@dataclass(frozen=True, slots=True, kw_only=True)
class Report(Document):
    """One scan: a result for every selected source, in the order of the configuration."""

    run_id: str
    started_at: datetime
    finished_at: datetime
    results: Hidden[tuple[Result, ...]]
    blocked: bool = False
    blocked_by: Hidden[frozenset[str]] = frozenset()  # the names of the sources that blocked it
    message: Hidden[str] = ""  # why the run was blocked, or why stale sources didn't block it
    notices: tuple[str, ...] = ()  # worth knowing, and no part of any verdict
    failures: tuple[str, ...] = ()  # what failed beside the verdicts: the store, a row count
    # A warehouse refused the login, or could not be reached. It is not stored, and not public.
    _login_failed: Hidden[bool] = field(default=False, compare=False)

    @computed_field(alias="schema_version")
    @property
    def _schema_version(self) -> Literal[1]:
        return 1

    @computed_field(alias="health")
    @property
    def _health(self) -> dict[Literal["sources"], tuple[Result, ...]]:
        return {"sources": self.results}

    @computed_field
    @property
    def summary(self) -> dict[Status, int]:
        counts = Counter(result.freshness_status for result in self.results)
        return {status: counts[status] for status in STATUSES}

    @computed_field
    @property
    def exit_code(self) -> int:
        if self.blocked:
            return 1
        return 3 if self.failures or self.summary["error"] else 0

    def raise_for_status(self) -> None:
        """Raise unless the exit code is 0: BlockedError, or else ScanError for what failed."""
        self.raise_if_blocked()
        if self.exit_code:
            unread = [r for r in self.results if r.freshness_status == "error"]
            causes = notice("Could not read {}.", [result.name for result in unread])
            raise ScanError(" ".join([*causes, *(r.message for r in unread[:1]), *self.failures]))

    def raise_if_blocked(self) -> None:
        """Raise BlockedError if the gate blocked. A failed read alone raises nothing."""
        if self.blocked:
            raise BlockedError(self.message)

    def _repr_html_(self) -> str:
        """Show the worst results as a table in a notebook."""
        worst = sorted(self.results, key=_problems_first)[:_NOTEBOOK_ROWS]
        hidden = len(self.results) - len(worst)
        notes = [f"{hidden:,} more are in `results`."] if hidden else []
        notes += filter(None, (self.message, *self.failures, *self.notices))
        return html_table(self._headline(), _NOTEBOOK_COLUMNS, map(_notebook_row, worst), notes)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        """Give IPython one line. A notebook saves it beside the table, in place of the `repr`."""
        printer.text(f"<Report of {self._headline()}>")

    def _headline(self) -> str:
        counts = self.summary
        tally = [f"{counts[status]:,} {status}" for status in WORST_FIRST if counts[status]]
        return f"{counted(len(self.results), 'source')}: {', '.join(tally)}"


def _problems_first(result: Result) -> tuple[bool, tuple[int, int]]:
    """A sort key that puts a fresh source whose volume failed before those with no check."""
    return not has_problem(result), severity(result)


def _notebook_row(result: Result) -> list[str]:
    durations = result.age_seconds, result.max_age_seconds or result.warn_after_seconds
    return [
        result.name,
        result.freshness_status,
        result.volume_status or "",
        *("" if s is None else in_brief(timedelta(seconds=round(s))) for s in durations),
        result.message,
    ]


def failing_kinds(result: Result) -> list[CheckKind]:
    """The kinds of check that found a problem."""
    return [kind for kind in CHECK_KINDS if kind.status_in(result) in kind.failing]


def other_failures(result: Result) -> list[str]:
    """Name the checks that fail apart from freshness, whose status is the source's own."""
    return [kind.name for kind in failing_kinds(result) if kind is not FRESHNESS]


def has_problem(result: Result) -> bool:
    return bool(failing_kinds(result))


def severity(result: Result) -> tuple[int, int]:
    """A sort key that puts the worst first."""
    return WORST_FIRST.index(result.freshness_status), -len(failing_kinds(result))


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSummary(Document):
    """A stored run, without its results."""

    run_id: str
    started_at: datetime
    finished_at: datetime
    blocked: bool
    complete: bool  # nothing was selected or excluded
    summary: Mapping[Status, int]
