"""What all types of sink share."""

import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from importlib.util import find_spec
from typing import ClassVar, Literal

from sqlfresh.errors import ConfigError, needs_extra
from sqlfresh.model.alerts import Sink
from sqlfresh.util.secrets import public_url

REQUEST_SECONDS = 10  # to connect, and to wait for an answer

# Sends documents, each a line of JSON, or raises.
Send = Callable[[Sequence[str]], None]

# A program gets events. A chat gets messages, and a pager messages that open and resolve alerts.
# A watchdog gets only a sign of life after each stored scan, and a catalog all of its checks.
Audience = Literal["program", "chat", "pager", "watchdog", "catalog"]

# These answers may be about one event only, which must not hold up all that follow it.
_ABOUT_THE_EVENT = frozenset({400, 409, 413, 422})

_PASSWORD = re.compile(r":(?!//)[^/?#]*(?=@)|(?<=[?&]pass=)[^&]*")
# A context variable, because Apprise carries it into the threads that it sends from.
_sending = ContextVar("sending", default=False)


class Transport(ABC):
    """One type of sink: its keys in the config, who is at the other end, and how to send there."""

    required_keys: ClassVar[tuple[str, ...]] = ("url",)
    optional_keys: ClassVar[tuple[str, ...]] = ()
    sends_batches: ClassVar[bool] = False  # else each document is a request of its own
    timeout: ClassVar[float] = 3 * REQUEST_SECONDS  # for one call of `Send`

    def __init__(self, sink: Sink) -> None:
        self.sink, self.url = sink, sink.url or ""

    @property
    def audience(self) -> Audience:
        return "program"

    @property
    def address(self) -> str:
        """Where it leads. It may hold a secret, but must stay the same when a password changes."""
        # The query is often all that tells two webhooks apart, even if it is called a token.
        return _PASSWORD.sub("", self.url)

    @property
    def public_address(self) -> str:
        """As much of the address as a message may show. A URL's path is often a secret."""
        rest = public_url(self.url).partition("://")[2]
        return rest.partition("/")[0].partition("?")[0].rpartition("@")[2]

    @abstractmethod
    def check(self) -> None:
        """Raise ConfigError if the sink can never work. It sends nothing, and is quick."""

    @abstractmethod
    def connect(self) -> AbstractContextManager[Send]:
        """Open a connection, and yield the function that sends on it."""


class RefusedError(Exception):
    """The receiver did not accept what was sent."""


class RejectedError(RefusedError):
    """The receiver works, and objects to this one event."""


def require_accepted(status: int) -> None:
    """Raise unless an HTTP status says that the receiver took the event."""
    if not 200 <= status < 300:
        error = RejectedError if status in _ABOUT_THE_EVENT else RefusedError
        raise error(f"it answered HTTP {status}")


def require_http_url(sink: Sink) -> None:
    if not (sink.url or "").lower().startswith(("http://", "https://")):
        article = "an" if sink.type[0] in "aeiou" else "a"
        message = f"The url of {article} {sink.type} sink must start with https:// or http://."
        raise ConfigError(message)


def require_module(module: str, extra: str, purpose: str) -> None:
    """Check that a module is installed, without the cost of importing it."""
    with needs_extra(extra, purpose):
        if find_spec(module) is None:
            raise ModuleNotFoundError(name=module)


@contextmanager
def unlogged() -> Iterator[None]:
    """Silence the HTTP libraries' logs while sending, since a sink's URL is often a secret."""
    for name in ("httpx", "apprise", "urllib3.connectionpool", "openlineage.client.transport.http"):
        logging.getLogger(name).addFilter(_is_not_ours)
    token = _sending.set(True)
    try:
        yield
    finally:
        _sending.reset(token)


def _is_not_ours(record: logging.LogRecord) -> bool:
    return not _sending.get()
