"""A Databricks SQL warehouse: Thrift over HTTP, and the workspace's token endpoint."""

import base64
import re
import uuid
from dataclasses import dataclass, field

import pyarrow as pa
from databricks.sql.thrift_api.TCLIService import TCLIService, ttypes
from sqlglot import exp
from thrift.protocol.TBinaryProtocol import TBinaryProtocol
from thrift.transport.TTransport import TMemoryBuffer

from tests.support.standins import base
from tests.support.standins.base import HANG, INSTANT, UNAVAILABLE, RefusalError, arrow

ACCESS_TOKEN = "dbx-access-token"
CLIENT_ID, CLIENT_SECRET = "dbx-client", "dbx-client-secret"
IDENTITY_TOKEN = "dbx-identity-token"
HTTP_PATH = "/sql/1.0/warehouses/abc123"

_ERRORS = {
    "missing_table": "[TABLE_OR_VIEW_NOT_FOUND] The table or view {} cannot be found. "
    "SQLSTATE: 42P01",
    "missing_schema": "[SCHEMA_NOT_FOUND] The schema {} cannot be found. SQLSTATE: 42704",
    "missing_catalog": "[NO_SUCH_CATALOG_EXCEPTION] Catalog '{}' was not found. SQLSTATE: 42704",
    "missing_column": "[UNRESOLVED_COLUMN.WITH_SUGGESTION] A column with name `{}` cannot be "
    "resolved. SQLSTATE: 42703",
    "denied": "[INSUFFICIENT_PERMISSIONS] Insufficient privileges:\nUser does not have SELECT on "
    "Table '{}'. SQLSTATE: 42501\n\tat com.databricks.Checker.check(Checker.scala:1)",
    "syntax": "[PARSE_SYNTAX_ERROR] {} SQLSTATE: 42601",
    "view": "[EXPECT_TABLE_NOT_VIEW.NO_ALTERNATIVE] 'DESCRIBE HISTORY' expects a table but {} is a "
    "view. SQLSTATE: 42809",
    "not_delta": "[DELTA_ONLY_OPERATION] DESCRIBE HISTORY is only supported for Delta tables. "
    "SQLSTATE: 0AKDD",
    "cancelled": "Query has been cancelled.",
    "timeout": "[QUERY_EXECUTION_TIMEOUT_EXCEEDED] Query execution was cancelled due to exceeding "
    "the timeout. SQLSTATE: 57KD0",
}
# The type and the format in information_schema.
_KINDS = {
    "table": ("MANAGED", "DELTA"),
    "external_delta": ("EXTERNAL", "DELTA"),
    "streaming_table": ("STREAMING_TABLE", "DELTA"),
    "external": ("EXTERNAL", "PARQUET"),
    "view": ("VIEW", "UNKNOWN_DATA_SOURCE_FORMAT"),
    "materialized_view": ("MATERIALIZED_VIEW", "DELTA"),
}
_QUOTED_NAME = r"(?:`(?:[^`]|``)*`\.?)+"
_NAME = dict.fromkeys(["table_catalog", "table_schema", "table_name"], pa.string())
_HISTORY = {
    "version": pa.int64(),
    "timestamp": INSTANT,
    "operation": pa.string(),
    "operationMetrics": pa.map_(pa.string(), pa.string()),
}
_OK = ttypes.TStatus(statusCode=ttypes.TStatusCode.SUCCESS_STATUS)
_STATE = ttypes.TOperationState


@dataclass
class Table(base.Table):
    """A table with a Delta history."""

    # (time, operation, metrics), oldest first. By default, one write at `modified`.
    commits: list | None = None
    first_version: int = 0  # above 0, the log has been cleaned
    table_id: str = field(default_factory=lambda: str(uuid.uuid4()))

    def history(self):
        commits = self.commits or [(self.modified, "WRITE", {"numOutputRows": len(self.rows)})]
        return [
            (version, time, operation, metrics and {k: str(n) for k, n in metrics.items()})
            for version, (time, operation, metrics) in enumerate(commits, self.first_version)
        ][::-1]


