"""One open connection, as the pool sees it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from sqlfresh.dialects.core.steps import Call, Request, Rows
from sqlfresh.util.threads import Limit


def milliseconds(seconds: float) -> int:
    """A time limit as servers take it: never 0, which means none, and within 32 bits."""
    return min(max(1, round(seconds * 1000)), 2**31 - 1)


class Session(ABC):
    """Serves one request at a time, from any thread. It may raise the driver's own errors."""

    @abstractmethod
    def query(self, sql: str) -> Rows: ...

    @abstractmethod
    def cancel(self) -> None:
        """Stop the running request on the server. Another thread calls this."""

    @abstractmethod
    def close(self) -> None: ...

    def run(
        self, requests: Sequence[Request], limit: Limit
    ) -> Iterator[tuple[int, Rows | Exception]]:
        """Each request's index and answer, in any order, each within the limit.

        The pool stops listening once the session is lost, and sends the rest to a new one.
        """
        for index, request in enumerate(requests):
            try:
                yield index, limit.call(partial(self.answer, request), self.cancel)
            except Exception as error:
                yield index, error

    def answer(self, request: Request) -> Rows:
        return request.invoke(self) if isinstance(request, Call) else self.query(request)
