"""Parses dbt's selectors, from flags or from selectors.yml, and finds what they select."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from sqlfresh.dbt import templating
from sqlfresh.dbt.manifest import Manifest, Resource
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace, read_yaml
from sqlfresh.errors import ConfigError

UNLIMITED = 1_000_000

_METHODS = {"source", "fqn", "tag", "path", "file", "package", "config", "resource_type"}
_CRITERION = re.compile(r"(@)?(?:([0-9]{0,6})\+)?(?:([\w.]+):)?(.*?)(?:\+([0-9]{0,6}))?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Criterion:
    """`2+tag:x+`: a method, its value, and how many generations to add on each side."""

    method: str
    value: Any
    parents: int = 0
    children: int = 0
    parents_of_children: bool = False  # dbt's @


@dataclass(frozen=True, slots=True)
class Combination:
    """Several selectors joined. A difference is its first part without the others."""

    operator: Literal["union", "intersection", "difference"]
    parts: tuple["Selector", ...]


Selector = Criterion | Combination
Matcher = Callable[[Resource], bool]

EVERYTHING = Criterion("package", "*")


def requested(workspace: Workspace, target: Target) -> Selector:
    """Return the named selector, else the flags', else the default one, else everything."""
    options = workspace.options
    if not options.selector and (options.select or options.exclude):
        return from_flags(options.select, options.exclude)
    path = workspace.root / "selectors.yml"
    document = read_yaml(path) if path.is_file() else {}
    try:
        entries = templating.render(document, workspace.context(target=target.in_jinja))
        named = {entry["name"]: entry for entry in entries.get("selectors") or []}
        default = next((name for name, entry in named.items() if entry.get("default")), None)
        name = options.selector or default
        return EVERYTHING if name is None else _named(name, named)
    except (templating.RenderError, LookupError, TypeError, AttributeError, ValueError) as error:
        cause = f"an entry lacks {error}" if isinstance(error, KeyError) else error
        raise ConfigError(f"{path} can't be read: {cause}.") from None


def from_flags(select: Sequence[str], exclude: Sequence[str]) -> Selector:
    return Combination("difference", (_union(select) if select else EVERYTHING, _union(exclude)))


def criteria(selector: Selector) -> Iterator[Criterion]:
    if isinstance(selector, Criterion):
        yield selector
    else:
        for part in selector.parts:
            yield from criteria(part)


def follows_graph(selector: Selector) -> bool:
    return any(c.parents or c.children or c.parents_of_children for c in criteria(selector))


def _union(specs: Sequence[str]) -> Selector:
    words = " ".join(specs).split()
    parts = (Combination("intersection", tuple(map(_criterion, w.split(",")))) for w in words)
    return Combination("union", tuple(parts))


def _criterion(text: str) -> Criterion:
    found = _CRITERION.fullmatch(text)
    assert found  # every group is optional, and the value takes anything
    at, parents, method, value, children = found.groups()
    if at and children is not None:
        raise ConfigError(f"The selector '{text}' has both @ and a trailing +; use one of them.")
    if not method and "/" in value:
        method = "path"
    elif not method:
        method = "file" if value.lower().endswith((".sql", ".py", ".csv")) else "fqn"
    return Criterion(method, value, _depth(parents), _depth(children), bool(at))


def _depth(digits: object) -> int:
    return 0 if digits is None else int(str(digits) or UNLIMITED)


def _named(name: str, named: Mapping[str, Any]) -> Selector:
    if name not in named:
        known = ", ".join(map(str, named)) or "none"
        raise ConfigError(f"selectors.yml has no selector named '{name}'. It has: {known}.")
    others = {other: entry for other, entry in named.items() if other != name}  # so no cycles
    return _defined(named[name]["definition"], others)


def _defined(definition: Any, named: Mapping[str, Any]) -> Selector:
    if isinstance(definition, str):
        return _criterion(definition)
    kept: Selector
    if "union" in definition or "intersection" in definition:
        operator: Literal["union", "intersection"]
        operator = "union" if "union" in definition else "intersection"
        items = definition[operator]
        exclusions = [item for item in items if isinstance(item, dict) and "exclude" in item]
        parts = (_defined(item, named) for item in items if item not in exclusions)
        kept = Combination(operator, tuple(parts))
        dropped = [item for exclusion in exclusions for item in exclusion["exclude"]]
    elif len(definition) == 1:
        return Criterion(*next(iter(definition.items())))
    elif definition["method"] == "selector":
        return _named(definition["value"], named)
    else:
        parents, children = (
            _depth(definition.get(f"{side}_depth") or "") if definition.get(side) else 0
            for side in ("parents", "children")
        )
        at = bool(definition.get("childrens_parents"))
        kept = Criterion(definition["method"], definition["value"], parents, children, at)
        dropped = definition.get("exclude", [])
    return Combination("difference", (kept, *(_defined(item, named) for item in dropped)))


