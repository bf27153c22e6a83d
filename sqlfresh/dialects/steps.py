"""How reads are written: as generators that yield a request and are sent its rows.

A read says what to ask next and never touches a connection. So the pool can pipeline many reads
in one round trip, `sqlfresh sql` can print them without connecting, and retries and time limits
stand in one place. A request that fails is thrown into the generator as a ReadError.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from sqlfresh.model.readings import ReadError

T = TypeVar("T")
K = TypeVar("K")

Rows: TypeAlias = Sequence[Sequence[Any]]


@dataclass(frozen=True, slots=True)
class Call:
    """A request that is not plain SQL, such as BigQuery's `tables.get`."""

    description: str
    invoke: Callable[[Any], Rows]  # is handed the dialect's session

    def __str__(self) -> str:
        return f"-- {self.description}"


Request: TypeAlias = str | Call
Steps: TypeAlias = Generator[Request, Rows, T]


def narrowed(
    batch: Sequence[K], read: Callable[[Sequence[K]], Steps[dict[K, T]]]
) -> Steps[dict[K, T | ReadError]]:
    """Read a batch; if that fails, read its halves, until each culprit stands alone."""
    try:
        return dict((yield from read(batch)))
    except ReadError as error:
        # A lost connection is no table's fault, so a smaller batch would fare no better.
        if len(batch) == 1 or error.reason == "connection":
            return dict.fromkeys(batch, error)
    middle = len(batch) // 2
    first = yield from narrowed(batch[:middle], read)
    second = yield from narrowed(batch[middle:], read)
    return first | second
