from datetime import datetime
from pathlib import Path

import click

from sqlfresh.cli.options import config_options, open_settings, report_options, selection_options
from sqlfresh.cli.reporting import present, progress_bar


@click.command()
@config_options
@selection_options
@report_options
@click.option("--record", is_flag=True, help="With --now: store the run and send its alerts.")
@click.option("--all", "show_all", is_flag=True, help="Show every fresh source too.")
def command(
    config: Path | None,
    ignore_unknown: bool,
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
    from sqlfresh.scanning.scan import scan

    settings = open_settings(config, ignore_unknown)
    with progress_bar() as progress:
        report = scan(
            settings,
            select=select,
            exclude=exclude,
            now=now,
            record=record or None,
            fail_on=fail_on,
            progress=progress,
        )
    present(report, output_format, output, show_all)
    raise SystemExit(report.exit_code)
