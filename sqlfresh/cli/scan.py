"""`scan`, `check`, `wait` and `forget`: commands that read sources, or stop watching them."""

from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import click

import sqlfresh
from sqlfresh.cli.options import (
    COLUMN,
    DURATION,
    ZONE,
    exclude_option,
    report_options,
    selection_options,
    verbose_option,
    with_project,
)
from sqlfresh.render.terminal import echo
from sqlfresh.util.text import counted, notice, printable


@click.command()
@with_project
@selection_options
@report_options
@click.option("--dry-run", is_flag=True, help="Read the store, but store and send nothing.")
@click.option("--record", is_flag=True, help="With --now: store the run and send its alerts.")
@click.option("--all", "show_all", is_flag=True, help="Show every fresh source too.")
def scan(
    project: "sqlfresh.Project",
    output_format: str | None,
    output: Path | None,
    dry_run: bool,
    record: bool,
    show_all: bool,
    **options: Any,
) -> None:
    """Read and judge the sources of a config file."""
    from sqlfresh.cli.reporting import progress_bar, show_report

    if dry_run and record:
        raise click.UsageError("--dry-run stores nothing, so it can't go with --record.")
    with progress_bar() as progress:
        report = project.scan(
            record=False if dry_run else record or None, progress=progress, **options
        )
    show_report(report, output_format, output, show_all)
    raise SystemExit(report.exit_code)


@click.command()
@click.argument("target", metavar="URL|PATH")
@click.argument("table", required=False)
@click.option("--max-age", type=DURATION, required=True, help="Stale past this, such as 6h.")
@click.option("--warn-after", type=DURATION, help="A warning past this.")
@click.option(
    "--field", type=COLUMN, multiple=True, help="The column to take MAX of; repeat for candidates."
)
@click.option(
    "--group-by",
    type=COLUMN,
    multiple=True,
    help="Judge each value of this column; may be repeated.",
)
@click.option(
    "--timezone", type=ZONE, help="The IANA zone of values that have none. [default: UTC]"
)
@click.option("--timeout", type=DURATION, help="For connecting and each query. [default: 60s]")
@report_options
@verbose_option
def check(
    target: str,
    table: str | None,
    max_age: timedelta,
    warn_after: timedelta | None,
    field: tuple[str, ...],
    group_by: tuple[str, ...],
    timezone: ZoneInfo | None,
    timeout: timedelta | None,
    output_format: str | None,
    output: Path | None,
    **options: Any,
) -> None:
    """Judge one table or path, with no config file. Stale exits 1.

    \b
    sqlfresh check postgresql://reader@db/shop orders --field updated_at --max-age 6h
    sqlfresh check s3://lake/clicks --max-age 30m
    """
    from sqlfresh.cli.reporting import progress_bar, show_report
    from sqlfresh.config.single import single_source

    if group_by and not field:
        raise click.UsageError("--group-by needs --field, the column that dates each group.")
    keys = {
        "freshness": {"max_age": max_age, "warn_after": warn_after},
        "incremental_field": field,
        "group_by": group_by,
        "timezone": timezone,
    }
    settings = single_source(target, table, keys, timeout, parsed=True)
    with progress_bar() as progress:
        report = sqlfresh.Project(settings).scan(progress=progress, **options)
    show_report(report, output_format, output)
    raise SystemExit(report.exit_code)


@click.command()
@click.argument("select", metavar="SELECTOR...", nargs=-1, required=True)
@exclude_option
@click.option(
    "--since",
    metavar="TIME",
    help="Also wait for a change at or after this instant, or this time today, as in 06:00.",
)
@click.option(
    "--quiet-for", type=DURATION, help="Also wait until nothing is written for this long."
)
@click.option("--timeout", type=DURATION, default="1h", show_default=True, help="Then exit 1.")
@click.option("--every", type=DURATION, default="1m", show_default=True, help="Look this often.")
@with_project
def wait(project: "sqlfresh.Project", select: tuple[str, ...], **options: Any) -> None:
    """Wait until the sources are fresh. Nothing is stored or sent."""
    from sqlfresh.cli.reporting import show_notices

    last_shown: list[str] = []

    def show_waiting(pending: Sequence["sqlfresh.Result"]) -> None:
        names = [result.name for result in pending]
        if names != last_shown:
            echo(printable(notice("Waiting for {}.", names)[0]), err=True)
        last_shown[:] = names

    report = project.wait(select, waiting=show_waiting, **options)
    show_notices(report.failures)
    echo(printable(notice("Ready: {}.", [result.name for result in report.results])[0]))


@click.command()
@click.argument("select", metavar="SELECTOR...", nargs=-1, required=True)
@with_project
def forget(project: "sqlfresh.Project", select: tuple[str, ...]) -> None:
    """Stop expecting a table that was dropped or moved on purpose.

    Its problems are closed with a `source.retired` event, and its history stays. A source that is
    still in the config, or that `discover` still finds, is watched again from the next scan.
    """
    names = project.forget(select)
    echo(printable(notice(f"Forgot {counted(len(names), 'source')}: {{}}.", names)[0]))
