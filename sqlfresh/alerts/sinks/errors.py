"""How a sink fails."""

from importlib.util import find_spec

from sqlfresh.errors import needs_extra

REQUEST_SECONDS = 10  # to connect, and to wait for an answer


class RefusedError(Exception):
    """The receiver did not accept the events."""


def require_module(module: str, extra: str, purpose: str) -> None:
    """Looks without importing: most scans have nothing to send, and imports are slow."""
    with needs_extra(extra, purpose):
        if find_spec(module) is None:
            raise ModuleNotFoundError(name=module)
