"""`history` and `events`: looking at the past."""

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

import click

from sqlfresh.cli.options import INSTANT, json_option, show, with_project
from sqlfresh.model.events import SHORT_TYPES
from sqlfresh.model.results import severity

if TYPE_CHECKING:
    from sqlfresh.project import Project


_NOTHING_YET = "No scan is stored yet. Run `sqlfresh scan`."


@click.command()
@click.argument("source", required=False)
@click.option("--runs", is_flag=True, help="List the stored runs instead.")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    help="How many of the latest scans. [default: 1000 of a source, 20 runs]",
)
@with_project
@json_option
def history(
    project: "Project",
    source: str | None,
    runs: bool,
    limit: int | None,
    output_format: str,
) -> None:
    """Show how all sources have fared lately, or one SOURCE's past."""
    from sqlfresh.render.history import show_overview, show_runs, show_source

    if runs and source is not None:
        raise click.UsageError("Give a SOURCE or --runs, not both.")
    past = project.history
    if runs:
        show(output_format, past.runs(limit=limit or 20), show_runs, _NOTHING_YET)
    elif source is not None:
        results = past.results(source, limit=limit or 1000)
        show(output_format, results, partial(show_source, source), _NOTHING_YET)
    else:
        results = sorted(past.current(), key=severity)
        recent = {name: all_[-(limit or 0) :] for name, all_ in past.recent_statuses().items()}
        rows = [{**one.to_dict(), "recent": recent.get(one.name, ())} for one in results]
        show(output_format, rows, lambda _: show_overview(results, recent), _NOTHING_YET)


@click.command()
@click.option("--source", metavar="NAME", help="Only this source's.")
@click.option("--type", "kind", metavar="TYPE", help=f"Only one of: {', '.join(SHORT_TYPES)}.")
@click.option("--since", type=INSTANT, help="Only from this time on, such as 2026-03-10.")
@click.option("--limit", type=click.IntRange(min=1), default=50, show_default=True, help="At most.")
@with_project
@json_option
def events(
    project: "Project",
    source: str | None,
    kind: str | None,
    since: datetime | None,
    limit: int,
    output_format: str,
) -> None:
    """List changes of state and blocked runs, newest first."""
    from sqlfresh.render.history import show_events

    kind = SHORT_TYPES.get(kind or "", kind)
    found = project.history.events(source=source, type=kind, since=since, limit=limit)
    show(output_format, found, show_events, "No events.")
