import shlex
from pathlib import Path

import click

from sqlfresh.cli.reporting import present, progress_bar
from sqlfresh.render.terminal import echo
from sqlfresh.util.text import printable

_NEXT = {
    "sqlfresh history crm": "when it went stale",
    "sqlfresh checks explain web_sessions": "how its limit was learned",
    "sqlfresh report -o report.html": "all of it, as a page",
    "sqlfresh scan --fail-on stale": "exit 1, as in a pipeline",
}


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="sqlfresh-demo")
def command(folder: Path) -> None:
    """Build a small SQLite warehouse in FOLDER, and scan it."""
    from sqlfresh.starter.demo import run_demo

    with progress_bar() as progress:
        report = run_demo(folder, progress)
    present(report)
    place = printable(shlex.quote(str(folder)))
    echo(f"\nThat was a small shop with a month of history. Try next:\n\n  cd {place}")
    for line, purpose in _NEXT.items():
        echo(f"  {line:38}" + click.style(f"# {purpose}", dim=True))
    echo("\nFor your own warehouse: sqlfresh init postgresql://user@host/database")
