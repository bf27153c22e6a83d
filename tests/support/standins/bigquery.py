"""BigQuery's REST API, and the token endpoints that Google's logins call."""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from unittest import mock

import jwt
import pyarrow as pa
from sqlglot import exp

from tests.support.standins import base
from tests.support.standins.base import HANG, INSTANT, UNAVAILABLE, RefusalError, arrow

ACCESS_TOKEN = "bq-access-token"
REFRESH_TOKEN = "bq-refresh-token"
CLIENT_ID, CLIENT_SECRET = "bq-client", "bq-client-secret"

_ERRORS = {
    "missing_table": (404, "notFound", "Not found: Table {} was not found in location US"),
    "missing_dataset": (404, "notFound", "Not found: Dataset {} was not found in location US"),
    "no_dataset": (400, "invalid", 'Table "{}" must be qualified with a dataset.'),
    "missing_column": (400, "invalidQuery", "Unrecognized name: {} at [1:12]"),
    "denied": (403, "accessDenied", "Access Denied: Table {}: User does not have permission."),
    "syntax": (400, "invalidQuery", "Syntax error: {}"),
    "partition_filter": (
        400,
        "invalidQuery",
        "Cannot query over table {} that can be used for partition elimination",
    ),
    "bytes_billed": (400, "bytesBilledLimitExceeded", "Query exceeded limit for bytes billed: {}"),
    "rate_limit": (403, "rateLimitExceeded", "Exceeded rate limits: too many api requests."),
    "quota": (403, "quotaExceeded", "Quota exceeded: Your project exceeded quota for queries."),
    "unavailable": (503, "backendError", "The service is currently unavailable."),
    "cancelled": (499, "stopped", "Job execution was cancelled: User requested cancellation"),
    "unauthenticated": (401, "authError", "Request had invalid authentication credentials."),
}
# The type in __TABLES__, in INFORMATION_SCHEMA, and in the REST API.
_KINDS = {
    "table": (1, "BASE TABLE", "TABLE"),
    "view": (2, "VIEW", "VIEW"),
    "external": (3, "EXTERNAL", "EXTERNAL"),
    "materialized_view": (2, "MATERIALIZED VIEW", "MATERIALIZED_VIEW"),
}
_NAME = dict.fromkeys(["table_catalog", "table_schema", "table_name"], pa.string())
_PAGE = 400
_LEAST_BILLED = 10 * 2**20


@dataclass
class Table(base.Table):
    """A table, with the details that BigQuery's catalogs show."""

    written: datetime | None = None  # in TABLE_STORAGE and PARTITIONS; by default, `modified`
    in_storage: bool = True  # TABLE_STORAGE trails a new table
    legacy_type: int | None = None  # in __TABLES__; by default, that of its kind
    buffered: datetime | None = None  # since when its rows are in the streaming buffer
    flushed: bool = False  # with `buffered`: it has stored rows too
    partitioned_by: str | None = None  # by day; _PARTITIONTIME must be among the columns
    requires_filter: bool = False  # require_partition_filter
    partitions_written: dict = field(default_factory=dict)  # by id; by default, `written`
    expiration_days: int | None = None  # of partitions
    size: int = 1000  # what reading a whole column bills; each row has an equal share
    extras: dict = field(default_factory=dict)  # more keys for tables.get

    def label(self, at):
        """Edit the metadata. That moves the table's time, and not that of its data."""
        self.written, self.modified = self.written or self.modified, at

    def load(self, at, *rows):
        """Append rows. That moves the times of the table, and of the partitions that get them."""
        self.partitions_written = self.partitions() | {self.partition_of(row): at for row in rows}
        self.rows = [*self.rows, *rows]
        self.written = self.modified = at

    def partition_of(self, row):
        if not self.partitioned_by:
            return None
        value = row[list(self.columns).index(self.partitioned_by)]
        if isinstance(value, datetime) and value.tzinfo:
            value = value.astimezone(UTC)
        return f"{value:%Y%m%d}" if isinstance(value, date) else str(value or "__NULL__")

    def partitions(self):
        """Return when each partition was written. An unpartitioned table has one, with no id."""
        ids = map(self.partition_of, self.rows if self.stored_rows else [])
        written = self.written or self.modified
        return {key: self.partitions_written.get(key, written) for key in ids}

    @property
    def stored_bytes(self):
        return 8 * len(self.columns) * self.stored_rows

    @property
    def stored_rows(self):
        stored = self.kind == "table" and (self.flushed or not self.buffered)
        return len(self.rows) if stored else 0


