"""The config's sinks as alerts see them: what each one wants, and its key in the store."""

import hashlib
from collections import Counter
from collections.abc import Iterable

from sqlfresh.alerts.sinks import transport_for
from sqlfresh.alerts.sinks.base import Audience
from sqlfresh.model.alerts import Sink
from sqlfresh.model.check_kinds import ENDINGS, PROBLEM_KINDS, EventType
from sqlfresh.store.migrations import ConfiguredSink
from sqlfresh.util.frozen import frozen
from sqlfresh.util.secrets import public_url
from sqlfresh.util.text import digest


@frozen
class Destination:
    """A sink, with the key under which the store keeps its queue and what it was told."""

    sink: Sink
    audience: Audience
    key: str  # it outlasts a new order, password or folder, and is no secret
    unnamed_key: str  # the key that it has, or had, without a `name`

    @property
    def is_for_people(self) -> bool:
        """Whether it gets messages, and not events."""
        return self.audience in ("chat", "pager")

    @property
    def is_pager(self) -> bool:
        return self.audience == "pager"

    @property
    def gets_raw_events(self) -> bool:
        """Whether it is a program with no routing or damping, whose `events` are a plain filter."""
        sink = self.sink
        return not (self.is_for_people or sink.is_routed or sink.alert_after or sink.recover_after)

    def follows(self, problem: EventType) -> bool:
        """Whether it keeps track of this type of problem, and so will be sent its end.

        A sink whose `events` name no problem at all keeps track of every one.
        """
        events = self.sink.events or frozenset()
        return self.gets_raw_events or events.isdisjoint(PROBLEM_KINDS) or problem in events

    def wants(self, event_type: EventType, *, closes: bool = False) -> bool:
        """Apply the sink's `events`. `closes` says that the event ends a problem that it follows.

        A sink that asks for one type of ending gets whichever type comes. A pager always does.
        """
        events = self.sink.events
        if events is None or event_type in events:
            return True
        return closes and not self.gets_raw_events and (self.is_pager or bool(events & ENDINGS))

    def always_gets(self, event_type: EventType) -> bool:
        """Whether it has no filter, or asks for this type of event by name."""
        events = self.sink.events
        return not self.sink.is_routed if events is None else event_type in events

    def for_upgrade(self) -> ConfiguredSink:
        """Describe it to the store's migrations, which know nothing of this package."""
        sink, follows = self.sink, set(filter(self.follows, PROBLEM_KINDS))
        place = sink.type, sink.path, public_url(sink.url or ""), sink.channel
        return ConfiguredSink(self.key, *place, self.audience, follows, sink.problem)


def destinations_of(sinks: Iterable[Sink]) -> list[Destination]:
    """The sinks that get alerts, which is all but the heartbeats and the catalogs."""
    return [to for to in _with_queues(sinks) if to.audience != "catalog"]


def catalogs_of(sinks: Iterable[Sink]) -> list[Destination]:
    """The sinks that get the checks of each scan."""
    return [to for to in _with_queues(sinks) if to.audience == "catalog"]


def _with_queues(sinks: Iterable[Sink]) -> list[Destination]:
    destinations, seen = [], Counter[str]()
    for sink in sinks:
        transport = transport_for(sink)
        if transport.audience != "watchdog":
            place = ascii((sink.type, transport.address, sink.channel))
            seen[place] += 1
            unnamed_key = hashlib.sha256(f"{place}{seen[place]}".encode()).hexdigest()[:16]
            key = digest(sink.type, sink.name) if sink.name else unnamed_key
            destinations.append(Destination(sink, transport.audience, key, unnamed_key))
    return destinations
