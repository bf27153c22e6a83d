"""The sections `sinks` and `maintenance`."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Required

from typing_extensions import TypedDict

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
from sqlfresh.model.alerts import Maintenance, Sink
from sqlfresh.model.events import EventType


class SinkKeys(Keys, total=False):
    """Where events go."""

    type: Required[Literal["file", "redis", "webhook", "apprise", "heartbeat"]]
    name: Text
    path: Text
    url: Text
    channel: Text
    secret: Text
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


_SINK_KEYS = {
    "file": ({"path"}, set()),
    "redis": ({"url"}, {"channel"}),
    "webhook": ({"url"}, {"secret"}),
    "apprise": ({"url"}, set[str]()),
    "heartbeat": ({"url"}, set()),
}


def build_sinks(
    entries: Iterable[tuple[KeyPath, Any]],
    folder: Path,
    problems: Problems,
    unusable: Mapping[KeyPath, str],
) -> Iterator[Sink]:
    """`unusable` says which entries name a variable that is not set."""
    for path, entry in entries:
        required, optional = _SINK_KEYS[entry["type"]]
        for key in sorted(required - entry.keys()):
            problems.add(path, f"a sink of type {entry['type']} needs a {key}")
        for key in entry.keys() & {"path", "url", "channel", "secret"} - required - optional:
            problems.add((*path, key), f"is not for a sink of type {entry['type']}")
        if "path" in entry:
            entry["path"] = folder / Path(entry["path"]).expanduser()
        yield Sink(**entry, problem=unusable.get(path))


def build_maintenance(
    entries: Iterable[tuple[KeyPath, Any]], problems: Problems
) -> Iterator[Maintenance]:
    for path, entry in entries:
        if not entry["select"]:
            problems.add((*path, "select"), "needs at least one name, glob, tag:x or owner:x")
        yield Maintenance(duration=entry.pop("for"), **entry)
