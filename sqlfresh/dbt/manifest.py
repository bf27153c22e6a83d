"""Reads the parts of dbt's manifest.json that freshness checks and lineage need."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlfresh.errors import ConfigError
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import parse_instant

MIN_SCHEMA_VERSION = 11  # written by dbt 1.7
PERIODS = {name: timedelta(**{f"{name}s": 1}) for name in ("day", "hour", "minute", "second")}

_SECTIONS = "sources nodes exposures metrics semantic_models saved_queries unit_tests functions"


@frozen
class FreshnessKeys:
    """The freshness settings of a source or, in dbt 2, of a model."""

    warn_after: timedelta | None = None
    error_after: timedelta | None = None
    periods: tuple[str | None, str | None] = (None, None)  # the units those two were written in
    filter: str | None = None
    loaded_at_field: str | None = None
    loaded_at_query: str | None = None  # still Jinja

    @property
    def has_limit(self) -> bool:
        return self.warn_after is not None or self.error_after is not None


@frozen
class GenericTest:
    """One use of a generic data test, such as `dbt_utils.recency`."""

    package: str | None  # that defines the test
    name: str
    arguments: Mapping[str, Any]  # still Jinja
    tested: str  # the unique id of the model or source


@frozen
class Resource:
    """A source, a model, or anything else that a selector can name."""

    id: str
    kind: str  # dbt's resource type
    package: str
    name: str
    source_name: str | None
    version: str | None
    latest_version: str | None
    fqn: tuple[str, ...]
    files: tuple[str, ...]  # where it is defined, then the YAML file that describes it
    tags: tuple[str, ...]
    parents: tuple[str, ...]
    config: Mapping[str, Any]
    database: str | None
    schema: str | None
    identifier: str | None
    names_database: bool  # False if the database is the target's, or the manifest doesn't say
    relation: str | None
    freshness: FreshnessKeys
    keys: Any  # meta.sqlfresh, as the user wrote it
    owners: tuple[str, ...]
    test: GenericTest | None

    @property
    def declares_check(self) -> bool:
        return bool(self.keys) or self.freshness.has_limit


@frozen
class Manifest:
    project: str
    adapter: str
    dbt_version: str
    generated_at: datetime
    nodes: Mapping[str, Resource]
    disabled: frozenset[str]
    macros: frozenset[tuple[str, str]]  # the package and the name of each

    @property
    def is_dbt2(self) -> bool:
        return not self.dbt_version.startswith("1.")


def read_manifest(path: Path) -> Manifest:
    """Read manifest.json. Error messages have no full stop, so that callers can extend them."""
    try:
        document = json.loads(path.read_bytes())
    except FileNotFoundError:
        raise ConfigError(f"{path} does not exist") from None
    except OSError as error:
        raise ConfigError(f"{path} can't be read ({error.strerror})") from None
    except (ValueError, RecursionError) as error:
        raise ConfigError(f"{path} is truncated, or is not JSON ({error})") from None
    try:
        return _manifest(document, path)
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ConfigError(f"{path} is not a manifest as dbt writes it ({cause})") from None


def _manifest(document: Mapping[str, Any], path: Path) -> Manifest:
    metadata = document["metadata"]
    schema = re.search(r"/manifest/v(\d+)", metadata["dbt_schema_version"])
    if not schema:
        raise ValueError(f"its schema is {metadata['dbt_schema_version']}")
    if int(schema[1]) < MIN_SCHEMA_VERSION:
        raise ConfigError(f"{path} is from dbt {metadata['dbt_version']}; 1.7 or later is needed")
    groups = {
        group["name"]: (group["name"], *_contact(group.get("owner")))
        for group in (document.get("groups") or {}).values()
    }
    return Manifest(
        project=metadata["project_name"],
        adapter=metadata["adapter_type"],
        dbt_version=metadata["dbt_version"],
        generated_at=parse_instant(metadata["generated_at"]),
        nodes={
            unique_id: _resource(unique_id, entry, groups)
            for section in _SECTIONS.split()
            for unique_id, entry in (document.get(section) or {}).items()
        },
        disabled=frozenset(document.get("disabled") or ()),
        macros=frozenset(
            (macro["package_name"], macro["name"])
            for macro in (document.get("macros") or {}).values()
        ),
    )


def _resource(
    unique_id: str, entry: Mapping[str, Any], groups: Mapping[str, tuple[str, ...]]
) -> Resource:
    kind = entry["resource_type"]
    config = entry.get("config") or {}
    files = (entry["original_file_path"], (entry.get("patch_path") or "").rpartition("://")[2])
    return Resource(
        id=unique_id,
        kind=kind,
        package=entry["package_name"],
        name=entry["name"],
        source_name=entry["source_name"] if kind == "source" else None,
        version=_text(entry.get("version")),
        latest_version=_text(entry.get("latest_version")),
        fqn=tuple(entry["fqn"]),
        files=tuple(file.replace("\\", "/") for file in files if file),
        tags=tuple(entry.get("tags") or ()),
        parents=tuple((entry.get("depends_on") or {}).get("nodes") or ()),
        config=config,
        database=entry.get("database"),
        schema=entry.get("schema"),
        identifier=entry.get("identifier") or entry.get("alias"),
        names_database=bool(entry.get("unrendered_database")),
        relation=entry.get("relation_name"),
        freshness=_freshness(entry if kind == "source" else config if kind == "model" else {}),
        keys=_meta_keys(entry, config) if kind in {"source", "model", "snapshot", "seed"} else None,
        owners=_owners(entry, config, groups),
        test=_generic_test(entry) if kind == "test" else None,
    )


def _generic_test(entry: Mapping[str, Any]) -> GenericTest | None:
    metadata, depends_on = entry.get("test_metadata"), entry.get("depends_on") or {}
    if not (metadata and depends_on.get("nodes")):
        return None
    # A test that is named without a package is whichever macro dbt found.
    macros = (macro.split(".") for macro in depends_on.get("macros") or ())
    packages = (parts[1] for parts in macros if parts[-1] == f"test_{metadata['name']}")
    return GenericTest(
        package=metadata.get("namespace") or next(packages, None),
        name=metadata["name"],
        arguments=metadata.get("kwargs") or {},
        tested=entry.get("attached_node") or depends_on["nodes"][-1],
    )


def _owners(
    entry: Mapping[str, Any], config: Mapping[str, Any], groups: Mapping[str, tuple[str, ...]]
) -> tuple[str, ...]:
    """Return an exposure's owner, or the nearest `meta.owner`, or the group and its owner."""
    metas = (entry.get("meta"), config.get("meta"), entry.get("source_meta"))
    for owner in (entry.get("owner"), *(meta.get("owner") for meta in metas if meta)):
        if names := _contact(owner):
            return names
    group = entry.get("group") or config.get("group")
    return tuple(dict.fromkeys(groups.get(group, (group,)))) if isinstance(group, str) else ()


