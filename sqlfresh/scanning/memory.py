"""A project's store: the two calls by which a scan uses it, and the public views of it."""

from collections.abc import Mapping, Sequence

from sqlfresh.alerts import delivery
from sqlfresh.alerts import queueing as alerts
from sqlfresh.checks.manager import Checks
from sqlfresh.errors import ConfigError, StoreError
from sqlfresh.history.history import History
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.rules.verdict import JudgeInput
from sqlfresh.scanning.judge import recall
from sqlfresh.scanning.record import record
from sqlfresh.store.store import Store


class Memory:
    """Cheap to make, and safe to share among threads."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._store = Store(settings.store) if settings.store else None

    def close(self) -> None:
        if self._store:
            self._store.close()

    @property
    def store(self) -> Store:
        if self._store is None:
            raise ConfigError("History is off (`store: none`). Remove that key, or give it a URL.")
        return self._store

    @property
    def history(self) -> History:
        return History(self._settings, self.store)

    @property
    def checks(self) -> Checks:
        return Checks(self._settings, self.store)

    def recall(
        self, sources: Sequence[Source], readings: Mapping[str, Reading]
    ) -> tuple[dict[str, JudgeInput], list[str]]:
        """Each source's evidence, and notices. It stores nothing."""
        with self.store.read() as connection:
            return recall(connection, self._settings.templates, sources, readings)

    def record(
        self,
        report: Report,
        sources: Sequence[Source],
        evidence: Mapping[str, JudgeInput],
        *,
        complete: bool,
    ) -> list[str]:
        """Store the run whole, then deliver its events. Returns notices."""
        if self._store is None:
            return self._alert_without_state(report)
        try:
            with self._store.write() as connection:
                earlier, notices = record(
                    connection, self._settings, report, sources, evidence, complete=complete
                )
                waiting = alerts.queue(connection, self._settings.sinks, report, earlier)
        except StoreError as error:
            notices = self._alert_without_state(report)
            raise StoreError(" ".join([str(error), *notices])) from None
        return notices + delivery.deliver_queued(self._store, waiting)

    def _alert_without_state(self, report: Report) -> list[str]:
        """With nothing to compare to, every problem is news."""
        no_problems: alerts.Earlier = {result.name: frozenset() for result in report.results}
        raised = alerts.raised_by(report, no_problems)
        return delivery.deliver_once(self._settings.sinks, raised)
