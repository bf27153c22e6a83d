"""Prints `why` as a tree, and `impact` as a table."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from click import style

from sqlfresh.model.lineage import Affected, Diagnosis, NodeStatus
from sqlfresh.render.table import echo_table
from sqlfresh.render.terminal import COLOURS, echo, echo_wrapped, screen_width, wrapped
from sqlfresh.render.words import label, minute
from sqlfresh.util.text import counted, notice, printable

_MAX_FULL_TREE = 20  # a tree with more nodes is folded
_MAX_PATHS = 8  # to nodes with a problem, in a folded tree
_MAX_CHAIN = 4  # a longer chain of single inputs is folded
_MAX_DEPTH = 24  # levels of indentation

# One line of the tree: ("node", name), ("repeat", name) or ("folded", the text to show).
Branch = tuple[str, str]


def show_why(diagnosis: Diagnosis, *, show_all: bool = False) -> None:
    nodes = {node.name: node for node in diagnosis.nodes}
    is_full = show_all or len(nodes) <= _MAX_FULL_TREE
    branches = _full_tree(diagnosis.name, nodes) if is_full else _folded_tree(diagnosis, nodes)
    echo("\n".join(_lines(diagnosis.name, branches, nodes)))
    echo()
    for sentence in _summary(diagnosis, nodes):
        echo_wrapped(sentence)


def show_impact(affected: Sequence[Affected]) -> None:
    rows = [(node.kind, node.name, ", ".join(node.owners) or None) for node in affected]
    echo_table(("Kind", "Name", "Owners"), rows)
    kinds = Counter(node.kind for node in affected)
    echo(f"\nDownstream: {', '.join(counted(count, kind) for kind, count in kinds.items())}.")


def _has_problem(node: NodeStatus) -> bool:
    return node.behind or node.freshness_status not in (None, "fresh", "unchecked")


def _full_tree(top: str, nodes: Mapping[str, NodeStatus]) -> dict[Branch, list[Branch]]:
    """Return every edge. A node's inputs are drawn once, under its shortest path from the top."""
    parents = _parents(top, nodes)
    return {
        ("node", name): [
            ("node" if parents[child] == name else "repeat", child) for child in node.inputs
        ]
        for name, node in nodes.items()
    }


def _folded_tree(
    diagnosis: Diagnosis, nodes: Mapping[str, NodeStatus]
) -> dict[Branch, list[Branch]]:
    """Return only the paths to nodes with a problem, causes first, and count what is left out."""
    top = diagnosis.name
    parents = _parents(top, nodes)
    problems = [name for name in parents if _has_problem(nodes[name])]
    drawn = {top}
    for name in list(dict.fromkeys([*diagnosis.causes, *problems]))[:_MAX_PATHS]:
        while name not in drawn:
            drawn.add(name)
            name = parents[name]
    children, hidden = defaultdict(list), defaultdict(list)
    hidden_under: dict[str, str] = {}
    for name, parent in list(parents.items())[1:]:
        if name in drawn:
            children[parent].append(name)
        else:
            hidden_under[name] = hidden_under.get(parent, parent)
            hidden[hidden_under[name]].append(name)

    branches: dict[Branch, list[Branch]] = {}
    queue = [top]
    for name in queue:  # grows during the loop
        below = branches["node", name] = [("node", child) for child in children[name]]
        chain, last = [], name
        while len(children[last]) == 1:
            last = children[last][0]
            chain.append(last)
        left_out = hidden[name]
        if len(chain) > _MAX_CHAIN:
            skipped = chain[:-1]
            left_out += [child for step in skipped for child in hidden[step]]
            below[:] = [("folded", f"through {_count(skipped, nodes)}, to {last}")]
            branches[below[0]] = [("node", last)]
            queue.append(last)
        else:
            queue += children[name]
        if left_out:
            below.append(("folded", _count(left_out, nodes)))
    return branches


