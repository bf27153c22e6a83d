"""The state that all requests and timers of a server process share."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from threading import Event, Lock

from sqlfresh.artifacts.stored_verdict import by_any_name, stored_verdict
from sqlfresh.errors import NotFoundError, SqlfreshError, StoreError
from sqlfresh.model.results import Report
from sqlfresh.project import Project
from sqlfresh.render.html.alarms import ServiceFaults
from sqlfresh.render.words import tally_text
from sqlfresh.server.overviews import OverviewCache
from sqlfresh.server.reloading import LiveConfig
from sqlfresh.server.replies import encode
from sqlfresh.util.instants import utc_now
from sqlfresh.util.text import counted, printable
from sqlfresh.util.threads import StoppedError

_log = logging.getLogger("sqlfresh.server")


class Service:
    """Wraps the current project, and runs its scans one at a time."""

    def __init__(self, config: LiveConfig) -> None:
        self.config = config
        self.stopping = Event()
        self.overviews = OverviewCache()
        self._failed_scan: tuple[datetime, str] | None = None
        self._scan_project = config.project  # a running scan keeps it, even if the config changes
        self._scan_lock, self._encode_lock = Lock(), Lock()
        self._encode_run = lru_cache(2)(lambda run_id: encode(self.project.history.run(run_id)))

    @property
    def project(self) -> Project:
        return self.config.project

    @property
    def faults(self) -> ServiceFaults:
        return ServiceFaults(config=self.config.problem, scan=self._failed_scan)

    def scan(self, select: Sequence[str] = (), exclude: Sequence[str] = ()) -> Report:
        """Scan with the current config. Raises StoreError if the scan could not be stored.

        Scans never overlap, so that the warehouse never sees more than `threads` connections.
        """
        with self._scan_lock:
            self._scan_project = project = self.config.refresh(with_dbt=True)
            if self.stopping.is_set():
                raise StoppedError
            try:
                report = project.scan(select=select, exclude=exclude)
                _log_scan(report)
                _require_stored(project, report)
            except SqlfreshError as error:
                # A caller's mistyped selector is no fault of the service.
                if isinstance(error, StoreError) or not (select or exclude):
                    self._failed_scan = utc_now(), str(error)
                raise
            self._check_doubtful_artifacts(project)
        return report

    def _check_doubtful_artifacts(self, project: Project) -> None:
        """Check each artifact whose sources a scan can't vouch for, so that the page knows."""
        if not project.settings.artifacts:
            return
        results = by_any_name(project.history.current())
        for artifact in project.settings.artifacts:
            stored = stored_verdict(artifact, project.history.store, results, utc_now())
            if stored.doubt and not self.stopping.is_set():
                with suppress(SqlfreshError):  # a failed read is stored, and shown as an error
                    project.artifacts.status(artifact.name)

    def run_document(self, run_id: str) -> bytes:
        """Return a stored run as JSON. A run never changes, so the latest ones are cached."""
        with self._encode_lock:
            return self._encode_run(run_id)

    def stop(self) -> None:
        """Cancel the scan that is running, and start no other."""
        self.stopping.set()
        self._scan_project.scanner.stop()


def _log_scan(report: Report) -> None:
    _log.info("Scanned %s: %s.", counted(len(report.results), "source"), tally_text(report.summary))
    for line in (*report.notices, *report.failures):
        _log.warning("%s", printable(line))


def _require_stored(project: Project, report: Report) -> None:
    """Raise StoreError if the run was not stored. A report's failures can have other causes."""
    if report.failures:
        try:
            project.history.run(report.run_id)
        except (NotFoundError, StoreError):
            raise StoreError(" ".join(report.failures)) from None
