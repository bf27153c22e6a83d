"""Restores a source's `meta.sqlfresh` under its tables' own, which hides it in dbt 2's manifest."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from sqlfresh.dbt import templating
from sqlfresh.dbt.manifest import Manifest, Resource
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace, mapping_at, read_yaml
from sqlfresh.errors import ConfigError


def with_source_meta(manifest: Manifest, workspace: Workspace, target: Target) -> Manifest:
    """Return the manifest with each table's keys laid over its source's, read from the YAML."""
    tables = [
        node for node in manifest.nodes.values() if node.kind == "source" and node.keys is not None
    ]
    if not (manifest.is_dbt2 and tables):
        return manifest
    roots = {package.setting("name"): package.root for package in workspace.packages()}

    @cache
    def keys_by_source(package: str, file: str) -> Mapping[str, Any]:
        context = workspace.context(package, target=target.in_jinja)
        entries = read_yaml(roots[package] / file)["sources"]
        return dict(templating.render([[e["name"], _keys(e)] for e in entries], context))

    def merged(table: Resource) -> Resource:
        try:
            inherited = keys_by_source(table.package, table.files[0])[str(table.source_name)]
        except (ConfigError, templating.RenderError, LookupError, TypeError) as error:
            cause = f"{error} is not there" if isinstance(error, KeyError) else error
            raise ConfigError(
                f"dbt 2's manifest leaves out the meta.sqlfresh of the source "
                f"'{table.source_name}', and it can't be read from {table.files[0]}: "
                f"{str(cause).rstrip('.')}."
            ) from None
        return (
            replace(table, keys=inherited | table.keys) if isinstance(table.keys, dict) else table
        )

    return replace(manifest, nodes={**manifest.nodes, **{node.id: merged(node) for node in tables}})


def _keys(source: Mapping[str, Any]) -> dict[str, Any]:
    return mapping_at(mapping_at(mapping_at(source, "config"), "meta"), "sqlfresh")
