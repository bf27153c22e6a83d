"""Snowflake's login and query API, as connectors 4 and 5 use it."""

import base64
import itertools
import json
import re
import uuid
from dataclasses import dataclass
from datetime import date, datetime

import jwt
import pyarrow as pa
import sqlglot
from sqlglot import exp
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers

from tests.support.standins import base
from tests.support.standins.base import HANG, INSTANT, UNAVAILABLE, RefusalError, arrow

PASSWORD = "snow-password"
ACCESS_TOKEN = "snow-access-token"
REFRESH_TOKEN = "snow-refresh-token"
CLIENT_ID, CLIENT_SECRET = "snow-client", "snow-client-secret"

_COMPILATION = "SQL compilation error:\n"
_ERRORS = {
    "missing_table": (
        2003,
        "42S02",
        _COMPILATION + "Object '{}' does not exist or not authorized.",
    ),
    "missing_database": (
        2003,
        "02000",
        _COMPILATION + "Database '{}' does not exist or not authorized.",
    ),
    "no_database": (90105, "22000", "This session does not have a current database."),
    "missing_column": (904, "42000", _COMPILATION + "invalid identifier '{}'"),
    "denied": (3001, "42501", "SQL access control error:\nInsufficient privileges on table '{}'"),
    "syntax": (1003, "42000", _COMPILATION + "{}"),
    "too_much": (90030, "22000", "Information schema query returned too much data."),
    "no_warehouse": (606, "57P03", "No active warehouse selected in the current session."),
    "cancelled": (604, "57014", "SQL execution canceled"),
    "timeout": (630, "57014", "Statement reached its statement or warehouse timeout."),
    "internal": (603, "XX000", "SQL execution internal error: processing aborted."),
}
_KINDS = {
    "table": "BASE TABLE",
    "hybrid": "BASE TABLE",
    "view": "VIEW",
    "materialized_view": "MATERIALIZED VIEW",
    "external": "EXTERNAL TABLE",
}
_NAME = dict.fromkeys(["TABLE_CATALOG", "TABLE_SCHEMA", "TABLE_NAME"], pa.string())
_TABLES = _NAME | {
    "TABLE_TYPE": pa.string(),
    "ROW_COUNT": pa.int64(),
    "CREATED": INSTANT,
    "LAST_ALTERED": INSTANT,
    "IS_HYBRID": pa.string(),
    "BYTES": pa.int64(),
    "LAST_DDL": INSTANT,
}
_SHOW = re.compile(r"SHOW (TABLES|VIEWS)(?: LIKE ('.*'))? IN (?:SCHEMA|DATABASE|ACCOUNT) ?(.*)")
_SHOWN = {"created_on": INSTANT} | dict.fromkeys(
    ["name", "database_name", "schema_name"], pa.string()
)
_SHOWN |= {"rows": pa.int64(), "is_external": pa.string(), "is_hybrid": pa.string()}
_SHOWN |= {"bytes": pa.int64(), "text": pa.string(), "is_materialized": pa.string()}
_COLUMNS = _NAME | {
    "COLUMN_NAME": pa.string(),
    "DATA_TYPE": pa.string(),
    "ORDINAL_POSITION": pa.int64(),
}


@dataclass
class Table(base.Table):
    """A table with a commit token. Its methods move its metadata as Snowflake's pages say."""

    token: int | None = 1_700_000_000_000_000_000  # None makes the function fail
    last_ddl: datetime | None = None

    @property
    def bytes(self):
        return len(repr(self.rows))

    def write(self, at, *rows):
        """Run DML. LAST_ALTERED and the token move, even if it brings no rows."""
        self.rows, self.modified, self.token = [*self.rows, *rows], at, self.token + 1

    def alter(self, at):
        self.modified = self.last_ddl = at


