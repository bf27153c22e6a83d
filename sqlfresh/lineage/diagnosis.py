"""Works out the answer to `why` from verdicts and build times."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlfresh.lineage.causes import furthest_upstream
from sqlfresh.lineage.graph import Graph
from sqlfresh.model.lineage import Diagnosis, Node, NodeStatus
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Result
from sqlfresh.util.durations import in_words


class _Change(NamedTuple):
    """When a node's data last changed, and in which table."""

    at: datetime
    table: str


def diagnose(
    graph: Graph,
    name: str,
    results: Mapping[str, Result],
    datings: Mapping[str, Sequence[Reading]],
) -> Diagnosis:
    """Say how `name` and each node above it stands.

    `results` are the verdicts on nodes that have a check. `datings` are other readings of when a
    node was built, best first.
    """
    wanted = {name, *(node.name for node in graph.upstream(name))}
    statuses: dict[str, NodeStatus] = {}
    changes: dict[str, _Change] = {}
    for node in (node for node in graph.nodes.values() if node.name in wanted):
        result, readings = results.get(node.name), datings.get(node.name, ())
        newest_input = max((changes[one] for one in node.inputs if one in changes), default=None)
        statuses[node.name] = _status(node, result, readings, newest_input)
        times = [one.modified_at for one in (result, *readings) if one and one.modified_at]
        if newest_input and not node.holds_data:  # a view changes when its inputs do
            changes[node.name] = newest_input
        elif times:
            changes[node.name] = _Change(max(times), node.name)
    marked = [one.name for one in statuses.values() if one.marked]
    causes = furthest_upstream(graph, marked)(name) or ((name,) if marked else ())
    return Diagnosis(name=name, causes=causes, nodes=tuple(reversed(statuses.values())))


def _status(
    node: Node, result: Result | None, readings: Sequence[Reading], newest_input: _Change | None
) -> NodeStatus:
    dated = [one for one in (result, *readings) if one and one.modified_at]
    # A field may hold the times of events, and so be older than the build that wrote it.
    built = max(map(_at_latest, dated), default=None)
    message, behind = result.message if result else _say_built(node, readings), False
    if node.holds_data and built and newest_input and built < newest_input.at:
        message += f" {newest_input.table} changed {in_words(newest_input.at - built)} later."
        behind = True
    return NodeStatus(
        name=node.name,
        kind=node.kind,
        freshness_status=result.freshness_status if result else None,
        modified_at=dated[0].modified_at if dated else None,
        behind=behind,
        inputs=node.inputs,
        owners=node.owners,
        message=message,
        holds_data=node.holds_data,
        failure=None if result or dated else _failure(readings),
    )


def _at_latest(look: Result | Reading) -> datetime:
    """Return the latest instant that a time can mean. For a date, that is the end of its day."""
    assert look.modified_at
    if isinstance(look, Reading):
        return look.day_ends_at or look.modified_at
    return max(look.modified_at, look.observed_at - timedelta(seconds=look.age_seconds or 0))


def _say_built(node: Node, readings: Sequence[Reading]) -> str:
    if not node.holds_data:
        return ""
    verb = "loaded" if node.kind == "source" else "built"
    for reading in readings:
        if reading.modified_at:
            age = in_words(reading.observed_at - reading.modified_at)
            return f"Last {verb} {age} ago."
    return _failure(readings) or f"Nothing tells when it was {verb}."


def _failure(readings: Sequence[Reading]) -> str | None:
    return next((reading.detail for reading in readings if reading.failed), None)
