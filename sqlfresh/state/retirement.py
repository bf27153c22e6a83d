"""The transitions that stop watching a source, and close its problems."""

from dataclasses import replace
from datetime import datetime

from sqlfresh.model.loaders import Loader
from sqlfresh.model.results import Result, has_problem
from sqlfresh.state import incidents
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.transition import Run, Transition


def retire(state: SourceState, why: str, at: datetime, run: Run) -> Transition:
    """Retire a source that a scan no longer expects."""
    result = _last_known(state, f"It is no longer watched: {why}.", at)
    return _retired(incidents.close_all(state, result, run.id), run)


def forget(state: SourceState, run: Run) -> Transition:
    """Retire a source by hand. Its times stay, so the next scan counts whatever its `--now` is."""
    step = retire(state, "it was forgotten with `sqlfresh forget`", run.recorded_at, run)
    return replace(step, state=replace(step.state, as_of=state.as_of, ranked_at=state.ranked_at))


def relist(state: SourceState, at: datetime, run: Run) -> Transition:
    """End the error of a pattern that can be listed again. It is a source only while it can't."""
    result = _last_known(state, "Its tables can be listed again.", at)
    result = replace(result, freshness_status="fresh")
    return _retired(incidents.apply_result(state, result, run.id), run)


def retire_duplicate(state: SourceState, result: Result, run: Run) -> Transition:
    """Retire the state that a table has under a second name. `result` is the table's.

    That is no news, so it raises no event. A problem that was announced under this name stays open
    until the table has loaded, and has no problem of its own.
    """
    own = replace(result, name=state.source_name, aliases=())
    is_still_late = state.late and result.modified_at == state.modified_at
    if state.incident and not (has_problem(result) or is_still_late):
        return _retired(incidents.apply_result(state, own, run.id), run)
    return Transition(replace(state, retired=True), own, superseded=True)


def _last_known(state: SourceState, message: str, at: datetime) -> Result:
    """A result for an event about a source that this run did not read."""
    return Result(
        name=state.source_name,
        location=state.identity.location,
        freshness_status=state.recent[-1],
        message=message,
        modified_at=state.modified_at,
        observed_at=at,
        aliases=state.identity.aliases,
        owners=state.identity.owners,
        tags=state.identity.tags,
        loader=Loader(state.identity.loader) if state.identity.loader else None,
    )


def _retired(step: Transition, run: Run) -> Transition:
    at = step.result.observed_at
    state = replace(step.state, as_of=at, ranked_at=min(at, run.recorded_at))
    return replace(step, state=replace(state, retired=True, checked=False, missing_since=None))
