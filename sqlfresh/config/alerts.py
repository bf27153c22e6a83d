"""The sections `sinks` and `maintenance`."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Required

from typing_extensions import TypedDict

from sqlfresh.alerts.sinks import transport_for
from sqlfresh.alerts.sinks.base import Audience
from sqlfresh.config.problems import KeyPath, Problems
from sqlfresh.config.values import (
    Due,
    Duration,
    Keys,
    OneOrMore,
    Text,
    Texts,
    Zone,
)
from sqlfresh.model.alerts import Maintenance, Sink, SinkType
from sqlfresh.model.check_kinds import EventType

_ADDRESS_KEYS = {"path", "url", "channel", "secret", "api_key"}
_ALERTING_KEYS = {"events", "fallback", "remind_after", "alert_after", "recover_after"}


class SinkKeys(Keys, total=False):
    """Where events go."""

    type: Required[SinkType]
    name: Text
    path: Text
    url: Text
    channel: Text
    secret: Text
    api_key: Text
    events: Annotated[frozenset[EventType], OneOrMore]
    remind_after: Duration
    select: Texts
    exclude: Texts
    fallback: bool
    alert_after: Duration
    recover_after: Duration


# Not a class, because `for` is one of Python's own words.
MaintenanceKeys = TypedDict(
    "MaintenanceKeys",
    {
        "select": Required[Texts],
        "cron": Required[Due],
        "for": Required[Duration],
        "timezone": Zone,
        "reason": Text,
    },
    total=False,
)
MaintenanceKeys.__pydantic_config__ = Keys.__pydantic_config__  # type: ignore[attr-defined]


def build_sinks(
    entries: Iterable[tuple[KeyPath, Any]],
    folder: Path,
    problems: Problems,
    unusable: Mapping[KeyPath, str],
) -> Iterator[Sink]:
    """Make the sinks. `unusable` says which entries name a variable that is not set."""
    names: dict[str, KeyPath] = {}
    for path, entry in entries:
        transport = transport_for(Sink(entry["type"]))
        required, optional = set(transport.required_keys), set(transport.optional_keys)
        for key in sorted(required - entry.keys()):
            problems.add(path, f"a sink of type {entry['type']} needs a {key}")
        for key in entry.keys() & _ADDRESS_KEYS - required - optional:
            problems.add((*path, key), f"is not for a sink of type {entry['type']}")
        if "name" in entry and (first := names.setdefault(entry["name"], path)) != path:
            problems.add((*path, "name"), f"is taken; see line {problems.line_of(first)}")
        for key, why in _without_effect(entry, transport.audience, problems.document):
            problems.warn((*path, key), why)
        if "path" in entry:
            entry["written_path"] = entry["path"]
            entry["path"] = folder / Path(entry["path"]).expanduser()
        yield Sink(**entry, problem=unusable.get(path))


def _without_effect(
    entry: Mapping[str, Any], audience: Audience, document: Any
) -> Iterator[tuple[str, str]]:
    """The keys of a sink that are accepted and do nothing, each with the reason."""
    if audience == "catalog":
        for key in sorted(entry.keys() & _ALERTING_KEYS):
            yield key, "has no effect, as a catalog gets the checks of each scan, and no alerts"
        return
    if audience == "watchdog":
        for key in sorted(entry.keys() - {"type", "name", "url"}):
            yield key, "has no effect, as a heartbeat gets no events"
    elif entry.get("events") == frozenset():
        yield "events", "is empty, so this sink gets nothing; remove the key to get every event"
    elif entry.get("select") == ():
        yield "select", "is empty, so this sink gets every source"
    if "store" in document and str(document["store"]).lower() == "none":
        for key in sorted(entry.keys() & {"remind_after", "alert_after", "recover_after"}):
            yield key, "has no effect, as nothing is remembered with `store: none`"
        if audience == "watchdog":
            yield "type", "a heartbeat follows each stored scan, so with `store: none` it gets none"


def build_maintenance(
    entries: Iterable[tuple[KeyPath, Any]], problems: Problems
) -> Iterator[Maintenance]:
    for path, entry in entries:
        if not entry["select"]:
            problems.add(
                (*path, "select"), "needs at least one name, glob, tag:x, owner:x or loader:x"
            )
        yield Maintenance(duration=entry.pop("for"), **entry)
