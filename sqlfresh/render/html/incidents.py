"""The data for the pages about incidents: their list, and each one's story."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection

from sqlfresh.history import incident_search
from sqlfresh.model.check_kinds import PROBLEM_KINDS, RECOVERIES, EventType
from sqlfresh.model.events import Event
from sqlfresh.model.incidents import Incident
from sqlfresh.model.results import Result
from sqlfresh.render.html.periods import Period
from sqlfresh.render.html.views import ProjectView
from sqlfresh.render.words import event_label, minute
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import storable


@frozen
class Step:
    """One thing that happened in an incident."""

    time: datetime
    tone: str  # the class that gives its badge a colour
    word: str
    text: str
    result: Result | None = None  # what the scan found, unless `retention` has removed it


@frozen
class Story:
    """An incident, with all that happened in it, oldest first."""

    incident: Incident
    steps: Sequence[Step]


def tone_and_word(event_type: EventType) -> tuple[str, str]:
    """Return the class and the text of an event's badge."""
    word = event_label(event_type)
    if word in ("blocked", "volume failed"):
        return "stale", word
    if event_type in PROBLEM_KINDS:
        return event_type.rpartition(".")[2], word
    return "ended" if event_type in RECOVERIES else "unchecked", word  # only a recovery gets a tick


def badge_of(incident: Incident) -> tuple[str, str]:
    """Return the class and the text of its badge. An open one has its problem's colour."""
    if incident.closed_by:
        ending = incident_search.state_labels(incident.closed_by)[-1]
        return tone_and_word(incident.closed_by)[0], ending
    return tone_and_word(incident.states[-1].problems[0].type)[0], "open"


def duration(incident: Incident, now: datetime) -> timedelta:
    """Return how long it lasted, or has so far. That is in whole minutes, to not change often."""
    if incident.ended_at:
        return incident.ended_at - incident.started_at
    return timedelta(minutes=max(1, (now - incident.started_at) // timedelta(minutes=1)))


def search_labels(incident: Incident, periods: Sequence[Period]) -> list[str]:
    """Return the labels by which a report's script filters its list."""
    end = incident.ended_at
    within = (p for p in periods if incident.started_at < p.until and (not end or end > p.since))
    return [
        f"source:{incident.source}",
        *(f"owner:{owner}" for owner in incident.owners),
        *(f"state:{state}" for state in incident_search.state_labels(incident.closed_by)),
        *(f"period:{period.key}" for period in within),
    ]


def stories(connection: Connection, view: ProjectView, found: Sequence[Incident]) -> list[Story]:
    events = incident_search.events_of(connection, found)
    return [_story(incident, events.get(incident.id, ()), view) for incident in found]


def story_of(
    connection: Connection, view: ProjectView, incident_id: str | None, sources: Sequence[str] = ()
) -> Story | None:
    """Return the story of the stored incident with this id. `sources` limits whose it may be."""
    found = incident_search.with_ids(
        connection, [storable(incident_id.lower())] if incident_id else []
    )
    if found and (not sources or found[0].source in sources):
        return stories(connection, view, found)[0]
    return None


def _story(incident: Incident, events: Sequence[Event], view: ProjectView) -> Story:
    # The incident itself knows when each problem began. Its events add the words.
    with_event = {event.id for event in events}
    problems = {
        problem.event_id: problem for state in incident.states for problem in state.problems
    }
    steps = [
        *(
            Step(p.since, *tone_and_word(p.type), "")
            for key, p in problems.items()
            if key not in with_event
        ),
        *(Step(e.time, *tone_and_word(e.type), e.result.message, e.result) for e in events),
        *_mute_steps(incident, view),
    ]
    if (end := incident.ended_at) and incident.closed_by and not any(e.time == end for e in events):
        steps.append(Step(end, *tone_and_word(incident.closed_by), ""))
    return Story(incident, sorted(steps, key=lambda step: step.time))


def _mute_steps(incident: Incident, view: ProjectView) -> Iterator[Step]:
    state = view.states.get(incident.source)
    for mute in view.mutes_of(state) if state else ():
        start = max(mute.starts_at, incident.started_at)
        if start < mute.ends_at and start <= (incident.ended_at or view.now):
            text = f"Alerts were held back until {minute(mute.ends_at)}: {mute.reason}"
            yield Step(start, "silenced", "muted", text)
