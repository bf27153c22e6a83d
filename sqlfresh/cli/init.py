import shlex
from pathlib import Path

import click

from sqlfresh.render.terminal import echo
from sqlfresh.util.text import counted, printable

_DEFAULT = "sqlfresh.yml"


@click.command()
@click.argument("url")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=_DEFAULT,
    show_default=True,
    help="The file to write.",
)
def command(url: str, output: Path) -> None:
    """Look at the warehouse at URL, and write a config for it."""
    from sqlfresh.config.single import connection_at
    from sqlfresh.starter.first_config import refuse_to_overwrite, write_config
    from sqlfresh.starter.survey import survey

    refuse_to_overwrite(output)
    connection = connection_at(url)
    schemas = survey(connection)
    variables = write_config(output, connection, schemas)
    tables = counted(sum(schema.tables for schema in schemas), "table")
    echo(printable(f"Wrote {output}: {tables} in {counted(len(schemas), 'schema')}."))
    if timeless := sum(len(schema.timeless) for schema in schemas):
        echo(f"No time column was found in {counted(timeless, 'table')}; the file says which.")
    if variables:
        echo(f"No secret was written. Set {' and '.join(variables)} before you scan.")
    flag = "" if str(output) == _DEFAULT else f" -c {shlex.quote(str(output))}"
    echo(printable(f"Next: sqlfresh scan{flag}"))
