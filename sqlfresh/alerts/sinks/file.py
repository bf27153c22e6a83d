"""Appends events to a JSON Lines file."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from sqlfresh.alerts.sinks.base import Send
from sqlfresh.model.alerts import Sink

ONE_BY_ONE = False


def check(sink: Sink) -> None:
    """A path that can't be written now may be writable later, so none is refused."""


def connect(sink: Sink) -> AbstractContextManager[Send]:
    return nullcontext(partial(_append, Path(sink.path or "")))


def _append(path: Path, documents: Sequence[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = "".join(f"{document}\n" for document in documents).encode()
    with path.open("ab") as file:
        file.write(b"\n" + lines if _ends_mid_line(path) else lines)
        file.flush()
        if path.is_file():
            os.fsync(file.fileno())


def _ends_mid_line(path: Path) -> bool:
    """A full disk can cut a line short; the next event must not be joined to it."""
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() != b"\n"
