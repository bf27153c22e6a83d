"""Words a run's alerts for people: what broke, since when, whose it is, and what to do."""

import shlex
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from typing import Literal

from sqlfresh.alerts.damping import Alert
from sqlfresh.alerts.routing import Router
from sqlfresh.model.alerts import Message
from sqlfresh.model.check_kinds import (
    BLOCKED,
    CHECK_KINDS,
    ENDINGS,
    PROBLEM_KINDS,
    RECOVERIES,
    STALE,
    WARNING,
    EventType,
)
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Settings
from sqlfresh.state.source_state import SourceState
from sqlfresh.util.batches import grouped
from sqlfresh.util.links import source_link
from sqlfresh.util.text import notice, printable

# What each event says of a source, the worst first.
HEADLINES: dict[EventType, str] = {
    "source.freshness.stale": "stale",
    "source.freshness.error": "unreadable",
    "source.volume.failed": "failing the volume check",
    "source.freshness.blocked": "blocking the gate",
    "source.freshness.warning": "in warning",
    "source.freshness.not_asserted": "not asserted",
    "scan.resumed": "resumed",
    "source.freshness.unchecked": "no longer checked",
    "source.volume.unchecked": "no longer checked for volume",
    "source.retired": "retired",
    "source.freshness.recovered": "recovered",
    "source.volume.recovered": "passing the volume check again",
}
_RANKS = {event_type: rank for rank, event_type in enumerate(HEADLINES)}
_RECOVERED = "source.freshness.recovered"
_LATE = (STALE, WARNING)
_CONNECTION = "the connection"
_MAX_LINE = 300
_LINKS = ("Runbook: ", "Details: ")
_MAX_AFFECTED = 10


