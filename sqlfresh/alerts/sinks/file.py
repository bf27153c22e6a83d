"""Appends events to a JSON Lines file."""

import os
from collections.abc import Generator, Sequence
from pathlib import Path

from sqlfresh.model.alerts import Sink
from sqlfresh.model.events import Event


def check(sink: Sink) -> None:
    """A path that can't be written now may be writable later, so none is refused."""


def send(sink: Sink, events: Sequence[Event]) -> Generator[Sequence[Event], None, None]:
    path = Path(sink.path or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = "".join(f"{event.to_json()}\n" for event in events).encode()
    with path.open("ab") as file:
        file.write(b"\n" + lines if _ends_mid_line(path) else lines)
        file.flush()
        if path.is_file():
            os.fsync(file.fileno())
    yield events


def _ends_mid_line(path: Path) -> bool:
    """A full disk can cut a line short; the next event must not be joined to it."""
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() != b"\n"
