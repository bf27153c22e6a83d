"""A connection from its keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlfresh.config.values import did_you_mean
from sqlfresh.model.sources import LAKE_CONNECTIONS, WAREHOUSES, Connection
from sqlfresh.model.urls import parse_url

_ALIASES = {"postgresql": "postgres", "mariadb": "mysql"}
_METADATA_OF = {"table_storage": "bigquery", "information_schema": "databricks"}


def connection_type(backend: str) -> str:
    return _ALIASES.get(backend.lower(), backend.lower())


def build_connection(
    name: str, keys: Mapping[str, Any], folder: Path, problem: str | None = None
) -> Connection:
    """Raises a ValueError with the cause."""
    if "type" in keys:
        kind = connection_type(keys["type"])
        if kind not in (known := (*WAREHOUSES, *LAKE_CONNECTIONS)):
            raise ValueError(
                f"type must be one of {', '.join(known)} (any other engine takes a SQLAlchemy url)"
                + did_you_mean(kind, known)
            )
    elif "url" not in keys:
        raise ValueError("needs a url or a type")
    if "url" in keys:
        try:
            backend = connection_type(parse_url(keys["url"]).backend)
        except ValueError:
            if not problem:
                raise
            backend = ""  # a variable that is not set hides it
        kind = kind if "type" in keys else backend
    owner = _METADATA_OF.get(keys.get("metadata_from", ""), kind)
    if kind and owner != kind:
        raise ValueError(f"metadata_from: {keys['metadata_from']} is for {owner} only")
    return Connection(name=name, folder=folder, problem=problem, **{**keys, "type": kind})
