import gc
import logging
from datetime import timedelta
from pathlib import Path

import click

from sqlfresh.cli.options import DURATION, config_options, open_settings
from sqlfresh.errors import needs_extra


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Beyond loopback, it needs API keys."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 is any."
)
@click.option("--scan-every", type=DURATION, help="Scan at the start, and then this often.")
@click.option("--sweep-every", type=DURATION, help="Rebuild artifacts that are due, this often.")
@config_options
def command(
    host: str,
    port: int,
    scan_every: timedelta | None,
    sweep_every: timedelta | None,
    config: Path | None,
    ignore_unknown: bool,
) -> None:
    """Run the dashboard and the HTTP API."""
    with needs_extra("server", "`sqlfresh serve`"):
        from sqlfresh.server import serve

    settings = open_settings(config, ignore_unknown)
    logging.getLogger("sqlfresh").setLevel(logging.INFO)
    logging.getLogger("uvicorn.error").addHandler(logging.StreamHandler())
    # The entry point tunes the collector for a short run, and this is a long one.
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
    serve(settings, host, port, scan_every=scan_every, sweep_every=sweep_every)
