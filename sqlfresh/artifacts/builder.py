"""Checks one artifact, builds it, and records what it was built from."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from sqlfresh.artifacts.probe import SourceProbe
from sqlfresh.artifacts.running import run_callable, run_command
from sqlfresh.artifacts.score import assess, definition_of
from sqlfresh.artifacts.state import (
    Action,
    ArtifactReport,
    ArtifactState,
    Fingerprints,
    with_notices,
)
from sqlfresh.artifacts.state_store import BuildLeaseStorage, StateStore
from sqlfresh.errors import BuildError, ConfigError, StoreError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.settings import Artifact
from sqlfresh.store.leases import hold_lease
from sqlfresh.util.frozen import frozen

# Unchanged fingerprints are saved at most this often, so that readers don't wait for a write lock.
_STORE_UNCHANGED_EVERY = timedelta(minutes=1)
_LEASE_SECONDS = 60  # how long a builder that was killed blocks builds on other machines
_POLL_SECONDS = 0.2


@frozen
class ArtifactBuilder:
    """The operations on one artifact. Throughout, `current` is the sources' latest fingerprints."""

    artifact: Artifact
    states: StateStore
    probe: SourceProbe
    folder: Path

    def read(self) -> Fingerprints:
        """Return the sources' fingerprints as they are now. Raises ReadError if a read fails."""
        current = self.probe.read(self.artifact.sources, exact=self.artifact.policy == "exact")
        for name, fingerprint in current.marks.items():
            if fingerprint.failure:
                self.report(current)
                problem = f"The source {name} of {self.artifact.name} could not be read"
                raise ReadError(fingerprint.failure, f"{problem}: {fingerprint.detail}")
        return current

    def report(self, current: Fingerprints) -> ArtifactReport:
        """Assess the artifact, and save the fingerprints of its sources for dashboards."""
        marks = {name: current.marks[name] for name in self.artifact.sources}
        current = Fingerprints(current.at, marks)
        state = self.states.state(self.artifact.name)
        last = state.seen
        if (
            not last
            or last.marks != marks
            or current.at - last.at >= _STORE_UNCHANGED_EVERY
            or self.states.has_scan_since(last.at)  # the dashboard waits for a newer check
        ):
            with suppress(StoreError):  # a user who may only read the store still gets an answer
                self._edit(lambda latest: _with_seen(latest, current))
        return self._assess(replace(state, seen=current))

    def last_report(self) -> ArtifactReport:
        """Assess by the stored fingerprints and any later `notify`, without reading a source."""
        state = self.states.state(self.artifact.name)
        return self._assess(with_notices(state, self.probe.notices(self.artifact.sources)))

    def record(self) -> ArtifactReport:
        """Record the artifact as built from the sources as they are now."""
        current = self.read()
        return self._assess(self._edit(lambda state: self._as_built(state, current)))

    def rebuild(self) -> None:
        """Wait for any running build, then build whether or not it is due."""
        while self.refresh(force=True) == "busy":
            self._wait_for_build()

    def catch_up(self, report: ArtifactReport) -> None:
        """Build if due, or wait for someone else's build that began after `report` was made.

        Accepting that build keeps a constantly changing source from making every waiting caller
        build in turn.
        """
        while self.refresh() == "busy":
            self._wait_for_build()
            built = self.states.state(self.artifact.name).built
            # The previous build may look newer than the report too, if its clock was ahead.
            is_new = built and built.at != report.computed_at
            if built and is_new and report.observed_at and built.at > report.observed_at:
                return

    def refresh(self, *, force: bool = False) -> Action:
        """Build if due, and once more if a `notify` came meanwhile."""
        action: Action = "busy"
        failure = None
        while True:
            with hold_lease(self._lease, _LEASE_SECONDS) as token:
                if token is None:
                    break
                # Read under the lease, as another process may have just finished the build.
                current = self.read()
                if force or not self.report(current).fresh:
                    action, failure, force = "built", self._build(current, token), False
                elif action == "busy":
                    action = "none"
            # A `notify` during our lease could not start a build, so we must run it.
            handled = Counter({name: mark.notices for name, mark in current.marks.items()})
            if self.probe.notices(self.artifact.sources) == handled:
                break
        if failure:
            raise failure
        return action

    def _build(self, current: Fingerprints, token: str) -> BuildError | None:
        """Run and record the build, and return its error if it fails.

        `current` was read before the build, so data that lands during it makes another one due.
        """
        artifact = self.artifact
        if artifact.build is None:
            raise ConfigError(
                f"The artifact {artifact.name} has no `build`. Give it one, or build it "
                "yourself and then run `sqlfresh artifacts record`."
            )
        try:
            if callable(artifact.build):
                run_callable(artifact, artifact.build, on_late_finish=self._invalidate)
            else:
                run_command(artifact, artifact.build, self.folder)
        except BuildError as error:
            message = str(error)
            self._edit(lambda state: replace(state, build_error=message))
            return error
        state = self._lease.edit_if_held(token, lambda state: self._as_built(state, current))
        if state.is_leased_to(token):
            return None
        self._invalidate()
        return BuildError(f"The build of {artifact.name} lost its lease, and was not recorded.")

    @property
    def _lease(self) -> BuildLeaseStorage:
        return BuildLeaseStorage(self.states, self.artifact.name)

    def _wait_for_build(self) -> None:
        while self.states.state(self.artifact.name).is_building():
            time.sleep(_POLL_SECONDS)

    def _invalidate(self) -> None:
        """Mark it as not built: a build that outlived its lease may have overwritten newer work."""
        self._edit(lambda state: replace(state, built=None))

    def _as_built(self, state: ArtifactState, current: Fingerprints) -> ArtifactState:
        state = _with_seen(state, current)
        definition = definition_of(self.artifact)
        return replace(state, built=current, definition=definition, build_error=None)

    def _assess(self, state: ArtifactState) -> ArtifactReport:
        return assess(self.artifact, state, self.probe.clock(), building=state.is_building())

    def _edit(self, edit: Callable[[ArtifactState], ArtifactState]) -> ArtifactState:
        return self.states.edit(self.artifact.name, edit)


def _with_seen(state: ArtifactState, current: Fingerprints) -> ArtifactState:
    """Set the last seen fingerprints, unless another process has stored newer ones."""
    return state if state.seen and state.seen.at > current.at else replace(state, seen=current)
