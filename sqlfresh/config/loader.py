"""Finds a config file and loads it into Settings, section by section."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlfresh.config import keys
from sqlfresh.config.alerts import MaintenanceKeys, SinkKeys, build_maintenance, build_sinks
from sqlfresh.config.document import fill_variables, parse_document
from sqlfresh.config.problems import KeyPath, Problems, did_you_mean
from sqlfresh.config.sources import SourceError, build_check, build_connection, build_source
from sqlfresh.config.unused import warn_of_unused
from sqlfresh.config.validation import unknown_key, validated
from sqlfresh.config.values import Duration, Text
from sqlfresh.errors import ConfigError
from sqlfresh.model.checks import Gate, Template
from sqlfresh.model.settings import ApiKey, Artifact, DbtProject, Settings, default_store
from sqlfresh.model.sources import Connection, DeclaredSource, TablePlace
from sqlfresh.util.files import read_text
from sqlfresh.util.links import is_dashboard_url
from sqlfresh.util.urls import parse_url

CONFIG_NAMES = ("sqlfresh.yml", "sqlfresh.yaml")

_FORMS: dict[type, str] = {list: "a list, with a dash before each item", dict: "a mapping of names"}


def find_config(path: str | os.PathLike[str] | None = None) -> Path:
    """Return `path`, else SQLFRESH_CONFIG, else the config file in the current folder."""
    if given := path or os.environ.get("SQLFRESH_CONFIG"):
        return Path(given).expanduser()
    files = [Path(name) for name in CONFIG_NAMES if Path(name).exists()]
    if len(files) > 1:
        raise ConfigError("Both sqlfresh.yml and sqlfresh.yaml are here; choose one with -c.")
    if not files:
        raise ConfigError(
            "There is no sqlfresh.yml in this folder. Name one with -c, write one with "
            "`sqlfresh init URL`, or look around with `sqlfresh demo`."
        )
    return files[0]


# In these sections, an unset variable is an error only when its entry is used. The number is the
# length of an entry's path, as in ("server", "api_keys", 0).
_DEFERRED = {"connections": 2, "sinks": 2, "server": 3, "store": 1}


def load_settings(
    path: str | os.PathLike[str] | None = None, *, ignore_unknown: bool = False
) -> Settings:
    file = find_config(path)
    problems = Problems(str(file), ignore_unknown=ignore_unknown)
    unset: dict[KeyPath, str] = {}
    document = fill_variables(parse_document(read_text(file), problems), unset)
    problems.document = document
    if not isinstance(document, dict):
        problems.add_at(1, "this must be a mapping, with keys such as connections and sources")
        problems.raise_any()
    loader = _Loader(document, file.absolute().parent, problems, unset)
    settings = loader.settings()
    problems.raise_any()
    warn_of_unused(settings, loader.source_keys, document, problems)
    return replace(settings, file=file.absolute(), notices=tuple(problems.warnings))


class _Loader:
    """Builds Settings from a parsed document, and adds each error that it finds to `problems`."""

    def __init__(
        self, document: dict[str, Any], folder: Path, problems: Problems, unset: dict[KeyPath, str]
    ) -> None:
        self._document, self._folder, self._problems = document, folder, problems
        self._unset = unset
        self.source_keys: dict[str, Any] = {}  # the keys that each source sets, by its name
        self._unusable: dict[KeyPath, str] = {}  # the error of each entry with an unset variable
        self._invalid: set[KeyPath] = set()  # a reference to one of these is no second error

    def settings(self) -> Settings:
        for key in self._document.keys() - keys.FileKeys.__annotations__:
            if not key.startswith("x-") and not self._problems.ignore_unknown:
                self._problems.add((key,), unknown_key(key, keys.FileKeys))
        for path, message in self._unset.items():
            if length := _DEFERRED.get(str(path[0])):
                self._unusable[path[:length]] = self._problems.describe(path, message)
        templates = dict(self._templates())
        sources = tuple(self._sources(dict(self._connections()), templates))
        governance = self._section("governance", keys.GovernanceKeys) or {}
        retention = self._section("retention", Duration)
        server = self._section("server", keys.ServerKeys) or {}
        sinks = self._entries("sinks", list, SinkKeys)
        maintenance = self._entries("maintenance", list, MaintenanceKeys)
        settings = Settings(
            folder=self._folder,
            sources=sources,
            templates=templates,
            gate=Gate(
                stale=governance.get("require_freshness", False),
                not_asserted=governance.get("require_asserted", False),
                unchecked=governance.get("require_checked", False),
                volume=governance.get("require_volume", False),
            ),
            store=self._store(),
            store_problem=self._unusable.get(("store",)),
            sinks=tuple(build_sinks(sinks, self._folder, self._problems, self._unusable)),
            maintenance=tuple(build_maintenance(maintenance, self._problems)),
            scan_every=self._section("scan_every", Duration),
            artifacts=tuple(self._artifacts(sources)),
            api_keys=tuple(self._api_keys(server)),
            dashboard_url=self._dashboard_url(server.get("url")),
            dbt=self._dbt(),
            **({"retention": retention} if retention else {}),
        )
        # This comes last, when validation has removed the keys that --ignore-unknown skips.
        for path, message in self._unset.items():
            if path[0] in keys.FileKeys.__annotations__.keys() - _DEFERRED and self._has_path(path):
                self._problems.add(path, message)
        return settings

    def _has_path(self, path: KeyPath) -> bool:
        node: Any = self._document
        for key in path:
            if isinstance(node, dict) and key not in node:
                return False
            node = node[key]
        return True

    def _section(self, name: str, schema: Any) -> Any:
        value = self._document.get(name)
        return None if value is None else validated(schema, value, (name,), self._problems)

    def _entries(self, name: str, container: type, schema: type) -> Iterator[tuple[KeyPath, Any]]:
        """Yield each valid entry of a section. Each is validated alone, so all errors show."""
        section: Any = self._document.get(name) or container()
        if not issubclass(type(section), container):
            self._problems.add((name,), f"must be {_FORMS[container]}")
            return
        for key, value in section.items() if container is dict else enumerate(section):
            if (entry := validated(schema, value, (name, key), self._problems)) is not None:
                yield (name, key), entry
            else:
                self._invalid.add((name, key))

    def _connections(self) -> Iterator[tuple[str, Connection]]:
        for path, entry in self._entries("connections", dict, keys.ConnectionKeys):
            name = str(path[1])
            try:
                yield name, build_connection(name, entry, self._folder, self._unusable.get(path))
            except ValueError as error:
                self._problems.add(path, str(error))
                self._invalid.add(path)
        # A placeholder, so that its sources don't also report a missing connection.
        for section, key in self._invalid:
            if section == "connections":
                yield str(key), Connection(str(key), "")

    def _templates(self) -> Iterator[tuple[str, Template]]:
        for path, entry in self._entries("templates", dict, keys.TemplateKeys):
            try:
                build_check(entry, {})
                yield str(path[1]), Template(**entry)
            except SourceError as error:
                self._problems.add((*path, *error.path[1:]), str(error))
                self._invalid.add(path)

    def _sources(
        self, connections: Mapping[str, Connection], templates: Mapping[str, Template]
    ) -> Iterator[DeclaredSource]:
        defaults = self._section("defaults", keys.DefaultKeys)
        defaults_invalid = defaults is None and self._document.get("defaults") is not None
        cache: dict[str, DeclaredSource] = {}
        for path, entry in self._named_entries("sources", keys.SourceKeys):
            self.source_keys[entry["name"]] = entry
            template = (entry.get("freshness") or {}).get("template")
            if defaults_invalid or ("templates", template) in self._invalid:
                continue
            # Most tables differ only in name and location, so the rest is built once and shared.
            cache_key = repr({**entry, "name": "", "location": "location" in entry})
            if (cached := cache.get(cache_key)) and isinstance(cached.place, TablePlace):
                place = TablePlace(cached.place.connection, entry.get("location", cached.location))
                yield replace(cached, name=entry["name"], place=place)
                continue
            try:
                cache[cache_key] = build_source(
                    entry, defaults or {}, connections, templates, self._folder
                )
                yield cache[cache_key]
            except SourceError as error:
                inherited = error.path and error.path[0] in (defaults or {}).keys() - entry.keys()
                self._problems.add(
                    (*(("defaults",) if inherited else path), *error.path), str(error)
                )

    def _named_entries(self, section: str, schema: type) -> Iterator[tuple[KeyPath, Any]]:
        first_paths: dict[str, KeyPath] = {}
        for path, entry in self._entries(section, list, schema):
            if (first := first_paths.setdefault(entry["name"], path)) != path:
                line = self._problems.line_of(first)
                self._problems.add((*path, "name"), f"is taken; see line {line}")
            yield path, entry

    def _store(self) -> str | None:
        if "store" not in self._document:
            return default_store(self._folder)
        url: str | None = self._section("store", Text)
        if url is None or url.lower() == "none":
            return None
        if ("store",) in self._unusable:
            return url
        try:
            parsed = parse_url(url)
        except ValueError as error:
            self._problems.add(("store",), f"{error}; `none` turns history off")
            return None
        if parsed.backend == "sqlite" and parsed.database:
            return f"sqlite:///{self._path(url.partition(':///')[2])}"
        if parsed.backend not in ("postgres", "postgresql"):
            self._problems.add(("store",), "must be a SQLite file or a PostgreSQL database")
        return url

    def _artifacts(self, sources: tuple[DeclaredSource, ...]) -> Iterator[Artifact]:
        entries = self._document.get("sources")
        entries = entries if isinstance(entries, list) else []
        declared = {str(entry.get("name")) for entry in entries if isinstance(entry, dict)}
        prefixes = tuple(f"{source.name}." for source in sources if source.is_pattern)
        has_dbt = "dbt" in self._document  # its sources are not known yet
        for path, entry in self._named_entries("artifacts", keys.ArtifactKeys):
            if not entry["sources"]:
                self._problems.add((*path, "sources"), "needs at least one source")
            for name in entry["sources"]:
                if not (has_dbt or name in declared or name.startswith(prefixes)):
                    hint = did_you_mean(name, declared)
                    self._problems.add((*path, "sources"), f"there is no source '{name}'{hint}")
            yield Artifact(**entry)

    def _dashboard_url(self, url: str | None) -> str | None:
        path = ("server", "url")
        if path in self._unset:
            self._problems.add(path, self._unset[path])
        elif url and not is_dashboard_url(url):
            hint = "with no login, ? or #, such as https://freshness.example.com"
            self._problems.add(path, f"must be the dashboard's address, {hint}")
        return url

    def _api_keys(self, server: Mapping[str, Any]) -> Iterator[ApiKey]:
        for index, entry in enumerate(server.get("api_keys", ())):
            yield ApiKey(**entry, problem=self._unusable.get(("server", "api_keys", index)))

    def _dbt(self) -> DbtProject | None:
        if (entry := self._section("dbt", keys.DbtKeys)) is None:
            return None
        for key in entry.keys() & {"project_dir", "profiles_dir"}:
            entry[key] = self._path(entry[key])
        if "target_path" in entry:
            entry["target_path"] = Path(entry["target_path"])  # relative to the project, as in dbt
        return DbtProject(**entry)

    def _path(self, written: str) -> Path:
        return self._folder / Path(written).expanduser()
