"""Every error that sqlfresh raises on purpose. The shells map them to exit and status codes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


class SqlfreshError(Exception):
    """The root: its text is written for the user, and holds no secret."""


class ConfigError(SqlfreshError):
    """The configuration, an argument or the installation is wrong."""


class NotFoundError(ConfigError):
    """No source, check, run or artifact has that name."""


class ConflictError(ConfigError):
    """The change clashes with what exists, such as a second active check."""


class StoreError(SqlfreshError):
    """The history store could not be opened, read or written."""


class BlockedError(SqlfreshError):
    """The gate stopped the run."""


class ScanError(SqlfreshError):
    """A source could not be read, or the scan could not be stored."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the import of an optional library, so that its absence says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ConfigError(
            f"{purpose} needs the '{extra}' extra (no module named {error.name}). "
            f"Install it from your copy of sqlfresh: pip install '.[{extra}]', "
            f"or add sqlfresh[{extra}] to your requirements."
        ) from None


class BuildError(SqlfreshError):
    """A build failed, was killed or ran out of time. The earlier record stands."""


def parsed(key: str, parse: Callable[[Any], T], value: object) -> T | None:
    """Parse an argument that may be None. A wrong one is a ConfigError that names its key."""
    try:
        return None if value is None else parse(value)
    except ValueError as error:
        raise ConfigError(f"{key}: {error}.") from None