def _contact(owner: object) -> tuple[str, ...]:
    return names_in(owner.get("name") or owner.get("email") if isinstance(owner, dict) else owner)


def names_in(value: object) -> tuple[str, ...]:
    """Read one name or a list. `meta` is free-form, so any other value is ignored."""
    items = value if isinstance(value, list) else [value]
    return tuple(item.strip() for item in items if isinstance(item, str) and item.strip())


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _freshness(entry: Mapping[str, Any]) -> FreshnessKeys:
    freshness = entry.get("freshness") or {}
    warn_after, error_after = freshness.get("warn_after") or {}, freshness.get("error_after") or {}
    return FreshnessKeys(
        warn_after=_threshold(warn_after),
        error_after=_threshold(error_after),
        periods=(warn_after.get("period"), error_after.get("period")),
        filter=freshness.get("filter") or None,
        loaded_at_field=entry.get("loaded_at_field") or freshness.get("loaded_at_field") or None,
        loaded_at_query=entry.get("loaded_at_query") or freshness.get("loaded_at_query") or None,
    )


def _threshold(threshold: Mapping[str, Any]) -> timedelta | None:
    count, period = threshold.get("count"), threshold.get("period")
    return None if count is None or period is None else PERIODS[period] * max(0, int(count))


def _meta_keys(entry: Mapping[str, Any], config: Mapping[str, Any]) -> Any:
    """Merge a table's `meta.sqlfresh` over its source's. dbt would keep only the table's."""
    merged = None
    for meta in (entry.get("source_meta"), config.get("meta"), entry.get("meta")):
        if meta and "sqlfresh" in meta:
            keys = meta["sqlfresh"]
            merged = merged | keys if isinstance(merged, dict) and isinstance(keys, dict) else keys
    return merged


def resource_named(by_name: Mapping[str, Resource], name: str, aliases: Sequence[str]) -> Resource:
    """Find a source's dbt node. A table that the config names too may go by the config's name."""
    return next(by_name[known] for known in (*aliases, name) if known in by_name)
