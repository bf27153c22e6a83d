"""What all kinds of sink share."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.util import find_spec

from sqlfresh.errors import needs_extra

REQUEST_SECONDS = 10  # to connect, and to wait for an answer

# Sends documents, each a line of JSON, or raises.
Send = Callable[[Sequence[str]], None]

# A context variable, because Apprise carries it into the threads that it sends from.
_sending = ContextVar("sending", default=False)


class RefusedError(Exception):
    """The receiver did not accept what was sent."""


class RejectedError(RefusedError):
    """The receiver works, and objects to this one event."""


def require_module(module: str, extra: str, purpose: str) -> None:
    """Check that a module is installed, without the cost of importing it."""
    with needs_extra(extra, purpose):
        if find_spec(module) is None:
            raise ModuleNotFoundError(name=module)


@contextmanager
def unlogged() -> Iterator[None]:
    """Silence the HTTP libraries' logs while sending, since a sink's URL is often a secret."""
    for name in ("httpx", "apprise", "urllib3.connectionpool"):
        logging.getLogger(name).addFilter(_is_not_ours)
    token = _sending.set(True)
    try:
        yield
    finally:
        _sending.reset(token)


def _is_not_ours(record: logging.LogRecord) -> bool:
    return not _sending.get()
