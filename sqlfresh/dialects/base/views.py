"""A view as a catalog shows it."""

from collections.abc import Set
from dataclasses import dataclass, replace

from sqlfresh.dialects.base.names import Table


@dataclass(frozen=True, slots=True)
class ViewDefinition:
    """A view, with its SQL or with what the engine knows it to read. It may have neither."""

    table: Table
    sql: str = ""
    materialized: bool = False
    inputs: tuple[Table, ...] = ()
    # Where a bare name may also be in the default schema: the names in its own, in lower case.
    neighbours: Set[str] | None = None

    def resolve(self, name: Table) -> Table:
        """Complete a name in the view's SQL, which is looked for beside the view."""
        is_beside = self.neighbours is None or name.name.lower() in self.neighbours
        schema = name.schema or (self.table.schema if is_beside else None)
        return replace(name, schema=schema, database=name.database or self.table.database)
