"""Talks to databases: a small core, and a module or package for each engine.

An engine has a `Dialect`, which writes its SQL, and a `Driver`, which sends it. Any other engine,
and a caller's own SQLAlchemy engine, go through `generic`. Only this package imports sqlglot and
the database drivers, and only on use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sqlfresh.model.engines import ENGINES, engine_of
from sqlfresh.model.sources import Connection

if TYPE_CHECKING:
    from sqlfresh.dialects.core.dialect import Dialect
    from sqlfresh.dialects.core.driver import Driver

DIALECTS = {name: engine.title for name, engine in ENGINES.items()}


def dialect_for(connection: Connection) -> "Dialect":
    """Return what writes a connection's SQL. It imports no driver, and opens nothing."""
    own = _has_own_driver(connection) or engine_of(connection.type).catalog_in_sql
    dialect: Dialect = _class(connection.type if own else "generic")(connection)
    return dialect


def driver_for(connection: Connection) -> "Driver":
    """Return what opens a connection's sessions, or raise a ConfigError. It opens nothing yet."""
    kind = connection.type if _has_own_driver(connection) else "generic"
    driver: Driver = _class(kind, "Driver")(connection)
    driver.load()
    return driver


def _has_own_driver(connection: Connection) -> bool:
    return connection.type in ENGINES and connection.engine is None


def _class(kind: str, suffix: str = "") -> Any:
    return getattr(import_module(f"{__name__}.{kind}"), engine_of(kind).title + suffix)
