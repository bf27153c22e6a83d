"""The one record that is kept of each source between scans."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlfresh.model.check_kinds import CheckKind
from sqlfresh.model.documents import Hidden
from sqlfresh.model.events import Event
from sqlfresh.model.incidents import Incident, Problem
from sqlfresh.model.lineage import View
from sqlfresh.model.loaders import MissedRuns
from sqlfresh.model.read_cache import EMPTY_CACHE, ReadCache
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Result, Status
from sqlfresh.model.sources import Join, Origin, Source
from sqlfresh.state.timeline import OpenSpan
from sqlfresh.state.volume_state import NO_VOLUME, VolumeState
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EARLIEST

RECENT_SCANS = 30  # how many statuses each source keeps


class Definition(NamedTuple):
    """Digests of the keys that say what is read. If either is unchanged, so is what is read."""

    text: str  # of the keys as they are written
    meaning: str | None = None  # of their parsed SQL


class LoadTime(NamedTuple):
    """When a source was last loaded. A date could mean any time until its day ends."""

    at: datetime
    day_ends_at: datetime | None = None

    @property
    def latest(self) -> datetime:
        return self.day_ends_at or self.at


class Lateness(NamedTuple):
    """The status of a source that is stale or in warning for its age, and since when."""

    status: Status
    since: datetime
    cause: str | None = None  # the result's reason, if it was late without having a time


class Outage(NamedTuple):
    """A period between two loads in which a table held stale data. max() gives the latest."""

    until: datetime
    since: datetime
    table: str


@frozen(kw_only=True)
class DataStatus:
    """What is known of a source's data. Failed reads and lost rows take none of it away."""

    last_load: LoadTime | None = None
    late: Lateness | None = None
    holds_stale_data: bool = False  # it was built from an input that was stale
    is_slipping: bool = False  # its daily load comes hours after its usual time
    missed_runs: MissedRuns | None = None  # of its loader, if it is usually written in them
    follows_input: bool = False  # it is late only because an input, which isn't stale, is as old

    @property
    def is_stale(self) -> bool:
        return self.late is not None and self.late.status == "stale"

    @property
    def awaits_load(self) -> bool:
        """Whether it is late for its own age or its input's, so that only a load may help it."""
        return self.late is not None or self.holds_stale_data


@frozen(kw_only=True)
class Identity:
    """Which table a source is, how it is read, and its labels, as of its last scan."""

    origin: Origin = field(default_factory=Origin)
    discovered_by: str | None = None
    tags: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
    loader: str | None = None
    aliases: tuple[str, ...] = ()
    join: Join | None = None
    location: str | None = None
    # From the last read that worked.
    definition: Definition | None = None
    candidates: tuple[str, ...] = ()  # its `incremental_field`
    connection: str | None = None
    address: str | None = None
    table: str | None = None  # the full name that the location resolved to
    # From the last reading that had a time.
    signal: str | None = None
    column: str | None = None

    def is_of_another_target(self, target: str | None) -> bool:
        """Whether a source of a different dbt target, or of none, has been read under this name."""
        return self.definition is not None and self.origin.target != target


@frozen(kw_only=True)
class LearningProgress:
    """How far learning has come with a source."""

    learned_at: datetime | None = None
    no_rhythm: bool = False  # what was found then
    scan_gap: timedelta | None = None  # the usual time from one scan of it to the next
    history_read: bool = False  # its earlier load times were asked for, which happens only once
    quiet_since: datetime | None = None  # when a scan last saw a load, or began to wait for one
    check_outdated: bool = False  # its learned check is of what it measured before


@frozen(kw_only=True)
class SourceState(DataStatus):
    """All that is stored about a source between scans. `advance` gives the next state.

    The store keeps it as JSON, so a new field with a default needs no migration.
    """

    id: int
    name: str  # the source's own, with `@target` if another dbt target had that name first
    run: int  # the number of the run that holds its current result
    as_of: datetime  # when that result was read
    ranked_at: datetime  # the same, but never ahead of the clock; older readings change nothing
    retired: bool = False
    identity: Identity = Identity()

    recent: tuple[Status, ...] = ()  # oldest first
    checked: bool = False  # it had a check when that could last be told
    lost_check: bool = False  # it had one once, and has none now
    missing_since: datetime | None = None  # when `discover` first failed to find it
    incident: Hidden[Incident | None] = None  # the open one; it is stored with the closed ones
    endings: Mapping[str, Event] = field(default_factory=dict)  # the latest, by kind of check
    open_span: OpenSpan | None = None  # the end of its timeline

    last_outage: Outage | None = None  # the latest that has ended
    views: tuple[View, ...] = ()  # itself if it is one, and the unwatched views next to it

    defined_since: datetime | None = None  # earlier readings were of another table or column
    # From the last reading that had a time.
    modified_at: datetime | None = None
    seen_at: datetime | None = None
    cache: ReadCache = EMPTY_CACHE
    learning: LearningProgress = LearningProgress()
    volume: VolumeState = NO_VOLUME

    @property
    def source_name(self) -> str:
        """The name that results and events give it, which has no dbt target."""
        return self.name.removesuffix(f"@{self.identity.origin.target}")

    @property
    def is_settled(self) -> bool:
        """Whether it is retired, with nothing open. A table's second name may keep a problem."""
        return self.retired and not self.incident

    @property
    def as_configured(self) -> tuple[str, str | None]:
        """The name and the location that the config gives it, where dbt may give it others."""
        join = self.identity.join
        return join[1:] if join else (self.name, self.identity.location)

    def problem(self, kind: CheckKind) -> Problem | None:
        """What is wrong with this kind of check now, if anything."""
        return self.incident.states[-1].problem(kind) if self.incident else None

    def has_loaded(self, scanned: "ScannedSource") -> bool:
        """Whether a scan shows a newer load. A new way of reading can move a time without one."""
        if scanned.definition_changed or not scanned.last_load:
            return False
        return not self.last_load or scanned.last_load.at > self.last_load.at

    def outage_after(self, new: DataStatus) -> Outage | None:
        """The latest outage that has ended, given the source's new status."""
        had_stale_data, has_stale_data = (
            known.is_stale or known.holds_stale_data for known in (self, new)
        )
        if had_stale_data and not has_stale_data and new.last_load:
            since = self.last_load.at if self.last_load else EARLIEST
            if since < new.last_load.at:
                return Outage(new.last_load.at, since, self.source_name)
        return self.last_outage


def tables_of_loader(scanned: Iterable[Source], states: Iterable[SourceState]) -> list[SourceState]:
    """Of a loader's `states`, keep those that are watched, in its `scanned` tables' dbt targets."""
    targets = {source.origin.target for source in scanned}
    return [s for s in states if not s.retired and s.identity.origin.target in targets]


@frozen
class ScannedSource(DataStatus):
    """What one scan found of one source, and what is known of its data after that."""

    source: Source
    name: str  # in the store
    definition: Definition
    reading: Reading
    result: Result
    definition_changed: bool = False  # another table or column is read now, so learning restarts
    drops_learned_check: bool = False  # that check is outdated, and no longer holds it late
    shows_time: bool = True  # if false, any time in the result is a remembered one
    volume: VolumeState = NO_VOLUME
    views: tuple[View, ...] | None = None  # None if the stored ones are unchanged

    @property
    def may_be_newer(self) -> bool:
        """Whether it isn't fresh by a cached reading that could have missed a write."""
        return self.reading.may_lag and self.result.freshness_status != "fresh"

    @property
    def has_time(self) -> bool:
        """Whether this scan read a time."""
        return self.shows_time and self.result.modified_at is not None
