"""Which events a result raises, given the problems that its source already had."""

from uuid import UUID, uuid5

from sqlfresh.model.events import Event
from sqlfresh.model.results import Result, Status
from sqlfresh.model.settings import EventType

_VOLUME: EventType = "source.volume.failed"
_PROBLEMS: dict[Status, EventType] = {
    "warning": "source.freshness.warning",
    "stale": "source.freshness.stale",
    "not_asserted": "source.freshness.not_asserted",
    "error": "source.freshness.error",
}
_ID_SPACE = UUID("6f1d0c52-8a0e-4b57-9a53-3c1f7d1e5b24")


def problems_after(before: frozenset[EventType], result: Result) -> frozenset[EventType]:
    """What is wrong with the source now."""
    status = result.freshness_status
    problems = {_PROBLEMS[status]} if status in _PROBLEMS else set()
    # A count that could not be taken doesn't end a volume failure.
    unknown = result.volume_status == "not_asserted" or (
        result.volume_status is None and status == "error"
    )
    if result.volume_status == "failed" or (unknown and _VOLUME in before):
        problems.add(_VOLUME)
    return frozenset(problems)


def changes(before: frozenset[EventType], result: Result) -> list[EventType]:
    """Each new problem, and a recovery if the source is fresh again."""
    raised = sorted(problems_after(before, result) - before)
    if result.freshness_status == "fresh" and before - {_VOLUME}:
        raised.insert(0, "source.freshness.recovered")
    return raised


def event_of(kind: EventType, run_id: str, result: Result, *, reminder: bool = False) -> Event:
    return Event(
        id=str(uuid5(_ID_SPACE, ascii((run_id, result.name, kind)))),
        type=kind,
        time=result.observed_at,
        run_id=run_id,
        source=result.name,
        result=result,
        reminder=reminder,
    )
