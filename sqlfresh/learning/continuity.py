"""When a reading carries on from the stored one, and when it starts afresh."""

import hashlib
from dataclasses import replace

from sqlfresh.history.states import SourceState
from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Source


def time_source_id(source: Source, reading: Reading) -> str:
    """A digest of where a time came from. Times with different bases have no gap between them."""
    parts = (
        reading.signal,
        source.connection and source.connection.name,
        source.location,
        reading.column,
        source.timing.time_expression,
        source.timing.time_query,
    )
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def starts_afresh(source: Source, reading: Reading, state: SourceState) -> bool:
    """A reading with no time says nothing of its basis, so an outage forgets nothing."""
    return bool(
        reading.modified_at and state.basis and state.basis != time_source_id(source, reading)
    )


def token_of(reading: Reading) -> str | None:
    """Snowflake's commit token and row count: while they stand, no row has changed."""
    if reading.signal == "metadata" and reading.version and reading.version.kind == "commit_token":
        return f"{reading.version.identity_sha256}:{reading.row_count}"
    return None


def with_stored_time(reading: Reading, state: SourceState) -> Reading:
    """LAST_ALTERED also moves on an ALTER. With the token unchanged, the stored time stands."""
    unchanged = state.token is not None and state.token == token_of(reading)
    if unchanged and reading.modified_at and state.modified_at:
        return replace(reading, modified_at=min(reading.modified_at, state.modified_at))
    return reading
