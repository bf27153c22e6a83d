"""One time limit for a whole read, whatever it is waiting on."""

import time
from collections.abc import Callable
from datetime import timedelta

from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.util.durations import in_words
from sqlfresh.util.threads import Task


class Deadline:
    def __init__(self, timeout: timedelta) -> None:
        self._timeout = timeout
        self._ends_at = time.monotonic() + timeout.total_seconds()

    def check(self) -> None:
        """Called between requests, so that a read that was given up on stops asking."""
        if time.monotonic() >= self._ends_at:
            raise self._error()

    def run(self, read: Callable[[], Reading]) -> Reading:
        """Read in a thread: a dead mount or a catalog's client can't be interrupted."""
        task = Task(read)
        if not task.done.wait(self._ends_at - time.monotonic()):
            raise self._error()
        return task.result()

    def _error(self) -> ReadError:
        return ReadError(
            "timeout",
            f"The read took longer than {in_words(self._timeout)}. "
            "If it needs more, raise `timeout` on the source's connection.",
        )
