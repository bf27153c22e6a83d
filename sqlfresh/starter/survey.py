"""Inspects a warehouse, and works out the entries of a config that watches all its tables."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from glob import escape

from sqlfresh.dialects.base.dialect import ALL_SCHEMAS, Dialect
from sqlfresh.dialects.base.names import Column, Table
from sqlfresh.dialects.base.time_columns import LOADER_STAMPS, preference
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.reading.pool import Pool, Pools
from sqlfresh.starter import dating
from sqlfresh.starter.bookkeeping import bookkeeping_globs, data_tables
from sqlfresh.starter.dating import ColumnsByTable, Dating
from sqlfresh.util.batches import grouped
from sqlfresh.util.frozen import frozen

_USUAL_FIELDS = ("_loaded_at", "updated_at", "created_at")


@frozen
class Entry:
    """The keys that say how a source is read. Names are written as the config needs them."""

    fields: tuple[str, ...] = ()  # best first
    by_changes: bool = False
    business_date: str | None = None
    loader: str | None = None


@frozen(kw_only=True)
class Schema:
    """What `init` found in one schema."""

    name: str
    glob: str
    tables: int  # how many will be watched
    pattern: Entry  # for `discover`
    exceptions: Sequence[tuple[str, str, Entry]]  # tables that need other keys: name and location
    tool: str | None  # the product that its loader is
    by_metadata: bool
    bookkeeping: Sequence[str]  # globs of tables that are not worth watching
    denied: Sequence[str]  # globs of tables that the login may not read
    undated: Sequence[str]  # tables that nothing gives a time


def survey(connection: Connection) -> list[Schema]:
    """Describe each schema in which the login sees tables of data."""
    with Pools() as pools:
        pool = pools[connection]
        listed = [tables for tables in _tables_by_schema(pool) if data_tables(tables)]
        columns = _columns(pool, [data_tables(tables) for tables in listed])
        if pool.dialect.metadata_use == "auto":
            datings = dating.by_names(columns)
        else:
            datings = dating.by_values(pools, connection, columns)
        tools = _tools(pool, columns, datings)
    schemas = [_schema(pool.dialect, tables, columns, datings, tools) for tables in listed]
    if not any(schema.tables for schema in schemas):
        access = "may read" if schemas else "sees"
        raise ConfigError(
            f"This login {access} no tables there, so there is nothing to write. "
            "Check the database that the URL names, and the login's grants."
        )
    return schemas


def _tables_by_schema(pool: Pool) -> list[list[Table]]:
    (listed,) = pool.run([pool.dialect.tables(None, ALL_SCHEMAS)])
    if isinstance(listed, ReadError):
        raise listed
    system = pool.dialect.system_schemas
    tables = [table for table in listed if (table.schema or "").lower() not in system]
    return list(grouped(sorted(tables, key=str), lambda table: table.schema).values())


def _columns(pool: Pool, schemas: Sequence[Sequence[Table]]) -> dict[Table, Sequence[Column]]:
    """List every table's columns, with one query for each schema."""
    answers = pool.run([pool.dialect.schema_columns(None, tables[0].schema) for tables in schemas])
    columns: dict[Table, Sequence[Column]] = {}
    for tables, answer in zip(schemas, answers, strict=True):
        if isinstance(answer, ReadError):
            raise answer
        columns |= {table: answer.get(table.name, ()) for table in tables}
    return columns


def _tools(
    pool: Pool, columns: ColumnsByTable, datings: Mapping[Table, Dating]
) -> dict[Table, str]:
    """Name the product that loads each table. A view that shows a loader's column has none."""
    tools = {}
    for table, own in columns.items():
        if tool := LOADER_STAMPS.get((datings[table].field or "").lower()):
            tools[table] = tool
        elif any(column.name.lower() == "_dlt_parent_id" for column in own):  # nested data
            tools[table] = "dlt"
    schemas = list(dict.fromkeys(table.schema for table in tools))
    answers = pool.run([pool.dialect.view_names(None, schema) for schema in schemas])
    views = {
        Table(name, schema)
        for schema, names in zip(schemas, answers, strict=True)
        for name in (() if isinstance(names, ReadError) else names)
    }
    return {table: tool for table, tool in tools.items() if table not in views}


