"""`scan`, `check`, `wait` and `forget`: reading and judging."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

import click

from sqlfresh.cli.options import (
    COLUMN,
    DURATION,
    ZONE,
    report_options,
    selection_options,
    verbose_option,
    with_project,
)
from sqlfresh.cli.reporting import present, progress_bar, show_notices
from sqlfresh.model.results import Result
from sqlfresh.render.terminal import echo
from sqlfresh.util.text import counted, notice, printable

if TYPE_CHECKING:
    from sqlfresh.project import Project


@click.command()
@with_project
@selection_options
@report_options
@click.option("--record", is_flag=True, help="With --now: store the run and send its alerts.")
@click.option("--all", "show_all", is_flag=True, help="Show every fresh source too.")
def scan(
    project: "Project",
    select: tuple[str, ...],
    exclude: tuple[str, ...],
    output_format: str | None,
    output: Path | None,
    fail_on: tuple[str, ...],
    now: datetime | None,
    record: bool,
    show_all: bool,
) -> None:
    """Read and judge the sources of a config file."""
    with progress_bar() as progress:
        report = project.scan(
            select=select,
            exclude=exclude,
            now=now,
            record=record or None,
            fail_on=fail_on,
            progress=progress,
        )
    present(report, output_format, output, show_all)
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
    fail_on: tuple[str, ...],
    now: datetime | None,
) -> None:
    """Judge one table or path, with no config file. Stale exits 1.

    \b
    sqlfresh check postgresql://reader@db/shop orders --field updated_at --max-age 6h
    sqlfresh check s3://lake/clicks --max-age 30m
    """
    from sqlfresh.config.single import single_source
    from sqlfresh.project import Project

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
        report = Project(settings).scan(now=now, fail_on=fail_on, progress=progress)
    present(report, output_format, output)
    raise SystemExit(report.exit_code)


@click.command()
@click.argument("select", metavar="SELECTOR...", nargs=-1, required=True)
@click.option("--exclude", multiple=True, metavar="GLOB", help="Not these names, tag:x or owner:x.")
@click.option(
    "--since",
    metavar="TIME",
    help="Also wait for a change at or after this instant, or this time today, as in 06:00.",
)
@click.option("--timeout", type=DURATION, default="1h", show_default=True, help="Then exit 1.")
@click.option("--every", type=DURATION, default="1m", show_default=True, help="Look this often.")
@with_project
def wait(project: "Project", select: tuple[str, ...], **options: Any) -> None:
    """Wait until the sources are fresh. Nothing is stored or sent."""
    last: list[str] = []

    def tell(laggards: Sequence[Result]) -> None:
        names = [result.name for result in laggards]
        if names != last:
            echo(printable(notice("Waiting for {}.", names)[0]), err=True)
        last[:] = names

    report = project.wait(select, waiting=tell, **options)
    show_notices(report.failures)
    echo(printable(notice("Ready: {}.", [result.name for result in report.results])[0]))


@click.command()
@click.argument("select", metavar="SELECTOR...", nargs=-1, required=True)
@with_project
def forget(project: "Project", select: tuple[str, ...]) -> None:
    """Stop expecting a table that was dropped or moved on purpose.

    Its problems are closed with a `source.retired` event, and its history stays. A source that is
    still in the config, or that `discover` still finds, is watched again from the next scan.
    """
    names = project.forget(select)
    echo(printable(notice(f"Forgot {counted(len(names), 'source')}: {{}}.", names)[0]))
