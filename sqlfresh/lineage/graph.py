"""Builds one graph from sources, dbt's nodes, views and artifacts. No traversal is recursive."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from sqlfresh.errors import ConfigError, NotFoundError
from sqlfresh.model.lineage import Affected, Node, NodeKind
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, Pattern, Source
from sqlfresh.util.batches import grouped
from sqlfresh.util.text import did_you_mean

_KIND_ORDER = {"exposure": 0, "artifact": 1}  # what people use is listed before what feeds it
_MAX_CYCLE_SHOWN = 12


class Graph:
    """Nodes by name, in topological order: each after its inputs. A cycle raises ConfigError."""

    def __init__(self, nodes: Mapping[str, Node], aliases: Mapping[str, str] = {}) -> None:
        self._aliases = aliases
        self.nodes = {name: nodes[name] for name in _inputs_first(nodes)}
        self.outputs: dict[str, list[str]] = {name: [] for name in self.nodes}
        for node in self.nodes.values():
            for name in node.inputs:
                self.outputs[name].append(node.name)

    def __getitem__(self, name: str) -> Node:
        name = self._aliases.get(name, name)
        if name not in self.nodes:
            hint = did_you_mean(name, [*self.nodes, *self._aliases])
            raise NotFoundError(f"No source, model, artifact or exposure is named '{name}'.{hint}")
        return self.nodes[name]

    def upstream(self, *names: str) -> list[Node]:
        """Return everything upstream of these names, nearest first."""
        inputs = (parent for name in names for parent in self[name].inputs)
        return [self.nodes[key] for key in _breadth_first(inputs, lambda k: self.nodes[k].inputs)]

    def downstream(self, name: str) -> list[Affected]:
        """Return everything downstream of `name`, in listing order."""
        start = self[name]
        starts = {start.name, *(key for key in start.inputs if self.nodes[key].pattern == name)}
        affected = self.reachable(starts) - starts
        nodes = (self.nodes[key] for key in self.listing_order if key in affected)
        return [Affected(name=node.name, kind=node.kind, owners=node.owners) for node in nodes]

    def reachable(self, names: Iterable[str]) -> set[str]:
        """Return these names, and those of everything downstream of them."""
        return set(_breadth_first(names, self.outputs.__getitem__))

    @cached_property
    def listing_order(self) -> list[str]:
        """The nodes that can be affected: exposures, artifacts, then the rest in build order."""
        nodes = (node for node in self.nodes.values() if node.inputs and node.kind != "pattern")
        return [node.name for node in sorted(nodes, key=lambda node: _KIND_ORDER.get(node.kind, 2))]


def graph_of(
    settings: Settings,
    sources: Iterable[Source] | None = None,
    nodes: Iterable[Node] | None = None,
    asked: Iterable[str] = (),
) -> Graph:
    """Build the graph of what is declared, or raise a ConfigError for a cycle or an unknown name.

    `sources` and `nodes` are what has been found, if anything has. They may close a cycle that
    nobody wrote, so that only loses an edge. `asked` are names that may be tables of patterns.
    """
    by_name = {node.name: node for node in (settings.nodes if nodes is None else nodes)}
    found = list(sources or ())
    declared = settings.sources + settings.unread
    entries: list[DeclaredSource | Source] = [
        e for e in declared if e.is_pattern or sources is None
    ]
    for source in entries + found:
        by_name[source.name] = node_of(source, by_name.get(source.name))
    aliases = {a: s.name for s in found for a in s.labels.aliases if a not in by_name}
    artifact_inputs = (name for artifact in settings.artifacts for name in artifact.sources)
    inputs = (name for node in by_name.values() for name in node.inputs)
    referenced = [name for name in (*asked, *inputs, *artifact_inputs) if name not in aliases]
    _add_tables_of_patterns(by_name, referenced)
    for artifact in settings.artifacts:
        name = f"artifact:{artifact.name}" if artifact.name in by_name else artifact.name
        # An unknown source is not an error here, because the artifact's status reports it.
        known = dict.fromkeys(key for key in artifact.sources if key in by_name or key in aliases)
        by_name[name] = Node(name=name, kind="artifact", inputs=tuple(known))
    for name, node in by_name.items():
        own = tuple(dict.fromkeys(aliases.get(key, key) for key in node.inputs))
        by_name[name] = node if own == node.inputs else replace(node, inputs=own)
    if problems := list(_unknown_names(by_name)):
        raise ConfigError("\n".join(problems))
    return Graph(by_name if sources is None else _without_cycles(by_name), aliases)


def node_of(source: DeclaredSource | Source, found: Node | None = None) -> Node:
    """Return a source's node, merged with the one that dbt or a view's definition gives it."""
    is_pattern = isinstance(source.place, Pattern)
    kind: NodeKind = "pattern" if is_pattern else "source"
    node = found or Node(name=source.name, kind=kind, holds_data=not is_pattern)
    return replace(
        node,
        inputs=tuple(dict.fromkeys((*node.inputs, *source.labels.depends_on))),
        owners=source.labels.owners or node.owners,
        pattern=source.discovered_by if isinstance(source, Source) else None,
    )


def _add_tables_of_patterns(nodes: dict[str, Node], referenced: Iterable[str]) -> None:
    """Make each pattern's tables its inputs."""
    patterns = {name: node for name, node in nodes.items() if node.kind == "pattern"}
    for name in referenced:
        # Only a scan can tell which tables a pattern has, so any name under it is accepted.
        if name not in nodes and (parent := _parent_pattern(name, patterns)):
            nodes[name] = replace(
                patterns[parent], name=name, kind="source", holds_data=True, pattern=parent
            )
    for pattern, tables in grouped(nodes.values(), lambda node: node.pattern).items():
        if pattern in patterns:
            nodes[pattern] = replace(patterns[pattern], inputs=tuple(node.name for node in tables))


