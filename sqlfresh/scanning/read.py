"""The step of a scan that reads each source, building on what the store remembers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Source
from sqlfresh.reading.day_counts import read_day_counts
from sqlfresh.reading.load_history import read_load_histories
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.sources import Progress, read_sources
from sqlfresh.scanning.definitions import definition_of
from sqlfresh.scanning.resolve import Plan
from sqlfresh.scanning.snapshot import Snapshot
from sqlfresh.state.source_identity import is_redefined, last_read
from sqlfresh.state.volume_state import NO_VOLUME
from sqlfresh.util.instants import Clock


def read_with_state(
    sources: Sequence[Source],
    snapshot: Snapshot,
    clock: Clock,
    pools: Pools,
    progress: Progress | None = None,
    *,
    allow_lag: bool = False,
) -> dict[str, Reading]:
    """Give every source exactly one reading. A failure is a reading too.

    With `allow_lag`, a source that was fresh may get a cached reading that misses a recent write.
    """
    last = {}
    for source in sources:
        state = snapshot.state_of(source)
        if read := last_read(source, definition_of(source), state, allow_lag=allow_lag):
            last[source.name] = read
    return read_sources(
        sources, clock, progress=progress, pools=pools, last=last, identify=snapshot.is_kept
    )


def with_load_history(
    plan: Plan,
    readings: Mapping[str, Reading],
    snapshot: Snapshot,
    pools: Pools,
    progress: Progress | None,
) -> dict[str, Reading]:
    """Add its earlier load times to the reading of each source that has just begun to learn."""
    wanted = [
        source
        for source in plan.sources
        if snapshot.checks
        and readings[source.name].modified_at
        and snapshot.checks.wants_load_history(source, snapshot.name_of(source))
    ]
    histories = read_load_histories(wanted, readings, pools, progress)
    nodes = plan.graph.nodes if plan.graph else {}
    for name, history in histories.items():
        if name in nodes and nodes[name].inputs:  # its times may be copied, hours later
            histories[name] = replace(history, are_loads=False)
    added = {name: replace(readings[name], past=past) for name, past in histories.items()}
    return {**readings, **added}


def with_day_counts(
    plan: Plan, readings: Mapping[str, Reading], snapshot: Snapshot, pools: Pools
) -> dict[str, Reading]:
    """Add its rows by day to the reading of each source that learns its volume."""
    wanted = []
    for source in plan.sources:
        reading = readings[source.name]
        if source.policy.volume and source.policy.volume.learn and not reading.failed:
            state, known = snapshot.state_of(source), NO_VOLUME
            if state and not state.retired:
                definition, stored = definition_of(source), state.identity
                is_other = is_redefined(source, definition, stored, reading.table)
                known = NO_VOLUME if is_other else state.volume
            wanted.append((source, reading, known))
    return {**readings, **read_day_counts(wanted, pools)}
