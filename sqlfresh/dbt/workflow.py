"""Joins a dbt project with the config, for each of the ways in which one is used.

`scan` and `serve` call `with_dbt_sources`; `why` and `impact` call `settings_for_lineage`; and
`sqlfresh dbt` calls `prepare_run`, then `write_results` and `exit_code`.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sqlfresh.dbt.loading import DbtSources, load_sources
from sqlfresh.dbt.profiles import choose_target
from sqlfresh.dbt.sources_json import ArtifactStyle, sources_json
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

Flags = Mapping[str, Any]  # of the command line, by the names of DbtProject's fields


@dataclass(frozen=True, slots=True)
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
    return replace(_joined(settings, loaded), lists=(Origin(), *_listed(settings.dbt, loaded)))


def prepare_run(
    config: Settings | None, flags: Flags, *, state: Path | None, warn_error: bool | None
) -> DbtRun:
    """Load dbt's sources alone, to be scanned with the config's store, sinks and gate."""
    block = config.dbt if config else None
    workspace = _workspace(block, flags)
    if state:
        workspace = with_dbt_variables(workspace, STATE=str(state))
    elsewhere = _is_another_target(workspace, block)
    origin = _origin(workspace, block, flags, elsewhere=elsewhere)
    loaded = load_sources(workspace, config or Settings(workspace.root), origin)
    settings = config or _without_config(loaded)
    gate, notices = settings.gate, (*settings.notices, *loaded.notices)
    if workspace.warn_error if warn_error is None else warn_error:
        gate = replace(gate, warning=True, volume=True)
    if elsewhere:
        notices += (
            f"Nothing was stored or sent, as the config's dbt: block watches another target than "
            f"'{loaded.origin.target}'.",
        )
    settings = replace(
        settings,
        sources=loaded.sources,
        # The config's sources are not read, but they stay in the graph.
        nodes=(*map(node_of, settings.sources), *loaded.nodes),
        lists=_listed(block, loaded),
        gate=gate,
        notices=notices,
    )
    return DbtRun(settings, loaded, record=not elsewhere)


def settings_for_lineage(config: Settings | None, flags: Flags, name: str) -> Settings:
    """Return what `why` and `impact` work on: the config, a dbt project, or both.

    With a config that has no `dbt:` block, a dbt project is read only if the flags or `name` call
    for it.
    """
    in_project = (default_project_dir(Path.cwd()) / "dbt_project.yml").is_file()
    if not (config or in_project or _given(flags)):
        raise ConfigError(
            "There is no sqlfresh.yml or dbt_project.yml here. Name one with -c or --project-dir."
        )
    if config and not (config.dbt or _given(flags)):
        own = {one.name for one in config.sources} | {one.name for one in config.artifacts}
        if not in_project or name in own:
            return config
    block = config.dbt if config else None
    workspace = _workspace(block, flags)
    origin = _origin(workspace, block, flags, elsewhere=_is_another_target(workspace, block))
    loaded = load_sources(workspace, config or Settings(workspace.root), origin, for_lineage=True)
    return _joined(config or _without_config(loaded), loaded)


def write_results(
    report: Report, loaded: DbtSources, path: Path | None, style: ArtifactStyle
) -> None:
    document = json.dumps(sources_json(report, loaded, style))
    write_atomically(path or loaded.workspace.target_path / "sources.json", document + "\n")


def exit_code(report: Report) -> int:
    """Return dbt's code: 2 if the warehouse was never reached, 1 for any other failure."""
    nothing_read = report.summary["error"] == len(report.results)
    unreached = report._login_failed or any(one.reason == "connection" for one in report.results)
    return 2 if nothing_read and unreached else min(report.exit_code, 1)


def _listed(block: DbtProject | None, loaded: DbtSources) -> tuple[Origin, ...]:
    """Return the origins whose sources were all loaded. A scan retires those that left them.

    A block that names its target also retires the sources of its earlier targets. Otherwise
    DBT_TARGET may have chosen the target for this run alone, so other targets are left as they are.
    """
    if loaded.origin.kind == "dbt_selection":
        return ()
    named = loaded.origin.kind == "dbt_block" and block and block.target
    own = Origin("dbt_block") if named else loaded.origin
    # Only the whole project shows that a source which flags once chose has left it.
    return (own, replace(loaded.origin, kind="dbt_selection")) if loaded.whole else (own,)


def _joined(config: Settings, loaded: DbtSources) -> Settings:
    if clashes := [source.name for source in config.sources if source.name in loaded.resources]:
        raise ConfigError(
            f"Both the config and the dbt project have a source named '{clashes[0]}'. "
            "Rename it in the config, or leave dbt's out with dbt.exclude."
        )
    return replace(
        config,
        sources=config.sources + loaded.sources,
        nodes=loaded.nodes,
        notices=config.notices + loaded.notices,
    )


def _without_config(loaded: DbtSources) -> Settings:
    """Return the settings of a project with no sqlfresh.yml, with a store only if it needs one."""
    root = loaded.workspace.root
    remembers = any(s.policy.learn or s.policy.volume or s.timing.group_by for s in loaded.sources)
    remembers |= any(source.timing.read_from == "changes" for source in loaded.sources)
    return Settings(root, store=default_store(root) if remembers else None)


def _given(flags: Flags) -> dict[str, Any]:
    """Return the flags that were typed, as fields of a DbtProject."""
    given = {name: value for name, value in flags.items() if value not in (None, (), False)}
    for name in given.keys() & {"project_dir", "profiles_dir"}:
        given[name] = given[name].expanduser().absolute()
    if "vars" in given:
        given["vars"] = parse_yaml(given["vars"], "--vars")
    if given.pop("no_parse", False):
        given["parse"] = False
    return given


def _selects(flags: Flags) -> bool:
    return any(flags.get(name) for name in ("select", "exclude", "selector"))


def _workspace(block: DbtProject | None, flags: Flags) -> Workspace:
    """Open the project that the flags name. The config's `dbt:` block gives their defaults."""
    if not block:
        here = Path.cwd()
        return open_workspace(replace(DbtProject(default_project_dir(here)), **_given(flags)), here)
    if _selects(flags):
        block = replace(block, select=(), exclude=(), selector=None)
    options = replace(block, **_given(flags))
    return open_workspace(options, options.project_dir)


def _is_another_target(workspace: Workspace, block: DbtProject | None) -> bool:
    """Whether the flags turn the block's project to another target or profile than its own."""
    asked = workspace.options
    if not block or block.project_dir.resolve() != workspace.root:
        return False
    if (asked.profile, asked.target) == (block.profile, block.target):
        return False
    chosen = choose_target(workspace)
    own = replace(asked, profile=block.profile, target=block.target)
    try:
        watched = choose_target(replace(workspace, options=own))
    except ConfigError:  # such as a password that this machine lacks, so it is not the chosen one
        return True
    return (chosen.profile, chosen.name) != (watched.profile, watched.name)


def _origin(
    workspace: Workspace, block: DbtProject | None, flags: Flags, *, elsewhere: bool
) -> Origin:
    """Say whether this run covers the block's sources, a project with no block, or only a part."""
    if elsewhere or _selects(flags):
        return Origin("dbt_selection")
    return Origin("dbt_block" if block and block.project_dir.resolve() == workspace.root else "dbt")
