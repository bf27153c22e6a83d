"""Builds a connection or a source from its keys, the defaults and the templates.

Throughout, `given` has the keys that a source sets itself, and `keys` includes the defaults.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from datetime import timedelta
from pathlib import Path
from typing import Any

from sqlfresh.config.group_rules import group_problems
from sqlfresh.config.keys import DefaultKeys
from sqlfresh.config.problems import KeyPath, Problems, did_you_mean
from sqlfresh.config.validation import validated
from sqlfresh.model.checks import Check, Template, Volume
from sqlfresh.model.engines import ENGINES, connection_type, engine_of
from sqlfresh.model.groups import GroupRules
from sqlfresh.model.sources import (
    LAKE_CONNECTIONS,
    Connection,
    DeclaredSource,
    PathPlace,
    Pattern,
    TablePlace,
)
from sqlfresh.util.durations import in_words
from sqlfresh.util.urls import parse_url


def build_connection(
    name: str, keys: Mapping[str, Any], folder: Path, problem: str | None = None
) -> Connection:
    """Build a connection, or raise a ValueError. `problem` names a variable that is not set."""
    if "type" in keys:
        type_name = connection_type(keys["type"])
        if type_name not in (types := (*ENGINES, *LAKE_CONNECTIONS)):
            raise ValueError(
                f"type must be one of {', '.join(types)} (any other engine takes a SQLAlchemy url)"
                + did_you_mean(type_name, types)
            )
    elif "url" not in keys:
        raise ValueError("needs a url or a type")
    if "url" in keys:
        try:
            backend = connection_type(parse_url(keys["url"]).backend)
        except ValueError:
            if not problem:
                raise
            backend = ""  # unknown until the variable is set
        type_name = type_name if "type" in keys else backend
    method = keys.get("metadata_from")
    if type_name and method and method not in engine_of(type_name).metadata_from:
        owner = next(name for name, engine in ENGINES.items() if method in engine.metadata_from)
        raise ValueError(f"metadata_from: {method} is for {owner} only")
    return Connection(name=name, folder=folder, problem=problem, **{**keys, "type": type_name})


_PLACES = ("location", "discover", "path")
_TIME_SOURCES = ("incremental_field", "time_expression", "time_query")
_SQL_ONLY = (*_TIME_SOURCES, "time_filter", "time_format")
_READS_NO_FIELD = ("metadata", "changes")  # values of `read_from`
_DAY, _MAX_LOOKBACK = timedelta(days=1), timedelta(days=90)


class SourceError(ValueError):
    """Keys that are valid separately but not together. `path` is the key to report."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.path: KeyPath = tuple(filter(None, key.split(".")))


def build_source(
    given: Mapping[str, Any],
    defaults: Mapping[str, Any],
    connections: Mapping[str, Connection],
    templates: Mapping[str, Template],
    folder: Path,
) -> DeclaredSource:
    """Build one entry of `sources`, or raise a SourceError."""
    if given.get("connection") and given.get("adapter"):
        raise SourceError("adapter", "is another word for connection; give one of them")
    keys = {**_applicable_defaults(defaults, given), **given}
    if len([key for key in _PLACES if keys.get(key)]) > 1:
        raise SourceError("", "give only one of location, discover and path")
    if not any(keys.get(key) for key in (*_PLACES, "time_query")):
        raise SourceError("", "needs a location, discover, path or time_query")
    connection = _choose_connection(given, defaults, connections, keys)
    place: TablePlace | PathPlace | Pattern
    if connection is None or keys.get("path"):
        written = keys["path"]
        path = written if "://" in written else str(folder / Path(written).expanduser())
        place = PathPlace(connection, path, written=None if path == written else written)
    elif keys.get("discover"):
        place = Pattern(connection, keys["discover"])
    else:
        place = TablePlace(connection, None)
    return _apply_keys(DeclaredSource(given["name"], place), keys, given, templates)


