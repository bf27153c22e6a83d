"""Loads the selected sources of a dbt project."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlfresh.dbt import executable, selectors
from sqlfresh.dbt.logins import connection_for
from sqlfresh.dbt.manifest import Manifest, Node
from sqlfresh.dbt.parsing import current_manifest
from sqlfresh.dbt.profiles import Target, choose_target
from sqlfresh.dbt.sources import Translator, source_names
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.errors import ConfigError
from sqlfresh.model.checks import Template
from sqlfresh.model.sources import DeclaredSource


@dataclass(frozen=True, slots=True)
class DbtSources:
    workspace: Workspace
    dbt_version: str
    sources: tuple[DeclaredSource, ...]
    nodes: Mapping[str, Node]  # by the name of the source
    unchecked: tuple[str, ...]  # selected dbt sources that have no check, and are not read


def load_sources(workspace: Workspace, templates: Mapping[str, Template]) -> DbtSources:
    target = choose_target(workspace)
    connection = connection_for(target, workspace)
    selector = selectors.requested(workspace, target)
    manifest = current_manifest(workspace, target, graph=selectors.follows_graph(selector))
    selected = _selected(selector, manifest, workspace, target)

    candidates = [n for _, n in sorted(manifest.nodes.items()) if n.kind == "source" or n.keys]
    names = source_names(candidates)
    translator = Translator(workspace, target, manifest, connection, templates)
    sources, nodes, unchecked, problems = [], {}, [], []
    for node in (node for node in candidates if node.id in selected):
        try:
            source = translator.source(node, names[node.id])
        except ConfigError as error:
            problems.append(str(error))
            continue
        if source:
            sources.append(source)
            nodes[source.name] = node
        else:
            unchecked.append(names[node.id])
    if problems:
        raise ConfigError("\n".join(problems))
    if not sources:
        raise ConfigError(_why_empty(selector, len(unchecked)))
    return DbtSources(workspace, manifest.dbt_version, tuple(sources), nodes, tuple(unchecked))


def _selected(
    selector: selectors.Selector, manifest: Manifest, workspace: Workspace, target: Target
) -> set[str]:
    if not (method := selectors.unknown_method(selector)):
        return selectors.select(selector, manifest, workspace.root)
    if not (dbt := executable.find_dbt()):
        raise ConfigError(f"The selector method '{method}' needs dbt, which is not on the PATH.")
    return executable.list_selected(dbt, workspace, target)


def _why_empty(selector: selectors.Selector, unchecked: int) -> str:
    if unchecked:
        return (
            f"No selected dbt source has a freshness check ({unchecked} selected). "
            "Give one warn_after or error_after."
        )
    if selector == selectors.EVERYTHING:
        return "The dbt project has no sources, and no model with a check under meta.sqlfresh."
    return (
        "The selection matches no dbt source. Name one as source:NAME or source:NAME.TABLE, "
        "or those that a model reads as +MODEL."
    )
