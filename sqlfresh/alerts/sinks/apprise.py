"""Sends one message for all of a scan's events through Apprise: Slack, Teams, e-mail and more."""

from collections import Counter
from collections.abc import Generator, Sequence

from sqlfresh.alerts.sinks.errors import RefusedError, require_module
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink
from sqlfresh.model.events import Event
from sqlfresh.util.batches import grouped

_MOST_LINES = 25
_SEVERE = frozenset({"stale", "blocked", "error", "volume failed"})
# Table names and values must stay text: chat services read <!channel> and @everyone as commands.
_INERT = str.maketrans({"<": "\u2039", ">": "\u203a", "@": "@\u200b"})


def check(sink: Sink) -> None:
    require_module("apprise", "notify", "An apprise sink")
    if "://" not in (sink.url or ""):
        raise ConfigError("The url of an apprise sink must name a service, as in slack://...")


def send(sink: Sink, events: Sequence[Event]) -> Generator[Sequence[Event], None, None]:
    from apprise import Apprise, NotifyFormat, NotifyType

    service = Apprise()
    if not service.add(sink.url or ""):
        raise RefusedError("Apprise does not understand its url")
    kinds = {_kind(event) for event in events}
    mood = NotifyType.SUCCESS if kinds == {"recovered"} else NotifyType.WARNING
    sent = service.notify(
        title=_title(events),
        body=_body(events),
        notify_type=NotifyType.FAILURE if kinds & _SEVERE else mood,
        body_format=NotifyFormat.TEXT,
    )
    if not sent:
        raise RefusedError(
            "the service refused them or is out of reach; try `apprise -vv -b x URL`"
        )
    yield events


def _title(events: Sequence[Event]) -> str:
    counts = ", ".join(f"{n:,} {kind}" for kind, n in Counter(map(_kind, events)).items())
    if len({event.source for event in events}) == 1:
        return _plain(
            f"sqlfresh: {events[0].source} {', '.join(dict.fromkeys(map(_kind, events)))}"
        )
    return f"sqlfresh: {counts}"


def _body(events: Sequence[Event]) -> str:
    # One line for each result, so a source that is stale and so blocks is not told of twice.
    stories = list(grouped(events, lambda event: (event.run_id, event.source)).values())
    if len(stories) > _MOST_LINES:
        stories.sort(key=lambda story: _SEVERE.isdisjoint(map(_kind, story)))
    lines = [_line(story) for story in stories[:_MOST_LINES]]
    if left := len(stories) - len(lines):
        lines.append(f"And {left:,} more; `sqlfresh events` lists them.")
    return "\n".join(lines)


def _line(story: Sequence[Event]) -> str:
    kinds = ", ".join(
        f"still {_kind(event)}" if event.reminder else _kind(event) for event in story
    )
    return _plain(f"{story[0].source} ({kinds}): {story[0].result.message}")


def _kind(event: Event) -> str:
    return event.short_type.replace(".", " ").replace("_", " ")


def _plain(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text).translate(_INERT)
