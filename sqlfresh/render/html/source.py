"""The data for a single source's page."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection

from sqlfresh.checks.deadlines import due_times
from sqlfresh.checks.result_expiry import deadline_under
from sqlfresh.checks.stored.explanation import Explanation
from sqlfresh.checks.volume.bounds import baseline_time
from sqlfresh.checks.volume.days import volume_days
from sqlfresh.history import incident_search
from sqlfresh.model.alerts import Mute
from sqlfresh.model.checks import Check, StoredCheck
from sqlfresh.model.day_counts import VolumeDay
from sqlfresh.model.events import Event
from sqlfresh.model.groups import GroupResult
from sqlfresh.project import Project
from sqlfresh.render.advice import next_steps
from sqlfresh.render.html.date_ranges import DateRange, date_ranges
from sqlfresh.render.html.incidents import Story, story_of
from sqlfresh.render.html.lineage import Relative, relatives
from sqlfresh.render.html.views import ProjectView, SourceView
from sqlfresh.render.limits import where_limit_is_set
from sqlfresh.store import events
from sqlfresh.store import results as stored_results
from sqlfresh.util.batches import grouped
from sqlfresh.util.durations import in_brief
from sqlfresh.util.frozen import frozen
from sqlfresh.why import known_graph


@frozen(kw_only=True)
class SourcePage:
    source: SourceView
    check: Check | None  # the one that the next scan will use
    is_check_changed: bool  # a different one gave the verdict
    limit_form: dict[str, object] | None  # what the dialog for its limit starts with
    where_set: str | None  # the key to change, if its limit is not in the store
    due: tuple[datetime | None, datetime | None] | None  # the last deadline and the next
    steps: Sequence[str]
    mutes: Sequence[Mute]  # current and future
    ranges: Sequence[DateRange]
    loader_tables: Sequence[SourceView]  # all that have its loader, the most urgent first
    volume_days: Sequence[VolumeDay]
    upstream: Sequence[Relative]
    downstream: Sequence[Relative]
    baseline_rows: int | None
    learning: Explanation | None
    late_groups: Sequence[GroupResult]
    story: Story | None  # of the incident that an alert's link names
    incidents: incident_search.Found
    events: Sequence[Event]  # one more than is shown, if there are more


def source_pages(
    project: Project,
    view: ProjectView,
    sources: Sequence[SourceView],
    checks: Sequence[StoredCheck],
    longest: timedelta,
    list_limit: int,
    incident_id: str | None = None,
) -> Iterator[SourcePage]:
    """Yield the sources' pages. `checks` are theirs, in any state; `longest` is the longest range.

    Each page uses its own transaction, to not block SQLite's writers.
    """
    settings = project.settings
    has_lineage = settings.has_lineage or any(other.state.views for other in view.sources.values())
    graph = known_graph(settings, project.history.store) if has_lineage else None
    config_file = settings.file.name if settings.file else "the config"
    by_source = grouped(checks, lambda check: check.source)
    by_loader = grouped(view.sources.values(), lambda source: source.loader)
    for source in sources:
        config, name = source.config, source.name
        own_checks = by_source.get(name, ())
        active = [stored for stored in own_checks if stored.state == "active"]
        check = next((stored.limits for stored in active if not stored.note), None)
        is_changed = _check_was_edited(source, check)
        learns = config and config.policy.learn and (not check or check.origin == "learned")
        learning = project.checks.explain(name) if learns else None
        cron = check.due if check and not is_changed else None
        is_written = config and config.policy.freshness
        where_set = where_limit_is_set(config, config_file) if config and is_written else None
        upstream, downstream = relatives(graph, name)
        days = volume_days(config, source.state.volume, view.mutes) if config else ()
        with project.history.store.read() as connection:
            wanted = incident_search.IncidentFilter(source=name)
            page = SourcePage(
                source=source,
                check=check,
                is_check_changed=is_changed,
                limit_form=_limit_form(name, next(iter(active), None)) if config else None,
                where_set=where_set,
                due=due_times(config, cron, view.now) if config and cron else None,
                steps=next_steps(source.result, source.state, own_checks),
                mutes=[mute for mute in view.mutes_of(source.state) if mute.ends_at > view.now],
                ranges=date_ranges(connection, view, source, longest),
                loader_tables=by_loader[source.loader] if source.loader else (),
                volume_days=days,
                upstream=upstream,
                downstream=downstream,
                baseline_rows=_baseline_rows(connection, source),
                learning=learning if learning and not learning.not_learning else None,
                late_groups=_late_groups(source),
                story=story_of(connection, view, incident_id, (name, *source.result.aliases)),
                incidents=incident_search.search(connection, wanted, None, list_limit),
                events=events.find(connection, source=name, limit=list_limit + 1),
            )
        yield page


def _limit_form(name: str, check: StoredCheck | None) -> dict[str, object]:
    if check is None:
        return {"source": name}
    return {
        "source": name,
        "id": check.id,
        "origin": check.origin,
        "by_loader": check.loader is not None,
        # A learned schedule has no one limit, and a loader's would not fit the table's own age.
        "max_age": check.max_age
        and not (check.schedule or check.loader)
        and in_brief(check.max_age),
        "warn_after": check.warn_after and in_brief(check.warn_after),
        "due": check.due,
    }


def _late_groups(source: SourceView) -> list[GroupResult]:
    """Return every late group. The result lists the worst, and the source's state has the rest."""
    summary, cache, scanned_at = source.result.groups, source.state.cache, source.result.observed_at
    worst = summary.worst if summary else ()
    late = [group for group in worst if group.freshness_status not in ("fresh", "unchecked")]
    if not late:
        return []
    listed = {tuple(group.key.values()) for group in late}
    times = {key: (at, day_ends_at or at) for key, at, day_ends_at in cache.group_times}
    for status, keys in (("stale", cache.stale_groups), ("warning", cache.warning_groups)):
        for key in (key for key in keys if key not in listed):
            modified_at, ages_from = times.get(key, (None, None))
            age = max(0, (scanned_at - ages_from).total_seconds()) if ages_from else None
            values = dict(zip(late[0].key, key, strict=True))
            late.append(
                GroupResult(
                    key=values, freshness_status=status, age_seconds=age, modified_at=modified_at
                )
            )
    return late


def _check_was_edited(source: SourceView, check: Check | None) -> bool:
    """Whether a person has changed the check since the scan. Changes by learning don't count."""
    result = source.result
    if not source.config or {result.check_origin, check and check.origin} <= {"learned", None}:
        return False
    seconds = result.max_age_seconds, result.warn_after_seconds
    limits = [timedelta(seconds=limit) if limit else None for limit in seconds]
    if check is None or limits != [check.max_age, check.warn_after]:
        return True
    # A result doesn't record its check's `due`, but a different `due` gives a different deadline.
    old, new = result.expected_by, deadline_under(source.config, check, result)
    return bool(old and new and abs(old - new) > timedelta(seconds=1))


def _baseline_rows(connection: Connection, source: SourceView) -> int | None:
    state, scanned_at = source.state, source.result.observed_at
    cutoff = source.config and baseline_time(source.config, state.defined_since, scanned_at)
    if not cutoff:
        return None
    counts = stored_results.counts_as_of(connection, {state.id: cutoff})
    return next((rows for _, rows in counts.values()), None)
