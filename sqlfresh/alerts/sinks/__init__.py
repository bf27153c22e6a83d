"""Sends events to files, Redis, webhooks and Apprise. Each kind's library is imported on use."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol, cast

from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink
from sqlfresh.model.events import Event
from sqlfresh.util.secrets import public_url, scrub, secrets_in

# A context variable, because Apprise carries it into the threads that it sends from.
_sending = ContextVar("sending", default=False)


class _Kind(Protocol):
    """What each module in this package has."""

    def check(self, sink: Sink) -> None:
        """Raise ConfigError if the sink can never work. It sends nothing, and is quick."""

    def send(self, sink: Sink, events: Sequence[Event]) -> Generator[Sequence[Event], None, None]:
        """After each request, yield the events that it got accepted."""


@dataclass(frozen=True, slots=True)
class Outcome:
    accepted: set[str]  # event ids
    problem: str | None  # why not all were; it holds no secret


def check_usable(sinks: Iterable[Sink]) -> None:
    """Raise ConfigError for a sink that lacks a variable or an extra."""
    for sink in sinks:
        if sink.problem:
            raise ConfigError(sink.problem)
        _kind(sink).check(sink)


def wanted(sink: Sink, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if sink.events is None or event.type in sink.events]


def keyed(sinks: Iterable[Sink]) -> dict[str, Sink]:
    """Keys for the sinks' queues. They outlast a new order or password, and hold no secret."""
    seen: Counter[str] = Counter()
    keys = {}
    for sink in sinks:
        place = ascii((sink.type, str(sink.path), public_url(sink.url or ""), sink.channel))
        seen[place] += 1
        keys[hashlib.sha256(f"{place}{seen[place]}".encode()).hexdigest()[:16]] = sink
    return keys


def label(sink: Sink) -> str:
    """Names a sink in a message. A webhook's path, and nearly all of an Apprise URL, are secret."""
    if sink.type == "file":
        return f"the file sink {sink.path}"
    scheme, _, rest = public_url(sink.url or "").partition("://")
    if sink.type == "apprise":
        return f"the apprise sink {scheme}://..." if rest else "the apprise sink"
    host = rest.partition("/")[0].partition("?")[0].rpartition("@")[2]
    return f"the {sink.type} sink {host}".rstrip()


def send(sink: Sink, events: Sequence[Event], deadline: float) -> Outcome:
    """Send in order until all are sent, one fails, or the monotonic clock passes `deadline`."""
    accepted: set[str] = set()
    try:
        with _unlogged(), closing(_kind(sink).send(sink, events)) as requests:
            for batch in requests:
                accepted.update(event.id for event in batch)
                if time.monotonic() > deadline and len(accepted) < len(events):
                    return Outcome(accepted, "there was no time for all of them")
    except Exception as error:  # whatever a sink's library raises, the verdicts stand
        secrets = [sink.url or "", sink.secret or "", *secrets_in(sink.url)]
        return Outcome(accepted, scrub(str(error) or type(error).__name__, secrets).rstrip("."))
    return Outcome(accepted, None)


@contextmanager
def _unlogged() -> Iterator[None]:
    """These libraries log the URLs that they call, and a sink's URL is often its credential."""
    for name in ("httpx", "apprise", "urllib3.connectionpool"):
        logging.getLogger(name).addFilter(_is_not_ours)
    token = _sending.set(True)
    try:
        yield
    finally:
        _sending.reset(token)


def _is_not_ours(record: logging.LogRecord) -> bool:
    return not _sending.get()


def _kind(sink: Sink) -> _Kind:
    return cast(_Kind, import_module(f"{__name__}.{sink.type}"))
