"""`checks` and its subcommands."""

from datetime import timedelta
from typing import TYPE_CHECKING, Any

import click

from sqlfresh.cli.options import DURATION, json_option, show, together, with_project
from sqlfresh.model.checks import CHECK_STATES, StoredCheck
from sqlfresh.render.checks import show_checks, show_explanation

if TYPE_CHECKING:
    from sqlfresh.project import Project

_common = together(json_option, with_project)
_check_id = click.argument("check_id", metavar="ID")
_max_age = click.option("--max-age", type=DURATION, help="Stale when older than this, such as 6h.")
_due = click.option("--due", metavar="CRON", help="Take the age at these times.")
_limits = together(
    _max_age,
    click.option("--warn-after", metavar="DURATION", help="Warn when older than this."),
    _due,
)


@click.group()
def checks() -> None:
    """List, add and change checks, and see what was learned."""


@checks.command("list")
@click.argument("source", required=False)
@click.option("--state", type=click.Choice(CHECK_STATES), help="Only checks in this state.")
@_common
def list_checks(
    project: "Project", source: str | None, state: str | None, output_format: str
) -> None:
    """List the file's checks and the stored ones."""
    found = project.checks.list(source=source, state=state)
    hint = "No checks. Add one with `sqlfresh checks add SOURCE --max-age 6h`."
    show(output_format, found, show_checks, hint)


@checks.command()
@click.argument("source")
@_limits
@click.option("--template", metavar="NAME", help="Start from one of the file's templates.")
@click.option("--draft", is_flag=True, help="Keep it as a draft, which judges nothing.")
@_common
def add(
    project: "Project",
    source: str,
    draft: bool,
    output_format: str,
    **limits: Any,
) -> None:
    """Add a check to SOURCE.

    If it has a learned check already, change that one with `checks edit`.
    """
    _show(project.checks.add(source, state="draft" if draft else "active", **limits), output_format)


@checks.command()
@_check_id
@_limits
@_common
def edit(project: "Project", check_id: str, output_format: str, **limits: Any) -> None:
    """Change a stored check. `none` removes --warn-after or --due.

    A learned check whose limit you change becomes yours: learning leaves it alone, and it no
    longer skips quiet days (use --due for that).
    """
    changes: dict[str, Any] = {
        key: None if str(value).lower() == "none" else value
        for key, value in limits.items()
        if value is not None
    }
    if not changes:
        raise click.UsageError("Give --max-age, --warn-after or --due.")
    _show(project.checks.edit(check_id, **changes), output_format)


@checks.command()
@_check_id
@_common
def activate(project: "Project", check_id: str, output_format: str) -> None:
    """Put a check in force. A source has only one that is."""
    _show(project.checks.activate(check_id), output_format)


@checks.command()
@_check_id
@_common
def draft(project: "Project", check_id: str, output_format: str) -> None:
    """Take a check out of force, and keep it as a draft."""
    _show(project.checks.draft(check_id), output_format)


@checks.command()
@_check_id
@_common
def archive(project: "Project", check_id: str, output_format: str) -> None:
    """Retire a check. Archiving a learned one stops learning for its source."""
    _show(project.checks.archive(check_id), output_format)


@checks.command()
@click.argument("source")
@_max_age
@_due
@_common
def explain(
    project: "Project", source: str, max_age: timedelta | None, due: str | None, output_format: str
) -> None:
    """Show SOURCE's rhythm, and how often its limit would have fired.

    With --max-age, replay that limit instead. Nothing is changed.
    """
    explanation = project.checks.explain(source, max_age=max_age, due=due)
    show(output_format, explanation, show_explanation)


def _show(check: StoredCheck, output_format: str) -> None:
    show(output_format, check, lambda _: show_checks([check]))
