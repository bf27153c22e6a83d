"""Parses values from a table as times: timestamps, dates, epoch numbers and text."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from decimal import Decimal

from sqlfresh.model.readings import ReadError
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EARLIEST, EPOCH, LATEST

EPOCH_UNITS = {"epoch_s": 1, "epoch_ms": 10**3, "epoch_us": 10**6, "epoch_ns": 10**9}

# A number counts as an epoch only from 1990 on, so that ordinary counters don't.
_EPOCH_SECONDS = (631_152_000, 253_402_300_800)
_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(?:\.[0-9]+)?")
_ISO = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d|\d{8})"
    r"(?:[T ](?P<time>\d\d(?::?\d\d){0,2}(?:[.,]\d+)?) ?"
    r"(?P<offset>Z|UTC|[+-]\d\d(?::?\d\d)?)?(?: UTC)?)?",
    re.IGNORECASE | re.ASCII,
)
_CLOCK_DIRECTIVE = re.compile("%[HIMSXcTR]")

Value = datetime | date | int | str


@frozen
class Moment:
    """A value from a table, parsed as a time."""

    at: datetime
    spell: Callable[[datetime], Value]  # writes any instant in this value's type and format
    zoneless: bool = False
    day_ends_at: datetime | None = None
    unit_guessed: bool = False  # it is an epoch whose unit was guessed from its size


def to_moment(value: object, zone: tzinfo, time_format: str | None = None) -> Moment | None:
    """Parse a value as a time. Return None for a number that isn't one; other bad values raise."""
    if isinstance(value, datetime):
        return _from_datetime(value, zone)
    if isinstance(value, date):
        return _from_date(value, zone)
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal | str):
        raise ReadError(
            "bad_value", f"The value {_excerpt(value)} ({type(value).__name__}) is not a time."
        )
    if is_pattern(time_format):
        return _from_pattern(str(value).strip(), zone, str(time_format))
    if isinstance(value, str):
        return _from_text(value.strip(), zone, time_format)
    return _from_number(Decimal(str(value)), zone, time_format)


def is_pattern(time_format: str | None) -> bool:
    """Say whether a time_format is a strptime pattern, rather than an epoch unit."""
    return time_format is not None and time_format not in EPOCH_UNITS


def _from_datetime(value: datetime, zone: tzinfo) -> Moment:
    if value.tzinfo:
        return Moment(_in_utc(value), lambda instant: instant)
    # A local time is ambiguous when the clocks change. The earlier instant never looks too fresh.
    at = min(_in_utc(value.replace(tzinfo=zone, fold=fold)) for fold in (0, 1))
    return Moment(at, lambda instant: instant.astimezone(zone).replace(tzinfo=None), zoneless=True)


def _from_date(value: date, zone: tzinfo) -> Moment:
    start = datetime.combine(value, time.min, zone)
    end = _in_utc(start + timedelta(days=1)) if value < date.max else LATEST
    return Moment(_in_utc(start), lambda instant: instant.astimezone(zone).date(), True, end)


def _from_number(number: Decimal, zone: tzinfo, time_format: str | None) -> Moment | None:
    if not number.is_finite():
        per_second = EPOCH_UNITS[time_format or "epoch_ns"]
        return _from_epoch(Decimal(-(10**30) if str(number) == "-Infinity" else 10**30), per_second)
    if time_format:
        return _from_epoch(number, EPOCH_UNITS[time_format])
    if day := _yyyymmdd(number):
        moment = _from_date(day, zone)
        return replace(moment, spell=lambda instant: int(f"{moment.spell(instant):%Y%m%d}"))
    for per_second in EPOCH_UNITS.values():
        if _EPOCH_SECONDS[0] <= number / per_second < _EPOCH_SECONDS[1]:
            return replace(_from_epoch(number, per_second), unit_guessed=True)
    return None


def _yyyymmdd(number: Decimal) -> date | None:
    year, rest = divmod(int(number), 10_000)
    # Years that people use for "never" count too; other far years are more likely a counter.
    if number != int(number) or not (1900 <= year <= 2100 or year in (2999, 3000, 9999)):
        return None
    try:
        return date(year, *divmod(rest, 100))
    except ValueError:
        return None


def _from_epoch(number: Decimal, per_second: int) -> Moment:
    microsecond = timedelta(microseconds=1)
    try:
        at = EPOCH + int(number * 10**6 / per_second) * microsecond
    except OverflowError:
        at = LATEST if number > 0 else EARLIEST
    return Moment(at, lambda instant: (instant - EPOCH) // microsecond * per_second // 10**6)


def _from_text(text: str, zone: tzinfo, time_format: str | None) -> Moment | None:
    if _NUMBER.fullmatch(text):
        number = _from_number(Decimal(text), zone, time_format)
        return number and replace(number, spell=lambda instant: str(number.spell(instant)))
    if text.lower() == "infinity":
        return Moment(LATEST, lambda instant: f"{instant + timedelta(days=2):%Y-%m-%d}")
    match = _ISO.fullmatch(text)
    try:
        if not match:
            raise ValueError
        if not match["time"]:
            return replace(
                _from_date(date.fromisoformat(text), zone),
                spell=lambda instant: _restamp(text, instant.astimezone(zone)),
            )
        offset = (match["offset"] or "").upper().replace("UTC", "Z")
        value = datetime.fromisoformat(f"{match['day']}T{match['time']}{offset}")
    except ValueError:
        raise ReadError(
            "bad_value",
            f"The text {_excerpt(text)} is not an ISO 8601 time. Set time_format to its pattern, "
            "such as '%m/%d/%Y', or leave such rows out with time_filter.",
        ) from None
    clock, rest = text[: match.end("time")], text[match.end("time") :]
    return replace(
        _from_datetime(value, zone),
        spell=lambda instant: _restamp(clock, instant.astimezone(value.tzinfo or zone)) + rest,
    )


def _restamp(text: str, local: datetime) -> str:
    """Replace the digits in `text` with those of another time, so that the two compare as text."""
    digits = iter(f"{local:%Y%m%d%H%M%S%f}")
    return re.sub(r"\d", lambda _: next(digits, "0"), text)


def _from_pattern(text: str, zone: tzinfo, pattern: str) -> Moment:
    try:
        value = datetime.strptime(text, pattern)  # noqa: DTZ007
    except ValueError:
        raise ReadError(
            "bad_value", f"The value {_excerpt(text)} does not fit time_format '{pattern}'."
        ) from None
    if _CLOCK_DIRECTIVE.search(pattern):
        return _from_datetime(value, zone)
    return _from_date(value.date(), zone)


def _in_utc(value: datetime) -> datetime:
    try:
        return value.astimezone(UTC)
    except OverflowError:
        return LATEST if value.year > 1 else EARLIEST


def _excerpt(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")
