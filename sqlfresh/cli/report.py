from contextlib import closing
from pathlib import Path

import click

from sqlfresh.cli.options import config_options, open_settings
from sqlfresh.render.terminal import echo
from sqlfresh.util.files import write_atomically
from sqlfresh.util.instants import utc_now
from sqlfresh.util.text import printable


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="sqlfresh-report.html",
    show_default=True,
    help="The file to write.",
)
@config_options
def command(output: Path, config: Path | None, ignore_unknown: bool) -> None:
    """Write the stored scans as one page that works offline."""
    from sqlfresh.artifacts import Artifacts
    from sqlfresh.render.html import Site
    from sqlfresh.scanning.memory import Memory

    settings = open_settings(config, ignore_unknown)
    with closing(Memory(settings)) as memory, closing(Artifacts(settings)) as artifacts:
        write_atomically(output, Site(settings, memory, artifacts).report(utc_now()))
        hint = "" if memory.history.runs(limit=1) else " It is empty: run `sqlfresh scan` first."
    echo(f"Wrote {printable(str(output))}.{hint}", err=True)
