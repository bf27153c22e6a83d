"""Lists all known sources, and joins the config's and dbt's declarations of one table.

A joined source carries on the history of whichever declaration the store knows, under that name.
Its other names are aliases. Nothing in the store is ever renamed.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from sqlfresh.model.joining import by_specificity, joined
from sqlfresh.model.lineage import Node
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Join, Source
from sqlfresh.reading.table_ids import TableId, table_id
from sqlfresh.scanning.snapshot import Snapshot
from sqlfresh.state.source_state import SourceState
from sqlfresh.util.text import storable


@dataclass(frozen=True)
class Inventory:
    """The sources, whether or not a scan reads them. A joined one is in both of the first two."""

    from_config: dict[str, Source] = field(default_factory=dict)  # by the config's name for each
    from_dbt: dict[str, Source] = field(default_factory=dict)  # by dbt's
    node_names: dict[str, str] = field(default_factory=dict)  # dbt's nodes that go by another name
    # Where the store holds a table under a second name: that name, and its source's.
    duplicates: dict[str, str] = field(default_factory=dict)
    # The full locations that the config's bare or misspelt ones resolve to, by the config's name.
    resolved: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def sources(self) -> dict[str, Source]:
        """By the name that results have."""
        return {s.name: s for s in (*self.from_config.values(), *self.from_dbt.values())}


def take_inventory(
    settings: Settings, tables: Sequence[Source], snapshot: Snapshot, resolved: Mapping[str, str]
) -> Inventory:
    """Join the config's sources, with a source for each discovered table, to dbt's nodes."""
    checked = (entry for entry in settings.sources + settings.unread if entry.is_from_dbt)
    from_config = {source.name: source for source in tables}
    inventory = Inventory(from_config, {e.name: e.source() for e in checked}, resolved=resolved)
    if settings.nodes and tables:
        joiner = _Joiner(settings, inventory, snapshot)
        for node in settings.nodes:
            joiner.join(node)
        joiner.rename_clashes()
    return inventory


class _Joiner:
    """Fills in an inventory, one of dbt's nodes at a time."""

    def __init__(self, settings: Settings, inventory: Inventory, snapshot: Snapshot) -> None:
        self._nodes, self._inventory, self._snapshot = settings.nodes, inventory, snapshot
        self._unread = {entry.name for entry in settings.unread if not entry.is_from_dbt}
        self._on_table: defaultdict[TableId | None, list[Source]] = defaultdict(list)
        for source in inventory.from_config.values():
            self._on_table[table_id(source.place, inventory.resolved.get(source.name))].append(
                source
            )
        self._on_table.pop(None, None)
        self._found_at: defaultdict[object, list[SourceState]] = defaultdict(list)
        for state in snapshot.states.values():
            self._found_at[state.identity.discovered_by, state.identity.location].append(state)

    def join(self, node: Node) -> None:
        """Make one source of a node and of the config's source for its table, if there is one."""
        inventory = self._inventory
        on_table = self._on_table.pop(table_id(node.table), [])
        for source in on_table:
            labels = replace(source.labels, owners=source.labels.owners or node.owners)
            inventory.from_config[source.name] = replace(source, labels=labels)
        dbt = inventory.from_dbt.get(node.name)
        if not (config := _matching_source(on_table, node, dbt)):
            return
        continued, others = self._history(by_specificity(config, dbt) if dbt else (config,))
        if dbt:
            is_unread = (config.discovered_by or config.name) in self._unread
            source = joined(config, dbt, continued, dbt_login=is_unread)
        else:
            source = replace(inventory.from_config[config.name], name=continued.name)
        names = dict.fromkeys((node.name, config.name, *(state.source_name for state in others)))
        aliases = tuple(name for name in names if name != source.name)
        source = replace(
            source,
            labels=replace(source.labels, aliases=aliases),
            join=Join(node.name, config.name, config.location),
        )
        for state in others:
            inventory.from_config.pop(state.name, None)  # it may have been remembered as a table
            if not state.is_settled:
                inventory.duplicates[state.name] = source.name
        inventory.from_config[config.name], inventory.node_names[node.name] = source, source.name
        if dbt:
            inventory.from_dbt[node.name] = source

    def rename_clashes(self) -> None:
        """Rename one of two different tables that have one name. The one in the store keeps it."""
        inventory = self._inventory
        for node in self._nodes:
            config, dbt = inventory.from_config.get(node.name), inventory.from_dbt.get(node.name)
            if (
                not config
                or config.name != node.name
                or (config.join and config.join.dbt_name == node.name)
            ):
                continue
            if inventory.node_names.get(node.name, node.name) != node.name:
                continue
            if not (dbt or config.discovered_by):
                continue  # someone gave it the node's name, to say that it is that node
            if dbt and config.discovered_by and not self._is_stored(config):
                name = f"{config.name} ({config.location})"
                inventory.from_config[node.name] = replace(config, name=name)
                continue
            name = inventory.node_names[node.name] = f"{node.kind}:{node.name}"
            if dbt:
                labels = replace(dbt.labels, aliases=(*dbt.labels.aliases, node.name))
                inventory.from_dbt[node.name] = replace(dbt, name=name, labels=labels)

    def _history(self, declarations: Sequence[Source]) -> tuple[Source, list[SourceState]]:
        """Return the declaration whose history goes on, under its stored name, and other states."""
        stored = [(source, state) for source in declarations for state in self._states_of(source)]
        if not stored:
            return declarations[0], []
        # Where the store has both, the more specific one's verdict doesn't change, so none is sent.
        source, state = min(stored, key=lambda pair: (pair[1].retired, not pair[1].identity.join))
        name = source.name if storable(source.name) == state.source_name else state.source_name
        return replace(source, name=name), [other for _, other in stored if other is not state]

    def _states_of(self, source: Source) -> list[SourceState]:
        """A declaration's states, the latest first. A discovered table may have had two names."""
        found = (
            self._found_at[source.discovered_by, source.location] if source.discovered_by else []
        )
        states = {s.name: s for s in (self._snapshot.state_of(source), *found) if s}
        own = (s for s in states.values() if s.identity.origin.target == source.origin.target)
        return sorted(own, key=lambda state: state.as_of, reverse=True)

    def _is_stored(self, source: Source) -> bool:
        return any(state.name == storable(source.name) for state in self._states_of(source))


def _matching_source(on_table: Sequence[Source], node: Node, dbt: Source | None) -> Source | None:
    """Choose, of the config's sources for a node's table, the one that measures it as dbt does.

    One that reads only some of the rows can't stand in for dbt's check, and stays a source apart.
    """
    timing = dbt.timing if dbt else node.timing

    def is_partial(source: Source) -> bool:
        own = source.timing
        return own.time_filter not in (None, timing.time_filter) or bool(own.time_query)

    def distance(source: Source) -> tuple[bool, ...]:
        fields = (*source.timing.incremental_field, source.timing.time_expression)
        return is_partial(source), source.name != node.name, timing.time_expression not in fields

    closest = min(on_table, key=distance, default=None)
    return None if closest and dbt and is_partial(closest) else closest
