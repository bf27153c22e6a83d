"""Adds `caused_by` and `affects` to each result that has a problem.

Sets of nodes are bitmasks, so that following an edge costs one OR even in a very large graph.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from sqlfresh.lineage.graph import Graph
from sqlfresh.max_age import MARGIN
from sqlfresh.model.check_kinds import VOLUME
from sqlfresh.model.results import Result, has_problem
from sqlfresh.state.source_state import ScannedSource, SourceState

# Every scan stores and sends these lists. So that they cost in step with the sources and not with
# their pairs, the results of one scan share a budget of names.
MAX_NAMES, _MIN_NAMES, _NAMES_IN_A_SCAN = 1000, 10, 50_000


class _Problem(NamedTuple):
    """A problem that can be passed downstream, or that can come from upstream."""

    since: datetime
    last_load: datetime | None  # if its data has stopped
    is_stale: bool  # it is stale, or holds stale data
    is_short: bool  # of rows
    from_input: bool = False  # its data is known to come from a stale input


def trace(
    graph: Graph,
    scanned: Mapping[str, ScannedSource],
    states: Mapping[str, SourceState],
    now: datetime,
) -> dict[str, Result]:
    """Return the results that have a problem, each with its `caused_by` and `affects`."""
    problems = {
        name: problem
        for name in graph.nodes
        if (problem := _problem_of(scanned.get(name), states.get(name), now))
    }

    def explains(cause: str, effect: str) -> bool:
        return _explains(problems[cause], problems[effect])

    candidates = {
        name for name, problem in problems.items() if problem.is_stale or problem.is_short
    }
    causes = root_causes(graph, candidates, explains)
    results = {name: item.result for name, item in scanned.items() if has_problem(item.result)}
    downstream, listed = _downstream(graph, [name for name in results if name in graph.nodes])
    limit = min(MAX_NAMES, max(_MIN_NAMES, _NAMES_IN_A_SCAN // max(len(results), 1)))
    for name, result in results.items():
        can_have_cause = name in problems and result.freshness_status != "error"
        affected = downstream.get(name, 0)
        results[name] = replace(
            result,
            caused_by=tuple(islice(causes(name), limit)) if can_have_cause else (),
            affects=tuple(islice(_names_in(affected, listed), limit)),
            more_affected=max(0, affected.bit_count() - limit),
        )
    return results


def as_old_as_inputs(graph: Graph, scanned: Mapping[str, ScannedSource]) -> set[str]:
    """Name the sources that breach a learned limit with the very time of an input that isn't stale.

    Such a source has all that its input has, and the input's own limit says when that is an outage.
    """
    followers = set()
    times: dict[str, set[datetime]] = {}  # of the nearest sources that aren't stale
    for name, node in graph.nodes.items():
        above = set[datetime]().union(*(times[parent] for parent in node.inputs))
        item = scanned.get(name)
        if not (item and item.result.check_origin):
            times[name] = above
            continue
        load = item.last_load if item.has_time else None
        is_late = load and item.late and item.result.check_origin == "learned"
        if load and is_late and any(load.at <= at <= load.latest for at in above):
            followers.add(name)
        times[name] = {load.at} if load and (name in followers or not item.is_stale) else set()
    return followers


def root_causes(
    graph: Graph, candidates: Container[str], explains: Callable[[str, str], bool]
) -> Callable[[str], Iterator[str]]:
    """Return a function that gives the candidates furthest upstream that explain a node."""
    roots: list[str] = []  # the candidates that nothing explains
    upstream: dict[str, int] = {}
    with_self: dict[str, int] = {}

    def causes(name: str) -> Iterator[str]:
        return (root for root in _names_in(upstream[name], roots) if explains(root, name))

    for name, node in graph.nodes.items():
        upstream[name] = with_self[name] = _union(with_self[parent] for parent in node.inputs)
        if name in candidates and next(causes(name), None) is None:
            with_self[name] |= 1 << len(roots)
            roots.append(name)
    return causes


def _problem_of(
    item: ScannedSource | None, state: SourceState | None, now: datetime
) -> _Problem | None:
    known = item or state
    if known is None:
        return None
    shortage = state and state.problem(VOLUME)
    status = item.result.volume_status if item else "not_asserted"
    is_short = status == "failed" or bool(shortage and status == "not_asserted")
    # A table with no check has no problem to show, even if it passes stale data on.
    is_checked = item.result.freshness_status != "unchecked" if item else state and state.checked
    from_input = bool(known.holds_stale_data and is_checked)
    starts = [known.late.since] if known.late else []
    starts += [shortage.since if shortage else now] if is_short else []
    if not (starts or from_input):
        return None
    last_load = known.last_load.at if known.last_load and (known.late or from_input) else None
    is_stale = known.is_stale or from_input
    return _Problem(
        min(starts, default=now), last_load, is_stale, is_short, from_input and not starts
    )


def _explains(cause: _Problem, effect: _Problem) -> bool:
    """Whether an input's problem came first: it began first, or its data stopped first."""
    if effect.from_input:
        return cause.is_stale
    stopped_first = cause.last_load and effect.last_load and cause.last_load <= effect.last_load
    return bool(cause.is_stale and stopped_first) or cause.since <= effect.since + MARGIN


def _downstream(graph: Graph, starts: Sequence[str]) -> tuple[dict[str, int], list[str]]:
    """Return a bitmask of all that is downstream of each of `starts`, and the bits' names."""
    reached = graph.reachable(starts)
    listed = [name for name in graph.listing_order if name in reached]
    position = {name: index for index, name in enumerate(listed)}
    downstream: dict[str, int] = {}
    with_self: dict[str, int] = {}
    for name in (name for name in reversed(graph.nodes) if name in reached):
        downstream[name] = _union(with_self[child] for child in graph.outputs[name])
        with_self[name] = downstream[name] | (1 << position[name] if name in position else 0)
    return downstream, listed


def _union(masks: Iterable[int]) -> int:
    union = 0
    for mask in masks:
        union = union | mask if union else mask  # reusing a lone input's integer saves memory
    return union


def _names_in(mask: int, names: Sequence[str]) -> Iterator[str]:
    """Yield the names of a bitmask's nodes. Bit N stands for `names[N]`."""
    return (names[bit.start()] for bit in re.finditer("1", f"{mask:b}"[::-1]))
