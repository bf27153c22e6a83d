"""Hands events to all sinks at once, in bounded time. A failure is a notice, never an error."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from sqlfresh.alerts import outbox
from sqlfresh.alerts.sinks import label, send, wanted
from sqlfresh.alerts.sinks.errors import REQUEST_SECONDS
from sqlfresh.errors import StoreError
from sqlfresh.model.alerts import Sink
from sqlfresh.model.events import Event
from sqlfresh.store.store import Store
from sqlfresh.util.threads import Task

_SENDING_SECONDS = 20.0  # after this, no sink starts another request
_PAGE = 2000

# Takes the deadline on the monotonic clock, and returns what went wrong.
Job = Callable[[float], str | None]


def deliver_queued(store: Store, sinks: Mapping[str, Sink]) -> list[str]:
    jobs = [(sink, partial(_drain, store, key, sink)) for key, sink in sinks.items()]
    return _run(jobs, "The next scan will send what is left.")


def deliver_once(sinks: Sequence[Sink], raised: Sequence[Event]) -> list[str]:
    jobs = [(sink, partial(_try, sink, own)) for sink in sinks if (own := wanted(sink, raised))]
    return _run(jobs, "Without a store, what is left is not kept.")


def _try(sink: Sink, raised: Sequence[Event], deadline: float) -> str | None:
    return send(sink, raised, deadline).problem


def _drain(store: Store, key: str, sink: Sink, deadline: float) -> str | None:
    """One scan at a time serves a sink, so events arrive in order, and twice only after a crash."""

    try:
        with store.lock(key, _SENDING_SECONDS / 2):
            while True:
                with store.read() as connection:
                    queue = outbox.queue_of(connection, key, _PAGE)
                if not queue:
                    return None
                outcome = send(sink, list(queue.values()), deadline)
                if done := [
                    place for place, event in queue.items() if event.id in outcome.accepted
                ]:
                    with store.write() as connection:
                        outbox.dequeue(connection, done)
                if outcome.problem or len(queue) < _PAGE:
                    return outcome.problem
    except StoreError as error:
        return f"another scan is serving it, or the store failed ({str(error).rstrip('.')})"


def _run(jobs: Sequence[tuple[Sink, Job]], consequence: str) -> list[str]:
    deadline = time.monotonic() + _SENDING_SECONDS
    tasks = [(sink, Task(partial(job, deadline))) for sink, job in jobs]
    notices = []
    for sink, task in tasks:
        answered = task.done.wait(max(0, deadline + REQUEST_SECONDS + 1 - time.monotonic()))
        if problem := task.result() if answered else "it did not answer in time":
            notices.append(f"Not all events reached {label(sink)}: {problem}. {consequence}")
    return notices
