"""Lets one build of an artifact run at a time, among all who share a store.

A lease is renewed while its build runs, so it lapses when its holder dies. On the holder's own
machine there is no need to wait for that.
"""

import os
import socket
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from sqlfresh.artifacts.state import ArtifactState, Lease
from sqlfresh.artifacts.state_store import StateStore
from sqlfresh.errors import StoreError
from sqlfresh.util.instants import utc_now

_TERM = timedelta(seconds=60)
_RENEWALS_A_TERM = 6
_POLL_SECONDS = 0.2


def is_live(lease: Lease | None) -> bool:
    if lease is None or lease.expires_at <= utc_now():
        return False
    if os.name == "posix" and lease.machine == _machine():
        try:
            os.kill(lease.pid, 0)  # signal 0 only asks whether the process exists
        except OSError as error:
            return isinstance(error, PermissionError)
    return True


def holds(state: ArtifactState, token: str) -> bool:
    return state.lease is not None and state.lease.token == token


def wait_until_free(states: StateStore, name: str) -> None:
    while is_live(states.state(name).lease):
        time.sleep(_POLL_SECONDS)


@contextmanager
def leased(states: StateStore, name: str) -> Iterator[str | None]:
    """Hold the artifact's lease for the block. Yield its token, or None if someone else has it."""
    token = uuid.uuid4().hex

    def extended(state: ArtifactState) -> ArtifactState:
        return replace(state, lease=Lease(token, _machine(), os.getpid(), utc_now() + _TERM))

    if not holds(states.edit(name, lambda s: s if is_live(s.lease) else extended(s)), token):
        yield None
        return

    ended = threading.Event()

    def renew() -> None:
        while not ended.wait(_TERM.total_seconds() / _RENEWALS_A_TERM):
            with suppress(StoreError):  # the next renewal may get through
                states.edit(name, lambda s: extended(s) if holds(s, token) else s)

    try:
        threading.Thread(target=renew, name="sqlfresh-lease", daemon=True).start()
        yield token
    finally:
        ended.set()
        states.edit(name, lambda s: replace(s, lease=None) if holds(s, token) else s)


def _machine() -> str:
    """Name the host and its namespace of process ids, since containers may share a host name."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()} {namespace.readlink() if namespace.is_symlink() else ''}"
