"""Names tables and paths by OpenLineage's conventions, without connecting.

https://openlineage.io/docs/spec/naming
"""

import os
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

from sqlfresh.errors import ConfigError
from sqlfresh.model.assertions import DatasetName
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection, PathPlace, TablePlace
from sqlfresh.reading.lakes.paths import local_path, without_glob
from sqlfresh.reading.table_ids import address_of, table_id
from sqlfresh.util.urls import parse_url

_REDSHIFT_HOST = re.compile(r"([^.]+)\.[^.]+\.([^.]+)\.redshift(?:-serverless)?\.amazonaws\..+")
_DEFAULT_PORTS = {"mssql": "1433", "oracle": "1521"}
_TRINO_LOGINS = {"password", "jwt_token", "access_token", "client_certificate", "cert"}
_AZURE_SCHEMES = ("az", "azure", "abfs", "abfss", "adl")
_AZURE_ACCOUNT_KEYS = ("account_name", "azure_storage_account_name")
# Their names have two parts, and the first is what their URL calls the database.
_WITHOUT_SCHEMAS = ("clickhouse", "hive", "teradata", "teradatasql")


def dataset_name(place: object, resolved: str | None = None) -> DatasetName | None:
    """Name the dataset at a place, or return None if it has no standard name.

    `resolved` is a table's full location, if a read has found it.
    """
    try:
        if isinstance(place, PathPlace):
            return _path_name(place)
        if isinstance(place, TablePlace) and place.connection.type == "iceberg":
            return _iceberg_name(place)
        if isinstance(place, TablePlace):
            return _table_name(place, resolved)
    except (ConfigError, ReadError, ValueError):
        pass  # the source reports its own invalid address
    return None


def _table_name(place: TablePlace, resolved: str | None) -> DatasetName | None:
    if (table := table_id(place, resolved)) is None:
        return None
    kind, parts = place.connection.type, [table.database, table.schema, table.name]
    if kind == "sqlite":
        parts = parts[1:]
    elif kind in _WITHOUT_SCHEMAS:
        parts = [table.schema or table.database, table.name]
    is_file = kind in ("duckdb", "sqlite")
    namespace = f"{kind}://{table.server}" if is_file else _server_namespace(place.connection)
    return DatasetName(namespace, ".".join(filter(None, parts)))


@lru_cache(maxsize=64)
def _server_namespace(connection: Connection) -> str:
    kind, address = connection.type, address_of(connection)
    # Of several PostgreSQL hosts, the first names them all.
    host, port = (part.partition(",")[0].lower() for part in (address.host, address.port))
    if kind == "bigquery":
        return "bigquery"
    if kind == "databricks":
        return f"unitycatalog://{host}"
    if redshift := _REDSHIFT_HOST.fullmatch(host):
        return f"redshift://{redshift[1]}.{redshift[2]}:{port}"
    if not host or host.startswith("/"):  # a socket
        host = "localhost"
    elif ":" in host:
        host = f"[{host}]"
    port = port or (_trino_port(connection) if kind == "trino" else _DEFAULT_PORTS.get(kind, ""))
    return f"{kind}://{host}:{port}" if port else f"{kind}://{host}"


def _trino_port(connection: Connection) -> str:
    """The port that Trino's client assumes. Any login turns HTTPS on, unless told otherwise."""
    url = parse_url(connection.url or "trino://")
    options = {**url.query, **connection.options}
    has_login = url.password or not _TRINO_LOGINS.isdisjoint(options)
    return "443" if options.get("http_scheme", has_login and "https") == "https" else "8080"


def _iceberg_name(place: TablePlace) -> DatasetName | None:
    """Name a table by its catalog's address, if that is a Hive or a REST catalog."""
    url = urlsplit(str(place.connection.options.get("uri", "")))
    server = url.netloc.rpartition("@")[2]
    if url.scheme == "thrift":
        return DatasetName(f"hive://{server}", str(place.location))
    if url.scheme in ("http", "https"):
        return DatasetName(f"{url.scheme}://{server}{url.path.rstrip('/')}", str(place.location))
    return None


def _path_name(place: PathPlace) -> DatasetName | None:
    """Name a file or a folder. A glob is named by the folder above its first wildcard."""
    if local := local_path(place.path):
        return DatasetName("file", without_glob(Path(os.path.normpath(local)).as_posix()))
    scheme, _, rest = place.path.partition("://")
    bucket, _, key = rest.partition("/")
    if ":" in bucket or "?" in bucket:  # it holds a login or a signature, and can't be read
        return None
    scheme = scheme.lower().replace("s3a", "s3")
    if scheme in _AZURE_SCHEMES:
        scheme = "abfss"
        if "@" not in bucket and (account := _azure_account(place.connection)):
            bucket = f"{bucket}@{account}.dfs.core.windows.net"
    # A query counts as a wildcard, so a signature in one is cut off too.
    return DatasetName(f"{scheme}://{bucket}", without_glob(key).strip("/") or "/")


def _azure_account(connection: Connection | None) -> object:
    options = connection.options if connection else {}
    given = (value for key, value in options.items() if key.lower() in _AZURE_ACCOUNT_KEYS)
    return next(given, os.environ.get("AZURE_STORAGE_ACCOUNT_NAME"))
