"""Tells whether a reading is of the same table and column as the stored ones."""

from dataclasses import replace

from sqlfresh.model.readings import LastRead, Reading
from sqlfresh.model.sources import PathPlace, Source
from sqlfresh.state.source_state import Definition, Identity, ScannedSource, SourceState


def is_redefined(
    source: Source, definition: Definition, stored: Identity, table: str | None = None
) -> bool:
    """Whether the config now has this source measure something else.

    A connection is the same one if either its name or its address is. `table` is the one that was
    just read, which shows when a new location is only another spelling.
    """
    if stored.definition is None:
        return False
    connection = (source.home or source).connection
    renamed = connection and stored.connection not in (None, connection.name)
    if connection and renamed and stored.address != connection.address:
        return True
    if stored.location != _location_of(source) and not (table and table == stored.table):
        return True
    if stored.column and stored.column not in source.timing.incremental_field:
        candidates = [name.strip('"`[]').casefold() for name in source.timing.incremental_field]
        if stored.column.casefold() not in candidates:
            return True
    return (
        definition.text != stored.definition.text
        and definition.meaning != stored.definition.meaning
    )


def is_read_differently(reading: Reading, stored: Identity) -> bool:
    """Whether the time came from another signal or column. An outage says nothing of that."""
    comparable = reading.modified_at is not None and stored.signal is not None
    return comparable and (reading.signal, reading.column) != (stored.signal, stored.column)


def is_another_table(reading: Reading, stored: Identity) -> bool:
    """Whether the same location now resolves to a different table."""
    return bool(reading.table and stored.table and reading.table != stored.table)


def mismatch_error(source: Source, reading: Reading, state: SourceState) -> Reading | None:
    """Return a failed reading if another table or column was read under the same config.

    A source may move on to another of its candidate columns, unless it is late.
    """
    stored, forget = state.identity, f"or run `sqlfresh forget {source.name}`."
    if is_another_table(reading, stored):
        detail = f"{source.location} was {stored.table}, and now resolves to {reading.table}."
        detail += f" Write the one that you mean as its location, {forget}"
        return Reading(reading.observed_at, reading.signal, reason="missing_table", detail=detail)
    candidates_changed = stored.candidates not in ((), source.timing.incremental_field)
    switched_column = (
        state.awaits_load and reading.column not in (None, stored.column) and not candidates_changed
    )
    if stored.column and (switched_column or reading.reason == "no_time_source"):
        detail = f"{source.location} was dated by {stored.column}, which is gone or holds no times."
        detail += f" Name another column as its incremental_field, {forget}"
        return Reading(reading.observed_at, "field", reason="missing_column", detail=detail)
    return None


def last_read(
    source: Source, definition: Definition, state: SourceState | None, *, allow_lag: bool = False
) -> LastRead | None:
    """Return what the reader may reuse from earlier scans.

    A late source keeps its column, so that a new one can't hide that it is late.
    """
    if state is None or is_redefined(source, definition, state.identity):
        return None
    return LastRead(
        modified_at=state.modified_at,
        observed_at=state.seen_at,
        column=state.identity.column,
        keep_column=state.awaits_load and not state.retired,
        may_lag=allow_lag and state.recent[-1:] == ("fresh",),
        cache=state.cache,
    )


def next_identity(stored: Identity, scanned: ScannedSource) -> Identity:
    """Which table the source is after this scan, and how it is read."""
    source, reading, origin = scanned.source, scanned.reading, scanned.source.origin
    if origin.kind == "dbt_selection" and stored.origin.target == origin.target:
        origin = stored.origin  # `--select` must not change a source's origin
    labelled = replace(
        stored,
        origin=origin,
        discovered_by=source.discovered_by,
        tags=source.labels.tags,
        owners=source.labels.owners,
        loader=source.labels.loader,
        aliases=source.labels.aliases,
        join=source.join,
    )
    # A failed read may come from a typo, and undoing the typo must find everything as it was.
    if reading.failed and stored.definition:
        return labelled
    signal, column, changed = stored.signal, stored.column, scanned.definition_changed
    if changed or reading.modified_at:
        signal, column = reading.signal if reading.modified_at else None, reading.column
    connection = (source.home or source).connection
    return replace(
        labelled,
        location=_location_of(source),
        definition=scanned.definition,
        candidates=source.timing.incremental_field,
        connection=connection.name if connection else None,
        address=connection.address if connection else None,
        table=reading.table or (None if changed else stored.table),
        signal=signal,
        column=column,
    )


def _location_of(source: Source) -> str | None:
    """A path counts as it was typed, so that the project's folder may move."""
    place = source.home or source.place
    return (isinstance(place, PathPlace) and place.written) or place.location
