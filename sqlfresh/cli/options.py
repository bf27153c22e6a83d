"""Options that several commands share."""

import logging
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

import sqlfresh
from sqlfresh.render.terminal import echo, echo_json
from sqlfresh.util.durations import parse_duration
from sqlfresh.util.instants import parse_instant, parse_zone

F = TypeVar("F", bound=Callable[..., Any])
REPORT_FORMATS = ("table", "json", "junit", "markdown")


class _ParsedType(click.ParamType):  # type: ignore[type-arg]  # older clicks take no parameter
    def __init__(self, name: str, parse: Callable[[Any], object]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


def _parse_column(name: str) -> str:
    if not name.strip():
        raise ValueError("it needs the name of a column")
    return name.strip()


COLUMN = _ParsedType("column", _parse_column)
ZONE = _ParsedType("zone", lambda name: parse_zone(name.strip()))
DURATION = _ParsedType("duration", parse_duration)
INSTANT = _ParsedType("instant", parse_instant)


def combine(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Combine several decorators into one."""

    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def format_option(formats: Sequence[str], default: str | None = "table") -> Callable[[F], F]:
    choice = click.Choice(formats)
    return click.option(
        "--format", "output_format", type=choice, default=default, help="What to print."
    )


def output_option(default: str | None, text: str = "The file to write.") -> Callable[[F], F]:
    file = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", type=file, default=default, show_default=True, help=text)


def _set_verbose(_context: click.Context, _option: click.Parameter, verbose: bool) -> None:
    if verbose:
        logging.getLogger("sqlfresh").setLevel(logging.DEBUG)


verbose_option = click.option(
    "--verbose",
    is_flag=True,
    expose_value=False,
    callback=_set_verbose,
    help="Log the traceback of an error that was not expected.",
)
config_options = combine(
    click.option(
        "-c",
        "--config",
        type=click.Path(path_type=Path),
        help="The config file. [default: $SQLFRESH_CONFIG, else sqlfresh.yml]",
    ),
    click.option("--ignore-unknown", is_flag=True, help="Pass over keys that aren't sqlfresh's."),
    verbose_option,
)
exclude_option = click.option(
    "--exclude", multiple=True, metavar="GLOB", help="Not these names, tag:x, owner:x or loader:x."
)
selection_options = combine(
    click.option(
        "-s",
        "--select",
        multiple=True,
        metavar="GLOB",
        help="Only these names, tag:x, owner:x or loader:x.",
    ),
    exclude_option,
)
json_option: Callable[[Any], Any] = format_option(["table", "json"])
report_options = combine(
    click.option(
        "--format",
        "output_format",
        type=click.Choice(REPORT_FORMATS),
        help="[default: table, or what the ending of -o says]",
    ),
    output_option(None, "Write to this file, and print the table."),
    click.option(
        "--fail-on",
        multiple=True,
        type=click.Choice(["stale", "warning", "not_asserted", "unchecked"]),
        help="Also exit 1 on this; warning includes stale.",
    ),
    click.option("--now", type=INSTANT, help="Judge as of this time, such as 2026-03-10T12:00Z."),
)


def with_project(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the config options to a command, and pass it the loaded project as first argument."""

    @config_options
    @wraps(command)
    def run(config: Path | None, ignore_unknown: bool, **arguments: Any) -> Any:
        with sqlfresh.load(config, ignore_unknown=ignore_unknown) as project:
            return command(project, **arguments)

    return run


def show(
    output_format: str, value: Any, as_table: Callable[[Any], None], if_empty: str = ""
) -> None:
    """Print a document, or a list of documents, as JSON or as a table."""
    if output_format == "json":
        echo_json(value)
    elif value:
        as_table(value)
    else:
        echo(if_empty)
