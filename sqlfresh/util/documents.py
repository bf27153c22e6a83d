"""Turns frozen dataclasses into JSON documents, so that each shape is written down once."""

from collections.abc import Mapping
from dataclasses import fields
from datetime import datetime, timedelta
from functools import cache
from operator import attrgetter
from typing import Any, ClassVar

from sqlfresh.util.instants import iso


class Document:
    """A dataclass whose fields are its JSON's keys. A duration's key ends in `_seconds`."""

    __slots__ = ()

    # Keys that differ from the fields: each with the attribute that it shows, or None for no key.
    _json_keys: ClassVar[Mapping[str, str | None]] = {}

    def to_dict(self) -> dict[str, Any]:
        kind: type = type(self)
        return {key: plain(attrgetter(name)(self)) for key, name in json_keys(kind).items()}


@cache
def json_keys(kind: Any) -> dict[str, str]:
    """Each key of a kind of document, and the attribute that gives its value."""
    own = {
        field.name + "_seconds" * (field.type in (timedelta, timedelta | None)): field.name
        for field in fields(kind)
    }
    return {key: name for key, name in {**own, **kind._json_keys}.items() if name}


def plain(value: object) -> Any:
    """The value in JSON's own types."""
    match value:
        case None | str() | int():
            return value
        case datetime():
            return iso(value)
        case timedelta():
            return plain(value.total_seconds())
        case float():
            return int(value) if value.is_integer() else value
        case Document():
            return value.to_dict()
        case tuple() | list():
            return [plain(item) for item in value]
        case Mapping():
            return {key: plain(item) for key, item in value.items()}
    return value
