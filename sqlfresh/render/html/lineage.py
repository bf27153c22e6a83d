"""Lists what lies upstream and downstream of a source, for its page."""

from collections.abc import Mapping, Sequence

from sqlfresh.lineage.graph import Graph
from sqlfresh.util.frozen import frozen


@frozen
class Relative:
    """Something that a source is made from, or that is made from it."""

    name: str
    kind: str
    owners: Sequence[str]
    through: str | None  # its neighbour on the way to the source, unless that is the source


def relatives(graph: Graph | None, name: str) -> tuple[list[Relative], list[Relative]]:
    """Return what is upstream, and what is downstream."""
    if graph is None or name not in graph.nodes:
        return [], []
    above = [node.name for node in graph.upstream(name)]
    below = [affected.name for affected in graph.downstream(name)]
    return (
        _listed(graph, name, {key: graph.outputs[key] for key in above}),
        _listed(graph, name, {key: graph.nodes[key].inputs for key in below}),
    )


def _listed(graph: Graph, name: str, neighbours: Mapping[str, Sequence[str]]) -> list[Relative]:
    listed = []
    for key, towards_source in neighbours.items():
        node = graph.nodes[key]
        kind = "materialized view" if node.kind == "view" and node.holds_data else node.kind
        between = (other for other in towards_source if other in neighbours)
        through = None if name in towards_source else next(between, None)
        listed.append(Relative(key, kind, node.owners, through))
    return listed
