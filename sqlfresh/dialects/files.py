"""What the engines that live in one local file share."""

from pathlib import Path
from typing import Any

from sqlfresh.model.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.model.urls import parse_url


def database_file(connection: Connection) -> tuple[Path, dict[str, Any]]:
    """The file that the URL or the `database` option names, and the other options."""
    options = dict(connection.options)
    name = options.pop("database", None) or (connection.url and parse_url(connection.url).database)
    if not name:
        raise ConfigError(
            f"Connection {connection.name} names no file. Write {connection.type}:///relative/path "
            f"or {connection.type}:////absolute/path."
        )
    return (connection.folder / Path(str(name)).expanduser()).absolute(), options


def require_file(path: Path) -> Path:
    if not path.is_file():
        raise ReadError("connection", f"there is no file {path}")
    return path
