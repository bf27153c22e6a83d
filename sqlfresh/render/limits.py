"""Checks, deadlines and bounds, in words."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, tzinfo

from sqlfresh.model.checks import Check, Volume
from sqlfresh.util.durations import in_words
from sqlfresh.util.instants import EPOCH

_MOST_DATES = 5


def cron_in_words(expression: str, zone: tzinfo | None) -> str:
    """Such as "at 06:00 on Monday through Friday, New York time"."""
    from cronsim import CronSim

    said = CronSim(expression, EPOCH).explain()
    return f"{said[0].lower()}{said[1:]}, {zone_in_words(zone or UTC)}"


def zone_in_words(zone: tzinfo) -> str:
    region, _, city = str(zone).rpartition("/")
    return str(zone) if region in ("", "Etc") else f"{city.replace('_', ' ')} time"


def local_time(instant: datetime, zone: tzinfo) -> str:
    """Such as "Monday 5 January, 06:00 EST"."""
    local = instant.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B, %H:%M %Z}"


def holidays_in_words(holidays: tuple[date | str, ...], today: date) -> str:
    """The calendars, and the dates that lie ahead."""
    said = [f"{code} holidays" for code in holidays if isinstance(code, str)]
    dates = sorted(day for day in holidays if isinstance(day, date))
    ahead = [day for day in dates if day >= today] or dates[-1:]
    said += [f"{day.day} {day:%B %Y}" for day in ahead[:_MOST_DATES]]
    more = f" and {len(ahead) - _MOST_DATES} more days" if ahead[_MOST_DATES:] else ""
    return ", ".join(said) + more


def check_in_words(check: Check, zone: tzinfo) -> str:
    said = []
    if check.max_age:
        deadline = f" {cron_in_words(check.due, zone)}" if check.due else ""
        said.append(f"at most {in_words(check.max_age)} old{deadline}")
    if check.warn_after:
        said.append(f"a warning after {in_words(check.warn_after)}")
    return "; ".join(said)


def volume_in_words(volume: Volume) -> Iterator[str]:
    """One phrase for each pair of bounds that is set."""
    change = f"a change over {in_words(volume.period)} of {{}}"
    for phrase, least, most, number in (
        ("{} rows", volume.min_rows, volume.max_rows, "{:,}"),
        (f"{change} rows", volume.min_change, volume.max_change, "{:+,}"),
        (change, volume.min_change_percent, volume.max_change_percent, "{:+,g}%"),
    ):
        bounds = [
            f"{word} {number.format(bound)}"
            for word, bound in (("at least", least), ("at most", most))
            if bound is not None
        ]
        if bounds:
            yield phrase.format(" and ".join(bounds))
