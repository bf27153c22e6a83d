"""Prepares a scan of a dbt project, and finishes it as `dbt source freshness` would."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlfresh.dbt.loading import DbtSources, load_sources
from sqlfresh.dbt.sources_json import ArtifactStyle, sources_json
from sqlfresh.dbt.workspace import Workspace, default_project_dir, open_workspace
from sqlfresh.errors import ConfigError
from sqlfresh.model.results import Report, Result
from sqlfresh.model.settings import DbtProject, Settings, default_store
from sqlfresh.util.files import write_atomically


def with_dbt_sources(settings: Settings) -> Settings:
    """Add the sources that the config's `dbt:` block selects, as if dbt ran in the project."""
    if not settings.dbt:
        return settings
    root = (settings.folder / settings.dbt.project_dir).resolve()
    workspace = open_workspace(replace(settings.dbt, project_dir=root), root)
    loaded = load_sources(workspace, settings.templates)
    if clashes := [source.name for source in settings.sources if source.name in loaded.nodes]:
        raise ConfigError(
            f"Both the config and the dbt project have a source named '{clashes[0]}'. "
            "Rename it in the config, or leave dbt's out with dbt.exclude."
        )
    return replace(settings, sources=settings.sources + loaded.sources)


def workspace_for(block: DbtProject | None, flags: Mapping[str, Any]) -> Workspace:
    """Open the project that the flags name. The config's `dbt:` block gives their defaults."""
    given = {name: value for name, value in flags.items() if value not in (None, ())}
    for name in given.keys() & {"project_dir", "profiles_dir"}:
        given[name] = given[name].expanduser().absolute()
    if not block:
        here = Path.cwd()
        return open_workspace(replace(DbtProject(default_project_dir(here)), **given), here)
    if given.keys() & {"select", "exclude", "selector"}:
        block = replace(block, select=(), exclude=(), selector=None)
    options = replace(block, **given)
    return open_workspace(options, options.project_dir)


def settings_for(loaded: DbtSources, config: Settings | None, warn_error: bool | None) -> Settings:
    """Return settings that scan dbt's sources alone, with the config's store, sinks and gate."""
    root = loaded.workspace.root
    remembers = any(source.policy.learn or source.policy.volume for source in loaded.sources)
    settings = config or Settings(root, store=default_store(root) if remembers else None)
    gate = settings.gate
    if loaded.workspace.warn_error if warn_error is None else warn_error:
        gate = replace(gate, warning=True, volume=True)
    return replace(settings, sources=loaded.sources, gate=gate)


def is_partial(loaded: DbtSources, config: Settings | None) -> bool:
    """Whether the run may leave out sources that the store knows, which must not be retired."""
    options = loaded.workspace.options
    return any((config and config.sources, options.select, options.exclude, options.selector))


def write_results(
    report: Report, loaded: DbtSources, path: Path | None, style: ArtifactStyle
) -> None:
    document = json.dumps(sources_json(report, loaded, style))
    write_atomically(path or loaded.workspace.target_path / "sources.json", document + "\n")


def exit_code(report: Report) -> int:
    """Return dbt's code: 2 if the warehouse was never reached, 1 for any other failure."""
    nothing_read = report.summary["error"] == len(report.results)
    return 2 if nothing_read and any(map(_unreached, report.results)) else min(report.exit_code, 1)


def _unreached(result: Result) -> bool:
    # A refused login has the same reason as a refused table.
    refused = result.reason == "denied" and result.message.startswith("Could not connect to ")
    return refused or result.reason == "connection"
