"""The settings for checking one source that is named in arguments, with no file and no history."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlfresh.config.sources import build_connection, connection_type, with_keys
from sqlfresh.errors import ConfigError
from sqlfresh.model.checks import Gate
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import WAREHOUSES, Connection, Source
from sqlfresh.util.secrets import public_url


def connection_at(url: str) -> Connection:
    try:
        connection = build_connection("", {"url": url}, Path.cwd())
    except ValueError as error:
        raise ConfigError(f"The first argument is wrong: {error}.") from None
    return replace(connection, name=connection.type)


def single_source(
    target: Any, table: str | None, keys: Mapping[str, Any], timeout: Any = None
) -> Settings:
    """`target` is a URL or a SQLAlchemy engine if there is a table, and else a path."""
    if table is None:
        source = _path_source(target)
    elif isinstance(target, str):
        source = Source(table, connection_at(target), location=table)
    else:
        source = Source(table, _connection_of(target), location=table)
    if timeout:
        connection = source.connection or Connection("files", "files")
        source = replace(source, connection=replace(connection, timeout=timeout))
    source = with_keys(source, keys, {}, "")
    return Settings(Path.cwd(), (source,), gate=Gate(stale=True))


def _path_source(target: Any) -> Source:
    path = os.fspath(target) if isinstance(target, str | os.PathLike) else None
    if path == "":
        raise ConfigError("The path to check is empty.")
    scheme, is_url, _ = (path or "").partition("://")
    if not path or (is_url and connection_type(scheme.partition("+")[0]) in WAREHOUSES):
        raise ConfigError("A database needs a table to check, after its URL.")
    return Source(
        public_url(path), path=path if is_url else str(Path(path).expanduser().absolute())
    )


def _connection_of(engine: Any) -> Connection:
    if not hasattr(engine, "raw_connection"):
        raise ConfigError("With a table, the first argument is a URL or a SQLAlchemy engine.")
    kind = connection_type(engine.url.get_backend_name())
    url = engine.url.render_as_string(hide_password=False)
    return Connection(kind, kind, url, threads=1, engine=engine)
