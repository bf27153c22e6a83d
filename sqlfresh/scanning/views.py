"""The step of a scan that reads views' definitions: one query for each connection.

Each view is stored in one source's state: its own, or else that of a source next to it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.model.lineage import View
from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.reading.pool import Pool, Pools
from sqlfresh.reading.table_ids import TableId, namespace_of, parse_location
from sqlfresh.reading.views import ViewCatalog
from sqlfresh.scanning.graphs import full_graph, known_views, table_ids
from sqlfresh.scanning.inventory import Inventory
from sqlfresh.scanning.resolve import Plan
from sqlfresh.scanning.snapshot import Snapshot
from sqlfresh.util.threads import in_parallel


def with_views(
    settings: Settings,
    plan: Plan,
    readings: Mapping[str, Reading],
    snapshot: Snapshot,
    pools: Pools,
) -> Plan:
    """Add the changed views, and the graph, to the plan of a scan whose sources have been read."""
    # With a single source and no store, as in `check`, a view's edge could lead to no other source.
    if len(plan.inventory.sources) != 1 or snapshot.is_kept:
        reachable = {s.connection for s in plan.sources if not readings[s.name].failed}
        sources = [source for source in plan.sources if source.connection in reachable]
        resolved = dict(plan.inventory.resolved)
        for source in sources:
            if (table := readings[source.name].table) and table != source.location:
                resolved[source.config_name] = table
        inventory = replace(plan.inventory, resolved=resolved)
        changed = read_views(sources, inventory, snapshot, pools)
        plan = replace(plan, inventory=inventory, changed_views=changed)
    return with_graph(settings, plan, snapshot)


def with_graph(settings: Settings, plan: Plan, snapshot: Snapshot) -> Plan:
    """Add the graph to a plan, if there is any lineage."""
    views = known_views(plan.inventory, snapshot, plan.changed_views)
    if not (views or settings.has_lineage):
        return plan
    return replace(plan, graph=full_graph(settings, plan.inventory, views))


def read_views(
    sources: Sequence[Source], inventory: Inventory, snapshot: Snapshot, pools: Pools
) -> dict[str, tuple[View, ...]]:
    """Return the views to store with each of these sources, where they differ from its state's.

    If a catalog can't be read, the stored views stay.
    """
    tables = [s for s in sources if s.connection and s.location and not s.in_lake]
    catalogs = in_parallel(pools.each(tables, _definitions), pools.stop)
    stored = {
        state.source_name: state.views
        for state in snapshot.states.values()
        if state.views and not state.retired
    }
    if not (stored or any(definitions for _, definitions in catalogs)):
        return {}
    refreshed = {
        source.name
        for group, definitions in catalogs
        if definitions is not None
        for source in group
    }
    remembered = {t: view for t, (view, _) in known_views(inventory, snapshot, {}).items()}
    elsewhere = known_views(inventory, snapshot, dict.fromkeys(refreshed, ()))
    ids = dict(table_ids(inventory))
    changed = {}
    for group, definitions in catalogs:
        if definitions is None or not group[0].connection:
            continue
        catalog = ViewCatalog(namespace_of(group[0].connection), definitions, remembered)
        around = _views_around({s.name: ids[s.name] for s in group if s.name in ids}, catalog)
        for source in group:
            views = tuple(
                view
                for table, view in around.get(source.name, {}).items()
                if table == ids[source.name] or elsewhere.get(table, (None,))[0] != view
            )
            if views != stored.get(source.name, ()):
                changed[source.name] = views
    return changed


def _definitions(
    pool: Pool, sources: list[Source]
) -> tuple[list[Source], Sequence[ViewDefinition] | None]:
    assert sources[0].connection
    dialect = namespace_of(sources[0].connection).dialect
    # Most engines list all their views, and then no other name needs to be parsed.
    tables = filter(None, (parse_location(dialect, source.location) for source in sources))
    if not (first := next(tables, None)):
        return sources, None
    (outcome,) = pool.run([pool.dialect.all_views(chain([first], tables))])
    return sources, None if isinstance(outcome, ReadError) else outcome


def _views_around(
    tables: Mapping[str, TableId], catalog: ViewCatalog
) -> Mapping[str, Mapping[TableId, View]]:
    """Follow views up and down from these sources' tables. Each goes to the first to reach it."""
    views: defaultdict[str, dict[TableId, View]] = defaultdict(dict)
    queue, seen = list(tables.items()), set(tables.values())
    for name, table in queue:  # grows during the loop
        neighbours = catalog.take_readers(table)
        if table in catalog:
            view = views[name][table] = catalog.view(table)
            neighbours += (TableId(table.server, *read) for read in view.inputs)
        for other in neighbours:
            if other in catalog and other not in seen:
                seen.add(other)
                queue.append((name, other))
    return views
