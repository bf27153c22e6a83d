"""`demo` and `init`: commands for getting started."""

import shlex
from pathlib import Path

import click

from sqlfresh.cli.options import output_option
from sqlfresh.render.terminal import echo, echo_wrapped
from sqlfresh.util.text import counted, printable

_DEFAULT_CONFIG = "sqlfresh.yml"
_NEXT_COMMANDS = {
    "sqlfresh history crm": "when it went stale",
    "sqlfresh why customer_360": "which input spoils it",
    "sqlfresh incidents": "what is open, and what is over",
    "sqlfresh sla --by owner": "how fresh each team's data was",
    "sqlfresh checks explain web_sessions": "how its limit was learned",
    "sqlfresh report -o report.html": "all of it, as a page",
    "sqlfresh serve": "the dashboard, live (needs the server extra)",
    "sqlfresh scan --fail-on stale": "exit 1, as in a pipeline",
}


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="sqlfresh-demo")
def demo(folder: Path) -> None:
    """Build a small SQLite warehouse in FOLDER, and scan it."""
    from sqlfresh.cli.reporting import progress_bar, show_report
    from sqlfresh.starter.demo import run_demo

    with progress_bar() as progress:
        report = run_demo(folder, progress)
    show_report(report)
    quoted_folder = printable(shlex.quote(str(folder)))
    echo(f"\nThat was a small shop with two weeks of history. Try next:\n\n  cd {quoted_folder}")
    for line, purpose in _NEXT_COMMANDS.items():
        echo(f"  {line:38}" + click.style(f"# {purpose}", dim=True))
    echo("\nFor your own warehouse: sqlfresh init postgresql://user@host/database")


@click.command()
@click.argument("url", required=False)
@output_option(_DEFAULT_CONFIG)
def init(url: str | None, output: Path) -> None:
    """Look at the warehouse at URL, and write a config for it.

    A URL looks like postgresql://user@host/database, duckdb:///file.duckdb or sqlite:///file.db.
    In a dbt project, the config takes that in too, and the URL may be left out.
    No file is overwritten.
    """
    from sqlfresh.config.single import connection_at
    from sqlfresh.dbt.workspace import default_project_dir
    from sqlfresh.starter.first_config import refuse_to_overwrite, write_config
    from sqlfresh.starter.summary import choices_in_words, gaps_in_words
    from sqlfresh.starter.survey import survey

    refuse_to_overwrite(output)
    nearest = default_project_dir(Path.cwd())
    dbt_folder = nearest if (nearest / "dbt_project.yml").is_file() else None
    if not (url or dbt_folder):
        raise click.UsageError("Give the URL of a warehouse, or run this in a dbt project.")
    connection = connection_at(url) if url else None
    schemas = survey(connection) if connection else []
    variables = write_config(output, connection, schemas, dbt_folder)

    watched = [schema for schema in schemas if schema.tables]
    tables = counted(sum(schema.tables for schema in watched), "table")
    contents = [f"{tables} in {counted(len(watched), 'schema')}"] if watched else []
    contents += ["the dbt project"] if dbt_folder else []
    echo(printable(f"Wrote {output}: {', and '.join(contents)}."))
    for schema in watched:
        echo_wrapped(choices_in_words(schema), "  ")
    for line in gaps_in_words(schemas):
        echo_wrapped(line)
    if variables:
        echo(f"No secret was written. Set {' and '.join(variables)} before you scan.")
    flag = "" if str(output) == _DEFAULT_CONFIG else f" -c {shlex.quote(str(output))}"
    echo(printable(f"Next: sqlfresh scan{flag}"))