class Databricks(base.StandIn):
    """A fake SQL warehouse, which also answers SHOW and DESCRIBE."""

    dialect, database, secret = "databricks", "main", ACCESS_TOKEN
    table_class = Table

    def __init__(self):
        self._sessions = {}
        super().__init__()

    def reset(self):
        super().reset()
        self.tokens_issued = 0
        self.sends_retry_after = False  # whether a refused login has a Retry-After header

    def options(self, **login):
        """Return a connection's `options`. The default login is an access token."""
        return {
            "server_hostname": "127.0.0.1",
            "http_path": HTTP_PATH,
            "_connection_uri": self.origin + HTTP_PATH,
            "catalog": "main",
            "schema": "raw",
            **(login or {"access_token": ACCESS_TOKEN}),
        }

    def url(self):
        query = f"http_path={HTTP_PATH}&_connection_uri={self.origin}{HTTP_PATH}&catalog=main"
        return f"databricks://token:{ACCESS_TOKEN}@127.0.0.1?{query}"

    def answer(self, request):
        authorization = request.headers.get("Authorization")
        if request.path == "/oidc/v1/token":
            client = base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
            wanted = {"grant_type": "client_credentials", "scope": "all-apis"}
            exchange = wanted | {
                "grant_type": "urn:ietf:params:oauth:grant-type:token-exchange",
                "subject_token_type": "urn:ietf:params:oauth:token-type:jwt",
                "subject_token": IDENTITY_TOKEN,
                "client_id": CLIENT_ID,
            }
            accepted = [(f"Basic {client}", wanted), (None, exchange)]
            if (authorization, request.form()) not in accepted:
                return 401, {"error": "invalid_client"}
            self.tokens_issued += 1
            return 200, {"access_token": ACCESS_TOKEN, "token_type": "Bearer", "expires_in": 3600}
        if authorization != f"Bearer {ACCESS_TOKEN}":
            return 401, b""
        if request.path != HTTP_PATH:
            return 404, b""
        if b"OpenSession" in request.body and self._fault_for("LOGIN") == UNAVAILABLE:
            return 503, b"", *([("Retry-After", "1")] if self.sends_retry_after else [])
        service, reply = _Service(self, request), TMemoryBuffer()
        protocols = TBinaryProtocol(TMemoryBuffer(request.body)), TBinaryProtocol(reply)
        TCLIService.Processor(service).process(*protocols)
        return (503, b"") if service.unavailable else (200, reply.getvalue())

    def _run(self, sql, session):
        if sql.startswith("SET TIME ZONE '"):
            return arrow({"key": pa.string()}, [("spark.sql.session.timeZone",)])
        if match := re.fullmatch(rf"DESCRIBE (DETAIL|TABLE) ({_QUOTED_NAME})", sql):
            table = self.relation(exp.to_table(match[2], dialect=self.dialect), session)
            if match[1] == "TABLE":
                rows = [(name, sql_type.lower(), None) for name, sql_type in table.columns.items()]
                rows += [("# Partition Information", "", ""), rows[0]]
                return arrow(dict.fromkeys(["col_name", "data_type", "comment"], pa.string()), rows)
            rows = [("delta", _with_log(table).table_id, ".".join(table.name))]
            return arrow(dict.fromkeys(["format", "id", "name"], pa.string()), rows)
        if match := re.fullmatch(rf"SHOW (SCHEMAS|TABLES)(?: IN ({_QUOTED_NAME}))?", sql):
            parts = [part.lower() for part in re.findall("`(.*?)`", match[2] or "")]
            depth = 1 if match[1] == "SCHEMAS" else 2
            return self._show((*session[: depth - len(parts)], *parts))
        # sqlglot can't parse DESCRIBE HISTORY, so it is handed over as a table's alias.
        sql = re.sub(
            rf"\(DESCRIBE HISTORY ({_QUOTED_NAME})(?: LIMIT (\d+))?\)",
            lambda match: f"{match[1]} AS history_{match[2] or 10**9}",
            sql,
        )
        values = {exp.CurrentCatalog: session[0], exp.CurrentSchema: session[1]}
        tree = self._parse(sql).transform(
            lambda node: exp.convert(values[type(node)]) if type(node) in values else node,
            copy=False,
        )
        return self._evaluate(tree, session)

    def _show(self, path):
        tables = [table for name, table in self.tables.items() if name[: len(path)] == path]
        if len(path) == 1:
            return arrow(
                {"databaseName": pa.string()}, sorted({table.name[1:2] for table in tables})
            )
        if not tables:
            raise RefusalError("missing_schema", ".".join(path))
        rows = [(*table.name[1:], False) for table in tables] + [("", "a_temporary_view", True)]
        schema = {"database": pa.string(), "tableName": pa.string(), "isTemporary": pa.bool_()}
        return arrow(schema, rows)

    def full_name(self, node, session):
        parts = (node.catalog or session[0], node.db or session[1], node.name)
        return tuple(part.lower() for part in parts)

    def relation(self, node, session):
        catalog, schema, _ = name = self.full_name(node, session)
        if schema == "information_schema" and catalog != "hive_metastore":
            tables = [
                table for table in self.tables.values() if catalog in (table.name[0], "system")
            ]
            if not tables and catalog not in ("main", "system"):
                raise RefusalError("missing_catalog", catalog)
            views = {"columns": _columns_view, "tables": _tables_view, "views": _views_view}
            return views[name[2]](tables)
        if name not in self.tables:
            raise RefusalError("missing_table", ".".join(f"`{part}`" for part in name))
        if node.alias.startswith("history_"):
            limit = int(node.alias.removeprefix("history_"))
            return arrow(_HISTORY, _with_log(self.tables[name]).history()[:limit])
        return self.tables[name]

    def _duck_type(self, sql_type):
        return "TIMESTAMPTZ" if sql_type == "TIMESTAMP" else super()._duck_type(sql_type)


