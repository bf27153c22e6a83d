"""Sends PostgreSQL many statements in one round trip. Each succeeds or fails on its own.

psycopg's own pipeline waits at every sync point, and without them one error aborts the rest. So
this speaks to libpq directly: https://www.postgresql.org/docs/current/libpq-pipeline-mode.html

A batch runs in one read-only transaction, and each statement starts by rolling back to a savepoint.
That clears the error, the locks and any settings that the one before left. Nothing is set on the
session, so a transaction pooler such as PgBouncer is safe.
"""

import selectors
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Any, ClassVar

import psycopg
from psycopg import pq
from psycopg.abc import AdaptContext, Buffer
from psycopg.adapt import Loader, Transformer

from sqlfresh.dialects.base.driver import Session, milliseconds
from sqlfresh.dialects.base.steps import InZone, Request, Rows
from sqlfresh.util.instants import EARLIEST, LATEST
from sqlfresh.util.threads import CANCEL_SECONDS, POLL_SECONDS, Limit

# A locked table first gets only this long, so that it doesn't hold up the tables behind it.
_BRIEF_LOCK_WAIT = 0.02
# Waking up for each result of a long batch costs more than reading it, so let a few arrive first.
_GATHER_SECONDS = 0.002
_SETTINGS = (
    "SELECT set_config('statement_timeout', '{timeout}', true), "
    "set_config('lock_timeout', '{lock_wait}', true), "
    "set_config('DateStyle', 'ISO', true), set_config('standard_conforming_strings', 'on', true)"
)
_IN_UTC = ", set_config('TimeZone', 'UTC', true)"


