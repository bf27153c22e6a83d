"""The command line: a thin shell over the library. Errors become exit codes here, and only here."""

import gc
import io
import logging
import os
import signal
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from sqlfresh import __version__
from sqlfresh.cli.options import verbose_option
from sqlfresh.errors import BlockedError, ConfigError, SqlfreshError
from sqlfresh.render.terminal import echo
from sqlfresh.util.text import did_you_mean, printable

# The commands by what people want to do, as --help lists them, each with the module that has it.
_SECTIONS = {
    "Get started": {
        "demo": "starter",
        "init": "starter",
        "validate": "validate",
        "sql": "validate",
        "schema": "validate",
    },
    "Check freshness": {"scan": "scan", "check": "scan", "dbt": "dbt", "wait": "scan"},
    "Be on call": {
        "incidents": "history",
        "why": "lineage",
        "impact": "lineage",
        "mute": "mutes",
        "unmute": "mutes",
        "forget": "scan",
        "sinks": "sinks",
    },
    "Look back": {
        "history": "history",
        "sla": "history",
        "events": "history",
        "report": "serve",
        "serve": "serve",
    },
    "Manage": {"checks": "checks", "artifacts": "artifacts"},
}
COMMANDS = {name: module for section in _SECTIONS.values() for name, module in section.items()}


class _Terminated(KeyboardInterrupt):
    """SIGTERM unwinds as Ctrl-C does, so that running queries are cancelled."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        typed = args[0]
        if typed not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"No such command {typed!r}.{did_you_mean(typed, COMMANDS)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for title, names in _SECTIONS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            room = formatter.width - width - 6
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{one.name:{width}}", one.get_short_help_str(room)) for one in commands]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SqlfreshError as error:
            text = "\n".join(map(printable, str(error).split("\n")))
            echo(f"{click.style('Error:', fg='red', bold=True)} {text}", err=True)
            codes = {BlockedError: 1, ConfigError: 2}
            ctx.exit(next((code for kind, code in codes.items() if isinstance(error, kind)), 3))
        except KeyboardInterrupt as interrupt:
            echo("Interrupted.", err=True)
            ctx.exit(
                128 + (signal.SIGTERM if isinstance(interrupt, _Terminated) else signal.SIGINT)
            )


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="sqlfresh")
@verbose_option
def main() -> None:
    """Tells whether your tables are fresh. New here? Run `sqlfresh demo`.

    Exit codes: 0 go on, 1 blocked, 2 usage or configuration, 3 a read or the store failed.
    """


def run() -> None:
    """The entry point: set up the process, which the library never touches, and run a command."""
    signal.signal(signal.SIGTERM, _terminate)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Only our own log is shown: drivers log requests, with their secrets.
    logging.getLogger().addHandler(logging.NullHandler())
    logging.getLogger("sqlfresh").addHandler(logging.StreamHandler())
    # A short run is mostly imports. These spare it a search of every installed package for
    # plugins, and the collector's passes over objects that all stay.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.set_threshold(200_000, 20, 20)
    try:
        main(prog_name="sqlfresh")
    finally:
        gc.freeze()


def _terminate(*_: object) -> NoReturn:
    raise _Terminated