def _schema(
    dialect: Dialect,
    listed: Sequence[Table],
    columns: ColumnsByTable,
    datings: Mapping[Table, Dating],
    tools: Mapping[Table, str],
) -> Schema:
    """Find the pattern that suits most of a schema's tables, and the entries of the others."""
    schema, by_metadata = listed[0].schema, dialect.metadata_use == "auto"
    name = _as_typed(dialect, schema or dialect.connection.type)
    with_data = data_tables(listed)
    tables = [table for table in with_data if not datings[table].denied]
    main_tool = Counter(map(tools.get, tables)).most_common(1)[0][0] if tables else None

    def spell(name: str) -> str:
        return _as_typed(dialect, dialect.spell(name))

    def entry(table: Table) -> Entry:
        chosen, tool = datings[table], tools.get(table)
        return Entry(
            fields=(spell(chosen.field),) if chosen.field else (),
            by_changes=chosen.by_changes and not tool,
            business_date=chosen.business_date and spell(chosen.business_date),
            loader=tool and (name if tool == main_tool else f"{name}_{tool.lower()}"),
        )

    entries = {table: entry(table) for table in tables}
    pattern = _pattern([entries[table] for table in tables if tools.get(table) == main_tool])
    if by_metadata and not main_tool:  # for views that are yet to be made
        pattern = replace(pattern, fields=_in_order({*pattern.fields, *_USUAL_FIELDS}))
    exceptions = [
        (_as_typed(dialect, table.name), dialect.location(table), own)
        for table, own in entries.items()
        if own != _applied(pattern, [spell(column.name) for column in columns[table]])
    ]
    return Schema(
        name=name,
        glob=f"{dialect.spell(schema)}.*" if schema else "*",
        tables=len(tables),
        pattern=pattern,
        exceptions=exceptions,
        tool=main_tool,
        by_metadata=by_metadata,
        bookkeeping=bookkeeping_globs(listed),
        denied=[_exact_glob(table.name) for table in with_data if table not in entries],
        undated=[
            table.name for table, own in entries.items() if own == Entry() and not by_metadata
        ],
    )


def _pattern(entries: Sequence[Entry]) -> Entry:
    """Merge the entries of tables that have the same loader, or none, into one for `discover`."""
    dates = Counter(entry.business_date for entry in entries if entry.business_date)
    return Entry(
        business_date=next((name for name, tables in dates.most_common(1) if tables > 1), None),
        fields=_in_order(field for entry in entries for field in entry.fields),
        by_changes=bool(entries) and all(entry.by_changes for entry in entries),
        loader=entries[0].loader if entries else None,
    )


def _in_order(fields: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(fields), key=lambda field: preference(field.strip('"'))))


def _applied(pattern: Entry, columns: Collection[str]) -> Entry:
    """Return what a pattern comes to for one table, which uses the first field that it has."""
    own = {column.casefold() for column in columns}
    fields = tuple(field for field in pattern.fields if field.casefold() in own)
    date = pattern.business_date if (pattern.business_date or "").casefold() in own else None
    return replace(pattern, fields=fields[:1], business_date=date)


def _as_typed(dialect: Dialect, name: str) -> str:
    """Where names fold to upper case, people write them in lower case all the same."""
    return (
        name.lower() if dialect.folds_to == "upper" and name.isupper() and name[0] != '"' else name
    )


def _exact_glob(name: str) -> str:
    """Return a glob for just this table. It is quoted, since an unquoted glob ignores case."""
    return '"' + escape(name).replace('"', '""') + '"'