class Writer:
    """Writes messages. `states` are those of the watched sources, as far as they are known."""

    def __init__(self, settings: Settings, states: Collection[SourceState] = ()) -> None:
        self._router = Router(settings)
        self._loaders = {state.source_name: state.identity.loader for state in states}
        self._owners = {n.name: n.owners for n in settings.nodes if n.kind == "exposure"}
        self._patterns = {source.name for source in settings.sources if source.is_pattern}
        self._dashboard_url = settings.dashboard_url
        self._sizes = Counter(self.family_of(state.name) for state in states)
        self._counts = Counter((self.family_of(state.name), state.recent[-1]) for state in states)

    def family_of(self, name: str) -> str:
        """Name the tables that load with this one: its loader, else its pattern or dbt source."""
        return self._loaders.get(name) or self._router.family_of(name)

    def cause_of(self, result: Result) -> str:
        """Name the cause of a problem. Problems with the same cause are one outage."""
        if result.reason == "connection":
            return _CONNECTION
        return self.family_of(result.caused_by[0] if result.caused_by else result.name)

    def message(self, alerts: Sequence[Alert], key: str | None = None) -> Message:
        """One message, with a section for each kind of news and cause, the worst first.

        A source that is late because of another here, or that only closes the gate with its
        problem, gets no section: it is mentioned in that of the problem.
        """
        # A recovery that a new problem has followed within one scan is no longer worth saying.
        failing = {(alert.name, PROBLEM_KINDS.get(alert.event.type)) for alert in alerts}
        alerts = [a for a in alerts if (a.name, RECOVERIES.get(a.event.type, "")) not in failing]
        troubled = {a.event.source for a in alerts if a.event.type not in (*ENDINGS, BLOCKED)}
        blocking = {alert.event.source for alert in alerts if alert.event.type == BLOCKED}
        headlined, effects = [], []
        for alert in alerts:
            event = alert.event
            if event.type in _LATE and troubled.intersection(event.result.caused_by):
                effects.append(event.result)
            elif event.type != BLOCKED or event.source not in troubled:
                headlined.append(alert)
        groups = sorted(
            grouped(headlined or alerts, self._section_of).values(),
            key=lambda group: (_RANKS[group[0].event.type], -len(group)),
        )
        sections = (
            "\n".join(map(_line, self._lines(group, effects, blocking))) for group in groups
        )
        subjects = [self._subject(group) for group in groups[:2]]
        if len(groups) > 2:
            subjects[1] = f"and {len(groups) - 1:,} other changes"
        return Message(
            title=_line(f"sqlfresh: {'; '.join(subjects)}"),
            sections=tuple(sections),
            level=_level(groups[0][0].event.type),
            key=key,
        )

    def _section_of(self, alert: Alert) -> tuple[object, ...]:
        """Alerts for which this is equal share a section."""
        event, result = alert.event, alert.event.result
        cause: object = self.family_of(event.source), result.reason
        if event.type == "source.freshness.error" and result.reason == "connection":
            cause = result.message.rstrip(".")
        elif self._is_relisted(alert):
            cause = None
        return event.type, cause, event.reminder, bool(alert.flaps), event.target

    def _subject(self, group: Sequence[Alert]) -> str:
        """A section in a few words, such as `stripe: 20 of 20 tables stale`."""
        event, count = group[0].event, len(group)
        if event.type == "scan.resumed":
            return "scans have resumed"
        families = self._families(group)
        if self._is_relisted(group[0]):
            return f"{_listed(families)}: can be read again"
        word = "missing" if _is_missing(group[0]) else HEADLINES[event.type]
        if event.result.reason == "no_load_seen":
            word = "not checked"
        if event.reminder:
            word = f"still {word}"
        elif group[0].flaps and event.type not in ENDINGS:
            word = "flapping"
        if count == 1:
            return f"{event.source}: {word}"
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
        families = self._families(group)
        if len(group) > 1 and names != set(families):
            prefix = f"{families[0]}." if len(families) == 1 else ""
            yield f"Tables: {_listed(result.name.removeprefix(prefix) for result in results)}."
        yield from [line for name in families for line in self._rest_of_family(name, group)][:5]
        if event.type in ENDINGS:
            yield from _about_end(group)
            yield from self._link(group[0])
            return
        # Whose it is comes first, as a service with little room cuts the end off.
        owners = _listed(owner for result in results for owner in result.owners)
        yield from [f"Owner: {owners}."] if owners else []
        runbooks = list(dict.fromkeys(result.runbook for result in results if result.runbook))
        yield from (f"Runbook: {runbook}" for runbook in runbooks[:2])
        yield from self._link(group[0])
        yield from _about_problem(group)
        made_late = [effect.name for effect in effects if names.intersection(effect.caused_by)]
        yield from self._about_lineage(results, made_late)
        if event.type != BLOCKED and blocking.intersection((*names, *made_late)):
            yield "The gate is now blocked."

    def _link(self, alert: Alert) -> Iterator[str]:
        if self._dashboard_url:
            link = source_link(self._dashboard_url, alert.name, alert.event.incident_id)
            yield f"Details: {link}"

    def _about_lineage(self, results: Sequence[Result], made_late: Sequence[str]) -> Iterator[str]:
        names = {result.name for result in results}
        causes = (cause for result in results for cause in result.caused_by if cause not in names)
        yield from notice("Caused by: {}.", list(dict.fromkeys(causes)), unlisted=None)
        downstream = [*(name for result in results for name in result.affects), *made_late]
        affected = [name for name in dict.fromkeys(downstream) if name not in names]
        affected.sort(key=lambda name: name not in self._owners)  # exposures first
        unlisted = max(result.more_affected for result in results)
        named = [self._with_owner(name) for name in affected]
        lengths = accumulate(len(name) + 2 for name in named[:_MAX_AFFECTED])
        fitting = sum(length < _MAX_LINE - 30 for length in lengths)
        yield from notice("Affects: {}.", named, unlisted=unlisted, most=max(fitting, 1))
        if affected:
            yield f"To see how, run: sqlfresh why {shlex.quote(affected[0])}"

    def _rest_of_family(self, family: str, group: Sequence[Alert]) -> list[str]:
        """Say how a family's other tables stand, so that a part isn't taken for the whole."""
        event_type, size = group[0].event.type, self._sizes[family]
        stale, fresh = self._counts[family, "stale"], self._counts[family, "fresh"]
        if event_type == STALE and stale > len(group):
            return [f"Now stale in {family}: {stale:,} of {size:,}."]
        if event_type == _RECOVERED and stale:
            return [f"Still stale in {family}: {stale:,} of {size:,}."]
        if event_type == _RECOVERED and 1 < len(group) < size == fresh:
            return [f"All {size:,} tables of {family} were fresh when last scanned."]
        return []

    def _families(self, group: Sequence[Alert]) -> list[str]:
        return list(dict.fromkeys(self.family_of(alert.event.source) for alert in group))

    def _is_relisted(self, alert: Alert) -> bool:
        """Whether a pattern can be listed again, which says nothing of how its tables stand."""
        return alert.event.type == _RECOVERED and alert.event.source in self._patterns

    def _with_owner(self, name: str) -> str:
        owners = self._owners.get(name)
        return f"{name} (owner {_listed(owners)})" if owners else name


