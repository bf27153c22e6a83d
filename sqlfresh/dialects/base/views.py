"""A view as a catalog shows it."""

from collections.abc import Callable, Set

from sqlglot import exp

from sqlfresh.dialects.base.names import Part, Table
from sqlfresh.dialects.base.steps import Rows
from sqlfresh.util.frozen import frozen


@frozen
class ViewDefinition:
    """A view, with its SQL or with what the engine knows it to read. It may have neither."""

    table: Table
    sql: str = ""
    materialized: bool = False
    inputs: tuple[Table, ...] = ()
    # Where a bare name may also be in the default schema: the names in its own, in lower case.
    neighbours: Set[str] | None = None
    # If the sources name no database: the name of the session's, which `table` leaves out too.
    default_database: str | None = None

    def resolve(self, name: Table) -> Table:
        """Complete a name in the view's SQL, which is looked for beside the view."""
        is_beside = self.neighbours is None or name.name.lower() in self.neighbours
        schema = name.schema or (self.table.schema if is_beside else None)
        is_own = name.database in (None, self.default_database)
        return Table(name.name, schema, self.table.database if is_own else name.database)


def table_named(node: exp.Table, fold: Callable[[Part], str]) -> Table:
    """Return the table that a name in parsed SQL means. `fold` is the dialect's."""
    parts = [Part(part.name, '"' * bool(part.args.get("quoted"))) for part in node.parts]
    return Table(*[fold(part) for part in reversed(parts)][:3])


def from_rows(rows: Rows, *, in_default_database: bool = False) -> list[ViewDefinition]:
    """Convert rows of a view's database, schema, name, SQL and whether it is materialized."""
    return [
        ViewDefinition(
            Table(name, schema, None if in_default_database else database),
            sql or "",
            bool(materialized),
            default_database=database if in_default_database else None,
        )
        for database, schema, name, sql, materialized in rows
    ]
