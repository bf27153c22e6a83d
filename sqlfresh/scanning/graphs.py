"""Builds the one graph of sources, dbt's nodes and views, in which each table is one node."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from sqlfresh.dialects.base.names import Table
from sqlfresh.lineage.graph import Graph, graph_of
from sqlfresh.model.lineage import Node, View
from sqlfresh.model.settings import Settings
from sqlfresh.reading.table_ids import Namespace, TableId, namespace_of, table_id
from sqlfresh.scanning.inventory import Inventory
from sqlfresh.scanning.snapshot import Snapshot

# Views, each with the namespace of the source that it is stored with.
Views = Mapping[TableId, tuple[View, Namespace]]


def known_views(
    inventory: Inventory, snapshot: Snapshot, changed: Mapping[str, tuple[View, ...]]
) -> Views:
    """Collect the stored views, and the `changed` ones by source name. The latest read wins."""
    stored = [
        (state.as_of, state.source_name, state.views)
        for state in snapshot.states.values()
        if state.views and not state.retired and state.source_name not in changed
    ]
    stored.sort(key=lambda entry: entry[0])
    views: dict[TableId, tuple[View, Namespace]] = {}
    for name, own in (*(entry[1:] for entry in stored), *changed.items()):
        if (source := inventory.sources.get(name)) and source.connection:
            namespace = namespace_of(source.connection)
            for view in own:
                table = TableId(namespace.server, *view.name)
                if view.digest or view.inputs or table not in views:  # another login may see more
                    views[table] = view, namespace
    return views


def table_ids(inventory: Inventory) -> Iterator[tuple[str, TableId]]:
    """Identify the table of each source that has one."""
    for name, source in inventory.sources.items():
        resolved = inventory.resolved.get(source.config_name)
        if table := table_id(source.place, resolved):
            yield name, table


def full_graph(
    settings: Settings, inventory: Inventory, views: Views, asked: Iterable[str] = ()
) -> Graph:
    """Build the graph. `asked` are names that may be tables which no scan has found yet."""
    renamed = inventory.node_names
    nodes = {}
    for node in settings.nodes:
        name, inputs = renamed.get(node.name, node.name), (renamed.get(n, n) for n in node.inputs)
        nodes[name] = replace(node, name=name, inputs=tuple(inputs)) if renamed else node
    if views or (nodes and inventory.from_config):
        in_dbt = {name: table for name, node in nodes.items() if (table := table_id(node.table))}
        names: defaultdict[TableId, list[str]] = defaultdict(list)
        for name, table in (dict(table_ids(inventory)) | in_dbt).items():
            names[table].append(name)
        _share_edges(nodes, {name: names[table] for name, table in in_dbt.items()})
        taken = {*nodes, *inventory.sources, *(entry.name for entry in settings.sources)}
        _add_views(nodes, names, views, taken)
    return graph_of(settings, inventory.sources.values(), nodes.values(), asked)


def _share_edges(nodes: dict[str, Node], on_same_table: Mapping[str, list[str]]) -> None:
    """Give a dbt node's edges to the other sources that measure its table in their own way."""
    others = {
        name: sources
        for name, names in on_same_table.items()
        if (sources := [other for other in names if other not in nodes])
    }
    for name, node in list(nodes.items()) if others else ():
        inputs = (*node.inputs, *(other for key in node.inputs for other in others.get(key, ())))
        nodes[name] = replace(node, inputs=inputs)
        for other in others.get(name, ()):
            nodes[other] = Node(
                name=other, kind="source", inputs=inputs, holds_data=node.holds_data
            )


def _add_views(
    nodes: dict[str, Node], names: dict[TableId, list[str]], views: Views, taken: set[str]
) -> None:
    """Give each view its inputs. One that nobody watches is a node only if it has some."""
    inputs = {
        table: [TableId(table.server, *name) for name in view.inputs]
        for table, (view, _) in views.items()
    }
    readers = defaultdict(list)
    for table, read in inputs.items():
        for other in read:
            readers[other].append(table)
    reached = list(names)
    for table in reached:  # grows during the loop
        for reader in readers.get(table, ()):
            if reader not in names:
                taken.add(name := _name_of(reader, views[reader][1], taken))
                names[reader], nodes[name] = [name], Node(name=name, kind="view")
                reached.append(reader)
    for table, (view, _) in views.items():
        read_names = [name for other in inputs[table] for name in names.get(other, ())]
        for name in names.get(table, ()):
            node = nodes.get(name) or Node(name=name, kind="source")
            if node.kind in ("source", "view"):  # dbt knows a model's inputs better
                own = (*node.inputs, *read_names)
                nodes[name] = replace(node, inputs=own, holds_data=view.materialized)


def _name_of(view: TableId, namespace: Namespace, taken: set[str]) -> str:
    """Name a view that is no source by its location, with `view:` in front if that is taken."""
    database = None if view.database == namespace.database else view.database
    name = namespace.dialect.location(Table(view.name, view.schema, database))
    while name in taken:
        name = f"view:{name}"
    return name
