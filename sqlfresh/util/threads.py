"""Runs work in background threads, with timeouts and cancellation.

These are daemon threads, not an executor, because a driver that is stuck on an unresponsive server
must not keep the process from exiting.
"""

import time
from collections.abc import Callable, Sequence
from threading import Event, Thread
from typing import Generic, TypeVar

from sqlfresh.util.frozen import frozen

T = TypeVar("T")

POLL_SECONDS = 0.05  # how soon a wait notices that the scan was stopped
CANCEL_SECONDS = 2.0  # how long a server gets to act on a cancellation


class StoppedError(Exception):
    """Raised in a worker when the scan has been interrupted."""


class TimedOutError(Exception):
    """The work timed out, and was abandoned."""


class Task(Generic[T]):
    """Runs a function in a new daemon thread, starting at once."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.done = Event()
        self._value: T
        self._error: BaseException | None = None
        Thread(target=self._run, args=(work,), daemon=True, name="sqlfresh").start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._value = work()
        except BaseException as error:
            self._error = error
        finally:
            self.done.set()

    def result(self) -> T:
        self.done.wait()
        if self._error:
            raise self._error
        return self._value


@frozen
class Limit:
    """A timeout, and the event that interrupts all of a scan's waits at once."""

    seconds: float
    stop: Event

    def check(self, since: float) -> None:
        """Raise if the scan was interrupted, or the timeout has passed. `since` is monotonic."""
        if self.stop.is_set():
            raise StoppedError
        if time.monotonic() - since > self.seconds:
            raise TimedOutError

    def call(self, work: Callable[[], T], cancel: Callable[[], object] | None = None) -> T:
        """Run `work` within the limit. If it is abandoned, for any reason, `cancel` is called."""
        started, task = time.monotonic(), Task(work)
        try:
            while not task.done.wait(POLL_SECONDS):
                self.check(started)
        except BaseException:
            if cancel and Task(cancel).done.wait(CANCEL_SECONDS):
                task.done.wait(CANCEL_SECONDS / 4)
            raise
        return task.result()


def in_parallel(jobs: Sequence[Callable[[], T]], stop: Event) -> list[T]:
    """Run the jobs concurrently. On Ctrl-C, set `stop` and let them cancel their queries."""
    if len(jobs) == 1:
        return [jobs[0]()]
    tasks: list[Task[T]] = []
    try:
        tasks.extend(Task(job) for job in jobs)
        return [task.result() for task in tasks]
    except BaseException:
        stop.set()
        deadline = time.monotonic() + CANCEL_SECONDS * 1.5
        for task in tasks:
            task.done.wait(max(0, deadline - time.monotonic()))
        raise
