"""Combines a dbt project with the config.

`scan` and `serve` call `with_dbt_sources`; `why` and `impact` call `settings_for_lineage`; and
`sqlfresh dbt` calls `prepare_run`, then `write_results` and `exit_code`. Throughout, `block` is the
config's `dbt:` block.
"""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlfresh.dbt.loading import DbtSources, load_sources
from sqlfresh.dbt.profiles import choose_target
from sqlfresh.dbt.sources_json import ArtifactStyle, freshness_json, sources_json
from sqlfresh.dbt.workspace import (
    Workspace,
    default_project_dir,
    open_workspace,
    parse_yaml,
    with_dbt_variables,
)
from sqlfresh.errors import ConfigError
from sqlfresh.lineage.graph import node_of
from sqlfresh.model.results import Report
from sqlfresh.model.settings import DbtProject, Settings, default_store
from sqlfresh.model.sources import Origin
from sqlfresh.util.files import write_atomically
from sqlfresh.util.frozen import frozen

Flags = Mapping[str, Any]  # command-line flags, named as DbtProject's fields


@frozen
class DbtRun:
    """One run of `sqlfresh dbt`, ready to scan."""

    settings: Settings
    loaded: DbtSources
    record: bool


def with_dbt_sources(settings: Settings) -> Settings:
    """Add the sources that the config's `dbt:` block selects, as if dbt ran in the project."""
    if not settings.dbt:
        return settings
    root = (settings.folder / settings.dbt.project_dir).resolve()
    workspace = open_workspace(replace(settings.dbt, project_dir=root), root)
    loaded = load_sources(workspace, settings, Origin("dbt_block"))
    origins = (Origin(), *_complete_origins(settings.dbt, loaded))
    return replace(_merge(settings, loaded), lists=origins)


def prepare_run(
    config: Settings | None,
    flags: Flags,
    *,
    state: Path | None,
    warn_error: bool | None,
    skipped_types: Collection[str] = (),
) -> DbtRun:
    """Load dbt's sources alone, to be scanned with the config's store, sinks and gate."""
    block = config.dbt if config else None
    workspace = _workspace(block, flags)
    if state:
        workspace = with_dbt_variables(workspace, STATE=str(state))
    other_target = _is_another_target(workspace, block)
    origin = _origin(workspace, block, flags, other_target=other_target)
    origin = Origin("dbt_selection") if skipped_types else origin
    loaded = load_sources(
        workspace, config or Settings(workspace.root), origin, skipped_types=skipped_types
    )
    settings = config or _without_config(loaded)
    gate, notices = settings.gate, (*settings.notices, *loaded.notices)
    if workspace.warn_error if warn_error is None else warn_error:
        gate = replace(gate, warning=True, volume=True)
    if other_target:
        notices += (
            f"Nothing was stored or sent, as the config's dbt: block watches another target than "
            f"'{loaded.origin.target}'.",
        )
    # The config's sources are not read, but they stay in the graph. Where `scan` too has dbt's
    # sources, both commands must make the same one source of a table.
    is_shared = block and block.project_dir.resolve() == workspace.root and not other_target
    settings = replace(
        settings,
        sources=loaded.sources,
        unread=settings.sources if is_shared else (),
        nodes=loaded.nodes if is_shared else (*map(node_of, settings.sources), *loaded.nodes),
        lists=_complete_origins(block, loaded),
        gate=gate,
        notices=notices,
        exact_times=True,
    )
    return DbtRun(settings, loaded, record=not other_target)


def settings_for_lineage(config: Settings | None, flags: Flags, name: str) -> Settings:
    """Return what `why` and `impact` work on: the config, a dbt project, or both.

    With a config that has no `dbt:` block, a dbt project is read only if the flags or `name` call
    for it.
    """
    in_project = (default_project_dir(Path.cwd()) / "dbt_project.yml").is_file()
    if not (config or in_project or _flag_values(flags)):
        raise ConfigError(
            "There is no sqlfresh.yml or dbt_project.yml here. Name one with -c or --project-dir."
        )
    if config and not (config.dbt or _flag_values(flags)):
        names = {source.name for source in config.sources}
        names |= {artifact.name for artifact in config.artifacts}
        if not in_project or name in names:
            return config
    block = config.dbt if config else None
    workspace = _workspace(block, flags)
    origin = _origin(workspace, block, flags, other_target=_is_another_target(workspace, block))
    loaded = load_sources(workspace, config or Settings(workspace.root), origin, for_lineage=True)
    return _merge(config or _without_config(loaded), loaded)


