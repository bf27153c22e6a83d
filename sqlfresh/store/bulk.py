"""Reads and writes many rows of plain values, without SQLAlchemy's work on each of them."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, Connection, Select, Table

from sqlfresh.util.batches import batches


def rows_with(
    connection: Connection, query: Select[Any], column: Column[int], ids: Sequence[int]
) -> list[Any]:
    """The query's rows that have one of the `ids` in `column`."""
    # A scan of everything has ids with no gaps, and a range costs far less than a long list.
    if ids and max(ids) - min(ids) + 1 == len(set(ids)):
        chosen = [column.between(min(ids), max(ids))]
    else:
        chosen = [column.in_(batch) for batch in batches(ids)]
    return [row for among in chosen for row in connection.execute(query.where(among)).all()]


def insert_rows(
    connection: Connection, table: Table, rows: Sequence[tuple[Any, ...]], *, replace: bool = False
) -> None:
    """Each row has a number, a text or None for every column, in the table's order.

    With `replace`, a row takes the place of one that has the same key.
    """
    if not rows:
        return
    quoted = {column: f'"{column.name}"' for column in table.c}
    insert = f"INSERT INTO {table.name} ({', '.join(quoted.values())})"
    conflict = ""
    if replace:
        key = ", ".join(quoted[column] for column in table.primary_key)
        rest = [f"{name} = excluded.{name}" for c, name in quoted.items() if not c.primary_key]
        conflict = f" ON CONFLICT ({key}) DO UPDATE SET {', '.join(rest)}"
    if connection.dialect.name == "sqlite":
        marks = ", ".join("?" * len(quoted))
        connection.exec_driver_sql(f"{insert} VALUES ({marks}){conflict}", list(rows))
        return
    # One statement with one parameter is several times as fast as a statement for each row.
    values = ", ".join(
        f"(r ->> {position})::{column.type.compile(connection.dialect)}"
        for position, column in enumerate(table.c)
    )
    connection.exec_driver_sql(
        f"{insert} SELECT {values} FROM jsonb_array_elements(%s::jsonb) AS r{conflict}",
        (json.dumps(rows),),
    )
