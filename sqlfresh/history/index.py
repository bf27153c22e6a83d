"""The sources that can be named without connecting: the config's, and those that scans found."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from sqlalchemy import Connection

from sqlfresh.errors import NotFoundError
from sqlfresh.history import states
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source


def known_sources(
    connection: Connection, settings: Settings, only: Sequence[str] | None = None
) -> dict[str, Source]:
    """By name, without the patterns themselves. `only` limits which found tables are looked up."""
    patterns = {source.name: source for source in settings.sources if source.discover}
    known = {source.name: source for source in settings.sources if not source.discover}
    for name, state in states.load(connection, only).items():
        if not state.retired and (pattern := patterns.get(state.discovered_by or "")):
            known.setdefault(name, replace(pattern, name=name, discover=()))
    return known


def unknown_source(connection: Connection, settings: Settings, name: str) -> NotFoundError:
    if any(source.name == name and source.discover for source in settings.sources):
        return NotFoundError(f"'{name}' is a pattern; name one of its tables, as in {name}.orders.")
    if near := get_close_matches(name[:200], known_sources(connection, settings), n=1, cutoff=0.75):
        return NotFoundError(f"No source is named '{name}'. Did you mean '{near[0]}'?")
    patterns = any(source.discover for source in settings.sources)
    hint = " A table from `discover` is known once a scan has found it." if patterns else ""
    return NotFoundError(f"No source is named '{name}'.{hint}")
