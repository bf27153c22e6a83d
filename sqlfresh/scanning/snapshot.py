"""Loads what a scan needs from the store, once, before anything is read."""

from collections.abc import Mapping
from dataclasses import field

from sqlfresh.checks.stored import queries as stored_checks
from sqlfresh.checks.stored.applied import AppliedChecks
from sqlfresh.errors import StoreError
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Origin, Source
from sqlfresh.mutes.queries import load_schedule
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.source_state import SourceState
from sqlfresh.store import states
from sqlfresh.store.store import Store
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import storable


@frozen
class Snapshot:
    """The stored states, checks and mutes. It is empty with no store, or an unreadable one."""

    states: Mapping[str, SourceState] = field(default_factory=dict)
    checks: AppliedChecks | None = None
    mutes: MuteSchedule = field(default_factory=MuteSchedule)
    version: object = None  # tells whether the states are still those in the store
    has_one_target: bool = True  # the config's `dbt:` block says which target it watches
    failure: str | None = None  # why the store could not be read
    is_kept: bool = True  # a later scan may see what this one finds

    def name_of(self, source: Source) -> str:
        """The source's name in the store, where each dbt target has a state of its own.

        The config's sources, and the first target to use a name, have the name as it is.
        """
        name, origin = storable(source.name), source.origin
        if origin.kind == "config" or (origin.kind == "dbt_block" and self.has_one_target):
            return name
        qualified, holder = f"{name}@{origin.target}", self.states.get(name)
        is_taken = holder and holder.identity.is_of_another_target(origin.target)
        return qualified if is_taken or qualified in self.states else name

    def state_of(self, source: Source) -> SourceState | None:
        return self.states.get(self.name_of(source))

    def resolved_locations(self, settings: Settings) -> dict[str, str]:
        """The full names that scans found the config's locations to mean, where those differ."""
        return {
            entry.name: identity.table
            for entry in settings.sources + settings.unread
            if not entry.is_from_dbt and (state := self.states.get(entry.name))
            for identity in [state.identity]
            if identity.table and identity.table != identity.location == entry.location
        }


def load_snapshot(store: Store | None, settings: Settings) -> Snapshot:
    """Read the states, checks and mutes. If that fails, the snapshot says why."""
    if store is None:
        return Snapshot(mutes=MuteSchedule.of(settings), is_kept=False)
    try:
        with store.read() as connection:
            stored = states.load(connection)
            return Snapshot(
                stored,
                AppliedChecks(settings.templates, stored_checks.load(connection), stored),
                load_schedule(connection, settings),
                states.version(connection),
                has_one_target=Origin("dbt_block") in settings.lists,
            )
    except StoreError as error:
        return Snapshot(mutes=MuteSchedule.of(settings), failure=str(error))
