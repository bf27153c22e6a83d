"""Publishes each event on a Redis channel."""

from collections.abc import Generator, Sequence

from sqlfresh.alerts.sinks.errors import REQUEST_SECONDS, require_module
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink
from sqlfresh.model.events import Event

_DEFAULT_CHANNEL = "sqlfresh.events"


def check(sink: Sink) -> None:
    require_module("redis", "redis", "A redis sink")
    if not (sink.url or "").startswith(("redis://", "rediss://", "unix://")):
        raise ConfigError("The url of a redis sink must start with redis://, rediss:// or unix://.")


def send(sink: Sink, events: Sequence[Event]) -> Generator[Sequence[Event], None, None]:
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    with Redis.from_url(
        sink.url or "",
        socket_timeout=REQUEST_SECONDS,
        socket_connect_timeout=REQUEST_SECONDS,
        retry=Retry(NoBackoff(), 0),  # the next scan is the retry
    ) as client:
        pipeline = client.pipeline(transaction=False)
        for event in events:
            pipeline.publish(sink.channel or _DEFAULT_CHANNEL, event.to_json())
        pipeline.execute()
    yield events