def _count(names: Sequence[str], nodes: Mapping[str, NodeStatus]) -> str:
    problems = sum(_has_problem(nodes[name]) for name in names)
    return f"{len(names):,} more, {f'{problems:,}' if problems else 'none'} with a problem"


def _parents(top: str, nodes: Mapping[str, NodeStatus]) -> dict[str, str]:
    """Return each node's parent on a shortest path from the top, nearest nodes first."""
    parents, queue = {top: top}, [top]
    for name in queue:  # grows during the loop
        for child in nodes[name].inputs:
            if child not in parents:
                parents[child] = name
                queue.append(child)
    return parents


def _lines(
    top: str, branches: Mapping[Branch, Sequence[Branch]], nodes: Mapping[str, NodeStatus]
) -> Iterator[str]:
    width = screen_width()
    stack: list[tuple[Branch, str, str]] = [(("node", top), "", "")]
    while stack:
        branch, prefix, indent = stack.pop()
        (line_type, text), children = branch, branches.get(branch, ())
        if line_type == "folded":
            yield prefix + style(f"... {printable(text)}", dim=True)
        else:
            node = nodes[text]
            note = style("  (also drawn elsewhere)", dim=True) if line_type == "repeat" else ""
            yield prefix + _heading(node) + note
            if node.message and line_type == "node" and _has_problem(node):
                margin = indent + ("│   " if children else "    ")
                text_width = width and max(width - len(margin), 30)
                for line in wrapped(printable(node.message), text_width):
                    yield margin + style(line, dim=True)
        indent = indent[-4 * _MAX_DEPTH :]
        for index, child in reversed(list(enumerate(children))):
            last = index == len(children) - 1
            corner, rule = ("└── ", "    ") if last else ("├── ", "│   ")
            stack.append((child, indent + corner, indent + rule))


def _heading(node: NodeStatus) -> str:
    about: str = "view" if node.kind == "model" and not node.holds_data else node.kind
    about += f", owner {', '.join(node.owners)}" if node.owners else ""
    parts = [style(printable(node.name), bold=node.marked or None)]
    parts.append(style(printable(f"({about})"), dim=True))
    if status := node.freshness_status:
        word = label(status).upper() if status == "stale" else label(status)
        parts.append(style(word, fg=COLOURS[status]))
    if node.behind:
        parts.append(style("BEHIND", fg="red"))
    if node.modified_at:
        parts.append(style(f"{minute(node.modified_at)} UTC", dim=True))
    elif node.holds_data:
        parts.append(style("time unknown", dim=True))
    return "  ".join(parts)


def _summary(diagnosis: Diagnosis, nodes: Mapping[str, NodeStatus]) -> Iterable[str]:
    causes = diagnosis.causes
    unread = [node.name for node in nodes.values() if node.freshness_status == "error"]
    behind = [name for name in causes if nodes[name].behind]
    undated = [node for node in nodes.values() if node.holds_data and not node.modified_at]
    unjudged = [node.name for node in undated if not (node.freshness_status or node.failure)]
    failures = {node.name: node.failure for node in nodes.values() if node.failure}
    not_stale = (name for name in causes if nodes[name].freshness_status != "stale")
    short = [name for name in not_stale if nodes[name].volume_failed and name not in behind]
    yield from notice("Cause: {} went stale.", [n for n in causes if n not in (*behind, *short)])
    yield from notice("Cause: the volume check of {} failed.", short)
    yield from notice("Cause: {} must be rebuilt, to take in newer input.", behind)
    yield from notice("Could not read {}.", unread)
    if not causes and (marked := [node.name for node in nodes.values() if node.marked]):
        yield from notice("No cause was found, but look at {} as well.", marked)
    elif not causes:
        yield f"Nothing is {'known to be ' if undated else ''}stale or behind."
    yield from notice("Nothing tells when {} last changed, so that was not compared.", unjudged)
    yield from notice("Could not date {}.", list(failures))
    yield from list(failures.values())[:1]
