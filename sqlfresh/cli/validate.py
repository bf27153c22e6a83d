from pathlib import Path

import click

from sqlfresh.cli.options import config_options, json_option, open_settings, selection_options
from sqlfresh.cli.reporting import progress_bar
from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Source
from sqlfresh.render.terminal import echo, echo_json, echo_table
from sqlfresh.util.text import counted


@click.command()
@config_options
@selection_options
@json_option
@click.option("--offline", is_flag=True, help="Check the file only, and connect to nothing.")
def command(
    config: Path | None,
    ignore_unknown: bool,
    select: tuple[str, ...],
    exclude: tuple[str, ...],
    output_format: str,
    offline: bool,
) -> None:
    """Check the config, logins, tables and columns, reading no rows."""
    from sqlfresh.scanning.validate import try_sources, validate_offline

    settings = open_settings(config, ignore_unknown, store=not offline)
    tried: list[tuple[Source, Reading]] = []
    if offline:
        validate_offline(settings, select, exclude)
    else:
        with progress_bar() as progress:
            tried = try_sources(settings, select, exclude, progress)
    failed = sum(reading.failed for _, reading in tried)
    if output_format == "json":
        echo_json({"valid": not failed, "sources": [_as_json(*pair) for pair in tried]})
    elif offline:
        echo(f"The config is valid: {counted(len(settings.sources), 'source')}.")
    else:
        tried.sort(key=lambda pair: (not pair[1].failed, pair[1].signal != "none"))
        echo_table(("Check", "Source", "Signal", "Detail"), [_as_row(*pair) for pair in tried])
        total = counted(len(tried), "source")
        echo(f"\n{failed:,} of {total} failed." if failed else f"\n{total}, and no problem.")
    raise SystemExit(3 if failed else 0)


def _as_json(source: Source, reading: Reading) -> dict[str, object]:
    return {
        "name": source.name,
        "location": source.place,
        "valid": not reading.failed,
        "signal": reading.signal,
        "field": reading.column,
        "reason": reading.reason,
        "message": reading.detail,
    }


def _as_row(source: Source, reading: Reading) -> tuple[str, ...]:
    detail = reading.detail or (f"MAX({reading.column})" if reading.column else "")
    if reading.signal == "none" and not reading.failed:
        detail = f"It will be Not Asserted. {detail or 'It needs an incremental_field with times.'}"
    return "failed" if reading.failed else "ok", source.name, reading.signal, detail
