"""Tells a dead man's switch, with a GET, that a scan was stored."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlfresh.alerts.sinks.base import RefusedError, Send
from sqlfresh.alerts.sinks.http import calling, check_url
from sqlfresh.model.alerts import Sink

ONE_BY_ONE = False

check = check_url


@contextmanager
def connect(sink: Sink) -> Iterator[Send]:
    with calling() as caller:

        def send(_: Sequence[str]) -> None:
            if not 200 <= (status := caller.status_of("GET", sink.url or "")) < 300:
                raise RefusedError(f"it answered HTTP {status}")

        yield send
