"""The first page: what is wrong now, and then every source."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, islice

from sqlfresh.model.results import WORST_FIRST, Result, Status, severity
from sqlfresh.render.html.review import CurrentState
from sqlfresh.render.words import limit_of
from sqlfresh.rules.age import lapses_at
from sqlfresh.util.batches import grouped
from sqlfresh.util.text import counted

_PROBLEMS_SHOWN = 4  # of each status, so that many stale sources don't hide a dead connection
_HEADLINES: dict[Status, tuple[str, str]] = {
    "stale": ("is stale", "are stale"),
    "error": ("could not be read", "could not be read"),
    "warning": ("has a warning", "have a warning"),
    "not_asserted": ("gives no time", "give no time"),
    "unchecked": ("has no check yet", "have no check yet"),
}


@dataclass(frozen=True, slots=True)
class Overview:
    standing: CurrentState
    results: Sequence[Result]  # the most urgent first
    counts: Mapping[Status, int]
    tone: Status
    headline: str
    problems: Sequence[Sequence[Result]]  # sources with one cause stand together
    more_problems: int  # sources
    lapses_at: datetime | None  # when the first fresh verdict is too old to vouch for now


def overview_of(standing: CurrentState) -> Overview:
    results = _by_urgency(standing.results)
    counts = Counter(result.freshness_status for result in results)
    groups = grouped(filter(_needs_attention, results), _cause)
    by_status = groupby(groups.values(), lambda group: group[0].freshness_status)
    problems = [group for _, alike in by_status for group in islice(alike, _PROBLEMS_SHOWN)]
    tone, headline = _headline(results, counts, len(standing.unscanned))
    return Overview(
        standing=standing,
        results=results,
        counts={status: counts[status] for status in WORST_FIRST},
        tone=tone,
        headline=headline,
        problems=problems,
        more_problems=sum(map(len, groups.values())) - sum(map(len, problems)),
        lapses_at=min(
            (lapses_at(result) for result in results if result.freshness_status == "fresh"),
            default=None,
        ),
    )


def _by_urgency(results: Iterable[Result]) -> list[Result]:
    return sorted(results, key=lambda one: (severity(one), -(share_of_limit(one) or 0), one.name))


def _needs_attention(result: Result) -> bool:
    return result.freshness_status not in ("fresh", "unchecked") or result.volume_status == "failed"


def _cause(result: Result) -> tuple[Status, str] | str:
    return (result.freshness_status, result.message) if result.reason else result.name


def share_of_limit(result: Result) -> float | None:
    age, limit = result.judged_age_seconds, limit_of(result)
    return age / limit if limit and age is not None else None


def streak(statuses: Sequence[Status]) -> int:
    """For how many scans the last status has stood."""
    return next((len(list(run)) for _, run in groupby(reversed(statuses))), 0)


def _headline(
    results: Sequence[Result], counts: Mapping[Status, int], unscanned: int
) -> tuple[Status, str]:
    if not results:
        return "unchecked", "Nothing has been scanned yet"
    found: list[tuple[Status, int, tuple[str, str]]] = [
        (status, counts[status], verbs) for status, verbs in _HEADLINES.items()
    ]
    volume = sum(result.volume_status == "failed" for result in results)
    found.insert(2, ("stale", volume, ("failed its volume check", "failed their volume checks")))
    found.append(("unchecked", unscanned, ("was never scanned", "were never scanned")))
    for tone, count, (one, many) in found:
        if count:
            return tone, f"{counted(count, 'source')} {one if count == 1 else many}"
    return "fresh", "Every source was fresh when last scanned"
