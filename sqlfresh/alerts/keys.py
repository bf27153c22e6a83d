"""The keys under which the store keeps each sink's queue, and what the sink has been told."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from sqlfresh.model.alerts import Sink
from sqlfresh.util.secrets import public_url
from sqlfresh.util.text import digest

_PASSWORD = re.compile(r":(?!//)[^/?#]*(?=@)|(?<=[?&]pass=)[^&]*")


@dataclass(frozen=True, slots=True)
class Keyed:
    sink: Sink
    key: str
    former: tuple[str, ...]  # keys that it may have had before it was named, or in release 0.1.0


def keyed(sinks: Iterable[Sink]) -> list[Keyed]:
    """Give each sink its key, which outlasts a new order, password or folder, and is no secret."""
    seen: Counter[str] = Counter()

    def numbered(place: str) -> str:
        seen[place] += 1
        return hashlib.sha256(f"{place}{seen[place]}".encode()).hexdigest()[:16]

    found = []
    for sink in sinks:
        released = ascii((sink.type, str(sink.path), public_url(sink.url or ""), sink.channel))
        keys = [numbered(ascii((sink.type, _address(sink), sink.channel))), numbered(released)]
        key = digest(sink.type, sink.name) if sink.name else keys.pop(0)
        found.append(Keyed(sink, key, tuple(keys)))
    return found


def _address(sink: Sink) -> str:
    if sink.type == "file":
        return sink.written_path or str(sink.path)
    if sink.type == "redis":
        return public_url(sink.url or "")
    # The query is often all that tells two webhooks apart, even if it is called a token.
    return _PASSWORD.sub("", sink.url or "")
