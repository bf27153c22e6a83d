"""Builds OpenLineage events with the official client's types, and posts them with its transport."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

import requests
from openlineage.client.event_v2 import InputDataset, Job, Run, RunEvent, RunState
from openlineage.client.generated import data_quality_assertions_dataset as quality
from openlineage.client.generated.data_quality_metrics_input_dataset import (
    DataQualityMetricsInputDatasetFacet,
)
from openlineage.client.generated.processing_engine_run import ProcessingEngineRunFacet
from openlineage.client.transport.http import (
    ApiKeyTokenProvider,
    HttpConfig,
    HttpTransport,
    TokenProvider,
)

from sqlfresh.alerts.sinks.base import REQUEST_SECONDS, RefusedError, Send, require_accepted
from sqlfresh.model.assertions import Assertion, CatalogRun, CheckedDataset
from sqlfresh.model.documents import from_json
from sqlfresh.util.instants import iso

_VERSION = version("sqlfresh")
_PRODUCER = f"urn:sqlfresh:{_VERSION}"


@contextmanager
def connect(url: str, api_key: str) -> Iterator[Send]:
    """Yield the function that posts queued runs to this endpoint.

    It uses the transport alone, as `OpenLineageClient` would add what it finds in the environment.
    """
    with requests.Session() as session:
        session.max_redirects = 0  # most would turn the POST into a GET, which looks like success
        config = HttpConfig(
            url=url,
            endpoint="",
            timeout=REQUEST_SECONDS,
            auth=ApiKeyTokenProvider({"api_key": api_key}) if api_key else TokenProvider({}),
            session=session,
            retry={"total": 0, "read": False},  # the next scan is the retry
        )
        transport = HttpTransport(config)

        def send(documents: Sequence[str]) -> None:
            for document in documents:
                for event in _events(from_json(CatalogRun, document)):
                    require_accepted(_post(transport, event))

        yield send


def _post(transport: HttpTransport, event: RunEvent) -> int:
    """Post an event, and return the HTTP status. The library's errors would quote the URL."""
    try:
        return int(transport.emit(event).status_code)
    except requests.Timeout:
        raise RefusedError("it did not answer in time") from None
    except requests.RequestException as error:
        if error.response is not None:
            return int(error.response.status_code)
        cause: BaseException = error
        while earlier := cause.__cause__ or cause.__context__:
            cause = earlier
        raise RefusedError(str(cause)) from None


def _events(run: CatalogRun) -> Iterator[RunEvent]:
    """Yield the run's start and its end. A scan that finds problems has still completed."""
    engine = ProcessingEngineRunFacet(version=_VERSION, name="sqlfresh", producer=_PRODUCER)
    for state, time, inputs in (
        (RunState.START, run.started_at, [InputDataset(*dataset.name) for dataset in run.datasets]),
        (RunState.COMPLETE, run.finished_at, list(map(_with_facets, run.datasets))),
    ):
        yield RunEvent(
            eventType=state,
            eventTime=iso(time),
            run=Run(run.id, {"processing_engine": engine}),
            job=Job("sqlfresh", run.job),
            inputs=inputs,
            producer=_PRODUCER,
        )


def _with_facets(dataset: CheckedDataset) -> InputDataset:
    # An empty list is sent too, so that it replaces the failure of a check that was removed.
    assertions: dict[str, Any] = {
        "dataQualityAssertions": quality.DataQualityAssertionsDatasetFacet(
            list(map(_assertion, dataset.assertions)), producer=_PRODUCER
        )
    }
    metrics = DataQualityMetricsInputDatasetFacet(
        columnMetrics={},
        rowCount=dataset.row_count,
        lastUpdated=iso(dataset.modified_at) if dataset.modified_at else None,
        producer=_PRODUCER,
    )
    # The specification has assertions in `inputFacets`, and Marquez has looked in `facets`.
    # https://github.com/MarquezProject/marquez/issues/2503
    return InputDataset(
        *dataset.name, facets=assertions, inputFacets={**assertions, "dataQualityMetrics": metrics}
    )


def _assertion(assertion: Assertion) -> quality.Assertion:
    severity = "error" if assertion.blocks else "warn"
    return quality.Assertion(
        assertion=assertion.kind,
        name=f"{assertion.source}.{assertion.kind}",
        success=assertion.status == "pass",
        status=assertion.status,
        severity=None if assertion.status == "pass" else severity,
        description=assertion.message,
        expected=assertion.expected,
        actual=assertion.actual,
        params={"source": assertion.source, "verdict": assertion.verdict},
    )
