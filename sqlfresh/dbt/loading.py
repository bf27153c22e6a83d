"""Loads the selected sources of a dbt project, and its graph."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from sqlfresh.dbt import executable, matching, selectors
from sqlfresh.dbt.data_test_checks import TestChecks
from sqlfresh.dbt.delegation import Delegate
from sqlfresh.dbt.logins import connection_for
from sqlfresh.dbt.manifest import Manifest, Resource
from sqlfresh.dbt.nodes import lineage_nodes
from sqlfresh.dbt.parsing import current_manifest
from sqlfresh.dbt.profiles import Target, choose_target
from sqlfresh.dbt.source_meta import with_source_meta
from sqlfresh.dbt.sources import Translator, source_names
from sqlfresh.dbt.staleness import models_fit
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.errors import ConfigError
from sqlfresh.model.lineage import Node
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, Origin
from sqlfresh.util.frozen import frozen


@frozen
class DbtSources:
    """The sources and lineage of a dbt project, and what is needed to write `sources.json`."""

    workspace: Workspace
    dbt_version: str
    is_dbt2: bool
    origin: Origin
    sources: tuple[DeclaredSource, ...]
    resources: Mapping[str, Resource]  # by the name of the source
    unchecked: tuple[str, ...]  # selected dbt sources that have no check, and are not read
    nodes: tuple[Node, ...]  # of the whole project, selected or not
    notices: tuple[str, ...]
    complete: bool  # nothing was selected or excluded, not even by a default selector


def load_sources(
    workspace: Workspace,
    config: Settings,
    origin: Origin,
    *,
    for_lineage: bool = False,
    skipped_types: Collection[str] = (),
) -> DbtSources:
    """Turn the selected dbt sources, and the selected models with a check, into our sources.

    `for_lineage` ignores the selection, and needs the manifest's models to be current too.
    `skipped_types` are resource types, such as `model`, to leave out of the selection.
    """
    target = choose_target(workspace)
    connection = connection_for(target, workspace)
    selector = selectors.EVERYTHING if for_lineage else selectors.requested(workspace, target)
    graph = for_lineage or selectors.follows_graph(selector)
    manifest = current_manifest(workspace, target, graph=graph, models=for_lineage)
    manifest = with_source_meta(manifest, workspace, target)
    selected = _selected(selector, manifest, workspace, target)
    if skipped_types:
        selected -= {node.id for node in manifest.nodes.values() if node.kind in skipped_types}
    tests = TestChecks(manifest, workspace, target, connection, selected)

    origin = replace(origin, target=target.name, project=manifest.project)
    nodes = (node for _, node in sorted(manifest.nodes.items()))
    candidates = [
        node for node in nodes if node.kind == "source" or node.declares_check or node.id in tests
    ]
    names = source_names(candidates)
    delegate = Delegate(workspace, target, manifest, connection)
    translator = Translator(
        workspace, target, manifest, connection, config.templates, origin, delegate, tests
    )
    sources, resources, unchecked, problems = [], {}, [], []
    for node in (node for node in candidates if node.id in selected):
        try:
            source = translator.source(node, names[node.id])
        except ConfigError as error:
            problems.append(str(error))
            continue
        if source:
            sources.append(source)
            resources[source.name] = node
        elif node.kind == "source" or node.keys:
            unchecked.append(names[node.id])
    if problems:
        raise ConfigError("\n".join(problems))
    if not (sources or for_lineage):
        everything = selector == selectors.EVERYTHING and not skipped_types
        raise ConfigError("\n".join([_why_empty(everything, len(unchecked)), *tests.notices()]))
    # If the manifest is for another target, its tables would give the wrong build times.
    can_read_models = not connection.problem and (for_lineage or models_fit(manifest, target))
    models_connection = connection if can_read_models else None
    return DbtSources(
        workspace,
        manifest.dbt_version,
        manifest.is_dbt2,
        origin,
        tuple(sources),
        resources,
        tuple(unchecked),
        lineage_nodes(manifest, names, config.sources, models_connection, workspace, connection),
        (*delegate.notices(), *tests.notices()),
        complete=selector == selectors.EVERYTHING and not skipped_types,
    )


def _selected(
    selector: selectors.Selector, manifest: Manifest, workspace: Workspace, target: Target
) -> set[str]:
    if not (method := matching.unknown_method(selector)):
        return matching.select(selector, manifest, workspace.root)
    if not (dbt := executable.find_dbt()):
        raise ConfigError(f"The selector method '{method}' needs dbt, which is not on the PATH.")
    return executable.list_selected(dbt, workspace, target)


def _why_empty(everything: bool, unchecked: int) -> str:
    if unchecked:
        return (
            f"No selected dbt source has a freshness check ({unchecked} selected). "
            "Give one warn_after or error_after."
        )
    if everything:
        return "The dbt project has no sources, and no model with a check."
    return (
        "The selection matches no dbt source. Name one as source:NAME or source:NAME.TABLE, "
        "or those that a model reads as +MODEL."
    )
