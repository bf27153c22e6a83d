"""How a learned limit came about, in the words of both the terminal and the pages."""

from datetime import timedelta
from statistics import median

from sqlfresh.model.durations import in_words
from sqlfresh.model.managed import Rhythm, weekday_names
from sqlfresh.output.words import brief, counted

_ESTIMATES = (
    "mean + 3 standard deviations",
    "1.1 x the 95th percentile",
    "median + 3 robust deviations, or 10%",
)
_GAPS_SHOWN = 7


def facts(rhythm: Rhythm) -> list[str]:
    gaps = rhythm.gaps
    quiet = " and ".join(weekday_names(rhythm.quiet_weekdays))
    return [
        f"{counted(rhythm.updates, 'update')}, seen over {counted(rhythm.days_seen, 'day')}.",
        f"Quiet days: {quiet}. Time on them is not counted." if quiet else "No weekday is quiet.",
        f"Gaps: shortest {brief(min(gaps))}, median {brief(median(gaps))}, "
        f"longest {brief(max(gaps))}.",
        f"The latest: {', '.join(map(brief, gaps[-_GAPS_SHOWN:]))}.",
    ]


def estimates(rhythm: Rhythm) -> list[tuple[str, timedelta, bool]]:
    """Each one's name, its value, and whether it is the middle one; then what is added to that."""
    middle = rhythm.estimates.index(sorted(rhythm.estimates)[1])
    rows = [
        (name, value, index == middle)
        for index, (name, value) in enumerate(zip(_ESTIMATES, rhythm.estimates, strict=True))
    ]
    return [*rows, ("plus its usual age on arrival", rhythm.delay, False)] if rhythm.delay else rows


def verdict(rhythm: Rhythm) -> str:
    if rhythm.max_age is None:
        return f"Learning still needs {rhythm.lacking}."
    finding = "The rhythm is steady" if rhythm.steady else "There is no rhythm to hold it to"
    return (
        f"{finding}: a limit of {in_words(rhythm.max_age)} is breached by {rhythm.alarms:,} of "
        f"{counted(len(rhythm.gaps), 'gap')}, and up to {rhythm.alarms_allowed} may do so."
    )
