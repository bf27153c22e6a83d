from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from sqlfresh.cli.options import INSTANT, config_options, json_option, open_settings
from sqlfresh.model.events import SHORT_TYPES


@click.command()
@click.option("--source", metavar="NAME", help="Only this source's.")
@click.option("--type", "kind", metavar="TYPE", help=f"Only one of: {', '.join(SHORT_TYPES)}.")
@click.option("--since", type=INSTANT, help="Only from this time on, such as 2026-03-10.")
@click.option("--limit", type=click.IntRange(min=1), default=50, show_default=True, help="At most.")
@config_options
@json_option
def command(
    source: str | None,
    kind: str | None,
    since: datetime | None,
    limit: int,
    config: Path | None,
    ignore_unknown: bool,
    output_format: str,
) -> None:
    """List changes of state and blocked runs, newest first."""
    from sqlfresh.render.history import show_events
    from sqlfresh.render.terminal import echo, echo_json
    from sqlfresh.scanning.memory import Memory

    with closing(Memory(open_settings(config, ignore_unknown))) as memory:
        events = memory.history.events(
            source=source, type=SHORT_TYPES.get(kind or "", kind), since=since, limit=limit
        )
    if output_format == "json":
        echo_json([event.to_dict() for event in events])
    elif events:
        show_events(events)
    else:
        echo("No events.")
