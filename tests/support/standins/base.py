"""What the three fake warehouses share: tables, a statement log, injected faults, and DuckDB.

A stand-in speaks its real driver's HTTP protocol on loopback, so it tests the path through the
driver. The test supplies its metadata, so it proves nothing about the vendor's.
"""

import gzip
import json
import re
import sys
import threading
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import duckdb
import pyarrow as pa
import sqlglot
from cryptography.hazmat.primitives import serialization as keys
from cryptography.hazmat.primitives.asymmetric import rsa
from sqlglot import exp

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
INSTANT = pa.timestamp("us", "UTC")

# Faults, besides a RefusalError: HTTP 503, and a statement that runs until it is cancelled.
UNAVAILABLE = "unavailable"
HANG = "hang"


@cache
def private_key():
    """Return the only key whose signature the stand-ins accept."""
    return rsa.generate_private_key(65537, 2048)


def pem(key=None, passphrase=None):
    encryption = keys.BestAvailableEncryption(passphrase) if passphrase else keys.NoEncryption()
    form = keys.Encoding.PEM, keys.PrivateFormat.PKCS8
    return (key or private_key()).private_bytes(*form, encryption).decode()


def other_key():
    return rsa.generate_private_key(65537, 2048)


class RefusalError(Exception):
    """A failed statement. Each stand-in turns `kind` into its warehouse's error message."""

    def __init__(self, kind, subject=""):
        super().__init__(kind, subject)
        self.kind, self.subject = kind, subject


@dataclass
class Table:
    """A table in a stand-in, with its rows and metadata."""

    name: tuple[str, str, str]
    kind: str = "table"  # or view, external, materialized_view, ...
    columns: dict = field(default_factory=lambda: {"LOADED_AT": "INT"})  # in the warehouse's types
    rows: list = field(default_factory=lambda: [(1773142200,)])  # 30 minutes old
    modified: datetime = LONG_AGO
    created: datetime = LONG_AGO
    readable: bool = True  # an unreadable table is still listed
    definition: str = ""  # of a view, as the catalog shows it to this login


@dataclass
class Fault:
    """What happens to the next `times` statements that match `pattern`."""

    pattern: str
    effect: RefusalError | str
    times: float


@dataclass
class Request:
    """An HTTP request to a stand-in."""

    method: str
    path: str
    query: dict
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)

    def form(self):
        return dict(parse_qsl(self.body.decode()))


