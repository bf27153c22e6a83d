"""Turns a manifest into the nodes of the lineage graph."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any, cast

from sqlfresh.dbt.manifest import Manifest, Resource, names_in
from sqlfresh.dbt.sources import is_external, short_name
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.model.lineage import Node, NodeKind
from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Connection, DeclaredSource, Delegated, Source, TablePlace, Timing
from sqlfresh.util.instants import Clock, parse_instant

# If two nodes have the same name, the type that is listed first keeps it.
_NODE_TYPES: tuple[NodeKind, ...] = ("source", "model", "snapshot", "seed", "exposure")
_NOT_STORED = {"view", "ephemeral"}
_SELF_REFRESHING = {"dynamic_table", "streaming_table"}  # they change between dbt runs
_BUILDING_COMMANDS = {"run", "build", "seed", "snapshot", "retry"}


def lineage_nodes(
    manifest: Manifest,
    checked_names: Mapping[str, str],
    configured: Sequence[DeclaredSource],
    connection: Connection | None,
    workspace: Workspace,
    login: Connection | None,
) -> tuple[Node, ...]:
    """Return the project's sources, models, snapshots, seeds and exposures.

    `checked_names` has the names already given to sources, by unique id, and `configured` has the
    config's sources. Without a `connection`, no node's update time can be read. `login` leads
    to the target's server in any case, which tells the nodes' tables from others of their names.
    """
    names = _names(manifest, checked_names, configured)
    read_run_results = partial(_read_run_results, workspace.target_path / "run_results.json")

    def dated_by(resource: Resource) -> Iterator[TablePlace | Delegated]:
        if connection and resource.relation and not is_external(resource):
            yield TablePlace(connection, resource.relation)
            if resource.kind != "source" and _materialized(resource) not in _SELF_REFRESHING:
                yield Delegated(resource.relation, read_run_results)

    def node(resource: Resource) -> Node:
        keys = resource.keys if isinstance(resource.keys, dict) else {}
        holds_data = resource.kind != "exposure" and _materialized(resource) not in _NOT_STORED
        inputs = (*sorted(_inputs(resource, manifest, names)), *names_in(keys.get("depends_on")))
        return Node(
            name=names[resource.id],
            kind=cast(NodeKind, resource.kind),
            inputs=tuple(dict.fromkeys(inputs)),
            owners=names_in(keys.get("owner")) or resource.owners,
            holds_data=holds_data,
            table=TablePlace(login, resource.relation) if login and resource.relation else None,
            dated_by=tuple(dated_by(resource)) if holds_data else (),
            timing=_timing(resource),
        )

    return tuple(node(resource) for resource in _lineage_resources(manifest))


def _lineage_resources(manifest: Manifest) -> list[Resource]:
    """Return the resources that become nodes, in the order of `_NODE_TYPES`."""
    resources = manifest.nodes.values()
    return [resource for kind in _NODE_TYPES for resource in resources if resource.kind == kind]


def _names(
    manifest: Manifest, checked_names: Mapping[str, str], configured: Sequence[DeclaredSource]
) -> dict[str, str]:
    """Give each node its short name if that is free, else one such as `exposure:sales`."""
    names = dict(checked_names)
    taken = set(names.values())
    locations = {source.name: source.location for source in configured}
    unnamed = [node for node in _lineage_resources(manifest) if node.id not in names]
    project = manifest.project
    unnamed.sort(key=lambda node: (_NODE_TYPES.index(node.kind), node.package != project, node.id))
    for resource in unnamed:
        short = short_name(resource)
        in_project = resource.package == project
        qualified = f"{resource.kind}:{short}" if in_project else f"{resource.package}.{short}"
        # A configured source with a model's name is that model only if it has the same table.
        free = short not in locations or _is_same_table(locations[short], resource)
        choices = (short, qualified) if free else (qualified,)
        names[resource.id] = next((name for name in choices if name not in taken), resource.id)
        taken.add(names[resource.id])
    return names


def _is_same_table(location: str | None, resource: Resource) -> bool:
    suffix, table = (re.sub(r'["`]', "", f".{name}") for name in (location, resource.relation))
    return bool(location and resource.relation) and table.lower().endswith(suffix.lower())


def _inputs(resource: Resource, manifest: Manifest, names: Mapping[str, str]) -> Iterator[str]:
    """Yield the names of its parents, looking through metrics, semantic models and functions."""
    parents, visited = list(resource.parents), {resource.id}
    for parent in parents:  # grows as it is walked
        if parent not in visited:
            visited.add(parent)
            if parent in names:
                yield names[parent]
            elif parent in manifest.nodes:
                parents += manifest.nodes[parent].parents


def _materialized(resource: Resource) -> Any:
    return resource.config.get("materialized") if resource.kind == "model" else None


def _timing(resource: Resource) -> Timing:
    """Return how to read an unchecked node's time: by `loaded_at_field`, else from metadata."""
    if field := resource.freshness.loaded_at_field:
        keys = {"time_expression": "loaded_at_field", "time_filter": "filter"}
        return Timing(time_expression=field, time_filter=resource.freshness.filter, key_names=keys)
    return Timing(read_from="metadata")


def _read_run_results(
    path: Path, sources: Sequence[Source], clock: Clock, _: Event
) -> dict[str, Reading]:
    """Read when each table was built from run_results.json. Only `why` asks for this."""
    now = clock()
    try:
        built_at = dict(_builds(json.loads(path.read_bytes())))
    except FileNotFoundError:
        built_at = {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        failure = Reading(now, reason="bad_value", detail=f"{path} can't be read ({error}).")
        return {source.name: failure for source in sources}
    readings = {table: Reading(now, "file", time) for table, time in built_at.items()}
    unknown = Reading(now, reason="no_time_source")
    return {source.name: readings.get(source.location, unknown) for source in sources}


def _builds(document: Mapping[str, Any]) -> Iterator[tuple[str | None, datetime]]:
    """Yield each built table with its build's start time, since it holds no later data.

    Tables are keyed by their full names, since the last command may have been for another target.
    """
    command = document.get("args") or {}
    if command.get("which") in _BUILDING_COMMANDS and not command.get("empty"):
        for result in document["results"]:
            for step in result["timing"] if result["status"] == "success" else ():
                if step["name"] == "execute":
                    yield result.get("relation_name"), parse_instant(step["started_at"])
