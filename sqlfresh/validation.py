"""Finding out whether a scan would work, without reading any table's rows."""

from collections.abc import Sequence
from contextlib import closing

from sqlfresh.dialects.pools import Pools
from sqlfresh.discovery import resolve_sources
from sqlfresh.model.readings import Reading
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.preview import first_queries
from sqlfresh.reading import Progress, read_sources


def validate_offline(settings: Settings, select: Sequence[str], exclude: Sequence[str]) -> None:
    """Parse every name and piece of SQL whose dialect is known. Needs no secret and no driver."""
    if all(source.connection.type for source in settings.sources if source.connection):
        first_queries(settings.sources, select, exclude)
    elif known := [one for one in settings.sources if one.connection and one.connection.type]:
        first_queries(known)


def try_sources(
    settings: Settings, select: Sequence[str], exclude: Sequence[str], progress: Progress | None
) -> list[tuple[Source, Reading]]:
    if settings.sinks:
        from sqlfresh.sinks import check_usable

        check_usable(settings.sinks)
    if settings.store:
        from sqlfresh.history import Memory

        with closing(Memory(settings)) as memory:
            memory.history.runs(limit=1)  # raises if the store is out of reach, or too new
    with Pools() as pools:
        sources = resolve_sources(settings.sources, select, exclude, pools)
        readings = read_sources(sources, dry=True, progress=progress, pools=pools)
    return [(source, readings[source.name]) for source in sources]
