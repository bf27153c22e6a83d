"""`artifacts` and its subcommands."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

import click

from sqlfresh.cli.options import json_option, show, together, with_project
from sqlfresh.render.artifacts import show_outcomes, show_report, show_reports, show_sequel

if TYPE_CHECKING:
    from sqlfresh.artifacts.state import ArtifactReport, Outcome
    from sqlfresh.project import Project

_common = together(json_option, with_project)
_NONE = "No artifacts. List them under `artifacts:` in the config."


@click.group()
def artifacts() -> None:
    """Ask about precomputed things, and rebuild them."""


@artifacts.command()
@click.argument("name", required=False)
@_common
def status(project: "Project", name: str | None, output_format: str) -> None:
    """Report on one artifact, or on all. Exits 1 if a build is due."""
    reports = project.artifacts.reports() if name is None else (project.artifacts.status(name),)
    if name is None:
        show(output_format, reports, show_reports, _NONE)
    else:
        show(output_format, reports[0], show_report)
    _exit(*reports)


@artifacts.command()
@click.argument("name")
@_common
def build(project: "Project", name: str, output_format: str) -> None:
    """Build an artifact now, whether or not it is due."""
    show(output_format, project.artifacts.build(name), show_report)


@artifacts.command()
@click.argument("name")
@_common
def record(project: "Project", name: str, output_format: str) -> None:
    """Note that something else has just built an artifact."""
    show(output_format, project.artifacts.record(name), show_report)


@artifacts.command()
@click.argument("name")
@_common
def ask(project: "Project", name: str, output_format: str) -> None:
    """Report at once, then rebuild if due. Exits 0 if it ends fresh."""
    report = project.artifacts.status(name)
    show(output_format, report, show_report)
    if not report.fresh:
        earlier, report = report, project.artifacts.ask(name, wait=True)
        show_sequel(earlier, report)
    _exit(report)


@artifacts.command()
@click.argument("source")
@_common
def notify(project: "Project", source: str, output_format: str) -> None:
    """Announce that SOURCE changed, and rebuild what depends on it."""
    outcomes = project.artifacts.notify(source, wait=True)
    _finish(outcomes, output_format, "Noted. No artifact in this config depends on it.")


@artifacts.command()
@_common
def sweep(project: "Project", output_format: str) -> None:
    """Check every artifact, and rebuild those that are due."""
    outcomes = project.artifacts.sweep()
    _finish(outcomes, output_format, _NONE)


def _exit(*reports: "ArtifactReport") -> NoReturn:
    if any(not report.fresh and not report.error for report in reports):
        raise SystemExit(1)
    raise SystemExit(3 if any(report.error for report in reports) else 0)


def _finish(outcomes: Sequence["Outcome"], output_format: str, if_none: str) -> NoReturn:
    show(output_format, outcomes, show_outcomes, if_none)
    raise SystemExit(3 if any(outcome.action == "failed" for outcome in outcomes) else 0)
