"""Publishes each event on a Redis channel."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlfresh.alerts.sinks.base import REQUEST_SECONDS, Send, require_module
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink

ONE_BY_ONE = False

_DEFAULT_CHANNEL = "sqlfresh.events"


def check(sink: Sink) -> None:
    require_module("redis", "redis", "A redis sink")
    if not (sink.url or "").startswith(("redis://", "rediss://", "unix://")):
        raise ConfigError("The url of a redis sink must start with redis://, rediss:// or unix://.")


@contextmanager
def connect(sink: Sink) -> Iterator[Send]:
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    with Redis.from_url(
        sink.url or "",
        socket_timeout=REQUEST_SECONDS,
        socket_connect_timeout=REQUEST_SECONDS,
        retry=Retry(NoBackoff(), 0),  # the next scan is the retry
    ) as client:

        def send(documents: Sequence[str]) -> None:
            pipeline = client.pipeline(transaction=False)
            for document in documents:
                pipeline.publish(sink.channel or _DEFAULT_CHANNEL, document)
            pipeline.execute()

        yield send
