"""The sources that can be named without connecting: the config's, and those that scans found."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from sqlfresh.errors import NotFoundError
from sqlfresh.model.joining import joined
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.store import states
from sqlfresh.util.text import did_you_mean


def known_sources(
    connection: Connection, settings: Settings, only: Sequence[str] | None = None
) -> dict[str, Source]:
    """The sources by name, without patterns. `only` limits which found tables are looked up."""
    in_config = {entry.name: entry for entry in settings.sources if not entry.is_from_dbt}
    in_dbt = {entry.name: entry for entry in settings.sources if entry.is_from_dbt}
    known = {entry.name: entry.source() for entry in settings.sources if not entry.is_pattern}
    for name, state in states.load(connection, only).items():
        identity, (config_name, location) = state.identity, state.as_configured
        renamed = identity.aliases and not identity.join and in_dbt.get(identity.aliases[0])
        if renamed and not state.retired:  # as another table has dbt's name for it
            known[name] = renamed.source(name=name)
        entry = None if state.retired else in_config.get(identity.discovered_by or config_name)
        if not entry or entry.is_pattern != bool(identity.discovered_by):
            continue
        source = entry.table(config_name, location) if entry.is_pattern else entry.source()
        if not identity.join:
            known[name] = known[name] if name in in_config and name in known else source
            continue
        if dbt := in_dbt.get(identity.join.dbt_name):
            source = joined(source, dbt.source(), source)
        for alias in identity.aliases:
            known.pop(alias, None)
        labels = replace(source.labels, aliases=identity.aliases, owners=identity.owners)
        known[name] = replace(source, name=name, labels=labels)
    return known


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
