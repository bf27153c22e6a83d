"""Splits a source's `path` into the storage, the folder or file in it, and any glob below that."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.reading.lakes.storage import Disk, Storage
from sqlfresh.util.frozen import frozen

_URL = re.compile(r"([A-Za-z][A-Za-z0-9+.-]*)://([^/]*)(.*)", re.DOTALL)
_SCHEMES = {"s3", "s3a", "gs", "az", "azure", "abfs", "abfss", "adl"}
_WILDCARD = re.compile(r"[*?]|\[.+\]")


@frozen
class LakePath:
    """A parsed `path`, with its storage open."""

    storage: Storage
    origin: str  # such as `s3://bucket/`; empty on a disk
    root: str  # the part before any wildcard
    glob: tuple[str, ...]  # the names from the first wildcard on

    def __str__(self) -> str:
        return self.origin + "/".join([self.root, *self.glob] if self.root else self.glob)


def local_path(path: str) -> Path | None:
    """Return the path on this machine, or None for a URL of object storage."""
    if not (url := _URL.fullmatch(path)):
        return Path(path)
    return Path(unquote(url[3])) if url[1].lower() == "file" else None


def open_path(path: str, connection: Connection, check_time: Callable[[], None]) -> LakePath:
    """Open the path's storage. It calls `check_time` between requests, to stop a late read."""
    if local := local_path(path):
        # An existing folder with a name like `[old]` is not a glob.
        existing = next((folder for folder in (local, *local.parents) if folder.exists()), Path())
        names, glob = _split(local.relative_to(existing).parts)
        return LakePath(Disk(check_time), "", existing.joinpath(*names).as_posix(), glob)

    from sqlfresh.reading.lakes.bucket import Bucket

    scheme, _, rest = path.partition("://")
    bucket, _, key = rest.partition("/")
    if scheme.lower() not in _SCHEMES:
        raise ReadError(
            "query_failed",
            f"{scheme}:// is not supported. Use s3://, gs://, az://, abfss:// or a local path.",
        )
    if not bucket:
        raise ReadError(
            "query_failed", f"The path names no bucket, as in {scheme}://bucket/folder."
        )
    if ":" in bucket or re.search(r"\?[\w-]+=", rest):
        raise ReadError(
            "query_failed",
            "A path can't carry a port, a password or parameters. "
            "Put them in the `options` of a connection of `type: files`.",
        )
    url = f"{scheme.lower()}://{bucket}"
    names, glob = _split(tuple(filter(None, key.split("/"))))
    return LakePath(Bucket(url, connection, check_time), f"{url}/", "/".join(names), glob)


def without_glob(path: str) -> str:
    """Return the part of a path that comes before the first name with a wildcard."""
    return "/".join(_split(tuple(path.split("/")))[0])


def _split(names: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    first = next((index for index, name in enumerate(names) if _WILDCARD.search(name)), len(names))
    return names[:first], names[first:]