class _Service:
    """Implements the Thrift calls, for one HTTP request."""

    def __init__(self, server, request):
        self.server, self.request = server, request
        self.unavailable = False

    def OpenSession(self, call):  # noqa: N802
        handle, namespace = _handle(), call.initialNamespace or ttypes.TNamespace()
        place = (namespace.catalogName or "main", namespace.schemaName or "default")
        self.server._sessions[handle.guid] = place
        self.server.logins.append(call.configuration | dict(self.request.headers))
        return ttypes.TOpenSessionResp(
            status=_OK,
            serverProtocolVersion=ttypes.TProtocolVersion.SPARK_CLI_SERVICE_PROTOCOL_V8,
            sessionHandle=ttypes.TSessionHandle(handle),
            canUseMultipleCatalogs=True,
        )

    def ExecuteStatement(self, call):  # noqa: N802
        handle, fault = _handle(), self.server._receive(call.statement)
        self.unavailable = fault == UNAVAILABLE
        try:
            if isinstance(fault, RefusalError):
                raise fault
            if fault:
                if fault == HANG:
                    self.server._hang(handle.guid, call.statement)
                results = ttypes.TSparkDirectResults(_status(_STATE.RUNNING_STATE))
            else:
                session = self.server._sessions[call.sessionHandle.sessionId.guid]
                results = _results(self.server._run(call.statement, session))
        except RefusalError as refusal:
            message = _ERRORS[refusal.kind].format(refusal.subject)
            results = ttypes.TSparkDirectResults(_status(_STATE.ERROR_STATE, message))
        operation = ttypes.TOperationHandle(handle, operationType=0, hasResultSet=True)
        return ttypes.TExecuteStatementResp(_OK, operation, directResults=results)

    def GetOperationStatus(self, call):  # noqa: N802
        _, done = self.server._running.get(call.operationHandle.operationId.guid, (None, None))
        if done and not done.wait(0.2):
            return _status(_STATE.RUNNING_STATE)
        return _status(_STATE.ERROR_STATE, _ERRORS["cancelled"])

    def CancelOperation(self, call):  # noqa: N802
        self.server._cancel(call.operationHandle.operationId.guid)
        return ttypes.TCancelOperationResp(_OK)

    def CloseOperation(self, call):  # noqa: N802
        return ttypes.TCloseOperationResp(_OK)

    def CloseSession(self, call):  # noqa: N802
        return ttypes.TCloseSessionResp(_OK)


