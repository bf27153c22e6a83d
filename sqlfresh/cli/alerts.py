"""`mute`, `unmute` and `sinks test`: commands that pause alerts, and test their delivery."""

from typing import Any

import click

import sqlfresh
from sqlfresh.cli.options import DURATION, INSTANT, json_option, show, with_project
from sqlfresh.render.terminal import echo_json


@click.command()
@click.argument("selectors", nargs=-1, metavar="[SELECTOR]...")
@click.option("--for", "duration", type=DURATION, help="For this long, such as 2h.")
@click.option("--until", type=INSTANT, help="Up to this time, such as 2026-03-10T18:00Z.")
@click.option(
    "--from", "since", type=INSTANT, help="From this time, past or future. [default: now]"
)
@click.option("--reason", metavar="TEXT", help="Why, for those who come across the mute.")
@click.option("--all", "past", is_flag=True, help="Also list the mutes that are over.")
@with_project
@json_option
def mute(
    project: "sqlfresh.Project",
    selectors: tuple[str, ...],
    past: bool,
    output_format: str,
    **fields: Any,
) -> None:
    """Hold back some sources' alerts for a while, or list the mutes.

    A SELECTOR is a name, a glob, tag:x, owner:x or loader:x. A mute changes no verdict and no
    exit code.
    """
    from sqlfresh.render.mutes import show_added, show_mutes

    if selectors or any(fields.values()):
        reason = fields.pop("reason") or ""
        show(output_format, project.mute(selectors, reason=reason, **fields), show_added)
    elif output_format == "table" and project.settings.maintenance:
        show_mutes(project.mutes(past=past), project.settings.maintenance)
    else:
        show(output_format, project.mutes(past=past), show_mutes, "Nothing is muted.")


@click.command()
@click.argument("selectors", nargs=-1, metavar="SELECTOR...")
@click.option("--id", "mute_id", type=int, help="This one mute instead.")
@click.option("--delete", is_flag=True, help="With --id: also count the time that it has covered.")
@with_project
@json_option
def unmute(
    project: "sqlfresh.Project",
    selectors: tuple[str, ...],
    mute_id: int | None,
    delete: bool,
    output_format: str,
) -> None:
    """End the mutes of some sources. The next scan sends what is still wrong."""
    from sqlfresh.render.mutes import show_ended

    show(
        output_format,
        project.unmute(selectors, id=mute_id, delete=delete),
        show_ended,
        "That mute is over already. --delete removes it.",
    )


@click.group()
def sinks() -> None:
    """Test the places that alerts go to."""


@sinks.command("test")
@click.argument("name", required=False)
@with_project
@json_option
def send_test(project: "sqlfresh.Project", name: str | None, output_format: str) -> None:
    """Send a test to every sink, or to the one with this NAME.

    At a pager it opens an alert, and resolves it at once. Exits 3 if any sink fails.
    """
    from sqlfresh.alerts.sink_check import try_sinks
    from sqlfresh.alerts.sinks import label
    from sqlfresh.render.table import echo_table

    attempts = try_sinks(project.settings.sinks, name)
    if output_format == "json":
        echo_json(
            [
                {"name": sink.name, "type": sink.type, "sent": not error, "message": error}
                for sink, error in attempts
            ]
        )
    else:
        rows = [
            ("failed" if error else "sent", sink.name or label(sink), sink.type, error or "")
            for sink, error in attempts
        ]
        echo_table(("Test", "Sink", "Type", "Detail"), rows)
    raise SystemExit(3 if any(error for _, error in attempts) else 0)
