"""Every key of sqlfresh.yml. The docstrings here become descriptions in the JSON Schema."""

from typing import Annotated, Any, Literal, Required

from pydantic import AfterValidator, BeforeValidator, Field

from sqlfresh.config.alerts import MaintenanceKeys, SinkKeys
from sqlfresh.config.group_rules import GroupKeys
from sqlfresh.config.values import (
    Due,
    Duration,
    Holidays,
    Keys,
    Options,
    QuietDays,
    Text,
    Texts,
    TimeFormat,
    Zone,
)
from sqlfresh.model.checks import check_coverage, check_filter
from sqlfresh.model.engines import ENGINES
from sqlfresh.model.settings import Role

_METADATA_FROM = tuple(value for engine in ENGINES.values() for value in engine.metadata_from)

Count = Annotated[int, Field(ge=0)]
Percent = Annotated[
    float,
    Field(allow_inf_nan=False),
    BeforeValidator(lambda value: value.removesuffix("%") if isinstance(value, str) else value),
]
Fraction = Annotated[float, Field(gt=0, le=1)]
Threads = Annotated[int, Field(ge=1, le=256)]


class ConnectionKeys(Keys, total=False):
    """A warehouse or an object store: a `url`, or a `type` with `options` for its driver."""

    url: Text
    type: Text
    options: Options
    timeout: Duration
    threads: Threads
    timezone: Zone
    metadata_from: Literal[_METADATA_FROM]  # type: ignore[valid-type]


class WholeSourceKeys(Keys, total=False):
    filter: Annotated[Any, AfterValidator(check_filter)]
    coverage: Annotated[Any, AfterValidator(check_coverage)]


class FreshnessKeys(WholeSourceKeys, total=False):
    """Stale past `max_age`, a warning past `warn_after`; with `due`, judged at those times."""

    max_age: Duration
    warn_after: Duration | None
    due: Due | None
    template: Text


class TemplateKeys(Keys, total=False):
    """Limits that sources share. `locked` keeps them from changing `max_age`."""

    max_age: Required[Duration]
    warn_after: Duration | None
    due: Due | None
    locked: bool


class VolumeKeys(WholeSourceKeys, total=False):
    """Inclusive bounds on the row count, and on its change over `period`.

    With `learn`, each day's rows are also held to what that weekday usually brings.
    """

    learn: bool
    by: Text | None
    lookback: Duration
    min_rows: Count
    max_rows: Count
    min_change: int
    max_change: int
    min_change_percent: Percent
    max_change_percent: Percent
    period: Duration


class DefaultKeys(Keys, total=False):
    """Any key of a source but its name. A source's own value wins."""

    tags: Texts
    owner: Texts
    runbook: Text | None
    depends_on: Texts
    connection: Text | None
    adapter: Text | None
    location: Text
    discover: Texts
    exclude: Texts
    forget_after: Duration
    path: Text
    format: Literal["delta", "iceberg", "files"] | None
    incremental_field: Texts
    incremental_strategy: Literal["last_modified", "batch_value"]
    time_expression: Text | None
    time_query: Text | None
    time_filter: Text | None
    time_format: TimeFormat | None
    timezone: Zone | None
    read_from: Literal["auto", "metadata", "field", "changes"]
    group_by: Texts
    groups: GroupKeys | None
    on_empty: Literal["not_asserted", "stale"]
    future_values: Literal["warn", "ignore"]
    freshness: FreshnessKeys | None
    volume: VolumeKeys | None
    learn: bool
    loader: Text | None
    holidays: Holidays
    quiet_days: QuietDays


class SourceKeys(DefaultKeys, total=False):
    """A table or view (`location`), many of them (`discover`), or files or a lake (`path`)."""

    name: Required[Text]


class GovernanceKeys(Keys, total=False):
    """What blocks a run, making it exit with 1."""

    require_freshness: bool
    require_asserted: bool
    require_checked: bool
    require_volume: bool


class ArtifactOptionKeys(Keys, total=False):
    policy: Literal["scored", "exact"]
    definition: Text
    timeout: Duration
    half_life: Duration
    half_change: Fraction
    min_score: Fraction


class ArtifactKeys(ArtifactOptionKeys, total=False):
    """Something precomputed from sources. `build` is an argument list, run with no shell."""

    name: Required[Text]
    sources: Required[Texts]
    build: Annotated[tuple[str, ...], Field(min_length=1)]


class ApiKeyKeys(Keys):
    key: Text
    role: Role


class ServerKeys(Keys, total=False):
    """For `sqlfresh serve`."""

    api_keys: list[ApiKeyKeys]
    url: Text


class DbtKeys(Keys, total=False):
    """A dbt project whose sources are scanned too."""

    project_dir: Required[Text]
    profiles_dir: Text
    profile: Text
    target: Text
    target_path: Text
    select: Texts
    exclude: Texts
    selector: Text
    threads: Threads
    vars: Options
    parse: bool
    tests: bool
    timeout: Duration


class FileKeys(Keys, total=False):
    """The configuration of sqlfresh."""

    connections: dict[str, ConnectionKeys]
    defaults: DefaultKeys
    templates: dict[str, TemplateKeys]
    sources: list[SourceKeys]
    governance: GovernanceKeys
    store: Text | None
    retention: Duration
    scan_every: Duration
    sinks: list[SinkKeys]
    maintenance: list[MaintenanceKeys]
    artifacts: list[ArtifactKeys]
    server: ServerKeys
    dbt: DbtKeys
