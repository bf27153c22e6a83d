"""Prints checks in a terminal, and explains how a limit was learned."""

from collections.abc import Sequence

import click

from sqlfresh.checks.learning.estimate import Rhythm
from sqlfresh.checks.stored.explanation import Explanation, Replay
from sqlfresh.model.checks import StoredCheck, weekday_names
from sqlfresh.model.day_counts import VolumeDay
from sqlfresh.render import limits
from sqlfresh.render.table import echo_table
from sqlfresh.render.terminal import echo, echo_wrapped
from sqlfresh.render.words import minute
from sqlfresh.util.durations import in_brief, in_words
from sqlfresh.util.text import printable

_MAX_ALARMS_SHOWN = 10
_DAYS_SHOWN = 14  # and every short day before them
_INDENT = "  "


def show_checks(checks: Sequence[StoredCheck]) -> None:
    rows = [
        [
            check.id,
            check.source,
            check.state,
            check.origin,
            "varies" if check.schedule else check.max_age and in_brief(check.max_age),
            check.warn_after and in_brief(check.warn_after),
            "; ".join(_details(check)),
        ]
        for check in checks
    ]
    echo_table(["Id", "Source", "State", "Origin", "Max age", "Warn", "Details"], rows)


def show_explanation(explanation: Explanation) -> None:
    echo(click.style(printable(explanation.source), bold=True))
    echo_wrapped(_describe_check(explanation.check))
    if explanation.in_words:
        echo_wrapped(explanation.in_words)
    if explanation.not_learning:
        echo_wrapped(f"Nothing is learned for it: {explanation.not_learning}.")
    if rule := explanation.check and explanation.check.loader:
        echo_wrapped(limits.loader_rule_in_words(rule))
    _heading(
        f"Rhythm{' of its loader' if explanation.rhythm.loader else ''}, over the last 90 days"
    )
    _show_rhythm(explanation.rhythm)
    if explanation.replay:
        _heading("Replay")
        _show_replay(explanation.replay)
    if explanation.volume_days:
        _heading("Rows by day")
        _show_volume_days(explanation.volume_days)


def _details(check: StoredCheck) -> list[str]:
    quiet = ", ".join(day[:3] for day in weekday_names(check.quiet_weekdays))
    details = (
        check.due and f"due {check.due}",
        check.template and f"template {check.template}",
        f"{check.schedule.name} schedule" if check.schedule else quiet and f"quiet on {quiet}",
        check.usual_time and f"usually at {check.usual_time:%H:%M}",
        check.loader and f"by loader {check.loader.name}",
        "provisional" if check.provisional else None,
        check.note,
    )
    return [detail for detail in details if detail]


def _describe_check(check: StoredCheck | None) -> str:
    if check is None:
        return "It has no active check."
    ages = {"max_age": None if check.schedule else check.max_age, "warn_after": check.warn_after}
    facts = [f"{key} {in_words(age)}" for key, age in ages.items() if age]
    title = f"Check {check.id} ({check.origin})" if check.id else "The file's check"
    return f"{title}: {'; '.join([*facts, *_details(check)])}."


def _heading(text: str) -> None:
    echo(click.style(f"\n{text}", bold=True))


def _show_rhythm(rhythm: Rhythm) -> None:
    if rhythm.max_age is not None:
        for line in limits.rhythm_facts(rhythm):
            echo_wrapped(line, _INDENT)
        echo()
        for name, value, is_middle in limits.rhythm_estimates(rhythm):
            echo(f"{_INDENT}{name:<38}{in_brief(value):<9}{'<- the middle' * is_middle}".rstrip())
        echo()
    echo_wrapped(limits.rhythm_summary(rhythm), _INDENT)


def _show_replay(replay: Replay) -> None:
    echo_wrapped(limits.replay_summary(replay), _INDENT)
    if earlier := len(replay.alarms[:-_MAX_ALARMS_SHOWN]):
        echo(f"{_INDENT * 2}({earlier:,} earlier)")
    for alarm in replay.alarms[-_MAX_ALARMS_SHOWN:]:
        start, end = alarm.began_at, alarm.ended_at
        duration = f"for {in_words(end - start)}" if end else "not over"
        echo(f"{_INDENT * 2}{minute(start)} UTC, {duration}")


def _show_volume_days(days: Sequence[VolumeDay]) -> None:
    rows = [
        [
            f"{day.day:%a} {day.day}",
            f"{day.rows:,}{' in all' if day.is_size else ''}",
            "" if day.expected is None else f"{day.expected:,}",
            f"{day.lower_bound:,}" if day.lower_bound else "",
            "short" if day.short else "" if day.lower_bound else "not judged",
        ]
        for day in (*(day for day in days[:-_DAYS_SHOWN] if day.short), *days[-_DAYS_SHOWN:])
    ]
    echo_table(["Day", "Rows", "Expected", "At least", "Note"], rows)
