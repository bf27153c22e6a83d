"""Guesses from names and types which of a table's columns hold the time that rows were loaded."""

import re
from collections.abc import Iterable

from sqlfresh.dialects.base.names import Column

# The columns that known loaders stamp each row with as they write it, best first.
# https://fivetran.com/docs/core-concepts/system-columns-and-tables
# https://docs.airbyte.com/platform/understanding-airbyte/airbyte-metadata-fields
# https://sdk.meltano.com/en/latest/implementation/record_metadata.html
LOADER_STAMPS = {
    "_fivetran_synced": "Fivetran",
    "_airbyte_extracted_at": "Airbyte",
    "_airbyte_emitted_at": "Airbyte",
    "_sdc_batched_at": "Singer",
    "_sdc_received_at": "Singer",
    "_sdc_extracted_at": "Singer",
    "_dlt_load_id": "dlt",  # an epoch, as text
}
# After those, best first: a load's time, the row's last update, its creation, any other time.
_PREFERRED = (
    *(f"^{stamp}$" for stamp in LOADER_STAMPS),
    _LOADED := "(?<!down)(?<!pay)load|sync|ingest|extract|emitted|etl|(?<![a-z])import|insert",
    _UPDATED := "updat|modif|(?<!ex)chang|(?<!cr)edited|refresh",
    "creat",
)
_TIME_TYPE = re.compile("timestamp|date", re.IGNORECASE)
_TIME_NAME = re.compile(r"([a-z]At|(?i:_at|_on|_ts|time|timestamp|date|modified|updated))$")
_DATE_NAME = re.compile(r"(?i:(^|_)(date|day|dt|ds))$|[a-z]Date$")
_EVENT_NAME = re.compile("event|occur|happen|creat|order|^ts$|^time(stamp)?$", re.IGNORECASE)
# Times that are unrelated to loading, or that lie in the future and would hide a stale table.
_MISLEADING = re.compile(
    r"birth|dob|expir|due|deadline|until|valid|effective|sched|plan|next|renew|delet|cancel"
    r"|estimat|expect|promis|requir|deliver|depart|arriv|check_?(in|out)|(^|_)(end|start)|_to$|eta$",
    re.IGNORECASE,
)
_NO_TIME_TYPE = re.compile(
    r"\[|array|range|binary|blob|^(list|struct|row|map|json|variant|object|record|bool|interval"
    r"|uuid|bytea|time(tz)?\b)",
    re.IGNORECASE,
)


def time_columns(columns: Iterable[Column]) -> list[str]:
    """Return the names of the columns that may date a table, best first."""

    def is_likely(column: Column) -> bool:
        name = column.name
        is_named = name.lower() in LOADER_STAMPS or (
            _TIME_NAME.search(name) and names_a_write(name)
        )
        return bool(is_named or _TIME_TYPE.match(column.type))

    return sorted((column.name for column in _usable(columns) if is_likely(column)), key=preference)


def business_dates(columns: Iterable[Column], *, with_events: bool) -> list[str]:
    """Return the columns that may say which day a row is about: dates, and then times of events."""
    others = [
        column
        for column in _usable(columns)
        if not re.search(f"{_LOADED}|{_UPDATED}|last|latest|^_", column.name.lower())
    ]
    dates = [c.name for c in others if c.type.lower() == "date" or _DATE_NAME.search(c.name)]
    events = [name for name in time_columns(others) if with_events and _EVENT_NAME.search(name)]
    return list(dict.fromkeys([*dates, *reversed(events)]))


def loader_stamp(columns: Iterable[Column]) -> str | None:
    """Return the name of the column that a known loader stamps, if the table has one."""
    stamps = (column.name for column in columns if column.name.lower() in LOADER_STAMPS)
    return min(stamps, key=preference, default=None)


def names_a_load(name: str) -> bool:
    """Whether a column is named for the time at which its row was loaded."""
    return preference(name)[0] <= _PREFERRED.index(_LOADED)


def names_a_write(name: str) -> bool:
    """Whether a column is named for the time at which its row was loaded, updated or created."""
    return preference(name)[0] < len(_PREFERRED)


def can_hold_time(column: Column) -> bool:
    """Say whether a value of this type can be one instant. A list or a time of day can't."""
    return not _NO_TIME_TYPE.search(column.type)


def preference(name: str) -> tuple[int, str]:
    """Return the sort key that orders column names from best to worst."""
    ranks = (rank for rank, words in enumerate(_PREFERRED) if re.search(words, name.lower()))
    return next(ranks, len(_PREFERRED)), name


def _usable(columns: Iterable[Column]) -> list[Column]:
    return [c for c in columns if can_hold_time(c) and not _MISLEADING.search(c.name)]
