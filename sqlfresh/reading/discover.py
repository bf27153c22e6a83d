"""Implements `discover` and `exclude`: matches globs against a warehouse's tables."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from fnmatch import fnmatchcase

from sqlfresh.dialects.base.catalog import full_names
from sqlfresh.dialects.base.dialect import ALL_SCHEMAS, Dialect
from sqlfresh.dialects.base.names import Part, Table
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Pattern
from sqlfresh.reading.table_ids import TableId, namespace_of
from sqlfresh.util.frozen import frozen


@frozen
class Matches:
    """The tables that a pattern matched. The list is complete even if there is a `problem`."""

    tables: list[tuple[str, str]]  # each source's name suffix, and its location
    named: list[str]  # the locations that were left out, because another source names them
    problem: ReadError | None  # a glob matched nothing, or `exclude` left nothing


def list_pattern(dialect: Dialect, pattern: Pattern, named: Set[Table | None]) -> Steps[Matches]:
    """List a pattern's tables, except those in `named`. Raises ReadError if listing fails."""
    globs = [dialect.split(glob) for glob in pattern.discover]
    excluded = [dialect.split(glob) for glob in pattern.exclude]
    schemas = {tuple(part.text for part in glob[:-1]) for glob in globs}
    with_schema = len(schemas) > 1 or any(len(glob) > 1 and _is_glob(glob[-2]) for glob in globs)
    tables: dict[Table, None] = {}
    unmatched = []
    for text, glob in zip(pattern.discover, globs, strict=True):
        matching = yield from _list(dialect, glob)
        unmatched += [] if matching else [text]
        tables |= dict.fromkeys(sorted(matching, key=str))
    kept = [table for table in tables if not _matches_any(excluded, table)]
    problem = None
    if unmatched:
        problem = f"discover: no table or view that this login sees matches {', '.join(unmatched)}."
    elif not kept:
        problem = "exclude leaves none of the tables that discover found."
    already_named = yield from _named_among(dialect, tables.keys(), named)
    unnamed = [table for table in kept if table not in already_named]
    return Matches(
        [(_suffix(dialect, table, with_schema), dialect.location(table)) for table in unnamed],
        [dialect.location(table) for table in kept if table in already_named],
        ReadError("missing_table", problem) if problem else None,
    )


def covers(dialect: Dialect, pattern: Pattern, location: str) -> bool:
    """Say whether a pattern would still match a table that it once listed, if the table existed."""
    try:
        table = dialect.table(location)
        globs = [dialect.split(glob) for glob in pattern.discover]
        excluded = [dialect.split(glob) for glob in pattern.exclude]
    except ReadError:
        return True  # an invalid pattern must not retire any source
    globs = [glob for glob in globs if (len(glob) == 3) == bool(table.database)]
    return _matches_any(globs, table) and not _matches_any(excluded, table)


def may_match(pattern: Pattern, tables: Sequence[TableId]) -> bool:
    """Say whether a pattern could list any of these tables."""
    if not tables:
        return False
    namespace = namespace_of(pattern.connection)
    try:
        globs = [namespace.dialect.split(glob) for glob in pattern.discover]
    except ReadError:
        return False
    on_server = (table for table in tables if table.server == namespace.server)
    return any(_matches_any(globs, Table(t.name, t.schema, t.database)) for t in on_server)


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
    try:
        listed = yield from dialect.tables(database, schema)
    except ReadError as error:
        if error.reason != "missing_table":
            raise
        return []  # the schema was dropped
    return [
        table
        for table in listed
        if _matches_any([glob[-2:]], table) and (table.schema or "").lower() not in hidden
    ]


def _is_glob(part: Part) -> bool:
    return any(mark in part.text for mark in "*?[")


def _matches_any(globs: Iterable[Sequence[Part]], table: Table) -> bool:
    """Match each glob's parts against a table's, from the right. Unquoted parts ignore case."""

    def matches(part: Part, name: str | None) -> bool:
        fold = str if part.quote else str.casefold
        return name is None or fnmatchcase(fold(name), fold(part.text))

    names = (table.name, table.schema, table.database)
    return any(all(map(matches, reversed(glob), names)) for glob in globs)


def _named_among(
    dialect: Dialect, listed: Set[Table], named: Set[Table | None]
) -> Steps[Set[Table]]:
    """Return the tables that another source certainly names. If in doubt, a table is read twice."""
    names = {table.name.casefold() for table in listed}
    candidates = [table for table in named if table and table.name.casefold() in names]
    qualified = yield from full_names(dialect, candidates)
    targets = {qualified.get(table) for table in candidates}
    if unresolved := [table for table in candidates if table not in qualified]:
        # The catalog couldn't resolve these, as they differ from the table in letter case.
        default = yield from attempt(dialect.default_schema())
        if isinstance(default, str):
            targets |= {replace(table, schema=default) for table in unresolved}
    misspelt = targets - listed  # these may name a listed table in another letter case
    return {
        table
        for table in listed
        if table in targets
        or replace(table, name=table.name.lower()) in misspelt
        or replace(table, name=table.name.upper()) in misspelt
    }


def _suffix(dialect: Dialect, table: Table, with_schema: bool) -> str:
    """Return the part of a discovered source's name that identifies its table."""
    names = [table.schema, table.name] if with_schema and table.schema else [table.name]
    # Where names fold to upper case, people write them in lower case all the same.
    folds_up = dialect.folds_to == "upper"
    return ".".join(name.lower() if folds_up and name.isupper() else name for name in names)
