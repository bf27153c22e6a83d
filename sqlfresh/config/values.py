"""The value types of config keys. Each validator raises a ValueError that names the cause."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, ConfigDict, PlainValidator, WithJsonSchema
from typing_extensions import TypedDict

from sqlfresh.checks.calendar import check_holiday_code
from sqlfresh.checks.deadlines import check_due
from sqlfresh.config.document import Bare
from sqlfresh.dialects.base.values import EPOCH_UNITS
from sqlfresh.model.checks import WEEKDAYS
from sqlfresh.util.durations import parse_duration
from sqlfresh.util.instants import parse_zone
from sqlfresh.util.secrets import is_secret


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or not str(value).strip():
        raise ValueError("needs a value" if value in (None, "") else "must be text")
    return str(value).strip()


def _duration(value: object) -> timedelta:
    return parse_duration(value if isinstance(value, timedelta | float) else _text(value))


def _as_list(value: object) -> Sequence[object]:
    return [] if value is None else value if isinstance(value, list | tuple) else [value]


def _zone(value: object) -> ZoneInfo:
    return value if isinstance(value, ZoneInfo) else parse_zone(_text(value))


def _holiday(value: object) -> date | str:
    """Parse a date, or the code of a public holiday calendar such as `US`."""
    text = _text(str(value))
    if not text[0].isdigit():
        check_holiday_code(text.upper())
        return text.upper()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"'{text}' is not a date written like 2026-12-24") from None


def _weekdays(value: object) -> frozenset[int]:
    """Parse days such as `[sat, sun]`, by their names or the first three letters."""
    numbers = {name: n for n, day in enumerate(WEEKDAYS) for name in (day.lower(), day[:3].lower())}
    names = [_text(name) for name in _as_list(value)]
    if unknown := [name for name in names if name.lower() not in numbers]:
        raise ValueError(f"'{unknown[0]}' is not a day of the week; write them as [sat, sun]")
    days = frozenset(numbers[name.lower()] for name in names)
    if len(days) == len(WEEKDAYS):
        raise ValueError("can't be all seven days, as the data would never age")
    return days


def _time_format(text: str) -> str:
    if text in EPOCH_UNITS:
        return text
    sample = datetime(2026, 3, 10, tzinfo=UTC)
    with suppress(ValueError, re.error):
        if datetime.strptime(sample.strftime(text), text).year == sample.year:  # noqa: DTZ007
            return text
    raise ValueError(
        f"'{text}' is neither {', '.join(EPOCH_UNITS)} nor a strftime pattern with a year, "
        "such as '%m/%d/%Y'"
    )


def _typed_option(value: Any, key: str = "") -> Any:
    """Convert a driver option's unquoted numbers and booleans. A secret stays a string."""
    if isinstance(value, Mapping):
        return {name: _typed_option(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_typed_option(inner, key) for inner in value]
    if not isinstance(value, Bare):
        return value
    if value.lower() in ("true", "false"):
        return value.lower() == "true"
    if is_secret(key) or not re.fullmatch(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?", value):
        return str(value)
    return float(value) if "." in value else int(value)


_STRING = {"type": "string"}
_ONE_OR_MORE = WithJsonSchema(
    {"anyOf": [_STRING, {"type": "array", "items": _STRING}, {"type": "null"}]}
)

Text = Annotated[str, PlainValidator(_text), WithJsonSchema({"type": ["string", "integer"]})]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_as_list), _ONE_OR_MORE]
Duration = Annotated[
    timedelta,
    PlainValidator(_duration),
    WithJsonSchema({**_STRING, "examples": ["90s", "24h", "1d 6h"]}),
]
Zone = Annotated[ZoneInfo, PlainValidator(_zone), WithJsonSchema(_STRING)]
Holidays = Annotated[
    tuple[Annotated[Any, PlainValidator(_holiday)], ...], BeforeValidator(_as_list), _ONE_OR_MORE
]
QuietDays = Annotated[Any, PlainValidator(_weekdays), _ONE_OR_MORE]
Due = Annotated[Text, AfterValidator(check_due)]
TimeFormat = Annotated[Text, AfterValidator(_time_format)]
Options = Annotated[dict[str, Any], AfterValidator(_typed_option)]
OneOrMore = BeforeValidator(_as_list)


class Keys(TypedDict, total=False):
    __pydantic_config__ = ConfigDict(extra="forbid")  # type: ignore[misc]
