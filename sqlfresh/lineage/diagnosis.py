"""Works out the answer to `why` from verdicts and build times."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlfresh.lineage.causes import root_causes
from sqlfresh.lineage.graph import Graph
from sqlfresh.max_age import ages_from
from sqlfresh.model.lineage import Diagnosis, Node, NodeStatus
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Result, has_problem
from sqlfresh.util.durations import in_words


class _Change(NamedTuple):
    """When a node's data last changed, and in which table."""

    at: datetime
    table: str


def diagnose(
    graph: Graph,
    name: str,
    results: Mapping[str, Result],
    build_times: Mapping[str, Sequence[Reading]],
) -> Diagnosis:
    """Return the status of `name` and of every node upstream of it.

    `results` are the verdicts on nodes that have a check. `build_times` are other readings of when
    a node was built, most reliable first.
    """
    wanted = {name, *(node.name for node in graph.upstream(name))}
    statuses: dict[str, NodeStatus] = {}
    changes: dict[str, _Change] = {}
    for node in (node for node in graph.nodes.values() if node.name in wanted):
        result, readings = results.get(node.name), build_times.get(node.name, ())
        newest_input = max((changes[key] for key in node.inputs if key in changes), default=None)
        statuses[node.name] = _status(node, result, readings, newest_input)
        times = [item.modified_at for item in (result, *readings) if item and item.modified_at]
        if newest_input and not node.holds_data:  # a view changes when its inputs do
            changes[node.name] = newest_input
        elif times:
            changes[node.name] = _Change(max(times), node.name)

    def explains(cause: str, effect: str) -> bool:
        """Where a scan has judged both, it decides. Being behind is something only `why` sees."""
        judged = [results.get(key) for key in (cause, effect)]
        if all(result and has_problem(result) for result in judged):
            return cause in results[effect].caused_by
        return not (judged[1] and (judged[1].caused_by or judged[1].freshness_status == "error"))

    marked = {status.name for status in statuses.values() if status.marked}
    marked |= {cause for result in results.values() for cause in result.caused_by}
    causes = results[name].caused_by if name in results else ()
    causes = causes or tuple(root_causes(graph, marked, explains)(name))
    causes = causes or ((name,) if name in marked else ())
    return Diagnosis(name=name, causes=causes, nodes=tuple(reversed(statuses.values())))


def _status(
    node: Node, result: Result | None, readings: Sequence[Reading], newest_input: _Change | None
) -> NodeStatus:
    dated = [item for item in (result, *readings) if item and item.modified_at]
    # A field may hold the times of events, and so be older than the build that wrote it.
    built = max(map(_latest_possible, dated), default=None)
    message, behind = result.message if result else _describe_build(node, readings), False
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
        volume_failed=bool(result and result.volume_status == "failed"),
        failure=None if result or dated else _failure(readings),
    )


def _latest_possible(item: Result | Reading) -> datetime:
    """Return the latest instant that a time can mean. For a date, that is the end of its day."""
    assert item.modified_at
    if isinstance(item, Reading):
        return item.day_ends_at or item.modified_at
    return max(item.modified_at, ages_from(item))


def _describe_build(node: Node, readings: Sequence[Reading]) -> str:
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
