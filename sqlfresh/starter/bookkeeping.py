"""Recognizes the tables and schemas that tools keep for themselves, which nobody need watch."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from sqlfresh.dialects.base.names import Table

# These come and go while dbt builds a model, and a table that goes is reported as missing.
DBT_TEMPORARY = ("*__dbt_tmp*", "*__dbt_backup*")
_TABLES = (
    "sqlfresh_*",
    # PostgreSQL's usual extensions
    *("pg_stat_statements*", "pg_buffercache", "spatial_ref_sys", "geo*y_columns"),
    # Loaders
    *("_dlt_*", "_sdc_*", "_airbyte_*", "fivetran_*", "_fivetran_*"),
    # Schema migrations
    *("migrations", "*_migrations", "*_migrations_lock", "alembic_version", "goose_db_version"),
    *("flyway_schema_history", "schema_version", "databasechangelog*", "ar_internal_metadata"),
    *("sequelizemeta", "__efmigrationshistory"),
)
_SCHEMAS = ("airbyte_internal", "fivetran_*_staging", "fivetran_metadata", "fivetran_log")


def data_tables(tables: Sequence[Table]) -> list[Table]:
    """Return the tables of one schema that hold data. A loader's own schema has none."""
    names, schema = {table.name.lower() for table in tables}, (tables[0].schema or "").lower()
    # dlt stages a merge in a schema beside the dataset, and records loads only in the dataset.
    is_dlt_staging = "_dlt_version" in names and "_dlt_loads" not in names
    if is_dlt_staging or any(fnmatchcase(schema, glob) for glob in _SCHEMAS):
        return []
    return [table for table in tables if not _globs_matching([table], (*DBT_TEMPORARY, *_TABLES))]


def bookkeeping_globs(tables: Sequence[Table]) -> list[str]:
    """Return the globs that leave out the bookkeeping among these tables."""
    return _globs_matching(tables, _TABLES)


def _globs_matching(tables: Sequence[Table], globs: Sequence[str]) -> list[str]:
    return [glob for glob in globs if any(fnmatchcase(t.name.lower(), glob) for t in tables)]
