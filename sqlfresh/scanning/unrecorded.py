"""Problems that are announced while the store is away.

They are noted beside the config, so that each is sent once, and so that it is taken into the store
and closed when the store is back. If the disk is full too, one process still remembers them.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from sqlfresh.errors import ConfigError
from sqlfresh.model.events import Event
from sqlfresh.model.incidents import ENDINGS, SourceUpdate
from sqlfresh.model.results import Report
from sqlfresh.rules import incidents as rules
from sqlfresh.scanning.context import Context
from sqlfresh.scanning.judge import Judged
from sqlfresh.util.files import write_atomically


class Unrecorded:
    def __init__(self, folder: Path) -> None:
        self._file = folder / ".sqlfresh" / "unrecorded.jsonl"
        self._held: list[Event] = []

    def events(self) -> list[Event]:
        """Oldest first."""
        saved = []
        with suppress(OSError):
            saved = [Event.from_json(line) for line in self._file.read_text().splitlines()]
        return list({event.id: event for event in (*saved, *self._held)}.values())

    def add(self, raised: Iterable[Event]) -> list[Event]:
        """Note the events, and return those that were not noted before."""
        noted = self.events()
        known = {(event.source, event.target, event.type) for event in noted}
        new = [event for event in raised if (event.source, event.target, event.type) not in known]
        self._keep([*noted, *(event for event in new if event.type != "source.freshness.blocked")])
        return new

    def remove(self, updates: Iterable[SourceUpdate]) -> None:
        """Forget the sources whose incidents the store now has."""
        recorded = {(update.result.name, update.target) for update in updates}
        self._keep([one for one in self.events() if (one.source, one.target) not in recorded])

    def _keep(self, events: list[Event]) -> None:
        self._held = events
        with suppress(OSError, ConfigError):
            if events:
                write_atomically(self._file, "".join(f"{event.to_json()}\n" for event in events))
            else:
                self._file.unlink(missing_ok=True)
            self._held = []


def new_problems(report: Report, judged: Sequence[Judged], context: Context | None) -> list[Event]:
    """The events of a run that can't be stored: problems that no known incident has, and blocks.

    Recoveries wait for the store, which would else send them again. With no `context`, history
    is off, and each run's problems are news.
    """
    updates = []
    incidents = context.incidents if context else {}
    for one in judged:
        target = one.source.origin.target
        update = SourceUpdate(
            name=one.name, result=one.result, target=target, incident=incidents.get(one.name)
        )
        if rules.is_trouble(one.result):
            new_id = rules.stable_id(report.run_id, one.name)
            if context:
                new_id = rules.incident_id(one.result, target, context.states.get(one.name))
            update = rules.advance(update, report.run_id, new_id)
        updates.append(
            rules.block(update, report.run_id) if one.result.name in report.blocked_by else update
        )
    return [event for event in rules.events_of(updates) if event.type not in ENDINGS]
