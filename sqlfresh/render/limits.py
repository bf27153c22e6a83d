"""Describes limits in words: checks, deadlines, volume bounds, and how a limit was learned."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta, tzinfo
from statistics import median

from cronsim import CronSim

from sqlfresh.checks.learning.estimate import Rhythm
from sqlfresh.checks.stored.explanation import Replay
from sqlfresh.model.checks import Check, Volume, weekday_names
from sqlfresh.model.loaders import LoaderRule
from sqlfresh.model.sources import Source
from sqlfresh.render.words import brief
from sqlfresh.util.durations import in_words
from sqlfresh.util.instants import EPOCH
from sqlfresh.util.text import counted

_MAX_DATES_SHOWN = 5
_MAX_GAPS_SHOWN = 7
_ESTIMATES = (
    "mean + 3 standard deviations",
    "1.1 x the 95th percentile",
    "median + 3 robust deviations, or 10%",
)


def cron_in_words(expression: str, zone: tzinfo | None) -> str:
    """Describe a cron expression, such as "at 06:00 on Monday through Friday, New York time"."""
    text = CronSim(expression, EPOCH).explain()
    return f"{text[0].lower()}{text[1:]}, {zone_in_words(zone or UTC)}"


def zone_in_words(zone: tzinfo) -> str:
    region, _, city = str(zone).rpartition("/")
    return str(zone) if region in ("", "Etc") else f"{city.replace('_', ' ')} time"


def local_time(instant: datetime, zone: tzinfo) -> str:
    """Format an instant in a zone, such as "Monday 5 January, 06:00 EST"."""
    local = instant.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B, %H:%M %Z}"


def holidays_in_words(holidays: tuple[date | str, ...], today: date) -> str:
    """List the holiday calendars, and the next few dates."""
    parts = [f"{code} holidays" for code in holidays if isinstance(code, str)]
    dates = sorted(day for day in holidays if isinstance(day, date))
    upcoming = [day for day in dates if day >= today] or dates[-1:]
    parts += [f"{day.day} {day:%B %Y}" for day in upcoming[:_MAX_DATES_SHOWN]]
    more = (
        f" and {len(upcoming) - _MAX_DATES_SHOWN} more days" if upcoming[_MAX_DATES_SHOWN:] else ""
    )
    return ", ".join(parts) + more


def check_in_words(check: Check, zone: tzinfo) -> str:
    parts = []
    if check.max_age:
        deadline = f" {cron_in_words(check.due, zone)}" if check.due else ""
        parts.append(f"at most {in_words(check.max_age)} old{deadline}")
    if check.warn_after:
        parts.append(f"a warning after {in_words(check.warn_after)}")
    return "; ".join(parts)


def loader_rule_in_words(rule: LoaderRule) -> str:
    """Say what is asked of a table whose limit is its loader's."""
    if rule.max_missed_runs is None:
        return f"This table changes only now and then, so it is fresh while {rule.name} runs."
    runs = counted(rule.max_missed_runs, "run")
    return f"This table is written often, so it is also stale if it misses more than {runs}."


def where_limit_is_set(source: Source, config_file: str) -> str:
    """Name the key that sets a limit which is not in the store. Keys are in backticks."""
    key = source.policy.limit_key
    if key is None:
        return "To change it, edit `freshness.error_after` of this source in the dbt project."
    if key.startswith(("templates.", "defaults.")):
        return f"To change it, edit `{key}` in {config_file}. Other sources may share that key."
    if source.origin.kind != "config":
        return f"To change it, edit `meta.sqlfresh.{key}` in the dbt project."
    entry = source.discovered_by or source.name
    shared = " All its tables share that key." if source.discovered_by else ""
    return f"To change it, edit `{key}` of the source `{entry}` in {config_file}.{shared}"


