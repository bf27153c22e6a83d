"""Looks after one artifact: judges it, builds it, and records what it was built from."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from sqlfresh.artifacts.lease import holds, is_live, leased, wait_until_free
from sqlfresh.artifacts.probe import SourceProbe
from sqlfresh.artifacts.running import run_callable, run_command
from sqlfresh.artifacts.score import assess, definition_of
from sqlfresh.artifacts.state import Action, ArtifactReport, ArtifactState, Fingerprints
from sqlfresh.artifacts.state_store import StateStore
from sqlfresh.errors import BuildError, ConfigError, StoreError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.settings import Artifact

# A look that found nothing new is stored this seldom, so that busy askers don't queue to write.
_STORE_LOOK_EVERY = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class ArtifactBuilder:
    artifact: Artifact
    states: StateStore
    probe: SourceProbe
    folder: Path

    def look(self) -> Fingerprints:
        """Raises ReadError if any source can't be read."""
        look = self.probe.look(self.artifact.sources, exact=self.artifact.policy == "exact")
        for name, mark in look.marks.items():
            if mark.failure:
                self.report(look)
                problem = f"The source {name} of {self.artifact.name} could not be read"
                raise ReadError(mark.failure, f"{problem}: {mark.detail}")
        return look

    def report(self, look: Fingerprints) -> ArtifactReport:
        """Judge by a new look, which may cover other sources too, and keep it for dashboards."""
        look = Fingerprints(look.at, {name: look.marks[name] for name in self.artifact.sources})
        state = self.states.state(self.artifact.name)
        seen = state.seen
        if not seen or seen.marks != look.marks or look.at - seen.at >= _STORE_LOOK_EVERY:
            with suppress(StoreError):  # the answer stands, even for one who may only read
                self._edit(lambda latest: _with_look(latest, look))
        return self._assess(replace(state, seen=look))

    def last_report(self) -> ArtifactReport:
        """Judge by the stored look, and by the notices since."""
        state = self.states.state(self.artifact.name)
        if seen := state.seen:
            notices = self.probe.notices(self.artifact.sources)
            marks = {name: replace(m, notices=notices[name]) for name, m in seen.marks.items()}
            state = replace(state, seen=Fingerprints(seen.at, marks))
        return self._assess(state)

    def record(self) -> ArtifactReport:
        look = self.look()
        return self._assess(self._edit(lambda state: self._as_built(state, look)))

    def rebuild(self) -> None:
        """Build, due or not, after any build that is running."""
        while self.refresh(force=True) == "busy":
            wait_until_free(self.states, self.artifact.name)

    def catch_up(self, asked: ArtifactReport) -> None:
        """Return once it is fresh, or anyone has finished a build that began after `asked`.

        Else on a source that never rests, each who waited would go on to build in turn.
        """
        while self.refresh() == "busy":
            wait_until_free(self.states, self.artifact.name)
            built = self.states.state(self.artifact.name).built
            is_new = built and built.at != asked.computed_at  # its builder's clock may be ahead
            if built and is_new and asked.observed_at and built.at > asked.observed_at:
                return

    def refresh(self, *, force: bool = False) -> Action:
        """Build if due, and once more if a notice came meanwhile."""
        action: Action = "busy"
        failure = None
        while True:
            with leased(self.states, self.artifact.name) as token:
                if token is None:
                    break
                # Looking under the lease shows a late asker that the work is done.
                look = self.look()
                if force or not self.report(look).fresh:
                    action, failure, force = "built", self._build(look, token), False
                elif action == "busy":
                    action = "none"
            # Whoever gave notice while the lease was held has left the build to its holder.
            heard = Counter({name: mark.notices for name, mark in look.marks.items()})
            if self.probe.notices(self.artifact.sources) == heard:
                break
        if failure:
            raise failure
        return action

    def _build(self, look: Fingerprints, token: str) -> BuildError | None:
        """`look` predates the build, so data that lands during it leaves another one due."""
        artifact = self.artifact
        if artifact.build is None:
            raise ConfigError(
                f"The artifact {artifact.name} has no `build`. Give it one, or build it "
                "yourself and then run `sqlfresh artifacts record`."
            )
        try:
            if callable(artifact.build):
                run_callable(artifact, artifact.build, if_late=self._forget)
            else:
                run_command(artifact, artifact.build, self.folder)
        except BuildError as error:
            message = str(error)
            self._edit(lambda state: replace(state, build_error=message))
            return error
        if holds(self._edit(lambda s: self._as_built(s, look) if holds(s, token) else s), token):
            return None
        self._forget()
        return BuildError(f"The build of {artifact.name} lost its lease, and was not recorded.")

    def _forget(self) -> None:
        """A build that outlived its lease may have overwritten a newer one's work."""
        self._edit(lambda state: replace(state, built=None))

    def _as_built(self, state: ArtifactState, look: Fingerprints) -> ArtifactState:
        state = _with_look(state, look)
        return replace(state, built=look, definition=definition_of(self.artifact), build_error=None)

    def _assess(self, state: ArtifactState) -> ArtifactReport:
        return assess(self.artifact, state, self.probe.clock(), building=is_live(state.lease))

    def _edit(self, edit: Callable[[ArtifactState], ArtifactState]) -> ArtifactState:
        return self.states.edit(self.artifact.name, edit)


def _with_look(state: ArtifactState, look: Fingerprints) -> ArtifactState:
    return state if state.seen and state.seen.at > look.at else replace(state, seen=look)
