"""Finding and reading the files that users write."""

import json
import os
from pathlib import Path

from sqlfresh.model.errors import ConfigError

CONFIG_NAMES = ("sqlfresh.yml", "sqlfresh.yaml")
MOST_BYTES = 20_000_000


def find_config(path: str | os.PathLike[str] | None = None) -> Path:
    if named := path or os.environ.get("SQLFRESH_CONFIG"):
        return Path(named).expanduser()
    found = [Path(name) for name in CONFIG_NAMES if Path(name).exists()]
    if len(found) > 1:
        raise ConfigError("Both sqlfresh.yml and sqlfresh.yaml are here; choose one with -c.")
    if not found:
        raise ConfigError(
            "There is no sqlfresh.yml in this folder. Name one with -c, write one with "
            "`sqlfresh init URL`, or look around with `sqlfresh demo`."
        )
    return found[0]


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