class BigQuery(base.StandIn):
    """A fake BigQuery, which runs query jobs and serves the dataset and table APIs."""

    dialect, database, secret = "bigquery", "acme-prod", ACCESS_TOKEN
    table_class = Table

    def reset(self):
        super().reset()
        self.jobs = {}
        self.locations = {}  # of datasets; US unless named here
        self.billed = []  # the bytes of each query that read a table or INFORMATION_SCHEMA
        self._results = {}

    def options(self, **login):
        """Return a connection's `options`. The default login is an access token."""
        defaults = {"project": "acme-prod", "dataset": "raw", "api_endpoint": self.origin}
        return defaults | (login or {"token": ACCESS_TOKEN})

    def url(self):
        return f"bigquery://acme-prod/raw?token={ACCESS_TOKEN}&api_endpoint={self.origin}"

    def service_account(self, key=None):
        """Return the contents of a key file whose token endpoint is this server."""
        return {
            "type": "service_account",
            "project_id": "acme-prod",
            "client_email": "monitor@acme-prod.iam.example",
            "private_key": base.pem(key),
            "token_uri": f"{self.origin}/token",
        }

    def answer(self, request):
        if request.path == "/token":
            return _token(request.form())
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            if token != ACCESS_TOKEN:
                raise RefusalError("unauthenticated")
            self.logins.append((token, request.headers.get("X-Goog-User-Project")))
            return 200, self._route(request)
        except RefusalError as refusal:
            status, error = _error(refusal)
            return status, {
                "error": {"code": status, "message": error["message"], "errors": [error]}
            }

    def _route(self, request):
        match request.path.removeprefix("/bigquery/v2/projects/").split("/"):
            case [_, "jobs"]:
                return self._insert(request.json())
            case [_, "jobs", job]:
                return self.jobs[job]
            case [_, "jobs", job, "cancel"]:
                self._cancel(job)
                return {"job": self._finish(self.jobs[job], RefusalError("cancelled"))}
            case [_, "queries", job]:
                return self._page(job, int(request.query.get("pageToken", 0)))
            case [project, "datasets", *rest]:
                if fault := self._fault_for(request.path):
                    raise RefusalError("unavailable") if fault == UNAVAILABLE else fault
                return self._resource(project, rest, int(request.query.get("pageToken", 0)))
        raise AssertionError(f"the stand-in lacks {request.path}")

    def _resource(self, project, path, start):
        if not path:
            names = sorted({name[1] for name in self.tables if name[0] == project})
            references = [{"projectId": project, "datasetId": name} for name in names]
            return {"datasets": [{"datasetReference": reference} for reference in references]}
        tables = self._dataset(project, path[0])
        if len(path) == 1:
            reference = {"projectId": project, "datasetId": path[0]}
            return {"datasetReference": reference, "location": self.locations.get(path[0], "US")}
        if len(path) == 2:
            more = {"nextPageToken": str(start + _PAGE)} if start + _PAGE < len(tables) else {}
            return {"tables": [_listed(table) for table in tables[start : start + _PAGE]]} | more
        name = (project, path[0], path[2])
        if name[2].endswith("*"):  # the real API says that a wildcard was modified just now
            return _detailed(replace(tables[0], name=name, modified=datetime.now().astimezone()))
        if name not in self.tables:
            raise RefusalError("missing_table", ".".join(name))
        return _detailed(self.tables[name])

    def _insert(self, job):
        query, name = job["configuration"]["query"], job["jobReference"]["jobId"]
        fault = self._receive(query["query"])
        if fault == UNAVAILABLE:
            raise RefusalError("unavailable")
        self.jobs[name] = job | {"status": {"state": "RUNNING"}}
        if fault == HANG:
            self._hang(name, query["query"])
            return self.jobs[name]
        try:
            if fault:
                raise fault
            self._results[name] = self._evaluate(self._parse(query["query"]), job)
        except RefusalError as refusal:
            return self._finish(self.jobs[name], refusal)
        return self._finish(self.jobs[name])

    def _finish(self, job, refusal=None):
        if job["status"]["state"] != "DONE":
            job["status"] = {"state": "DONE"}
            if refusal:
                self._results[job["jobReference"]["jobId"]] = refusal
                error = _error(refusal)[1]
                job["status"] |= {"errorResult": error, "errors": [error]}
        return job

    def _page(self, name, start):
        page = {"jobReference": self.jobs[name]["jobReference"], "jobComplete": False}
        if name not in self._results:
            self._running[name][1].wait(0.2)
            return page
        table = self._results[name]
        if isinstance(table, RefusalError):
            raise table
        rows = base.rows_of(table.slice(start, _PAGE), _text)
        return page | {
            "jobComplete": True,
            "totalRows": str(len(table)),
            "schema": {"fields": [_field(column.name, column.type) for column in table.schema]},
            "rows": [{"f": [{"v": value} for value in row]} for row in rows],
            **({"pageToken": str(start + _PAGE)} if start + _PAGE < len(table) else {}),
        }

    def _dataset(self, project, dataset):
        tables = [table for name, table in self.tables.items() if name[:2] == (project, dataset)]
        if not tables and dataset != "raw":
            raise RefusalError("missing_dataset", f"{project}:{dataset}")
        return tables

    def full_name(self, node, job):
        query = job["configuration"]["query"]
        parts = ".".join(part.name for part in node.parts).split(".")
        *path, name = (part for part in parts if part != "INFORMATION_SCHEMA")
        if not path and "defaultDataset" not in query:
            raise RefusalError("no_dataset", name)
        path = path or [query["defaultDataset"][key] for key in ("projectId", "datasetId")]
        properties = {item["key"]: item["value"] for item in query.get("connectionProperties", [])}
        project = properties.get("dataset_project_id", job["jobReference"]["projectId"])
        return (project, *path, name)[-3:]

    def relation(self, node, job):
        query, reference = job["configuration"]["query"], job["jobReference"]
        project, dataset, name = self.full_name(node, job)
        if dataset.startswith("region-"):
            location = dataset.removeprefix("region-").upper()
            tables = [
                table
                for table in self.tables.values()
                if (table.name[0], self.locations.get(table.name[1], "US").upper())
                == (project, location)
            ]
        else:
            location, tables = self.locations.get(dataset, "US"), self._dataset(project, dataset)
        if name.endswith("*") and location != "US" and not reference.get("location"):
            # A wildcard doesn't tell BigQuery where to run the job. In the US, it matches no rows.
            return replace(_read(tables, (project, dataset, name), node, query)[0], rows=[])
        if (reference.get("location") or location).upper() != location.upper():
            raise RefusalError("missing_dataset", f"{project}:{dataset}")
        if name == "__TABLES__":
            return _legacy_view(tables)
        if name in _INFORMATION_SCHEMA:
            self.billed.append(_LEAST_BILLED)
            return _INFORMATION_SCHEMA[name](tables)
        table, size = _read(tables, (project, dataset, name), node, query)
        self.billed.append(max(size, _LEAST_BILLED))
        return table


