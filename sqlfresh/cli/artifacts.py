from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from sqlfresh.cli.options import config_options, json_option, open_settings, together
from sqlfresh.render.terminal import echo, echo_json

if TYPE_CHECKING:
    from sqlfresh.artifacts import Artifacts
    from sqlfresh.artifacts.state import ArtifactReport, Outcome

_common = together(config_options, json_option)
_NONE = "No artifacts. List them under `artifacts:` in the config."


@click.group()
def command() -> None:
    """Ask about precomputed things, and rebuild them."""


@command.command()
@click.argument("name", required=False)
@_common
def status(name: str | None, output_format: str, **where: Any) -> None:
    """Report on one artifact, or on all. Exits 1 if a build is due."""
    from sqlfresh.render.artifacts import show_reports

    with _opened(**where) as artifacts:
        reports = artifacts.reports() if name is None else (artifacts.status(name),)
    if name is not None:
        _show(reports[0], output_format)
    elif output_format == "json":
        echo_json([report.to_dict() for report in reports])
    elif reports:
        show_reports(reports)
    else:
        echo(_NONE)
    _exit(*reports)


@command.command()
@click.argument("name")
@_common
def build(name: str, output_format: str, **where: Any) -> None:
    """Build an artifact now, whether or not it is due."""
    with _opened(**where) as artifacts:
        _show(artifacts.build(name), output_format)


@command.command()
@click.argument("name")
@_common
def record(name: str, output_format: str, **where: Any) -> None:
    """Note that something else has just built an artifact."""
    with _opened(**where) as artifacts:
        _show(artifacts.record(name), output_format)


@command.command()
@click.argument("name")
@_common
def ask(name: str, output_format: str, **where: Any) -> None:
    """Report at once, then rebuild if due. Exits 0 if it ends fresh."""
    from sqlfresh.render.artifacts import show_sequel

    with _opened(**where) as artifacts:
        report = artifacts.status(name)
        _show(report, output_format)
        if not report.fresh:
            earlier, report = report, artifacts.ask(name, wait=True)
            show_sequel(earlier, report)
    _exit(report)


@command.command()
@click.argument("source")
@_common
def notify(source: str, output_format: str, **where: Any) -> None:
    """Announce that SOURCE changed, and rebuild what depends on it."""
    with _opened(**where) as artifacts:
        outcomes = artifacts.notify(source, wait=True)
    _finish(outcomes, output_format, "Noted. No artifact in this config depends on it.")


@command.command()
@_common
def sweep(output_format: str, **where: Any) -> None:
    """Check every artifact, and rebuild those that are due."""
    with _opened(**where) as artifacts:
        outcomes = artifacts.sweep()
    _finish(outcomes, output_format, _NONE)


@contextmanager
def _opened(config: Path | None, ignore_unknown: bool) -> Iterator["Artifacts"]:
    from sqlfresh.artifacts import Artifacts

    with closing(Artifacts(open_settings(config, ignore_unknown))) as artifacts:
        yield artifacts


def _show(report: "ArtifactReport", output_format: str) -> None:
    from sqlfresh.render.artifacts import show_report

    if output_format == "json":
        echo_json(report.to_dict())
    else:
        show_report(report)


def _exit(*reports: "ArtifactReport") -> NoReturn:
    if any(not report.fresh and not report.error for report in reports):
        raise SystemExit(1)
    raise SystemExit(3 if any(report.error for report in reports) else 0)


def _finish(outcomes: Sequence["Outcome"], output_format: str, if_none: str) -> NoReturn:
    from sqlfresh.render.artifacts import show_outcomes

    if output_format == "json":
        echo_json([outcome.to_dict() for outcome in outcomes])
    elif outcomes:
        show_outcomes(outcomes)
    else:
        echo(if_none)
    raise SystemExit(3 if any(outcome.action == "failed" for outcome in outcomes) else 0)
