"""Writing output files."""

import os
import shutil
from pathlib import Path

from sqlfresh.model.errors import ConfigError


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