def unknown_method(selector: Selector) -> str | None:
    """The first method, such as `state`, that only dbt can resolve."""
    methods = (str(criterion.method).partition(".")[0] for criterion in criteria(selector))
    return next((method for method in methods if method not in _METHODS), None)


def select(selector: Selector, manifest: Manifest, root: Path) -> set[str]:
    parents = {node.id: node.parents for node in manifest.nodes.values()}
    children = defaultdict(list)
    for child, own in parents.items():
        for parent in own:
            children[parent].append(child)

    def resolve(part: Selector) -> set[str]:
        if isinstance(part, Criterion):
            matches = _matcher(part, manifest, root)
            named = {node.id for node in manifest.nodes.values() if matches(node)}
            found = _reach(named, parents, part.parents) | _reach(named, children, part.children)
            if part.parents_of_children:
                found |= _reach(_reach(named, children, UNLIMITED), parents, UNLIMITED)
            return found
        first, *others = [resolve(inner) for inner in part.parts] or [set()]
        if part.operator == "difference":
            return first.difference(*others)
        return first.union(*others) if part.operator == "union" else first.intersection(*others)

    return resolve(selector)


def _reach(start: set[str], edges: Mapping[str, Sequence[str]], depth: int) -> set[str]:
    reached, frontier = set(start), start
    while frontier and depth:
        frontier = {other for node in frontier for other in edges.get(node, ())} - reached
        reached |= frontier
        depth -= 1
    return reached


def _matcher(criterion: Criterion, manifest: Manifest, root: Path) -> Matcher:
    method, *keys = criterion.method.split(".")
    value = str(criterion.value)
    if method == "source":
        return _source_matcher(value)
    if method == "path":
        return _path_matcher(value, root)
    package = manifest.project if value == "this" else value
    matchers: dict[str, Matcher] = {
        "fqn": lambda node: _has_name(node, value),
        "tag": lambda node: any(fnmatch(tag, value) for tag in node.tags),
        "file": lambda node: _has_file_name(node, value),
        "package": lambda node: fnmatch(node.package, package),
        "config": lambda node: _has_config(node, keys, criterion.value),
        "resource_type": lambda node: node.kind == value,
    }
    return matchers[method]


def _source_matcher(value: str) -> Matcher:
    parts = value.split(".")
    if len(parts) > 3:
        raise ConfigError(f"'source:{value}' has too many parts; write [package.]source[.table].")
    patterns = ["*", *parts, "*"] if len(parts) == 1 else ["*", *parts][-3:]
    return lambda node: (
        node.source_name is not None
        and all(map(fnmatch, (node.package, node.source_name, node.name), patterns))
    )


def _path_matcher(value: str, root: Path) -> Matcher:
    try:
        paths = {PurePosixPath(path.relative_to(root).as_posix()) for path in root.glob(value)}
    except (ValueError, NotImplementedError, IndexError):
        raise ConfigError(f"'path:{value}' must be a path or glob inside the project.") from None
    return lambda node: (
        any(PurePosixPath(file) in paths for file in node.files)
        or any(not paths.isdisjoint(PurePosixPath(file).parents) for file in node.files[:1])
    )


def _has_file_name(node: Resource, pattern: str) -> bool:
    paths = map(PurePosixPath, node.files[:1])
    return any(fnmatch(path.name, pattern) or fnmatch(path.stem, pattern) for path in paths)


def _has_name(node: Resource, value: str) -> bool:
    """A model's name, or the start of its dotted path, with or without its package."""
    if node.kind == "source":
        return False
    wanted = value.split(".")
    if value == node.name or (node.version and node.fqn[-2:] == tuple(wanted[-2:])):
        return True
    if node.version and value == "_".join(node.fqn[-2:]):
        return True
    flat = ".".join(node.fqn).split(".")
    if not set(value) & set("*?[]"):
        return wanted in (flat[: len(wanted)], flat[1 : len(wanted) + 1])
    names = [".".join(parts) for parts in (flat, flat[1:]) if len(parts) >= len(wanted)]
    return any(fnmatch(name, value) for name in [*names, node.name])


def _has_config(node: Resource, keys: Sequence[str], wanted: Any) -> bool:
    value: Any = node.config
    for key in keys:
        if not isinstance(value, dict) or key not in value:
            return False
        value = value[key]
    return any(
        item == wanted or (isinstance(item, bool) and str(item).lower() == str(wanted).lower())
        for item in (value if isinstance(value, list) else [value])
    )
