"""Something that happened to a source, as it is stored and sent."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Self, get_args

from sqlfresh.model.readings import SourceVersion
from sqlfresh.model.results import Result
from sqlfresh.model.settings import EventType
from sqlfresh.util.documents import Document
from sqlfresh.util.instants import parse_instant

EVENT_TYPES: tuple[EventType, ...] = get_args(EventType)


def _short(kind: EventType) -> str:
    return kind.removeprefix("source.").removeprefix("freshness.")


SHORT_TYPES = {_short(kind): kind for kind in EVENT_TYPES}


@dataclass(frozen=True, slots=True, kw_only=True)
class Event(Document):
    id: str  # the same in every delivery, so that a receiver can drop repeats
    type: EventType
    time: datetime
    run_id: str
    source: str
    result: Result
    reminder: bool = False  # sent again because of a sink's `remind_after`

    @property
    def short_type(self) -> str:
        """`stale` or `volume.failed`."""
        return _short(self.type)

    def to_json(self) -> str:
        """One line of ASCII."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        event = json.loads(text)
        result = event["result"]
        modified_at, version = result["modified_at"], result["source_version"]
        result |= {
            "modified_at": modified_at and datetime.fromisoformat(modified_at),
            "observed_at": parse_instant(result["observed_at"]),
            "caveats": tuple(result["caveats"]),
            "source_version": version and SourceVersion(**version),
        }
        return cls(**event | {"time": parse_instant(event["time"]), "result": Result(**result)})