class ParsedBigQuery(BigQuery):
    """Also hands every statement to ZetaSQL, which is BigQuery's own parser."""

    def __init__(self):
        import wasmtime
        from zetasql.api import Parser

        self._zetasql = Parser.parse_statement_static
        # The first statement compiles ZetaSQL, which takes minutes unless wasmtime has it cached.
        config = wasmtime.Config()
        config.cache = True
        config.cranelift_opt_level = "none"
        with mock.patch("zetasql.core.wasm_client.Config", return_value=config):
            self._zetasql("SELECT 1")
        super().__init__()

    def _receive(self, sql):
        with self._lock:
            try:
                self._zetasql(sql)
            except Exception as error:
                self.parse_errors.append(f"{error}: {sql}")
        return super()._receive(sql)


def _read(tables, name, node, query):
    """Return a table, or a wildcard's shards combined, and the bytes read, if that is allowed."""
    pattern = re.escape(name[2]).replace(r"\*", ".*")
    shards = [table for table in tables if re.fullmatch(pattern, table.name[2])]
    if not shards:
        raise RefusalError("missing_table", ".".join(name))
    column, where = shards[0].partitioned_by, node.parent_select.args.get("where")
    filters = _filters_on(column, where)
    if shards[0].requires_filter and not filters:
        subject = f"'{'.'.join(name)}' without a filter over column(s) '{column}'"
        raise RefusalError("partition_filter", subject)
    size, cap = sum(_estimate(table, filters) for table in shards), query.get("maximumBytesBilled")
    if where and where.this.sql().endswith("1 = 0"):  # the plan reads nothing
        size = 0
    if cap and size > int(cap):
        raise RefusalError("bytes_billed", f"{cap}. {size} or higher required.")
    rows = [row for table in shards for row in table.rows]
    return Table(name, columns=shards[0].columns, rows=rows, readable=shards[0].readable), size