def _when(group: Sequence[Alert]) -> str:
    event = group[0].event
    times = [time for alert in group if (time := _last_loaded(alert.event.result))]
    if event.type not in _LATE or len(times) < len(group):
        return f", as of {clock_time(max(alert.event.time for alert in group))}"
    if len(group) == 1:
        return f", last loaded {clock_time(times[0])}"
    if max(times) - min(times) <= timedelta(hours=1):
        return f", last loaded about {clock_time(max(times))}"
    return f", last loaded between {clock_time(min(times))} and {clock_time(max(times))}"


def _last_loaded(result: Result) -> datetime | None:
    """The time that a verdict rests on, which may be the loader's."""
    if result.loader and "dated_by_loader" in result.caveats:
        return result.loader.modified_at
    return result.modified_at


def _about_problem(group: Sequence[Alert]) -> Iterator[str]:
    alert = max(group, key=lambda alert: alert.event.result.age_seconds or 0)
    result, results = alert.event.result, [member.event.result for member in group]
    alike = len({other.message.rstrip(".") for other in results}) == 1
    yield result.message if alike else f"{result.name}: {result.message}"
    for other in [other for other in results if other.groups][:3]:
        yield from _late_groups(other, already_said=result.message if other is result else "")
    if alert.flaps and alert.event.reminder:
        yield "This is more than flapping: it has lasted much longer than the problems before it."
    elif alert.flaps:
        yield (
            f"This keeps failing and recovering: {alert.flaps:,} problems so far. The next message "
            "comes when it stays well, or fails for much longer than before."
        )
    if _is_missing(alert) and "forget" not in result.message:
        yield "If it is gone for good, take it out of the config or the dbt project."


def _late_groups(result: Result, already_said: str) -> list[str]:
    if not result.groups:
        return []
    late = [
        "/".join("NULL" if value is None else value for value in group.key.values())
        for group in result.groups.worst
        if group.freshness_status in ("stale", "warning")
    ]
    if all(name in already_said for name in late[:3]):
        return []
    total = result.groups.stale + result.groups.warning
    more = f" and {total - 5:,} more" if total > 5 else ""
    return [f"Late groups of {result.name}: {', '.join(late[:5])}{more}."]


def _about_end(group: Sequence[Alert]) -> Iterator[str]:
    event = group[0].event
    if event.type not in RECOVERIES:
        yield event.result.message
        return
    if event.type == "source.volume.recovered":  # it may have ended without the rows coming back
        yield event.result.message if len(group) == 1 else f"{event.source}: {event.result.message}"
    if group[0].flaps:
        yield f"The flapping has stopped, after {max(alert.flaps for alert in group):,} problems."
    # Each kind of check recovers on its own, and one recovery must not pass for all.
    results = [alert.event.result for alert in group]
    for kind in CHECK_KINDS:
        for status in kind.failing:
            names = [result.name for result in results if kind.status_in(result) == status]
            yield from notice(f"Still {HEADLINES[kind.event_type(status)]}: {{}}.", names)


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
    """Make text one short line, so that no name or value can add lines or push others out."""
    text = printable(text)
    whole = len(text) <= _MAX_LINE or text.startswith(_LINKS)  # half a link is none
    return text if whole else f"{text[: _MAX_LINE - 3]}..."


def clock_time(instant: datetime) -> str:
    """Such as `08:00 UTC on Mon 6 Jan`."""
    utc = instant.astimezone(UTC)
    return f"{utc:%H:%M} UTC on {utc:%a} {utc.day} {utc:%b}"
