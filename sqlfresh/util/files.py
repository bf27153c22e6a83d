"""Reading the files that users write, and writing the ones that they read."""

import json
import os
import shutil
from pathlib import Path

from sqlfresh.errors import ConfigError

MOST_BYTES = 20_000_000


def read_text(path: Path) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"{path} can't be read: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise ConfigError(f"{path} is over the limit of {MOST_BYTES // 10**6} MB.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ConfigError(f"{path}:{line}: this is not UTF-8 text; save it as UTF-8.") from None


def write_atomically(path: Path, text: str) -> None:
    """A reader sees the old file or the new one, never a part."""
    data = text.encode(errors="backslashreplace")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device can't be replaced
            path.write_bytes(data)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ConfigError(f"{path} can't be written: {error.strerror}.") from None
