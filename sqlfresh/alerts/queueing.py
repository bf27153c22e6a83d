"""Works out all that one run has to send to one sink."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from sqlfresh.alerts import paging
from sqlfresh.alerts.damping import Alert, SinkContext, alerts_for_sink
from sqlfresh.alerts.destinations import Destination
from sqlfresh.alerts.messages import Writer
from sqlfresh.alerts.notification_log import GATE, Log
from sqlfresh.alerts.routing import Router
from sqlfresh.model.alerts import Message
from sqlfresh.model.check_kinds import BLOCKED, STALE, VOLUME, WARNING
from sqlfresh.model.events import Event
from sqlfresh.model.results import other_failures
from sqlfresh.model.settings import Settings
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.transition import Transition


@dataclass(frozen=True)
class RunAlerts:
    """One run's outcome, to be compared with each sink's log. There is no I/O in here."""

    settings: Settings
    run_id: str
    transitions: Sequence[Transition]
    states: Mapping[str, SourceState]  # of all sources; empty if there is no store
    mutes: MuteSchedule
    now: datetime

    def for_sink(
        self, to: Destination, log: Log, resumed: Event | None = None
    ) -> tuple[Sequence[Event | Message], Log]:
        """Return what to send, and the sink's log after that. `resumed` goes first."""
        alerts, after = self.compare(to, log)
        if to.is_pager:
            return paging.messages_for_pager(alerts, log, after, self._writer, self.run_id)
        alerts = [Alert(resumed.source, resumed), *alerts] if resumed else alerts
        if not to.is_for_people:
            return sorted((alert.event for alert in alerts), key=self._sending_order), after
        blockers = (step for step in self.transitions if BLOCKED in (e.type for e in step.events))
        if any(GATE in log.get(step.state.name, ()) for step in blockers):  # it was closed already
            alerts = [alert for alert in alerts if alert.event.type != BLOCKED]
        return [self._writer.message(alerts)] if alerts else [], after

    def compare(self, to: Destination, log: Log) -> tuple[list[Alert], Log]:
        """Return the sink's alerts about all sources, and its log after them."""
        alerts, after = [], dict(log)
        for context in self._contexts(to, log):
            name = context.state.name
            source_alerts, after[name] = alerts_for_sink(context, after.get(name, {}))
            alerts += source_alerts
        return alerts, after

    def _contexts(self, to: Destination, log: Log) -> Iterator[SinkContext]:
        """Yield each source that has a problem or an event, or that is in the sink's log."""
        for step in self.transitions:
            state, result = step.state, step.result
            if step.events or state.incident or state.name in log:
                pattern = state.identity.discovered_by
                is_muted = self.mutes.muted_until(result.name, result, pattern, self.now)
                is_held = is_muted or (to.is_for_people and self._is_explained(step, log))
                yield SinkContext(
                    to=to,
                    state=state,
                    run_id=self.run_id,
                    now=state.as_of if step.superseded else result.observed_at,
                    result=None if step.superseded else result,
                    events=step.events,
                    listening=not is_held and self._router.takes(to.sink, result.name, result),
                )
        # The sink may be owed an ending by a source that this run didn't read.
        in_run = {step.state.name for step in self.transitions}
        for name in log:
            if name not in in_run and (unread := self.states.get(name)):
                now = self.now if unread.retired else unread.as_of
                yield SinkContext(to=to, state=unread, run_id=self.run_id, now=now)

    def _is_explained(self, step: Transition, log: Log) -> bool:
        """Whether a source is late or short only because of an input, whose alert covers both.

        That alert names it as affected. If it outlasts its cause, it is news then.
        """
        result = step.result
        if not result.caused_by:
            return step.state.follows_input and not other_failures(result)
        names = (self._stored_names.get(cause, cause) for cause in result.caused_by)
        sent = {
            type_ for name in names for told in log.get(name, {}).values() for type_ in told.sent
        }
        if other_failures(result):
            return result.freshness_status == "fresh" and VOLUME.event_type("failed") in sent
        return STALE in sent or (WARNING in sent and result.freshness_status == "warning")

    @cached_property
    def _stored_names(self) -> dict[str, str]:
        return {step.result.name: step.state.name for step in self.transitions}

    def _sending_order(self, event: Event) -> tuple[bool, bool, bool]:
        """Endings that were held back come first, then changes, blocked runs and reminders."""
        return event.reminder, event.type == BLOCKED, event.run_id == self.run_id

    @cached_property
    def _router(self) -> Router:
        return Router(self.settings)

    @cached_property
    def _writer(self) -> Writer:
        return Writer(self.settings, [s for s in self.states.values() if not s.retired])
