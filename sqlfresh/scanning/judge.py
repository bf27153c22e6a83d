"""Gives each reading its verdict, with what the store adds, and makes the scan's report."""

import uuid
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from sqlfresh.checks import gate
from sqlfresh.checks.groups import judge_groups, no_store_notices
from sqlfresh.checks.lateness import with_stored_lateness
from sqlfresh.checks.slipping import with_slip
from sqlfresh.checks.verdict import JudgeInput
from sqlfresh.checks.volume.bounds import baseline_time
from sqlfresh.checks.volume.verdict import with_volume
from sqlfresh.errors import StoreError
from sqlfresh.model.read_cache import EMPTY_CACHE
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.scanning.definitions import definition_of
from sqlfresh.scanning.loaders import ScannedLoader, scan_loaders
from sqlfresh.scanning.resolve import Plan
from sqlfresh.scanning.snapshot import Snapshot
from sqlfresh.scanning.upstream import with_lineage
from sqlfresh.state import source_identity
from sqlfresh.state.source_state import Definition, ScannedSource, SourceState
from sqlfresh.store import results
from sqlfresh.store.store import Store
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import Clock
from sqlfresh.util.text import notice


@frozen
class Scan:
    """A scan that has been judged, and is ready to be recorded."""

    report: Report
    sources: Sequence[ScannedSource]
    plan: Plan
    snapshot: Snapshot
    store_failure: str | None = None  # the verdicts were made without what the store knows

    def report_or_raise(self) -> Report:
        """The report, for a caller that must not act on verdicts made without the store."""
        if self.store_failure:
            raise StoreError(self.store_failure)
        return self.report


def judge_scan(
    settings: Settings,
    store: Store | None,
    snapshot: Snapshot,
    plan: Plan,
    readings: Mapping[str, Reading],
    started_at: datetime,
    clock: Clock,
) -> Scan:
    """Judge every source, and apply the gate. If the store fails, the file's checks still apply."""
    store_failure, baseline_rows = snapshot.failure, {}
    try:
        baseline_rows = baselines(store, plan.sources, readings, snapshot) if store else {}
    except StoreError as error:
        store_failure = str(error)
    loaders = scan_loaders(plan.sources, readings, snapshot)
    scanned = [
        judge_source(
            source,
            readings[source.name],
            snapshot,
            baseline_rows.get(source.name),
            loaders.get(source.labels.loader),
        )
        for source in plan.sources
    ]
    for position, item in enumerate(scanned):
        if item.source.policy.volume:
            state, baseline = snapshot.states.get(item.name), baseline_rows.get(item.source.name)
            scanned[position] = with_volume(item, state, snapshot.mutes, baseline)
    if snapshot.mutes:
        for position, item in enumerate(scanned):
            marked = snapshot.mutes.mark(item.result, item.source.discovered_by, started_at)
            scanned[position] = replace(item, result=marked)
    notices = [*settings.warnings(plan.sources), *_check_notices(plan.sources, snapshot)]
    scanned, lineage_notices = with_lineage(scanned, settings, snapshot, plan, clock)
    notices += lineage_notices
    failures = [store_failure] if store_failure else []
    uncounted = (name for name, reading in readings.items() if reading.is_uncounted)
    failures += [f"The rows of {name} could not be counted." for name in uncounted]

    verdicts = tuple(item.result for item in scanned)
    blocking = gate.blockers(settings.gate, plan.sources, verdicts)
    report = Report(
        run_id=str(uuid.uuid4()),
        started_at=started_at,
        finished_at=clock(),
        results=verdicts,
        blocked=bool(blocking),
        blocked_by=frozenset(result.name for result in blocking),
        message=gate.explain(settings.gate, blocking, verdicts),
        notices=tuple(notices),
        failures=tuple(failures),
        _login_failed=any(reading.login_failed for reading in readings.values()),
    )
    return Scan(report, scanned, plan, snapshot, store_failure)


