"""The store's present state, for Prometheus."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector

from sqlfresh.model.results import STATUSES, Result
from sqlfresh.render.html import review
from sqlfresh.server.service import Service

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

# A source has no sample where it has no value: a zero would pass for a reading.
_PER_SOURCE: dict[str, tuple[str, Callable[[Result], float | None]]] = {
    "age_seconds": ("Its age when it was last scanned.", lambda one: one.age_seconds),
    "max_age_seconds": ("Its Maximum Age.", lambda one: one.max_age_seconds),
    "scanned_timestamp_seconds": (
        "When it was last scanned.",
        lambda one: one.observed_at.timestamp(),
    ),
    "rows": ("Its row count.", lambda one: one.row_count),
    "volume_failed": (
        "1 if its volume check failed.",
        lambda one: one.volume_status == "failed" if one.volume_status else None,
    ),
}


@dataclass(frozen=True)
class _Metrics(Collector):
    service: Service

    def collect(self) -> Iterator[Gauge]:
        standing = review.current_state(self.service.project.history)
        yield Gauge(
            "sqlfresh_last_scan_timestamp_seconds",
            "When the latest scan ended; 0 if there is none.",
            standing.latest.finished_at.timestamp() if standing.latest else 0,
        )
        counts = Counter(result.freshness_status for result in standing.results)
        totals = Gauge("sqlfresh_sources", "Sources by their latest status.", labels=["status"])
        for status in STATUSES:
            totals.add_metric([status], counts[status])
        yield totals

        statuses = Gauge(
            "sqlfresh_source_status", "1, labelled with its status.", labels=["source", "status"]
        )
        for result in standing.results:
            statuses.add_metric([result.name, result.freshness_status], 1)
        yield statuses

        for name, (meaning, value_of) in _PER_SOURCE.items():
            gauge = Gauge(f"sqlfresh_source_{name}", meaning, labels=["source"])
            for result in standing.results:
                if (value := value_of(result)) is not None:
                    gauge.add_metric([result.name], value)
            yield gauge


def exposition(service: Service) -> bytes:
    return generate_latest(_Metrics(service))
