"""Picks one target out of profiles.yml, and renders it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlfresh.dbt import templating
from sqlfresh.dbt.workspace import Workspace, dbt_variable, mapping_at, read_yaml
from sqlfresh.dialects.base.names import duckdb_name
from sqlfresh.errors import ConfigError
from sqlfresh.util.secrets import is_secret

_ALIASES = {
    "catalog": "database",
    "dataset": "schema",
    "dbname": "database",
    "pass": "password",
    "project": "database",
}
_BIGQUERY_ALIASES = {"retries": "job_retries", "timeout_seconds": "job_execution_timeout_seconds"}


@dataclass(frozen=True)
class Target:
    """One output of a profile."""

    path: Path  # of profiles.yml
    profile: str
    name: str
    keys: Mapping[str, Any] = field(repr=False)  # rendered, with aliases resolved

    def __str__(self) -> str:
        return f"target '{self.name}' of profile '{self.profile}' in {self.path}"

    @property
    def type(self) -> str:
        return str(self.keys["type"])

    @property
    def database(self) -> str | None:
        """Return the database of a source that names none."""
        if self.type == "duckdb" and "database" not in self.keys:
            return duckdb_name(str(self.keys.get("path", ":memory:")))
        database = self.keys.get("database")
        if self.type == "databricks" and not database:
            settings = mapping_at(self.keys, "session_properties")
            database = settings.get("databricks.catalog", "hive_metastore")
        return None if database is None else str(database)

    @property
    def in_jinja(self) -> dict[str, Any]:
        """Return Jinja's `target`, without secrets."""
        public: dict[str, Any] = {
            key: value
            for key, value in self.keys.items()
            if not is_secret(key) and isinstance(value, str | int)
        }
        public |= {"database": self.database, "name": self.name, "profile_name": self.profile}
        aliases = {alias: public[key] for alias, key in _ALIASES.items() if key in public}
        return public | aliases | {"target_name": self.name}


def choose_target(workspace: Workspace) -> Target:
    """Choose the profile and target as dbt does: by flag, else variable, else the default."""
    options, environment = workspace.options, workspace.environment
    path = _profiles_path(workspace)
    profiles = {str(key): value for key, value in read_yaml(path).items() if key != "config"}

    profile = options.profile or dbt_variable(environment, "PROFILE")
    profile = profile or workspace.setting("profile")
    if not profile:
        raise ConfigError("dbt_project.yml names no profile. Add `profile:`, or pass --profile.")
    body = _pick(profiles, str(profile), f"{path} has no profile")

    name = options.target or dbt_variable(environment, "TARGET")
    name = name or str(_render("target", body.get("target", "default"), workspace, path))
    outputs = {str(key): value for key, value in mapping_at(body, "outputs").items()}
    output = _pick(outputs, name, f"The profile '{profile}' in {path} has no target")

    aliases = _ALIASES | (_BIGQUERY_ALIASES if output.get("type") == "bigquery" else {})
    keys = {
        aliases.get(key, str(key)): _render(key, value, workspace, path)
        for key, value in output.items()
    }
    given = {key: value for key, value in keys.items() if value is not None}
    target = Target(path, str(profile), name, given)
    if "type" not in given:
        raise ConfigError(f"The {target} has no `type`.")
    return target


def _profiles_path(workspace: Workspace) -> Path:
    given = workspace.options.profiles_dir or dbt_variable(workspace.environment, "PROFILES_DIR")
    folders = [Path(given).expanduser()] if given else [Path(), Path.home() / ".dbt"]
    paths = [workspace.folder / folder / "profiles.yml" for folder in folders]
    for path in paths:
        if path.is_file():
            return path
    raise ConfigError(
        f"There is no {' and no '.join(map(str, paths))}. Name the folder that holds profiles.yml "
        "with --profiles-dir (profiles_dir in sqlfresh.yml) or DBT_PROFILES_DIR."
    )


def _pick(choices: Mapping[str, Any], name: str, error_prefix: str) -> dict[str, Any]:
    if chosen := mapping_at(choices, name):
        return chosen
    others = ", ".join(other for other in choices if other != name) or "none"
    raise ConfigError(f"{error_prefix} named '{name}'. It has: {others}.")


def _render(key: str, value: Any, workspace: Workspace, path: Path) -> Any:
    if key in {"password", "pass"} and "var(" not in "".join(str(value).split()):
        return value  # a password may hold {{ or {# by chance
    context = {"env_var": templating.env_var(workspace.environment, secrets=True)}
    context["var"] = templating.var(workspace.options.vars, context)
    try:
        return templating.render(value, context)
    except templating.RenderError as error:
        raise ConfigError(f"{path}, '{key}': {error}.") from None