class Snowflake(base.StandIn):
    """A fake Snowflake, which also tracks whether its warehouse was woken."""

    dialect, database, secret = "snowflake", "db", PASSWORD
    fold = staticmethod(str.upper)
    table_class = Table

    def __init__(self):
        self._sessions = {}
        self._ids = itertools.count(1_000_000_001)
        super().__init__()

    def reset(self):
        super().reset()
        self.max_tables = float("inf")  # a catalog query or a SHOW that finds more is refused
        self.suspended = True  # until a query reads a table, a view or the information schema

    def options(self, **login):
        """Return a connection's `options`. The default login is the password."""
        return {
            "account": "acme",
            "user": "monitor",
            "host": "127.0.0.1",
            "port": self.port,
            "protocol": "http",
            "database": "db",
            "schema": "public",
            **(login or {"password": PASSWORD}),
        }

    def url(self):
        address = f"127.0.0.1:{self.port}/db/public?account=acme&protocol=http"
        return f"snowflake://monitor:{PASSWORD}@{address}"

    def answer(self, request):
        if request.path == "/session/v1/login-request":
            return self._login(request)
        if request.path == "/oauth/token-request":
            return _token(request)
        if request.path == "/queries/v1/query-request":
            session = self._sessions[request.headers["Authorization"].split('"')[1]]
            return self._query(request.json()["sqlText"], session)
        return 200, {"success": True, "data": {}, "code": None, "message": None}

    def _login(self, request):
        login = request.json()["data"]
        if self._fault_for("LOGIN") == UNAVAILABLE:
            return 503, {}
        if not _is_accepted(login):
            message = "Incorrect username or password was specified."
            return 200, {"success": False, "code": "390100", "message": message, "data": {}}
        self.logins.append(login | request.query)
        token = uuid.uuid4().hex
        self._sessions[token] = session = {
            "id": next(self._ids),
            "zone": _zone(login),
            "databaseName": request.query.get("databaseName", "").upper() or None,
            "schemaName": request.query.get("schemaName", "PUBLIC").upper(),
        }
        data = {
            "token": token,
            "masterToken": token,
            "sessionId": session["id"],
            "validityInSeconds": 3600,
            "masterValidityInSeconds": 14400,
            "sessionInfo": session,
            "parameters": [
                {"name": "AUTOCOMMIT", "value": True},
                {"name": "TIMEZONE", "value": _zone(login)},
                {"name": "CLIENT_TELEMETRY_ENABLED", "value": False},
            ],
        }
        return 200, {"success": True, "data": data, "code": None, "message": None}

    def _query(self, sql, session):
        data = {"queryId": str(uuid.uuid4())}
        fault = self._receive(sql)
        if fault == UNAVAILABLE:
            return 503, {}
        try:
            if fault == HANG:
                self._hang(session["id"], sql).wait(60)
                raise RefusalError("cancelled")
            if fault:
                raise fault
            data |= self._result(sql, session)
        except RefusalError as refusal:
            number, state, message = _ERRORS[refusal.kind]
            code = f"{number:06}"
            data |= {"sqlState": state, "errorCode": code}
            message = message.format(refusal.subject)
            return 200, {"success": False, "code": code, "message": message, "data": data}
        return 200, {"success": True, "data": data, "code": None, "message": None}

    def _result(self, sql, session):
        if shown := _SHOW.fullmatch(sql):
            objects, like, path = shown.groups()
            if sql.endswith("IN DATABASE"):
                path = session["databaseName"]
            return _rowset(self._show(objects, like, path), session)
        if shown := re.fullmatch("SHOW COLUMNS IN (?:SCHEMA|TABLE|VIEW) (.*)", sql):
            return _rowset(self._show_columns(shown[1]), session)
        if zone := re.fullmatch("ALTER SESSION SET TIMEZONE = '(.*)'", sql):
            session["zone"] = zone[1]
            return _rowset(pa.table({"status": ["Done."]}), session)
        tree = normalize_identifiers(self._parse(sql), dialect="snowflake")
        self.suspended &= not tree.find(exp.Table)
        is_catalog = any(table.db == "INFORMATION_SCHEMA" for table in tree.find_all(exp.Table))
        has_offset = any(
            table.columns.get(column.name) in ("TIMESTAMP_TZ", "TIMESTAMPTZ")
            for column in tree.find_all(exp.Column)
            for table in self.tables.values()
        )
        if isinstance(tree, exp.Query):
            tree = tree.transform(self._call, session, copy=False)
        table = self._evaluate(tree, session)
        if is_catalog and len(table) > self.max_tables:
            raise RefusalError("too_much")
        return _rowset(table, session, has_offset)

    def _inside(self, path):
        path = tuple(part.name for part in exp.to_table(path, dialect="snowflake").parts)
        inside = [table for name, table in self.tables.items() if name[: len(path)] == path]
        if not inside and path not in (("DB",), ("DB", "PUBLIC")):
            raise RefusalError("missing_table", ".".join(path))
        return inside

    def _show_columns(self, path):
        columns = base.column_rows(self._inside(path))
        rows = [(table, name, json.dumps({"type": kind})) for *_, table, name, kind, _ in columns]
        if len(rows) > self.max_tables:
            raise RefusalError("too_much")
        return arrow(dict.fromkeys(["table_name", "column_name", "data_type"], pa.string()), rows)

    def _show(self, objects, like, path):
        inside = self._inside(path) if path else self.tables.values()
        like = sqlglot.parse_one(like or "'%'", "snowflake").name
        pattern = re.escape(like).replace("_", ".").replace("%", ".*")
        rows = [
            (
                *(table.created, table.name[2], *table.name[:2]),
                None if table.kind == "external" else len(table.rows),
                *("Y" if table.kind == flagged else "N" for flagged in ("external", "hybrid")),
                table.bytes,
                table.definition,
                str(table.kind == "materialized_view").lower(),
            )
            for table in inside
            if table.kind.endswith("view") == (objects == "VIEWS")
            and re.fullmatch(pattern, table.name[2], re.IGNORECASE)
        ]
        if len(rows) > self.max_tables:
            raise RefusalError("too_much")
        return arrow(_SHOWN, rows)

    def _call(self, node, session):
        """Answer the functions that DuckDB can't."""
        if isinstance(node, exp.CurrentDatabase):
            return exp.convert(session["databaseName"])
        if isinstance(node, exp.Cast) and node.to.is_type("timestampltz"):
            wall_time = exp.cast(node.this, "TIMESTAMPNTZ")
            return exp.AtTimeZone(this=wall_time, zone=exp.convert(session["zone"]))
        if isinstance(node, exp.CurrentSchema):
            return exp.convert(session["databaseName"] and session["schemaName"])
        name = node.name.upper() if isinstance(node, exp.Anonymous) else None
        if name == "SYSTEM$CANCEL_ALL_QUERIES":
            self._cancel(int(node.expressions[0].name))
            return exp.convert("Cancelled.")
        if name == "SYSTEM$LAST_CHANGE_COMMIT_TIME":
            named = exp.to_table(node.expressions[0].name, dialect="snowflake")
            table = self.relation(normalize_identifiers(named, dialect="snowflake"), session)
            if table.token is None or not table.readable:
                raise RefusalError("missing_table", ".".join(table.name))
            return exp.convert(table.token)
        return node

    def _change(self, tree, session):
        done = super()._change(tree, session)
        if isinstance(tree, exp.Insert):
            self.tables[self.full_name(tree.this, session)].token += 1
        return done

    def full_name(self, node, session):
        return node.catalog or session["databaseName"], node.db or session["schemaName"], node.name

    def relation(self, node, session):
        database, *_ = name = self.full_name(node, session)
        if not database:
            raise RefusalError("no_database")
        if database != "DB" and not any(other[0] == database for other in self.tables):
            raise RefusalError("missing_database", database)
        if node.db == "INFORMATION_SCHEMA":
            tables = [table for table in self.tables.values() if table.name[0] == database]
            views = {"TABLES": _tables_view, "COLUMNS": _columns_view, "SCHEMATA": _schemata_view}
            return views[node.name](tables)
        if name not in self.tables:
            raise RefusalError("missing_table", ".".join(name))
        return self.tables[name]

    def _check(self, tree, tables):
        """DuckDB would match a column whatever its case."""
        names = {column for table in tables for column in table.columns}
        names |= {alias.alias for alias in tree.find_all(exp.Alias)}
        for column in tree.find_all(exp.Column) if tables else ():
            if column.name not in names and not column.is_star:
                raise RefusalError("missing_column", column.name)


