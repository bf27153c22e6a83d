"""`sqlfresh dbt`: runs a scan with the flags of `dbt source freshness`."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

import sqlfresh
from sqlfresh.cli.options import DURATION, REPORT_FORMATS, combine, config_options, format_option

if TYPE_CHECKING:
    from sqlfresh.model.settings import Settings

_LIST_FLAGS = {"-s", "--select", "--exclude", "--resource-type", "--exclude-resource-type"}
# dbt's flags for logs, caches and tests change no verdict, so they are accepted and ignored.
_IGNORED = {"--debug", "--use-colors", "--no-use-colors", "--no-version-check"}
_IGNORED |= {"--no-partial-parse", "--no-send-anonymous-usage-stats"}
_IGNORED_WITH_VALUE = {"--log-format", "--log-level", "--log-path", "--indirect-selection"}
_MAX_NAMES_SHOWN = 5
_PATH = click.Path(path_type=Path)
_TYPES = ("source", "model", "snapshot", "seed")
_TYPE = click.Choice(_TYPES)

# The flags that say which dbt project to read, and how. `why` and `impact` take them too.
project_options = combine(
    click.option("--project-dir", type=_PATH, help="[default: the nearest dbt_project.yml]"),
    click.option("--profiles-dir", type=_PATH, help="[default: this folder, else ~/.dbt]"),
    click.option("--profile", metavar="NAME", help="[default: the project's]"),
    click.option("-t", "--target", metavar="NAME", help="[default: the profile's]"),
    click.option("--target-path", type=_PATH, help="Where manifest.json is. [default: target]"),
    click.option("--vars", metavar="YAML", help="Values for var()."),
    click.option("--threads", type=click.IntRange(min=1), help="[default: the profile's]"),
    click.option("--timeout", type=DURATION, help="For connecting, and each query. [default: 60s]"),
    click.option("--no-parse", is_flag=True, help="Use the manifest as it is, even if in doubt."),
)


class _DbtCommand(click.Command):
    """A command that accepts dbt's style of arguments."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, list(_translate_args(args)))


def _translate_args(args: list[str]) -> Iterator[str]:
    """Rewrite dbt's `--select a b` as `--select a --select b`, and drop the ignored flags."""
    flag, values = "", 0
    for argument in args:
        if argument.startswith("-"):
            flag, values = argument.partition("=")[0], int("=" in argument)
        else:
            if values and flag in _LIST_FLAGS:
                yield flag
            values += 1
        ignored = (flag in _IGNORED and not values) or (flag in _IGNORED_WITH_VALUE and values < 2)
        if not ignored:
            yield argument


@click.command(cls=_DbtCommand)
@click.option("-s", "--select", multiple=True, metavar="SPEC...", help="dbt's selection syntax.")
@click.option("--exclude", multiple=True, metavar="SPEC...", help="What to leave out.")
@click.option("--selector", metavar="NAME", help="A selector from selectors.yml.")
@click.option("--resource-type", "types", multiple=True, type=_TYPE, help="Check only these.")
@click.option(
    "--exclude-resource-type", "excluded_types", multiple=True, type=_TYPE, help="Leave these out."
)
@click.option("--tests", is_flag=True, help="Take tests such as dbt_utils.recency as checks.")
@click.option("--state", type=_PATH, help="Earlier artifacts, for state: and its kin.")
@project_options
@click.option("--warn-error/--no-warn-error", default=None, help="Exit 1 on a warning too.")
@click.option("-o", "--output", type=_PATH, help="[default: target/sources.json]")
@click.option(
    "--artifact-style",
    type=click.Choice(["v1", "v2"]),
    help="Write the results for dbt 1 or for dbt 2. [default: the manifest's version]",
)
@format_option(REPORT_FORMATS, default=None)
@click.option(
    "--all", "show_all", is_flag=True, help="Show every source, fresh or without a check."
)
@click.option("--dry-run", is_flag=True, help="Read the store, but store and send nothing.")
@click.option("-q", "--quiet", is_flag=True, help="Print results only if the run fails.")
@config_options
def dbt(
    types: tuple[str, ...],
    excluded_types: tuple[str, ...],
    state: Path | None,
    warn_error: bool | None,
    output: Path | None,
    artifact_style: Literal["v1", "v2"] | None,
    output_format: str | None,
    show_all: bool,
    dry_run: bool,
    quiet: bool,
    config: Path | None,
    ignore_unknown: bool,
    **project_flags: Any,
) -> None:
    """Stand in for `dbt source freshness` and `dbt freshness`.

    Exit codes are dbt's: 1 for a stale source or a failed read, 2 for the configuration or the
    connection.
    """
    from sqlfresh.cli.reporting import progress_bar, show_report
    from sqlfresh.dbt import workflow

    settings = optional_config(config, ignore_unknown)
    skipped = set(_TYPES).difference(types or _TYPES).union(excluded_types)
    run = workflow.prepare_run(
        settings, project_flags, state=state, warn_error=warn_error, skipped_types=skipped
    )
    with sqlfresh.Project(run.settings) as project, progress_bar() as progress:
        report = project.scan(record=run.record and not dry_run, progress=progress)

    code = workflow.exit_code(report)
    try:
        workflow.write_results(report, run.loaded, output, artifact_style)
    finally:
        if code or not quiet:
            notices = (*report.notices, *_unchecked_notice(run.loaded.unchecked, show_all))
            show_report(replace(report, notices=notices), output_format, show_all=show_all)
    raise SystemExit(code)


def optional_config(config: Path | None, ignore_unknown: bool) -> "Settings | None":
    """Load sqlfresh.yml if there is one. In a dbt project, none is needed."""
    from sqlfresh.config.loader import CONFIG_NAMES, load_settings

    if not (config or os.environ.get("SQLFRESH_CONFIG") or any(map(os.path.exists, CONFIG_NAMES))):
        return None
    return load_settings(config, ignore_unknown=ignore_unknown)


def _unchecked_notice(names: tuple[str, ...], show_all: bool) -> Iterator[str]:
    if names:
        shown = names if show_all else names[:_MAX_NAMES_SHOWN]
        more = f", and {len(names) - len(shown)} more (--all lists them)" * (shown != names)
        count = "1 source has" if len(names) == 1 else f"{len(names)} sources have"
        yield f"{count} no freshness check: {', '.join(shown)}{more}."