def _with_log(table):
    if not table.readable:
        raise RefusalError("denied", ".".join(table.name))
    if table.kind in ("view", "materialized_view"):
        raise RefusalError("view", ".".join(table.name))
    if table.kind == "external":
        raise RefusalError("not_delta")
    return table


def _columns_view(tables):
    names = ["table_catalog", "table_schema", "table_name", "column_name", "full_data_type"]
    schema = dict.fromkeys(names, pa.string()) | {"ordinal_position": pa.int32()}
    rows = base.column_rows(tables)
    return arrow(schema, [(*name, kind.lower(), at - 1) for *name, kind, at in rows])


def _views_view(tables):
    """A definition is NULL for a login that doesn't own the view."""
    views = [table for table in tables if table.kind.endswith("view")]
    rows = [(*view.name, view.definition or None) for view in views]
    return arrow(_NAME | {"view_definition": pa.string()}, rows)


def _tables_view(tables):
    schema = {"table_type": pa.string(), "data_source_format": pa.string(), "last_altered": INSTANT}
    rows = [
        (*table.name, *_KINDS[table.kind], table.modified)
        for table in tables
        if table.name[0] != "hive_metastore"
    ]
    return arrow(_NAME | schema, rows)


def _handle():
    return ttypes.THandleIdentifier(guid=uuid.uuid4().bytes, secret=uuid.uuid4().bytes)


def _status(state, message=None):
    return ttypes.TGetOperationStatusResp(_OK, operationState=state, displayMessage=message)


def _results(table):
    columns = [
        ttypes.TColumnDesc(column.name, _type_of(column.type), position)
        for position, column in enumerate(table.schema, 1)
    ]
    description = ttypes.TGetResultSetMetadataResp(
        _OK,
        ttypes.TTableSchema(columns),
        resultFormat=ttypes.TSparkRowSetType.ARROW_BASED_SET,
        lz4Compressed=False,
        arrowSchema=table.schema.serialize().to_pybytes(),
    )
    batches = [
        ttypes.TSparkArrowBatch(batch.serialize().to_pybytes(), len(batch))
        for batch in table.to_batches()
    ]
    rows = ttypes.TRowSet(startRowOffset=0, rows=[], arrowBatches=batches)
    return ttypes.TSparkDirectResults(
        _status(_STATE.FINISHED_STATE),
        description,
        ttypes.TFetchResultsResp(_OK, hasMoreRows=False, results=rows),
        ttypes.TCloseOperationResp(_OK),
    )


def _type_of(dtype):
    ids = ttypes.TTypeId
    if pa.types.is_timestamp(dtype):
        code = ids.TIMESTAMP_TYPE
    elif pa.types.is_integer(dtype):
        code = ids.BIGINT_TYPE
    else:
        codes = {pa.date32(): ids.DATE_TYPE, pa.float64(): ids.DOUBLE_TYPE}
        code = codes.get(dtype, ids.STRING_TYPE)
    return ttypes.TTypeDesc([ttypes.TTypeEntry(ttypes.TPrimitiveTypeEntry(code))])
