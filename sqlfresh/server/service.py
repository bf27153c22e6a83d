"""What all requests and timers of one process share."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from threading import Event, Lock

from sqlfresh.model.results import Report
from sqlfresh.project import Project
from sqlfresh.render.html.site import Site
from sqlfresh.render.words import tally
from sqlfresh.server.replies import encoded
from sqlfresh.util.text import counted, printable

log = logging.getLogger("sqlfresh.server")


class Service:
    """A project, with its scans put in line and logged."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.site = Site(project.history, project.checks, project.artifacts)
        self.stopping = Event()
        self._scanning, self._encoding = Lock(), Lock()
        self._document = lru_cache(2)(lambda run: encoded(project.history.run(run).to_dict()))

    def scan(self, select: Sequence[str] = (), exclude: Sequence[str] = ()) -> Report:
        """One at a time, so that the warehouse never sees more than `threads` connections."""
        with self._scanning:
            report = self.project.scan(select=select, exclude=exclude)
        counts = ", ".join(text for _, text in tally(report))
        log.info("Scanned %s: %s.", counted(len(report.results), "source"), counts)
        for line in (*report.notices, *report.failures):
            log.warning("%s", printable(line))
        return report

    def run_document(self, run_id: str) -> bytes:
        """A stored run never changes, so all who poll it share one encoding."""
        with self._encoding:
            return self._document(run_id)

    def stop(self) -> None:
        """Cancel the scan that is running, and start no other."""
        self.stopping.set()
        self.project.scanner.stop()