def judge_source(
    source: Source,
    reading: Reading,
    snapshot: Snapshot,
    baseline_rows: int | None,
    loader: ScannedLoader | None,
) -> ScannedSource:
    """Judge a reading by its source's check and its stored state."""
    name, checks, definition = snapshot.name_of(source), snapshot.checks, definition_of(source)
    state, changed = snapshot.states.get(name), False
    if state and not reading.failed:
        reading, changed = _check_identity(source, definition, reading, state)
    active_state = None if state is None or state.retired else state

    def judge_with(*, drop_learned: bool) -> ScannedSource:
        given = JudgeInput(reading, source.policy.freshness)
        if checks:
            shared = loader.checks if loader else None
            check = checks.check(source, name, reading, shared, drop_learned=drop_learned)
            unchecked = checks.why_unchecked(source, name, reading, drop_learned=drop_learned)
            given = JudgeInput(reading, check, unchecked, None if changed else baseline_rows)
        if loader:
            given = replace(given, loader=loader.state_for(given, active_state))
        cache = active_state.cache if active_state and not changed else EMPTY_CACHE
        verdict = judge_groups(source, given, cache)
        scanned = ScannedSource(source, name, definition, *verdict, changed, drop_learned)
        if given.loader:
            scanned = replace(scanned, missed_runs=given.loader.missed)
        scanned = with_stored_lateness(scanned, given, active_state)
        return with_slip(scanned, given.check, active_state)

    if reading.failed or not (changed or (state and state.learning.check_outdated)):
        return judge_with(drop_learned=False)
    if not (active_state and active_state.awaits_load):
        return judge_with(drop_learned=True)
    # What was learned of the old table or column holds until the new one is within that limit.
    kept = judge_with(drop_learned=False)
    can_drop = kept.has_time and not kept.late and not active_state.holds_stale_data
    return replace(kept, drops_learned_check=can_drop)


def _check_identity(
    source: Source, definition: Definition, reading: Reading, state: SourceState
) -> tuple[Reading, bool]:
    """Return the reading to judge, and whether it is of something else than the stored ones."""
    stored = state.identity
    if source_identity.is_redefined(source, definition, stored, reading.table):
        return reading, True
    if error := source_identity.mismatch_error(source, reading, state):
        return (reading, True) if state.retired else (error, False)
    return reading, source_identity.is_read_differently(reading, stored)


def baselines(
    store: Store, sources: Sequence[Source], readings: Mapping[str, Reading], snapshot: Snapshot
) -> dict[str, int]:
    """For each source with a bound on its change, its row count at least `volume.period` ago."""
    cutoffs: defaultdict[timedelta, dict[int, datetime]] = defaultdict(dict)
    names = {}
    for source in sources:
        if source.policy.volume and (state := snapshot.state_of(source)):
            now = readings[source.name].observed_at
            if cutoff := baseline_time(source, state.defined_since, now):
                cutoffs[source.policy.volume.period][state.id] = cutoff
                names[state.id] = source.name
    if not cutoffs:
        return {}
    with store.read() as connection:
        return {
            names[source_id]: rows
            for group in cutoffs.values()
            for source_id, (_, rows) in results.counts_as_of(connection, group).items()
        }


def _check_notices(sources: Sequence[Source], snapshot: Snapshot) -> list[str]:
    """Notices of checks that don't apply, though their owner may think that they do."""
    if snapshot.checks is None:
        learns = any(source.policy.learn and not source.policy.freshness for source in sources)
        is_off = learns and not snapshot.failure
        unlearned = ["Nothing is learned while history is off (`store: none`)."] if is_off else []
        return [*unlearned, *no_store_notices(sources)]
    superseded = [
        f"{source.name} (id {check.id})"
        for source in sources
        if (check := snapshot.checks.superseded(source, snapshot.name_of(source)))
    ]
    return notice("The file's check supersedes the stored one for {}.", superseded)