def _filters_on(column, where):
    """List the conditions that can eliminate partitions: those that name only their column."""
    pending, filters = [where.this] if where else [], []
    while pending:
        part = pending.pop().unnest()
        if isinstance(part, exp.And):
            pending += [part.left, part.right]
        elif {used.name for used in part.find_all(exp.Column)} == {column}:
            filters.append(part)
    return filters


def _estimate(table, filters):
    """Count the bytes of the partitions that lower bounds leave. Clustering takes nothing off."""
    bounds = [bound.expression for part in filters for bound in part.find_all(exp.GTE, exp.GT)]
    starts = [bound.this.name for bound in bounds if isinstance(bound, exp.Cast)]
    if not starts:
        return table.size
    start = max(map(datetime.fromisoformat, starts))
    first = (start.astimezone(UTC) if start.tzinfo else start).date().isoformat().replace("-", "")
    kept = [row for row in table.rows if table.partition_of(row) >= first]
    return table.size * len(kept) // max(len(table.rows), 1)


def _legacy_view(tables):
    numbers = ["creation_time", "last_modified_time", "row_count", "size_bytes", "type"]
    return arrow(
        dict.fromkeys(["project_id", "dataset_id", "table_id"], pa.string())
        | dict.fromkeys(numbers, pa.int64()),
        [
            (
                *table.name,
                _milliseconds(table.created),
                _milliseconds(table.modified),
                table.stored_rows,
                table.stored_bytes,
                table.legacy_type or _KINDS[table.kind][0],
            )
            for table in tables
        ],
    )


def _storage_view(tables):
    schema = _NAME | {"table_type": pa.string(), "total_rows": pa.int64(), "deleted": pa.bool_()}
    rows = []
    for table in tables:
        if table.kind in ("table", "materialized_view") and table.in_storage:
            written = (table.written or table.modified) if table.stored_rows else None
            rows.append((*table.name, _KINDS[table.kind][1], table.stored_rows, False, written))
            # A dropped table of the same name stays listed.
            rows.append((*table.name, "BASE TABLE", 1, True, datetime.now().astimezone()))
    return arrow(schema | {"storage_last_modified_time": INSTANT}, rows)


def _partitions_view(tables):
    rows = [
        (*table.name, *partition) for table in tables for partition in table.partitions().items()
    ]
    return arrow(_NAME | {"partition_id": pa.string(), "last_modified_time": INSTANT}, rows)