def with_keys(
    source: DeclaredSource,
    given: Mapping[str, Any],
    templates: Mapping[str, Template],
    where: str,
    *,
    parsed: bool = False,
) -> DeclaredSource:
    """Apply source keys that come from dbt's `meta` or from arguments, or raise a ConfigError.

    With `parsed`, the values have been validated already, as the command line's have.
    """
    problems = Problems(where)
    if not parsed:
        given = validated(DefaultKeys, given, (), problems)
        problems.raise_any()
    for key in given.keys() & {"connection", "adapter", "discover", "exclude", "path"}:
        problems.add((key,), "can be set only in sqlfresh.yml")
    if any(given.get(key) for key in _TIME_SOURCES) or given.get("read_from") in _READS_NO_FIELD:
        timing = replace(source.timing, incremental_field=(), time_expression=None, time_query=None)
        source = replace(source, timing=timing)
    try:
        source = _apply_keys(source, given, given, templates)
    except SourceError as error:
        problems.add(error.path, str(error))
    problems.raise_any()
    return source


def build_check(keys: Mapping[str, Any], templates: Mapping[str, Template]) -> Check:
    """Build a freshness check from a `freshness` block and the template that it names."""
    limits = {key: keys[key] for key in ("max_age", "warn_after", "due") if key in keys}
    if name := keys.get("template"):
        if not (template := templates.get(name)):
            hint = did_you_mean(name, templates)
            raise SourceError("freshness.template", f"there is no template '{name}'{hint}")
        locked_at = template.locked and template.max_age
        if locked_at and limits.get("max_age", locked_at) != locked_at:
            message = f"template {name} locks it at {in_words(locked_at)}"
            raise SourceError("freshness.max_age", message)
        check = replace(Check(template.max_age, template.warn_after, template.due), **limits)
    elif "max_age" in limits:
        check = Check(**limits)
    else:
        raise SourceError("freshness", "needs max_age, or a template")
    if check.warn_after and check.max_age and check.warn_after >= check.max_age:
        raise SourceError(
            "freshness.warn_after",
            f"must be less than max_age: {in_words(check.warn_after)} "
            f"is not less than {in_words(check.max_age)}",
        )
    return check