def replay_summary(replay: Replay) -> str:
    """Say how often a limit would have fired on the stored readings."""
    if not (replay.span or replay.alarms):
        return "There is nothing to replay until two scans have read a time."
    limit = in_words(replay.check.max_age or timedelta(0))
    due = f", due {replay.check.due}," if replay.check.due else ""
    subject = "The schedule" if replay.check.schedule else f"A limit of {limit}{due}"
    if rule := replay.check.loader:
        subject = f"{subject}, held against the loader {rule.name},"
    times = counted(len(replay.alarms), "time")
    fired = f"have fired {times}" if replay.alarms else "not have fired"
    period = f" over {in_words(replay.span)}" if replay.span else ""
    return f"{subject} would {fired} in {counted(replay.readings, 'reading')}{period}."


def volume_in_words(volume: Volume) -> Iterator[str]:
    """Yield a phrase for each pair of bounds that is set."""
    change = f"a change over {in_words(volume.period)} of {{}}"
    for phrase, minimum, maximum, number in (
        ("{} rows", volume.min_rows, volume.max_rows, "{:,}"),
        (f"{change} rows", volume.min_change, volume.max_change, "{:+,}"),
        (change, volume.min_change_percent, volume.max_change_percent, "{:+,g}%"),
    ):
        bounds = [
            f"{word} {number.format(bound)}"
            for word, bound in (("at least", minimum), ("at most", maximum))
            if bound is not None
        ]
        if bounds:
            yield phrase.format(" and ".join(bounds))
    if volume.learn:
        by = f", by {volume.by}" if volume.by else ""
        yield f"each weekday's usual rows{by}, over the last {in_words(volume.lookback)}"


def rhythm_facts(rhythm: Rhythm) -> list[str]:
    """Describe the updates that a limit was learned from."""
    gaps = rhythm.gaps
    quiet = " and ".join(weekday_names(rhythm.quiet_weekdays))
    updates, days = counted(rhythm.updates, "update"), counted(rhythm.days_seen, "day")
    shortest, middle, longest = (brief(round(pick(gaps))) for pick in (min, median, max))
    return [
        f"{updates}, from its own past and {days} of scans."
        if rhythm.uses_past
        else f"{updates}, seen over {days}.",
        f"Quiet days: {quiet}. Time on them is not counted." if quiet else "No weekday is quiet.",
        f"Gaps: shortest {shortest}, median {middle}, longest {longest}.",
        f"The latest: {', '.join(brief(round(gap)) for gap in gaps[-_MAX_GAPS_SHOWN:])}.",
    ]


def rhythm_estimates(rhythm: Rhythm) -> list[tuple[str, timedelta, bool]]:
    """List the three estimates and what is added to them, as (name, value, is the middle)."""
    middle = sorted(rhythm.estimates)[1]
    rows = [
        (name, value, index == rhythm.estimates.index(middle))
        for index, (name, value) in enumerate(zip(_ESTIMATES, rhythm.estimates, strict=True))
    ]
    added = {
        "plus room for its longer gaps": (rhythm.max_age or middle) - rhythm.delay - middle,
        "plus its age on arrival": rhythm.delay,
    }
    return [*rows, *((name, value, False) for name, value in added.items() if value)]


def rhythm_summary(rhythm: Rhythm) -> str:
    """Say which limit or schedule was learned, or why none was."""
    if rhythm.max_age is None:
        return f"Learning still needs {rhythm.lacking}."
    limit = in_words(rhythm.max_age)
    if not rhythm.steady:
        return f"There is no rhythm to hold it to: its limit would have to be {limit}."
    if rhythm.schedule:
        text = (
            f"It keeps to a {rhythm.schedule.name} schedule, which notices an outage sooner than "
            f"one limit of {limit} would."
        )
    else:
        text = (
            f"The rhythm is steady: a limit of {limit} is breached by {rhythm.alarms:,} of "
            f"{counted(len(rhythm.gaps), 'gap')}, and up to {rhythm.alarms_allowed} may do so."
        )
    provisional = " That is provisional: a breach only warns until 8 days of scans bear it out."
    return text + provisional * rhythm.provisional
