"""Sends to files, Redis, webhooks, Apprise and heartbeats. Each kind is imported on use."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from importlib import import_module
from threading import Event
from typing import Protocol, Self, cast

from sqlfresh.alerts.sinks.base import RejectedError, Send, unlogged
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink
from sqlfresh.util.secrets import public_url, scrub, secrets_in
from sqlfresh.util.threads import Limit, OverdueError


class _Kind(Protocol):
    """What each kind's module has."""

    ONE_BY_ONE: bool  # whether each document is a request of its own

    def check(self, sink: Sink) -> None:
        """Raise ConfigError if the sink can never work. It sends nothing, and is quick."""

    def connect(self, sink: Sink) -> AbstractContextManager[Send]: ...


@dataclass(frozen=True, slots=True)
class Failure:
    text: str  # it holds no secret
    about_the_item: bool = False  # the sink works, and would not take this


class Sender:
    """A connection to one sink. It is opened by the first `send`."""

    def __init__(self, sink: Sink) -> None:
        self._sink, self._open = sink, ExitStack()
        self._send: Send | None = None
        self.one_by_one = _kind(sink).ONE_BY_ONE

    def send(self, documents: Sequence[str], seconds: float) -> Failure | None:
        try:
            Limit(seconds, Event()).call(lambda: self._send_now(documents))
        except OverdueError:
            return Failure("it did not answer in time")
        except Exception as error:  # whatever a sink's library raises, the verdicts stand
            sink = self._sink
            secrets = [sink.url or "", sink.secret or "", *secrets_in(sink.url)]
            text = scrub(str(error) or type(error).__name__, secrets).rstrip(".")
            return Failure(text, isinstance(error, RejectedError))
        return None

    def _send_now(self, documents: Sequence[str]) -> None:
        with unlogged():
            self._send = self._send or self._open.enter_context(
                _kind(self._sink).connect(self._sink)
            )
            self._send(documents)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()


def check_usable(sinks: Iterable[Sink]) -> None:
    """Raise ConfigError for a sink that lacks a variable or an extra."""
    for sink in sinks:
        if sink.problem:
            raise ConfigError(sink.problem)
        _kind(sink).check(sink)


def label(sink: Sink) -> str:
    """Names a sink in a message. A webhook's path, and nearly all of an Apprise URL, are secret."""
    if sink.name:
        return f"the sink {sink.name}"
    if sink.type == "file":
        return f"the file sink {sink.path}"
    scheme, _, rest = public_url(sink.url or "").partition("://")
    if sink.type == "apprise":
        return f"the apprise sink {scheme}://..." if rest else "the apprise sink"
    host = rest.partition("/")[0].partition("?")[0].rpartition("@")[2]
    return f"the {sink.type} sink {host}".rstrip()


def _kind(sink: Sink) -> _Kind:
    return cast(_Kind, import_module(f"{__name__}.{sink.type}"))
