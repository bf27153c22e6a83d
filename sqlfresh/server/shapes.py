"""The shapes of requests, and of replies for the OpenAPI document."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from sqlfresh.artifacts.state import ChangeSignal, InputReport, Outcome, Recommendation
from sqlfresh.model.checks import CheckOrigin, CheckState, check_coverage, check_filter
from sqlfresh.model.readings import SourceVersion
from sqlfresh.model.results import Result, Status

T = TypeVar("T")

Duration = Annotated[str, Field(examples=["6h"])]
Terms = Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=1000)]


class _Request(BaseModel):
    # A bare number is then refused for what it lacks, a unit.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class ScanRequest(_Request):
    """Name globs and `tag:x`."""

    select: Terms = []
    exclude: Terms = []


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


class Refusal(BaseModel):
    detail: str


class Page(BaseModel, Generic[T]):
    items: list[T]
    next_offset: int | None


class Health(BaseModel):
    sources: list[Result]


class Run(BaseModel):
    schema_version: Literal[1]
    run_id: str
    started_at: datetime
    finished_at: datetime
    blocked: bool
    summary: dict[Status, int]
    health: Health


class Check(BaseModel):
    id: int | None
    source: str
    state: CheckState
    origin: CheckOrigin
    max_age_seconds: float | None
    warn_after_seconds: float | None
    due: str | None
    template: str | None
    quiet_weekdays: list[str]
    paused: bool
    note: str | None
    created_at: datetime | None
    updated_at: datetime | None


class Freshness(BaseModel):
    name: str
    policy: Literal["scored", "exact"]
    fresh: bool
    recommendation: Recommendation
    servable: bool
    score: float
    computed_at: datetime | None
    data_modified: bool | None
    signal: ChangeSignal
    source_version: SourceVersion | None
    current_source_version: SourceVersion | None
    observed_at_ms: int | None
    message: str
    warnings: list[str]
    error: str | None
    building: bool
    build_error: str | None
    inputs: list[InputReport]


class Outcomes(BaseModel):
    artifacts: list[Outcome]