class PostgresSession(Session):
    """A libpq connection in pipeline mode. Locked tables are retried after the rest of a batch."""

    def __init__(self, options: dict[str, Any], timeout: float, *, keep_zone: bool) -> None:
        self._settings = _SETTINGS if keep_zone else _SETTINGS + _IN_UTC
        self._db: psycopg.Connection = psycopg.connect(**{**options, "autocommit": True})
        load_extremes(self._db)
        self._loader = Transformer(self._db)
        self._libpq = self._db.pgconn
        self._libpq.enter_pipeline_mode()
        self._timeout = timeout
        self._lock_wait_left = timeout  # shared, so that many locked tables cost one timeout

    def run(
        self, requests: Sequence[Request], limit: Limit
    ) -> Iterator[tuple[int, Rows | Exception]]:
        locked = []
        for index, answer in enumerate(self._pipeline(requests, _BRIEF_LOCK_WAIT, limit)):
            if isinstance(answer, psycopg.errors.LockNotAvailable):
                locked.append(index)
            else:
                yield index, answer
        for index in locked:
            since = time.monotonic()
            lock_wait = max(self._lock_wait_left - _BRIEF_LOCK_WAIT * 2, _BRIEF_LOCK_WAIT)
            (answer,) = self._pipeline([requests[index]], lock_wait, limit)
            self._lock_wait_left -= time.monotonic() - since
            yield index, answer

    def cancel(self) -> None:
        """Cancel the whole pipeline. The socket is shut, or the next statement would start."""
        with suppress(psycopg.Error, OSError):
            self._db.cancel_safe(timeout=CANCEL_SECONDS / 4)
            with socket.socket(fileno=socket.dup(self._libpq.socket)) as sock:
                sock.shutdown(socket.SHUT_RDWR)
            for _ in range(2):
                time.sleep(POLL_SECONDS)
                self._db.cancel_safe(timeout=CANCEL_SECONDS / 4)

    def _pipeline(
        self, requests: Sequence[Request], lock_wait: float, limit: Limit
    ) -> Iterator[Rows | Exception]:
        """Yield each request's result in order. If the session is lost, the last is that error."""
        settings = self._settings.format(
            timeout=milliseconds(self._timeout), lock_wait=milliseconds(lock_wait)
        )
        answer: Rows | Exception
        try:
            self._send("BEGIN ISOLATION LEVEL READ COMMITTED READ ONLY", settings, "SAVEPOINT s")
            for request in requests:
                setup = ["ROLLBACK TO s"]
                if isinstance(request, InZone):
                    setup.append(f"SET LOCAL TimeZone = '{request.zone}'")
                self._send(*setup, str(request))
            self._send("ROLLBACK")
            if isinstance(failure := self._receive(limit), Exception):
                raise psycopg.OperationalError(str(failure))
            for _ in requests[1:]:
                yield self._receive(limit, pause=_GATHER_SECONDS)
            answer = self._receive(limit)
            self._receive(limit)
        except psycopg.Error as error:
            answer = error
        except Exception as error:
            self.cancel()
            answer = error
        except BaseException:
            self.cancel()
            raise
        yield answer

    def _send(self, *statements: str) -> None:
        for statement in statements:
            self._libpq.send_query_params(statement.encode(errors="replace"), None)
        self._libpq.pipeline_sync()

    def _receive(self, limit: Limit, pause: float = 0) -> Rows | Exception:
        """Return the rows, or the first error, of the statements up to the next sync point."""
        since = time.monotonic()
        answer: Rows | Exception = ()
        while True:
            while self._libpq.is_busy():
                self._wait(since, limit, pause)
            result = self._libpq.get_result()
            if result is None:
                if self._libpq.status == pq.ConnStatus.BAD:
                    raise psycopg.OperationalError("the server closed the connection")
            elif result.status == pq.ExecStatus.PIPELINE_SYNC:
                return answer
            elif result.status == pq.ExecStatus.TUPLES_OK:
                answer = self._rows(result)
            elif result.status == pq.ExecStatus.FATAL_ERROR:
                answer = _error(result)
                if result.error_field(pq.DiagnosticField.SEVERITY_NONLOCALIZED) != b"ERROR":
                    raise psycopg.OperationalError(str(answer))

    def _wait(self, since: float, limit: Limit, pause: float) -> None:
        limit.check(since)
        unsent = selectors.EVENT_WRITE if self._libpq.flush() else 0
        time.sleep(pause)
        with selectors.DefaultSelector() as selector:
            selector.register(self._libpq.socket, selectors.EVENT_READ | unsent)
            selector.select(POLL_SECONDS)
        self._libpq.consume_input()

    def _rows(self, result: pq.abc.PGresult) -> Rows | Exception:
        self._loader.set_pgresult(result)
        try:
            return self._loader.load_rows(0, result.ntuples, tuple)
        except psycopg.DataError as error:
            return error


def _error(result: pq.abc.PGresult) -> Exception:
    state = (result.error_field(pq.DiagnosticField.SQLSTATE) or b"").decode()
    text = result.error_field(pq.DiagnosticField.MESSAGE_PRIMARY) or result.error_message
    message = text.decode(errors="replace")
    if state == "55P03":
        message = "Another session held a lock on it for as long as the timeout allows"
    try:
        return psycopg.errors.lookup(state)(message)
    except KeyError:
        return psycopg.DatabaseError(message)


def load_extremes(context: AdaptContext) -> None:
    """Load infinity and out-of-range years as Python's min or max time. Needs DateStyle ISO."""
    context.adapters.register_loader("timestamptz", _InstantLoader)
    context.adapters.register_loader("timestamp", _TimestampLoader)
    context.adapters.register_loader("date", _DateLoader)


class _TimestampLoader(Loader):
    """Parses ISO text, and clamps what Python can't represent. Subclasses set the limits."""

    first: ClassVar[date] = datetime.min  # noqa: DTZ901
    last: ClassVar[date] = datetime.max  # noqa: DTZ901

    def load(self, data: Buffer) -> date:
        text = bytes(data).decode()
        try:
            return self.last.fromisoformat(text)
        except ValueError:
            return self.first if text.startswith("-") or text.endswith("BC") else self.last


class _InstantLoader(_TimestampLoader):
    first = EARLIEST
    last = LATEST


class _DateLoader(_TimestampLoader):
    first = date.min
    last = date.max
