"""Finds the views around some tables, and what each of them reads, from a catalog's definitions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from sqlfresh.dialects.base.clock_sql import parse_view, tables_read
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.views import ViewDefinition, table_named
from sqlfresh.model.lineage import View
from sqlfresh.reading.table_ids import Namespace, TableId
from sqlfresh.util.text import digest

_WORD = re.compile(r"\w+")


class ViewCatalog:
    """One connection's views. A definition is parsed only if it matters, and has changed."""

    def __init__(
        self,
        namespace: Namespace,
        definitions: Sequence[ViewDefinition],
        remembered: Mapping[TableId, View],
    ) -> None:
        self._namespace, self._remembered = namespace, remembered
        self._definitions = {namespace.id_of(view.table): view for view in definitions}
        self._mentions: defaultdict[str, list[TableId]] = defaultdict(list)
        for table, view in self._definitions.items():
            known = () if view.sql or table not in remembered else remembered[table].inputs
            text = " ".join([view.sql, *(t.name for t in view.inputs), *(n[2] for n in known)])
            for word in {"", *_WORD.findall(text.casefold())}:
                self._mentions[word].append(table)

    def __contains__(self, table: TableId) -> bool:
        return table in self._definitions

    def take_readers(self, table: TableId) -> list[TableId]:
        """The views whose text could name a table, but for those that an earlier call returned."""
        words = _WORD.findall(table.name.casefold())
        return self._mentions.pop(max(words, key=len, default=""), [])

    def view(self, table: TableId) -> View:
        """Work out what a view reads. One that can't be read or parsed reads nothing."""
        definition, before = self._definitions[table], self._remembered.get(table)
        mark = digest(definition.sql) if definition.sql else ""
        # To lose the right to read a definition is no sign that the view has changed.
        if before and not definition.inputs and before.digest and mark in ("", before.digest):
            return before._replace(materialized=definition.materialized)
        read = map(self._namespace.id_of, definition.inputs or self._parsed(definition))
        inputs = dict.fromkeys(other[1:] for other in read if other.server == table.server)
        return View(table[1:], tuple(inputs), definition.materialized, mark)

    def _parsed(self, view: ViewDefinition) -> Iterator[Table]:
        dialect = self._namespace.dialect
        query = parse_view(view.sql, dialect.sqlglot_dialect) if view.sql else None
        for node in tables_read(query) if query else ():
            yield view.resolve(table_named(node, dialect.fold))