def _rowset(table, session, has_offset=False):
    return {
        "queryResultFormat": "json",
        "statementTypeId": 4096,
        "rowtype": [_describe(column, has_offset) for column in table.schema],
        "rowset": base.rows_of(table, lambda kind, value: _text(kind, value, has_offset)),
        "total": len(table),
        "returned": len(table),
        "parameters": [],
        "finalDatabaseName": session["databaseName"],
        "finalSchemaName": session["schemaName"],
    }


def _zone(login):
    return login.get("SESSION_PARAMETERS", {}).get("TIMEZONE", "America/Los_Angeles")


def _is_accepted(login):
    match (login.get("AUTHENTICATOR") or "SNOWFLAKE").upper():
        case "SNOWFLAKE" | "USERNAME_PASSWORD_MFA":
            return login.get("PASSWORD") == PASSWORD
        case "SNOWFLAKE_JWT":
            try:
                claims = jwt.decode(login["TOKEN"], base.private_key().public_key(), ["RS256"])
            except jwt.InvalidTokenError:
                return False
            return claims["sub"] == "ACME.MONITOR"
    return login.get("TOKEN") == ACCESS_TOKEN


def _token(request):
    form = request.form()
    client = base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
    if request.headers.get("Authorization") != f"Basic {client}":
        return 401, {"error": "invalid_client"}
    if form["grant_type"] == "refresh_token" and form["refresh_token"] != REFRESH_TOKEN:
        return 400, {"error": "invalid_grant"}
    return 200, {"access_token": ACCESS_TOKEN, "token_type": "Bearer", "expires_in": 600}