def _columns_view(tables):
    schema = _NAME | {"column_name": pa.string(), "data_type": pa.string()}
    schema |= {"ordinal_position": pa.int64(), "is_hidden": pa.string()}
    rows = base.column_rows(tables)
    return arrow(schema, [(*row, "YES" if row[3] == "_PARTITIONTIME" else "NO") for row in rows])


def _tables_view(tables):
    rows = [(*table.name, _KINDS[table.kind][1], table.definition) for table in tables]
    return arrow(_NAME | {"table_type": pa.string(), "ddl": pa.string()}, rows)


_INFORMATION_SCHEMA = {
    "TABLES": _tables_view,
    "TABLE_STORAGE": _storage_view,
    "PARTITIONS": _partitions_view,
    "COLUMNS": _columns_view,
}


def _listed(table):
    reference = dict(zip(("projectId", "datasetId", "tableId"), table.name, strict=True))
    return {"tableReference": reference, "type": _KINDS[table.kind][2]}


def _detailed(table):
    columns = {name: kind for name, kind in table.columns.items() if name != "_PARTITIONTIME"}
    details = {
        "creationTime": str(_milliseconds(table.created)),
        "lastModifiedTime": str(_milliseconds(table.modified)),
        "numRows": str(table.stored_rows),
        "numBytes": str(table.stored_bytes),
        "schema": {"fields": [{"name": name, "type": kind} for name, kind in columns.items()]},
    }
    if table.buffered:
        details["streamingBuffer"] = {
            "oldestEntryTime": str(_milliseconds(table.buffered)),
            "estimatedRows": str(len(table.rows) - table.stored_rows),
        }
    by_time = table.columns.get(table.partitioned_by) in ("TIMESTAMP", "DATETIME", "DATE")
    if by_time and table.kind == "table":  # a view doesn't show its tables' partitions
        details["timePartitioning"] = partitioning = {"type": "DAY"}
        if table.partitioned_by in columns:
            partitioning["field"] = table.partitioned_by
        if table.expiration_days:
            partitioning["expirationMs"] = str(table.expiration_days * 86_400_000)
    return _listed(table) | details | table.extras


def _token(form):
    if form["grant_type"] == "refresh_token":
        credentials = (form["refresh_token"], form["client_id"], form["client_secret"])
        accepted = credentials == (REFRESH_TOKEN, CLIENT_ID, CLIENT_SECRET)
    else:
        try:
            key = base.private_key().public_key()
            accepted = jwt.decode(form["assertion"], key, ["RS256"], {"verify_aud": False})
        except jwt.InvalidTokenError:
            accepted = False
    if not accepted:
        return 400, {"error": "invalid_grant", "error_description": "Invalid credentials."}
    return 200, {"access_token": ACCESS_TOKEN, "expires_in": 3600}


def _error(refusal):
    status, reason, message = _ERRORS[refusal.kind]
    return status, {"reason": reason, "message": message.format(refusal.subject)}


def _milliseconds(instant):
    return round(instant.timestamp() * 1000)


def _field(name, dtype):
    if pa.types.is_timestamp(dtype):
        return {"name": name, "type": "TIMESTAMP" if dtype.tz else "DATETIME"}
    if pa.types.is_integer(dtype) or pa.types.is_decimal(dtype):
        return {"name": name, "type": "INTEGER" if pa.types.is_integer(dtype) else "NUMERIC"}
    names = {pa.date32(): "DATE", pa.float64(): "FLOAT", pa.bool_(): "BOOLEAN"}
    return {"name": name, "type": names.get(dtype, "STRING")}


def _text(dtype, value):
    if not pa.types.is_timestamp(dtype):
        return str(value)
    microseconds = value // 1000
    if dtype.tz:
        return str(microseconds)
    return pa.scalar(microseconds, pa.timestamp("us")).as_py().isoformat()
