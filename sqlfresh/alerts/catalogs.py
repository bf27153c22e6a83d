"""Reports each scan's checks to data catalogs, whether they passed or not.

A catalog shows how things stand, so mutes and damping don't apply to it.
"""

from collections.abc import Sequence

from sqlalchemy import Connection

from sqlfresh.alerts import delivery, outbox
from sqlfresh.alerts.destinations import Destination, catalogs_of
from sqlfresh.alerts.routing import Router
from sqlfresh.model.assertions import CatalogRun, CheckedDataset, CheckedSource, DatasetName
from sqlfresh.model.events import stable_id
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.state.transition import Transition
from sqlfresh.util.batches import chunked, grouped
from sqlfresh.util.text import digest

_DATASETS_PER_RUN = 200  # keeps a request well under the 1 MB that proxies often allow
_MAX_WAITING = 1000  # how many queued runs are searched for one that a new run replaces


class Catalogs:
    """One project's catalog sinks. It is false if there is none."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._destinations = catalogs_of(settings.sinks)

    def __bool__(self) -> bool:
        return bool(self._destinations)

    def queue(
        self,
        connection: Connection,
        report: Report,
        checked: Sequence[CheckedSource],
        transitions: Sequence[Transition],
    ) -> None:
        """Queue a scan's checks. They replace waiting ones of the same sources.

        So a queue doesn't grow with every scan while its catalog is down.
        """
        if not self._destinations:
            return
        superseded = {step.result.name for step in transitions if step.superseded}
        current = [source for source in checked if source.result.name not in superseded]
        outbox.follow_renames(connection, self._destinations)
        for to in self._destinations:
            runs = {run.key: run for run in self._runs(to, report, current)}
            waiting = outbox.queue_of(connection, to.key, _MAX_WAITING)
            replaced = [item for item in waiting if item.subject in runs]
            outbox.dequeue(connection, replaced)
            # Those that were waiting go first, or a slow catalog would never get the last ones.
            keys = dict.fromkeys([*(item.subject for item in replaced), *runs])
            outbox.enqueue(connection, to.key, [runs[key] for key in keys], report.finished_at)

    def send_without_store(self, report: Report, checked: Sequence[CheckedSource]) -> list[str]:
        """With `store: none`, send a scan's checks at once. Returns notices of failures."""
        sends = {to: self._runs(to, report, checked) for to in self._destinations}
        return list(delivery.deliver_now(sends).values())

    def _runs(
        self, to: Destination, report: Report, checked: Sequence[CheckedSource]
    ) -> list[CatalogRun]:
        """Split the sources that the sink selects into runs, and keep each dataset's together."""
        router = Router(self._settings)
        chosen = (c for c in checked if router.chooses(to.sink, c.result.name, c.result))
        by_dataset = list(grouped(chosen, lambda source: source.dataset).items())
        runs = []
        for batch in chunked(by_dataset, _DATASETS_PER_RUN):
            key = digest([source.result.name for _, sources in batch for source in sources])
            runs.append(
                CatalogRun(
                    id=stable_id(report.run_id, key),
                    key=key,
                    job="scan",
                    started_at=report.started_at,
                    finished_at=report.finished_at,
                    datasets=tuple(_dataset(name, sources) for name, sources in batch),
                )
            )
        return runs


def _dataset(name: DatasetName, sources: Sequence[CheckedSource]) -> CheckedDataset:
    """Merge the sources of one dataset. Each may see a part of it, so the largest figures win."""
    results = [source.result for source in sources]
    return CheckedDataset(
        name=name,
        assertions=tuple(assertion for source in sources for assertion in source.assertions),
        modified_at=max((r.modified_at for r in results if r.modified_at), default=None),
        row_count=max((r.row_count for r in results if r.row_count is not None), default=None),
    )
