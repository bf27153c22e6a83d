"""Finds reasons why a manifest may be out of date, or may be for another target.

A manifest records neither its target nor the variables that it was made with. So we render each
source's table name again and compare it. Any other use of the target or of a variable means that
the manifest may be wrong.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sqlfresh.dbt import templating
from sqlfresh.dbt.data_tests import freshness_tests
from sqlfresh.dbt.manifest import Manifest
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace, mapping_at, parse_yaml
from sqlfresh.util.files import read_text
from sqlfresh.util.frozen import frozen

_USES_VARIABLES = re.compile(r"\b(?:env_)?var\s*\(|\{[{%][^}]{0,500}\btarget\b")
_SUFFIXES = (".sql", ".py", ".yml", ".yaml")
_FOLDERS = {
    "model-paths": "models",
    "snapshot-paths": "snapshots",
    "seed-paths": "seeds",
    "macro-paths": "macros",
    "analysis-paths": "analyses",
    "test-paths": "tests",
}
# Source keys that may use variables: we render them ourselves, or they don't affect freshness.
_SAFE_KEYS = {"database", "schema", "identifier", "loaded_at_query", "tables", "external"}
_SAFE_KEYS |= {"description", "columns", "tests", "data_tests", "loader"}


@frozen
class ProjectFile:
    package: str
    path: Path

    @property
    def is_yaml(self) -> bool:
        return self.path.suffix in {".yml", ".yaml"}


def project_files(workspace: Workspace) -> list[ProjectFile]:
    """Return every file of the project and its packages that can change the manifest."""
    return [file for package in workspace.packages() for file in _files_of(package)]


def _files_of(package: Workspace) -> list[ProjectFile]:
    root = package.root
    paths = {root / "dbt_project.yml", root / "vars.yml", root / ".dbtignore"}
    for key, default in _FOLDERS.items():
        folders = package.setting(key) or [default]
        for folder in folders if isinstance(folders, list) else [folders]:
            for parent, _, names in os.walk(root / str(folder)):
                paths.update(Path(parent, name) for name in names if name.endswith(_SUFFIXES))
    package_name = str(package.setting("name"))
    return [ProjectFile(package_name, path) for path in sorted(paths) if path.is_file()]


def staleness_reasons(
    manifest: Manifest,
    files: Sequence[ProjectFile],
    workspace: Workspace,
    target: Target,
    *,
    graph: bool,
) -> Iterator[str]:
    """Yield the reasons, cheapest first. Each completes the sentence "The manifest ..."."""
    if manifest.project != workspace.setting("name"):
        yield f"is of another project, '{manifest.project}'"
    if manifest.adapter != target.type:
        yield f"was made for {manifest.adapter}, but target '{target.name}' is {target.type}"
    yield from _changed_files(manifest, files, workspace)
    tested = freshness_tests(manifest) if workspace.options.tests else {}
    for node in manifest.nodes.values():
        if node.kind == "source" and not node.names_database and node.database != target.database:
            yield f"may be for another target: it puts {node.id} outside the target's database"
        elif node.kind != "source" and (node.declares_check or node.id in tested):
            yield f"may be for another target, in which {node.id} would be another table"
    for file in files:
        if (file.is_yaml or graph) and _USES_VARIABLES.search(text := read_text(file.path)):
            name = os.path.relpath(file.path, workspace.root)
            document = parse_yaml(text, name) if file.is_yaml else {}
            if graph or not _sources_match(document, file, manifest, workspace, target):
                yield f"may be for another target or other variables, on which {name} depends"


def models_fit(manifest: Manifest, target: Target) -> bool:
    """Whether each model is where dbt's default naming would put it for this target."""
    schema = target.keys.get("schema", "main")
    return all(
        node.database == (node.config.get("database") or target.database)
        and node.schema == "_".join(map(str, filter(None, (schema, node.config.get("schema")))))
        for node in manifest.nodes.values()
        if node.kind == "model" and node.relation
    )


def _changed_files(
    manifest: Manifest, files: Sequence[ProjectFile], workspace: Workspace
) -> Iterator[str]:
    for file in files:
        # ctime counts too, since `mv` and `cp -p` keep an old modification time.
        status = file.path.stat()
        if max(status.st_ctime, status.st_mtime) > manifest.generated_at.timestamp():
            yield f"is older than {os.path.relpath(file.path, workspace.root)}"
    packages = {file.package for file in files}
    project_nodes = (node for node in manifest.nodes.values() if node.package == manifest.project)
    for name in sorted({name for node in project_nodes for name in node.files}):
        if not (workspace.root / name).exists():
            yield f"describes {name}, which is gone"
    for node in manifest.nodes.values():
        if node.kind == "source" and node.package not in packages:
            yield f"describes the package '{node.package}', which is not installed"


def _sources_match(
    document: Mapping[str, Any],
    file: ProjectFile,
    manifest: Manifest,
    workspace: Workspace,
    target: Target,
) -> bool:
    """Whether the manifest has the file's sources as they would be rendered now."""
    sources = document.get("sources") or []
    if file.path.name == "dbt_project.yml":
        return not _USES_VARIABLES.search(repr(sources))
    context = workspace.context(file.package, target=target.in_jinja)
    try:
        for source in sources:
            for table in source.get("tables") or []:
                unique_id = f"source.{file.package}.{source['name']}.{table['name']}"
                if _uses_variables(source) or _uses_variables(table):
                    return False
                if unique_id in manifest.disabled:
                    continue
                node = manifest.nodes[unique_id]
                expected = [
                    source.get("database") or target.database,
                    source.get("schema") or source["name"],
                    table.get("identifier") or table["name"],
                ]
                recorded = [node.database, node.schema, node.identifier]
                if templating.render(expected, context) != recorded:
                    return False
    except (templating.RenderError, LookupError, TypeError, AttributeError):
        return False  # dbt can render more than we can, and gives better errors
    return True


def _uses_variables(entry: Mapping[str, Any]) -> bool:
    keys = {**entry, **mapping_at(entry, "config"), "config": None}
    return any(_USES_VARIABLES.search(str(keys[key])) for key in keys.keys() - _SAFE_KEYS)
