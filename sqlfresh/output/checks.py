"""Checks, and the reasoning behind a learned one, in a terminal."""

from collections.abc import Sequence
from datetime import timedelta
from statistics import median

import click

from sqlfresh.model.durations import in_brief, in_words
from sqlfresh.model.managed import Explanation, ManagedCheck, Replay, Rhythm, weekday_names
from sqlfresh.output.history import minute, say
from sqlfresh.output.terminal import echo, echo_table, printable
from sqlfresh.output.words import brief, counted

_ESTIMATES = (
    "mean + 3 standard deviations",
    "1.1 x the 95th percentile",
    "median + 3 robust deviations, or 10%",
)
_GAPS_SHOWN = 7
_ALARMS_SHOWN = 10
_INDENT = "  "


def show_checks(checks: Sequence[ManagedCheck]) -> None:
    rows = [
        [
            check.id,
            check.source,
            check.state,
            check.origin,
            check.max_age and in_brief(check.max_age),
            check.warn_after and in_brief(check.warn_after),
            "; ".join(_details(check)),
        ]
        for check in checks
    ]
    echo_table(["Id", "Source", "State", "Origin", "Max age", "Warn", "Details"], rows)


def show_explanation(explanation: Explanation) -> None:
    echo(click.style(printable(explanation.source), bold=True))
    say(_say_check(explanation.check))
    if explanation.not_learning:
        say(f"Nothing is learned for it: {explanation.not_learning}.")
    _heading("Rhythm, over the last 90 days")
    _show_rhythm(explanation.rhythm)
    if explanation.replay and explanation.replay.readings:
        _heading("Replay")
        _show_replay(explanation.replay)


def _details(check: ManagedCheck) -> list[str]:
    quiet = ", ".join(day[:3] for day in weekday_names(check.quiet_weekdays))
    details = (
        check.due and f"due {check.due}",
        check.template and f"template {check.template}",
        quiet and f"quiet on {quiet}",
        check.note,
    )
    return [detail for detail in details if detail]


def _say_check(check: ManagedCheck | None) -> str:
    if check is None:
        return "It has no active check."
    limits = {"max_age": check.max_age, "warn_after": check.warn_after}
    facts = [f"{key} {in_words(limit)}" for key, limit in limits.items() if limit]
    which = f"Check {check.id} ({check.origin})" if check.id else "The file's check"
    return f"{which}: {'; '.join([*facts, *_details(check)])}."


def _heading(text: str) -> None:
    echo(click.style(f"\n{text}", bold=True))


def _show_rhythm(rhythm: Rhythm) -> None:
    if rhythm.max_age is None:
        say(f"Learning still needs {rhythm.lacking}.", _INDENT)
        return
    gaps = rhythm.gaps
    quiet = " and ".join(weekday_names(rhythm.quiet_weekdays))
    for line in (
        f"{counted(rhythm.updates, 'update')}, seen over {counted(rhythm.days_seen, 'day')}.",
        f"Quiet days: {quiet}. Time on them is not counted." if quiet else "No weekday is quiet.",
        f"Gaps: shortest {brief(min(gaps))}, median {brief(median(gaps))}, "
        f"longest {brief(max(gaps))}.",
        f"The latest: {', '.join(map(brief, gaps[-_GAPS_SHOWN:]))}.",
    ):
        say(line, _INDENT)
    echo()
    middle = rhythm.estimates.index(rhythm.max_age - rhythm.delay)
    for index, (name, estimate) in enumerate(zip(_ESTIMATES, rhythm.estimates, strict=True)):
        line = f"{_INDENT}{name:<38}{in_brief(estimate):<9}{'<- the middle' * (index == middle)}"
        echo(line.rstrip())
    if rhythm.delay:
        echo(f"{_INDENT}{'plus its usual age on arrival':<38}{in_brief(rhythm.delay)}")
    echo()
    verdict = "The rhythm is steady" if rhythm.steady else "There is no rhythm to hold it to"
    say(
        f"{verdict}: a limit of {in_words(rhythm.max_age)} is breached by {rhythm.alarms:,} of "
        f"{counted(len(gaps), 'gap')}, and up to {rhythm.alarms_allowed} may do so.",
        _INDENT,
    )


def _show_replay(replay: Replay) -> None:
    limit = in_words(replay.check.max_age or timedelta(0))
    due = f", due {replay.check.due}," if replay.check.due else ""
    fired = (
        f"have fired {counted(len(replay.alarms), 'time')}" if replay.alarms else "not have fired"
    )
    say(
        f"A limit of {limit}{due} would {fired} in {counted(replay.readings, 'reading')} "
        f"over {in_words(replay.span)}.",
        _INDENT,
    )
    if earlier := len(replay.alarms[:-_ALARMS_SHOWN]):
        echo(f"{_INDENT * 2}({earlier:,} earlier)")
    for alarm in replay.alarms[-_ALARMS_SHOWN:]:
        lasted = (
            f"for {in_words(alarm.ended_at - alarm.began_at)}" if alarm.ended_at else "not over"
        )
        echo(f"{_INDENT * 2}{minute(alarm.began_at)} UTC, {lasted}")
