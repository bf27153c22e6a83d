"""Datasets' names, against the official client's own naming classes where it has one."""

import pytest
from openlineage.client.naming import dataset as official

from sqlfresh.model.sources import Connection, PathPlace, TablePlace
from sqlfresh.reading.dataset_names import dataset_name

CLUSTER = "main.abc123.eu-west-1.redshift.amazonaws.com"


def table(kind, url, location, **options):
    return TablePlace(Connection("w", kind, url, options), location)


def path(text, **options):
    return PathPlace(Connection("files", "files", options=options), text)


@pytest.mark.parametrize(
    ("place", "standard"),
    [
        (
            table("postgres", "postgresql://me:pw@DB.example.com/shop", 'Raw."Orders"'),
            official.Postgres("db.example.com", "5432", "shop", "raw", "Orders"),
        ),
        (
            table("postgres", "postgresql://a:5433,b:5434/shop", "orders"),
            official.Postgres("a", "5433", "shop", "public", "orders"),
        ),
        (
            table("redshift", f"redshift://me@{CLUSTER}/dw", "raw.orders"),
            official.Redshift("main", "eu-west-1", "5439", "dw", "raw", "orders"),
        ),
        (
            table("postgres", f"postgresql://me@{CLUSTER}:5439/dw", "raw.orders"),
            official.Redshift("main", "eu-west-1", "5439", "dw", "raw", "orders"),
        ),
        (
            table("snowflake", None, "raw.orders", account="acme-eu_prod", database="dw"),
            official.Snowflake("acme", "eu_prod", "DW", "RAW", "ORDERS"),
        ),
        (
            table("bigquery", "bigquery://acme-prod", "raw.Orders"),
            official.BigQuery("acme-prod", "raw", "Orders"),
        ),
        (
            table("mysql", "mysql://me@db/shop", "orders"),
            official.MySQL("db", "3306", "shop", "orders"),
        ),
        (
            table("trino", "trino://me@db/hive/raw", "orders"),
            official.Trino("db", "8080", "hive", "raw", "orders"),
        ),
        (
            table("trino", "trino://me@db/hive", "raw.orders", http_scheme="https"),
            official.Trino("db", "443", "hive", "raw", "orders"),
        ),
        (
            table("iceberg", None, "raw.orders", uri="thrift://meta:9083"),
            official.Hive("meta", "9083", "raw", "orders"),
        ),
        (path("s3://lake/raw/clicks/"), official.S3("lake", "raw/clicks")),
        (path("s3a://lake/raw/day=*/*.parquet"), official.S3("lake", "raw")),
        (path("gs://lake/a.csv"), official.GCS("lake", "a.csv")),
        (path("abfss://lake@acme.dfs.core.windows.net/raw"), official.ABFSS("lake", "acme", "raw")),
        (path("az://lake/raw", account_name="acme"), official.ABFSS("lake", "acme", "raw")),
        (path("/srv/app/../data/*.csv"), official.LocalFileSystem("/srv/data")),
        (path("file:///srv/data"), official.LocalFileSystem("/srv/data")),
    ],
    ids=lambda value: type(value).__name__,
)
def test_names_are_the_official_ones(place, standard):
    assert dataset_name(place) == (standard.get_namespace(), standard.get_name())


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        (
            table(
                "databricks", None, "raw.orders", server_hostname="dbc.example.com", catalog="dw"
            ),
            ("unitycatalog://dbc.example.com", "dw.raw.orders"),
        ),
        (
            table("duckdb", "duckdb:////srv/dw.duckdb", "orders"),
            ("duckdb:///srv/dw.duckdb", "dw.main.orders"),
        ),
        (
            table("mssql", "mssql+pyodbc://me:pw@db/dw", "dbo.orders"),
            ("mssql://db:1433", "dw.dbo.orders"),
        ),
        (
            table("iceberg", None, "raw.orders", uri="https://me:pw@rest/api/?token=x"),
            ("https://rest/api", "raw.orders"),
        ),
        (table("iceberg", None, "raw.orders", uri="postgresql://me:pw@db/catalog"), None),
        (table("postgres", "postgresql://db/shop", 'an "open quote.'), None),
        (path("s3://me:pw@lake/raw"), None),
        (path("s3://lake/raw/a.csv?sig=one/two"), ("s3://lake", "raw")),
    ],
)
def test_other_names_hold_no_secret(place, expected):
    assert dataset_name(place) == expected
