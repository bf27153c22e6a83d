"""The kinds of check, and the types of event that they raise.

Incidents and alerts treat all kinds alike. A kind named `x` has a field `x_status` on `Result`. It
raises `source.x.STATUS` for each problem, and `source.x.recovered` or `.unchecked` when that ends.
"""

from typing import Literal, cast, get_args

from sqlfresh.util.frozen import frozen

EventType = Literal[
    "source.freshness.warning",
    "source.freshness.stale",
    "source.freshness.blocked",
    "source.freshness.recovered",
    "source.freshness.not_asserted",
    "source.freshness.error",
    "source.freshness.unchecked",
    "source.volume.failed",
    "source.volume.recovered",
    "source.volume.unchecked",
    "source.retired",
    "scan.failed",
    "scan.resumed",
    "sink.test",
]
EVENT_TYPES: tuple[EventType, ...] = get_args(EventType)
WARNING: EventType = "source.freshness.warning"
STALE: EventType = "source.freshness.stale"
BLOCKED: EventType = "source.freshness.blocked"
RETIRED: EventType = "source.retired"


@frozen
class CheckKind:
    """Something about a source that goes wrong and recovers on its own."""

    name: str
    passing: str  # the status of a source that is well
    failing: tuple[str, ...]  # the statuses that are problems
    inconclusive: tuple[str, ...] = ()  # the statuses that neither open nor end a problem

    def status_in(self, result: object) -> str | None:
        """A result's status for this kind. None if the source has no such check."""
        return cast(str | None, getattr(result, f"{self.name}_status"))

    def event_type(self, status: str | None) -> EventType:
        """The type of the event that announces this status."""
        ending = "recovered" if status == self.passing else "unchecked"
        return cast(EventType, f"source.{self.name}.{status if status in self.failing else ending}")


FRESHNESS = CheckKind("freshness", "fresh", ("warning", "stale", "not_asserted", "error"))
VOLUME = CheckKind("volume", "passed", ("failed",), inconclusive=("not_asserted",))
CHECK_KINDS = (FRESHNESS, VOLUME)

# The types of event that open a problem, and those that say that it is mended, with their kinds.
PROBLEM_KINDS = {kind.event_type(status): kind for kind in CHECK_KINDS for status in kind.failing}
RECOVERIES = {kind.event_type(kind.passing): kind for kind in CHECK_KINDS}
ENDINGS = frozenset({*RECOVERIES, *(kind.event_type(None) for kind in CHECK_KINDS), RETIRED})
