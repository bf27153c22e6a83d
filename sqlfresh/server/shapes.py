"""Request bodies, and the reply models that the OpenAPI document shows."""

from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from sqlfresh.artifacts.state import Outcome
from sqlfresh.model.alerts import Mute
from sqlfresh.model.checks import CheckState, check_coverage, check_filter

T = TypeVar("T")

Duration = Annotated[str, Field(examples=["6h"])]
Terms = Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=1000)]


class _Request(BaseModel):
    # Numbers become strings, so that the error for a bare number says that it needs a unit.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class ScanRequest(_Request):
    """Name globs, `tag:x`, `owner:x` and `loader:x`."""

    select: Terms = []
    exclude: Terms = []


class Selected(_Request):
    """Name globs, `tag:x`, `owner:x` and `loader:x`."""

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


class Page(BaseModel, Generic[T]):
    items: list[T]
    next_offset: int | None


class Outcomes(BaseModel):
    artifacts: list[Outcome]


class Mutes(BaseModel):
    mutes: list[Mute]
