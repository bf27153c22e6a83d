"""Sends a test to sinks, to show that their addresses and keys work."""

import uuid
from collections.abc import Sequence
from functools import partial

from sqlfresh.alerts import paging
from sqlfresh.alerts.outbox import Content, document_of
from sqlfresh.alerts.sinks import Sender, check_usable
from sqlfresh.alerts.sinks.base import Audience
from sqlfresh.errors import ConfigError, NotFoundError
from sqlfresh.model.alerts import Message, Sink
from sqlfresh.model.assertions import CatalogRun
from sqlfresh.model.events import system_event
from sqlfresh.util.instants import utc_now
from sqlfresh.util.text import did_you_mean, notice
from sqlfresh.util.threads import Task


def try_sinks(sinks: Sequence[Sink], name: str | None) -> list[tuple[Sink, str | None]]:
    """Test the sink with that name, or all. Returns each with what went wrong, if anything."""
    if not sinks:
        raise ConfigError("The config has no `sinks`, so there is nothing to test.")
    chosen = [sink for sink in sinks if name in (None, sink.name)]
    if not chosen:
        names = [sink.name for sink in sinks if sink.name]
        listed = "".join(notice(" The names are {}.", names)) or " No sink has a `name` yet."
        raise NotFoundError(
            f"No sink is named '{name}'.{did_you_mean(name or '', names) or listed}"
        )
    tasks = [Task(partial(_try, sink)) for sink in chosen]
    return [(sink, task.result()) for sink, task in zip(chosen, tasks, strict=True)]


def _try(sink: Sink) -> str | None:
    try:
        check_usable([sink])
    except ConfigError as error:
        return str(error).rstrip(".")
    with Sender(sink) as sender:
        failure = sender.send(list(map(document_of, _test_for(sink, sender.transport.audience))))
    return failure.text if failure else None


def _test_for(sink: Sink, audience: Audience) -> Sequence[Content]:
    """The text names the sink, so that an address that leads to the wrong channel shows."""
    test_id, whose = str(uuid.uuid4()), f" for the sink {sink.name}" if sink.name else ""
    text = f"This is a test from sqlfresh{whose}. Nothing is wrong."
    if audience == "catalog":
        now = utc_now()
        return [CatalogRun(id=test_id, job="sink_test", started_at=now, finished_at=now)]
    if audience not in ("chat", "pager"):
        return [system_event("sink.test", test_id, utc_now(), text)]
    key = f"sqlfresh-test-{test_id}" if audience == "pager" else None
    message = Message(title="sqlfresh: test", sections=(text,), level="info", key=key)
    return [message, paging.resolution(key, "test")] if key else [message]