def write_results(
    report: Report, loaded: DbtSources, path: Path | None, style: ArtifactStyle | None
) -> None:
    """Write sources.json and, for dbt 2, freshness.json. By default the manifest sets the style."""
    style = style or ("v2" if loaded.is_dbt2 else "v1")
    folder, sources = loaded.workspace.target_path, sources_json(report, loaded, style)
    if style == "v2":
        write_atomically(
            folder / "freshness.json", json.dumps(freshness_json(report, loaded)) + "\n"
        )
    # After a run of models alone, dbt 2 leaves the last times of the sources in place.
    if style == "v1" or sources["results"] or path:
        write_atomically(path or folder / "sources.json", json.dumps(sources) + "\n")


def exit_code(report: Report) -> int:
    """Return dbt's code: 2 if the warehouse was never reached, 1 for any other failure."""
    nothing_read = report.summary["error"] == len(report.results)
    reasons = {result.reason for result in report.results}
    unreachable = report._login_failed or "connection" in reasons
    return 2 if nothing_read and unreachable else min(report.exit_code, 1)


def _complete_origins(block: DbtProject | None, loaded: DbtSources) -> tuple[Origin, ...]:
    """Return the origins whose sources were all loaded, so that a scan can retire missing ones.

    A block that names its target also retires the sources of its earlier targets. Otherwise
    DBT_TARGET may have chosen the target for this run alone, so other targets are left as they are.
    """
    if loaded.origin.kind == "dbt_selection":
        return ()
    names_target = loaded.origin.kind == "dbt_block" and block and block.target
    origin = Origin("dbt_block") if names_target else loaded.origin
    # A source that was scanned through --select can be retired only by loading the whole project.
    return (origin, replace(loaded.origin, kind="dbt_selection")) if loaded.complete else (origin,)


def _merge(config: Settings, loaded: DbtSources) -> Settings:
    return replace(
        config,
        sources=config.sources + loaded.sources,
        nodes=loaded.nodes,
        notices=config.notices + loaded.notices,
    )


def _without_config(loaded: DbtSources) -> Settings:
    """Return the settings of a project with no sqlfresh.yml."""
    return Settings(loaded.workspace.root, store=default_store(loaded.workspace.root))


def _flag_values(flags: Flags) -> dict[str, Any]:
    """Return the flags that were typed, as fields of a DbtProject."""
    given = {name: value for name, value in flags.items() if value not in (None, (), False)}
    for name in given.keys() & {"project_dir", "profiles_dir"}:
        given[name] = given[name].expanduser().absolute()
    if "vars" in given:
        given["vars"] = parse_yaml(given["vars"], "--vars")
    if given.pop("no_parse", False):
        given["parse"] = False
    return given


def _has_selection(flags: Flags) -> bool:
    return any(flags.get(name) for name in ("select", "exclude", "selector"))


def _workspace(block: DbtProject | None, flags: Flags) -> Workspace:
    """Open the project that the flags name. The config's `dbt:` block gives their defaults."""
    if block and _has_selection(flags):
        block = replace(block, select=(), exclude=(), selector=None)
    options = replace(block or DbtProject(default_project_dir(Path.cwd())), **_flag_values(flags))
    return open_workspace(options, options.project_dir if block else Path.cwd())


def _is_another_target(workspace: Workspace, block: DbtProject | None) -> bool:
    """Whether the flags choose another target or profile than the block's, in its project."""
    options = workspace.options
    if not block or block.project_dir.resolve() != workspace.root:
        return False
    if (options.profile, options.target) == (block.profile, block.target):
        return False
    chosen = choose_target(workspace)
    block_options = replace(options, profile=block.profile, target=block.target)
    try:
        configured = choose_target(replace(workspace, options=block_options))
    except ConfigError:  # the chosen target did load, so this must be a different one
        return True
    return (chosen.profile, chosen.name) != (configured.profile, configured.name)


def _origin(
    workspace: Workspace, block: DbtProject | None, flags: Flags, *, other_target: bool
) -> Origin:
    """Say whether this run covers the block's sources, a project with no block, or only a part."""
    if other_target or _has_selection(flags):
        return Origin("dbt_selection")
    return Origin("dbt_block" if block and block.project_dir.resolve() == workspace.root else "dbt")
