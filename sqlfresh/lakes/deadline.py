"""One time limit for a whole read, whatever it is waiting on."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from datetime import timedelta

from sqlfresh.model.durations import in_words
from sqlfresh.model.readings import ReadError, Reading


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
        outcome: Future[Reading] = Future()

        def work() -> None:
            try:
                outcome.set_result(read())
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=work, name="sqlfresh-lake", daemon=True).start()
        if not wait([outcome], self._ends_at - time.monotonic()).done:
            raise self._error()
        return outcome.result()

    def _error(self) -> ReadError:
        return ReadError(
            "timeout",
            f"The read took longer than {in_words(self._timeout)}. "
            "If it needs more, raise `timeout` on the source's connection.",
        )
