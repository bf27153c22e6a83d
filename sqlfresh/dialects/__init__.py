"""One short module for each engine. This is the only home of sqlglot and the drivers."""

from importlib import import_module
from typing import TYPE_CHECKING

from sqlfresh.model.sources import Connection

if TYPE_CHECKING:
    from sqlfresh.dialects.core.dialect import Dialect

# Each has a contract folder of the same name under dialects/ at the top of the repository.
DIALECTS = {
    "bigquery": "BigQuery",
    "databricks": "Databricks",
    "duckdb": "DuckDB",
    "mysql": "MySQL",
    "postgres": "Postgres",
    "redshift": "Redshift",
    "snowflake": "Snowflake",
    "sqlite": "SQLite",
    "trino": "Trino",
}


def dialect_for(connection: Connection) -> "Dialect":
    """Imports no driver, and opens nothing. Any other engine is reached through SQLAlchemy."""
    if connection.type in DIALECTS and connection.engine is None:
        module, name = connection.type, DIALECTS[connection.type]
    else:
        module, name = "generic", "Generic"
    dialect: Dialect = getattr(import_module(f"{__name__}.{module}"), name)(connection)
    return dialect