def _applicable_defaults(defaults: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Return the defaults, without those that would conflict with the keys that the source sets."""
    dropped: list[str] = []
    if any(given.get(key) for key in _PLACES):
        dropped += _PLACES
    if any(given.get(key) for key in _TIME_SOURCES):
        dropped += _TIME_SOURCES
    if given.get("read_from") in _READS_NO_FIELD:
        dropped += ("time_expression", "time_query", "time_filter")
    if given.get("time_expression") or given.get("time_filter") or given.get("group_by"):
        dropped += ("read_from",)
    if given.get("path") or given.get("time_query") or given.get("read_from") in _READS_NO_FIELD:
        dropped += ("group_by", "groups")
    if given.get("path"):
        dropped += _SQL_ONLY
    return {key: value for key, value in defaults.items() if key not in dropped}


def _choose_connection(
    given: Mapping[str, Any],
    defaults: Mapping[str, Any],
    connections: Mapping[str, Connection],
    keys: Mapping[str, Any],
) -> Connection | None:
    """Return the named connection, else the only suitable one. A path may have none."""

    def suits(connection: Connection) -> bool:
        if keys.get("path"):
            return connection.type == "files"
        if keys.get("discover"):
            return connection.type not in LAKE_CONNECTIONS
        return connection.type != "files"

    for layer in (given, defaults):
        if name := layer.get("connection") or layer.get("adapter"):
            if name not in connections:
                hint = did_you_mean(name, connections)
                raise SourceError("connection", f"there is no connection '{name}'{hint}")
            if suits(connections[name]):
                return connections[name]
            if layer is given:
                place = next((key for key in _PLACES if keys.get(key)), "time_query")
                raise SourceError("connection", f"{name} is of a type that can't serve a {place}")
    suitable = [connection for connection in connections.values() if suits(connection)]
    if len(suitable) == 1:
        return suitable[0]
    if keys.get("path"):
        return None
    if not suitable:
        qualifier = "that can serve it is" if connections else "is"
        raise SourceError("", f"needs a connection, and none {qualifier} defined under connections")
    raise SourceError("", f"needs a connection: {' or '.join(option.name for option in suitable)}")


def _apply_keys(
    base: DeclaredSource,
    keys: Mapping[str, Any],
    given: Mapping[str, Any],
    templates: Mapping[str, Template],
) -> DeclaredSource:
    """Return `base` with the keys applied. Raises a SourceError if they conflict."""
    values = dict(keys)
    if values.get("freshness") is not None:
        values["freshness"] = build_check(values["freshness"], templates)
        values["limit_key"] = _limit_key(keys["freshness"], templates, "freshness" in given)
    if values.get("volume") is not None:
        values["volume"] = _volume(values["volume"])
    if "groups" in values:
        values["groups"] = GroupRules(**values["groups"] or {})
    if "incremental_field" in values:
        values["field_is_default"] = "incremental_field" not in given
    if "owner" in values:
        values["owners"] = values["owner"]
    if not values.get("timezone"):
        values["timezone"] = base.timing.timezone or (base.connection and base.connection.timezone)
    parts = (base.place, base.timing, base.policy, base.labels)
    place, timing, policy, labels = (_replace_fields(part, values) for part in parts)
    source = DeclaredSource(base.name, place, timing, policy, labels, base.origin)
    for key, message in _contradictions(source, given):
        raise SourceError(key, message)
    return source


def _limit_key(block: Mapping[str, Any], templates: Mapping[str, Template], is_own: bool) -> str:
    name = block.get("template")
    if name and (templates[name].locked or "max_age" not in block):
        return f"templates.{name}.max_age"
    return "freshness.max_age" if is_own else "defaults.freshness.max_age"


def _replace_fields(part: Any, values: Mapping[str, Any]) -> Any:
    """Copy a part of a source, replacing each field that has a value of the same name."""
    names = {field.name for field in fields(part)} - {"connection", "path"}
    return replace(part, **{key: values[key] for key in names & values.keys()})


def _volume(keys: Mapping[str, Any]) -> Volume | None:
    if not (keys.get("learn") or any(key.startswith(("min_", "max_")) for key in keys)):
        if "learn" in keys:
            return None
        raise SourceError("volume", "needs a bound, such as min_rows or min_change, or learn: true")
    lookback = keys.get("lookback")
    if lookback is not None and (lookback % _DAY or not _DAY <= lookback <= _MAX_LOOKBACK):
        raise SourceError("volume.lookback", f"must be whole days, from 1 to {_MAX_LOOKBACK.days}")
    for bound in ("rows", "change", "change_percent"):
        minimum, maximum = keys.get(f"min_{bound}"), keys.get(f"max_{bound}")
        if minimum is not None and maximum is not None and minimum > maximum:
            raise SourceError(f"volume.min_{bound}", f"is more than max_{bound}")
    return Volume(**{key: keys[key] for key in keys.keys() - {"filter", "coverage"}})


def _contradictions(source: DeclaredSource, given: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield each key that conflicts with another. Ignoring it would silently weaken a check."""
    yield from group_problems(source, given)
    field_keys = [key for key in ("time_expression", "time_filter") if given.get(key)]
    has_field = source.timing.incremental_field or source.timing.time_expression
    if source.timing.read_from == "changes" and given.get("read_from"):
        clashes = {*given} & {"time_expression", "time_query", "time_filter", "group_by", "path"}
        yield from ((key, "can't go with read_from: changes") for key in clashes if given[key])
    if source.in_lake:
        for key in filter(given.get, _SQL_ONLY):
            yield key, "is for tables; a path is read from its files or log"
        return
    if given.get("format"):
        yield "format", "is for a path; for the format of a time, use time_format"
    if given.get("exclude") and not source.is_pattern:
        yield "exclude", "goes with discover"
    if source.timing.time_query:
        if source.is_pattern:
            yield "time_query", "gives one time, so it can't go with discover"
        volume = source.policy.volume
        if volume and not source.location and (volume.has_bounds or given.get("volume")):
            yield "volume", "needs a location to count"
        yield from ((key, "can't go with time_query") for key in field_keys)
    elif source.timing.read_from == "metadata":
        yield from ((key, "can't go with read_from: metadata") for key in field_keys)
    elif not has_field and (source.timing.read_from == "field" or given.get("time_filter")):
        key = "time_filter" if given.get("time_filter") else "read_from"
        yield key, "needs an incremental_field or a time_expression"
