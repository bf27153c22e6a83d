"""Translates one dbt test of freshness or volume into what it asks for, or says why it can't."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from sqlfresh.dbt import templating
from sqlfresh.dbt.manifest import PERIODS, Manifest, Resource
from sqlfresh.dbt.workspace import mapping_at
from sqlfresh.util.frozen import frozen

PLAIN_COLUMN = re.compile(r"\w+")

_DATEPARTS = PERIODS | {"week": timedelta(weeks=1)}
_BARE_CALL = re.compile(r"\s*(env_var|ref|var|source)\s*\(.+\)\s*")  # dbt renders these too
_DEFAULT_THRESHOLDS = {"fail_calc": "count(*)", "warn_if": "!=0", "error_if": "!=0"}
# These tune Elementary's statistics, which sqlfresh's own learning replaces.
_ELEMENTARY_TUNING = {
    *("anomaly_sensitivity", "sensitivity", "min_training_set_size", "seasonality", "days_back"),
    *("training_period", "backfill_days", "detection_period", "detection_delay", "fail_on_zero"),
    *("ignore_small_changes", "anomaly_exclude_metrics", "exclude_detection_period_from_training"),
    *("anomaly_direction", "time_bucket"),
}


class NotExactError(Exception):
    """No check means what the test means. The text is a clause saying why."""


@frozen
class Requirement:
    """What a test asks of its table."""

    kind: Literal["max_age", "learn", "volume"]
    field: str  # SQL
    filter: str | None = None
    max_age: timedelta = timedelta(0)
    group_by: tuple[str, ...] = ()
    date_is_midnight: bool = False
    ignores_future: bool = False
    timezone: ZoneInfo | None = None
    blocks: bool = True  # its severity is error


class _Arguments:
    """Renders a test's arguments as they are asked for, and tracks the ones that never are."""

    def __init__(self, given: Mapping[str, Any], tested: Resource, context: templating.Context):
        self._given, self._context, self.tested = dict(given), context, tested
        self.unused = {name for name, value in given.items() if value is not None} - {"model"}

    def get(self, name: str, default: Any = None) -> Any:
        self.unused.discard(name)
        value = self._given.get(name)
        if isinstance(value, str) and _BARE_CALL.fullmatch(value):
            value = f"{{{{ {value} }}}}"
        try:
            return default if value is None else templating.render(value, self._context)
        except templating.RenderError:
            raise NotExactError(f"only dbt can render {name}") from None

    def sql(self, name: str, default: Any = None) -> str:
        if not isinstance(value := self.get(name, default), str) or not value.strip():
            raise NotExactError(f"{name} is not set")
        return value

    def variable(self, name: str) -> Any:
        try:
            return self._context["var"](name, None)
        except templating.RenderError:
            raise NotExactError(f"only dbt can render the variable {name}") from None

    def elementary(self, name: str) -> Any:
        """Return an argument, else the model's Elementary setting, else the project's variable."""
        config = self.tested.config
        settings = mapping_at(config, "elementary") | mapping_at(
            mapping_at(config, "meta"), "elementary"
        )
        return self.get(name) or settings.get(name) or self.variable(name)


def freshness_tests(manifest: Manifest) -> dict[str, list[Resource]]:
    """Return the tests that are named like freshness checks, by the unique id of their table."""
    tests = defaultdict(list)
    for node in manifest.nodes.values():
        if node.test and node.test.name in _TESTS:
            tests[node.test.tested].append(node)
    return dict(tests)


def requirement_of(node: Resource, tested: Resource, context: templating.Context) -> Requirement:
    """Translate a test, or raise a NotExactError."""
    assert node.test
    package, translate = _TESTS[node.test.name]
    if node.test.package != package:
        raise NotExactError(f"{node.test.name} is not the test of the package {package}")
    for key, default in _DEFAULT_THRESHOLDS.items():
        if "".join(str(node.config.get(key) or default).lower().split()) != default:
            raise NotExactError(f"a check has no {key}")
    arguments = _Arguments(node.test.arguments, tested, context)
    requirement = translate(arguments)
    if arguments.unused:
        raise NotExactError(f"a check has no {min(arguments.unused)}")
    where = node.config.get("where")
    conditions = [str(condition) for condition in (where, requirement.filter) if condition]
    if len(conditions) > 1:
        conditions = [" and ".join(f"({condition}\n)" for condition in conditions)]
    blocks = str(node.config.get("severity") or "error").lower() == "error"
    return replace(requirement, filter=next(iter(conditions), None), blocks=blocks)


