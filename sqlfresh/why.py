"""Finds the graph for `why` and `impact`, and reads what `why` needs: verdicts and build times."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from sqlfresh.errors import ConfigError
from sqlfresh.lineage.diagnosis import diagnose
from sqlfresh.lineage.graph import Graph
from sqlfresh.model.lineage import Affected, Diagnosis, Node
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Result
from sqlfresh.model.selection import Selection
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Connection
from sqlfresh.reading.build_times import read_build_times
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.table_ids import namespace_of
from sqlfresh.scan import Scanner
from sqlfresh.scanning.graphs import full_graph, known_views
from sqlfresh.scanning.inventory import Inventory
from sqlfresh.scanning.listings import list_patterns
from sqlfresh.scanning.resolve import inventory_of
from sqlfresh.scanning.snapshot import Snapshot, load_snapshot
from sqlfresh.scanning.views import read_views
from sqlfresh.store.store import Store
from sqlfresh.util.batches import grouped
from sqlfresh.util.instants import utc_now


def known_graph(settings: Settings, store: Store | None) -> Graph:
    """Return the graph, with the tables and views that scans found. No warehouse is read."""
    return _stored_graph(settings, load_snapshot(store, settings))


def impact(settings: Settings, store: Store | None, name: str) -> list[Affected]:
    """List what is made from `name`. A catalog is asked only if no scan is stored."""
    snapshot = load_snapshot(store, settings)
    graph = _stored_graph(settings, snapshot, name)
    if not (snapshot.states or all(entry.is_from_dbt for entry in settings.sources)):
        with suppress(ConfigError):  # a login that can't be used here leaves what the config says
            graph, _ = _live_graph(settings, snapshot, name, [graph[name]])
    return graph.downstream(name)


def why(
    settings: Settings,
    store: Store | None,
    name: str,
    artifact_times: Callable[[], Mapping[str, datetime | None]],
) -> Diagnosis:
    """Read `name` and all that lies above it, now. Nothing is stored or sent."""
    graph, inventory = _live_graph_above(settings, store, name)
    nodes = [graph[name], *graph.upstream(name)]
    results = _verdicts(settings, store, inventory, nodes)
    # A source's verdict has its time. A model's may be that of its data, and not of its build.
    undated = [node for node in nodes if node.kind != "source" or node.name not in results]
    build_times = read_build_times(undated)
    if artifacts := [node.name for node in nodes if node.kind == "artifact"]:
        times = artifact_times()
        for artifact in artifacts:
            if built := times.get(artifact.removeprefix("artifact:")):
                build_times[artifact].append(Reading(utc_now(), modified_at=built))
    return diagnose(graph, nodes[0].name, results, build_times)


def _stored_graph(settings: Settings, snapshot: Snapshot, *asked: str) -> Graph:
    inventory = inventory_of(settings, snapshot, utc_now())
    return full_graph(settings, inventory, known_views(inventory, snapshot, {}), asked)


def _live_graph_above(
    settings: Settings, store: Store | None, name: str
) -> tuple[Graph, Inventory]:
    """Build the live graph upstream of `name`. The states are freed, as its scan loads its own."""
    snapshot = load_snapshot(store, settings)
    graph = _stored_graph(settings, snapshot, name)
    return _live_graph(settings, snapshot, name, [graph[name], *graph.upstream(name)])


def _live_graph(
    settings: Settings, snapshot: Snapshot, asked: str, nodes: Sequence[Node]
) -> tuple[Graph, Inventory]:
    """Build the graph from the tables and views that these nodes' servers have now."""
    entries = {entry.name: entry for entry in settings.sources if not entry.in_lake}
    places = (node.table or entries.get(node.pattern or node.name) for node in nodes)
    used = {place.connection for place in places if place}
    servers = {namespace_of(connection).server for connection in used if connection}

    def is_asked(connection: Connection | None) -> bool:
        return bool(
            connection and not connection.problem and namespace_of(connection).server in servers
        )

    patterns = [e.name for e in settings.sources if e.is_pattern and is_asked(e.connection)]
    with Pools() as pools:
        listings = list_patterns(settings, Selection(patterns), pools) if patterns else {}
        inventory = inventory_of(settings, snapshot, utc_now(), listings)
        sources = [
            s for s in inventory.sources.values() if not s.in_lake and is_asked(s.connection)
        ]
        changed_views = read_views(sources, inventory, snapshot, pools)
    views = known_views(inventory, snapshot, changed_views)
    return full_graph(settings, inventory, views, [asked]), inventory


def _verdicts(
    settings: Settings, store: Store | None, inventory: Inventory, nodes: Sequence[Node]
) -> dict[str, Result]:
    """Scan those of the nodes that have a check, and no other source."""
    names = {node.name for node in nodes}
    patterns = {node.pattern for node in nodes if node.pattern}
    wanted = patterns | {node.name for node in nodes if node.kind == "pattern"}
    wanted |= {key for key, source in inventory.from_config.items() if source.name in names}
    in_dbt = {key for key, source in inventory.from_dbt.items() if source.name in names}
    by_wanted = grouped(settings.sources, lambda e: e.name in (in_dbt if e.is_from_dbt else wanted))
    if True not in by_wanted:
        return {}
    unread = (*by_wanted.get(False, ()), *settings.unread)
    narrowed = replace(settings, sources=tuple(by_wanted[True]), unread=unread)
    # Where only some tables of a pattern are needed, the others are not read.
    terms = [n.name for n in nodes if n.pattern or n.name in wanted or n.name in inventory.sources]
    report = (
        Scanner(narrowed, store).dry_run(Selection(terms if patterns else ())).report_or_raise()
    )
    return {result.name: result for result in report.results}
