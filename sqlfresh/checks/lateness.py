"""Keeps a late source late until a load is seen.

A result is compared with its source's stored state here, so that losing rows or losing the time
can't improve a verdict.
"""

from dataclasses import replace

from sqlfresh.checks.verdict import JudgeInput, judge
from sqlfresh.max_age import compare_result
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import WORST_FIRST, Result
from sqlfresh.model.sources import Source
from sqlfresh.state.source_state import Lateness, LoadTime, ScannedSource, SourceState

_EMPTY = ("empty", "all_null", "future_values")  # what `on_empty: not_asserted` lets pass


def with_stored_lateness(
    scanned: ScannedSource, given: JudgeInput, state: SourceState | None
) -> ScannedSource:
    """Worsen a verdict if the stored state requires it, and update `late` and `last_load`."""
    late, last_load = (state.late, state.last_load) if state else (None, None)
    reading, result = scanned.reading, scanned.result
    if scanned.definition_changed and not (state and state.awaits_load):
        last_load = None  # it was another table's, and no problem rests on it
    if reading.failed:
        return replace(scanned, late=late, last_load=last_load)

    is_overdue = result.freshness_status == "warning" and _is_over_max_age(result)
    if reading.touched_at and is_overdue and late and late.status == "stale":
        result = replace(result, freshness_status="stale", anomaly="shape")  # no load was seen
    if seen := _load_seen(reading, result):
        return replace(scanned, result=result, late=_lateness(result, late), last_load=seen)
    if "dated_by_loader" in result.caveats:  # it has no time, and its loader's is never lost
        return replace(scanned, late=_lateness(result, late), last_load=last_load, shows_time=False)
    if given.check and not _may_be_empty(scanned.source, result):
        if last_load:
            result = _worse(result, _judge_last_load(scanned.source, given, result, last_load))
        if late and late.cause not in (None, result.reason):
            result = _worse(result, _still_late(result, late))
    if (late := _lateness(result, late)) and not last_load and reading.modified_before:
        last_load = LoadTime(reading.modified_before)
    return replace(scanned, result=result, late=late, last_load=last_load, shows_time=False)


def _load_seen(reading: Reading, result: Result) -> LoadTime | None:
    """The time that the verdict rests on, if this reading gave one. With groups, the worst's."""
    if not reading.modified_at or "clock_value" in reading.caveats:
        return None
    if not (result.modified_at or reading.groups):  # it lies in the future
        return None
    modified_at = result.modified_at or reading.modified_at
    day_length = reading.day_ends_at and reading.day_ends_at - reading.modified_at
    return LoadTime(modified_at, modified_at + day_length if day_length else None)


def _may_be_empty(source: Source, result: Result) -> bool:
    return source.policy.on_empty == "not_asserted" and result.reason in _EMPTY


def _judge_last_load(
    source: Source, given: JudgeInput, result: Result, last_load: LoadTime
) -> Result:
    """Judge the last known time. Within its limit that is Not Asserted, as it may be wrong now."""
    known = Reading(result.observed_at, result.signal, last_load.at, last_load.day_ends_at)
    plain = replace(source, policy=replace(source.policy, volume=None))
    aged = judge(plain, replace(given, reading=known))
    return replace(
        result,
        freshness_status="not_asserted" if _is_on_time(aged) else aged.freshness_status,
        message=f"{result.message} Going by its last known time: {aged.message}",
        age_seconds=aged.age_seconds,
        judged_age_seconds=aged.judged_age_seconds,
        max_age_seconds=aged.max_age_seconds,
        modified_at=aged.modified_at,
        expected_by=aged.expected_by,
        anomaly=aged.anomaly,
    )


def _still_late(result: Result, late: Lateness) -> Result:
    """Keep the status of a source that was late with no time, though its reason has changed."""
    return replace(
        result,
        freshness_status=late.status,
        message=f"{result.message} It was late before, and no load has been seen since.",
        anomaly="shape" if late.status == "stale" else None,
    )


def _worse(own: Result, remembered: Result) -> Result:
    """Return the worse result. A tie goes to `own`, unless both are Not Asserted."""
    ranks = [WORST_FIRST.index(result.freshness_status) for result in (own, remembered)]
    says_nothing = own.freshness_status == remembered.freshness_status == "not_asserted"
    return remembered if ranks[1] < ranks[0] or says_nothing else own


def _is_on_time(result: Result) -> bool:
    """Whether no limit is breached. A warning for another reason, such as a caveat, is on time."""
    if result.freshness_status != "warning":
        return result.freshness_status != "stale"
    return compare_result(result) == "fresh"


def _is_over_max_age(result: Result) -> bool:
    """Whether its Maximum Age is breached. With no age, a bound on its time has shown that."""
    if result.judged_age_seconds is None:
        return result.max_age_seconds is not None
    return compare_result(result) == "stale"


def _lateness(result: Result, before: Lateness | None) -> Lateness | None:
    if _is_on_time(result):
        return None
    status, now = result.freshness_status, result.observed_at
    since = before.since if before and before.status == status else None
    cause = None if result.modified_at else (before and before.cause) or result.reason
    return Lateness(status, since or min(result.expected_by or now, now), cause)
