"""The engines that have a dialect of their own. This is the one place that lists them.

Each has a module of the same name in `sqlfresh.dialects`, and a contract folder under `dialects/`
at the top of the repository. Nothing here imports a driver or sqlglot.
"""

from sqlfresh.util.frozen import frozen


@frozen
class Engine:
    """What the rest of sqlfresh needs to know of an engine without loading its module."""

    title: str  # its module has the classes `{title}` and `{title}Driver`
    aliases: tuple[str, ...] = ()  # other names for it, in a URL or as a `type`
    metadata_from: tuple[str, ...] = ()  # the values that this connection key may take
    is_file: bool = False  # its URL names a local file
    password_variable: str | None = None  # where its own tools look for a password
    counts_writes: bool = False  # it has a counter that moves when a table is written
    catalog_in_sql: bool = True  # any driver can read its catalog, so a caller's engine can too


ENGINES = {
    "postgres": Engine(
        "Postgres", ("postgresql",), password_variable="PGPASSWORD", counts_writes=True
    ),
    "duckdb": Engine("DuckDB", is_file=True),
    "sqlite": Engine("SQLite", is_file=True),
    "snowflake": Engine("Snowflake", catalog_in_sql=False),
    "bigquery": Engine("BigQuery", metadata_from=("table_storage",), catalog_in_sql=False),
    "databricks": Engine("Databricks", metadata_from=("information_schema",), catalog_in_sql=False),
    "mysql": Engine("MySQL", ("mariadb",)),
    "redshift": Engine("Redshift"),
    "trino": Engine("Trino"),
}
_OTHER = Engine("Generic", catalog_in_sql=False)


def connection_type(name: str) -> str:
    """Return our name for the engine that a URL's scheme or a `type` names."""
    name = name.lower()
    return next((ours for ours, engine in ENGINES.items() if name in engine.aliases), name)


def engine_of(kind: str) -> Engine:
    """Return the facts about a type of connection. An unknown type has none that are special."""
    return ENGINES.get(kind, _OTHER)
