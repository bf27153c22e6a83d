"""A named lock in PostgreSQL that holds no connection: a row that its holder keeps renewing.

An advisory lock would take one of a pooler's connections for as long as it is held.
"""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from threading import Event

from sqlalchemy import Connection, text
from sqlalchemy.exc import SQLAlchemyError

from sqlfresh.store.schema.alerts import leases
from sqlfresh.util.threads import Task

LEASE_SECONDS = 8.0  # how long a holder that was killed keeps others out

_POLL_SECONDS = 0.1
_NOW = "extract(epoch FROM clock_timestamp())"
_TAKE = text(
    f"INSERT INTO {leases.name} AS lease VALUES (:name, :holder, {_NOW} + :seconds) "
    "ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at "
    f"WHERE lease.holder = excluded.holder OR lease.expires_at < {_NOW}"
)

Begin = Callable[[], AbstractContextManager[Connection]]


@contextmanager
def leased(begin: Begin, name: str, seconds: float) -> Iterator[None]:
    """Hold `name`. Raises TimeoutError if another has it for more than `seconds`."""
    holder, deadline, done = uuid.uuid4().hex, time.monotonic() + seconds, Event()
    take = partial(_take, begin, name, holder)
    while not take():
        if time.monotonic() > deadline:
            raise TimeoutError("it is in use")
        time.sleep(_POLL_SECONDS)
    renewing = Task(partial(_renew, take, done))
    try:
        yield
    finally:
        done.set()
        renewing.done.wait()
        # If this fails, the lease runs out by itself.
        with suppress(SQLAlchemyError), begin() as connection:
            own = leases.c.name == name, leases.c.holder == holder
            connection.execute(leases.delete().where(*own))


def _take(begin: Begin, name: str, holder: str) -> bool:
    with begin() as connection:
        values = {"name": name, "holder": holder, "seconds": LEASE_SECONDS}
        return connection.execute(_TAKE, values).rowcount == 1


def _renew(take: Callable[[], bool], done: Event) -> None:
    while not done.wait(LEASE_SECONDS / 4):
        with suppress(SQLAlchemyError):
            take()
