"""Finds each loader's last load and its check, from this scan's readings and the store."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlfresh.checks.calendar import calendar_of
from sqlfresh.checks.learning.estimate import Rhythm, UpdateHistory
from sqlfresh.checks.loaders.learning import loader_rhythm
from sqlfresh.checks.loaders.runs import count_missed
from sqlfresh.checks.loaders.verdict import LoaderState
from sqlfresh.checks.stored.applied import LoaderChecks
from sqlfresh.checks.verdict import JudgeInput
from sqlfresh.max_age import in_future
from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Source
from sqlfresh.scanning.snapshot import Snapshot
from sqlfresh.state.source_state import LoadTime, SourceState, tables_of_loader
from sqlfresh.util.batches import grouped
from sqlfresh.util.frozen import frozen


@frozen
class ScannedLoader:
    """What a scan knows of one loader."""

    last_load: LoadTime | None
    checks: LoaderChecks

    def state_for(self, given: JudgeInput, table: SourceState | None) -> LoaderState | None:
        """Return the loader's last load, with the runs that one of its tables has missed."""
        if self.last_load is None:
            return None
        missed, reading = table.missed_runs if table else None, given.reading
        if given.check and (rule := given.check.loader) and not reading.failed:
            load = _newest([_load_of(reading)], reading.observed_at)
            missed = count_missed(missed, load.latest if load else None, self.last_load.at, rule)
        return LoaderState(self.last_load, missed)


def scan_loaders(
    sources: Sequence[Source], readings: Mapping[str, Reading], snapshot: Snapshot
) -> dict[str | None, ScannedLoader]:
    """Return the loaders of these sources, by name."""
    loaded = [source for source in sources if source.labels.loader]
    if not loaded:
        return {}
    # The config, where a scan reads it, knows better than the store which loader a table has.
    scanned = {snapshot.name_of(source): source.labels.loader for source in sources}
    stored = grouped(
        (
            state
            for name, state in snapshot.states.items()
            if scanned.get(name, state.identity.loader) == state.identity.loader
        ),
        lambda state: state.identity.loader,
    )
    loaders: dict[str | None, ScannedLoader] = {}
    for name, tables in grouped(loaded, lambda source: source.labels.loader).items():
        states = tables_of_loader(tables, stored.get(name, ()))
        read = [readings[table.name] for table in tables]
        now = max(reading.observed_at for reading in read)
        loads = [*map(_load_of, read), *(state.last_load for state in states if state.modified_at)]
        shared = snapshot.checks.of_loader(tables[0], states) if snapshot.checks else None
        checks = LoaderChecks(shared, None if shared else _rhythm_from_history(tables[0], read))
        loaders[name] = ScannedLoader(_newest(loads, now), checks)
    return loaders


def _load_of(reading: Reading) -> LoadTime | None:
    if not reading.modified_at or "clock_value" in reading.caveats:
        return None
    return LoadTime(reading.modified_at, reading.day_ends_at)


def _newest(loads: Sequence[LoadTime | None], now: datetime) -> LoadTime | None:
    past = (load for load in loads if load and not in_future(load.at, now))
    return max(past, key=lambda load: load.at, default=None)


def _rhythm_from_history(table: Source, readings: Sequence[Reading]) -> Rhythm | None:
    """Learn a new loader's rhythm from the load histories that this scan has read."""
    histories = [UpdateHistory.of_past(reading) for reading in readings if reading.past]
    name = table.labels.loader or ""
    return loader_rhythm(name, histories, calendar_of(table)) if histories else None
