"""Formats service levels as a table, as CSV and as Markdown."""

import csv
import io
from collections.abc import Sequence
from dataclasses import fields
from datetime import datetime

from sqlfresh.model.timelines import ServiceLevel
from sqlfresh.render.markdown import escaped, table_row
from sqlfresh.render.table import echo_table
from sqlfresh.render.terminal import echo, echo_wrapped
from sqlfresh.render.words import brief, minute
from sqlfresh.util.text import printable

HEADERS = ("Fresh", "Stale", "Unknown", "Muted", "Incidents", "Longest stale")
FOOTNOTE = (
    "Fresh is a share of the known time, warnings included; unknown and muted time is left out."
)
_FORMULA_PREFIXES = ("=", "+", "-", "@")


def show(levels: Sequence[ServiceLevel], by: str, since: datetime, until: datetime) -> None:
    echo_table([by, *HEADERS], [row(level) for level in levels])
    echo()
    echo_wrapped(f"From {_period(since, until)}. {FOOTNOTE}")


def as_markdown(levels: Sequence[ServiceLevel], by: str, since: datetime, until: datetime) -> str:
    table = [[by.capitalize(), *HEADERS], ["---", *["---:"] * len(HEADERS)]]
    table += [list(map(escaped, row(level))) for level in levels]
    title = f"### Freshness from {_period(since, until)}"
    return "\n".join([title, "", *map(table_row, table), "", FOOTNOTE])


def as_csv(levels: Sequence[ServiceLevel]) -> str:
    """Write the JSON's keys and values. An apostrophe stops a name being run as a formula."""
    text = io.StringIO()
    columns = [field.name for field in fields(ServiceLevel)]
    plain_writer = csv.DictWriter(text, columns, lineterminator="\n")
    quoting_writer = csv.DictWriter(
        text, columns, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
    )
    plain_writer.writeheader()
    for level in levels:
        name = printable(level.name)
        guard = "'" if name.lstrip().startswith(_FORMULA_PREFIXES) else ""
        # Many spreadsheets split at a semicolon, and would run what follows it.
        writer = quoting_writer if ";" in name else plain_writer
        writer.writerow(level.to_dict() | {"name": guard + name})
    return text.getvalue()


def percent(level: ServiceLevel) -> str:
    """Format the fresh share, rounded down so that 100% means never stale."""
    if level.percent_fresh is None:
        return "-"
    return f"{round(level.percent_fresh * 1000) // 10 / 100:.2f}%"


def row(level: ServiceLevel) -> list[str]:
    times = level.stale_seconds, level.unknown_seconds, level.muted_seconds, level.longest_seconds
    stale, unknown, muted, longest = (brief(seconds or None) for seconds in times)
    return [level.name, percent(level), stale, unknown, muted, f"{level.incidents:,}", longest]


def _period(since: datetime, until: datetime) -> str:
    return f"{minute(since)} to {minute(until)} UTC"
