"""Which of a source's checks applies, and how a stored check may change."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sqlfresh.checks.learning.estimate import Rhythm
from sqlfresh.errors import ConfigError, ConflictError
from sqlfresh.model.checks import Check, StoredCheck, Template
from sqlfresh.model.sources import Source
from sqlfresh.util.durations import in_words


def active_of(checks: Iterable[StoredCheck]) -> StoredCheck | None:
    return next((check for check in checks if check.state == "active"), None)


def applied_check(
    source: Source, stored: Iterable[StoredCheck], templates: Mapping[str, Template]
) -> Check | None:
    """Return the source's active stored check if that applies, and otherwise the file's."""
    active = active_of(stored)
    if active is None or not_applied(source, active):
        return source.policy.freshness
    return with_lock(active, templates).limits


def not_applied(source: Source, active: StoredCheck) -> str | None:
    """Why a source is not held to its active stored check, if it isn't."""
    if source.policy.freshness:
        return "superseded by the check in the file"
    if active.origin == "learned" and not source.policy.learn:
        return "not applied while `learn` is off"
    if active.loader and not loader_of(source):
        return f"not applied, as it was learned of the loader {active.loader.name}"
    return "paused until the rhythm is back" if active.paused else None


def loader_of(source: Source) -> str | None:
    """Name the loader by which a source learns. With `group_by`, each group must keep up itself."""
    return None if source.timing.group_by else source.labels.loader


def not_learning(source: Source, stored: Iterable[StoredCheck]) -> str | None:
    """Why nothing is learned for a source, if nothing is."""
    if source.policy.freshness:
        return "it has a check in the file"
    for check in stored:
        if check.origin == "authored" and check.state != "archived":
            return f"it has a check of your own ({check.state}, id {check.id})"
        if check.origin == "learned" and check.state != "active":
            return f"its learned check is set aside ({check.state}, id {check.id})"
    return None if source.policy.learn else "`learn` is off"


def relearned(name: str, active: StoredCheck | None, rhythm: Rhythm) -> StoredCheck | None:
    """Bring a learned check up to date, or make the first. Too little history changes nothing."""
    if rhythm.lacking:
        return active
    if not rhythm.steady:
        return active and replace(active, paused=True)
    check = active or StoredCheck(source=name, origin="learned", max_age=None)
    return replace(
        check,
        max_age=rhythm.max_age,
        quiet_weekdays=rhythm.quiet_weekdays,
        # One warning for all times of day would go off in each of a schedule's pauses.
        schedule=None if check.warn_after else rhythm.schedule,
        provisional=rhythm.provisional,
        usual_time=None if check.warn_after else rhythm.usual_time,
        loader=rhythm.loader,
        paused=False,
    )


def with_lock(check: StoredCheck, templates: Mapping[str, Template]) -> StoredCheck:
    """Give a check that was made from a locked template that template's present max_age."""
    template = templates.get(check.template or "")
    return replace(check, max_age=template.max_age) if template and template.locked else check


def edited(before: StoredCheck, after: StoredCheck) -> StoredCheck:
    """Finish an edit. A learned check whose limit was changed becomes an authored one."""
    if before.origin == "learned" and (before.max_age, before.due) != (after.max_age, after.due):
        after = replace(after, origin="authored", quiet_weekdays=frozenset(), paused=False)
        return replace(after, schedule=None, provisional=False, usual_time=None, loader=None)
    return replace(after, schedule=None, usual_time=None) if after.warn_after else after


def check_limits(check: StoredCheck, templates: Mapping[str, Template]) -> None:
    """Raise ConfigError unless the limits make sense together."""
    if check.max_age is None:
        raise ConfigError(f"A check on '{check.source}' needs a max_age, or a template.")
    if (locked := with_lock(check, templates).max_age) and locked != check.max_age:
        raise ConfigError(
            f"The template '{check.template}' is locked, so the check on '{check.source}' keeps "
            f"its max_age of {in_words(locked)}. Change the template in the file instead."
        )
    if check.warn_after and check.warn_after >= check.max_age:
        raise ConfigError(
            f"warn_after ({in_words(check.warn_after)}) must be less than max_age "
            f"({in_words(check.max_age)}) in the check on '{check.source}'."
        )


def check_sole_active(check: StoredCheck, others: Sequence[StoredCheck]) -> None:
    """Raise ConflictError if `check` would be its source's second active check."""
    first = active_of(others)
    if check.state != "active" or first is None:
        return
    limit = f", max_age {in_words(first.max_age)}" if first.max_age else ""
    which = f"check {first.id} ({first.origin}{limit})" if first.id else f"the file's{limit}"
    fix = "Edit or archive that one" if first.id else "Change or remove it in the file"
    raise ConflictError(
        f"'{check.source}' already has an active freshness check: {which}. "
        f"{fix}, or keep this one as a draft."
    )
