"""Turns frozen dataclasses into JSON documents, so that each shape is written down once."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime, timedelta
from functools import cache, partial
from operator import attrgetter
from types import UnionType
from typing import Any, ClassVar, TypeVar, cast, get_args, get_origin

from sqlfresh.util.instants import iso

D = TypeVar("D", bound="Document")


class Document:
    """A dataclass whose fields are its JSON's keys. A duration's key ends in `_seconds`."""

    __slots__ = ()

    # Keys that differ from the fields: each with the attribute that it shows, or None for no key.
    _json_keys: ClassVar[Mapping[str, str | None]] = {}

    def to_dict(self) -> dict[str, Any]:
        kind: type = type(self)
        return {key: plain(attrgetter(name)(self)) for key, name in json_keys(kind).items()}


def from_dict(kind: type[D], document: Mapping[str, Any]) -> D:
    """The inverse of `to_dict`. Keys that an earlier release didn't write get their defaults."""
    readers = _readers(cast(Any, kind)).items()
    return kind(**{key: read(document[key]) for key, read in readers if key in document})


@cache
def json_keys(kind: Any) -> dict[str, str]:
    """Each key of a kind of document, and the attribute that gives its value."""
    own = {
        field.name + "_seconds" * (field.type in (timedelta, timedelta | None)): field.name
        for field in fields(kind)
    }
    return {key: name for key, name in {**own, **kind._json_keys}.items() if name}


@cache
def _readers(kind: Any) -> dict[str, Callable[[Any], Any]]:
    return {field.name: _reader(field.type) for field in fields(kind)}


def _reader(hint: Any) -> Callable[[Any], Any]:
    """What turns a JSON value back into a field of this type."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is UnionType:
        read = _reader(inner[0])
        return lambda value: None if value is None else read(value)
    if origin is tuple:
        read = _reader(inner[0])
        return lambda items: tuple(map(read, items))
    if hint is datetime:
        return datetime.fromisoformat
    return partial(from_dict, cast(Any, hint)) if is_dataclass(hint) else lambda value: value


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
