"""The step after judging: what caused each problem, what it spoils, and who holds stale data."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from sqlfresh.lineage.graph import Graph
from sqlfresh.model.incidents import PROBLEMS
from sqlfresh.model.results import Result
from sqlfresh.rules.age import in_future, lapses_at

MOST_NAMES = 1000  # in one result's `affects` or `caused_by`, since every scan stores them

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


def trace(
    graph: Graph, results: Sequence[Result], stored: Mapping[str, Result], now: datetime
) -> list[Result]:
    """Return the results, in their order, with lineage applied.

    `stored` has earlier results. One stands in for a source that this scan did not read, for as
    long as it vouches for the present.
    """
    read = {result.name: result for result in results}
    standing = {name: one for name, one in stored.items() if _still_holds(one, now)} | read
    standing |= _built_from_stale(graph, standing, read, stored)
    troubled = [name for name in graph.nodes if name in standing and _has_problem(standing[name])]
    causes, affected = furthest_upstream(graph, troubled), _downstream(graph, troubled)
    for name in troubled:
        if name in read:
            standing[name] = replace(standing[name], caused_by=causes(name), affects=affected(name))
    return [standing[result.name] for result in results]


def furthest_upstream(graph: Graph, among: Sequence[str]) -> Callable[[str], tuple[str, ...]]:
    """Return a function that gives a node's root causes: the topmost of `among` above it.

    Sets of nodes are the bits of an integer, here and below, so that an edge costs one OR.
    """
    candidates = set(among)
    roots: list[str] = []
    above: dict[str, int] = {}
    passed_on: dict[str, int] = {}
    for name, node in graph.nodes.items():
        above[name] = passed_on[name] = _union(passed_on[one] for one in node.inputs)
        if name in candidates and not above[name]:
            passed_on[name] = 1 << len(roots)
            roots.append(name)
    names_in = _decoder(roots)
    return lambda name: names_in(above[name])


def _downstream(graph: Graph, starts: Sequence[str]) -> Callable[[str], tuple[str, ...]]:
    reached = set(starts)
    for name, node in graph.nodes.items():
        if not reached.isdisjoint(node.inputs):
            reached.add(name)
    listed = [name for name in graph.listing_order if name in reached]
    position = {name: index for index, name in enumerate(listed)}
    below: dict[str, int] = {}
    with_itself: dict[str, int] = {}
    for name in filter(reached.__contains__, reversed(graph.nodes)):
        below[name] = _union(with_itself[one] for one in graph.outputs[name])
        with_itself[name] = below[name] | (1 << position[name] if name in position else 0)
    names_in = _decoder(listed)
    return lambda name: names_in(below[name])


def _built_from_stale(
    graph: Graph,
    standing: Mapping[str, Result],
    read: Mapping[str, Result],
    stored: Mapping[str, Result],
) -> dict[str, Result]:
    """Return the results that look better than the data that their tables were built from."""
    changed = {}
    # For each node with stale data in or above it: that data's time, and where it is.
    stale: dict[str, tuple[datetime, str]] = {}
    for name, node in graph.nodes.items():
        found = [stale[one] for one in node.inputs if one in stale]
        result = standing.get(name)
        if result and name in read and result.freshness_status in ("fresh", "warning"):
            since, cause = min(found, default=(None, None))
            # A table that is older than the stale data was built before that stopped arriving.
            if since and not (node.holds_data and (result.modified_at or since) < since):
                why = f"It is made from the stale data of {cause}."
                result = changed[name] = _warned(result, why)
            elif node.holds_data and node.inputs and _not_rebuilt(result, stored.get(name), read):
                why = "It was made from stale data, and has not been rebuilt since."
                result = changed[name] = _warned(result, why)
        held = result and "stale_upstream" in result.caveats and not found
        if result and (held or result.freshness_status == "stale"):
            found.append((result.modified_at or _LONG_AGO, name))
        if found:
            stale[name] = min(found)
    return changed


def _warned(result: Result, why: str) -> Result:
    return replace(
        result,
        freshness_status="warning",
        caveats=(*result.caveats, "stale_upstream"),
        message=f"{result.message} {why}",
    )


def _not_rebuilt(result: Result, before: Result | None, read: Mapping[str, Result]) -> bool:
    """Whether a table that held stale data at the last scan has had no build from newer data.

    Between two scans it may have been built once more, before its cause was loaded again.
    """
    if before is None or "stale_upstream" not in before.caveats:
        return False
    if not (built := result.modified_at) or built == before.modified_at:
        return True
    causes = (read[name] for name in before.caused_by if name in read)
    reloads = (one.modified_at for one in causes if one.modified_at and not _has_problem(one))
    return any(before.observed_at < built < reloaded for reloaded in reloads)


def _still_holds(result: Result, now: datetime) -> bool:
    return not in_future(result.observed_at, now) and now <= lapses_at(result)


def _has_problem(result: Result) -> bool:
    return result.freshness_status in PROBLEMS or result.volume_status == "failed"


def _union(sets: Iterable[int]) -> int:
    whole = 0
    for one in sets:
        whole = whole | one if whole else one
    return whole


def _decoder(names: Sequence[str]) -> Callable[[int], tuple[str, ...]]:
    @cache
    def names_in(bits: int) -> tuple[str, ...]:
        digits, index = f"{bits:b}"[::-1], -1
        found: list[str] = []
        while len(found) < MOST_NAMES and (index := digits.find("1", index + 1)) >= 0:
            found.append(names[index])
        return tuple(found)

    return names_in
