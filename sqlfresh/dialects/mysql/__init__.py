"""MySQL and MariaDB, through PyMySQL."""

import inspect
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlglot import exp

from sqlfresh.dialects.base.catalog import batched, table_filter
from sqlfresh.dialects.base.dialect import Dialect, Metadata, MetadataByTable
from sqlfresh.dialects.base.driver import TAG, Driver, Session
from sqlfresh.dialects.base.logins import require_file, url_login
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt, bisect_failures
from sqlfresh.dialects.base.values import Value
from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.dialects.mysql.session import MySQLSession, classify
from sqlfresh.errors import ConfigError, needs_extra
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.util.threads import CANCEL_SECONDS

_TLS_FILES = ("ssl_ca", "ssl_cert", "ssl_key")
_PATH_OPTIONS = (*_TLS_FILES, "read_default_file", "unix_socket")
_SWITCHES = ("ssl_disabled", "ssl_verify_cert", "ssl_verify_identity")
_NUMBERS = ("port", "connect_timeout", "read_timeout", "write_timeout", "max_allowed_packet")
_NO_UPDATE_TIME = (
    "The server has no UPDATE_TIME for it, and forgets them when it restarts. "
    "Read an incremental_field instead."
)
_VIEW = "A view has no UPDATE_TIME. Read an incremental_field instead."


class MySQLDriver(Driver):
    """Connects through PyMySQL, whichever driver the URL names."""

    def load(self) -> None:
        with needs_extra("mysql", "MySQL"):
            import pymysql  # type: ignore[import-untyped]

        try:
            self._options = _login_options(self.connection)
            inspect.signature(pymysql.Connection).bind(**self._options)
        except (TypeError, ValueError) as error:
            name = self.connection.name
            raise ConfigError(f"The options of {name} don't suit PyMySQL: {error}.") from None

    def connect(self) -> Session:
        if not self._options.get("ssl_disabled"):
            for path in filter(None, map(self._options.get, _TLS_FILES)):
                require_file(Path(path))  # PyMySQL doesn't say which file is missing
        return MySQLSession(self._options, self.timeout)

    def classify(self, error: Exception) -> ReadError:
        return classify(error)


class MySQL(Dialect):
    """Reads UPDATE_TIME only on request, because the server forgets it on a restart."""

    sqlglot_dialect = "mysql"
    metadata_use = "on_request"
    prunes = True
    system_schemas = frozenset({"information_schema", "mysql", "performance_schema", "sys"})

    def table(self, location: str) -> Table:
        table = super().table(location)
        if table.database:
            raise ReadError("query_failed", f"{location!r} is not [database.]table.")
        return table

    def literal(self, value: Value) -> exp.Expr:
        if not isinstance(value, datetime):
            return super().literal(value)
        bare = value.astimezone(UTC).replace(tzinfo=None) if value.tzinfo else value
        literal = exp.cast(exp.Literal.string(bare.isoformat(" ")), "DATETIME(6)")
        if not value.tzinfo:
            return literal
        # No literal has a zone, and a TIMESTAMP column is compared in the session's.
        zones = [exp.Literal.string("+00:00"), exp.Var(this="@@session.time_zone")]
        return exp.Anonymous(this="CONVERT_TZ", expressions=[literal, *zones])

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        # A definition is blank for a login that lacks SHOW VIEW.
        query = exp.select("table_name", "table_schema", "view_definition")
        query = query.from_(self.catalog_view(None, "views"))
        in_system = exp.column("table_schema").isin(*sorted(self.system_schemas))
        rows = yield self.render(query.where(in_system.not_(), copy=False))
        return [ViewDefinition(Table(name, schema), sql or "") for name, schema, sql in rows]

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        # With one schema in the filter, the server opens no other.
        return batched(tables, lambda table: table.schema)

    def metadata(self, batch: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
        return bisect_failures(batch, self._update_times)

    def _update_times(self, batch: Sequence[Table]) -> Steps[MetadataByTable]:
        query = exp.select("table_schema", "table_name", "table_type", "update_time", "table_rows")
        query = query.from_(self.catalog_view(None, "tables")).where(table_filter(batch))
        wanted, results = set(batch), MetadataByTable()
        for schema, name, table_type, updated, estimate in (yield self.render(query)):
            # The filter ignores letter case, and table names may not.
            if (table := Table(name, batch[0].schema and schema)) not in wanted:
                continue
            if "VIEW" in table_type:
                results[table] = Metadata(reason="no_time_source", detail=_VIEW)
                continue
            # Emptying a table moves its time too, and the estimate of its rows can stay above 0.
            has_rows = yield from attempt(self.has_rows(table))
            if isinstance(has_rows, ReadError) and has_rows.reason == "denied" and estimate:
                has_rows = True  # this login may see only metadata
            if has_rows is False:
                results[table] = Metadata(reason="empty", row_count=0)
            elif updated is None:
                results[table] = Metadata(reason="no_time_source", detail=_NO_UPDATE_TIME)
            elif isinstance(has_rows, ReadError):
                results[table] = has_rows
            else:
                results[table] = Metadata(updated.replace(tzinfo=UTC), caveats=("may_be_too_new",))
        return results


def _login_options(connection: Connection) -> dict[str, Any]:
    """Return the arguments of `pymysql.connect`."""
    # The pool enforces `timeout`. These limits only end a thread that the pool has abandoned.
    seconds = connection.timeout.total_seconds() + CANCEL_SECONDS * 2
    options: dict[str, Any] = {"program_name": TAG}
    options |= dict.fromkeys(("connect_timeout", "read_timeout"), min(seconds, 86_400))
    if connection.url:
        options |= url_login(connection.url, "database")
    options |= connection.options
    for key, value in options.items():
        if key in _PATH_OPTIONS and value:
            options[key] = str(connection.folder / value)
        elif key in _SWITCHES:
            options[key] = str(value).lower() not in ("false", "no", "off", "0")
        elif key in _NUMBERS and isinstance(value, str):
            options[key] = int(value)
        elif key == "password":  # PyMySQL would send text as Latin-1
            options[key] = str(value).encode()
    return options | {"autocommit": True, "charset": "utf8mb4", "local_infile": False}
