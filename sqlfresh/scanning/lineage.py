"""Brings stored results and the warehouse to the pure functions of `sqlfresh.lineage`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from sqlfresh.errors import StoreError
from sqlfresh.lineage.causes import trace
from sqlfresh.lineage.graph import Graph, graph_of, has_edges
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Settings
from sqlfresh.scanning.context import Context
from sqlfresh.scanning.judge import Judged
from sqlfresh.util.text import notice

if TYPE_CHECKING:
    from sqlfresh.store.store import Store


def with_lineage(
    judged: Sequence[Judged],
    settings: Settings,
    store: "Store | None",
    context: Context,
    now: datetime,
) -> tuple[list[Judged], list[str]]:
    """Add `caused_by`, `affects` and `stale_upstream` to a scan's results. Also return notices."""
    if not has_edges(settings):
        return list(judged), []
    found = {one.source.name: of for one in judged if (of := one.source.discovered_by)}
    discovered = discovered_in(context) | found
    graph = graph_of(settings, discovered)
    stored: Mapping[str, Result] = {}
    if store and not context.failure:
        with suppress(StoreError):  # recording the run will fail too, and say so
            stored = _stored_results(graph, judged, settings, store, context)
    results = trace(graph, [one.result for one in judged], stored, now)
    traced = [
        one if result is one.result else replace(one, result=result)
        for one, result in zip(judged, results, strict=True)
    ]
    # Only now can a name under a pattern be seen to be mistyped.
    listed = (table for pattern in set(found.values()) for table in graph[pattern].inputs)
    unknown = sorted(table for table in listed if table not in discovered)
    return traced, notice("Something depends on {}, which `discover` has not found.", unknown)


def discovered_in(context: Context) -> dict[str, str]:
    """Return the pattern of each table that earlier scans found."""
    watched = (state for state in context.states.values() if not state.retired)
    return {state.name: of for state in watched if (of := state.identity.discovered_by)}


def _stored_results(
    graph: Graph, judged: Sequence[Judged], settings: Settings, store: "Store", context: Context
) -> dict[str, Result]:
    """Load the latest results that bear on this scan. Other dbt targets' don't."""
    targets = {None, *(source.origin.target for source in settings.sources)}
    read = {one.source.name for one in judged}
    wanted = {}
    for state in context.states.values():
        name = state.name.removesuffix(f"@{state.identity.target}")
        if state.retired or state.identity.target not in targets or name not in graph.nodes:
            continue
        # One that is read now may still hold stale data; any other may lie upstream.
        may_hold = graph.nodes[name].inputs and state.recent[-1:] == ("warning",)
        if may_hold if name in read else graph.outputs[name]:
            wanted[state.name] = name
    if not wanted:
        return {}
    from sqlfresh.history import runs

    with store.read() as connection:
        current = runs.current_results(connection)
    return {wanted[result.name]: result for result in current if result.name in wanted}
