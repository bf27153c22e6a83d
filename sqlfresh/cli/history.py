from contextlib import closing
from functools import partial
from pathlib import Path

import click

from sqlfresh.cli.options import config_options, json_option, open_settings
from sqlfresh.model.results import severity

_NOTHING_YET = "No scan is stored yet. Run `sqlfresh scan`."


@click.command()
@click.argument("source", required=False)
@click.option("--runs", is_flag=True, help="List the stored runs instead.")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    help="How many of the latest scans. [default: 1000 of a source, 20 runs]",
)
@config_options
@json_option
def command(
    source: str | None,
    runs: bool,
    limit: int | None,
    config: Path | None,
    ignore_unknown: bool,
    output_format: str,
) -> None:
    """Show how all sources have fared lately, or one SOURCE's past."""
    from sqlfresh.render import history as view
    from sqlfresh.render.terminal import echo, echo_json
    from sqlfresh.scanning.memory import Memory

    if runs and source is not None:
        raise click.UsageError("Give a SOURCE or --runs, not both.")
    with closing(Memory(open_settings(config, ignore_unknown))) as memory:
        history = memory.history
        if runs:
            summaries = history.runs(limit=limit or 20)
            documents = [summary.to_dict() for summary in summaries]
            show = partial(view.show_runs, summaries)
        elif source is not None:
            results = history.results(source, limit=limit or 1000)
            documents = [result.to_dict() for result in results]
            show = partial(view.show_source, source, results)
        else:
            results = sorted(history.current(), key=severity)
            recent = {
                name: past[-(limit or 0) :] for name, past in history.recent_statuses().items()
            }
            documents = [{**one.to_dict(), "recent": recent.get(one.name, ())} for one in results]
            show = partial(view.show_overview, results, recent)
    if output_format == "json":
        echo_json(documents)
    elif documents:
        show()
    else:
        echo(_NOTHING_YET)
