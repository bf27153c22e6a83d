from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import click

from sqlfresh.cli.options import DURATION, config_options
from sqlfresh.model.results import Report, Result
from sqlfresh.model.settings import DbtProject, Settings, default_store

_LISTS = {"-s", "--select", "--exclude"}
# dbt's flags for its logs, caches and tests. They bear on no verdict, so a command may keep them.
_IGNORED = {"--debug", "--use-colors", "--no-use-colors", "--no-version-check"}
_IGNORED |= {"--no-partial-parse", "--no-send-anonymous-usage-stats"}
_IGNORED_WITH_VALUE = {"--log-format", "--log-level", "--log-path", "--indirect-selection"}
_NAMES_SHOWN = 5
_PATH = click.Path(path_type=Path)


class _DbtCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, list(_in_clicks_terms(args)))


def _in_clicks_terms(args: list[str]) -> Iterator[str]:
    """dbt takes `--select a b`, where click needs the flag before each value."""
    flag, values = "", 0
    for argument in args:
        if argument.startswith("-"):
            flag, values = argument.partition("=")[0], int("=" in argument)
        else:
            if values and flag in _LISTS:
                yield flag
            values += 1
        if not (flag in _IGNORED and not values) and not (
            flag in _IGNORED_WITH_VALUE and values < 2
        ):
            yield argument


@click.command(cls=_DbtCommand)
@click.option("-s", "--select", multiple=True, metavar="SPEC...", help="dbt's selection syntax.")
@click.option("--exclude", multiple=True, metavar="SPEC...", help="What to leave out.")
@click.option("--selector", metavar="NAME", help="A selector from selectors.yml.")
@click.option("--state", type=_PATH, help="Earlier artifacts, for state: and its kin.")
@click.option("--project-dir", type=_PATH, help="[default: the nearest dbt_project.yml]")
@click.option("--profiles-dir", type=_PATH, help="[default: this folder, else ~/.dbt]")
@click.option("--profile", metavar="NAME", help="[default: the project's]")
@click.option("-t", "--target", metavar="NAME", help="[default: the profile's]")
@click.option("--target-path", type=_PATH, help="Where manifest.json is. [default: target]")
@click.option("--vars", "variables", metavar="YAML", help="Values for var().")
@click.option("--threads", type=click.IntRange(min=1), help="[default: the profile's]")
@click.option("--timeout", type=DURATION, help="For connecting, and each query. [default: 60s]")
@click.option("--warn-error/--no-warn-error", default=None, help="Exit 1 on a warning too.")
@click.option("--no-parse", is_flag=True, help="Use the manifest as it is, even if in doubt.")
@click.option("-o", "--output", type=_PATH, help="[default: target/sources.json]")
@click.option(
    "--artifact-style",
    type=click.Choice(["v1", "v2"]),
    default="v1",
    help="Write sources.json for dbt 1 or for dbt 2.",
)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "json", "junit", "markdown"]),
    help="What to print.",
)
@click.option(
    "--all", "show_all", is_flag=True, help="Show every source, fresh or without a check."
)
@click.option("-q", "--quiet", is_flag=True, help="Print results only if the run fails.")
@config_options
def dbt(
    state: Path | None,
    variables: str | None,
    warn_error: bool | None,
    no_parse: bool,
    output: Path | None,
    artifact_style: Literal["v1", "v2"],
    output_format: str | None,
    show_all: bool,
    quiet: bool,
    config: Path | None,
    ignore_unknown: bool,
    **project_flags: Any,
) -> None:
    """Stand in for `dbt source freshness`.

    Exit codes are dbt's: 1 for a stale source or a failed read, 2 for the configuration or the
    connection.
    """
    import json

    from sqlfresh.cli.reporting import present, progress_bar
    from sqlfresh.dbt.catalog import load_catalog
    from sqlfresh.dbt.results import sources_json
    from sqlfresh.dbt.workspace import open_workspace, parse_yaml, with_dbt_variables
    from sqlfresh.project import Project
    from sqlfresh.util.files import write_atomically

    configured = _configured(config, ignore_unknown)
    project_flags["vars"] = parse_yaml(variables, "--vars") if variables else None
    project_flags["parse"] = False if no_parse else None
    options, folder = _project(configured.dbt if configured else None, project_flags)
    workspace = open_workspace(options, folder)
    if state:
        workspace = with_dbt_variables(workspace, STATE=str(state))
    catalog = load_catalog(workspace, configured.templates if configured else {})

    remembers = any(source.policy.learn or source.policy.volume for source in catalog.sources)
    settings = configured or Settings(
        workspace.root, store=default_store(workspace.root) if remembers else None
    )
    gate = settings.gate
    if workspace.warn_error if warn_error is None else warn_error:
        gate = replace(gate, warning=True, volume=True)
    # A selection, even of everything, tells the history that this run may have left sources out.
    partial = settings.sources or options.select or options.exclude or options.selector
    settings = replace(settings, sources=catalog.sources, gate=gate)
    with Project(settings) as project, progress_bar() as progress:
        report = project.scan(select=["*"] if partial else [], progress=progress)

    code = _exit_code(report)
    try:
        document = json.dumps(sources_json(report, catalog, artifact_style))
        write_atomically(output or workspace.target_path / "sources.json", document + "\n")
    finally:
        if code or not quiet:
            notices = (*report.notices, *_say_unchecked(catalog.unchecked, show_all))
            present(replace(report, notices=notices), output_format, show_all=show_all)
    raise SystemExit(code)


def _configured(config: Path | None, ignore_unknown: bool) -> Settings | None:
    """sqlfresh.yml, if there is one: this command needs none."""
    import os

    from sqlfresh.config.loader import CONFIG_NAMES

    if not (config or os.environ.get("SQLFRESH_CONFIG") or any(map(os.path.exists, CONFIG_NAMES))):
        return None
    from sqlfresh.config.loader import load_settings

    return load_settings(config, ignore_unknown=ignore_unknown)


def _project(block: DbtProject | None, flags: Mapping[str, Any]) -> tuple[DbtProject, Path]:
    """The flags over the config's `dbt:` block, and the folder that dbt would run in."""
    from sqlfresh.dbt.workspace import default_project_dir

    given = {name: value for name, value in flags.items() if value not in (None, ())}
    for name in given.keys() & {"project_dir", "profiles_dir"}:
        given[name] = given[name].expanduser().absolute()
    if not block:
        return replace(DbtProject(default_project_dir(Path.cwd())), **given), Path.cwd()
    if given.keys() & {"select", "exclude", "selector"}:
        block = replace(block, select=(), exclude=(), selector=None)
    options = replace(block, **given)
    return options, options.project_dir


def _exit_code(report: Report) -> int:
    nothing_read = report.summary["error"] == len(report.results)
    return 2 if nothing_read and any(map(_unreached, report.results)) else min(report.exit_code, 1)


def _unreached(result: Result) -> bool:
    # A refused login has the same reason as a refused table.
    refused = result.reason == "denied" and result.message.startswith("Could not connect to ")
    return refused or result.reason == "connection"


def _say_unchecked(names: tuple[str, ...], show_all: bool) -> Iterator[str]:
    if names:
        shown = names if show_all else names[:_NAMES_SHOWN]
        more = f", and {len(names) - len(shown)} more (--all lists them)" * (shown != names)
        count = "1 source has" if len(names) == 1 else f"{len(names)} sources have"
        yield f"{count} no freshness check: {', '.join(shown)}{more}."
