"""Chooses the check that a scan applies to each source."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from sqlfresh.checks.calendar import calendar_of
from sqlfresh.checks.learning.estimate import Rhythm, UpdateHistory, estimate
from sqlfresh.checks.loaders.learning import table_rhythm
from sqlfresh.checks.loaders.verdict import can_go_by_loader
from sqlfresh.checks.stored import lifecycle
from sqlfresh.model.checks import Check, StoredCheck, Template
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Unchecked
from sqlfresh.model.sources import Source
from sqlfresh.state.source_state import LearningProgress, SourceState
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EPOCH

_PATIENCE = timedelta(days=8)  # with no load seen, a source is then said to have no check


class LoaderChecks(NamedTuple):
    """Where a table that has no check yet gets its loader's from."""

    shared: StoredCheck | None = None  # that of another of the loader's tables
    from_past: Rhythm | None = None  # learned in this scan, as the loader is new


@frozen
class AppliedChecks:
    """The stored checks, loaded once for a scan. Names are those in the store."""

    templates: Mapping[str, Template]
    stored: Mapping[str, Sequence[StoredCheck]]
    states: Mapping[str, SourceState]

    def check(
        self,
        source: Source,
        name: str,
        reading: Reading,
        loader: LoaderChecks | None,
        *,
        drop_learned: bool,
    ) -> Check | None:
        """Return the check that a source is held to in this scan, if it has one.

        With `drop_learned`, a learned check is outdated, and no longer applies.
        If the `reading` brings the source's own past, the limit is learned from that on the spot.
        """
        stored = self.stored.get(name, ())
        check = lifecycle.applied_check(source, stored, self.templates)
        if drop_learned and check and check.origin == "learned":
            check = None
        if loader and lifecycle.loader_of(source) and not lifecycle.not_learning(source, stored):
            if check and check.loader_name == source.labels.loader:
                return check
            return _loaders_check(name, reading, loader) or check
        if reading.past and reading.modified_at:
            rhythm = estimate(UpdateHistory.of_past(reading), calendar_of(source))
            return lifecycle.relearned(name, None, rhythm)
        return check

    def of_loader(self, table: Source, others: Iterable[SourceState]) -> StoredCheck | None:
        """Return the latest check that was learned of this table's loader, for any table."""
        active = (lifecycle.active_of(self.stored.get(state.name, ())) for state in others)
        learned = (check for check in active if check and check.loader_name == table.labels.loader)
        return max(learned, key=lambda check: check.updated_at or EPOCH, default=None)

    def wants_load_history(self, source: Source, name: str) -> bool:
        """Whether the source is waiting to learn, and has not yet been asked for its own past."""
        stored = self.stored.get(name, ())
        waiting = not (lifecycle.not_learning(source, stored) or lifecycle.active_of(stored))
        return waiting and not self._progress(name).history_read

    def why_unchecked(
        self, source: Source, name: str, reading: Reading, *, drop_learned: bool
    ) -> Unchecked:
        """The reason to give if the source turns out to have no check."""
        if lifecycle.not_learning(source, self.stored.get(name, ())):
            return "no_check"
        if drop_learned or not (state := self.states.get(name)):
            return "learning"
        if state.learning.no_rhythm:
            return "no_rhythm"
        since = state.learning.quiet_since
        has_loaded = reading.modified_at not in (None, state.modified_at)
        has_waited = since and reading.observed_at - since >= _PATIENCE
        return "no_load_seen" if has_waited and not has_loaded else "learning"

    def superseded(self, source: Source, name: str) -> StoredCheck | None:
        """Return the active stored check, if a check in the file overrides it."""
        return lifecycle.active_of(self.stored.get(name, ())) if source.policy.freshness else None

    def _progress(self, name: str) -> LearningProgress:
        return self.states[name].learning if name in self.states else LearningProgress()


def _loaders_check(name: str, reading: Reading, loader: LoaderChecks) -> StoredCheck | None:
    """Return the loader's check for a table that has none stored, if it can be judged by that."""
    if not can_go_by_loader(reading):
        return None
    if (shared := loader.shared) and shared.loader and not shared.paused:
        rule = replace(shared.loader, max_missed_runs=None)
        return replace(shared, warn_after=None, loader=rule)
    if loader.from_past is None:
        return None
    rhythm = table_rhythm(loader.from_past, UpdateHistory.of_past(reading))
    return lifecycle.relearned(name, None, rhythm)
