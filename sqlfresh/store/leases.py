"""Leases: locks that expire unless they are renewed, so that a dead holder blocks nobody for long.

`hold_lease` takes, renews and releases a lease, wherever it is stored. PostgreSQL's named locks are
rows of the leases table. An artifact's build lease is part of that artifact's state.
"""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from threading import Event, Thread
from typing import Protocol

from sqlalchemy import Connection, text
from sqlalchemy.exc import SQLAlchemyError

from sqlfresh.errors import StoreError
from sqlfresh.store.schema import leases
from sqlfresh.util.frozen import frozen

LEASE_SECONDS = 8.0  # how long a named lock outlasts a holder that was killed

_RENEWALS_PER_TERM = 4
_POLL_SECONDS = 0.1
_NOW = "extract(epoch FROM clock_timestamp())"
_TAKE = text(
    f"INSERT INTO {leases.name} AS lease VALUES (:name, :holder, {_NOW} + :seconds) "
    "ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at "
    f"WHERE lease.holder = excluded.holder OR lease.expires_at < {_NOW}"
)

Begin = Callable[[], AbstractContextManager[Connection]]


class LeaseStorage(Protocol):
    """Where one lease is stored. `token` identifies the holder, and `seconds` is the term."""

    def take(self, token: str, seconds: float) -> bool: ...

    def renew(self, token: str, seconds: float) -> object: ...

    def release(self, token: str) -> None: ...


@contextmanager
def hold_lease(storage: LeaseStorage, seconds: float, *, wait: float = 0) -> Iterator[str | None]:
    """Hold a lease for the block, and renew it in the background.

    Yields the holder's token, or None if someone else still has the lease after `wait` seconds.
    """
    token, deadline, finished = uuid.uuid4().hex, time.monotonic() + wait, Event()
    while not storage.take(token, seconds):
        if time.monotonic() >= deadline:
            yield None
            return
        time.sleep(_POLL_SECONDS)

    def keep_renewing() -> None:
        while not finished.wait(seconds / _RENEWALS_PER_TERM):
            with suppress(SQLAlchemyError, StoreError):  # the next renewal may succeed
                storage.renew(token, seconds)

    renewer = Thread(target=keep_renewing, name="sqlfresh-lease", daemon=True)
    try:
        renewer.start()
        yield token
    finally:
        finished.set()
        if renewer.is_alive():
            renewer.join()  # a renewal in flight could bring a released lease back
        storage.release(token)


@contextmanager
def postgres_lock(begin: Begin, name: str, wait: float) -> Iterator[None]:
    """Hold a named lock. Raises TimeoutError if someone else still has it after `wait` seconds.

    An advisory lock would occupy one of a pooler's connections for as long as it is held.
    """
    with hold_lease(_LeaseRow(begin, name), LEASE_SECONDS, wait=wait) as token:
        if token is None:
            raise TimeoutError("it is in use")
        yield


@frozen
class _LeaseRow:
    """A lease that is a row of PostgreSQL's leases table, and expires by the server's clock."""

    begin: Begin
    name: str

    def take(self, token: str, seconds: float) -> bool:
        with self.begin() as connection:
            values = {"name": self.name, "holder": token, "seconds": seconds}
            return connection.execute(_TAKE, values).rowcount == 1

    renew = take

    def release(self, token: str) -> None:
        # If this fails, the lease expires by itself.
        with suppress(SQLAlchemyError), self.begin() as connection:
            connection.execute(leases.delete().filter_by(name=self.name, holder=token))
