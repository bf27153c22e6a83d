"""`validate`, `sql` and `schema`: commands that check a config without scanning."""

from itertools import groupby
from typing import TYPE_CHECKING

import click

import sqlfresh
from sqlfresh.cli.options import json_option, selection_options, with_project
from sqlfresh.render.terminal import echo, echo_json
from sqlfresh.util.text import counted, printable

if TYPE_CHECKING:
    from sqlfresh.model.readings import Reading
    from sqlfresh.model.sources import Source


@click.command()
@with_project
@selection_options
@json_option
@click.option("--offline", is_flag=True, help="Check the file only, and connect to nothing.")
def validate(
    project: "sqlfresh.Project",
    select: tuple[str, ...],
    exclude: tuple[str, ...],
    output_format: str,
    offline: bool,
) -> None:
    """Check the config, logins, tables and columns, reading no rows."""
    from sqlfresh.alerts.coverage import routing_notices
    from sqlfresh.cli.reporting import progress_bar, show_notices
    from sqlfresh.model.selection import Selection
    from sqlfresh.reading.dry_run import validate_offline
    from sqlfresh.render.table import echo_table

    selection = Selection(select, exclude)
    readings: list[tuple[Source, Reading]] = []
    notices: list[str] = []
    if offline:
        validate_offline(project.settings.sources, selection)
    else:
        with progress_bar() as progress:
            readings, notices = project.scanner.try_sources(selection, progress)
    failed = sum(reading.failed for _, reading in readings)
    notices += project.settings.warnings(project.settings.sources)
    scanned = [source for source, _ in readings]
    notices += routing_notices(project.settings, scanned, complete=not (offline or selection))
    if output_format == "json":
        sources = [_as_json(*pair) for pair in readings]
        echo_json({"valid": not failed, "sources": sources, "notices": notices})
    elif offline:
        echo(f"The config is valid: {counted(len(project.settings.sources), 'source')}.")
    else:
        readings.sort(key=lambda pair: (not pair[1].failed, pair[1].signal != "none"))
        echo_table(("Check", "Source", "Signal", "Detail"), [_as_row(*pair) for pair in readings])
        echo(f"\n{_summary(readings)}")
    show_notices(notices)
    raise SystemExit(3 if failed else 0)


def _summary(readings: list[tuple["Source", "Reading"]]) -> str:
    total = counted(len(readings), "source")
    failed = sum(reading.failed for _, reading in readings)
    without_time = sum(
        _has_no_time(read) and not _goes_by_loader(source) for source, read in readings
    )
    text = f"{failed:,} of {total} failed." if failed else f"{total}, and none failed."
    return f"{text} {without_time:,} will be Not Asserted." if without_time else text


def _has_no_time(reading: "Reading") -> bool:
    return reading.signal == "none" and not reading.failed


def _as_json(source: "Source", reading: "Reading") -> dict[str, object]:
    return {
        "name": source.name,
        "location": source.location,
        "valid": not reading.failed,
        "signal": reading.signal,
        "field": reading.column,
        "reason": reading.reason,
        "message": reading.detail,
    }


def _goes_by_loader(source: "Source") -> bool:
    return bool(source.labels.loader and source.policy.learn and not source.policy.freshness)


def _as_row(source: "Source", reading: "Reading") -> tuple[str, ...]:
    detail = reading.detail or (f"MAX({reading.column})" if reading.column else "")
    if _has_no_time(reading) and _goes_by_loader(source):
        return "ok", source.name, "-", f"It is dated by its loader, {source.labels.loader}."
    if _has_no_time(reading):
        detail = f"It will be Not Asserted. {detail or 'It needs an incremental_field with times.'}"
    return "failed" if reading.failed else "ok", source.name, reading.signal, detail


@click.command()
@with_project
@selection_options
@json_option
def sql(
    project: "sqlfresh.Project",
    select: tuple[str, ...],
    exclude: tuple[str, ...],
    output_format: str,
) -> None:
    """Print the first queries of a scan, without connecting."""
    from sqlfresh.model.selection import Selection
    from sqlfresh.reading.dry_run import first_queries, learning_queries

    declared, selection = project.settings.sources, Selection(select, exclude)
    queries = [*first_queries(declared, selection), *learning_queries(declared, selection)]
    if output_format == "json":
        echo_json([{"connection": db.name, "dialect": db.type, "sql": sql} for db, sql in queries])
        return
    for connection, group in groupby(queries, key=lambda query: query[0]):
        echo(click.style(printable(f"-- {connection.name} ({connection.type})"), dim=True))
        for _, query in group:
            echo("\n".join(map(printable, f"{query};".expandtabs().split("\n"))))


@click.command()
def schema() -> None:
    """Print the JSON Schema of sqlfresh.yml, for editors."""
    from sqlfresh.config.validation import json_schema

    echo_json(json_schema())
