"""Sends to all sinks at once, in bounded time. A failure is a notice, never an error."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from threading import Event as Flag

from sqlfresh.alerts import outbox
from sqlfresh.alerts.destinations import Destination
from sqlfresh.alerts.outbox import SUSPECT, Content, Item
from sqlfresh.alerts.sinks import Failure, Sender, label
from sqlfresh.alerts.sinks.base import REQUEST_SECONDS
from sqlfresh.errors import StoreError
from sqlfresh.model.alerts import Sink
from sqlfresh.store.store import Store
from sqlfresh.util.threads import CANCEL_SECONDS, Task

_SENDING_SECONDS = 20.0  # after this, no sink starts another request
_PAGE = 2000
_MAX_RETRIES = 5  # of suspects that fail again, in one scan
_NO_TIME = "there was no time for all of them"


def deliver_queued(
    store: Store, destinations: Sequence[Destination], heartbeats: Sequence[Sink]
) -> list[str]:
    """Empty the sinks' queues, and call the `heartbeats`. Returns notices."""
    jobs = [partial(_drain, store, to) for to in destinations]
    return list(filter(None, _run([*jobs, *(partial(_beat, sink) for sink in heartbeats)])))


def deliver_now(sends: Mapping[Destination, Sequence[Content]]) -> dict[Destination, str]:
    """Send with no queue behind. Returns a notice for each sink that failed."""
    notices = _run([partial(_send_once, to, contents) for to, contents in sends.items()])
    return {to: notice for to, notice in zip(sends, notices, strict=True) if notice}


class DeliveryAttempt:
    """One scan's attempt at one sink's queue."""

    def __init__(self, to: Destination, stop: Flag, store: Store | None = None) -> None:
        self._to, self._stop, self._store = to, stop, store
        self._started = time.monotonic()
        self._failed: list[Item] = []
        self._last_sent: dict[str | None, int] = {}  # at a pager: an item's id for each key
        self.problem: str | None = None

    def send(self, items: Sequence[Item]) -> None:
        """Send as many as the sink takes in the time, and dequeue each one that it accepts."""
        with Sender(self._to.sink) as sender:
            if sender.transport.sends_batches:
                self._request(sender, items)
                return
            unanswered = 0
            for tried, item in enumerate(self._in_order(items)):
                if self._stop.is_set() or (tried and self._elapsed() > _SENDING_SECONDS):
                    self.problem = self.problem or _NO_TIME
                    return
                if failure := self._request(sender, [item]):
                    self._count_failure(item, failure)
                    unanswered += not failure.about_the_item
                    if not failure.about_the_item and (not item.is_suspect or unanswered > 2):
                        return  # the sink itself seems to be down
                elif self._to.is_pager:
                    self._drop_superseded(item, items)

    def _in_order(self, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items in order, but don't let those that keep failing starve the rest.

        Those are the suspects. Once anything has failed in this attempt, a suspect moves to the
        end, where only a few are retried. It keeps its place if a newer item is about the same
        subject and there is time, so that a problem still arrives before its own recovery.
        """
        newer = {item.subject for item in items if not item.is_suspect}
        postponed = []
        for item in items:
            if item.is_suspect and self._failed:
                hopeless = any(failed.subject == item.subject for failed in self._failed)
                if hopeless or item.subject not in newer or self._elapsed() > _SENDING_SECONDS / 2:
                    postponed.append(item)
                    continue
            yield item
        max_failures = len(self._failed) + _MAX_RETRIES
        for item in sorted(postponed, key=lambda suspect: suspect.failures):
            if len(self._failed) < max_failures and item.id > self._last_sent.get(item.subject, -1):
                yield item

    def _request(self, sender: Sender, items: Sequence[Item]) -> Failure | None:
        seconds_left = _SENDING_SECONDS + REQUEST_SECONDS - self._elapsed()
        if failure := sender.send([item.document for item in items], seconds_left):
            self.problem = failure.text
        else:
            self._dequeue(items)
        return failure

    def _count_failure(self, item: Item, failure: Failure) -> None:
        self._failed.append(item)
        if self._store:
            with self._store.write() as connection:
                outbox.count_failures(connection, item, SUSPECT if failure.about_the_item else 1)

    def _drop_superseded(self, sent: Item, items: Sequence[Item]) -> None:
        """Drop a pager's older suspects on the same key.

        A trigger that arrived after its resolution would open an alert that nothing ends.
        """
        self._last_sent[sent.subject] = sent.id
        older = (item for item in items if item.is_suspect and item.id < sent.id)
        self._dequeue([item for item in older if item.subject == sent.subject])

    def _dequeue(self, items: Sequence[Item]) -> None:
        if self._store and items:
            with self._store.write() as connection:
                outbox.dequeue(connection, items)

    def _elapsed(self) -> float:
        return time.monotonic() - self._started


def _drain(store: Store, to: Destination, stop: Flag) -> str | None:
    """Empty one sink's queue. The lock keeps parallel scans from repeating or reordering it."""
    attempt = DeliveryAttempt(to, stop, store)
    try:
        with store.read() as connection:
            if not outbox.queue_of(connection, to.key, 1):
                return None
        with store.lock(to.key, _SENDING_SECONDS / 2):
            while not attempt.problem:
                with store.read() as connection:
                    items = outbox.queue_of(connection, to.key, _PAGE)
                if items:
                    attempt.send(items)
                if len(items) < _PAGE:
                    break
    except StoreError as error:
        cause = str(error).rstrip(".")
        attempt.problem = f"another scan is serving it, or the store failed ({cause})"
    return _notice(to.sink, attempt.problem, "The next scan will send what is left.")


def _send_once(to: Destination, contents: Sequence[Content], stop: Flag) -> str | None:
    attempt = DeliveryAttempt(to, stop)
    if contents:
        attempt.send([Item(*item) for item in enumerate(map(outbox.document_of, contents))])
    return _notice(to.sink, attempt.problem, "Without a store, what is left is not kept.")


def _beat(sink: Sink, _: Flag) -> str | None:
    with Sender(sink) as sender:
        failure = sender.send([])
    return f"The heartbeat did not reach {label(sink)}: {failure.text}." if failure else None


def _notice(sink: Sink, problem: str | None, consequence: str) -> str | None:
    return problem and f"Not all events reached {label(sink)}: {problem}. {consequence}"


def _run(jobs: Sequence[Callable[[Flag], str | None]]) -> list[str | None]:
    """Run the jobs at once, and return their notices.

    Even a single job gets a thread, so that Ctrl-C can't fall between a send and its dequeuing.
    """
    stop = Flag()
    tasks = [Task(partial(job, stop)) for job in jobs]
    try:
        return [task.result() for task in tasks]
    except BaseException:
        stop.set()
        deadline = time.monotonic() + CANCEL_SECONDS
        for task in tasks:
            task.done.wait(max(0, deadline - time.monotonic()))
        raise