def _without_cycles(nodes: dict[str, Node]) -> dict[str, Node]:
    """Drop each edge that leads back to a node on the path to it."""
    finished: dict[str, bool] = {}
    for start in nodes:
        path = [] if start in finished else [(start, iter(nodes[start].inputs))]
        while path:
            name, inputs = path[-1]
            finished[name] = False
            if (parent := next(inputs, None)) is None:
                finished[path.pop()[0]] = True
            elif parent not in finished:
                path.append((parent, iter(nodes[parent].inputs)))
            elif not finished[parent]:
                kept = tuple(key for key in nodes[name].inputs if key != parent)
                nodes[name] = replace(nodes[name], inputs=kept)
    return nodes


def _parent_pattern(name: str, patterns: Mapping[str, Node]) -> str | None:
    while name := name.rpartition(".")[0]:
        if name in patterns:
            return name
    return None


def _unknown_names(nodes: Mapping[str, Node]) -> Iterator[str]:
    unknown: dict[str, str] = {}
    for node in nodes.values():
        for name in node.inputs:
            if name not in nodes:
                unknown.setdefault(name, node.name)
    for name, dependent in list(unknown.items())[:10]:
        hint = did_you_mean(name, nodes)
        yield f"{dependent} has '{name}' in depends_on, but no source or model has that name.{hint}"


def _inputs_first(nodes: Mapping[str, Node]) -> list[str]:
    try:
        return list(TopologicalSorter({n: node.inputs for n, node in nodes.items()}).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        if len(cycle) > _MAX_CYCLE_SHOWN:
            cycle[_MAX_CYCLE_SHOWN - 2 : -1] = ["..."]
        raise ConfigError(
            f"depends_on makes a cycle: {' -> '.join(cycle)}. Remove one of these dependencies."
        ) from None


def _breadth_first(starts: Iterable[str], neighbours: Callable[[str], Sequence[str]]) -> list[str]:
    queue = list(dict.fromkeys(starts))
    visited = set(queue)
    for name in queue:  # grows during the loop
        for neighbour in neighbours(name):
            if neighbour not in visited:
                visited.add(neighbour)
                queue.append(neighbour)
    return queue
