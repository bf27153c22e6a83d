"""`discover` and `exclude`: globs over a warehouse's tables."""

from collections.abc import Sequence, Set
from fnmatch import fnmatchcase

from sqlfresh.dialects.core.dialect import ALL_SCHEMAS, Dialect
from sqlfresh.dialects.core.names import Part, Table
from sqlfresh.dialects.core.steps import Steps
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Pattern


def match_tables(
    dialect: Dialect, pattern: Pattern, named: Set[Table | None]
) -> Steps[list[tuple[str, str]]]:
    """The end of the name, and the location, of each table that no source in `named` names."""
    globs = [dialect.split(glob) for glob in pattern.discover]
    excluded = [dialect.split(glob) for glob in pattern.exclude]
    schemas = {tuple(part.text for part in glob[:-1]) for glob in globs}
    with_schema = len(schemas) > 1 or any(len(glob) > 1 and _is_glob(glob[-2]) for glob in globs)
    tables: dict[Table, None] = {}
    for text, glob in zip(pattern.discover, globs, strict=True):
        matching = yield from _list(dialect, glob)
        if not matching:
            raise ReadError(
                "missing_table", f"discover: no table or view that this login sees matches {text}."
            )
        tables |= dict.fromkeys(sorted(matching, key=str))
    kept = [table for table in tables if not any(_fits(glob, table) for glob in excluded)]
    if not kept:
        raise ReadError("missing_table", "exclude leaves none of the tables that discover found.")
    in_default_schema = all(len(glob) == 1 for glob in globs)
    return [
        (_suffix(dialect, table, with_schema), dialect.location(table))
        for table in kept
        if not _is_named(table, named, tables.keys(), in_default_schema)
    ]


def table_key(dialect: Dialect, location: str) -> Table | None:
    try:
        return dialect.table(location)
    except ReadError:
        return None  # that source reports the error itself


def _list(dialect: Dialect, glob: Sequence[Part]) -> Steps[list[Table]]:
    if len(glob) > 3 or (len(glob) == 3 and _is_glob(glob[0])):
        raise ReadError(
            "query_failed",
            "discover takes [database.][schema.]table, with no glob in the database.",
        )
    database = dialect.fold(glob[0]) if len(glob) == 3 else None
    schema = (
        None if len(glob) == 1 else ALL_SCHEMAS if _is_glob(glob[-2]) else dialect.fold(glob[-2])
    )
    hidden = dialect.system_schemas if schema == ALL_SCHEMAS else ()
    return [
        table
        for table in (yield from dialect.tables(database, schema))
        if _fits(glob[-2:], table) and (table.schema or "").lower() not in hidden
    ]


def _is_glob(part: Part) -> bool:
    return any(mark in part.text for mark in "*?[")


def _fits(glob: Sequence[Part], table: Table) -> bool:
    """Parts are matched from the right; bare ones in any letter case."""
    names = (table.name, table.schema, table.database)
    return all(
        name is None
        or (
            fnmatchcase(name, part.text)
            if part.quote
            else fnmatchcase(name.casefold(), part.text.casefold())
        )
        for part, name in zip(reversed(glob), names, strict=False)
    )


def _is_named(
    table: Table, named: Set[Table | None], found: Set[Table], in_default_schema: bool
) -> bool:
    """Only a sure match counts: reporting a table twice is better than not at all."""
    usual_schema = (table.schema or "").lower() in ("public", "main")
    unqualified = not table.database and (in_default_schema or usual_schema)
    for name in {table.name, table.name.lower(), table.name.upper()}:
        if name != table.name and Table(name, table.schema, table.database) in found:
            continue
        if Table(name, table.schema, table.database) in named:
            return True
        if unqualified and Table(name) in named:
            return True
    return False


def _suffix(dialect: Dialect, table: Table, with_schema: bool) -> str:
    names = [table.schema, table.name] if with_schema and table.schema else [table.name]
    # Where names fold to upper case, people write them in lower case all the same.
    shouted = dialect.folds_to == "upper"
    return ".".join(name.lower() if shouted and name.isupper() else name for name in names)
