"""Turns a report into dbt's sources.json and dbt 2's freshness.json."""

import math
from datetime import UTC, datetime
from typing import Any, Literal

from sqlfresh.dbt.loading import DbtSources
from sqlfresh.dbt.manifest import PERIODS, Resource, resource_named
from sqlfresh.model.results import Report, Result
from sqlfresh.util.instants import EPOCH, iso

ArtifactStyle = Literal["v1", "v2"]

_SOURCES_SCHEMA = "https://schemas.getdbt.com/dbt/sources/v3.json"
_FRESHNESS_SCHEMA = "https://schemas.getdbt.com/dbt/freshness/v0.json"
_V1_PERIODS = ["day", "hour", "minute"]
_CUSTOM_ENV = "DBT_ENV_CUSTOM_ENV_"
_NEVER = {"v1": datetime(1, 1, 1, tzinfo=UTC), "v2": EPOCH}  # dbt's time for a table with no rows
# A source that is still learning has a time, which `fresher` needs, but has passed no check.
_STATUSES = {"fresh": "pass", "warning": "warn", "unchecked": "warn", "stale": "error"}


def sources_json(report: Report, loaded: DbtSources, style: ArtifactStyle) -> dict[str, Any]:
    """Build the document. Models are left out, or dbt would select them as `fresher` sources."""
    pairs = _with_nodes(report, loaded)
    rows = [_row(result, node, style) for result, node in pairs if node.kind == "source"]
    return _document(_SOURCES_SCHEMA, rows, report, loaded)


def freshness_json(report: Report, loaded: DbtSources) -> dict[str, Any]:
    """Build the document of `dbt freshness`, which knows only sources and models."""
    pairs = _with_nodes(report, loaded)
    rows = [
        _row(result, node, "v2") | {"resource_type": node.kind}
        for result, node in pairs
        if node.kind in ("source", "model")
    ]
    return _document(_FRESHNESS_SCHEMA, rows, report, loaded)


def _with_nodes(report: Report, loaded: DbtSources) -> list[tuple[Result, Resource]]:
    """Pair each result with its dbt node."""
    return [
        (result, resource_named(loaded.resources, result.name, result.aliases))
        for result in report.results
    ]


def _document(
    schema: str, rows: list[dict[str, Any]], report: Report, loaded: DbtSources
) -> dict[str, Any]:
    custom_env = {
        name.removeprefix(_CUSTOM_ENV): value
        for name, value in loaded.workspace.environment.items()
        if name.startswith(_CUSTOM_ENV)
    }
    return {
        "metadata": {
            "dbt_schema_version": schema,
            "dbt_version": loaded.dbt_version,
            "generated_at": iso(report.finished_at),
            "invocation_id": report.run_id,
            "env": custom_env,
        },
        "results": rows,
        "elapsed_time": (report.finished_at - report.started_at).total_seconds(),
    }


def _row(result: Result, node: Resource, style: ArtifactStyle) -> dict[str, Any]:
    status = _STATUSES.get(result.freshness_status)
    if not status or (result.freshness_status == "unchecked" and not result.modified_at):
        if style == "v1":
            return {"unique_id": node.id, "error": result.message, "status": "runtime error"}
        status = "error"  # dbt 2 has no row for a failure
    loaded_at = result.modified_at or _NEVER[style]
    return {
        "unique_id": node.id,
        "max_loaded_at": loaded_at.isoformat(),
        "snapshotted_at": result.observed_at.isoformat(),
        "max_loaded_at_time_ago_in_s": (result.observed_at - loaded_at).total_seconds(),
        "status": status if style == "v1" else status.capitalize(),
        "criteria": {
            "warn_after": _threshold(result.warn_after_seconds, node.freshness.periods[0]),
            "error_after": _threshold(result.max_age_seconds, node.freshness.periods[1]),
            "filter": node.freshness.filter,
        },
        "adapter_response": {},
        "timing": [],
        "thread_id": "sqlfresh",
        "execution_time": 0.0,  # reads are batched, so none has a time of its own
    }


def _threshold(seconds: float | None, preferred: str | None) -> dict[str, Any]:
    """Format a limit as a whole number of the preferred period, else the largest that fits."""
    if seconds is None:
        return {"count": None, "period": None}
    periods = [preferred, *_V1_PERIODS] if preferred else _V1_PERIODS
    exact = (period for period in periods if seconds % PERIODS[period].total_seconds() == 0)
    period = next(exact, "minute")
    return {"count": math.ceil(seconds / PERIODS[period].total_seconds()), "period": period}
