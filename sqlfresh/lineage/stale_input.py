"""Finds the tables that look fresh by their own timestamp, but were built from stale data."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from sqlfresh.lineage.graph import Graph
from sqlfresh.model.lineage import Node
from sqlfresh.state.source_state import Outage, ScannedSource, SourceState
from sqlfresh.util.instants import EARLIEST


class _StaleData(NamedTuple):
    modified_at: datetime
    table: str


def built_from_stale(
    graph: Graph,
    scanned: Mapping[str, ScannedSource],
    states: Mapping[str, SourceState],
    build_times: Mapping[str, datetime],
) -> dict[str, ScannedSource]:
    """Return `scanned`, with each table that holds stale data marked, and turned into a warning.

    A source that this scan did not read, or could not, is taken from its state. `build_times`
    are those of models that have no check, through which staleness passes until they are rebuilt.
    """
    marked = dict(scanned)
    oldest_stale: dict[str, _StaleData] = {}  # in each node, or upstream of it
    last_outage: dict[str, Outage] = {}  # likewise, of the outages that have ended
    for name, node in graph.nodes.items():
        upstream = min(filter(None, map(oldest_stale.get, node.inputs)), default=None)
        outages = list(filter(None, map(last_outage.get, node.inputs)))
        state, stale = states.get(name), [upstream] if upstream else []
        if item := scanned.get(name):
            item = marked[name] = _with_stale_input(node, item, state, upstream, outages)
        if known := item or state:
            if known.is_stale or (known.holds_stale_data and not upstream):
                stale.append(_StaleData(known.last_load.at if known.last_load else EARLIEST, name))
            outages += filter(None, [state.outage_after(known) if state else None])
        elif built := build_times.get(name):
            stale += [_StaleData(past.since, past.table) for past in outages if built < past.until]
        if stale:
            oldest_stale[name] = min(stale)
        if outages:
            last_outage[name] = max(outages)
    return marked


def _with_stale_input(
    node: Node,
    item: ScannedSource,
    state: SourceState | None,
    upstream: _StaleData | None,
    outages: Sequence[Outage],
) -> ScannedSource:
    if item.reading.failed:
        return replace(item, holds_stale_data=bool(state and state.holds_stale_data))
    reason = node.inputs and _why_stale(node, item, state, upstream, outages)
    if not reason:
        return item
    result = item.result
    # Not Asserted with a time is a table that has lost its rows, which must not end its warning.
    if result.freshness_status in ("fresh", "warning") or (
        result.freshness_status == "not_asserted" and result.modified_at
    ):
        result = replace(
            result,
            freshness_status="warning",
            caveats=(*result.caveats, "stale_upstream"),
            message=f"{result.message} {reason}",
        )
    return replace(item, result=result, holds_stale_data=True)


def _why_stale(
    node: Node,
    item: ScannedSource,
    state: SourceState | None,
    upstream: _StaleData | None,
    outages: Sequence[Outage],
) -> str | None:
    """Say why a table holds stale data, if it does."""
    built, was_marked = item.last_load, bool(state and state.holds_stale_data)
    if not node.holds_data or built is None:
        # It shows its inputs as they are; or, with no time, nothing can be told of its builds.
        return f"It is made from the stale data of {upstream.table}." if upstream else None
    # With a check of its own, a table that was built before the outage is judged by its own age.
    has_check = item.result.check_origin is not None
    if upstream and (was_marked or not has_check or built.latest >= upstream.modified_at):
        return f"It is made from the stale data of {upstream.table}."
    if state and was_marked and not state.has_loaded(item):
        return "It was made from stale data, and has not been rebuilt since."
    for outage in outages:
        is_new = not (state and state.seen_at and state.seen_at >= outage.until)
        if is_new and built.at < outage.until and (outage.since < built.latest or not has_check):
            return f"It may still hold stale data, as {outage.table} was reloaded after its build."
    return None
