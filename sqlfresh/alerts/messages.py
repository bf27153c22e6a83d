"""Words a run's alerts for people: what broke, since when, whose it is, and what to do."""

import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Literal

from sqlfresh.alerts.damping import BLOCKED, RECOVERIES, Alert
from sqlfresh.alerts.routing import Router
from sqlfresh.model.alerts import Message
from sqlfresh.model.events import EventType
from sqlfresh.model.incidents import ENDINGS
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Settings
from sqlfresh.util.batches import grouped
from sqlfresh.util.durations import in_words
from sqlfresh.util.text import notice, printable

# What each event says of a source, the worst first.
_WORDS: dict[EventType, str] = {
    "source.freshness.stale": "stale",
    "source.freshness.error": "unreadable",
    "source.volume.failed": "failing the volume check",
    "source.freshness.blocked": "blocking the gate",
    "source.freshness.warning": "in warning",
    "source.freshness.not_asserted": "not asserted",
    "scan.resumed": "resumed",
    "source.freshness.unchecked": "no longer checked",
    "source.volume.unchecked": "no longer checked for volume",
    "source.retired": "no longer watched",
    "source.freshness.recovered": "recovered",
    "source.volume.recovered": "passing the volume check again",
}
_RANKS = {kind: rank for rank, kind in enumerate(_WORDS)}
_LATE = ("source.freshness.stale", "source.freshness.warning")
_CONNECTION = "the connection"
_LONGEST_LINE = 300


class Writer:
    """`statuses` has that of every watched source, if they are known."""

    def __init__(self, settings: Settings, statuses: Mapping[str, str] | None = None) -> None:
        self.family_of = family_of = Router(settings).family_of
        self._owners = {n.name: n.owners for n in settings.nodes if n.kind == "exposure"}
        self._sizes = Counter(map(family_of, statuses or ()))
        self._counts = Counter((family_of(name), one) for name, one in (statuses or {}).items())

    def cause_of(self, result: Result) -> str:
        """Problems with the same cause are one outage."""
        if result.reason == "connection":
            return _CONNECTION
        return self.family_of(result.caused_by[0] if result.caused_by else result.name)

    def message(self, alerts: Sequence[Alert], key: str | None = None) -> Message:
        alerts = _latest(alerts)
        troubled = {a.event.source for a in alerts if a.event.type not in (*ENDINGS, BLOCKED)}
        blocking = {alert.event.source for alert in alerts if alert.event.type == BLOCKED}
        own, effects = [], []
        for alert in alerts:
            event = alert.event
            if event.type in _LATE and troubled.intersection(event.result.caused_by):
                effects.append(event.result)
            elif event.type != BLOCKED or event.source not in troubled:
                own.append(alert)
        groups = sorted(
            grouped(own or alerts, self._section_of).values(),
            key=lambda group: (_RANKS[group[0].event.type], -len(group)),
        )
        sections = ("\n".join(map(_line, self._lines(one, effects, blocking))) for one in groups)
        more = f", and {len(groups) - 1:,} more" if len(groups) > 1 else ""
        return Message(
            title=_line(f"sqlfresh: {self._subject(groups[0])}{more}"),
            sections=tuple(sections),
            level=_level(groups[0][0].event.type),
            key=key,
        )

    def _section_of(self, alert: Alert) -> tuple[object, ...]:
        event, result = alert.event, alert.event.result
        shared = event.type == "source.freshness.error" and result.reason == "connection"
        cause = result.message if shared else (self.family_of(event.source), result.reason)
        return event.type, cause, event.reminder, bool(alert.flaps), event.target

    def _subject(self, group: Sequence[Alert]) -> str:
        """`stripe: 20 of 20 tables stale`."""
        event, count = group[0].event, len(group)
        if event.type == "scan.resumed":
            return "scans have resumed"
        word = "missing" if _is_missing(group[0]) else _WORDS[event.type]
        if group[0].flaps and event.type not in ENDINGS:
            word = "flapping"
        word = f"still {word}" if event.reminder else word
        if count == 1:
            return f"{event.source}: {word}"
        families = list(dict.fromkeys(self.family_of(alert.event.source) for alert in group))
        if len(families) > 1:
            return f"{_listed(families)}: {count:,} sources {word}"
        size = self._sizes[families[0]]
        share = f"{count:,} of {size:,}" if size >= count and event.type != "source.retired" else ""
        return f"{families[0]}: {share or f'{count:,}'} tables {word}"

    def _lines(
        self, group: Sequence[Alert], effects: Sequence[Result], blocking: set[str]
    ) -> Iterator[str]:
        event, results = group[0].event, [alert.event.result for alert in group]
        names = {result.name for result in results}
        if event.type == "scan.resumed":
            yield event.result.message
            return
        yield f"{self._subject(group)}{_when(group)}."
        if len(group) > 1:
            yield f"Tables: {_listed(self._short(result.name, results) for result in results)}."
        yield from self._rest_of_family(group)
        if event.type in ENDINGS:
            yield from _about_end(group)
            return
        # Whose it is comes first, as a service with little room cuts the end off.
        owners = _listed(owner for result in results for owner in result.owners)
        yield from [f"Owner: {owners}."] if owners else []
        runbooks = list(dict.fromkeys(result.runbook for result in results if result.runbook))
        yield from (f"Runbook: {runbook}" for runbook in runbooks[:2])
        yield from _about_problem(group)
        own = [effect.name for effect in effects if names.intersection(effect.caused_by)]
        causes = (cause for result in results for cause in result.caused_by if cause not in names)
        affected = [*(name for result in results for name in result.affects), *own]
        yield from notice("Caused by: {}.", list(dict.fromkeys(causes)))
        affected = [name for name in dict.fromkeys(affected) if name not in names]
        affected.sort(key=lambda name: name not in self._owners)
        yield from notice("Affects: {}.", [self._with_owner(name) for name in affected])
        if affected:
            yield f"To see how, run: sqlfresh why {shlex.quote(affected[0])}"
        if event.type != BLOCKED and blocking.intersection((*names, *own)):
            yield "The gate is now blocked."

    def _rest_of_family(self, group: Sequence[Alert]) -> list[str]:
        """So that the last tables of an outage, or the first to recover, aren't taken for all."""
        event = group[0].event
        family = self.family_of(event.source)
        stale, size = self._counts[family, "stale"], self._sizes[family]
        if event.type == "source.freshness.recovered" and stale:
            return [f"Still stale in {family}: {stale:,} of {size:,}."]
        if event.type == "source.freshness.stale" and stale > len(group):
            return [f"Now stale in {family}: {stale:,} of {size:,}."]
        return []

    def _with_owner(self, name: str) -> str:
        owners = self._owners.get(name)
        return f"{name} (owner {_listed(owners)})" if owners else name

    def _short(self, name: str, among: Sequence[Result]) -> str:
        family = self.family_of(name)
        same = family == self.family_of(among[0].name) == self.family_of(among[-1].name)
        return name.removeprefix(f"{family}.") if same else name


