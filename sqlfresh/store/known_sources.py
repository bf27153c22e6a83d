"""The sources that can be named without connecting: the config's, and those that scans found."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from sqlfresh.errors import NotFoundError
from sqlfresh.model.joining import joined
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, Source
from sqlfresh.state.source_state import SourceState
from sqlfresh.store import states
from sqlfresh.util.text import did_you_mean


def known_sources(
    connection: Connection, settings: Settings, only: Sequence[str] | None = None
) -> dict[str, Source]:
    """The sources by name, without patterns. `only` limits which states are looked up."""
    return sources_of(settings, states.load(connection, only).values())


def sources_of(settings: Settings, stored: Iterable[SourceState]) -> dict[str, Source]:
    """Give the declared sources the tables, joins and names that scans stored for them.

    Only a scan decides which declarations mean one table. This applies what it decided.
    """
    in_config = {entry.name: entry for entry in settings.sources if not entry.is_from_dbt}
    in_dbt = {entry.name: entry for entry in settings.sources if entry.is_from_dbt}
    known = {entry.name: entry.source() for entry in settings.sources if not entry.is_pattern}
    for state in (state for state in stored if not state.retired):
        identity, source = state.identity, _configured(state, in_config)
        if source and identity.join:
            if dbt := in_dbt.get(identity.join.dbt_name):
                source = joined(source, dbt.source(), source)
            for alias in identity.aliases:
                known.pop(alias, None)
            labels = replace(source.labels, aliases=identity.aliases, owners=identity.owners)
            known[state.name] = replace(source, name=state.name, labels=labels)
        elif source:
            entry = in_config.get(state.name)  # an entry for the table wins over its pattern
            known[state.name] = entry.source() if entry and not entry.is_pattern else source
        elif identity.aliases and not identity.join and (dbt := in_dbt.get(identity.aliases[0])):
            known[state.name] = dbt.source(name=state.name)  # another table has dbt's name for it
    return known


def _configured(state: SourceState, in_config: Mapping[str, DeclaredSource]) -> Source | None:
    """Return the source that the config has for a state: a named one, or a table of a pattern."""
    pattern, (name, location) = state.identity.discovered_by, state.as_configured
    entry = in_config.get(pattern or name)
    if not entry or entry.is_pattern != bool(pattern):
        return None
    return entry.table(name, location) if pattern else entry.source()


def stored_name(connection: Connection, name: str) -> str:
    """The name under which a source is stored now, given that or one of its aliases."""
    if (own := states.load(connection, [name]).get(name)) and not own.retired:
        return name
    joined_states = (s for s in states.load(connection).values() if s.identity.join)
    named = (s for s in joined_states if name in (s.source_name, *s.identity.aliases))
    state = min(named, key=lambda state: state.retired, default=None)
    return state.name if state and not (own and state.retired) else name


def unknown_source(connection: Connection, settings: Settings, name: str) -> NotFoundError:
    """The error for a name that is no source, with the likeliest cause."""
    patterns = [entry.name for entry in settings.sources if entry.is_pattern]
    if name in patterns:
        return NotFoundError(f"'{name}' is a pattern; name one of its tables, as in {name}.orders.")
    hint = did_you_mean(name, known_sources(connection, settings))
    if patterns and not hint:
        hint = " A table from `discover` is known once a scan has found it."
    return NotFoundError(f"No source is named '{name}'.{hint}")
