"""The shapes of requests, and of replies for the OpenAPI document."""

from dataclasses import is_dataclass
from datetime import timedelta
from functools import cache, reduce
from operator import or_
from types import GenericAlias, UnionType
from typing import Annotated, Any, ClassVar, Union, cast, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from sqlfresh.artifacts.state import Outcome
from sqlfresh.model.alerts import Mute
from sqlfresh.model.checks import CheckState, check_coverage, check_filter
from sqlfresh.util.documents import json_keys

_NAMES = {"Report": "Run", "StoredCheck": "Check", "ArtifactReport": "Freshness"}

Duration = Annotated[str, Field(examples=["6h"])]
Terms = Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=1000)]


class _Request(BaseModel):
    # A bare number is then refused for what it lacks, a unit.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class ScanRequest(_Request):
    """Name globs, `tag:x` and `owner:x`."""

    select: Terms = []
    exclude: Terms = []


class Selected(_Request):
    """Name globs, `tag:x` and `owner:x`."""

    select: Annotated[Terms, Field(min_length=1)]


class NewMute(Selected):
    """It needs `duration` or `until`. By default it starts now."""

    reason: Annotated[str, Field(max_length=1000)]
    duration: Duration | None = None
    until: str | None = None
    since: str | None = None


class _Limits(_Request):
    max_age: Duration | None = None
    warn_after: Duration | None = None
    due: str | None = None
    state: CheckState = "active"
    filter: Annotated[Any, AfterValidator(check_filter), Field(exclude=True)] = None
    coverage: Annotated[Any, AfterValidator(check_coverage), Field(exclude=True)] = None


class NewCheck(_Limits):
    """It needs `max_age` or `template`."""

    source: str
    template: str | None = None


class CheckChanges(_Limits):
    """What is left out stays as it is; null removes `warn_after` or `due`."""


class Forgotten(BaseModel):
    sources: list[str]


class Refusal(BaseModel):
    detail: str


@cache
def shape_of(kind: Any) -> Any:
    """The model of a document's JSON, made from its dataclass."""
    hints = get_type_hints(kind)
    keys: dict[str, Any] = {
        key: (_in_json(hints.get(name) or get_type_hints(getattr(kind, name).fget)["return"]), ...)
        for key, name in json_keys(kind).items()
    }
    return create_model(_NAMES.get(kind.__name__, kind.__name__), **keys)


@cache
def page_of(kind: Any) -> Any:
    item = shape_of(kind)
    items: Any = GenericAlias(list, item)
    return create_model(f"Page_{item.__name__}_", items=(items, ...), next_offset=(int | None, ...))


def _in_json(hint: Any) -> Any:
    origin = get_origin(hint)
    inner = [_in_json(argument) for argument in get_args(hint)]
    if origin is ClassVar:
        return inner[0]
    if origin in (Union, UnionType):
        return reduce(or_, inner)
    if origin in (tuple, list, dict):
        return GenericAlias(origin, tuple(inner))
    if is_dataclass(hint):
        return shape_of(cast(Any, hint))
    return float if hint is timedelta else hint


class Outcomes(BaseModel):
    artifacts: list[Outcome]


class Mutes(BaseModel):
    mutes: list[Mute]
