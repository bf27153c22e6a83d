"""The stored state of an artifact, and the reports that users get about it."""

import os
import socket
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal

from pydantic import computed_field

from sqlfresh.model.documents import Document, Hidden
from sqlfresh.model.readings import ChangeCounter, Failure, SourceVersion
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EPOCH, utc_now

ChangeSignal = Literal["source_version", "change_counter", "modified_time", "none"]
Recommendation = Literal["use_context", "rebuild", "no_context"]
Action = Literal["none", "built", "started", "busy", "due", "failed"]


@frozen
class Fingerprint:
    """A snapshot of one source's change signals. Comparing two shows whether it has changed."""

    signal: ChangeSignal = "none"
    version: SourceVersion | None = None
    counter: ChangeCounter | None = None
    modified_at: datetime | None = None
    rows: int | None = None
    notices: int = 0  # how many times `notify` has been called for it
    failure: Failure | None = None
    detail: str | None = None  # the failure's message


@frozen
class Fingerprints:
    """The fingerprints of an artifact's sources by name (`marks`), and when they were taken."""

    at: datetime
    marks: Mapping[str, Fingerprint]


@frozen
class Lease:
    """Who is building an artifact. Only one build runs at a time, among all who share a store."""

    token: str
    machine: str
    pid: int
    expires_at: datetime

    def is_live(self) -> bool:
        """Whether it is still held. On the holder's machine, it ends as soon as the holder dies."""
        if self.expires_at <= utc_now():
            return False
        if os.name == "posix" and self.machine == machine_name():
            try:
                os.kill(self.pid, 0)  # signal 0 only asks whether the process exists
            except OSError as error:
                return isinstance(error, PermissionError)
        return True


def machine_name() -> str:
    """Return the host name and the PID namespace, since containers may share a host name."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()} {namespace.readlink() if namespace.is_symlink() else ''}"


@frozen
class ArtifactState:
    """All that is stored about one artifact."""

    built: Fingerprints | None = None  # taken before the last build that succeeded
    definition: str | None = None  # a digest of the artifact's definition at that build
    seen: Fingerprints | None = None  # taken when the sources were last read
    lease: Lease | None = None
    build_error: str | None = None  # cleared when a build succeeds

    def is_building(self) -> bool:
        return self.lease is not None and self.lease.is_live()

    def is_leased_to(self, token: str) -> bool:
        return self.lease is not None and self.lease.token == token


def with_notices(state: ArtifactState, notices: Mapping[str, int]) -> ArtifactState:
    """Bring the last fingerprints up to date with each source's number of `notify` calls."""
    if not (seen := state.seen):
        return state
    marks = {name: replace(mark, notices=notices[name]) for name, mark in seen.marks.items()}
    return replace(state, seen=Fingerprints(seen.at, marks))


@dataclass(frozen=True, slots=True, kw_only=True)
class InputReport(Document):
    """The verdict on an artifact by one of its sources."""

    source: str
    fresh: bool
    score: float
    data_modified: bool | None  # None is unknown
    changed_fraction: float | None
    signal: ChangeSignal
    source_version: SourceVersion | None
    current_source_version: SourceVersion | None
    message: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ArtifactReport(Document):
    """The verdict on an artifact. The signal and the versions are those of its worst input."""

    name: str
    policy: Literal["scored", "exact"]
    recommendation: Recommendation
    servable: bool  # it is fresh, or its policy lets it be used while it is rebuilt
    score: float
    computed_at: datetime | None
    data_modified: bool | None  # None is unknown
    signal: ChangeSignal
    source_version: SourceVersion | None
    current_source_version: SourceVersion | None
    observed_at: Hidden[datetime | None]  # None if its sources have never been read
    message: str
    warnings: tuple[str, ...]
    error: str | None  # why a source could not be read
    building: bool
    build_error: str | None
    inputs: tuple[InputReport, ...]

    @computed_field
    @property
    def fresh(self) -> bool:
        return self.recommendation == "use_context"

    @computed_field
    @property
    def observed_at_ms(self) -> int | None:
        return (self.observed_at - EPOCH) // timedelta(milliseconds=1) if self.observed_at else None


@dataclass(frozen=True, slots=True)
class Outcome(Document):
    """What a notice or a sweep did about one artifact."""

    name: str
    action: Action
    message: str