def _latest(alerts: Sequence[Alert]) -> list[Alert]:
    """A backlog can hold the same news of a source more than once."""
    return list({(alert.name, alert.event.type): alert for alert in alerts}.values())


def _when(group: Sequence[Alert]) -> str:
    event = group[0].event
    times = [time for alert in group if (time := alert.event.result.modified_at)]
    if event.type not in _LATE or len(times) < len(group):
        return f", as of {clock_time(max(alert.event.time for alert in group))}"
    if len(group) == 1:
        return f", last loaded {clock_time(times[0])}"
    if max(times) - min(times) <= timedelta(hours=1):
        return f", last loaded about {clock_time(max(times))}"
    return f", last loaded between {clock_time(min(times))} and {clock_time(max(times))}"


def _about_problem(group: Sequence[Alert]) -> Iterator[str]:
    alert = max(group, key=lambda one: one.event.result.age_seconds or 0)
    result = alert.event.result
    alike = len({one.event.result.message for one in group}) == 1
    yield result.message if alike else f"{result.name}: {result.message}"
    for one in [one.event.result for one in group if one.event.result.groups][:3]:
        worst = one.groups.worst if one.groups else ()
        late = [
            "/".join("NULL" if value is None else value for value in found.key.values())
            for found in worst
            if found.freshness_status in ("stale", "warning")
        ]
        if late and not (one is result and all(name in result.message for name in late[:3])):
            total = one.groups.stale + one.groups.warning if one.groups else 0
            more = f" and {total - 5:,} more" if total > 5 else ""
            yield f"Late groups of {one.name}: {', '.join(late[:5])}{more}."
    if alert.flaps:
        yield (
            f"It has failed {alert.flaps:,} times in a row, and recovered in between. Nothing more "
            "is sent until it settles, or fails for much longer than before."
        )
    if _is_missing(alert) and "forget" not in result.message:
        yield f"If it is gone for good, run: sqlfresh forget {shlex.quote(result.name)}"


def _about_end(group: Sequence[Alert]) -> Iterator[str]:
    event = group[0].event
    if event.type not in RECOVERIES:
        yield event.result.message
    elif group[0].flaps:
        yield f"It has stopped flapping, after {max(one.flaps for one in group):,} problems."


def _is_missing(alert: Alert) -> bool:
    event = alert.event
    return event.type == "source.freshness.error" and event.result.reason == "missing_table"


def _level(worst: EventType) -> Literal["failure", "warning", "success", "info"]:
    if _RANKS[worst] <= _RANKS[BLOCKED]:
        return "failure"
    if worst in ENDINGS:
        return "success" if worst in RECOVERIES else "info"
    return "warning"


def _listed(names: Iterable[str]) -> str:
    return "".join(notice("{}", list(dict.fromkeys(names))))


def _line(text: str) -> str:
    """A name can't start a line of its own, and one long value can't push the rest out."""
    text = printable(text)
    whole = len(text) <= _LONGEST_LINE or text.startswith("Runbook: ")  # half a link is none
    return text if whole else f"{text[: _LONGEST_LINE - 3]}..."


def clock_time(instant: datetime) -> str:
    """`08:00 UTC on Mon 6 Jan`."""
    utc = instant.astimezone(UTC)
    return f"{utc:%H:%M} UTC on {utc:%a} {utc.day} {utc:%b}"


def about_silence(since: datetime, until: datetime, scan_every: timedelta) -> str:
    return (
        f"Scans have resumed. None was stored for {in_words(until - since)}, from "
        f"{clock_time(since)} to {clock_time(until)}; one is expected every {in_words(scan_every)}."
    )
