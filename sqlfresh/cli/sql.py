from itertools import groupby
from pathlib import Path

import click

from sqlfresh.cli.options import config_options, json_option, open_settings, selection_options
from sqlfresh.render.terminal import echo, echo_json
from sqlfresh.util.text import printable


@click.command()
@config_options
@selection_options
@json_option
def command(
    config: Path | None,
    ignore_unknown: bool,
    select: tuple[str, ...],
    exclude: tuple[str, ...],
    output_format: str,
) -> None:
    """Print the first queries of a scan, without connecting."""
    from sqlfresh.scanning.validate import first_queries

    settings = open_settings(config, ignore_unknown, store=False)
    queries = first_queries(settings.sources, select, exclude)
    if output_format == "json":
        echo_json(
            [{"connection": one.name, "dialect": one.type, "sql": sql} for one, sql in queries]
        )
        return
    for connection, group in groupby(queries, key=lambda query: query[0]):
        echo(click.style(printable(f"-- {connection.name} ({connection.type})"), dim=True))
        echo("\n".join(f"{printable(sql)};" for _, sql in group))
