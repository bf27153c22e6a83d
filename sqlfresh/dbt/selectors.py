"""Parses dbt's selectors, from flags or from selectors.yml. `matching.py` applies them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from sqlfresh.dbt import templating
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace, read_yaml
from sqlfresh.errors import ConfigError
from sqlfresh.util.frozen import frozen

UNLIMITED = 1_000_000  # the depth of a `+` that has no number

_CRITERION = re.compile(r"(@)?(?:([0-9]{0,6})\+)?(?:([\w.]+):)?(.*?)(?:\+([0-9]{0,6}))?", re.DOTALL)


@frozen
class Criterion:
    """`2+tag:x+`: a method, its value, and how many generations to add on each side."""

    method: str
    value: Any
    parents: int = 0
    children: int = 0
    parents_of_children: bool = False  # dbt's @


@frozen
class Combination:
    """Several selectors joined. A difference is its first part without the others."""

    operator: Literal["union", "intersection", "difference"]
    parts: tuple["Selector", ...]


Selector = Criterion | Combination

EVERYTHING = Criterion("package", "*")


def requested(workspace: Workspace, target: Target) -> Selector:
    """Return the selector to use: --selector, else the flags, else the default, else everything."""
    options = workspace.options
    if not options.selector and (options.select or options.exclude):
        return from_flags(options.select, options.exclude)
    path = workspace.root / "selectors.yml"
    document = read_yaml(path) if path.is_file() else {}
    try:
        entries = templating.render(document, workspace.context(target=target.in_jinja))
        by_name = {entry["name"]: entry for entry in entries.get("selectors") or []}
        default = next((name for name, entry in by_name.items() if entry.get("default")), None)
        name = options.selector or default
        return EVERYTHING if name is None else _from_name(name, by_name)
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
    """Whether it has a `+` or an `@`, and so depends on what the models refer to."""
    parts = criteria(selector)
    return any(part.parents or part.children or part.parents_of_children for part in parts)


def _union(specs: Sequence[str]) -> Selector:
    """Parse flag values: spaces separate a union's parts, and commas an intersection's."""
    terms = (word.split(",") for word in " ".join(specs).split())
    parts = (Combination("intersection", tuple(map(_criterion, term))) for term in terms)
    return Combination("union", tuple(parts))


def _criterion(text: str) -> Criterion:
    match = _CRITERION.fullmatch(text)
    assert match  # every group is optional, and the value takes anything
    at, parents, method, value, children = match.groups()
    if at and children is not None:
        raise ConfigError(f"The selector '{text}' has both @ and a trailing +; use one of them.")
    if not method and "/" in value:
        method = "path"
    elif not method:
        method = "file" if value.lower().endswith((".sql", ".py", ".csv")) else "fqn"
    return Criterion(method, value, _depth(parents), _depth(children), bool(at))


def _depth(digits: object) -> int:
    return 0 if digits is None else int(str(digits) or UNLIMITED)


def _from_name(name: str, entries: Mapping[str, Any]) -> Selector:
    if name not in entries:
        names = ", ".join(map(str, entries)) or "none"
        raise ConfigError(f"selectors.yml has no selector named '{name}'. It has: {names}.")
    others = {other: entry for other, entry in entries.items() if other != name}  # prevents cycles
    return _definition(entries[name]["definition"], others)


def _definition(definition: Any, entries: Mapping[str, Any]) -> Selector:
    """Parse a `definition` of selectors.yml. It may refer to the selectors in `entries`."""
    if isinstance(definition, str):
        return _criterion(definition)
    included: Selector
    if "union" in definition or "intersection" in definition:
        operator: Literal["union", "intersection"]
        operator = "union" if "union" in definition else "intersection"
        items = definition[operator]
        exclusions = [item for item in items if isinstance(item, dict) and "exclude" in item]
        parts = (_definition(item, entries) for item in items if item not in exclusions)
        included = Combination(operator, tuple(parts))
        excluded = [item for exclusion in exclusions for item in exclusion["exclude"]]
    elif len(definition) == 1:
        return Criterion(*next(iter(definition.items())))
    elif definition["method"] == "selector":
        return _from_name(definition["value"], entries)
    else:
        parents, children = (
            _depth(definition.get(f"{side}_depth") or "") if definition.get(side) else 0
            for side in ("parents", "children")
        )
        at = bool(definition.get("childrens_parents"))
        included = Criterion(definition["method"], definition["value"], parents, children, at)
        excluded = definition.get("exclude", [])
    return Combination("difference", (included, *(_definition(item, entries) for item in excluded)))
