"""What goes into a change of a source's state, and what comes out."""

from collections.abc import Set
from datetime import datetime

from sqlfresh.model.events import Event
from sqlfresh.model.incidents import Incident
from sqlfresh.model.results import Result
from sqlfresh.state.sightings import Sighting
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.timeline import Stretch
from sqlfresh.util.frozen import frozen


@frozen
class Run:
    """The run that is being recorded."""

    id: str
    recorded_at: datetime  # by the real clock, whatever `--now` says
    number: int = 0  # its key in the store, if it has one
    blocked_by: Set[str] = frozenset()


@frozen
class Transition:
    """All that one run changes about one source."""

    state: SourceState  # the new one
    result: Result
    events: tuple[Event, ...] = ()
    incidents: tuple[Incident, ...] = ()  # those that were opened, changed or closed
    spans: tuple[Stretch, ...] = ()  # those of its timeline that ended
    sighting: Sighting | None = None  # what learning should remember
    superseded: bool = False  # a newer result is stored, so this one says nothing of the present

    @property
    def was_read(self) -> bool:
        """Whether the result is one of the run's own, and not made up to retire the source."""
        return self.superseded or not self.state.retired
