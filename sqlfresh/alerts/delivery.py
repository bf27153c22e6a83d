"""Sends to all sinks at once, in bounded time. A failure is a notice, never an error."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from threading import Event

from sqlfresh.alerts import outbox
from sqlfresh.alerts.outbox import SUSPECT, Item
from sqlfresh.alerts.sinks import Failure, Sender, label
from sqlfresh.alerts.sinks.base import REQUEST_SECONDS
from sqlfresh.errors import StoreError
from sqlfresh.model.alerts import Sink
from sqlfresh.store.store import Store
from sqlfresh.util.threads import CANCEL_SECONDS, Task

_SENDING_SECONDS = 20.0  # after this, no sink starts another request
_PAGE = 2000
_MOST_RETRIES = 5  # of suspects that fail again, in one scan
_NO_TIME = "there was no time for all of them"


def deliver_queued(
    store: Store, waiting: Mapping[str, Sink], heartbeats: Sequence[Sink] = ()
) -> list[str]:
    """Empty the queues of the `waiting` sinks, and call the `heartbeats`. Returns notices."""
    jobs = [partial(_drain, store, key, sink) for key, sink in waiting.items()]
    return _run([*jobs, *(partial(_beat, sink) for sink in heartbeats)])


def deliver_now(sends: Sequence[tuple[Sink, Sequence[str]]]) -> list[str]:
    """Send each sink its documents, with no queue behind them. Returns notices."""
    return _run([partial(_send_once, sink, documents) for sink, documents in sends])


class _Turn:
    """One scan's attempt at one sink's queue."""

    def __init__(self, sink: Sink, stop: Event, store: Store | None = None) -> None:
        self._sink, self._stop, self._store = sink, stop, store
        self._started = time.monotonic()
        self._failed: list[Item] = []
        self._newest: dict[str | None, int] = {}  # the place of what a pager last took on each key
        self.problem: str | None = None

    def send(self, items: Sequence[Item]) -> None:
        """Send as many as the sink takes in the time, and dequeue each one that it accepts."""
        with Sender(self._sink) as sender:
            if not sender.one_by_one:
                self._attempt(sender, items)
                return
            unanswered = 0
            for tried, item in enumerate(self._in_turn(items)):
                if self._stop.is_set() or (tried and self._elapsed() > _SENDING_SECONDS):
                    self.problem = self.problem or _NO_TIME
                    return
                if failure := self._attempt(sender, [item]):
                    self._count_failure(item, failure)
                    unanswered += not failure.about_the_item
                    if not failure.about_the_item and (not item.is_suspect or unanswered > 2):
                        return  # the sink itself seems to be down
                elif self._sink.is_pager:
                    self._drop_overtaken(item, items)

    def _in_turn(self, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items in order, but don't let those that keep failing starve the rest.

        Those are the suspects. Once anything has failed in this turn, a suspect moves to the end,
        where only a few are retried. It keeps its place if a newer item is about the same subject
        and there is time, so that a problem still arrives before its own recovery.
        """
        newer = {item.subject for item in items if not item.is_suspect}
        postponed = []
        for item in items:
            if item.is_suspect and self._failed:
                hopeless = any(one.subject == item.subject for one in self._failed)
                if hopeless or item.subject not in newer or self._elapsed() > _SENDING_SECONDS / 2:
                    postponed.append(item)
                    continue
            yield item
        enough = len(self._failed) + _MOST_RETRIES
        for item in sorted(postponed, key=lambda one: one.failures):
            if len(self._failed) < enough and not self._is_overtaken(item):
                yield item

    def _attempt(self, sender: Sender, items: Sequence[Item]) -> Failure | None:
        left = _SENDING_SECONDS + REQUEST_SECONDS - self._elapsed()
        if failure := sender.send([item.document for item in items], left):
            self.problem = failure.text
        else:
            self._dequeue(items)
        return failure

    def _count_failure(self, item: Item, failure: Failure) -> None:
        self._failed.append(item)
        if self._store:
            with self._store.write() as connection:
                outbox.count_failures(connection, item, SUSPECT if failure.about_the_item else 1)

    def _drop_overtaken(self, sent: Item, items: Sequence[Item]) -> None:
        """Drop a pager's older suspects on the same key.

        A trigger that arrived after its resolution would open an alert that nothing ends.
        """
        self._newest[sent.subject] = sent.place
        suspects = (one for one in items if one.is_suspect and one.subject == sent.subject)
        self._dequeue([one for one in suspects if one.place < sent.place])

    def _is_overtaken(self, item: Item) -> bool:
        return item.place < self._newest.get(item.subject, 0)

    def _dequeue(self, items: Sequence[Item]) -> None:
        if self._store and items:
            with self._store.write() as connection:
                outbox.dequeue(connection, items)

    def _elapsed(self) -> float:
        return time.monotonic() - self._started


def _drain(store: Store, key: str, sink: Sink, stop: Event) -> str | None:
    """Empty one sink's queue. The lock keeps parallel scans from repeating or reordering it."""
    turn = _Turn(sink, stop, store)
    try:
        with store.lock(key, _SENDING_SECONDS / 2):
            while not turn.problem:
                with store.read() as connection:
                    items = outbox.queue_of(connection, key, _PAGE)
                if items:
                    turn.send(items)
                if len(items) < _PAGE:
                    break
    except StoreError as error:
        turn.problem = f"another scan is serving it, or the store failed ({str(error).rstrip('.')})"
    return _notice(sink, turn.problem, "The next scan will send what is left.")


def _send_once(sink: Sink, documents: Sequence[str], stop: Event) -> str | None:
    turn = _Turn(sink, stop)
    turn.send([Item(place, document) for place, document in enumerate(documents)])
    return _notice(sink, turn.problem, "Without a store, what is left is not kept.")


def _beat(sink: Sink, _: Event) -> str | None:
    with Sender(sink) as sender:
        failure = sender.send([], REQUEST_SECONDS + 1)
    return f"The heartbeat did not reach {label(sink)}: {failure.text}." if failure else None


def _notice(sink: Sink, problem: str | None, consequence: str) -> str | None:
    return problem and f"Not all events reached {label(sink)}: {problem}. {consequence}"


def _run(jobs: Sequence[Callable[[Event], str | None]]) -> list[str]:
    """Run the jobs at once, and return their notices.

    Even a single job gets a thread, so that Ctrl-C can't fall between a send and its dequeuing.
    """
    stop = Event()
    tasks = [Task(partial(job, stop)) for job in jobs]
    try:
        return [notice for task in tasks if (notice := task.result())]
    except BaseException:
        stop.set()
        deadline = time.monotonic() + CANCEL_SECONDS
        for task in tasks:
            task.done.wait(max(0, deadline - time.monotonic()))
        raise
