"""Groups within a table, such as tenants, that are each held to the source's limit."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from sqlfresh.model.documents import Document
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import iso
from sqlfresh.util.text import printable, storable

MAX_GROUPS = 100_000
_MAX_SHOWN = 60  # characters of one value, in a message

GroupKey = tuple[str | None, ...]  # a value for each column of group_by, as text; None is NULL
# An entry of `ignore` or `expect`, as pairs of column and value. A bare value has the column "".
GroupEntry = tuple[tuple[str, str | None], ...]


class GroupTime(NamedTuple):
    """When one group was last modified. It has no time if its values are all NULL or future."""

    modified_at: datetime | None = None
    day_ends_at: datetime | None = None  # set when the value was a date
    has_future: bool = False  # values in the future were left out


@frozen(kw_only=True)
class GroupRules:
    """The source key `groups`."""

    ignore: tuple[GroupEntry, ...] = ()
    expect: tuple[GroupEntry, ...] = ()
    forget_after: timedelta | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupResult(Document):
    """The verdict on one group."""

    key: Mapping[str, str | None]
    freshness_status: str
    age_seconds: float | None
    modified_at: datetime | None


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupSummary(Document):
    """How a source's groups stand."""

    total: int
    stale: int
    warning: int
    not_asserted: int = 0
    worst: tuple[GroupResult, ...]


def key_text(value: object) -> str | None:
    """Write a column's value as text, in the same way whichever driver or file gave it."""
    match value:
        case None:
            return None
        case str():
            return storable(value)
        case bool():
            return str(value).lower()
        case Decimal() | float():
            digits = format(Decimal(str(value)), "f")
            return digits.rstrip("0").removesuffix(".") if "." in digits else digits
        case datetime():
            return iso(value) if value.tzinfo else value.isoformat()
        case bytes() | bytearray() | memoryview():
            return value.hex()
    return storable(str(value))


def key_in_words(key: GroupKey) -> str:
    """Name a group in a message. The quotes tell NULL from 'NULL', and show an empty value."""

    def quoted(value: str | None) -> str:
        if value is None:
            return "NULL"
        cut = value if len(value) <= _MAX_SHOWN else value[: _MAX_SHOWN - 3] + "..."
        return f"'{printable(cut)}'"

    return quoted(key[0]) if len(key) == 1 else f"({', '.join(map(quoted, key))})"


def values_by_position(entry: GroupEntry, columns: Sequence[str]) -> dict[int, str | None]:
    """Place an entry's values among the columns of group_by."""
    return {columns.index(column) if column else 0: value for column, value in entry}


def unpadded(key: Iterable[str | None]) -> GroupKey:
    """Drop trailing spaces, which a CHAR column adds and nobody types in a config."""
    return tuple(value and value.rstrip(" ") for value in key)


def matcher(entries: Iterable[GroupEntry], columns: Sequence[str]) -> Callable[[GroupKey], bool]:
    """Build the test for whether any entry names a group. A column left out matches any value."""
    wanted: dict[tuple[int, ...], set[GroupKey]] = {}
    for entry in entries:
        values = values_by_position(entry, columns)
        wanted.setdefault(tuple(values), set()).add(unpadded(values.values()))

    def matches(key: GroupKey) -> bool:
        for positions, keys in wanted.items():
            if unpadded([key[position] for position in positions]) in keys:
                return True
        return False

    return matches
