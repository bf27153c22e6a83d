"""Sends to files, Redis, webhooks, Apprise, heartbeats and data catalogs.

Each type of sink is a module with a `TRANSPORT`, which declares what that type can do.
"""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from importlib import import_module
from math import inf
from threading import Event
from typing import Self

from sqlfresh.alerts.sinks.base import RejectedError, Send, Transport, unlogged
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink
from sqlfresh.util.frozen import frozen
from sqlfresh.util.secrets import scrub, secrets_in
from sqlfresh.util.threads import Limit, TimedOutError


def transport_for(sink: Sink) -> Transport:
    """What sends to this sink. It opens nothing yet."""
    transport: Transport = import_module(f"{__name__}.{sink.type}").TRANSPORT(sink)
    return transport


def check_usable(sinks: Iterable[Sink]) -> None:
    """Raise ConfigError for a sink that lacks a variable or an extra."""
    for sink in sinks:
        if sink.problem:
            raise ConfigError(sink.problem)
        transport_for(sink).check()


def label(sink: Sink) -> str:
    """Name a sink in a message, without any secret."""
    if sink.name:
        return f"the sink {sink.name}"
    return f"the {sink.type} sink {transport_for(sink).public_address}".rstrip()


@frozen
class Failure:
    text: str  # it holds no secret
    about_the_item: bool = False  # the sink works, and would not take this


class Sender:
    """A connection to one sink. It is opened by the first `send`."""

    def __init__(self, sink: Sink) -> None:
        self.transport = transport_for(sink)
        self._opened = ExitStack()
        self._send: Send | None = None

    def send(self, documents: Sequence[str], seconds: float = inf) -> Failure | None:
        """Send within one deadline, which also ends an answer that trickles in."""
        try:
            Limit(min(seconds, self.transport.timeout), Event()).call(lambda: self._call(documents))
        except TimedOutError:
            return Failure("it did not answer in time")
        except Exception as error:  # whatever a sink's library raises, the verdicts stand
            sink = self.transport.sink
            secrets = [sink.url or "", sink.secret or "", sink.api_key or "", *secrets_in(sink.url)]
            text = scrub(str(error) or type(error).__name__, secrets).rstrip(".")
            return Failure(text, isinstance(error, RejectedError))
        return None

    def _call(self, documents: Sequence[str]) -> None:
        with unlogged():
            self._send = self._send or self._opened.enter_context(self.transport.connect())
            self._send(documents)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()
