"""What all requests and timers of one process share."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from threading import Event, Lock

from sqlfresh.artifacts import Artifacts
from sqlfresh.dialects.core.pool import Pools
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.render.html import Site
from sqlfresh.render.words import tally
from sqlfresh.scanning.memory import Memory
from sqlfresh.scanning.scan import scan
from sqlfresh.server.replies import encoded
from sqlfresh.util.text import counted, printable
from sqlfresh.util.threads import StoppedError

log = logging.getLogger("sqlfresh.server")


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.memory = Memory(settings)
        self.history, self.checks = self.memory.history, self.memory.checks
        self.artifacts = Artifacts(settings)
        self.site = Site(settings, self.memory, self.artifacts)
        self.stopping = Event()
        self._pools = Pools()
        self._scanning, self._encoding = Lock(), Lock()
        self._document = lru_cache(maxsize=2)(lambda run: encoded(self.history.run(run).to_dict()))

    def scan(self, select: Sequence[str] = (), exclude: Sequence[str] = ()) -> Report:
        """One at a time, so that the warehouse never sees more than `threads` connections."""
        with self._scanning:
            self._pools = pools = Pools()
            if self.stopping.is_set():
                raise StoppedError
            report = scan(
                self.settings, select=select, exclude=exclude, memory=self.memory, pools=pools
            )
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
        self._pools.stop.set()

    def close(self) -> None:
        self.artifacts.close()
        self.memory.close()
