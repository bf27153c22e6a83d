"""Keeps a daily job that has slipped in warning, until it is on time or its new time is usual.

Otherwise it would warn and recover every day.
"""

from dataclasses import replace

from sqlfresh.checks.deadlines import SLIP, past_usual_time
from sqlfresh.max_age import compare_result
from sqlfresh.model.checks import Check
from sqlfresh.state.source_state import ScannedSource, SourceState
from sqlfresh.util.durations import in_words


def with_slip(
    scanned: ScannedSource, check: Check | None, state: SourceState | None
) -> ScannedSource:
    """Note that a load is hours past its usual time, and warn of one that has come so late."""
    if not (check and check.usual_time):
        return scanned
    result, was_slipping = scanned.result, bool(state and state.is_slipping)
    loaded_at = result.loader.modified_at if check.loader and result.loader else result.modified_at
    if not loaded_at or result.judged_age_seconds is None:
        return replace(scanned, is_slipping=was_slipping)
    if compare_result(result) == "warning":
        return replace(scanned, is_slipping=True)
    delay = past_usual_time(scanned.source, check.usual_time, loaded_at)
    if not (was_slipping and result.freshness_status == "fresh" and delay > SLIP):
        return scanned
    why = f"It usually loads at {check.usual_time:%H:%M}, and came {in_words(delay)} later."
    result = replace(result, freshness_status="warning", message=f"{result.message} {why}")
    return replace(scanned, result=result, is_slipping=True)
