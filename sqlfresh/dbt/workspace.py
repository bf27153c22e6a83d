"""Finds a dbt project, its profiles and its environment the way dbt does."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path
from typing import Any

import yaml
from dotenv import dotenv_values

from sqlfresh.dbt import templating
from sqlfresh.errors import ConfigError
from sqlfresh.model.settings import DbtProject
from sqlfresh.util.files import read_text


@dataclass(frozen=True)
class Workspace:
    """A dbt project, as seen from the folder that dbt would run in."""

    options: DbtProject
    folder: Path  # where to look for profiles.yml and .env; a profile's paths are relative to it
    environment: Mapping[str, str]
    project: Mapping[str, Any]  # dbt_project.yml, unrendered

    @property
    def root(self) -> Path:
        return self.options.project_dir

    @property
    def target_path(self) -> Path:
        given = self.options.target_path or dbt_variable(self.environment, "TARGET_PATH")
        return self.root / (given or self.setting("target-path", "target"))

    @property
    def warn_error(self) -> bool:
        declared = mapping_at(self.project, "flags").get("warn_error")
        value = dbt_variable(self.environment, "WARN_ERROR") or str(declared)
        return value.lower() in {"1", "true", "t", "yes", "y", "on"}

    def setting(self, key: str, default: Any = None) -> Any:
        """Return a key of dbt_project.yml, rendered."""
        try:
            return templating.render(self.project.get(key, default), self.context())
        except templating.RenderError as error:
            raise ConfigError(f"{self.root / 'dbt_project.yml'}, '{key}': {error}.") from None

    def packages(self) -> list["Workspace"]:
        """Return the project itself, and then each package that it has installed."""
        installed = self.root / self.setting("packages-install-path", "dbt_packages")
        return [self] + [
            replace(
                self,
                options=replace(self.options, project_dir=path.parent),
                project=read_yaml(path),
            )
            for path in sorted(installed.glob("*/dbt_project.yml"))
        ]

    def context(self, package: str | None = None, **names: Any) -> dict[str, Any]:
        """Return the names that Jinja may use in the files of `package`."""
        declared = mapping_at(self.project, "vars")
        variables = {**declared, **mapping_at(declared, package), **self.options.vars}
        context = {"env_var": templating.env_var(self.environment, secrets=False), **names}
        context["var"] = templating.var(variables, context)
        return context


def open_workspace(options: DbtProject, folder: Path) -> Workspace:
    root = (folder / options.project_dir).resolve()
    if not (root / "dbt_project.yml").is_file():
        raise ConfigError(
            f"There is no dbt_project.yml in {root}. Run from a dbt project, or name its folder "
            "with --project-dir (project_dir in sqlfresh.yml)."
        )
    project = read_yaml(root / "dbt_project.yml")
    return Workspace(replace(options, project_dir=root), folder, environment_at(folder), project)


def default_project_dir(folder: Path) -> Path:
    """Return DBT_PROJECT_DIR, else the nearest folder upwards that has a dbt_project.yml."""
    if configured := dbt_variable(environment_at(folder), "PROJECT_DIR"):
        return folder / configured
    return (_nearest(folder, "dbt_project.yml") or folder / "dbt_project.yml").parent


def environment_at(folder: Path) -> dict[str, str]:
    """Return the process's environment, with defaults from the nearest `.env` file."""
    if not (path := _nearest(folder, ".env")):
        return dict(os.environ)
    from_file = dotenv_values(stream=StringIO(read_text(path)))
    defaults = {name: value for name, value in from_file.items() if value is not None}
    return defaults | dict(os.environ)


def dbt_variable(environment: Mapping[str, str], name: str) -> str | None:
    return environment.get(f"DBT_ENGINE_{name}") or environment.get(f"DBT_{name}") or None


def with_dbt_variables(workspace: Workspace, **values: str) -> Workspace:
    """Set dbt options as environment variables, since dbt versions differ in where flags go."""
    prefixes = ("DBT_", "DBT_ENGINE_")
    variables = {prefix + name: value for name, value in values.items() for prefix in prefixes}
    return replace(workspace, environment={**workspace.environment, **variables})


def read_yaml(path: Path) -> dict[str, Any]:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, where: str) -> dict[str, Any]:
    """Parse YAML with PyYAML's rules, as dbt does. Errors never quote it, as it may be secret."""
    try:
        document = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ConfigError(f"{where}{line} is not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise ConfigError(f"{where} is not valid YAML: {error}.") from None
    if document is not None and not isinstance(document, dict):
        raise ConfigError(f"{where} must be a YAML mapping of keys to values.")
    return document or {}


def mapping_at(document: Mapping[Any, Any], key: str | None) -> dict[str, Any]:
    """Return the mapping under `key`, or an empty one if there is none."""
    value = document.get(key)
    return value if isinstance(value, dict) else {}


def _nearest(folder: Path, name: str) -> Path | None:
    paths = (parent / name for parent in (folder, *folder.parents))
    return next((path for path in paths if path.is_file()), None)
