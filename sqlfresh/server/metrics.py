"""Prometheus metrics, read from the store on each request."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import get_args

from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector

from sqlfresh.model.results import STATUSES
from sqlfresh.render.html.alarms import AlarmKind, alarms_of
from sqlfresh.render.html.views import ProjectView, SourceView, load_view
from sqlfresh.server.service import Service
from sqlfresh.util.instants import utc_now

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

# A missing value gives no sample, because a zero would look like a reading.
_PER_SOURCE: dict[str, tuple[str, Callable[[SourceView], float | datetime | None]]] = {
    "age_seconds": ("Its age when it was last scanned.", lambda src: src.result.age_seconds),
    "max_age_seconds": ("Its Maximum Age.", lambda src: src.result.max_age_seconds),
    "scanned_timestamp_seconds": ("When it was last scanned.", lambda src: src.result.observed_at),
    "expected_by_timestamp_seconds": (
        "When it turns stale, or did, if nothing arrives.",
        lambda src: src.result.expected_by,
    ),
    "unconfirmed": (
        "1 if its fresh verdict has run out, with no newer scan.",
        lambda src: src.status == "unconfirmed",
    ),
    "lost_check": ("1 if it had a check, and has none now.", lambda src: src.lost_check),
    "muted": ("1 if it is muted.", lambda src: src.result.muted_until is not None),
    "incident_start_timestamp_seconds": (
        "When its open incident began.",
        lambda src: src.state.incident.started_at if src.state.incident else None,
    ),
    "rows": ("Its row count.", lambda src: src.result.row_count),
    "volume_failed": (
        "1 if its volume check failed.",
        lambda src: src.result.volume_status and src.result.volume_status == "failed",
    ),
}


@dataclass(frozen=True)
class Metrics(Collector):
    """Collects the gauges for one request."""

    service: Service

    def collect(self) -> Iterator[Gauge]:
        view = load_view(self.service.project.history, utc_now())
        yield Gauge(
            "sqlfresh_last_scan_timestamp_seconds",
            "When the latest scan ended; 0 if there is none.",
            view.scans.last_scan_at.timestamp() if view.scans.last_scan_at else 0,
        )
        active = [
            alarm.kind for alarm in alarms_of(view, self.service.faults) if alarm.is_on(view.now)
        ]
        alarms = Gauge(
            "sqlfresh_alarm", "1 if the watching itself has this fault.", labels=["kind"]
        )
        for kind in get_args(AlarmKind):
            alarms.add_metric([kind], kind in active)
        yield alarms

        counts = Counter(source.result.freshness_status for source in view.sources.values())
        totals = Gauge("sqlfresh_sources", "Sources by their latest status.", labels=["status"])
        for status in STATUSES:
            totals.add_metric([status], counts[status])
        yield totals
        yield from _source_gauges(view)


def _source_gauges(view: ProjectView) -> Iterator[Gauge]:
    statuses = Gauge(
        "sqlfresh_source_status", "1, labelled with its status.", labels=["source", "status"]
    )
    owners = Gauge("sqlfresh_source_owner", "1, for each owner.", labels=["source", "owner"])
    for name, source in view.sources.items():
        statuses.add_metric([name, source.result.freshness_status], 1)
        for owner in dict.fromkeys(source.result.owners):
            owners.add_metric([name, owner], 1)
    yield from (statuses, owners)

    for key, (description, value_of) in _PER_SOURCE.items():
        gauge = Gauge(f"sqlfresh_source_{key}", description, labels=["source"])
        for name, source in view.sources.items():
            if (value := value_of(source)) is not None:
                number = value.timestamp() if isinstance(value, datetime) else value
                gauge.add_metric([name], number)
        yield gauge
