"""Decides whether an artifact is still up to date. Age alone never invalidates one."""

import hashlib
import json
import math
from datetime import datetime, timedelta
from typing import cast

from sqlfresh.artifacts.state import (
    ArtifactReport,
    ArtifactState,
    ChangeSignal,
    Fingerprint,
    InputReport,
    Recommendation,
)
from sqlfresh.model.readings import ChangeCounter, Failure, Reading
from sqlfresh.model.settings import Artifact
from sqlfresh.util.durations import MAX_DURATION
from sqlfresh.util.frozen import frozen

_MIN_UNMEASURED_FRACTION = 0.05  # a change of unknown size is scored as at least this
NO_ROWS = ("empty", "all_null", "no_rows_in_filter")  # these get a time once they have rows


@frozen
class _Change:
    """How much one source has changed since the build."""

    message: str
    fraction: float | None  # of the rows; None if the fingerprints can't be compared
    measured: bool = False  # only a measured change can be tolerated


def score(artifact: Artifact, age: timedelta, changed_fraction: float) -> float:
    """Return 1 for a new build with no change, halved for each `half_life` and `half_change`."""
    halvings = max(0.0, age / artifact.half_life) + changed_fraction / artifact.half_change
    return float(0.5**halvings)


def tolerated_for(artifact: Artifact, changed_fraction: float) -> timedelta:
    """Return the age of a build at which a measured change takes its score below `min_score`."""
    halvings = -math.log2(artifact.min_score) if artifact.min_score else math.inf
    seconds = (
        halvings - changed_fraction / artifact.half_change
    ) * artifact.half_life.total_seconds()
    return timedelta(seconds=min(seconds, MAX_DURATION.total_seconds()))


def definition_of(artifact: Artifact) -> str:
    """Return a digest of what decides the artifact's contents. It can't see a callable's code."""
    command = None if callable(artifact.build) else artifact.build
    parts = json.dumps([sorted(artifact.sources), command, artifact.definition])
    return hashlib.sha256(parts.encode()).hexdigest()


def fingerprint_of(reading: Reading, notices: int) -> Fingerprint:
    """Make a fingerprint from a reading, with the most exact signal that it has."""
    if reading.failed:
        return Fingerprint(
            notices=notices, failure=cast(Failure, reading.reason), detail=reading.detail
        )
    signal: ChangeSignal = "none"
    if reading.version:
        signal = "source_version"
    elif reading.counter:
        signal = "change_counter"
    elif reading.modified_at or reading.reason in NO_ROWS:
        signal = "modified_time"
    return Fingerprint(
        signal, reading.version, reading.counter, reading.modified_at, reading.row_count, notices
    )


def assess(
    artifact: Artifact, state: ArtifactState, now: datetime, *, building: bool = False
) -> ArtifactReport:
    """Compare the sources' latest fingerprints with those that were taken before the build."""
    built, latest = state.built, state.seen
    baseline = built.marks if built else {}
    current = latest.marks if latest else {}
    age = now - built.at if built else timedelta(0)
    inputs = tuple(
        _assess_input(artifact, name, baseline.get(name), current.get(name), age)
        for name in artifact.sources
    )
    worst = min(inputs, key=lambda report: (report.fresh, report.score, report.signal != "none"))
    failed = {name for name, fingerprint in current.items() if fingerprint.failure}
    errors = [report.message for report in inputs if report.source in failed]
    unchanged = all(report.data_modified is False and report.signal != "none" for report in inputs)
    redefined = state.definition != definition_of(artifact)

    recommendation: Recommendation = "use_context" if worst.fresh else "rebuild"
    message = worst.message
    if not built:
        recommendation, message = "no_context", "It has never been built."
    elif redefined:
        recommendation, message = "rebuild", "Its definition has changed since it was built."
    elif len(inputs) > 1 and unchanged:
        message = "None of its sources has changed since the build."
    usable_if_stale = artifact.policy == "scored" and not redefined and not errors
    modified = {report.data_modified for report in inputs}
    return ArtifactReport(
        name=artifact.name,
        policy=artifact.policy,
        recommendation=recommendation,
        servable=recommendation == "use_context" or (built is not None and usable_if_stale),
        score=0.0 if redefined else min(report.score for report in inputs),
        computed_at=built.at if built else None,
        data_modified=True if True in modified else None if None in modified else False,
        signal=worst.signal,
        source_version=worst.source_version,
        current_source_version=worst.current_source_version,
        observed_at=latest.at if latest else None,
        message=errors[0] if errors else message,
        warnings=tuple(
            f"A change in {name} can't be detected. Give it an incremental_field, "
            "or announce its changes with `sqlfresh artifacts notify`."
            for name, fingerprint in current.items()
            if name in artifact.sources and fingerprint.signal == "none" and not fingerprint.failure
        ),
        error=" ".join(errors) or None,
        building=building,
        build_error=state.build_error,
        inputs=inputs,
    )


