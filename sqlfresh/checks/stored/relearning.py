"""Brings the learned checks up to date with a run that is being recorded."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection

from sqlfresh.checks.learning import sightings
from sqlfresh.checks.learning.estimate import RELEARN_AFTER
from sqlfresh.checks.loaders.verdict import can_go_by_loader
from sqlfresh.checks.stored import lifecycle, queries
from sqlfresh.checks.stored.rhythms import rhythms
from sqlfresh.model.sources import Source
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.source_state import ScannedSource, SourceState
from sqlfresh.state.transition import Transition
from sqlfresh.util.text import notice


def forget_learning(
    connection: Connection, sources: Sequence[ScannedSource], steps: Sequence[Transition]
) -> list[str]:
    """Drop what was learned of the sources that now measure something else. Returns notices."""
    pairs = zip(sources, steps, strict=True)
    current = [(scanned, step.state) for scanned, step in pairs if not step.superseded]
    changed = [(scanned.source, state) for scanned, state in current if scanned.definition_changed]
    sightings.forget(connection, [state.id for _, state in changed])
    queries.drop_learned(connection, [item.name for item, _ in current if item.drops_learned_check])
    restarted = [source.name for source, _ in changed if source.policy.learn]
    return notice("Learning starts afresh for {}: the time now comes from elsewhere.", restarted)


def relearn(
    connection: Connection,
    sources: Sequence[ScannedSource],
    steps: Sequence[Transition],
    states: Mapping[str, SourceState],
    now: datetime,
    mutes: MuteSchedule,
) -> tuple[list[Transition], list[str]]:
    """Relearn the checks that are due. Returns the steps with their new progress, and notices.

    `states` are those of all sources before the run.
    """
    steps = [
        _with_check_dropped(step) if scanned.drops_learned_check and not step.superseded else step
        for scanned, step in zip(sources, steps, strict=True)
    ]
    due = _due(sources, steps)
    current = {**states, **{step.state.name: step.state for step in steps}} if due else {}
    stored = queries.load(connection, [state.name for _, state in due])
    due = [pair for pair in due if not lifecycle.not_learning(pair[0], stored[pair[1].name])]
    changed, relearned = [], {}
    for state, rhythm in rhythms(connection, due, current.values(), now, mutes):
        active = lifecycle.active_of(stored[state.name])
        check = lifecycle.relearned(state.name, active, rhythm)
        if active and state.late and check and check.loader_name == active.loader_name:
            # Only a load may help it, so its limit stays as it is.
            check = active if check.provisional else replace(active, provisional=False)
        if check and check != active:
            changed.append(check)
        no_rhythm = check.paused if check else not rhythm.lacking
        progress = replace(state.learning, learned_at=now, no_rhythm=no_rhythm)
        relearned[state.id] = replace(state, learning=progress)
    queries.save(connection, changed, now)

    new = [check for check in changed if check.id is None]
    notices = [
        *notice(
            "Learned a check for {}; it applies from the next scan.",
            [check.source for check in new if not check.provisional],
        ),
        *notice(
            "Learned a provisional limit from the past of {}. "
            "For the first 8 days of scans, a breach is only a warning.",
            [check.source for check in new if check.provisional],
        ),
        *notice(
            "Paused the learned check of {}: updates have no steady rhythm.",
            [check.source for check in changed if check.paused],
        ),
    ]
    return [
        replace(step, state=relearned[step.state.id]) if step.state.id in relearned else step
        for step in steps
    ], notices


def _due(
    sources: Sequence[ScannedSource], steps: Sequence[Transition]
) -> list[tuple[Source, SourceState]]:
    """List the sources to relearn now. A loader's tables go together, so that they agree."""
    pairs = [pair for pair in zip(sources, steps, strict=True) if pair[0].source.policy.learn]
    loaders = {lifecycle.loader_of(pair[0].source) for pair in pairs if _is_due(*pair)} - {None}
    return [
        (scanned.source, step.state)
        for scanned, step in pairs
        if _is_due(scanned, step)
        or (
            lifecycle.loader_of(scanned.source) in loaders
            and _is_relearned_with_loader(scanned, step)
        )
    ]


def _is_relearned_with_loader(scanned: ScannedSource, step: Transition) -> bool:
    """Whether a table is relearned with its loader. One that has never had a row needs no check."""
    is_known = step.state.last_load or can_go_by_loader(scanned.reading)
    return bool(is_known) and not (step.superseded or step.state.learning.check_outdated)


def _is_due(scanned: ScannedSource, step: Transition) -> bool:
    """Whether to relearn a source now."""
    state, now = step.state, step.result.observed_at
    if not scanned.has_time or step.superseded or state.learning.check_outdated:
        return False
    # A late source keeps its limit, so all that can be learned is that a provisional one is firm.
    can_change = not state.late or "provisional_limit" in step.result.caveats
    learned_at = state.learning.learned_at
    return not learned_at or (abs(now - learned_at) >= RELEARN_AFTER and can_change)


def _with_check_dropped(step: Transition) -> Transition:
    progress = replace(step.state.learning, check_outdated=False)
    return replace(step, state=replace(step.state, learning=progress))