def _tables_view(tables):
    return arrow(
        _TABLES,
        [
            (
                *table.name,
                _KINDS[table.kind],
                None if table.kind in ("view", "external") else len(table.rows),
                table.created,
                table.modified,
                "YES" if table.kind == "hybrid" else "NO",
                table.bytes,
                table.last_ddl,
            )
            for table in tables
        ],
    )


def _schemata_view(tables):
    return arrow({"SCHEMA_NAME": pa.string()}, sorted({table.name[1:2] for table in tables}))


def _columns_view(tables):
    rows = base.column_rows(tables)
    return arrow(_COLUMNS, [(*name, kind.partition("(")[0], at) for *name, kind, at in rows])


def _describe(column, has_offset):
    dtype, scale = column.type, None
    if pa.types.is_timestamp(dtype):
        zoned = "timestamp_tz" if has_offset else "timestamp_ltz"
        name, scale = zoned if dtype.tz else "timestamp_ntz", 9
    elif pa.types.is_integer(dtype) or pa.types.is_decimal(dtype):
        name, scale = "fixed", getattr(dtype, "scale", 0)
    else:
        name = {pa.date32(): "date", pa.float64(): "real", pa.bool_(): "boolean"}.get(dtype, "text")
    return {
        "name": column.name,
        "type": name,
        "nullable": True,
        "scale": scale,
        "precision": 38 if name == "fixed" else 0,
        "length": 16_777_216,
        "byteLength": 16_777_216,
    }


def _text(dtype, value, has_offset):
    if pa.types.is_timestamp(dtype):
        seconds, nanoseconds = divmod(abs(value), 10**9)
        offset = f" {1440 + 540}" if dtype.tz and has_offset else ""  # +09:00
        return f"{'-' * (value < 0)}{seconds}.{nanoseconds:09}{offset}"
    if isinstance(value, date):
        return str((value - date(1970, 1, 1)).days)
    return str(int(value) if isinstance(value, bool) else value)
