"""The step of a scan that applies lineage: `stale_upstream`, `caused_by` and `affects`."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from sqlfresh.lineage.causes import as_old_as_inputs, trace
from sqlfresh.lineage.graph import Graph
from sqlfresh.lineage.stale_input import built_from_stale
from sqlfresh.model.settings import Settings
from sqlfresh.reading.build_times import read_build_times
from sqlfresh.scanning.resolve import Plan
from sqlfresh.scanning.snapshot import Snapshot
from sqlfresh.state.source_state import ScannedSource, SourceState
from sqlfresh.util.instants import Clock
from sqlfresh.util.text import notice


def with_lineage(
    sources: list[ScannedSource], settings: Settings, snapshot: Snapshot, plan: Plan, clock: Clock
) -> tuple[list[ScannedSource], list[str]]:
    """Return the sources with what lineage adds to their results, and notices."""
    inventory, graph = plan.inventory, plan.graph
    sources = [
        replace(item, views=plan.changed_views[item.source.name])
        if item.source.name in plan.changed_views
        else item
        for item in sources
    ]
    if graph is None:
        return sources, []
    targets = {None, *(source.origin.target for source in settings.sources)}
    states = {
        state.source_name: state
        for state in snapshot.states.values()
        if not state.retired and state.identity.origin.target in targets
        if state.name not in inventory.duplicates
    }
    scanned = {item.source.name: item for item in sources}
    scanned = built_from_stale(graph, scanned, states, _build_times(graph, scanned, states))
    for name, result in trace(graph, scanned, states, clock()).items():
        scanned[name] = replace(scanned[name], result=result)
    if any(item.late for item in sources):
        for name in as_old_as_inputs(graph, scanned):
            scanned[name] = replace(scanned[name], follows_input=True)
    # Only now can a name under a pattern be seen to be mistyped.
    listed = {item.source.discovered_by for item in sources} - {None}
    tables = (node.name for node in graph.nodes.values() if node.pattern in listed)
    unknown = sorted(table for table in tables if table not in inventory.sources)
    notices = notice("Something depends on {}, which `discover` has not found.", unknown)
    return list(scanned.values()), notices


def _build_times(
    graph: Graph, scanned: Mapping[str, ScannedSource], states: Mapping[str, SourceState]
) -> dict[str, datetime]:
    """Read the build times of unchecked models upstream of a table rebuilt since an outage."""
    outages = (state.outage_after(scanned.get(name, state)) for name, state in states.items())
    latest = max(filter(None, outages), default=None)
    rebuilt = [
        name
        for name, item in scanned.items()
        if latest and (state := states.get(name)) and state.has_loaded(item)
        if state.holds_stale_data or (state.last_load and state.last_load.at < latest.until)
    ]
    between = (node for node in graph.upstream(*rebuilt) if node.inputs)
    models = [node for node in between if node.name not in scanned and node.name not in states]
    return {
        name: max(times)
        for name, readings in read_build_times(models).items()
        if (times := [reading.modified_at for reading in readings if reading.modified_at])
    }
