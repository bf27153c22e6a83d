"""HTTP requests of which only the status matters."""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

from sqlfresh.alerts.sinks.base import REQUEST_SECONDS, RefusedError, unlogged
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink
from sqlfresh.util.threads import Task

if TYPE_CHECKING:
    import httpx

_BODY_SECONDS = 0.1


class Caller:
    """Returns as soon as the status is known, however slowly the answer's body follows."""

    def __init__(self, client: "httpx.Client") -> None:
        self._client = client
        self._reads_bodies = True  # a connection can be used again only once its body is read

    def status_of(self, method: str, url: str, **request: Any) -> int:
        answers: SimpleQueue[int | Exception] = SimpleQueue()
        task = Task(lambda: self._call(answers, method, url, request))
        try:
            # httpx limits each read, which an answer that trickles in would never exceed.
            answer = answers.get(timeout=REQUEST_SECONDS)
        except Empty:
            raise RefusedError("it did not answer in time") from None
        if isinstance(answer, Exception):
            raise answer
        if not task.done.wait(_BODY_SECONDS):
            self._reads_bodies = False
        return answer

    def _call(
        self, answers: "SimpleQueue[int | Exception]", method: str, url: str, request: Any
    ) -> None:
        try:
            with unlogged(), self._client.stream(method, url, **request) as response:
                answers.put(response.status_code)
                for _ in response.iter_raw() if self._reads_bodies else ():
                    if not self._reads_bodies:
                        break
        except Exception as error:
            answers.put(error)


@contextmanager
def calling() -> Iterator[Caller]:
    import httpx

    with httpx.Client(timeout=REQUEST_SECONDS, headers={"user-agent": "sqlfresh"}) as client:
        yield Caller(client)


def check_url(sink: Sink) -> None:
    if not (sink.url or "").lower().startswith(("http://", "https://")):
        raise ConfigError(f"The url of a {sink.type} sink must start with https:// or http://.")
