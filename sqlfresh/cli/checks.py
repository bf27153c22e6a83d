from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sqlfresh.cli.options import DURATION, config_options, json_option, open_settings, together
from sqlfresh.model.checks import CHECK_STATES, StoredCheck

if TYPE_CHECKING:
    from sqlfresh.checks.manager import Checks

_common = together(config_options, json_option)
_check_id = click.argument("check_id", metavar="ID")
_max_age = click.option("--max-age", type=DURATION, help="Stale when older than this, such as 6h.")
_due = click.option("--due", metavar="CRON", help="Take the age at these times.")
_limits = together(
    _max_age,
    click.option("--warn-after", metavar="DURATION", help="Warn when older than this."),
    _due,
)


@click.group()
def command() -> None:
    """List, add and change checks, and see what was learned."""


@command.command("list")
@click.argument("source", required=False)
@click.option("--state", type=click.Choice(CHECK_STATES), help="Only checks in this state.")
@_common
def list_checks(source: str | None, state: str | None, output_format: str, **where: Any) -> None:
    """List the file's checks and the stored ones."""
    from sqlfresh.render.checks import show_checks
    from sqlfresh.render.terminal import echo, echo_json

    with _opened(**where) as checks:
        found = checks.list(source=source, state=state)
    if output_format == "json":
        echo_json([check.to_dict() for check in found])
    elif found:
        show_checks(found)
    else:
        echo("No checks. Add one with `sqlfresh checks add SOURCE --max-age 6h`.")


@command.command()
@click.argument("source")
@_limits
@click.option("--template", metavar="NAME", help="Start from one of the file's templates.")
@click.option("--draft", is_flag=True, help="Keep it as a draft, which judges nothing.")
@_common
def add(
    source: str,
    draft: bool,
    output_format: str,
    config: Path | None,
    ignore_unknown: bool,
    **limits: Any,
) -> None:
    """Add a check to SOURCE."""
    with _opened(config, ignore_unknown) as checks:
        _show(checks.add(source, state="draft" if draft else "active", **limits), output_format)


@command.command()
@_check_id
@_limits
@_common
def edit(
    check_id: str, output_format: str, config: Path | None, ignore_unknown: bool, **limits: Any
) -> None:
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
    with _opened(config, ignore_unknown) as checks:
        _show(checks.edit(check_id, **changes), output_format)


@command.command()
@_check_id
@_common
def activate(check_id: str, output_format: str, **where: Any) -> None:
    """Put a check in force. A source has only one that is."""
    with _opened(**where) as checks:
        _show(checks.activate(check_id), output_format)


@command.command()
@_check_id
@_common
def draft(check_id: str, output_format: str, **where: Any) -> None:
    """Take a check out of force, and keep it as a draft."""
    with _opened(**where) as checks:
        _show(checks.draft(check_id), output_format)


@command.command()
@_check_id
@_common
def archive(check_id: str, output_format: str, **where: Any) -> None:
    """Retire a check. Archiving a learned one stops learning for its source."""
    with _opened(**where) as checks:
        _show(checks.archive(check_id), output_format)


@command.command()
@click.argument("source")
@_max_age
@_due
@_common
def explain(
    source: str, max_age: timedelta | None, due: str | None, output_format: str, **where: Any
) -> None:
    """Show SOURCE's rhythm, and how often its limit would have fired.

    With --max-age, replay that limit instead. Nothing is changed.
    """
    from sqlfresh.render.checks import show_explanation
    from sqlfresh.render.terminal import echo_json

    with _opened(**where) as checks:
        explanation = checks.explain(source, max_age=max_age, due=due)
    if output_format == "json":
        echo_json(explanation.to_dict())
    else:
        show_explanation(explanation)


@contextmanager
def _opened(config: Path | None, ignore_unknown: bool) -> Iterator["Checks"]:
    from sqlfresh.scanning.memory import Memory

    with closing(Memory(open_settings(config, ignore_unknown))) as memory:
        yield memory.checks


def _show(check: StoredCheck, output_format: str) -> None:
    from sqlfresh.render.checks import show_checks
    from sqlfresh.render.terminal import echo_json

    if output_format == "json":
        echo_json(check.to_dict())
    else:
        show_checks([check])
