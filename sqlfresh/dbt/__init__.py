"""A dbt project's manifest and profile become sources; results become its sources.json."""

from dataclasses import replace

from sqlfresh.dbt.catalog import load_catalog
from sqlfresh.dbt.workspace import open_workspace
from sqlfresh.errors import ConfigError
from sqlfresh.model.settings import Settings


def with_dbt_sources(settings: Settings) -> Settings:
    """Add the sources that the config's `dbt:` block selects, as if dbt ran in the project."""
    if not settings.dbt:
        return settings
    root = (settings.folder / settings.dbt.project_dir).resolve()
    workspace = open_workspace(replace(settings.dbt, project_dir=root), root)
    catalog = load_catalog(workspace, settings.templates)
    if clashes := [source.name for source in settings.sources if source.name in catalog.nodes]:
        raise ConfigError(
            f"Both the config and the dbt project have a source named '{clashes[0]}'. "
            "Rename it in the config, or leave dbt's out with dbt.exclude."
        )
    return replace(settings, sources=settings.sources + catalog.sources)
