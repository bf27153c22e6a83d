"""Joins dbt's nodes, `depends_on` and artifacts into one graph. No walk here is recursive."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from sqlfresh.errors import ConfigError, NotFoundError
from sqlfresh.model.lineage import Affected, Node
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource
from sqlfresh.util.text import did_you_mean

_FIRST = {"exposure": 0, "artifact": 1}  # what people look at is listed before what feeds it
_LONGEST_CYCLE_SHOWN = 12


class Graph:
    """Nodes by name, each after its inputs. A cycle is a ConfigError."""

    def __init__(self, nodes: Mapping[str, Node]) -> None:
        self.nodes = {name: nodes[name] for name in _inputs_first(nodes)}
        self.outputs: dict[str, list[str]] = {name: [] for name in self.nodes}
        for node in self.nodes.values():
            for name in node.inputs:
                self.outputs[name].append(node.name)

    def __getitem__(self, name: str) -> Node:
        if name not in self.nodes:
            hint = did_you_mean(name, self.nodes)
            raise NotFoundError(f"No source, model, artifact or exposure is named '{name}'.{hint}")
        return self.nodes[name]

    def upstream(self, name: str) -> list[Node]:
        """Return all that `name` is made from, nearest first."""
        found = _reach(self[name].inputs, self._inputs)
        return [self.nodes[one] for one in found]

    def downstream(self, name: str) -> list[Affected]:
        """Return all that is made from `name`: exposures, artifacts, then the rest as built."""
        node = self[name]
        tables = [t for t in node.inputs if node.kind == "pattern" and t.startswith(f"{name}.")]
        found = set(_reach([name, *tables], self.outputs)) - {name, *tables}
        nodes = (self.nodes[one] for one in self.listing_order if one in found)
        return [Affected(name=one.name, kind=one.kind, owners=one.owners) for one in nodes]

    @cached_property
    def listing_order(self) -> list[str]:
        """The names of all that can be affected, in the order in which they are listed."""
        made = (node for node in self.nodes.values() if node.inputs and node.kind != "pattern")
        return [node.name for node in sorted(made, key=lambda node: _FIRST.get(node.kind, 2))]

    @cached_property
    def _inputs(self) -> dict[str, Sequence[str]]:
        return {name: node.inputs for name, node in self.nodes.items()}


def graph_of(
    settings: Settings, discovered: Mapping[str, str] | None = None, asked: Iterable[str] = ()
) -> Graph:
    """Build the graph, or raise a ConfigError for a cycle or an unknown name.

    `discovered` gives the pattern of each table that `discover` has found. `asked` are further
    names that may be such tables.
    """
    nodes = {node.name: node for node in settings.nodes}
    for source in settings.sources:
        nodes[source.name] = node_of(source, nodes.get(source.name))
    feeding = (name for artifact in settings.artifacts for name in artifact.sources)
    named = [*asked, *(name for node in nodes.values() for name in node.inputs), *feeding]
    _add_tables_of_patterns(nodes, discovered or {}, named)
    for artifact in settings.artifacts:
        name = f"artifact:{artifact.name}" if artifact.name in nodes else artifact.name
        # An unknown source is no error here: the artifact reports it when it is asked about.
        inputs = tuple(dict.fromkeys(one for one in artifact.sources if one in nodes))
        nodes[name] = Node(name=name, kind="artifact", inputs=inputs)
    if problems := list(_unknown_names(nodes)):
        raise ConfigError("\n".join(problems))
    return Graph(nodes)


def node_of(source: DeclaredSource, known: Node | None = None) -> Node:
    """Return a source's node. `known` is what dbt says about it, if it is dbt's."""
    node = known or Node(
        name=source.name,
        kind="pattern" if source.is_pattern else "source",
        holds_data=not source.is_pattern,
    )
    inputs = tuple(dict.fromkeys((*node.inputs, *source.labels.depends_on)))
    return replace(node, inputs=inputs, owners=source.labels.owners or node.owners)


def _add_tables_of_patterns(
    nodes: dict[str, Node], discovered: Mapping[str, str], named: Iterable[str]
) -> None:
    """Give each table of a pattern a node. The pattern is then made from its tables."""
    patterns = {name: node for name, node in nodes.items() if node.kind == "pattern"}
    pattern_of = {table: of for table, of in discovered.items() if of in patterns}
    for name in named:
        # Only a scan can tell which tables a pattern has, so any name under it is let through.
        if name not in nodes and (of := _pattern_above(name, patterns)):
            pattern_of.setdefault(name, of)
    members = defaultdict(list)
    for table, of in pattern_of.items():
        nodes.setdefault(table, replace(patterns[of], name=table, kind="source", holds_data=True))
        members[of].append(table)
    for of, tables in members.items():
        nodes[of] = replace(patterns[of], inputs=tuple(tables))


def _pattern_above(name: str, patterns: Mapping[str, Node]) -> str | None:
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
    for name, user in list(unknown.items())[:10]:
        hint = did_you_mean(name, nodes)
        yield f"{user} has '{name}' in depends_on, but no source or model has that name.{hint}"


def _inputs_first(nodes: Mapping[str, Node]) -> list[str]:
    try:
        return list(TopologicalSorter({n: node.inputs for n, node in nodes.items()}).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        if len(cycle) > _LONGEST_CYCLE_SHOWN:
            cycle[_LONGEST_CYCLE_SHOWN - 2 : -1] = ["..."]
        raise ConfigError(
            f"depends_on makes a cycle: {' -> '.join(cycle)}. Remove one of these dependencies."
        ) from None


def _reach(start: Iterable[str], edges: Mapping[str, Sequence[str]]) -> list[str]:
    found = list(dict.fromkeys(start))
    seen = set(found)
    for name in found:  # grows as it is walked
        for other in edges[name]:
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found