class StandIn:
    """A fake warehouse. A subclass implements its protocol, and DuckDB runs its queries."""

    dialect: str
    database: str  # the default database in `options`
    secret: str  # the password or token in `options` and `url`
    fold = staticmethod(str)
    table_class = Table

    def __init__(self):
        self._duck = duckdb.connect(config={"autoinstall_known_extensions": False, "threads": 1})
        self._duck.execute("SET GLOBAL TimeZone = 'UTC'")
        self._lock = threading.Lock()
        self._running = {}
        self.reset()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def reset(self):
        """Clear the state that the last test left."""
        for _, done in self._running.values():
            done.set()
        self.tables = {}
        self.statements = []  # every statement received, in order
        self.scanned = []  # the tables that a query selected from
        self.cancelled = []  # the hanging statements that a client cancelled
        self.logins = []
        self.parse_errors = []  # statements that the vendor's own parser rejected, if one is used
        self._faults = []
        self._running = {}

    def stop(self):
        self.reset()
        self._server.shutdown()
        self._server.server_close()

    def add(self, name, **details):
        """Make a table. `[database.]schema.table` folds; three parts are kept as they are."""
        parts = name
        if isinstance(name, str):
            parts = tuple(map(self.fold, [self.database, *name.split(".")][-3:]))
        self.tables[parts] = table = self.table_class(parts, **details)
        return table

    def inject(self, pattern, effect, times=float("inf")):
        """Make the statements that match `pattern` fail or hang, or first call `effect`."""
        self._faults.append(Fault(pattern, effect, times))

    @property
    def hanging(self):
        return [sql for sql, done in self._running.values() if not done.is_set()]

    def answer(self, request):
        """Handle a request, and return the status, the body (bytes or JSON) and any headers."""
        raise NotImplementedError

    def full_name(self, node, session):
        """Return the three parts of a table name in a statement, as the catalog stores them."""
        raise NotImplementedError

    def relation(self, node, session):
        """Resolve a name in a statement to a Table, or to the Arrow table of a catalog view."""
        raise NotImplementedError

    def _receive(self, sql):
        """Log a statement, and return the fault that is due for it, if any."""
        with self._lock:
            self.statements.append(sql)
            return self._fault_for(sql)

    def _fault_for(self, text):
        for fault in self._faults:
            if fault.times and re.search(fault.pattern, text, re.IGNORECASE):
                fault.times -= 1
                return fault.effect() if callable(fault.effect) else fault.effect
        return None

    def _hang(self, key, sql):
        self._running[key] = sql, threading.Event()
        return self._running[key][1]

    def _cancel(self, key):
        sql, done = self._running.get(key, (None, None))
        if done and not done.is_set():
            self.cancelled.append(sql)
            done.set()

    def _parse(self, sql):
        try:
            (tree,) = sqlglot.parse(sql, self.dialect)
        except (sqlglot.errors.SqlglotError, ValueError) as error:
            raise RefusalError("syntax", str(error)) from None
        return tree

    def _change(self, tree, session):
        """Run as much of CREATE, INSERT ... VALUES and DROP as the shared suite needs."""
        if isinstance(tree, exp.Create) and tree.kind == "TABLE":
            columns = {
                column.name: column.kind.sql(self.dialect) for column in tree.this.expressions
            }
            self.add(self.full_name(tree.this.this, session), columns=columns, rows=[])
        elif isinstance(tree, exp.Insert):
            table = self.tables[self.full_name(tree.this, session)]
            table.modified = datetime.now(UTC)
            table.rows += [
                [(literal := value.find(exp.Literal)) and literal.name for value in row.expressions]
                for row in tree.expression.expressions
            ]
        elif tree.args.get("kind") != "SCHEMA":
            raise RefusalError("syntax", "the stand-in does not run this statement")
        return pa.table({"status": ["Done."]})

    def _evaluate(self, tree, session):
        """Run a query on DuckDB, with each name resolved by the warehouse's rules."""
        if not isinstance(tree, exp.Query):
            return self._change(tree, session)
        cte_names = {cte.alias for cte in tree.find_all(exp.CTE)}
        read = []
        with self._duck.cursor() as duck:
            for node in list(tree.find_all(exp.Table)):
                if not node.db and node.name in cte_names:
                    continue
                relation, name = self.relation(node, session), f"t{uuid.uuid4().hex}"
                if isinstance(relation, Table):
                    self._load(duck, name, relation)
                    read.append(relation)
                else:
                    duck.register(name, relation)
                node.replace(exp.table_(name, quoted=True, alias=node.alias or name))
            self._check(tree, read)
            self.scanned += [table.name for table in read]
            try:
                return duck.sql(tree.sql("duckdb")).to_arrow_table()
            except duckdb.Error as error:
                column = re.search(
                    r'(?s)[Cc]olumn (?:named )?"(.*?)" (?:was )?not found', str(error)
                )
                if column:
                    raise RefusalError("missing_column", column[1]) from None
                raise RefusalError("syntax", str(error)) from None

    def _check(self, tree, tables):
        """Reject what the warehouse would reject and DuckDB would accept."""

    def _load(self, duck, name, table):
        if not table.readable:
            raise RefusalError("denied", ".".join(table.name))
        columns = ", ".join(
            f"{exp.to_identifier(column, quoted=True).sql('duckdb')} {self._duck_type(sql_type)}"
            for column, sql_type in table.columns.items()
        )
        duck.execute(f"CREATE TEMPORARY TABLE {name} ({columns})")
        if table.rows:
            marks = ", ".join("?" * len(table.columns))
            duck.executemany(f"INSERT INTO {name} VALUES ({marks})", table.rows)

    def _duck_type(self, sql_type):
        return exp.DataType.build(sql_type, dialect=self.dialect).sql("duckdb")


def arrow(schema, rows):
    """Build an Arrow table from {column: type} and tuples."""
    return pa.Table.from_pylist(
        [dict(zip(schema, row, strict=True)) for row in rows], pa.schema(schema)
    )


def column_rows(tables):
    """List each column's table, name, type and position, last first, as no order is promised."""
    return [
        (*table.name, name, sql_type, position)
        for table in tables
        for position, (name, sql_type) in enumerate(table.columns.items(), 1)
    ][::-1]


def rows_of(table, text_of):
    """Return an Arrow table's rows, with each value formatted by `text_of(type, value)`."""
    columns = []
    for column in table.columns:
        if pa.types.is_timestamp(column.type):
            scale = {"s": 10**9, "ms": 10**6, "us": 10**3, "ns": 1}[column.type.unit]
            values = [n if n is None else n * scale for n in column.cast(pa.int64()).to_pylist()]
        else:
            values = column.to_pylist()
        columns.append(
            [value if value is None else text_of(column.type, value) for value in values]
        )
    return list(zip(*columns, strict=True))


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """Ignore a client that hangs up, and print any other error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    """Passes each request to the stand-in."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
        if self.headers.get("Content-Encoding") == "gzip":
            body = gzip.decompress(body)
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        request = Request(self.command, unquote(url.path), query, self.headers, body)
        status, reply, *headers = self.server.stand_in.answer(request)
        self.send_response(status)
        for header in headers:
            self.send_header(*header)
        if not isinstance(reply, bytes):
            reply = json.dumps(reply).encode()
            self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_POST  # noqa: N815
