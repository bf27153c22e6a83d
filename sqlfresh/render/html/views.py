"""Loads the current status of every source, as the pages and the metrics show it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Literal

from sqlfresh.checks.loaders.verdict import shows_late_loader
from sqlfresh.checks.result_expiry import fresh_until
from sqlfresh.checks.scan_schedule import ScanSchedule, load_scan_schedule
from sqlfresh.checks.stored import queries as stored_checks
from sqlfresh.checks.stored.lifecycle import applied_check
from sqlfresh.history.api import History
from sqlfresh.history.current import current_results
from sqlfresh.model.alerts import Mute
from sqlfresh.model.incidents import Incident
from sqlfresh.model.results import Result, RunSummary, Status, has_problem
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.mutes import queries
from sqlfresh.mutes.schedule import MuteSchedule, selects
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.timeline import Stretch
from sqlfresh.store import runs, states, timelines
from sqlfresh.store.known_sources import sources_of
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EPOCH

# A fresh verdict is shown as unconfirmed once it expires with no newer scan to replace it.
ShownStatus = Status | Literal["unconfirmed"]

URGENT_FIRST: tuple[ShownStatus, ...] = (
    "stale",
    "error",
    "warning",
    "unconfirmed",
    "not_asserted",
    "unchecked",
    "fresh",
)


@frozen(kw_only=True)
class SourceView:
    """A source's latest result, and its status now."""

    result: Result
    status: ShownStatus
    state: SourceState
    config: Source | None  # None for a pattern, or if the config doesn't have the source
    is_in_config: bool  # so that the service can scan it
    has_deadline: bool
    fresh_until: datetime | None  # only if the result is fresh
    problem_since: datetime | None

    @property
    def name(self) -> str:
        return self.result.name

    @property
    def pattern(self) -> str | None:
        return self.state.identity.discovered_by

    @property
    def loader(self) -> str | None:
        return self.result.loader.name if self.result.loader else None

    @property
    def is_dated_by_loader(self) -> bool:
        return "dated_by_loader" in self.result.caveats

    @property
    def has_slipped(self) -> bool:
        """Whether it is in warning because its daily load comes hours after its usual time."""
        return self.status == "warning" and self.state.is_slipping

    @property
    def has_late_loader(self) -> bool:
        return shows_late_loader(self.result, is_slipping=self.has_slipped)

    @property
    def lost_check(self) -> bool:
        return self.state.lost_check and self.status == "unchecked"

    @property
    def needs_attention(self) -> bool:
        return has_problem(self.result) or self.lost_check

    @property
    def fails_only_volume(self) -> bool:
        """Whether it needs attention, though its freshness is no problem."""
        return (
            self.result.freshness_status in ("fresh", "unchecked")
            and self.result.volume_status == "failed"
        )

    @property
    def untimed_stretch(self) -> list[tuple[str, float, float]]:
        """The time for which scans have found no time or have failed, if they do now."""
        if self.status not in ("error", "not_asserted") or not self.problem_since:
            return []
        return [(self.status, self.problem_since.timestamp(), self.result.observed_at.timestamp())]


@frozen(kw_only=True)
class ProjectView:
    """The status of all sources at one instant, whichever runs scanned them."""

    now: datetime
    settings: Settings
    sources: Mapping[str, SourceView]  # the most urgent first
    aliases: Mapping[str, str]  # a source's name, by each of its other names
    states: Mapping[str, SourceState]  # also those of retired sources
    unscanned: Sequence[str]  # in the config, and in no stored run
    latest: RunSummary | None
    scans: ScanSchedule
    mutes: MuteSchedule

    @property
    def longest_silence(self) -> timedelta:
        return self.scans.longest_silence(self.settings.scan_every)

    def source(self, name: str) -> SourceView | None:
        """Return the source with this name or alias."""
        return self.sources.get(name) or self.sources.get(self.aliases.get(name, ""))

    def mutes_of(self, state: SourceState) -> list[Mute]:
        """Return the stored mutes that cover a source, whether past, current or to come."""
        name, identity, patterns = state.source_name, state.identity, self.mutes.patterns
        return [
            mute
            for mute in self.mutes.mutes
            if selects(mute.selector, name, identity, identity.discovered_by, patterns)
        ]


def load_view(history: History, now: datetime) -> ProjectView:
    """Read every source's status at `now` from the store."""
    settings = history.settings
    with history.store.read() as connection:
        latest = next(iter(runs.summaries(connection, 1, 0)), None)
        scans = load_scan_schedule(connection)
        results = current_results(connection)
        stored = states.load(connection)
        with_problems = [stored[result.name] for result in results if has_problem(result)]
        recent = timelines.stretches(connection, now.timestamp(), now.timestamp(), with_problems)
        mutes = queries.load_schedule(connection, settings)
        checks = stored_checks.load(connection)
    configs = sources_of(settings, stored.values())

    def source_view(result: Result) -> SourceView:
        state, config = stored[result.name], configs.get(result.name)
        check = applied_check(config, checks[result.name], settings.templates) if config else None
        until = fresh_until(result, config, check) if result.freshness_status == "fresh" else None
        return SourceView(
            result=mutes.mark(result, state.identity.discovered_by, now),
            status="unconfirmed" if until and now > until else result.freshness_status,
            state=state,
            config=config,
            is_in_config=config is not None or result.name in mutes.patterns,
            has_deadline=bool(check and check.due),
            fresh_until=until,
            problem_since=_problem_since(result, state.incident, recent.get(state.id, ())),
        )

    sources = sorted(map(source_view, results), key=_urgency)
    aliases = {alias: source.name for source in sources for alias in source.result.aliases}
    scanned = {*aliases, *(name for source in sources for name in (source.name, source.pattern))}
    return ProjectView(
        now=now,
        settings=settings,
        sources={source.name: source for source in sources},
        aliases=aliases,
        states=stored,
        unscanned=[source.name for source in settings.sources if source.name not in scanned],
        latest=latest,
        scans=scans,
        mutes=mutes,
    )


def _problem_since(
    result: Result, incident: Incident | None, timeline: Sequence[Stretch]
) -> datetime | None:
    """Return when the current problem began: when the limit passed, or else when a scan saw it."""
    if timeline and timeline[-1][0] == result.freshness_status != "fresh":
        return EPOCH + timedelta(seconds=timeline[-1][1])
    problems = incident.states[-1].problems if incident else ()
    return problems[0].since if problems else None


def _urgency(source: SourceView) -> tuple[int, bool, str]:
    """Return a row's sort key. It ignores the age, so that rows don't move between refreshes."""
    return URGENT_FIRST.index(source.status), not source.needs_attention, source.name