def _assess_input(
    artifact: Artifact, name: str, old: Fingerprint | None, new: Fingerprint | None, age: timedelta
) -> InputReport:
    change = _change(name, old, new)
    points = 0.0 if change.fraction is None else score(artifact, age, change.fraction)
    tolerated = change.measured and artifact.policy == "scored" and points >= artifact.min_score
    return InputReport(
        source=name,
        fresh=change.fraction == 0 or tolerated,
        score=round(points, 4),
        data_modified=None if change.fraction is None else change.fraction > 0,
        changed_fraction=change.fraction,
        signal=new.signal if new else "none",
        source_version=old.version if old else None,
        current_source_version=new.version if new else None,
        message=change.message,
    )


def _change(name: str, old: Fingerprint | None, new: Fingerprint | None) -> _Change:
    """Compare a source's fingerprint at the build with its latest one."""
    if new is None:
        return _Change(f"{name} has not been read yet.", None)
    if new.failure:
        return _Change(f"{name} could not be read: {new.detail}", None)
    if old is None:
        return _Change(f"No build has used {name} yet.", None)
    growth = _row_count_change(old, new)
    modified = old.modified_at != new.modified_at or growth > 0
    size = max(_MIN_UNMEASURED_FRACTION, growth)
    if new.notices != old.notices:
        return _Change(f"A change in {name} was announced after the build began.", size)
    if new.signal != old.signal:
        signals = f"from {old.signal} to {new.signal}"
        return _Change(f"The signal of {name} went {signals}; it needs one rebuild.", None)
    if old.version and new.version:
        if old.version != new.version:
            return _Change(_version_message(name, old.version.version, new.version.version), size)
    elif old.counter and new.counter:
        return _counter_change(name, old.counter, new.counter, growth, modified)
    elif modified:
        return _Change(f"{name} was modified after the build began.", size)
    elif new.signal == "none":
        return _Change(f"No change in {name} has been announced.", 0.0)
    return _Change(f"{name} has not changed since the build.", 0.0)


def _version_message(name: str, old: str, new: str) -> str:
    if old == new:
        return f"{name} is a different table now, though also at version {new}."
    return f"{name} went from version {old} to {new}."


def _counter_change(
    name: str, old: ChangeCounter, new: ChangeCounter, growth: float, modified: bool
) -> _Change:
    """Measure a change by write counters. `modified` means that the time or row count differs."""
    if new.identity != old.identity or new.writes < old.writes:
        return _Change(f"{name} was truncated or rewritten, or its counters were reset.", 1.0)
    # PostgreSQL publishes counters up to ten seconds late, so a newer time counts as a write.
    writes = max(new.writes - old.writes, int(modified))
    if not writes:
        return _Change(f"{name} has not changed since the build.", 0.0)
    fraction = min(1.0, max(growth, writes / max(1, old.rows)))
    share = f"{fraction:.1%}" if fraction >= 0.001 else "under 0.1%"
    return _Change(f"{name} has had {share} of its rows written since the build.", fraction, True)


def _row_count_change(old: Fingerprint, new: Fingerprint) -> float:
    """Return the change in the row count as a fraction, or 0 unless both counts are known."""
    if old.rows is None or new.rows is None:
        return 0.0
    return min(1.0, abs(new.rows - old.rows) / max(1, old.rows))