def _recency(arguments: _Arguments) -> Requirement:
    field, by_day = arguments.sql("field"), arguments.get("ignore_time_component")
    return Requirement(
        "max_age",
        # Comparing two dates is the same as ageing from the end of the day, which is our default.
        f"cast({field} as date)" if by_day else field,
        max_age=_interval(arguments),
        group_by=_columns(arguments.get("group_by_columns", [])),
        date_is_midnight=not by_day,
    )


def _recent_data(arguments: _Arguments, field_argument: str = "column_name") -> Requirement:
    # The test compares values that have no zone with the present time in this one.
    zone_name = arguments.variable("dbt_date:time_zone")
    try:
        zone = ZoneInfo(str(zone_name)) if zone_name else None
    except (LookupError, ValueError, OSError):
        raise NotExactError("dbt_date:time_zone is not an IANA time zone") from None
    return Requirement(
        "max_age",
        arguments.sql(field_argument),
        arguments.get("row_condition"),
        _interval(arguments),
        date_is_midnight=True,
        ignores_future=True,
        timezone=zone,
    )


def _grouped_recent_data(arguments: _Arguments) -> Requirement:
    requirement = _recent_data(arguments, "timestamp_column")
    return replace(requirement, group_by=_columns(arguments.get("group_by", [])))


def _freshness_anomalies(arguments: _Arguments) -> Requirement:
    arguments.unused -= _ELEMENTARY_TUNING
    field = arguments.sql("timestamp_column", arguments.elementary("timestamp_column"))
    return Requirement("learn", field, arguments.elementary("where_expression"))


def _volume_anomalies(arguments: _Arguments) -> Requirement:
    if str(arguments.elementary("anomaly_direction")).lower() == "spike":
        raise NotExactError("a volume check finds only drops, not spikes")
    bucket = arguments.elementary("time_bucket") or {}
    if bucket not in ({}, {"period": "day"}, {"count": 1}, {"period": "day", "count": 1}):
        raise NotExactError("a volume check counts only by day")
    return replace(_freshness_anomalies(arguments), kind="volume")


def _data_for_every_day(arguments: _Arguments) -> Requirement:
    if str(arguments.get("date_part", "day")).lower() != "day" or arguments.get("interval", 1) != 1:
        raise NotExactError("a volume check counts only by day")
    arguments.unused.discard("test_start_date")  # a check judges only the last few days
    return Requirement("volume", arguments.sql("date_col"), arguments.get("row_condition"))


def _interval(arguments: _Arguments) -> timedelta:
    datepart, count = str(arguments.get("datepart")).lower(), arguments.get("interval")
    if datepart not in _DATEPARTS:
        raise NotExactError("the datepart is not one of second, minute, hour, day and week")
    if type(count) is not int or not 0 < count <= timedelta(days=36_500) / _DATEPARTS[datepart]:
        raise NotExactError("the interval is not a whole number above zero, of up to 100 years")
    return count * _DATEPARTS[datepart]


def _columns(names: object) -> tuple[str, ...]:
    if not isinstance(names, list) or not all(PLAIN_COLUMN.fullmatch(str(name)) for name in names):
        raise NotExactError("groups must be a list of plain columns")
    return tuple(dict.fromkeys(map(str, names)))


_TESTS: Mapping[str, tuple[str, Callable[[_Arguments], Requirement]]] = {
    "recency": ("dbt_utils", _recency),
    "expect_row_values_to_have_recent_data": ("dbt_expectations", _recent_data),
    "expect_grouped_row_values_to_have_recent_data": ("dbt_expectations", _grouped_recent_data),
    "expect_row_values_to_have_data_for_every_n_datepart": (
        "dbt_expectations",
        _data_for_every_day,
    ),
    "freshness_anomalies": ("elementary", _freshness_anomalies),
    "volume_anomalies": ("elementary", _volume_anomalies),
}
