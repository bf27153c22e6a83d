"""Parses the names of tables and columns."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from sqlglot import exp

from sqlfresh.dialects.base.rendering import render
from sqlfresh.model.readings import ReadError
from sqlfresh.util.frozen import frozen

# A bare part may hold anything but a dot. Every name is sent quoted, so none can become SQL.
_PART = re.compile(
    r"""\s*(?:"((?:[^"]|"")+)"\s*|`((?:[^`]|``)+)`\s*|\[([^\]]+)\]\s*|([^."`\s][^.]*))(\.|\Z)"""
)


@frozen
class Part:
    """One of the dot-separated parts of a name, as a user wrote it."""

    text: str
    quote: str = ""  # the opening quote character, if it was quoted


@frozen
class Table:
    """A table's name, as the warehouse stores it. None means the connection's default."""

    name: str
    schema: str | None = None
    database: str | None = None

    def __str__(self) -> str:
        return ".".join(self.parts())

    def parts(self) -> Iterable[str]:
        return filter(None, (self.database, self.schema, self.name))

    def expression(self) -> exp.Table:
        return exp.Table(
            this=quoted(self.name),
            db=quoted(self.schema) if self.schema else None,
            catalog=quoted(self.database) if self.database else None,
        )

    def sql(self, sqlglot_dialect: str) -> str:
        return render(self.expression(), sqlglot_dialect)


@frozen
class Column:
    """A column, as the catalog lists it."""

    name: str
    type: str  # the warehouse's name for the type


def quoted(name: str) -> exp.Identifier:
    return exp.Identifier(this=name, quoted=True)


def split_name(text: str) -> list[Part]:
    """Split a name into its dotted parts, each bare or in "", `` or []."""
    parts, position = [], 0
    while "\0" not in text and (match := _PART.match(text, position)):
        double, back, square, bare, dot = match.groups()
        if double:
            parts.append(Part(double.replace('""', '"'), '"'))
        elif back:
            parts.append(Part(back.replace("``", "`"), "`"))
        else:
            parts.append(Part(square, "[") if square else Part(bare.rstrip()))
        if not dot:
            return parts
        position = match.end()
    raise ReadError("query_failed", f"{text!r} is not a name: a part is empty or a quote is open.")


def match_case(name: str, names: Iterable[str]) -> str | None:
    """Return the name if it is in `names`, else the only one there that differs just by case."""
    matches = {other for other in names if other.casefold() == name.casefold()}
    return name if name in matches else matches.pop() if len(matches) == 1 else None


def duckdb_name(path: str | PurePath) -> str:
    """Return the catalog name that DuckDB gives a file."""
    return "memory" if path == ":memory:" else PurePath(path).name.lstrip(".").split(".")[0]
